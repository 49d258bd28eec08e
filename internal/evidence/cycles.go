package evidence

import (
	"maps"
	"slices"

	"omm/internal/facts"
)

// Graph holds the imports that lead from one named part of the code to another.
type Graph map[string]map[string][]facts.Dep

// Add records dep, if it can make a cycle: imports of types and uses within a package cannot.
func (g Graph) Add(from, to string, dep facts.Dep) {
	if dep.TypeOnly || dep.Implicit || from == to {
		return
	}
	if g[from] == nil {
		g[from] = map[string][]facts.Dep{}
	}
	g[from][to] = append(g[from][to], dep)
}

// Tangles numbers the parts so that two have the same number if each leads to
// the other. An arrow lies on a cycle if its ends have the same.
func (g Graph) Tangles() map[string]int {
	// Tarjan's algorithm.
	tangle, order := map[string]int{}, map[string]int{}
	var stack []string
	var visit func(part string) (low int)
	visit = func(part string) int {
		low, depth := len(order)+1, len(stack)
		order[part] = low
		stack = append(stack, part)
		for next := range g[part] {
			if order[next] == 0 {
				low = min(low, visit(next))
			} else if tangle[next] == 0 {
				low = min(low, order[next])
			}
		}
		if low == order[part] {
			for _, member := range stack[depth:] {
				tangle[member] = low
			}
			stack = stack[:depth]
		}
		return low
	}
	for part := range g {
		if order[part] == 0 {
			visit(part)
		}
	}
	return tangle
}

// maxCycles bounds the searches, as one tangle of files holds more cycles than anyone will read.
const maxCycles = 200

// Cycles gives a shortest cycle through each wanted arrow that lies on one and
// on no earlier result. Each starts with that arrow's two ends.
func (g Graph) Cycles(wanted func(from, to string) bool) (cycles [][]string) {
	tangle, shown := g.Tangles(), map[[2]string]bool{}
	next := make(map[string][]string, len(g))
	for from, arrows := range g {
		next[from] = slices.DeleteFunc(slices.Sorted(maps.Keys(arrows)), func(to string) bool { return tangle[to] != tangle[from] })
	}
	for _, from := range slices.Sorted(maps.Keys(g)) {
		for _, to := range next[from] {
			if len(cycles) == maxCycles || shown[[2]string{from, to}] || !wanted(from, to) {
				continue
			}
			cycle := shortestCycle(next, from, to)
			for i, part := range cycle {
				shown[[2]string{part, cycle[(i+1)%len(cycle)]}] = true
			}
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

// shortestCycle searches breadth first for the way back from to to from, which must exist.
func shortestCycle(next map[string][]string, from, to string) []string {
	previous := map[string]string{to: from}
	for queue := []string{to}; previous[from] == ""; queue = queue[1:] {
		for _, part := range next[queue[0]] {
			if previous[part] == "" {
				previous[part] = queue[0]
				queue = append(queue, part)
			}
		}
	}
	var cycle []string
	for part := previous[from]; part != from; part = previous[part] {
		cycle = append(cycle, part)
	}
	cycle = append(cycle, from)
	slices.Reverse(cycle)
	return cycle
}
