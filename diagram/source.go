package diagram

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"omm/internal/strs"
)

// edit replaces text[start:end].
type edit struct {
	start, end int
	text       string
}

// apply makes edits, which are sorted and do not overlap.
func apply(text string, edits []edit) string {
	var b strings.Builder
	b.Grow(len(text))
	at := 0
	for _, e := range edits {
		b.WriteString(text[at:e.start])
		b.WriteString(e.text)
		at = e.end
	}
	b.WriteString(text[at:])
	return b.String()
}

// source is a text on its way to the lexer. It can trace an offset back through every rewrite.
type source struct {
	original, text string
	rewrites       [][]move
	last           Pos // where pos was last asked, so that a walk through the text costs one pass
}

// move says that an edit's result stands at [start, end) and came from [from, to).
type move struct{ start, end, from, to int }

func newSource(text string) *source {
	return &source{original: text, text: text, last: Pos{Line: 1, Column: 1}}
}

func (s *source) rewrite(edits []edit) {
	if len(edits) == 0 {
		return
	}
	moves := make([]move, len(edits))
	shift := 0
	for i, e := range edits {
		moves[i] = move{e.start + shift, e.start + shift + len(e.text), e.start, e.end}
		shift += len(e.text) - (e.end - e.start)
	}
	s.text = apply(s.text, edits)
	s.rewrites = append(s.rewrites, moves)
}

// origin is where the byte at offset came from. With after set, it is the place just behind that byte.
func (s *source) origin(offset int, after bool) int {
	for _, moves := range slices.Backward(s.rewrites) {
		i := sort.Search(len(moves), func(i int) bool { return moves[i].start > offset }) - 1
		switch {
		case i < 0:
		case offset >= moves[i].end:
			offset += moves[i].to - moves[i].end
		case after:
			offset = moves[i].to - 1
		default:
			offset = moves[i].from
		}
	}
	if after {
		offset++
	}
	return min(offset, len(s.original))
}

// span is the part of the original that text[start:end] came from.
func (s *source) span(start, end int) (from, to int) {
	from = s.origin(start, false)
	if end <= start {
		return from, from
	}
	return from, max(from, s.origin(end-1, true))
}

// written is text[start:end] as its author wrote it.
func (s *source) written(start, end int) string {
	from, to := s.span(start, end)
	return s.original[from:to]
}

// replace is an edit of the original that puts text in place of s.text[start:end].
func (s *source) replace(start, end int, text string) []edit {
	from, to := s.span(start, end)
	return []edit{{from, to, text}}
}

// pos is the place in the original of an offset in text.
func (s *source) pos(offset int) Pos {
	offset = s.origin(offset, false)
	at := &s.last
	if offset < at.Offset {
		back := s.original[offset:at.Offset]
		if lines := strings.Count(back, "\n"); lines > 0 {
			*at = Pos{at.Line - lines, 1, strs.LineStart(s.original, offset)}
		} else {
			*at = Pos{at.Line, max(1, at.Column-utf8.RuneCountInString(back)), offset}
		}
	}
	ahead := s.original[at.Offset:offset]
	if lines := strings.Count(ahead, "\n"); lines > 0 {
		at.Line, at.Column = at.Line+lines, 1
		ahead = ahead[strs.LineStart(ahead, len(ahead)):]
	}
	at.Column += utf8.RuneCountInString(ahead)
	at.Offset = offset
	return *at
}
