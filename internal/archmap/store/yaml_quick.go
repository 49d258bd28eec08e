package store

import (
	"strconv"
	"strings"
	"unicode"

	"omm/internal/plain"

	"go.yaml.in/yaml/v3"
)

// quickYAML reads the plain layout in which omm and oh-my-mermaid write meta.yaml. With the
// library alone, a command that loads 5,000 elements takes half as long again.
// It returns nil for any other text.
func quickYAML(text string) *yaml.Node {
	return new(quickParser).parse(text)
}

// parse is quickYAML in the memory of the last result, which must be out of use.
func (p *quickParser) parse(text string) *yaml.Node {
	*p = quickParser{rest: text, nodes: p.nodes}
	p.next()
	top := p.block(0)
	if top == nil || top.Kind != yaml.MappingNode || p.line != "" {
		return nil
	}
	return top
}

type quickParser struct {
	rest           string
	line           string // the current one, less its indent; "" at the end
	indent, number int
	nodes          []*yaml.Node
	used           int // of nodes
}

func (p *quickParser) next() {
	for p.line = ""; p.line == "" && p.rest != ""; p.number++ {
		var whole string
		whole, p.rest, _ = strings.Cut(p.rest, "\n")
		p.line = strings.TrimLeft(whole, " ")
		p.indent = len(whole) - len(p.line)
	}
}

func (p *quickParser) node(kind yaml.Kind, value string) *yaml.Node {
	if p.used == len(p.nodes) {
		p.nodes = append(p.nodes, &yaml.Node{})
	}
	n := p.nodes[p.used]
	p.used++
	*n = yaml.Node{Kind: kind, Value: value, Line: p.number, Content: n.Content[:0]}
	return n
}

// block reads the list or mapping whose lines have this indent.
func (p *quickParser) block(indent int) *yaml.Node {
	if p.line == "" || p.indent != indent || indent > 4 {
		return nil
	}
	n := p.node(yaml.MappingNode, "")
	if p.line[0] == '-' {
		n.Kind = yaml.SequenceNode
	}
	for p.line != "" && p.indent >= indent {
		if p.indent > indent {
			return nil
		}
		rest, ok := strings.CutPrefix(p.line, "- ")
		if ok != (n.Kind == yaml.SequenceNode) {
			return nil
		}
		if !ok {
			var key string
			if key, rest, ok = strings.Cut(p.line, ":"); !ok || !plain.IsBareYAML(key) || !unicode.IsLetter(rune(key[0])) || len(key) > 255 {
				return nil
			}
			if rest, ok = strings.CutPrefix(rest, " "); ok == (rest == "") {
				return nil
			}
			n.Content = append(n.Content, p.node(yaml.ScalarNode, key))
		}
		value := p.value(rest, indent)
		if value == nil {
			return nil
		}
		n.Content = append(n.Content, value)
	}
	return n
}

func (p *quickParser) value(text string, indent int) *yaml.Node {
	var n *yaml.Node
	switch {
	case text == "":
		p.next()
		return p.block(indent + 2)
	case text == "[]":
		n = p.node(yaml.SequenceNode, "")
	case plain.IsBareYAML(text):
		n = p.node(yaml.ScalarNode, text)
	case isSimplyQuoted(text):
		n = p.node(yaml.ScalarNode, text[1:len(text)-1])
		n.Style = yaml.DoubleQuotedStyle
	}
	p.next()
	return n
}

// isSimplyQuoted reports whether text is printable characters between double quotes, with no escape.
func isSimplyQuoted(text string) bool {
	if len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' {
		return false
	}
	return !strings.ContainsFunc(text[1:len(text)-1], func(r rune) bool {
		return r == '"' || r == '\\' || !strconv.IsPrint(r)
	})
}
