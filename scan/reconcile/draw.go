package reconcile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/query"
)

// draw redraws an element's diagram, unless a person made it, and records what its children use.
func (r *refresher) draw(e *archmap.Element) {
	by := cmp.Or(e.Author(archmap.Diagram), archmap.Outline)
	overall := archmap.Perspective(e.Path) == archmap.Overall
	if overall {
		defer r.recordUses(e)
	}
	if by == archmap.Person || e.Author(archmap.Diagram) == "" && !overall && r.proposed[e.Path] == nil {
		return
	}
	old := r.view.Chart(e.Path)
	if old == nil {
		old = &diagram.Flowchart{Direction: "LR"}
	}
	chart := &diagram.Flowchart{Direction: old.Direction, Nodes: r.nodes(e, old)}
	if len(chart.Nodes) > 0 {
		r.keepLinks(e, old, chart)
		var frames []diagram.Subgraph
		if overall && by == archmap.Outline {
			frames = r.connect(e, old, chart)
		} else if by == archmap.Agent {
			frames = old.Subgraphs
		}
		r.arrows(e, old, chart, by)
		if len(old.Nodes) == 0 {
			chart.Nodes = r.readingOrder(e, chart)
			if overall {
				r.addNeighbours(e, chart)
			}
		}
		r.dropIsolated(e, chart)
		frame(chart, frames)
	}
	write(e, chart, by)
	r.drawn[e.Path] = chart
}

// readingOrder follows the arrows through the product. Examples, tooling and what surrounds the code come last.
func (r *refresher) readingOrder(e *archmap.Element, chart *diagram.Flowchart) []diagram.Node {
	var product diagram.Flowchart
	var auxiliaries []diagram.Node
	for _, n := range chart.Nodes {
		if kid := r.m.Elements[e.Path+"/"+n.ID]; kid != nil && (r.isSurrounding(kid) || r.outliner.IsAuxiliary(r.view.Files(kid.Path))) {
			auxiliaries = append(auxiliaries, n)
		} else {
			product.Nodes = append(product.Nodes, n)
		}
	}
	if len(product.Nodes) == 0 {
		return query.AlongArrows(r.view, e.Path, chart)
	}
	product.Edges = slices.DeleteFunc(slices.Clone(chart.Edges), func(edge diagram.Edge) bool {
		return NodeAt(&product, edge.From) < 0 || NodeAt(&product, edge.To) < 0
	})
	return append(query.AlongArrows(r.view, e.Path, &product), auxiliaries...)
}

// write prints the chart in a steady order, and forgets the links and citations that it does not use.
func write(e *archmap.Element, chart *diagram.Flowchart, by archmap.Author) {
	chart.Edges = slices.DeleteFunc(chart.Edges, func(edge diagram.Edge) bool { return !HasID(chart, edge.From) || !HasID(chart, edge.To) })
	maps.DeleteFunc(e.Meta.Links, func(id, _ string) bool { return NodeAt(chart, id) < 0 })
	e.Meta.Citations = slices.DeleteFunc(e.Meta.Citations, func(c archmap.Citation) bool {
		i := EdgeAt(chart, c.From, c.To)
		return i < 0 || chart.Edges[i].Stroke != diagram.Dotted && c.Kind == ""
	})
	slices.SortFunc(e.Meta.Citations, func(a, b archmap.Citation) int { return strings.Compare(a.From+","+a.To, b.From+","+b.To) })
	if len(chart.Nodes) == 0 {
		e.Set(archmap.Diagram, "", by)
		return
	}
	slices.SortStableFunc(chart.Edges, func(a, b diagram.Edge) int {
		return cmp.Or(NodeAt(chart, a.From)-NodeAt(chart, b.From), NodeAt(chart, a.To)-NodeAt(chart, b.To))
	})
	for _, name := range diagram.ConventionNames() {
		if slices.ContainsFunc(chart.Nodes, func(n diagram.Node) bool { return slices.Contains(n.Classes, name) }) {
			class, _ := diagram.Convention(name)
			chart.Classes = append(chart.Classes, class)
		}
	}
	e.Set(archmap.Diagram, diagram.Print(chart), by)
}

