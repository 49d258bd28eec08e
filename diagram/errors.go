package diagram

import "fmt"

// Limits of Mermaid as GitHub runs it, and of omm.
const (
	MaxEdges = 500     // Mermaid rejects more
	MaxChars = 50_000  // Mermaid draws no longer text
	MaxBytes = 1 << 20 // omm reads no longer text
	MaxDepth = 32      // omm reads no deeper subgraphs
)

// Error is a fault in a diagram's text.
type Error struct {
	Pos
	Kind    Kind
	Message string
	Fix     string // how to fix it

	edits   []edit // the one right answer, where there is one
	keyword string // the id that Mermaid takes for a keyword
}

func (e Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Repairable tells whether Repair puts the fault right.
func (e Error) Repairable() bool { return e.edits != nil || e.keyword != "" }

// Kind sorts faults by their effect.
type Kind int

// The kinds. Parse returns the first four, and Pitfalls the last four.
const (
	Syntax      Kind = iota // Mermaid rejects the text
	BadHeader               // it does so for the first line
	Unbalanced              // it does so for a bracket or quote
	TooLarge                // the text is past a limit
	Misleading              // Mermaid draws something other than what was meant
	Undrawable              // Mermaid parses the text and fails to draw it
	NoDirection             // the header leaves the direction to Mermaid
)

// Pitfalls returns the faults of a parsed diagram that Mermaid's parser lets through.
func Pitfalls(f *Flowchart) []Error { return f.pitfalls }
