package graph

import (
	"slices"

	"omm/internal/facts"
)

// Path is a shortest chain of uses from one of some symbols to one that is wanted, or nil. beyond gives the handlers that a call sets off in another service.
func (g *Calls) Path(from []*facts.Symbol, wanted func(*facts.Symbol) bool, beyond func(facts.Expr) []*facts.Symbol) []Use {
	came := make(map[*facts.Symbol]Use, len(from))
	for _, s := range from {
		came[s] = Use{}
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		uses := slices.Collect(g.Uses(queue[0]))
		for e := range g.Body(queue[0]) {
			for _, handler := range beyond(e) {
				uses = append(uses, Use{At: e, To: handler})
			}
		}
		for _, use := range uses {
			if _, seen := came[use.To]; seen || use.To.File.Role == facts.Test && use.Possible {
				continue
			}
			if came[use.To], queue = use, append(queue, use.To); wanted(use.To) {
				var path []Use
				for ; use.To != nil; use = came[g.In(use.At)] {
					path = append(path, use)
				}
				slices.Reverse(path)
				return path
			}
		}
	}
	return nil
}

// Leading gives each symbol that leads to some others the number of uses between them. Those themselves have 0.
// before gives the calls in other services that set a handler off.
func (g *Calls) Leading(to []*facts.Symbol, before func(*facts.Symbol) []facts.Expr) map[*facts.Symbol]int {
	distance := make(map[*facts.Symbol]int, len(to))
	for _, s := range to {
		distance[s] = 0
	}
	for queue := slices.Clone(to); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		visit := func(at facts.Expr) {
			// A closure is a part of the function around it, and no step further.
			for user := g.In(at); user != nil; user = user.Parent {
				if _, seen := distance[user]; !seen {
					distance[user], queue = distance[s]+1, append(queue, user)
				}
				if user.Name != "" {
					break
				}
			}
		}
		for _, use := range g.Users(s) {
			// The product never runs a test's stand-in.
			if s.File.Role != facts.Test || use.At.File.Role == facts.Test {
				visit(use.At)
			}
		}
		for _, at := range before(s) {
			visit(at)
		}
	}
	return distance
}
