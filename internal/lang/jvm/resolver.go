package jvm

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/namespace"
	"omm/internal/link"
	"omm/internal/strs"
)

// Module serves no import here: each is found by its name, in Lookup.
func (l *linker) Module(*facts.File, string) link.Meaning { return link.Meaning{} }

// Lookup tries the imports by name, the file's package, the wildcards, and then the names of packages.
func (l *linker) Lookup(f *facts.File, scope, name string) link.Meaning {
	m := l.lookup(f, scope, name, 0)
	if m.Unknown || !m.Found() { // an extension of a "this" whose type only a library tells
		if symbols, peculiar := l.Extensions(f, scope, name); peculiar && len(symbols) > 0 {
			return link.Meaning{Symbols: symbols}
		}
	}
	return m
}

// maxBases bounds the search through the bases of a type whose members are imported, which may form a cycle.
const maxBases = 4

func (l *linker) lookup(f *facts.File, scope, name string, depth int) link.Meaning {
	own := l.scopes[f]
	if named := own.named[name]; named != nil {
		return l.imported(f, named, depth)
	}
	for _, p := range l.places(nil, f, scope, name) {
		if m := l.meaning(f, p.Node.Child(name), name); m.Found() && (m.Namespace == nil || f.Language == "scala" || strs.IsCapitalized(name)) {
			return m
		}
	}
	var outside []string
	for _, all := range own.all {
		if all.im.Status == facts.External {
			outside = append(outside, all.path)
		} else if m := l.memberOf(f, l.follow(f, all.under, all.path, depth), name, depth); len(m.Symbols) > 0 {
			return m
		}
	}
	if m := l.meaning(f, l.Root.Child(name), name); m.Namespace != nil {
		return m
	}
	if len(outside) == 1 && strs.IsCapitalized(name) && !isPredefined(name) {
		return link.Meaning{External: outside[0] + "." + name}
	}
	return link.Meaning{}
}

// imported is what the imports of one name mean together.
func (l *linker) imported(f *facts.File, named []imported, depth int) (m link.Meaning) {
	for _, one := range named {
		next := l.follow(f, one.under, one.path, depth)
		if len(m.Symbols) > 0 {
			m.Symbols = slices.Concat(m.Symbols, next.Symbols)
		} else if next.Found() {
			m = next
		}
	}
	if !m.Found() && named[0].im.Status == facts.External {
		m.External = named[0].im.Spec
	}
	m.Unknown = !m.Found()
	return m
}

// follow finds what a dotted path means: a package, a declaration, or a member of a type.
func (l *linker) follow(f *facts.File, under *namespace.Node, path string, depth int) link.Meaning {
	path = strings.TrimSuffix(path, ".Companion") // its members count as its class's
	m := l.meaning(f, under.At(path), path)
	if outer := strs.OuterScope(path); !m.Found() && outer != "" && under.Child(strs.FirstPart(path)) != nil && depth <= maxBases {
		if owner := l.follow(f, under, outer, depth); len(owner.Symbols) > 0 || owner.File != nil {
			return l.memberOf(f, owner, strs.LastPart(path), depth)
		}
	}
	return m
}

// meaning is what the node at a path stands for in a file.
func (l *linker) meaning(f *facts.File, n *namespace.Node, path string) link.Meaning {
	if facade := l.facades[n]; facade != nil && len(l.Choose(f, n.Files, true)) > 0 {
		return link.Meaning{File: facade}
	}
	m := l.Meaning(f, n, true)
	if m.Namespace != nil {
		m.Namespace = pkg{l, f, n, path}
	}
	return m
}

// pkg is a package as one file sees it. Other projects share the start of its name.
type pkg struct {
	linker *linker
	from   *facts.File
	node   *namespace.Node
	path   string
}

func (p pkg) Member(name string) link.Meaning {
	path := p.path + "." + name
	m := p.linker.meaning(p.from, p.node.Child(name), path)
	if !m.Found() && (!p.node.Holds || isStandard(path)) {
		m.External = path
	}
	return m
}

// memberOf finds a member that a type declares or inherits, or that a Kotlin file offers to Java.
func (l *linker) memberOf(f *facts.File, owner link.Meaning, name string, depth int) (m link.Meaning) {
	if owner.File != nil {
		return l.Meaning(f, l.Root.At(owner.File.Package).Child(name), true)
	}
	for _, typ := range owner.Symbols {
		m.Symbols = append(m.Symbols, l.declaredBy(typ)[name]...)
	}
	for _, typ := range owner.Symbols {
		for _, base := range typ.File.Exprs(typ.Bases) {
			if base = base.Bare(); !m.Found() && depth < maxBases && base.Op() == facts.Name {
				m = l.memberOf(f, l.lookup(typ.File, typ.Scope, base.Name(), maxBases+1), name, depth+1)
			}
		}
	}
	return m
}

// declaredBy lists a type's own members by name, without its constructors.
func (l *linker) declaredBy(typ *facts.Symbol) map[string][]*facts.Symbol {
	table := l.members[typ]
	if table == nil {
		table = map[string][]*facts.Symbol{}
		l.members[typ] = table
		for _, s := range typ.File.Symbols[typ.Index+1:] {
			if s.Parent == nil || s.Parent.Index < typ.Index {
				break
			}
			if s.Parent == typ && typ.Kind.IsType() && s.Name != typ.Name {
				table[s.Name] = append(table[s.Name], s)
			}
		}
	}
	return table
}

// isPredefined tells whether a name is among the common ones that need no import in one of the languages.
func isPredefined(name string) bool {
	return strings.HasSuffix(name, "Exception") || slices.Contains(predefined, name)
}

var predefined = strings.Fields(`Any AnyRef Array AutoCloseable Boolean Byte ByteArray CharSequence Char Character Class Comparable Deprecated Double Either Enum Error Float
	FunctionalInterface Int Integer Iterable Left Long Math Nil None Nothing Number Object Option Override Pair Right Runnable Runtime Seq Short Some String
	StringBuilder Suppress SuppressWarnings System Thread Throwable Unit Void`)
