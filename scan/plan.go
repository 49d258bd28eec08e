package scan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/scan/answer"
	"omm/scan/brief"
	"omm/scan/reconcile"
)

type kind int

const (
	drawing     kind = iota // group, name, connect and describe
	revising                // describe nodes that are new or whose code changed
	translating             // say the same in another language
)

// task is the work of one request, with its repair.
type task struct {
	kind     kind
	ask      brief.Ask // for drawing
	elements []string  // for revising and translating
	// short is set when the caps made it ask for less than is due.
	short bool
}

// A request revises or translates no more than this, so that its answer stays small.
const (
	revisionsEach    = 12
	translationsEach = 4
)

// maxInner is how many nodes the first drawing opens. More would take the tokens from reading.
const maxInner = 3

// filesPerInner keeps a small project from being drawn twice: it gets an inner diagram for each so many files.
const filesPerInner = 5

func (t task) String() string {
	switch {
	case t.kind == revising:
		return "revise " + plain.Count(len(t.elements), "element")
	case t.kind == translating:
		return "translate " + plain.Count(len(t.elements), "diagram")
	case t.ask.Element != "":
		return "draw " + t.ask.Element
	}
	return fmt.Sprintf("draw up to %s and %s", plain.Count(1+t.ask.Flows, "perspective"), plain.Count(t.ask.Inner, "inner diagram"))
}

// plan lists the work that can be done side by side next. All of it follows from the map
// and the code, so a scan that stopped needs no other record to go on from.
func (s *session) plan(v *evidence.View) (tasks []task) {
	if s.Element != "" {
		return []task{{ask: brief.Ask{Element: s.Element, Language: s.language}}}
	}
	for elements := range slices.Chunk(s.untranslated(v), translationsEach) {
		tasks = append(tasks, task{kind: translating, elements: elements})
	}
	if tasks != nil {
		return tasks
	}
	if ask, due := s.firstDrawing(v); due {
		return []task{{ask: ask}}
	}
	for elements := range slices.Chunk(changed(v), revisionsEach) {
		tasks = append(tasks, task{kind: revising, elements: elements})
	}
	if tasks != nil {
		return tasks
	}
	for _, e := range v.Map.Subtree(archmap.Overall) {
		// The first drawing covers two levels. Below that, each element is a request.
		deeper := archmap.Depth(e.Path) > 2 && archmap.Depth(e.Path) <= s.caps.Depth
		if deeper && e.Author(archmap.Diagram) == archmap.Outline && e.Meta.Reach.Depth == 0 && inAgentDiagram(v.Map, e) {
			tasks = append(tasks, task{ask: brief.Ask{Element: e.Path, Language: s.language}})
		}
	}
	slices.SortStableFunc(tasks, func(a, b task) int { return len(v.Files(b.ask.Element)) - len(v.Files(a.ask.Element)) })
	return tasks
}

// firstDrawing is what is left to draw of the top two levels.
func (s *session) firstDrawing(v *evidence.View) (ask brief.Ask, due bool) {
	overall := v.Map.Elements[archmap.Overall]
	reach := overall.Meta.Reach
	ask.Language = s.language
	if reach.Perspectives < s.caps.Perspectives {
		ask.Flows = min(s.caps.Perspectives, len(archmap.Perspectives)) - 1 - drawnChildren(v.Map, "")
	}
	if reach.Depth < 2 && s.caps.Depth >= 2 {
		ask.Inner = min(maxInner, len(v.Files(archmap.Overall))/filesPerInner) - drawnChildren(v.Map, archmap.Overall)
	}
	ask.Flows, ask.Inner = max(ask.Flows, 0), max(ask.Inner, 0)
	return ask, overall.Author(archmap.Diagram) == archmap.Outline || ask.Flows+ask.Inner > 0
}

// drawnChildren counts the children, the overall architecture aside, whose diagram the agent or a person made.
func drawnChildren(m *archmap.Map, parent string) (n int) {
	for _, e := range m.Children(parent) {
		if e.Path != archmap.Overall && e.Drawer().IsAuthored() {
			n++
		}
	}
	return n
}

func (s *session) untranslated(v *evidence.View) (elements []string) {
	for _, e := range v.Map.Subtree("") {
		if e.Meta.Language != "" && !strings.EqualFold(e.Meta.Language, s.language) && reconcile.Holds(v.Map, e.Path, archmap.Agent) {
			elements = append(elements, e.Path)
		}
	}
	return elements
}

