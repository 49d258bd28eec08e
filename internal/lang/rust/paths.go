package rust

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// item is what a path leads to. The zero item is nothing.
type item struct {
	in       *module
	name     string // within the module; "" for the module itself
	external bool
	pkg      string
	also     []string // the other files that declare it, each for another platform
}

func (it item) exists() bool { return it.in != nil || it.external }

func (it item) isIn(f *facts.File) bool { return it.in.file == f || slices.Contains(it.also, f.Path) }

// or adds another declaration of the same name.
func (it item) or(other item) item {
	if !it.exists() {
		return other
	}
	if it.name != "" && other.name != "" && other.in.file != it.in.file && other.in.root == it.in.root && other.in.has(other.name) {
		it.also = set.Sorted(slices.Concat(it.also, other.also, []string{other.in.file.Path}))
	}
	return it
}

type linker struct {
	*lang.Project
	packages map[string]*cargoPackage
	modules  map[*facts.File]map[string]*module // by the path of inline modules; "" is the file's own
}

func linkCrates(p *lang.Project, files []*facts.File) link.Resolver {
	l := &linker{Project: p, packages: readCargo(p), modules: map[*facts.File]map[string]*module{}}
	for _, dir := range set.Keys(l.packages) {
		for _, root := range append([]*facts.File{l.packages[dir].lib}, l.packages[dir].roots...) {
			if root != nil {
				l.load(root, nil, paths.Dir(root.Path))
			}
		}
	}
	// Whatever no `mod` reaches is a crate of its own, or a module that a macro declares.
	order := slices.Clone(files)
	slices.SortStableFunc(order, func(a, b *facts.File) int { return depthOf(a) - depthOf(b) })
	for _, f := range order {
		if l.modules[f] == nil {
			l.adopt(f)
		}
	}
	for _, f := range files {
		l.link(f)
		l.detachForeign(f)
		pkg, ok := paths.Nearest(l.packages, f.Path)
		f.Public = ok && pkg.lib == l.modules[f][""].root.file && !pkg.private && len(pkg.Executables) == 0 && !l.HasDir(paths.Beside(pkg.Manifest, "src/bin"))
		f.Autoloaded = ok && f.Path == paths.Beside(pkg.Manifest, "build.rs")
	}
	l.markInternal()
	return l
}

// lookUp finds what a name means in a module.
func (l *linker) lookUp(m *module, name string) (found item) {
	if child := m.children[name]; child != nil {
		return item{in: child}
	}
	if m.has(name) {
		return item{in: m, name: name}
	}
	if it, ok := m.known[name]; ok {
		return it
	}
	m.known[name] = item{} // imports may go round in a circle
	for _, im := range m.bound[name] {
		found = found.or(l.follow(m, partsOf(im.Spec), im))
	}
	for i := 0; i < len(m.globs) && m.bound[name] == nil; i++ {
		if all := l.follow(m, partsOf(m.globs[i].Spec), m.globs[i]); all.in != nil && all.name == "" && all.in != m {
			found = found.or(l.lookUp(all.in, name))
		}
	}
	m.known[name] = found
	return found
}

func partsOf(spec string) []string { return strings.Split(strings.TrimSuffix(spec, "::*"), "::") }

// crate finds another crate by the name that m's package has for it.
func (l *linker) crate(m *module, name string) item {
	if slices.Contains([]string{"std", "core", "alloc", "proc_macro", "test"}, name) {
		return item{external: true}
	}
	pkg, ok := paths.Nearest(l.packages, m.root.file.Path)
	if !ok {
		return item{}
	}
	other := pkg.local[name]
	if other == nil && name == pkg.libName && pkg.outside[name] == "" {
		other = pkg
	}
	if other != nil {
		return item{in: l.modules[other.lib][""]}
	}
	for _, key := range []string{name, "rust_" + name, name + "_rs"} { // a library may be named otherwise than its package
		if pkg.outside[key] != "" {
			return item{external: true, pkg: pkg.outside[key]}
		}
	}
	return item{}
}

// start finds what the first part of a path means. im is nil for a path in code.
func (l *linker) start(m *module, head string, im *facts.Import) item {
	switch {
	case head == "crate":
		return item{in: m.root}
	case head == "self":
		return item{in: m}
	case head == "super":
		return item{in: m.parent}
	case im != nil && im.Form == formCrate:
		return l.crate(m, head)
	}
	// A crate's name is seldom hidden by a glob, and never by a function or by the import itself.
	it := l.crate(m, head)
	if bound := m.importOf(head); !it.exists() || m.children[head] != nil || bound != nil && bound != im && strs.Before(bound.Spec, "::") != head {
		if own := l.lookUp(m, head); own.exists() && (own.name == "" || !it.exists()) {
			return own
		}
	}
	if renamed := m.root.importOf(head); !it.exists() && m != m.root && (im != nil && !im.InBody || renamed != nil && renamed.Form == formCrate) && !strs.IsCapitalized(head) {
		return l.lookUp(m.root, head) // before the 2018 edition, paths of imports started at the root
	}
	return it
}

// follow resolves a path. In its own crate it goes through re-exports to the
// declaration. In another it stops at the module that the path names: that is the interface.
func (l *linker) follow(m *module, parts []string, im *facts.Import) item {
	var it item
	if parts[0] == "" && len(parts) > 1 {
		parts = parts[1:]
		if it = l.crate(m, parts[0]); !it.exists() {
			it = l.lookUp(m.root, parts[0])
		}
	} else {
		it = l.start(m, parts[0], im)
	}
	for i, part := range parts[1:] {
		if it.in == nil || it.name != "" {
			break
		}
		at := it.in
		if part == "super" {
			it = item{in: at.parent}
			continue
		}
		switch it = l.lookUp(at, part); {
		case it.in != nil && it.in.root == at.root && (it.name == "" || at.root == m.root):
		case !it.exists() && at == m.root && at.macros[part] != nil:
			return item{in: l.modules[at.macros[part]][""], name: part}
		case !it.exists() && i+2 < len(parts) && !strs.IsCapitalized(part) && len(at.globs) == 0 && at.root == m.root && at.bound[part] == nil:
			return item{} // a module that is not there
		default: // declared by a macro, or re-exported from elsewhere
			return item{in: at, name: part}
		}
	}
	return it
}
