package deploy

import (
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"

	"go.yaml.in/yaml/v3"
)

// node is a part of a YAML document. It follows aliases and merges, and takes a wrong shape for an absent value.
type node struct {
	*yaml.Node
	file string
}

// maxNodes bounds a document with its aliases written out. A manifest of the largest size that is read has fewer.
const maxNodes = 1 << 20

// yaml gives the documents of a file. One that is broken or templated has none, and is listed.
func (r *repository) yaml(file string) []node {
	documents, ok := r.documents[file]
	if !ok {
		var err error
		if documents, err = parseYAML(file, r.text(file)); err != nil && strs.ContainsAny(r.text(file), "{{", "{%", "<%") {
			r.skip(file, "templated manifest")
		} else if err != nil {
			r.broken(file, err)
		}
		r.documents[file] = documents
	}
	return documents
}

// document is the first of a file.
func (r *repository) document(file string) node {
	if documents := r.yaml(file); len(documents) > 0 {
		return documents[0]
	}
	return node{}
}

func parseYAML(file, text string) (documents []node, _ error) {
	decoder, sizes, size := yaml.NewDecoder(strings.NewReader(text)), map[*yaml.Node]int{}, 0
	for {
		var doc yaml.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if size += expandedSize(&doc, sizes); size > maxNodes {
			return nil, errors.New("its aliases expand too far")
		}
		for _, root := range doc.Content {
			documents = append(documents, node{file: file}.child(root))
		}
	}
}

func expandedSize(n *yaml.Node, anchors map[*yaml.Node]int) int {
	if n.Alias != nil {
		if size, ok := anchors[n.Alias]; ok {
			return size
		}
		return maxNodes + 1 // it lies inside its own anchor
	}
	size := 1
	for _, child := range n.Content {
		size = min(size+expandedSize(child, anchors), maxNodes+1)
	}
	if n.Anchor != "" {
		anchors[n] = size
	}
	return size
}

func (n node) child(c *yaml.Node) node {
	if c.Alias != nil {
		c = c.Alias
	}
	return node{c, n.file}
}

func (n node) is(kind yaml.Kind) bool { return n.Node != nil && n.Kind == kind }

// text is that of a scalar.
func (n node) text() string {
	if !n.is(yaml.ScalarNode) || n.Tag == "!!null" {
		return ""
	}
	return n.Value
}

func (n node) place() facts.Place {
	if n.Node == nil {
		return facts.Place{File: n.file, Line: 1}
	}
	return facts.Place{File: n.file, Line: n.Line}
}

func (n node) value() value { return value{n.text(), n.place()} }

// pairs yields the keys and values of a mapping, its own before those that it merges in.
func (n node) pairs() iter.Seq2[node, node] {
	return func(yield func(node, node) bool) {
		if !n.is(yaml.MappingNode) {
			return
		}
		var merged []node
		for i := 0; i+1 < len(n.Content); i += 2 {
			if key, v := n.child(n.Content[i]), n.child(n.Content[i+1]); key.Value == "<<" {
				merged = append(merged, v.items()...)
			} else if !yield(key, v) {
				return
			}
		}
		if merged == nil {
			return
		}
		seen := map[string]bool{}
		for i := 0; i < len(n.Content); i += 2 {
			seen[n.Content[i].Value] = true
		}
		for _, base := range merged {
			for key, v := range base.pairs() {
				if !seen[key.Value] && !yield(key, v) {
					return
				}
				seen[key.Value] = true
			}
		}
	}
}

// at follows keys through nested mappings.
func (n node) at(keys ...string) node {
	if len(keys) == 0 {
		return n
	}
	for key, v := range n.pairs() {
		if key.Value == keys[0] {
			return v.at(keys[1:]...)
		}
	}
	return node{file: n.file}
}

// items are those of a list, or else the node itself.
func (n node) items() (items []node) {
	if n.Node == nil {
		return nil
	}
	if !n.is(yaml.SequenceNode) {
		return []node{n}
	}
	for _, item := range n.Content {
		items = append(items, n.child(item))
	}
	return items
}

// names are the keys of a mapping, or else the scalars among the items.
func (n node) names() (names []value) {
	for key := range n.pairs() {
		names = append(names, key.value())
	}
	for _, item := range n.items() {
		if item.text() != "" {
			names = append(names, item.value())
		}
	}
	return names
}

// variables reads a mapping, a list of "NAME=value", or a list of names and values.
func (n node) variables() (given []Given) {
	for key, v := range n.pairs() {
		given = append(given, Given{Name: key.Value, Kind: facts.Env, Value: v.text(), Place: key.place()})
	}
	if n.is(yaml.SequenceNode) {
		for _, item := range n.items() {
			name, text, _ := strings.Cut(item.text(), "=")
			if item.is(yaml.MappingNode) {
				name, text = item.at("name").text(), item.at("value").text()
			}
			given = append(given, Given{Name: name, Kind: facts.Env, Value: text, Place: item.place()})
		}
	}
	return given
}

// keys lists the scalars below a node, each under its path: "a.b[0].c".
func (n node) keys(prefix string) (given []Given) {
	switch {
	case n.is(yaml.MappingNode):
		for key, v := range n.pairs() {
			given = append(given, v.keys(strs.Dotted(prefix, key.Value))...)
		}
	case n.is(yaml.SequenceNode):
		for i, item := range n.items() {
			given = append(given, item.keys(prefix+"["+strconv.Itoa(i)+"]")...)
		}
	case n.Node != nil:
		given = append(given, Given{Name: prefix, Kind: facts.ConfigKey, Value: n.text(), Place: n.place()})
	}
	return given
}
