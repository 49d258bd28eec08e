package outline

import (
	"fmt"
	"slices"
	"strings"
)

// Concern states the import cycle among the groups, if there is one. Only folders
// and single files count: a cycle through a box that omm gathered would be of omm's making.
func (o *Outliner) Concern(groups []Group) string {
	sets, uses := o.rollUp(groups, func(from, to *file) bool { return !isTypings(from) && from.auxiliary == to.auxiliary })
	for i, files := range sets {
		if len(files) == 0 {
			continue
		}
		if outer, _ := wholeFolder(files); outer == nil && !isOneStem(files) {
			delete(uses, i)
		}
	}
	uses = uses.OnCycles(o.ix)
	cycles := uses.Cycles(func(int, int) bool { return true })
	if len(cycles) == 0 {
		return ""
	}
	shortest, component := slices.MinFunc(cycles, func(a, b []int) int { return len(a) - len(b) }), uses.Components()
	dir := commonFolder(inOrder(slices.Concat(sets...))).path + "/"
	var members, steps []string
	for i, g := range groups {
		if component[i] == component[shortest[0]] {
			members = append(members, g.Title)
		}
	}
	for at, i := range shortest {
		dep := uses[i][shortest[(at+1)%len(shortest)]][0]
		steps = append(steps, strings.TrimPrefix(dep.From, dir)+" imports "+strings.TrimPrefix(dep.To, dir))
	}
	return fmt.Sprintf("%s depend on each other in a cycle. For example, %s.", listOf(members), listOf(steps))
}
