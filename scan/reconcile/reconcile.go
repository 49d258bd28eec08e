// Package reconcile brings a map up to date with the code, and changes only what
// the code has made wrong. Doing it twice changes nothing more.
package reconcile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/internal/trace"
	"omm/scan/outline"
)

// MaxNodes is the most nodes that a diagram of omm's has.
func MaxNodes(element string) int {
	if element == archmap.Overall {
		return outline.MaxOverview
	}
	return outline.MaxGroups
}

// Options steer Refresh.
type Options struct {
	// Perspectives is the number up to which the outline adds its own. With none, it draws no flow and no tables either.
	Perspectives int
	// Moved gives the new path of each file that has moved, by its old one.
	Moved map[string]string
}

type refresher struct {
	Options
	m        *archmap.Map
	code     *evidence.Code
	ix       *index.Index
	outliner *outline.Outliner
	// view is the map as it was before the pass that is running.
	view *evidence.View
	// made holds what the outline said of each element that it has just made.
	made map[string]made
	// drawn holds the pictures that this pass has drawn.
	drawn map[string]*diagram.Flowchart
	// sizes holds each element's places, which every diagram that shows it as a neighbour asks for.
	sizes map[string]map[string]int
	// proposed holds the arrows of the outline's further perspectives.
	proposed map[string][]proposal
}

type made struct {
	outline.Group
	order int
}

func newRefresher(m *archmap.Map, code *evidence.Code, o *outline.Outliner, opts Options) *refresher {
	return &refresher{Options: opts, m: m, code: code, ix: code.Index, outliner: o, drawn: map[string]*diagram.Flowchart{}, made: map[string]made{}, sizes: map[string]map[string]int{}, proposed: map[string][]proposal{}}
}

// snapshot is a view of the map as it is now, which holds while a pass changes the map.
func (r *refresher) snapshot() *evidence.View { return r.code.With(r.m.Clone()) }

// Refresh settles who owns each file, and then redraws and rewrites what omm wrote. It adds no level below the top one; Derive does.
func Refresh(m *archmap.Map, code *evidence.Code, o *outline.Outliner, opts Options) {
	// A pass holds an agent's arrows against the map as it found it. A node that it drops may take the last evidence from another arrow.
	const maxPasses = 4
	for range maxPasses {
		before := agentsPictures(m)
		if refresh(m, code, o, opts); maps.Equal(before, agentsPictures(m)) {
			return
		}
		opts.Moved = nil
	}
}

func agentsPictures(m *archmap.Map) map[string]string {
	pictures := map[string]string{}
	for path, e := range m.Elements {
		if e.Author(archmap.Diagram) == archmap.Agent {
			pictures[path] = fmt.Sprint(e.Fields[archmap.Diagram], e.Meta.Links)
		}
	}
	return pictures
}

func refresh(m *archmap.Map, code *evidence.Code, o *outline.Outliner, opts Options) {
	r := newRefresher(m, code, o, opts)
	overall := m.Ensure(archmap.Overall)
	if opts.Perspectives > 0 && lacksFlow(overall) {
		go trace.Rank(r.ix) // illustrate will wait for it, and until then a core is idle
	}
	resolveConflicts(m)
	rememberUses(m)
	r.adoptNodes()
	r.followMoves()
	r.followSymbols()
	Unquote(m, r.ix)

	r.view = r.snapshot()
	files := r.view.Files(archmap.Overall)
	r.partition(overall, files)
	r.perspectives(files)

	r.view = r.snapshot()
	// The other perspectives show the architecture's nodes as neighbours, so they must know which are left.
	others := slices.DeleteFunc(m.Subtree(""), func(e *archmap.Element) bool { return archmap.Perspective(e.Path) == archmap.Overall })
	for _, e := range append(m.Subtree(archmap.Overall), others...) {
		if m.Elements[e.Path] != nil {
			r.draw(e)
			r.describe(e)
		}
	}
	if opts.Perspectives > 0 {
		r.illustrate(overall, files)
	}
	r.record()
}

