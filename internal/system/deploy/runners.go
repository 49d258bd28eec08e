package deploy

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/paths"
)

// runners knows which services run each file.
type runners struct {
	byDir map[string][]*unit
	// importers are the units whose imports lead to a file or a Go package, and users those that require a module's folder.
	importers, users map[string][]*unit
	only             *unit // the repository's one own service
}

// ServicesOf lists the services that run a file: one as a rule, several for shared code, and none for a library.
func (d *Deployment) ServicesOf(path string) (services []*facts.Service) {
	r := d.runners()
	owners, _ := paths.Nearest(r.byDir, path)
	importers := slices.Concat(r.importers[path], r.importers[paths.Dir(path)])
	switch {
	case r.only != nil && (owners != nil || !d.isAside(path)):
		owners = []*unit{r.only}
	case owners == nil && importers == nil:
		owners, _ = paths.Nearest(r.users, path)
	case len(owners) == 1 && owners[0].Dir != ".":
	case importers != nil:
		// Of the services in one folder, one with an entry runs only what that leads to.
		owners = append(slices.DeleteFunc(slices.Clone(owners), func(u *unit) bool { return u.entry != "" && !slices.Contains(importers, u) }), importers...)
	}
	for _, u := range d.namedInPath(owners, path) {
		if !slices.Contains(services, &u.Service) {
			services = append(services, &u.Service)
		}
	}
	return services
}

// namedInPath narrows the services that one program can be to the one in whose folder a file lies, where others have theirs beside it.
func (d *Deployment) namedInPath(owners []*unit, file string) []*unit {
	if len(owners) > 1 {
		for dir := range paths.Ancestors(file) {
			at := slices.IndexFunc(owners, func(u *unit) bool { return u.Name == paths.Base(dir) })
			if at >= 0 && slices.ContainsFunc(owners, func(u *unit) bool {
				return u != owners[at] && u.Dir == owners[at].Dir && u.entry == owners[at].entry && d.code[paths.Join(paths.Dir(dir), u.Name)] > 0
			}) {
				return owners[at : at+1]
			}
		}
	}
	return owners
}

func (d *Deployment) findRunners() *runners {
	r := &runners{byDir: map[string][]*unit{}, importers: map[string][]*unit{}, users: map[string][]*unit{}}
	own := d.unitsWhere(func(u *unit) bool { return d.code[u.Dir] > 0 })
	// What listens on a port comes first, as the routes are its own.
	slices.SortStableFunc(own, func(a, b *unit) int { return min(len(b.ports), 1) - min(len(a.ports), 1) })
	for _, u := range own {
		r.byDir[u.Dir] = append(r.byDir[u.Dir], u)
	}
	if len(own) == 1 {
		r.only = own[0]
		return r
	}
	files, roots := map[string][]*facts.File{}, map[*unit][]*facts.File{}
	for _, f := range d.ix.Files {
		if !f.Mapped {
			continue
		}
		files[f.Path] = []*facts.File{f}
		if f.Language == "go" {
			files[paths.Dir(f.Path)] = append(files[paths.Dir(f.Path)], f)
		}
		owners, _ := paths.Nearest(r.byDir, f.Path)
		for _, u := range owners {
			if u.entry == f.Path || u.entry == "" || len(owners) == 1 {
				roots[u] = append(roots[u], f)
			}
		}
	}
	for _, u := range own {
		seen := map[string]bool{}
		if u.entry != "" {
			r.importers[u.entry] = append(r.importers[u.entry], u)
		}
		for queue := roots[u]; len(queue) > 0; queue = queue[1:] {
			for _, im := range queue[0].Imports {
				for _, target := range im.Targets {
					if !seen[target] {
						seen[target], r.importers[target], queue = true, append(r.importers[target], u), append(queue, files[target]...)
					}
				}
			}
		}
		_, dirs := d.requires(u.Dir)
		for _, dir := range dirs {
			r.users[dir] = append(r.users[dir], u)
		}
	}
	return r
}
