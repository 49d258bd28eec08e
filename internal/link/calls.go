package link

import (
	"slices"

	"omm/internal/facts"
)

// bindCall gives a call its target: the symbol that it names or, where it names none, the one function that it can run.
func (l *Linker) bindCall(call facts.Expr) {
	callee, named := l.value(call.X()), call.Callee()
	target := call.File.Targets[named.Ref]
	if named.IsCall() { // f()() does not call f again
		target = nil
	}
	switch {
	case l.meansOutsideOverload(callee, call):
		target = facts.Outside
		call.File.Targets[named.Ref] = target
	case callee.is(function) && (target == nil || target.Kind.IsFunction()):
		if target = l.overload(callee, call); l.missesExtension(callee, target, call) {
			target = facts.Outside
		}
		if named.Op() == facts.Name || named.Op() == facts.Member {
			call.File.Targets[named.Ref] = target
		}
	case target != nil:
	case callee.is(class), callee.is(instance) && (call.Op() == facts.New || named.Op() == facts.Super || named.Op() == facts.Self):
		target = callee.symbol
	case callee.is(instance):
		if method := l.callMethod(callee); method != nil {
			target = method.symbol
		}
	case callee.is(external):
		target = facts.Outside
	}
	call.File.Targets[call.Ref] = target
}

// callMethod is the function that runs when an instance is called, or nil.
func (l *Linker) callMethod(v *value) *value {
	if _, method := l.resolve(l.declared(v, l.traits.CallMethod), facts.Called); method.is(function) {
		return method
	}
	return nil
}

// implicitResult is what a method returns that the language itself calls on an instance, or nil.
func (l *Linker) implicitResult(v *value, name string) *value {
	if name != "" && v.is(instance) {
		if _, method := l.resolve(l.declared(v, name), facts.Called); method.is(function) {
			return substitute(l.returns(method.symbol), l.receiverTypes(v, method.of))
		}
	}
	return nil
}

// overload chooses among the functions of one name by a call's arguments.
func (l *Linker) overload(callee *value, call facts.Expr) *facts.Symbol {
	if !l.traits.Overloads || callee.more == nil {
		return callee.symbol
	}
	candidates := callee.overloads
	if callee.self.isObject() {
		for _, base := range l.ancestors(callee.self.symbol) {
			if base.kind == instance && base.symbol != callee.of.symbol {
				candidates = append(slices.Clip(candidates), l.members(base.symbol)[callee.symbol.Name]...)
			}
		}
	}
	return l.bestFit(callee.symbol, candidates, call)
}

func (l *Linker) bestFit(best *facts.Symbol, candidates []*facts.Symbol, call facts.Expr) *facts.Symbol {
	if len(candidates) < 2 {
		return best
	}
	most := l.fit(best, call)
	for _, s := range candidates {
		if s != best && s.Kind.IsFunction() {
			if fit := l.fit(s, call); fit > most {
				best, most = s, fit
			}
		}
	}
	return l.definition(best, candidates)
}

// wrongCount is the score of too few or too many arguments: worse than any number of wrong types.
const wrongCount = -1000

// fit scores how well a call's arguments suit a function.
func (l *Linker) fit(s *facts.Symbol, call facts.Expr) (score int) {
	required := 0
	for _, param := range s.File.Exprs(s.Params) {
		if !param.Is(facts.Optional|facts.Variadic) && param.Arg(0).Ref == 0 {
			required++
		}
	}
	if call.NumArgs() < required {
		return wrongCount
	}
	for i, arg := range call.Args() {
		param := paramFor(s, arg, i)
		if param.Ref == 0 {
			return wrongCount
		}
		if l.traits.Labels && !hasLabel(arg, param) {
			return wrongCount
		}
		if param.Is(facts.Variadic) {
			score--
		}
		score += l.match(l.expected(param, arg), arg)
	}
	return score
}

