package answer

import (
	"slices"
	"strings"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/set"
	"omm/internal/system"
	"omm/internal/words"
)

// end is what a node or a participant stands for.
type end struct {
	id, title, kind string
	files           []string // sorted
	symbols         []*facts.Symbol
	packages        []string
	services        []string
	sources         []string // which may match files that are not code
}

func (e *end) hasCode() bool { return len(e.files)+len(e.symbols) > 0 }

// hasSymbol reports whether a symbol is one that the end names, or lies in one.
func (e *end) hasSymbol(g *graph.Calls, s *facts.Symbol) bool {
	if len(e.symbols) == 0 || graph.IsTop(s) {
		return false
	}
	for ; s != nil; s = s.Parent {
		if slices.Contains(e.symbols, s) || s.Receiver != 0 && slices.Contains(e.symbols, g.Index.Linker(s.File).Owner(s)) {
			return true
		}
	}
	return false
}

func (e *end) has(g *graph.Calls, s *facts.Symbol) bool {
	return set.Has(e.files, s.File.Path) || e.hasSymbol(g, s)
}

// touches reports whether any of the end's code lies in a file.
func (e *end) touches(file string) bool {
	return set.Has(e.files, file) || slices.ContainsFunc(e.symbols, func(s *facts.Symbol) bool { return s.File.Path == file })
}

// code lists all of the end's symbols, those that it names first.
func (e *end) code(g *graph.Calls) []*facts.Symbol {
	all := slices.Clone(e.symbols)
	for i := 0; i < len(all); i++ {
		all = append(all, g.Index.Linker(all[i].File).Members(all[i])...)
	}
	for _, path := range e.files {
		if f := g.Index.File(path); g.Index.Linker(f) != nil {
			all = append(append(all, f.Symbols...), g.Top(f))
		}
	}
	return all
}

// allFiles lists those that the end owns or has a symbol in, sorted.
func (e *end) allFiles() []string {
	files := slices.Clone(e.files)
	for _, s := range e.symbols {
		files = append(files, s.File.Path)
	}
	return set.Sorted(files)
}

// nodeEnd is what a node of the diagram that is being applied stands for.
func (ap *applier) nodeEnd(v *evidence.View, element, id, kind string) *end {
	target := v.Target(element, id)
	e := &end{id: id, title: id, kind: kind}
	if el := ap.m.Elements[target]; el != nil {
		e.title, e.files, e.symbols = el.Title(), v.Files(target), v.Symbols(target)
		e.packages, e.services, e.sources = el.Meta.Packages, el.Meta.Services, el.Meta.Sources
	}
	return e
}

// claimEnd is what a participant stands for.
func (ap *applier) claimEnd(v *evidence.View, n Node, c claim) *end {
	e := &end{id: n.ID, title: n.Title, kind: n.Kind, packages: c.packages, services: c.services, sources: c.sources}
	for _, source := range c.sources {
		e.files = append(e.files, v.Mapped(source)...)
	}
	for _, address := range c.symbols {
		e.symbols = append(e.symbols, evidence.AtAddress(ap.ix, address)...)
	}
	e.files = set.Sorted(e.files)
	return e
}

// servicesNamed lists the services that have one of some names, or else are of a product that has.
func (ap *applier) servicesNamed(names ...string) (found []string) {
	for _, what := range []func(*facts.Service) string{func(s *facts.Service) string { return s.Name }, func(s *facts.Service) string { return s.Product }} {
		for _, s := range system.Of(ap.ix).Services {
			if what(s) != "" && slices.ContainsFunc(names, func(name string) bool { return words.Fold(name) == words.Fold(what(s)) }) {
				found = append(found, s.Name)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

// hosts lists the services that an end is, or is a part of. whole says that it has most of their code.
func (p *prover) hosts(e *end) (names []string, whole bool) {
	if !e.hasCode() {
		return e.services, true
	}
	names, whole = slices.Clone(e.services), len(e.services) > 0
	owned := map[string]int{} // by the folder of a service
	for _, file := range e.allFiles() {
		owned[system.HomeOf(p.system, file)]++
	}
	for _, s := range p.system.Services {
		if s.Dir != "" && owned[s.Dir] > 0 {
			names, whole = append(names, s.Name), whole || 2*len(e.files) > len(p.v.Mapped(strings.TrimPrefix(s.Dir+"/", "./")+"**"))
		}
	}
	return names, whole
}
