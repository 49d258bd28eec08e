package query

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/plain"
	"omm/internal/strs"
	"omm/internal/trace"
)

// Stop is one step of the reading order.
type Stop struct {
	Element string `json:"element"`
	Title   string `json:"title"`
	Why     string `json:"why"`
	Text    string `json:"text"` // its description
	// Files are those to open first.
	Files []string `json:"files"`
}

// Tour is the order in which to read an element's children, with the files to open in each.
func Tour(v *evidence.View, element string) []Stop {
	stops := Order(v, element)
	for i, stop := range stops {
		stops[i].Files = mainFiles(v, element, stop.Element)
	}
	return stops
}

// Order is the tour without its files. The nodes of omm's diagrams stand in reading
// order, so it holds still with them; in a person's it follows the arrows.
func Order(v *evidence.View, element string) []Stop {
	chart := v.Chart(element)
	if chart == nil {
		chart = &diagram.Flowchart{}
	}
	nodes := slices.Clone(chart.Nodes)
	if e := v.Map.Elements[element]; e != nil && e.Author(archmap.Diagram) == archmap.Person {
		nodes = AlongArrows(v, element, chart)
	}
	for _, kid := range v.Map.Children(element) {
		nodes = append(nodes, diagram.Node{ID: kid.Name()})
	}
	stops, read := []Stop{}, map[string]string{}
	for _, n := range nodes {
		if e := v.Map.Elements[element+"/"+n.ID]; e != nil && read[n.ID] == "" && !e.Meta.Undrawn {
			text := plain.Line(plain.Unmarkdown(e.Shown(archmap.Description)))
			stops = append(stops, Stop{e.Path, e.Title(), why(chart, n, read), text, []string{}})
			read[n.ID] = e.Title()
		}
	}
	return stops
}

// why ties a node to those that were read before it, whose titles read holds.
func why(chart *diagram.Flowchart, n diagram.Node, read map[string]string) string {
	if slices.Contains(n.Classes, "entry") {
		return "Use of the code starts here."
	}
	if len(read) == 0 {
		return "The other parts unfold from here."
	}
	for _, e := range chart.Edges {
		if from := read[e.From]; e.To == n.ID && from != "" && (e.Label == "" || e.Label == "uses") {
			return from + " uses it."
		} else if e.To == n.ID && from != "" {
			return fmt.Sprintf("%s leads here (%s).", from, plain.Line(e.Label))
		}
	}
	for _, e := range chart.Edges {
		if e.From == n.ID && read[e.To] != "" {
			return "It builds on " + read[e.To] + "."
		}
	}
	return "No arrow joins it to the parts above."
}

// AlongArrows orders the nodes of an element's chart outward from the entry points.
func AlongArrows(v *evidence.View, element string, chart *diagram.Flowchart) (order []diagram.Node) {
	left := map[string]diagram.Node{}
	for _, n := range chart.Nodes {
		left[n.ID] = n
	}
	take := func(id string) {
		if n, ok := left[id]; ok {
			order = append(order, n)
			delete(left, id)
		}
	}
	next := 0
	follow := func() {
		for ; next < len(order); next++ {
			for _, e := range chart.Edges {
				if e.From == order[next].ID {
					take(e.To)
				}
			}
		}
	}
	// Of several entry points, the one that leads to the most is the program's own.
	entries := slices.DeleteFunc(slices.Clone(chart.Nodes), func(n diagram.Node) bool { return !slices.Contains(n.Classes, "entry") })
	if len(entries) > 0 {
		take(slices.MaxFunc(entries, func(a, b diagram.Node) int { return reach(chart, a.ID) - reach(chart, b.ID) }).ID)
	} else {
		take(hub(v, element, chart))
	}
	follow()
	for _, n := range chart.Nodes {
		take(n.ID)
		follow()
	}
	return order
}

// reach counts the nodes that arrows lead to from one.
func reach(chart *diagram.Flowchart, id string) int {
	found := []string{id}
	for i := 0; i < len(found); i++ {
		for _, e := range chart.Edges {
			if e.From == found[i] && !slices.Contains(found, e.To) {
				found = append(found, e.To)
			}
		}
	}
	return len(found)
}

// hub is the node with the most arrows out, for its size. Where its only arrow
// leads to a node that others use too, it is one of a library's plug-ins, and that node is their core.
func hub(v *evidence.View, element string, chart *diagram.Flowchart) (id string) {
	out, in, best := map[string]float64{}, map[string]float64{}, 0.0
	for _, e := range chart.Edges {
		out[e.From]++
		in[e.To]++
	}
	for _, n := range chart.Nodes {
		if score := out[n.ID] * math.Log1p(float64(len(v.Files(element+"/"+n.ID)))); score > best {
			id, best = n.ID, score
		}
	}
	for _, e := range chart.Edges {
		if element == archmap.Overall && e.From == id && out[id] == 1 && in[e.To] > 1 {
			return e.To
		}
	}
	return id
}

// mainFiles picks up to three of an element's files: those that are large, used from outside it, or start a program.
// Empty files are never offered, and chores only where there is nothing else.
func mainFiles(v *evidence.View, parent, element string) []string {
	files := slices.DeleteFunc(slices.Clone(v.Files(element)), func(name string) bool { return v.Index.File(name).Lines == 0 })
	if telling := slices.DeleteFunc(slices.Clone(files), func(name string) bool { return isBoilerplate(v.Index.File(name)) }); len(telling) > 0 {
		files = telling
	}
	score := map[string]float64{}
	for _, d := range v.Dependencies(parent) {
		for _, dep := range d.Deps {
			score[dep.To]++
		}
	}
	// What the arrow into the element names is the way in, though one caller takes it and a hundred use the helpers beside it.
	most, called := 0.0, wayIn(v.Chart(parent), path.Base(element))
	for _, name := range files {
		most = max(most, score[name])
	}
	for _, name := range files {
		f := v.Index.File(name)
		if slices.ContainsFunc(f.Declarations, func(s *facts.Symbol) bool { return s.Name == called }) {
			score[name] = 2 * most
		}
		score[name] = (1 + math.Log1p(score[name])) * math.Log1p(float64(f.Lines)) * math.Log(2+float64(len(v.Index.Deps(name))))
		if f.Entry {
			score[name] *= 2
		}
	}
	slices.SortStableFunc(files, func(a, b string) int { return int(math.Round(1000 * (score[b] - score[a]))) })
	// The agent has read the code, and its choice comes first.
	if open := v.Map.Elements[element].Meta.Open; v.Index.File(open) != nil {
		files = append([]string{open}, slices.DeleteFunc(files, func(name string) bool { return name == open })...)
	}
	return append([]string{}, files[:min(len(files), 3)]...)
}

// wayIn is the first name on the first arrow to a node, or "". chart may be nil.
func wayIn(chart *diagram.Flowchart, id string) string {
	if chart == nil {
		return ""
	}
	for _, e := range chart.Edges {
		if e.To == id {
			return strs.Before(e.Label, ",")
		}
	}
	return ""
}

// isBoilerplate tells a file that says little of how the code works: a tool's settings, help for tests, a migration, generated code.
func isBoilerplate(f *facts.File) bool {
	name := path.Base(f.Path)
	if f.Role == facts.Generated || name[0] == '.' || strings.Contains(name, ".conf") && strings.Count(name, ".") > 1 || strings.HasSuffix(name, ".d.ts") {
		return true
	}
	return lang.HelpsTests(name) || trace.IsMigration(f.Path)
}
