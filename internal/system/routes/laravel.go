package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// laravelRouter reads the calls of the Route facade.
type laravelRouter struct {
	*listing
	loaders map[*facts.File][]laravelLoader
	later   map[facts.Expr]facts.Expr // the next call in a chain
	classes map[string][]*facts.Symbol
}

// laravelLoader is a place that reads a route file: a group call that is given its path, or a require.
type laravelLoader struct {
	file   *facts.File
	in     *facts.Symbol
	group  facts.Expr
	prefix string
}

// laravelGroup is what the groups around a route say.
type laravelGroup struct {
	prefix, namespace string
	controller        program.Value
}

func (l *listing) laravel() {
	if !l.Uses("Illuminate", "laravel/framework", "laravel/lumen-framework", "illuminate") {
		return
	}
	calls := slices.DeleteFunc(l.CallsOf(strings.Fields(`get post put patch delete options any match view inertia redirect permanentRedirect
		resource apiResource resources apiResources singleton apiSingleton`)...), func(e facts.Expr) bool { return !isLaravelRoute(e) })
	if len(calls) == 0 {
		return
	}
	r := &laravelRouter{listing: l, loaders: map[*facts.File][]laravelLoader{}, later: map[facts.Expr]facts.Expr{},
		classes: l.classesBy("php", func(s *facts.Symbol) string { return s.Name })}
	r.findLoaders()
	for _, e := range l.CallsOf(strings.Fields("only except shallow parameters creatable destroyable")...) {
		for ; e.Receiver().IsCall(); e = e.Receiver() {
			r.later[e.Receiver()] = e
		}
	}
	for _, e := range calls {
		for _, g := range r.groups(e.File, e.In(), 0) {
			for _, call := range r.Cases(program.Of(e), e.Arg(0)) {
				r.statement(call, r.within(g, e.Receiver()))
			}
		}
	}
}

