package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/plain"
)

// An excerpt stays readable, and far inside GitHub's limits.
const (
	maxChangedNodes = 24
	maxChangedEdges = 40
	maxNodes        = 12 // neighbours fill it up to these
	maxEdges        = 20
	maxLabel        = 60
)

var effectClasses = []diagram.Class{
	{Name: string(Added), Styles: []string{"fill:#d3f5dc", "stroke:#1a7f37", "stroke-width:3px", "color:#10281a"}},
	{Name: string(Removed), Styles: []string{"fill:#ffe0e0", "stroke:#cf222e", "stroke-dasharray:5 4", "color:#3b1013"}},
	{Name: string(Changed), Styles: []string{"fill:#fff3c2", "stroke:#9a6700", "color:#33260a"}},
}

var edgeStyles = map[Effect]diagram.Edge{
	Added:   {Stroke: diagram.Thick, Styles: []string{"stroke:#2da44e"}},
	Removed: {Stroke: diagram.Dotted, Head: diagram.CrossHead, Styles: []string{"stroke:#e5534b"}},
	Changed: {Styles: []string{"stroke:#bf8700"}},
}

// Excerpt is what changed, with its neighbours, styled for Mermaid. Words and strokes tell the effects apart, as well as colours.
// The context, pairs of node ids, is drawn before other neighbours. leftOut counts the changed nodes and arrows that did not fit.
func (p *Painted) Excerpt(context [][2]string) (chart *diagram.Flowchart, leftOut int) {
	chart = &diagram.Flowchart{Direction: "LR", Classes: effectClasses}
	ids, joined := map[string]string{}, map[[2]string]bool{}
	fits := func(limit int, names ...string) bool {
		names = slices.DeleteFunc(names, func(name string) bool { return ids[name] != "" })
		if len(names) > 0 && len(ids)+len(names) > limit {
			return false
		}
		for _, name := range slices.Compact(names) {
			ids[name] = fmt.Sprint("n", len(ids))
			chart.Nodes = append(chart.Nodes, p.excerptNode(name, ids[name]))
		}
		return true
	}
	for _, i := range p.marked {
		from, to := p.Chart.Edges[i].From, p.Chart.Edges[i].To
		if joined[[2]string{from, to}] = true; len(chart.Edges) == maxChangedEdges || !fits(maxChangedNodes, from, to) {
			leftOut++
			continue
		}
		e := edgeStyles[p.Edges[i].Effect]
		e.From, e.To, e.Label = ids[from], ids[to], plain.Shorten(p.Edges[i].Note, maxLabel)
		chart.Edges = append(chart.Edges, e)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Nodes)) {
		if !fits(maxChangedNodes, name) {
			leftOut++
		}
	}
	for _, e := range p.Chart.Edges {
		if e.Stroke != diagram.Invisible {
			context = append(slices.Clip(context), [2]string{e.From, e.To})
		}
	}
	changed := maps.Clone(ids)
	for _, ends := range context {
		near := changed[ends[0]] != "" || changed[ends[1]] != ""
		if near && !joined[ends] && len(chart.Edges) < maxEdges && fits(maxNodes, ends[0], ends[1]) {
			joined[ends] = true
			chart.Edges = append(chart.Edges, diagram.Edge{From: ids[ends[0]], To: ids[ends[1]]})
		}
	}
	return chart, leftOut
}

// excerptNode has the first line of a node's label, and its effect.
func (p *Painted) excerptNode(name, id string) diagram.Node {
	p.includeByID(name)
	n := diagram.Node{ID: id}
	for _, drawn := range p.Chart.Nodes {
		if drawn.ID == name {
			n.Label, _, _ = strings.Cut(drawn.Label, "\n")
			n.Shape = drawn.Shape
		}
	}
	n.Label = plain.Shorten(plain.Line(cmp.Or(n.Label, name)), maxLabel)
	if effect := p.Nodes[name]; effect != "" {
		n.Label += "\n(" + string(effect) + ")"
		n.Classes = []string{string(effect)}
	}
	return n
}
