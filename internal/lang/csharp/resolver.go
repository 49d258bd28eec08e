package csharp

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/lang/namespace"
	"omm/internal/link"
	"omm/internal/parallel"
	"omm/internal/paths"
	"omm/internal/strs"
)

// resolver finds names through namespaces and usings.
type resolver struct {
	*namespace.Table
	packages []string
	origins  map[string]origin // by namespace
	// globals holds each project's global usings; nil stands for the files that are in none.
	globals map[*manifest.Unit][]using
	files   map[*facts.File]*fileScopes
}

// origin gives what packageOf says of a namespace.
type origin func() (pkg string, foreign bool)

// using is an import with what it names, which is nil if the repository does not declare that.
type using struct {
	*facts.Import
	node *namespace.Node
	line *facts.Import // the same, if it stands in the file that uses it
}

type fileScopes struct {
	usings []using
	scopes map[string]*scope
}

// scope is all that the code in one namespace block sees, the nearest first.
type scope struct {
	aliases map[string]using
	places  []namespace.Place
	statics []*namespace.Node
}

func linkProjects(p *lang.Project, files []*facts.File) link.Resolver {
	projects := readProjects(p)
	r := &resolver{
		Table: namespace.NewTable(projects.units), packages: projects.packages, origins: map[string]origin{},
		globals: map[*manifest.Unit][]using{}, files: make(map[*facts.File]*fileScopes, len(files)),
	}
	r.Strict, r.Arity = true, true
	for _, f := range files {
		u := r.UnitOf(f)
		if u != nil && u.Tests && f.Role == facts.Source {
			f.Role = facts.Test
		}
		f.Public, f.Autoloaded = projects.libraries[u], isAutoloaded(f.Path)
		r.Add(f, "")
		r.files[f] = &fileScopes{scopes: map[string]*scope{}}
	}
	for u, usings := range projects.usings {
		for i := range usings {
			r.globals[u] = append(r.globals[u], using{Import: &usings[i], node: r.Root.At(usings[i].Spec)})
		}
	}
	for _, f := range files {
		for i := range f.Imports {
			im := &f.Imports[i]
			if r.origins[im.Spec] == nil {
				r.origins[im.Spec] = sync.OnceValues(func() (string, bool) { return packageOf(im.Spec, r.packages) })
			}
			if im.Form&global != 0 {
				r.globals[r.UnitOf(f)] = append(r.globals[r.UnitOf(f)], using{Import: im, node: r.Root.At(im.Spec)})
			}
		}
	}
	// From here on the table is only read, and each file changes nothing but its own.
	parallel.Each(len(files), func(i int) { r.linkFile(files[i]) })
	return r
}

// isAutoloaded tells the files that ASP.NET, XAML and Entity Framework find by their names.
func isAutoloaded(file string) bool {
	return paths.MatchesName([]string{"*.cshtml.cs", "*.razor.cs", "*.xaml.cs", "*.axaml.cs", "*.aspx.cs", "*Controller.cs", "Startup.cs"}, paths.Base(file)) ||
		paths.InFolderNamed(file, "Migrations")
}

func (r *resolver) linkFile(f *facts.File) {
	b, own := r.Binder(f, true), r.files[f]
	for i := range f.Imports {
		im := &f.Imports[i]
		own.usings = append(own.usings, using{im, r.resolveUsing(b, im), im})
	}
	for _, u := range b.Uses {
		head, rest, dotted := strings.Cut(u.Name, ".")
		in := r.scope(f, u.Scope)
		switch alias, ok := in.aliases[head]; {
		case !dotted && u.Flags == facts.Called: // an inherited method
		case !ok:
			b.Look(u, u.Name, in.places...)
		case alias.line != nil && len(alias.Targets) > 0, alias.node == nil:
		case len(alias.node.Files) > 0:
			b.Bind(u, head, nil, b.Choose(f, alias.node.Files, true))
		case dotted:
			b.Look(u, rest, namespace.Place{Node: alias.node, Via: alias.line})
		}
	}
	b.Finish()
}

// resolveUsing settles an import, and returns the namespace or type that it names.
func (r *resolver) resolveUsing(b *namespace.Binder, im *facts.Import) *namespace.Node {
	under := &r.Root
	for outer := im.Scope; outer != "" && under == &r.Root; outer = strs.OuterScope(outer) {
		if n := r.Root.At(outer); n.At(im.Spec) != nil {
			under = n
		}
	}
	node := under.At(im.Spec)
	pkg, foreign := r.origins[im.Spec]()
	own := cmp.Or(r.UnitOf(b.File), new(manifest.Unit))
	switch {
	case b.Resolve(im, under, im.Spec):
	case node != nil && (!foreign || pkg != "" && !slices.Contains(r.packages, pkg) && strs.FirstPart(own.Name) == strs.FirstPart(im.Spec)): // as in Microsoft's own projects
		im.Resolve()
	case foreign || r.Root.Child(strs.FirstPart(im.Spec)) == nil:
		im.External(pkg)
	}
	return node
}

