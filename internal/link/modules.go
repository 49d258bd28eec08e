package link

import "omm/internal/facts"

// What follows serves languages in which modules, functions and plain objects are values that can be given members.

type attachment struct {
	to   *facts.Symbol
	name string
}

// attach joins a member to the variable or function that it is assigned to, and reports whether its receiver is one.
func (l *Linker) attach(s *facts.Symbol) bool {
	to := s.File.Expr(s.Receiver).Target()
	if to == nil || to.Kind != facts.Const && to.Kind != facts.Var && to.Kind != facts.Function {
		return false
	}
	if l.attached == nil {
		l.attached = map[attachment][]*facts.Symbol{}
	}
	key := attachment{to, s.Name}
	l.attached[key] = Add(l.attached[key], l.symbols[s.Serial:])
	return true
}

// standsFor is the value that a module gives as its whole export, or else the module.
func (l *Linker) standsFor(b binding) binding {
	const maxHops = 8 // modules can stand for each other in a circle
	for hops := 0; hops < maxHops && l.traits.ListsExports && b.value.is(module); hops++ {
		whole := l.offered(b.value, facts.WholeModule)
		if !whole.found() {
			break
		}
		b = whole
	}
	return b
}

// ofModule finds a member of a module: an export, or a member of the value that it stands for.
func (l *Linker) ofModule(m *value, name string, hops int) binding {
	b := l.offered(m, name)
	if b.found() || !l.traits.ListsExports {
		return b
	}
	if whole := l.offered(m, facts.WholeModule); whole.found() {
		s, v := l.resolve(whole, 0)
		if symbols := l.attached[attachment{s, name}]; symbols != nil {
			return binding{symbols: symbols}
		}
		if b = l.member(v, name, hops+1); name != l.traits.DefaultExport || len(b.symbols) > 0 {
			return b
		}
	}
	if name == l.traits.DefaultExport {
		return binding{value: m}
	}
	return b
}
