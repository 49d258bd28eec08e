package draw

import (
	"encoding/xml"
	"strings"
	"testing"

	"omm/diagram/er"
	"omm/diagram/sequence"
)

// wellFormed returns a picture's SVG, which has to be XML with all its boxes and labels in sight.
func wellFormed(t *testing.T, p *Picture) string {
	t.Helper()
	svg := p.SVG(Options{})
	if err := xml.Unmarshal(svg, new(struct{})); err != nil || strings.Contains(string(svg), "NaN") {
		t.Fatalf("%v in %s", err, svg)
	}
	if whole := span(point{}, point{p.Width, p.Height}); !whole.holdsAll(part{p.boxes, p.links}.bounds()) {
		t.Errorf("something lies outside %v", whole)
	}
	return string(svg)
}

func TestSequenceRunsDownInOrder(t *testing.T) {
	d, errs := sequence.Parse(`sequenceDiagram
  box Ours
    actor a as #lt;script#gt;
  end
  a->>+b: ask
  loop each
    alt new
      b->>b: a long thought that runs well past the last of the lifelines
    else known
      b-)c: tell
    end
    opt never
    end
  end
  note left of a: aside
  b-->>-a: answer`)
	if errs != nil {
		t.Fatal(errs)
	}
	p := Sequence(d)
	svg := wellFormed(t, p)
	for _, want := range []string{"&lt;script&gt;", "loop · each", "alt · new", "else · known", "opt · never", ">aside<", ">Ours<", `class="activation`} {
		if !strings.Contains(svg, want) {
			t.Errorf("no %s", want)
		}
	}
	if len(p.links) != 4 {
		t.Fatalf("%d messages", len(p.links))
	}
	for i, l := range p.links {
		if l.path[0].x != l.from.x || l.path[len(l.path)-1].x != l.to.x || i > 0 && l.label.min().y <= p.links[i-1].label.max().y {
			t.Errorf("%q is not between its lifelines, below the message before", l.Label)
		}
	}
	wellFormed(t, Sequence(&sequence.Diagram{Participants: []sequence.Participant{{ID: "alone"}}}))
}

func TestEntitiesHoldTheirColumns(t *testing.T) {
	d, errs := er.Parse("erDiagram\n users ||--o{ feeds : owns\n feeds |o..o{ feeds : parent\n feeds {\n int id PK\n text a_column_with_a_long_name\n }")
	if errs != nil {
		t.Fatal(errs)
	}
	for _, turned := range []bool{false, true} {
		p := Entities(d, Variant{Turned: turned})
		svg, feeds := wellFormed(t, p), p.byID["feeds"]
		if !strings.Contains(svg, ">int PK<") || strings.Count(svg, `class="foot`) != 2 || feeds.w < feeds.columns[1][0].w+feeds.columns[1][1].w || feeds.overlaps(p.byID["users"].rect) {
			t.Errorf("turned %v: %s", turned, svg)
		}
	}
}
