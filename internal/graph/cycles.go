package graph

import (
	"maps"
	"slices"

	"omm/internal/facts"
)

// CanFormCycle reports whether a dep can make a cycle: imports of types and uses within a package cannot.
func CanFormCycle(dep facts.Dep) bool { return !dep.TypeOnly && !dep.Implicit }

// Components numbers the strongly connected components: two parts have the same number if each leads to
// the other. An arrow lies on a cycle if its ends have the same.
func (g Parts[P]) Components() map[P]int {
	// Tarjan's algorithm.
	component, order := map[P]int{}, map[P]int{}
	var stack []P
	var visit func(part P) (low int)
	visit = func(part P) int {
		low, depth := len(order)+1, len(stack)
		order[part] = low
		stack = append(stack, part)
		for next := range g[part] {
			if order[next] == 0 {
				low = min(low, visit(next))
			} else if component[next] == 0 {
				low = min(low, order[next])
			}
		}
		if low == order[part] {
			for _, member := range stack[depth:] {
				component[member] = low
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
	return component
}

// maxCycles bounds the searches, as one component of files holds more cycles than anyone will read.
const maxCycles = 200

// Cycles gives a shortest cycle through each wanted arrow that lies on one and
// on no earlier result. Each starts with that arrow's two ends.
func (g Parts[P]) Cycles(wanted func(from, to P) bool) (cycles [][]P) {
	component, shown := g.Components(), map[[2]P]bool{}
	next := make(map[P][]P, len(g))
	for from, arrows := range g {
		next[from] = slices.DeleteFunc(slices.Sorted(maps.Keys(arrows)), func(to P) bool { return component[to] != component[from] })
	}
	for _, from := range slices.Sorted(maps.Keys(g)) {
		for _, to := range next[from] {
			if len(cycles) == maxCycles || shown[[2]P{from, to}] || !wanted(from, to) {
				continue
			}
			cycle := shortestCycle(next, from, to)
			for i, part := range cycle {
				shown[[2]P{part, cycle[(i+1)%len(cycle)]}] = true
			}
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

// shortestCycle searches breadth first for the way back from to to from, which must exist.
func shortestCycle[P comparable](next map[P][]P, from, to P) []P {
	previous := map[P]P{to: from}
	seen := func(part P) bool { _, ok := previous[part]; return ok }
	for queue := []P{to}; !seen(from); queue = queue[1:] {
		for _, part := range next[queue[0]] {
			if !seen(part) {
				previous[part] = queue[0]
				queue = append(queue, part)
			}
		}
	}
	var cycle []P
	for part := previous[from]; part != from; part = previous[part] {
		cycle = append(cycle, part)
	}
	cycle = append(cycle, from)
	slices.Reverse(cycle)
	return cycle
}
