package er

import (
	"strings"
	"unicode/utf8"

	"omm/diagram"
)

var directions = []string{"TB", "BT", "RL", "LR"}

type tokenKind int

const (
	tBad tokenKind = iota
	tEOF
	tNewline
	tSign // its text tells which: a keyword or punctuation
	tWord
	tNumber
	tName // in quotes, with none of % \ and line breaks
	tText // anything else in quotes
	tCardinality
	tLine
	tKey
	tDirection
	tAccessibility
)

type token struct {
	kind  tokenKind
	text  string
	start int
	count Cardinality
}

func (t token) is(sign string) bool { return t.kind == tSign && t.text == sign }

// mode is the part of the language that the lexer is in.
type mode int

const (
	inStatements mode = iota
	inAttributes
	inStyle
)

type lexer struct {
	*diagram.Scanner
	mode mode
	// No direction statement starts before noDirection, and no generic type before noGeneric.
	// They keep a long line from being searched once for each token.
	noDirection, noGeneric int
}

func (l *lexer) next() token {
	switch l.mode {
	case inAttributes:
		l.While(diagram.IsSpace)
		return l.read(l.attributeToken)
	case inStyle:
		if !l.Sees("\n") {
			l.While(diagram.IsSpace)
		}
		return l.read(l.styleToken)
	}
	l.While(func(r rune) bool { return r == ' ' || r == '\t' })
	return l.read(l.statementToken)
}

func (l *lexer) read(scan func(*token) tokenKind) token {
	t := token{start: l.At, kind: tEOF}
	if !l.Done() {
		if t.kind = scan(&t); t.kind == tBad {
			l.At = t.start
			l.Skip()
		}
	}
	if t.text == "" && t.kind != tText {
		t.text = l.Text[t.start:l.At]
	}
	return t
}

func isNewline(r rune) bool { return r == '\n' }

func inStyleWord(r rune) bool { return r >= utf8.RuneSelf || diagram.IsWord(r) || r == '-' || r == '*' }

func (l *lexer) statementToken(t *token) tokenKind {
	// At a blank, Mermaid looks for a direction before all else.
	if afterBlank := strings.HasSuffix(l.Text[:l.At], " ") || strings.HasSuffix(l.Text[:l.At], "\t"); !afterBlank && l.Accessibility() {
		return tAccessibility
	}
	if t.text = l.direction(); t.text != "" {
		return tDirection
	}
	if l.Accessibility() {
		return tAccessibility
	}
	if t.text = l.Keyword(Header, "style", "classDef", "class", "subgraph", "end"); t.text != "" {
		switch t.text {
		case "style", "classDef":
			l.mode = inStyle
		case "end":
			l.While(diagram.IsSpace)
		}
		return tSign
	}
	switch {
	case l.While(isNewline) != "":
		return tNewline
	case l.Sees(`"`):
		return l.quoted(t)
	case l.Take("{"):
		l.mode = inAttributes
		return tSign
	case l.Take(":::", ":", ",", "#", "[", "]"):
		return tSign
	case l.cardinality(t):
		return tCardinality
	case l.While(diagram.IsDigit) != "":
		if ahead := *l.Scanner; ahead.Take(".") && ahead.While(diagram.IsDigit) != "" {
			l.At = ahead.At
		}
		return tNumber
	case l.Take("--") || l.Keyword("to") != "":
		t.text = "--"
		return tLine
	case l.Take("..", ".-", "-.") || l.Keyword("optionally to") != "":
		t.text = ".."
		return tLine
	case l.While(func(r rune) bool { return inStyleWord(r) || r == '.' }) != "":
		return tWord
	}
	return tBad
}

func (l *lexer) quoted(t *token) tokenKind {
	l.Skip()
	if t.text = l.Until(`"`); !l.Take(`"`) {
		t.text = ""
		return tBad
	}
	if t.text == "" || strings.ContainsAny(t.text, "%\n\v\b\\") {
		return tText
	}
	return tName
}

