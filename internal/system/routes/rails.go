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

// railsRouter reads the blocks of routes.draw.
type railsRouter struct {
	*listing
	bodies   map[*facts.File]map[*facts.Symbol][]facts.Expr // the calls of each block
	concerns map[string]*facts.Symbol
	engines  map[string][]facts.Expr // the draw calls of each
	mounted  map[string]bool
	classes  map[string][]*facts.Symbol
	open     []*facts.Symbol // the blocks being read, since a concern may name itself
	apiOnly  bool
}

// railsScope is what the blocks around a route say.
type railsScope struct {
	path, shallowPath, module, controller string
	shallow                               bool
	// options are the enclosing scope calls, whose other options each route takes.
	options []program.Value
	// resource is set directly in its block, where path does not hold it yet.
	resource *railsResource
	// level is member, collection or new in such a block, or nested below a resource.
	level string
}

type railsResource struct {
	path, param, nestedParam string
	single, shallow          bool
}

func (l *listing) rails() {
	draws := slices.DeleteFunc(l.CallsOf("draw", "append", "prepend"), func(e facts.Expr) bool {
		return e.File.Language != "ruby" || e.Receiver().CalledName() != "routes"
	})
	if len(draws) == 0 {
		return
	}
	r := &railsRouter{listing: l, bodies: map[*facts.File]map[*facts.Symbol][]facts.Expr{}, concerns: map[string]*facts.Symbol{},
		engines: map[string][]facts.Expr{}, mounted: map[string]bool{}, classes: l.classesBy("ruby", func(s *facts.Symbol) string { return railsKey(s.Scope) })}
	for _, e := range draws {
		if name := e.Receiver().Receiver().Name(); strs.LastPart(name) == "Engine" {
			r.engines[name] = append(r.engines[name], e)
		}
	}
	for _, e := range draws {
		if r.engines[e.Receiver().Receiver().Name()] == nil {
			r.apiOnly = slices.ContainsFunc(l.CallsOf("api_only="), func(set facts.Expr) bool {
				return set.Arg(0).Name() == "true" && paths.Within(paths.Dir(e.File.Path), set.File.Path)
			})
			r.block(program.Of(e), railsScope{})
		}
	}
	for _, e := range draws {
		if name := e.Receiver().Receiver().Name(); r.engines[name] != nil && !r.mounted[name] {
			r.block(program.Of(e), railsScope{module: strs.OuterScope(name)})
		}
	}
}

// railsKey is the same for Admin.APIKeysController and admin/api_keys_controller.
func railsKey(name string) string {
	return strings.Trim(strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(name), "_", ""), "/", "."), ".")
}

// block reads the block that a call is given.
func (r *railsRouter) block(call program.Value, s railsScope) {
	if block := call.Arg(call.NumArgs() - 1).Symbol(); block != nil {
		r.body(call, block.File, block, s)
	}
}

// body reads the calls of a block, or with nil those at the top of a file.
func (r *railsRouter) body(from program.Value, f *facts.File, block *facts.Symbol, s railsScope) {
	if len(r.open) > 2*maxDepth || block != nil && slices.Contains(r.open, block) {
		return
	}
	if r.bodies[f] == nil {
		r.bodies[f] = map[*facts.Symbol][]facts.Expr{}
		for e := range f.Calls() {
			r.bodies[f][e.In()] = append(r.bodies[f][e.In()], e)
		}
	}
	r.open = append(r.open, block)
	for _, e := range r.bodies[f][block] {
		if e.Receiver().Ref != 0 && e.Receiver().Op() != facts.Param {
			r.block(from.With(e), s) // a loop
			continue
		}
		for _, call := range r.Cases(from.With(e), e.Arg(0)) {
			if r.spend() {
				r.statement(call, s)
			}
		}
	}
	r.open = r.open[:len(r.open)-1]
}

func (r *railsRouter) statement(call program.Value, s railsScope) {
	first := r.text(call.Argument(0))
	switch name := call.CalledName(); name {
	case "get", "post", "put", "patch", "delete", "options", "match", "root":
		r.match(call, s)
	case "resources", "resource":
		for _, v := range positional(call) {
			for _, word := range r.texts(v) {
				if word != "" && v.Symbol() == nil {
					r.resources(call, word, s.nested())
				}
			}
		}
	case "namespace":
		s = s.nested()
		own := r.option(call, "path", first)
		s.path, s.shallowPath = s.path+"/"+own, s.shallowPath+"/"+r.option(call, "shallow_path", own)
		s.module = path.Join(s.module, r.option(call, "module", first))
		r.block(call, s)
	case "scope", "with_options":
		own := r.option(call, "path", first)
		if s.path += "/" + own; s.level != "nested" {
			s.shallowPath += "/" + r.option(call, "shallow_path", own)
		}
		s.module, s.controller = path.Join(s.module, r.option(call, "module", "")), r.option(call, "controller", s.controller)
		s.shallow, s.options = s.shallow || call.Pair("shallow").Name() == "true", append(slices.Clip(s.options), call)
		r.block(call, s)
	case "controller":
		s.controller = first
		r.block(call, s)
	case "shallow":
		s.shallow = true
		r.block(call, s)
	case "member", "collection", "new", "nested":
		r.block(call, s.on(name))
	case "concern":
		r.concerns[first] = call.Arg(call.NumArgs() - 1).Symbol()
	case "concerns":
		r.include(s, positional(call)...)
	case "draw":
		for dir := range paths.Ancestors(call.File.Path) {
			if f := r.Index.File(paths.Join(dir, "routes/"+first+".rb")); f != nil && f != call.File {
				r.body(call, f, nil, s)
				break
			}
		}
	case "mount":
		engine, at := call.Arg(0).Name(), call.Argument(-1, "at")
		if call.Arg(0).Op() == facts.Pair {
			engine, at = cmp.Or(call.Arg(0).Arg(0).Name(), engine), call.With(call.Arg(0).X())
		}
		r.mounted[engine] = true
		for _, draw := range r.engines[engine] {
			prefix := s.path + "/" + r.text(at)
			r.block(program.Of(draw), railsScope{path: prefix, shallowPath: prefix, module: strs.OuterScope(engine)})
		}
	case "direct", "resolve", "redirect", "lambda", "proc":
	default: // constraints, defaults, authenticate
		r.block(call, s)
	}
}

func (r *railsRouter) option(call program.Value, name, otherwise string) string {
	if v := call.Argument(-1, name); v.Op() == facts.Literal {
		return "" // false or nil
	} else if v.Ref != 0 {
		return r.text(v)
	}
	return otherwise
}

// inherited is an option of a call, or of the nearest scope that has it.
func (s railsScope) inherited(call program.Value, name string) program.Value {
	for i := len(s.options) - 1; i >= 0 && call.Pair(name).Ref == 0; i-- {
		call = s.options[i]
	}
	return call.Argument(-1, name)
}

func (r *railsRouter) include(s railsScope, concerns ...program.Value) {
	for _, v := range concerns {
		for _, name := range r.texts(v) {
			if block := r.concerns[name]; block != nil {
				r.body(v, block.File, block, s)
			}
		}
	}
}
