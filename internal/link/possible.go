package link

import (
	"cmp"
	"slices"

	"omm/internal/facts"
)

// dispatch is what tells the functions that a call may run besides its target.
type dispatch struct {
	subtypes  map[*facts.Symbol][]*facts.Symbol // all of them, direct or not
	withName  map[string][]*facts.Symbol        // for Structural languages, the types that declare a method of a name
	stored    map[*facts.Symbol][]*facts.Symbol // the functions that are put in a field or variable
	overrides map[[2]*facts.Symbol][]*facts.Symbol
}

// Possible lists the other functions that a call may run: the methods that implement or override its
// target, or the functions that are kept in the variable, field or table that it calls. Do not change the list.
func (l *Linker) Possible(call facts.Expr) []*facts.Symbol {
	if call.IsOutside() {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	target, callee := call.Target(), l.value(call.X())
	if target != nil && target.Kind.IsFunction() {
		if !callee.is(function) || callee.more == nil {
			return nil
		}
		if !l.traits.Overloads && len(callee.overloads) > 1 { // one for each platform
			return slices.DeleteFunc(slices.Clone(callee.overloads), func(s *facts.Symbol) bool { return s.File == target.File || !s.Kind.IsFunction() })
		}
		if call.Receiver().Op() == facts.Super || !callee.self.is(instance) {
			return nil
		}
		return l.overriders(target, callee.self.symbol)
	}
	if l.traits.Pointers && l.callable(callee) != nil {
		return l.pointedTo(call.X())
	}
	var found []*facts.Symbol
	for _, arm := range callee.arms() {
		if (arm.kind == function || arm.kind == class) && arm.symbol != target {
			found = append(found, arm.symbol)
		}
	}
	if target != nil && !target.Kind.IsType() {
		found = append(found, l.dispatched().stored[target]...)
	}
	return inOrder(found)
}

// Overriders lists the functions that implement or override a method. Do not change the list.
func (l *Linker) Overriders(method *facts.Symbol) []*facts.Symbol {
	if method.Kind != facts.Method || method.Is(facts.Static|facts.Constructor) {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if owner := l.owner(method); owner != nil {
		return l.overriders(method, owner)
	}
	return nil
}

func inOrder(symbols []*facts.Symbol) []*facts.Symbol {
	slices.SortFunc(symbols, func(a, b *facts.Symbol) int { return cmp.Compare(a.Serial, b.Serial) })
	return slices.Compact(symbols)
}

// overriders lists what may run in place of a method when it is called on a value of the type receiver.
func (l *Linker) overriders(method, receiver *facts.Symbol) []*facts.Symbol {
	if method.Is(facts.Static|facts.Constructor) || l.traits.Structural && !method.Is(facts.Abstract) {
		return nil
	}
	if l.traits.Structural && receiver.Kind != facts.Interface { // it embeds one
		receiver = cmp.Or(l.owner(method), receiver)
	}
	d, key := l.dispatched(), [2]*facts.Symbol{method, receiver}
	found, ok := d.overrides[key]
	if ok {
		return found
	}
	found = slices.Clone(d.stored[method])
	for _, sub := range l.subtypes(receiver) {
		for _, s := range l.declared(l.plain(sub), method.Name).symbols {
			if s != method && !s.Is(facts.Abstract|facts.Static) && (s.Kind.IsFunction() || l.symbolValue(s).is(function)) &&
				(!l.traits.Overloads || len(s.File.Items(s.Params)) == len(method.File.Items(method.Params))) {
				found = append(found, s)
			}
		}
	}
	found = inOrder(found)
	d.overrides[key] = found
	return found
}

func (l *Linker) subtypes(s *facts.Symbol) []*facts.Symbol {
	d := l.dispatched()
	found, ok := d.subtypes[s]
	if ok || !l.traits.Structural {
		return found
	}
	var wanted, candidates []*facts.Symbol
	for _, typ := range append([]*value{l.plain(s)}, l.ancestors(s)...) {
		if typ.kind == instance {
			l.eachChild(typ.symbol, func(from []*facts.Symbol) { wanted = append(wanted, from[0]) })
		}
	}
	// A type that implements it declares one of its methods, or embeds a type that does.
	for _, method := range wanted {
		candidates = append(candidates, d.withName[method.Name]...)
	}
	for _, candidate := range inOrder(candidates) {
		if !slices.ContainsFunc(wanted, func(method *facts.Symbol) bool { return !l.hasMethod(candidate, method) }) {
			found = append(found, candidate)
		}
	}
	d.subtypes[s] = found
	return found
}

// hasMethod reports whether a type has a method with the name and the types of one that an interface wants.
func (l *Linker) hasMethod(typ, wanted *facts.Symbol) bool {
	alike := func(a, b *value) bool {
		return a == nil || b == nil || a.open || b.open || a.kind == b.kind && a.symbol == b.symbol && a.name == b.name && len(a.args) == len(b.args)
	}
	return slices.ContainsFunc(l.declared(l.plain(typ), wanted.Name).symbols, func(s *facts.Symbol) bool {
		return s.Kind.IsFunction() && alike(l.typed(s.File.Expr(s.Type)), l.typed(wanted.File.Expr(wanted.Type))) &&
			slices.EqualFunc(s.File.Items(s.Params), wanted.File.Items(wanted.Params), func(a, b facts.Ref) bool {
				return alike(l.typed(s.File.Expr(a).X()), l.typed(wanted.File.Expr(b).X()))
			})
	})
}

func (l *Linker) dispatched() *dispatch {
	if l.dispatch != nil {
		return l.dispatch
	}
	d := &dispatch{
		subtypes: map[*facts.Symbol][]*facts.Symbol{}, withName: map[string][]*facts.Symbol{},
		stored: map[*facts.Symbol][]*facts.Symbol{}, overrides: map[[2]*facts.Symbol][]*facts.Symbol{},
	}
	l.dispatch = d
	for _, s := range l.symbols {
		switch {
		case l.traits.Structural && s.Kind == facts.Method && s.Receiver != 0:
			if owner := l.owner(s); owner != nil {
				d.withName[s.Name] = append(d.withName[s.Name], owner)
			}
		case !l.traits.Structural && (s.Kind.IsType() || s.Kind == facts.Namespace) && l.whole(s) == s && (s.Bases != 0 || l.infos[s.Serial] != nil):
			for _, base := range l.ancestors(s) {
				if base.kind == instance {
					d.subtypes[base.symbol] = append(d.subtypes[base.symbol], s)
				}
			}
		case s.Value != 0 && !s.Kind.IsFunction():
			l.store(s, s.File.Expr(s.Value), 0)
		}
	}
	for _, f := range l.files {
		l.findStores(f)
	}
	return d
}
