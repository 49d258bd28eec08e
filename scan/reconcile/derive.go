package reconcile

import (
	"slices"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/parallel"
	"omm/scan/outline"
)

// Derive adds to m what a map does not store: the deeper levels, and the outline's pictures and text below the
// perspectives. It leaves the stored levels as they are, also where the code has moved on.
func Derive(m *archmap.Map, code *evidence.Code, o *outline.Outliner) {
	if !m.Has(archmap.Overall) {
		return
	}
	r := newRefresher(m, code, o, Options{})
	r.view = r.snapshot()
	r.recognizeOthers()
	var wave []*level
	for _, kid := range m.Children(archmap.Overall) {
		wave = append(wave, &level{parent: kid, files: r.view.Files(kid.Path)})
	}
	for len(wave) > 0 {
		wave = r.deepen(wave)
	}
	r.view = r.snapshot()
	isOut := func(e *archmap.Element) bool { return archmap.Depth(e.Path) == 1 || !m.Has(e.Path) }
	below := slices.DeleteFunc(m.Subtree(""), isOut)
	for _, e := range below {
		if !isOut(e) && e.Author(archmap.Diagram) == "" && archmap.Within(e.Path, archmap.Overall) {
			r.drawAnew(e)
		}
	}
	below = slices.DeleteFunc(below, isOut)
	parallel.Each(len(below), func(i int) { r.outlineText(below[i]) })
}

// deepen splits some elements where the outline finds parts, and returns the levels within them.
func (r *refresher) deepen(levels []*level) (within []*level) {
	parts := make([][]outline.Group, len(levels))
	parallel.Each(len(levels), func(i int) {
		if l := levels[i]; !l.isDrawn() && !slices.ContainsFunc(r.m.Children(l.parent.Path), standsForSomething) {
			parts[i] = r.partsOf(l)
		}
	})
	for i, l := range levels {
		r.splitInto(l, parts[i])
		for i, kid := range l.kids {
			kid.Derived = true
			kid.StampMeta()
			within = append(within, &level{parent: kid, files: l.groups[i].Files})
		}
		for _, kid := range r.m.Children(l.parent.Path) {
			if slices.Contains(l.kids, kid) {
				continue
			}
			files := r.view.Files(kid.Path)
			if l.parent.Author(archmap.Diagram) == "" && len(files) > 0 {
				r.made[kid.Path] = made{r.outliner.Describe(files), len(r.made)}
			}
			within = append(within, &level{parent: kid, files: files})
		}
	}
	return within
}

// standsForSomething is false for a folder that a person made to hold their text on a derived element.
func standsForSomething(e *archmap.Element) bool {
	return len(e.Meta.Sources)+len(e.Meta.Packages)+len(e.Meta.Services)+len(e.Meta.Symbols) > 0
}

// drawAnew draws a level with no diagram, and keeps what people added to it.
func (r *refresher) drawAnew(e *archmap.Element) {
	kids, citations := r.m.Children(e.Path), slices.Clone(e.Meta.Citations)
	if len(kids) == 0 {
		return
	}
	stored := make([][]string, len(kids))
	for i, kid := range kids {
		stored[i] = kid.Meta.Uses
	}
	r.draw(e)
	for i, kid := range kids {
		found := kid.Meta.Uses
		kid.Meta.Uses = stored[i]
		kid.SetUses(found)
	}
	e.Meta.Citations = citations
}

// recognizeOthers finds what the outline says of the elements that it does not describe by their
// files: the services around the code, and the nodes of its further perspectives.
func (r *refresher) recognizeOthers() {
	around := slices.DeleteFunc(r.m.Children(archmap.Overall), func(kid *archmap.Element) bool { return !r.isSurrounding(kid) })
	if len(around) > 0 {
		code := slices.DeleteFunc(r.drawnChildren(r.m.Elements[archmap.Overall]), r.isSurrounding)
		for _, g := range r.outliner.Surroundings(r.groups(code), outline.MaxOverview) {
			if i := slices.IndexFunc(around, func(kid *archmap.Element) bool { return slices.Contains(kid.Meta.Services, g.Services[0]) }); i >= 0 {
				r.made[around[i].Path] = made{Group: g}
			}
		}
	}
	isOutline := func(e *archmap.Element) bool {
		return e != nil && e.Path != archmap.Overall && e.Author(archmap.Diagram) == archmap.Outline
	}
	if !slices.ContainsFunc(r.m.Children(""), isOutline) {
		return
	}
	for _, p := range r.outliner.Perspectives(r.view.Files(archmap.Overall), r.kept()) {
		if isOutline(r.m.Elements[p.ID]) {
			for i, id := range nodeIDs(p.Groups) {
				r.made[p.ID+"/"+id] = made{Group: p.Groups[i]}
			}
		}
	}
}

func nodeIDs(groups []outline.Group) []string {
	ids := make([]string, len(groups))
	for i, g := range groups {
		ids[i] = diagram.FreeID(g.Title, func(id string) bool { return slices.Contains(ids, id) })
	}
	return ids
}
