package viewer

import (
	"slices"

	"omm/diagram/draw"
	"omm/diagram/er"
	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/internal/words"
)

// entity is what a node of an entity diagram stands for.
type entity struct {
	Table    string       `json:"table,omitempty"`    // the id of its fact
	Declared *facts.Place `json:"declared,omitempty"` // of a type
	// Notes are the attributes' comments, for which the picture has no room.
	Notes [][2]string `json:"notes,omitempty"`
}

func entityFigure(d *er.Diagram, text string) *figure {
	f, chart := &figure{Kind: archmap.Entities, Mermaid: text}, draw.EntityChart(d)
	for _, n := range chart.Nodes {
		e := &entity{}
		if i := slices.IndexFunc(d.Entities, func(e er.Entity) bool { return e.ID == n.ID }); i >= 0 {
			for _, a := range d.Entities[i].Attributes {
				if a.Comment != "" {
					e.Notes = append(e.Notes, [2]string{plain.Line(a.Name), plain.Line(a.Comment)})
				}
			}
		}
		f.Nodes = append(f.Nodes, node{ID: n.ID, Label: plain.Text(n.Label), Entity: e})
	}
	for _, e := range chart.Edges {
		f.Edges = append(f.Edges, edge{From: e.From, To: e.To, Label: plain.Line(e.Label)})
	}
	return f
}

// bindEntities finds each entity in the code. It is a table, or a type, which may be stored in a table of its name.
func (pr *presenter) bindEntities(f *figure) {
	if !pr.indexed {
		return
	}
	tables := pr.facts("tables")
	for _, n := range f.Nodes {
		i := slices.IndexFunc(tables, func(t fact) bool { return t.Title == n.ID || t.Title == n.Label })
		if i < 0 {
			// A name that several symbols have gives none.
			if found, _ := query.FindInCode(pr.Index, n.ID); len(found.Symbols) > 0 && found.Symbols[0].Kind.IsType() {
				n.Entity.Declared = new(found.Symbols[0].Place())
			}
			i = slices.IndexFunc(tables, func(t fact) bool {
				return words.Fold(t.Title) == words.Fold(n.ID) || words.Fold(words.Singular(t.Title)) == words.Fold(n.ID)
			})
		}
		if i >= 0 {
			n.Entity.Table = tables[i].ID
		}
	}
}
