package link

import (
	"slices"

	"omm/internal/facts"
)

// typeArguments says what some type parameters stand for. There are only ever a few.
type typeArguments []typeArgument

type typeArgument struct{ param, arg *value }

func (t typeArguments) find(param *value) *value {
	if i := slices.IndexFunc(t, func(a typeArgument) bool { return a.param == param }); i >= 0 {
		return t[i].arg
	}
	return nil
}

// declaredTypes pairs a symbol's type parameters with args.
func (l *Linker) declaredTypes(s *facts.Symbol, args []*value) (t typeArguments) {
	for i, param := range s.File.Exprs(s.TypeParams) {
		if i < len(args) && args[i] != nil {
			t = append(t, typeArgument{l.value(param), args[i]})
		}
	}
	return t
}

// receiverTypes is what follows from using a member of owner on self, which may be nil.
func (l *Linker) receiverTypes(self, owner *value) (t typeArguments) {
	if !owner.isObject() {
		return nil
	}
	if self != nil {
		t = typeArguments{{l.self(owner.symbol), l.instanceOf(self)}}
	}
	return append(t, l.declaredTypes(owner.symbol, owner.args)...)
}

// maxNesting bounds how deep type arguments are followed, as a generic function can wrap its argument without end.
const maxNesting = 6

func substitute(v *value, t typeArguments) *value { return substituteAt(v, t, 0) }

func substituteAt(v *value, t typeArguments, depth int) *value {
	if !isOpen(v) || len(t) == 0 {
		return v
	}
	if arg := t.find(v); arg != nil {
		return arg
	}
	if len(v.args) == 0 && v.kind != signature {
		return v
	}
	if depth == maxNesting {
		return nil
	}
	args := make([]*value, len(v.args))
	for i, arg := range v.args {
		args[i] = substituteAt(arg, t, depth+1)
	}
	switch v.kind {
	case union:
		return either(args...)
	case signature:
		return signatureOf(substituteAt(v.of, t, depth+1), args...)
	}
	return v.with(args...)
}

// infer adds what follows from passing actual where the type wanted is expected.
func (l *Linker) infer(t typeArguments, wanted, actual *value, depth int) typeArguments {
	if !isOpen(wanted) || actual == nil || depth == maxNesting {
		return t
	}
	switch wanted.kind {
	case parameter:
		if t.find(wanted) == nil {
			t = append(t, typeArgument{wanted, actual})
		}
		return t
	case union:
		for _, arm := range wanted.args {
			t = l.infer(t, arm, actual, depth+1)
		}
		return t
	case signature:
		return l.infer(t, wanted.of, l.returned(actual), depth+1)
	case external:
		if wanted.shape == TypeOf || wanted.shape == Class {
			return l.infer(t, wanted.arg(0), l.instanceOf(actual), depth+1)
		}
		if len(wanted.args) == 1 {
			return l.infer(t, wanted.arg(0), l.element(actual), depth+1)
		}
	}
	if actual.symbol != wanted.symbol {
		actual = l.inherited(actual, func(base *value) bool { return base.symbol == wanted.symbol })
	}
	for i, arg := range wanted.args {
		t = l.infer(t, arg, actual.arg(i), depth+1)
	}
	return t
}

// instantiate is x<args>.
func (l *Linker) instantiate(x facts.Expr, args []*value) *value {
	v := l.value(x)
	switch alias := x.Target(); {
	case v == nil:
		return nil
	case alias != nil && alias.Is(facts.TypeAlias) && alias.TypeParams != 0:
		return substitute(v, l.declaredTypes(alias, args))
	case v.kind != external:
		if v.isObject() || v.kind == function {
			return v.with(args...)
		}
		return v
	}
	switch last := len(args) - 1; v.shape {
	case Wrapper:
		return args[0]
	case ResultOf:
		return each(args[0], l.returned)
	case Func:
		return signatureOf(args[last], args[:last]...)
	case Action:
		return signatureOf(nil, args...)
	}
	return v.with(args...)
}
