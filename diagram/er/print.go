package er

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"omm/diagram"
)

// Print writes a diagram as Mermaid, which accepts it whatever the model holds. An id that Mermaid
// would misread gives way to a safe one. It is for the caller to keep within diagram.MaxChars.
func Print(d *Diagram) string {
	p := printer{names: diagram.NewNames(isReserved), declared: map[string]bool{}}
	p.out.WriteString(Header + "\n")
	if slices.Contains(directions, d.Direction) {
		p.out.WriteString("    direction " + d.Direction + "\n")
	}
	for _, e := range d.Entities {
		p.entity(e)
	}
	for _, r := range d.Relationships {
		for _, id := range []string{r.From, r.To} {
			if !p.declared[id] && p.names.Word(id) != id {
				p.entity(Entity{ID: id})
			}
		}
	}
	for _, r := range d.Relationships {
		line := "--"
		if r.Dashed {
			line = ".."
		}
		marks := mark(r.FromCount, "||", "|o", "}o", "}|", "u") + line + mark(r.ToCount, "||", "o|", "o{", "|{")
		p.out.WriteString("    " + p.names.Word(r.From) + " " + marks + " " + p.names.Word(r.To) + ` : "` + escape(r.Label) + "\"\n")
	}
	return p.out.String()
}

type printer struct {
	out      strings.Builder
	names    *diagram.Names
	declared map[string]bool
}

func mark(c Cardinality, spellings ...string) string {
	if c < 0 || int(c) >= len(spellings) {
		c = One
	}
	return spellings[c]
}

// isReserved also holds for a word that could start a direction statement with the next line.
func isReserved(word string) bool {
	word = strings.ToLower(word)
	return strings.HasSuffix(word, "direction") || slices.Contains([]string{
		"erdiagram", "style", "classdef", "class", "subgraph", "end", "one", "many", "to", "acctitle", "accdescr",
	}, word)
}

func escape(text string) string { return diagram.Escape(text, acts) }

// acts finds what ends a quoted text, and what Mermaid draws as Markdown, HTML, a generic type or an icon.
func acts(s string, i int, r rune) bool {
	before, after := s[:i], s[i+utf8.RuneLen(r):]
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	switch r {
	case '"', '%', '\\', '`', '~', '*', '&', '<', '>', '#':
		return true
	case '_':
		// A private name's mark could only open an emphasis, which needs another to close it.
		if i == 0 && diagram.IsWord(next) && !strings.Contains(after, "_") {
			return false
		}
		return last == '_' || next == '_' || !diagram.IsWord(last) || !diagram.IsWord(next)
	case ':':
		return strings.HasPrefix(after, "fa-")
	}
	const keyword = "direction"
	return diagram.IsSpace(r) && i >= len(keyword) && strings.EqualFold(before[i-len(keyword):], keyword)
}

func (p *printer) entity(e Entity) {
	word := p.names.Word(e.ID)
	p.out.WriteString("    " + word)
	if label := escape(cmp.Or(e.Label, e.ID)); label != word && label != "" && !p.declared[e.ID] {
		p.out.WriteString(`["` + label + `"]`)
	}
	p.declared[e.ID] = true
	if len(e.Attributes) > 0 {
		p.out.WriteString(" {\n")
		for _, a := range e.Attributes {
			p.attribute(a)
		}
		p.out.WriteString("    }")
	}
	p.out.WriteByte('\n')
}

func (p *printer) attribute(a Attribute) {
	p.out.WriteString("        " + attributeWord(a.Type) + " " + attributeWord(a.Name))
	separator := " "
	for _, key := range []Key{Primary, Foreign, Unique} {
		if slices.Contains(a.Keys, key) {
			p.out.WriteString(separator + string(key))
			separator = ", "
		}
	}
	if comment := escape(a.Comment); comment != "" {
		p.out.WriteString(` "` + comment + `"`)
	}
	p.out.WriteByte('\n')
}

// attributeWord puts a type or name in backticks, unless it is one plain word.
func attributeWord(text string) string {
	word := escape(text)
	if word == "" { // Mermaid needs both, so a blank stands in
		word = escape(" ")
	}
	s := diagram.Scanner{Text: word}
	if !isKey(&s) && startsWord(s.Peek()) && s.While(inWord) == word && !strings.ContainsFunc(word, diagram.IsSpace) {
		return word
	}
	return "`" + word + "`"
}
