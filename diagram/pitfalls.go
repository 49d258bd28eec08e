package diagram

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/strs"
)

// checkGluedHead finds dev---ops, where the o is read as a circle on the link.
func (p *parser) checkGluedHead(link token) {
	end := link.start + len(link.text)
	if next := byteAt(p.src.text, end); oneOf(link.text, len(link.text)-1, "ox") && 'a' <= next && next <= 'z' {
		word := p.src.text[end-1 : skip(p.src.text, end, isWord)]
		p.warn(end-1, Error{
			Kind:    Misleading,
			Message: fmt.Sprintf("Mermaid takes the %c of %s for the link's head, and draws the node %s", word[0], shown(word), shown(word[1:])),
			Fix:     "put a space between the link and the id",
		})
	}
}

// checkInnerLabel sets the tail of a link such as <-- label -->, and checks that its halves fit.
func (p *parser) checkInnerLabel(e *edge, first, last token) {
	tail := strings.IndexByte(tails, first.text[0])
	glued := oneOf(last.text, 0, "ox") && isLetter(byteAt(p.src.text, last.start-1))
	switch {
	case tail >= 0 && (Head(tail) != e.Head || e.Both):
		p.warn(first.start, Error{Kind: Undrawable, Message: "Mermaid fails to draw a link whose two halves do not match", Fix: "give it the same head at both ends, as in <-- label -->, or one at the end only"})
	case glued:
		p.warn(last.start, Error{Kind: Misleading, Message: fmt.Sprintf("Mermaid takes the label's last letter, %c, for part of the link", last.text[0]), Fix: "put a space after the label"})
	case strings.Contains(e.label.text, "\n") && byteAt(p.src.text, e.label.start-1) != '"' && !e.label.markdown:
		p.warn(first.start, Error{Kind: Misleading, Message: shown(first.text) + " starts a label that runs on into the next line", Fix: "end the link, as in --> or ---, or quote the label"})
	}
	e.Both = e.Both || tail >= 0 && Head(tail) == e.Head
}

// checkEnds finds an edge that ends at another edge's id, or at one that Mermaid's layout cannot hold.
func (p *parser) checkEnds(ends []end) {
	for _, e := range ends {
		if _, subgraph := p.closedOf[e.id]; p.vertexOf[e.id] == nil && !subgraph {
			p.warn(e.start, Error{Kind: Undrawable, Message: shown(e.id) + " is an edge's id, so Mermaid fails to draw it as a node", Fix: "give the node or the edge another id"})
		} else if isInherited(e.id) {
			p.warn(e.start, Error{Kind: Undrawable, Message: "Mermaid fails to draw an edge to or from the id " + shown(e.id), Fix: "use another id, such as " + shown(SafeID(e.id))})
		}
	}
}

func (p *parser) checkNode(v *vertex) {
	switch {
	case v.Shape == Ellipse:
		p.warn(v.label.start, Error{Kind: Undrawable, Message: "Mermaid fails to draw the shape (-…-)", Fix: `use another, such as id(["label"])`})
	case strings.HasPrefix(v.ID, "```") || strings.HasPrefix(v.ID, "%%"):
		p.warn(v.start, p.strayNode(v))
	case !v.declared:
		p.warn(v.start, Error{Kind: Misleading, Message: "only a style names " + shown(v.ID) + ", and Mermaid draws a node for it", Fix: "correct the id, or remove the line"})
	}
}

// strayNode describes a code fence or a comment that Mermaid took for a node.
func (p *parser) strayNode(v *vertex) Error {
	e := Error{Kind: Misleading, Message: "Mermaid draws this code fence as a node", Fix: "remove it"}
	comment := v.ID[0] == '%'
	worded := comment && v.ID != "%%"
	if worded {
		e.Message, e.Fix = "Mermaid draws a comment after a statement as a node", "give the comment a line of its own"
	} else if comment {
		e.Message = "Mermaid draws a comment with no text as a node"
	}
	switch {
	case !v.alone:
	case !worded:
		e.edits = p.dropLine(v.start, v.start+len(v.ID))
	case strs.LineEnd(p.src.text, v.start) == skipBlanks(p.src.text, v.start+len(v.ID)):
		e.edits = p.liftComment(v.start)
	}
	return e
}

// markupTags are those that people put in a label on purpose.
var markupTags = [...]string{
	"a", "b", "big", "center", "code", "del", "div", "em", "font", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "i", "img",
	"kbd", "li", "mark", "ol", "p", "pre", "s", "small", "span", "strike", "strong", "sub", "sup", "table", "tbody", "td", "th",
	"thead", "tr", "tt", "u", "ul",
}

// checkTags finds text such as the <T> of Vec<T>, which a browser takes for a tag and does not show.
func (p *parser) checkTags(l label) {
	var hidden []tag
	var closed map[string]bool
	for t, ok := nextTag(l.text, 0); ok; t, ok = nextTag(l.text, t.end) {
		switch {
		case t.closing:
			put(&closed, t.name, true)
		case t.name == "" || l.text[t.end-1] == '>' && (strings.EqualFold(t.name, "br") || slices.Contains(markupTags[:], t.name)):
		default:
			hidden = append(hidden, t)
		}
	}
	if hidden = slices.DeleteFunc(hidden, func(t tag) bool { return closed[t.name] }); len(hidden) == 0 {
		return
	}
	first := hidden[0]
	p.warn(p.offsetIn(l, first.start), Error{
		Kind:    Misleading,
		Message: "Mermaid takes " + shown(l.text[first.start:first.end]) + " for an HTML tag, and does not show it",
		Fix:     "write < as #lt;",
	})
}
