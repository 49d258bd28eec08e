package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/words"
	"omm/scan/outline"
	"omm/scan/reconcile"
)

// The most characters that are kept of each kind of text.
const (
	maxTitle   = outline.MaxTitle
	maxLabel   = 60
	maxText    = 2000
	maxMessage = 400
)

// Limits bound what an answer may draw.
type Limits struct {
	Perspectives int
	Depth        int    // the most names in a diagram's path
	Within       string // the element that all must lie in, or ""
	// Draw allows new diagrams, and Amend new nodes and sources in those that the agent
	// has drawn. With neither, only text is taken.
	Draw, Amend bool
}

// Finding is a part of an answer that does not hold.
type Finding struct {
	Diagram string `json:"diagram"`
	Message string `json:"message"`
	// Nodes are the ids that it is about.
	Nodes []string `json:"-"`
	// sentAs is the diagram's path as the answer spelled it.
	sentAs string
}

// String is the finding as a line of a receipt or of a brief.
func (f Finding) String() string {
	return cmp.Or(plain.Line(f.Diagram), "the answer") + ": " + f.Message
}

func (f Finding) subject() string {
	return f.Diagram + " " + strings.Join(slices.Sorted(slices.Values(f.Nodes)), " ")
}

// Report says what became of an answer.
type Report struct {
	Drawn    []string // the paths of the diagrams that were taken
	Written  []string // those of the elements whose own text or steps were
	Findings []Finding
	// Changes says what was drawn, merged and replaced.
	Changes  []string
	accepted []string // subjects
}

// Then joins the report on a repair to that on the answer before it. The findings left are those not fixed.
func (r Report) Then(next Report) Report {
	again := map[string]bool{}
	for _, f := range next.Findings {
		again[f.subject()] = true
	}
	left := slices.DeleteFunc(slices.Clone(r.Findings), func(f Finding) bool {
		return again[f.subject()] || slices.Contains(next.accepted, f.subject())
	})
	drawn := set.Sorted(slices.Concat(r.Drawn, next.Drawn))
	return Report{drawn, slices.Concat(r.Written, next.Written), slices.Concat(left, next.Findings), slices.Concat(r.Changes, next.Changes), next.accepted}
}

type applier struct {
	m      *archmap.Map
	code   *evidence.Code
	ix     *index.Index
	limits Limits
	report Report
	// aliases gives the id of a node of this answer, by what else the answer calls it.
	aliases map[string]string
	// e is the element whose diagram is being applied, and sentAs its path in the answer.
	e          *archmap.Element
	sentAs     string
	inSequence bool
}

// Apply writes the parts of an answer that hold into m. reconcile.Refresh then makes the map whole.
func Apply(m *archmap.Map, code *evidence.Code, a Answer, limits Limits) Report {
	ap := &applier{m: m, code: code, ix: code.Index, limits: limits, aliases: map[string]string{}}
	diagrams := slices.Clone(a.Diagrams)
	// Outer diagrams come before inner ones, and flows last, as each may use the nodes of those before it.
	rank := func(d Diagram) int {
		if len(d.Steps) > 0 {
			return 2 * archmap.MaxDepth
		}
		return 2*strings.Count(d.Path, "/") + min(1, len(strings.TrimPrefix(d.Path, archmap.Overall)))
	}
	slices.SortStableFunc(diagrams, func(a, b Diagram) int { return rank(a) - rank(b) })
	for _, d := range diagrams {
		path, problem := ap.locate(d)
		if problem != "" {
			ap.report.Findings = append(ap.report.Findings, Finding{Diagram: line(d.Path, maxText), Message: problem})
			continue
		}
		isNew := m.Elements[path] == nil
		ap.e, ap.sentAs = m.Ensure(path), d.Path
		if ap.apply(d); isNew && ap.e.Drawer() == "" {
			if len(d.Steps) == 0 {
				ap.fail(nil, "none of its nodes stands for any files")
			}
			m.Remove(path)
			continue
		}
		ap.report.Drawn = append(ap.report.Drawn, path)
		ap.accept()
	}
	if ap.e, ap.sentAs = m.Elements[archmap.Overall], archmap.Overall; ap.e != nil && limits.Within == "" {
		before := len(ap.report.Changes)
		ap.drawEntities(a.Entities)
		if ap.writeGuide(a.Guide); len(ap.report.Changes) > before {
			ap.report.Drawn = set.Sorted(append(ap.report.Drawn, archmap.Overall))
		}
	}
	return ap.report
}

