package viewer

import (
	"slices"

	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/plain"
)

// page is an element's page with the changes painted on its diagram.
func (c *comparison) page(path string) *page {
	p := c.side(path).undrawnPage(path)
	if p == nil || p.Diagram == nil {
		return p
	}
	f, own := p.Diagram, len(p.Diagram.chart.Edges)
	painted := c.Paint(path, f.chart)
	f.chart = painted.Chart
	c.markNodes(f, path, painted)
	for _, e := range f.chart.Edges[own:] {
		f.Edges = slices.DeleteFunc(f.Edges, func(had edge) bool { return had.Undrawn && had.From == e.From && had.To == e.To })
		f.Edges = slices.Insert(f.Edges, own, edge{From: e.From, To: e.To, Label: plain.Line(e.Label)})
		own++
	}
	for i, mark := range painted.Edges {
		c.markEdge(f, i, mark)
	}
	f.draw(p.Title, bothWays(f.chart)...)
	return p
}

// markNodes gives each node its effect, and the size of its change.
func (c *comparison) markNodes(f *figure, path string, painted *export.Painted) {
	f.Nodes = c.after.nodes(path, f.chart)
	for i, old := range c.before.nodes(path, f.chart) {
		if f.Nodes[i].Target == "" {
			f.Nodes[i] = old
		}
		f.Nodes[i].Change = painted.Nodes[old.ID]
	}
	for i, n := range f.chart.Nodes {
		if files := c.filesIn(path + "/" + n.ID); len(files) > 0 {
			f.chart.Nodes[i].Label += "\n" + size(files)
		}
	}
}

func (c *comparison) markEdge(f *figure, i int, mark export.EdgeMark) {
	if mark.Effect == "" {
		return
	}
	e := &f.Edges[i]
	e.Change, e.Gained, e.Lost = mark.Effect, c.after.changedLines(mark.Gained), c.before.changedLines(mark.Lost)
	// The label tells the change without colour.
	if f.chart.Edges[i].Label = string(e.Change); e.Label != "" {
		f.chart.Edges[i].Label = e.Change.Sign() + e.Label
	}
}

func (a *atlas) changedLines(sites []evidence.Site) *proof {
	if len(sites) == 0 {
		return nil
	}
	return new(a.proof(sites, arrowSites))
}
