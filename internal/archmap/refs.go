package archmap

import (
	"maps"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/paths"
)

// Ref is one element pointing at another.
type Ref struct {
	From string  `json:"from"`
	To   string  `json:"to"` // it may not exist
	Kind RefKind `json:"kind"`
	Node string  `json:"node,omitempty"`
}

// RefKind is how an element points at another.
type RefKind string

// The kinds.
const (
	AtRef   RefKind = "reference" // @name in a label
	LinkRef RefKind = "link"      // Meta.Links
	NodeRef RefKind = "node"      // a parent's node for its child
	UseRef  RefKind = "use"       // a sibling's Meta.Uses
)

// Has reports whether there is an element at path.
func (m *Map) Has(path string) bool { return m.Elements[path] != nil }

// RefsFrom lists what the element's diagram points at, other than its children.
func (m *Map) RefsFrom(e *Element) []Ref { return e.refs(m.Has) }

func (e *Element) refs(exists func(path string) bool) []Ref {
	var refs []Ref
	if text := e.Fields[Diagram]; strings.Contains(text, "@") {
		if chart, _ := diagram.Parse(text); chart != nil {
			for _, r := range diagram.AllRefs(chart, exists) {
				refs = append(refs, Ref{e.Path, r.Target, AtRef, r.Node})
			}
		}
	}
	for _, node := range slices.Sorted(maps.Keys(e.Meta.Links)) {
		refs = append(refs, Ref{e.Path, e.Meta.Links[node], LinkRef, node})
	}
	return refs
}

// RefsTo lists the other elements' Refs to path.
func (m *Map) RefsTo(path string) []Ref {
	return m.refsWhere(m.Has, func(r Ref) bool { return r.To == path && r.From != path })
}

// RefsInto lists all that points, from outside, at path or at what is below it. path need not exist.
func (m *Map) RefsInto(path string) []Ref {
	var refs []Ref
	if parent, name := m.Elements[Parent(path)], paths.Base(path); parent != nil {
		chart, _ := diagram.Parse(parent.Fields[Diagram])
		if chart != nil && slices.ContainsFunc(chart.Nodes, func(n diagram.Node) bool { return n.ID == name }) {
			refs = append(refs, Ref{parent.Path, path, NodeRef, name})
		}
		for _, sibling := range m.children[parent.Path] {
			if slices.Contains(sibling.Meta.Uses, name) {
				refs = append(refs, Ref{sibling.Path, path, UseRef, name})
			}
		}
	}
	existed := func(string) bool { return true } // what was at path may just have been deleted
	return append(refs, m.refsWhere(existed, func(r Ref) bool { return Within(r.To, path) && !Within(r.From, path) })...)
}

func (m *Map) refsWhere(exists func(string) bool, match func(Ref) bool) []Ref {
	var refs []Ref
	for _, e := range m.Subtree("") {
		for _, r := range e.refs(exists) {
			if match(r) {
				refs = append(refs, r)
			}
		}
	}
	return refs
}
