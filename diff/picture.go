package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// A picture stays readable, and far inside GitHub's limits.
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

// marks is what changed in one element's diagram, most telling first.
type marks struct {
	nodes     map[string]Effect
	packages  map[string]bool
	edges     map[pair]Effect
	notes     map[pair]string
	edgeOrder []pair
}

func (r *Result) marks(element string) marks {
	m := marks{nodes: map[string]Effect{}, packages: map[string]bool{}, edges: map[pair]Effect{}, notes: map[pair]string{}}
	edge := func(ends pair, effect Effect, note string) {
		if m.edges[ends] == "" && ends.from != "" {
			m.edges[ends], m.notes[ends], m.edgeOrder = effect, note, append(m.edgeOrder, ends)
		}
	}
	for _, c := range r.Changes {
		if c.Element != element {
			continue
		}
		ends, effect := pair{c.From, c.To}, c.Kind.Effect()
		switch c.Kind {
		case NodeAdded, NodeRemoved, NodeChanged:
			m.nodes[c.From] = effect
		case CycleAdded:
			edge(ends, Added, "added, makes a cycle")
		case PackageAdded, PackageRemoved:
			ends.to = "package " + c.To
			m.nodes[ends.to], m.packages[ends.to] = effect, true
			edge(ends, effect, string(effect))
		case ImportAdded, ImportRemoved:
			edge(ends, Changed, "imports changed")
		case DependencyAdded, DependencyRemoved, UseAdded, UseRemoved:
			edge(ends, effect, string(effect))
		case EdgeAdded, EdgeRemoved, EdgeChanged:
			edge(ends, effect, strings.TrimSuffix(string(effect)+": "+cmp.Or(c.After, c.Before), ": "))
		}
	}
	for _, t := range r.Touched {
		if name := childOf(element, t.Element); name != "" && m.nodes[name] == "" {
			m.nodes[name] = r.groups.status(element + "/" + name)
		}
	}
	return m
}

// views lists the maps that may know an element, the newest first.
func (r *Result) views() []*evidence.View {
	if r.groups == nil {
		return []*evidence.View{r.After, r.Before}
	}
	return []*evidence.View{r.After, r.groups.after.view, r.Before, r.groups.before.view}
}

// Picture draws what changed in an element's diagram, with the neighbours.
// Words and strokes tell the effects apart, as well as colours. It also counts
// the changed nodes and arrows that did not fit.
func (r *Result) Picture(element string) (chart *diagram.Flowchart, leftOut int) {
	m, ids := r.marks(element), map[string]string{}
	chart = &diagram.Flowchart{Direction: "LR", Classes: effectClasses}
	titles := r.titles(element)
	fits := func(limit int, names ...string) bool {
		names = slices.DeleteFunc(names, func(name string) bool { return ids[name] != "" })
		if len(names) > 0 && len(ids)+len(names) > limit {
			return false
		}
		for _, name := range slices.Compact(names) {
			ids[name] = fmt.Sprint("n", len(ids))
			chart.Nodes = append(chart.Nodes, m.node(name, ids[name], titles[name]))
		}
		return true
	}
	for _, ends := range m.edgeOrder {
		if len(chart.Edges) == maxChangedEdges || !fits(maxChangedNodes, ends.from, ends.to) {
			leftOut++
			continue
		}
		e := edgeStyles[m.edges[ends]]
		e.From, e.To, e.Label = ids[ends.from], ids[ends.to], plain.Shorten(m.notes[ends], maxLabel)
		chart.Edges = append(chart.Edges, e)
	}
	for _, name := range slices.Sorted(maps.Keys(m.nodes)) {
		if !fits(maxChangedNodes, name) {
			leftOut++
		}
	}
	changed := maps.Clone(ids)
	for _, ends := range r.context(element) {
		near := changed[ends.from] != "" || changed[ends.to] != ""
		if near && m.edges[ends] == "" && len(chart.Edges) < maxEdges && fits(maxNodes, ends.from, ends.to) {
			m.edges[ends] = Changed
			chart.Edges = append(chart.Edges, diagram.Edge{From: ids[ends.from], To: ids[ends.to]})
		}
	}
	return chart, leftOut
}

func (m marks) node(name, id, title string) diagram.Node {
	n := diagram.Node{ID: id, Label: plain.Shorten(plain.Line(cmp.Or(title, name)), maxLabel)}
	if m.packages[name] {
		n.Shape = diagram.Stadium
	}
	if effect := m.nodes[name]; effect != "" {
		n.Label += "\n(" + string(effect) + ")"
		n.Classes = []string{string(effect)}
	}
	return n
}

// titles holds the first line of each node's label.
func (r *Result) titles(element string) map[string]string {
	titles := map[string]string{}
	for _, v := range slices.Backward(r.views()) {
		for _, n := range v.Nodes(element) {
			titles[n.ID], _, _ = strings.Cut(n.Label, "\n")
		}
	}
	return titles
}

// context lists the arrows that stay: the rest of each new cycle, then those of the diagram.
func (r *Result) context(element string) (arrows []pair) {
	for _, c := range r.Changes {
		for i, from := range c.Cycle {
			if c.Element == element {
				arrows = append(arrows, pair{from, c.Cycle[(i+1)%len(c.Cycle)]})
			}
		}
	}
	for _, v := range r.views() {
		if chart := v.Chart(element); chart != nil {
			for _, e := range chart.Edges {
				if e.Stroke != diagram.Invisible {
					arrows = append(arrows, pair{e.From, e.To})
				}
			}
			break
		}
	}
	return arrows
}

// pictured lists the elements with changes to draw, the most telling and then the shallowest first.
func (r *Result) pictured() (elements []string) {
	weight := map[string]int{}
	for _, c := range r.Changes {
		if c.Name != "" {
			continue // a change of the system has no place in an element's diagram
		}
		switch c.Kind {
		case ElementAdded, ElementRemoved, ElementMoved, TextChanged:
		case ImportAdded, ImportRemoved:
			weight[c.Element] = max(weight[c.Element], 1)
		default:
			weight[c.Element] = 2
		}
	}
	depth := func(element string) int {
		if element == archmap.Overall {
			return -1
		}
		return strings.Count(element, "/")
	}
	return slices.SortedFunc(maps.Keys(weight), func(a, b string) int {
		return cmp.Or(cmp.Compare(weight[b], weight[a]), cmp.Compare(depth(a), depth(b)), cmp.Compare(a, b))
	})
}
