package routes

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// call is one that a rule reads.
type call struct {
	facts.Expr
	*framework
	*rule
	arguments
	language string
	// sure says that the receiver is known to be the framework's.
	sure   bool
	on     *facts.Symbol // what it decorates
	passes []router      // the functions that it passes a router
}

type candidate struct {
	*framework
	*rule
	packages []string
}

// findCalls lists the calls that the rules of some frameworks read, in a fixed order.
func (g *registry) findCalls(frameworks ...*framework) (found []*call) {
	var names []string
	byName := map[string][]candidate{}
	for _, f := range frameworks {
		for i := range f.rules {
			for name := range strings.FieldsSeq(f.rules[i].names) {
				if byName[name] == nil {
					names = append(names, name)
				}
				byName[name] = append(byName[name], candidate{f, &f.rules[i], strings.Fields(f.packages)})
			}
		}
	}
	if g.rules == nil {
		g.rules = byName
	}
	decorated := map[facts.Expr]*facts.Symbol{}
	for _, a := range g.p.Annotated(names...) {
		decorated[a.Expr] = a.On
	}
	for _, e := range g.p.CallsOf("") {
		if e.X().IsCall() && byName[e.X().CalledName()] != nil && e.File.Language == "python" { // a decorator, applied by hand
			decorated[e.X()] = g.p.Handler(program.Of(e.Arg(0)))
		}
	}
	for _, name := range names {
		for _, e := range g.p.CallsOf(name) {
			if c := g.match(e, decorated[e], byName[name]); c != nil && g.calls[e] == nil {
				g.calls[e] = c
				found = append(found, c)
			}
		}
	}
	// router[method](path, handler)
	for _, e := range g.p.CallsOf("") {
		if key := e.X().Arg(0); e.X().Op() == facts.Element && key.Ref != 0 && e.NumArgs() > 1 {
			if c := g.match(e, nil, byName["get"]); c != nil && g.calls[e] == nil && c.methods != nil && len(methodsOf(g.p, c.methods)) > 0 {
				g.calls[e] = c
				found = append(found, c)
			}
		}
	}
	return found
}

// receiverOf is what a call is made on, also if the method's name is computed.
func receiverOf(e facts.Expr) facts.Expr {
	if e.X().Op() == facts.Element {
		return e.X().X()
	}
	return e.Receiver()
}

// match finds the rule for a call, or nil.
func (g *registry) match(e facts.Expr, on *facts.Symbol, candidates []candidate) *call {
	for _, k := range candidates {
		if k.languages != "" && !slices.Contains(strings.Fields(k.languages), e.File.Language) || e.NumArgs() == 0 && k.args != "" {
			continue
		}
		c := &call{Expr: e, framework: k.framework, rule: k.rule, language: e.File.Language, on: on}
		if !g.belongs(c, k.packages) {
			continue
		}
		if c.arguments = c.read(g.p, program.Of(e)); g.fits(c) {
			return c
		}
	}
	return nil
}

// notRouters are in the names of a framework's other types that have a get, a put or an Add.
var notRouters = []string{"Client", "client", "Context", "Ctx", "Request", "Response", "Reply", "Header"}

// belongs reports whether a call may be on a router of its framework.
func (g *registry) belongs(c *call, packages []string) bool {
	target := c.Target()
	switch {
	case c.framework == &ownRouter:
		return target != nil && target.Kind == facts.Method && isRouterName(g.ownerOf(target).Name)
	case target != nil:
		// Python's routers are often extended, with a method that hands on to the base's.
		return c.language == "python" && target.Kind == facts.Method && g.extends(g.ownerOf(target), packages)
	case len(packages) == 0:
		c.sure = true
		return true
	case c.implicit:
		c.sure = g.inRouting(c, packages)
		return c.sure
	case c.language == "swift":
		receiver, _ := c.Receiver().Dotted()
		return program.Imports(c.File, packages...) && c.Receiver().Ref != 0 && !endsWithAny(receiver, "client")
	}
	origin := g.p.Origin(c.X())
	if c.X().Op() == facts.Element {
		origin = g.p.Origin(receiverOf(c.Expr))
	}
	if c.sure = program.IsUnder(origin, packages...); c.sure {
		return !slices.ContainsFunc(notRouters, func(word string) bool { return strings.Contains(origin, word) })
	}
	// Where types are not stated, a router that the framework itself passes in has no origin.
	root, _, _ := strings.Cut(strings.ReplaceAll(origin, "(", "."), ".")
	if c.language == "go" || origin != "" && g.p.Uses(root) {
		return false
	}
	return receiverOf(c.Expr).Ref != 0 || c.on != nil || program.Imports(c.File, packages...) // by a wildcard
}

func (g *registry) ownerOf(s *facts.Symbol) *facts.Symbol {
	if owner := g.p.Linker(s.File).Owner(s); owner != nil {
		return owner
	}
	return s
}

func (g *registry) extends(typ *facts.Symbol, packages []string) bool {
	_, bases := g.p.Linker(typ.File).Bases(typ)
	return slices.ContainsFunc(bases, func(base string) bool { return program.IsUnder(base, packages...) })
}

