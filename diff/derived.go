package diff

import (
	"slices"

	"omm/internal/archmap"
)

// alignDerived makes two maps store the same levels, as it is no change that a level is stored in one and derived in the other.
func alignDerived(before, after *side) {
	if !before.archmap.Grouped && !after.archmap.Grouped {
		return
	}
	a, b := before.archmap.Clone(), after.archmap.Clone()
	for _, m := range []*archmap.Map{a, b} {
		if !m.Grouped {
			m.Trim()
		}
	}
	copyLevels(a, b)
	copyLevels(b, a)
	before.archmap, after.archmap = a, b
}

// copyLevels gives each element of to whose inside is derived the children that it has in from, without their text.
func copyLevels(from, to *archmap.Map) {
	ownsFiles := func(e *archmap.Element) bool { return len(e.Meta.Sources) > 0 }
	for _, e := range from.Subtree(archmap.Overall) {
		other := to.Elements[e.Path]
		if other == nil || !from.IsDerived(e, archmap.Diagram) || !to.IsDerived(other, archmap.Diagram) || slices.ContainsFunc(to.Children(e.Path), ownsFiles) {
			continue
		}
		for _, kid := range from.Children(e.Path) {
			if ownsFiles(kid) && !kid.Edits.Sources {
				twin := to.Ensure(kid.Path)
				twin.Meta.Title, twin.Meta.Sources = kid.Meta.Title, kid.Meta.Sources
			}
		}
	}
}
