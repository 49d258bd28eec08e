package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Print writes a chart as Mermaid, one node or edge a line, in the order given. Labels are plain
// text, and only the references that Parse found stay references. An id that Mermaid would misread
// gives way to a safe one, and a style that it would refuse is left out. It is for the caller to keep
// within MaxEdges and MaxChars.
func Print(f *Flowchart) string {
	p := newPrinter(f)
	direction := f.Direction
	if len(direction) != 2 || directionAt(direction) < 0 {
		direction = "LR"
	}
	p.out.WriteString("graph " + direction + "\n")
	p.nodes()
	p.subgraphs()
	p.gap()
	for _, e := range f.Edges {
		p.edge(e)
	}
	p.styling()
	return p.out.String()
}

type printer struct {
	f       *Flowchart
	out     strings.Builder
	depth   int
	wantGap bool
	ids     map[string]string // how each id is written
	used    map[string]bool
	refs    map[Ref]bool
	edgeIDs []string // how each edge's id is written, if it has one
}

func newPrinter(f *Flowchart) *printer {
	p := &printer{f: f, depth: 1, ids: map[string]string{}, used: map[string]bool{}}
	var ids []string
	for _, n := range f.Nodes {
		ids = append(ids, n.ID)
		ids = append(ids, n.Classes...)
	}
	for _, s := range f.Subgraphs {
		ids = append(ids, s.ID)
		ids = append(append(ids, s.Members...), s.Classes...)
	}
	for _, e := range f.Edges {
		ids = append(append(ids, e.From, e.To), e.Classes...)
	}
	for _, c := range f.Classes {
		ids = append(ids, c.Name)
	}
	// "direction" at the end of one line and "LR" at the start of the next make a statement.
	endsInDirection := slices.ContainsFunc(ids, func(id string) bool { return strings.HasSuffix(id, "direction") })
	for _, id := range ids {
		if !p.used[id] && IsPrintable(id) && (!endsInDirection || directionAt(id) < 0) {
			p.ids[id], p.used[id] = id, true
		}
	}
	for _, id := range ids {
		if p.ids[id] == "" {
			p.ids[id] = p.claim(id)
		}
	}
	for _, r := range f.refs {
		put(&p.refs, Ref{Node: r.Node, Target: r.Target}, true)
	}
	return p
}

// claim returns a safe id that nothing else in the chart has.
func (p *printer) claim(name string) string {
	id := FreeID(name, func(id string) bool { return p.used[id] })
	p.used[id] = true
	return id
}

// gap asks for a blank line before the next one, if there is a next one.
func (p *printer) gap() { p.wantGap = true }

func (p *printer) line(parts ...string) {
	if p.wantGap {
		p.out.WriteByte('\n')
		p.wantGap = false
	}
	p.out.WriteString(strings.Repeat("    ", p.depth) + strings.Join(parts, " ") + "\n")
}

// labelLine writes a line that holds a label. In one that looks like "style a fill:#fff;"
// Mermaid would drop an entity's semicolon, so there the label's colons are entities too.
func (p *printer) labelLine(before, label, after string) {
	line := before + `"` + label + `"` + after
	if styleSemicolons(line, "style") != nil || styleSemicolons(line, "classDef") != nil {
		line = before + `"` + strings.ReplaceAll(label, ":", entity(':')) + `"` + after
	}
	p.line(line)
}

// label escapes a text. Mermaid takes no empty label, but it shows a space as one.
func (p *printer) label(text, node string, inPipes bool) string {
	return cmp.Or(escape(text, inPipes, func(target string) bool { return p.refs[Ref{Node: node, Target: target}] }), " ")
}

// nodes writes the chart's nodes, then any that only an edge names.
func (p *printer) nodes() {
	known := map[string]bool{}
	for _, s := range p.f.Subgraphs {
		known[s.ID] = true
	}
	for _, n := range p.f.Nodes {
		known[n.ID] = true
		p.node(n)
	}
	for _, e := range p.f.Edges {
		for _, id := range [...]string{e.From, e.To} {
			if !known[id] {
				known[id] = true
				p.node(Node{ID: id})
			}
		}
	}
}

func (p *printer) node(n Node) {
	id := p.ids[n.ID]
	if n.Shape == "" {
		if n.Label = cmp.Or(n.Label, n.ID); n.Label == id {
			p.line(id)
			return
		}
	}
	shape := cmp.Or(shapeNamed(string(n.Shape)), Rect)
	if n.Shape == Ellipse { // Mermaid has the syntax, but cannot draw it
		shape = Stadium
	}
	open, closer, data := "[", "]", "@{ shape: "+string(shape)+" }"
	for _, b := range brackets {
		if b.shape == shape && shape != Odd { // to oh-my-mermaid, id>"x"] has a bracket too many
			open, closer, data = b.open, b.close, ""
		}
	}
	p.labelLine(id+open, p.label(n.Label, n.ID, false), closer+data)
}

