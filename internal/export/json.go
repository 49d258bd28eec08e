package export

import (
	"omm/internal/archmap"
	"omm/internal/evidence"
)

// Document is the map as `omm export --format json` prints it. Scripts rely on its keys.
type Document struct {
	Elements []Element `json:"elements"`
}

// Element is one element with its diagram read out.
type Element struct {
	Path   string                   `json:"path"`
	Title  string                   `json:"title"`
	Files  []string                 `json:"files"`
	Fields map[archmap.Field]string `json:"fields"`
	Nodes  []Node                   `json:"nodes"`
	Edges  []evidence.Edge          `json:"edges"`
	// Authors tells who wrote each field, and Derived that the map does not store the element.
	Authors map[archmap.Field]archmap.Author `json:"authors"`
	Derived bool                             `json:"derived"`
}

// Node is a node, with the path of the element that it stands for, if any.
type Node struct {
	ID      string `json:"id"`
	Label   string `json:"label"`
	Element string `json:"element,omitempty"`
}

// JSON holds the element at top and all below it; "" is the whole map.
func JSON(v *evidence.View, top string) Document {
	elements := v.Map.Subtree(top)
	all := Document{make([]Element, len(elements))}
	for i, el := range elements {
		e := Element{
			Path: el.Path, Title: el.Title(), Fields: map[archmap.Field]string{}, Authors: map[archmap.Field]archmap.Author{}, Derived: el.Derived, Nodes: []Node{},
			Files: append([]string{}, v.Files(el.Path)...), Edges: append([]evidence.Edge{}, v.Edges(el.Path)...),
		}
		for f := range el.Fields {
			e.Fields[f], e.Authors[f] = el.Shown(f), el.Author(f)
		}
		if chart := v.Chart(el.Path); chart != nil {
			for _, n := range chart.AllNodes() {
				e.Nodes = append(e.Nodes, Node{n.ID, n.Label, v.Target(el.Path, n.ID)})
			}
		}
		all.Elements[i] = e
	}
	return all
}
