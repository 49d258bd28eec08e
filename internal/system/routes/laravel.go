package routes

import (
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
			for _, call := range r.Cases(program.Of(e), e.Arg(0), e.Arg(e.NumArgs()-2)) {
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
