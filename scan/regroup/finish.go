package regroup

import (
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/scan/reconcile"
)

// finish tidies the map after the takers have got their files. What they took is a person's grouping from now on.
func (ed *Editor) finish(before ownership, takers ...*archmap.Element) error {
	after := ed.ownership()
	for _, e := range takers {
		e.Edits.Sources, e.Derived = true, false
	}
	for _, e := range ed.Map.Subtree(archmap.Overall) {
		if len(before[e]) == 0 || len(after[e]) > 0 || !ed.isOnMap(e) {
			continue
		}
		heir := slices.MaxFunc(takers, func(a, b *archmap.Element) int {
			return len(shared(before[e], after[a])) - len(shared(before[e], after[b]))
		})
		inherited := shared(before[e], after[heir])
		if len(inherited) == 0 || archmap.Within(heir.Path, e.Path) {
			continue // the scan places its files
		}
		if err := ed.retire(e, heir, inherited, before); err != nil {
			return err
		}
		after = ed.ownership()
	}
	for _, e := range takers {
		ed.coverRest(e)
		ed.coverRest(ed.parent(e))
	}
	after = ed.ownership()
	for e, had := range before {
		if len(after[e]) > 0 && e.Path != archmap.Overall && !slices.Equal(had, after[e]) {
			ed.tidy(e, had, after[e])
		}
	}
	return nil
}

// retire takes an element that has lost all its files off its level. One that holds anyone's work goes below its heir, and keeps its files there.
func (ed *Editor) retire(e, heir *archmap.Element, files []string, before ownership) error {
	subtree := ed.Map.Subtree(e.Path)
	holdsWork := slices.ContainsFunc(subtree, func(e *archmap.Element) bool { return e.HasText() || e.HasUnknown() || e.HasAdditions() })
	if err := ed.redirectArrows(e, heir); err != nil {
		return err
	}
	was := e.Path
	if !holdsWork {
		if ed.Map.Remove(was); !e.Derived {
			ed.note("%s has no files left, and is gone.", archmap.Short(was))
			ed.warnOfMentions(was, heir.Path)
		}
		return nil
	}
	if err := ed.Map.Move(was, ed.freePath(heir.Path, e.Name())); err != nil {
		return err
	}
	e.Meta.Undrawn = false
	for _, moved := range subtree {
		if kept := shared(before[moved], files); len(kept) > 0 {
			moved.Meta.Sources = evidence.Compress(kept, ed.code.Files(archmap.Overall))
		}
	}
	ed.claimAnew(e, files)
	ed.note("%s is now %s, so that what was written about it stays.", archmap.Short(was), archmap.Short(e.Path))
	ed.warnOfMentions(was, e.Path)
	return nil
}

// coverRest gives boxes to the other files of an element that has just got its first children. A scan would add them to those children.
func (ed *Editor) coverRest(e *archmap.Element) {
	if e.Path == archmap.Overall || e.Author(archmap.Diagram).IsAuthored() {
		return
	}
	owned, kids := ed.ownership(), ed.Map.Children(e.Path)
	rest := owned[e]
	for _, kid := range kids {
		rest = without(rest, owned[kid])
	}
	isNewLevel := !slices.ContainsFunc(kids, func(kid *archmap.Element) bool {
		return kid.Derived || kid.Origin.Path == kid.Path && len(owned[kid]) > 0 && !kid.Edits.Sources
	})
	if len(rest) == 0 || len(rest) == len(owned[e]) || !isNewLevel {
		return
	}
	groups := ed.outliner.Split(rest, false)
	if groups == nil || len(groups)+len(kids) > reconcile.MaxNodes(e.Path) {
		groups = append(groups[:0], ed.outliner.Describe(rest))
	}
	files := make([][]string, len(groups))
	for i, g := range groups {
		files[i] = g.Files
	}
	for i, sources := range evidence.CompressAll(files) {
		box := ed.Map.Ensure(ed.freePath(e.Path, groups[i].Title))
		box.Meta.Title, box.Meta.Sources = groups[i].Title, sources
	}
	for _, kid := range kids {
		ed.give(kid, nil, owned[kid])
	}
}

// tidy drops the sources that bring an element no file any more, and a title of the outline's that names what has left.
func (ed *Editor) tidy(e *archmap.Element, had, has []string) {
	e.Meta.Sources = slices.DeleteFunc(e.Meta.Sources, func(source string) bool {
		return len(matches(source, had)) > 0 && len(matches(source, has)) == 0
	})
	if e.Meta.Open != "" && set.Has(had, e.Meta.Open) && !set.Has(has, e.Meta.Open) {
		e.Meta.Open = ""
	}
	if !within(had, has) && !e.Edited() && ed.parent(e).Author(archmap.Diagram) != archmap.Agent && !e.HasText() && e.Meta.Title == ed.outliner.Describe(had).Title {
		e.Meta.Title = ed.outliner.Describe(has).Title
	}
}

// tellGains notes how many files an element took, and from which of the elements that the map shows beside it.
func (ed *Editor) tellGains(e *archmap.Element, before ownership, has []string) {
	gained := without(has, before[e])
	var from []string
	for _, other := range ed.Map.Subtree(archmap.Overall) {
		isBeside := archmap.Within(e.Path, archmap.Parent(other.Path)) && !archmap.Within(e.Path, other.Path)
		if isBeside && len(shared(gained, before[other])) > 0 {
			from = append(from, archmap.Short(other.Path))
		}
	}
	if len(from) > 0 {
		ed.note("%s took %s from %s.", archmap.Short(e.Path), plain.Count(len(gained), "file"), plain.Some(from))
	} else if len(gained) > 0 {
		ed.note("%s got %s.", archmap.Short(e.Path), plain.Count(len(gained), "file"))
	}
}
