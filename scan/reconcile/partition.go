package reconcile

import (
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/words"
	"omm/scan/outline"
)

// level is the children of one element of the overall architecture, with what each owns.
type level struct {
	parent *archmap.Element
	files  []string
	kids   []*archmap.Element
	groups []outline.Group
}

// partition gives each of an element's files one owner among its children, at every depth.
func (r *refresher) partition(e *archmap.Element, files []string) {
	l := &level{parent: e, files: files}
	unowned := r.keep(l)
	if r.outgrown(l, unowned) {
		for _, kid := range l.kids {
			r.m.Remove(kid.Path)
		}
		l.kids, l.groups = nil, nil
	}
	switch {
	case e.Path != archmap.Overall && l.hasOnlySteps():
	case len(l.kids) > 0:
		if l.isDrawn() || slices.ContainsFunc(l.kids, standsForSomething) || len(unowned) < len(files) && e.Path == archmap.Overall || !r.split(l) {
			r.place(l, unowned)
		}
	case e.Path == archmap.Overall && e.Author(archmap.Diagram) != archmap.Person:
		r.split(l)
	case e.Author(archmap.Diagram) != archmap.Person:
		e.Set(archmap.Diagram, "", archmap.Outline) // its inside is derived
	}
	if e.Path == archmap.Overall && !l.isDrawn() {
		r.separate(l)
		r.surround(l)
	}
	for i, kid := range l.kids {
		r.partition(kid, l.groups[i].Files)
	}
}

// keep fills the level with the children that still stand for something, and returns the files that none owns.
func (r *refresher) keep(l *level) (unowned []string) {
	kids := slices.DeleteFunc(r.m.Children(l.parent.Path), r.isSurrounding)
	sources := make([][]string, len(kids))
	for i, kid := range kids {
		r.pruneSources(kid)
		sources[i] = kid.Meta.Sources
	}
	owned := make([][]string, len(kids))
	for i, owner := range evidence.Assign(sources, l.files) {
		if owner < 0 {
			unowned = append(unowned, l.files[i])
		} else {
			owned[owner] = append(owned[owner], l.files[i])
		}
	}
	for i, kid := range kids {
		if len(owned[i]) == 0 && !r.standsWithoutCode(kid) {
			r.m.Remove(kid.Path)
			continue
		}
		l.kids = append(l.kids, kid)
		l.groups = append(l.groups, outline.Group{Title: kid.Title(), Files: owned[i]})
	}
	return unowned
}

// pruneSources records an element's sources without those that are gone. When
// all are gone they stay, as does one that a person's diagram still shows, so that `omm check` can name them.
func (r *refresher) pruneSources(e *archmap.Element) {
	sources := r.view.Sources(e.Path)
	live := slices.DeleteFunc(slices.Clone(sources), func(s string) bool { return !r.view.Exists(s) })
	if len(live) > 0 {
		e.Meta.Sources = slices.DeleteFunc(slices.Clone(sources), func(s string) bool { return !r.view.Exists(s) && !r.stillShown(e, s) })
	}
	if len(live) == 0 || len(live) == len(sources) || r.authored(e) {
		return
	}
	// The outline names a group after its members, so it may be named after one that is gone.
	for _, source := range sources {
		stem, _, _ := strings.Cut(path.Base(strings.TrimSuffix(source, "*")), ".")
		if files := r.view.Files(e.Path); len(files) > 0 && !slices.Contains(live, source) && mentions(e.Title(), stem) {
			e.Meta.Title = r.outliner.Describe(files).Title
		}
	}
}

// stillShown reports whether the element's label, in a person's diagram, names a source that was deleted and not moved.
func (r *refresher) stillShown(e *archmap.Element, source string) bool {
	if !r.view.DrawnByPerson(e.Path) {
		return false
	}
	own := evidence.NewMatcher([]string{source})
	for from := range r.Moved {
		if own.Owner(from) == 0 {
			return false
		}
	}
	_, missing := r.view.LabelPaths(archmap.Parent(e.Path), e.Name())
	return slices.ContainsFunc(missing, func(word string) bool { return strings.HasSuffix("/"+strings.TrimRight(source, "*"), "/"+word) })
}

func mentions(title, name string) bool {
	name = words.Fold(name)
	return name != "" && strings.Contains(words.Fold(title), name)
}

// standsWithoutCode reports whether an element that owns no source file stays:
// a person's, or the agent's for an outside system or for files that are not code.
func (r *refresher) standsWithoutCode(e *archmap.Element) bool {
	// A title or sources alone mean nothing once their files are gone.
	gone := len(e.Meta.Sources) > 0 && !slices.ContainsFunc(e.Meta.Sources, r.view.Exists)
	if slices.ContainsFunc(r.m.Subtree(e.Path), (*archmap.Element).HasPersonsText) || !gone && Holds(r.m, e.Path, archmap.Person) {
		return true
	}
	// The node would stay without it, and nothing would tell that its code is gone.
	if gone && r.view.DrawnByPerson(e.Path) {
		return true
	}
	return !isOutlines(r.m.Elements[archmap.Parent(e.Path)], archmap.Diagram) && len(e.Meta.Sources) == 0 || r.view.OwnsProse(e.Path)
}

// outgrown reports whether the outline should group a level anew: it has shrunk
// to one box, or most of its files are new. Nobody's work is given up for that.
func (r *refresher) outgrown(l *level, unowned []string) bool {
	hasNodes := slices.ContainsFunc(l.kids, func(kid *archmap.Element) bool { return !kid.Meta.Undrawn })
	if len(l.kids) == 0 || l.isDrawn() && (hasNodes || l.parent.Author(archmap.Diagram) == archmap.Person) || slices.ContainsFunc(l.kids, r.authored) {
		return false
	}
	return len(l.kids) == 1 && len(l.files) > 1 || len(l.files) == 1 && l.parent.Path != archmap.Overall || l.mostlyNew(unowned)
}

