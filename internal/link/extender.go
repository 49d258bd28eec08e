package link

import (
	"omm/internal/facts"
	"omm/internal/strs"
)

// Extender is a Resolver for languages in which a function or property with a Receiver extends that type only where it is in scope.
type Extender interface {
	// Extensions lists those of a name that a namespace of f sees, and tells whether the name is so
	// peculiar to them that it means one of them even on a value of an unknown type.
	Extensions(f *facts.File, scope, name string) (symbols []*facts.Symbol, peculiar bool)
}

// isScoped reports whether a symbol with a Receiver stays apart from that type.
func (l *Linker) isScoped(s *facts.Symbol) bool {
	return s.Kind == facts.Closure || l.extender != nil && !s.Kind.IsType() && s.Kind != facts.Extension
}

// extension finds the extension of v that e names: in the symbols around e, and then through the resolver.
func (l *Linker) extension(v *value, e facts.Expr) binding {
	name, scope := e.Name(), e.File.Package
	if l.extender == nil || !l.scoped[name] || v.is(module) || l.traits.NamedReceiver && (e.Op() != facts.Member || !e.Is(facts.Called) || e.X().Op() == facts.Builtin) {
		return binding{}
	}
	for s := e.In(); s != nil; s = s.Parent {
		scope = e.In().Scope
		around := l.declared(l.selfOf(s), name).symbols
		if s.Kind.IsFunction() && l.firstChild[s.Serial] != 0 && around == nil {
			around = l.members(s)[name]
		}
		if b := l.bestReceiver(v, around, strs.IsCompound(name), e.In()); b.found() {
			return b
		}
	}
	symbols, peculiar := l.extender.Extensions(e.File, scope, name)
	return l.bestReceiver(v, symbols, peculiar && e.Op() == facts.Member, e.In())
}

// missesExtension reports whether a call on an outside value does not fit the extension s, and so means that value's own method.
func (l *Linker) missesExtension(callee *value, s *facts.Symbol, call facts.Expr) bool {
	return l.traits.NamedReceiver && s.Receiver != 0 && callee.more != nil && !callee.self.isObject() &&
		call.Callee().Op() == facts.Member && l.fit(s, call) == wrongCount
}

// bestReceiver keeps the extensions whose receiver suits v best. If v's type is unknown, that is all or none.
func (l *Linker) bestReceiver(v *value, symbols []*facts.Symbol, peculiar bool, in *facts.Symbol) binding {
	b, most := binding{self: v, owner: v}, 0
	for _, s := range symbols {
		if s.Receiver == 0 {
			continue
		}
		fit := l.receives(l.typed(s.File.Expr(s.Receiver)), v)
		if fit == 0 && peculiar && s != in { // one that seems to call itself wraps an outside method of its name
			fit = 1
		}
		if fit > most {
			b.symbols, most = nil, fit
		}
		if fit == most && fit > 0 {
			b.symbols = append(b.symbols, s)
		}
	}
	return b
}

// receives scores a value as the receiver of an extension: above one if it is of the wanted type, below zero if it cannot be.
func (l *Linker) receives(wanted, v *value) int {
	isWanted := func(v *value) bool {
		return v.kind == external && wanted.kind == external && (v.name == wanted.name || v.name == "string" && wanted.name == "String") ||
			v.isObject() && wanted.isObject() && v.symbol == wanted.symbol
	}
	switch {
	case wanted == nil:
		return 0
	case wanted.kind == parameter && wanted.expr.X().Ref == 0, wanted.kind == external && (wanted.name == "Any" || wanted.name == "object"):
		return 2
	case wanted.kind == parameter:
		if bound := l.typed(wanted.expr.X()); !bound.is(parameter) {
			return min(2, l.receives(bound, v))
		}
	case v == nil || v.kind == parameter:
	case holds(wanted) && holds(v) && wanted.shape == v.shape && wanted.arg(0).isObject() && v.arg(0).isObject():
		return l.receives(wanted.arg(0), v.arg(0))
	case isWanted(v):
		return 4
	case l.inherited(v, isWanted) != nil, holds(wanted) && v.kind == external && wanted.shape == v.shape:
		return 3
	case wanted.kind == instance && v.isObject():
		return -1
	}
	return 0
}

// closureSelf is the self inside a closure whose place wants a function with a receiver, or nil.
func (l *Linker) closureSelf(closure *facts.Symbol) *value {
	if l.extender == nil || closure.Context == 0 {
		return nil
	}
	return l.once(&l.info(closure).self, func() *value {
		if last := l.implied(closure, lastParam); last.is(external) && last.name == facts.SelfType {
			return last.arg(0)
		}
		return nil
	})
}

// lastParam is the number by which to ask for the last parameter of a type of function.
const lastParam = -2
