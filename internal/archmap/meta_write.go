package archmap

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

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
	comments map[string]*comment // of the earlier file, by key and entry
}

// comment is what a person wrote above a line and at its end.
type comment struct{ above, beside []string }

func printMeta(m Meta) string {
	var p metaPrinter
	p.print(m)
	return p.String()
}

func (p *metaPrinter) print(m Meta) {
	p.scalar(formatKey, strconv.Itoa(format))
	for _, s := range [][2]string{{"title", m.Title}, {"language", m.Language}, {"facts", m.Facts}, {"open_first", m.Open}} {
		if s[1] != "" {
			p.scalar(s[0], quote(s[1]))
		}
	}
	if m.Undrawn {
		p.scalar("drawn", "false")
	}
	if m.Reach != (Reach{}) {
		p.block("reach", []string{fmt.Sprint("depth: ", m.Reach.Depth), fmt.Sprint("perspectives: ", m.Reach.Perspectives)}, asItIs)
	}
	p.block("focus", set.Sorted(m.Focus), listItem)
	p.block("sources", set.Sorted(m.Sources), listItem)
	p.block("packages", set.Sorted(m.Packages), listItem)
	p.block("deployed_as", set.Sorted(m.Services), listItem)
	p.block("code_symbols", set.Sorted(m.Symbols), listItem)
	p.block("written_from", set.Sorted(m.WrittenFrom), listItem)
	p.block("uses", set.Sorted(m.Uses), listItem)
	p.block("loose", set.Sorted(m.Loose), listItem)
	p.block("supported", set.Sorted(m.Supported), listItem)
	p.block("links", slices.Sorted(maps.Keys(m.Links)), func(node string) string {
		return quote(node) + ": " + quote(m.Links[node])
	})
	var citations, steps, stamps []string
	for _, c := range m.Citations {
		citations = append(citations, c.flow())
		// A comment stays with its arrow when the rest of the citation changes.
		if note := p.comments[c.commentID()]; note != nil {
			delete(p.comments, c.commentID())
			p.comments["citations\n"+c.flow()] = note
		}
	}
	p.block("citations", set.Sorted(citations), func(c string) string { return "- " + c })
	for _, c := range m.Steps {
		steps = append(steps, "- "+c.flow())
	}
	p.block("sequence_parts", m.Participants, listItem)
	p.block("sequence_steps", steps, asItIs)
	for f, stamp := range m.Written {
		stamps = append(stamps, quote(string(f)+stampBy+string(stamp.By))+":"+stamp.items())
	}
	p.block("written", set.Sorted(stamps), asItIs)
}

func (c Citation) flow() string {
	text := fmt.Sprintf("{from: %s, to: %s, file: %s", quote(c.From), quote(c.To), quote(c.File))
	for _, part := range [][2]string{{"name", c.Name}, {"in", c.In}, {"kind", c.Kind}, {"label", c.Label}, {"quote", c.Quote}} {
		if part[1] != "" {
			text += ", " + part[0] + ": " + quote(part[1])
		}
	}
	return text + c.foreign + "}"
}

func (c Citation) commentID() string { return "citations\n" + c.From + " -> " + c.To }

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
	case n.Style == 0 && isBare(n.Value):
		return n.Value
	}
	return quote(n.Value)
}

func listItem(s string) string { return "- " + quote(s) }

func asItIs(s string) string { return s }

