package link

import "omm/internal/facts"

// Argument is what a call of a function gives one of its parameters, or an expression whose Op is None.
func Argument(call, param facts.Expr) facts.Expr {
	for i, arg := range call.Args() {
		if paramFor(param.In(), arg, i) == param {
			if arg.Op() == facts.Pair {
				return arg.X()
			}
			return arg
		}
	}
	return facts.Expr{File: call.File}
}

// Member is the declaration of a name that a type has or inherits, or nil.
func (l *Linker) Member(typ *facts.Symbol, name string) *facts.Symbol {
	l.mu.Lock()
	defer l.mu.Unlock()
	if symbols := l.declared(l.plain(l.whole(typ)), name).symbols; len(symbols) > 0 {
		return pick(symbols, facts.Called, false)
	}
	return nil
}

// Members lists what a type declares, in all of its parts.
func (l *Linker) Members(typ *facts.Symbol) (all []*facts.Symbol) {
	l.mu.Lock()
	defer l.mu.Unlock()
	typ = l.whole(typ)
	add := func(from []*facts.Symbol) { all = append(all, from[0]) }
	l.eachChild(typ, add)
	for _, part := range l.info(typ).parts {
		l.eachMember(part, add)
	}
	return all
}

// Functions lists the repository's functions that an expression may be.
func (l *Linker) Functions(e facts.Expr) (found []*facts.Symbol) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, arm := range l.value(e).arms() {
		if arm.kind == function {
			found = append(found, arm.symbol)
		}
	}
	return found
}

// Escaping lists the types of which a value comes to be held as one of an outside type, or lies inside such a value.
// Outside code can call their methods, through its own interfaces or by reflection.
func (l *Linker) Escaping() map[*facts.Symbol]bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	found := map[*facts.Symbol]bool{}
	var escape func(v *value)
	escape = func(v *value) {
		if v == nil || v.isObject() && found[v.symbol] {
			return
		}
		if v.isObject() {
			found[v.symbol] = true
			for _, inner := range append(l.ancestors(v.symbol), l.fieldValues(v.symbol)...) {
				escape(inner)
			}
		}
		for _, arg := range v.args {
			escape(arg)
		}
	}
	held := func(typ *value, given facts.Expr) {
		if typ.is(external) && typ.args == nil {
			escape(l.value(given))
		}
	}
	for _, f := range l.files {
		if f.Role != facts.Test {
			l.eachConversion(f, held)
		}
	}
	return found
}

func (l *Linker) fieldValues(typ *facts.Symbol) (values []*value) {
	l.eachChild(typ, func(from []*facts.Symbol) {
		if from[0].Kind == facts.Field && from[0].Exported {
			values = append(values, l.symbolValue(from[0]))
		}
	})
	return values
}

// eachConversion visits each value that a file passes, stores or returns, with the type that it is then held as.
func (l *Linker) eachConversion(f *facts.File, visit func(typ *value, given facts.Expr)) {
	l.eachArgument(f, func(param, arg facts.Expr) { visit(l.expected(param, arg), arg) })
	for e := range f.All() {
		switch {
		case e.IsCall() && e.IsOutside() && e.CalledName() != "append":
			for _, arg := range e.Args() {
				visit(l.external(nil, called), arg)
			}
		case e.Op() == facts.New:
			for _, arg := range e.Args() {
				_, field := l.resolve(l.declared(l.typed(e.X()), arg.Name()), 0)
				visit(field, arg)
			}
		case e.Op() == facts.Assign:
			visit(l.value(e.X()), e.Arg(0))
		case e.Op() == facts.Typed && isLiteral(e.Arg(0)):
			for _, item := range e.Arg(0).Args() {
				visit(l.element(l.typed(e.X())), item)
			}
		case e.Op() == facts.Typed:
			visit(l.typed(e.X()), e.Arg(0))
		}
	}
	for _, s := range f.Symbols {
		if typ := l.typed(f.Expr(s.Type)); typ.is(tuple) {
			for _, item := range typ.args {
				visit(item, f.Expr(s.Value))
			}
		} else {
			visit(typ, f.Expr(s.Value))
		}
	}
}

// Symbols lists all that the files declare, by Serial. Do not change the list.
func (l *Linker) Symbols() []*facts.Symbol { return l.symbols }
