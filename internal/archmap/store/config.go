package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"omm/internal/archmap"

	"go.yaml.in/yaml/v3"
)

// newConfig is what oh-my-mermaid starts with too.
const newConfig = "version: 0.1.0\n"

var (
	listKeys   = []string{"include", "exclude"}
	numberKeys = []string{"max-tokens", "max-cost", "perspectives", "depth"}
)

// LoadConfig reads .omm/config.yaml. It returns the zero Config when there is none.
func LoadConfig(root string) (archmap.Config, error) {
	f, err := readConfig(root)
	if err != nil {
		return archmap.Config{}, err
	}
	c, err := decodeConfig(f)
	if err != nil {
		return archmap.Config{}, newProblem(archmap.ConfigFile, err)
	}
	return c, nil
}

// ConfigKeys lists the keys of config.yaml that `omm config` knows how to set.
func ConfigKeys() []string {
	return slices.Concat([]string{"language", "timeout"}, listKeys, numberKeys)
}

// ReadConfig returns the value of any key of .omm/config.yaml, or for "" the whole file, as
// text and as data. The text of a list or mapping is YAML. A key that is not set gives "" and nil.
func ReadConfig(root, key string) (text string, value any, err error) {
	f, err := readConfig(root)
	if err != nil {
		return "", nil, err
	}
	n, err := parseConfig(f)
	if err != nil {
		return "", nil, newProblem(archmap.ConfigFile, err)
	}
	if key != "" {
		respell(n)
		n = cmp.Or(lookup(n, key), lookup(n, ConfigKey(key)))
	}
	switch {
	case n == nil || isNull(n):
		return "", nil, nil
	case key == "":
		text, err = f.text(archmap.MaxField)
	case n.Kind == yaml.ScalarNode:
		text = n.Value
	default:
		text, err = printYAML(n)
	}
	if err := cmp.Or(err, n.Decode(&value)); err != nil {
		return "", nil, newProblem(archmap.ConfigFile, yamlError(err))
	}
	return text, value, nil
}

// SetConfig sets a key of .omm/config.yaml, or with no values, removes it. Other keys and comments stay.
func SetConfig(root, key string, values []string) error {
	value, err := configValue(key, values)
	if err != nil {
		return err
	}
	_, err = transact(root, &RunInfo{}, scope{known: true}, func(was files) (files, error) {
		f, ok := was[archmap.ConfigFile]
		if !ok && value == nil {
			return was, nil
		} else if !ok {
			f = file{data: newConfig}
		}
		top, err := parseConfig(f)
		if err != nil {
			return nil, newProblem(archmap.ConfigFile, err)
		}
		before, _ := printYAML(top)
		if ConfigKey(key) == key { // so that no other spelling of it stays in force
			respell(top)
		}
		setKey(top, key, value)
		text, err := printYAML(top)
		if err != nil || ok && text == before {
			return was, err
		}
		next := maps.Clone(was)
		next[archmap.ConfigFile] = f.rewritten(text)
		return next, nil
	})
	return err
}

func setKey(top *yaml.Node, key string, value *yaml.Node) {
	top.Style = 0 // "{}" grows into lines
	for i := 0; i < len(top.Content); i += 2 {
		if top.Content[i].Value != key {
			continue
		}
		if value == nil {
			top.Content = slices.Delete(top.Content, i, i+2)
			return
		}
		old := top.Content[i+1]
		if value.Kind == yaml.ScalarNode {
			value.LineComment = old.LineComment
		}
		for j, item := range value.Content { // an entry that stays keeps its comments
			if k := slices.IndexFunc(old.Content, func(n *yaml.Node) bool { return n.Value == item.Value }); k >= 0 {
				value.Content[j] = old.Content[k]
			}
		}
		top.Content[i+1] = value
		return
	}
	if value != nil {
		top.Content = append(top.Content, textNode(key), value)
	}
}

func textNode(s string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s}
}

func configValue(key string, values []string) (*yaml.Node, error) {
	text := strings.Join(values, " ")
	switch {
	case len(values) == 0:
		return nil, nil
	case slices.Contains(listKeys, key):
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for _, v := range values {
			list.Content = append(list.Content, textNode(v))
		}
		return list, nil
	case slices.Contains(numberKeys, key):
		return &yaml.Node{Kind: yaml.ScalarNode, Value: text}, checkConfigValue(key, text)
	}
	return textNode(text), checkConfigValue(key, text)
}

