package diff

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/lang/all"
	"omm/internal/paths"
)

// apiName is one name that a library offers to other projects.
type apiName struct {
	module, name string          // the package or the file that offers it, and what it is called there
	symbols      []*facts.Symbol // its overloads
}

func (e *apiName) key() string { return e.module + "#" + e.name }

// exports gathers a repository's public API.
type exports struct {
	*index.Index
	list  []*apiName
	byKey map[string]*apiName
}

// publicAPI lists what the public files offer, of their own and as re-exports.
func publicAPI(ix *index.Index, s *facts.System) []*apiName {
	api, application := &exports{Index: ix, byKey: map[string]*apiName{}}, applicationCode(ix, s)
	for _, f := range ix.Files {
		if !f.Public || f.Role != facts.Source || application[f.Path] || application[path.Dir(f.Path)] || isBesideLibrary(f.Path) {
			continue
		}
		module := f.Path
		if f.Package != "" {
			module = path.Dir(f.Path)
		}
		for _, s := range f.Symbols {
			if api.isExported(s, true) {
				api.add(module, s.FullName, s)
			}
		}
		if f.Package == "" && !isHidden(&facts.Symbol{File: f}) {
			api.addReexports(module, f, map[*facts.File]bool{f: true})
		}
	}
	api.addInherited()
	return api.list
}

func (api *exports) addMembers(module, name string, typ *facts.Symbol) {
	for _, member := range api.Linker(typ.File).Members(typ) {
		// Where a type is not exported, none of its members is marked so.
		isOpen := !isMarkedPrivate(member.Name) && (member.Exported || !typ.Exported && typ.Kind != facts.Class)
		if e := api.byKey[module+"#"+name+"."+member.Name]; member.Name != "" && isOpen && !member.Is(facts.Internal) && (e == nil || e.symbols[0].Parent == member.Parent) {
			api.add(module, name+"."+member.Name, member)
		}
	}
}

// addInherited gives each type the members of its bases that the library keeps to itself.
func (api *exports) addInherited() {
	offered := map[*facts.Symbol]bool{}
	for _, e := range api.list {
		offered[e.symbols[0]] = true
	}
	for _, e := range api.list {
		if s := e.symbols[0]; s.Bases != 0 && s.File.Package == "" {
			bases, _ := api.Linker(s.File).Bases(s)
			for _, base := range bases {
				if !offered[base] {
					api.addMembers(e.module, e.name, base)
				}
			}
		}
	}
}

func isInPublic(s *facts.Symbol) bool { return s.File.Public && !isHidden(s) }

func (api *exports) add(module, name string, s *facts.Symbol) {
	e := &apiName{module: module, name: name}
	if api.byKey[e.key()] == nil {
		api.byKey[e.key()], api.list = e, append(api.list, e)
	}
	if e = api.byKey[e.key()]; !slices.Contains(e.symbols, s) {
		e.symbols = append(e.symbols, s)
	}
}

// addReexports adds what a file exports of other files.
func (api *exports) addReexports(module string, f *facts.File, seen map[*facts.File]bool) {
	offer := func(name string, s *facts.Symbol) {
		if api.add(module, name, s); s.Kind.IsType() && !isInPublic(s) {
			api.addMembers(module, name, s)
		}
	}
	for _, alias := range f.Exports {
		switch target := f.Expr(alias.Ref).Target(); {
		case target == nil || target.File == nil || alias.Name == "*":
		case alias.Name == facts.WholeModule || alias.Name == "default":
			offer(cmp.Or(target.FullName, alias.Name), target)
		default:
			offer(alias.Name, target)
		}
	}
	for _, im := range f.Imports {
		for _, target := range im.Targets {
			other := api.File(target)
			if other == nil || seen[other] || !slices.Contains(im.Names, "*") || !isHidden(&facts.Symbol{File: other}) {
				continue
			}
			seen[other] = true
			for _, s := range other.Declarations {
				if s.Parent == nil && api.isExported(s, false) {
					offer(s.Name, s)
				}
			}
			api.addReexports(module, other, seen)
		}
	}
}

// isMarkedPrivate knows the underscore, by which any language's libraries ask that a name be left alone.
func isMarkedPrivate(name string) bool {
	return strings.HasPrefix(name, "_") && !strings.HasPrefix(name, "__")
}

func isHidden(s *facts.Symbol) bool {
	l := all.Named(s.File.Language)
	return s.Is(facts.Internal) || l != nil && l.Hides != nil && l.Hides(s)
}

// isExported reports whether a symbol is exported, with each type around it.
func (api *exports) isExported(s *facts.Symbol, unlessHidden bool) bool {
	if s.Kind == facts.Extension || s.Kind == facts.Namespace || s.Is(facts.Internal) {
		return false
	}
	for ; s != nil && s.File != nil && s.Kind != facts.Extension && s.Kind != facts.Namespace; s = api.ownerOf(s) {
		if s.Name == "" || !s.Exported || isMarkedPrivate(s.Name) || s.Is(facts.InFunction) || unlessHidden && isHidden(s) {
			return false
		}
	}
	return true
}

func (api *exports) ownerOf(s *facts.Symbol) *facts.Symbol {
	if s.Kind.IsType() {
		return s.Parent
	}
	if owner := api.Linker(s.File).Owner(s); owner != s {
		return cmp.Or(owner, s.Parent)
	}
	return s.Parent
}

// isBesideLibrary knows the folders that hold no API, whatever their files export.
func isBesideLibrary(file string) bool {
	return paths.InFolderNamed(file, "internal") || paths.InFolderNamed(file, "migrations") || isExample(file)
}

// isExample is also true of documentation and benchmarks. Below src, "example" may be part of a package's name.
func isExample(file string) bool {
	outside, _, _ := strings.Cut(strings.ToLower(file), "src/")
	return paths.InFolderFor(outside, paths.Examples|paths.Docs|paths.Benchmarks)
}

// applicationCode holds the files, and the folders of packages, of each program that serves requests or is the repository's
// root package. Many languages leave those open to other projects, and nobody means them as an API.
func applicationCode(ix *index.Index, s *facts.System) map[string]bool {
	// A unit is a file, or the folder of a declared package.
	unit := func(file string) string {
		if f := ix.File(file); f != nil && f.Package != "" {
			return path.Dir(file)
		}
		return file
	}
	serves, uses := map[string]bool{}, map[string][]string{}
	for _, e := range s.Entries {
		serves[unit(e.File)] = serves[unit(e.File)] || e.Kind != facts.CLICommand
	}
	starts, own := map[string]bool{}, map[string]bool{}
	for _, f := range ix.Files {
		if !f.Mapped {
			continue
		}
		from := unit(f.Path)
		for _, im := range f.Imports {
			for _, target := range im.Targets {
				uses[from] = append(uses[from], unit(target))
			}
		}
		if f.Entry && !isBesideLibrary(f.Path) && !paths.InFolderFor(f.Path, paths.Tooling) {
			starts[from], own[from] = true, f.Package == "main"
		}
	}
	for start := range starts {
		isApplication, units, seen := start == "." && own[start], []string{start}, map[string]bool{start: true}
		for i := 0; i < len(units); i++ {
			isApplication = isApplication || serves[units[i]]
			for _, next := range uses[units[i]] {
				if !seen[next] {
					seen[next], units = true, append(units, next)
				}
			}
		}
		if isApplication {
			maps.Copy(own, seen)
		}
	}
	// A root package that others can import is the library, also where a server is built on it.
	own["."] = own["."] && starts["."]
	return own
}
