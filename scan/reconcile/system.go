package reconcile

import (
	"slices"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
	"omm/scan/outline"
)

// isSurrounding reports whether an element is the outline's box for a service with no code here.
func (r *refresher) isSurrounding(e *archmap.Element) bool {
	return archmap.Parent(e.Path) == archmap.Overall && len(e.Meta.Services) > 0 && len(e.Meta.Sources) == 0 && isOutlines(r.m.Elements[archmap.Overall], archmap.Diagram)
}

// separate takes the code that has become a service out of the box that had it, in an overview that is
// drawn by service. A box that holds anyone's work stays as it is.
func (r *refresher) separate(l *level) {
	var known []string
	for _, kid := range l.kids {
		known = append(known, kid.Meta.Services...)
	}
	for i := 0; i < len(l.kids) && known != nil; i++ {
		kid := l.kids[i]
		for _, g := range r.outliner.NewServices(l.groups[i].Files, known) {
			rest := slices.DeleteFunc(slices.Clone(l.groups[i].Files), func(file string) bool { return set.Has(g.Files, file) })
			known = append(known, g.Services...)
			if len(rest) == 0 {
				kid.Meta.Services, kid.Meta.Undrawn = g.Services, kid.Meta.Undrawn && l.drawn() >= MaxNodes(l.parent.Path)
			} else if !r.authored(kid) && l.drawn() < MaxNodes(l.parent.Path) {
				fresh := r.add(l.parent, g)
				fresh.Meta.Sources, kid.Meta.Sources = evidence.Compress(g.Files, l.files), evidence.Compress(rest, l.files)
				l.groups[i].Files = rest
				l.kids, l.groups = append(l.kids, fresh), append(l.groups, g)
			}
		}
	}
}

// drawn counts the level's boxes of code.
func (l *level) drawn() int {
	return len(slices.DeleteFunc(slices.Clone(l.kids), func(kid *archmap.Element) bool { return kid.Meta.Undrawn }))
}

// surround gives the overview an element for each store, broker and outside system, and takes those away that are gone.
func (r *refresher) surround(l *level) {
	var drawn []outline.Group
	for i, kid := range l.kids {
		if !kid.Meta.Undrawn {
			drawn = append(drawn, outline.Group{Title: kid.Title(), Files: l.groups[i].Files})
		}
		if files := l.groups[i].Files; len(files) > 0 && len(kid.Meta.Services) > 0 {
			kid.Meta.Services = r.outliner.Describe(files).Services
		}
	}
	left := slices.DeleteFunc(r.m.Children(l.parent.Path), func(kid *archmap.Element) bool { return !r.isSurrounding(kid) })
	var fresh []outline.Group
	for _, g := range r.outliner.Surroundings(drawn, MaxNodes(l.parent.Path)-len(drawn)) {
		i := slices.IndexFunc(left, func(kid *archmap.Element) bool {
			return slices.ContainsFunc(kid.Meta.Services, func(name string) bool { return slices.Contains(g.Services, name) }) &&
				(len(kid.Meta.Services) > 1 == (len(g.Services) > 1) || r.authored(kid))
		})
		if i < 0 {
			fresh = append(fresh, g)
			continue
		}
		kid := left[i]
		SetTitle(kid, g.Title)
		kid.Meta.Services, kid.Meta.Undrawn, r.made[kid.Path] = g.Services, g.Undrawn, made{g, len(r.made)}
		left = slices.Delete(left, i, i+1)
	}
	for _, kid := range left {
		if kid.Meta.Undrawn = true; !r.authored(kid) {
			r.m.Remove(kid.Path)
		}
	}
	for _, g := range fresh {
		r.add(l.parent, g)
	}
}

func (r *refresher) drawnChildren(e *archmap.Element) []*archmap.Element {
	return slices.DeleteFunc(r.m.Children(e.Path), func(kid *archmap.Element) bool { return kid.Meta.Undrawn })
}

// connect draws the arrows that rest on links between services, and gives the frames that the picture is to have.
func (r *refresher) connect(e *archmap.Element, old, chart *diagram.Flowchart) (frames []diagram.Subgraph) {
	kids := slices.DeleteFunc(r.drawnChildren(e), func(kid *archmap.Element) bool { return NodeAt(chart, kid.Name()) < 0 })
	draw := func(a outline.Arrow, frame string) {
		id := func(group int) string {
			if group == outline.ThisFrame {
				return frame
			}
			return kids[group].Name()
		}
		p := proposal{id(a.From), id(a.To), a}
		if i := EdgeAt(old, p.from, p.to); i >= 0 {
			p.Label = p.label(old.Edges[i].Label)
		}
		chart.Edges = append(chart.Edges, p.edge())
	}
	arrows, wanted := r.outliner.Wiring(r.groups(kids))
	for _, a := range arrows {
		draw(a, "")
	}
	for _, f := range wanted {
		frame := diagram.Subgraph{Title: f.Title, ID: diagram.FreeID(f.Title+" group", func(id string) bool {
			return r.m.Elements[e.Path+"/"+id] != nil || slices.ContainsFunc(frames, func(other diagram.Subgraph) bool { return other.ID == id })
		})}
		for _, i := range f.Members {
			frame.Members = append(frame.Members, kids[i].Name())
		}
		for _, a := range f.Arrows {
			draw(a, frame.ID)
		}
		frames = append(frames, frame)
	}
	return frames
}

// frame puts the nodes into their subgraphs.
func frame(chart *diagram.Flowchart, frames []diagram.Subgraph) {
	for _, f := range frames {
		f.Members = slices.DeleteFunc(slices.Clone(f.Members), func(id string) bool { return NodeAt(chart, id) < 0 })
		slices.SortFunc(f.Members, func(a, b string) int { return NodeAt(chart, a) - NodeAt(chart, b) })
		if len(f.Members) > 0 {
			chart.Subgraphs = append(chart.Subgraphs, f)
		}
	}
}
