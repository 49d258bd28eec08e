package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// endpoint is the handler for one method of a path, or with "" for all.
type endpoint struct {
	method  string
	handler *facts.Symbol
}

// endpoints lists those that a call adds. methods are those that its arguments name, and inherited those of its router.
func (g *registry) endpoints(c *call, v program.Value, methods, inherited []string) (found []endpoint) {
	if c.language == "rust" && c.on == nil && c.CalledName() == "route" {
		return g.chained(v, nil, 0)
	}
	handler := g.handlerOf(c, v)
	if handler != nil && handler.Kind.IsType() {
		if found = g.viewMethods(handler, methods); found != nil {
			return found
		}
	}
	if methods == nil {
		if methods = inherited; methods == nil || methodIn(c.CalledName()) != "" {
			methods = []string{cmp.Or(c.method, methodIn(c.CalledName()))}
		}
	}
	for _, method := range methods {
		found = append(found, endpoint{method, handler})
	}
	return found
}

// handlerOf is the function or class that serves a call's route, or nil.
func (g *registry) handlerOf(c *call, v program.Value) *facts.Symbol {
	if c.on != nil || v.Ref == 0 {
		return c.on
	}
	switch items := g.p.Items(v); {
	case len(items) > 1 && v.Op() == facts.Array, len(items) > 1 && slices.ContainsFunc(g.p.Sources(v), isArray):
		v = items[len(items)-1] // after its middleware
	case len(items) == 1 && items[0].Op() == facts.Record:
		v = items[0].Argument(-1, "handler")
	}
	handler := g.p.Handler(v)
	if handler != nil && handler.Kind.IsType() {
		if serve := g.p.Linker(handler.File).Member(handler, "ServeHTTP"); serve != nil {
			return serve
		}
	}
	return handler
}

func isArray(v program.Value) bool { return v.Op() == facts.Array }

// viewMethods lists the methods of a class that are named for those of HTTP.
func (g *registry) viewMethods(class *facts.Symbol, only []string) (found []endpoint) {
	for _, name := range [...]string{"get", "post", "put", "patch", "delete", "head", "options"} {
		if s := g.p.Linker(class.File).Member(class, name); s != nil && (only == nil || slices.Contains(only, httpMethod(name))) {
			found = append(found, endpoint{httpMethod(name), s})
		}
	}
	return found
}

// chained reads axum's get(a).post(b) and actix's web::get().to(a). handler is that of a later "to".
func (g *registry) chained(v program.Value, handler *facts.Symbol, depth int) (found []endpoint) {
	const maxLinks = 32 // nine methods and their layers
	for _, link := range g.p.Sources(v) {
		if !link.IsCall() || depth > maxLinks {
			continue
		}
		name, last := link.CalledName(), link.Argument(link.NumArgs()-1)
		before := func(handler *facts.Symbol) []endpoint { return g.chained(link.With(link.Receiver()), handler, depth+1) }
		switch method := httpMethod(trimService(name)); {
		case name == "to":
			inner := before(g.p.Handler(last))
			if inner == nil {
				inner = []endpoint{{"", g.p.Handler(last)}}
			}
			found = append(found, inner...)
		case method != "" || trimService(name) == "any":
			found = append(append(found, before(nil)...), endpoint{method, cmp.Or(g.p.Handler(last), handler)})
		case name == "on" || name == "method":
			found = append(found, before(nil)...)
			for _, method := range methodsOf(g.p, []program.Value{link.Argument(0)}) {
				found = append(found, endpoint{method, cmp.Or(handler, g.p.Handler(last))})
			}
		default:
			found = append(found, before(handler)...)
		}
	}
	return found
}

func trimService(name string) string { return strings.TrimSuffix(name, "_service") }

// resourcePath is the path of the class in Ktor's get<Articles.Id> { }, which lies under that of its parent.
func (g *registry) resourcePath(call facts.Expr) (path string) {
	const maxParents = 8
	if call.X().Op() != facts.Generic {
		return ""
	}
	class := call.X().Arg(0).Target()
	for range maxParents {
		a, ok := program.AnnotationOn(class, "Resource", "Location")
		if !ok {
			break
		}
		path = joinPath(withoutGaps(g.p.Defaults(program.Of(a.Expr).Argument(0, "path"))[0]), path)
		class = class.Parent
	}
	return path
}
