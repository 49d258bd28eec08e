package link

import (
	"cmp"
	"slices"

	"omm/internal/facts"
)

// binding is what a name was found to be: symbols, or a value that is no symbol. The zero binding is "not found".
type binding struct {
	symbols []*facts.Symbol
	value   *value
	module  *value // one that has the name of the symbols
	// For members: the receiver, and that as the type that declares them.
	self, owner *value
}

func (b binding) found() bool { return len(b.symbols) > 0 || b.value != nil }

// unknown is a name that is found, and of which nothing is known.
var unknown = binding{value: nothing}

// mode says which of the things that share a name a use wants: facts.AsType, facts.Called or neither.
type mode = facts.Flags

func modeOf(e facts.Expr) mode {
	return e.File.Nodes[e.Ref].Flags & (facts.AsType | facts.Called)
}

type nameKey struct {
	scope, name string
	offered     bool // it is asked of the file as a module
}

// foundName is what a name of a file is. The same name in another scope is next.
type foundName struct {
	nameKey
	binding
	next *foundName
}

// settle makes a binding the target of e, and gives its value.
func (l *Linker) settle(e facts.Expr, b binding) *value {
	if b.value.is(module) && !e.Is(facts.Operand) {
		b = l.standsFor(b)
	}
	target, v := l.resolve(b, modeOf(e))
	e.File.Targets[e.Ref] = target
	return v
}

func (l *Linker) resolve(b binding, m mode) (*facts.Symbol, *value) {
	if b.module != nil && m&facts.AsType != 0 && !l.suits(b.symbols, m) {
		b = binding{value: b.module}
	}
	switch {
	case b.value != nil && len(b.symbols) > 0: // a derived member
		return b.symbols[0], l.once(&b.value, nil)
	case b.value.is(external):
		return facts.Outside, b.value
	case b.value == nothing:
		return nil, nil
	case len(b.symbols) == 0:
		return nil, b.value
	}
	s := l.definition(pick(b.symbols, m, b.self.is(class)), b.symbols)
	if s.Kind.IsFunction() && !s.Is(facts.Getter) && (len(b.symbols) > 1 || b.self != nil) {
		v := l.newValues.new()
		v.kind, v.symbol, v.of, v.more = function, s, b.owner, l.newMores.new()
		v.overloads, v.self = b.symbols, b.self
		return s, v
	}
	v := l.symbolValue(s)
	if isOpen(v) && b.self != nil {
		v = substitute(v, l.receiverTypes(b.self, b.owner))
	}
	return s, v
}

// pick chooses among declarations of one name, before any arguments are looked at.
func pick(symbols []*facts.Symbol, m mode, static bool) *facts.Symbol {
	if len(symbols) == 1 {
		return symbols[0]
	}
	rank := func(s *facts.Symbol) (rank int) {
		switch {
		case m&facts.AsType != 0 && s.Kind.IsType(), m == facts.Called && s.Kind.IsFunction(), m == 0 && !s.Kind.IsType() && !s.Kind.IsFunction():
			rank += 8
		case m&facts.AsType == 0 && s.Kind != facts.Interface && s.Kind != facts.Type:
			rank += 4
		}
		if s.Is(facts.Static) == static {
			rank += 2
		}
		if !s.Is(facts.Abstract) && !s.File.Conditional {
			rank++
		}
		return rank
	}
	return slices.MaxFunc(symbols, func(a, b *facts.Symbol) int { return rank(a) - rank(b) })
}

// suits reports whether any of a scope's symbols can be what a use wants. One that cannot hides nothing further out.
func (l *Linker) suits(symbols []*facts.Symbol, m mode) bool {
	return slices.ContainsFunc(symbols, func(s *facts.Symbol) bool {
		if m&facts.AsType != 0 {
			return s.Kind.IsType() || s.Kind == facts.Namespace
		}
		return true
	})
}

// lookup finds a name in the symbols around it, then in its file, then through the resolver.
func (l *Linker) lookup(e facts.Expr, m mode) binding {
	name, scope := e.Name(), e.File.Package
	if in := e.In(); in != nil {
		scope = in.Scope
	}
	for s := e.In(); s != nil; s = s.Parent {
		if l.firstChild[s.Serial] != 0 && (s.Kind.IsFunction() || s.Kind == facts.Namespace) {
			if symbols := l.members(l.whole(s))[name]; l.suits(symbols, m) {
				return binding{symbols: symbols}
			}
		}
		if l.traits.ImplicitSelf {
			if b := l.ofSelf(s, e); l.suits(b.symbols, m) {
				return b
			}
			if b := l.aroundOwner(s, name); l.suits(b.symbols, m) {
				return b
			}
		}
	}
	if l.traits.ClassObjects && m == facts.Called {
		if b := l.sent(e, scope); b.found() {
			return b
		}
	}
	return l.cached(e.File, nameKey{scope: scope, name: e.Key()}, func(state *fileState) binding {
		if l.traits.FileScope {
			if b := l.topLevel(state, name); b.found() {
				return b
			}
		}
		if b := l.meaning(l.resolver.Lookup(e.File, scope, e.Key())); b.found() {
			return b
		}
		return binding{value: l.external(nil, name)}
	})
}

// ofSelf finds a bare name among the members of the self that a symbol around it has.
func (l *Linker) ofSelf(s *facts.Symbol, e facts.Expr) binding {
	// What a type inherits, or a function extends, cannot be known while the names that tell it are being found.
	if bases := s.File.Items(s.Bases); s.Kind.IsType() && len(bases) > 0 && e.Ref <= slices.Max(bases) {
		self := l.selfOf(s)
		return binding{symbols: l.members(self.symbol)[e.Name()], self: self, owner: self}
	}
	if e.Is(facts.AsType) && l.isScoped(s) {
		return binding{}
	}
	self := l.selfOf(s)
	b := l.usable(self, e)
	if self != nil && !b.found() && !e.Is(facts.AsType) {
		return l.extension(self, e)
	}
	return b
}