// changed lists the agent's elements that are new or were written from code that has changed since, siblings together.
func changed(v *evidence.View) (elements []string) {
	for _, parent := range append([]*archmap.Element{{}}, v.Map.Subtree("")...) {
		for _, e := range v.Map.Children(parent.Path) {
			if isAgents(v, e) && (v.Outdated(e.Path) || e.IsUnwritten() && isNode(v, e)) {
				elements = append(elements, e.Path)
			}
		}
	}
	return elements
}

// isAgents reports whether the agent keeps an element's text true.
func isAgents(v *evidence.View, e *archmap.Element) bool {
	return reconcile.Wrote(e, archmap.Agent) && (e.Author(archmap.Description) != archmap.Person || archmap.Depth(e.Path) == 1) || isNode(v, e)
}

// isNode reports whether an element is an innermost node with code in one of the agent's pictures, which has to have a text.
func isNode(v *evidence.View, e *archmap.Element) bool {
	return inAgentDiagram(v.Map, e) && !e.Meta.Undrawn && e.Author(archmap.Description) != archmap.Person && e.Drawer() != archmap.Agent && len(v.Files(e.Path)) > 0
}

func inAgentDiagram(m *archmap.Map, e *archmap.Element) bool {
	parent := m.Elements[archmap.Parent(e.Path)]
	return parent != nil && parent.Author(archmap.Diagram) == archmap.Agent
}

// outcome is what came of a task.
type outcome struct {
	task    task
	limits  answer.Limits
	answers []answer.Answer
	report  answer.Report
	// formErrors are the parts of the answers that did not fit the form, and were not fixed.
	formErrors []answer.Finding
	// partial is set when the answer was cut off, so that the task is still due.
	partial bool
	// drew is set when the diagram that the task starts from is no longer the outline's.
	drew bool
}

func (t task) isDrawn(m *archmap.Map) bool {
	e := m.Elements[cmp.Or(t.ask.Element, archmap.Overall)]
	return e != nil && e.Author(archmap.Diagram).IsAuthored()
}

func (s *session) limits(t task) answer.Limits {
	limits := answer.Limits{Perspectives: s.caps.Perspectives, Depth: s.caps.Depth, Within: t.ask.Element, Draw: t.kind == drawing, Amend: t.kind != translating}
	if t.ask.Element != "" {
		limits.Depth = archmap.Depth(t.ask.Element)
	}
	return limits
}

// replay applies an outcome to m, and records that its task is done.
func (s *session) replay(m *archmap.Map, o outcome) {
	due := changed(s.before.With(m))
	for _, a := range o.answers {
		answer.Apply(m, s.before.Code, a, o.limits)
	}
	if o.task.kind == drawing {
		reconcile.MakeRoom(m, s.caps.Perspectives)
	}
	s.refresh(m, nil)

	for _, path := range o.report.Drawn {
		untranslated := o.task.kind == translating && slices.ContainsFunc(m.Children(path), func(e *archmap.Element) bool { return o.lostText(e.Path) })
		if o.task.kind != revising && !untranslated && reconcile.Holds(m, path, archmap.Agent) {
			m.Elements[path].Meta.Language = s.language
		}
	}
	// What the answer's own grouping has changed needs no revision; only what was due, and is not covered.
	v := s.before.With(m)
	for _, e := range m.Subtree("") {
		covered := o.task.kind == revising && !o.partial && slices.Contains(o.task.elements, e.Path) ||
			o.task.kind != translating && slices.Contains(o.report.Written, e.Path) || o.task.kind == drawing && slices.Contains(o.report.Drawn, archmap.Parent(e.Path)) && e.IsUnwritten()
		if isAgents(v, e) && (covered || !slices.Contains(due, e.Path) && (e.IsUnwritten() || v.Outdated(e.Path))) && !o.lostText(e.Path) {
			v.RecordBasis(e)
		}
	}
	if o.task.kind != drawing || o.partial || o.task.short {
		return
	}
	if e := m.Elements[o.task.ask.Element]; e != nil && e.Author(archmap.Diagram) != archmap.Agent {
		e.Meta.Reach.Depth = 1 // asked, and not worth asking again
	} else if o.task.ask.Element == "" && o.drew {
		reach := &m.Elements[archmap.Overall].Meta.Reach
		reach.Perspectives, reach.Depth = max(reach.Perspectives, s.caps.Perspectives), max(reach.Depth, min(2, s.caps.Depth))
	}
}
