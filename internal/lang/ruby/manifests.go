package ruby

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
)

var gemPatterns = sync.OnceValue(func() (p struct{ name, summary, dependency *regexp.Regexp }) {
	p.name = regexp.MustCompile(`(?:\.name\s*=|Specification\.new)[\s(]*["']([\w.-]+)`)
	p.summary = regexp.MustCompile(`\.summary\s*=\s*(?:"|'|%[qQ]?[{(])(.+)["'})]`)
	p.dependency = regexp.MustCompile(`(?m)(?:^\s*gem|_dependency)[\s(]+["']([\w.-]+)`)
	return p
})

// readGems returns the gems and the applications with a Gemfile, by folder.
func readGems(p *lang.Project) map[string]*manifest.Unit {
	units := map[string]*manifest.Unit{}
	for _, file := range slices.Concat(p.Manifests("*.gemspec"), p.Manifests("Gemfile", "gems.rb")) {
		text, _ := p.Read(file)
		text = comment.Hash.Strip(text)
		dir := paths.Dir(file)
		if units[dir] == nil {
			units[dir] = &manifest.Unit{Module: facts.Module{Name: strings.TrimPrefix(paths.Base(dir), "."), Manifest: file, Ecosystem: "bundler"}}
		}
		u := units[dir]
		if stem, ok := strings.CutSuffix(paths.Base(file), ".gemspec"); ok && u.Manifest == file {
			u.Ecosystem, u.Name, u.Description = "rubygems", cmp.Or(manifest.FirstGroup(gemPatterns().name, text), stem), manifest.FirstGroup(gemPatterns().summary, text)
		}
		for _, m := range gemPatterns().dependency.FindAllStringSubmatch(text, -1) {
			u.Requires = append(u.Requires, m[1])
		}
	}
	for _, f := range p.Files {
		if dir := paths.Dir(f.Path); f.Language == "ruby" && f.Entry && (paths.Base(dir) == "exe" || paths.Base(dir) == "bin") {
			if u := units[paths.Dir(dir)]; u != nil && u.Ecosystem == "rubygems" && paths.Base(f.Path) != "console" && paths.Base(f.Path) != "setup" {
				u.Executables = append(u.Executables, paths.Base(f.Path))
			}
		}
	}
	return units
}

// markRoots notes whether other projects can use a file, and whether Rails or a tool loads it for its place.
func (l *linker) markRoots(f *facts.File) {
	if u := l.UnitOf(f); u != nil && u.Ecosystem == "rubygems" {
		f.Public = paths.Within(paths.Beside(u.Manifest, "lib"), f.Path)
	}
	f.Autoloaded = strings.HasSuffix(f.Path, ".rake")
	for dir := range paths.Ancestors(f.Path) {
		// Templates are not read, and may call any public method in app/.
		if slices.Contains([]string{"app", "config", "db"}, paths.Base(dir)) &&
			(l.project.HasFile(paths.Beside(dir, "config/application.rb")) || l.project.HasFile(paths.Beside(dir, "config/routes.rb"))) {
			f.Autoloaded = true
		}
	}
}
