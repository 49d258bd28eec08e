package c

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/link"
	"omm/internal/strs"
)

// global is the spec of the namespace that ::name is looked for in.
const global = "::"

// resolver does what the compiler and then the linker do: a name means what the file or its headers declare,
// and a declaration leads to the definition in another file.
type resolver struct {
	*build
	views      []*view
	viewOf     map[*facts.File]*view
	withUsings []*view
	symbols    map[key][]*facts.Symbol
	elsewhere  map[key][]*facts.File // the source files that declare a name for themselves
	namespaces map[string]bool
}

type key struct{ scope, name string }

func keyOf(s *facts.Symbol) key {
	switch {
	case isMacro(s):
		return key{name: s.Name}
	case s.Receiver != 0: // a member of a class is never asked for here, but one of a namespace is
		return key{strs.Dotted(s.Scope, strs.OuterScope(s.FullName)), s.Name}
	}
	return key{s.Scope, s.Name}
}

func newResolver(p *lang.Project, files []*facts.File, b *build) *resolver {
	r := &resolver{build: b, viewOf: map[*facts.File]*view{}, elsewhere: map[key][]*facts.File{}, namespaces: map[string]bool{}}
	count := 0
	for i, f := range files {
		r.views = append(r.views, &view{file: f, number: i})
		r.viewOf[f], count = r.views[i], count+len(f.Symbols)
	}
	r.symbols = make(map[key][]*facts.Symbol, count)
	for _, v := range r.views {
		for _, im := range v.file.Imports {
			for _, target := range im.Targets {
				if other := r.viewOf[p.File(target)]; other != nil {
					v.includes, other.included = append(v.includes, other), true
				}
			}
		}
		r.enter(v)
	}
	return r
}

func (r *resolver) enter(v *view) {
	f := v.file
	for i, s := range f.Symbols {
		// An enum's constants, and in C a struct inside another, belong to the scope around.
		if s.Name == "" || s.Is(facts.InFunction) || s.Parent != nil && (s.Kind != facts.Const || s.Parent.Parent != nil) && (f.Language != "c" || !s.Kind.IsType()) {
			continue
		}
		r.symbols[keyOf(s)] = link.Add(r.symbols[keyOf(s)], f.Symbols[i:])
		for scope := s.Scope; s.Receiver == 0 && scope != "" && !r.namespaces[scope]; scope = strs.OuterScope(scope) {
			r.namespaces[scope] = true
		}
	}
	for _, alias := range f.Aliases {
		if alias.Ref == 0 {
			k := key{strs.OuterScope(alias.Name), strs.LastPart(alias.Name)}
			r.elsewhere[k] = append(r.elsewhere[k], f)
		} else if !slices.Contains(r.withUsings[max(0, len(r.withUsings)-1):], v) {
			r.withUsings = append(r.withUsings, v)
		}
	}
}

// namespace is one of C++, as a file sees it.
type namespace struct {
	*resolver
	view *view
	name string
}

func (n namespace) Member(name string) link.Meaning {
	if m := n.in(n.view, key{n.name, name}); m.Found() {
		return m
	}
	// Projects reopen std and the like, to specialize a template.
	return link.Meaning{External: strs.Dotted(n.name, name)}
}

func (r *resolver) Module(f *facts.File, _ string) link.Meaning {
	return link.Meaning{Namespace: namespace{r, r.viewOf[f], ""}}
}

func (r *resolver) Lookup(f *facts.File, scope, name string) link.Meaning {
	v := r.viewOf[f]
	if name, ok := strings.CutPrefix(name, tag); ok {
		return r.tagged(v, key{name: name}, true)
	}
	if m := r.outward(v, scope, name); m.Found() {
		return m
	}
	for _, target := range r.usings(v)[name] {
		if m := r.outward(v, scope, target); m.Found() {
			return m
		}
	}
	for _, target := range r.usings(v)["*"] {
		if m := r.outward(v, scope, target+"."+name); m.Found() {
			return m
		}
	}
	if targets := r.usings(v)[name]; len(targets) > 0 {
		return link.Meaning{External: targets[0]}
	}
	return link.Meaning{}
}

