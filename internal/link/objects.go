package link

import (
	"slices"

	"omm/internal/facts"
)

// What follows holds in languages with ClassObjects.

// selfInside is self in a symbol: an instance in a function that is not Static, and otherwise the class.
func (l *Linker) selfInside(in *facts.Symbol) *value {
	var function *facts.Symbol // the innermost
	for s := in; s != nil; s = s.Parent {
		if function == nil && s.Kind.IsFunction() {
			function = s
		}
		if v := l.selfOf(s); v.is(instance) && (function == nil || function.Is(facts.Static)) {
			return l.symbolValue(v.symbol)
		} else if v != nil {
			return v
		}
	}
	return nil
}

// sent finds what a call of a bare name runs: a method of self, what the resolver knows, or one that self has from outside.
// With no self, it finds nothing that the usual search would not.
func (l *Linker) sent(e facts.Expr, scope string) binding {
	self := l.selfInside(e.In())
	if self == nil {
		return binding{}
	}
	if b := l.declared(self, e.Name()); b.found() && b.symbols[0].Kind.IsFunction() {
		return b
	}
	if b := l.meaning(l.resolver.Lookup(e.File, scope, e.Name())); b.found() {
		return b
	}
	if b := l.fromHosts(self, e.Name()); b.found() {
		return b
	}
	return l.outsideMember(self, e.Name(), unknown)
}

// maxHosts bounds the classes that are asked for each name that a mixin lacks. More than so many seldom agree.
const maxHosts = 64

// fromHosts finds a member that a mixin leaves to the classes that include it, if they all have the same one.
func (l *Linker) fromHosts(v *value, name string) (b binding) {
	if !l.traits.ClassObjects || !v.is(instance) || v.symbol.Kind != facts.Type {
		return b
	}
	if l.hosts == nil {
		l.findHosts()
	}
	if hosts := l.hosts[v.symbol]; len(hosts) <= maxHosts {
		for i, host := range hosts {
			own := l.declared(host, name)
			if !own.found() || i > 0 && own.symbols[0] != b.symbols[0] {
				return binding{}
			}
			b = own
		}
	}
	return b
}

// findHosts lists the product's classes and instances that each mixin gives its methods to.
func (l *Linker) findHosts() {
	l.hosts = map[*facts.Symbol][]*value{}
	for _, s := range l.symbols {
		if s.Kind != facts.Class || s.File.Role == facts.Test {
			continue
		}
		for _, e := range s.File.Exprs(s.Bases) {
			if op := e.Op(); op != facts.Name && op != facts.Generic { // what is computed may lead back here
				continue
			}
			if base := l.typed(e); base.is(instance) {
				l.hosts[base.symbol] = append(l.hosts[base.symbol], l.plain(l.whole(s)))
			} else if base.is(class) {
				l.hosts[base.symbol] = append(l.hosts[base.symbol], l.symbolValue(s))
			}
		}
	}
}

// onSide keeps the members that a class has itself, or those of its instances. Of a file's methods of one name, the last holds.
func (l *Linker) onSide(symbols []*facts.Symbol, static bool) []*facts.Symbol {
	if !l.traits.ClassObjects || len(symbols) == 0 || !symbols[0].Kind.IsFunction() || len(symbols) == 1 && symbols[0].Is(facts.Static) == static {
		return symbols
	}
	var kept []*facts.Symbol
	for _, s := range symbols {
		switch last := len(kept) - 1; {
		case s.Is(facts.Static) != static:
		case last >= 0 && kept[last].File == s.File:
			kept[last] = s
		default:
			kept = append(kept, s)
		}
	}
	return kept
}

// outermostBase is the outside type at the root of v's ancestors, where its superclass is, or nil.
func (l *Linker) outermostBase(v *value) *value {
	for _, base := range slices.Backward(l.ancestors(v.symbol)) {
		if base.kind == external {
			return base
		}
	}
	return nil
}

// isModel reports whether v is a class that is also the collection of its stored instances.
func (l *Linker) isModel(v *value) bool {
	return len(l.traits.Models) > 0 && v.is(class) &&
		l.inherited(v, func(base *value) bool { return base.kind == external && slices.Contains(l.traits.Models, base.path()) }) != nil
}
