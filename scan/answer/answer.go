// Package answer reads what an agent says of a repository, holds it against
// the code, and writes the parts that hold into the map.
package answer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
)

// Answer is the agent's reply to every kind of brief.
type Answer struct {
	// Read asks for code: "path", "path:10-80", "path#Type.method", "path#" for its outline, "search:words" or "trace:name".
	Read     []string  `json:"read,omitzero"`
	Diagrams []Diagram `json:"diagrams,omitzero"`
	Entities []Entity  `json:"entities,omitzero"`
	Guide    Guide     `json:"guide,omitzero"`

	// FormErrors are the parts that Parse left out, as they do not fit this form, and JSON is what it read.
	FormErrors []Finding `json:"-"`
	JSON       string    `json:"-"`
}

// Diagram draws the inside of one element, or amends what the agent drew there before.
type Diagram struct {
	Path        string  `json:"path,omitzero"`
	Description string  `json:"description,omitzero"`
	Notes       []Note  `json:"notes,omitzero"`
	Nodes       []Node  `json:"nodes,omitzero"`
	Arrows      []Arrow `json:"arrows,omitzero"`
	// Frames put nodes that run in one process into a box, each as "Title: id id". A list that is given replaces the earlier one.
	Frames []string `json:"frames,omitzero"`
	// Steps make it a sequence diagram, with the Nodes as its participants.
	Steps []string `json:"steps,omitzero"`
}

// Entity is a table or a type, with the fields that matter, each as "name: what to know".
type Entity struct {
	Name   string   `json:"name,omitzero"`
	Fields []string `json:"fields,omitzero"`
}

// Guide is what a newcomer needs besides the pictures. A list that is given replaces the earlier one.
type Guide struct {
	Run      []string `json:"run,omitzero"`
	Files    []string `json:"files,omitzero"`
	Recipes  []string `json:"recipes,omitzero"`
	Glossary []string `json:"glossary,omitzero"`
	Traps    []string `json:"traps,omitzero"`
}

// minor is the kind of a node that owns files and is listed under the picture.
const minor = "minor"

// Says reports whether the answer has anything to write.
func (a Answer) Says() bool {
	return len(a.Diagrams)+len(a.Entities) > 0 || slices.ContainsFunc(guideSections, func(s guideSection) bool { return len(*s.items(&a.Guide)) > 0 })
}

// Note is one of the fields beside description and diagram.
type Note struct {
	Field string `json:"field,omitzero"`
	Text  string `json:"text,omitzero"`
}

// Node is a child of the element. Empty values leave an existing child's as they are.
type Node struct {
	ID      string   `json:"id,omitzero"`
	Title   string   `json:"title,omitzero"`
	Kind    string   `json:"kind,omitzero"`
	Sources []string `json:"sources,omitzero"`
	Text    string   `json:"text,omitzero"`
}

// Arrow joins two nodes. Cite is "path:line" or "path:line: quote", for an arrow that the parser cannot see.
type Arrow struct {
	From  string `json:"from,omitzero"`
	To    string `json:"to,omitzero"`
	Label string `json:"label,omitzero"`
	Cite  string `json:"cite,omitzero"`
}

// Concerning is the parts of the answer that some findings are about, other than arrows, which a finding gives whole.
func (a Answer) Concerning(findings []Finding) (parts Answer) {
	about := func(subject string) bool {
		return slices.ContainsFunc(findings, func(f Finding) bool { return slices.Equal(f.Nodes, []string{subject}) })
	}
	for _, d := range a.Diagrams {
		part := Diagram{Path: d.Path}
		if i := slices.IndexFunc(findings, func(f Finding) bool { return f.sentAs == d.Path }); i >= 0 {
			d.Path = findings[i].Diagram
		}
		if about(textSubject(archmap.Description, path.Base(d.Path))) {
			part.Description = d.Description
		}
		part.Notes = slices.DeleteFunc(slices.Clone(d.Notes), func(n Note) bool { return !about(textSubject(archmap.Field(n.Field), path.Base(d.Path))) })
		if slices.ContainsFunc(findings, func(f Finding) bool { return f.Diagram == d.Path && slices.Contains(f.Nodes, stepsSubject) }) {
			part.Steps = d.Steps
		}
		part.Nodes = slices.DeleteFunc(slices.Clone(d.Nodes), func(n Node) bool {
			return part.Steps == nil && !about(n.name()) && !about(textSubject(archmap.Description, n.name()))
		})
		if part.Description != "" || len(part.Notes)+len(part.Nodes)+len(part.Steps) > 0 {
			parts.Diagrams = append(parts.Diagrams, part)
		}
	}
	if about(entitiesSubject) {
		parts.Entities = a.Entities
	}
	for _, section := range guideSections {
		if about(section.heading) {
			*section.items(&parts.Guide) = *section.items(&a.Guide)
		}
	}
	return parts
}

// Regroups reports whether the diagram gives any node sources.
func (d Diagram) Regroups() bool {
	return len(d.Steps) == 0 && slices.ContainsFunc(d.Nodes, func(n Node) bool { return len(n.Sources) > 0 })
}

// name is the id that a node gets, unless another has it.
func (n Node) name() string { return diagram.SafeID(line(cmp.Or(n.ID, n.Title), maxTitle)) }

// Describes reports whether the answer has text for a node with this id.
func (a Answer) Describes(id string) bool {
	return slices.ContainsFunc(a.Diagrams, func(d Diagram) bool {
		return slices.ContainsFunc(d.Nodes, func(n Node) bool { return strings.TrimSpace(n.Text) != "" && n.name() == id })
	})
}
