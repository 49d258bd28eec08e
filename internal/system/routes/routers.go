package routes

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// root tells one router from another: by the expression that makes it, or by the function or type that is mounted as one.
type root struct {
	made   facts.Expr
	symbol *facts.Symbol
}

// router is a root, or a group inside one.
type router struct {
	root
	// via are the calls that returned it, the innermost first. They tell apart the routers of one factory.
	via []facts.Expr
	// own is the prefix that the root was made with, and prefix that of the groups inside it.
	own, prefix string
	methods     []string
	// unknown says that nothing is known of the innermost group's prefix.
	unknown bool
	// last is the path of the route before, in a chain of calls.
	last string
	// stripped is what an adapter or a loader around it takes off the path.
	stripped string
	// at holds the choices of callers that led here.
	at program.Value
}

// is reports whether two may lie in the same root.
func (r router) is(other router) bool {
	shared := min(len(r.via), len(other.via))
	return r.root == other.root && slices.Equal(r.via[:shared], other.via[:shared])
}

// maxVisits bounds the work of following one value. It allows for a helper that is given some hundreds of routers.
const maxVisits = 4000

// walk follows a value back to the routers that it may be.
type walk struct {
	*registry
	// wrapped also looks into the middleware and adapters around a router, and finds only routers that are in use.
	wrapped bool
	visits  int
	path    []facts.Expr
}

func (w *walk) routers(v program.Value) (found []router) {
	if w.visits++; v.Ref == 0 || w.visits > maxVisits || slices.Contains(w.path, v.Expr) {
		return nil
	}
	w.path = append(w.path, v.Expr)
	defer func() { w.path = w.path[:len(w.path)-1] }()
	found = w.follow(v)
	if !w.wrapped {
		return found
	}
	if found = slices.DeleteFunc(found, func(r router) bool { return !w.used[r.root] }); len(found) == 0 {
		return w.inside(v)
	}
	return found
}

func (w *walk) each(values []program.Value) (found []router) {
	for _, v := range values {
		found = append(found, w.routers(v)...)
	}
	return found
}

func (w *walk) follow(v program.Value) (found []router) {
	switch v.Op() {
	case facts.String, facts.Literal:
		return nil
	case facts.Call, facts.New:
		return w.result(v)
	case facts.Array, facts.Tuple, facts.Concat:
		return w.each(argumentsOf(v))
	case facts.Self:
		return w.around(v, v.In())
	case facts.Typed:
		if f := v.In(); f != nil && v.NumArgs() == 0 && f.Receiver != 0 && f.File.Expr(f.Receiver).Name() == v.X().Name() {
			return w.around(v, f) // the receiver, under a name
		}
	case facts.Param:
		if f := v.In(); f != nil && w.passed[f] && f.Params != 0 && f.File.Items(f.Params)[0] == v.Ref {
			found = []router{{root: root{symbol: f}, at: v}}
		}
	}
	if s := v.Target(); s != nil && (s.Kind.IsFunction() || s.Kind.IsType()) && v.Op() != facts.Local && v.Op() != facts.Param {
		return []router{{root: root{symbol: s}, at: v}}
	}
	if found = append(found, w.each(w.p.Steps(v))...); len(found) > 0 {
		return found
	}
	switch {
	case v.Op() == facts.Member && v.Target() == nil:
		return w.routers(v.With(v.X())) // app.router
	case v.Op() == facts.Param, v.Op() == facts.Typed:
		return []router{{root: root{made: v.Expr}, at: v}}
	case v.Target() != nil && !v.IsOutside() && v.Op() != facts.Local:
		return []router{{root: root{symbol: v.Target()}, at: v}} // a field that is set out of sight
	}
	return nil
}

// result gives the router that a call returns.
func (w *walk) result(call program.Value) []router {
	c := w.calls[call.Expr]
	if c == nil {
		c = w.subclassMade(call.Expr)
	}
	if c == nil {
		if returned := w.p.Steps(call); len(returned) > 0 {
			if found := w.each(returned); len(found) > 0 {
				callee := w.p.Linker(call.File).Runs(call.Expr)
				for i, r := range found {
					if made := append([]facts.Expr{r.made}, r.via...); made[len(made)-1].IsInside(callee) {
						found[i].via = append(slices.Clip(r.via), call.Expr)
					}
				}
				return found
			}
		}
		// Most of a router's other methods return it.
		return w.receivers(call, nil)
	}
	if c.action == strips {
		found := w.routers(c.read(w.p, call).handler)
		for i := range found {
			found[i].stripped = withoutGaps(pathsOf(w.p, c.read(w.p, call).path)[0])
		}
		return found
	}
	var found []router
	for _, r := range w.receivers(call, c) {
		found = append(found, w.after(r, c)...)
	}
	return found
}

