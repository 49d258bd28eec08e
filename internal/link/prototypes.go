package link

import (
	"slices"

	"omm/internal/facts"
)

// What follows holds in languages with Prototypes.

// definition is the one among its namesakes that gives a prototype its body. Any other function is its own.
func (l *Linker) definition(s *facts.Symbol, namesakes []*facts.Symbol) *facts.Symbol {
	if !l.traits.Prototypes || !s.Is(facts.Abstract) || !s.Kind.IsFunction() {
		return s
	}
	params := s.File.Items(s.Params)
	best, most := s, -1
	for _, other := range namesakes {
		if other.Is(facts.Abstract) || !other.Kind.IsFunction() || len(other.File.Items(other.Params)) != len(params) ||
			s.Kind == facts.Method && (other.Receiver == 0 || l.owner(other) != l.owner(s)) {
			continue
		}
		// One type may be spelled in two ways, so the most that agree win.
		agree := 0
		for i, param := range other.File.Exprs(other.Params) {
			if param.X().Bare().Name() == s.File.Expr(params[i]).X().Bare().Name() {
				agree++
			}
		}
		if agree > most && (agree == len(params) || !slices.ContainsFunc(namesakes, func(rival *facts.Symbol) bool {
			return rival != s && rival.Is(facts.Abstract) && len(rival.File.Items(rival.Params)) == len(params)
		})) {
			best, most = other, agree
		}
	}
	return best
}

// aroundOwner finds a name in the types around the one that s adds to from outside.
func (l *Linker) aroundOwner(s *facts.Symbol, name string) binding {
	if self := l.selfOf(s); l.traits.Prototypes && s.Receiver != 0 && self.isObject() {
		for outer := self.symbol.Parent; outer != nil; outer = outer.Parent {
			if b := l.declared(l.selfOf(outer), name); b.found() {
				return b
			}
		}
	}
	return binding{}
}
