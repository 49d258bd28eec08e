package diff

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/set"
)

// mapChanges compares what two maps say. It also names each side's diagrams that could not be compared.
func mapChanges(before, after *evidence.View) (changes []Change, oldBroken, newBroken []archmap.Problem) {
	old, now := before.Map.Elements, after.Map.Elements
	moves := findMoves(before.Map, after.Map)
	arrived := map[string]bool{}
	for _, from := range set.Keys(old) {
		to, moved := moves[from]
		if !moved {
			to = from
		}
		parent := archmap.Parent(from)
		if now[to] == nil {
			if parent == "" || now[parent] != nil || moves[parent] != "" {
				changes = append(changes, Change{Element: from, Kind: ElementRemoved, Before: old[from].Title()})
			}
			continue
		}
		arrived[to] = true
		if moved && to != moves[parent]+"/"+path.Base(from) {
			changes = append(changes, Change{Element: to, Kind: ElementMoved, From: from, To: to})
		}
		changes = append(changes, textChanges(old[from], now[to])...)
		if old[from].Fields[archmap.Diagram] != now[to].Fields[archmap.Diagram] {
			changes = append(changes, diagramChanges(before, after, from, to)...)
			oldBroken, newBroken = append(oldBroken, syntaxProblem(before, from)...), append(newBroken, syntaxProblem(after, to)...)
		}
	}
	for _, element := range set.Keys(now) {
		// What lies inside a new element comes with it.
		if parent := archmap.Parent(element); !arrived[element] && (parent == "" || arrived[parent]) {
			changes = append(changes, Change{Element: element, Kind: ElementAdded, After: now[element].Title()})
		}
	}
	return changes, oldBroken, newBroken
}

// findMoves pairs elements that left a path with ones that came to another,
// within one perspective. Children follow a parent that moved.
func findMoves(before, after *archmap.Map) map[string]string {
	gone, added := onlyIn(before.Elements, after.Elements), onlyIn(after.Elements, before.Elements)
	moves, taken := map[string]string{}, map[string]bool{}
	var move func(from, to string)
	move = func(from, to string) {
		if moves[from] != "" || taken[to] || after.Elements[to] == nil || after.Elements[from] != nil {
			return
		}
		moves[from], taken[to] = to, true
		for _, child := range before.Children(from) {
			move(child.Path, to+"/"+child.Name())
		}
	}
	for _, likeness := range []func(*archmap.Element) string{
		func(el *archmap.Element) string { return strings.Join(el.Meta.Sources, "\n") },
		func(el *archmap.Element) string { return plain.Line(el.Fields[archmap.Description]) },
		(*archmap.Element).Name,
	} {
		pairs := evidence.PairUp(gone, added, func(element string) string {
			key := likeness(cmp.Or(before.Elements[element], after.Elements[element]))
			if key == "" || archmap.Parent(element) == "" {
				return key
			}
			return archmap.Perspective(element) + "/" + key
		})
		for _, from := range set.Keys(pairs) {
			move(from, pairs[from])
		}
	}
	return moves
}

// onlyIn lists the keys of a that b lacks, sorted.
func onlyIn[V any](a, b map[string]V) (keys []string) {
	for key := range a {
		if _, ok := b[key]; !ok {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func textChanges(old, now *archmap.Element) (changes []Change) {
	compare := func(field, before, after string) {
		if before != after && plain.Line(before) != plain.Line(after) {
			changes = append(changes, Change{Element: now.Path, Kind: TextChanged, Field: field, Before: before, After: after})
		}
	}
	list := func(items []string) string { return strings.Join(slices.Sorted(slices.Values(items)), ", ") }
	compare("title", old.Meta.Title, now.Meta.Title)
	compare("sources", list(old.Meta.Sources), list(now.Meta.Sources))
	for _, field := range archmap.Fields {
		if field != archmap.Diagram {
			compare(string(field), old.Fields[field], now.Fields[field])
		}
	}
	return changes
}

// recordedChanges reads the dependencies gained and lost from the two maps'
// own records. It serves for runs, which keep no code.
func recordedChanges(before, after *evidence.View) (changes []Change) {
	for _, side := range []struct {
		kind       Kind
		has, lacks *evidence.View
	}{{DependencyAdded, after, before}, {DependencyRemoved, before, after}} {
		for element, el := range side.has.Map.Elements {
			parent, other := archmap.Parent(element), side.lacks.Map.Elements[element]
			// A level that records nothing, as in oh-my-mermaid's maps, says nothing of what was not used.
			if len(el.Meta.Uses) == 0 || !side.lacks.Recorded(parent) {
				continue
			}
			for _, used := range el.Meta.Uses {
				if other == nil || !slices.Contains(other.Meta.Uses, used) {
					changes = append(changes, Change{Element: parent, Kind: side.kind, From: el.Name(), To: used})
				}
			}
		}
	}
	return changes
}

// addEvidence finds the lines behind arrows and recorded dependencies that came or went.
func addEvidence(changes []Change, before, after *evidence.View) {
	for i, c := range changes {
		side := after
		if c.Kind.Effect() == Removed {
			side = before
		}
		switch c.Kind {
		case EdgeAdded, EdgeRemoved:
			edges := side.Edges(c.Element)
			if at := slices.IndexFunc(edges, func(e evidence.Edge) bool { return e.From == c.From && e.To == c.To }); at >= 0 {
				changes[i].Evidence = edges[at].Evidence
			}
		case DependencyAdded:
			changes[i].Evidence = evidence.Sites(side.Dependency(c.Element, c.From, c.To).Deps)
		}
	}
}
