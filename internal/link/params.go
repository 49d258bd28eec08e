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
		return l.paramOf(l.typed(context.X()), n)
	}
	callee := l.value(context.X())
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
	}
	return nil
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
