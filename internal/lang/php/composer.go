package php

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

func (r *resolver) readComposer() {
	for _, file := range slices.Concat(r.p.Manifests("composer.lock"), r.p.Manifests("composer.json")) {
		var doc map[string]any
		text, ok := r.p.Read(file)
		if err := json.Unmarshal([]byte(text), &doc); err != nil {
			if ok {
				r.p.Broken(file, err)
			}
			continue
		}
		if paths.Base(file) == "composer.lock" {
			for _, section := range []string{"packages-dev", "packages"} {
				packages, _ := doc[section].([]any)
				for _, pkg := range packages {
					r.own(pkg, manifest.TextAt(pkg, "name"))
				}
			}
			continue
		}
		r.own(doc, "")
		u := &manifest.Unit{Module: facts.Module{Name: manifest.TextAt(doc, "name"), Manifest: file, Ecosystem: "composer", Description: manifest.TextAt(doc, "description")}}
		for _, name := range slices.Concat(set.Keys(manifest.TableAt(doc, "require")), set.Keys(manifest.TableAt(doc, "require-dev"))) {
			if strings.Contains(name, "/") { // the rest is PHP and its extensions
				u.Requires = append(u.Requires, name)
			}
		}
		for _, program := range manifest.TextsIn(doc["bin"]) {
			u.Executables = append(u.Executables, paths.Base(program))
			if f := r.p.File(paths.Beside(file, program)); f != nil && f.Language == "php" {
				f.Entry = true
			}
		}
		for _, loaded := range manifest.TextsIn(manifest.ValueAt(doc, "autoload.files")) {
			if f := r.p.File(paths.Beside(file, loaded)); f != nil {
				f.Autoloaded = true
			}
		}
		// A package with no type is a library, unless it is served.
		kind := manifest.TextAt(doc, "type")
		r.libraries[u] = kind != "project" && u.Name != "" && (kind != "" || !r.p.HasFile(paths.Beside(file, "public/index.php")))
		r.Units[paths.Dir(file)], r.required = u, append(r.required, u.Requires...)
	}
}

// own notes the namespaces that a package says it has.
func (r *resolver) own(doc any, pkg string) {
	for _, table := range []string{"autoload.psr-4", "autoload.psr-0", "autoload-dev.psr-4"} {
		for prefix := range manifest.TableAt(doc, table) {
			if pkg == "" || !strings.Contains(table, "dev") {
				r.owners[dotted(prefix)] = pkg
			}
		}
	}
}

// outside settles a name that the repository does not declare.
func (r *resolver) outside(im *facts.Import, name string) {
	if !strings.Contains(name, ".") {
		im.External("") // PHP's own are in the global namespace
		return
	}
	for prefix := name; prefix != ""; prefix = strs.OuterScope(prefix) {
		if pkg, ok := r.owners[prefix]; ok {
			if pkg != "" {
				im.External(pkg)
			}
			return
		}
	}
	if n := r.Root.At(strs.OuterScope(name)); n == nil || !n.Holds {
		im.External(cmp.Or(manifest.LikeliestPackage(r.required, name, 1), strs.FirstPart(name)))
	}
}
