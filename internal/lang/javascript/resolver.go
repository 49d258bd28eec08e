package javascript

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// resolver finds the file that a spec names.
type resolver struct {
	p            *lang.Project
	files        []*facts.File
	packages     map[string]*npmPackage // by folder
	byName       map[string][]*npmPackage
	configs      map[string]*tsConfig      // by folder; nil where there is none
	documents    map[string]any            // tsconfig files as they are written
	aliases      map[string]map[string]any // of bundlers, by folder
	hasPlatforms map[string]bool           // the paths, without an ending, of files that are for one platform
	imports      map[use]*facts.Import
	autoImports  map[use]link.Meaning
}

// use is a spec or a name in a file.
type use struct {
	file *facts.File
	text string
}

func linkImports(p *lang.Project, files []*facts.File) link.Resolver {
	r := &resolver{
		p: p, files: files, packages: map[string]*npmPackage{}, byName: map[string][]*npmPackage{},
		configs: map[string]*tsConfig{}, documents: map[string]any{}, aliases: map[string]map[string]any{},
		hasPlatforms: map[string]bool{}, imports: map[use]*facts.Import{}, autoImports: map[use]link.Meaning{},
	}
	r.readPackages()
	for _, f := range files {
		if i := slices.IndexFunc(platforms, func(ending string) bool { return strings.HasSuffix(f.Path, ending) }); i >= 0 {
			r.hasPlatforms[strings.TrimSuffix(f.Path, platforms[i])] = true
		}
	}
	type key struct {
		dir, spec string
		config    *tsConfig
		typed     bool
	}
	known := map[key]*facts.Import{}
	for _, f := range files {
		k := key{dir: paths.Dir(f.Path), config: r.configFor(f.Path), typed: f.Language != "javascript"}
		for i := range f.Imports {
			im := &f.Imports[i]
			if k.spec = im.Spec; known[k] != nil {
				im.ResolveLike(known[k])
			} else {
				r.resolve(im, f.Path, k.typed)
				known[k] = im
			}
			r.imports[use{f, im.Spec}] = im
		}
		pkg, ok := paths.Nearest(r.packages, f.Path)
		f.Autoloaded = ok && isAutoloaded(pkg.relative(f.Path), pkg.versions)
	}
	for _, dir := range set.Keys(r.packages) {
		r.addModule(r.packages[dir])
		r.addAutoImports(r.packages[dir])
	}
	return r
}

func (pkg *npmPackage) relative(file string) string { return strings.TrimPrefix(file, pkg.Dir+"/") }

func isCode(file string) bool {
	return isScript(file) || slices.Contains(componentLanguages, strings.TrimPrefix(path.Ext(file), "."))
}

func isOwn(f *facts.File) bool {
	return f.Language == "javascript" || f.Language == "typescript" || slices.Contains(componentLanguages, f.Language)
}

// Module implements link.Resolver.
func (r *resolver) Module(f *facts.File, spec string) link.Meaning {
	switch im := r.imports[use{f, spec}]; {
	case im != nil && im.Status == facts.Resolved:
		return link.Meaning{File: r.p.File(im.Targets[0])}
	case im != nil && im.Status == facts.External:
		if strs.HasAnyPrefix(spec, "node:", "npm:", "jsr:") {
			_, spec, _ = strings.Cut(spec, ":")
		}
		return link.Meaning{External: spec}
	}
	return link.Meaning{Unknown: true}
}

// Lookup implements link.Resolver.
func (r *resolver) Lookup(f *facts.File, _, name string) link.Meaning {
	if name == "exports" {
		return link.Meaning{File: f}
	}
	return r.autoImports[use{f, name}]
}
