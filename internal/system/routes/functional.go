package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// functionalRoutes adds those of Spring's RouterFunction: route(GET("/a"), h), route().GET("/a", h) and Kotlin's router { GET("/a", h) }.
func (l *listing) functionalRoutes() {
	packages := []string{"org.springframework.web.reactive.function.server", "org.springframework.web.servlet.function", "org.springdoc.webflux.core.fn"}
	if !l.Uses(packages...) {
		return
	}
	calls := slices.DeleteFunc(l.CallsOf(strings.Fields(upperVerbs+" route andRoute")...), func(e facts.Expr) bool { return e.Target() != nil || !program.Imports(e.File, packages...) })
	around := map[facts.Expr]facts.Expr{} // the call that another is given to, or that is made on it
	read := map[*facts.File]bool{}
	for _, call := range calls {
		if !read[call.File] {
			read[call.File] = true
			for e := range call.File.Calls() {
				around[e.Receiver()] = e
				for _, arg := range e.Args() {
					around[arg] = e
				}
			}
		}
	}
	for _, call := range calls {
		v := program.Of(call)
		methods, route := l.predicate(v)
		if httpMethod(call.CalledName()) == "" {
			methods, route = l.predicate(v.Argument(0))
		}
		last := call.Arg(call.NumArgs() - 1)
		if handler := l.Handler(v.With(last)); methods != nil && (handler != nil || last.Op() == facts.Member) {
			root := l.configured(call.File.Path, springRoot)
			l.route(methods, joinPath(root, l.nesting(call, around, 0), route), call.Place(), handler)
		}
	}
}

// predicate reads the method and the path that a request has to have: GET("/a").and(accept(JSON)), or accept(JSON) and "/a".
func (l *listing) predicate(v program.Value) (methods []string, route string) {
	for _, source := range l.Sources(v) {
		switch name := source.CalledName(); {
		case !source.IsCall():
			if source.Op() == facts.String || source.Op() == facts.Concat {
				route = l.text(source)
			}
		case httpMethod(name) != "":
			methods = []string{httpMethod(name)}
			fallthrough
		case name == "path":
			if isText(l.Program, source.Argument(0), false) {
				route = l.text(source.Argument(0))
			}
		case name == "method":
			methods = l.methods(source.Argument(0))
		case name == "and":
			for _, side := range []facts.Expr{source.Receiver(), source.Arg(0)} {
				if side.Ref != 0 && side.Ref < source.Ref {
					more, path := l.predicate(source.With(side))
					methods, route = append(methods, more...), cmp.Or(route, path)
				}
			}
		}
	}
	return methods, route
}

// nesting is the prefix that the calls of nest and path around a route give it.
func (l *listing) nesting(e facts.Expr, around map[facts.Expr]facts.Expr, depth int) string {
	outer, isGiven := around[e]
	for isGiven && outer.Receiver() == e { // the rest of its chain
		e = outer
		outer, isGiven = around[e]
	}
	if in := e.In(); !isGiven && in != nil && in.Kind == facts.Closure {
		outer, isGiven = in.File.Expr(in.Context), in.Context != 0
	}
	if !isGiven || depth > maxDepth {
		return ""
	}
	own := ""
	if isOneOf(outer.CalledName(), "nest andNest path") {
		if outer.NumArgs() > 1 {
			_, own = l.predicate(program.Of(outer.Arg(0)))
		} else {
			_, own = l.predicate(program.Of(outer.Receiver()))
		}
	}
	return l.nesting(outer, around, depth+1) + "/" + own
}