// nodes gives a node for each child. Those that were drawn keep their order and class.
func (r *refresher) nodes(e *archmap.Element, old *diagram.Flowchart) (nodes []diagram.Node) {
	for _, n := range old.Nodes {
		if kid := r.m.Elements[e.Path+"/"+n.ID]; kid != nil && !kid.Meta.Undrawn {
			nodes = append(nodes, diagram.Node{ID: n.ID, Label: r.label(kid, n.Label), Classes: n.Classes})
		}
	}
	fresh := slices.DeleteFunc(r.m.Children(e.Path), func(kid *archmap.Element) bool { return NodeAt(old, kid.Name()) >= 0 || kid.Meta.Undrawn })
	slices.SortStableFunc(fresh, func(a, b *archmap.Element) int { return r.made[a.Path].order - r.made[b.Path].order })
	first := len(nodes) == 0
	for _, kid := range fresh {
		// A folder that a person made may have a name that is no id, or come when the picture is full. `omm validate` tells them.
		if !diagram.IsPrintable(kid.Name()) || len(nodes) >= MaxNodes(e.Path) && len(r.view.Files(kid.Path)) == 0 {
			continue
		}
		n := diagram.Node{ID: kid.Name(), Label: r.label(kid, "")}
		if class := r.made[kid.Path].Class; class != "" {
			n.Classes = []string{class}
		}
		// A new node follows the last whose id sorts before its own, so that two branches seldom add at one line.
		at := len(nodes)
		for i, other := range nodes {
			if !first && other.ID < n.ID {
				at = i + 1
			}
		}
		nodes = slices.Insert(nodes, at, n)
	}
	return nodes
}

// dropIsolated removes the nodes for things outside that no arrow reaches.
func (r *refresher) dropIsolated(e *archmap.Element, chart *diagram.Flowchart) {
	chart.Nodes = slices.DeleteFunc(chart.Nodes, func(n diagram.Node) bool {
		kid := r.m.Elements[e.Path+"/"+n.ID]
		if touches(chart, n.ID) || kid != nil && (len(kid.Meta.Sources)+len(r.view.Symbols(kid.Path)) > 0 || Holds(r.m, kid.Path, archmap.Person)) {
			return false
		}
		if kid != nil {
			r.m.Remove(kid.Path)
		}
		return true
	})
}

func touches(chart *diagram.Flowchart, id string) bool {
	return slices.ContainsFunc(chart.Edges, func(e diagram.Edge) bool { return e.From == id || e.To == id })
}

// recordUses lists, in each child, the siblings that it depends on. A use that rests only on
// names in function bodies is recorded with a new diagram and not later, lest every edit change the map.
func (r *refresher) recordUses(e *archmap.Element) {
	uses := map[string][]string{}
	fresh := r.view.Chart(e.Path) == nil
	for _, d := range r.view.Dependencies(e.Path) {
		if from := r.m.Elements[e.Path+"/"+d.From]; from != nil && (fresh || hasImportLine(d) || slices.Contains(from.Meta.Uses, d.To)) {
			uses[d.From] = append(uses[d.From], d.To)
		}
	}
	for _, kid := range r.m.Children(e.Path) {
		kid.Meta.Uses = uses[kid.Name()]
	}
}

func hasImportLine(d evidence.Dependency) bool {
	return slices.ContainsFunc(d.Deps, func(dep facts.Dep) bool { return !dep.Implicit })
}

// isImported reports whether an import line makes the dependency.
func (r *refresher) isImported(e *archmap.Element, d evidence.Dependency) bool {
	return d.OutsideBodies || slices.ContainsFunc(d.Deps, r.view.HasImportFunc(r.view.Files(e.Path+"/"+d.To)))
}
