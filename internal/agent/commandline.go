package agent

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"omm/internal/strs"
)

// Anchor makes the relative paths in a command line absolute, so that a line
// typed in dir works in the empty folder where it is run. A word is a path when
// it starts with "./" or "../", or has a dot or a slash and exists. A program's
// bare name is left to PATH.
func Anchor(line, dir string) string {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return line
	}
	anchor := func(path string, program bool) (string, bool) {
		slashed := filepath.ToSlash(path)
		switch {
		case filepath.IsAbs(path) || strings.HasPrefix(path, "/"): // on Windows, a switch
			return path, false
		case strings.HasPrefix(slashed, "./") || strings.HasPrefix(slashed, "../"):
			return filepath.Join(dir, path), true
		}
		likely := strings.Contains(slashed, "/") || !program && strings.Contains(strings.Trim(path, "."), ".")
		_, err := os.Stat(filepath.Join(dir, path))
		return filepath.Join(dir, path), likely && err == nil
	}
	// A program's path with spaces in it, which the user's shell has already unquoted.
	if path, ok := anchor(line, true); ok || filepath.IsAbs(line) {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return strs.ShellQuote(path)
		}
	}
	var b strings.Builder
	done := 0
	all := splitCommand(line)
	for n, w := range all {
		if n > 1 && all[n-1].text == "-c" && strings.HasSuffix(all[n-2].text, "sh") {
			b.WriteString(line[done:w.start] + strs.ShellQuote(Anchor(w.text, dir)))
			done = w.end
			continue
		}
		prefix, value := "", w.text
		if i := strings.IndexByte(value, '='); i > 0 {
			prefix, value = strs.ShellQuote(value[:i+1]), value[i+1:]
		}
		if path, ok := anchor(value, w.program && prefix == ""); ok && !strings.ContainsAny(value, "$`*") {
			b.WriteString(line[done:w.start] + prefix + strs.ShellQuote(path))
			done = w.end
		}
	}
	return b.String() + line[done:]
}

// word is one word of a command line, without its quotes.
type word struct {
	text       string
	start, end int
	program    bool // it starts a command
}

// splitCommand splits a command line by the shell's rules for quotes. On Windows a
// backslash is part of a path.
func splitCommand(line string) []word {
	var all []word
	program := true
	for i := 0; i < len(line); i++ {
		start := i
		var text []byte
		var quote byte
		for ; i < len(line) && (quote != 0 || !strings.ContainsRune(" \t\n;|&<>()", rune(line[i]))); i++ {
			switch c := line[i]; {
			case c == quote:
				quote = 0
			case quote == 0 && (c == '"' || c == '\''):
				quote = c
			case c == '\\' && quote != '\'' && runtime.GOOS != "windows" && i+1 < len(line):
				i++
				text = append(text, line[i])
			default:
				text = append(text, c)
			}
		}
		if i > start {
			all = append(all, word{string(text), start, i, program})
			program = program && strings.Contains(string(text), "=")
		}
		if i < len(line) && strings.ContainsRune("\n;|&(", rune(line[i])) {
			program = true
		}
	}
	return all
}