// record notes what `omm check` later holds against the code.
func (r *refresher) record() {
	for _, e := range r.m.Elements {
		e.StampMeta()
	}
	view := r.code.With(r.m)
	for _, e := range r.m.Subtree("") {
		recordSupport(view, e)
		for _, f := range archmap.Fields {
			if !f.IsDiagram() && e.Author(f) == archmap.Person && len(view.Files(e.Path)) > 0 {
				e.Acknowledge(f, view.InterfaceHash(e.Path))
			}
		}
	}
}

// Holds reports whether the element, or one below it, has a field by that author.
// Edits of meta.yaml, and files that omm does not know, are a person's.
func Holds(m *archmap.Map, path string, by archmap.Author) bool {
	return slices.ContainsFunc(m.Subtree(path), func(e *archmap.Element) bool {
		return by == archmap.Person && e.Edited() || Wrote(e, by)
	})
}

// SetTitle gives an element a title, unless there is none or a person chose its own.
func SetTitle(e *archmap.Element, title string) {
	if title != "" && !e.Edits.Title {
		e.Meta.Title = title
	}
}

// Wrote reports whether any of the element's own fields is by that author.
func Wrote(e *archmap.Element, by archmap.Author) bool {
	return slices.ContainsFunc(archmap.Fields, func(f archmap.Field) bool { return e.Author(f) == by })
}

// Authored reports whether making an element anew, with all below it, would lose anyone's work.
func Authored(m *archmap.Map, path string) bool {
	return Holds(m, path, archmap.Person) || Holds(m, path, archmap.Agent)
}

func (r *refresher) authored(e *archmap.Element) bool { return Authored(r.m, e.Path) }

// add makes a child of parent for a group of the outline's. A folder that a person made for it by its name becomes that child.
func (r *refresher) add(parent *archmap.Element, g outline.Group) *archmap.Element {
	name := g.Title
	if len(g.Files) == 0 {
		name = strings.ToLower(name) // PostgreSQL is one word
	}
	id := diagram.FreeID(name, func(id string) bool {
		there := r.m.Elements[parent.Path+"/"+id]
		return there != nil && (standsForSomething(there) || !isOutlines(parent, archmap.Diagram) || r.made[there.Path].Title != "")
	})
	e := r.m.Ensure(parent.Path + "/" + id)
	SetTitle(e, g.Title)
	e.Meta.Packages, e.Meta.Services = g.Packages, g.Services
	e.Meta.Undrawn = g.Undrawn && parent.Path == archmap.Overall && isOutlines(parent, archmap.Diagram)
	r.made[e.Path] = made{g, len(r.made)}
	return e
}

// resolveConflicts removes merge markers from what omm wrote. A diagram keeps
// both sides, since drawing drops whatever the code does not support.
func resolveConflicts(m *archmap.Map) {
	for _, e := range m.Elements {
		for f, text := range maps.Clone(e.Fields) {
			if !archmap.Conflicted(text) || e.Author(f) == archmap.Person {
				continue
			}
			ours, theirs := archmap.Sides(text)
			if f == archmap.Diagram {
				ours = unite(ours, theirs)
			}
			e.Set(f, ours, e.Author(f))
		}
	}
}

func unite(ours, theirs string) string {
	a, _ := diagram.Parse(ours)
	b, _ := diagram.Parse(theirs)
	if a == nil || b == nil {
		return ours
	}
	for _, n := range b.Nodes {
		if NodeAt(a, n.ID) < 0 {
			a.Nodes = append(a.Nodes, n)
		}
	}
	for _, e := range b.Edges {
		if EdgeAt(a, e.From, e.To) < 0 {
			a.Edges = append(a.Edges, e)
		}
	}
	return diagram.Print(a)
}

// NodeAt is the index of a chart's node, or -1.
func NodeAt(chart *diagram.Flowchart, id string) int {
	return slices.IndexFunc(chart.Nodes, func(n diagram.Node) bool { return n.ID == id })
}

// EdgeAt is the index of a chart's edge, or -1.
func EdgeAt(chart *diagram.Flowchart, from, to string) int {
	return slices.IndexFunc(chart.Edges, func(e diagram.Edge) bool { return e.From == from && e.To == to })
}

// HasID reports whether a chart has a node or a subgraph of that id.
func HasID(chart *diagram.Flowchart, id string) bool {
	return NodeAt(chart, id) >= 0 || slices.ContainsFunc(chart.Subgraphs, func(s diagram.Subgraph) bool { return s.ID == id })
}
