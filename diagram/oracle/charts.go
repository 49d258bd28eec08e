package oracle

import (
	"math/rand/v2"
	"slices"
	"strings"

	"omm/diagram"
)

// awkward is text that means something to Mermaid, to HTML or to oh-my-mermaid.
var awkward = append(strings.Split(
	"Vec<T>¦a < b¦<script>¦</p>¦<!--¦<a href=\"x\">¦&lt¦&#35;¦R&D¦#1¦#fff;¦%%{init:¦}%%¦$$¦$$x^2$$¦fa:fa-x¦fab:fa-y¦**bold**¦__init__.py¦"+
		"@auth¦@scope/pkg¦me@example.com¦C4Container¦style¦a:#¦direction\nTB¦C:\\new¦用户¦ü¦مرحبا¦ﬂ°¦¶ß¦\u2028¦con¦constructor¦L_a_a_0¦1end¦a¦b¦Data Store",
	"¦"), slices.DeleteFunc(slices.Clone(fragments), func(s string) bool { return strings.Contains(s, "\r") })...)

// Awkward returns a text of up to five awkward pieces.
func Awkward(random *rand.Rand) string { return pieces(random, awkward) }

func pieces(random *rand.Rand, awkward []string) string {
	var text strings.Builder
	for range 1 + random.IntN(5) {
		text.WriteString(awkward[random.IntN(len(awkward))])
	}
	return text.String()
}

// Chart returns a small chart with awkward names and labels, in every shape and stroke.
// Its ids are those that id makes of the names.
func Chart(random *rand.Rand, id func(name string) string) *diagram.Flowchart {
	f := &diagram.Flowchart{Direction: []string{"LR", "RL", "TB", "BT"}[random.IntN(4)]}
	var ids []string
	fresh := func() string {
		for {
			if id := id(Awkward(random)); !slices.Contains(ids, id) {
				ids = append(ids, id)
				return id
			}
		}
	}
	shapes := []diagram.Shape{
		diagram.Rect, diagram.Rounded, diagram.Stadium, diagram.Subroutine, diagram.Cylinder, diagram.Circle,
		diagram.DoubleCircle, diagram.Odd, diagram.Diamond, diagram.Hexagon, diagram.LeanRight, diagram.LeanLeft,
		diagram.Trapezoid, diagram.InvTrapezoid, "doc",
	}
	for range 2 + random.IntN(4) {
		f.Nodes = append(f.Nodes, diagram.Node{ID: fresh(), Label: Awkward(random), Shape: shapes[random.IntN(len(shapes))]})
	}
	nodes := len(ids)
	for range 1 + random.IntN(4) {
		e := diagram.Edge{
			From: ids[random.IntN(nodes)], To: ids[random.IntN(nodes)], Label: Awkward(random),
			Stroke: diagram.Stroke(random.IntN(4)), Head: diagram.Head(random.IntN(4)), Extra: random.IntN(3),
		}
		if e.Stroke == diagram.Invisible {
			e.Head, e.Label = diagram.NoHead, ""
		}
		e.Both = e.Head != diagram.NoHead && random.IntN(4) == 0
		f.Edges = append(f.Edges, e)
	}
	for i, inner := 0, ids[0]; i < random.IntN(3); i++ {
		s := diagram.Subgraph{ID: fresh(), Title: Awkward(random), Members: []string{inner}}
		f.Subgraphs, inner = append(f.Subgraphs, s), s.ID
	}
	class, _ := diagram.Convention("store")
	f.Classes, f.Nodes[1].Classes = []diagram.Class{class}, []string{class.Name}
	return f
}
