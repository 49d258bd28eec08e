package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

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
	if sources := r.Sources(v); len(sources) == 1 && v.Op() != facts.Member {
		v = sources[0]
	}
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
		return "/{" + strings.ReplaceAll(words.Singular(word), "-", "_") + "}"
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