func (l *level) mostlyNew(unowned []string) bool { return 2*len(unowned) > len(l.files) }

// hasOnlySteps reports whether the level's nodes stand for symbols, and own no files.
func (l *level) hasOnlySteps() bool {
	return slices.ContainsFunc(l.kids, func(kid *archmap.Element) bool { return len(kid.Meta.Symbols) > 0 }) &&
		!slices.ContainsFunc(l.groups, func(g outline.Group) bool { return len(g.Files) > 0 })
}

func (l *level) isDrawn() bool { return !isOutlines(l.parent, archmap.Diagram) }

// split has the outline group a level in which no child owns anything, and reports whether it found parts.
func (r *refresher) split(l *level) bool { return r.splitInto(l, r.partsOf(l)) }

// partsOf gives the outline's groups for a level, or nil. It changes nothing.
func (r *refresher) partsOf(l *level) []outline.Group {
	top := l.parent.Path == archmap.Overall
	if len(l.files) == 0 || archmap.Depth(l.parent.Path) >= archmap.MaxDepth {
		return nil
	}
	groups := r.outliner.Split(l.files, top)
	if groups == nil && top {
		return []outline.Group{r.outliner.Describe(l.files)}
	}
	return groups
}

func (r *refresher) splitInto(l *level, groups []outline.Group) bool {
	if groups == nil {
		return false
	}
	l.parent.Set(archmap.Diagram, "", archmap.Outline)
	owned := make([][]string, len(groups))
	for i, g := range groups {
		owned[i] = g.Files
	}
	l.kids, l.groups = nil, groups
	for i, sources := range evidence.CompressAll(owned) {
		kid := r.add(l.parent, groups[i])
		kid.Meta.Sources = sources
		l.kids = append(l.kids, kid)
	}
	return true
}

// place finds an owner for each file that has none: a sibling that it belongs with, or a new one.
func (r *refresher) place(l *level, unowned []string) {
	if len(unowned) == 0 {
		return
	}
	gained := make([][]string, len(l.kids))
	var unplaced [][]string
	if l.mostlyNew(unowned) && !l.isDrawn() {
		// The level would be grouped anew, but for someone's work in it.
		for _, g := range r.outliner.Split(unowned, true) {
			unplaced, unowned = append(unplaced, g.Files), nil
		}
	}
	for _, files := range clusters(unowned, l.files) {
		if i := r.outliner.Place(files[0], l.groups); i >= 0 {
			gained[i] = append(gained[i], files...)
		} else {
			unplaced = append(unplaced, files)
		}
	}
	room := MaxNodes(l.parent.Path) - len(l.kids)
	if l.parent.Author(archmap.Diagram) == archmap.Person {
		room = 1 // each new child is a node that the person has to draw
	}
	if len(unplaced) > room && room > 0 {
		slices.SortStableFunc(unplaced, func(a, b []string) int { return len(b) - len(a) })
		unplaced = append(unplaced[:room-1], slices.Concat(unplaced[room-1:]...))
	}
	for _, files := range unplaced {
		if room <= 0 {
			i := nearest(files[0], l.groups)
			gained[i] = append(gained[i], files...)
			continue
		}
		slices.Sort(files)
		kid := r.add(l.parent, r.outliner.Describe(files))
		if i := slices.Index(l.kids, kid); i >= 0 {
			gained[i] = append(gained[i], files...)
			continue
		}
		l.kids = append(l.kids, kid)
		l.groups = append(l.groups, outline.Group{})
		gained = append(gained, files)
	}
	for i, files := range gained {
		if len(files) == 0 {
			continue
		}
		slices.Sort(files)
		meta := &l.kids[i].Meta
		meta.Sources = slices.Sorted(slices.Values(slices.Concat(meta.Sources, evidence.Compress(files, l.files))))
		l.groups[i].Files = slices.Sorted(slices.Values(slices.Concat(l.groups[i].Files, files)))
	}
}

// clusters keeps the files of a new folder together.
func clusters(files, all []string) [][]string {
	var sources [][]string
	for _, source := range evidence.Compress(files, all) {
		sources = append(sources, []string{source})
	}
	sets := make([][]string, len(sources))
	for i, owner := range evidence.Assign(sources, files) {
		sets[owner] = append(sets[owner], files[i])
	}
	return slices.DeleteFunc(sets, func(set []string) bool { return len(set) == 0 })
}

// nearest is the group with the path that is most like the file's.
func nearest(file string, groups []outline.Group) (best int) {
	longest := -1
	for i, g := range groups {
		at, _ := slices.BinarySearch(g.Files, file)
		for _, other := range g.Files[max(at-1, 0):min(at+1, len(g.Files))] {
			if n := len(commonPrefix(file, other)); n > longest {
				best, longest = i, n
			}
		}
	}
	return best
}

func commonPrefix(a, b string) string {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:n]
}

// adoptNodes makes an element for each node that a person drew in the overall
// architecture with a path in its label, so that their grouping counts.
func (r *refresher) adoptNodes() {
	view := r.snapshot()
	for _, e := range r.m.Subtree(archmap.Overall) {
		if e.Author(archmap.Diagram) != archmap.Person {
			continue
		}
		for _, n := range view.DrawnParts(e.Path) {
			kid := r.m.Ensure(e.Path + "/" + n.ID)
			kid.Meta.Title, _, _ = strings.Cut(n.Label, "\n")
			kid.Meta.Sources, _ = view.LabelPaths(e.Path, n.ID)
		}
	}
}