// subgraphs writes each subgraph around the ids of its members. What several claim goes to the first.
func (p *printer) subgraphs() {
	byID, inner, done := map[string]*Subgraph{}, map[string]bool{}, map[string]bool{}
	for i, s := range slices.Backward(p.f.Subgraphs) {
		byID[s.ID] = &p.f.Subgraphs[i]
		for _, id := range s.Members {
			inner[id] = true
		}
	}
	var write func(id string)
	write = func(id string) {
		s := byID[id]
		if done[id] || s != nil && p.depth > MaxDepth {
			return
		}
		done[id] = true
		if s == nil {
			p.line(p.ids[id])
			return
		}
		p.labelLine("subgraph "+p.ids[id]+"[", p.label(s.Title, "", false), "]")
		p.depth++
		if len(s.Direction) == 2 && directionAt(s.Direction) >= 0 {
			p.line("direction", s.Direction)
		}
		for _, member := range s.Members {
			write(member)
		}
		p.depth--
		p.line("end")
	}
	// The second round finds those that lie in a circle, or too deep.
	for _, outermost := range []bool{true, false} {
		for _, s := range p.f.Subgraphs {
			if !done[s.ID] && inner[s.ID] != outermost {
				p.gap()
				write(s.ID)
			}
		}
	}
}

func (p *printer) edge(e Edge) {
	link := e.link()
	if e.ID != "" || len(e.Classes) > 0 {
		id := e.ID
		if p.used[id] || !IsPrintable(id) || directionAt(id) >= 0 {
			id = p.claim(cmp.Or(id, "edge"))
		}
		p.used[id] = true
		link = id + "@" + link
		p.edgeIDs = append(p.edgeIDs, id)
	} else {
		p.edgeIDs = append(p.edgeIDs, "")
	}
	if e.Label == "" {
		p.line(p.ids[e.From], link, p.ids[e.To])
		return
	}
	p.labelLine(p.ids[e.From]+" "+link+"|", p.label(e.Label, "", true), "| "+p.ids[e.To])
}

// link spells the edge's look, such as <-.->.
func (e Edge) link() string {
	length := 1 + min(max(e.Extra, 0), maxExtra)
	head, tail := "", ""
	if e.Head != NoHead {
		head = heads[e.Head : e.Head+1]
		if e.Both {
			tail = tails[e.Head : e.Head+1]
		}
	}
	switch e.Stroke {
	case Invisible:
		return strings.Repeat("~", length+2)
	case Dotted:
		return tail + "-" + strings.Repeat(".", length) + "-" + head
	}
	stroke := linkStarts[e.Stroke][:1]
	return tail + strings.Repeat(stroke, length+1) + cmp.Or(head, stroke)
}

// styling writes the classes and styles. oh-my-mermaid's viewer reads a class statement, but no ":::".
func (p *printer) styling() {
	p.gap()
	for _, c := range p.f.Classes {
		p.styles("classDef "+p.ids[c.Name], c.Styles)
	}
	p.gap()
	style := func(id string, classes []string, statement string, styles []string) {
		for _, class := range classes {
			p.line("class", id, p.ids[class])
		}
		p.styles(statement, styles)
	}
	for _, n := range p.f.Nodes {
		style(p.ids[n.ID], n.Classes, "style "+p.ids[n.ID], n.Styles)
	}
	for _, s := range p.f.Subgraphs {
		style(p.ids[s.ID], s.Classes, "style "+p.ids[s.ID], s.Styles)
	}
	for i, e := range p.f.Edges {
		style(p.edgeIDs[i], e.Classes, fmt.Sprint("linkStyle ", i), e.Styles)
	}
}

func (p *printer) styles(statement string, styles []string) {
	if styles = slices.DeleteFunc(slices.Clone(styles), isBadStyle); len(styles) > 0 {
		p.line(statement, strings.Join(styles, ","))
	}
}

// isBadStyle tells whether Mermaid would read a CSS declaration as anything else.
func isBadStyle(style string) bool {
	if !strings.Contains(style, ":") || style != trim(style) || strings.ContainsAny(style, "\"\n\r") || strings.Contains(style, "%%") ||
		strings.HasSuffix(style, `\`) || strings.HasSuffix(style, "direction") || findC4(style) >= 0 {
		return true
	}
	l := lexer{s: style + ",\n", started: true}
	t := l.next()
	for stylePieces.has(t.kind) || t.kind == tComma && byteAt(style, t.start-1) == '\\' {
		t = l.next()
	}
	return t.kind != tComma || t.start != len(style)
}