// match scores one argument: above zero if it is of the wanted type, below if it cannot be, and zero if that is unknown.
func (l *Linker) match(wanted *value, arg facts.Expr) int {
	if isClosure(arg) { // its value may depend on the choice
		if l.signature(wanted) != nil {
			return 2
		}
		return 0
	}
	switch actual := l.value(arg); {
	case wanted == nil || actual == nil:
	case wanted.kind == instance && actual.kind == instance && wanted.symbol == actual.symbol:
		return 4
	case wanted.kind == external && actual.kind == external && (wanted.name == actual.name || actual.name == "string" && wanted.name == "String"):
		return 4
	case l.inherited(actual, func(base *value) bool { return base.symbol == wanted.symbol && base.name == wanted.name }) != nil:
		return 2
	case wanted.kind == instance && (actual.kind == instance || actual.kind == external && actual.name != called):
		return -4
	}
	return 0
}

// meansOutsideOverload reports whether a call's labels fit none of the methods of its name that the repository adds to an outside type.
func (l *Linker) meansOutsideOverload(callee *value, call facts.Expr) bool {
	return l.traits.Labels && callee.is(function) && callee.of.is(external) && l.fit(l.overload(callee, call), call) == wrongCount
}

// hasLabel reports whether an argument is labelled as a parameter wants.
func hasLabel(arg, param facts.Expr) bool {
	if arg.Op() == facts.Pair {
		return arg.Name() == param.Name()
	}
	return param.Name() == "" || param.Is(facts.Variadic) || isClosure(arg)
}

func isClosure(arg facts.Expr) bool {
	if arg.Op() == facts.Pair {
		arg = arg.X()
	}
	return arg.Op() == facts.Declared && arg.Symbol().Kind.IsFunction()
}

// paramFor is the parameter of s that takes a call's argument number i.
func paramFor(s *facts.Symbol, arg facts.Expr, i int) facts.Expr {
	if params := s.File.Items(s.Params); arg.Is(facts.Trailing) && i < len(params) {
		return s.File.Expr(params[len(params)-1])
	}
	for at, param := range s.File.Exprs(s.Params) {
		if arg.Op() == facts.Pair && param.Name() == arg.Name() || arg.Op() != facts.Pair && (at == i || param.Is(facts.Variadic)) {
			return param
		}
	}
	if params := s.File.Items(s.Params); arg.Op() == facts.Pair && i < len(params) && !s.File.Expr(params[i]).Is(facts.Variadic) && s.File.Expr(params[i]).X().Ref != 0 {
		return s.File.Expr(params[i]) // a label that is not the parameter's name
	}
	return facts.Expr{File: s.File}
}

// expected is a value of the type that a parameter wants of one argument.
func (l *Linker) expected(param, arg facts.Expr) *value {
	wanted := l.typed(param.X())
	if param.Is(facts.Variadic) && !arg.Is(facts.Variadic) {
		return each(wanted, l.element)
	}
	return wanted
}

// constructor is the function that a construction of a type runs, or nil.
func (l *Linker) constructor(typ *value, call facts.Expr) *facts.Symbol {
	all := l.declared(typ, constructors).symbols
	if len(all) == 0 {
		return nil
	}
	return l.bestFit(pick(all, facts.Called, false), all, call)
}

// runs is the function whose parameters take a call's arguments, or nil.
func (l *Linker) runs(callee *value, call facts.Expr) *facts.Symbol {
	switch {
	case callee.is(function):
		return l.overload(callee, call)
	case callee.is(class), callee.is(instance) && (call.Op() == facts.New || call.Callee().Op() == facts.Super || call.Callee().Op() == facts.Self):
		return l.constructor(callee, call)
	}
	return nil
}

// result is what a call returns.
func (l *Linker) result(call facts.Expr) *value {
	return each(l.value(call.X()), func(callee *value) *value {
		switch {
		case callee.kind == class || callee.kind == instance && call.Op() == facts.New:
			return l.construct(callee, call)
		case call.Op() == facts.New:
			return callee
		case callee.kind == external:
			return l.outsideResult(callee, call)
		case callee.kind == instance:
			if method := l.callMethod(callee); method != nil {
				callee = method
			}
		}
		if callee.kind != function {
			return l.returned(callee)
		}
		s := l.overload(callee, call)
		v := l.returns(s)
		if isOpen(v) {
			v = substitute(v, l.callTypes(callee, s, call, true))
		}
		return v
	})
}