// changed notes that a field of the element is about to be written whole.
func (ap *applier) changed(f archmap.Field, size string) {
	ap.report.Written = append(ap.report.Written, ap.e.Path)
	verb := "wrote the "
	if by := ap.e.Author(f); by != "" {
		verb = "replaced the " + string(by) + "'s "
	}
	if size != "" {
		size = " (" + size + ")"
	}
	ap.report.Changes = append(ap.report.Changes, verb+string(f)+" of "+ap.e.Path+size)
}

func (ap *applier) view() *evidence.View { return ap.code.With(ap.m) }

func (ap *applier) fail(nodes []string, format string, args ...any) {
	ap.report.Findings = append(ap.report.Findings, Finding{ap.e.Path, line(fmt.Sprintf(format, args...), maxMessage), nodes, ap.sentAs})
}

func (ap *applier) accept(nodes ...string) {
	ap.report.accepted = append(ap.report.accepted, Finding{Diagram: ap.e.Path, Nodes: nodes}.subject())
}

// locate finds the element that a diagram is for, or says why it cannot be drawn.
func (ap *applier) locate(d Diagram) (path, problem string) {
	for name := range strings.SplitSeq(strings.Trim(d.Path, "/"), "/") {
		path = strings.TrimPrefix(path+"/"+ap.id(path, name), "/")
	}
	known := slices.Contains(archmap.Perspectives, archmap.Perspective(path))
	// A flow may be named after what it does.
	known = known || len(d.Steps) > 0 && archmap.Depth(path) == 1 && path != ""
	if !known && ap.m.Elements[path] == nil && ap.m.Elements[archmap.Overall+"/"+path] != nil {
		path = archmap.Overall + "/" + path
	}
	e := ap.m.Elements[path]
	switch top := archmap.Depth(path) == 1; {
	case !archmap.Within(path, ap.limits.Within):
		return "", "it lies outside " + ap.limits.Within
	case e == nil && !top:
		return "", "its parent diagram has no such node"
	case e == nil && !known:
		return "", "that is not one of the perspectives"
	case !ap.limits.Draw && e == nil:
		return "", "only text was asked for"
	case !ap.limits.Draw:
	case archmap.Depth(path) > ap.limits.Depth && len(d.Nodes) > 0:
		return "", fmt.Sprintf("it is deeper than %s", plain.Count(ap.limits.Depth, "level"))
	case top && path != archmap.Overall && !ap.isTaken(path) && ap.taken() >= ap.limits.Perspectives:
		return "", fmt.Sprintf("it is one more than %s", plain.Count(ap.limits.Perspectives, "perspective"))
	}
	return path, ""
}

// id is the name of parent's child that the agent means.
func (ap *applier) id(parent, name string) string {
	if id, ok := ap.aliases[aliasKey(parent, name)]; ok {
		return id
	}
	if ap.m.Elements[strings.TrimPrefix(parent+"/"+name, "/")] != nil && !strings.Contains(name, "/") {
		return name
	}
	return diagram.SafeID(line(name, maxTitle))
}

func aliasKey(parent, name string) string {
	return parent + "/" + strings.ToLower(strings.TrimSpace(name))
}

// taken counts the perspectives that count against the agent's cap.
func (ap *applier) taken() (n int) {
	for _, e := range ap.m.Children("") {
		if e.Path == archmap.Overall || ap.isTaken(e.Path) {
			n++
		}
	}
	return n
}

func (ap *applier) isTaken(path string) bool {
	e := ap.m.Elements[path]
	return e != nil && e.Drawer() == archmap.Agent
}

