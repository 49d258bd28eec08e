package regroup

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"omm/diagram"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/scan/answer"
	"omm/scan/reconcile"
)

// relocate gives an element a new path. The picture that shows it follows, so that its arrows keep their labels.
func (ed *Editor) relocate(e *archmap.Element, to string) (err error) {
	from := e.Path
	if archmap.Parent(from) == archmap.Parent(to) {
		err = renameInPicture(ed.parent(e), e.Name(), paths.Base(to))
		if archmap.Parent(from) == archmap.Overall {
			ed.renameInFlows(e.Name(), paths.Base(to))
		}
	} else {
		err = ed.redirectArrows(e, ed.Map.Elements[archmap.Parent(to)])
	}
	if err != nil {
		return err
	}
	if err := ed.Map.Move(from, to); err != nil {
		return err
	}
	ed.warnOfMentions(from, to)
	return nil
}

// pictureWith is the element's flowchart if it is sound and has that node, or else nil.
func pictureWith(e *archmap.Element, node string) *diagram.Flowchart {
	chart, errs := diagram.Parse(e.Fields[archmap.Diagram])
	if chart == nil || len(errs) > 0 || reconcile.NodeAt(chart, node) < 0 {
		return nil
	}
	return chart
}

func renameInPicture(e *archmap.Element, from, to string) error {
	chart, by := pictureWith(e, from), e.Author(archmap.Diagram)
	if chart == nil {
		return nil
	}
	isTaken := reconcile.NodeAt(chart, to) >= 0
	renameNode(chart, from, to)
	if by != archmap.Person {
		if !isTaken { // by a neighbour; the scan then draws the node anew
			e.Set(archmap.Diagram, diagram.Print(chart), by)
		}
		return nil
	}
	// A person's text keeps its layout and comments, so only the ids change. The parser confirms that they were all, and no more.
	labelOrWord := regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|\|[^|]*\||%%.*|[\pL\pN_]+(-[\pL\pN_]+)*`)
	text := labelOrWord.ReplaceAllStringFunc(e.Fields[archmap.Diagram], func(word string) string {
		if word == from {
			return to
		}
		return word
	})
	if got, errs := diagram.Parse(text); isTaken || len(errs) > 0 || diagram.Print(got) != diagram.Print(chart) {
		return fmt.Errorf("%s is a person's diagram, and omm cannot rename its node %s without changing more; rename it there first", e.File(archmap.Diagram), from)
	}
	e.Set(archmap.Diagram, text, by)
	return nil
}

// renameInFlows follows a node of the overview in the agent's sequence diagrams, which know it by its id alone.
func (ed *Editor) renameInFlows(from, to string) {
	rename := func(id string) string {
		if id == from {
			return to
		}
		return id
	}
	v := ed.code.With(ed.Map)
	for _, e := range ed.Map.Subtree("") {
		parts := answer.Participants(v, e.Path)
		isNode := slices.ContainsFunc(parts, func(n answer.Node) bool { return n.ID == from && len(n.Sources) == 0 })
		if !isNode || slices.ContainsFunc(parts, func(n answer.Node) bool { return n.ID == to }) {
			continue
		}
		d := v.Sequence(e.Path)
		evidence.RenameParticipants(d, rename)
		e.Set(archmap.Sequence, sequence.Print(d), archmap.Agent)
		for i, c := range e.Meta.Steps {
			e.Meta.Steps[i].From, e.Meta.Steps[i].To = rename(c.From), rename(c.To)
		}
		for i, binding := range e.Meta.Participants {
			id, source, _ := strings.Cut(binding, " ")
			e.Meta.Participants[i] = rename(id) + " " + source
		}
	}
}

func renameNode(chart *diagram.Flowchart, from, to string) {
	rename := func(ids ...*string) {
		for _, id := range ids {
			if *id == from {
				*id = to
			}
		}
	}
	n := &chart.Nodes[reconcile.NodeAt(chart, from)]
	rename(&n.ID, &n.Label) // a node with no label shows its id
	for i := range chart.Edges {
		rename(&chart.Edges[i].From, &chart.Edges[i].To)
	}
	for _, frame := range chart.Subgraphs {
		for i := range frame.Members {
			rename(&frame.Members[i])
		}
	}
}

// redirectArrows prepares the picture that shows e for its leaving: the agent's arrows go over to the node that holds heir.
func (ed *Editor) redirectArrows(e, heir *archmap.Element) error {
	level, from := ed.parent(e), e.Name()
	chart, by := pictureWith(level, from), level.Author(archmap.Diagram)
	if chart != nil && by == archmap.Person {
		return fmt.Errorf("%s is a person's diagram, and has a node for %s; take that out first", level.File(archmap.Diagram), archmap.Short(e.Path))
	}
	if chart == nil || by != archmap.Agent || heir == nil || !strings.HasPrefix(heir.Path, level.Path+"/") {
		return nil
	}
	to := archmap.NodeOf(level.Path, heir.Path)
	redirect := func(id string) string {
		if id == from {
			return to
		}
		return id
	}
	for _, edge := range slices.Clone(chart.Edges) {
		moved := edge
		moved.From, moved.To = redirect(edge.From), redirect(edge.To)
		if moved.From == moved.To || reconcile.EdgeAt(chart, moved.From, moved.To) >= 0 {
			continue
		}
		chart.Edges = append(chart.Edges, moved)
		if c, ok := level.Citation(edge.From, edge.To); ok {
			c.From, c.To = moved.From, moved.To
			level.Meta.Citations = append(level.Meta.Citations, c)
		}
	}
	if reconcile.NodeAt(chart, to) < 0 {
		chart.Nodes = append(chart.Nodes, diagram.Node{ID: to, Label: to})
	}
	level.Set(archmap.Diagram, diagram.Print(chart), by)
	return nil
}

// warnOfMentions names the rules and the labels that still use an old path. They are a person's, and no run could undo a change of the config.
func (ed *Editor) warnOfMentions(from, to string) {
	for _, selector := range set.Keys(ed.Map.Config.Selectors()) {
		if !strings.HasSuffix(selector, "/") && archmap.Within(archmap.Short(selector), archmap.Short(from)) {
			ed.note("Warning: a rule in %s/%s names %s; the files of %s are now with %s.", archmap.Dir, archmap.ConfigFile, selector, archmap.Short(from), archmap.Short(to))
		}
	}
	for _, ref := range ed.Map.RefsInto(from) {
		if ref.Kind == archmap.AtRef {
			ed.note("Warning: the diagram of %s names @%s; the files of %s are now with %s.", ref.From, ref.To, archmap.Short(from), archmap.Short(to))
		}
	}
}
