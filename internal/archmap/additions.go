package archmap

import (
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/set"
)

// The lists of meta.yaml that a person may add to. An entry that their stamp lacks is the person's.
const (
	usesKey      Field = "uses"
	citationsKey Field = "citations"
)

func (m *Meta) stamped(key Field, line string) bool {
	return strings.Contains(m.Written[key].Hash, hashLines(line))
}

// recordsUses reports whether a scan writes the element's uses.
func (e *Element) recordsUses() bool { return strings.HasPrefix(e.Path, Overall+"/") }

// AddedUses lists the entries of Meta.Uses that a person added.
func (e *Element) AddedUses() []string {
	if _, ok := e.Meta.Written[usesKey]; !ok && e.recordsUses() && len(e.Meta.Written) > 0 && !e.Origin.Listed {
		return nil // written by an omm that did not stamp them
	}
	return slices.DeleteFunc(slices.Clone(e.Meta.Uses), func(name string) bool { return e.Meta.stamped(usesKey, name) })
}

// RecordedUses lists the entries of Meta.Uses that a scan found in the code.
func (e *Element) RecordedUses() []string {
	added := e.AddedUses()
	return slices.DeleteFunc(slices.Clone(e.Meta.Uses), func(name string) bool { return slices.Contains(added, name) })
}

// SetUses records what a scan found in the code, and keeps the other entries that a person added.
func (e *Element) SetUses(found []string) {
	added := e.AddedUses()
	e.Meta.Uses = found
	e.stampUses()
	e.Meta.Uses = set.Sorted(slices.Concat(found, added))
}

// markAddedCitations sets Citation.Added. Quotes were never stamped; omm wrote those for the dashed arrows that it drew.
func (e *Element) markAddedCitations() {
	var chart *diagram.Flowchart
	for i, c := range e.Meta.Citations {
		if c.Quote != "" && chart == nil && e.Author(Diagram) != Person {
			ours, _ := Sides(e.Fields[Diagram])
			chart, _ = diagram.Parse(ours)
		}
		drawn := c.Quote != "" && chart != nil && slices.ContainsFunc(chart.Edges, func(edge diagram.Edge) bool {
			return edge.From == c.From && edge.To == c.To && edge.Stroke == diagram.Dotted
		})
		e.Meta.Citations[i].Added = !drawn && !e.Meta.stamped(citationsKey, c.String())
	}
}

// stampUses stamps an empty list too, which tells the first entry that a person adds from those of an omm that stamped none.
func (e *Element) stampUses() {
	if e.recordsUses() && len(e.Meta.Sources)+len(e.Meta.Uses) > 0 {
		e.Meta.SetStamp(usesKey, Stamp{By: Outline, Hash: hashLines(strings.Join(set.Sorted(e.Meta.Uses), "\n"))})
	} else {
		delete(e.Meta.Written, usesKey)
	}
}

// stampCitations records those that no person added as omm's.
func (e *Element) stampCitations() {
	var cited []string
	for _, c := range e.Meta.Citations {
		if !c.Added {
			cited = append(cited, c.String())
		}
	}
	e.stamp(citationsKey, false, set.Sorted(cited)...)
}

// HasAdditions reports whether a person added comments, uses or citations to the element's meta.yaml.
func (e *Element) HasAdditions() bool {
	return len(e.AddedUses()) > 0 || slices.ContainsFunc(e.Meta.Citations, func(c Citation) bool { return c.Added }) || len(e.Comments) > 0
}
