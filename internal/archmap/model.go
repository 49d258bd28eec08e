// Package archmap is the map's model. Package store reads and writes it.
package archmap

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

// Map is the content of a .omm/ folder. Any number of goroutines may read one.
type Map struct {
	// Config is only read; SetConfig changes it. It is zero when Problems names config.yaml.
	Config Config
	// Baseline is only read; SetBaseline changes it.
	Baseline map[string][]string
	// Elements is by full path, such as "overall-architecture/store".
	// Add and drop entries only through Ensure, Remove and Move.
	Elements map[string]*Element
	// Readme is .omm/README.md. Update keeps what a person wrote in it, unless ReplaceReadme is set.
	Readme        string
	ReplaceReadme bool
	// Pages are the generated *.md files that Readme links to, by their path below .omm/.pages/.
	Pages    map[string]string
	Problems []Problem // files that could not be read; the rest of the map still works
	// Grouped is set for a map of format 2: it has a grouping.yaml, and leaves out what can be derived.
	Grouped bool
	// Grouping is the text of that file as it was read. With GroupingBroken, it or its stamps could not be read, and stay as they are.
	Grouping       string
	GroupingBroken bool
	// Unlisted holds, by path, the stamps of the entries that a person has taken out of that file. It is only read.
	Unlisted map[string]map[Field]Stamp
	// Top is .omm/ itself as it was read: README.md and its stamp.
	Top *Element

	children map[string][]*Element // by the parent's path, sorted
}

// Problem names a broken file of the map.
type Problem struct {
	Element string
	File    string // relative to the repository
	Line    int
	Message string
	// Conflict is set when the cause is merge markers.
	Conflict bool
	// TooLarge is set when the cause is a limit of size or depth.
	TooLarge bool
	Source   string // the text of Line
}

// Config is .omm/config.yaml. The repository is untrusted, so it can lower a cap and choose no agent.
type Config struct {
	Language     string   `yaml:"language"`
	Include      []string `yaml:"include"`
	Exclude      []string `yaml:"exclude"`
	MaxTokens    int      `yaml:"max-tokens"`
	MaxCost      float64  `yaml:"max-cost"`
	Timeout      string   `yaml:"timeout"`
	Perspectives int      `yaml:"perspectives"`
	Depth        int      `yaml:"depth"`
	// Rules stay as written, so that a faulty rule stops `omm check` alone.
	Rules yaml.Node `yaml:"rules"`

	Doubts []Doubt `yaml:"-"`
}

// Field names one of an element's texts.
type Field string

// The fields.
const (
	Description Field = "description"
	Diagram     Field = "diagram"
	Constraint  Field = "constraint"
	Concern     Field = "concern"
	Context     Field = "context"
	Todo        Field = "todo"
	Note        Field = "note"
	// Guide tells a newcomer how to run, read and change the code. It is Markdown with headings.
	Guide Field = "guide"
	// Sequence and Entities are further diagrams. Diagram stays a flowchart, which is all that oh-my-mermaid reads.
	Sequence Field = "sequence"
	Entities Field = "entities"
)

// Fields lists the fields in the order in which they are shown.
var Fields = []Field{Description, Diagram, Constraint, Concern, Context, Todo, Note, Guide, Sequence, Entities}

// IsDiagram reports whether the field is Mermaid, and not Markdown.
func (f Field) IsDiagram() bool { return f == Diagram || f == Sequence || f == Entities }

// IsNote reports whether the field is one of the short texts beside the description.
func (f Field) IsNote() bool { return f != Description && f != Guide && !f.IsDiagram() }

// Element is a perspective or a box in one. Its texts are in the folder at its path,
// and a node of its diagram stands for the child whose name is the node's id.
type Element struct {
	Path   string
	Fields map[Field]string // with "\n" line ends and no BOM, however they were saved
	Meta   Meta
	// Extra names the files in the folder that omm does not know or cannot read.
	// They follow a Move and go with a Remove. The list is only to be read.
	Extra    []string
	Edits    Edits
	Comments Comments
	Origin   Origin
	// Derived is set for an element that the map does not store.
	Derived bool
}

