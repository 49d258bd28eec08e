// Package regroup changes which element of the overall architecture owns which files, as a person asks:
// by a command, or by an edit of grouping.yaml. It leaves the pictures and the text to the scan that follows.
package regroup

import (
	"fmt"
	"slices"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/scan/outline"
)

// Editor regroups one map. After an error the map is half changed, and must not be stored.
type Editor struct {
	Map *archmap.Map
	// Notes tell the person what came of it.
	Notes []string

	outliner *outline.Outliner
	// code answers questions about files and the focus, which no regrouping changes.
	code *evidence.View
}

// New starts on a map that has an overall architecture.
func New(m *archmap.Map, code *evidence.Code, o *outline.Outliner) *Editor {
	return &Editor{Map: m, outliner: o, code: code.With(m)}
}

func (ed *Editor) note(format string, args ...any) {
	ed.Notes = append(ed.Notes, plain.Line(fmt.Sprintf(format, args...)))
}

// ownership holds the sorted files of each element. It is by pointer, so it outlasts a change of their paths.
type ownership map[*archmap.Element][]string

// ownership goes by the recorded sources alone: a label in a picture still names what an element has just given up.
func (ed *Editor) ownership() ownership {
	owned := ownership{ed.Map.Elements[archmap.Overall]: ed.code.Files(archmap.Overall)}
	for _, e := range ed.Map.Subtree(archmap.Overall) {
		kids := ed.Map.Children(e.Path)
		if len(kids) == 0 {
			continue
		}
		matcher := ed.matcher(kids)
		for _, file := range owned[e] {
			if i := matcher.Owner(file); i >= 0 {
				owned[kids[i]] = append(owned[kids[i]], file)
			}
		}
	}
	return owned
}

func (ed *Editor) matcher(elements []*archmap.Element) *evidence.Matcher {
	sources := make([][]string, len(elements))
	for i, e := range elements {
		sources[i] = ed.sources(e)
	}
	return evidence.NewMatcher(sources...)
}

// sources are the element's own or, if it has none, its children's.
func (ed *Editor) sources(e *archmap.Element) (sources []string) {
	if len(e.Meta.Sources) > 0 {
		return e.Meta.Sources
	}
	for _, kid := range ed.Map.Children(e.Path) {
		sources = append(sources, ed.sources(kid)...)
	}
	return sources
}

// matching lists the files on the map that a source matches.
func (ed *Editor) matching(source string) []string {
	return slices.DeleteFunc(ed.code.Mapped(source), func(file string) bool { return !ed.code.InFocus(file) })
}

func (ed *Editor) parent(e *archmap.Element) *archmap.Element {
	return ed.Map.Elements[archmap.Parent(e.Path)]
}

func (ed *Editor) siblings(e *archmap.Element) []*archmap.Element {
	return slices.DeleteFunc(ed.Map.Children(archmap.Parent(e.Path)), func(kid *archmap.Element) bool { return kid == e })
}

// isOnMap is false for an element that has been removed.
func (ed *Editor) isOnMap(e *archmap.Element) bool { return ed.Map.Elements[e.Path] == e }

// freePath is a path below parent that is like name, and that no element has.
func (ed *Editor) freePath(parent, name string) string {
	return parent + "/" + diagram.FreeID(name, func(id string) bool { return ed.Map.Has(parent + "/" + id) })
}
