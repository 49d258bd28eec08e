package graph

import (
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/link"
)

// uses is one ecosystem's graph the other way round. A call of a method is kept once, however many override it.
type uses struct {
	all    []Use   // sorted by what is used
	starts []int32 // in all, by the symbol's Serial
	// overridden gives the methods that each one overrides, of those that are used.
	overridden func() map[*facts.Symbol][]*facts.Symbol
}

func (g *Calls) usesIn(f *facts.File) *uses {
	linker := g.Index.Linker(f)
	once, ok := g.uses.Load(linker)
	if !ok {
		once, _ = g.uses.LoadOrStore(linker, sync.OnceValue(func() *uses { return g.findUses(linker) }))
	}
	return once.(func() *uses)()
}

func (g *Calls) findUses(linker *link.Linker) *uses {
	symbols := linker.Symbols()
	u := &uses{starts: make([]int32, len(symbols)+2)}
	// What a call of a variable or a type leads to takes work to find, so it is kept for the second pass.
	indirect := map[facts.Expr][]Use{}
	each := func(visit func(Use)) {
		for _, f := range g.Index.Files {
			if g.Index.Linker(f) != linker {
				continue
			}
			for ref, target := range f.Targets {
				switch e := f.Expr(facts.Ref(ref)); {
				case target == facts.Outside || !isUse(e):
				case target != nil && (target.Kind.IsFunction() || !e.IsCall()):
					visit(Use{e, target, false})
				default:
					if u.all == nil {
						indirect[e] = slices.Collect(g.Targets(e))
					}
					for _, use := range indirect[e] {
						visit(use)
					}
				}
			}
		}
	}
	each(func(use Use) { u.starts[use.To.Serial+2]++ })
	for i := 1; i < len(u.starts); i++ {
		u.starts[i] += u.starts[i-1]
	}
	u.all = make([]Use, u.starts[len(u.starts)-1])
	each(func(use Use) {
		next := &u.starts[use.To.Serial+1]
		u.all[*next] = use
		*next++
	})
	u.overridden = sync.OnceValue(func() map[*facts.Symbol][]*facts.Symbol {
		bases := map[*facts.Symbol][]*facts.Symbol{}
		for _, s := range symbols {
			if s.Kind == facts.Method && len(u.of(s)) > 0 {
				for _, override := range linker.Overriders(s) {
					bases[override] = append(bases[override], s)
				}
			}
		}
		return bases
	})
	return u
}

func (u *uses) of(s *facts.Symbol) []Use {
	return slices.Clip(u.all[u.starts[s.Serial]:u.starts[s.Serial+1]])
}

// Mentions lists the uses that name a symbol or hold it, by file and in order. Do not change the list.
func (g *Calls) Mentions(s *facts.Symbol) []Use {
	if IsTop(s) {
		return nil
	}
	return g.usesIn(s.File).of(s)
}

// Users is Mentions, and then the calls that may run the symbol in place of a method that it overrides.
func (g *Calls) Users(s *facts.Symbol) []Use {
	found := g.Mentions(s)
	if !s.Kind.IsFunction() || IsTop(s) {
		return found
	}
	for _, base := range g.usesIn(s.File).overridden()[s] {
		for _, use := range g.Mentions(base) {
			if !use.At.IsCall() || slices.Contains(g.Index.Linker(s.File).Possible(use.At), s) {
				found = append(found, Use{use.At, s, true})
			}
		}
	}
	return found
}