// isLaravelRoute reports whether a chain of calls starts at the facade or a router, and so far only sets attributes.
func isLaravelRoute(e facts.Expr) bool {
	if e.File.Language != "php" || e.NumArgs() == 0 {
		return false
	}
	for e = e.Receiver(); e.IsCall(); e = e.Receiver() {
		if strs.HasAnyPrefix(e.CalledName(), "get", "current") {
			return false
		}
	}
	name := strs.LastPart(strings.ReplaceAll(e.Name(), `\`, "."))
	return name == "Route" && e.Target() == nil || name == "router" && e.Op() != facts.Member
}

func (r *laravelRouter) findLoaders() {
	load := func(v program.Value, loader laravelLoader) {
		for _, item := range r.Items(v) {
			name := r.text(item)
			if item.IsCall() {
				name = r.text(item.Argument(item.NumArgs() - 1))
			}
			for dir := range paths.Ancestors(v.File.Path) {
				if f := r.Index.File(path.Join(dir, strings.TrimPrefix(name, "/"))); f != nil {
					r.loaders[f] = append(r.loaders[f], loader)
					break
				}
			}
		}
	}
	for _, e := range r.CallsOf("group", "withRouting", "loadRoutesFrom") {
		call, loader := program.Of(e), laravelLoader{file: e.File, in: e.In()}
		switch last := call.Argument(e.NumArgs() - 1); {
		case e.File.Language != "php":
		case e.CalledName() == "withRouting":
			load(call.Argument(-1, "web"), loader)
			if loader.prefix = "api"; e.Pair("apiPrefix").Ref != 0 {
				loader.prefix = r.text(call.Argument(-1, "apiPrefix"))
			}
			load(call.Argument(-1, "api"), loader)
		case last.Symbol() == nil:
			loader.group = e
			load(last, loader)
		}
	}
	for _, f := range r.Files {
		for _, im := range f.Imports {
			if f.Language != "php" || len(im.Targets) != 1 || im.Implicit || !strings.HasSuffix(im.Spec, ".php") {
				continue
			}
			target := r.Index.File(im.Targets[0])
			r.loaders[target] = append(r.loaders[target], laravelLoader{file: f, in: symbolAt(f, im.Line)})
		}
	}
	for _, e := range r.CallsOf("base_path") {
		if in := e.In(); in != nil && e.File.Expr(in.Context).CalledName() == "group" {
			if target := r.Index.File(path.Join(r.moduleOf(e.File.Path), e.Arg(0).Name())); target != nil && r.loaders[target] == nil {
				r.loaders[target] = []laravelLoader{{file: e.File, in: in}}
			}
		}
	}
}

// symbolAt is the innermost symbol around a line, or nil.
func symbolAt(f *facts.File, line int) (found *facts.Symbol) {
	for _, s := range f.Symbols {
		if s.Line <= line && line <= s.EndLine {
			found = s
		}
	}
	return found
}

// groups lists the groups that the code in a closure, or at the top of a file, runs in.
func (r *laravelRouter) groups(f *facts.File, in *facts.Symbol, depth int) (found []laravelGroup) {
	if depth > 2*maxDepth || !r.spend() {
		return nil
	}
	loaders := r.loaders[f]
	switch {
	case in != nil && in.Context != 0:
		loaders = []laravelLoader{{file: f, in: f.Expr(in.Context).In(), group: f.Expr(in.Context)}}
	case loaders == nil && strings.HasSuffix("/"+f.Path, "/routes/api.php"):
		return []laravelGroup{{prefix: "api"}}
	case in != nil || loaders == nil:
		return []laravelGroup{{}}
	}
	for _, loader := range loaders {
		for _, g := range r.groups(loader.file, loader.in, depth+1) {
			g.prefix += "/" + loader.prefix
			found = append(found, r.within(g, loader.group))
		}
	}
	return found
}

// within adds the attributes that a chain of calls sets.
func (r *laravelRouter) within(g laravelGroup, chain facts.Expr) laravelGroup {
	if !chain.IsCall() {
		return g
	}
	g = r.within(g, chain.Receiver())
	attribute := func(name string) program.Value {
		if first := program.Of(chain).Argument(0); chain.CalledName() == name {
			return first
		} else if chain.CalledName() == "group" {
			return r.Field(first, name)
		}
		return program.Value{}
	}
	g.prefix += "/" + r.text(attribute("prefix"))
	g.namespace += `\` + r.text(attribute("namespace"))
	if controller := attribute("controller"); controller.Ref != 0 {
		g.controller = controller
	}
	return g
}

func (r *laravelRouter) statement(call program.Value, g laravelGroup) {
	methods, at := []string{httpMethod(call.CalledName())}, 0
	action := func() *facts.Symbol { return r.action(call.Argument(at+1, "action"), g) }
	switch call.CalledName() {
	case "resource", "apiResource", "singleton", "apiSingleton":
		r.resource(call, g, r.text(call.Argument(0)), call.Argument(1))
		return
	case "resources", "apiResources":
		for _, pair := range call.Arg(0).Args() {
			r.resource(call, g, pair.Name(), call.With(pair.X()))
		}
		return
	case "view", "inertia":
		methods, action = []string{"GET"}, func() *facts.Symbol { return nil }
	case "redirect", "permanentRedirect":
		methods, action = nil, func() *facts.Symbol { return nil }
	case "any":
		methods = nil
	case "match":
		methods, at = r.methods(call.Argument(0)), 1
	}
	r.route(methods, joinPath(g.prefix, strings.Trim(r.text(call.Argument(at, "uri")), "/")), call.Place(), action())
}

// action is the method that a route's second argument names.
func (r *laravelRouter) action(v program.Value, g laravelGroup) *facts.Symbol {
	if v.Op() == facts.Record {
		v = v.Argument(-1, "uses")
	}
	switch target := cmp.Or(v.Symbol(), v.Target()); {
	case target != nil && target.Kind.IsFunction():
		return target
	case v.Op() == facts.Array:
		return r.member(r.class(v.Argument(0), g), cmp.Or(r.text(v.Argument(1)), "__invoke"))
	case g.controller.Ref != 0 && v.Op() == facts.String && !strings.Contains(v.Name(), "@"):
		return r.member(r.class(g.controller, g), v.Name())
	}
	_, method, _ := strings.Cut(r.text(v), "@")
	class := r.class(v, g)
	if method == "" {
		return cmp.Or(r.member(class, "__invoke"), class)
	}
	return r.member(class, method)
}

// class is the controller that a value names, as Name::class or as a string under the groups' namespaces.
func (r *laravelRouter) class(v program.Value, g laravelGroup) *facts.Symbol {
	if target := v.Target(); target != nil && target.Kind.IsType() {
		return target
	}
	dotted := func(name string) string {
		return strings.Join(strings.FieldsFunc(name, func(c rune) bool { return c == '\\' }), ".")
	}
	name := strs.Before(r.text(v), "@")
	for _, full := range [...]string{dotted(g.namespace + `\` + name), dotted(name)} {
		fitting := slices.DeleteFunc(slices.Clone(r.classes[strs.LastPart(full)]), func(s *facts.Symbol) bool {
			return !strings.HasSuffix("."+s.Scope+"."+s.Name, "."+full)
		})
		slices.SortStableFunc(fitting, func(a, b *facts.Symbol) int { return len(a.Scope) - len(b.Scope) })
		if len(fitting) > 0 {
			return closestClass(v.File, fitting)
		}
	}
	return nil
}

func (r *laravelRouter) resource(call program.Value, g laravelGroup, name string, controller program.Value) {
	// An option is a key of the last argument, or a later call in the chain.
	option := func(name string) (values []program.Value, given bool) {
		for e := r.later[call.Expr]; e.Ref != 0; e = r.later[e] {
			if e.CalledName() == name {
				return argumentsOf(call.With(e)), true
			}
		}
		v := r.Field(call.Argument(call.NumArgs()-1), name)
		return []program.Value{v}, v.Ref != 0
	}
	lists := func(name, action string) (listed, given bool) {
		values, given := option(name)
		return slices.ContainsFunc(values, func(v program.Value) bool { return slices.Contains(r.texts(v), action) }), given
	}
	parameter := func(word string) string {
		if values, given := option("parameters"); given && len(values) > 0 && values[0].Pair(word).Ref != 0 {
			return "/{" + values[0].Pair(word).Name() + "}"
		}
		return "/{" + strings.ReplaceAll(singular(word), "-", "_") + "}"
	}
	prefix, name := path.Split(strings.Trim(name, "/"))
	parents, last := "", strs.LastPart(name)
	for word := range strings.FieldsFuncSeq(strs.OuterScope(name), func(c rune) bool { return c == '.' }) {
		parents += "/" + word + parameter(word)
	}
	single, class := strings.HasSuffix(call.CalledName(), "ingleton"), r.class(controller, g)
	_, shallow := option("shallow")
	_, creatable := option("creatable")
	_, destroyable := option("destroyable")
	for _, a := range restActions {
		wanted, limited := lists("only", a.laravel)
		unwanted, _ := lists("except", a.laravel)
		if limited && !wanted || unwanted || a.form && strings.HasPrefix(call.CalledName(), "api") ||
			single && (a.laravel == "index" || !creatable && (!a.member || a.laravel == "destroy" && !destroyable)) {
			continue
		}
		at := parents + "/" + last
		if a.member && shallow {
			at = last
		}
		if a.member && !single {
			at += parameter(last)
		}
		if a.form {
			at += "/" + a.laravel
		}
		r.route(a.methods, joinPath(g.prefix, prefix, at), call.Place(), r.member(class, a.laravel))
	}
}
