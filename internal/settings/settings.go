// Package settings keeps the user's own choices, outside any repository.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"omm/internal/agent"
	"omm/internal/atomicfile"
)

// Settings are the user's defaults for a scan. What is not set is zero.
type Settings struct {
	Agent, Model, AgentCommand, BaseURL string
	MaxTokens                           int
	MaxCost                             float64
	Timeout                             time.Duration
	Perspectives, Depth                 int
	Prices                              map[string]agent.Price

	// Values holds each setting as it is written, by key.
	Values map[string]string
}

// Keys lists the settings. Beside them, "price.MODEL" holds a model's price.
func Keys() []string {
	return slices.Sorted(maps.Keys(new(Settings).fields()))
}

// IsKey tells whether key names a setting.
func IsKey(key string) bool {
	return new(Settings).fields()[key] != nil || strings.HasPrefix(key, pricePrefix)
}

// Path is the file that holds the settings.
func Path() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "omm", "config.yaml"), err
}

// Load reads the settings. A user with no config folder has none.
func Load() (Settings, error) {
	s := Settings{Prices: map[string]agent.Price{}, Values: map[string]string{}}
	path, err := Path()
	if err != nil {
		return s, nil //nolint:nilerr // containers and services often have no home
	}
	doc, err := read(path)
	if err != nil {
		return s, err
	}
	for pair := range slices.Chunk(doc.Content[0].Content, 2) {
		key := pair[0].Value
		var value string
		err := pair[1].Decode(&value)
		if err != nil {
			err = fmt.Errorf("%s takes one value", key)
		} else if value != "" {
			err = s.put(key, value)
		}
		if err != nil {
			return s, fmt.Errorf("%s:%d: %w", path, pair[0].Line, err)
		}
		s.Values[key] = value
	}
	return s, nil
}

// Set saves one setting, and keeps the file's comments. An empty value removes it.
// Pass an agent-command through agent.Anchor first.
func Set(key, value string) error {
	if key == "base-url" && value != "" {
		if err := agent.CheckURL(value); err != nil {
			return err
		}
	}
	if value != "" {
		if err := (&Settings{Prices: map[string]agent.Price{}}).put(key, value); err != nil {
			return err
		}
	}
	// Settings that cannot be read must stay open to repair.
	if old, _ := Load(); key == "agent" && old.BaseURL != "" && old.Agent != "" && !slices.Contains([]string{old.Agent, agent.None, ""}, value) {
		return fmt.Errorf("your base-url was saved with the agent %s, and %s would send its key and your code there; "+
			"run `omm config --unset base-url` first, and set it again if it is meant for %[2]s", old.Agent, value)
	}
	path, err := Path()
	if err != nil {
		return fmt.Errorf("no folder for your settings: %w", err)
	}
	doc, err := read(path)
	if err != nil {
		return err
	}
	root := doc.Content[0]
	setKey(root, key, value)
	root.Style = 0
	data, err := yaml.Marshal(doc)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o600)
}

// setKey leaves key in a mapping once, or with an empty value not at all. An edit by hand may have put it there twice.
func setKey(mapping *yaml.Node, key, value string) {
	var kept []*yaml.Node
	pending := value != ""
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Value != key {
			kept = append(kept, pair...)
		} else if pending {
			kept, pending = append(kept, pair[0], scalar(value, pair[1].LineComment)), false
		}
	}
	if pending {
		kept = append(kept, scalar(key, ""), scalar(value, ""))
	}
	mapping.Content = kept
}

func scalar(value, comment string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: value, LineComment: comment}
	if n.ShortTag() == "!!null" {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// read returns a document whose root is a mapping.
func read(path string) (*yaml.Node, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var doc yaml.Node
	if err := yaml.Unmarshal(data, &doc); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(doc.Content) == 0 { // the parser keeps nothing of a file of comments alone
		doc.HeadComment = strings.TrimSpace(strings.TrimPrefix(string(data), "\uFEFF"))
	}
	if len(doc.Content) == 0 || doc.Content[0].Tag == "!!null" {
		doc.Kind, doc.Content = yaml.DocumentNode, []*yaml.Node{{Kind: yaml.MappingNode}}
	}
	if doc.Content[0].Kind != yaml.MappingNode {
		return nil, fmt.Errorf("%s: expected lines of the form `key: value`", path)
	}
	return &doc, nil
}
