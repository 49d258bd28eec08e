package reconcile

import (
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/internal/set"
)

// Unquote gives each citation that holds a line of source a name in its place.
// It counts them, and lists those in which it found a secret.
func Unquote(m *archmap.Map, ix *index.Index) (count int, leaked []archmap.Citation) {
	for _, e := range m.Subtree("") {
		for i, c := range e.Meta.Citations {
			if c.Quote == "" {
				continue
			}
			named, secret := evidence.Unquote(ix, c)
			if e.Meta.Citations[i], count = named, count+1; secret {
				leaked = append(leaked, named)
			}
		}
	}
	return count, leaked
}

// rememberUses notes, for each diagram of a person's, what its nodes used of each other, before
// the scan records that anew. No scan takes an arrow out of such a diagram, so `omm check` has to.
func rememberUses(m *archmap.Map) {
	for _, e := range m.Elements {
		if e.Author(archmap.Diagram) != archmap.Person {
			continue
		}
		for _, kid := range m.Children(e.Path) {
			for _, used := range kid.RecordedUses() {
				e.Meta.Supported = append(e.Meta.Supported, archmap.Pair(kid.Name(), used))
			}
		}
		e.Meta.Supported = set.Sorted(e.Meta.Supported)
	}
}

// recordSupport notes which of an element's arrows rest on imports, and how firmly.
// One that has lost them keeps its entries for as long as it is drawn.
func recordSupport(view *evidence.View, e *archmap.Element) {
	if len(view.ChartErrors(e.Path)) > 0 {
		return
	}
	var supported []string
	loose := view.BodyOnly(e.Path)
	for _, edge := range view.Edges(e.Path) {
		pair := archmap.Pair(edge.From, edge.To)
		switch {
		case edge.Support == evidence.Import && !view.RecordsUse(e.Path, edge.From, edge.To):
			supported = append(supported, pair)
		case edge.Support == evidence.None && slices.Contains(e.Meta.Supported, pair):
			if supported = append(supported, pair); slices.Contains(e.Meta.BodyOnly, pair) {
				loose = append(loose, pair)
			}
		}
	}
	e.Meta.Supported, e.Meta.BodyOnly = set.Sorted(supported), set.Sorted(loose)
}
