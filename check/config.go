package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/archmap"
	"omm/internal/plain"
)

const configFile = archmap.Dir + "/" + archmap.ConfigFile

// doubts reports the settings that are not in force. Rules among them fail, as they would pass every change.
func (c *checker) doubts() {
	for _, d := range c.Doubts() {
		kind := unclearConfig
		if d.Rules {
			kind = badRule
		}
		c.report(kind, d.Rules, place{"", d.File, d.Line}, "fix the config; `omm config --help` lists its keys", "%s", d.Message)
	}
}

// rule is one entry of the config's rules. It has one of Forbid, Layers and NoCycles.
type rule struct {
	Name   string `yaml:"name"`
	Reason string `yaml:"reason"`
	Forbid *struct {
		From part `yaml:"from"`
		To   part `yaml:"to"`
	} `yaml:"forbid"`
	Layers   []part `yaml:"layers"`
	NoCycles part   `yaml:"no-cycles"`
}

// part is a part of the code: one selector, or a list of them.
type part []string

func (p *part) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*p = part{node.Value}
		return nil
	}
	return node.Decode((*[]string)(p))
}

func (p part) String() string {
	return strings.Join(p, ", ")
}

// inWords names the side of a rule that must not do something: "code outside storage" for ["**", "!storage"].
func (p part) inWords() string {
	all := map[string]string{"**": "code", servicePrefix + ":*": "services"}[p[0]]
	var spared []string
	for _, selector := range p[1:] {
		name, isSpared := strings.CutPrefix(selector, "!")
		if spared = append(spared, strings.TrimPrefix(name, servicePrefix+":")); !isSpared {
			return p.String()
		}
	}
	switch {
	case all == "":
		return p.String()
	case spared == nil:
		return "the " + all
	case all == "code":
		return "code outside " + strings.Join(spared, ", ")
	}
	return "services other than " + strings.Join(spared, ", ")
}

// id names the rule in the baseline.
func (r rule) id() string {
	switch {
	case r.Name != "":
		return r.Name
	case r.Forbid != nil:
		return fmt.Sprintf("forbid %s -> %s", r.Forbid.From, r.Forbid.To)
	case r.Layers != nil:
		return "layers"
	}
	return "no-cycles " + r.NoCycles.String()
}

// parts lists the parts of the code that the rule is about.
func (r rule) parts() []part {
	if r.Forbid != nil {
		return []part{r.Forbid.From.only(""), r.Forbid.To.only("")}
	}
	return append(slices.Clip(r.Layers), r.NoCycles)
}

// parseRule is strict, since a misspelt rule would pass every change.
func parseRule(node *yaml.Node) (r rule, err error) {
	if node.Kind != yaml.MappingNode {
		return r, errors.New("a rule is a mapping of `reason` and one of `forbid`, `layers` and `no-cycles`")
	}
	if err := onlyKeys(node, "name", "reason", "forbid", "layers", "no-cycles"); err != nil {
		return r, err
	}
	if node.Decode(&r) != nil {
		return r, errors.New("`forbid` takes `from` and `to`, `layers` a list, and `no-cycles` an element, a path or a list")
	}
	given := slices.DeleteFunc([]bool{r.Forbid != nil, r.Layers != nil, r.NoCycles != nil}, func(b bool) bool { return !b })
	switch {
	case len(given) != 1:
		return r, errors.New("a rule has exactly one of `forbid`, `layers` and `no-cycles`")
	case r.Forbid != nil && (len(r.Forbid.From) == 0 || len(r.Forbid.To) == 0):
		return r, errors.New("`forbid` needs both `from` and `to`")
	case r.Layers != nil && len(r.Layers) < 2:
		return r, errors.New("`layers` needs two layers or more")
	case strings.TrimSpace(r.Reason) == "":
		return r, errors.New("the rule has no `reason`, which those who break it are shown")
	}
	return r, nil
}

func onlyKeys(mapping *yaml.Node, keys ...string) (err error) {
	for entry := range slices.Chunk(mapping.Content, 2) {
		key, value := entry[0].Value, entry[1]
		if !slices.Contains(keys, key) {
			if near := plain.Nearest(key, keys); len(near) == 1 {
				return fmt.Errorf("unknown key %q; did you mean `%s`?", key, near[0])
			}
			return fmt.Errorf("unknown key %q; the keys here are %s", key, strings.Join(keys, ", "))
		}
		if key == "forbid" && value.Kind == yaml.MappingNode {
			err = cmp.Or(err, onlyKeys(value, "from", "to"))
		}
	}
	return err
}
