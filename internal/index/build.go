package index

import (
	"cmp"
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/all"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/repo"
	"omm/internal/secret"
)

// Options says what to index, and where to keep the results.
type Options struct {
	// Include and Exclude are the config's patterns; see scope.
	Include, Exclude []string
	// Enclosing holds the exclude patterns of the maps above the source's root, by the root's path within each.
	Enclosing map[string][]string
	// CacheDir is where the facts of each file are kept between runs; "" keeps none.
	CacheDir string
	// BindLater leaves the files' Targets empty until Bind, for a caller that may need no calls.
	BindLater bool
}

// Build indexes a source. A file that cannot be read or parsed is listed in Skipped and costs nothing else.
func Build(src repo.Source, opts Options) (*Index, error) {
	entries, skips, err := src.List()
	if err != nil {
		return nil, err
	}
	scope, err := newScope(opts, entries)
	if err != nil {
		return nil, err
	}
	var files []*facts.File
	var wanted []repo.Entry
	for _, e := range entries {
		// A path goes into the map as it is, so one that holds a key cannot be mapped.
		if secret.IsFile(e.Path) || secret.Redact(e.Path) != e.Path {
			skips = append(slices.Clip(skips), repo.Skip{Path: e.Path, Reason: "may hold secrets"})
			continue
		}
		f := &facts.File{Path: e.Path, Serial: len(files)}
		if l := all.OfFile(e.Path); l != nil {
			f.Language = l.Name
		}
		files, wanted = append(files, f), append(wanted, e)
	}
	p := lang.NewProject(files, func(path string) (string, error) { return readText(src, path) })
	for _, s := range skips {
		p.Skip(s.Path, s.Reason)
	}

	roles := newRoles(p)
	var jobs []job
	others := map[string][]job{} // the files that are read only if one includes them, by base name
	for i, f := range files {
		f.Role = roles.byPath(f)
		switch j := (job{file: f, entry: wanted[i]}); {
		case scope.excludes(f.Path) || f.Role == facts.Vendored && !scope.includes(f.Path):
		case worthReading(f):
			jobs = append(jobs, j)
		default:
			others[paths.Base(f.Path)] = append(others[paths.Base(f.Path)], j)
		}
	}
	var storing sync.WaitGroup
	var stores []func()
	for wave := jobs; len(wave) > 0; jobs = append(jobs, wave...) {
		stores = append(stores, parseAll(src, wave, opts.CacheDir))
		wave = takeIncluded(wave, others)
	}
	storing.Go(func() {
		for _, store := range stores {
			store()
		}
	})
	for _, j := range jobs {
		f := j.file
		f.Role = roles.byContent(f)
		if f.Doubtful = isDoubtful(f); f.Doubtful && testsNothing(f) {
			f.Role = facts.Source
		}
	}

	ix := &Index{Fingerprint: Fingerprint(entries), source: src, unmatched: scope.unmatched, excludedAs: scope.excludedAs, ecosystemOf: make([]*ecosystem, len(files))}
	ix.groupByEcosystem(files)
	ix.eachEcosystem(func(eco *ecosystem) { eco.resolveImports(p) })
	roles.promoteImported(p)
	ix.Files = scope.apply(p)

	ix.Modules = slices.DeleteFunc(p.Modules(), func(m facts.Module) bool { return scope.excludes(m.Manifest) })
	ix.byPath = make(map[string]*facts.File, len(ix.Files))
	for _, f := range ix.Files {
		if ix.byPath[f.Path] = f; f.Problem != "" {
			p.Skip(f.Path, f.Problem)
		}
	}
	if !opts.BindLater {
		ix.Bind()
	}
	storing.Wait() // as mapFiles may write to the cache too
	ix.mapFiles(wanted, openCache(opts.CacheDir))
	ix.deps = sync.OnceValue(ix.findDeps)
	ix.Skipped = p.Skipped()
	return ix, nil
}

// ecosystem is a repository's files in one ecosystem, and what links them.
type ecosystem struct {
	*lang.Ecosystem
	files    []*facts.File
	resolver link.Resolver
	linker   *link.Linker
}

func (ix *Index) groupByEcosystem(files []*facts.File) {
	ix.ecosystems = map[*lang.Ecosystem]*ecosystem{}
	for _, f := range files {
		if eco := EcosystemOf(f); eco != nil {
			if ix.ecosystems[eco] == nil {
				ix.ecosystems[eco] = &ecosystem{Ecosystem: eco}
			}
			group := ix.ecosystems[eco]
			ix.ecosystemOf[f.Serial], group.files = group, append(group.files, f)
		}
	}
}

func (ix *Index) eachEcosystem(do func(*ecosystem)) {
	var running sync.WaitGroup
	for _, eco := range ix.ecosystems {
		running.Go(func() { do(eco) })
	}
	running.Wait()
}

func (eco *ecosystem) resolveImports(p *lang.Project) {
	eco.resolver = eco.Link(p, eco.files)
	for _, f := range eco.files {
		for i := range f.Imports {
			im := &f.Imports[i]
			if im.Status = cmp.Or(im.Status, facts.Unresolved); im.Targets == nil {
				im.Targets = []string{}
			}
		}
	}
}
