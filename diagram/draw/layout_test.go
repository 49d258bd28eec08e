package draw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"omm/diagram"
)

var (
	testShapes = []diagram.Shape{
		"", diagram.Rounded, diagram.Stadium, diagram.Subroutine, diagram.Cylinder, diagram.Circle, diagram.DoubleCircle,
		diagram.Odd, diagram.Diamond, diagram.Hexagon, diagram.LeanRight, diagram.LeanLeft, diagram.Trapezoid,
		diagram.InvTrapezoid, diagram.Ellipse, "doc", "tri", "flip-tri", "notch-rect", "unheard-of",
	}
	testLabels = []string{
		"a", "Store\nsrc/lib/store.ts", "协议转换与请求路由模块\nsrc/桥接/服务器.py", "List<String> & \"more\"", "🚀 Запуск",
		"AbstractSingletonProxyFactoryBeanConfigurationLoader", "reads the settings, then writes all that changed to disk",
		"Client\npackages/very/deep/folder/structure/that/goes/on/and/on/client_implementation.ts",
	}
)

// randomChart has every shape, loops, parallel edges, nested subgraphs and edges to them.
func randomChart(r *rand.Rand, nodes, edges, frames int) *diagram.Flowchart {
	pick := func(from []string) string { return from[r.IntN(len(from))] }
	f := &diagram.Flowchart{Direction: pick([]string{"TB", "BT", "LR", "RL"})}
	var ids []string
	place := func(id string) {
		if i := r.IntN(len(f.Subgraphs) + 2); i < len(f.Subgraphs) {
			f.Subgraphs[i].Members = append(f.Subgraphs[i].Members, id)
		}
		ids = append(ids, id)
	}
	for i := range frames {
		id := fmt.Sprint("s", i)
		place(id)
		f.Subgraphs = append(f.Subgraphs, diagram.Subgraph{ID: id, Title: pick(testLabels), Direction: pick([]string{"", "TB", "LR"})})
	}
	for i := range nodes {
		id := fmt.Sprint("n", i)
		place(id)
		f.Nodes = append(f.Nodes, diagram.Node{ID: id, Label: pick(testLabels), Shape: testShapes[r.IntN(len(testShapes))]})
	}
	for range edges {
		f.Edges = append(f.Edges, diagram.Edge{
			From: pick(ids), To: pick(ids), Label: pick([]string{"", pick(testLabels)}),
			Stroke: diagram.Stroke(r.IntN(3)), Head: diagram.Head(r.IntN(4)), Both: r.IntN(8) == 0, Extra: r.IntN(9) / 8,
		})
	}
	return f
}

// faults lists what is wrong with a picture.
func faults(p *Picture) []string {
	var found []string
	fault := func(bad bool, format string, args ...any) {
		if bad {
			found = append(found, fmt.Sprintf(format, args...))
		}
	}
	texts := map[string]rect{}
	for _, b := range p.boxes {
		fault(b.parent.frame && !b.parent.holdsAll(b.rect), "%s leaves its frame", b.id)
		for _, o := range p.boxes {
			fault(!b.within(o) && !o.within(b) && b.overlaps(o.rect), "%s overlaps %s", b.id, o.id)
		}
		text := rect{b.add(point{0, b.textOffset}), b.text.w, b.text.h}
		if texts[b.id] = b.rect; b.frame {
			text, texts[b.id] = b.title(), b.title()
		}
		for _, corner := range []point{text.min(), text.max(), {text.min().x, text.max().y}, {text.max().x, text.min().y}} {
			fault(!b.shape()(corner), "the text of %s spills", b.id)
		}
	}
	for _, l := range p.links {
		if l.labelled() {
			texts[fmt.Sprint("label ", l.index)] = l.label
		}
		for b, end := range map[*box]point{l.from: l.path[0], l.to: l.path[len(l.path)-1]} {
			in, out := false, false
			for _, d := range rounded(4, 4, 2, 2) {
				in, out = in || b.shape()(end.add(d)), out || !b.shape()(end.add(d))
			}
			fault(!in || !out, "edge %d does not end on the outline of %s", l.index, b.id)
		}
	}
	for name, r := range texts {
		fault(!span(point{}, point{p.Width, p.Height}).holdsAll(r), "%s leaves the picture", name)
		for other, o := range texts {
			fault(name < other && r.overlaps(o), "%s hides %s", name, other)
		}
	}
	decoder := xml.NewDecoder(bytes.NewReader(p.SVG(Options{Standalone: true})))
	var err error
	for err == nil {
		_, err = decoder.Token()
	}
	fault(!errors.Is(err, io.EOF), "the SVG is not XML: %v", err)
	return found
}

func TestNothingSpillsOrHides(t *testing.T) {
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 0))
		f := randomChart(r, 1+r.IntN(12), r.IntN(16), r.IntN(5)*r.IntN(2))
		for _, p := range []*Picture{Layout(f, Variant{}), Layout(f, Variant{Turned: true})} {
			if found := faults(p); len(found) > 0 {
				t.Errorf("seed %d: %v", seed, found)
			}
		}
		if !bytes.Equal(Layout(f, Variant{}).SVG(Options{}), Layout(f, Variant{}).SVG(Options{})) {
			t.Errorf("seed %d: two layouts differ", seed)
		}
	}
}

