package viewer

import (
	"slices"

	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/plain"
)

const (
	// slightShare sets a part back when the part that changed most has this many times its changed lines.
	slightShare = 4
	// mostEdgesDrawnIn keeps the picture of a long range readable. The rest show when they are chosen.
	mostEdgesDrawnIn = 12
)

// page is an element's page with the changes painted on its diagram.
func (c *comparison) page(path string) *page {
	p := c.side(path).pageData(path)
	if p == nil || p.Diagram == nil {
		return p
	}
	f := p.Diagram
	painted := c.Paint(path, f.chart)
	c.markEdges(f, painted)
	sizes := c.markNodes(f, path, painted)
	f.draw(p.Title, chartVariants(f.chart, sizes)...)
	return p
}

// markEdges gives the figure the painted chart, and each arrow its effect and its changed lines.
// An arrow that the diagram lacks is laid out only if it came or went, and is among the most telling.
func (c *comparison) markEdges(f *figure, painted *export.Painted) {
	own, chart := len(f.chart.Edges), *painted.Chart
	drawn, undrawn := f.Edges[:own:own], slices.Clone(f.Edges[own:])
	chart.Edges = slices.Clone(chart.Edges[:own])
	for i, mark := range painted.Edges {
		line := painted.Chart.Edges[i]
		e := edge{From: line.From, To: line.To, Label: plain.Line(line.Label)}
		if i < own {
			e = drawn[i]
		} else {
			undrawn = slices.DeleteFunc(undrawn, func(had edge) bool { return had.From == e.From && had.To == e.To })
		}
		e.Change, e.Gained, e.Lost = mark.Effect, c.after.changedLines(mark.Gained), c.before.changedLines(mark.Lost)
		if painted.Nodes[e.From] == export.Removed || painted.Nodes[e.To] == export.Removed {
			e.Change = export.Removed
		}
		// The label tells the change without colour.
		if line.Label = e.Change.Sign() + line.Label; e.Label == "" {
			line.Label = string(e.Change)
		}
		switch {
		case i < own:
			drawn[i], chart.Edges[i] = e, line
		case e.Change != export.Changed && len(drawn) < own+mostEdgesDrawnIn:
			drawn, chart.Edges = append(drawn, e), append(chart.Edges, line)
		default:
			e.Undrawn = true
			undrawn = append(undrawn, e)
		}
	}
	f.chart, f.Edges = &chart, append(drawn, undrawn...)
}

// markNodes gives each node its effect, and returns the sizes of their changes.
func (c *comparison) markNodes(f *figure, path string, painted *export.Painted) map[string]string {
	// Green and red mean added and removed here.
	f.chart.Nodes = slices.Clone(f.chart.Nodes)
	for i, n := range f.chart.Nodes {
		f.chart.Nodes[i].Classes = slices.DeleteFunc(slices.Clone(n.Classes), func(class string) bool { return class == "store" || class == "concern" })
	}
	f.Nodes = c.after.nodes(path, f.chart)
	for i, old := range c.before.nodes(path, f.chart) {
		if f.Nodes[i].Target == "" {
			f.Nodes[i] = old
		}
		f.Nodes[i].Change = painted.Nodes[old.ID]
	}
	notes, lines, most := map[string]string{}, map[string]int{}, 0
	for _, n := range f.Nodes {
		if gained, lost := linesOf(c.filesIn(path + "/" + n.ID)); gained+lost > 0 {
			notes[n.ID], lines[n.ID], most = size(gained, lost), gained+lost, max(most, gained+lost)
		}
	}
	for i, n := range f.Nodes {
		f.Nodes[i].Slight = n.Change == export.Changed && lines[n.ID] > 0 && lines[n.ID]*slightShare < most
	}
	return notes
}

func (pr *presenter) changedLines(sites []evidence.Site) *siteList {
	if len(sites) == 0 {
		return nil
	}
	return new(pr.siteList(sites, arrowSites))
}
