package brief

import (
	"cmp"
	"fmt"
	"slices"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
)

// foldable is a declaration that can be cut down to its first line.
type foldable struct {
	*facts.Symbol
	lines []codeLine // from the comment above it
	head  codeLine
}

func sizeOf(lines ...codeLine) int { return tokensOf(excerpt{lines: lines}.print()[1:]) }

// fold shrinks a file or a class by cutting its least central declarations down to their first lines, whose numbers it returns.
// The top of a file is mostly types and constructors, so cutting its end would lose the code that does the work.
func (r *Reader) fold(e excerpt, budget int) (excerpt, map[int]bool) {
	all := r.foldables(e)
	if len(all) < 2 {
		return e, nil
	}
	left, forHeads := budget-forNotice-tokensOf(e.print()), 0
	for _, f := range all {
		left, forHeads = left+sizeOf(f.lines...), forHeads+sizeOf(f.head)
	}
	if e.isSequel {
		forHeads = 0
	}
	// Bodies tell more than a long list of heads.
	left = max(left-min(forHeads, left/4), budget/2)
	r.sortByRank(all)
	heads, gone := map[int]bool{}, map[int]bool{}
	e.lines = slices.Clone(e.lines)
	for _, f := range all {
		if size := sizeOf(f.lines...); size <= left {
			left -= size
			continue
		}
		for _, l := range f.lines {
			gone[l.number] = l.number != f.head.number
		}
		e.lines[slices.IndexFunc(e.lines, func(l codeLine) bool { return l.number == f.head.number })], heads[f.head.number] = f.head, true
	}
	e.lines = slices.DeleteFunc(e.lines, func(l codeLine) bool { return gone[l.number] })
	if tokensOf(e.print()) > budget {
		e.lines = slices.DeleteFunc(e.lines, func(l codeLine) bool { return l.isComment && l.indent == 0 })
	}
	over, dropped := tokensOf(e.print())+forNotice/2-budget, 0
	for _, f := range slices.Backward(all) {
		if (over > 0 || e.isSequel) && heads[f.head.number] {
			e.lines = slices.DeleteFunc(e.lines, func(l codeLine) bool { return l.number == f.head.number })
			over, dropped = over-sizeOf(f.head), dropped+1
		}
	}
	if dropped > 0 {
		e.title += fmt.Sprintf(" [cut for room: %s]", plain.Count(dropped, "more declaration"))
	}
	return e, heads
}

// foldables lists an excerpt's functions, and the types and values that hold none.
func (r *Reader) foldables(e excerpt) (all []foldable) {
	const maxHead = 70 // the name and the first parameters
	holdsFunctions := map[*facts.Symbol]bool{}
	for _, s := range e.file.Symbols {
		for outer := s.Parent; outer != nil && s.Kind.IsFunction() && s.Name != ""; outer = outer.Parent {
			holdsFunctions[outer] = !outer.Kind.IsFunction()
		}
	}
	end := 0
	for _, s := range e.file.Symbols {
		if s.Name == "" || s.Is(facts.InFunction) || holdsFunctions[s] || s.Line <= end || s.EndLine == s.Line {
			continue
		}
		from := max(r.withComment(s), end+1)
		first, _ := slices.BinarySearchFunc(e.lines, from, func(l codeLine, n int) int { return l.number - n })
		last, _ := slices.BinarySearchFunc(e.lines, s.EndLine+1, func(l codeLine, n int) int { return l.number - n })
		lines := e.lines[first:last]
		if i := slices.IndexFunc(lines, func(l codeLine) bool { return l.number <= s.Line && s.Line <= l.last }); i >= 0 && len(lines) > 1 {
			head := lines[i]
			head.text = fmt.Sprintf("%s [cut to %d]", plain.Shorten(head.text, maxHead), s.EndLine)
			all, end = append(all, foldable{s, lines, head}), s.EndLine
		}
	}
	return all
}

// sortByRank puts the central functions first, then what the most central use, and then what is used most.
func (r *Reader) sortByRank(all []foldable) {
	g, effects := graph.CallsOf(r.v.Index), r.system().Effects
	if r.ranks == nil {
		r.ranks = map[*facts.Symbol]int{}
		for i, f := range r.sheet.central() {
			r.ranks[f] = i + 1
		}
	}
	unranked := 4 * (len(r.ranks) + 1)
	ranks := map[*facts.Symbol]int{}
	for _, f := range all {
		ranks[f.Symbol] = cmp.Or(r.ranks[f.Symbol], unranked)
		for e := range g.Body(f.Symbol) {
			// What is stored, sent or run is what a newcomer asks about.
			if len(effects[e]) > 0 {
				ranks[f.Symbol] /= 2
				break
			}
		}
		for _, use := range g.Users(f.Symbol) {
			// A helper is as much a part of the mechanism as a function some places further down.
			if user := r.ranks[use.At.In().Named()]; user > 0 && !f.Kind.IsType() {
				ranks[f.Symbol] = min(ranks[f.Symbol], 3*user+1)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b foldable) int {
		return cmp.Or(ranks[a.Symbol]-ranks[b.Symbol], len(g.Users(b.Symbol))-len(g.Users(a.Symbol)))
	})
}
