package answer

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/scan/reconcile"
)

const (
	maxArrows = 30
	// A shorter quote would be found in any file.
	minQuote = 8
	maxQuote = 200
)

// connect draws the arrows, and takes out again those that nothing in the code supports.
func (ap *applier) connect(arrows []Arrow, chart *diagram.Flowchart) {
	for _, kid := range ap.m.Children(ap.e.Path) {
		if reconcile.NodeAt(chart, kid.Name()) < 0 {
			chart.Nodes = append(chart.Nodes, diagram.Node{ID: kid.Name(), Label: kid.Name()})
		}
	}
	citeProblems := map[[2]string]string{}
	before := ap.view()
	for _, a := range arrows {
		from, to := ap.end(chart, a.From), ap.end(chart, a.To)
		ends := []string{cmp.Or(from, diagram.SafeID(a.From)), cmp.Or(to, diagram.SafeID(a.To))}
		i := reconcile.EdgeAt(chart, from, to)
		switch {
		case from == "" || to == "":
			ap.fail(ends, "arrow %s -> %s: the diagram lacks one of these nodes", a.From, a.To)
			continue
		case from == to || i < 0 && len(chart.Edges) >= maxArrows:
			ap.fail(ends, "arrow %s -> %s: it is a loop, or one arrow too many", from, to)
			continue
		case i < 0:
			i, chart.Edges = len(chart.Edges), append(chart.Edges, diagram.Edge{From: from, To: to, Label: "uses"})
		}
		chart.Edges[i].Label = cmp.Or(line(a.Label, maxLabel), chart.Edges[i].Label)
		citeProblems[[2]string{from, to}] = ap.cite(before, from, to, a.Cite)
	}

	ap.e.Set(archmap.Diagram, diagram.Print(chart), archmap.Agent)
	v := ap.view()
	for _, edge := range v.Edges(ap.e.Path) {
		problem, asked := citeProblems[[2]string{edge.From, edge.To}]
		if edge.Support != evidence.None {
			if asked {
				ap.accept(edge.From, edge.To)
			}
			continue
		}
		i := reconcile.EdgeAt(chart, edge.From, edge.To)
		chart.Edges = slices.Delete(chart.Edges, i, i+1)
		if problem == "" && len(v.Dependency(ap.e.Path, edge.To, edge.From).Deps) > 0 {
			problem = "the import runs the other way"
		}
		if asked {
			ap.fail([]string{edge.From, edge.To}, "arrow %s -> %s (%s): %s", edge.From, edge.To, edge.Label,
				cmp.Or(problem, "no import joins their files, and it has no cite"))
		}
	}
	ap.e.Set(archmap.Diagram, diagram.Print(chart), archmap.Agent)
}

// end is the id of the node that an arrow's end names, or "". A node of the
// diagram one level up is drawn in as a neighbour.
func (ap *applier) end(chart *diagram.Flowchart, name string) string {
	e := ap.e
	// A slash may be part of a node's id, or the way to it.
	for _, id := range []string{ap.id(e.Path, name), ap.id(e.Path, path.Base(name))} {
		if ap.m.Elements[e.Path+"/"+id] != nil || e.Meta.Links[id] != "" {
			return id
		}
	}
	parent := archmap.Parent(e.Path)
	id := ap.id(parent, path.Base(name))
	if parent == "" || id == e.Name() || ap.m.Elements[parent+"/"+id] == nil || len(chart.Nodes) >= reconcile.MaxNodes(e.Path) {
		return ""
	}
	if e.Meta.Links == nil {
		e.Meta.Links = map[string]string{}
	}
	e.Meta.Links[id] = parent + "/" + id
	chart.Nodes = append(chart.Nodes, diagram.Node{ID: id, Label: id})
	return id
}

// cite records the name that an arrow's quote rests on, if the quote stands in a file of either end, or says what is wrong with it.
func (ap *applier) cite(v *evidence.View, from, to, cite string) (problem string) {
	if strings.TrimSpace(cite) == "" {
		return ""
	}
	name, quote, _ := strings.Cut(cite, ":")
	if lines, rest, ok := strings.Cut(quote, ":"); ok && strings.Trim(lines, "0123456789- ") == "" {
		quote = rest
	}
	quote = strings.TrimRight(plain.Line(quote), "…")
	file := Resolve(v, ap.e.Path, name)
	if ap.ix.File(file) == nil || !v.InFocus(file) {
		return "there is no file " + name
	}
	if n := utf8.RuneCountInString(quote); n < minQuote {
		return "the quote is too short to show anything"
	} else if n > maxQuote {
		quote = string([]rune(quote)[:maxQuote])
	}
	passage, ok := evidence.FindQuote(ap.ix, file, quote)
	if !ok {
		return "the quote is not in " + name
	}
	if !ap.owns(v, from, file) && !ap.owns(v, to, file) {
		return name + " belongs to neither end"
	}
	meta := &ap.e.Meta
	meta.Citations = slices.DeleteFunc(meta.Citations, func(c archmap.Citation) bool { return c.From == from && c.To == to })
	meta.Citations = append(meta.Citations, evidence.Cite(ap.ix, archmap.Citation{From: from, To: to, File: file}, passage))
	return ""
}

// owns reports whether a node stands for a file, be it code or not.
func (ap *applier) owns(v *evidence.View, id, file string) bool {
	element := cmp.Or(ap.e.Meta.Links[id], ap.e.Path+"/"+id)
	if ap.ix.File(file).Mapped {
		_, found := slices.BinarySearch(v.Files(element), file)
		return found
	}
	return evidence.NewMatcher(v.Sources(element)).Owner(file) == 0
}
