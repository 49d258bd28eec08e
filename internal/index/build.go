package index

import (
	"cmp"
	"slices"
	"sync"

	"omm/internal/repo"
	"omm/internal/secret"
)

// Options says what to index, and where to keep the results.
type Options struct {
	// Include and Exclude are the config's patterns; see scope.
	Include, Exclude []string
	// CacheDir is where the facts of each file are kept between runs; "" keeps none.
	CacheDir string
	// ImportsOnly leaves out docs, symbols, clues and the names that imports use, which is quicker.
	ImportsOnly bool
}

// Build indexes a source. A file that cannot be read or parsed is listed in Skipped and costs nothing else.
func Build(src repo.Source, opts Options) (*Index, error) {
	entries, skips, err := src.List()
	if err != nil {
		return nil, err
	}
	scope, err := newScope(opts.Include, opts.Exclude, entries)
	if err != nil {
		return nil, err
	}
	p := newProject(src, len(entries))
	for _, s := range skips {
		p.skip(s.Path, s.Reason)
	}
	var wanted []repo.Entry
	for _, e := range entries {
		// A path goes into the map as it is, so one that holds a key cannot be mapped.
		if secret.IsFile(e.Path) || secret.Redact(e.Path) != e.Path {
			p.skip(e.Path, "may hold secrets")
			continue
		}
		p.add(e.Path)
		wanted = append(wanted, e)
	}

	roles := newRoles(p)
	var jobs []job
	for i, f := range p.files {
		f.Role = roles.byPath(f)
		if worthReading(f, opts.ImportsOnly) && !scope.excludes(f.Path) && (f.Role != Vendored || scope.includes(f.Path)) {
			f.skimmed = opts.ImportsOnly && f.lang != nil && f.lang.skims
			jobs = append(jobs, job{file: f, entry: wanted[i]})
		}
	}
	var storing sync.WaitGroup
	storing.Go(extractAll(src, jobs, opts.CacheDir))
	defer storing.Wait()
	for _, j := range jobs {
		f := j.file
		f.Role = roles.byContent(f)
		if f.doubtful = isDoubtful(f); f.doubtful && testsNothing(f) {
			f.Role = Source
		}
	}

	p.link()
	roles.promoteImported(p)
	ix := &Index{source: src, Modules: p.modules, Services: readServices(p, scope.excludes)}
	ix.Files, ix.unmatched = scope.apply(p), scope.unmatched
	ix.byPath = p.byPath
	ix.Modules = slices.DeleteFunc(ix.Modules, func(m Module) bool { return scope.excludes(m.Manifest) })
	for _, f := range ix.Files {
		if f.problem != "" {
			p.skip(f.Path, f.problem)
		}
	}
	ix.mapFiles()
	if opts.ImportsOnly {
		for _, f := range ix.Files {
			f.keepImportsOnly()
		}
	}
	slices.SortFunc(p.skipped, func(a, b Skip) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Reason, b.Reason))
	})
	ix.Skipped = slices.Compact(p.skipped)
	return ix, nil
}

func (f *File) keepImportsOnly() {
	f.Doc, f.Symbols, f.Clues = "", nil, nil
	for i := range f.Imports {
		f.Imports[i].Names = nil
	}
}
