package reconcile

import (
	"cmp"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/scan/outline"
)

// perspectives brings all but the overall architecture up to date.
func (r *refresher) perspectives(files []string) {
	r.view = r.snapshot()
	offered := slices.DeleteFunc(r.outliner.Perspectives(files, r.kept()), func(p outline.Perspective) bool {
		return slices.ContainsFunc(p.Arrows, func(a outline.Arrow) bool { return a.File != "" && !r.view.InFocus(a.File) })
	})
	for _, e := range r.m.Children("") {
		isOffered := slices.ContainsFunc(offered, func(p outline.Perspective) bool { return p.ID == e.Path })
		isOutline := r.isOutlinePerspective(e)
		if e.Path == archmap.Overall || isOutline && isOffered {
			continue
		}
		if r.prune(e); isOutline && !r.authored(e) || r.saysNothing(e) {
			r.m.Remove(e.Path)
		}
	}
	for _, p := range offered {
		e := r.m.Elements[p.ID]
		if e == nil && len(r.m.Children("")) < r.Perspectives || e != nil && r.isOutlinePerspective(e) {
			r.offer(p, files)
		}
	}
}

// kept is what the top pictures show.
func (r *refresher) kept() outline.Kept {
	kept := outline.Kept{Groups: map[string][]outline.Group{}}
	for _, e := range r.m.Children("") {
		kept.Groups[e.Path] = r.groups(r.m.Children(e.Path))
	}
	kept.Boxes = slices.DeleteFunc(kept.Groups[archmap.Overall], func(g outline.Group) bool { return len(g.Files) == 0 })
	return kept
}

// isOutlinePerspective is also true of one whose folder a person has deleted, so that only its entries in the grouping are left.
func (r *refresher) isOutlinePerspective(e *archmap.Element) bool {
	return e.Author(archmap.Diagram) == archmap.Outline || len(e.Fields) == 0 && e.Origin.MetaText == "" && !r.authored(e)
}

// saysNothing reports whether e's diagram is a flow of the agent's with no arrow left.
func (r *refresher) saysNothing(e *archmap.Element) bool {
	stands := func(id string) bool { return r.m.Elements[r.view.Target(e.Path, id)] != nil }
	return e.Author(archmap.Diagram) == archmap.Agent && !Holds(r.m, e.Path, archmap.Person) &&
		!slices.ContainsFunc(r.view.Edges(e.Path), func(edge evidence.Edge) bool {
			return edge.Support != evidence.None && stands(edge.From) && stands(edge.To)
		})
}

// prune drops the elements of a further perspective whose files are gone.
func (r *refresher) prune(e *archmap.Element) {
	for _, kid := range r.m.Children(e.Path) {
		if len(kid.Meta.Sources) > 0 {
			r.pruneSources(kid)
		}
		if len(r.view.Files(kid.Path)) == 0 && len(kid.Meta.Sources) > 0 && !r.standsWithoutCode(kid) {
			r.m.Remove(kid.Path)
		} else {
			r.prune(kid)
		}
	}
	if r.saysNothing(e) {
		for _, kid := range r.m.Children(e.Path) {
			r.m.Remove(kid.Path)
		}
	}
}

// offer makes a perspective's elements those that the outline gives.
func (r *refresher) offer(p outline.Perspective, files []string) {
	e := r.m.Ensure(p.ID)
	SetTitle(e, p.Title)
	r.made[e.Path] = made{Group: outline.Group{Description: p.Description}}
	ids := nodeIDs(p.Groups)
	for i, g := range p.Groups {
		kid := r.m.Ensure(e.Path + "/" + ids[i])
		r.made[kid.Path] = made{g, len(r.made)}
		kid.Meta.Title, kid.Meta.Packages, kid.Meta.Services = cmp.Or(kid.Meta.Title, g.Title), g.Packages, g.Services
		if !kid.Edits.Sources {
			kid.Meta.Sources = evidence.Compress(g.Files, files)
		}
	}
	for _, kid := range r.m.Children(e.Path) {
		if !slices.Contains(ids, kid.Name()) && !Holds(r.m, kid.Path, archmap.Person) {
			r.m.Remove(kid.Path)
		}
	}
	earlier := e.Clone()
	e.Meta.Citations = nil
	for _, a := range p.Arrows {
		r.proposed[e.Path] = append(r.proposed[e.Path], proposal{ids[a.From], ids[a.To], a})
		if a.File == "" || !a.Draw {
			continue
		}
		c := evidence.Cite(r.ix, archmap.Citation{From: ids[a.From], To: ids[a.To], File: a.File}, evidence.Passage{Line: a.Line}, p.Groups[a.To].Title)
		if r.ix.File(a.File).Mapped {
			c.In = "" // the arrow stands for every such call
			// So any one that still stands will do.
			if old, ok := earlier.Citation(c.From, c.To); ok && old.Quote == "" && !old.Added && slices.Contains(p.Groups[a.From].Files, old.File) {
				if _, holds := evidence.FindCitation(r.ix, old); holds {
					c = old
				}
			}
		}
		e.Meta.Citations = append(e.Meta.Citations, c)
	}
}

// MakeRoom drops the outline's further perspectives, last first, until there are no more than limit in all.
func MakeRoom(m *archmap.Map, limit int) {
	for _, e := range slices.Backward(m.Children("")) {
		spare := e.Path != archmap.Overall && !Authored(m, e.Path)
		if spare && len(m.Children("")) > limit {
			m.Remove(e.Path)
		}
	}
}