// after is a router as a call on it returns it.
func (w *walk) after(r router, c *call) (found []router) {
	if c.action != groups && c.action != limits && (c.action != adds || w.wrapped) {
		return []router{r}
	}
	a := c.read(w.p, r.at.With(c.Expr))
	if methods := methodsOf(w.p, a.methods); methods != nil && c.action != adds {
		r.methods = methods
	}
	for _, path := range pathsOf(w.p, a.path) {
		next := r
		if a.path != nil && c.action == groups {
			next.unknown = path != "" && withoutGaps(path) == ""
		}
		switch path = withoutGaps(path); {
		case c.action == adds:
			if a.path != nil {
				next.last = path
			}
		case r.made == c.Expr:
			next.own = path
		case path != "":
			next.prefix, next.last = r.prefix+"/"+path, ""
		}
		if found = append(found, next); c.action == adds {
			break
		}
	}
	return found
}

// receivers lists the routers that a call is made on. A call that is made on none makes one.
func (w *walk) receivers(v program.Value, c *call) (found []router) {
	switch {
	case c != nil && c.on != nil && c.language == "rust":
		return []router{{root: root{symbol: c.on}, at: v}} // the function is mounted later
	case c != nil && c.implicit && v.Receiver().Ref == 0:
		return w.around(v, v.In())
	case c != nil && c.parent.Ref != 0:
		found = w.routers(v.With(c.parent.Expr))
	case v.Op() == facts.Call:
		receiver := receiverOf(v.Expr)
		for w.passesOn(receiver) { // one chain may add hundreds of routes
			receiver = receiver.Receiver()
		}
		if receiver.Target() == nil || !receiver.Target().Kind.IsType() || receiver.Op() == facts.Self || receiver.IsCall() {
			found = w.routers(v.With(receiver))
		}
	}
	if c != nil && c.blocks && (!v.Receiver().IsCall() || w.calls[v.Receiver()] == nil) {
		if open := w.openBlocks(v, 0); open != nil {
			return open
		}
	}
	if len(found) == 0 {
		return []router{{root: root{made: v.Expr}, at: v}}
	}
	return found
}

// passesOn reports whether a link in the middle of a chain leaves its router as it is.
func (w *walk) passesOn(link facts.Expr) bool {
	c := w.calls[link]
	return c != nil && link.Receiver().IsCall() && (c.action == mounts || c.action == adds && c.languages != scripts)
}

// inside finds the routers that middleware, an adapter or an object of the project's passes its requests to.
func (w *walk) inside(v program.Value) (found []router) {
	if !v.IsCall() {
		return nil
	}
	if typ := w.p.Linker(v.File).TypeOf(v.Expr); typ != nil {
		if w.used[root{symbol: typ}] {
			return []router{{root: root{symbol: typ}, at: v}}
		}
		for _, base := range typ.File.Exprs(typ.Bases) { // an embedded handler serves for it
			if field := w.p.Linker(typ.File).Member(typ, base.Name()); field != nil && field.Kind == facts.Field {
				for _, given := range w.p.Given(field) {
					found = append(found, w.routers(v.With(given))...)
				}
			}
		}
		if found != nil {
			return found
		}
		if serve := w.p.Linker(typ.File).Member(typ, "ServeHTTP"); serve != nil {
			for e := range w.p.Body(serve) {
				if e.IsCall() && e.CalledName() == "ServeHTTP" {
					found = append(found, w.routers(v.With(e.Receiver()))...)
				}
			}
			return found
		}
	}
	if w.calls[v.Expr] != nil {
		return nil
	}
	return w.each(argumentsOf(v))
}

func argumentsOf(v program.Value) (args []program.Value) {
	for _, arg := range v.Args() {
		args = append(args, v.With(arg))
	}
	return args
}