// Origin is how an element was found on disk. It is zero for a new one.
type Origin struct {
	Path     string
	Meta     MetaState
	MetaText string
	// Listed is set if grouping.yaml had an entry for it, at Line.
	Listed bool
	Line   int
}

// MetaState is how an element's meta.yaml was found.
type MetaState int

// The states.
const (
	MetaSound  MetaState = iota // or absent
	MetaMerged                  // it has merge markers; Meta holds both sides, and that is written back
	MetaBroken                  // Meta is empty, and the file is left for a person to mend
)

// Meta is an element's entry in grouping.yaml and the part of its meta.yaml that omm understands. Other keys stay in that file.
type Meta struct {
	Title string
	// Sources are what the element owns: a file, a folder that ends in "/", or a glob with "*".
	// "**" is everything.
	Sources []string
	// Packages are the third-party packages that the element stands for.
	Packages []string
	// Services are the services that the element stands for, by the names that `omm facts` gives them.
	Services []string
	// Symbols are those that it stands for, each as "path#Type.method". They make it the owner of no file.
	Symbols []string
	// Open is the file to open first, which its node's label names.
	Open string
	// Undrawn is set for one that has no node, and is listed under its parent's picture.
	Undrawn bool
	// Uses names the siblings that the element depends on, drawn or not.
	Uses []string
	// BodyOnly lists the "from -> to" pairs of the diagram that rest only on code in function bodies.
	BodyOnly []string
	// Supported lists the pairs of the diagram that rest on imports, or once did, and that no Uses records.
	Supported []string
	// Links maps nodes of the diagram that are not children to the elements they stand for.
	Links map[string]string
	// Citations support the diagram's arrows that no import shows.
	Citations []Citation
	// Steps support the messages of the sequence diagram, each that with its ends and its Label.
	Steps []Citation
	// Participants says what those of the agent's sequence diagram stand for, each as an id, a space and a source.
	Participants []string
	// Written tells, for each field that omm wrote, who wrote it and what it said.
	Written map[Field]Stamp
	// InterfaceHash is of the imports and exports that the agent's text was written from.
	InterfaceHash string
	// WrittenFrom lists the symbols that the agent's text is about, each with a hash of what it did then. It takes the place of InterfaceHash.
	WrittenFrom []string
	// Focus, on the overall architecture, holds the paths that the scan was narrowed to.
	Focus []string
	// Language is the language that the agent wrote in.
	Language string
	// Reach, on the overall architecture, is how far the agent was asked to go.
	Reach Reach
	// PrevDiagram is oh-my-mermaid's copy of the diagram before its last write. It is only read.
	PrevDiagram string
	// Format is the version that its meta.yaml names.
	Format int
	// Foreign is set when the file has keys that neither omm nor oh-my-mermaid writes.
	Foreign bool
}

// Reach is a number of perspectives and of levels.
type Reach struct{ Perspectives, Depth int }

// Author is who wrote a field.
type Author string

// The authors.
const (
	Outline Author = "outline"
	Agent   Author = "agent"
	Person  Author = "person"
)

// IsAuthored reports whether a field is a person's or an agent's work, which no scan could make again.
func (by Author) IsAuthored() bool { return by == Agent || by == Person }

// Stamp records a field as omm wrote it. A field that no longer matches its stamp is a person's.
type Stamp struct {
	By Author
	// Hash holds one hash for each line of the text, so that stamps merge when their texts do.
	Hash string
	// InterfaceHash, on a person's text, is of the imports and exports when omm first saw that text.
	InterfaceHash string
}

// Doubt is a part of the config that seems meant as a setting, and is not in force.
type Doubt struct {
	Problem
	// Rules is set where it seems to hold rules, which bear on `omm check` alone.
	Rules bool
}

// Error names the file, the line and the fault.
func (p Problem) Error() string {
	if p.Line > 0 {
		return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
	}
	return p.File + ": " + p.Message
}
