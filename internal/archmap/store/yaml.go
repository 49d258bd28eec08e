package store

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"go.yaml.in/yaml/v3"
)

// lineError is a fault at a line of a file. Line 0 is the file as a whole.
type lineError struct {
	line    int
	message string
}

func (e lineError) Error() string { return e.message }

// parseYAML reads a file of keys and values, comments included, and returns its mapping.
func parseYAML(text string) (*yaml.Node, error) {
	var doc, more yaml.Node
	dec := yaml.NewDecoder(strings.NewReader(text))
	if err := dec.Decode(&doc); errors.Is(err, io.EOF) {
		return &yaml.Node{Kind: yaml.MappingNode, HeadComment: strings.TrimSpace(text)}, nil
	} else if err != nil {
		return nil, yamlError(err)
	}
	if err := dec.Decode(&more); err == nil && !isNull(more.Content[0]) {
		return nil, lineError{more.Line, "holds a second YAML document; join the two"}
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, yamlError(err)
	}
	top := doc.Content[0]
	if isNull(top) {
		top.Kind, top.Tag, top.Value = yaml.MappingNode, "", ""
	}
	if top.Kind != yaml.MappingNode {
		return nil, lineError{top.Line, `expected lines of the form "key: value"`}
	}
	top.HeadComment = strings.TrimSpace(doc.HeadComment + "\n" + top.HeadComment)
	top.FootComment = strings.TrimSpace(top.FootComment + "\n" + doc.FootComment)
	return top, nil
}

// yamlError takes the line number out of the library's message.
func yamlError(err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = typeErr.Errors[0]
	}
	line := 0
	if _, err := fmt.Sscanf(message, "line %d:", &line); err == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	return lineError{line, "broken YAML: " + message}
}

// unfold avoids two styles that the library prints wrongly: a ">" block gains
// line breaks, and a block that starts with a tab cannot be read again.
func unfold(n *yaml.Node) {
	if strings.HasPrefix(strings.TrimLeft(n.Value, "\n"), "\t") {
		n.Style = yaml.DoubleQuotedStyle
	} else if n.Style&yaml.FoldedStyle != 0 {
		n.Style = n.Style&^yaml.FoldedStyle | yaml.LiteralStyle
	}
	for _, child := range n.Content {
		unfold(child)
	}
}

func printYAML(n *yaml.Node) (string, error) {
	unfold(n)
	var b strings.Builder
	enc := yaml.NewEncoder(&b)
	enc.SetIndent(2)
	if err := enc.Encode(n); err != nil {
		return "", err
	}
	err := enc.Close()
	return b.String(), err
}

func isNull(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style == 0 && isNullWord(n.Value)
}

func isNullWord(s string) bool {
	return s == "" || s == "~" || s == "null" || s == "Null" || s == "NULL"
}

// pairs yields the keys and values of a mapping.
func pairs(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
			if !yield(n.Content[i], n.Content[i+1]) {
				return
			}
		}
	}
}

func lookup(mapping *yaml.Node, name string) *yaml.Node {
	for key, value := range pairs(mapping) {
		if key.Value == name {
			return value
		}
	}
	return nil
}
