package export

import (
	"cmp"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// Effect is what became of a node or an arrow between two states.
type Effect string

// The effects.
const (
	Added   Effect = "added"
	Removed Effect = "removed"
	Changed Effect = "changed"
)

// Sign shows an effect without colour.
func (e Effect) Sign() string {
	return map[Effect]string{Added: "+", Removed: "−", Changed: "~"}[e]
}

// Painted is a flowchart with changes marked on it. What has gone, or shows only in the code, is drawn in.
type Painted struct {
	Chart *diagram.Flowchart
	Nodes map[string]Effect
	Edges []EdgeMark // one for each of Chart's

	ownEdges int   // how many of the edges are the diagram's own
	marked   []int // the marked edges, in the order of their first marks
	describe func(id string) diagram.Node
}

// EdgeMark is what became of one arrow.
type EdgeMark struct {
	Effect Effect
	Note   string // the change in a few words
	// Gained are lines of the newer side that support the arrow, and Lost lines of the older.
	Gained, Lost []evidence.Site
}

// Paint starts from a copy of a chart, which may be nil. describe gives a node that has to be drawn in.
func Paint(chart *diagram.Flowchart, describe func(id string) diagram.Node) *Painted {
	chart = cmp.Or(chart, &diagram.Flowchart{Direction: "LR"})
	return &Painted{
		Chart: &diagram.Flowchart{
			Direction: chart.Direction, Nodes: slices.Clone(chart.Nodes), Edges: slices.Clone(chart.Edges), Subgraphs: chart.Subgraphs, Classes: chart.Classes,
		},
		Nodes: map[string]Effect{}, Edges: make([]EdgeMark, len(chart.Edges)), ownEdges: len(chart.Edges), describe: describe,
	}
}

// Include draws a node in, unless the chart has its id.
func (p *Painted) Include(n diagram.Node) {
	if !p.has(n.ID) {
		p.Chart.Nodes = append(p.Chart.Nodes, n)
	}
}

func (p *Painted) has(id string) bool {
	return slices.ContainsFunc(p.Chart.Nodes, func(n diagram.Node) bool { return n.ID == id }) ||
		slices.ContainsFunc(p.Chart.Subgraphs, func(s diagram.Subgraph) bool { return s.ID == id })
}

func (p *Painted) includeByID(id string) {
	if !p.has(id) {
		p.Chart.Nodes = append(p.Chart.Nodes, p.describe(id))
	}
}

// MarkNode gives a node an effect. Marks come most telling first, so the first one stays.
func (p *Painted) MarkNode(id string, effect Effect) {
	p.includeByID(id)
	p.Nodes[id] = cmp.Or(p.Nodes[id], effect)
}

// MarkDependency marks the arrow between two nodes for a change of the code.
func (p *Painted) MarkDependency(from, to string, mark EdgeMark) {
	p.mark(p.edge(from, to, func(int) bool { return true }), mark)
}

// MarkArrow marks an arrow for a change of the diagram. The label tells apart several between the same two nodes.
func (p *Painted) MarkArrow(from, to, label string, mark EdgeMark) {
	i := p.edge(from, to, func(i int) bool {
		drawn := plain.Line(p.Chart.Edges[i].Label)
		if mark.Effect == Removed {
			return i >= p.ownEdges && drawn == ""
		}
		// A changed style follows the label, in brackets.
		return label == drawn || strings.HasPrefix(label, strings.TrimSpace(drawn+" ("))
	})
	if i >= p.ownEdges {
		p.Chart.Edges[i].Label = label
	}
	p.mark(i, mark)
}

// MarkRest gives an effect to all that has none, as when the whole diagram came or went.
func (p *Painted) MarkRest(effect Effect) {
	for _, n := range p.Chart.Nodes {
		p.Nodes[n.ID] = cmp.Or(p.Nodes[n.ID], effect)
	}
	for i := range p.Edges {
		p.mark(i, EdgeMark{Effect: effect, Note: string(effect)})
	}
}

// edge finds an arrow that fits, or draws one in.
func (p *Painted) edge(from, to string, fits func(index int) bool) int {
	for i, e := range p.Chart.Edges {
		backwards := e.From == to && e.To == from && (e.Both || e.Head == diagram.NoHead)
		if (e.From == from && e.To == to || backwards) && e.Stroke != diagram.Invisible && fits(i) {
			return i
		}
	}
	p.includeByID(from)
	p.includeByID(to)
	p.Chart.Edges, p.Edges = append(p.Chart.Edges, diagram.Edge{From: from, To: to}), append(p.Edges, EdgeMark{})
	return len(p.Edges) - 1
}

func (p *Painted) mark(i int, mark EdgeMark) {
	e := &p.Edges[i]
	if e.Effect == "" {
		e.Effect, e.Note, p.marked = mark.Effect, mark.Note, append(p.marked, i)
	}
	e.Gained, e.Lost = evidence.SortSites(append(e.Gained, mark.Gained...)), evidence.SortSites(append(e.Lost, mark.Lost...))
}
