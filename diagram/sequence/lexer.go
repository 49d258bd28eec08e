package sequence

import (
	"strings"

	"omm/diagram"
)

// keywords are such in any letter case, wherever a token starts with one as a whole word.
var keywords = []string{
	"box", "participant", "actor", "create", "destroy", "loop", "rect", "opt", "alt", "else", "par", "par_over", "and",
	"critical", "option", "break", "end", "left of", "right of", "links", "link", "properties", "details", "over", "note",
	"activate", "deactivate", "sequenceDiagram", "autonumber", "off",
}

type tokenKind int

const (
	tEnd     tokenKind = iota // of a statement: a line break, ";" or the end of the text
	tKeyword                  // its text is as in keywords
	tName
	tNumber
	tArrow
	tText // all after a colon
	tTitle
	tAccessibility
	tSign  // , + - ()
	tStray // one of < > ( ) / \, which Mermaid ignores between statements
)

type token struct {
	kind  tokenKind
	text  string
	start int
}

func (t token) is(text string) bool { return (t.kind == tKeyword || t.kind == tSign) && t.text == text }

type lexer struct{ *diagram.Scanner }

func trim(s string) string { return strings.TrimFunc(s, diagram.IsSpace) }

func isBlank(r rune) bool { return r != '\n' && diagram.IsSpace(r) }

// skip passes over comments and white space. A blank takes the line break after it along.
func (l lexer) skip() {
	for !l.Done() && l.Peek() != '\n' {
		after := *l.Scanner
		after.Skip()
		switch r := l.Peek(); {
		case diagram.IsSpace(r):
			l.While(diagram.IsSpace)
		case r == '#', r == '%' && after.Peek() != '{', r != '}' && after.Sees("%%"):
			l.Until("\n")
		default:
			return
		}
	}
}

func (l lexer) next() token {
	l.skip()
	start := l.At
	kind, text := l.token()
	return token{kind, text, start}
}

func (l lexer) token() (tokenKind, string) {
	start := l.At
	if l.Done() || l.While(func(r rune) bool { return r == '\n' }) != "" || l.Take(";") {
		return tEnd, l.Text[start:l.At]
	}
	if l.number() {
		return tNumber, l.Text[start:l.At]
	}
	if word := l.Keyword(keywords...); word != "" {
		return tKeyword, word
	}
	if l.Take("title:", "title") && diagram.IsSpace(l.Peek()) {
		if l.Skip(); !l.Done() && !l.Sees("#", "\n", ";") {
			return tTitle, l.rest()
		}
	}
	if l.At = start; l.Accessibility() {
		return tAccessibility, ""
	}
	if name := l.name(); name != "" {
		return tName, name
	}
	for _, arrow := range Arrows {
		if l.Take(string(arrow)) {
			return tArrow, string(arrow)
		}
	}
	if l.Take(":") {
		return tText, l.rest()
	}
	if l.Take(",", "+", "-", "()") {
		return tSign, l.Text[start:l.At]
	}
	l.Skip()
	return tStray, l.Text[start:l.At]
}

// number takes digits with up to two decimals, if a space or the line's end follows.
func (l lexer) number() bool {
	start := l.At
	ok := l.While(diagram.IsDigit) != ""
	if l.Take(".") {
		decimals := len(l.While(diagram.IsDigit))
		ok = decimals == 1 || decimals == 2
	}
	if ok && l.Sees(" ", "\n") {
		return true
	}
	l.At = start
	return false
}

// name takes a participant's id, which may hold spaces, and single dashes that start no arrow.
func (l lexer) name() string {
	const ends = "+<>-:\n,;"
	start := l.At
	if l.Until(ends+`/\()`) == "" {
		return ""
	}
	for !l.Sees("--", "-x", "-)", `-\`, "-/", `-|\`, "-|/", "/|-", `\|-`, "//-", `\\-`, "()") {
		end := l.At
		if l.Take("-"); l.Until(ends) == "" {
			l.At = end
			break
		}
	}
	return trim(l.Text[start:l.At])
}

// rest takes the text that ends a statement.
func (l lexer) rest() string {
	text := l.Until("#\n;")
	start := l.At
	if l.Take("#") {
		// With a space after it, it looks like the comment that it is.
		if dropped := l.Until("\n"); dropped != "" && !diagram.IsSpace(rune(dropped[0])) {
			l.Warn(start, diagram.Error{
				Kind: diagram.Misleading, Message: `"#" starts a comment, so Mermaid drops ` + diagram.Quote("#"+dropped),
				Fix: "write a # as #35;, and a colour as rgb(…)",
			})
		}
	}
	return trim(text)
}

// declaredName takes the id after participant, actor, destroy, activate or deactivate. It follows
// other rules than name does. It is empty if Mermaid refuses it.
func (l lexer) declaredName() string {
	const ends = "<>:\n,;@"
	if l.While(isBlank); l.Sees("#") {
		return ""
	}
	start := l.At
	word := l.While(func(r rune) bool { return !diagram.IsSpace(r) && !strings.ContainsRune(ends, r) })
	if word != "" && (l.Sees("@{") && !strings.ContainsAny(word, "-=") || l.seesAlias()) {
		return word
	}
	if l.Until(ends); !l.Sees("\n", ";") {
		l.At = start + max(0, strings.LastIndexByte(l.Text[start:l.At], '#'))
	}
	return trim(l.Text[start:l.At])
}

func (l lexer) seesAlias() bool {
	ahead := *l.Scanner
	return ahead.While(diagram.IsSpace) != "" && ahead.Take("as") && diagram.IsSpace(ahead.Peek())
}
