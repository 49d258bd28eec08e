package viewer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/diagram"
	"omm/diagram/draw"
	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// further is a sequence diagram or an entity diagram of an element. The page asks for one when it is shown.
type further struct {
	file, text string
	flow       *sequence.Diagram
	tables     *er.Diagram
	errs       []diagram.Error
}

// fieldOf finds the field that holds an element's diagram of a kind. A person may have put any kind in diagram.mmd.
func fieldOf(el *archmap.Element, kind archmap.Field) (archmap.Field, bool) {
	if kind != archmap.Diagram && strings.TrimSpace(el.Fields[kind]) != "" {
		return kind, true
	}
	header := map[archmap.Field]string{archmap.Sequence: sequence.Header, archmap.Entities: er.Header}[kind]
	return archmap.Diagram, strings.TrimSpace(el.Fields[archmap.Diagram]) != "" && diagram.Type(el.Fields[archmap.Diagram]) == header
}

// viewsOf lists the kinds of diagram that an element has, the one to show first at the front.
func viewsOf(el *archmap.Element) (kinds []archmap.Field) {
	for _, kind := range []archmap.Field{archmap.Diagram, archmap.Sequence, archmap.Entities} {
		if _, ok := fieldOf(el, kind); ok {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// readFurther returns nil if the element has no such diagram.
func readFurther(el *archmap.Element, kind archmap.Field) *further {
	field, ok := fieldOf(el, kind)
	if !ok || kind != archmap.Sequence && kind != archmap.Entities {
		return nil
	}
	d := &further{file: el.File(field), text: el.Fields[field]}
	if kind == archmap.Sequence {
		d.flow, d.errs = sequence.Parse(d.text)
	} else if d.tables, d.errs = er.Parse(d.text); d.tables != nil {
		if err := draw.CheckSize(draw.EntityChart(d.tables)); err != nil {
			d.tables, d.errs = nil, []diagram.Error{{Pos: diagram.Pos{Line: 1}, Message: err.Error()}}
		}
	}
	return d
}

// view is what stands on the stage in place of an element's flowchart.
type view struct {
	Diagram  *figure   `json:"diagram,omitempty"`
	Problems []problem `json:"problems,omitempty"`
}

// view draws as much of an element's sequence or entity diagram as can be read. It is nil if there is none.
func (a *atlas) view(path string, kind archmap.Field) *view {
	el := a.Map.Elements[path]
	if el == nil {
		return nil
	}
	d := readFurther(el, kind)
	if d == nil {
		return nil
	}
	v, title := &view{Problems: problemsIn(d.file, d.text, d.errs)}, fmt.Sprintf("%s: %s", a.linkTo(el).Title, kind)
	switch {
	case d.flow != nil && len(d.flow.Participants)+len(d.flow.Steps) > 0:
		v.Diagram = sequenceFigure(d.flow, d.text)
		a.bindSequence(v.Diagram, el)
		v.Diagram.draw(title, draw.Sequence(d.flow))
	case d.tables != nil && len(d.tables.Entities)+len(d.tables.Relationships) > 0:
		v.Diagram = entityFigure(d.tables, d.text)
		v.Diagram.draw(title, draw.Entities(d.tables, false), draw.Entities(d.tables, true))
	}
	return v
}

// sequenceFigure has a node for each participant and an edge for each message.
func sequenceFigure(d *sequence.Diagram, text string) *figure {
	f := &figure{Kind: archmap.Sequence, Mermaid: text, Nodes: []node{}}
	for _, p := range d.Participants {
		f.Nodes = append(f.Nodes, node{ID: p.ID, Label: plain.Text(cmp.Or(p.Label, p.ID))})
	}
	for m := range evidence.Messages(d.Steps) {
		f.Edges = append(f.Edges, edge{From: m.From, To: m.To, Label: plain.Line(m.Text)})
	}
	return f
}

// bindSequence gives each step its line, and each participant the element of its name.
func (a *atlas) bindSequence(f *figure, el *archmap.Element) {
	for i, n := range f.Nodes {
		for _, path := range []string{archmap.Overall + "/" + n.ID, el.Path + "/" + n.ID} {
			if a.Map.Has(path) && archmap.Within(path, a.top) {
				f.Nodes[i].Target = path
			}
		}
	}
	if !a.indexed {
		return
	}
	for i, at := range a.StepSites(el.Path) {
		if at.File != "" {
			f.Edges[i].proof = a.proof([]evidence.Site{at}, 1)
		}
	}
}

func entityFigure(d *er.Diagram, text string) *figure {
	f, chart := &figure{Kind: archmap.Entities, Mermaid: text}, draw.EntityChart(d)
	for _, n := range chart.Nodes {
		f.Nodes = append(f.Nodes, node{ID: n.ID, Label: plain.Text(n.Label)})
	}
	for _, e := range chart.Edges {
		f.Edges = append(f.Edges, edge{From: e.From, To: e.To, Label: plain.Line(e.Label)})
	}
	return f
}

// pageViews lists what the stage can show of an element. A plain picture of its children comes after what was drawn.
func pageViews(p *page, el *archmap.Element) []archmap.Field {
	kinds := viewsOf(el)
	if p.Diagram != nil && !slices.Contains(kinds, archmap.Diagram) {
		kinds = append(kinds, archmap.Diagram)
	}
	return kinds
}
