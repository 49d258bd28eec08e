package deploy

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

// repository is the files that can say how the product is deployed.
type repository struct {
	ix *index.Index
	// configs are the files that are not code, without those of tests, samples and other projects.
	configs        []string
	sampleConfigs  []string
	code           map[string]int // how many source files lie in and below each folder
	modules        map[string][]facts.Module
	entries        map[string][]*facts.File // by the folder of their module
	moduleNamed    map[string]facts.Module
	programsByName map[nameKey][]string // their folders
	imageFolders   map[string][]string  // those with a Dockerfile, by their names
	programDirs    []string             // sorted
	composeFiles   []string
	programs       []*runnable
	withSamples    bool // set also if all code lies in sample folders, as that is then the product
	texts          map[string]string
	documents      map[string][]node
	namespaces     map[string]bool
	filled         map[string]bool // the folders of the charts whose templates gave workloads
	skipped        []facts.Skip
}

func newRepository(ix *index.Index, withSamples bool) *repository {
	r := &repository{ix: ix, code: map[string]int{}, modules: map[string][]facts.Module{}, entries: map[string][]*facts.File{}, moduleNamed: map[string]facts.Module{},
		texts: map[string]string{}, documents: map[string][]node{}, namespaces: map[string]bool{}, filled: map[string]bool{}}
	r.withSamples = withSamples || !slices.ContainsFunc(ix.Files, func(f *facts.File) bool { return isSource(f) && !r.isAside(f.Path) })
	dir, aside := "", false
	for _, f := range ix.Files {
		if paths.Dir(f.Path) != dir {
			dir, aside = paths.Dir(f.Path), r.isAside(f.Path)
		}
		switch {
		case aside && f.Role == facts.Other && paths.InFolderFor(f.Path, paths.Examples) && lang.TestFolder(f.Path) == "":
			r.sampleConfigs = append(r.sampleConfigs, f.Path)
		case aside:
		case isSource(f):
			for above := range paths.Ancestors(f.Path) {
				r.code[above]++
			}
		case f.Role == facts.Other:
			r.configs = append(r.configs, f.Path)
		}
	}
	for _, m := range ix.Modules {
		r.modules[m.Dir], r.moduleNamed[m.Name] = append(r.modules[m.Dir], m), m
	}
	r.programs = r.findPrograms()
	r.indexPrograms()
	return r
}

// isSource leaves out the scripts that stand beside any Dockerfile.
func isSource(f *facts.File) bool {
	return f.Mapped && !slices.Contains([]string{"shell", "sql", "powershell"}, f.Language)
}

func (r *repository) isAside(file string) bool {
	// Below a source root the folders are those of a package: com/example/demo.
	for _, root := range []string{"/java/", "/kotlin/", "/scala/", "/groovy/"} {
		if at := strings.Index(file, "src/main"+root); at >= 0 {
			file = file[:at] + "src"
		}
	}
	return file[0] == '.' && strings.Contains(file, "/") && !strs.HasAnyPrefix(file, ".docker/", ".k8s/", ".helm/", ".deploy/") || strings.Contains(file, "/.devcontainer/") ||
		lang.TestFolder(file) != "" || paths.InFolderFor(file, paths.Docs|paths.Benchmarks|paths.ThirdParty) || paths.InFolderNamed(file, "extras", "playwright", "cypress") ||
		strings.Contains(paths.Base(file), "compose") && words.Has(paths.Dir(file), "test", "tests") || // test-environments
		!r.withSamples && paths.InFolderFor(file, paths.Examples)
}

// named lists the configs whose name fits one of the patterns.
func (r *repository) named(patterns ...string) (files []string) {
	for _, file := range r.configs {
		if paths.MatchesName(patterns, paths.Base(file)) {
			files = append(files, file)
		}
	}
	return files
}

// yamlFiles leaves out those that are many or large, and never manifests.
func (r *repository) yamlFiles() []string {
	return slices.DeleteFunc(r.named("*.yml", "*.yaml"), func(file string) bool {
		return paths.InFolderNamed(file, "locale", "locales", "lang", "i18n", "translations", "cassettes", "changelogs", "crds") ||
			strs.HasAnyPrefix(paths.Base(file), "pnpm-", "openapi", "swagger")
	})
}

// below lists the configs in a folder, or the one at a path.
func (r *repository) below(dir string) []string {
	if dir == "." {
		return r.configs
	}
	if r.ix.File(dir) != nil {
		return []string{dir}
	}
	return sortedBelow(r.configs, dir)
}

func sortedBelow(sorted []string, dir string) []string {
	from, _ := slices.BinarySearch(sorted, dir+"/")
	to, _ := slices.BinarySearch(sorted, dir+"0") // the byte after "/"
	return sorted[from:to]
}

func (r *repository) exists(dir string) bool { return r.code[dir] > 0 || len(r.below(dir)) > 0 }

// text is "" for a file that is absent, or unreadable, which is listed.
func (r *repository) text(file string) string {
	text, ok := r.texts[file]
	if !ok && r.ix.File(file) != nil {
		var err error
		if text, err = r.ix.Manifest(file); err != nil {
			r.skip(file, strings.TrimPrefix(err.Error(), file+" is "))
		}
		text = strs.Unpasted(text)
		r.texts[file] = text
	}
	return text
}

func (r *repository) skip(file, reason string) {
	r.skipped = append(r.skipped, facts.Skip{Path: file, Reason: lang.Tidy(strs.FirstLine(reason), lang.MaxName)})
}

// broken lists a manifest that does not parse.
func (r *repository) broken(file string, err error) {
	r.skip(file, facts.BrokenManifest+": "+err.Error())
}

func (r *repository) skips() []facts.Skip {
	slices.SortStableFunc(r.skipped, func(a, b facts.Skip) int { return cmp.Compare(a.Path, b.Path) })
	return slices.CompactFunc(r.skipped, func(a, b facts.Skip) bool { return a.Path == b.Path })
}

// requires lists the packages that the modules in a folder declare, with those of their parents and of the modules that they use,
// and the folders of the modules used.
func (r *repository) requires(dir string) (packages, dirs []string) {
	nearest, _ := paths.Nearest(r.modules, dir+"/.")
	queue, seen := slices.Clone(nearest), map[string]bool{}
	for above := range paths.Ancestors(dir) {
		for _, m := range r.modules[above] {
			if isJVM(m) {
				packages = append(packages, m.Requires...)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, name := range queue[0].Requires {
			if m, ok := r.moduleNamed[name]; ok && !seen[name] {
				seen[name], queue, dirs = true, append(queue, m), append(dirs, m.Dir)
			}
			packages = append(packages, name)
		}
	}
	return set.Sorted(packages), dirs
}

// deployFolders hold manifests for what lies beside them.
var deployFolders = set.Words(`deploy deployment deployments docker dockerfiles compose docker-compose docker_compose k8s kube kubernetes kustomize manifests
	helm chart charts infra infrastructure ops devops contrib packaging scripts etc config build dev .docker .deploy`)

// scopeOf is the folder that a manifest's folder deploys.
func scopeOf(dir string) string {
	parts := strings.Split(dir, "/")
	if at := slices.IndexFunc(parts, func(part string) bool { return deployFolders[strings.ToLower(part)] }); at >= 0 {
		parts = parts[:at]
	}
	return cmp.Or(path.Join(parts...), ".")
}
