package swift

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/lang/namespace"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// A Swift module is a folder, and all of its files see each other. Each module
// is a namespace of the table, under a name that no Swift code can spell.
type linker struct {
	*namespace.Table
	byName   map[string][]*manifest.Unit
	spaces   map[*manifest.Unit]string
	files    map[*manifest.Unit][]*facts.File
	xcode    map[*manifest.Unit]string // the folder of its Xcode project
	public   map[*manifest.Unit]bool   // its package offers it as a library
	packages map[string]string         // the package that each product comes from
	places   map[*facts.File][]namespace.Place
}

func linkModules(p *lang.Project, files []*facts.File) link.Resolver {
	l := &linker{
		Table: namespace.NewTable(map[string]*manifest.Unit{}), byName: map[string][]*manifest.Unit{}, spaces: map[*manifest.Unit]string{},
		files: map[*manifest.Unit][]*facts.File{}, xcode: map[*manifest.Unit]string{}, public: map[*manifest.Unit]bool{},
		packages: map[string]string{}, places: map[*facts.File][]namespace.Place{},
	}
	for _, file := range p.Manifests("Package.swift") {
		l.readPackage(p, file)
	}
	manifest.Connect(p, l.Units)
	projects := xcodeFolders(p)
	for _, f := range files {
		if _, ok := paths.Nearest(l.Units, f.Path); !ok && f.Role != facts.Other {
			l.guessModule(f.Path, projects)
		}
	}
	var placed []*facts.File
	for _, f := range files {
		if u := l.UnitOf(f); u == nil || f.Role == facts.Other {
			f.Imports = []facts.Import{}
		} else {
			l.enter(f, u)
			placed = append(placed, f)
		}
	}
	for _, f := range placed {
		l.link(f)
	}
	return l
}

func (l *linker) enter(f *facts.File, u *manifest.Unit) {
	if l.spaces[u] == "" {
		l.spaces[u] = "/" + strings.ReplaceAll(u.Dir, ".", "/")
		l.byName[moduleName(u.Name)] = append(l.byName[moduleName(u.Name)], u)
	}
	if u.Tests && f.Role == facts.Source {
		f.Role = facts.Test
	}
	f.Public = l.public[u]
	l.Add(f, l.spaces[u])
	l.files[u] = append(l.files[u], f)
	for _, im := range f.Imports {
		if im.Form == formReexport {
			u.Opens = append(u.Opens, strs.FirstPart(im.Spec))
		}
	}
}

func (l *linker) module(from *facts.File, name string) *manifest.Unit {
	return cmp.Or(paths.Closest(from.Path, l.byName[name], func(u *manifest.Unit) string { return u.Dir + "/" })...)
}

func (l *linker) space(u *manifest.Unit) *namespace.Node { return l.Root.Child(l.spaces[u]) }

// open lets a file see a module, and those that the module exports again.
func (l *linker) open(f *facts.File, u *manifest.Unit, via *facts.Import) {
	space := l.space(u)
	if u == nil || slices.ContainsFunc(l.places[f], func(p namespace.Place) bool { return p.Node == space }) {
		return
	}
	l.places[f] = append(l.places[f], namespace.Place{Node: space, Via: via})
	for _, name := range u.Opens {
		l.open(f, l.module(f, name), via)
	}
}

func (l *linker) link(f *facts.File) {
	b, own := l.Binder(f, true), l.UnitOf(f)
	l.places[f] = []namespace.Place{{Node: l.space(own)}}
	whole := map[*facts.Import]*manifest.Unit{}
	for i := range f.Imports {
		im := &f.Imports[i]
		name, member, _ := strings.Cut(im.Spec, ".")
		switch u := l.module(f, name); {
		case (u == nil || u.Manifest == "") && isStandard(name):
			im.External("")
		case u == nil && slices.ContainsFunc(own.Uses, func(u *manifest.Unit) bool { return moduleName(u.Name) == name }):
			im.Resolve() // a target in C
		case u == nil:
			im.External(cmp.Or(l.packages[name], name))
		case member == "" || !b.Resolve(im, l.space(u), member):
			im.Resolve()
			whole[im] = u
			l.open(f, u, im)
		default:
			one := &namespace.Node{Children: map[string]*namespace.Node{strs.LastPart(member): l.space(u).At(member)}}
			l.places[f] = append(l.places[f], namespace.Place{Node: one, Via: im})
		}
	}
	for _, name := range own.Opens {
		l.open(f, l.module(f, name), nil)
	}
	if l.xcode[own] != "" { // an Xcode target takes its files from any folder of the project
		for _, dir := range set.Keys(l.Units) {
			if u := l.Units[dir]; l.xcode[u] == l.xcode[own] {
				l.open(f, u, nil)
			}
		}
	}
	l.bindUses(b)
	for im, u := range whole { // what is used of it has no name here, as with an operator or a conformance
		files := l.files[u]
		at := slices.IndexFunc(files, func(f *facts.File) bool { return paths.Base(f.Path) == u.Name+".swift" })
		if target := files[max(at, 0)]; !b.Used(im) && u != own && (target.Role != facts.Test || f.Role == facts.Test) {
			im.Resolve(target.Path)
		}
	}
	b.Finish()
}

func (l *linker) bindUses(b *namespace.Binder) {
	places, nested := l.places[b.File], l.nestedNames(b.File)
	for _, u := range b.Uses {
		head, rest, _ := strings.Cut(u.Name, ".")
		if head != "" && !strs.IsCapitalized(head) && (rest != "" || u.Flags&facts.Called == 0) && l.module(b.File, head) == nil {
			continue // a bare variable is more often a member of self than a global
		}
		if module := l.module(b.File, head); !b.Look(u, strs.Dotted(nested[head], u.Name), places...) && module != nil && rest != "" {
			b.Look(u, rest, namespace.Place{Node: l.space(module)})
		}
	}
}

// nestedNames finds the names that a file's extensions take from the types that they extend, each with that type.
func (l *linker) nestedNames(f *facts.File) map[string]string {
	nested := map[string]string{}
	for e := range f.All() {
		if e.Op() != facts.Name || e.In() == nil || !strs.IsCapitalized(e.Name()) {
			continue
		}
		top := e.In()
		for depth := 0; top.Parent != nil && depth < maxNesting; depth++ {
			top = top.Parent
		}
		for owner := top.FullName; top.Kind == facts.Extension && owner != "" && nested[e.Name()] == ""; owner = strs.OuterScope(owner) {
			if slices.ContainsFunc(l.places[f], func(p namespace.Place) bool { return p.Node.At(owner).Child(e.Name()) != nil }) {
				nested[e.Name()] = owner
			}
		}
	}
	return nested
}

// maxNesting is deeper than any real code nests its types and closures.
const maxNesting = 50

// Module implements link.Resolver. An import brings in a module's names, and is no value.
func (l *linker) Module(*facts.File, string) link.Meaning { return link.Meaning{} }

// Lookup implements link.Resolver.
func (l *linker) Lookup(f *facts.File, _, name string) link.Meaning {
	// A node without symbols only holds what an extension nests in a type from elsewhere.
	for _, place := range l.places[f] {
		if found := l.Meaning(f, place.Node.Child(name), place.Via != nil); len(found.Symbols) > 0 {
			return found
		}
	}
	if u := l.module(f, name); u != nil && u.Manifest != "" {
		return l.Meaning(f, l.space(u), true)
	}
	return link.Meaning{}
}
