package query

import (
	"cmp"
	"maps"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/system"
)

// Dependents are what a change to a subject could affect.
type Dependents struct {
	Files    []string `json:"files"`    // where the subject is written
	Direct   []string `json:"direct"`   // the other files that use it
	Indirect []string `json:"indirect"` // those that come to it through others
	Tests    []string `json:"tests"`    // the test files that come to it
	// Elements counts the direct and indirect files by top-level element, the most affected first.
	Elements []Affected `json:"elements"`

	Symbol *facts.Symbol `json:"symbol,omitempty"`
	// Callers are the product's uses of a symbol, a table or a setting.
	Callers []Caller `json:"callers"`
	// Entries are the routes, commands and programs that come to it.
	Entries   []Start  `json:"entries"`
	Namesakes []string `json:"namesakes,omitempty"`
	// NotSeen says what could hide a use, if none was found.
	NotSeen string `json:"not_seen,omitempty"`
}

// Affected is an element's share of some Dependents.
type Affected struct {
	Element  string `json:"element"`
	Direct   int    `json:"direct"`
	Indirect int    `json:"indirect"`
}

// Caller is a line that calls or uses the subject, and the symbol that it stands in.
type Caller struct {
	Symbol string `json:"symbol"`
	facts.Place
	Possible bool `json:"possible,omitempty"`
	// Does is "reads" or "writes", for a table.
	Does facts.EffectKind `json:"does,omitempty"`
}

// Start is an entry, or with the kind "program" a place where one starts.
type Start struct {
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	Service string `json:"service,omitempty"`
	facts.Place
}

// Impact lists all that depends on what a name stands for.
func Impact(v *evidence.View, name string) (Dependents, error) {
	subject, err := Find(v, name)
	if err != nil {
		return Dependents{}, err
	}
	return impact(v, subject), nil
}

func impact(v *evidence.View, subject Subject) Dependents {
	ix, symbols := v.Index, subject.symbols(v.Index)
	r := Dependents{Files: subject.files(ix), Direct: []string{}, Indirect: []string{}, Tests: []string{}, Callers: callers(ix, subject), Namesakes: subject.Namesakes}
	if subject.Symbols != nil {
		r.Symbol = subject.Symbols[0]
	}
	leading := graph.CallsOf(ix).Leading(symbols, system.Senders(ix))
	r.Entries = starts(ix, leading)

	distance := map[string]int{} // by file
	if subject.Files != nil {
		distance = importers(v, subject.Files)
		r.Tests = importingTests(ix, distance)
	}
	for s, d := range leading {
		if subject.Table != nil || subject.Setting != nil {
			d++ // the symbols are its users
		}
		if known, ok := distance[s.File.Path]; s.File.Role == facts.Test && d > 0 {
			r.Tests = append(r.Tests, s.File.Path)
		} else if s.File.Mapped && (!ok || d < known) {
			distance[s.File.Path] = d
		}
	}
	r.Tests = set.Sorted(r.Tests)
	r.count(v, distance)
	if len(r.Direct)+len(r.Callers) == 0 {
		r.NotSeen = notSeen(ix, symbols)
	}
	return r
}

func (r *Dependents) count(v *evidence.View, distance map[string]int) {
	byElement := map[string]Affected{}
	for _, f := range set.Keys(distance) {
		a := byElement[v.Owner(archmap.Overall, f)]
		a.Element = v.Owner(archmap.Overall, f)
		switch distance[f] {
		case 0:
			continue
		case 1:
			r.Direct, a.Direct = append(r.Direct, f), a.Direct+1
		default:
			r.Indirect, a.Indirect = append(r.Indirect, f), a.Indirect+1
		}
		byElement[a.Element] = a
	}
	r.Elements = append([]Affected{}, slices.SortedFunc(maps.Values(byElement), func(a, b Affected) int {
		return cmp.Or(b.Direct-a.Direct, cmp.Compare(a.Element, b.Element))
	})...)
}

// importers gives each file that depends on some others the number of steps between them.
func importers(v *evidence.View, files []string) map[string]int {
	distance := map[string]int{}
	for _, f := range files {
		distance[f] = 0
	}
	for queue := slices.Clone(files); len(queue) > 0; queue = queue[1:] {
		for _, d := range v.Users(queue[0]) {
			if _, seen := distance[d.From]; !seen {
				distance[d.From], queue = distance[queue[0]]+1, append(queue, d.From)
			}
		}
	}
	return distance
}

// importingTests lists the tests that import one of some files. Where an import names a folder, the calls tell more.
func importingTests(ix *index.Index, files map[string]int) []string {
	tests := []string{}
	for _, f := range ix.Files {
		if f.Role == facts.Test && slices.ContainsFunc(f.Imports, func(im facts.Import) bool {
			return slices.ContainsFunc(im.Targets, func(target string) bool { _, ok := files[target]; return ok })
		}) {
			tests = append(tests, f.Path)
		}
	}
	return tests
}

// callers lists the product's uses of a symbol from outside it, of a table or of a setting.
func callers(ix *index.Index, subject Subject) []Caller {
	g, all := graph.CallsOf(ix), []Caller{}
	add := func(at facts.Expr, possible bool, does facts.EffectKind) {
		if at.File.Mapped {
			all = append(all, Caller{userName(g, at), at.Place(), possible, does})
		}
	}
	switch {
	case subject.Table != nil:
		for call, effects := range system.Of(ix).Effects {
			for _, e := range effects {
				if e.Table == subject.Table {
					add(call, false, e.Kind)
				}
			}
		}
	case subject.Setting != nil:
		for _, s := range system.Of(ix).Settings {
			for i := 0; s.Name == subject.Setting.Name && i < len(s.Reads); i++ {
				add(s.Reads[i], false, "")
			}
		}
	case subject.Symbols != nil:
		inside := subject.symbols(ix)
		for _, s := range inside {
			for _, use := range g.Users(s) {
				if use.At.Op() != facts.Declared && !slices.Contains(inside, use.At.In().Named()) {
					add(use.At, use.Possible, "")
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b Caller) int {
		return cmp.Or(cmp.Compare(b.Does, a.Does), cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Symbol, b.Symbol))
	})
	return slices.Compact(all)
}

// starts lists the entries and programs among some symbols, the entries first.
func starts(ix *index.Index, leading map[*facts.Symbol]int) []Start {
	all := []Start{}
	has := func(s *facts.Symbol) bool { _, ok := leading[s]; return ok }
	for _, e := range system.Of(ix).Entries {
		if h := e.Handler; h != nil && (has(h) || h.Kind.IsType() && slices.ContainsFunc(ix.Linker(h.File).Members(h), has)) {
			all = append(all, Start{string(e.Kind), e.String(), e.Service, e.Place})
		}
	}
	for _, f := range ix.Files {
		if !f.Entry || !f.Mapped || ix.Linker(f) == nil {
			continue
		}
		if start := graph.CallsOf(ix).Start(f); has(start) || has(graph.CallsOf(ix).Top(f)) {
			all = append(all, Start{Kind: "program", Name: cmp.Or(start.FullName, paths.Base(f.Path)), Place: start.Place()})
		}
	}
	return all
}