func (s Stamp) items() string {
	var b strings.Builder
	if s.Facts != "" {
		b.WriteString("\n    " + listItem(stampFacts+s.Facts))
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
	if p.Len() > 0 {
		p.WriteByte('\n')
	}
}

func (p *metaPrinter) line(indent, text, id string) {
	if c := p.comments[id]; c != nil {
		delete(p.comments, id)
		for _, line := range c.above {
			p.WriteString(indent + line + "\n")
		}
		text = strings.Join(append([]string{text}, c.beside...), " ")
	}
	p.WriteString(indent + text + "\n")
}

// readForeign gives the comments of a meta.yaml, by the line that they are on, and the keys that omm does not write.
func readForeign(text string) (map[string]*comment, *yaml.Node, error) {
	ours, theirs := Sides(text)
	p := metaPrinter{comments: map[string]*comment{}}
	foreign := &yaml.Node{Kind: yaml.MappingNode}
	var first *yaml.Node
	for _, side := range slices.Compact([]string{ours, theirs}) {
		top, err := parseYAML(side)
		if err != nil {
			return nil, nil, err
		}
		first = cmp.Or(first, top)
		p.note(formatKey, &yaml.Node{HeadComment: top.HeadComment})
		p.note("", &yaml.Node{HeadComment: top.FootComment, LineComment: top.LineComment})
		for key, value := range pairs(top) {
			p.noteLoser(first, key, value)
			if slices.Contains(ownKeys, key.Value) {
				p.noteKey(key, value)
			} else if lookup(foreign, key.Value) == nil {
				foreign.Content = append(foreign.Content, key, value)
			}
		}
	}
	return p.comments, foreign, nil
}

// inherit adds the comments of another element's file.
func (p *metaPrinter) inherit(from inheritance) {
	comments, _, _ := readForeign(from.text) // it was read before
	if from.origin != "" {
		p.note("", &yaml.Node{HeadComment: "# From " + from.origin + ", which is no longer on the map:"})
	}
	for _, id := range slices.Sorted(maps.Keys(comments)) {
		c := comments[id]
		if from.origin != "" {
			id, c = "", &comment{above: slices.Concat(c.above, c.beside)}
		}
		p.note(id, &yaml.Node{HeadComment: strings.Join(c.above, "\n"), LineComment: strings.Join(c.beside, "\n")})
	}
}

// rewriteMeta prints m, with the comments and the foreign keys of the earlier file.
func rewriteMeta(m Meta, earlier string, inherited ...inheritance) (string, error) {
	if len(inherited) == 0 && (onlyOwnKeys(quickYAML(earlier)) || earlier == "") {
		return printMeta(m), nil
	}
	comments, foreign, err := readForeign(earlier)
	if err != nil {
		return "", err
	}
	p := metaPrinter{comments: comments}
	for _, from := range inherited {
		p.inherit(from)
	}
	p.print(m)
	// Comments whose line is gone.
	for _, id := range slices.Sorted(maps.Keys(p.comments)) {
		c := p.comments[id]
		p.WriteString("\n" + strings.Join(slices.Concat(c.above, c.beside), "\n") + "\n")
	}
	if len(foreign.Content) == 0 {
		return p.String(), nil
	}
	rest, err := printYAML(foreign)
	if err != nil {
		return "", err
	}
	text := p.String() + "\n" + rest
	_, err = parseYAML(text) // a foreign key may name an anchor that was on one of ours
	return text, err
}

func onlyOwnKeys(top *yaml.Node) bool {
	if top == nil {
		return false
	}
	for key := range pairs(top) {
		if !slices.Contains(ownKeys, key.Value) {
			return false
		}
	}
	return true
}

// bookkeeping holds the keys whose value nobody chose.
var bookkeeping = []string{"facts", "created", "updated", "update_count", "last_field", "git_commit", "git_branch", "prev_diagram", "children", "kind", "parentPath"}

// noteLoser keeps as a comment the value of the second side of a conflict, where only the first fits.
func (p *metaPrinter) noteLoser(first, key, value *yaml.Node) {
	kept := lookup(first, key.Value)
	if kept == nil || slices.Contains(bookkeeping, key.Value) || slices.Contains(ownKeys, key.Value) && value.Kind != yaml.ScalarNode {
		return
	}
	ours, _ := printYAML(kept)
	if theirs, _ := printYAML(value); theirs != ours {
		lines := strings.ReplaceAll(key.Value+": "+strings.TrimSpace(theirs), "\n", "\n#   ")
		p.note("", &yaml.Node{HeadComment: "# The other branch had " + lines})
	}
}

// noteKey remembers the comments on one of omm's keys and on its entries.
func (p *metaPrinter) noteKey(key, value *yaml.Node) {
	p.note(key.Value, key)
	own := *value
	own.Content = nil
	p.note(key.Value, &own)
	for name, entry := range pairs(value) {
		p.note(key.Value+"\n"+name.Value, name, entry)
	}
	if value.Kind != yaml.SequenceNode {
		return
	}
	for _, item := range value.Content {
		id := key.Value + "\n" + item.Value
		if item.Kind == yaml.MappingNode {
			id = new(metaReader).citation(item).commentID()
		}
		p.note(id, item)
	}
}

// note remembers every comment on and within nodes for the line with this id.
func (p *metaPrinter) note(id string, nodes ...*yaml.Node) {
	for _, n := range nodes {
		above := strings.FieldsFunc(n.HeadComment+"\n"+n.FootComment, func(r rune) bool { return r == '\n' })
		beside := strings.FieldsFunc(n.LineComment, func(r rune) bool { return r == '\n' })
		if len(above)+len(beside) > 0 {
			if p.comments[id] == nil {
				p.comments[id] = &comment{}
			}
			c := p.comments[id]
			if !slices.Equal(c.above, above) { // both sides of a conflict hold most comments
				c.above = append(c.above, above...)
			}
			c.beside = union(c.beside, beside)
		}
		p.note(id, n.Content...)
	}
}