// outward looks for a name, which may be dotted, in a namespace and those around it.
func (r *resolver) outward(v *view, scope, name string) link.Meaning {
	for ; ; scope = strs.OuterScope(scope) {
		if m := r.in(v, key{strs.Dotted(scope, strs.OuterScope(name)), strs.LastPart(name)}); m.Found() || scope == "" {
			return m
		}
	}
}

// visible lists the symbols of a name that a file sees and that fit. Those of its surroundings count if it sees none itself.
func (r *resolver) visible(v *view, k key, fits func(*facts.Symbol) bool) (found []*facts.Symbol, own bool) {
	among := func(files fileSet) {
		for _, s := range r.symbols[k] {
			if files.has(r.viewOf[s.File].number) && fits(s) {
				found = append(found, s)
			}
		}
	}
	if among(r.sees(v)); found != nil || !v.included || r.symbols[k] == nil {
		return found, true
	}
	among(r.surroundings(v))
	return found, false
}

// in finds a name in one namespace.
func (r *resolver) in(v *view, k key) link.Meaning {
	isC := v.file.Language == "c"
	found, own := r.visible(v, k, func(s *facts.Symbol) bool { return !isC || s.Kind != facts.Class })
	switch {
	case slices.ContainsFunc(found, namesItself):
		return r.tagged(v, k, false)
	case slices.ContainsFunc(found, isPrototype) || found == nil && r.isDeclared(v, k):
		return r.defined(v, k, found)
	case found != nil:
		return r.meaning(found, own)
	case !isC && r.namespaces[strs.Dotted(k.scope, k.name)]:
		return link.Meaning{Namespace: namespace{r, v, strs.Dotted(k.scope, k.name)}}
	}
	return link.Meaning{}
}

// meaning puts functions before the macros that stand in for them in some builds. What is found in
// a header's surroundings depends on who includes it.
func (r *resolver) meaning(found []*facts.Symbol, own bool) link.Meaning {
	if len(found) > 1 {
		slices.SortStableFunc(found, func(a, b *facts.Symbol) int { return rank(a) - rank(b) })
	}
	return link.Meaning{Symbols: found, Ambiguous: !own && isSpread(found)}
}

func rank(s *facts.Symbol) int {
	if isMacro(s) {
		return 1
	}
	return 0
}

func isSpread(symbols []*facts.Symbol) bool {
	return slices.ContainsFunc(symbols, func(s *facts.Symbol) bool { return s.File != symbols[0].File })
}

func isPrototype(s *facts.Symbol) bool { return s.Is(facts.Abstract) }

// tagged finds a struct, union or enum. Its name may be that of a macro.
func (r *resolver) tagged(v *view, k key, expand bool) link.Meaning {
	found, own := r.visible(v, k, func(s *facts.Symbol) bool { return s.Kind.IsType() && !namesItself(s) })
	if found == nil && expand {
		var macros []*facts.Symbol
		macros, own = r.visible(v, k, isMacro)
		for _, s := range macros {
			found = append(found, r.tagged(r.viewOf[s.File], key{name: s.File.Expr(s.Value).Name()}, false).Symbols...)
		}
	}
	return r.meaning(found, own)
}

// Deps adds to the includes what the linker joins: the use of a function leads to the file that defines it.
// Without that, a program with one large header would show no structure, and no source file would have a user.
func (r *resolver) Deps(f *facts.File) []facts.Dep {
	deps, at := lang.ImportDeps(f), map[*facts.File]int{}
	if strings.HasPrefix(strs.LastPart(f.Path), "h") { // its macros run where they are used
		return deps
	}
	for e := range f.All() {
		s := e.Target()
		if s == nil || s.Kind != facts.Function || s.File == f || isHeader(s.File.Path) || e.Op() != facts.Name && e.Op() != facts.Member {
			continue
		}
		i, ok := at[s.File]
		if !ok {
			i, at[s.File] = len(deps), len(deps)
			deps = append(deps, facts.Dep{From: f.Path, To: s.File.Path, Line: e.Line(), Implicit: true, InBody: true})
		}
		if place, has := slices.BinarySearch(deps[i].Names, s.Name); !has {
			deps[i].Names = slices.Insert(deps[i].Names, place, s.Name)
		}
	}
	return deps
}
