package export

import (
	"cmp"
	"fmt"
	"strings"

	"omm/diagram"
	"omm/diagram/draw"
	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
)

// Diagram is as much of one of an element's diagrams as can be read. At most one of Chart, Sequence and Entities is set.
type Diagram struct {
	File, Text string
	Chart      *diagram.Flowchart
	Sequence   *sequence.Diagram
	Entities   *er.Diagram
	Errors     []diagram.Error
	// Repaired are faults of the file that Text and Chart are rid of.
	Repaired []diagram.Error
}

// Kinds lists the kinds of diagram that an element has, the one to show first at the front.
func Kinds(el *archmap.Element) (kinds []archmap.Field) {
	for _, kind := range []archmap.Field{archmap.Diagram, archmap.Sequence, archmap.Entities} {
		if _, ok := fieldOf(el, kind); ok {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// fieldOf finds the field that holds an element's diagram of a kind. A person may have put any kind in diagram.mmd.
func fieldOf(el *archmap.Element, kind archmap.Field) (archmap.Field, bool) {
	if kind != archmap.Diagram && strings.TrimSpace(el.Fields[kind]) != "" {
		return kind, true
	}
	header := map[archmap.Field]string{archmap.Sequence: sequence.Header, archmap.Entities: er.Header}[kind]
	return archmap.Diagram, strings.TrimSpace(el.Fields[archmap.Diagram]) != "" && diagram.Type(el.Fields[archmap.Diagram]) == header
}

// Read parses an element's diagram of a kind, and is nil if there is none.
// An element with children and no flowchart gets a plain one of them.
func Read(m *archmap.Map, el *archmap.Element, kind archmap.Field) *Diagram {
	field, has := fieldOf(el, kind)
	d := &Diagram{File: el.File(field), Text: el.Fields[field]}
	switch {
	case kind == archmap.Diagram && strings.TrimSpace(d.Text) == "":
		return Children(m, el)
	case kind == archmap.Diagram:
		if d.Chart, d.Errors = diagram.Parse(d.Text); len(d.Errors) > 0 {
			d.repair()
		}
	case kind == archmap.Sequence && has:
		d.Sequence, d.Errors = sequence.Parse(d.Text)
	case kind == archmap.Entities && has:
		d.Entities, d.Errors = er.Parse(d.Text)
	default:
		return nil
	}
	return d
}

// repair reads a flowchart as it was meant, if each of its faults has one right answer. The chart keeps the ids of the file.
func (d *Diagram) repair() {
	repaired := diagram.Repair(d.Text, nil)
	chart, errs := diagram.Parse(repaired.Text)
	if len(errs) > 0 {
		return
	}
	written := map[string]string{}
	for old, id := range repaired.Renamed {
		written[id] = old
	}
	restore := func(id *string) { *id = cmp.Or(written[*id], *id) }
	for i := range chart.Nodes {
		restore(&chart.Nodes[i].ID)
	}
	for i := range chart.Edges {
		restore(&chart.Edges[i].From)
		restore(&chart.Edges[i].To)
	}
	for i, s := range chart.Subgraphs {
		restore(&chart.Subgraphs[i].ID)
		for j := range s.Members {
			restore(&s.Members[j])
		}
	}
	d.Text, d.Chart, d.Repaired, d.Errors = repaired.Text, chart, d.Errors, nil
}

// Children is a flowchart with a node for each of the element's children, or nil if it has none.
func Children(m *archmap.Map, el *archmap.Element) *Diagram {
	chart := &diagram.Flowchart{Direction: "LR"}
	for _, child := range m.Children(el.Path) {
		chart.Nodes = append(chart.Nodes, diagram.Node{ID: child.Name(), Label: child.Title()})
	}
	if len(chart.Nodes) == 0 {
		return nil
	}
	return &Diagram{File: el.File(archmap.Diagram), Text: diagram.Print(chart), Chart: chart}
}

// Drawable tells why the diagram cannot be laid out, if it cannot.
func (d *Diagram) Drawable() error {
	switch {
	case d.Chart != nil:
		return draw.CheckSize(d.Chart)
	case d.Entities != nil:
		return draw.CheckSize(draw.EntityChart(d.Entities))
	case d.Sequence != nil:
		return nil
	}
	return fmt.Errorf("omm draws flowcharts, sequence diagrams and entity diagrams, and this is a %s", diagram.Type(d.Text))
}

// Mermaid is an element's diagram of a kind as text. With no kind, it is the first of Kinds.
func Mermaid(m *archmap.Map, el *archmap.Element, kind archmap.Field) (string, error) {
	d, err := readWhole(m, el, kind)
	if err != nil {
		return "", err
	}
	return strings.TrimRight(d.Text, "\n") + "\n", nil
}

// SVG is the same diagram as a picture that follows its reader's light or dark theme.
func SVG(m *archmap.Map, el *archmap.Element, kind archmap.Field) ([]byte, error) {
	d, err := readWhole(m, el, kind)
	if err != nil {
		return nil, err
	}
	if err := d.Drawable(); err != nil {
		return nil, fmt.Errorf("%s: %w; use --format mermaid for its text", d.File, err)
	}
	options := draw.Options{Title: el.Title(), Standalone: true}
	switch {
	case d.Sequence != nil:
		return draw.Sequence(d.Sequence).SVG(options), nil
	case d.Entities != nil:
		return draw.Entities(d.Entities, draw.Variant{}).SVG(options), nil
	}
	return draw.Layout(d.Chart, draw.Variant{}).SVG(options), nil
}

// readWhole is Read, with an error where there is nothing or only a part to show.
func readWhole(m *archmap.Map, el *archmap.Element, kind archmap.Field) (*Diagram, error) {
	kind = cmp.Or(kind, cmp.Or(Kinds(el)...), archmap.Diagram)
	for _, p := range m.Problems {
		if p.File == el.File(kind) {
			return nil, p
		}
	}
	switch d, parent := Read(m, el, kind), archmap.Parent(el.Path); {
	case d == nil && kind != archmap.Diagram:
		return nil, fmt.Errorf("%s has no %s", el.Path, kind.File())
	case d == nil && parent != "":
		return nil, fmt.Errorf("%s has no diagram; export %s to see it among its neighbours", el.Path, parent)
	case d == nil:
		return nil, fmt.Errorf("%s has no diagram; `omm scan` draws one", el.Path)
	case len(d.Errors) > 0:
		return nil, fmt.Errorf("%s:%d: %s; `omm validate %s` says how to fix it", d.File, d.Errors[0].Line, d.Errors[0].Message, el.Path)
	default:
		return d, nil
	}
}
