package evidence

import (
	"cmp"
	"maps"
	"slices"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/set"
)

// Dependency is one child's use, in code, of a sibling.
type Dependency struct {
	From, To string // names
	Deps     []facts.Dep
	Drawn    bool
	// OutsideBodies is set when no edit inside a function body could have made it, or can undo it.
	OutsideBodies bool
}

// Dependencies lists what the element's children use of each other, sorted by name.
func (v *View) Dependencies(element string) []Dependency {
	all := slices.Clone(v.between(element))
	drawn := v.drawnPairs(element)
	for i, d := range all {
		all[i].Drawn = drawn[[2]string{element + "/" + d.From, element + "/" + d.To}]
	}
	return all
}

// Dependency is one child's use of another, without Drawn. It has no Deps if there is none.
func (v *View) Dependency(element, from, to string) Dependency {
	d, all := Dependency{From: from, To: to}, v.between(element)
	if i, ok := slices.BinarySearchFunc(all, d, compareDependencies); ok {
		return all[i]
	}
	return d
}

// between is Dependencies without a look at the diagram.
func (v *View) between(element string) []Dependency {
	return v.dependencies.get(element, func() (all []Dependency) {
		l := v.level(element)
		for _, a := range graph.RollUp(v.Index, maps.Collect(slices.All(l.files)), nil).Arrows() {
			outside := slices.ContainsFunc(a.Deps, v.OutsideBodiesFunc(l.files[a.To]))
			all = append(all, Dependency{From: l.children[a.From].Name(), To: l.children[a.To].Name(), Deps: a.Deps, OutsideBodies: outside})
		}
		slices.SortFunc(all, compareDependencies)
		return all
	})
}

func compareDependencies(a, b Dependency) int {
	return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
}

// OutsideBodiesFunc makes a test for deps that lead into the sorted files: whether a dep
// would still lead there after any edit inside a function body.
func (v *View) OutsideBodiesFunc(files []string) func(facts.Dep) bool {
	stated := v.HasImportFunc(files)
	return func(dep facts.Dep) bool { return !dep.InBody && stated(dep) }
}

// HasImportFunc makes a test for deps that lead into the sorted files: whether an
// import line says so by itself. One that names a Go package does only if all of
// the package is among the files, as the names used decide which part it reaches.
func (v *View) HasImportFunc(files []string) func(facts.Dep) bool {
	whole := map[string]bool{"": true}
	return func(dep facts.Dep) bool {
		inside, known := whole[dep.Folder]
		if !known {
			inside = !slices.ContainsFunc(v.Package(dep.To), func(file string) bool { return !set.Has(files, file) })
			whole[dep.Folder] = inside
		}
		return inside && !dep.Implicit
	}
}
