package store

import (
	"slices"
	"strings"

	"omm/internal/archmap"

	"go.yaml.in/yaml/v3"
)

// parseSides parses a text or, if it has merge markers, each of its sides.
func parseSides(text string) (sides []*yaml.Node, err error) {
	ours, theirs := archmap.Sides(text)
	for _, side := range slices.Compact([]string{ours, theirs}) {
		top := quickYAML(side)
		if top == nil {
			if top, err = parseYAML(side); err != nil {
				return nil, err
			}
		}
		sides = append(sides, top)
	}
	return sides, nil
}

// foreignKeys gives the keys of a meta.yaml that omm does not write.
func foreignKeys(text string) (*yaml.Node, error) {
	foreign := &yaml.Node{Kind: yaml.MappingNode}
	if text == "" {
		return foreign, nil
	}
	sides, err := parseSides(text)
	for _, top := range sides {
		for key, value := range pairs(top) {
			if !slices.Contains(ownKeys, key.Value) && lookup(foreign, key.Value) == nil {
				foreign.Content = append(foreign.Content, key, value)
			}
		}
	}
	return foreign, err
}

// commentReader gathers the comments among omm's keys. Those on other keys stay in the nodes.
type commentReader struct{ archmap.Comments }

func readComments(text string) archmap.Comments {
	var p commentReader
	sides, _ := parseSides(text) // it was read before
	for _, top := range sides {
		p.note(formatKey, &yaml.Node{HeadComment: top.HeadComment})
		p.note("", &yaml.Node{HeadComment: top.FootComment, LineComment: top.LineComment})
		p.noteKeys(sides[0], top)
	}
	return p.Comments
}

// noteKeys reads one side of an element's keys. Without a conflict it is the first.
func (p *commentReader) noteKeys(first, side *yaml.Node) {
	for key, value := range pairs(side) {
		if lookup(first, key.Value) != value {
			p.noteDiscarded(first, key, value)
		}
		if slices.Contains(ownKeys, key.Value) {
			p.noteKey(key, value)
		}
	}
}

// bookkeeping holds the keys whose value nobody chose.
var bookkeeping = []string{"facts", "created", "updated", "update_count", "last_field", "git_commit", "git_branch", "prev_diagram", "children", "kind", "parentPath"}

// noteDiscarded keeps as a comment the value of the second side of a conflict, where only the first fits.
func (p *commentReader) noteDiscarded(first, key, value *yaml.Node) {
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
func (p *commentReader) noteKey(key, value *yaml.Node) {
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
			id = commentID(new(metaReader).citation(item))
		}
		p.note(id, item)
	}
}

// note remembers every comment on and within nodes for the line with this id.
func (p *commentReader) note(id string, nodes ...*yaml.Node) {
	lines := func(text string) []string { return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }) }
	for _, n := range nodes {
		p.Add(id, archmap.Comment{Above: lines(n.HeadComment + "\n" + n.FootComment), Beside: lines(n.LineComment)})
		p.note(id, n.Content...)
	}
}