func (r *resolver) scope(f *facts.File, name string) *scope {
	own := r.files[f]
	if s := own.scopes[name]; s != nil {
		return s
	}
	s := new(scope)
	for outer := name; ; outer = strs.OuterScope(outer) {
		s.places = append(s.places, namespace.Place{Node: r.Root.At(outer)})
		for _, u := range own.usings {
			if u.Scope == outer {
				s.add(u)
			}
		}
		if outer == "" {
			break
		}
	}
	for _, u := range r.globals[r.UnitOf(f)] {
		s.add(u)
	}
	for _, name := range implicitUsings {
		if node := r.Root.At(name); node != nil {
			s.places = append(s.places, namespace.Place{Node: node})
		}
	}
	own.scopes[name] = s
	return s
}

func (s *scope) add(u using) {
	switch _, hidden := s.aliases[u.Alias]; {
	case hidden:
	case u.Alias != "":
		if s.aliases == nil {
			s.aliases = map[string]using{}
		}
		s.aliases[u.Alias] = u
	case u.node == nil:
	case u.Form&static != 0:
		s.statics = append(s.statics, u.node)
	default:
		s.places = append(s.places, namespace.Place{Node: u.node, Via: u.line})
	}
}

// implicitUsings are what the SDKs open in every file. Projects put their extension methods there for that reason.
var implicitUsings = []string{"System", "System.Collections.Generic", "System.IO", "System.Linq", "System.Net.Http", "System.Threading.Tasks",
	"Microsoft.AspNetCore.Builder", "Microsoft.AspNetCore.Hosting", "Microsoft.AspNetCore.Http", "Microsoft.AspNetCore.Routing",
	"Microsoft.Extensions.Configuration", "Microsoft.Extensions.DependencyInjection", "Microsoft.Extensions.Hosting", "Microsoft.Extensions.Logging"}

// Module implements link.Resolver. No expression of C# names one.
func (r *resolver) Module(*facts.File, string) link.Meaning { return link.Meaning{} }

// Lookup implements link.Resolver.
func (r *resolver) Lookup(f *facts.File, scope, name string) link.Meaning {
	in := r.scope(f, scope)
	if alias, ok := in.aliases[name]; ok {
		if m := r.Meaning(f, alias.node, true); m.Found() {
			return m
		}
		return link.Meaning{External: alias.Spec}
	}
	for _, p := range in.places {
		// A namespace that the repository only adds to is still the framework's, and a using brings in no namespaces.
		if m := r.Meaning(f, p.Node.Child(name), p.Via != nil); len(m.Symbols) > 0 || m.Found() && p.Via == nil && !isFramework(name) {
			return m
		}
	}
	return link.Meaning{Symbols: r.staticMembers(f, in, name)}
}

// staticMembers finds a name in the types that a using static opens.
func (r *resolver) staticMembers(f *facts.File, in *scope, name string) (found []*facts.Symbol) {
	for _, node := range in.statics {
		for _, typ := range r.Meaning(f, node, true).Symbols {
			for _, s := range typ.File.Symbols[typ.Index:] {
				if s.Parent == typ && s.Name == name && s.Exported && !s.Is(facts.Constructor) {
					found = append(found, s)
				}
			}
		}
	}
	return found
}

// Extensions implements link.Extender.
func (r *resolver) Extensions(f *facts.File, scope, name string) (found []*facts.Symbol, peculiar bool) {
	in, key, own := r.scope(f, scope), "."+name, r.UnitOf(f)
	for _, p := range in.places {
		if n := p.Node.Child(key); n != nil {
			for _, s := range n.Symbols {
				if s.Exported && own.Reaches(r.UnitOf(s.File)) && (s.File.Role != facts.Test || f.Role == facts.Test) {
					found = append(found, s)
				}
			}
		}
	}
	// A project's own comes before that of one whose files it only borrows.
	slices.SortStableFunc(found, func(a, b *facts.Symbol) int {
		return lang.FlagIf(r.UnitOf(b.File) == own, 1) - lang.FlagIf(r.UnitOf(a.File) == own, 1)
	})
	return append(found, r.staticMembers(f, in, name)...), strs.IsCompound(name) && r.IsPeculiar(name) && methods[name] == 0
}
