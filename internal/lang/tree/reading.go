package tree

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
)

// Read passes the root to visit and closes the tree, which may be nil. It serves a grammar
// that rejects much valid code, so that only braces that do not pair up prove a file wrong.
func (t *Tree) Read(b *lang.Builder, visit func(root Node)) {
	if t == nil {
		return
	}
	defer t.Close()
	if t.ErrorLine != 0 && !t.bracesPair() {
		b.SyntaxError(t.ErrorLine)
	}
	visit(t.Root())
}

func (t *Tree) bracesPair() bool {
	open := 0
	for at := 1; at < len(t.nodes); at++ {
		switch n := (Node{t, uint32(at)}); {
		case n.Start() == n.End(): // the parser made it up
		case n.Kind() == "{":
			open++
		case n.Kind() == "}":
			open--
		}
	}
	return open == 0
}

// maxHead bounds the source that a signature is made from. Annotations can make it many times longer than what is kept.
const maxHead = 8 << 10

// Signature is a declaration's source up to its body, which need not exist, without comments and the nodes of the kinds in annotations.
func (n Node) Signature(body Node, syntax *comment.Syntax, annotations ...string) string {
	at, end := n.Start(), n.Start()+len(n.Until(body))
	var kept string
	for inner := range n.Descendants() {
		if inner.Start() >= end || len(kept)+inner.Start()-at > maxHead {
			break
		}
		if inner.Start() >= at && slices.Contains(annotations, inner.Kind()) {
			kept += n.tree.src[at:inner.Start()]
			at = min(end, inner.End())
		}
	}
	if kept += n.tree.src[at:min(end, at+maxHead)]; strings.ContainsAny(kept, "/#") {
		kept = syntax.Strip(kept)
	}
	return strings.TrimRight(strings.TrimLeft(kept, " \t\n"), " \t\n;=")
}

// Reopen starts the type that a keyword inside an Error declares, with the name that follows it. It closes the last such inside outer.
func (n Node) Reopen(b *lang.Builder, outer *facts.Symbol) *facts.Symbol {
	if b.Current() != outer {
		b.Close()
	}
	kind, name := facts.Class, n.Next()
	if n.Kind() == "interface" {
		kind = facts.Interface
	}
	s := b.Open(kind, name.Text(), name.Line(), n.Parent().EndLine())
	s.Exported, s.Signature = outer == nil || outer.Exported, n.Kind()+" "+s.Name
	return s
}
