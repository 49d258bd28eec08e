package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/internal/set"

	"go.yaml.in/yaml/v3"
)

// ownKeys are the keys of meta.yaml that omm writes.
var ownKeys = []string{formatKey, "title", "language", "facts", "reach", "focus", "sources", "packages", "uses", "loose", "supported", "links", "citations", "written",
	"open_first", "drawn", "deployed_as", "code_symbols", "written_from", "sequence_parts", "sequence_steps"}

// metaPrinter writes omm's keys. Git takes changes to neighbouring lines for a conflict,
// so a blank line parts the keys, and each entry has a line of its own.
type metaPrinter struct {
	strings.Builder
	comments archmap.Comments // those that are still to be printed
	inEntry  bool             // of grouping.yaml, where keys are indented and stand together
}

func printMeta(m archmap.Meta) string {
	var p metaPrinter
	p.print(m)
	return p.String()
}

func (p *metaPrinter) print(m archmap.Meta) {
	p.scalar(formatKey, strconv.Itoa(max(m.Format, 1)))
	p.printKeys(m)
}

func (p *metaPrinter) printKeys(m archmap.Meta) {
	for _, s := range [][2]string{{"title", m.Title}, {"language", m.Language}, {"facts", m.InterfaceHash}, {"open_first", m.Open}} {
		if s[1] != "" {
			p.scalar(s[0], plain.YAML(s[1]))
		}
	}
	if m.Undrawn {
		p.scalar("drawn", "false")
	}
	if m.Reach != (archmap.Reach{}) {
		p.block("reach", []string{fmt.Sprint("depth: ", m.Reach.Depth), fmt.Sprint("perspectives: ", m.Reach.Perspectives)}, asItIs)
	}
	p.block("focus", set.Sorted(m.Focus), listItem)
	p.block("sources", set.Sorted(m.Sources), listItem)
	p.block("packages", set.Sorted(m.Packages), listItem)
	p.block("deployed_as", set.Sorted(m.Services), listItem)
	p.block("code_symbols", set.Sorted(m.Symbols), listItem)
	p.block("written_from", set.Sorted(m.WrittenFrom), listItem)
	p.block("uses", set.Sorted(m.Uses), listItem)
	p.block("loose", set.Sorted(m.BodyOnly), listItem)
	p.block("supported", set.Sorted(m.Supported), listItem)
	p.block("links", slices.Sorted(maps.Keys(m.Links)), func(node string) string {
		return plain.YAML(node) + ": " + plain.YAML(m.Links[node])
	})
	var citations, steps, stamps []string
	for _, c := range m.Citations {
		citations = append(citations, c.String())
		// A comment stays with its arrow when the rest of the citation changes.
		if note, ok := p.comments[commentID(c)]; ok {
			delete(p.comments, commentID(c))
			p.comments["citations\n"+c.String()] = note
		}
	}
	p.block("citations", set.Sorted(citations), func(c string) string { return "- " + c })
	for _, c := range m.Steps {
		steps = append(steps, "- "+c.String())
	}
	p.block("sequence_parts", m.Participants, listItem)
	p.block("sequence_steps", steps, asItIs)
	for f, stamp := range m.Written {
		stamps = append(stamps, plain.YAML(string(f)+stampBy+string(stamp.By))+":"+stampItems(stamp))
	}
	if !p.inEntry {
		p.block("written", set.Sorted(stamps), asItIs)
	}
}

func commentID(c archmap.Citation) string { return "citations\n" + archmap.Pair(c.From, c.To) }

// flowText writes a value of a person's on one line, without its comments.
func flowText(n *yaml.Node) string {
	n = cmp.Or(n.Alias, n)
	var parts []string
	for _, child := range n.Content {
		if child.Alias != nil { // it may lead back here
			child = &yaml.Node{Kind: yaml.ScalarNode, Value: "*" + child.Value}
		}
		parts = append(parts, flowText(child))
	}
	switch {
	case n.Kind == yaml.SequenceNode:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Kind == yaml.MappingNode:
		var entries []string
		for pair := range slices.Chunk(parts, 2) {
			entries = append(entries, strings.Join(pair, ": "))
		}
		return "{" + strings.Join(entries, ", ") + "}"
	case n.Style == 0 && plain.IsBareYAML(n.Value):
		return n.Value
	}
	return plain.YAML(n.Value)
}

func listItem(s string) string { return "- " + plain.YAML(s) }

func asItIs(s string) string { return s }

func stampItems(s archmap.Stamp) string {
	var b strings.Builder
	if s.InterfaceHash != "" {
		b.WriteString("\n    " + listItem(stampFacts+s.InterfaceHash))
	}
	for h := range strings.FieldsSeq(s.Hash) {
		b.WriteString("\n    " + listItem(h))
	}
	return b.String()
}

func (p *metaPrinter) scalar(key, value string) {
	p.gap()
	p.line("", key+": "+value, key)
}

func (p *metaPrinter) block(key string, entries []string, text func(entry string) string) {
	if len(entries) == 0 {
		return
	}
	p.gap()
	p.line("", key+":", key)
	for _, entry := range entries {
		p.line("  ", text(entry), key+"\n"+entry)
	}
}

func (p *metaPrinter) gap() {
	if p.Len() > 0 && !p.inEntry {
		p.WriteByte('\n')
	}
}

func (p *metaPrinter) line(indent, text, id string) {
	if p.inEntry {
		indent += "  "
	}
	if c, ok := p.comments[id]; ok {
		delete(p.comments, id)
		for _, line := range c.Above {
			p.WriteString(indent + line + "\n")
		}
		text = strings.Join(append([]string{text}, c.Beside...), " ")
	}
	p.WriteString(indent + text + "\n")
}

// rewriteMeta prints m with its comments, and the foreign keys of the earlier file.
func rewriteMeta(m archmap.Meta, comments archmap.Comments, earlier string) (string, error) {
	p := metaPrinter{comments: maps.Clone(comments)}
	p.print(m)
	p.printRest()
	foreign, err := foreignKeys(earlier)
	if err != nil || len(foreign.Content) == 0 {
		return p.String(), err
	}
	rest, err := printYAML(foreign)
	if err != nil {
		return "", err
	}
	text := p.String() + "\n" + rest
	_, err = parseYAML(text) // a foreign key may name an anchor that was on one of ours
	return text, err
}

// printRest prints the comments whose line is gone.
func (p *metaPrinter) printRest() {
	for _, id := range set.Keys(p.comments) {
		c := p.comments[id]
		p.WriteString("\n" + strings.Join(slices.Concat(c.Above, c.Beside), "\n") + "\n")
	}
}
