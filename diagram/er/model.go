// Package er reads and writes Mermaid's entity relationship diagrams.
//
// Texts in the model are plain, with "\n" for a line break. It leaves out styles, classes,
// subgraphs and accessibility texts, which Parse only checks.
package er

import "omm/diagram"

// Diagram is one entity diagram. Relationships may name entities that Entities does not list.
type Diagram struct {
	Direction     string // TB, BT, LR, RL, or empty to leave it to Mermaid
	Entities      []Entity
	Relationships []Relationship

	pitfalls []diagram.Error
}

// Entity is a table. With no Label, it shows its ID.
type Entity struct {
	ID, Label  string
	Attributes []Attribute
}

// Attribute is a column.
type Attribute struct {
	Type, Name, Comment string
	Keys                []Key
}

// Key marks an attribute.
type Key string

// The keys.
const (
	Primary Key = "PK"
	Foreign Key = "FK"
	Unique  Key = "UK"
)

// Relationship joins two entities. FromCount tells how many of From belong to one To.
type Relationship struct {
	From, To, Label    string
	FromCount, ToCount Cardinality
	Dashed             bool // it is not identifying
}

// Cardinality is the mark at one end of a relationship.
type Cardinality int

// The cardinalities.
const (
	One Cardinality = iota
	ZeroOrOne
	ZeroOrMore
	OneOrMore
	Parent // Mermaid's diamond, which it can only read at the From end
)

// Pitfalls returns the faults of a parsed diagram that Mermaid's parser lets through.
func Pitfalls(d *Diagram) []diagram.Error { return d.pitfalls }
