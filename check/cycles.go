package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
)

// maxChain is the most characters in which a message spells a cycle out.
const maxChain = 600

// cycleParts names the part that each file is in: the entry of a list, the
// child of an element, or else the file itself.
func (c *checker) cycleParts(among part) (map[string]string, error) {
	names := map[string]string{}
	if len(among) > 1 {
		in, err := c.parts(slices.Collect(slices.Chunk(among, 1)))
		for file, i := range in {
			names[file] = among[i]
		}
		return names, err
	}
	files, err := c.files(among)
	if err != nil {
		return nil, err
	}
	parent := c.element(among[0])
	byChild := parent != "" && len(c.Map.Children(parent)) > 0
	for _, file := range files {
		if !byChild {
			names[file] = file
		} else if owner := c.Map.Elements[c.Owner(parent, file)]; owner != nil {
			names[file] = owner.Name()
		}
	}
	return names, nil
}

// noCycles finds a cycle through each arrow that lies on one and is not accepted.
func (c *checker) noCycles(v *verdict, accepted map[string]bool) error {
	partOf, err := c.cycleParts(v.NoCycles)
	if err != nil {
		return err
	}
	members := graph.Members(partOf)
	imported := map[string]func(facts.Dep) bool{}
	for name, files := range members {
		imported[name] = c.HasImportFunc(files)
	}
	uses := graph.RollUp(c.Index, members, func(dep facts.Dep, to string) bool { return graph.CanFormCycle(dep) && imported[to](dep) })
	component := uses.Components()
	for _, a := range uses.Arrows() {
		if component[a.From] == component[a.To] {
			v.keys = append(v.keys, archmap.Pair(a.From, a.To))
		}
	}
	isNew := func(from, to string) bool { return !accepted[archmap.Pair(from, to)] }
	var parent *archmap.Element
	if len(v.NoCycles) == 1 {
		parent = c.Map.Elements[c.element(v.NoCycles[0])]
	}
	for _, parts := range uses.Cycles(isNew) {
		var closing []facts.Dep
		var steps []string
		least := math.MaxInt
		for i, from := range parts {
			to := parts[(i+1)%len(parts)]
			deps := uses[from][to]
			// An arrow that the map lacks has just closed the cycle. Else the one with the fewest imports is the cheapest to cut.
			weight := len(deps)
			if parent != nil && !c.uses(parent, from, to) {
				weight = 0
			}
			if isNew(from, to) && weight < least {
				closing, least = deps, weight
			}
			steps = append(steps, fmt.Sprintf("%s:%d", deps[0].From, deps[0].Line))
		}
		message := fmt.Sprintf("cycle %s -> %s (by %s)", plain.Shorten(strings.Join(parts, " -> "), maxChain), parts[0], plain.Shorten(strings.Join(steps, ", "), maxChain))
		v.violations = append(v.violations, violation{kind: cycle, dep: closing[0], imported: true, message: message})
	}
	return nil
}
