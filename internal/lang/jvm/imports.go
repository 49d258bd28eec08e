package jvm

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/lang/namespace"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/words"
)

// linker resolves the imports of all three languages, and then finds their names for link.
type linker struct {
	*namespace.Table
	declared []string          // all that the manifests require
	packages map[string]string // what thirdParty found
	scopes   map[*facts.File]*fileScope
	members  map[*facts.Symbol]map[string][]*facts.Symbol // of the types whose members are imported
	facades  map[*namespace.Node]*facts.File
}

// fileScope is what a file's imports bring in.
type fileScope struct {
	named map[string][]imported // several only for functions of one name
	all   []imported            // what its wildcards open
	open  []namespace.Place     // the packages among those, and the ones around a Scala file's own
}

// imported is a path, which starts under a node.
type imported struct {
	im    *facts.Import
	under *namespace.Node
	path  string
}

func linkFiles(p *lang.Project, files []*facts.File) link.Resolver {
	units, declared := readUnits(p)
	byDir, opaque := map[string]*manifest.Unit{}, map[*manifest.Unit]bool{}
	for dir, u := range units {
		byDir[dir], opaque[&u.Unit] = &u.Unit, u.opaque
	}
	l := &linker{Table: namespace.NewTable(byDir), declared: declared, packages: map[string]string{}, scopes: make(map[*facts.File]*fileScope, len(files)),
		members: map[*facts.Symbol]map[string][]*facts.Symbol{}, facades: map[*namespace.Node]*facts.File{}}
	l.Hidden = func(from, _ *manifest.Unit) bool { return !opaque[from] }
	for _, f := range files {
		l.Add(f, "")
		if name := kotlinFacade(f); name != "" {
			facade := l.Root.Ensure(strs.Dotted(f.Package, name))
			facade.DeclaredIn(f)
			l.facades[facade] = f
		}
		f.Entry = f.Entry || strs.FirstPart(paths.Base(f.Path)) == "MainActivity"
	}
	for _, f := range files {
		if f.Role == facts.Other { // a build script's imports are the build tool's
			f.Imports = []facts.Import{}
		}
		l.link(f)
	}
	manifest.Connect(p, byDir)
	l.markReach(p, files)
	return l
}

// kotlinFacade is the class in which Java finds a file's top-level functions and properties, or "".
func kotlinFacade(f *facts.File) string {
	stem, ok := strings.CutSuffix(paths.Base(f.Path), ".kt")
	if !ok || stem == "" || !slices.ContainsFunc(f.Symbols, func(s *facts.Symbol) bool { return s.Exported && s.Parent == nil && !s.Kind.IsType() }) {
		return ""
	}
	return words.Capital(strings.ReplaceAll(stem, ".", "_")) + "Kt"
}

func (l *linker) link(f *facts.File) {
	scope := &fileScope{named: make(map[string][]imported, len(f.Imports))}
	if l.scopes[f] = scope; f.Role == facts.Other {
		return
	}
	for _, outer := range f.Aliases { // Scala's chained package clauses
		scope.open = append(scope.open, namespace.Place{Node: l.Root.At(f.Expr(outer.Ref).Name())})
	}
	b := l.Binder(f, f.Language != "java")
	for i := range f.Imports {
		l.linkImport(b, scope, &f.Imports[i])
	}
	var places []namespace.Place
	for _, u := range b.Uses {
		head, rest, _ := strings.Cut(strings.TrimPrefix(u.Name, "."), ".")
		if named := scope.named[head]; named != nil {
			if node := named[0].under.At(named[0].path); node != nil && len(node.Files) == 0 && rest != "" { // Scala can import a package
				b.Look(u, rest, namespace.Place{Node: node})
			}
			continue
		}
		places = l.places(places[:0], f, u.Scope, head)
		switch {
		case f.Language == "java" && u.Flags == facts.Called && rest == "": // a method
		case b.Look(u, u.Name, places...), u.Name[0] == '.' || strs.IsCapitalized(head):
		case rest != "" && b.Look(u, u.Name, namespace.Place{Node: &l.Root}):
		case f.Language != "java" && (u.Flags&facts.Called != 0 && rest == "" || strs.IsCompound(head)):
			b.Look(u, "."+head, places...) // an extension of this
		}
	}
	b.Finish()
}

// places adds to a list where a file looks for a name that it does not import.
func (l *linker) places(list []namespace.Place, f *facts.File, scope, name string) []namespace.Place {
	// Files without a package see only their own folder.
	if n := l.Root.Child(name); scope != "" || n == nil || len(n.Files) == 0 ||
		slices.ContainsFunc(n.Files, func(other *facts.File) bool { return other.Package != "" || paths.Dir(other.Path) == paths.Dir(f.Path) }) {
		list = append(list, namespace.Place{Node: l.Root.At(scope)})
	}
	return append(list, l.scopes[f].open...)
}

func (l *linker) linkImport(b *namespace.Binder, scope *fileScope, im *facts.Import) {
	f, path := b.File, im.Spec
	if im.Form&wildcard != 0 {
		path = im.Alias
	}
	under, rest := l.start(f, im, path, scope)
	node := under.At(rest)
	switch {
	case b.Resolve(im, under, rest):
		if name := strs.LastPart(path); im.Form&wildcard == 0 && name != im.Names[0] {
			im.Names = append(im.Names, name)
		}
	case node != nil && node.Holds && !l.isForeign(path), declaresPrivately(f, path):
		im.Resolve()
	default:
		l.outside(f, im, path)
	}
	if im.Form&wildcard == 0 {
		scope.named[im.Alias] = append(scope.named[im.Alias], imported{im, under, rest})
		return
	}
	if scope.all = append(scope.all, imported{im, under, rest}); node != nil && len(im.Targets) == 0 {
		scope.open = append(scope.open, namespace.Place{Node: node, Via: im})
	}
}

// start finds where an import's path starts. In Scala that may be the file's package, or an earlier import.
func (l *linker) start(f *facts.File, im *facts.Import, path string, scope *fileScope) (*namespace.Node, string) {
	if head, rest, _ := strings.Cut(path, "."); f.Language == "scala" {
		for _, named := range scope.named[head] {
			if named.under.At(named.path) != nil {
				return named.under, strs.Dotted(named.path, rest)
			}
		}
		for _, p := range append([]namespace.Place{{Node: l.Root.At(im.Scope)}}, scope.open...) {
			if n, _ := p.Node.Find(path); n != nil || p.Node.At(path) != nil {
				return p.Node, path
			}
		}
	}
	return &l.Root, path
}

// declaresPrivately tells whether an import names a member of one of the file's own private types.
func declaresPrivately(f *facts.File, path string) bool {
	rest, ok := strings.CutPrefix(path, f.Package+".")
	return ok && slices.ContainsFunc(f.Symbols, func(s *facts.Symbol) bool { return s.Parent == nil && s.Name == strs.FirstPart(rest) })
}