// subclassMade reads the construction of a project's class as that of the router that it extends. It is nil for any other call.
func (g *registry) subclassMade(e facts.Expr) *call {
	class := e.Target()
	if class != nil && class.Is(facts.Constructor) {
		class = g.ownerOf(class)
	}
	if class == nil || !class.Kind.IsType() {
		return nil
	}
	_, bases := g.p.Linker(class.File).Bases(class)
	for _, base := range bases {
		for _, k := range g.rules[strs.LastPart(base)] {
			if k.action == groups && program.IsUnder(base, k.packages...) {
				return &call{Expr: e, framework: k.framework, rule: k.rule}
			}
		}
	}
	return nil
}

// inRouting reports whether a call stands where the framework's router is the implicit receiver, and not in a handler.
func (g *registry) inRouting(c *call, packages []string) bool {
	if receiver := c.Receiver(); receiver.Ref != 0 && receiver.Op() != facts.Self {
		return c.CalledName() == "routing" || isRouterType(receiver.X()) || c.language == "ruby" && receiver.Op() == facts.Param && receiver.Name() == "app"
	}
	for s := c.In(); s != nil; s = s.Parent {
		switch name := s.File.Expr(s.Context).CalledName(); {
		case s.Kind == facts.Closure && httpMethod(name) != "":
			return false
		case name == "routing" || name == "route" || name == "install" || isRouterType(s.File.Expr(s.Receiver)):
			return true
		case c.language == "ruby" && s.Kind.IsType():
			return g.extends(s, []string{"Sinatra"})
		case c.language == "ruby" && (s.Kind != facts.Closure || name == "draw" || name == "describe"):
			return false
		}
	}
	return c.CalledName() == "routing" || c.language == "ruby" && (program.Imports(c.File, packages...) || g.p.Declares(c.File, packages...))
}

// fits reports whether a call has the arguments that its rule needs.
func (g *registry) fits(c *call) bool {
	if strings.Contains(c.args, "method ") && len(methodsOf(g.p, c.methods)) == 0 && (!c.sure || c.action == groups) {
		return false
	}
	switch {
	case c.action == groups && c.implicit:
		return c.handler.Ref != 0
	case c.action == groups && c.args == "path":
		return c.sure || c.NumArgs() == 1 && c.path != nil && isText(g.p, c.path[0], false)
	case c.action == mounts || c.action == remounts:
		return c.handler.Ref != 0
	case c.action != adds && c.action != serves:
		return true
	case c.on == nil && (c.handler.Ref == 0 || c.handler.Op() == facts.String || c.handler.Op() == facts.Literal):
		return false
	case c.language == "rust":
		return c.on != nil || c.CalledName() == "route" || c.CalledName() == "to" && firstCall(c.Expr).CalledName() == "resource"
	case c.sure && (c.implicit || c.on != nil || c.language == "go" || c.language == "csharp"):
		return true
	case c.sure && c.path != nil:
		return strings.Contains(pathsOf(g.p, c.path)[0], "/") || g.handlerOf(c, c.handler) != nil
	case c.language == "swift":
		// Any other argument without a label is a part of the path that is not known.
		unread := -len(c.path) - len(c.methods)
		for _, arg := range c.Args() {
			if arg.Op() != facts.Pair && arg.Op() != facts.Declared {
				unread++
			}
		}
		return unread == 0 && (c.Pair("use").Ref != 0 || c.handler.Op() == facts.Declared)
	case c.path == nil:
		return c.Receiver().IsCall() && g.continues(c.Receiver()) || c.sure && strings.Contains(g.p.Origin(c.X()), "route(") || c.sure && c.methods != nil
	}
	// Only a plain method, path and handler, on something that is called a router, is one.
	written := pathsOf(g.p, c.path)[0]
	path := withoutGaps(written)
	if method, rest, _ := strings.Cut(path, " "); httpMethod(method) != "" {
		path = rest
	}
	isPath := strings.HasPrefix(path, "/") || path != "" && strings.HasPrefix(written, program.Gap) || path == "*"
	switch {
	case c.on != nil:
		return isPath || written == ""
	case c.framework == &ownRouter:
		isPath = isPath || written == "" && c.In() != nil && c.In().Kind == facts.Closure // its group's own
	case !isRouterName(chainStart(c.Expr)):
		return false
	}
	handler := g.handlerOf(c, c.handler)
	return isPath && handler != nil && handler.Kind.IsFunction()
}

// continues reports whether a chain of calls has given a path.
func (g *registry) continues(e facts.Expr) bool {
	for ; e.IsCall(); e = e.Receiver() {
		if name := e.CalledName(); name == "route" || g.p.Origin(e.X()) != "" && httpMethod(name) != "" && e.NumArgs() > 1 {
			return true
		}
	}
	return false
}

func firstCall(e facts.Expr) facts.Expr {
	for e.Receiver().IsCall() {
		e = e.Receiver()
	}
	return e
}

// chainStart is the name of what a chain of calls is made on.
func chainStart(e facts.Expr) string {
	for e.IsCall() && receiverOf(e).Ref != 0 {
		e = receiverOf(e)
	}
	return e.Name()
}

func isRouterName(name string) bool {
	return len(name) == 1 && name != "$" && name != "_" ||
		endsWithAny(name, "router", "route", "routes", "mux", "app", "application", "server", "fastify", "instance", "group", "engine")
}

// isRouterType reports whether a type is Ktor's for routers.
func isRouterType(e facts.Expr) bool { return e.Name() == "Route" || e.Name() == "Routing" }
