package deploy

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// scriptFolders, at the top of a module or a service, hold what its developers or its readers run.
var scriptFolders = set.Words("scripts script tools tooling hack dev examples example")

// IsTooling reports whether a file serves the project's developers, so that what it connects to is no part of the system.
func (d *Deployment) IsTooling(f *facts.File) bool {
	if name := paths.Base(f.Path); name == "magefile.go" || name == "setup.py" || strs.HasAnyPrefix(name, "gulpfile.", "playwright.config.", "cypress.config.") {
		return true
	}
	dir := d.scriptFolder(f.Path)
	return dir != "" && !d.usedScripts()[dir]
}

func (d *Deployment) scriptFolder(file string) string {
	for dir := range paths.Ancestors(file) {
		if above := paths.Dir(dir); scriptFolders[paths.Base(dir)] && (above == "." || d.modules[above] != nil) {
			return dir
		}
	}
	return ""
}

// findUsedScripts lists the scriptFolders that are deployed, or that the product imports.
func (d *Deployment) findUsedScripts() map[string]bool {
	used := map[string]bool{}
	for _, u := range d.units {
		used[d.scriptFolder(u.Dir+"/.")], used[d.scriptFolder(u.entry)] = true, true
	}
	for _, f := range d.ix.Files {
		if !f.Mapped || d.scriptFolder(f.Path) != "" || strings.Contains(f.Path, ".config.") {
			continue
		}
		for _, im := range f.Imports {
			for _, target := range im.Targets {
				used[d.scriptFolder(target+"/.")] = true
			}
		}
	}
	return used
}
