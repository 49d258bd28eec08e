package link

import "omm/internal/facts"

// WantedType is the Builtin that a parser gives as the operand of a member that is written without one.
const WantedType = "(wanted)"

// maxAhead bounds the search for the call that an argument belongs to, in expressions. Few calls' arguments hold more.
const maxAhead = 200

// wantedAt is the type that WantedType stands for in f(.name): that of the parameter that it is passed to.
func (l *Linker) wantedAt(e facts.Expr) *value {
	for ref, end := e.Ref+1, min(e.Ref+maxAhead, facts.Ref(len(e.File.Nodes))); ref < end; ref++ {
		next := e.File.Expr(ref)
		if next.X() == e && (next.IsCall() || next.Op() == facts.Pair) {
			e = next
			continue
		}
		for i := 0; next.IsCall() && i < min(next.NumArgs(), maxAhead); i++ {
			if next.Arg(i) == e {
				return l.wantedBy(next, i)
			}
		}
	}
	return nil
}

// wantedBy is the type of a call's argument number i.
func (l *Linker) wantedBy(call facts.Expr, i int) *value {
	callee, arg := l.value(call.X()), call.Arg(i)
	if callee.is(signature) {
		return each(callee.arg(i), l.classOf)
	}
	if s := l.runs(callee, call); s != nil {
		return each(l.expected(paramFor(s, arg, i), arg), l.classOf)
	}
	return nil
}
