package link

import (
	"cmp"
	"strconv"

	"omm/internal/facts"
)

// value works out an expression, and binds it if it is a name.
func (l *Linker) value(e facts.Expr) *value {
	if e.Ref == 0 {
		return nil
	}
	return l.once(&l.state(e.File).values[e.Ref], func() *value { return l.evaluate(e) })
}

func (l *Linker) evaluate(e facts.Expr) *value {
	switch e.Op() {
	case facts.Name:
		return l.settle(e, l.lookup(e, modeOf(e)))
	case facts.Member:
		return l.selection(e)
	case facts.Imported:
		return l.settle(e, l.meaning(l.resolver.Module(e.File, e.Name())))
	case facts.Declared:
		return l.settle(e, binding{symbols: e.File.Symbols[e.Symbol().Index:][:1]})
	case facts.Self:
		return l.selfAt(e.In())
	case facts.Super:
		return l.super(e)
	case facts.Local:
		v := l.value(e.X())
		if op := e.X().Op(); op == facts.Name || op == facts.Member || op == facts.Declared || op == facts.Local {
			e.File.Targets[e.Ref] = e.File.Targets[e.X().Ref]
		}
		return v
	case facts.Param:
		return l.param(e)
	case facts.TypeParam:
		return &value{kind: parameter, open: true, more: &more{expr: e}}
	case facts.Call, facts.New:
		return l.result(e)
	case facts.Typed:
		return l.stated(e.X(), e.Arg(0))
	case facts.Generic:
		return l.instantiate(e.X(), l.types(e))
	case facts.FuncType:
		return signatureOf(l.typed(e.X()), l.types(e)...)
	case facts.Builtin:
		return l.external(nil, e.Name())
	case facts.Element:
		return l.index(e)
	case facts.Key:
		return each(l.value(e.X()), l.key)
	case facts.Nth:
		n, _ := strconv.Atoi(e.Name())
		return each(l.value(e.X()), func(v *value) *value { return l.nth(v, n) })
	case facts.Await:
		return each(l.value(e.X()), func(v *value) *value { return cmp.Or(l.implicitResult(v, e.Name()), l.await(v)) })
	case facts.Either:
		return either(l.values(e)...)
	case facts.String:
		return l.external(nil, "string")
	case facts.Literal:
		return l.external(nil, "literal")
	case facts.Concat:
		for _, part := range e.Args() {
			if v := l.value(part); v.is(external) {
				return v
			}
		}
	case facts.Array:
		return l.listOf(l.spread(e))
	case facts.Tuple:
		return tupleOf(l.values(e)...)
	case facts.Record:
		return &value{kind: record, more: &more{expr: e}}
	case facts.Pair:
		return l.value(e.X())
	}
	return nil
}

func (l *Linker) values(e facts.Expr) []*value {
	values := make([]*value, e.NumArgs())
	for i, arg := range e.Args() {
		values[i] = l.value(arg)
	}
	return values
}

// spread is what the items of a list literal may be.
func (l *Linker) spread(e facts.Expr) *value {
	items := l.values(e)
	for i, item := range e.Args() {
		if item.Is(facts.Variadic) {
			items[i] = each(items[i], l.element)
		}
	}
	return either(items...)
}

// types gives a value of each type in e's Args.
func (l *Linker) types(e facts.Expr) []*value {
	values := l.values(e)
	for i, v := range values {
		values[i] = l.instanceOf(v)
	}
	return values
}

// typed is a value of the type e.
func (l *Linker) typed(e facts.Expr) *value { return l.instanceOf(l.value(e)) }

func (l *Linker) instanceOf(typ *value) *value {
	switch {
	case typ == nil:
		return nil
	case typ.kind == class && typ.args == nil:
		return l.plain(typ.symbol)
	case typ.kind == class:
		v := *typ
		v.kind = instance
		return &v
	case typ.kind == union:
		return each(typ, l.instanceOf)
	case holds(typ) && typ.shape == Class && !typ.arg(0).is(parameter):
		return each(typ.arg(0), l.classOf)
	case typ.kind == tuple:
		items := make([]*value, len(typ.args))
		for i, item := range typ.args {
			items[i] = l.instanceOf(item)
		}
		return tupleOf(items...)
	}
	return typ
}

// classOf is the type that v is a value of.
func (l *Linker) classOf(v *value) *value {
	if v.kind == instance {
		return &value{kind: class, symbol: v.symbol}
	}
	return v
}

