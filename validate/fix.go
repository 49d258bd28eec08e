package validate

import (
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/finding"
	"omm/internal/set"
)

// Fix fixes, in m, the faults of an element and all below it that have one right answer,
// and returns them. A node that gets a new id takes its folder and what points at it along.
func Fix(m *archmap.Map, element string) (fixed []finding.Finding, err error) {
	for _, e := range m.Subtree(element) {
		for _, field := range archmap.Fields {
			text := e.Fields[field]
			// Writing a file back that was not read whole would lose the rest.
			if text == "" || field.IsDiagram() && field != archmap.Diagram || slices.ContainsFunc(m.Problems, func(p archmap.Problem) bool { return p.File == e.File(field) }) {
				continue
			}
			var found []finding.Finding
			if field != archmap.Diagram {
				text, found = fixMarkdown(text)
			} else if text, found, err = fixDiagram(m, e); err != nil {
				return nil, err
			}
			if len(found) > 0 {
				e.Set(field, text, e.Author(field))
				fixed = append(fixed, inFile(found, e.Path, e.File(field))...)
			}
		}
	}
	return fixed, nil
}

func fixDiagram(m *archmap.Map, e *archmap.Element) (string, []finding.Finding, error) {
	repaired := diagram.Repair(e.Fields[archmap.Diagram], func(id string) bool {
		// Some file systems take two names that differ in case for one.
		return slices.ContainsFunc(m.Children(e.Path), func(child *archmap.Element) bool { return strings.EqualFold(child.Name(), id) })
	})
	for _, old := range set.Keys(repaired.Renamed) {
		if err := renameNode(m, e, old, repaired.Renamed[old]); err != nil {
			return "", nil, err
		}
	}
	return repaired.Text, repairFindings(repaired), nil
}

func renameNode(m *archmap.Map, e *archmap.Element, old, id string) error {
	if target, ok := e.Meta.Links[old]; ok {
		delete(e.Meta.Links, old)
		e.Meta.Links[id] = target
	}
	for i, c := range e.Meta.Citations {
		if c.From == old {
			e.Meta.Citations[i].From = id
		}
		if c.To == old {
			e.Meta.Citations[i].To = id
		}
	}
	if child := m.Elements[e.Path+"/"+old]; child != nil && child.Name() == old {
		return m.Move(child.Path, e.Path+"/"+id)
	}
	return nil
}

// repairFindings describes what Repair put right, at the places where the faults were.
func repairFindings(m diagram.Repaired) (fixed []finding.Finding) {
	for _, fault := range m.Faults {
		f := finding.Finding{Line: fault.Line, Column: fault.Column, Level: finding.Error, Rule: syntax.name, Message: fault.Message, Fix: fault.Fix}
		if fault.Kind == diagram.Misleading {
			f.Level, f.Rule = misleading.level, misleading.name
		}
		fixed = append(fixed, f)
	}
	sortByPlace(fixed)
	return fixed
}
