package reconcile

import (
	"cmp"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
	"omm/scan/outline"
)

// proposal is an arrow of the outline's between two node ids.
type proposal struct {
	from, to string
	outline.Arrow
}

func (p proposal) edge() diagram.Edge {
	e := diagram.Edge{From: p.from, To: p.to, Label: p.Label}
	if p.File != "" || p.Via == "queue" {
		e.Stroke = diagram.Dotted
	}
	return e
}

// label keeps an earlier label while all that it names is still used across the arrow.
func (p proposal) label(earlier string) string {
	for name := range strings.SplitSeq(earlier, ", ") {
		if !slices.Contains(p.Names, name) {
			return p.Label
		}
	}
	return earlier
}

// arrows keeps the old chart's arrows that the code still supports, and adds those of new dependencies.
func (r *refresher) arrows(e *archmap.Element, old, chart *diagram.Flowchart, by archmap.Author) {
	proposals := r.proposals(e)
	offered := r.proposed[e.Path] != nil
	linked := slices.Clone(chart.Edges)
	for _, drawn := range r.view.Edges(e.Path) {
		// The outline's arrows for links are drawn anew by each scan.
		_, cited := e.Citation(drawn.From, drawn.To)
		if by == archmap.Outline && drawn.Support == evidence.Cited && !cited || slices.ContainsFunc(linked, func(l diagram.Edge) bool { return l.From == drawn.From && l.To == drawn.To }) {
			continue
		}
		if drawn.Support == evidence.None || NodeAt(chart, drawn.From) < 0 || NodeAt(chart, drawn.To) < 0 {
			continue
		}
		edge := diagram.Edge{From: drawn.From, To: drawn.To, Label: drawn.Label}
		if drawn.IsDashed() {
			edge.Stroke = diagram.Dotted
		}
		if by == archmap.Outline {
			if i := slices.IndexFunc(proposals, func(p proposal) bool { return p.from == edge.From && p.to == edge.To }); i >= 0 {
				edge.Label = proposals[i].label(edge.Label)
			} else if p, ok := r.across(e, edge.From, edge.To); ok {
				edge.Label = p.label(edge.Label)
			}
		}
		chart.Edges = append(chart.Edges, edge)
	}
	for _, p := range proposals {
		if !p.Draw || EdgeAt(chart, p.from, p.to) >= 0 || NodeAt(chart, p.from) < 0 || NodeAt(chart, p.to) < 0 {
			continue
		}
		news := offered || r.isNew(e, p)
		if len(old.Nodes) == 0 || NodeAt(old, p.from) < 0 || NodeAt(old, p.to) < 0 || news && len(chart.Edges) < outline.MaxArrows {
			chart.Edges = append(chart.Edges, p.edge())
		}
	}
	// A box that depends on others, or they on it, is not left standing alone.
	slices.SortStableFunc(proposals, func(a, b proposal) int { return cmp.Compare(b.Weight, a.Weight) })
	for _, p := range proposals {
		if p.Draw && NodeAt(chart, p.from) >= 0 && NodeAt(chart, p.to) >= 0 && (!touches(chart, p.from) || !touches(chart, p.to)) && r.isRecorded(e, p) {
			chart.Edges = append(chart.Edges, p.edge())
		}
	}
}

func (r *refresher) isRecorded(e *archmap.Element, p proposal) bool {
	return slices.Contains(r.m.Elements[e.Path+"/"+p.from].Meta.Uses, p.to) || r.isNew(e, p)
}

// isNew reports whether an import line has made the dependency since the last scan.
func (r *refresher) isNew(e *archmap.Element, p proposal) bool {
	return !slices.Contains(r.m.Elements[e.Path+"/"+p.from].Meta.Uses, p.to) && r.isImported(e, r.view.Dependency(e.Path, p.from, p.to))
}

// proposals lists the outline's arrows between an element's children.
func (r *refresher) proposals(e *archmap.Element) (proposals []proposal) {
	if archmap.Perspective(e.Path) != archmap.Overall {
		return r.proposed[e.Path]
	}
	kids := r.drawnChildren(e)
	for _, a := range r.outliner.Arrows(r.groups(kids)) {
		proposals = append(proposals, proposal{kids[a.From].Name(), kids[a.To].Name(), a})
	}
	return proposals
}