func (l *Linker) construct(typ *value, call facts.Expr) *value {
	if l.deriver != nil && call.Op() == facts.Call { // a function that stands in for a constructor may make anything
		if s := l.constructor(typ, call); s != nil && l.returns(s) != nil {
			return substitute(l.returns(s), l.callTypes(typ, s, call, true))
		}
	}
	if s := typ.symbol; typ.args == nil && s.TypeParams != 0 {
		if constructor := l.constructor(typ, call); constructor != nil {
			return substitute(l.self(s).with(l.self(s).args...), l.callTypes(typ, constructor, call, true))
		}
	}
	return l.instanceOf(typ)
}

// returns is what a function returns, in terms of its own type parameters.
func (l *Linker) returns(s *facts.Symbol) *value {
	return l.once(&l.known[s.Serial].result, func() *value { return l.stated(s.File.Expr(s.Type), s.File.Expr(s.Value)) })
}

// returned is what calling a value gives, whatever the arguments.
func (l *Linker) returned(v *value) *value {
	switch {
	case v.is(function):
		return l.returns(v.symbol)
	case v.is(class):
		return l.instanceOf(v)
	}
	if sig := l.signature(v); sig != nil {
		return sig.of
	}
	return nil
}

// signature is the type of function that a value is, or nil: its own, that of a named function type, or that of an interface's one method.
func (l *Linker) signature(v *value) *value {
	for _, arm := range v.arms() {
		if arm.kind == signature {
			return arm
		}
		if arm.kind == parameter { // one whose bound is a type of function
			for _, bound := range l.typed(arm.expr.X()).arms() {
				if bound.kind == signature {
					return bound
				}
			}
		}
		if sig := l.inherited(arm, func(base *value) bool { return base.kind == signature }); sig != nil {
			return sig
		}
		if method := l.soleMethod(arm); method != nil {
			var params []*value
			for _, param := range method.File.Exprs(method.Params) {
				params = append(params, l.typed(param.X()))
			}
			return substitute(signatureOf(l.returns(method), params...), l.receiverTypes(nil, arm))
		}
	}
	return nil
}

// soleMethod is the one abstract method of an interface that a closure can stand for, or nil.
func (l *Linker) soleMethod(v *value) (sole *facts.Symbol) {
	if !v.is(instance) || v.symbol.Kind != facts.Interface || l.traits.Structural {
		return nil
	}
	count := 0
	l.eachChild(v.symbol, func(from []*facts.Symbol) {
		if from[0].Kind.IsFunction() && from[0].Is(facts.Abstract) {
			sole, count = from[0], count+1
		}
	})
	if count != 1 {
		return nil
	}
	return sole
}

// callTypes works out the type arguments of a call of s: from its receiver, from those that it gives, and from its arguments.
func (l *Linker) callTypes(callee *value, s *facts.Symbol, call facts.Expr, withClosures bool) typeArguments {
	t := l.declaredTypes(s, callee.args)
	if callee.more != nil && callee.self != nil {
		t = append(t, l.receiverTypes(callee.self, callee.of)...)
		for part := s; part != nil; part = part.Parent {
			if part.Receiver != 0 {
				t = l.infer(t, l.typed(s.File.Expr(part.Receiver)), l.instanceOf(callee.of), 0)
			}
		}
	}
	for i, arg := range call.Args() {
		if wanted := l.expected(paramFor(s, arg, i), arg); isOpen(wanted) && (withClosures || !isClosure(arg)) {
			t = l.infer(t, wanted, l.value(arg), 0)
		}
	}
	return t
}

// Runs is the function whose body a call enters first, or nil: its target, the target's constructor, or the one function that a variable holds.
func (l *Linker) Runs(call facts.Expr) *facts.Symbol {
	l.mu.Lock()
	defer l.mu.Unlock()
	callee := l.value(call.X())
	if callee.is(instance) && l.callMethod(callee) != nil && call.Op() == facts.Call {
		callee = l.callMethod(callee)
	}
	return l.runs(callee, call)
}
