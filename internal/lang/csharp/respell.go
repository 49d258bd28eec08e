package csharp

import (
	"slices"
	"strings"

	"omm/internal/strs"
)

// respell rewrites what the grammar cannot read, in the same length and lines. Text is taken from the source, so a change
// inside a string or a comment does no harm. Each branch of an #if is compiled somewhere; without allBranches only one is kept.
// It also reports whether any #if has several.
func respell(src string, allBranches bool) (text string, branches bool) {
	out := []byte(src)
	type condition struct{ off, taken bool }
	open := []condition{{}}
	for start, end := 0, 0; start < len(src); start = end + 1 {
		end = strs.LineEnd(src, start)
		line := strings.TrimLeft(src[start:end], " \t")
		word, argument := directive(line)
		switch last := len(open) - 1; {
		case word == "if":
			open = append(open, condition{open[last].off || argument == "false", argument != "false"})
		case (word == "else" || word == "elif") && last > 0:
			open[last], branches = condition{open[last-1].off || open[last].taken && !allBranches, true}, true
		case word == "endif" && last > 0:
			open = open[:last]
		}
		if word != "" || open[len(open)-1].off {
			fill(out[start:end], "")
		} else if strs.ContainsAny(line, "class ", "struct ", "interface ") {
			respellBodiless(src, out, end-len(line))
		}
	}
	respellCollections(src, out)
	respellTargets(src, out)
	return string(out), branches
}

// fill writes text at the start of a stretch, and blanks the rest.
func fill(stretch []byte, text string) {
	for i := copy(stretch, text); i < len(stretch); i++ {
		stretch[i] = ' '
	}
}

func directive(line string) (word, argument string) {
	rest, ok := strings.CutPrefix(line, "#")
	if !ok {
		return "", ""
	}
	rest = strings.TrimLeft(rest, " \t")
	switch word = rest[:strs.WordEnd(rest, 0)]; word {
	case "if", "elif", "else", "endif", "region", "endregion", "pragma", "nullable", "define", "undef", "line", "error", "warning":
		return word, strings.TrimSpace(strs.Before(rest[len(word):], "//"))
	}
	if strs.HasAnyPrefix(line, "#:", "#!") { // the head of a program that is one file
		return line[:2], ""
	}
	return "", ""
}

var typeModifiers = []string{"public", "internal", "private", "protected", "file", "sealed", "abstract", "static", "partial", "readonly"}

// maxHead bounds the search for the end of a type's head.
const maxHead = 4 << 10

// respellBodiless makes a record of a type that starts at an offset and ends in ";", as only records could before C# 12.
// "record" is longer than "class", so the modifiers give way to the shortest one.
func respellBodiless(src string, out []byte, start int) {
	for at := start; at < len(src); {
		end := strs.WordEnd(src, at)
		word, rest := src[at:end], src[end:min(len(src), end+maxHead)]
		if slices.Contains(typeModifiers, word) {
			at = end + 1
			continue
		}
		if word != "class" && word != "struct" && word != "interface" || strings.Contains(src[start:at], "\n") {
			return
		}
		switch stop := strings.IndexAny(rest, "{;"); {
		case stop < 0 || rest[stop] == '{':
		case at > start:
			fill(out[start:end], "new record")
		case word != "class":
			fill(out[start:end], "record")
		case start > 0 && src[start-1] != '\n':
			fill(out[start-1:end], "record")
		}
		return
	}
}

// respellCollections makes a number of the collection [], and drops the comma after a collection's last item.
func respellCollections(src string, out []byte) {
	for at := 0; ; {
		var found bool
		if at, found = strs.After(src, at, "]"); !found {
			return
		}
		before := strings.TrimRight(src[:at-1], " \t\n")
		last := len(before) - 1
		switch {
		case last < 1 || out[last] == ' ':
		case before[last] == ',' && before[last-1] != ',' && before[last-1] != '[':
			out[last] = ' '
		case before[last] == '[' && expectsValue(before[:last]):
			out[last], out[at-1] = '0', ' '
		}
	}
}

func expectsValue(before string) bool {
	code := strings.TrimRight(before, " \t\n")
	return code != "" && (strings.IndexByte("=(,:[{", code[len(code)-1]) >= 0 || strings.HasSuffix(code, "=>") || strings.HasSuffix(code, "??") ||
		strings.HasSuffix(code, "return") || strings.HasSuffix(code, " ?"))
}

// respellTargets keeps the grammar from taking [type] for the start of [type: Attribute].
func respellTargets(src string, out []byte) {
	for at, found := strs.After(src, 0, "["); found; at, found = strs.After(src, at, "[") {
		start := len(src) - len(strings.TrimLeft(src[at:], " \t\n"))
		switch end := strs.WordEnd(src, start); src[start:end] {
		case "type", "field", "method", "param", "property", "assembly", "module":
			if out[start] != ' ' && !strings.HasPrefix(strings.TrimLeft(src[end:], " "), ":") {
				out[start] = '_'
			}
		}
	}
}
