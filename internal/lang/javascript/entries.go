package javascript

import (
	"maps"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
)

// addModule records a package, and marks the files that its programs, its start scripts and its page begin with.
func (r *resolver) addModule(pkg *npmPackage) {
	bin := manifest.ValueAt(pkg.doc, "bin")
	if table, ok := bin.(map[string]any); ok {
		pkg.Executables = slices.Collect(maps.Keys(table))
	} else if bin != nil {
		pkg.Executables = []string{paths.Base(pkg.Name)}
	}
	starts := manifest.TextsIn(bin)
	for _, name := range []string{"start", "dev", "serve"} {
		for word := range strings.FieldsSeq(manifest.TextAt(pkg.doc, "scripts."+name)) {
			if isCode(word) && !strings.Contains(word, "config") {
				starts = append(starts, word)
			}
		}
	}
	page, _ := r.p.Read(paths.Join(pkg.Dir, "index.html"))
	for _, s := range scriptsIn(page, 0) {
		if src := attribute(s.tag, "src"); src != "" {
			starts = append(starts, src)
		}
	}
	for _, start := range starts {
		if f := r.p.File(r.sourceOf(pkg, start)); f != nil && isOwn(f) {
			f.Entry = true
		}
	}
	r.markLibrary(pkg)
	if pkg.Name != "" || len(pkg.Requires) > 0 {
		r.p.AddModule(pkg.Module)
	}
}

// markLibrary marks the files that a package offers to other projects, and those that its scripts run.
func (r *resolver) markLibrary(pkg *npmPackage) {
	for _, command := range manifest.TextsIn(manifest.ValueAt(pkg.doc, "scripts")) {
		for word := range strings.FieldsSeq(command) {
			if f := r.p.File(path.Join(pkg.Dir, word)); f != nil && isOwn(f) {
				f.Autoloaded = true
			}
		}
	}
	targets := append(pkg.exported("."), byCondition(manifest.ValueAt(pkg.doc, "exports"))...)
	private, _ := manifest.ValueAt(pkg.doc, "private").(bool)
	if len(targets) == 0 && pkg.Name != "" && !private {
		targets = []string{"index"}
	}
	for _, target := range slices.Compact(targets) {
		if strings.Contains(target, "*") {
			for _, f := range r.matching(pkg, target) {
				f.Public = f.Public || !private
			}
		} else if f := r.p.File(r.sourceOf(pkg, target)); f != nil && isOwn(f) && !f.Entry {
			if private { // a host loads it, as Electron does, or the workspace imports it
				f.Autoloaded = f.Autoloaded || !pkg.member
			} else {
				r.publish(f)
			}
		}
	}
}

// matching lists the sources of what a target with a "*" stands for.
func (r *resolver) matching(pkg *npmPackage, target string) (files []*facts.File) {
	start, _, _ := strings.Cut(strings.TrimPrefix(target, "./"), "*")
	starts := []string{paths.Join(pkg.Dir, start)}
	for first, rest, ok := strings.Cut(start, "/"); ok && slices.Contains(buildFolders, first); first, rest, ok = strings.Cut(rest, "/") {
		starts = append(starts, paths.Join(pkg.Dir, "src/"+rest))
	}
	for _, start := range starts {
		at, _ := slices.BinarySearchFunc(r.files, start, func(f *facts.File, start string) int { return strings.Compare(f.Path, start) })
		for ; at < len(r.files) && strings.HasPrefix(r.files[at].Path, start); at++ {
			if r.files[at].Role == facts.Source {
				files = append(files, r.files[at])
			}
		}
	}
	return files
}

// publish marks a file as public, with those whose exports it all passes on.
func (r *resolver) publish(f *facts.File) {
	if f.Public {
		return
	}
	f.Public = true
	for _, im := range f.Imports {
		for _, target := range im.Targets {
			if im.Form == passesAllOn {
				r.publish(r.p.File(target))
			}
		}
	}
}