func (r *refresher) groups(elements []*archmap.Element) []outline.Group {
	groups := make([]outline.Group, len(elements))
	for i, e := range elements {
		groups[i] = outline.Group{Title: e.Title(), Files: r.view.Files(e.Path), Services: e.Meta.Services}
	}
	return groups
}

// across is the outline's arrow between a child and a neighbour outside, in either order.
func (r *refresher) across(e *archmap.Element, from, to string) (proposal, bool) {
	files := func(id string) []string { return r.view.Files(cmp.Or(e.Meta.Links[id], e.Path+"/"+id)) }
	// A neighbour may be huge, so the outline is shown only the files that the arrow joins.
	var users, used []string
	for _, dep := range r.view.DepsBetween(files(from), files(to)) {
		users, used = append(users, dep.From), append(used, dep.To)
	}
	for _, a := range r.outliner.Arrows([]outline.Group{{Files: set.Sorted(users)}, {Files: set.Sorted(used)}}) {
		if a.From == 0 {
			return proposal{from, to, a}, true
		}
	}
	return proposal{}, false
}

// keepLinks carries over the nodes that stand for neighbours, as far as they exist and fit.
func (r *refresher) keepLinks(e *archmap.Element, old, chart *diagram.Flowchart) {
	for _, n := range old.Nodes {
		if target := r.m.Elements[e.Meta.Links[n.ID]]; target != nil && NodeAt(chart, n.ID) < 0 && len(chart.Nodes) < MaxNodes(e.Path) {
			chart.Nodes = append(chart.Nodes, r.linkNode(n, target))
		} else {
			delete(e.Meta.Links, n.ID)
		}
	}
}

func (r *refresher) linkNode(n diagram.Node, target *archmap.Element) diagram.Node {
	return diagram.Node{ID: n.ID, Label: r.label(target, n.Label), Classes: []string{"external"}}
}

// addNeighbours shows, in an inner diagram, the sibling that uses the element most and the one that it uses most.
func (r *refresher) addNeighbours(e *archmap.Element, chart *diagram.Flowchart) {
	parent := r.m.Elements[archmap.Parent(e.Path)]
	if parent == nil {
		return
	}
	outer := cmp.Or(r.drawn[parent.Path], r.view.Chart(parent.Path))
	for _, inward := range []bool{true, false} {
		var best evidence.Dependency
		for _, d := range r.view.Dependencies(parent.Path) {
			mine := inward && d.To == e.Name() || !inward && d.From == e.Name()
			if mine && len(d.Deps) > len(best.Deps) && outer != nil && EdgeAt(outer, d.From, d.To) >= 0 {
				best = d
			}
		}
		if len(best.Deps) > 0 && len(chart.Nodes) < MaxNodes(e.Path) && len(chart.Edges) < outline.MaxArrows {
			r.addNeighbour(e, chart, best, inward)
		}
	}
}

// addNeighbour draws the dependency to or from the one or two children that carry most of it.
func (r *refresher) addNeighbour(e *archmap.Element, chart *diagram.Flowchart, d evidence.Dependency, inward bool) {
	id, weight := d.To, map[string]int{}
	if inward {
		id = d.From
	}
	for _, dep := range d.Deps {
		file := dep.From
		if inward {
			file = dep.To
		}
		weight[r.view.Owner(e.Path, file)]++
	}
	target := r.m.Elements[archmap.Parent(e.Path)+"/"+id]
	if target == nil || r.m.Elements[e.Path+"/"+id] != nil {
		return
	}
	e.Meta.SetLink(id, target.Path)
	if NodeAt(chart, id) < 0 {
		chart.Nodes = append(chart.Nodes, r.linkNode(diagram.Node{ID: id}, target))
	}
	kids := r.m.Children(e.Path)
	slices.SortStableFunc(kids, func(a, b *archmap.Element) int { return weight[b.Path] - weight[a.Path] })
	for _, kid := range kids[:min(2, len(kids))] {
		from, to := kid.Name(), id
		if inward {
			from, to = to, from
		}
		if p, ok := r.across(e, from, to); ok && 2*weight[kid.Path] > weight[kids[0].Path] && len(chart.Edges) < outline.MaxArrows {
			chart.Edges = append(chart.Edges, p.edge())
		}
	}
}
