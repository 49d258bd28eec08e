package evidence

import (
	"cmp"
	"slices"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/set"
)

// What may support an arrow.
const (
	Import = "import"
	Cited  = "cited"
	None   = "none"
)

// Edge is a drawn arrow with what supports it.
type Edge struct {
	From    string `json:"from"` // node ids
	To      string `json:"to"`
	Label   string `json:"label"`
	Support string `json:"support"`
	// Kind is what crosses: import, call, http, rpc, queue, table, return, order, another link's via, or "" for a cited line.
	Kind     string `json:"kind,omitempty"`
	Evidence []Site `json:"evidence"` // sorted, never nil
	// OutsideBodies is set when an import supports it that no edit inside a function body can undo.
	OutsideBodies bool `json:"-"`
}

// IsDashed reports whether the arrow is drawn so: it is a reply, or is not waited for, or rests on a line that was only cited.
func (e Edge) IsDashed() bool {
	return e.Support == Cited && (e.Kind == "" || e.Kind == archmap.ByReturn || e.Kind == "queue")
}

// Site is a line of the code.
type Site struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Sites lists the lines of deps, each once, sorted.
func Sites(deps []facts.Dep) []Site {
	sites := make([]Site, len(deps))
	for i, dep := range deps {
		sites[i] = Site{dep.From, dep.Line}
	}
	return SortSites(sites)
}

// SortSites sorts lines in place, and keeps each once.
func SortSites(sites []Site) []Site {
	slices.SortFunc(sites, func(a, b Site) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	return slices.Compact(sites)
}

func runsBothWays(element string, e diagram.Edge) bool {
	return e.Both || e.Head == diagram.NoHead || !archmap.MeaningOf(element).FollowsImports()
}

// Edges lists the arrows of the element's diagram, one for each of Chart's edges and in their order.
func (v *View) Edges(element string) []Edge {
	return v.edges.get(element, func() []Edge {
		chart := v.Chart(element)
		if chart == nil {
			return nil
		}
		citations := map[[2]string][]archmap.Citation{}
		for _, c := range v.meta(element).Citations {
			key := [2]string{c.From, c.To}
			citations[key] = append(citations[key], c)
		}
		edges := make([]Edge, len(chart.Edges))
		for i, drawn := range chart.Edges {
			e := Edge{From: drawn.From, To: drawn.To, Label: drawn.Label, Support: Import, Evidence: []Site{}}
			// What omm itself found for this arrow says more than the imports between whole files, and so does any line that is cited for a symbol.
			cited := citations[[2]string{e.From, e.To}]
			ofSymbols := v.isSymbolNode(element, e.From) || v.isSymbolNode(element, e.To)
			v.addCitations(&e, slices.DeleteFunc(slices.Clone(cited), func(c archmap.Citation) bool { return c.Kind == "" && !ofSymbols }))
			if len(e.Evidence) == 0 {
				e.Support, e.Kind = Import, Import
				if v.addImports(&e, element, e.From, e.To); runsBothWays(element, drawn) {
					v.addImports(&e, element, e.To, e.From)
				}
			}
			if len(e.Evidence) == 0 {
				v.addCitations(&e, cited)
			}
			if len(e.Evidence)+len(cited) == 0 {
				v.addLinks(&e, element)
				v.addInnerRequests(&e, element)
			}
			e.Evidence = SortSites(e.Evidence)
			edges[i] = e
		}
		return edges
	})
}

// addImports gives e the imports that lead from one node to another.
func (v *View) addImports(e *Edge, element, from, to string) {
	users, used := v.NodeFiles(element, from), v.NodeFiles(element, to)
	deps := v.Dependency(element, from, to).Deps
	if deps == nil {
		deps = v.DepsBetween(users, used)
	}
	e.Evidence = append(e.Evidence, Sites(deps)...)
	e.OutsideBodies = e.OutsideBodies || slices.ContainsFunc(deps, v.OutsideBodiesFunc(used))

	packages := v.meta(v.Target(element, to)).Packages
	if len(packages) == 0 {
		return
	}
	for _, file := range users {
		for _, imp := range v.Index.File(file).Imports {
			if imp.Status == facts.External && slices.Contains(packages, cmp.Or(imp.Package, imp.Spec)) {
				e.Evidence = append(e.Evidence, Site{file, imp.Line})
				e.OutsideBodies = e.OutsideBodies || !imp.InBody && !imp.Implicit
			}
		}
	}
}

func (v *View) addCitations(e *Edge, citations []archmap.Citation) {
	e.Support, e.Kind = None, ""
	for _, c := range citations {
		if line, ok := FindCitation(v.Index, c); ok {
			e.Support, e.Kind = Cited, c.Kind
			e.Evidence = append(e.Evidence, Site{c.File, line})
		}
	}
}

// drawnPairs holds the pairs of elements that an arrow of the element's diagram leads between.
func (v *View) drawnPairs(element string) map[[2]string]bool {
	chart := v.Chart(element)
	if chart == nil {
		return nil
	}
	pairs := map[[2]string]bool{}
	for _, e := range chart.Edges {
		if e.Stroke == diagram.Invisible {
			continue
		}
		for _, fromID := range append(v.inside(element, e.From), e.From) {
			for _, toID := range append(v.inside(element, e.To), e.To) {
				from, to := v.Target(element, fromID), v.Target(element, toID)
				pairs[[2]string{from, to}] = true
				if runsBothWays(element, e) {
					pairs[[2]string{to, from}] = true
				}
			}
		}
	}
	return pairs
}

// RecordsUse reports whether a scan recorded that one child of the element uses another.
func (v *View) RecordsUse(element, from, to string) bool {
	child := v.Map.Elements[element+"/"+from]
	return child != nil && slices.Contains(child.RecordedUses(), to)
}

// HadSupport reports whether the map records that imports supported an arrow of the element's diagram.
func (v *View) HadSupport(element string, e Edge) bool {
	return v.RecordsUse(element, e.From, e.To) || slices.Contains(v.meta(element).Supported, archmap.Pair(e.From, e.To))
}

// BodyOnly is what a scan records in Meta.BodyOnly: the element's arrows, and its
// children's recorded uses, that rest only on code inside function bodies.
func (v *View) BodyOnly(element string) (pairs []string) {
	for _, e := range v.Edges(element) {
		if e.Support == Import && !e.OutsideBodies {
			pairs = append(pairs, archmap.Pair(e.From, e.To))
		}
	}
	for _, d := range v.between(element) {
		if !d.OutsideBodies && v.RecordsUse(element, d.From, d.To) {
			pairs = append(pairs, archmap.Pair(d.From, d.To))
		}
	}
	return set.Sorted(pairs)
}
