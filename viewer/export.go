// Package viewer shows a map in the browser, served on loopback or exported as
// one file, and writes the other exports. It never changes the map.
package viewer

import (
	"cmp"
	"fmt"
	"strings"

	"omm/diagram"
	"omm/diagram/draw"
	"omm/internal/archmap"
	"omm/internal/evidence"
)

// Export is the map as `omm export --format json` prints it. Scripts rely on its keys.
type Export struct {
	Elements []ExportedElement `json:"elements"`
}

// ExportedElement is one element with its diagram read out.
type ExportedElement struct {
	Path   string                   `json:"path"`
	Title  string                   `json:"title"`
	Files  []string                 `json:"files"`
	Fields map[archmap.Field]string `json:"fields"`
	Nodes  []ExportedNode           `json:"nodes"`
	Edges  []evidence.Edge          `json:"edges"`
}

// ExportedNode is a node, with the path of the element that it stands for, if any.
type ExportedNode struct {
	ID      string `json:"id"`
	Label   string `json:"label"`
	Element string `json:"element,omitempty"`
}

// Data exports the element at top and all below it; "" is the whole map.
func Data(v *evidence.View, top string) Export {
	elements := v.Map.Subtree(top)
	all := Export{make([]ExportedElement, len(elements))}
	for i, el := range elements {
		e := ExportedElement{
			Path: el.Path, Title: el.Title(), Fields: map[archmap.Field]string{}, Nodes: []ExportedNode{},
			Files: append([]string{}, v.Files(el.Path)...), Edges: append([]evidence.Edge{}, v.Edges(el.Path)...),
		}
		for f := range el.Fields {
			e.Fields[f] = el.Shown(f)
		}
		if chart := v.Chart(el.Path); chart != nil {
			for _, n := range chart.AllNodes() {
				e.Nodes = append(e.Nodes, ExportedNode{n.ID, n.Label, v.Target(el.Path, n.ID)})
			}
		}
		all.Elements[i] = e
	}
	return all
}

// Mermaid is an element's diagram of a kind as text. With no kind, it is the one that the viewer shows first.
func Mermaid(m *archmap.Map, el *archmap.Element, kind archmap.Field) (string, error) {
	d, err := wholeFurther(el, kind)
	if err != nil {
		return "", err
	} else if d != nil {
		return strings.TrimRight(d.text, "\n") + "\n", nil
	}
	_, text, err := wholeChart(m, el)
	return strings.TrimRight(text, "\n") + "\n", err
}

// SVG is the same diagram as a picture that follows its reader's light or dark theme.
func SVG(m *archmap.Map, el *archmap.Element, kind archmap.Field) ([]byte, error) {
	options := draw.Options{Title: el.Title(), Standalone: true}
	switch d, err := wholeFurther(el, kind); {
	case err != nil:
		return nil, err
	case d != nil && d.flow != nil:
		return draw.Sequence(d.flow).SVG(options), nil
	case d != nil:
		return draw.Entities(d.tables, false).SVG(options), nil
	}
	chart, text, err := wholeChart(m, el)
	if err != nil {
		return nil, err
	}
	if chart == nil {
		return nil, fmt.Errorf("%s: %s; use --format mermaid for its text", el.File(archmap.Diagram), notDrawn(text))
	}
	if err := draw.CheckSize(chart); err != nil {
		return nil, fmt.Errorf("%s: %w", el.File(archmap.Diagram), err)
	}
	return draw.Layout(chart).SVG(options), nil
}

// wholeFurther is readFurther, with an error where there is nothing or only a part to show. It is nil for the flowchart.
func wholeFurther(el *archmap.Element, kind archmap.Field) (*further, error) {
	if kind = cmp.Or(kind, cmp.Or(viewsOf(el)...), archmap.Diagram); kind == archmap.Diagram {
		return nil, nil
	}
	d := readFurther(el, kind)
	if d == nil {
		return nil, fmt.Errorf("%s has no %s", el.Path, kind.File())
	} else if len(d.errs) > 0 {
		return nil, unreadable(el, d.file, d.errs[0])
	}
	return d, nil
}

func unreadable(el *archmap.Element, file string, err diagram.Error) error {
	return fmt.Errorf("%s:%d: %s; `omm validate %s` says how to mend it", file, err.Line, err.Message, el.Path)
}

// wholeChart is chartOf, with an error where there is nothing or only a part to show.
func wholeChart(m *archmap.Map, el *archmap.Element) (*diagram.Flowchart, string, error) {
	for _, p := range m.Problems {
		if p.File == el.File(archmap.Diagram) {
			return nil, "", p
		}
	}
	chart, text, errs := chartOf(m, el)
	switch {
	case len(errs) > 0:
		return nil, "", unreadable(el, el.File(archmap.Diagram), errs[0])
	case text == "" && archmap.Parent(el.Path) != "":
		return nil, "", fmt.Errorf("%s has no diagram; export %s to see it among its neighbours", el.Path, archmap.Parent(el.Path))
	case text == "":
		return nil, "", fmt.Errorf("%s has no diagram; `omm scan` draws one", el.Path)
	}
	return chart, text, nil
}

// chartOf reads an element's diagram. One that has children but no diagram gets a plain picture of them.
func chartOf(m *archmap.Map, el *archmap.Element) (chart *diagram.Flowchart, text string, errs []diagram.Error) {
	if text = el.Fields[archmap.Diagram]; strings.TrimSpace(text) != "" {
		chart, errs = diagram.Parse(text)
		return chart, text, errs
	}
	if chart = childrenChart(m, el); len(chart.Nodes) == 0 {
		return nil, "", nil
	}
	return chart, diagram.Print(chart), nil
}

func childrenChart(m *archmap.Map, el *archmap.Element) *diagram.Flowchart {
	chart := &diagram.Flowchart{Direction: "LR"}
	for _, child := range m.Children(el.Path) {
		chart.Nodes = append(chart.Nodes, diagram.Node{ID: child.Name(), Label: child.Title()})
	}
	return chart
}

func notDrawn(text string) string {
	return fmt.Sprintf("omm draws flowcharts, sequence diagrams and entity diagrams, and this is a %s", diagram.Type(text))
}

// Home is the element that is shown when none is named: the overall architecture, else the first perspective.
func Home(m *archmap.Map) string {
	if perspectives := m.Children(""); len(perspectives) > 0 && m.Elements[archmap.Overall] == nil {
		return perspectives[0].Path
	}
	return archmap.Overall
}

// Problems lists the files at or below top that an export cannot show in full.
func Problems(v *evidence.View, top string) []archmap.Problem {
	var found []archmap.Problem
	for _, p := range v.Map.Problems {
		if archmap.Within(p.Element, top) {
			found = append(found, p)
		}
	}
	for _, el := range v.Map.Subtree(top) {
		if errs := v.ChartErrors(el.Path); len(errs) > 0 {
			found = append(found, archmap.Problem{Element: el.Path, File: el.File(archmap.Diagram), Line: errs[0].Line, Message: errs[0].Message})
		}
	}
	return found
}
