package regroup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/set"
)

// claim is what a person has added to an element's sources.
type claim struct {
	by             *archmap.Element
	sources, files []string
}

// Settle carries out what a person has changed in grouping.yaml since the last scan, as the commands would have.
// Moved gives the new paths of files, so that a source is not taken for a mistake because its code has moved since.
func (ed *Editor) Settle(moved map[string]string) error {
	if !ed.Map.Has(archmap.Overall) {
		return nil
	}
	unlisted := ed.Map.ReviveUnlisted()
	if len(unlisted) > 0 && !slices.ContainsFunc(ed.Map.Subtree(archmap.Overall), func(e *archmap.Element) bool { return e.Origin.Listed }) {
		return ed.startAgain(unlisted)
	}
	if err := ed.followRenames(); err != nil {
		return err
	}
	claims, err := ed.claims(moved)
	if err != nil {
		return err
	}
	if len(claims) > 0 {
		if err := ed.grant(claims); err != nil {
			return err
		}
	}
	for _, e := range unlisted {
		if ed.isOnMap(e) && e.LostItsSources() && !e.Origin.Listed {
			ed.note("The entry of %s was removed, and no other element was given its files, so the scan placed them; `omm config exclude` takes files off the map.", archmap.Short(e.Path))
			if e.Origin.Path == "" {
				ed.Map.Remove(e.Path)
			}
		}
	}
	return nil
}

// startAgain deals with a grouping.yaml that is empty or gone. That is more often an accident than a wish, so no text may be at stake.
func (ed *Editor) startAgain(unlisted []*archmap.Element) error {
	file := archmap.Dir + "/" + archmap.GroupingFile
	if i := slices.IndexFunc(unlisted, (*archmap.Element).HasText); i >= 0 {
		return fmt.Errorf("%s is empty or missing, so nothing says which files the text of %s is about; take it back from git, or start again with --force", file, unlisted[i].Path)
	}
	for _, e := range unlisted {
		if !slices.ContainsFunc(ed.Map.Subtree(e.Path), hasFolder) {
			ed.Map.Remove(e.Path)
		}
	}
	ed.note("%s was empty or missing, so the files are grouped anew.", file)
	return nil
}

func (ed *Editor) grant(claims []claim) error {
	before := ed.ownershipBefore(claims)
	var takers []*archmap.Element
	for _, c := range claims {
		ed.give(c.by, c.sources, c.files)
		takers = append(takers, c.by)
	}
	after := ed.ownership()
	for _, c := range claims {
		ed.tellGains(c.by, before, c.files)
		for _, source := range c.sources {
			if left := without(ed.matching(source), after[c.by]); len(left) > 0 {
				ed.note("%s of %s, such as %s, did not go to %s, as another element has a narrower source or holds them; `omm move` takes them all.",
					plain.Count(len(left), "file"), source, left[0], archmap.Short(c.by.Path))
			}
		}
	}
	return ed.finish(before, takers...)
}

// claims lists the new sources, each element's before its children's, with the files that they win.
func (ed *Editor) claims(moved map[string]string) (claims []claim, err error) {
	var owned ownership
	for _, e := range ed.Map.Subtree(archmap.Overall)[1:] {
		c := claim{by: e}
		for _, source := range newSources(e) {
			if owned == nil {
				owned = ed.ownership()
			}
			files, err := ed.won(e, source, owned[ed.parent(e)])
			if err != nil && len(matches(source, set.Keys(moved))) == 0 {
				return nil, archmap.Problem{File: archmap.Dir + "/" + archmap.GroupingFile, Line: e.Origin.Line, Message: archmap.Short(e.Path) + ": " + err.Error()}
			}
			if len(files) > 0 {
				c.sources, c.files = append(c.sources, source), set.Sorted(slices.Concat(c.files, files))
			}
		}
		if len(c.files) > 0 {
			claims = append(claims, c)
		}
	}
	return claims, nil
}

// newSources is empty for a map of format 1, which did not record when a person's sources were added.
func newSources(e *archmap.Element) []string {
	if !e.Origin.Listed || !e.Edits.Sources {
		return nil
	}
	return e.NewSources()
}

