package python

import (
	"strings"

	"omm/internal/lang"
	"omm/internal/strs"
)

// respeller rewrites a text that the grammar could not read, keeping its length and lines.
type respeller struct {
	*lang.Builder
	out []byte
	// Of the statement that is being read: where it starts, its indentation and its first word.
	start, indent int
	keyword       string
	brackets      []byte // those that are open
}

// respell turns syntax that is newer than the grammar into older syntax, and blanks each
// statement that lacks a closing bracket, quote or colon, which would swallow those after it.
func respell(b *lang.Builder) string {
	r := respeller{Builder: b, out: []byte(b.Src)}
	for at := 0; at < len(b.Src); at++ {
		margin := at
		r.start = len(b.Src) - len(strings.TrimLeft(b.Src[at:], " \t"))
		r.indent, r.keyword, r.brackets = r.start-margin, b.Src[r.start:strs.WordEnd(b.Src, r.start)], r.brackets[:0]
		if rest := b.Src[r.start:]; strs.HasAnyPrefix(rest, "lazy import ", "lazy from ") {
			copy(r.out[r.start:], "pass;")
		}
		var whole bool
		if at, whole = r.statement(); !whole {
			r.drop(at)
		}
	}
	return string(r.out)
}

func (r *respeller) blank(from, to int) {
	for i := from; i < to; i++ {
		if r.out[i] != '\n' {
			r.out[i] = ' '
		}
	}
}

// drop replaces the broken statement that ends at an offset. A definition keeps its name and its body.
func (r *respeller) drop(end int) {
	if r.File.Problem == "" {
		r.SyntaxError(1 + strings.Count(r.Src[:r.start], "\n"))
	}
	line := strs.FirstLine(r.Src[r.start:end])
	from, filler := r.start, "0"
	if open := strings.IndexByte(line, '('); open > 0 && open+len("():") <= len(line) && strs.HasAnyPrefix(line, "def ", "async def ", "class ") {
		from, filler = r.start+open, "():"
	} else if r.opensBlock() && len(line) >= len("if 0:") {
		filler = "if 0:"
	}
	r.blank(from, end)
	copy(r.out[from:r.start+len(line)], filler)
}

func (r *respeller) opensBlock() bool {
	switch r.keyword {
	case "def", "class", "async", "if", "elif", "for", "while", "with", "except":
		return true
	}
	return false
}

// statement respells up to the end of a logical line. It is whole if all that opens in it closes, and a block's head has its colon.
func (r *respeller) statement() (end int, whole bool) {
	src, needsColon := r.Src, r.opensBlock()
	for i := r.start; i < len(src); i++ {
		switch c := src[i]; c {
		case '#':
			end := strs.LineEnd(src, i)
			r.blank(i, end)
			i = end - 1
		case '\\':
			i++
		case '\'', '"':
			if i, whole = r.stringEnd(i, 0); !whole {
				return i, false
			}
		case '(', '[', '{':
			r.brackets = append(r.brackets, c)
		case ')', ']', '}':
			if len(r.brackets) == 0 {
				return strs.LineEnd(src, i), false
			}
			r.brackets = r.brackets[:len(r.brackets)-1]
		case '\n':
			if len(r.brackets) == 0 || !r.continues(i) {
				return i, len(r.brackets) == 0 && !needsColon
			}
		case ':':
			needsColon = needsColon && len(r.brackets) > 0
		case '=', ',', '*':
			r.operator(i)
		}
	}
	return len(src), len(r.brackets) == 0
}

// continues reports whether the line after a line break in brackets can belong to them.
func (r *respeller) continues(lineBreak int) bool {
	next := strings.TrimLeft(r.Src[lineBreak+1:], " \t")
	indent := len(r.Src) - len(next) - lineBreak - 1
	if strs.HasAnyPrefix(next, "def ", "async def ", "class ", "import ", "return ") || indent <= r.indent && strs.HasAnyPrefix(next, "from ") {
		return false
	}
	// After an operator, the grammar takes a line that is indented less than its statement for the end of the block.
	switch last := r.out[lineBreak-1]; {
	case indent >= r.indent:
	case indent > 0:
		copy(r.out[lineBreak:], "\\\n")
	case last == ' ':
		r.out[lineBreak-1] = '\\'
	case strings.IndexByte(".+-%|&", last) >= 0:
		r.out[lineBreak-1], r.out[lineBreak] = '\n', last
	}
	return true
}

func (r *respeller) operator(at int) {
	inSquare := len(r.brackets) > 0 && r.brackets[len(r.brackets)-1] == '['
	switch c := r.Src[at]; {
	case c == '=' && inSquare && len(r.brackets) == 1 && (r.keyword == "def" || r.keyword == "async" || r.keyword == "class" || r.keyword == "type") &&
		!strings.Contains("=!<>:", r.Src[at-1:at]) && !strings.HasPrefix(r.Src[at:], "=="):
		r.out[at] = '|' // the default of a type parameter
	case c == ',' && r.keyword == "except" && len(r.brackets) == 0:
		r.out[at] = '|'
	case c == '*':
		// Unpacking is allowed in more places than the grammar knows.
		before := strings.TrimRight(r.Src[r.start:at], " \t\n")
		if (inSquare || len(r.brackets) == 0) && !strings.HasPrefix(r.Src[at:], "**") && r.keyword != "from" && !strings.HasSuffix(before, "lambda") &&
			(strings.HasSuffix(before, ",") || strings.HasSuffix(before, "[") || strings.HasSuffix(before, " in")) {
			r.out[at] = ' '
		}
	}
}

// maxFormatNesting bounds the strings inside an f-string's fields. Python's own limit is 150.
const maxFormatNesting = 150

// stringEnd finds the last quote of the string that opens at an offset, or else the place where it breaks off.
func (r *respeller) stringEnd(open, nesting int) (end int, closed bool) {
	src, quote := r.Src, r.Src[open:open+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(src[open:], triple) {
		quote = triple
	}
	prefixAt := strs.WordStart(src, open)
	prefix := strings.ToLower(src[prefixAt:open])
	letter := strings.Trim(prefix, "r")
	if letter == "t" {
		r.out[prefixAt+strings.IndexByte(prefix, 't')] = 'f'
	}
	formatted, depth := (letter == "f" || letter == "t") && nesting < maxFormatNesting, 0
	for i := open + len(quote); i < len(src); i++ {
		switch c := src[i]; {
		case depth > 0 && (c == '"' || c == '\''):
			if i, closed = r.stringEnd(i, nesting+1); !closed {
				return i, false
			}
		case strings.HasPrefix(src[i:], quote):
			return i + len(quote) - 1, true
		case c == '\\' && !strings.HasPrefix(src[i+1:], "{"), depth == 0 && strings.HasPrefix(src[i:], "{{"):
			i++
		case c == '\n' && len(quote) == 1 && depth == 0:
			return i, false
		case formatted && (c == '{' || depth > 0 && (c == '(' || c == '[')):
			depth++
		case depth > 0 && (c == '}' || c == ')' || c == ']'), depth == 1 && c == ':':
			depth--
		}
	}
	return len(src), false
}
