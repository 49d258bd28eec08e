package diff

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// syntaxProblem is the first error in the element's diagram, if it has any.
func syntaxProblem(v *evidence.View, element string) []archmap.Problem {
	errs := v.ChartErrors(element)
	if len(errs) == 0 {
		return nil
	}
	file := path.Join(archmap.Dir, element, archmap.Diagram.File())
	return []archmap.Problem{{Element: element, File: file, Line: errs[0].Line, Message: errs[0].Message}}
}

// diagramChanges compares the diagram of from, before, with that of to, after.
// What is no flowchart, or a broken one, is compared as text. Order, spacing, quoting, colours and direction are no change.
func diagramChanges(before, after *evidence.View, from, to string) (changes []Change) {
	read := func(v *evidence.View, element string) (string, *diagram.Flowchart) {
		text := v.Map.Elements[element].Fields[archmap.Diagram]
		if strings.TrimSpace(text) == "" {
			return text, &diagram.Flowchart{}
		}
		return text, v.Chart(element)
	}
	oldText, old := read(before, from)
	newText, now := read(after, to)
	switch {
	case old != nil && now != nil:
		changes = append(nodeChanges(old, now), edgeChanges(old, now)...)
	case plain.Line(oldText) != plain.Line(newText):
		changes = []Change{{Kind: TextChanged, Field: string(archmap.Diagram), Before: oldText, After: newText}}
	}
	for i := range changes {
		changes[i].Element = to
	}
	return changes
}

// look is how a node or an edge appears: its label, and all else in words.
type look struct{ label, style string }

func newLook(label string, style ...string) look {
	style = slices.DeleteFunc(style, func(s string) bool { return s == "" })
	slices.Sort(style)
	return look{plain.Line(label), strings.Join(slices.Compact(style), ", ")}
}

// contrast words two looks, with their styles only if those differ.
func contrast(old, now look) (before, after string) {
	if old.style == now.style {
		return old.label, now.label
	}
	word := func(l look) string { return strings.TrimSpace(l.label + " (" + cmp.Or(l.style, "plain") + ")") }
	return word(old), word(now)
}

// nodeLooks holds nodes and subgraphs by id.
func nodeLooks(chart *diagram.Flowchart) map[string]look {
	looks, frame := map[string]look{}, map[string]string{}
	for _, sub := range chart.Subgraphs {
		for _, member := range sub.Members {
			frame[member] = "in " + sub.ID
		}
	}
	for _, n := range chart.Nodes {
		shape := string(n.Shape)
		if n.Shape == diagram.Rect {
			shape = ""
		}
		looks[n.ID] = newLook(cmp.Or(n.Label, n.ID), slices.Concat([]string{shape, frame[n.ID]}, n.Classes)...)
	}
	for _, sub := range chart.Subgraphs {
		looks[sub.ID] = newLook(cmp.Or(sub.Title, sub.ID), slices.Concat([]string{"subgraph", frame[sub.ID]}, sub.Classes)...)
	}
	return looks
}

func nodeChanges(before, after *diagram.Flowchart) (changes []Change) {
	old, now := nodeLooks(before), nodeLooks(after)
	for _, id := range onlyIn(old, now) {
		changes = append(changes, Change{Kind: NodeRemoved, From: id, Before: old[id].label})
	}
	for id, l := range now {
		if was, ok := old[id]; !ok {
			changes = append(changes, Change{Kind: NodeAdded, From: id, After: l.label})
		} else if was != l {
			c := Change{Kind: NodeChanged, From: id}
			c.Before, c.After = contrast(was, l)
			changes = append(changes, c)
		}
	}
	return changes
}

// pair is the two ends of an arrow.
type pair struct{ from, to string }

// edgeLooks counts the edges between each pair by their look.
func edgeLooks(chart *diagram.Flowchart) map[pair]map[look]int {
	strokes := map[diagram.Stroke]string{diagram.Dotted: "dotted", diagram.Thick: "thick"}
	heads := map[diagram.Head]string{diagram.NoHead: "no head", diagram.CircleHead: "circle head", diagram.CrossHead: "cross head"}
	looks := map[pair]map[look]int{}
	for _, e := range chart.Edges {
		if e.Stroke == diagram.Invisible {
			continue
		}
		ends, both := pair{e.From, e.To}, ""
		if e.Both {
			both = "both ways"
		}
		if e.Both || e.Head == diagram.NoHead {
			ends = pair{min(e.From, e.To), max(e.From, e.To)}
		}
		if looks[ends] == nil {
			looks[ends] = map[look]int{}
		}
		looks[ends][newLook(e.Label, strokes[e.Stroke], heads[e.Head], both)]++
	}
	return looks
}

// surplus lists the looks that a has more often than b, sorted.
func surplus(a, b map[look]int) (looks []look) {
	for l, n := range a {
		looks = append(looks, slices.Repeat([]look{l}, max(0, n-b[l]))...)
	}
	slices.SortFunc(looks, func(a, b look) int { return cmp.Or(cmp.Compare(a.label, b.label), cmp.Compare(a.style, b.style)) })
	return looks
}

func edgeChanges(before, after *diagram.Flowchart) (changes []Change) {
	old, now := edgeLooks(before), edgeLooks(after)
	for ends := range old {
		if now[ends] == nil {
			now[ends] = map[look]int{}
		}
	}
	for ends := range now {
		gone, added := surplus(old[ends], now[ends]), surplus(now[ends], old[ends])
		for i := range max(len(gone), len(added)) {
			c := Change{From: ends.from, To: ends.to}
			switch {
			case i >= len(gone):
				c.Kind, c.After = EdgeAdded, added[i].label
			case i >= len(added):
				c.Kind, c.Before = EdgeRemoved, gone[i].label
			default:
				c.Kind = EdgeChanged
				c.Before, c.After = contrast(gone[i], added[i])
			}
			changes = append(changes, c)
		}
	}
	return changes
}
