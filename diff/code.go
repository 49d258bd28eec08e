package diff

import (
	"path"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
)

// crossings holds one side's deps by the two elements that they lead between.
type crossings map[crossing][]facts.Dep

func (p *placed) crossings() crossings {
	all := crossings{}
	// A call through a value follows from an import elsewhere, and would hide the first import that states it.
	named := func(dep facts.Dep, _ string) bool { return !dep.Call }
	for _, a := range graph.RollUp(p.index, graph.Members(p.place), named).Arrows() {
		if at, ok := cross(a.From, a.To); ok {
			all[at] = append(all[at], a.Deps...)
		}
	}
	return all
}

// codeChanges derives from the imports what the two sides do differently.
func (g *grouping) codeChanges() []Change {
	old, now := g.before.crossings(), g.after.crossings()
	added := gains(g.before, now, old, DependencyAdded, ImportAdded, UseAdded)
	return slices.Concat(
		added,
		gains(g.after, old, now, DependencyRemoved, ImportRemoved, UseRemoved),
		newPackages(g.after, g.before, PackageAdded),
		newPackages(g.before, g.after, PackageRemoved),
		g.newCycles(old, now, added),
		g.partChanges(),
	)
}

// statement is what an import line says: a file, and the file or Go package that it names.
func statement(dep facts.Dep, rename func(string) string) pair {
	if dep.Folder != "" {
		return pair{rename(dep.From), path.Dir(rename(dep.To))}
	}
	return pair{rename(dep.From), rename(dep.To)}
}

func samePath(file string) string { return file }

// gains lists what one side has and the other lacks.
func gains(other *placed, has, lacks crossings, dependency, imports, use Kind) (changes []Change) {
	joined := map[pair]bool{} // the folders that the other side has an import between
	for _, deps := range lacks {
		for _, dep := range deps {
			joined[pair{path.Dir(other.other(dep.From)), path.Dir(other.other(dep.To))}] = true
		}
	}
	joinsFolders := func(dep facts.Dep) bool {
		folders := pair{path.Dir(dep.From), path.Dir(dep.To)}
		return folders.from != folders.to && !joined[folders]
	}
	for at, deps := range has {
		known := map[pair]bool{}
		for _, dep := range lacks[at] {
			if !dep.Implicit {
				known[statement(dep, other.other)] = true
			}
		}
		fresh := slices.DeleteFunc(slices.Clone(deps), func(dep facts.Dep) bool {
			return dep.Implicit || known[statement(dep, samePath)] || dep.Folder != "" && other.importsFolder(dep.From, dep.Folder)
		})
		c := Change{Element: at.element, From: at.from, To: at.to, Minor: true}
		switch isNew := len(lacks[at]) == 0; {
		case isNew && len(fresh) > 0:
			c.Kind, c.Evidence = dependency, evidence.Sites(fresh)
			c.Note = "imports " + fresh[0].Imported()
			// Below the top picture only folders count as parts, and below the next none does.
			c.Minor = at.element != archmap.Overall && (archmap.Parent(at.element) != archmap.Overall || !slices.ContainsFunc(fresh, joinsFolders))
		case isNew:
			c.Kind, c.Evidence = use, evidence.Sites(deps)
		case len(fresh) > 0:
			c.Kind, c.Evidence = imports, evidence.Sites(fresh)
		default:
			continue
		}
		changes = append(changes, c)
	}
	return changes
}

// importsFolder reports whether the file imports a Go package, whichever part of it it uses.
func (p *placed) importsFolder(file, folder string) bool {
	return slices.ContainsFunc(p.index.Deps(file), func(dep facts.Dep) bool { return dep.Folder == folder && !dep.Implicit })
}

// childOf names the child of parent that element is or lies in, or is "".
func childOf(parent, element string) string {
	if element == parent || !archmap.Within(element, parent) {
		return ""
	}
	return archmap.Perspective(element[len(parent)+1:])
}