func (ap *applier) apply(d Diagram) {
	e := ap.e
	if e.Meta.Title == "" && archmap.Depth(e.Path) == 1 {
		e.Meta.Title = words.Capital(strings.ReplaceAll(e.Path, "-", " "))
	}
	// An answer that describes a node, and then its inside, means both.
	if said := plain.Unmarkdown(e.Fields[archmap.Description]); ap.limits.Draw && d.Description != "" && archmap.Depth(e.Path) > 1 &&
		slices.Contains(ap.report.Written, e.Path) && !strings.Contains(d.Description, strings.TrimSpace(said)) {
		d.Description = said + "\n" + d.Description
	}
	ap.write(e, archmap.Description, d.Description)
	notes := map[archmap.Field]string{}
	for _, n := range d.Notes {
		notes[archmap.Field(strings.ToLower(n.Field))] += "\n\n" + n.Text
	}
	for _, f := range noteFields() {
		ap.write(e, archmap.Field(f), notes[archmap.Field(f)])
	}
	if ap.inSequence = len(d.Steps) > 0; ap.inSequence {
		if ap.limits.Draw || e.Author(archmap.Sequence) == archmap.Agent {
			ap.drawSequence(d)
		}
		return
	}
	if e.Author(archmap.Diagram) == "" && e.Author(archmap.Sequence) == archmap.Agent && !d.Regroups() {
		return // only its text was sent
	}

	by := e.Author(archmap.Diagram)
	chart := &diagram.Flowchart{Direction: "LR"}
	nodes := ap.nodes(d.Nodes)
	regroup := ap.limits.Draw && by != archmap.Person && d.Regroups()
	if regroup && by != archmap.Agent && !ap.holdCode(nodes) {
		return
	}
	if old, _ := diagram.Parse(e.Fields[archmap.Diagram]); old != nil && (by == archmap.Agent || !regroup) {
		chart = old
	}
	if size := plain.Count(len(nodes), "node") + ", " + plain.Count(len(d.Arrows), "arrow"); regroup && by != archmap.Agent {
		ap.changed(archmap.Diagram, size)
		if e.Path != archmap.Overall && e.Author(archmap.Sequence) == archmap.Outline {
			e.Set(archmap.Sequence, "", archmap.Agent)
			e.Meta.Steps = nil
		}
	} else if by == archmap.Agent && len(nodes)+len(d.Arrows) > 0 {
		ap.report.Changes = append(ap.report.Changes, "merged "+size+" into "+e.Path)
	}
	if regroup || by == archmap.Agent && ap.limits.Amend {
		ap.group(nodes, chart, by != archmap.Agent)
	}
	ap.name(nodes, chart)
	if !regroup && by != archmap.Agent {
		unknown := slices.ContainsFunc(nodes, func(n Node) bool { return ap.m.Elements[e.Path+"/"+n.ID] == nil })
		if ap.limits.Draw && by == archmap.Outline && (unknown || len(d.Arrows) > 0) {
			ap.fail(nil, "no node has sources, so its new nodes and its arrows are not drawn")
		}
		return
	}
	ap.frame(d.Frames, chart)
	ap.connect(d.Arrows, chart, d.Regroups())
	if by != archmap.Agent {
		ap.recordUses()
	}
}

// name gives existing children their titles, kinds and descriptions.
func (ap *applier) name(nodes []Node, chart *diagram.Flowchart) {
	for _, n := range nodes {
		kid := ap.m.Elements[ap.e.Path+"/"+n.ID]
		if kid == nil {
			continue
		}
		if ap.e.Author(archmap.Diagram) != archmap.Person {
			reconcile.SetTitle(kid, line(n.Title, maxTitle))
		}
		ap.write(kid, archmap.Description, n.Text)
		_, known := diagram.Convention(n.Kind)
		if i := reconcile.NodeAt(chart, n.ID); i >= 0 && known {
			chart.Nodes[i].Classes = []string{n.Kind}
		} else if !known && n.Kind != "" && n.Kind != minor {
			ap.fail([]string{n.ID}, `node %s: its kind cannot be %q; it is "entry", "store", "external", "minor" or ""`, n.ID, n.Kind)
		}
	}
}

// recordUses marks every dependency as seen, so that those which the agent left out of the picture stay out.
func (ap *applier) recordUses() {
	if archmap.Perspective(ap.e.Path) != archmap.Overall {
		return
	}
	uses := map[string][]string{}
	for _, d := range ap.view().Dependencies(ap.e.Path) {
		uses[d.From] = append(uses[d.From], d.To)
	}
	for _, kid := range ap.m.Children(ap.e.Path) {
		kid.Meta.Uses = uses[kid.Name()]
	}
}
