package answer

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
)

// callback finds a call that hands one end's function to the other, which then calls it: a handler, a hook, a listener.
func (p *prover) callback(from, to *end) proof {
	for _, taker := range from.code(p.graph) {
		if graph.IsTop(taker) || !p.isOf(from, taker) || p.isOf(to, taker) {
			continue
		}
		for _, use := range p.graph.Mentions(taker) {
			giver := p.graph.In(use.At)
			if !use.At.IsCall() || !giver.File.Mapped || p.isFlow && p.isDead(giver) {
				continue
			}
			for _, arg := range use.At.Args() {
				if arg.Op() == facts.Pair {
					arg = arg.X()
				}
				if f := cmp.Or(arg.Symbol(), arg.Target()); f != nil && !arg.IsCall() && f.Kind.IsFunction() && !f.Is(facts.Getter) && p.isOf(to, f) {
					return proof{Citation: evidence.CiteExpr(use.At, ""), holds: true}
				}
			}
		}
	}
	return proof{}
}

// mayCall reports whether a call is of a function that its caller was given, and that may be an end's.
// No line can name the far end of such a call: the next handler of a chain, the application that a server runs.
func (p *prover) mayCall(call facts.Expr, to *end) bool {
	if !callsValue(call) {
		return false
	}
	if !to.hasCode() {
		return strings.EqualFold(strings.Trim(call.CalledName(), "_"), to.id)
	}
	return slices.ContainsFunc(to.code(p.graph), p.isHandedOver)
}

func callsValue(call facts.Expr) bool {
	callee := call.Callee()
	switch target := callee.Target(); {
	case call.Op() != facts.Call:
		return false
	case callee.Op() == facts.Param, callee.Op() == facts.Member && callee.X().Name() == "next":
		return true
	case target == nil:
		return callee.Op() == facts.Local && !callee.IsOutside()
	default:
		return target.Kind == facts.Var || target.Kind == facts.Field
	}
}

// callOperators are the methods by which an object stands in for a function.
var callOperators = []string{"__call__", "__invoke", "call", "invoke", "ServeHTTP"}

// isHandedOver reports whether code that runs uses a function as a value.
func (p *prover) isHandedOver(s *facts.Symbol) bool {
	if !s.Kind.IsFunction() || graph.IsTop(s) || s.Is(facts.Getter) || p.isDead(s) {
		return false
	}
	return s.Kind == facts.Method && slices.Contains(callOperators, s.Name) ||
		slices.ContainsFunc(p.graph.Users(s), func(use graph.Use) bool {
			return !use.At.IsCall() && use.At.Op() != facts.Declared && use.At.File.Mapped
		})
}
