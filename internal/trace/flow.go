package trace

import (
	"cmp"
	"slices"

	"omm/internal/facts"
)

// Flow traces a start, and spends the room first on the ways to the central functions.
func (r *Ranking) Flow(s Start, opts Options) *Trace {
	opts.guide = &guide{of: r.profile.of, onWay: map[*function]bool{}}
	if f := r.profile.of[s.At]; f != nil {
		for _, w := range f.mainWays(longLook) {
			for ; w != nil; w = w.from {
				opts.guide.onWay[w.function] = true
			}
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	read := r.flows
	if s.At.File.Role == facts.Test {
		read = newReading()
	}
	t := read.trace(r.profile.graph.Index, s.At, opts)
	t.Entry = s.Entry
	return t
}

// guide steers a trace by the ranking. A plain trace has none, as ranking reads the whole repository.
type guide struct {
	of    map[*facts.Symbol]*function
	onWay map[*function]bool
}

// leadsOn reports whether a call, or what it sets off, is on the way to a central function.
func (g *guide) leadsOn(c call) bool {
	isOnWay := func(s *facts.Symbol) bool {
		return s != nil && g.onWay[g.of[s]] && (s.Name != "" || g.of[s].Symbol == s)
	}
	if c.effect != nil {
		return slices.ContainsFunc(c.effect.Entries, func(e *facts.Entry) bool { return isOnWay(e.Handler) })
	}
	return !c.passed && (isOnWay(c.to) || slices.ContainsFunc(c.instead, isOnWay))
}

// centralFirst orders a call's possible targets, of which only the first few are shown.
func (g *guide) centralFirst(targets []*facts.Symbol) []*facts.Symbol {
	score := func(s *facts.Symbol) float64 {
		if f := g.of[s]; f != nil {
			return f.score
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(targets), func(a, b *facts.Symbol) int { return cmp.Compare(score(b), score(a)) })
}
