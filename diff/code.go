package diff

import (
	"maps"
	"path"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
)

// crossings holds one side's deps by the two elements that they lead between.
type crossings map[crossing][]facts.Dep

func (p *placed) crossings() crossings {
	all := crossings{}
	for file, from := range p.place {
		for _, dep := range p.index.Deps(file) {
			if to, ok := p.place[dep.To]; ok {
				if at, ok := cross(from, to); ok {
					all[at] = append(all[at], dep)
				}
			}
		}
	}
	return all
}

// codeChanges derives from the imports what the two sides do differently.
func (g *grouping) codeChanges() []Change {
	old, now := g.before.crossings(), g.after.crossings()
	return slices.Concat(
		gains(g.before, now, old, DependencyAdded, ImportAdded, UseAdded),
		gains(g.after, old, now, DependencyRemoved, ImportRemoved, UseRemoved),
		newPackages(g.after, g.before, PackageAdded),
		newPackages(g.before, g.after, PackageRemoved),
		newCycles(old, now),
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
		c := Change{Element: at.element, From: at.from, To: at.to}
		switch isNew := len(lacks[at]) == 0; {
		case isNew && len(fresh) > 0:
			c.Kind, c.Evidence = dependency, evidence.Sites(fresh)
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

// packages holds the lines that import each third-party package, sorted.
func (p *placed) packages() map[string][]evidence.Site {
	sites := map[string][]evidence.Site{}
	for _, f := range p.index.Files {
		if _, ok := p.place[f.Path]; !ok {
			continue
		}
		for _, imp := range f.Imports {
			if imp.Status == facts.External && imp.Package != "" {
				sites[imp.Package] = append(sites[imp.Package], evidence.Site{File: f.Path, Line: imp.Line})
			}
		}
	}
	return sites
}

// newPackages lists the packages that only one side imports, once for each top-level element that does.
func newPackages(side, other *placed, kind Kind) (changes []Change) {
	has := side.packages()
	for _, name := range onlyIn(has, other.packages()) {
		users := map[string][]evidence.Site{}
		for _, site := range slices.Compact(has[name]) {
			user := childOf(archmap.Overall, side.place[site.File])
			users[user] = append(users[user], site)
		}
		for user, sites := range users {
			changes = append(changes, Change{Element: archmap.Overall, Kind: kind, From: user, To: name, Evidence: sites})
		}
	}
	return changes
}

// childOf names the child of parent that element is or lies in, or is "".
func childOf(parent, element string) string {
	if element == parent || !archmap.Within(element, parent) {
		return ""
	}
	return evidence.Perspective(element[len(parent)+1:])
}

// runtime keeps the imports that can make a cycle, by element.
func (all crossings) runtime() map[string]evidence.Graph {
	graphs := map[string]evidence.Graph{}
	for at, deps := range all {
		if graphs[at.element] == nil {
			graphs[at.element] = evidence.Graph{}
		}
		for _, dep := range deps {
			graphs[at.element].Add(at.from, at.to, dep)
		}
	}
	return graphs
}

// newCycles lists the shortest cycle through each new dependency that lies on one.
func newCycles(before, after crossings) (changes []Change) {
	old, now := before.runtime(), after.runtime()
	for _, element := range slices.Sorted(maps.Keys(now)) {
		isNew := func(from, to string) bool { return len(old[element][from][to]) == 0 }
		for _, cycle := range now[element].Cycles(isNew) {
			c := Change{Element: element, Kind: CycleAdded, From: cycle[0], To: cycle[1], Cycle: cycle}
			for i, from := range cycle {
				if to := cycle[(i+1)%len(cycle)]; isNew(from, to) {
					c.Evidence = append(c.Evidence, evidence.Sites(now[element][from][to])...)
				}
			}
			changes = append(changes, c)
		}
	}
	return changes
}
