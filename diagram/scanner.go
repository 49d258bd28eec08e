package diagram

import (
	"strings"
	"unicode/utf8"

	"omm/internal/strs"
)

// Scanner is where the parser of a diagram other than a flowchart starts. It deals with what all
// types have in common: front matter, directives, comments, entities, limits and errors.
type Scanner struct {
	// Text is what Mermaid's lexer gets. It ends in a line break, and Unescape reads its entities.
	Text string
	At   int // the offset of the next byte
	p    *parser
}

// NewScanner prepares a text. One that is past MaxBytes is reported, and left unread.
func NewScanner(text string) *Scanner {
	p := newParser(text, false)
	if p.tooLarge() {
		return &Scanner{p: p}
	}
	p.prepare()
	p.lenient, p.stopped = true, false // go on after an error
	p.checkWhole()
	p.src.encode()
	return &Scanner{Text: p.src.text, p: p}
}

// IsSpace tells what Mermaid takes for white space.
func IsSpace(r rune) bool { return isSpace(r) }

// IsWord tells what Mermaid takes for part of a word: an ASCII letter or digit, or "_".
func IsWord(r rune) bool { return r < utf8.RuneSelf && isWord(byte(r)) }

// IsDigit tells the ASCII digits.
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// Done tells whether the text is used up, or has given too many errors.
func (s *Scanner) Done() bool { return s.At >= len(s.Text) || s.p.stopped }

// Peek returns the next character, or 0 at the end.
func (s *Scanner) Peek() rune {
	for _, r := range s.Text[s.At:] {
		return r
	}
	return 0
}

// Skip passes over one character.
func (s *Scanner) Skip() { s.At += runeLen(s.Text, s.At) }

// Sees tells whether one of the texts comes next, in any letter case.
func (s Scanner) Sees(texts ...string) bool { return s.Take(texts...) }

// Take passes over the first of the texts that comes next, in any letter case.
func (s *Scanner) Take(texts ...string) bool {
	for _, text := range texts {
		if end := s.At + len(text); end <= len(s.Text) && strings.EqualFold(s.Text[s.At:end], text) {
			s.At = end
			return true
		}
	}
	return false
}

// Keyword is Take for a whole word. It returns the one that it took, as given, or "".
func (s *Scanner) Keyword(words ...string) string {
	for _, word := range words {
		if !isWord(byteAt(s.Text, s.At+len(word))) && s.Take(word) {
			return word
		}
	}
	return ""
}

// While takes a run of matching characters.
func (s *Scanner) While(match func(rune) bool) string {
	start := s.At
	s.At = len(s.Text) - len(strings.TrimLeftFunc(s.Text[start:], match))
	return s.Text[start:s.At]
}

// Until takes all before the first character of set.
func (s *Scanner) Until(set string) string {
	start := s.At
	s.At = skipTo(s.Text, start, set)
	return s.Text[start:s.At]
}

// Accessibility takes an accTitle or accDescr statement.
func (s *Scanner) Accessibility() bool {
	start := s.At
	if title := s.Take("accTitle"); title || s.Take("accDescr") {
		if s.While(isSpace); s.Take(":") {
			s.While(isSpace)
			s.Until("\n")
			return true
		}
		if !title && s.Take("{") {
			if s.Until("}"); !s.Take("}") {
				s.Warn(start, Error{Kind: Misleading, Message: "this description is not closed, so it takes all that follows", Fix: `end it with "}"`})
			}
			return true
		}
	}
	s.At = start
	return false
}

// Report records an error. It returns false, for the caller to pass on.
func (s *Scanner) Report(offset int, e Error) bool { return s.p.report(offset, e) }

// Warn records a pitfall: a fault that Mermaid's parser lets through.
func (s *Scanner) Warn(offset int, e Error) { s.p.warn(offset, e) }

// Expected reports that what stands at offset is not what the grammar wants.
func (s *Scanner) Expected(offset int, want, fix string) bool {
	found := s.Text[offset:strs.LineEnd(s.Text, offset)]
	if trim(found) == "" {
		return s.Report(offset, Error{Message: "the line ends too soon: expected " + want, Fix: fix})
	}
	return s.Report(offset, Error{Message: "expected " + want + ", and found " + shown(found), Fix: fix})
}

// Faults returns what Report and Warn recorded, each in the order of the text.
func (s *Scanner) Faults() (errors, pitfalls []Error) {
	s.p.sortFaults()
	return s.p.errors, s.p.chart.pitfalls
}

// Quote shows a piece of a Scanner's text in a message: short, on one line and in quotes.
func Quote(text string) string { return shown(text) }

// Settings reads the YAML between "@{" and "}", and returns the keys that are set.
func Settings(text string) (map[string]string, error) {
	keys, err := readBraces(text)
	values := map[string]string{}
	for key, value := range keys {
		if isSet(value) {
			values[key] = value.Value
		}
	}
	return values, err
}
