package viewer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/diagram"
	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/set"
)

// figure is an element's diagram, with what its nodes and arrows stand for.
type figure struct {
	Kind     archmap.Field `json:"kind,omitempty"` // of one that is no flowchart
	Mermaid  string        `json:"mermaid"`
	Pictures []picture     `json:"pictures"`
	Nodes    []node        `json:"nodes"`
	// Unshown holds the titles, by id, of the children that have no node, for the undrawn edges that reach them.
	Unshown map[string]string `json:"unshown,omitempty"`
	// Edges are the chart's, in its order, then the undrawn ones.
	Edges []edge `json:"edges,omitempty"`

	chart *diagram.Flowchart
}

type node struct {
	ID     string        `json:"id"`
	Label  string        `json:"label"`
	Target string        `json:"target,omitempty"` // the element that it stands for
	Group  bool          `json:"group,omitempty"`  // which has a diagram of its own
	Ref    bool          `json:"ref,omitempty"`    // and is named by an @reference
	Change export.Effect `json:"change,omitempty"`
	Slight bool          `json:"slight,omitempty"` // its change is small beside the others'
	Entity *entity       `json:"entity,omitempty"`
}

type edge struct {
	From    string `json:"from"`
	To      string `json:"to"`
	Label   string `json:"label,omitempty"`
	Support string `json:"support,omitempty"`
	Kind    string `json:"kind,omitempty"`   // what crosses, as evidence.Edge has it
	Folded  bool   `json:"folded,omitempty"` // a step with more to show
	Near    int    `json:"near,omitempty"`   // of a step with no line of its own, such as a reply: the number of the one whose line it has
	siteList
	Calls *siteList `json:"calls,omitempty"` // of an arrow that imports support
	// Gained and Lost are the lines that a change added to the arrow and took from it.
	Gained  *siteList     `json:"gained,omitempty"`
	Lost    *siteList     `json:"lost,omitempty"`
	Undrawn bool          `json:"undrawn,omitempty"` // a dependency that the diagram leaves out
	Change  export.Effect `json:"change,omitempty"`
}

func (pr *presenter) addDiagram(p *page, el *archmap.Element) {
	p.Broken = slices.ContainsFunc(p.Problems, func(p problem) bool { return p.File == el.File(archmap.Diagram) })
	d := export.Read(pr.Map, el, archmap.Diagram)
	if d == nil {
		return
	}
	p.Broken, p.Problems = p.Broken || len(d.Errors) > 0, append(p.Problems, problemsIn(d.File, d.Text, d.Errors)...)
	if d.Chart == nil && !p.Broken {
		if kind := diagram.Type(d.Text); kind != sequence.Header && kind != er.Header {
			p.Fields = append(p.Fields, field{archmap.Diagram, markdown(d.Drawable().Error() + ".\n\n    " + strings.ReplaceAll(d.Text, "\n", "\n    "))})
		}
		d = export.Children(pr.Map, el)
	}
	if d == nil || d.Chart == nil || len(d.Chart.Nodes)+len(d.Chart.Subgraphs) == 0 {
		return
	}
	if err := d.Drawable(); err != nil {
		p.Broken, p.Problems = true, slices.Insert(p.Problems, 0, problem{File: d.File, Message: err.Error()})
		return
	}
	p.Repaired = problemsIn(d.File, el.Fields[archmap.Diagram], d.Repaired)
	p.Diagram = &figure{Mermaid: d.Text, chart: d.Chart, Nodes: pr.nodes(el.Path, d.Chart)}
	p.Diagram.Unshown = map[string]string{}
	for _, c := range p.Children {
		if c.Undrawn {
			p.Diagram.Unshown[path.Base(c.Path)] = c.Title
		}
	}
	for _, e := range d.Chart.Edges {
		p.Diagram.Edges = append(p.Diagram.Edges, edge{From: e.From, To: e.To, Label: plain.Line(e.Label)})
	}
	if pr.indexed && !p.Broken && d.Repaired == nil {
		pr.addEvidence(p.Diagram, el.Path)
	}
}

func problemsIn(file, text string, errs []diagram.Error) (problems []problem) {
	lines := strings.Split(text, "\n")
	for _, err := range errs {
		source := lines[min(max(err.Line, 1), len(lines))-1]
		if err.Repairable() {
			err.Fix = "run omm validate --fix"
		}
		problems = append(problems, problem{file, err.Line, err.Message, excerpt(source), err.Fix})
	}
	return problems
}

func (pr *presenter) nodes(element string, chart *diagram.Flowchart) []node {
	var nodes []node
	for _, n := range chart.Nodes {
		nodes = append(nodes, node{ID: n.ID, Label: plain.Text(n.Label)})
	}
	for _, s := range chart.Subgraphs {
		nodes = append(nodes, node{ID: s.ID, Label: plain.Text(cmp.Or(s.Title, s.ID))})
	}
	refs := map[string]string{}
	for _, ref := range slices.Backward(diagram.AllRefs(chart, pr.Map.Has)) {
		refs[ref.Node] = ref.Target
	}
	for i, n := range nodes {
		if el := pr.Map.Elements[pr.Target(element, n.ID)]; el != nil && archmap.Within(el.Path, pr.top) {
			nodes[i].Target, nodes[i].Ref = el.Path, refs[n.ID] == el.Path
			nodes[i].Group = pr.isGroup(el) && !archmap.Within(element, el.Path)
		}
	}
	return nodes
}

func (pr *presenter) addEvidence(f *figure, element string) {
	for i, e := range pr.Edges(element) {
		if f.chart.Edges[i].Stroke == diagram.Invisible {
			continue
		}
		drawn := &f.Edges[i]
		drawn.Support, drawn.Kind, drawn.siteList = e.Support, arrowKind(e), pr.siteList(e.Evidence, arrowSites)
		if e.Kind == evidence.Import {
			if drawn.Calls = pr.callsAlong(e.Evidence, pr.NodeFiles(element, e.To)); drawn.Calls != nil {
				drawn.Kind = "call"
			}
		}
	}
	for _, d := range pr.Dependencies(element) {
		if !d.Drawn {
			f.Edges = append(f.Edges, edge{
				From: d.From, To: d.To, Support: evidence.Import, Undrawn: true, siteList: pr.siteList(evidence.Sites(d.Deps), arrowSites),
			})
		}
	}
}

// callsAlong lists the calls that the files with some imports make into others, which are sorted. It is nil if there is none.
func (pr *presenter) callsAlong(imports []evidence.Site, into []string) *siteList {
	pr.Index.Bind()
	var calls siteList
	for i, at := range imports {
		if i > 0 && imports[i-1].File == at.File || set.Has(into, at.File) {
			continue
		}
		for call := range pr.Index.File(at.File).Calls() {
			if target := call.Target(); target != nil && target.File != nil && set.Has(into, target.File.Path) {
				if calls.Total++; calls.Total <= pr.limit(arrowSites) {
					calls.Evidence = append(calls.Evidence, site{Site: evidence.Site(call.Place()), To: graph.Name(target)})
				}
			}
		}
	}
	if calls.Total == 0 {
		return nil
	}
	return &calls
}

// arrowKind is what crosses an arrow, as the legend names it. It is "" where its support says as much.
func arrowKind(e evidence.Edge) string {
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
