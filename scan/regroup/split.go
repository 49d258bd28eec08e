package regroup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/scan/reconcile"
)

// Split puts parts of an element beside it. With none given it takes all, and the element is gone.
func (ed *Editor) Split(e *archmap.Element, parts []*archmap.Element) (err error) {
	before, name := ed.ownership(), archmap.Short(e.Path)
	all := slices.DeleteFunc(ed.Map.Children(e.Path), func(kid *archmap.Element) bool { return len(before[kid]) == 0 })
	if len(all) < 2 {
		return fmt.Errorf("%s has no parts to split it into; `omm move PATH... NAME --new` gives some of its files to a new element", name)
	}
	for _, part := range parts {
		if !slices.Contains(all, part) {
			return fmt.Errorf("%s is no part of %s that owns files; `omm tree %[2]s` lists its parts", archmap.Short(part.Path), name)
		}
	}
	level := ed.parent(e)
	chosen := slices.DeleteFunc(slices.Clone(all), func(kid *archmap.Element) bool { return len(parts) > 0 && !slices.Contains(parts, kid) })
	if len(chosen) == len(all) {
		err = ed.dissolve(e, chosen, before)
	} else {
		err = ed.takeOut(e, chosen, before)
	}
	boxes := slices.DeleteFunc(ed.Map.Children(level.Path), func(kid *archmap.Element) bool { return kid.Meta.Undrawn || len(kid.Meta.Sources) == 0 })
	if len(boxes) > reconcile.MaxNodes(level.Path) {
		ed.note("Warning: the picture of %s now has %d boxes, which is hard to read; `omm merge` joins some.", archmap.Short(level.Path), len(boxes))
	}
	return err
}

func (ed *Editor) takeOut(e *archmap.Element, parts []*archmap.Element, before ownership) error {
	for _, part := range parts {
		if err := ed.promote(part, e); err != nil {
			return err
		}
		ed.claimAnew(part, before[part])
	}
	ed.note("Taken out of %s: %s.", archmap.Short(e.Path), names(parts))
	return ed.finish(before, append(parts, e)...)
}

// dissolve puts all parts of an element in its place.
func (ed *Editor) dissolve(e *archmap.Element, parts []*archmap.Element, before ownership) error {
	name, path := archmap.Short(e.Path), e.Path
	left := slices.DeleteFunc(ed.Map.Subtree(path), func(below *archmap.Element) bool {
		return slices.ContainsFunc(parts, func(part *archmap.Element) bool { return archmap.Within(below.Path, part.Path) })
	})
	if slices.ContainsFunc(left, func(e *archmap.Element) bool { return e.HasPersonsText() || e.HasAdditions() }) {
		return fmt.Errorf("a person wrote about %s, and that would be lost; name the parts to take out, as in `omm split %[1]s %s`", name, parts[0].Name())
	}
	if err := ed.redirectArrows(e, nil); err != nil {
		return err
	}
	// Out of the way, as a part may have its name. Its own picture goes with it, so no node has to leave that.
	if err := ed.Map.Move(path, ed.freePath(archmap.Parent(path), e.Name())); err != nil {
		return err
	}
	e.Set(archmap.Diagram, "", archmap.Outline)
	for _, part := range parts {
		if err := ed.promote(part, e); err != nil {
			return err
		}
		part.Meta.Sources = nil
	}
	ed.Map.Remove(e.Path)
	// The largest takes the element's own sources, and the others take theirs out of those.
	largest := slices.MaxFunc(parts, func(a, b *archmap.Element) int { return cmp.Compare(len(before[a]), len(before[b])) })
	largest.Meta.Sources = e.Meta.Sources
	for _, part := range parts {
		if part != largest {
			ed.claimAnew(part, before[part])
		}
	}
	ed.give(largest, nil, before[largest])
	before[largest] = before[e]

	ed.note("%s is now %s.", name, names(parts))
	if slices.ContainsFunc(left, (*archmap.Element).HasText) {
		ed.note("The agent's text about %s as a whole is gone; `omm restore` brings it back.", name)
	}
	ed.warnOfMentions(path, names(parts))
	return ed.finish(before, parts...)
}

// promote puts a part beside the element that held it. If its name is taken there, it gets that element's before its own.
func (ed *Editor) promote(part, from *archmap.Element) error {
	level, name := archmap.Parent(from.Path), part.Name()
	if ed.Map.Has(level + "/" + name) {
		name = from.Title() + " " + name
		if !part.Edits.Title {
			part.Meta.Title = from.Title() + ": " + part.Title()
		}
	}
	part.Meta.Undrawn = from.Meta.Undrawn
	return ed.relocate(part, ed.freePath(level, name))
}

func names(elements []*archmap.Element) string {
	list := make([]string, len(elements))
	for i, e := range elements {
		list[i] = archmap.Short(e.Path)
	}
	return strings.Join(list, ", ")
}
