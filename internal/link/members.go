package link

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

// constructors is the name under which a type's members list them.
const constructors = "<new>"

// attachParts joins each method, extension and partial declaration to the type that it adds to.
func (l *Linker) attachParts() {
	for _, s := range l.partsInOrder() {
		if l.isScoped(s) {
			l.scoped[s.Name] = s.Name != ""
			continue
		}
		switch to := l.value(s.File.Expr(s.Receiver)); {
		case l.attach(s):
		case to.isObject() && to.symbol != s && l.whole(to.symbol) != s:
			info := l.info(l.whole(to.symbol))
			info.parts, info.members = append(info.parts, s), nil
			if !s.Kind.IsFunction() && s.Kind != facts.Field {
				l.info(s).whole, l.known[s.Serial].value = l.whole(to.symbol), nil
			}
		case to.is(external), to.is(parameter):
			l.eachMember(s, func(member []*facts.Symbol) {
				key := memberKey{to.name, member[0].Name}
				l.extensions[key] = Add(l.extensions[key], member)
			})
		}
	}
	// What was worked out on the way saw only some of the parts.
	for _, info := range l.infos {
		if info != nil {
			info.ancestors, info.hasAncestors = nil, false
		}
	}
	l.forgetUnknown()
}

// partsInOrder puts the parts of A before those of A.B, as one of the former may declare B.
func (l *Linker) partsInOrder() (parts []*facts.Symbol) {
	for _, s := range l.symbols {
		if s.Receiver != 0 {
			parts = append(parts, s)
		}
	}
	depth := func(s *facts.Symbol) (n int) {
		for e := s.File.Expr(s.Receiver).Bare(); e.Op() == facts.Member && s.Kind == facts.Extension; e = e.X() {
			n++
		}
		return n
	}
	slices.SortStableFunc(parts, func(a, b *facts.Symbol) int { return depth(a) - depth(b) })
	return parts
}

// whole is the first declaration of a type that has several.
func (l *Linker) whole(s *facts.Symbol) *facts.Symbol {
	for l.infos[s.Serial] != nil && l.infos[s.Serial].whole != nil {
		s = l.infos[s.Serial].whole
	}
	return s
}

func (l *Linker) owner(s *facts.Symbol) *facts.Symbol {
	self := l.selfOf(s)
	if s.Receiver == 0 || s.Kind.IsType() || l.traits.NamedReceiver {
		if self = nil; s.Parent != nil {
			self = l.selfOf(s.Parent)
		}
	}
	if self.isObject() && (s.Receiver != 0 || !s.Parent.Kind.IsFunction()) {
		return self.symbol
	}
	return nil
}

// eachMember visits what a part adds to its type, each as the first of a slice.
func (l *Linker) eachMember(part *facts.Symbol, visit func([]*facts.Symbol)) {
	if part.Receiver != 0 && (part.Kind.IsFunction() || part.Kind == facts.Field) {
		visit(l.symbols[part.Serial:])
		return
	}
	l.eachChild(part, visit)
}

func (l *Linker) eachChild(s *facts.Symbol, visit func([]*facts.Symbol)) {
	for at := l.firstChild[s.Serial]; at != 0; at = l.nextSibling[at] {
		if child := l.symbols[at]; child.Name != "" && child.Kind != facts.Extension {
			visit(l.symbols[at:])
		}
	}
}

// members lists by name what a symbol itself declares, with what its parts add.
func (l *Linker) members(s *facts.Symbol) map[string][]*facts.Symbol {
	info := l.info(s)
	if info.members != nil {
		return info.members
	}
	table := map[string][]*facts.Symbol{}
	enter := func(from []*facts.Symbol) {
		member := from[0]
		if member.Is(facts.Unscoped) && member.Receiver == 0 {
			return
		}
		if member.Is(facts.Constructor) {
			table[constructors] = Add(table[constructors], from)
		}
		// A constructor must not hide its type, and a function holds no method of an object literal in it.
		hidesType := member.Is(facts.Constructor) && member.Name == s.Name
		ofLiteral := s.Kind.IsFunction() && (member.Kind == facts.Method || member.Kind == facts.Field)
		if !hidesType && !ofLiteral {
			table[member.Name] = Add(table[member.Name], from)
		}
	}
	l.eachChild(s, enter)
	for _, part := range info.parts {
		l.eachMember(part, enter)
	}
	info.members = table
	return table
}

