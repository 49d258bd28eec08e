package rust

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

// An import stops at another crate's interface. A call goes on to the declaration, so names are followed here to their end.

// Module implements link.Resolver. Rust names a module by its path alone.
func (l *linker) Module(*facts.File, string) link.Meaning { return link.Meaning{} }

// Lookup implements link.Resolver.
func (l *linker) Lookup(f *facts.File, scope, name string) link.Meaning {
	m := l.inline(f, scope)
	if name == "crate" {
		return link.Meaning{Namespace: m.root}
	}
	found := m.Member(name)
	if macro, ok := strings.CutSuffix(name, "!"); ok && !found.Found() {
		return m.root.macro(macro)
	}
	if found.Namespace == nil && !strs.IsCapitalized(name) && (found.External == "" || len(found.Symbols) > 0) { // a function hides no crate
		found = merge(found, m.crate(name))
	}
	if len(found.Symbols) > 1 { // code for one platform means that platform's
		found.Symbols = paths.Closest(f.Path, found.Symbols, func(s *facts.Symbol) string { return s.File.Path })
	}
	return found
}

// crate is another crate, by the name that the module knows it by.
func (m *module) crate(name string) link.Meaning {
	if renamed := m.root.importOf(name); renamed != nil && renamed.Form == formCrate {
		name = renamed.Spec
	}
	switch it := m.linker.crate(m, name); {
	case name == "self":
		return link.Meaning{Namespace: m.root}
	case it.in != nil:
		return link.Meaning{Namespace: it.in}
	case it.external:
		return link.Meaning{External: name}
	}
	return link.Meaning{}
}

// macro finds one of a crate's macros from its root.
func (m *module) macro(name string) (found link.Meaning) {
	if f := m.macros[name]; f != nil {
		for _, s := range f.Symbols {
			if s.Name == name && isMacro(s) {
				found.Symbols = append(found.Symbols, s)
			}
		}
	}
	return found
}

// Member implements link.Namespace.
func (m *module) Member(name string) link.Meaning {
	found, ok := m.meanings[name]
	if !ok {
		m.meanings[name] = found // imports may go round in a circle
		found = m.find(name)
		m.meanings[name] = found
	}
	return found
}

func (m *module) find(name string) link.Meaning {
	switch {
	case name == "self":
		return link.Meaning{Namespace: m}
	case name == "super" && m.parent != nil:
		return link.Meaning{Namespace: m.parent}
	}
	found := link.Meaning{Symbols: m.declares[name]}
	if child := m.children[name]; child != nil {
		found.Namespace = child
		m.meanings[name] = found // `pub use run::run` starts at the module
	}
	bare, isMacro := strings.CutSuffix(name, "!")
	for _, im := range m.bound[bare] {
		if !im.InBody || !found.Found() {
			found = merge(found, m.imported(im, name[len(bare):]))
		}
	}
	if isMacro && !found.Found() {
		found = m.macro(bare)
	}
	if len(found.Symbols) > 0 || found.External != "" {
		return found
	}
	for _, glob := range m.globs {
		if all := m.imported(glob, ""); all.External == "" && !all.Unknown {
			if more := m.visible(all, name); found.Namespace == nil || len(more.Symbols) > 0 {
				found = merge(found, more)
			}
		}
	}
	if !found.Found() && !isMacro && m.bound[name] != nil {
		found.Unknown = true
	}
	return found
}

// visible is what a glob brings in under a name. What is private to a module is seen only from within it.
func (m *module) visible(all link.Meaning, name string) link.Meaning {
	found := step(all, name)
	for above := m; above != nil; above = above.parent {
		if all.Namespace == link.Namespace(above) {
			return found
		}
	}
	if all.Namespace != nil && len(found.Symbols) > 0 {
		found.Symbols = slices.DeleteFunc(slices.Clone(found.Symbols), func(s *facts.Symbol) bool { return !s.Exported })
	}
	return found
}

// imported follows the path of a `use`. suffix is "!" to find a macro.
func (m *module) imported(im *facts.Import, suffix string) link.Meaning {
	parts := partsOf(im.Spec)
	global := parts[0] == "" && len(parts) > 1 || im.Form == formCrate
	if parts[0] == "" && len(parts) > 1 {
		parts = parts[1:]
	}
	parts[len(parts)-1] += suffix
	head := parts[0]
	at := m.crate(head)
	if !global && (!at.Found() || m.children[head] != nil || head == "self") {
		at = m.linker.Lookup(m.file, im.Scope, head)
	}
	if !at.Found() && !strs.IsCapitalized(head) {
		at = m.root.Member(head) // before the 2018 edition, paths of imports started at the root
	}
	if !at.Found() && im.Status == facts.External {
		at.External = head
	}
	for _, part := range parts[1:] {
		at = step(at, part)
	}
	return at
}

// step finds a name in a module, or a variant in an enum.
func step(in link.Meaning, name string) (found link.Meaning) {
	switch {
	case in.Namespace != nil:
		return in.Namespace.Member(name)
	case in.External != "":
		return link.Meaning{External: in.External + "." + name}
	case len(in.Symbols) == 0:
		return found
	}
	enum := in.Symbols[0]
	for _, s := range enum.File.Symbols[enum.Index+1:] {
		if s.Parent == nil {
			break
		}
		if s.Parent == enum && s.Name == name {
			return link.Meaning{Symbols: []*facts.Symbol{s}}
		}
	}
	return found
}

// merge joins the meanings of one name: a module and a function may share it, and so may a function for each platform.
func merge(a, b link.Meaning) link.Meaning {
	for _, s := range b.Symbols {
		if !slices.Contains(a.Symbols, s) {
			a.Symbols = append(slices.Clip(a.Symbols), s)
		}
	}
	if a.Namespace == nil {
		a.Namespace = b.Namespace
	}
	a.External, a.Unknown = cmp.Or(a.External, b.External), a.Unknown || b.Unknown
	return a
}

// detachForeign keeps `impl From<Own> for String` from taking over every String::from: where
// both the type and the trait are from outside, only the types of the arguments lead to the impl.
func (l *linker) detachForeign(f *facts.File) {
	for _, s := range f.Symbols {
		if s.Kind != facts.Extension || s.Bases == 0 {
			continue
		}
		isOwn := func(ref facts.Ref) bool {
			path := pathOf(f.Expr(ref).Bare())
			if path == "" {
				return false
			}
			parts := strings.Split(path, "::")
			at := l.Lookup(f, s.Scope, parts[0])
			for _, part := range parts[1:] {
				at = step(at, part)
			}
			return len(at.Symbols) > 0 && !at.Symbols[0].Is(facts.TypeAlias)
		}
		if trait := f.Items(s.Bases)[0]; !s.Is(facts.InFunction) && !isOwn(s.Receiver) && !isOwn(trait) {
			s.Receiver = 0
		}
	}
}
