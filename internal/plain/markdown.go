package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// escapable holds the characters that this package puts a backslash before.
const escapable = "\\`<[]~_*$&|#>-+=.):"

// markup is how much of Markdown a text keeps.
type markup int

const (
	noMarkup   markup = iota
	someMarkup        // code spans, lists and **bold**
	allMarkup         // all that loads and runs nothing
)

// Markdown makes a person's text safe to embed in Markdown: HTML, links and images show
// as typed. Code spans, emphasis and lists still work, as they load and run nothing.
func Markdown(s string) string { return escape(s, allMarkup) }

// Prose is Markdown for a model's text, which names code without marking it. Code
// spans, lists and **bold** words work; __init__.py and src/*.go show as typed.
func Prose(s string) string { return escape(s, someMarkup) }

// Literal is Markdown that shows all of s as typed.
func Literal(s string) string { return escape(s, noMarkup) }

// Code writes s as one Markdown code span.
func Code(s string) string {
	return "`" + strings.ReplaceAll(Line(s), "`", "'") + "`"
}

func escape(s string, keep markup) string {
	lines := strings.Split(Text(s), "\n")
	for i, line := range lines {
		lines[i] = escapeLine(line, keep)
	}
	return strings.Join(lines, "\n")
}

// escapeLine keeps only code spans that open and close on this line with one
// backtick. Every other backtick is escaped, so no fence or span reaches past it.
func escapeLine(line string, keep markup) string {
	var b strings.Builder
	block, boldEnd := blockMark(line, keep), -1
	for i := 0; i < len(line); i++ {
		if n := codeSpan(line[i:]); n > 0 && keep != noMarkup {
			b.WriteString(line[i : i+n])
			i += n - 1
			continue
		}
		if keep == someMarkup && i > boldEnd {
			if n := bold(line, i); n > 0 {
				b.WriteString("**")
				i, boldEnd = i+2, i+n-2
			}
		}
		c := line[i]
		switch {
		case i == boldEnd:
			b.WriteString("**")
			i++
			continue
		case strings.IndexByte("\\`<[", c) >= 0, c == '~' && strings.HasPrefix(line[i:], "~~"),
			keep != allMarkup && (i == block || actsInline(line, i, keep)):
			b.WriteByte('\\')
		}
		b.WriteByte(c)
	}
	return b.String()
}

// blockMark is the offset of the character that would make a line a heading, a quote, a list or a rule, or -1.
func blockMark(line string, keep markup) int {
	text := strings.TrimLeft(line, " \t")
	number := strings.TrimLeft(text, "0123456789")
	switch {
	case text == "", keep == someMarkup && (number != text || strings.HasPrefix(text, "- ")):
		return -1
	case number != text && (strings.HasPrefix(number+" ", ". ") || strings.HasPrefix(number+" ", ") ")):
		return len(line) - len(number)
	case strings.IndexByte("#>-+=:", text[0]) >= 0:
		return len(line) - len(text)
	}
	return -1
}

// actsInline reports whether line[i] could be markup, in CommonMark or on GitHub, which also has tables and $math$.
func actsInline(line string, i int, keep markup) bool {
	before, _ := utf8.DecodeLastRuneInString(line[:i])
	after, _ := utf8.DecodeRuneInString(line[i+1:])
	switch line[i] {
	case '_':
		return !isAlphanumeric(before) || !isAlphanumeric(after)
	case '*':
		isBullet := keep == someMarkup && after == ' ' && strings.TrimSpace(line[:i]) == ""
		return !isBullet
	case '&':
		return after == '#' || isAlphanumeric(after) && strings.Contains(line[i:min(i+longestEntity, len(line))], ";")
	case '#':
		return before == ' ' && (after == ' ' || after == '#' || i == len(line)-1) // it would close a heading
	case ']':
		return keep == noMarkup // it may stand in a link
	case '$':
		return strings.IndexByte(line[i+1:], '$') >= 0
	}
	return line[i] == '~' || line[i] == '|'
}

// longestEntity is the length of &CounterClockwiseContourIntegral;.
const longestEntity = 33

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// bold is the length of the **bold words** at line[i], or 0.
func bold(line string, i int) int {
	rest, opens := strings.CutPrefix(line[i:], "**")
	if !opens || i > 0 && line[i-1] != ' ' {
		return 0
	}
	end := strings.IndexAny(rest, "*`")
	first, _ := utf8.DecodeRuneInString(rest)
	if end < 1 || !isAlphanumeric(first) || !strings.HasPrefix(rest[end:], "**") || strings.IndexByte(" /", rest[end-1]) >= 0 {
		return 0
	}
	if after, _ := utf8.DecodeRuneInString(rest[end+2:]); isAlphanumeric(after) || after == '*' {
		return 0
	}
	return end + 4
}

// codeSpan is the length of the code span that s starts with, or 0. A span
// with a bar does not count, since a table would split it.
func codeSpan(s string) int {
	if s[0] != '`' {
		return 0
	}
	end := strings.IndexAny(s[1:], "`|") + 1
	if end < 2 || s[end] != '`' || strings.HasPrefix(s[end+1:], "`") {
		return 0
	}
	return end + 1
}

// Unmarkdown undoes Markdown, Prose and Literal, for showing their result where nothing is rendered.
func Unmarkdown(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if n := codeSpan(s[i:]); n > 0 && !strings.Contains(s[i:i+n], "\n") {
			b.WriteString(s[i : i+n-1])
			i += n - 1
		} else if s[i] == '\\' && i+1 < len(s) && strings.IndexByte(escapable, s[i+1]) >= 0 {
			i++
		}
		b.WriteByte(s[i])
	}
	return b.String()
}
