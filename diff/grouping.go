package diff

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/internal/set"
)

// Outliner brings a map, or nil, up to date with the code, in memory.
type Outliner func(*index.Index, *archmap.Map) *archmap.Map

// grouping puts the files of both sides into one tree of elements. A file
// that is on both has the same element on both.
type grouping struct {
	before, after *placed
}

// placed is one side under the grouping.
type placed struct {
	*code
	view     *evidence.View    // a map that covers all of this side's files
	place    map[string]string // each file's deepest element
	nonEmpty map[string]bool
	moves    map[string]string // a moved file's path on the other side
}

// other is the file's path on the other side.
func (p *placed) other(file string) string {
	return cmp.Or(p.moves[file], file)
}

// group gives both sides one grouping, so that a diff needs no rescan and no map at all. It starts from the new side's map,
// since a reviewer will live with its names; without one, from the old side's, or from the outline of the old code.
func group(before, after *side, outline Outliner) *grouping {
	oldMap, newMap := overallOnly(before.archmap), overallOnly(after.archmap)
	old := cover(before.code, cmp.Or(oldMap, newMap), outline)
	now := cover(after.code, cmp.Or(newMap, overallOnly(old.view.Map)), outline)
	old.moves = evidence.Moves(before.code.index, after.code.index)
	now.moves = invert(old.moves)

	successors := findSuccessors(old, now)
	for file, element := range old.place {
		to := old.other(file)
		current, kept := now.place[to]
		successor := successors[vanished(element, now.view.Map)]
		switch {
		case kept && to == file && archmap.Within(element, current):
			// The element shrank until its children were dropped; they still tell its files apart.
			now.place[file] = element
		case kept && (to == file || archmap.Within(current, cmp.Or(successor, element))):
			old.place[file] = current
		case successor != "":
			old.place[file] = successor
		}
	}
	now.separateNewFolders(old, newMap)
	old.nonEmpty, now.nonEmpty = nonEmpty(old.place), nonEmpty(now.place)
	return &grouping{old, now}
}

// separateNewFolders gives a box of its own to each new folder that no map covers and that the outline has put into an old box.
// Its users would seem to have begun to use all else in that box.
func (p *placed) separateNewFolders(old *placed, stored *archmap.Map) {
	covers := old.view
	if stored != nil {
		covers = evidence.Join(stored, p.index)
	}
	for folder, files := range p.newFolders(old) {
		element, err := archmap.CleanPath(archmap.Overall + "/" + path.Base(folder))
		if err != nil || folder == "" || p.view.Map.Elements[element] != nil || old.view.Map.Elements[element] != nil {
			continue
		}
		for _, file := range files {
			inOldBox := old.view.Map.Elements[archmap.Overall+"/"+childOf(archmap.Overall, p.place[file])] != nil
			if inOldBox && p.moves[file] == "" && covers.Locate(file) == "" {
				p.place[file] = element
			}
		}
	}
}

// overallOnly is m without its other perspectives, or nil if it has no overall architecture.
func overallOnly(m *archmap.Map) *archmap.Map {
	if m.Elements[archmap.Overall] == nil {
		return nil
	}
	m = m.Clone()
	for _, perspective := range m.Children("") {
		if perspective.Path != archmap.Overall {
			m.Remove(perspective.Path)
		}
	}
	return m
}

// cover places every file of c in m, which it outlines afresh if some file has no place.
func cover(c *code, m *archmap.Map, outline Outliner) *placed {
	if m != nil && !m.Grouped { // which lacks its deeper levels
		if p, whole := place(c, m); whole {
			return p
		}
	}
	p, _ := place(c, outline(c.index, m))
	return p
}

func place(c *code, m *archmap.Map) (p *placed, whole bool) {
	p = &placed{code: c, view: evidence.Join(m, c.index), place: make(map[string]string, len(c.keys))}
	for file := range c.keys {
		p.place[file] = cmp.Or(p.view.Locate(file), archmap.Overall)
	}
	for _, element := range slices.Compact(slices.Sorted(maps.Values(p.place))) {
		if element == archmap.Overall || len(m.Children(element)) > 0 {
			return p, false
		}
	}
	return p, true
}

// findSuccessors maps an element that is gone to the new sibling that took over its
// files, so that a renamed folder does not lose and gain all its dependencies.
func findSuccessors(old, now *placed) map[string]string {
	successors := map[string]string{}
	for _, file := range set.Keys(old.place) {
		gone := vanished(old.place[file], now.view.Map)
		added := vanished(now.place[old.other(file)], old.view.Map)
		if gone != "" && added != "" && successors[gone] == "" && archmap.Parent(gone) == archmap.Parent(added) {
			successors[gone] = added
		}
	}
	return successors
}

// vanished is the topmost of the element and its ancestors that m lacks, or "".
func vanished(element string, m *archmap.Map) (top string) {
	for ; element != "" && m.Elements[element] == nil; element = archmap.Parent(element) {
		top = element
	}
	return top
}

// crossing is where a dep leaves one element for another: between two children of element.
type crossing struct {
	element string
	pair
}

// cross finds where two elements' paths part. There is no crossing if one holds the other.
func cross(from, to string) (crossing, bool) {
	for shared := 0; ; {
		a, _, moreA := strings.Cut(from[shared:], "/")
		b, _, moreB := strings.Cut(to[shared:], "/")
		if a != b {
			return crossing{from[:shared-1], pair{a, b}}, true
		}
		if !moreA || !moreB {
			return crossing{}, false
		}
		shared += len(a) + 1
	}
}