func checkConfigValue(key, text string) error {
	// Zero would count as not set, and so spend what was meant to be forbidden.
	var want string
	switch key {
	case "max-tokens", "perspectives", "depth":
		if n, err := strconv.Atoi(text); err != nil || n <= 0 {
			want = "a whole number above zero"
		}
	case "max-cost":
		if n, err := strconv.ParseFloat(text, 64); err != nil || !(n > 0 && n < 1e9) {
			want = "a number of dollars above zero, such as 0.50"
		}
	case "timeout":
		if d, err := time.ParseDuration(text); err != nil || d <= 0 {
			want = "a time, such as 90s or 5m"
		}
	}
	if want != "" {
		return fmt.Errorf("%s must be %s, not %q", key, want, text)
	}
	return nil
}

func readConfig(root string) (file, error) {
	all, err := read(root, scope{path: archmap.ConfigFile, known: true})
	if f, ok := all[archmap.ConfigFile]; ok {
		return f, err
	}
	if errors.Is(err, ErrNoMap) {
		err = nil
	}
	return file{data: newConfig}, err
}

func parseConfig(f file) (*yaml.Node, error) {
	text, err := f.text(archmap.MaxDiagram)
	if err != nil {
		return nil, err
	}
	if line := archmap.ConflictLine(text); line > 0 {
		return nil, conflictError{line, "keep one side of each conflict"}
	}
	top, err := parseYAML(text)
	if err != nil {
		return nil, withCause(err, text)
	}
	return top, nil
}

// withCause adds the slip that seems to have broken the YAML, as the library's words name none.
func withCause(err error, text string) error {
	for _, slip := range []struct{ pattern, remedy string }{
		{"^```", "remove the Markdown fence"},
		{`^ *\t`, "indent with spaces, not tabs"},
		{`^[^#]*\x{a0}`, "replace the no-break space with a plain one"},
		{`^\s*[\w-]+(:[^\s]|：| *=)`, `write ": " between a key and its value`},
		{`^[^#"']*(- |: |[\[,] *)\*`, `put a pattern that starts with "*" in quotes`},
		{`^[^#]*"[^"]*\\`, `write paths with "/"`},
	} {
		found := regexp.MustCompile(slip.pattern)
		if i := slices.IndexFunc(strings.Split(text, "\n"), found.MatchString); i >= 0 {
			return lineError{i + 1, err.Error() + "; " + slip.remedy}
		}
	}
	return err
}

func decodeConfig(f file) (archmap.Config, error) {
	top, err := parseConfig(f)
	if err != nil {
		return archmap.Config{}, err
	}
	respell(top)
	c := archmap.Config{Doubts: doubtKeys(top)}
	for key, value := range pairs(top) {
		if slices.Contains(listKeys, key.Value) {
			if err := readPatterns(key.Value, value); err != nil {
				return archmap.Config{}, err
			}
		}
		if value.Kind != yaml.ScalarNode || isNull(value) {
			continue
		}
		if err := checkConfigValue(key.Value, value.Value); err != nil {
			return archmap.Config{}, lineError{value.Line, err.Error()}
		}
		if slices.Contains(numberKeys, key.Value) { // oh-my-mermaid's `config` writes every value as text
			value.Tag, value.Style = "", 0
		}
	}
	if err := top.Decode(&c); err != nil {
		return archmap.Config{}, yamlError(err)
	}
	return c, nil
}

// readPatterns makes value a list of texts. oh-my-mermaid's `config` writes a single one.
func readPatterns(key string, value *yaml.Node) error {
	list := yaml.Node{Kind: yaml.SequenceNode}
	for _, entry := range entries(value) {
		switch entry = resolved(entry); {
		case entry.Kind != yaml.ScalarNode:
			return lineError{entry.Line, fmt.Sprintf(`%s takes a list of paths, such as [private, "**/*.gen.go"]`, key)}
		case entry.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(entry.Tag, "!!"):
			return lineError{entry.Line, fmt.Sprintf("%s has no patterns that start with \"!\"; name the files themselves", key)}
		case !isNull(entry):
			list.Content = append(list.Content, textNode(entry.Value))
		}
	}
	*value = list
	return nil
}
