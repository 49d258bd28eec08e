// Package sequence reads and writes Mermaid's sequence diagrams.
//
// All texts in the model are the plain text that a reader sees, with "\n" for a line break.
// It leaves out what does not change the story: links, properties, wrapping and accessibility texts.
package sequence

import "omm/diagram"

// Diagram is one sequence diagram. Steps may name participants that Participants does not list.
type Diagram struct {
	Title        string
	Participants []Participant // from left to right
	Boxes        []Box
	Steps        []Step

	pitfalls []diagram.Error
}

// Participant is one lifeline. With no Label, it shows its ID.
type Participant struct {
	ID, Label string
	Shape     Shape
}

// Shape is how a participant is drawn.
type Shape string

// The shapes.
const (
	Rectangle   Shape = ""
	Actor       Shape = "actor"
	Boundary    Shape = "boundary"
	Control     Shape = "control"
	Entity      Shape = "entity"
	Database    Shape = "database"
	Collections Shape = "collections"
	Queue       Shape = "queue"
)

var shapes = []Shape{Rectangle, Actor, Boundary, Control, Entity, Database, Collections, Queue}

// Box groups participants.
type Box struct {
	Title   string
	Color   string // a CSS name, or rgb(…) and the like
	Members []string
}

// Step is a Message, Note, Activation, Autonumber or Block.
type Step interface{ step() }

func (Message) step()    {}
func (Note) step()       {}
func (Activation) step() {}
func (Autonumber) step() {}
func (Block) step()      {}

// Message is an arrow from one participant to another, or to itself.
type Message struct {
	From, To, Text string
	Arrow          Arrow // Call if empty
	// Activates starts an activation of To, and Deactivates ends one of From.
	Activates, Deactivates bool
	// Creates starts To's lifeline here. DestroysFrom and DestroysTo end one.
	Creates, DestroysFrom, DestroysTo bool
	// CentralFrom and CentralTo draw that end as a circle on the lifeline.
	CentralFrom, CentralTo bool
}

// Arrow is a line and its heads, as Mermaid spells them.
type Arrow string

// The common arrows. Arrows also has those with half a head.
const (
	Call        Arrow = "->>"
	Reply       Arrow = "-->>"
	Async       Arrow = "-)"
	DottedAsync Arrow = "--)"
	Lost        Arrow = "-x"
	DottedLost  Arrow = "--x"
	Line        Arrow = "->"
	DottedLine  Arrow = "-->"
	Both        Arrow = "<<->>"
	DottedBoth  Arrow = "<<-->>"
)

// Arrows lists every arrow. One that starts another comes after it.
var Arrows = []Arrow{
	Call, Reply, Async, DottedAsync, Lost, DottedLost, Line, DottedLine, Both, DottedBoth,
	`--|\`, `--|/`, `--\\`, `--//`, `/|--`, `\|--`, `//--`, `\\--`,
	`-|\`, `-|/`, `-\\`, `-//`, `/|-`, `\|-`, `//-`, `\\-`,
}

// Note is a text at a lifeline. One that is Over a participant may reach as far as Through.
type Note struct {
	Place             Place
	At, Through, Text string
}

// Place is where a note stands.
type Place string

// The places. An empty one is Over.
const (
	Over    Place = "over"
	LeftOf  Place = "left of"
	RightOf Place = "right of"
)

// Activation starts or ends the bar on a lifeline.
type Activation struct {
	Of   string
	Ends bool
}

// Autonumber numbers the messages that follow, or stops that. A zero Start or Step is left to Mermaid.
type Autonumber struct {
	Start, Step float64
	Off         bool
}

// Block is a frame around steps. Alt, Par, ParOver and Critical may have several sections.
type Block struct {
	Kind     BlockKind
	Sections []Section
}

// Section is a part of a block. The Label of a Rect is its colour.
type Section struct {
	Label string
	Steps []Step
}

// BlockKind is a block's keyword.
type BlockKind string

// The kinds of block.
const (
	Loop     BlockKind = "loop"
	Alt      BlockKind = "alt"
	Opt      BlockKind = "opt"
	Par      BlockKind = "par"
	ParOver  BlockKind = "par_over"
	Critical BlockKind = "critical"
	Break    BlockKind = "break"
	Rect     BlockKind = "rect"
)

var blockKinds = []BlockKind{Loop, Alt, Opt, Par, ParOver, Critical, Break, Rect}

// divider is the keyword that starts a further section, or "".
func (k BlockKind) divider() string {
	switch k {
	case Alt:
		return "else"
	case Par, ParOver:
		return "and"
	case Critical:
		return "option"
	}
	return ""
}

// Pitfalls returns the faults of a parsed diagram that Mermaid's parser lets through.
func Pitfalls(d *Diagram) []diagram.Error { return d.pitfalls }
