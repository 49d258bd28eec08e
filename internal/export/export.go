// Package export turns a map into what other programs read: JSON, Mermaid and SVG, and a diagram with changes painted on it.
package export

import (
	"strings"

	"omm/diagram"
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
		report := func(file string, errs []diagram.Error) {
			if len(errs) > 0 {
				found = append(found, archmap.Problem{Element: el.Path, File: file, Line: errs[0].Line, Message: errs[0].Message})
			}
		}
		report(el.File(archmap.Diagram), v.ChartErrors(el.Path))
		for _, kind := range []archmap.Field{archmap.Sequence, archmap.Entities} {
			if strings.TrimSpace(el.Fields[kind]) != "" {
				report(el.File(kind), Read(v.Map, el, kind).Errors)
			}
		}
	}
	return found
}
