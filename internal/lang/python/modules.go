package python

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/set"
)

// linker finds the repository's modules by their names.
type linker struct {
	project *lang.Project
	files   []*facts.File

	// modules holds each module's file by its path without the extension; a package's is its folder.
	modules  map[string]string
	folders  map[string]bool // those that hold Python, at any depth
	projects map[string]*project
	shared   map[string][]string     // the roots of named projects, by the top-level names in them
	packages map[string][]string     // the folders that hold a top-level package, by its name
	declared map[string]string       // the packages that manifests require, by their normal name
	roots    map[string][]importRoot // by the folder of the importing file
	self     string                  // the root's name, when the root is itself a package
	names    map[string]bool         // those of all modules and folders

	usesDjango bool
	models     map[string][]*facts.File // by "app.model", made on first use
	fileNames  map[*facts.File]fileNames
	namespaces map[string]bool        // the packages that hold a module of the repository which some file imports
	starred    map[*facts.File]string // the last outside module from which each file imports *
}

// importRoot is a folder that absolute imports start from.
type importRoot struct {
	dir string
	// guessed roots are those that would serve if the file ran as a script. They hide no standard or required package.
	guessed bool
}

func linkProjects(p *lang.Project, files []*facts.File) link.Resolver {
	l := &linker{
		project: p, files: files, modules: make(map[string]string, len(files)), folders: map[string]bool{}, projects: readProjects(p),
		shared: map[string][]string{}, packages: map[string][]string{}, declared: map[string]string{}, roots: map[string][]importRoot{},
		names: map[string]bool{}, fileNames: map[*facts.File]fileNames{}, namespaces: map[string]bool{}, starred: map[*facts.File]string{},
	}
	l.list(files)
	for _, f := range files {
		imports, used := make([]facts.Import, 0, len(f.Imports)), sync.OnceValue(func() map[string][]string { return attributes(f) })
		for _, im := range f.Imports {
			imports = l.resolve(imports, f, im, used)
		}
		f.Imports = imports
		l.noteImports(f)
	}
	for _, f := range files {
		l.followStrings(f)
		f.Autoloaded, f.Public = f.Autoloaded || l.isAutoloaded(f.Path), f.Role != facts.Test && l.isPublic(f.Path)
	}
	for _, pr := range l.projects {
		for name, target := range pr.scripts {
			l.markScript(pr.Manifest, target)
			pr.Executables = append(pr.Executables, name)
		}
		if pr.Name != "" || len(pr.Requires) > 0 {
			p.AddModule(pr.Module)
		}
	}
	return l
}

func (l *linker) list(files []*facts.File) {
	for _, f := range files {
		module, isStub := strings.CutSuffix(f.Path, ".pyi")
		if !isStub {
			module = strings.TrimSuffix(module, ".py")
		}
		if module == f.Path {
			continue
		}
		isPackage := paths.Base(module) == "__init__"
		if isPackage {
			module = paths.Dir(module)
		}
		if l.modules[module] == "" || isPackage && !isStub {
			l.modules[module] = f.Path
		}
		for dir := paths.Dir(f.Path); !l.folders[dir]; dir = paths.Dir(dir) {
			l.folders[dir] = true
		}
	}
	sharedRoots := map[string]bool{}
	for _, dir := range slices.Sorted(maps.Keys(l.projects)) {
		pr := l.projects[dir]
		for _, name := range pr.Requires {
			l.declared[normalName(name)] = name
		}
		if pr.Name != "" && lang.TestFolder(pr.Manifest) == "" {
			for _, root := range pr.roots {
				sharedRoots[root] = true
			}
		}
	}
	for _, module := range set.Sorted(slices.AppendSeq(slices.Collect(maps.Keys(l.modules)), maps.Keys(l.folders))) {
		l.names[paths.Base(module)] = true
		if root := paths.Dir(module); sharedRoots[root] {
			l.shared[paths.Base(module)] = append(l.shared[paths.Base(module)], root)
		} else if l.isPackage(module) && !l.isPackage(root) {
			l.packages[paths.Base(module)] = append(l.packages[paths.Base(module)], root)
		}
	}
	if l.isPackage(".") {
		l.self = l.guessOwnName(files)
	}
}

