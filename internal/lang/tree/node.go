package tree

import (
	"iter"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
)

// node is flat_node in flatten.h.
type node struct {
	kind, field               uint16
	start, end, line, endLine uint32
	parent, after             uint32
}

// Node is a place in a tree. A search that finds none gives a Node whose Kind and Text are "" and that has
// no children, so that calls can be chained. Do not use the zero Node.
type Node struct {
	tree *Tree
	at   uint32
}

func (n Node) data() *node { return &n.tree.nodes[n.at] }

// Exists reports whether a search found the node.
func (n Node) Exists() bool { return n.at != 0 }

// Kind is the node's type in the grammar; for a keyword or a mark, its text.
func (n Node) Kind() string { return n.tree.grammar.kinds[n.data().kind].name }

// IsNamed is false for a keyword, a mark and a comment.
func (n Node) IsNamed() bool { return n.tree.grammar.kinds[n.data().kind].named }

// FieldName is the field of its parent that the node fills, or "".
func (n Node) FieldName() string { return n.tree.grammar.fields[n.data().field] }

// Text is the node's source.
func (n Node) Text() string { return n.tree.src[n.data().start:n.data().end] }

// Start is the offset of the node's first byte.
func (n Node) Start() int { return int(n.data().start) }

// End is the offset after its last.
func (n Node) End() int { return int(n.data().end) }

// Line is the node's first.
func (n Node) Line() int { return int(n.data().line) }

// EndLine is its last.
func (n Node) EndLine() int { return int(n.data().endLine) }

// Parent is the node around it.
func (n Node) Parent() Node { return Node{n.tree, n.data().parent} }

// All yields the node's children, with the keywords, marks and comments.
func (n Node) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for at, end := n.at+1, n.data().after; at < end && yield(Node{n.tree, at}); at = n.tree.nodes[at].after {
		}
	}
}

// Children yields those that are named.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := n.First(); child.Exists() && yield(child); child = child.Next() {
		}
	}
}

// Descendants yields the named nodes inside it, each before its own.
func (n Node) Descendants() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for at := n.at + 1; at < n.data().after; at++ {
			if inner := (Node{n.tree, at}); inner.IsNamed() && !yield(inner) {
				return
			}
		}
	}
}

func (n Node) namedFrom(at, end uint32) Node {
	for ; at < end; at = n.tree.nodes[at].after {
		if child := (Node{n.tree, at}); child.IsNamed() {
			return child
		}
	}
	return Node{tree: n.tree}
}

// First is the first named child.
func (n Node) First() Node { return n.namedFrom(n.at+1, n.data().after) }

// Next is the next named sibling.
func (n Node) Next() Node { return n.namedFrom(n.data().after, n.Parent().data().after) }

// Last is the last named child.
func (n Node) Last() Node {
	last := Node{tree: n.tree}
	for child := range n.Children() {
		last = child
	}
	return last
}

// Field is the first child that fills a field.
func (n Node) Field(name string) Node {
	for child := range n.All() {
		if child.data().field != 0 && child.FieldName() == name {
			return child
		}
	}
	return Node{tree: n.tree}
}

// Child is the first child of a kind, which may be a keyword or a mark.
func (n Node) Child(kind string) Node {
	for child := range n.All() {
		if child.Kind() == kind {
			return child
		}
	}
	return Node{tree: n.tree}
}

// Has reports whether there is such a child.
func (n Node) Has(kind string) bool { return n.Child(kind).Exists() }

// Or is the node, or other if it does not exist.
func (n Node) Or(other Node) Node {
	if n.Exists() {
		return n
	}
	return other
}

// Until is the node's source up to an inner node, or all of it if that does not exist: a declaration without its body.
func (n Node) Until(inner Node) string {
	if !inner.Exists() {
		return n.Text()
	}
	return strings.TrimRight(n.tree.src[n.Start():inner.Start()], " \t\n")
}

// Begin starts a block that a node opens, with head as its condition.
func Begin(b *lang.Builder, kind facts.BlockKind, opener, head Node) {
	b.Begin(kind, opener.Line(), head.Start(), head.End())
}

// Map gives the result of lower for each of a node's named children.
func (n Node) Map(lower func(Node) facts.Ref) (refs []facts.Ref) {
	for child := range n.Children() {
		refs = append(refs, lower(child))
	}
	return refs
}

// String shows the named nodes as an S-expression, with their fields, to learn a grammar by.
func (n Node) String() string {
	var parts []string
	for child := range n.Children() {
		parts = append(parts, strings.TrimPrefix(child.FieldName()+":"+child.String(), ":"))
	}
	if parts == nil {
		parts = []string{"`" + n.Text() + "`"}
	}
	return "(" + n.Kind() + " " + strings.Join(parts, " ") + ")"
}
