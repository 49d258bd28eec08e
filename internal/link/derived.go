package link

import (
	"slices"

	"omm/internal/facts"
)

// Deriver is a Resolver for languages in which a compiler gives a type members that no file declares, such as a field's accessors.
// In them, a member that cannot serve a use, as a field cannot serve a call, hides none that can.
type Deriver interface {
	// Derived tells what a name stands for among a type's own members. static says that it is taken of the type itself.
	Derived(typ *facts.Symbol, members map[string][]*facts.Symbol, name string, called, static bool) Derivation
	// Universal tells whether every value has a member of this name from the language.
	Universal(name string) bool
}

// Derivation is a member that a compiler adds. The zero Derivation is "none".
type Derivation struct {
	From   *facts.Symbol // the field, function or type that it is made from, and so its target
	Gives  Gift
	Method bool // it gives that when it is called
}

// Gift is what a derived member gives.
type Gift uint8

// The gifts.
const (
	Content  Gift = iota // what From holds or returns; for a type, an instance
	Contents             // a List of that
	Receiver             // what it was taken of
	Type                 // the type From itself
)

// serves reports whether any of a type's members of one name is of the kind that e wants, and open to it.
func serves(symbols []*facts.Symbol, e facts.Expr) bool {
	return slices.ContainsFunc(symbols, func(s *facts.Symbol) bool {
		switch {
		case !s.Exported && s.File != e.File:
			return false
		case e.Is(facts.Called):
			return s.Kind.IsFunction() || s.Kind.IsType()
		}
		return !e.Is(facts.Operand|facts.Written) || !s.Kind.IsFunction() || s.Is(facts.Getter)
	})
}

// usable finds the member of v that e names, among those that the repository declares and those that follow from them.
func (l *Linker) usable(v *value, e facts.Expr) binding {
	name := e.Name()
	b := l.declared(v, name)
	if l.deriver == nil || !v.isObject() || e.Is(facts.AsType) || serves(b.symbols, e) {
		return b
	}
	for i, bases := -1, l.ancestors(v.symbol); i < len(bases); i++ {
		owner := v
		if i >= 0 {
			owner = bases[i]
		}
		if !owner.isObject() {
			continue
		}
		members := l.members(owner.symbol)
		d := l.deriver.Derived(owner.symbol, members, name, e.Is(facts.Called), v.kind == class)
		if served := serves(members[name], e); served || d.From != nil {
			if b = (binding{symbols: members[name], self: v, owner: l.seenFrom(v, owner)}); !served {
				b.symbols, b.value = l.symbols[d.From.Serial:][:1], l.gift(d, b)
			}
			return b
		}
	}
	if len(b.symbols) == 0 || b.symbols[0].File != e.File && !b.symbols[0].Exported {
		return binding{}
	}
	// A field that is called may hold a function, or a list in a language that indexes with a call.
	if held := l.symbolValue(b.symbols[0]); e.Is(facts.Called) && held.is(external) && !holds(held) && held.name != called {
		return binding{}
	}
	return b
}

func (l *Linker) gift(d Derivation, b binding) *value {
	v := l.symbolValue(d.From)
	switch {
	case d.Gives == Receiver:
		v = b.self
	case d.Gives == Type:
	case d.From.Kind.IsFunction():
		v = l.returns(d.From)
	case d.From.Kind.IsType():
		v = l.instanceOf(v)
	}
	if isOpen(v) {
		v = substitute(v, l.receiverTypes(b.self, b.owner))
	}
	if d.Gives == Contents {
		v = l.listOf(v)
	}
	if d.Method {
		return signatureOf(v)
	}
	if v == nil {
		return nothing
	}
	return v
}

// selected finds the member of v that e names: its own, a derived one, an extension, or one of an outside type.
func (l *Linker) selected(v *value, e facts.Expr) binding {
	if rule := l.traits.Properties[e.Name()]; rule != 0 && holds(v) && !e.Is(facts.Called) {
		return binding{value: l.apply(rule, v, nil, e)}
	}
	if v.is(module) {
		return l.member(v, e.Key(), 0)
	}
	if l.deriver == nil && l.extender == nil {
		return l.pastFields(l.member(v, e.Name(), 0), v, e)
	}
	for hops := 0; v.is(parameter) && v.expr.X().Ref != 0 && hops < maxNesting; hops++ {
		if v = l.typed(v.expr.X()); v.is(union) { // several bounds
			v = v.args[max(0, slices.IndexFunc(v.args, func(bound *value) bool { return l.usable(bound, e).found() }))]
		}
	}
	if b := l.usable(v, e); b.found() {
		return b
	}
	if b := l.extension(v, e); b.found() {
		return b
	}
	var b binding
	if v.isObject() {
		b = l.outsideMember(v, e.Name(), b)
	} else {
		b = l.member(v, e.Name(), 0)
	}
	if !b.found() && v != nil && l.deriver != nil && l.deriver.Universal(e.Name()) {
		b.value = l.external(nil, e.Name())
	}
	return b
}

// pastFields looks on for the method that e calls, where b has only fields of its name.
func (l *Linker) pastFields(b binding, v *value, e facts.Expr) binding {
	isFunction := func(s *facts.Symbol) bool { return s.Kind.IsFunction() }
	if !l.traits.MethodsApart || !e.Is(facts.Called) || !v.isObject() || b.symbols == nil || slices.ContainsFunc(b.symbols, isFunction) {
		return b
	}
	if above := l.declaredAbove(v, e.Name()); slices.ContainsFunc(above.symbols, isFunction) {
		return above
	}
	return l.outsideMember(v, e.Name(), b)
}
