package viewer

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"omm/diagram"
	"omm/diagram/draw"
	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/plain"
)

// figure is an element's diagram, with what its nodes and arrows stand for.
type figure struct {
	Kind    archmap.Field `json:"kind,omitempty"` // of one that is no flowchart
	Mermaid string        `json:"mermaid"`
	// Pictures holds the diagram as written and, unless that fits any window, turned.
	Pictures []picture `json:"pictures"`
	Nodes    []node    `json:"nodes"`
	// Edges are the chart's, in its order, then the undrawn ones.
	Edges []edge `json:"edges,omitempty"`

	chart *diagram.Flowchart
}

type picture struct {
	SVG    string  `json:"svg"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

type node struct {
	ID     string        `json:"id"`
	Label  string        `json:"label"`
	Target string        `json:"target,omitempty"` // the element that it stands for
	Group  bool          `json:"group,omitempty"`  // which has a diagram of its own
	Ref    bool          `json:"ref,omitempty"`    // and is named by an @reference
	Change export.Effect `json:"change,omitempty"`
}

type edge struct {
	From    string `json:"from"`
	To      string `json:"to"`
	Label   string `json:"label,omitempty"`
	Support string `json:"support,omitempty"`
	Kind    string `json:"kind,omitempty"`   // what crosses, as evidence.Edge has it
	Folded  bool   `json:"folded,omitempty"` // a step with more to show
	proof
	// Gained and Lost are the lines that a change added to the arrow and took from it.
	Gained  *proof        `json:"gained,omitempty"`
	Lost    *proof        `json:"lost,omitempty"`
	Undrawn bool          `json:"undrawn,omitempty"` // a dependency that the diagram leaves out
	Change  export.Effect `json:"change,omitempty"`
}

func (a *atlas) addDiagram(p *page, el *archmap.Element) {
	p.Broken = slices.ContainsFunc(p.Problems, func(p problem) bool { return p.File == el.File(archmap.Diagram) })
	d := export.Read(a.Map, el, archmap.Diagram)
	if d == nil {
		return
	}
	p.Broken, p.Problems = p.Broken || len(d.Errors) > 0, append(p.Problems, problemsIn(d)...)
	if d.Chart == nil && !p.Broken {
		if kind := diagram.Type(d.Text); kind != sequence.Header && kind != er.Header {
			p.Fields = append(p.Fields, field{archmap.Diagram, markdown(d.Drawable().Error() + ".\n\n    " + strings.ReplaceAll(d.Text, "\n", "\n    "))})
		}
		d = export.Children(a.Map, el)
	}
	if d == nil || d.Chart == nil || len(d.Chart.Nodes)+len(d.Chart.Subgraphs) == 0 {
		return
	}
	if err := d.Drawable(); err != nil {
		p.Broken, p.Problems = true, slices.Insert(p.Problems, 0, problem{File: d.File, Message: err.Error()})
		return
	}
	p.Diagram = &figure{Mermaid: d.Text, chart: d.Chart, Nodes: a.nodes(el.Path, d.Chart)}
	for _, e := range d.Chart.Edges {
		p.Diagram.Edges = append(p.Diagram.Edges, edge{From: e.From, To: e.To, Label: plain.Line(e.Label)})
	}
	if a.indexed && !p.Broken {
		a.addEvidence(p.Diagram, el.Path)
	}
}

func problemsIn(d *export.Diagram) (problems []problem) {
	lines := strings.Split(d.Text, "\n")
	for _, err := range d.Errors {
		source := lines[min(max(err.Line, 1), len(lines))-1]
		if err.Repairable() {
			err.Fix = "run omm validate --fix"
		}
		problems = append(problems, problem{d.File, err.Line, err.Message, excerpt(source), err.Fix})
	}
	return problems
}

func (a *atlas) nodes(element string, chart *diagram.Flowchart) []node {
	var nodes []node
	for _, n := range chart.Nodes {
		nodes = append(nodes, node{ID: n.ID, Label: plain.Text(n.Label)})
	}
	for _, s := range chart.Subgraphs {
		nodes = append(nodes, node{ID: s.ID, Label: plain.Text(cmp.Or(s.Title, s.ID))})
	}
	refs := map[string]string{}
	for _, ref := range slices.Backward(diagram.AllRefs(chart, a.Map.Has)) {
		refs[ref.Node] = ref.Target
	}
	for i, n := range nodes {
		if el := a.Map.Elements[a.Target(element, n.ID)]; el != nil && archmap.Within(el.Path, a.top) {
			nodes[i].Target, nodes[i].Ref = el.Path, refs[n.ID] == el.Path
			nodes[i].Group = a.isGroup(el) && !archmap.Within(element, el.Path)
		}
	}
	return nodes
}

func (a *atlas) addEvidence(f *figure, element string) {
	for i, e := range a.Edges(element) {
		if f.chart.Edges[i].Stroke != diagram.Invisible {
			f.Edges[i].Support, f.Edges[i].Kind, f.Edges[i].proof = e.Support, crossing(e), a.proof(e.Evidence, arrowSites)
		}
	}
	for _, d := range a.Dependencies(element) {
		if !d.Drawn {
			f.Edges = append(f.Edges, edge{
				From: d.From, To: d.To, Support: evidence.Import, Undrawn: true, proof: a.proof(evidence.Sites(d.Deps), arrowSites),
			})
		}
	}
}

// crossing is what crosses an arrow, as the legend names it. It is "" where its support says as much.
func crossing(e evidence.Edge) string {
	switch e.Kind {
	case "", evidence.Import:
		return ""
	case "call", "http", "rpc", "queue":
		return e.Kind
	case "graphql", "proxy":
		return "http"
	case "table", "database", "cache":
		return "data"
	}
	return "link"
}

// draw adds the pictures: the one as written, and any that is turned.
func (f *figure) draw(title string, laidOut ...*draw.Picture) {
	options := draw.Options{Title: title, Nodes: map[string]draw.Mark{}, Edges: map[int]draw.Mark{}}
	for _, n := range f.Nodes {
		mark := draw.Mark{Class: string(n.Change), Badge: n.Change.Sign(), Stacked: n.Group}
		if n.Ref && n.Change == "" {
			mark.Class, mark.Badge = "ref", "@"
		}
		options.Nodes[n.ID] = mark
	}
	for i, e := range f.Edges {
		class := cmp.Or(string(e.Change), e.Kind, e.Support)
		if e.Undrawn {
			class = "undrawn"
			options.Extra = append(options.Extra, diagram.Edge{From: e.From, To: e.To})
		}
		options.Edges[i] = draw.Mark{Class: class}
	}
	for _, p := range laidOut {
		f.Pictures = append(f.Pictures, picture{string(p.SVG(options)), p.Width, p.Height})
	}
	const phone = 400
	if written := f.Pictures[0]; max(written.Width, written.Height) <= phone || written == f.Pictures[len(f.Pictures)-1] {
		f.Pictures = f.Pictures[:1]
	}
}

// bothWays lays out a chart as written, and turned.
func bothWays(chart *diagram.Flowchart) []*draw.Picture {
	both := make([]*draw.Picture, 2)
	var turning sync.WaitGroup
	turning.Go(func() { both[1] = draw.Turned(chart) })
	both[0] = draw.Layout(chart)
	turning.Wait()
	return both
}

// layouts keeps the latest layouts by their diagram's text. After a save a page
// is asked for three times: at once, with the whole map, and with the code.
type layouts struct {
	mu     sync.Mutex
	byText map[string]func() []*draw.Picture
}

func (l *layouts) of(f *figure) []*draw.Picture {
	const kept = 32
	l.mu.Lock()
	layout := l.byText[f.Mermaid]
	if layout == nil {
		if l.byText == nil || len(l.byText) == kept {
			l.byText = map[string]func() []*draw.Picture{}
		}
		layout = sync.OnceValue(func() []*draw.Picture { return bothWays(f.chart) })
		l.byText[f.Mermaid] = layout
	}
	l.mu.Unlock()
	return layout()
}
