package archmap

import (
	"fmt"

	"omm/internal/plain"
)

// Citation names the code that shows an arrow. It holds no value, as any may be a secret.
type Citation struct {
	From, To string // node ids
	File     string
	// Name is a call such as "subprocess.run()", a key or another word of File. With none, the file as a whole is cited.
	Name string
	// In is the symbol, or the path of keys, that Name has to stand in.
	In string
	// Kind is what crosses, if omm found it itself: call, http, rpc, queue, table, return or order.
	Kind string
	// Label is the text of a step's message.
	Label string
	// Quote is source text in place of Name, as a person or an earlier omm wrote it. A scan replaces it.
	Quote string
	// Added is set when a person wrote the citation.
	Added bool
	// Foreign holds its other keys, as they are printed.
	Foreign string
}

// String is the citation as meta.yaml has it, and as it is stamped.
func (c Citation) String() string {
	text := fmt.Sprintf("{from: %s, to: %s, file: %s", plain.YAML(c.From), plain.YAML(c.To), plain.YAML(c.File))
	for _, part := range [][2]string{{"name", c.Name}, {"in", c.In}, {"kind", c.Kind}, {"label", c.Label}, {"quote", c.Quote}} {
		if part[1] != "" {
			text += ", " + part[0] + ": " + plain.YAML(part[1])
		}
	}
	return text + c.Foreign + "}"
}

// The kinds of Citation that omm finds itself. A link between services gives its own.
const (
	ByCall   = "call"
	ByImport = "import"
	ByTable  = "table"
	ByReturn = "return"
	ByOrder  = "order" // one function runs the one end and then the other
	ByEntry  = "entry" // the first step of the outline's flow, if that is one of the system's entries
)

const pairArrow = " -> "

// Pair is how meta.yaml names an arrow or a use.
func Pair(from, to string) string { return from + pairArrow + to }
