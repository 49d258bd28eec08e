package diff

import (
	"slices"

	"omm/internal/evidence"
	"omm/internal/graph"
	"omm/internal/set"
)

// onCycles keeps, by element, the imports that lie on a cycle.
func (p *placed) onCycles(all crossings) map[string]graph.Parts[string] {
	graphs := map[string]graph.Parts[string]{}
	for at, deps := range all {
		if graphs[at.element] == nil {
			graphs[at.element] = graph.Parts[string]{}
		}
		graphs[at.element].Add(at.from, at.to, deps...)
	}
	for element, g := range graphs {
		graphs[element] = g.OnCycles(p.index)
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
	old, now := g.before.onCycles(before), g.after.onCycles(after)
	for _, element := range set.Keys(now) {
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