// maxAncestors bounds the search through a type's bases. The deepest frameworks have a few dozen.
const maxAncestors = 200

// ancestors lists what a type inherits from, in the order in which members are looked for, and in terms of its own type parameters.
func (l *Linker) ancestors(s *facts.Symbol) []*value {
	info := l.info(s)
	if info.hasAncestors || l.depth >= maxDepth {
		return info.ancestors
	}
	info.hasAncestors = true
	l.depth++
	var direct, all []*value
	for _, part := range append([]*facts.Symbol{s}, info.parts...) {
		for _, e := range part.File.Exprs(part.Bases) {
			if base := l.typed(e); base != nil && (base.symbol != s || base.kind == class) {
				direct = append(direct, base)
			}
		}
	}
	if l.traits.Structural { // what is embedded less deeply comes first
		all = slices.Clone(direct)
	}
	for _, base := range direct {
		if !l.traits.Structural {
			all = append(all, base)
		}
		if base.kind == instance {
			for _, above := range l.ancestors(base.symbol) {
				if len(all) < maxAncestors && above.symbol != s {
					all = append(all, l.seenFrom(base, above))
				}
			}
		}
	}
	for i, base := range all {
		// A base that two others share comes after both.
		if l.traits.Structural || !slices.ContainsFunc(all[i+1:], func(later *value) bool { return same(base, later) }) {
			info.ancestors = append(info.ancestors, base)
		}
	}
	l.depth--
	return info.ancestors
}

// seenFrom gives one of v's ancestors the type arguments that follow from v's.
func (l *Linker) seenFrom(v, ancestor *value) *value {
	if !ancestor.open {
		return ancestor
	}
	return substitute(ancestor, l.receiverTypes(nil, v))
}

// inherited finds the first of v's ancestors that fits.
func (l *Linker) inherited(v *value, fits func(*value) bool) *value {
	if v.isObject() {
		if bases := l.ancestors(v.symbol); slices.ContainsFunc(bases, fits) {
			return l.seenFrom(v, bases[slices.IndexFunc(bases, fits)])
		}
	}
	return nil
}

// declared finds a member that the repository gives a value's type or one of its bases.
func (l *Linker) declared(v *value, name string) binding {
	if v.isObject() {
		if symbols := l.onSide(l.members(v.symbol)[name], v.kind == class && name != constructors); symbols != nil {
			// An untyped field that a method only assigns again is still the one that a base declares.
			if s := symbols[0]; s.Kind == facts.Field && s.Type == 0 && l.traits.Untyped && l.symbolValue(s) == nil {
				if b := l.declaredAbove(v, name); b.found() {
					return b
				}
			}
			return binding{symbols: symbols, self: v, owner: v}
		}
		return l.declaredAbove(v, name)
	}
	if v.is(external) && len(l.extensions) > 0 {
		return binding{symbols: l.extensions[memberKey{v.name, name}], self: v, owner: v}
	}
	return binding{}
}

func (l *Linker) declaredAbove(v *value, name string) binding {
	for _, base := range l.ancestors(v.symbol) {
		var symbols []*facts.Symbol
		if base.kind == instance {
			symbols = l.onSide(l.members(base.symbol)[name], v.kind == class && name != constructors)
		} else if base.kind == class && v.kind == class && l.traits.ClassObjects {
			symbols = l.declared(l.plain(base.symbol), name).symbols
		} else if base.kind == external && len(l.extensions) > 0 {
			symbols = l.extensions[memberKey{base.name, name}]
		}
		if symbols != nil {
			return binding{symbols: symbols, self: v, owner: l.seenFrom(v, base)}
		}
	}
	return binding{}
}

