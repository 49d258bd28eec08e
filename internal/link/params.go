package link

import (
	"slices"

	"omm/internal/facts"
)

// param is what a parameter holds: its stated type, what its closure's place implies, its default, or what the calls pass.
func (l *Linker) param(e facts.Expr) *value {
	if e.X().Ref != 0 {
		return l.typed(e.X())
	}
	owner := e.In()
	if owner.Context != 0 {
		if v := l.implied(owner, slices.Index(e.File.Items(owner.Params), e.Ref)); v != nil {
			return v
		}
	}
	return either(l.passed[e], l.overridden(e), l.value(e.Arg(0)))
}

// overridden is what the parameter in the same place holds in the method that a parameter's own overrides.
func (l *Linker) overridden(param facts.Expr) *value {
	s := param.In()
	if !l.traits.Untyped || s.Kind != facts.Method || s.Is(facts.Constructor) || s.Parent == nil || s.Parent.Bases == 0 || param.Is(facts.Variadic) {
		return nil
	}
	above := l.declaredAbove(l.plain(l.whole(s.Parent)), s.Name).symbols
	if len(above) == 0 {
		return nil
	}
	base, n := above[0], slices.Index(s.File.Items(s.Params), param.Ref)
	if params := base.File.Items(base.Params); n < len(params) && !base.File.Expr(params[n]).Is(facts.Variadic) {
		return l.value(base.File.Expr(params[n]))
	}
	return nil
}

// implied is parameter number n of a closure, by the type that its place wants.
func (l *Linker) implied(closure *facts.Symbol, n int) *value {
	context := closure.File.Expr(closure.Context)
	if context.Op() == facts.Typed {
		if isLiteral(context.Arg(0)) {
			return l.signature(l.wantedIn(l.typed(context.X()), context.Arg(0), closure, 0)).arg(n)
		}
		return l.paramOf(l.typed(context.X()), n)
	}
	callee := l.value(context.X())
	for i, arg := range context.Args() {
		if !isLiteral(arg) || !holdsClosure(arg, closure, 0) {
			continue
		}
		s := l.runs(callee, context)
		if s == nil {
			return l.signature(l.wantedIn(l.signature(callee).arg(i), arg, closure, 0)).arg(n)
		}
		v := l.signature(l.wantedIn(l.expected(paramFor(s, arg, i), arg), arg, closure, 0)).arg(n)
		if isOpen(v) {
			v = substitute(v, l.callTypes(callee, s, context, false))
		}
		return v
	}
	if callee.is(external) {
		return l.outsideParam(callee, context, n)
	}
	s := l.runs(callee, context)
	for i, arg := range context.Args() {
		if s != nil && (arg.Symbol() == closure || arg.Op() == facts.Pair && arg.X().Symbol() == closure) {
			v := l.paramOf(l.expected(paramFor(s, arg, i), arg), n)
			if isOpen(v) {
				v = substitute(v, l.callTypes(callee, s, context, false))
			}
			return v
		}
		if s == nil && arg.Symbol() == closure {
			return l.signature(l.functionAt(callee, i)).arg(n)
		}
	}
	return nil
}

// functionAt is the type of function that a value wants as argument number i, by the first of its signatures that wants one.
func (l *Linker) functionAt(callee *value, i int) *value {
	wantsFunction := func(sig *value) bool { return sig.is(signature) && l.signature(sig.arg(i)) != nil }
	if sig := l.inherited(callee, wantsFunction); sig != nil {
		return sig.arg(i)
	}
	return l.signature(callee).arg(i)
}

// holdsClosure reports whether an expression is a closure, or a literal that gave it its context.
func holdsClosure(e facts.Expr, closure *facts.Symbol, depth int) bool {
	if e.Op() == facts.Pair {
		e = e.X()
	}
	if isLiteral(e) && depth < facts.MaxContextDepth && e.NumArgs() <= facts.MaxContextItems {
		for _, item := range e.Args() {
			if holdsClosure(item, closure, depth+1) {
				return true
			}
		}
	}
	return e.Symbol() == closure
}

// wantedIn is the type that is wanted of a closure inside a literal, of which the type wanted is.
func (l *Linker) wantedIn(wanted *value, literal facts.Expr, closure *facts.Symbol, depth int) *value {
	if wanted == nil || !isLiteral(literal) {
		return wanted
	}
	for _, item := range literal.Args() {
		if !holdsClosure(item, closure, depth+1) {
			continue
		}
		name := ""
		if item.Op() == facts.Pair {
			name, item = item.Name(), item.X()
		}
		return l.wantedIn(each(wanted, func(v *value) *value { return l.wantedOf(v, name) }), item, closure, depth+1)
	}
	return nil
}

// wantedOf is the type of a member of v, or of an item if it declares none of that name.
func (l *Linker) wantedOf(v *value, name string) *value {
	if v.kind == parameter {
		v = l.typed(v.expr.X())
	}
	b := l.declared(v, name)
	if !b.found() {
		return l.element(l.container(v))
	}
	_, member := l.resolve(b, 0)
	if !member.is(function) {
		return member
	}
	var params []*value
	for _, param := range member.symbol.File.Exprs(member.symbol.Params) {
		params = append(params, l.typed(param.X()))
	}
	return substitute(signatureOf(nil, params...), l.receiverTypes(b.self, b.owner))
}

// paramOf is parameter number n of a type of function.
func (l *Linker) paramOf(typ *value, n int) *value {
	if typ.is(external) {
		return l.external(typ, passedIn)
	}
	sig := l.signature(typ)
	if n == lastParam && sig != nil {
		return sig.arg(len(sig.args) - 1)
	}
	if v := sig.arg(n); !v.is(external) || v.name != facts.SelfType {
		return v
	}
	return nil
}

// passedIn is the name of the external value that an external function gives a closure.
const passedIn = "(param)"

// followArguments notes what the product's calls pass to parameters that have no type, and reports whether there is any.
// Tests pass stand-ins, and a function that is passed is only one of those that may be.
func (l *Linker) followArguments() bool {
	l.passed = map[facts.Expr]*value{}
	for _, f := range l.files {
		if f.Role == facts.Test {
			continue
		}
		l.eachArgument(f, func(param, arg facts.Expr) {
			if param.X().Ref != 0 || param.Is(facts.Variadic) || arg.Is(facts.Variadic) {
				return
			}
			if v := l.value(arg); v.isObject() || v.is(external) && v.of != nil {
				l.passed[param] = either(l.passed[param], v)
			}
		})
	}
	return len(l.passed) > 0
}

// eachArgument visits what a file's calls pass to the repository's functions.
func (l *Linker) eachArgument(f *facts.File, visit func(param, arg facts.Expr)) {
	for call := range f.Calls() {
		if call.NumArgs() == 0 || call.Target() == nil {
			continue
		}
		if s := l.runs(l.value(call.X()), call); s != nil {
			for i, arg := range call.Args() {
				if param := paramFor(s, arg, i); param.Ref != 0 {
					visit(param, arg)
				}
			}
		}
	}
}
