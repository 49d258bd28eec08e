package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// registry holds what the program's calls do to its routers.
type registry struct {
	p       *program.Program
	rules   map[string][]candidate // of the frameworks in use, by the called name
	calls   map[facts.Expr]*call
	passed  map[*facts.Symbol]bool // the functions that a framework passes a router
	used    map[root]bool          // the routers that have a route, a group or a mount
	mounts  map[root][]mount
	renamed map[root]string
	limited map[facts.Expr]*call // the later call in its chain that says a route's methods
}

// use is a call on one of the routers that its receiver may be.
type use struct {
	*call
	router router
	site   facts.Expr
}

// registered finds the routes that calls add to a router.
func registered(p *program.Program) []*facts.Entry {
	g := &registry{p: p, calls: map[facts.Expr]*call{}, passed: map[*facts.Symbol]bool{}, used: map[root]bool{},
		mounts: map[root][]mount{}, renamed: map[root]string{}, limited: map[facts.Expr]*call{}}
	var inUse []*framework
	for i, f := range frameworks {
		if f.packages == "" || p.Uses(strings.Fields(f.packages)...) {
			inUse = append(inUse, &frameworks[i])
		}
	}
	calls := g.withOwnRouters(g.findCalls(inUse...))
	for _, c := range calls {
		g.markPassed(c)
		for e := c.Receiver(); c.action == limits && e.IsCall(); e = e.Receiver() {
			g.limited[e] = c
		}
	}
	var uses, routes []use
	for _, c := range calls {
		uses = append(uses, g.usesOf(c)...)
	}
	for _, u := range uses {
		if u.action == adds || !g.mount(u.call, u.router) && u.action == serves {
			routes = append(routes, u)
		}
	}
	var entries []*facts.Entry
	seen := map[facts.Entry]bool{}
	for _, u := range routes {
		for _, e := range g.entries(u) {
			if key := (facts.Entry{Method: e.Method, Name: e.Name, Place: u.Place(), Handler: e.Handler}); !seen[key] {
				seen[key] = true
				entries = append(entries, e)
			}
		}
	}
	return entries
}

// withOwnRouters adds the calls on the project's own routers. One that only hands its routes to a framework
// is left to that framework's rules, which see what it adds to the path, unless it has groups of its own.
func (g *registry) withOwnRouters(calls []*call) []*call {
	wraps, grouping := map[*facts.Symbol]bool{}, map[*facts.Symbol]bool{}
	ownerAround := func(c *call) *facts.Symbol {
		if s := c.In().Named(); s != nil && c.path != nil && c.path[0].Op() != facts.String {
			return g.ownerOf(s)
		}
		return nil
	}
	for _, c := range calls {
		wraps[ownerAround(c)] = true
	}
	own := g.findCalls(&ownRouter)
	for _, c := range own {
		if c.action == groups {
			grouping[g.ownerOf(c.Target())] = true
		}
	}
	return slices.DeleteFunc(append(calls, own...), func(c *call) bool {
		drop := grouping[ownerAround(c)]
		if c.framework == &ownRouter {
			owner := g.ownerOf(c.Target())
			drop = wraps[owner] && !grouping[owner] || ownerAround(c) == owner
		}
		if drop {
			delete(g.calls, c.Expr)
		}
		return drop
	})
}

// usesOf gives a call once for each row or caller that gives its path, and each router that it is then made on.
func (g *registry) usesOf(c *call) (uses []use) {
	if c.action == limits || c.action == strips || c.action == groups && c.handler.Ref == 0 {
		return nil
	}
	var deciding []facts.Expr
	for e := c.Expr; e.IsCall(); e = e.Receiver() {
		if link := g.calls[e]; link != nil && (link == c || link.action == groups || link.action == limits) {
			for _, v := range slices.Concat(link.path, link.methods) {
				deciding = append(deciding, v.Expr)
			}
		}
	}
	cases := g.p.Cases(program.Of(c.Expr), deciding...)
	for _, v := range cases {
		site := c.Expr
		if len(cases) > 1 || c.path != nil && c.path[0].Op() == facts.Param {
			site = v.Site()
		}
		for _, r := range (&walk{registry: g}).receivers(v, c) {
			g.used[r.root] = true
			uses = append(uses, use{c, r, site})
		}
	}
	return uses
}

// entries lists the routes that a call adds.
func (g *registry) entries(u use) (entries []*facts.Entry) {
	a := u.read(g.p, u.router.at.With(u.Expr))
	if limit := g.limited[u.Expr]; limit != nil {
		a.methods = limit.read(g.p, u.router.at.With(limit.Expr)).methods
	}
	paths := pathsOf(g.p, a.path)
	for _, alias := range a.aliases {
		paths = append(paths, g.p.Defaults(alias)...)
	}
	if a.path == nil {
		paths = []string{u.router.last + g.resourcePath(u.Expr)}
	}
	for _, written := range paths {
		methods := methodsOf(g.p, a.methods)
		if word, rest, ok := strings.Cut(written, " "); ok && a.path != nil && !strings.Contains(word, "/") {
			if methods, written = []string{httpMethod(word)}, strings.TrimSpace(rest); methods[0] == "" {
				first := a.path[0] // a library's constant, whose text is not known
				for first.Op() == facts.Concat {
					first = first.Argument(0)
				}
				methods = methodsOf(g.p, []program.Value{first})
			}
		}
		path := withoutGaps(written)
		if path == "" && (written != "" || u.router.unknown) || strings.Count(path, "{") > strings.Count(written, "{") {
			continue // nothing is known of it, or a part is not
		}
		if host := strings.Index(path, "/"); u.action == serves && host > 0 {
			path = path[host:]
		}
		for _, place := range g.places(u.router, nil) {
			if place.made.Op() == facts.Param && place.made.X().Name() == "RouteGroupBuilder" {
				continue // only reflection passes this group, so its prefix is not known
			}
			for _, end := range g.endpoints(u.call, place.at.With(a.handler.Expr), methods, place.methods) {
				name := joinPath(place.prefix, path)
				if u.slash && name != "/" && (path == "/" || path == "" && strings.HasSuffix(u.router.prefix, "/")) {
					name += "/"
				}
				entries = append(entries, &facts.Entry{Kind: facts.HTTP, Method: cmp.Or(end.method, anyMethod), Name: name, Place: u.site.Place(), Handler: end.handler})
			}
		}
	}
	return entries
}
