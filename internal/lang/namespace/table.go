// Package namespace serves the languages in which an import names a declaration and not a file.
// A Table finds the declaration, and a Binder turns all that one file uses into imports of files.
package namespace

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/manifest"
	"omm/internal/link"
	"omm/internal/paths"
)

// Node is a namespace or a declaration. A nil Node is one that holds nothing.
type Node struct {
	Children map[string]*Node
	// Files are those that declare it for other files to use. Symbols are all its declarations, private ones too.
	Files   []*facts.File
	Symbols []*facts.Symbol
	// Holds says that some file has it as its namespace.
	Holds bool

	extends []string // for an extension method, which is kept as ".name", the types that it is for
}

// Child returns the node with a name inside n, or nil.
func (n *Node) Child(name string) *Node {
	if n == nil {
		return nil
	}
	return n.Children[name]
}

// At follows a dotted name. It returns nil if there is none.
func (n *Node) At(name string) *Node {
	for part := range strings.SplitSeq(name, ".") {
		if part != "" {
			n = n.Child(part)
		}
	}
	return n
}

func (n *Node) ensureChild(name string) *Node {
	child := n.Children[name]
	if child == nil {
		if n.Children == nil {
			n.Children = map[string]*Node{}
		}
		child = new(Node)
		n.Children[name] = child
	}
	return child
}

// Ensure is At, and makes the nodes that are missing.
func (n *Node) Ensure(name string) *Node {
	for part := range strings.SplitSeq(name, ".") {
		if part != "" {
			n = n.ensureChild(part)
		}
	}
	return n
}

// DeclaredIn adds a file to those that declare n.
func (n *Node) DeclaredIn(f *facts.File) {
	if len(n.Files) == 0 || n.Files[len(n.Files)-1] != f {
		n.Files = append(n.Files, f)
	}
}

// Find returns the last declaration on the way along a dotted name, and its own
// name. What follows it is a member. A name that starts with "." is an extension method.
func (n *Node) Find(chain string) (found *Node, name string) {
	if strings.HasPrefix(chain, ".") {
		return n.Child(chain), chain[1:]
	}
	for part := range strings.SplitSeq(chain, ".") {
		if n = n.Child(part); n == nil {
			break
		}
		if len(n.Files) > 0 && (found == nil || !slices.Equal(found.Files, n.Files)) {
			found, name = n, part
		}
	}
	return found, name
}

// Table holds what the files of an ecosystem declare.
type Table struct {
	Root  Node
	Units map[string]*manifest.Unit // by folder; complete before the first Add
	// Strict is set where, without an import line, a unit sees only those that it declares a dependency on.
	Strict bool
	// Arity is set where a generic type is kept under facts.WithArity of its name.
	Arity bool
	// Hidden, if set, tells whether the build keeps one unit from seeing another that it does not depend on, even through an import line.
	Hidden func(from, other *manifest.Unit) bool

	unitOf  map[*facts.File]*manifest.Unit
	methods map[string]bool // the names of ordinary methods
}

// NewTable makes a table for the units of a build, by folder.
func NewTable(units map[string]*manifest.Unit) *Table {
	return &Table{Units: units, unitOf: map[*facts.File]*manifest.Unit{}, methods: map[string]bool{}}
}

// UnitOf is the unit whose folder is the nearest around a file, or nil.
func (t *Table) UnitOf(f *facts.File) *manifest.Unit {
	u, ok := t.unitOf[f]
	if !ok {
		u, _ = paths.Nearest(t.Units, f.Path)
		t.unitOf[f] = u
	}
	return u
}

// Add enters what a file declares, each symbol by its Scope and FullName, under a namespace that the build
// gives the file, if any. Methods and fields are left to their types, but for those that extend a type from outside it.
func (t *Table) Add(f *facts.File, module string) {
	if f.Package != "" {
		t.Root.Ensure(f.Package).Holds = true
	}
	var space *Node
	var scope string
	for _, s := range f.Symbols {
		if s.Name == "" || s.Is(facts.InFunction) || s.Parent != nil && s.Parent.Name == "" {
			continue
		}
		if space == nil || s.Scope != scope {
			space, scope = t.Root.Ensure(module).Ensure(s.Scope), s.Scope
			space.Holds = true
		}
		switch extended := extendedType(s); {
		case s.Kind == facts.Extension, s.Kind == facts.Namespace:
		case extended != "":
			if !s.Is(facts.Constructor) {
				n := space.ensureChild("." + s.Name)
				n.declare(s)
				n.extends = append(n.extends, extended)
			}
		case s.Kind == facts.Method:
			if s.Exported && f.Role != facts.Test && !s.Is(facts.Getter) {
				t.methods[s.Name] = true
			}
		case s.Kind == facts.Field:
		case s.Kind == facts.Function && slices.Contains(basicTypes, s.Name): // one more way to make one hides no use of the type
		default:
			space.Ensure(t.key(s)).declare(s)
		}
	}
}