func (l *linker) isPackage(dir string) bool {
	return strings.HasPrefix(paths.Base(l.modules[dir]), "__init__.")
}

// guessOwnName finds what the root package is called: the first name of the imports whose rest is a module here.
func (l *linker) guessOwnName(files []*facts.File) (name string) {
	votes := map[string]int{}
	for _, f := range files {
		for _, im := range f.Imports {
			first, rest, _ := strings.Cut(im.Spec, ".")
			if first != "" && !standardModules()[first] && l.declared[normalName(first)] == "" && !l.folders[first] && l.modules[modulePath(rest)] != "" {
				if votes[first]++; votes[first] > votes[name] {
					name = first
				}
			}
		}
	}
	return name
}

func modulePath(module string) string { return strings.ReplaceAll(module, ".", "/") }

// rootsOf lists where a file's absolute imports are looked for, the nearest first.
func (l *linker) rootsOf(file string) []importRoot {
	roots, ok := l.roots[paths.Dir(file)]
	if ok {
		return roots
	}
	inPackage := l.isPackage(paths.Dir(file))
	for dir := range paths.Ancestors(file) {
		pr := l.projects[dir]
		switch {
		case pr != nil:
			for _, root := range pr.roots {
				roots = append(roots, importRoot{root, l.isPackage(root) || pr.Name == "" && dir != "."})
			}
		case dir == ".":
			roots = append(roots, importRoot{".", l.isPackage(".")}, importRoot{"src", l.isPackage("src")})
		case !l.isPackage(dir) && (inPackage || dir == paths.Dir(file) || !l.isPackage(paths.Dir(dir))):
			roots = append(roots, importRoot{dir, true})
		}
		inPackage = l.isPackage(dir)
	}
	roots = append(roots, importRoot{"lib", true})
	l.roots[paths.Dir(file)] = roots
	return roots
}

// locate returns the path, without extension, that a module would have as seen from a file.
// It is "" for a module that is not the repository's.
func (l *linker) locate(file, spec string, members ...string) string {
	if name := strings.TrimLeft(spec, "."); name != spec {
		return paths.Beside(file, strings.Repeat("../", len(spec)-len(name)-1)+modulePath(name))
	}
	top, rest, _ := strings.Cut(spec, ".")
	if top == l.self {
		return cmp.Or(modulePath(rest), ".")
	}
	standard := standardModules()[top]
	foreign := standard || l.declared[normalName(top)] != ""
	module, owner := modulePath(spec), ""
	holds := func(root string) bool {
		first := paths.Join(root, top)
		if l.modules[first] == "" && (standard || !l.folders[first]) || l.modules[first] == file && !l.isPackage(first) {
			return false
		}
		at := paths.Join(root, module)
		if l.modules[at] != "" || slices.ContainsFunc(members, func(name string) bool { return l.modules[at+"/"+name] != "" }) {
			return true
		}
		if l.isPackage(first) {
			owner = cmp.Or(owner, at)
		}
		return false
	}
	for _, root := range l.rootsOf(file) {
		if (!root.guessed || !foreign) && holds(root.dir) {
			return paths.Join(root.dir, module)
		}
	}
	// Tests put on the path whatever folder they need.
	if roots := l.packages[top]; len(roots) == 1 && !foreign && lang.TestFolder(file) != "" && holds(roots[0]) {
		return paths.Join(roots[0], module)
	}
	// Another project's package counts when no second project has the same.
	if others := slices.DeleteFunc(slices.Clone(l.shared[top]), func(root string) bool { return standard || !holds(root) }); len(others) == 1 {
		return paths.Join(others[0], module)
	}
	return owner
}
