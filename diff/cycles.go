package diff

import (
	"maps"
	"path"
	"slices"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
)

// units are the ways in which the code groups itself: files, folders of files, and folders with all that lies below.
// Each gives the two units that a dep joins. An import of a whole package joins packages, and nothing else.
var units = []func(facts.Dep) pair{
	func(dep facts.Dep) pair { return pair{path.Dir(dep.From), path.Dir(dep.To)} },
	func(dep facts.Dep) pair {
		if dep.Folder != "" {
			return pair{}
		}
		return pair{dep.From, dep.To}
	},
	func(dep facts.Dep) pair {
		at, ok := cross("/"+dep.From, "/"+dep.To)
		if !ok || dep.Folder != "" {
			return pair{}
		}
		return pair{at.element + "/" + at.from, at.element + "/" + at.to}
	},
}

// tangled keeps, by element, the imports that lie on a cycle of the code's own units.
// Boxes that hold unrelated folders form cycles that the code does not have.
func (p *placed) tangled(all crossings) map[string]graph.Parts[string] {
	binds := func(dep facts.Dep) bool { return graph.Binds(dep) && !graph.Gathers(p.index.File(dep.From), dep.To) }
	tangles := make([]map[string]int, len(units))
	for i, unit := range units {
		g := graph.Parts[string]{}
		for file := range p.place {
			for _, dep := range p.index.Deps(file) {
				if ends := unit(dep); ends.from != ends.to && binds(dep) {
					g.Add(ends.from, ends.to)
				}
			}
		}
		tangles[i] = g.Tangles()
	}
	onCycle := func(dep facts.Dep) bool {
		for i, unit := range units {
			if ends := unit(dep); ends.from != ends.to && tangles[i][ends.from] == tangles[i][ends.to] {
				return true
			}
		}
		return false
	}
	graphs := map[string]graph.Parts[string]{}
	for at, deps := range all {
		for _, dep := range deps {
			if binds(dep) && onCycle(dep) {
				if graphs[at.element] == nil {
					graphs[at.element] = graph.Parts[string]{}
				}
				graphs[at.element].Add(at.from, at.to, dep)
			}
		}
	}
	return graphs
}

// newCycles lists the shortest cycle through each arrow that an added import has put on one.
func (g *grouping) newCycles(before, after crossings, added []Change) (changes []Change) {
	if len(added) == 0 {
		return nil
	}
	fresh := map[crossing][]evidence.Site{}
	for _, c := range added {
		fresh[crossing{c.Element, pair{c.From, c.To}}] = c.Evidence
	}
	old, now := g.before.tangled(before), g.after.tangled(after)
	for _, element := range slices.Sorted(maps.Keys(now)) {
		closing := func(from, to string) []evidence.Site {
			if len(old[element][from][to]) > 0 {
				return nil
			}
			lines := fresh[crossing{element, pair{from, to}}]
			return slices.DeleteFunc(evidence.Sites(now[element][from][to]), func(s evidence.Site) bool { return !slices.Contains(lines, s) })
		}
		for _, cycle := range now[element].Cycles(func(from, to string) bool { return len(closing(from, to)) > 0 }) {
			c := Change{Element: element, Kind: CycleAdded, From: cycle[0], To: cycle[1], Cycle: cycle}
			for i, from := range cycle {
				c.Evidence = append(c.Evidence, closing(from, cycle[(i+1)%len(cycle)])...)
			}
			changes = append(changes, c)
		}
	}
	return changes
}
