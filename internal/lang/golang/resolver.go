package golang

import (
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/parallel"
	"omm/internal/paths"
	"omm/internal/set"
)

// resolver finds a name among a file's imports and in its package.
type resolver struct {
	packages   map[packageKey]*goPackage
	importable map[string]string // the name of the importable package in each folder
	imports    map[*facts.File]map[string]*facts.Import
}

type packageKey struct{ dir, name string }

// goPackage is the files of one folder that have the same package clause.
type goPackage struct {
	files []*facts.File
	once  sync.Once
	// The top-level symbols by name, with those of test files apart.
	names, testNames map[string][]*facts.Symbol
}

func isTestFile(f *facts.File) bool { return strings.HasSuffix(f.Path, "_test.go") }

func newResolver(files []*facts.File, importable map[string]string) *resolver {
	r := &resolver{packages: map[packageKey]*goPackage{}, importable: importable, imports: make(map[*facts.File]map[string]*facts.Import, len(files))}
	for _, f := range files {
		key := packageKey{paths.Dir(f.Path), f.Package}
		if r.packages[key] == nil {
			r.packages[key] = new(goPackage)
		}
		r.packages[key].files = append(r.packages[key].files, f)
		r.imports[f] = r.nameImports(f)
	}
	parallel.Each(len(files), func(i int) { noteNames(files[i], r.imports[files[i]]) })
	return r
}

// nameImports lists a file's imports by what it calls them.
func (r *resolver) nameImports(f *facts.File) map[string]*facts.Import {
	byName := make(map[string]*facts.Import, len(f.Imports))
	for i := range f.Imports {
		switch im := &f.Imports[i]; {
		case im.Alias != "":
			byName[im.Alias] = im
		case r.imported(im) != nil:
			byName[r.importable[im.Targets[0]]] = im
		case byName[packageName(im.Spec)] == nil:
			byName[packageName(im.Spec)] = im
		}
	}
	return byName
}

// noteNames gives each import the names that a file takes from it.
func noteNames(f *facts.File, byName map[string]*facts.Import) {
	for e := range f.All() {
		if e.Op() == facts.Member && e.X().Op() == facts.Name {
			if im := byName[e.X().Name()]; im != nil && (len(im.Names) == 0 || im.Names[len(im.Names)-1] != e.Name()) {
				im.Names = append(im.Names, e.Name())
			}
		}
	}
	for _, im := range byName {
		im.Names = set.Sorted(im.Names)
	}
}

// imported is the repository's package that an import names, or nil. It is empty until all files are entered.
func (r *resolver) imported(im *facts.Import) *goPackage {
	if im.Status != facts.Resolved || r.importable[im.Targets[0]] == "" {
		return nil
	}
	key := packageKey{im.Targets[0], r.importable[im.Targets[0]]}
	if r.packages[key] == nil {
		r.packages[key] = new(goPackage)
	}
	return r.packages[key]
}

func (p *goPackage) index() {
	p.names, p.testNames = map[string][]*facts.Symbol{}, map[string][]*facts.Symbol{}
	for _, f := range p.files {
		table := p.names
		if isTestFile(f) {
			table = p.testNames
		}
		for i, s := range f.Symbols {
			if s.Parent == nil && s.Kind != facts.Method && s.Name != "" {
				table[s.Name] = link.Add(table[s.Name], f.Symbols[i:])
			}
		}
	}
}

// declarations lists those of a name: several, when each is for another platform.
func (p *goPackage) declarations(name string, withTests bool) []*facts.Symbol {
	p.once.Do(p.index)
	if symbols := p.names[name]; symbols != nil || !withTests {
		return symbols
	}
	return p.testNames[name]
}

// Member implements link.Namespace. What only a test file declares can only be asked for by the package's outside tests.
func (p *goPackage) Member(name string) link.Meaning {
	return link.Meaning{Symbols: p.declarations(name, true)}
}

// Module implements link.Resolver. A Go file knows its imports by name alone.
func (r *resolver) Module(*facts.File, string) link.Meaning { return link.Meaning{} }

// Lookup implements link.Resolver.
func (r *resolver) Lookup(f *facts.File, _, name string) link.Meaning {
	if im := r.imports[f][name]; im != nil {
		switch p := r.imported(im); {
		case p != nil:
			return link.Meaning{Namespace: p}
		case im.Status == facts.External:
			return link.Meaning{External: im.Spec}
		}
		return link.Meaning{Unknown: true}
	}
	symbols := r.packages[packageKey{paths.Dir(f.Path), f.Package}].declarations(name, isTestFile(f))
	if len(symbols) > 1 || f.Entry {
		symbols = visibleFrom(f, symbols)
	}
	for i := 0; len(symbols) == 0 && i < len(f.Imports); i++ {
		if im := &f.Imports[i]; im.Alias == "." && r.imported(im) != nil {
			symbols = r.imported(im).declarations(name, isTestFile(f))
		}
	}
	return link.Meaning{Symbols: symbols}
}

// visibleFrom keeps the file's own declaration if it has one. Two programs may share a folder, each built alone.
func visibleFrom(f *facts.File, symbols []*facts.Symbol) []*facts.Symbol {
	if own := slices.IndexFunc(symbols, func(s *facts.Symbol) bool { return s.File == f }); own >= 0 {
		return symbols[own : own+1]
	}
	return slices.DeleteFunc(slices.Clone(symbols), func(s *facts.Symbol) bool { return f.Entry && s.File.Entry })
}
