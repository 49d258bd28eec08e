package answer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/scan/reconcile"
)

// maxArrows is more than a picture of 20 nodes can show and be read.
const maxArrows = 45

// asked is an arrow of the answer, between the ids of two nodes.
type asked struct {
	Arrow
	proof proof
}

// connect draws those of the arrows that a fact supports. Unless the nodes were regrouped, one that
// is only relabelled keeps its evidence: a search without the agent's cite would find a vaguer one.
func (ap *applier) connect(arrows []Arrow, chart *diagram.Flowchart, regrouped bool) {
	supported := map[[2]string]bool{}
	if !regrouped {
		for _, e := range ap.view().Edges(ap.e.Path) {
			supported[[2]string{e.From, e.To}] = e.Support != evidence.None
		}
	}
	for _, kid := range ap.m.Children(ap.e.Path) {
		if reconcile.NodeAt(chart, kid.Name()) < 0 && !kid.Meta.Undrawn {
			chart.Nodes = append(chart.Nodes, diagram.Node{ID: kid.Name(), Label: kid.Name()})
		}
	}
	var all []*asked
	for _, a := range arrows {
		from, to := ap.end(chart, a.From), ap.end(chart, a.To)
		if from == "" || to == "" {
			ap.fail([]string{cmp.Or(from, diagram.SafeID(a.From)), cmp.Or(to, diagram.SafeID(a.To))}, "arrow %s -> %s: the diagram lacks one of these nodes", a.From, a.To)
			continue
		}
		all = append(all, &asked{Arrow: Arrow{from, to, line(a.Label, maxText), a.Cite}})
	}
	ap.prove(all, chart)
	// An arrow that the diagram had is relabelled. One that the answer gives twice is drawn twice.
	earlier := slices.Clone(chart.Edges)
	for _, a := range all {
		from, to := a.From, a.To
		a.Label = plainLabel(a.Label, maxLabel)
		i := slices.IndexFunc(earlier, func(e diagram.Edge) bool { return e.From == from && e.To == to })
		switch {
		case i >= 0:
			chart.Edges[i].Label, earlier[i] = cmp.Or(a.Label, chart.Edges[i].Label), diagram.Edge{}
		case !a.proof.holds:
			ap.fail([]string{from, to}, "arrow %s -> %s (%s): %s", from, to, cmp.Or(a.Label, "uses"), a.proof.problem)
			continue
		case len(chart.Edges) >= maxArrows:
			ap.fail([]string{from, to}, "arrow %s -> %s: it is one more than %d", from, to, maxArrows)
			continue
		case !slices.ContainsFunc(chart.Edges, func(e diagram.Edge) bool {
			return e.From == from && e.To == to && (e.Label == a.Label || a.Label == "")
		}):
			chart.Edges = append(chart.Edges, diagram.Edge{From: from, To: to, Label: cmp.Or(a.Label, "uses")})
		}
		keepsEvidence := i >= 0 && a.Cite == "" && supported[[2]string{from, to}]
		if ap.accept(from, to); a.proof.holds && a.proof.File != "" && !keepsEvidence {
			a.proof.From, a.proof.To = from, to
			ap.e.Meta.Citations = append(slices.DeleteFunc(ap.e.Meta.Citations, func(c archmap.Citation) bool { return c.From == from && c.To == to }), a.proof.Citation)
		}
	}
	ap.e.Set(archmap.Diagram, diagram.Print(chart), archmap.Agent)
}

func (ap *applier) prove(all []*asked, chart *diagram.Flowchart) {
	v, ends := ap.view(), map[string]*end{}
	p := newProver(v, !archmap.MeaningOf(ap.e.Path).FollowsImports())
	p.ofStates = archmap.MeaningOf(ap.e.Path) == archmap.Transition
	for _, n := range chart.Nodes {
		ends[n.ID] = ap.nodeEnd(v, ap.e.Path, n.ID, cmp.Or(n.Classes...))
		p.ends = append(p.ends, ends[n.ID])
	}
	for _, a := range all {
		from, to := ends[a.From], ends[a.To]
		// Only a flow, or a picture of steps, has arrows that say what comes next.
		tellsOrder := p.isFlow || archmap.Depth(ap.e.Path) > 1 && len(from.symbols) > 0
		switch {
		case from == to && !tellsOrder:
			a.proof.problem = "it is a loop"
		case from == to && a.Cite != "":
			a.proof = p.cited(from, to, a.Cite)
		default:
			a.proof = p.prove(from, to, a.Label, a.Cite)
		}
		if !a.proof.holds && tellsOrder && from != to && !p.ofStates {
			if next := p.order(from, to); next.holds {
				a.proof = next
			}
		}
		// What an import shows between two sets of files is found again at each scan, and needs no citation.
		if a.proof.holds && (a.proof.Kind == archmap.ByCall || a.proof.Kind == archmap.ByImport) && len(from.symbols)+len(to.symbols) == 0 && p.imports(from, to).holds {
			a.proof.Citation = archmap.Citation{}
		}
	}
	for _, a := range all {
		from, to := a.From, a.To
		isCalled := reconcile.EdgeAt(chart, to, from) >= 0 || slices.ContainsFunc(all, func(b *asked) bool {
			return b.proof.holds && b.From == to && b.To == from && b.proof.Kind != archmap.ByReturn
		})
		if !a.proof.holds && p.isFlow && from != to && (isCalled || !ends[from].hasCode()) {
			if call := p.prove(ends[to], ends[from], "", ""); call.holds && call.Kind != archmap.ByImport {
				a.proof, a.proof.Kind = call, archmap.ByReturn
			}
		}
	}
}

// end is the id of the node that an arrow's end names, or "". A node of the
// diagram one level up is drawn in as a neighbour.
func (ap *applier) end(chart *diagram.Flowchart, name string) string {
	e := ap.e
	// A slash may be part of a node's id, or the way to it.
	for _, id := range []string{ap.id(e.Path, name), ap.id(e.Path, path.Base(name))} {
		if reconcile.NodeAt(chart, id) >= 0 && (ap.m.Elements[e.Path+"/"+id] != nil || e.Meta.Links[id] != "") {
			return id
		}
	}
	parent := cmp.Or(archmap.Parent(e.Path), archmap.Overall)
	id := ap.id(parent, path.Base(name))
	if parent == e.Path || id == e.Name() || ap.m.Elements[parent+"/"+id] == nil || ap.m.Elements[e.Path+"/"+id] != nil || len(chart.Nodes) >= reconcile.MaxNodes(e.Path) {
		return ""
	}
	e.Meta.SetLink(id, parent+"/"+id)
	chart.Nodes = append(chart.Nodes, diagram.Node{ID: id, Label: id, Classes: strings.Fields(ap.kindOf(parent, id))})
	return id
}

// kindOf is the class that a node has in an element's diagram, or "".
func (ap *applier) kindOf(element, id string) string {
	for _, n := range ap.view().Nodes(element) {
		if n.ID == id {
			return cmp.Or(n.Classes...)
		}
	}
	return ""
}
