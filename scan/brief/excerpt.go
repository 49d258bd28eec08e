package brief

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/strs"
)

// excerpt is some lines of a file that were asked for.
type excerpt struct {
	file  *facts.File
	title string
	lines []codeLine
	// isSequel says that its declarations have been listed, so that those which are cut again need no line.
	isSequel bool
}

func (r *Reader) excerpt(f *facts.File, title string, from, to int) (excerpt, error) {
	lines, err := r.listing(f)
	return excerpt{file: f, title: title, lines: slices.DeleteFunc(slices.Clone(lines), func(l codeLine) bool { return l.last < from || l.number > to })}, err
}

// symbolExcerpt has a declaration with the comment and the annotations above it.
func (r *Reader) symbolExcerpt(s *facts.Symbol) (excerpt, error) {
	return r.excerpt(s.File, r.address(s), r.withComment(s), s.EndLine)
}

// withComment is the line at which the comment and the annotations above a declaration start.
func (r *Reader) withComment(s *facts.Symbol) int {
	lines, _ := r.listing(s.File) // one that cannot be read has none
	from := s.Line
	above, _ := slices.BinarySearchFunc(lines, from, func(l codeLine, n int) int { return l.number - n })
	for _, l := range slices.Backward(lines[:above]) {
		if l.last < from-maxCommentLines || !strs.HasAnyPrefix(l.text, "//", "/*", "*", "#", "@", "[") {
			break
		}
		from = l.number
	}
	return from
}

// unseen drops the lines that have been sent.
func (r *Reader) unseen(e excerpt) excerpt {
	e.lines = slices.DeleteFunc(slices.Clone(e.lines), func(l codeLine) bool { return r.seen[facts.Place{File: e.file.Path, Line: l.number}] })
	return e
}

// print gives an excerpt's lines with their numbers, and one space for each level of indentation.
func (e excerpt) print() []string {
	lines, levels := []string{"--- " + e.title}, []int{}
	for _, l := range e.lines {
		for len(levels) > 0 && levels[len(levels)-1] >= l.indent {
			levels = levels[:len(levels)-1]
		}
		levels = append(levels, l.indent)
		lines = append(lines, fmt.Sprint(l.number, strings.Repeat(" ", len(levels)), l.text))
	}
	return lines
}

func tokensOf(lines []string) int { return agent.Tokens(strings.Join(lines, "\n")) + len(lines)/2 }

// forNotice is the tokens that saying what is cut may take.
const forNotice = 50

// send gives as much of an excerpt as fits within budget tokens, and says what is cut.
func (r *Reader) send(e excerpt, budget int) string {
	var folded map[int]bool
	if tokensOf(e.print()) > budget {
		e, folded = r.fold(e, budget)
	}
	lines := e.print()
	if tokensOf(lines) > budget {
		kept := max(1, len(fit(lines, budget-forNotice)))
		if kept <= len(e.lines) {
			first, last := e.lines[kept-1].number, e.lines[len(e.lines)-1].last
			lines = append(lines[:kept], strings.TrimSpace(fmt.Sprintf("[cut for room: lines %d-%d] %s", first, last, cmp.Or(oneLine(outline(e.file, first, last), forNotice)...))))
			e.lines = e.lines[:kept-1]
		}
	}
	for _, l := range e.lines {
		for number := l.number; number <= l.last && !folded[l.number]; number++ {
			r.seen[facts.Place{File: e.file.Path, Line: number}] = true
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// outline lists the functions and types that start between two lines, with their spans.
func outline(f *facts.File, from, to int) (items []string) {
	for _, s := range f.Symbols {
		if (s.Kind.IsFunction() || s.Kind.IsType() || s.EndLine > s.Line+2) && s.Name != "" && s.Kind != facts.Extension && !s.Is(facts.InFunction) && from <= s.Line && s.Line <= to {
			items = append(items, fmt.Sprintf("%s:%d-%d", plain.Line(s.FullName), s.Line, s.EndLine))
		}
	}
	return items
}
