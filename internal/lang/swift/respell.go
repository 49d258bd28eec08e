package swift

import (
	"strings"

	"omm/internal/lang/comment"
	"omm/internal/strs"
)

// speller makes a copy of a file that the grammar can read: without what is newer than the grammar, and without #if lines.
type speller struct {
	src  string
	text []byte
	// conditions holds, for each open #if, how many braces were open at it. A later branch is kept only if the first left that as it was.
	conditions []int
	braces     int
}

func respell(src string) string {
	s := speller{src: src, text: []byte(src)}
	for i := 0; i < len(src); {
		i = s.token(i)
	}
	return string(s.text)
}

func (s *speller) blank(from, to int) int {
	for i := from; i < to; i++ {
		if s.text[i] != '\n' {
			s.text[i] = ' '
		}
	}
	return to
}

// token reads the one at an offset, and returns its end.
func (s *speller) token(i int) int {
	switch c := s.src[i]; {
	case c == '{':
		s.braces++
	case c == '}':
		s.braces--
	case c == '"' || c == '/':
		return max(i+1, comment.C.Skip(s.src, i))
	case c == '@':
		return s.attribute(i)
	case c == '#':
		return s.hash(i)
	case c == '~' && strs.HasAnyPrefix(s.src[i:], "~Copyable", "~Escapable"):
		s.text[i] = ' '
	case strs.IsWordByte(c):
		return s.word(i, strs.WordEnd(s.src, i))
	}
	return i + 1
}

// attribute blanks those before a function's type, whose parameters the grammar would take for their arguments.
func (s *speller) attribute(i int) int {
	end := strs.WordEnd(s.src, i+1)
	for strings.HasPrefix(s.src[end:], " @") {
		end = strs.WordEnd(s.src, end+2)
	}
	if strs.HasAnyPrefix(s.src[end:], " (", " sending (") {
		s.blank(i, end)
	}
	return end
}

func (s *speller) word(i, end int) int {
	rest := s.src[end:]
	beforeWord := len(rest) > 1 && rest[0] == ' ' && (strs.IsWordByte(rest[1]) || rest[1] == '@' || rest[1] == '[' || rest[1] == '(')
	if i > 0 && s.src[i-1] == '.' {
		return end
	}
	switch s.src[i:end] {
	case "package", "nonisolated", "sending", "consuming", "borrowing", "isolated", "unsafe":
		if strs.HasAnyPrefix(rest, "(unsafe)", "(nonsending)", "(set)") {
			return s.blank(i, end+strings.IndexByte(rest, ')')+1)
		}
		if beforeWord && !strs.HasAnyPrefix(rest, " in ", " as ", " is ", " else ") {
			s.blank(i, end)
		}
	case "throws":
		if closing := strings.IndexByte(rest[:min(len(rest), maxThrown)], ')'); closing > 0 && rest[0] == '(' {
			return s.blank(end, end+closing+1)
		}
	case "public", "internal", "private", "fileprivate":
		if strings.HasPrefix(rest, " import ") {
			s.blank(i, end)
		}
	case "await":
		// It says nothing of what is called, and the grammar lacks it in many places.
		if beforeWord {
			s.blank(i, end)
		}
	}
	return end
}

// maxThrown is longer than the name of any error's type.
const maxThrown = 100

func (s *speller) hash(i int) int {
	end := strs.WordEnd(s.src, i+1)
	switch word := s.src[i+1 : end]; word {
	case "": // a raw string or a pattern
		rest := strings.TrimLeft(s.src[i:], "#")
		hashes := s.src[i : len(s.src)-len(rest)]
		if strs.HasAnyPrefix(rest, `"`, "/") {
			end, _ = strs.After(s.src, i+len(hashes)+1, rest[:1]+hashes)
			return end
		}
		return i + len(hashes)
	case "if":
		s.conditions = append(s.conditions, s.braces)
	case "else", "elseif":
		if n := len(s.conditions); n > 0 && s.conditions[n-1] != s.braces {
			end, _ = strs.After(s.src, i, "#endif")
			s.conditions = s.conditions[:n-1]
		}
	case "endif":
		s.conditions = s.conditions[:max(0, len(s.conditions)-1)]
	case "error", "warning", "sourceLocation":
	case "available", "unavailable", "selector", "keyPath":
		return end
	default: // a macro reads as a function
		s.text[i] = '_'
		return end
	}
	return s.blank(i, strs.LineEnd(s.src, end))
}
