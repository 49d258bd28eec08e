package diff

import (
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
)

// outside is what one side imports from beyond the repository.
type outside struct {
	lines map[string][]importLine // by package
	known map[string]bool         // each package in its plain spelling, and each import as it is written
}

type importLine struct {
	evidence.Site
	spec string
}

func (p *placed) outside() outside {
	o := outside{map[string][]importLine{}, map[string]bool{}}
	for _, f := range p.index.Files {
		if _, ok := p.place[f.Path]; !ok {
			continue
		}
		for _, imp := range f.Imports {
			if imp.Status == facts.Resolved {
				continue
			}
			spec := f.Language + " " + imp.Spec
			if o.known[spec] = true; imp.Status == facts.External && imp.Package != "" {
				o.lines[imp.Package] = append(o.lines[imp.Package], importLine{evidence.Site{File: f.Path, Line: imp.Line}, spec})
				o.known[evidence.PackageKey(imp.Package)] = true
			}
		}
	}
	return o
}

// newPackages lists the packages that only one side imports, once for each top-level element that does.
// A package is not new if the same import had another name before, as when a manifest begins to name it.
func newPackages(side, other *placed, kind Kind) (changes []Change) {
	known := other.outside().known
	for name, lines := range side.outside().lines {
		if known[evidence.PackageKey(name)] || slices.ContainsFunc(lines, func(l importLine) bool { return known[l.spec] }) {
			continue
		}
		users := map[string][]evidence.Site{}
		for _, line := range lines {
			user := childOf(archmap.Overall, side.place[line.File])
			users[user] = append(users[user], line.Site)
		}
		for user, sites := range users {
			changes = append(changes, Change{Element: archmap.Overall, Kind: kind, From: user, To: name, Evidence: slices.Compact(sites)})
		}
	}
	return changes
}
