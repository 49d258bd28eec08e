// Package export turns a map into what other programs read: JSON, Mermaid and SVG, and a diagram with changes painted on it.
package export

import (
	"omm/internal/archmap"
	"omm/internal/evidence"
)

// Home is the element that is shown when none is named: the overall architecture, else the first perspective.
func Home(m *archmap.Map) string {
	if perspectives := m.Children(""); len(perspectives) > 0 && m.Elements[archmap.Overall] == nil {
		return perspectives[0].Path
	}
	return archmap.Overall
}

// Problems lists the files at or below top that an export cannot show in full.
func Problems(v *evidence.View, top string) []archmap.Problem {
	var found []archmap.Problem
	for _, p := range v.Map.Problems {
		if archmap.Within(p.Element, top) {
			found = append(found, p)
		}
	}
	for _, el := range v.Map.Subtree(top) {
		if errs := v.ChartErrors(el.Path); len(errs) > 0 {
			found = append(found, archmap.Problem{Element: el.Path, File: el.File(archmap.Diagram), Line: errs[0].Line, Message: errs[0].Message})
		}
	}
	return found
}