// direction takes the rest of the line if "direction LR" or the like stands anywhere in it.
func (l *lexer) direction() string {
	if l.At < l.noDirection {
		return ""
	}
	ahead := *l.Scanner
	for ahead.Until("dD\n\u2028\u2029"); ahead.Sees("d"); ahead.Until("dD\n\u2028\u2029") {
		at := ahead
		if ahead.Skip(); !at.Take("direction") || at.While(diagram.IsSpace) == "" {
			continue
		}
		if start := at.At; at.Take(directions...) {
			if ahead.At-1 > l.At {
				l.Warn(l.At, diagram.Error{Kind: diagram.Misleading, Message: "Mermaid drops this line, as it holds a direction statement", Fix: "write the space after direction as #32;"})
			}
			l.At = at.At
			l.Until("\n")
			return strings.ToUpper(l.Text[start:at.At])
		}
	}
	l.noDirection = ahead.At
	return ""
}

func (l *lexer) cardinality(t *token) bool {
	switch {
	case l.Keyword("one or zero", "zero or one") != "" || l.Keyword("|o") != "" || l.Take("o|"):
		t.count = ZeroOrOne
	case l.Keyword("one or more", "one or many") != "" || l.Take("1+", "many(1)", "}|", "|{"):
		t.count = OneOrMore
	case l.Take("0+", "many(0)", "o{") || l.Keyword("zero or more", "zero or many", "many", "}o") != "":
		t.count = ZeroOrMore
	case l.Keyword("one", "only one") != "" || l.Take("||"):
		t.count = One
	case l.Sees("u.", "u-", "u|"):
		t.count = Parent
		l.Skip()
	default:
		// A 1 is a cardinality before a line or a name, and otherwise a name itself.
		ahead := *l.Scanner
		if !ahead.Take("1") || !ahead.Sees("--", "..", ".-", "-.") && (ahead.While(diagram.IsSpace) == "" || !diagram.IsWord(ahead.Peek()) && !ahead.Sees(`"`, "'")) {
			return false
		}
		l.Skip()
	}
	return true
}

func (l *lexer) styleToken(*token) tokenKind {
	switch {
	case l.While(isNewline) != "":
		l.mode = inStatements
		return tNewline
	case l.Take(":", ",", "#", ";"):
		return tSign
	case l.While(inStyleWord) != "":
		return tWord
	}
	return tBad
}

func isKey(s *diagram.Scanner) bool {
	return s.Keyword(string(Primary), string(Foreign), string(Unique)) != ""
}

func startsWord(r rune) bool {
	return r >= 'À' || r == '*' || diagram.IsWord(r) && !diagram.IsDigit(r)
}

func inWord(r rune) bool { return startsWord(r) || strings.ContainsRune("0123456789-[]().,", r) }

func (l *lexer) attributeToken(t *token) tokenKind {
	switch {
	case isKey(l.Scanner):
		return tKey
	case l.generic():
		return tWord
	case startsWord(l.Peek()):
		l.While(inWord)
		return tWord
	case l.Take("`"):
		if t.text = l.Until("`"); l.Take("`") && t.text != "" {
			return tWord
		}
	case l.Sees(`"`):
		if l.quoted(t) != tBad {
			return tText
		}
	case l.Take("}"):
		l.mode = inStatements
		return tSign
	case l.Take("?", ","):
		return tSign
	}
	return tBad
}

// generic takes a word with a "~", as far as the word with the line's last one: List~a b~.
func (l *lexer) generic() bool {
	if l.At < l.noGeneric {
		return false
	}
	visible := func(r rune) bool { return !diagram.IsSpace(r) }
	ahead := *l.Scanner
	word := ahead.While(visible)
	l.noGeneric = ahead.At
	if !strings.Contains(word, "~") {
		return false
	}
	line := word + ahead.Until("\n\u2028\u2029")
	if strings.Count(line, "~") < 2 {
		return false
	}
	l.At += strings.LastIndexByte(line, '~')
	l.While(visible)
	return true
}