// won lists the files that a new source brings an element. The narrowest source wins, and of two equal ones the new one.
// A pattern is taken to be narrower than any older source. One that matches none of the parent's files brings them to the parent too.
func (ed *Editor) won(e *archmap.Element, source string, parents []string) ([]string, error) {
	files := ed.matching(source)
	if len(files) == 0 && !ed.code.Exists(source) && !ed.code.NotCheckedOut(source) {
		return nil, errors.New(ed.whyNoFiles(source))
	} else if len(files) == 0 {
		ed.note("%s: %s.", archmap.Short(e.Path), ed.whyNoFiles(source))
		return nil, nil
	}
	if inside := shared(files, parents); len(inside) > 0 {
		files = inside
	}
	siblings, rivals := ed.siblings(e), [][]string{{source}}
	for _, sibling := range siblings {
		theirs := newSources(sibling)
		if slices.ContainsFunc(theirs, func(other string) bool { return evidence.SameSource(source, other) }) {
			return nil, fmt.Errorf("%s was added to %s too; a file has one owner a level, so keep one of the two", source, archmap.Short(sibling.Path))
		}
		if !isPattern(source) && !sibling.LostItsSources() {
			theirs = ed.sources(sibling)
		}
		rivals = append(rivals, theirs)
	}
	var won, winners []string
	for i, owner := range evidence.Assign(rivals, files) {
		if owner == 0 {
			won = append(won, files[i])
		} else {
			winners = append(winners, archmap.Short(siblings[owner-1].Path))
		}
	}
	if len(won) == 0 {
		return nil, fmt.Errorf("%s would get no file, as the narrower sources of %s take them all; remove those, or use `omm move` or `omm merge`", source, plain.Some(set.Sorted(winners)))
	}
	return won, nil
}

// ownershipBefore is who owned what at the last scan, as far as the claims bear on it.
func (ed *Editor) ownershipBefore(claims []claim) ownership {
	now := map[*archmap.Element][]string{}
	for _, e := range ed.Map.Subtree(archmap.Overall) {
		now[e] = e.Meta.Sources
		e.Meta.Sources = without(e.Meta.Sources, set.Sorted(newSources(e)))
		for _, c := range claims {
			e.Meta.Sources = append(e.Meta.Sources, slices.DeleteFunc(slices.Clone(c.sources), func(source string) bool { return !e.Had(source) })...)
		}
	}
	before := ed.ownership()
	for e, sources := range now {
		e.Meta.Sources = sources
	}
	return before
}

// followRenames finds the entries whose name a person has changed: one is gone, and a new one has just its sources.
func (ed *Editor) followRenames() error {
	for _, old := range ed.Map.Subtree(archmap.Overall) {
		if old.Origin.Listed || !old.LostItsSources() || !ed.isOnMap(old) {
			continue
		}
		all := ed.Map.Subtree(archmap.Overall)
		i := slices.IndexFunc(all, func(e *archmap.Element) bool {
			return e.Origin.Listed && len(e.NewSources()) == len(e.Meta.Sources) && old.HadJust(e.Meta.Sources) &&
				!archmap.Within(e.Path, old.Path) && !archmap.Within(old.Path, e.Path) && !ed.foldersClash(old.Path, e.Path)
		})
		if i >= 0 {
			if err := ed.renameTo(old, all[i].Path); err != nil {
				return err
			}
		}
	}
	return nil
}

// hasFolder reports whether an element has files that say something. A meta.yaml may hold only the format's version.
func hasFolder(e *archmap.Element) bool {
	return e != nil && (len(e.Fields)+len(e.Extra) > 0 || strings.Contains(strings.TrimSpace(e.Origin.MetaText), "\n"))
}

// foldersClash reports whether an element has a folder under both its old and its new name.
func (ed *Editor) foldersClash(from, to string) bool {
	return slices.ContainsFunc(ed.Map.Subtree(from), func(e *archmap.Element) bool {
		return hasFolder(e) && hasFolder(ed.Map.Elements[to+e.Path[len(from):]])
	})
}

// renameTo moves old onto the entries that a person wrote for its new name.
func (ed *Editor) renameTo(old *archmap.Element, to string) error {
	entries, from := ed.Map.Subtree(to), old.Path
	ed.Map.Remove(to)
	ed.note("%s is now %s.", archmap.Short(from), archmap.Short(to))
	if err := ed.relocate(old, to); err != nil {
		return err
	}
	for _, entry := range entries {
		e := ed.Map.Ensure(entry.Path)
		stamps := maps.Clone(e.Meta.Written)
		if hasFolder(e) {
			e.TakeEntry(entry)
		} else {
			*e = *entry
		}
		for key, stamp := range stamps {
			e.Meta.SetStamp(key, cmp.Or(e.Meta.Written[key], stamp))
		}
		e.FindEdits()
	}
	old.Edits.Sources = true
	if archmap.Parent(from) != archmap.Parent(to) {
		old.ForgetSources() // so that it claims them on its new level
	}
	return nil
}
