package evidence

import (
	"cmp"
	"maps"
	"path"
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

// Package lists the mapped files that share a mapped file's folder and language.
func (v *View) Package(file string) []string {
	return v.packages()[packageKey(v.Index.File(file))]
}

func packageKey(f *facts.File) string {
	return f.Language + ":" + path.Dir(f.Path)
}

func (v *View) listPackages() map[string][]string {
	packages := map[string][]string{}
	for _, f := range v.Index.Files {
		if f.Mapped {
			key := packageKey(f)
			packages[key] = append(packages[key], f.Path)
		}
	}
	return packages
}

// Users lists the deps that lead to a mapped file.
func (v *View) Users(file string) []facts.Dep {
	return v.users()[file]
}

func (v *View) listUsers() map[string][]facts.Dep {
	users := map[string][]facts.Dep{}
	for _, f := range v.Index.Files {
		if f.Mapped {
			for _, dep := range v.Index.Deps(f.Path) {
				users[dep.To] = append(users[dep.To], dep)
			}
		}
	}
	return users
}

// DepsBetween lists the deps from one sorted set of files to another. It walks
// the smaller, since a small element often has an arrow to a huge one.
func (v *View) DepsBetween(from, to []string) (deps []facts.Dep) {
	if len(from) <= len(to) {
		for _, file := range from {
			for _, dep := range v.Index.Deps(file) {
				if set.Has(to, dep.To) {
					deps = append(deps, dep)
				}
			}
		}
		return deps
	}
	for _, file := range to {
		for _, dep := range v.Users(file) {
			if set.Has(from, dep.From) {
				deps = append(deps, dep)
			}
		}
	}
	return deps
}
