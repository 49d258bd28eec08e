package clients

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// site is a call as one of its callers makes it. Its Program knows no parameter for which no caller is chosen.
type site struct {
	*program.Program
	call program.Value
}

// sited is what was read from a call, with the call that decides it: that one, or the call of a helper around it.
type sited[T any] struct {
	at    facts.Expr
	found T
}

const (
	// maxHelpers is how many helpers deep a request is followed: a resource's method, a verb, the one function that sends.
	maxHelpers = 3
	// maxSites bounds the callers that are read for one call. The largest API clients have some hundreds of methods.
	maxSites = 1000
)

// atSites reads a call. While read is not settled and met a parameter of a function around the call,
// it reads the call again for each caller of that function. Their results count if any of them is settled.
func atSites[T any](p *program.Program, call facts.Expr, read func(site) (found []T, settled bool)) []sited[T] {
	budget := maxSites
	var visit func(v program.Value, at facts.Expr, depth int) ([]sited[T], bool)
	visit = func(v program.Value, at facts.Expr, depth int) (own []sited[T], settled bool) {
		var helper *facts.Symbol
		shallow := *p
		shallow.Placeholder = func(v program.Value) string {
			if p.Placeholder != nil {
				if text := p.Placeholder(v); text != "" {
					return text
				}
			}
			if v.Op() != facts.Param || !isAround(v.In(), at) || v.In().Is(facts.Constructor) || len(p.Callers(v.In())) == 0 {
				return ""
			}
			helper = v.In()
			return "{" + v.Name() + "}"
		}
		found, settled := read(site{&shallow, v})
		for _, f := range found {
			own = append(own, sited[T]{at, f})
		}
		if settled || helper == nil || depth == maxHelpers {
			return own, settled
		}
		var outer []sited[T]
		for _, caller := range p.Callers(helper) {
			if budget--; budget > 0 && !isAround(helper, caller) {
				more, ok := visit(v.Calling(helper, caller).With(call), caller, depth+1)
				outer, settled = append(outer, more...), settled || ok
			}
		}
		if settled {
			return outer, true
		}
		return own, false
	}
	all, _ := visit(program.Of(call), call, 0)
	return all
}

func isAround(function *facts.Symbol, e facts.Expr) bool {
	for in := e.In(); in != nil; in = in.Parent {
		if in == function {
			return true
		}
	}
	return false
}

// texts lists the strings that a value, or each item of a list, may be.
func texts(p *program.Program, v program.Value) (all []string) {
	for _, item := range p.Items(v) {
		if item.IsCall() && item.Target() == nil && slices.Contains([]string{"asList", "of", "listOf", "singletonList", "singleton", "setOf"}, item.CalledName()) {
			for _, arg := range item.Args() {
				all = append(all, p.Texts(item.With(arg))...)
			}
		} else {
			all = append(all, p.Texts(item)...)
		}
	}
	return all
}

// option is a named argument of a call, or a key of an object that it is given.
func option(p *program.Program, call program.Value, names ...string) program.Value {
	found := call.Argument(-1, names...)
	for _, arg := range call.Args() {
		if found.Ref == 0 && len(names) > 0 && arg.Op() != facts.Pair && arg.Op() != facts.String {
			found = p.Field(call.With(arg), names...)
		}
	}
	return found
}
