package clients

import (
	"slices"
	"strings"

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
	// missCost is how many of them a caller counts for that settles nothing: a helper that downloads any URL is soon given up.
	missCost = 25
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
			if injected, ok := annotationOf(v.Expr, "Value"); ok && injected.Arg(0).Op() == facts.String { // Spring's "http://${HOST}/path"
				return injected.Arg(0).Name()
			}
			if v.Op() != facts.Param || !at.IsInside(v.In()) || v.In().Is(facts.Constructor) || len(p.Callers(v.In())) == 0 {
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
			if budget--; budget > 0 && !caller.IsInside(helper) {
				more, ok := visit(v.Calling(helper, caller).With(call), caller, depth+1)
				if outer, settled = append(outer, more...), settled || ok; !ok && !settled {
					budget -= missCost
				}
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

func values[T any](all []sited[T]) (found []T) {
	for _, one := range all {
		found = append(found, one.found)
	}
	return found
}

// texts lists the strings that a value, or each item of a list, may be, with where each is written. A setting's fallback is left out.
func texts(p *program.Program, v program.Value) (all []sited[string]) {
	add := func(v program.Value) {
		for _, text := range p.Texts(v) {
			all = append(all, sited[string]{v.Expr, text})
		}
	}
	items := p.Items(v)
	isList := !slices.Equal(items, p.Sources(v))
	for _, item := range items {
		if item.IsCall() && item.Target() == nil && slices.Contains([]string{"asList", "of", "listOf", "singletonList", "singleton", "setOf"}, item.CalledName()) {
			for _, arg := range item.Args() {
				add(item.With(arg))
			}
			isList = true
		} else {
			add(item)
		}
	}
	if settings := where(all, func(text sited[string]) bool { return strings.Contains(text.found, "${") }); settings != nil && !isList {
		return settings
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
