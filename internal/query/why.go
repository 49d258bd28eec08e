package query

import (
	"fmt"
	"slices"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/set"
	"omm/internal/system"
)

// Step is one import or call in a chain.
type Step struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`
	To       string   `json:"to"`
	Names    []string `json:"names,omitempty"`
	TypeOnly bool     `json:"type_only,omitempty"`
	// From is the symbol that makes a call, or that uses the one in Names. It is empty for an import.
	From     string `json:"from,omitempty"`
	Possible bool   `json:"possible,omitempty"`
}

// Chain tells how one part of the code comes to depend on another.
type Chain struct {
	// Steps is a shortest chain of calls or imports, or empty when there is none.
	Steps []Step `json:"steps"`
	// Reverse is a chain the other way, looked for only when there are no Steps.
	Reverse []Step `json:"reverse,omitempty"`
	// NotSeen says what could hide a chain, if none was found.
	NotSeen string `json:"not_seen,omitempty"`
}

// Why finds a shortest chain between two subjects.
func Why(v *evidence.View, from, to string) (Chain, error) {
	a, err := Find(v, from)
	if err != nil {
		return Chain{}, err
	}
	b, err := Find(v, to)
	if err != nil {
		return Chain{}, err
	}
	if slices.Equal(a.Files, b.Files) && slices.Equal(a.Symbols, b.Symbols) && a.Table == b.Table && a.Setting == b.Setting {
		return Chain{}, fmt.Errorf("'%s' and '%s' are the same code", from, to)
	}
	c := Chain{Steps: chain(v.Index, a, b)}
	if len(c.Steps) == 0 {
		if c.Reverse = chain(v.Index, b, a); len(c.Reverse) == 0 {
			c.NotSeen = notSeen(v.Index, nil)
		}
	}
	return c, nil
}

// chain takes imports between files, as the map's arrows do, unless calls are the shorter way.
func chain(ix *index.Index, from, to Subject) []Step {
	if from.Files == nil || to.Files == nil {
		return callChain(ix, from, to)
	}
	// Where one holds the other, the smaller is set against the rest of the larger.
	if len(from.Files) > len(to.Files) {
		from.Files = slices.DeleteFunc(slices.Clone(from.Files), func(f string) bool { return set.Has(to.Files, f) })
	}
	imports := importChain(ix, from.Files, to.Files)
	if len(imports) != 1 {
		if calls := callChain(ix, from, to); len(calls) > 0 && (len(imports) == 0 || len(calls) < len(imports)) {
			return calls
		}
	}
	return imports
}

func callChain(ix *index.Index, from, to Subject) []Step {
	g, effects, wanted := graph.CallsOf(ix), system.Of(ix).Effects, map[*facts.Symbol]bool{}
	for _, s := range to.symbols(ix) {
		wanted[s] = true
	}
	handlers := func(call facts.Expr) (found []*facts.Symbol) {
		for _, effect := range effects[call] {
			found = append(found, system.Handlers(effect.Entries)...)
		}
		return found
	}
	steps := []Step{}
	for _, use := range g.Path(from.symbols(ix), func(s *facts.Symbol) bool { return wanted[s] }, handlers) {
		if use.At.Op() != facts.Declared || wanted[use.To] {
			steps = append(steps, Step{
				File: use.At.File.Path, Line: use.At.Line(), To: use.To.File.Path,
				From: userName(g, use.At), Names: []string{graph.Name(use.To)}, Possible: use.Possible,
			})
		}
	}
	return steps
}

// userName is that of the function that an expression stands in, also if that is inside a closure.
func userName(g *graph.Calls, e facts.Expr) string {
	if named := e.In().Named(); named != nil {
		return named.FullName
	}
	return graph.Name(g.Top(e.File))
}

func importChain(ix *index.Index, from, to []string) []Step {
	came := map[string]*facts.Dep{}
	for _, f := range from {
		came[f] = nil
	}
	steps := []Step{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, d := range ix.Deps(queue[0]) {
			if _, seen := came[d.To]; seen {
				continue
			}
			came[d.To], queue = &d, append(queue, d.To)
			if set.Has(to, d.To) {
				for at := &d; at != nil; at = came[at.From] {
					steps = append(steps, Step{File: at.From, Line: at.Line, To: at.To, Names: at.Names, TypeOnly: at.TypeOnly})
				}
				slices.Reverse(steps)
				return steps
			}
		}
	}
	return steps
}
