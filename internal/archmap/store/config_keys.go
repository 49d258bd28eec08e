package store

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/internal/words"
)

// config.yaml also holds keys of oh-my-mermaid's and of people's own, so an unknown key is no error.
// But one that was meant for omm must not be passed over, as it may be all that keeps a folder from a model.

const rulesKey = "rules"

// otherWords are what other tools call the two lists, or how those names begin.
var otherWords = map[string][]string{
	"exclude": {"exclu", "ignor", "skip", "omit", "except", "hide", "hidden", "private", "deny", "blocklist", "blacklist"},
	"include": {"inclu", "only", "focus", "allowlist", "whitelist"},
}

// stem is a key less its case, separators and plural.
func stem(key string) string {
	return strings.TrimSuffix(words.Fold(strings.TrimSpace(key)), "s")
}

// ConfigKey is the key of omm's that name spells, as "excludes" and "max_cost" do, or else name.
func ConfigKey(name string) string {
	for _, key := range append(ConfigKeys(), rulesKey) {
		if stem(key) == stem(name) {
			return key
		}
	}
	return name
}

// fits reports whether value has the form that one of omm's keys takes.
func fits(key string, value *yaml.Node) bool {
	switch {
	case key == rulesKey:
		return value.Kind == yaml.SequenceNode && holdsKey(value, isRuleKey) != nil
	case slices.Contains(listKeys, key):
		return value.ShortTag() == "!!str" || value.Kind == yaml.SequenceNode &&
			!slices.ContainsFunc(value.Content, func(n *yaml.Node) bool { return resolved(n).Kind != yaml.ScalarNode })
	}
	return value.Kind == yaml.ScalarNode && checkConfigValue(key, value.Value) == nil
}

func resolved(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// respell gives omm's own spelling to each key that can mean nothing else. Two lists for one key are joined.
func respell(top *yaml.Node) {
	for i := 0; i < len(top.Content); i += 2 {
		name, value := top.Content[i], resolved(top.Content[i+1])
		key := ConfigKey(name.Value)
		if key == name.Value || !fits(key, value) {
			continue
		}
		switch first := lookup(top, key); {
		case first == nil:
			name.Value = key
		case (key == rulesKey || slices.Contains(listKeys, key)) && (isNull(first) || fits(key, resolved(first))):
			*first = yaml.Node{Kind: yaml.SequenceNode, Line: first.Line, Content: slices.Concat(entries(first), entries(value))}
			top.Content = slices.Delete(top.Content, i, i+2)
			i -= 2
		}
	}
}

// entries is a list's entries, or one value as a list.
func entries(n *yaml.Node) []*yaml.Node {
	switch n = resolved(n); {
	case n.Kind == yaml.SequenceNode:
		return n.Content
	case isNull(n):
		return nil
	}
	return []*yaml.Node{new(*n)}
}

func isRuleKey(key string) bool {
	return slices.ContainsFunc(misspelt(key, "forbid", "layers", "no-cycles"), func(meant string) bool { return meant[0] == key[0]|0x20 })
}

// misspelt returns the words that name is, or nearly is. A word's mere beginning, such as "max", is a word of its own.
func misspelt(name string, words ...string) []string {
	return slices.DeleteFunc(plain.Nearest(name, words), func(word string) bool { return len(word) > len(name)+1 })
}

// holdsKey finds a key, at any depth below n, that want accepts.
func holdsKey(n *yaml.Node, want func(key string) bool) *yaml.Node {
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 && want(child.Value) {
			return child
		}
		if found := holdsKey(child, want); found != nil {
			return found
		}
	}
	return nil
}

// doubtKeys lists the keys that respell left, and that seem meant for omm all the same.
func doubtKeys(top *yaml.Node) (doubts []archmap.Doubt) {
	doubt := func(at *yaml.Node, rules bool, format string, args ...any) {
		doubts = append(doubts, archmap.Doubt{Problem: newProblem(archmap.ConfigFile, lineError{at.Line, fmt.Sprintf(format, args...)}), Rules: rules})
	}
	for name, value := range pairs(top) {
		if isNull(value) || value.Anchor != "" || name.Value == "<<" { // an anchor's keys are used where it is merged
			continue
		}
		known := name.Value == rulesKey || slices.Contains(ConfigKeys(), name.Value)
		nested := holdsKey(value, func(key string) bool { return slices.Contains(listKeys, ConfigKey(key)) })
		switch meant := meantKey(name.Value, resolved(value)); {
		case nested != nil:
			doubt(nested, false, "omm does not read %q inside %q; move it to the start of its line", nested.Value, name.Value)
		case known:
		case isRuleKey(name.Value) && value.Kind != yaml.ScalarNode || holdsKey(value, isRuleKey) != nil:
			doubt(name, true, "omm does not read %q; rules go in a list under `rules`", name.Value)
		case meant != "":
			doubt(name, false, "omm does not read %q; did you mean `%s`? Rename the key, or remove it", name.Value, meant)
		}
	}
	return doubts
}

// meantKey is the key of omm's that an unknown one seems to stand for, or "".
func meantKey(name string, value *yaml.Node) string {
	if key := ConfigKey(name); key != name && key != rulesKey && value.Kind == yaml.ScalarNode {
		return key
	}
	for _, key := range misspelt(name, ConfigKeys()...) {
		if fits(key, value) {
			return key
		}
	}
	// A switch or a number, as in "skip_tests: true", names no files.
	if value.Kind == yaml.ScalarNode && value.ShortTag() != "!!str" || plain.IsYAMLKeyword(value.Value) {
		return ""
	}
	for _, key := range []string{"exclude", "include"} {
		if slices.ContainsFunc(otherWords[key], func(word string) bool { return strings.Contains(stem(name), word) }) {
			return key
		}
	}
	return ""
}

// isMisnamedConfig reports whether a file at the top of .omm/ seems meant as config.yaml.
func isMisnamedConfig(name string) bool {
	base, ext, _ := strings.Cut(strings.ToLower(strings.TrimPrefix(name, ".")), ".")
	return name != archmap.ConfigFile && len(misspelt(base, "config")) > 0 &&
		slices.Contains([]string{"", "yaml", "yml", "yaml.txt", "yaml.yaml", "json", "toml"}, ext)
}
