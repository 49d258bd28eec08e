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

func (s railsScope) nested() railsScope { return s.on("nested") }

// on is the scope of a resource's member, collection, new or nested routes.
func (s railsScope) on(level string) railsScope {
	res := s.resource
	if res == nil {
		return s
	}
	param := map[string]string{"member": "/:" + res.param, "nested": "/:" + res.nestedParam, "new": "/new"}[level]
	if res.single && level != "new" {
		param = ""
	} else if res.shallow && (level == "member" || level == "nested") {
		s.path = s.shallowPath
	}
	s.path, s.level, s.resource = s.path+"/"+res.path+param, level, nil
	return s
}

func (r *railsRouter) resources(call program.Value, name string, s railsScope) {
	if own := call.Pair("shallow"); own.Ref != 0 {
		s.shallow = own.Name() == "true"
	}
	res := &railsResource{path: r.option(call, "path", name), param: cmp.Or(r.text(s.inherited(call, "param")), "id"),
		single: call.CalledName() == "resource", shallow: s.shallow}
	res.nestedParam = words.Singular(r.option(call, "as", name)) + "_" + res.param
	if res.single {
		name = words.Plural(name)
	}
	s.module, s.controller, s.resource = path.Join(s.module, r.option(call, "module", "")), r.option(call, "controller", name), res
	only, except := s.inherited(call, "only"), s.inherited(call, "except")
	if call.Pair("only").Ref != 0 || call.Pair("except").Ref != 0 {
		only, except = call.Argument(-1, "only"), call.Argument(-1, "except")
	}
	for _, a := range restActions {
		if only.Ref != 0 && !slices.Contains(r.texts(only), a.rails) || slices.Contains(r.texts(except), a.rails) ||
			res.single && a.rails == "index" || r.apiOnly && a.form && only.Ref == 0 {
			continue
		}
		at := s.on("collection").path
		if a.member {
			at = s.on("member").path
		}
		if a.form {
			at += "/" + cmp.Or(r.text(r.Field(s.inherited(call, "path_names"), a.rails)), a.rails)
		}
		r.emit(call, s, a.methods, at, r.action(call, s.module, s.controller, a.rails))
	}
	r.include(s, call.Argument(-1, "concerns"))
	r.block(call, s)
}

// match adds the routes of get, post and the like.
func (r *railsRouter) match(call program.Value, s railsScope) {
	methods, to, given := []string{httpMethod(call.CalledName())}, s.inherited(call, "to"), positional(call)
	var names []string
	switch pair := call.Arg(0); {
	case call.CalledName() == "root":
		methods, names = []string{"GET"}, []string{"/"}
		if to.Ref == 0 {
			to = call.Argument(0)
		}
	case pair.Op() == facts.Pair && pair.Name() != "action": // "path" => "controller#action"
		names, to = []string{cmp.Or(pair.Name(), r.text(call.With(pair.Arg(0))))}, call.With(pair.X())
	default:
		for _, v := range given {
			names = append(names, r.text(v))
		}
	}
	if call.CalledName() == "match" {
		methods = r.methods(s.inherited(call, "via"))
	}
	s = s.on(r.option(call, "on", "nested"))
	for _, name := range orEmpty(names) {
		controller, action := r.option(call, "controller", s.controller), r.text(s.inherited(call, "action"))
		var handler *facts.Symbol
		if target := r.text(to); strings.Contains(target, "#") {
			before, after, _ := strings.Cut(target, "#")
			controller, action = cmp.Or(before, controller), after
		} else if to.Op() == facts.String {
			action = target
		} else if word := strings.ReplaceAll(strings.Trim(strs.Before(name, "("), "/"), "-", "_"); to.Ref == 0 && action == "" {
			if action = path.Base(word); strings.Contains(word, "/") {
				controller = path.Dir(word)
			}
		} else if to.Ref != 0 && to.CalledName() != "redirect" {
			handler, action = r.Handler(to), ""
		}
		if isOneOf(s.level, "member collection new") && isOneOf(name, "index create new show update destroy") {
			name = ""
		}
		handler = cmp.Or(handler, r.action(call, path.Join(s.module, r.option(call, "module", "")), controller, action))
		r.emit(call, s, methods, s.path+"/"+r.option(call, "path", name), handler)
	}
}

func (r *railsRouter) action(call program.Value, module, controller, action string) *facts.Symbol {
	if !strings.HasPrefix(controller, "/") {
		controller = path.Join(module, controller)
	}
	return r.member(closestClass(call.File, r.classes[railsKey(controller+"controller")]), action)
}

// emit adds a path that has optional parts twice: with none of them, and with all.
func (r *railsRouter) emit(call program.Value, s railsScope, methods []string, written string, handler *facts.Symbol) {
	if s.inherited(call, "format").Name() == "true" {
		written = strings.TrimRight(written, "/") + ".:format"
	}
	var short, long strings.Builder
	depth := 0
	for _, c := range strings.ReplaceAll(written, "(.:format)", "") {
		switch c {
		case '(':
			depth++
		case ')':
			depth--
		default:
			if long.WriteRune(c); depth == 0 {
				short.WriteRune(c)
			}
		}
	}
	for _, full := range [...]string{short.String(), long.String()} {
		r.route(methods, joinPath(strings.TrimRight(full, "/")), call.Place(), handler)
	}
}