// member finds v.name. hops counts the bounds and spreads that led here.
func (l *Linker) member(v *value, name string, hops int) binding {
	const maxHops = 8
	if v == nil || hops > maxHops {
		return binding{}
	}
	b := l.declared(v, name)
	switch {
	case b.found():
		return b
	case l.traits.Pointers && holds(v) && strings.HasSuffix(name, "iterator"):
		return binding{value: l.iterator(v)}
	case v.kind == tuple && l.traits.Pointers:
		return binding{value: pairItem(v, name)}
	case v.kind == module:
		return l.ofModule(v, name, hops)
	case v.kind == external && name == l.traits.DefaultExport && name != "":
		return binding{value: v}
	case v.kind == record && l.traits.RecordsAreMaps:
		return binding{value: l.external(l.external(nil, facts.MapType), name)}
	case v.kind == record:
		return l.field(v.expr, name, hops)
	case v.kind == parameter:
		for _, bound := range l.typed(v.expr.X()).arms() {
			if b = l.member(bound, name, hops+1); len(b.symbols) > 0 {
				return b
			}
		}
	case v.kind == function && l.firstChild[v.symbol.Serial] == 0 && l.info(v.symbol).parts == nil:
		return binding{value: l.external(l.external(nil, "function"), name)}
	}
	if symbols := l.extensions[memberKey{"", name}]; symbols != nil {
		return binding{symbols: symbols, self: v, owner: v}
	}
	if hosted := l.fromHosts(v, name); hosted.found() {
		return hosted
	}
	return l.outsideMember(v, name, b)
}

// outsideMember is a member that v can only have from an outside type.
func (l *Linker) outsideMember(v *value, name string, otherwise binding) binding {
	switch v.kind {
	case external:
		return binding{value: l.external(v, name)}
	case tuple, signature:
		return binding{value: l.external(l.external(nil, facts.ListType), name)}
	}
	if base := l.inherited(v, func(base *value) bool { return base.kind == external }); base != nil {
		if l.traits.ClassObjects {
			base = l.outermostBase(v)
		}
		return binding{value: l.external(base, name)}
	}
	return otherwise
}

// field finds a key of an object literal. The last one wins.
func (l *Linker) field(literal facts.Expr, name string, hops int) binding {
	for i := literal.NumArgs() - 1; i >= 0; i-- {
		item := literal.Arg(i)
		if item.Op() != facts.Pair {
			if b := l.member(l.value(item), name, hops+1); len(b.symbols) > 0 {
				return b
			}
		} else if item.Name() == name {
			v := l.value(item)
			if s := item.X().Target(); s != nil && !item.X().IsCall() {
				return binding{symbols: l.symbols[s.Serial:][:1]}
			}
			return binding{value: v}
		}
	}
	return binding{}
}

// selection is the value of x.name.
func (l *Linker) selection(e facts.Expr) *value {
	x := l.value(e.X())
	if e.X().Op() == facts.Builtin && e.X().Name() == WantedType {
		x = l.wantedAt(e)
	}
	if to := e.X().Target(); len(l.attached) > 0 && to != nil && !e.X().IsCall() {
		if symbols := l.attached[attachment{to, e.Name()}]; symbols != nil {
			return l.settle(e, binding{symbols: symbols})
		}
	}
	if e.X().Op() == facts.Super && x != nil {
		self := l.selfAt(e.In())
		b := l.declaredAbove(self, e.Name())
		// What only an interface demands is an outside base's own.
		if !b.found() || len(b.symbols) > 0 && b.symbols[0].Is(facts.Abstract) && b.symbols[0].Parent != nil && b.symbols[0].Parent.Kind == facts.Interface {
			b = l.outsideMember(self, e.Name(), b)
		}
		return l.settle(e, b)
	}
	if !x.is(union) {
		return l.settle(e, l.selected(x, e))
	}
	// Of a union, the arms that are the repository's count. They give a target only if they agree.
	var own, outside []*value
	var target *facts.Symbol
	agree := true
	for _, arm := range x.args {
		switch s, v := l.resolve(l.selected(arm, e), modeOf(e)); {
		case s == facts.Outside:
			outside = append(outside, v)
		case s != nil:
			agree, target = agree && (target == nil || target == s), s
			fallthrough
		default:
			own = append(own, v)
		}
	}
	if v := either(own...); v != nil || target != nil || outside == nil {
		if agree {
			e.File.Targets[e.Ref] = target
		}
		return v
	}
	e.File.Targets[e.Ref] = facts.Outside
	return outside[0]
}
