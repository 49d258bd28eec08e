package archmap

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A map stores its perspectives with their children, and every level that holds or leads to somebody's work.
// All else is what the outline makes of the code, and is derived when it is asked for.

// IsDerived reports whether a field is one that the map does not store: the outline's, below a perspective.
func (m *Map) IsDerived(e *Element, f Field) bool {
	by := e.Author(f)
	return m.Grouped && Depth(e.Path) > 1 && (by == Outline || by == "" && (f == Description || (f == Diagram || f == Concern) && Within(e.Path, Overall)))
}

// Trim takes out of m all that can be derived, which leaves the map as it is stored.
func (m *Map) Trim() {
	m.Grouped = true
	needed := m.referenced()
	for _, e := range slices.Backward(m.Subtree("")) {
		if needed[e.Path] || e.holdsWork() {
			needed[e.Path], needed[Parent(e.Path)] = true, true
		}
	}
	for _, e := range m.Subtree("") {
		if e.Derived = false; Depth(e.Path) == 1 || !m.Has(e.Path) {
			continue
		}
		if e.Author(Diagram) == Outline {
			e.Meta.Links, e.Meta.BodyOnly, e.Meta.Supported = nil, nil, nil
		}
		for _, f := range Fields {
			if e.Author(f) == Outline {
				e.Set(f, "", Outline)
			}
		}
		if e.Author(Diagram) != "" || !Within(e.Path, Overall) {
			continue
		}
		kids := m.Children(e.Path)
		// Language marks a level that the agent answered for, if only with titles.
		stored := e.Meta.Language != "" || slices.ContainsFunc(kids, func(kid *Element) bool { return needed[kid.Path] })
		for _, kid := range kids {
			if stored {
				kid.SetUses(nil)
			} else {
				m.Remove(kid.Path)
			}
		}
	}
}

// holdsWork reports whether a person or an agent made any part of the element itself.
func (e *Element) holdsWork() bool {
	return e.Edited() || e.HasAdditions() || e.Meta.Reach.Depth > 0 || len(e.Meta.Symbols) > 0 || e.Meta.Language != "" || e.HasText()
}

// referenced holds the elements that a rule or a stored diagram names. A derived name changes with the code, so these are stored.
func (m *Map) referenced() map[string]bool {
	named := map[string]bool{}
	for _, e := range m.Elements {
		if by := e.Author(Diagram); by != Outline || Depth(e.Path) == 1 {
			for _, ref := range m.RefsFrom(e) {
				named[ref.To] = true
			}
		}
	}
	for selector, key := range m.Config.Selectors() {
		if e := m.Select(selector); e != nil {
			named[e.Path] = true
			for _, kid := range m.children[e.Path] {
				named[kid.Path] = named[kid.Path] || key == "no-cycles"
			}
		}
	}
	return named
}

// Selectors gives all that the rules name, each with the key that it stands under. Of two, "no-cycles" wins.
func (c *Config) Selectors() map[string]string {
	selectors := map[string]string{}
	var read func(n *yaml.Node, key string)
	read = func(n *yaml.Node, key string) {
		if name := strings.TrimPrefix(n.Value, "!"); n.Kind == yaml.ScalarNode && key != "name" && key != "reason" && selectors[name] != "no-cycles" {
			selectors[name] = key
		}
		for i, child := range n.Content {
			if n.Kind != yaml.MappingNode {
				read(child, key)
			} else if i%2 == 1 {
				read(child, n.Content[i-1].Value)
			}
		}
	}
	read(&c.Rules, "")
	return selectors
}

// Select is the element that a rule names, with or without "overall-architecture/", or nil.
func (m *Map) Select(name string) *Element {
	if e := m.Elements[Overall+"/"+name]; e != nil {
		return e
	}
	return m.Elements[name]
}