// stated is what a variable holds: its type if it has one, as the compiler sees it, and else its value.
func (l *Linker) stated(typ, initial facts.Expr) *value {
	v := l.typed(typ)
	if op := initial.Op(); v == nil || (op == facts.Array || op == facts.Record || op == facts.Typed) && l.signature(l.element(v)) != nil {
		// A table of functions says more than its type.
		if given := l.value(initial); given != nil {
			return given
		}
	}
	return v
}

// symbolValue is what a symbol's name stands for.
func (l *Linker) symbolValue(s *facts.Symbol) *value {
	return l.once(&l.known[s.Serial].value, func() *value {
		switch {
		case s.Is(facts.Getter):
			return l.returns(s)
		case s.Kind.IsFunction():
			return &value{kind: function, symbol: s}
		case s.Is(facts.TypeAlias):
			return l.value(s.File.Expr(s.Type))
		case s.Kind.IsType():
			return &value{kind: class, symbol: l.whole(s)}
		case s.Kind == facts.Namespace:
			return l.plain(l.whole(s))
		}
		return l.stated(s.File.Expr(s.Type), s.File.Expr(s.Value))
	})
}

// plain is an instance of a type, with no type arguments.
func (l *Linker) plain(s *facts.Symbol) *value {
	known := &l.known[s.Serial]
	if known.result == nil {
		known.result = &value{kind: instance, symbol: s}
	}
	return known.result
}

// self is an instance of a type as its own methods see it.
func (l *Linker) self(s *facts.Symbol) *value {
	info := l.info(s)
	if info.self == nil {
		info.self = &value{kind: instance, symbol: s, open: true}
		for _, param := range s.File.Exprs(s.TypeParams) {
			info.self.args = append(info.self.args, l.value(param))
		}
	}
	return info.self
}

// selfOf is the self inside s, if s is a type or adds to one.
func (l *Linker) selfOf(s *facts.Symbol) *value {
	switch {
	case s.Kind.IsType() || s.Kind == facts.Namespace:
		return l.self(l.whole(s))
	case s.Receiver != 0 && !l.traits.NamedReceiver:
		return l.typed(s.File.Expr(s.Receiver))
	case s.Kind == facts.Closure:
		return l.closureSelf(s)
	}
	return nil
}

func (l *Linker) selfAt(in *facts.Symbol) *value {
	if l.traits.ClassObjects {
		return l.selfInside(in)
	}
	static := false
	for s := in; s != nil; s = s.Parent {
		static = static || s.Is(facts.Static) && s.Kind.IsFunction()
		if v := l.selfOf(s); v.is(instance) && static {
			return l.symbolValue(v.symbol)
		} else if v != nil {
			return v
		}
		if owner := s.Parent; s.Kind == facts.Method && owner != nil && (owner.Kind == facts.Const || owner.Kind == facts.Var) {
			return l.symbolValue(owner) // a method of an object literal
		}
	}
	return nil
}

// super is the first base. A member of it is looked for in all of them; see selection.
func (l *Linker) super(e facts.Expr) *value {
	if self := l.selfAt(e.In()); self.isObject() {
		if bases := l.ancestors(self.symbol); len(bases) > 0 {
			return bases[0]
		}
	}
	return nil
}

// index is x[i], or what a loop over x yields.
func (l *Linker) index(e facts.Expr) *value {
	x, key := l.value(e.X()), e.Arg(0)
	switch {
	case e.NumArgs() > 0 && !l.traits.ClassObjects && (x.is(class) || x.is(function) || x.is(external) && x.shape != 0 && x.args == nil && key.Op() != facts.Literal):
		// Go and Python give type arguments in square brackets.
		args := []*value{l.typed(key)}
		if args[0].is(tuple) {
			args = args[0].args
		}
		e.File.Targets[e.Ref] = e.File.Targets[e.X().Ref]
		return l.instantiate(e.X(), args)
	case x.is(record) && key.Op() == facts.String:
		return l.settle(e, l.field(x.expr, key.Name(), 0))
	case x.is(tuple) && key.Op() == facts.Literal:
		n, _ := strconv.Atoi(key.Name())
		return x.arg(n)
	case e.NumArgs() == 0:
		return each(x, l.looped)
	}
	return each(x, func(v *value) *value { return cmp.Or(l.implicitResult(v, l.traits.IndexMethod), l.element(v)) })
}
