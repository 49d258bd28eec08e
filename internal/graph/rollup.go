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
	g := Parts[P]{}
	Crossings(members, ix.Deps, func(dep facts.Dep) string { return dep.To }, func(from, to P, _ string, dep facts.Dep) {
		if keep == nil || keep(dep, to) {
			g.Add(from, to, dep)
		}
	})
	return g
}

// Crossings visits each dep that leads from a file of one part into another part. It is the walk
// of RollUp, for a caller that has its own type of file or only counts.
func Crossings[P, F comparable, D any](members map[P][]F, deps func(F) []D, target func(D) F, visit func(from, to P, user F, dep D)) {
	owners := map[F][]P{}
	for part, files := range members {
		alone := []P{part} // shared, as most files have one owner; an append copies it
		for _, file := range files {
			if others := owners[file]; others != nil {
				owners[file] = append(others, part)
			} else {
				owners[file] = alone
			}
		}
	}
	for from, files := range members {
		for _, file := range files {
			for _, dep := range deps(file) {
				for _, to := range owners[target(dep)] {
					if to != from {
						visit(from, to, file, dep)
					}
				}
			}
		}
	}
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
