package draw

import (
	"cmp"
	"fmt"
	"strings"

	"omm/diagram"
	"omm/diagram/er"
	"omm/internal/plain"
)

var columnFace = &face{class: "column", size: 13, leading: 18}

const (
	tablePad = 12 // around a table's texts
	// maxCell keeps one long name or type from widening its whole table.
	maxCell = 48
)

// EntityChart is an entity diagram as the flowchart of its tables and, in order, its relationships.
func EntityChart(d *er.Diagram) *diagram.Flowchart {
	f := &diagram.Flowchart{Direction: cmp.Or(d.Direction, "TB")}
	has := map[string]bool{}
	add := func(id, label string) {
		if !has[id] {
			has[id], f.Nodes = true, append(f.Nodes, diagram.Node{ID: id, Label: cmp.Or(label, id), Classes: []string{"store"}})
		}
	}
	for _, e := range d.Entities {
		add(e.ID, e.Label)
	}
	for _, r := range d.Relationships {
		add(r.From, "")
		add(r.To, "")
		e := diagram.Edge{From: r.From, To: r.To, Label: r.Label, Head: diagram.NoHead}
		if r.Dashed {
			e.Stroke = diagram.Dotted
		}
		f.Edges = append(f.Edges, e)
	}
	return f
}

// Entities lays out an entity diagram as Layout does its EntityChart, with each table's columns and crow's feet.
func Entities(d *er.Diagram, v Variant) *Picture {
	f := EntityChart(d)
	p, root := read(f, v)
	for _, e := range d.Entities {
		if !v.Compact {
			p.byID[e.ID].setColumns(e.Attributes)
		}
	}
	for i, r := range d.Relationships {
		p.links[i].counts = []er.Cardinality{r.FromCount, r.ToCount}
	}
	return p.arrange(root, f.Direction)
}

// setColumns makes a box a table: its name, and under that a row for each column with its type and keys.
func (b *box) setColumns(columns []er.Attribute) {
	if len(columns) == 0 {
		return
	}
	cell := func(f *face, text string) block {
		l := line{face: f, text: plain.Shorten(printable(text), maxCell)}
		l.w, l.exact = f.width(l.text)
		return block{[]line{l}, l.w, f.leading}
	}
	width := b.text.w
	for _, c := range columns {
		kind := c.Type
		for _, key := range c.Keys {
			kind += " " + string(key)
		}
		row := [2]block{cell(columnFace, c.Name), cell(detailFace, strings.TrimSpace(kind))}
		b.columns, width = append(b.columns, row), max(width, row[0].w+row[1].w+tablePad)
	}
	rows := float64(len(b.columns))*columnFace.leading + tablePad
	b.w, b.h = width+2*tablePad, b.text.h+tablePad+rows
	b.rigid, b.textOffset = true, -rows/2
	b.trim = func(w, h float64) string { return fmt.Sprintf("M%s %sh%s", num(-w/2), num(h/2-rows), num(w)) }
}

func (w *svgWriter) columns(b *box, style style) {
	for i, row := range b.columns {
		y := b.h/2 - tablePad/2 - (float64(len(b.columns)-i)-.5)*columnFace.leading
		w.text(row[0], point{tablePad + (row[0].w-b.w)/2, y}, style)
		w.text(row[1], point{(b.w-row[1].w)/2 - tablePad, y}, style)
	}
}

// crowsFoot is the mark of a cardinality at the end of a line.
func crowsFoot(path curve, count er.Cardinality) string {
	const reach = 18 // of the mark along the line
	end := path[len(path)-1]
	back := path.reversed()
	along := back.at(back.find(func(p point) bool { return p.sub(end).length() > reach/3 })).sub(end).unit()
	at := func(away, aside float64) point { return end.add(along.times(away)).add(along.normal().times(aside)) }
	bar := func(away float64) string { return fmt.Sprintf("M%sL%s", at(away, 5), at(away, -5)) }
	many := fmt.Sprintf("M%sL%sL%s", at(0, 6), at(10, 0), at(0, -6))
	zero := fmt.Sprintf("M%sA3.5 3.5 0 1 0 %sA3.5 3.5 0 1 0 %[1]sz", at(11, 0), at(reach, 0))
	switch count {
	case er.ZeroOrOne:
		return bar(7) + zero
	case er.ZeroOrMore:
		return many + zero
	case er.OneOrMore:
		return many + bar(12)
	case er.Parent:
		return polygon{at(0, 0), at(7, 5), at(14, 0), at(7, -5)}.path()
	}
	return bar(7) + bar(11)
}
