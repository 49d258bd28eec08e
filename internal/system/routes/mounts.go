package routes

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// mount is a place where a router is served.
type mount struct {
	parent   router       // with the mount's own prefix added
	via      []facts.Expr // as in router
	replaces bool         // the prefix that the router was made with
}

// functionsIn lists the functions that a value is or wraps, and that a framework would pass a router.
func (g *registry) functionsIn(v program.Value, depth int) (found []*facts.Symbol) {
	const maxWrappers = 3
	for _, source := range g.p.Sources(v) {
		if s := source.Target(); s != nil && s.Kind.IsFunction() && !source.IsCall() {
			found = append(found, s)
		} else if typ := g.p.Linker(source.File).TypeOf(source.Expr); typ != nil {
			if boot := g.p.Linker(typ.File).Member(typ, "boot"); boot != nil { // Vapor's RouteCollection
				found = append(found, boot)
			}
		} else if source.IsCall() && g.calls[source.Expr] == nil && depth < maxWrappers {
			found = append(found, g.functionsIn(source.Argument(0), depth+1)...)
		} else if !source.IsCall() {
			found = append(found, g.p.Linker(source.File).Functions(source.Expr)...)
		}
	}
	return found
}

// markPassed notes the functions to which a call passes a router.
func (g *registry) markPassed(c *call) {
	if c.action != groups && c.action != mounts || c.handler.Ref == 0 {
		return
	}
	if g.autoload(c) {
		return
	}
	for _, f := range g.functionsIn(c.handler, 0) {
		if f.Params != 0 || c.implicit || c.blocks {
			g.passed[f] = true
			c.passes = append(c.passes, router{root: root{symbol: f}})
		}
	}
}

// mount notes the routers that a call puts under its receiver, and reports whether there are any.
func (g *registry) mount(c *call, parent router) (any bool) {
	a := c.read(g.p, parent.at.With(c.Expr))
	if c.action == renames {
		g.renamed[parent.root] = withoutGaps(pathsOf(g.p, a.path)[0])
		return false
	}
	children := c.passes
	if children == nil {
		children = (&walk{registry: g, wrapped: true}).each(a.rest)
	}
	if methods := methodsOf(g.p, a.methods); methods != nil {
		parent.methods = methods
	}
	paths := pathsOf(g.p, a.path)
	if c.action == serves {
		// The router sees the whole path, unless a part is stripped.
		paths, parent.prefix = []string{""}, ""
	}
	for _, child := range children {
		if child.is(parent) {
			continue
		}
		any = true
		for _, path := range paths {
			m := mount{parent, child.via, c.action == remounts && a.path != nil}
			m.parent.prefix += "/" + withoutGaps(path) + "/" + child.stripped
			g.mounts[child.root] = append(g.mounts[child.root], m)
			if typ := g.typeMadeBy(child.made); typ != nil {
				g.mounts[root{symbol: typ}] = append(g.mounts[root{symbol: typ}], m)
			}
		}
	}
	return any
}

// typeMadeBy is the project's type that an expression constructs, or nil.
func (g *registry) typeMadeBy(e facts.Expr) *facts.Symbol {
	if s := e.Target(); s != nil && s.Kind.IsType() {
		return s
	}
	return nil
}

// maxPlaces bounds the places at which one router is served: versions, languages and aliases make a few.
const maxPlaces = 32

// places gives a router once for each place at which it is served, with its full prefix.
func (g *registry) places(r router, above []router) (found []router) {
	own := r.own
	if renamed, ok := g.renamed[r.root]; ok {
		own = renamed
	}
	above = append(above, r)
	for _, m := range g.mounts[r.root] {
		if !r.is(router{root: r.root, via: m.via}) || slices.ContainsFunc(above, m.parent.is) {
			continue
		}
		if len(found) >= maxPlaces {
			break
		}
		// A closure sees the same row or caller as the call that it is passed to.
		isClosure, agree := r.symbol != nil && r.symbol.Kind == facts.Closure, true
		if isClosure {
			m.parent.at, agree = r.at.And(m.parent.at)
		}
		if !agree {
			continue
		}
		for _, place := range g.places(m.parent, above) {
			if !isClosure {
				place.at = r.at
			}
			if !m.replaces {
				place.prefix += "/" + own
			}
			place.prefix += "/" + r.prefix
			if r.methods != nil {
				place.methods = r.methods
			}
			if !slices.ContainsFunc(found, func(other router) bool {
				return slices.Equal(other.methods, place.methods) && joinPath(other.prefix, "") == joinPath(place.prefix, "")
			}) {
				found = append(found, place)
			}
		}
	}
	if found == nil {
		r.prefix = own + "/" + r.prefix
		return []router{r}
	}
	return found
}
