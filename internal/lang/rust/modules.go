package rust

import (
	"cmp"
	"path"
	"strings"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

// module is a node of a crate's tree of modules: a file, or a `mod name { }` in one.
type module struct {
	file         *facts.File
	root, parent *module
	dir          string // where the files of its submodules lie
	children     map[string]*module
	declares     map[string][]*facts.Symbol // a macro has "!" after its name
	bound        map[string][]*facts.Import // the names that `use` brings in
	globs        []*facts.Import
	macros       map[string]*facts.File // of the whole crate, on its root
	sharesMacros bool                   // it is declared with #[macro_use]
	private      bool                   // other crates cannot name it
	known        map[string]item
	meanings     map[string]link.Meaning
	linker       *linker
}

// depthOf puts a file before those that may be its modules.
func depthOf(f *facts.File) int {
	depth := 3 * strings.Count(f.Path, "/")
	switch name := paths.Base(f.Path); {
	case name == "lib.rs":
		return depth - 2
	case name == "main.rs" || name == "mod.rs" || f.Entry:
		return depth - 1
	}
	return depth
}

func (l *linker) adopt(f *facts.File) {
	own := strings.TrimSuffix(strings.TrimSuffix(f.Path, ".rs"), "/mod")
	if name := paths.Base(own); name != "lib" && name != "main" && !f.Entry {
		above := paths.Dir(own)
		for _, file := range []string{above + ".rs", paths.Join(above, "mod.rs"), paths.Join(above, "lib.rs"), paths.Join(above, "main.rs")} {
			if parent := l.modules[l.File(file)][""]; parent != nil && parent.children[name] == nil {
				parent.children[name] = l.load(f, parent, own)
				return
			}
		}
	}
	l.load(f, nil, paths.Dir(f.Path))
}

func (l *linker) newModule(f *facts.File, parent *module, dir string) *module {
	m := &module{file: f, parent: parent, dir: dir, children: map[string]*module{}, declares: map[string][]*facts.Symbol{},
		bound: map[string][]*facts.Import{}, known: map[string]item{}, meanings: map[string]link.Meaning{}, linker: l}
	if m.root = m; parent != nil {
		m.root = parent.root
	} else {
		m.macros = map[string]*facts.File{}
	}
	return m
}

// inline returns the module of a file that a scope names.
func (l *linker) inline(f *facts.File, scope string) *module {
	if l.modules[f][scope] == nil {
		parent, name := l.inline(f, strs.OuterScope(scope)), strs.LastPart(scope)
		parent.children[name] = l.newModule(f, parent, paths.Join(parent.dir, name))
		l.modules[f][scope] = parent.children[name]
	}
	return l.modules[f][scope]
}

// load makes a file a module, and with it the files that it declares.
func (l *linker) load(f *facts.File, parent *module, dir string) *module {
	if l.modules[f] != nil {
		return l.modules[f][""]
	}
	top := l.newModule(f, parent, dir)
	l.modules[f] = map[string]*module{"": top}
	for i, s := range f.Symbols {
		m, name := l.inline(f, s.Scope), s.Name
		if s.Parent != nil && !isMacro(s) || s.Kind == facts.Extension {
			continue
		}
		if isMacro(s) {
			name += "!"
			if _, twice := top.root.macros[s.Name]; twice && top.root.macros[s.Name] != f {
				top.root.macros[s.Name] = nil
			} else {
				top.root.macros[s.Name] = f
			}
		}
		m.declares[name] = link.Add(m.declares[name], f.Symbols[i:])
	}
	for i := range f.Imports {
		im := &f.Imports[i]
		switch m := l.inline(f, im.Scope); {
		case im.Form == formTestFile:
			if f.Role == facts.Source {
				f.Role = facts.Test
			}
		case im.Form == formInclude:
			if target := l.File(paths.Beside(f.Path, im.Spec)); target != nil {
				im.Resolve(target.Path)
			}
		case im.Form >= formMod:
			l.loadChild(m, im)
		case im.Alias == "*":
			m.globs = append(m.globs, im)
		case m.bound[im.Alias] == nil || m.bound[im.Alias][0].InBody:
			m.bound[im.Alias] = []*facts.Import{im}
		case !im.InBody: // one for each platform, or a function and a type
			m.bound[im.Alias] = append(m.bound[im.Alias], im)
		}
	}
	return top
}

func (l *linker) loadChild(m *module, im *facts.Import) {
	dir := paths.Join(m.dir, im.Spec)
	target := cmp.Or(l.File(dir+".rs"), l.File(dir+"/mod.rs"))
	if im.Alias != "" {
		file := paths.Beside(m.file.Path, im.Alias)
		if im.Scope != "" {
			file = path.Join(m.dir, im.Alias)
		}
		target, dir = l.File(file), paths.Dir(file)
	}
	if target == nil || target.Language != m.file.Language {
		return
	}
	if (im.Form == formTestMod || m.file.Role == facts.Test && l.modules[target] == nil && im.Alias == "") && target.Role == facts.Source {
		target.Role = facts.Test
	}
	im.Resolve(target.Path)
	// With several #[cfg] for one name, the first stands for all.
	if child := l.load(target, m, dir); m.children[im.Spec] == nil {
		m.children[im.Spec], child.sharesMacros, child.private = child, im.Form == formMacroMod, im.Private
	}
}

// has reports whether the module itself declares an item or a macro.
func (m *module) has(name string) bool { return m.declares[name] != nil || m.declares[name+"!"] != nil }

// importOf is the first `use` that brings in a name, or nil.
func (m *module) importOf(name string) *facts.Import { return cmp.Or(m.bound[name]...) }