// key is the dotted name that a symbol is kept under.
func (t *Table) key(s *facts.Symbol) string {
	if !t.Arity || !s.Kind.IsType() {
		return s.FullName
	}
	name := facts.WithArity(s.Name, len(s.File.Items(s.TypeParams)))
	if s.Parent == nil || s.FullName == s.Name {
		return name
	}
	return t.key(s.Parent) + "." + name
}

var basicTypes = strings.Fields("String Int Long Boolean List Map Set Array ByteArray Exception Result")

func (n *Node) declare(s *facts.Symbol) {
	if n.Symbols = append(n.Symbols, s); s.Exported {
		n.DeclaredIn(s.File)
	}
}

// extendedType names the type that a method or property is added to from outside its declaration, or is "".
func extendedType(s *facts.Symbol) string {
	receiver := s.Receiver
	if receiver == 0 && s.Parent != nil && s.Parent.Kind == facts.Extension {
		receiver = s.Parent.Receiver
	}
	if receiver == 0 || s.Kind.IsType() {
		return ""
	}
	if name := s.File.Expr(receiver).Bare().Name(); name != "" {
		return name
	}
	return "?"
}

// Choose picks, of the files that declare one name, those that from means. imported says that an import line leads there.
// Several in one unit are the parts of a partial class, or overloads.
func (t *Table) Choose(from *facts.File, files []*facts.File, imported bool) []*facts.File {
	if at := slices.Index(files, from); at >= 0 {
		return files[at : at+1 : at+1]
	}
	best := t.visible(from, files, imported)
	if len(best) > 1 {
		best = paths.Closest(from.Path, best, func(f *facts.File) string { return f.Path })
	}
	if slices.ContainsFunc(best, func(f *facts.File) bool { return t.UnitOf(f) != t.UnitOf(best[0]) }) {
		return nil // namesakes, and nothing tells which is meant
	}
	return best
}

// visible keeps the files of from's own unit, or else of those that it depends on, or else of any that it may see.
func (t *Table) visible(from *facts.File, files []*facts.File, imported bool) (best []*facts.File) {
	own, bestRank := t.UnitOf(from), 0
	for _, f := range files {
		rank := 1
		switch other := t.UnitOf(f); {
		case f.Role == facts.Test && from.Role != facts.Test && !f.Doubtful, f.Role == facts.Other:
			continue
		case other == own:
			rank = 3
		case own.Reaches(other):
			rank = 2
		case t.Strict && !imported, t.Hidden != nil && t.Hidden(own, other):
			continue
		}
		if rank > bestRank {
			best, bestRank = best[:0], rank
		}
		if rank == bestRank {
			best = append(best, f)
		}
	}
	return best
}

// Meaning is what a node stands for in a file: the declarations that it sees, or else the namespace.
// A declaration that it cannot see is not found.
func (t *Table) Meaning(from *facts.File, n *Node, imported bool) link.Meaning {
	if n == nil {
		return link.Meaning{}
	}
	if len(n.Symbols) == 0 && len(n.Children) > 0 {
		return link.Meaning{Namespace: view{t, from, n}}
	}
	files := t.Choose(from, n.Files, imported)
	hidden := func(s *facts.Symbol) bool { return s.File != from && (!s.Exported || !slices.Contains(files, s.File)) }
	if len(n.Files) > 1 && len(files) == 1 && files[0] == from && !n.Symbols[0].Kind.IsType() { // overloads in the files beside it
		files = t.visible(from, n.Files, imported)
	}
	if len(n.Files) > 1 && n.Symbols[0].Kind.IsType() && n.Symbols[0].Receiver != 0 && len(files) > 0 { // all the parts of a partial type
		files = t.visible(files[0], n.Files, imported)
	}
	if !slices.ContainsFunc(n.Symbols, hidden) {
		return link.Meaning{Symbols: n.Symbols}
	}
	return link.Meaning{Symbols: slices.DeleteFunc(slices.Clone(n.Symbols), hidden)}
}

// view is a namespace as one file sees it.
type view struct {
	table *Table
	from  *facts.File
	node  *Node
}

func (v view) Member(name string) link.Meaning {
	return v.table.Meaning(v.from, v.node.Child(name), true)
}

// Lookup is what a name means in the first of some places where it means anything.
func (t *Table) Lookup(from *facts.File, name string, places ...Place) link.Meaning {
	for _, p := range places {
		if m := t.Meaning(from, p.Node.Child(name), p.Via != nil); m.Found() {
			return m
		}
	}
	return link.Meaning{}
}
