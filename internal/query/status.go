package query

import (
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
)

// Coverage tells how well the map still fits the code.
type Coverage struct {
	Files int `json:"files"` // source files in scope
	// Unowned files are those that some level of the overall architecture gives to no child.
	Unowned []string `json:"unowned"`
	// Stale elements have text that was written from other facts than today's.
	Stale []string `json:"stale"`
	// Gone elements have sources of which none exists.
	Gone []string `json:"gone"`
}

// Status holds the map against the code, in brief. `omm check` does so in full.
func Status(v *evidence.View) Coverage {
	files := v.Files(archmap.Overall)
	c := Coverage{len(files), []string{}, []string{}, []string{}}
	for _, file := range files {
		at := archmap.Overall
		for owner := v.Owner(at, file); owner != ""; owner = v.Owner(at, file) {
			at = owner
		}
		if at == archmap.Overall || len(v.Map.Children(at)) > 0 && !hasOnlySteps(v, at) {
			c.Unowned = append(c.Unowned, file)
		}
	}
	for _, e := range v.Map.Subtree("") {
		if len(e.Meta.Sources) > 0 && !slices.ContainsFunc(e.Meta.Sources, v.Exists) {
			c.Gone = append(c.Gone, e.Path)
		} else if v.Stale(e.Path) {
			c.Stale = append(c.Stale, e.Path)
		}
	}
	return c
}

// hasOnlySteps reports whether an element's children stand for symbols, so that its files stay its own.
func hasOnlySteps(v *evidence.View, element string) bool {
	return !v.Recorded(element) && slices.ContainsFunc(v.Map.Children(element), func(kid *archmap.Element) bool { return len(kid.Meta.Symbols) > 0 })
}

// Details is all that is known of one element, short of the code.
type Details struct {
	Element  string            `json:"element"`
	Title    string            `json:"title"`
	Fields   map[string]string `json:"fields"`
	Sources  []string          `json:"sources,omitempty"`
	Files    int               `json:"files"`
	Children []string          `json:"children,omitempty"`
	Uses     []string          `json:"uses,omitempty"`    // siblings
	UsedBy   []string          `json:"used_by,omitempty"` // siblings
	Stale    bool              `json:"stale,omitempty"`
}

// Describe gives an element's details.
func Describe(v *evidence.View, e *archmap.Element) Details {
	d := Details{Element: e.Path, Title: e.Title(), Fields: map[string]string{}, Sources: v.Sources(e.Path), Files: len(v.Files(e.Path)), Stale: v.Stale(e.Path)}
	for f := range e.Fields {
		d.Fields[string(f)] = e.Shown(f)
	}
	for _, kid := range v.Map.Children(e.Path) {
		d.Children = append(d.Children, kid.Path)
	}
	if parent := archmap.Parent(e.Path); parent != "" {
		for _, dep := range v.Dependencies(parent) {
			if dep.From == e.Name() {
				d.Uses = append(d.Uses, dep.To)
			} else if dep.To == e.Name() {
				d.UsedBy = append(d.UsedBy, dep.From)
			}
		}
	}
	return d
}
