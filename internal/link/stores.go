package link

import "omm/internal/facts"

// findStores notes the functions that a file puts in fields and variables, to be called from there.
func (l *Linker) findStores(f *facts.File) {
	for e := range f.All() {
		switch e.Op() {
		case facts.Assign:
			into := e.X()
			if into.Op() == facts.Element {
				into = into.X()
			}
			if s := into.Target(); s != nil && !into.IsCall() {
				l.store(s, e.Arg(0), 0)
			}
		case facts.Typed:
			if isLiteral(e.Arg(0)) {
				l.fill(l.typed(e.X()), e.Arg(0), 0)
			}
		case facts.New:
			if e.Arg(0).Op() == facts.Pair {
				l.fill(l.typed(e.X()), e, 0)
			}
		}
	}
}

func isLiteral(e facts.Expr) bool {
	return e.Op() == facts.Record || e.Op() == facts.Tuple || e.Op() == facts.Array
}

// store notes that a field or variable is given a value.
func (l *Linker) store(s *facts.Symbol, given facts.Expr, depth int) {
	switch given.Op() {
	case facts.Record, facts.Tuple, facts.Array:
		l.fill(l.typed(s.File.Expr(s.Type)), given, depth+1)
	case facts.Name, facts.Member, facts.Declared, facts.Local, facts.Either:
		for _, arm := range l.value(given).arms() {
			if arm.kind == function {
				l.dispatch.stored[s] = append(l.dispatch.stored[s], arm.symbol)
			}
		}
	}
}

// fill notes what a literal gives the fields of the type that it is a value of.
func (l *Linker) fill(typ *value, literal facts.Expr, depth int) {
	if depth > maxNesting {
		return
	}
	if l.container(typ) != nil {
		for _, item := range literal.Args() {
			if item.Op() == facts.Pair {
				item = item.X()
			}
			if isLiteral(item) {
				l.fill(l.element(typ), item, depth+1)
			}
		}
		return
	}
	if !typ.is(instance) {
		return
	}
	var fields []*facts.Symbol // in order, for a literal that does not name them
	if literal.Op() == facts.Tuple {
		l.eachChild(typ.symbol, func(from []*facts.Symbol) {
			if from[0].Kind == facts.Field && !from[0].Is(facts.Static) {
				fields = append(fields, from[0])
			}
		})
	}
	for i, item := range literal.Args() {
		if item.Op() != facts.Pair {
			if i < len(fields) {
				l.store(fields[i], item, depth)
			}
		} else if named := l.declared(typ, item.Name()).symbols; len(named) > 0 {
			l.store(named[0], item.X(), depth)
		}
	}
}
