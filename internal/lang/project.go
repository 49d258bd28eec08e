package lang

import (
	"cmp"
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// Project is what a linker sees: every file of the repository, manifests included.
// Its methods are safe for ecosystems that are linked in parallel.
type Project struct {
	Files []*facts.File // sorted by path

	read   func(path string) (string, error)
	byPath map[string]*facts.File
	dirs   map[string]bool

	mu      sync.Mutex
	skipped []facts.Skip
	modules []facts.Module
}

// NewProject holds files, which are sorted by path. read gives the text of one, or an error that can be shown as it is.
func NewProject(files []*facts.File, read func(path string) (string, error)) *Project {
	p := &Project{Files: files, read: read, byPath: make(map[string]*facts.File, len(files)), dirs: map[string]bool{".": true}}
	for _, f := range files {
		p.byPath[f.Path] = f
		for dir := paths.Dir(f.Path); !p.dirs[dir]; dir = paths.Dir(dir) {
			p.dirs[dir] = true
		}
	}
	return p
}

// File returns the file at path, or nil.
func (p *Project) File(path string) *facts.File { return p.byPath[path] }

// HasFile reports whether there is a file at path.
func (p *Project) HasFile(path string) bool { return p.byPath[path] != nil }

// HasDir reports whether some file lies below dir.
func (p *Project) HasDir(dir string) bool { return p.dirs[dir] }

// Manifests lists the files whose name fits one of the patterns, leaving out vendored ones.
func (p *Project) Manifests(patterns ...string) []string {
	var found []string
	for _, f := range p.Files {
		if paths.MatchesName(patterns, paths.Base(f.Path)) && !p.InVendor(f.Path) {
			found = append(found, f.Path)
		}
	}
	return found
}

// Read returns a manifest's text. One that is absent or cannot be read gives false; the latter is listed.
func (p *Project) Read(file string) (string, bool) {
	if !p.HasFile(file) {
		return "", false
	}
	text, err := p.read(file)
	if err != nil {
		p.Skip(file, err.Error())
	}
	return text, err == nil
}

// Broken lists a manifest that does not parse.
func (p *Project) Broken(file string, err error) {
	p.Skip(file, facts.BrokenManifest+": "+Tidy(strs.FirstLine(err.Error()), MaxName))
}

// Skip lists a file as left out.
func (p *Project) Skip(file, reason string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.skipped = append(p.skipped, facts.Skip{Path: file, Reason: reason})
}

// AddModule records a unit of the build. Its Dir is that of its manifest unless it is set.
func (p *Project) AddModule(m facts.Module) {
	m.Dir = cmp.Or(m.Dir, paths.Dir(m.Manifest))
	m.Name, m.Description = Tidy(m.Name, MaxName), Tidy(m.Description, MaxDoc)
	for _, names := range []*[]string{&m.Requires, &m.Executables} {
		tidied := make([]string, len(*names))
		for i, name := range *names {
			tidied[i] = Tidy(name, MaxName)
		}
		*names = set.Sorted(tidied)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.modules = append(p.modules, m)
}

// Modules lists those that were added, in order.
func (p *Project) Modules() []facts.Module {
	return slices.SortedFunc(slices.Values(p.modules), func(a, b facts.Module) int {
		return cmp.Or(cmp.Compare(a.Manifest, b.Manifest), cmp.Compare(a.Name, b.Name))
	})
}

// Skipped lists what was left out, in order.
func (p *Project) Skipped() []facts.Skip {
	skipped := append([]facts.Skip{}, p.skipped...)
	slices.SortFunc(skipped, func(a, b facts.Skip) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Reason, b.Reason))
	})
	return slices.Compact(skipped)
}

// InVendor reports whether a file lies in a folder of other projects' code.
func (p *Project) InVendor(file string) bool {
	for dir := range paths.Ancestors(file) {
		switch paths.Base(dir) {
		case "node_modules", "bower_components", "jspm_packages", ".yarn", "site-packages", ".venv", "_vendor", "_vendored", "vendored",
			"third_party", "third-party", "thirdparty", "3rdparty", "Pods", "Carthage":
			return true
		case "lib": // where ASP.NET's LibMan puts them
			if paths.Base(paths.Dir(dir)) == "wwwroot" {
				return true
			}
		case "deps":
			if dir == "deps" {
				return true
			}
		case "vendor":
			// Deep in a shop's code, a vendor is someone who sells.
			if parent := paths.Dir(dir); slices.Contains(vendorParents, paths.Base(parent)) ||
				slices.ContainsFunc(vendorNeighbours, func(name string) bool { return p.HasFile(paths.Join(parent, name)) }) {
				return true
			}
		}
	}
	return false
}

var (
	vendorParents    = []string{".", "src", "lib", "libs", "js", "javascripts", "scripts", "css", "static", "assets", "public", "ext"}
	vendorNeighbours = []string{"go.mod", "package.json", "composer.json", "Gemfile", "Cargo.toml", "CMakeLists.txt", "Makefile", "pyproject.toml"}
)
