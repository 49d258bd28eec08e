package export

import (
	"fmt"
	"strings"
	"testing"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
)

func TestADiagramWithOneRightAnswerIsExported(t *testing.T) {
	m := archmap.New()
	el := m.Ensure("commands")
	el.Set(archmap.Diagram, "graph TD\n cli -->|fallback| class-field[Fields]\n", archmap.Person)
	if d := Read(m, el, archmap.Diagram); len(d.Errors) > 0 || len(d.Repaired) != 1 || d.Chart.Edges[0].To != "class-field" || d.Chart.Nodes[1].ID != "class-field" {
		t.Errorf("got %+v", d)
	}
	text, err := Mermaid(m, el, "")
	if _, errs := diagram.Parse(text); err != nil || len(errs) > 0 {
		t.Errorf("%v, %v in\n%s", err, errs, text)
	}
	if svg, err := SVG(m, el, ""); err != nil || !strings.Contains(string(svg), ">Fields<") {
		t.Errorf("%v in\n%s", err, svg)
	}
	el.Set(archmap.Diagram, "graph TD\n cli --> [", archmap.Person)
	if _, err := SVG(m, el, ""); err == nil || !strings.Contains(err.Error(), "diagram.mmd:2") {
		t.Errorf("a broken diagram gives %v", err)
	}
}

func TestPaint(t *testing.T) {
	chart, _ := diagram.Parse("graph LR\n a -->|reads| b\n a -->|writes| b\n b --- c\n c --> far --> farther")
	p := Paint(chart, func(id string) diagram.Node { return diagram.Node{ID: id, Label: "Old " + id} })
	p.MarkDependency("a", "gone", EdgeMark{Effect: Removed, Note: "removed"})
	p.MarkArrow("a", "gone", "asks", EdgeMark{Effect: Removed})
	p.MarkArrow("a", "b", "writes", EdgeMark{Effect: Added, Note: "added"})
	p.MarkDependency("c", "b", EdgeMark{Effect: Changed, Note: "changed"})
	p.MarkNode("gone", Removed)
	p.MarkNode("gone", Changed)

	var edges []string
	for i, e := range p.Chart.Edges {
		edges = append(edges, p.Edges[i].Effect.Sign()+e.Label)
	}
	if got := fmt.Sprintf("%q %v", edges, p.Nodes); got != `["reads" "+writes" "~" "" "" "−asks"] map[gone:removed]` || len(chart.Edges) != 5 {
		t.Errorf("got %s", got)
	}
	excerpt, leftOut := p.Excerpt(nil)
	if text := diagram.Print(excerpt); leftOut > 0 || !strings.Contains(text, "Old gone<br/>(removed)") || !strings.Contains(text, `"far"`) || strings.Contains(text, "farther") {
		t.Errorf("the excerpt is\n%s", text)
	}
}

func TestABrokenDiagramOfAnyKindIsAProblem(t *testing.T) {
	for kind, text := range map[archmap.Field]string{
		archmap.Diagram: "graph TD\n a --> [", archmap.Sequence: "sequenceDiagram\n a ->>", archmap.Entities: "erDiagram\n a ||--",
	} {
		m := archmap.New()
		el := m.Ensure("flow")
		el.Set(kind, text, archmap.Person)
		if found := Problems(evidence.Join(m, &index.Index{}), ""); len(found) != 1 || found[0].File != el.File(kind) {
			t.Errorf("%s: %v", kind, found)
		}
	}
}
