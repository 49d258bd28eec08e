package viewer

import (
	"cmp"
	"slices"
	"strings"

	"omm/diagram"
	"omm/diff"
	"omm/internal/archmap"
	"omm/internal/plain"
)

// page is an element's page with the changes on its diagram: what is new is
// marked, and what has gone, or shows only in the code, is drawn in.
func (c *comparison) page(path string) *page {
	p := c.side(path).undrawnPage(path)
	if p == nil || p.Diagram == nil {
		return p
	}
	m := marker{comparison: c, figure: p.Diagram, element: path}
	for _, ch := range c.Changes {
		if ch.Element == path {
			m.mark(ch)
		}
		if isPart(ch) && path == archmap.Overall {
			m.add(c.partNode(ch)).Change = changeOf(ch.Kind.Effect())
		}
	}
	whole := c.changes[path]
	if whole == changed {
		whole = ""
	}
	for i, n := range m.Nodes {
		if archmap.Parent(n.Target) == path || n.Target == "" {
			m.Nodes[i].Change = cmp.Or(n.Change, c.changes[n.Target], whole)
		}
	}
	for i, n := range m.chart.Nodes {
		if files := c.filesIn(path + "/" + n.ID); len(files) > 0 {
			m.chart.Nodes[i].Label += "\n" + size(files)
		}
	}
	for i := range m.chart.Edges {
		e := &m.Edges[i]
		if e.Change = cmp.Or(e.Change, whole); e.Change != "" {
			// The label tells the change without colour.
			m.chart.Edges[i].Label = string(e.Change)
			if e.Label != "" {
				m.chart.Edges[i].Label = e.Change.sign() + e.Label
			}
		}
	}
	m.draw(p.Title, bothWays(m.chart)...)
	return p
}

type marker struct {
	*comparison
	*figure
	element string
}

func packageNode(name string) string { return "package " + name }

func isPart(ch diff.Change) bool { return ch.Kind == diff.PartAdded || ch.Kind == diff.PartRemoved }

// partNode stands on the top picture for code that came or went: its box, if that holds nothing else, or a node of its own.
func (c *comparison) partNode(ch diff.Change) diagram.Node {
	without := c.before
	if ch.Kind == diff.PartRemoved {
		without = c.after
	}
	box := ch.Element
	for archmap.Depth(box) > 2 {
		box = archmap.Parent(box)
	}
	if id, ok := strings.CutPrefix(box, archmap.Overall+"/"); ok && len(without.Files(box)) == 0 {
		return diagram.Node{ID: id, Label: c.title(box)}
	}
	return diagram.Node{ID: "part " + ch.Name, Label: ch.Name + "\n" + ch.Note}
}

func (m marker) mark(ch diff.Change) {
	effect := changeOf(ch.Kind.Effect())
	switch ch.Kind {
	case diff.NodeAdded, diff.NodeRemoved, diff.NodeChanged:
		m.node(ch.From).Change = effect
	case diff.EdgeAdded, diff.EdgeChanged:
		m.edge(ch, func(e edge) bool { return e.Label == plain.Line(ch.After) }).Change = effect
	case diff.EdgeRemoved:
		e := m.edge(ch, func(e edge) bool { return e.Change == removed && e.Label == "" })
		e.Change, e.Label = removed, plain.Line(ch.Before)
	case diff.DependencyAdded, diff.DependencyRemoved, diff.UseAdded, diff.UseRemoved:
		m.edge(ch, anyEdge).Change = effect
	case diff.ImportAdded, diff.ImportRemoved:
		m.edge(ch, anyEdge).Change = changed
	case diff.PackageAdded, diff.PackageRemoved:
		name := ch.To
		ch.To = packageNode(name)
		m.add(diagram.Node{ID: ch.To, Label: name, Shape: diagram.Stadium}).Change = effect
		m.edge(ch, anyEdge).Change = effect
	}
}

func anyEdge(edge) bool { return true }

// node finds a node, or draws it in as the older diagram had it.
func (m marker) node(id string) *node {
	n := diagram.Node{ID: id, Label: m.title(m.element + "/" + id)}
	for _, old := range m.before.Nodes(m.element) {
		if old.ID == id {
			n = old
		}
	}
	return m.add(n)
}

func (m marker) add(n diagram.Node) *node {
	if i := slices.IndexFunc(m.Nodes, func(have node) bool { return have.ID == n.ID }); i >= 0 {
		return &m.Nodes[i]
	}
	m.chart.Nodes = append(m.chart.Nodes, n)
	drawn := m.side(m.element+"/"+n.ID).nodes(m.element, &diagram.Flowchart{Nodes: []diagram.Node{n}})
	m.Nodes = append(m.Nodes, drawn...)
	return &m.Nodes[len(m.Nodes)-1]
}

// edge finds a drawn arrow between a change's ends, or draws one in.
func (m marker) edge(ch diff.Change, fits func(edge) bool) *edge {
	joins := func(e edge) bool { return e.From == ch.From && e.To == ch.To }
	i := slices.IndexFunc(m.Edges, func(e edge) bool { return joins(e) && !e.Undrawn && fits(e) })
	if i < 0 {
		m.node(ch.From)
		m.node(ch.To)
		i = len(m.chart.Edges)
		m.chart.Edges = append(m.chart.Edges, diagram.Edge{From: ch.From, To: ch.To})
		m.Edges = slices.DeleteFunc(m.Edges, func(e edge) bool { return joins(e) && e.Undrawn })
		m.Edges = slices.Insert(m.Edges, i, edge{From: ch.From, To: ch.To})
	}
	side := m.after
	if ch.Kind.Effect() == diff.Removed {
		side = m.before
	}
	if len(ch.Evidence) > 0 && (m.Edges[i].Change == "" || side == m.after) {
		m.Edges[i].proof = side.proof(ch.Evidence, arrowSites)
		m.Edges[i].Before = side == m.before
	}
	return &m.Edges[i]
}
