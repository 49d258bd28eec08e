package c

import (
	"bytes"
	"strings"

	"omm/internal/lang"
	"omm/internal/strs"
)

// source is a file on its way through the preprocessor, which the grammars cannot stand in for: a directive may
// split any statement. Macros are not expanded, since most are in other files.
type source struct {
	b    *lang.Builder
	src  string
	text []byte // src, with all that the grammar is not to read blanked or respelled
	tokens
	line, counted int // the line that the offset counted is on

	conditions []condition // the #if directives that are open
	optional   [][2]int    // the offsets under each #if that has no #else
	macros     []macro
	embedded   []embedded
	generators map[int]generated // by offset
}

// condition is an #if that has not met its #endif. All branches are read, as each is compiled somewhere, but for two cases.
type condition struct {
	// dead is set in `#if 0`, whose text is no code.
	dead bool
	// skipped is set once a branch has stopped in the middle of a statement. The others would repeat that part.
	skipped      bool
	depth, first int // the open brackets and the next token, at the branch's start
	start        int // its offset; -1 once it has an #else
}

// The forms of an include.
const (
	quoted = iota
	angled
	next // #include_next
)

func preprocess(b *lang.Builder) *source {
	s := &source{b: b, src: b.Src, text: []byte(b.Src), line: 1, tokens: newTokens(b.Src)}
	for i := 0; i < len(s.src); {
		if i = s.scan(&s.tokens, i, len(s.src), true); i < len(s.src) {
			i = s.directives(i)
		}
	}
	s.finish()
	return s
}

// lineAt is quick for offsets that come in order.
func (s *source) lineAt(offset int) int {
	if offset < s.counted {
		s.line, s.counted = 1, 0
	}
	s.line += strings.Count(s.src[s.counted:offset], "\n")
	s.counted = offset
	return s.line
}

func (s *source) blank(from, to int) {
	for i, c := range s.text[from:to] {
		if c != '\n' {
			s.text[from+i] = ' '
		}
	}
}

func (s *source) condition(outward int) condition {
	if at := len(s.conditions) - 1 - outward; at >= 0 {
		return s.conditions[at]
	}
	return condition{}
}

// directives passes over the directive at offset i and any text that it turns off.
func (s *source) directives(i int) int {
	start := i
	for i = s.directive(i); i < len(s.src) && (s.condition(0).dead || s.condition(0).skipped); {
		i++
		if line := strings.TrimLeft(s.src[i:strs.LineEnd(s.src, i)], " \t"); strings.HasPrefix(line, "#") {
			i = s.directive(strs.LineEnd(s.src, i) - len(line))
		} else {
			i = strs.LineEnd(s.src, i)
		}
	}
	s.blank(start, i)
	return i
}

// directive reads the one whose "#" is at offset i, and returns its end.
func (s *source) directive(i int) int {
	from := len(s.src) - len(strings.TrimLeft(s.src[i+1:], " \t"))
	word := s.src[from:strs.WordEnd(s.src, from)]
	from += len(word)
	end := s.directiveEnd(from, word == "include")
	argument, top := bytes.TrimSpace(s.text[from:end]), s.condition(0)
	switch n := len(s.conditions); {
	case strings.HasPrefix(word, "if"):
		dead := top.dead || word == "if" && (string(argument) == "0" || string(argument) == "false")
		s.conditions = append(s.conditions, condition{dead, top.skipped, len(s.open), len(s.list), i})
	case strings.HasPrefix(word, "el") && n > 0:
		s.conditions[n-1] = condition{s.condition(1).dead, top.skipped || !s.isWhole(top), top.depth, len(s.list), -1}
	case word == "endif" && n > 0:
		if s.conditions = s.conditions[:n-1]; top.start >= 0 {
			s.optional = append(s.optional, [2]int{top.start, i})
		}
	case top.dead || len(argument) == 0:
	case word == "include" || word == "import" || word == "include_next":
		s.include(word, string(argument), i)
	case word == "define":
		s.define(i, end-len(bytes.TrimLeft(s.text[from:end], " \t\n")), end)
	}
	return end
}

// directiveEnd blanks the comments and line joints from an offset to the end of the directive, and returns that.
func (s *source) directiveEnd(i int, isPath bool) int {
	for i < len(s.src) && s.src[i] != '\n' {
		end := i + 1
		switch c := s.src[i]; {
		case c == '\\' && strings.HasPrefix(s.src[end:], "\n"):
			s.text[i] = ' '
			end++
		case c == '/':
			if after := s.skipComment(i); after > i {
				end = after
			}
		case c == '"', c == '\'':
			if after, closed := strs.QuoteEnd(s.src, i); closed {
				end = after
			}
		case c == '<' && isPath:
			end += max(0, strings.IndexByte(s.src[i:strs.LineEnd(s.src, i)], '>'))
		}
		i = end
	}
	return i
}

// isWhole reports whether another branch can follow one that has just ended.
func (s *source) isWhole(branch condition) bool {
	last := len(s.list) - 1
	switch {
	case len(s.open) != branch.depth:
		return false
	case last < branch.first, s.isOneOf(last, ";{}:,"), s.is(last, "else"):
		return true
	}
	return s.kind(last) == ')' && s.is(s.partner(last)-1, "if", "while", "for")
}

func (s *source) include(word, argument string, offset int) {
	form, closer := quoted, `"`
	if argument[0] == '<' {
		form, closer = angled, ">"
	} else if argument[0] != '"' {
		return // a macro
	}
	if word == "include_next" {
		form = next
	}
	s.b.Import(strs.Before(argument[1:], closer), s.lineAt(offset)).Form = form
}
