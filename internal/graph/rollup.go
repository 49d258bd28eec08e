package graph

import (
	"cmp"
	"maps"
	"slices"

	"omm/internal/facts"
	"omm/internal/index"
)

// Parts holds the deps that lead from one part of the code to another, by the two parts.
type Parts[P cmp.Ordered] map[P]map[P][]facts.Dep

// RollUp lifts the deps between files to the parts that hold them, in the order of each part's files.
// Parts may overlap. Keep, unless it is nil, chooses among the deps that lead into a part.
func RollUp[P cmp.Ordered](ix *index.Index, members map[P][]string, keep func(dep facts.Dep, to P) bool) Parts[P] {
	owners := map[string][]P{}
	for part, files := range members {
		for _, file := range files {
			owners[file] = append(owners[file], part)
		}
	}
	g := Parts[P]{}
	for from, files := range members {
		for _, file := range files {
			for _, dep := range ix.Deps(file) {
				for _, to := range owners[dep.To] {
					if to != from && (keep == nil || keep(dep, to)) {
						g.Add(from, to, dep)
					}
				}
			}
		}
	}
	return g
}

// Members turns each file's part into each part's files, sorted.
func Members[P cmp.Ordered](partOf map[string]P) map[P][]string {
	members := map[P][]string{}
	for _, file := range slices.Sorted(maps.Keys(partOf)) {
		members[partOf[file]] = append(members[partOf[file]], file)
	}
	return members
}

// Add records deps from one part to another.
func (g Parts[P]) Add(from, to P, deps ...facts.Dep) {
	if g[from] == nil {
		g[from] = map[P][]facts.Dep{}
	}
	g[from][to] = append(g[from][to], deps...)
}

// Arrow is all that leads from one part to another.
type Arrow[P cmp.Ordered] struct {
	From, To P
	Deps     []facts.Dep
}

// Arrows lists the pairs of parts that deps join, sorted.
func (g Parts[P]) Arrows() (arrows []Arrow[P]) {
	for _, from := range slices.Sorted(maps.Keys(g)) {
		for _, to := range slices.Sorted(maps.Keys(g[from])) {
			arrows = append(arrows, Arrow[P]{from, to, g[from][to]})
		}
	}
	return arrows
}
