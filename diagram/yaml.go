package diagram

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

func isString(n *yaml.Node) bool {
	tag := n.ShortTag()
	return tag == "!!str" || tag == "!!timestamp" || tag == "!!merge"
}

// isSet tells whether JavaScript takes a value for true.
func isSet(n *yaml.Node) bool {
	if n == nil || n.Kind != yaml.ScalarNode || isString(n) {
		return n != nil && (n.Kind != yaml.ScalarNode || n.Value != "")
	}
	return n.ShortTag() != "!!null" && !strings.EqualFold(n.Value, "false") && strings.Trim(n.Value, "+-0.") != ""
}

// readBraces reads what stands between "@{" and "}": a YAML block, or on one line, the inside of a flow mapping.
func readBraces(text string) (map[string]*yaml.Node, error) {
	if strings.Contains(text, "\n") {
		return readYAML(text + "\n")
	}
	return readYAML("{\n" + text + "\n}")
}

// readYAML returns the keys at the top of a YAML document.
func readYAML(text string) (map[string]*yaml.Node, error) {
	var doc, more yaml.Node
	dec := yaml.NewDecoder(strings.NewReader(maskMarks(text)))
	err := dec.Decode(&doc)
	if err == nil {
		if err = dec.Decode(&more); err == nil {
			return nil, errors.New("it holds a second document")
		}
	}
	if !errors.Is(err, io.EOF) {
		// The library counts lines from the start of text, which is not the diagram's.
		message := strings.TrimPrefix(err.Error(), "yaml: ")
		if strings.HasPrefix(message, "line ") {
			_, message, _ = strings.Cut(message, ": ")
		}
		return nil, errors.New(message)
	}
	if len(doc.Content) == 0 {
		return nil, nil
	}
	return mapping(doc.Content[0])
}

// Mermaid reads YAML 1.2, where the "?" of {label: why?} and the ":" of {label: :id} are text.
// The library takes them for syntax, so it sees private-use characters in their place.
const maskedQuestion, maskedColon = "\ue000", "\ue001"

func maskMarks(s string) string {
	var edits []edit
	for i := skipTo(s, 0, "?:"); i < len(s); i = skipTo(s, i+1, "?:") {
		alone := i+1 == len(s) || oneOf(s, i+1, " \t\n")
		before := len(strings.TrimRight(s[:i], " \t")) - 1
		if s[i] == '?' && (!alone || before >= 0 && !oneOf(s, before, "\n,[{")) {
			edits = append(edits, edit{i, i + 1, maskedQuestion})
		} else if s[i] == ':' && !alone && !oneOf(s, i+1, ",[]{}") && !oneOf(s, before, `"']}`) {
			edits = append(edits, edit{i, i + 1, maskedColon})
		}
	}
	return apply(s, edits)
}

// mapping returns a node's keys, and fails if it or a node inside it has one twice.
func mapping(n *yaml.Node) (keys map[string]*yaml.Node, err error) {
	n.Value = strings.ReplaceAll(strings.ReplaceAll(n.Value, maskedQuestion, "?"), maskedColon, ":")
	for i, child := range n.Content {
		if _, err := mapping(child); err != nil {
			return nil, err
		}
		if n.Kind == yaml.MappingNode && i%2 == 0 {
			if keys[child.Value] != nil {
				return nil, fmt.Errorf("the key %s comes twice", shown(child.Value))
			}
			put(&keys, child.Value, n.Content[i+1])
		}
	}
	return keys, nil
}
