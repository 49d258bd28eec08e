package evidence

import (
	"slices"

	"omm/internal/archmap"
	"omm/internal/facts"
)

// IsProse reports whether a source matches files such as Markdown or configuration within the focus, and no mapped code.
func (v *View) IsProse(source string) bool {
	if len(v.Mapped(source)) > 0 {
		return false
	}
	for p := range v.matches(source) {
		if f := v.Index.File(p); f != nil && f.Role == facts.Other && v.InFocus(p) {
			return true
		}
	}
	return false
}

// OwnsProse reports whether an element that the agent or a person drew has, among
// its siblings, a file within the focus that is not code. It then needs no code to stand.
func (v *View) OwnsProse(element string) bool {
	parent := v.Map.Elements[archmap.Parent(element)]
	if parent == nil || parent.Author(archmap.Diagram) == archmap.Outline {
		return false
	}
	var sources [][]string
	siblings := v.Map.Children(parent.Path)
	for _, sibling := range siblings {
		sources = append(sources, sibling.Meta.Sources)
	}
	owners, own := NewMatcher(sources...), slices.Index(siblings, v.Map.Elements[element])
	return own >= 0 && slices.ContainsFunc(v.Index.Files, func(f *facts.File) bool {
		return f.Role == facts.Other && owners.Owner(f.Path) == own && v.InFocus(f.Path)
	})
}
