package graph

import (
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/parallel"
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
	files := slices.DeleteFunc(slices.Clone(g.Index.Files), func(f *facts.File) bool { return g.Index.Linker(f) != linker })
	found := make([][]mention, len(files))
	parallel.Each(len(files), func(i int) { found[i] = mentionsIn(files[i]) })
	// The linker answers one at a time, so the rest is one loop.
	var indirect []Use
	for i, f := range files {
		for at, m := range found[i] {
			if m.serial >= 0 {
				u.starts[m.serial+2]++
				continue
			}
			for use := range g.Targets(f.Expr(m.ref)) {
				indirect = append(indirect, use)
				u.starts[use.To.Serial+2]++
				found[i][at].indirect++
			}
		}
	}
	for i := 1; i < len(u.starts); i++ {
		u.starts[i] += u.starts[i-1]
	}
	u.all = make([]Use, u.starts[len(u.starts)-1])
	place := func(serial int32, use Use) {
		u.all[u.starts[serial+1]] = use
		u.starts[serial+1]++
	}
	for i, f := range files {
		for _, m := range found[i] {
			if m.serial >= 0 {
				place(m.serial, Use{f.Expr(m.ref), symbols[m.serial], false})
			}
			for _, use := range indirect[:m.indirect] {
				place(use.To.Serial, use)
			}
			indirect = indirect[m.indirect:]
		}
	}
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

// mention is a use in a file.
type mention struct {
	ref facts.Ref
	// serial is that of its target, or -1 for a call of a variable, a type or something unknown, which leads to indirect uses.
	serial, indirect int32
}

func mentionsIn(f *facts.File) (found []mention) {
	for ref, target := range f.Targets {
		switch e := f.Expr(facts.Ref(ref)); {
		case target == facts.Outside || !isUse(e):
		case target != nil && (!e.IsCall() || target.Kind.IsFunction()):
			found = append(found, mention{ref: e.Ref, serial: target.Serial})
		default:
			found = append(found, mention{ref: e.Ref, serial: -1})
		}
	}
	return found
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
