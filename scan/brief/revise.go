package brief

import (
	"fmt"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/scan/answer"
)

const reviseRules = `You keep an architecture map true. The code that these texts were written from has changed, and is shown as it is now. ` + inForm +
	`- A new node needs a title, 1 to 3 sentences on how it behaves, and labels of 2 to 6 words for its arrows. If one of its files does not belong in it, add a node with that in sources.
- Send other text, steps or a list of the guide again, whole, only if it is now wrong or misses something important. Names in backticks must exist.
`

// codeEach is the tokens of code that are sent for one element.
const codeEach = 900

// Revise asks for the text of elements that are new, or whose code has changed.
func Revise(v *evidence.View, elements []string, language string) Brief {
	r, output := NewReader(v), 30
	var b strings.Builder
	parent := ""
	for _, element := range elements {
		e := v.Map.Elements[element]
		if archmap.Depth(element) == 1 || e.Author(archmap.Sequence) == archmap.Agent {
			parent = ""
			text := plain.JSON(asAnswer(v, e, false))
			b.WriteString(text + "\n")
			output += tokensOf([]string{text}) / 2
		} else if archmap.Parent(element) != parent {
			parent = archmap.Parent(element)
			b.WriteString("path " + parent + "\n")
		}
		if parent != "" && e.IsUnwritten() {
			fmt.Fprintf(&b, "new node %s; arrows: %s\n", e.Name(), list(arrowsAt(v, parent, e.Name()), 6))
		} else if parent != "" {
			fmt.Fprintf(&b, "node %s %q: %s\n", e.Name(), plain.Line(e.Title()), plain.Line(said(e, archmap.Description)))
		}
		b.WriteString(r.changes(element))
		output += textTokens
	}
	return newBrief(reviseRules+amendRule+inLanguage(language), b.String(), output)
}

// changes gives the symbols that changed under an element's text or, if it records none, its main code.
func (r *Reader) changes(element string) (text string) {
	changed := r.v.ChangedBasis(element)
	if changed == nil {
		own := &Reader{sheet: newSheet(r.v, element), listings: r.listings, seen: r.seen}
		code, isWhole := own.everything(codeEach)
		if !isWhole {
			code = strings.Join(fit(own.tree(codeEach/6), codeEach/6), "\n") + "\n" + own.central(codeEach, true)
		}
		return code
	}
	var present []string
	for _, address := range changed {
		if symbols, _ := answer.FindSymbol(r.v, archmap.Overall, address); symbols != nil {
			present = append(present, address)
		} else {
			text += "--- gone: " + r.short(address) + "\n"
		}
	}
	return text + r.Read(present, codeEach*min(len(present), 2))
}
