package graph

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
)

// OnCycles keeps the imports that lie on a cycle both of the parts and of the code's own files or folders.
// Boxes that hold unrelated folders form cycles that the code does not have.
func (g Parts[P]) OnCycles(ix *index.Index) Parts[P] {
	return g.keep(func(dep facts.Dep) bool { return isCycleEdge(ix, dep) }).
		keep(func(dep facts.Dep) bool { return index.Derive(ix, findComponents).hold(dep) })
}

// keep gives the wanted deps, as far as they form cycles.
func (g Parts[P]) keep(wanted func(facts.Dep) bool) Parts[P] {
	kept := Parts[P]{}
	for _, a := range g.Arrows() {
		if deps := slices.DeleteFunc(slices.Clone(a.Deps), func(dep facts.Dep) bool { return !wanted(dep) }); len(deps) > 0 {
			kept.Add(a.From, a.To, deps...)
		}
	}
	component := kept.Components()
	for _, a := range kept.Arrows() {
		if component[a.From] != component[a.To] {
			delete(kept[a.From], a.To)
		}
	}
	return kept
}

// isCycleEdge is CanFormCycle, but for a file that only stands in front of others: an index that hands on its folder's names,
// or a module that declares its children.
func isCycleEdge(ix *index.Index, dep facts.Dep) bool {
	dir, name := path.Split(dep.From)
	stem := strings.TrimSuffix(name, path.Ext(name))
	gathers := slices.Contains([]string{"index", "__init__", "mod", "lib"}, stem) ||
		ix.File(dep.From).Language == "rust" && (stem == "main" || strings.HasPrefix(dep.To, dir+stem+"/"))
	return CanFormCycle(dep) && (!gathers || dep.Folder != "" || !strings.HasPrefix(dep.To, dir))
}

// units are the ways in which the code groups itself. Each gives the two units that a dep joins.
// An import of a whole package joins packages, and nothing else.
var units = []func(facts.Dep) (from, to string){
	func(dep facts.Dep) (from, to string) { return path.Dir(dep.From), path.Dir(dep.To) },
	func(dep facts.Dep) (from, to string) { // files
		if dep.Folder != "" {
			return "", ""
		}
		return dep.From, dep.To
	},
	func(dep facts.Dep) (from, to string) { // the files or whole folders at which the two paths part
		if dep.Folder != "" {
			return "", ""
		}
		from, to = dep.From, dep.To
		for path.Dir(from) != path.Dir(to) {
			if strings.Count(from, "/") > strings.Count(to, "/") {
				from = path.Dir(from)
			} else {
				to = path.Dir(to)
			}
		}
		return from, to
	},
}

// components holds the Components of each of the units.
type components []map[string]int

func findComponents(ix *index.Index) (all components) {
	for _, unit := range units {
		g := Parts[string]{}
		for _, f := range ix.Files {
			for _, dep := range ix.Deps(f.Path) {
				if from, to := unit(dep); from != to && isCycleEdge(ix, dep) {
					g.Add(from, to)
				}
			}
		}
		all = append(all, g.Components())
	}
	return all
}

func (t components) hold(dep facts.Dep) bool {
	for i, unit := range units {
		if from, to := unit(dep); from != to && t[i][from] == t[i][to] {
			return true
		}
	}
	return false
}
