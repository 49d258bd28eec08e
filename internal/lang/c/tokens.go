package c

import (
	"slices"
	"strings"

	"omm/internal/strs"
)

// The kinds of token, besides the marks, which are their own.
const (
	word    = 'w'
	number  = 'n'
	quote   = 'q'
	scope   = 's' // ::
	dropped = 'd' // a bracket whose partner was blanked
)

type token struct {
	kind       byte
	startsLine bool
	start, end int32
	partner    int32 // of a bracket; 0 if it has none
}

// tokens are the preprocessor's, from 1 on. Those past either end have no kind and no text.
type tokens struct {
	of    string
	list  []token
	open  []int32 // the brackets that are open
	stray int     // the first bracket that has no partner, or 0
}

func newTokens(src string) tokens { return tokens{of: src, list: make([]token, 1)} }

func (t *tokens) at(i int) token {
	if i < 0 || i >= len(t.list) {
		return token{}
	}
	return t.list[i]
}

func (t *tokens) kind(i int) byte    { return t.at(i).kind }
func (t *tokens) partner(i int) int  { return int(t.at(i).partner) }
func (t *tokens) start(i int) int    { return int(t.at(i).start) }
func (t *tokens) end(i int) int      { return int(t.at(i).end) }
func (t *tokens) spell(i int) string { return t.of[t.start(i):t.end(i)] }

func (t *tokens) is(i int, texts ...string) bool   { return slices.Contains(texts, t.spell(i)) }
func (t *tokens) isOneOf(i int, kinds string) bool { return strings.IndexByte(kinds, t.kind(i)) >= 0 }

// after is the token after a word and its arguments, if it has any on its line.
func (t *tokens) after(i int) int {
	if t.kind(i+1) == '(' && !t.at(i+1).startsLine && t.partner(i+1) > 0 {
		return t.partner(i+1) + 1
	}
	return i + 1
}

func (t *tokens) add(next token) {
	at, n := int32(len(t.list)), len(t.open)
	switch next.kind {
	case '(', '[', '{':
		t.open = append(t.open, at)
	case ')', ']', '}':
		if n > 0 && t.list[t.open[n-1]].kind == "([{"[strings.IndexByte(")]}", next.kind)] {
			next.partner, t.list[t.open[n-1]].partner, t.open = t.open[n-1], at, t.open[:n-1]
		} else if t.stray == 0 {
			t.stray = int(at)
		}
	}
	t.list = append(t.list, next)
}

func (t *tokens) finish() {
	if t.stray == 0 && len(t.open) > 0 {
		t.stray = int(t.open[0])
	}
}

// scan adds the tokens from one offset to another, or up to a directive, and returns where it stopped.
func (s *source) scan(t *tokens, i, to int, atDirective bool) int {
	for startsLine := true; i < to; {
		c, end := s.text[i], i+1
		kind := c
		switch {
		case c <= ' ':
			startsLine, i = startsLine || c == '\n', end
			continue
		case c == '\\':
			s.text[i] = ' '
			continue
		case c == '/' && s.skipComment(i) > i:
			continue // over its blanks
		case c == '#' && startsLine && atDirective:
			return i
		case c >= '0' && c <= '9':
			for kind = number; end < to && (strs.IsWordByte(s.src[end]) || s.src[end] == '.' || s.src[end] == '\''); {
				end++
			}
		case strs.IsWordByte(c):
			kind, end = word, strs.WordEnd(s.src, i)
			if raw := rawStringEnd(s.src, i, end); raw > end {
				kind, end = quote, raw
			}
		case c == '"' || c == '\'':
			kind = quote
			end, _ = strs.QuoteEnd(s.src, i)
		case c == ':' && strings.HasPrefix(s.src[end:], ":"):
			kind, end = scope, end+1
		}
		end = min(end, to)
		t.add(token{kind: kind, startsLine: startsLine, start: int32(i), end: int32(end)})
		startsLine, i = false, end
	}
	return to
}

// skipComment blanks the comment that starts at offset i, and returns its end; i if there is none.
func (s *source) skipComment(i int) int {
	end := i
	if strings.HasPrefix(s.src[i:], "/*") {
		end, _ = strs.After(s.src, i+2, "*/")
	} else if strings.HasPrefix(s.src[i:], "//") {
		for end = strs.LineEnd(s.src, i); end < len(s.src) && s.src[end-1] == '\\'; {
			end = strs.LineEnd(s.src, end+1)
		}
	}
	s.blank(i, end)
	return end
}

// maxDelimiter is the standard's limit for that of a raw string.
const maxDelimiter = 16

// rawStringEnd is the end of the R"x(text)x" whose prefix lies between two offsets, or 0.
func rawStringEnd(src string, start, end int) int {
	if src[end-1] != 'R' || end-start > len("u8R") || !strings.HasPrefix(src[end:], `"`) {
		return 0
	}
	delimiter, _, ok := strings.Cut(src[end+1:min(end+maxDelimiter+2, len(src))], "(")
	if !ok || strings.ContainsAny(delimiter, " \"\n") {
		return 0
	}
	end, _ = strs.After(src, end+len(delimiter)+2, ")"+delimiter+`"`)
	return end
}
