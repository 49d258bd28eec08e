package ruby

import (
	"regexp"
	"strings"
	"sync"

	"omm/internal/strs"
)

var respellPatterns = sync.OnceValue(func() (p struct{ operator, heredoc *regexp.Regexp }) {
	p.operator = regexp.MustCompile(`^[ \t]*(?:&&|\|\||and|or)[ \t]`)
	p.heredoc = regexp.MustCompile(`<<[~-]?["']?([A-Z_][A-Z_0-9]*)["']?`)
	return p
})

// respell blanks the valid code that the grammar cannot read: a logical operator that starts a line, whose
// operand is then a statement, and a heredoc inside the #{} of another, which becomes nil.
func respell(src string) string {
	var out strings.Builder
	var outer, inner string // what ends the heredocs that are open
	depth := 0              // of the braces that #{ opened in the outer one
	blank := func(text string) string { return strings.Repeat(" ", len(text)) }
	for whole := range strings.Lines(src) {
		line := strings.TrimSuffix(whole, "\n")
		switch word, opening := strings.TrimSpace(line), respellPatterns().heredoc.FindStringSubmatchIndex(line); {
		case inner != "":
			if line = blank(line); word == inner {
				inner = ""
			}
		case outer == "":
			if line = respellPatterns().operator.ReplaceAllStringFunc(line, blank); opening != nil {
				outer, depth = whole[opening[2]:opening[3]], 0
			}
		case word == outer && depth <= 0:
			outer = ""
		default:
			start := strings.Index(line, "#{")
			if depth > 0 {
				start = 0
			}
			if start < 0 {
				break
			}
			depth += strings.Count(line[start:], "{") - strings.Count(line[start:], "}")
			if opening != nil && opening[0] >= start {
				inner = line[opening[2]:opening[3]]
				line = line[:opening[0]] + "nil" + blank(line[opening[0]+len("nil"):opening[1]]) + line[opening[1]:]
			}
		}
		out.WriteString(line + whole[len(line):])
	}
	return withoutLongHeredocs(out.String())
}

// maxHeredocWords bounds the words that end the heredocs of one line, with four bytes more for each.
// The grammar's scanner keeps a word's length in one byte, and aborts the process if it does not fit.
const maxHeredocWords = 255

// withoutLongHeredocs turns each << that would pass that bound into <. As a rule, its quote is not closed.
func withoutLongHeredocs(src string) string {
	var changed []byte
	for at, used := 0, 0; ; {
		i := strings.Index(src[at:], "<<")
		if i < 0 {
			break
		}
		if strings.Contains(src[at:at+i], "\n") {
			used = 0
		}
		at += i + 1
		word := src[at+1 : min(len(src), at+3+maxHeredocWords)]
		if word != "" && (word[0] == '~' || word[0] == '-') {
			word = word[1:]
		}
		length := strs.WordEnd(word, 0)
		if length == 0 && strs.HasAnyPrefix(word, `"`, "'", "`") {
			length = len(strs.Before(word[1:], word[:1]))
		}
		if length > 0 && used+length+4 > maxHeredocWords {
			if changed == nil {
				changed = []byte(src)
			}
			changed[at] = ' '
		} else if length > 0 {
			used += length + 4
		}
	}
	if changed == nil {
		return src
	}
	return string(changed)
}