// cached finds a name of a file once. While it is being found it is not, which ends a cycle of imports.
func (l *Linker) cached(f *facts.File, key nameKey, find func(*fileState) binding) binding {
	state := l.state(f)
	first := state.names[key.name]
	for n := first; n != nil; n = n.next {
		if n.scope == key.scope && n.offered == key.offered {
			return n.binding
		}
	}
	if l.depth >= maxDepth {
		return binding{}
	}
	if state.names == nil {
		state.names = make(map[string]*foundName, len(f.Nodes)/nodesPerName)
	}
	n := l.newNames.new()
	n.nameKey, n.next, state.names[key.name] = key, first, n
	l.depth++
	n.binding = find(state)
	l.depth--
	return n.binding
}

// nodesPerName sizes a file's table of names so that it seldom has to grow.
const nodesPerName = 16

func (l *Linker) meaning(m Meaning) binding {
	switch {
	case m.Ambiguous:
		arms := make([]*value, len(m.Symbols))
		for i, s := range m.Symbols {
			arms[i] = l.symbolValue(s)
		}
		return binding{value: cmp.Or(either(arms...), nothing)}
	case len(m.Symbols) > 0 && (m.Namespace != nil || m.External != ""):
		return binding{symbols: m.Symbols, module: l.meaning(Meaning{Namespace: m.Namespace, External: m.External}).value}
	case len(m.Symbols) > 0:
		return binding{symbols: m.Symbols}
	case m.File != nil || m.Namespace != nil:
		return binding{value: &value{kind: module, more: &more{file: m.File, namespace: m.Namespace}}}
	case m.External != "":
		return binding{value: l.externalNamed(m.External)}
	case m.Unknown:
		return unknown
	}
	return binding{}
}

func (s *fileState) index() {
	if s.top != nil {
		return
	}
	s.top = map[string][]*facts.Symbol{}
	for i, symbol := range s.file.Symbols {
		if symbol.Parent == nil && symbol.Name != "" && !symbol.Is(facts.Unscoped) && symbol.Kind != facts.Extension && (symbol.Receiver == 0 || !symbol.Kind.IsFunction()) {
			s.top[symbol.Name] = Add(s.top[symbol.Name], s.file.Symbols[i:])
		}
	}
	s.aliases, s.exports = byName(s.file.Aliases), byName(s.file.Exports)
}

// mayExport spares the search, and its memory, in the many files that an "export *" leads through in vain.
func (s *fileState) mayExport(name string) bool {
	s.index()
	return s.exports[name] != nil || s.exports["*"] != nil
}

// maxDeclarations bounds those of one name in one scope, as each use looks through them. Generated overloads reach a hundred or two.
const maxDeclarations = 512

// Add appends the first of from to a list. Most lists have one symbol, and need no memory of their own.
func Add(list, from []*facts.Symbol) []*facts.Symbol {
	if list == nil {
		return from[:1:1]
	}
	if len(list) >= maxDeclarations {
		return list
	}
	return append(list, from[0])
}

func byName(aliases []facts.Alias) map[string][]facts.Ref {
	if len(aliases) == 0 {
		return nil
	}
	table := make(map[string][]facts.Ref, len(aliases))
	for _, alias := range aliases {
		table[alias.Name] = append(table[alias.Name], alias.Ref)
	}
	return table
}

// topLevel finds a name that a file declares or imports.
func (l *Linker) topLevel(state *fileState, name string) binding {
	if state.index(); state.top[name] != nil {
		return binding{symbols: state.top[name]}
	}
	return l.aliased(state.file, state.aliases, name)
}

// aliased finds a name among a file's aliases or exports. Of several, the repository's own wins, as after "except ImportError".
func (l *Linker) aliased(f *facts.File, table map[string][]facts.Ref, name string) (best binding) {
	for _, ref := range table[name] {
		b := l.follow(f.Expr(ref))
		if b.found() && b.value != nothing && !b.value.is(external) {
			return b
		}
		if !best.found() {
			best = b
		}
	}
	for _, ref := range table["*"] {
		if all := l.value(f.Expr(ref)); !best.found() && (all.is(module) || all.isObject()) && name != l.traits.DefaultExport && name != facts.WholeModule {
			best = l.member(all, name, 0)
		}
	}
	if !best.found() && len(table[name]) > 0 {
		return unknown
	}
	return best
}

// follow finds what an alias stands for. It keeps all the symbols, as one use may want the type and another the value.
func (l *Linker) follow(e facts.Expr) binding {
	switch e.Op() {
	case facts.Name:
		return l.lookup(e, 0)
	case facts.Member:
		return l.member(l.value(e.X()), e.Name(), 0)
	case facts.Imported:
		return l.meaning(l.resolver.Module(e.File, e.Name()))
	case facts.Declared:
		return binding{symbols: e.File.Symbols[e.Symbol().Index:][:1]}
	}
	return binding{value: l.value(e)}
}

// offered finds a name that a module offers.
func (l *Linker) offered(m *value, name string) (b binding) {
	if state := l.states[m.file]; state != nil && (!l.traits.ListsExports || state.mayExport(name)) {
		b = l.cached(m.file, nameKey{name: name, offered: true}, func(state *fileState) binding {
			if state.index(); l.traits.ListsExports {
				return l.aliased(m.file, state.exports, name)
			}
			return l.topLevel(state, name)
		})
	}
	if (!b.found() || b.value == nothing) && m.namespace != nil {
		return l.meaning(m.namespace.Member(name))
	}
	return b
}