func TestLinesKeepClearOfNodesAndLabels(t *testing.T) {
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 1))
		p := Layout(randomChart(r, 3+r.IntN(10), r.IntN(22), 0), Variant{})
		for _, l := range p.links {
			for _, at := range l.path.samples() {
				for _, b := range p.boxes {
					if b != l.from && b != l.to && b.holds(at) {
						t.Fatalf("seed %d: edge %d runs under %s", seed, l.index, b.id)
					}
				}
				for _, o := range p.links {
					if o != l && o.from != o.to && o.labelled() && o.label.grow(-3).holds(at) {
						t.Fatalf("seed %d: edge %d runs under the label of %d", seed, l.index, o.index)
					}
				}
			}
		}
	}
}

func TestTangledChartsAreStillDrawn(t *testing.T) {
	for _, size := range [][3]int{{60, 500, 0}, {300, 500, 8}} {
		p := Layout(randomChart(rand.New(rand.NewPCG(1, 2)), size[0], size[1], size[2]), Variant{})
		if found := faults(p); len(found) > 0 || len(p.links) != size[1] {
			t.Errorf("%v: %d edges; %v", size, len(p.links), found)
		}
	}
}

func TestDirection(t *testing.T) {
	for direction, want := range map[string]point{"TB": {0, 1}, "BT": {0, -1}, "LR": {1, 0}, "RL": {-1, 0}} {
		// The inner direction holds against the outer one.
		p := Layout(&diagram.Flowchart{
			Direction: direction,
			Nodes:     []diagram.Node{{ID: "a"}, {ID: "b"}, {ID: "c"}, {ID: "d"}},
			Edges:     []diagram.Edge{{From: "a", To: "b"}, {From: "c", To: "d"}, {From: "b", To: "s"}},
			Subgraphs: []diagram.Subgraph{{ID: "s", Direction: "RL", Members: []string{"c", "d"}}},
		}, Variant{})
		heading := func(from, to string) point { return p.byID[to].sub(p.byID[from].point).unit() }
		if heading("a", "b").sub(want).length() > .01 || heading("c", "d").sub(point{-1, 0}).length() > .01 {
			t.Errorf("%s: outside %v, inside %v", direction, heading("a", "b"), heading("c", "d"))
		}
	}
}

func TestAWideFanFitsAWindow(t *testing.T) {
	f := &diagram.Flowchart{Direction: "TB", Nodes: []diagram.Node{{ID: "hub", Label: "hub"}}}
	for i := range 20 {
		id := fmt.Sprint("leaf", i)
		f.Nodes, f.Edges = append(f.Nodes, diagram.Node{ID: id, Label: id + "\nruns a command"}), append(f.Edges, diagram.Edge{From: "hub", To: id, Label: "local"})
	}
	p := Layout(f, Variant{Turned: true})
	if found := faults(p); len(found) > 0 || max(p.Width, p.Height) > 1000 || p.byID["leaf0"].y > p.byID["leaf18"].y {
		t.Errorf("%v by %v, from %v to %v: %v", p.Width, p.Height, p.byID["leaf0"].y, p.byID["leaf18"].y, found)
	}
}

func TestAFrameThatOnlyReceivesComesLast(t *testing.T) {
	f, _ := diagram.Parse("graph TB\n subgraph own\n a --> b --> c\n end\n subgraph outside\n x\n y\n end\n a --> x\n b --> y")
	if p := Layout(f, Variant{}); p.byID["outside"].min().y < p.byID["own"].max().y {
		t.Errorf("%v stands beside %v", p.byID["outside"].rect, p.byID["own"].rect)
	}
}

func TestTheFloatingLabelsOfOneNodeKeepClear(t *testing.T) {
	for seed := range uint64(40) {
		p := Layout(randomChart(rand.New(rand.NewPCG(seed, 2)), 8, 12, int(seed%3)), Variant{Compact: true})
		for i, l := range p.links {
			if l.labelled() && p.obstacles().hits(l.label, anything) {
				t.Errorf("seed %d: label %d hides a node", seed, i)
			}
			for _, o := range p.links[:i] {
				if l.labelled() && o.labelled() && l.sharesEnd(o) && l.label.overlaps(o.label) {
					t.Errorf("seed %d: label %d hides %d", seed, i, o.index)
				}
			}
		}
	}
}

func TestLoneNodesFillRows(t *testing.T) {
	p := Layout(randomChart(rand.New(rand.NewPCG(3, 3)), 40, 0, 0), Variant{})
	if ratio := p.Width / p.Height; ratio < .7 || ratio > 2.5 {
		t.Errorf("%v by %v", p.Width, p.Height)
	}
}

func BenchmarkLayout(b *testing.B) {
	for _, size := range [][2]int{{12, 20}, {50, 100}, {100, 200}, {100, 500}, {480, 500}, {1000, 2000}} {
		f := randomChart(rand.New(rand.NewPCG(1, 2)), size[0], size[1], 0)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				Layout(f, Variant{}).SVG(Options{})
			}
		})
	}
}
