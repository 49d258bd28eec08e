// Package answer reads what an agent says of a repository, holds it against
// the code, and writes the parts that hold into the map.
package answer

import (
	"cmp"
	"slices"
	"strings"

	"omm/diagram"
)

// Answer is the agent's reply to every kind of brief.
type Answer struct {
	Diagrams []Diagram `json:"diagrams"`
	// Read asks for files, or lines of them: "path" or "path:10-80".
	Read []string `json:"read"`

	// Misfits are the parts that Parse left out, as they do not fit this form, and JSON is what it read.
	Misfits []Finding `json:"-"`
	JSON    string    `json:"-"`
}

// Diagram draws the inside of one element, or amends what the agent drew there before.
type Diagram struct {
	Path        string  `json:"path"`
	Description string  `json:"description"`
	Notes       []Note  `json:"notes"`
	Nodes       []Node  `json:"nodes"`
	Arrows      []Arrow `json:"arrows"`
}

// Note is one of the fields beside description and diagram.
type Note struct {
	Field string `json:"field"`
	Text  string `json:"text"`
}

// Node is a child of the element. Empty values leave an existing child's as they are.
type Node struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Kind    string   `json:"kind"`
	Sources []string `json:"sources"`
	Text    string   `json:"text"`
}

// Arrow joins two nodes. Cite is "path:line: quote", for an arrow that no import shows.
type Arrow struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Label string `json:"label"`
	Cite  string `json:"cite"`
}

// Regroups reports whether the diagram gives any node sources.
func (d Diagram) Regroups() bool {
	return slices.ContainsFunc(d.Nodes, func(n Node) bool { return len(n.Sources) > 0 })
}

// name is the id that a node gets, unless another has it.
func (n Node) name() string { return diagram.SafeID(line(cmp.Or(n.ID, n.Title), maxTitle)) }

// Describes reports whether the answer has text for a node with this id.
func (a Answer) Describes(id string) bool {
	return slices.ContainsFunc(a.Diagrams, func(d Diagram) bool {
		return slices.ContainsFunc(d.Nodes, func(n Node) bool { return strings.TrimSpace(n.Text) != "" && n.name() == id })
	})
}

// Perspective is a kind of top-level diagram that the agent may draw.
type Perspective struct {
	ID, Shows string
}

// Perspectives are oh-my-mermaid's twelve.
var Perspectives = []Perspective{
	{"overall-architecture", "the parts"},
	{"request-lifecycle", "one call or request, start to end"},
	{"data-flow", "where data comes from and goes"},
	{"dependency-map", "build modules"},
	{"external-integrations", "outside services and programs"},
	{"state-transitions", "a state machine"},
	{"route-page-map", "routes and pages"},
	{"command-surface", "CLI commands"},
	{"extension-points", "plugins and hooks"},
	{"pipeline", "processing stages"},
	{"orchestration", "who starts and steers whom"},
	{"storage", "what is stored where"},
}
