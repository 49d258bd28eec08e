package viewer

import (
	"cmp"
	"fmt"
	"slices"

	"omm/diagram/draw"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/plain"
)

// view is what stands on the stage in place of an element's flowchart.
type view struct {
	Diagram  *figure   `json:"diagram,omitempty"`
	Problems []problem `json:"problems,omitempty"`
}

// view draws as much of an element's sequence or entity diagram as can be read. It is nil if there is none.
func (pr *presenter) view(path string, kind archmap.Field) *view {
	el := pr.Map.Elements[path]
	if el == nil {
		return nil
	}
	d := export.Read(pr.Map, el, kind)
	if d == nil || kind == archmap.Diagram {
		return nil
	}
	v, title := &view{Problems: problemsIn(d.File, d.Text, d.Errors)}, fmt.Sprintf("%s: %s", pr.linkTo(el).Title, kind)
	switch err := d.Drawable(); {
	case err != nil:
		v.Problems = append(v.Problems, problem{File: d.File, Message: err.Error()})
	case d.Sequence != nil && len(d.Sequence.Participants)+len(d.Sequence.Steps) > 0:
		v.Diagram = sequenceFigure(d.Sequence, d.Text)
		pr.bindSequence(v.Diagram, el)
		v.Diagram.draw(title, draw.Sequence(d.Sequence))
	case d.Entities != nil && len(d.Entities.Entities)+len(d.Entities.Relationships) > 0:
		v.Diagram = entityFigure(d.Entities, d.Text)
		pr.bindEntities(v.Diagram)
		v.Diagram.draw(title, variants(len(d.Entities.Relationships), func(way draw.Variant) *draw.Picture { return draw.Entities(d.Entities, way) })...)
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

// pageViews lists what the stage can show of an element. A plain picture of its children comes after what was drawn.
func pageViews(p *page, el *archmap.Element) []archmap.Field {
	kinds := export.Kinds(el)
	if p.Diagram != nil && !slices.Contains(kinds, archmap.Diagram) {
		kinds = append(kinds, archmap.Diagram)
	}
	return kinds
}
