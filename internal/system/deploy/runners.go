package deploy

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/paths"
)

// runners knows which services run each file.
type runners struct {
	byDir map[string][]*unit
	// importers are the units whose imports lead to a file, referrers those of them that use it, and users those that require a module's folder.
	importers, referrers, users map[string][]*unit
	only                        *unit // the repository's one own service
}

// ServicesOf lists the services that run a file: one as a rule, several for shared code, and none for a library.
func (d *Deployment) ServicesOf(path string) (services []*facts.Service) {
	r := d.runners()
	owners, _ := paths.Nearest(r.byDir, path)
	importers := r.referrers[path]
	if importers == nil {
		importers = r.importers[path]
	}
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
	// A job that prepares for the others runs little of the code that it is built with.
	if lasting := slices.DeleteFunc(slices.Clone(owners), func(u *unit) bool { return u.prepares && u.entry == "" }); len(lasting) > 0 {
		owners = lasting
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
	r := &runners{byDir: map[string][]*unit{}, importers: map[string][]*unit{}, referrers: map[string][]*unit{}, users: map[string][]*unit{}}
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
	packages, roots := map[string][]*facts.File{}, map[*unit][]*facts.File{}
	for _, f := range d.ix.Files {
		if !f.Mapped {
			continue
		}
		if packages[f.Path] = []*facts.File{f}; f.Language == "go" {
			packages[paths.Dir(f.Path)] = append(packages[paths.Dir(f.Path)], f)
		}
		owners, _ := paths.Nearest(r.byDir, f.Path)
		for _, u := range owners {
			if u.entry == f.Path || u.entry == "" || len(owners) == 1 {
				roots[u] = append(roots[u], f)
			}
		}
	}
	imported := cached(func(f *facts.File) (files []*facts.File) {
		for _, im := range f.Imports {
			for _, target := range im.Targets {
				if !im.TypeOnly {
					files = append(files, packages[target]...)
				}
			}
		}
		return files
	})
	d.ix.Bind()
	referred := cached(func(f *facts.File) []*facts.File { return referredBy(f, imported(f)) })
	for _, u := range own {
		spread(u, roots[u], imported, r.importers)
		spread(u, roots[u], referred, r.referrers)
		_, dirs := d.requires(u.Dir)
		for _, dir := range dirs {
			r.users[dir] = append(r.users[dir], u)
		}
	}
	return r
}

type filesOf func(*facts.File) []*facts.File

func cached(find filesOf) filesOf {
	known := map[*facts.File][]*facts.File{}
	return func(f *facts.File) []*facts.File {
		files, ok := known[f]
		if !ok {
			files = find(f)
			known[f] = files
		}
		return files
	}
}

// spread lists a unit under its entry, and under each file to which some lead.
func spread(u *unit, from []*facts.File, next filesOf, into map[string][]*unit) {
	add := func(path string) bool {
		isNew := !slices.Contains(into[path], u)
		if isNew {
			into[path] = append(into[path], u)
		}
		return isNew
	}
	add(u.entry)
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, f := range next(queue[0]) {
			if add(f.Path) {
				queue = append(queue, f)
			}
		}
	}
}

// referredBy narrows a file's imports: of a Go package, and of all that an index file passes on, it takes the files whose symbols it names.
func referredBy(f *facts.File, imported []*facts.File) []*facts.File {
	files := slices.DeleteFunc(slices.Clone(imported), func(other *facts.File) bool {
		return other.Language == "go" || len(other.Symbols) == 0 && !hasCalls(other)
	})
	seen := map[*facts.File]bool{f: true}
	for _, s := range f.Targets {
		if s != nil && s.File != nil && s.File != f && !seen[s.File] && !isErased(s) {
			seen[s.File], files = true, append(files, s.File)
		}
	}
	return files
}

func hasCalls(f *facts.File) bool {
	for range f.Calls() {
		return true
	}
	return false
}

// isErased reports whether a symbol is gone by the time the code runs, as the type of a server's routes is in its client.
func isErased(s *facts.Symbol) bool {
	return s.File.Language == "typescript" && (s.Kind == facts.Type || s.Kind == facts.Interface || s.Kind == facts.Field)
}
