package php

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/lang/namespace"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

// The forms of an import.
const (
	use      = iota
	searched // a path that is looked for
	beside   // a path from the file's own folder
)

// resolver finds names through namespaces and use lines.
type resolver struct {
	*namespace.Table
	p        *lang.Project
	required []string
	// owners holds the package of each namespace that Composer loads; "" for the repository's own.
	owners    map[string]string
	libraries map[*manifest.Unit]bool
	aliases   map[alias]*facts.Import
}

type alias struct {
	file        *facts.File
	scope, name string
}

func linkPackages(p *lang.Project, files []*facts.File) link.Resolver {
	r := &resolver{
		Table: namespace.NewTable(map[string]*manifest.Unit{}), p: p,
		owners: map[string]string{}, libraries: map[*manifest.Unit]bool{}, aliases: map[alias]*facts.Import{},
	}
	r.readComposer()
	manifest.Connect(p, r.Units)
	for _, f := range files {
		r.Add(f, "")
		f.Public, f.Autoloaded = r.libraries[r.UnitOf(f)], f.Autoloaded || isAutoloaded(f)
	}
	for _, f := range files {
		r.linkFile(f)
	}
	return r
}

// isAutoloaded tells the files that Laravel and Symfony load for their place, and the pages that a web server may.
func isAutoloaded(f *facts.File) bool {
	return paths.InFolderNamed(f.Path, "routes", "config", "bootstrap", "migrations", "Migrations", "seeders", "factories", "DataFixtures",
		"Command", "Commands", "Controller", "EventSubscriber", "EventListener", "Listeners", "Providers", "Policies", "Twig") ||
		f.Package == "" && !slices.ContainsFunc(f.Symbols, func(s *facts.Symbol) bool { return s.Kind.IsType() })
}

func (r *resolver) linkFile(f *facts.File) {
	b := r.Binder(f, false)
	var spaces []*facts.Import // the use lines that name a namespace
	for i := range f.Imports {
		im := &f.Imports[i]
		if im.Form != use {
			r.require(f, im)
			continue
		}
		name := dotted(im.Spec)
		switch node := r.Root.At(name); {
		case node != nil && len(node.Files) > 0 && b.Resolve(im, r.Root.At(strs.OuterScope(name)), strs.LastPart(name)):
		case node != nil && node.Children != nil:
			im.Resolve()
			spaces = append(spaces, im)
		default:
			r.outside(im, name)
		}
		r.aliases[alias{f, im.Scope, im.Alias}] = im
	}
	for e := range f.All() {
		qualified := e.Op() == facts.Member && e.X().Op() == facts.Imported
		if !qualified && e.Op() != facts.Name || e.Is(facts.Aliased) || e.Name() == "" {
			continue
		}
		u := namespace.Use{Name: e.Name(), Scope: f.Package, Line: e.Line(), InBody: e.InBody()}
		if in := e.In(); in != nil {
			u.Scope = in.Scope
		}
		switch space := e.X().Name(); {
		case qualified:
			place := namespace.Place{Node: r.Root.At(space)}
			if at := slices.IndexFunc(spaces, func(im *facts.Import) bool { return strings.HasPrefix(space+".", dotted(im.Spec)+".") }); at >= 0 {
				place.Via = spaces[at]
			}
			b.Look(u, u.Name, place)
		case r.aliases[alias{f, u.Scope, u.Name}] != nil, b.Look(u, u.Name, namespace.Place{Node: r.Root.At(u.Scope)}):
		case !e.Is(facts.AsType): // functions and constants fall back to the global namespace
			b.Look(u, u.Name, namespace.Place{Node: &r.Root})
		}
	}
	b.Finish()
}

// require looks for a file beside the one that asks, then from each folder above, as the include path may hold any.
func (r *resolver) require(f *facts.File, im *facts.Import) {
	for dir := range paths.Ancestors(f.Path) {
		if target := r.p.File(path.Join(dir, im.Spec)); target != nil && target != f && (target.Language == "" || target.Language == f.Language) {
			im.Resolve(target.Path)
			return
		}
		if im.Form == beside {
			break
		}
	}
	if strings.Contains("/"+im.Spec, "/vendor/") || paths.Base(im.Spec) == "autoload.php" {
		im.External("")
	}
}

// Module implements link.Resolver. spec is a namespace, from the root.
func (r *resolver) Module(f *facts.File, spec string) link.Meaning {
	return link.Meaning{Namespace: space{r, f, spec}}
}

// space is a namespace as one file sees it.
type space struct {
	resolver *resolver
	from     *facts.File
	name     string
}

func (s space) Member(name string) link.Meaning {
	if m := s.resolver.declared(s.from, s.name, name); m.Found() {
		return m
	}
	var im facts.Import
	name = strs.Dotted(s.name, name)
	if s.resolver.outside(&im, name); im.Status != facts.External {
		return link.Meaning{Unknown: true}
	}
	return link.Meaning{External: name}
}

func (r *resolver) declared(f *facts.File, scope, name string) link.Meaning {
	return link.Meaning{Symbols: r.Meaning(f, r.Root.At(scope).Child(name), true).Symbols}
}

// Lookup implements link.Resolver.
func (r *resolver) Lookup(f *facts.File, scope, name string) link.Meaning {
	if im := r.aliases[alias{f, scope, name}]; im != nil {
		full := dotted(im.Spec)
		return space{r, f, strs.OuterScope(full)}.Member(strs.LastPart(full))
	}
	m := r.declared(f, scope, name)
	if !m.Found() {
		if m = r.declared(f, "", name); m.Found() && m.Symbols[0].Kind.IsType() {
			return link.Meaning{}
		}
	}
	return m
}
