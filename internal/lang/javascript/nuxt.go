package javascript

import (
	"path"
	"strings"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

func (r *resolver) isNuxt(pkg *npmPackage) bool {
	return pkg.versions["nuxt"] != "" || r.asFile(paths.Join(pkg.Dir, "nuxt.config"), true) != ""
}

// nuxtAlias resolves the aliases for a Nuxt project's top folders.
func (r *resolver) nuxtAlias(pkg *npmPackage, spec string, typed bool) string {
	alias, rest, _ := strings.Cut(spec, "/")
	if (alias == "#shared" || alias == "#server" || alias == "@@") && r.isNuxt(pkg) {
		return r.probe(path.Join(pkg.Dir, strings.TrimLeft(alias, "#@"), rest), typed)
	}
	return ""
}

// addAutoImports gives the files of a Nuxt project the components, composables and utilities that they use with no import.
func (r *resolver) addAutoImports(pkg *npmPackage) {
	if !r.isNuxt(pkg) {
		return
	}
	var files []*facts.File
	app, server := map[string]*facts.Symbol{}, map[string]*facts.Symbol{}
	for _, f := range r.files {
		if own, _ := paths.Nearest(r.packages, f.Path); own != pkg {
			continue
		}
		files = append(files, f)
		file := strings.TrimPrefix(strings.TrimPrefix(pkg.relative(f.Path), "src/"), "app/")
		if inner, ok := strings.CutPrefix(file, "components/"); ok && f.Language == "vue" && len(f.Symbols) > 0 {
			name := componentName(inner)
			app[name], app["Lazy"+name] = f.Symbols[0], f.Symbols[0]
		}
		for _, s := range f.Symbols {
			if s.Parent != nil || !s.Exported || f.Role == facts.Test {
				continue
			}
			if strs.HasAnyPrefix(file, "composables/", "utils/", "stores/", "shared/utils/", "shared/types/") {
				app[s.Name] = s
			}
			if strs.HasAnyPrefix(file, "server/utils/", "shared/utils/", "shared/types/") {
				server[s.Name] = s
			}
		}
	}
	for _, f := range files {
		if strings.HasPrefix(pkg.relative(f.Path), "server/") {
			r.autoImport(f, server)
		} else {
			r.autoImport(f, app)
		}
	}
}

// componentName is Nuxt's for a file below components/: its folders and its own name, with no part repeated.
func componentName(file string) string {
	dir, own := path.Split(file)
	own = pascalCase(strs.FirstPart(own))
	if own == "Index" {
		own = ""
	}
	for rest := dir; rest != ""; _, rest, _ = strings.Cut(rest, "/") {
		if after, ok := strings.CutPrefix(own, pascalCase(rest)); ok && (after == "" || strs.IsCapitalized(after)) {
			return pascalCase(strings.TrimSuffix(dir, rest)) + own
		}
	}
	return pascalCase(dir) + own
}

func (r *resolver) autoImport(f *facts.File, offered map[string]*facts.Symbol) {
	known := map[string]bool{}
	for _, alias := range f.Aliases {
		known[alias.Name] = true
	}
	for _, s := range f.Symbols {
		known[s.Name] = known[s.Name] || s.Kind != facts.Method && s.Kind != facts.Field && !s.Is(facts.Unscoped)
	}
	byFile := map[*facts.File]int{}
	for e := range f.All() {
		if e.Op() != facts.Name || offered[e.Name()] == nil || known[e.Name()] {
			continue
		}
		name, s := e.Name(), offered[e.Name()]
		known[name], r.autoImports[use{f, name}] = true, link.Meaning{Symbols: []*facts.Symbol{s}}
		at, ok := byFile[s.File]
		if !ok {
			at, byFile[s.File] = len(f.Imports), len(f.Imports)
			f.Imports = append(f.Imports, facts.Import{Spec: name, Line: e.Line(), Implicit: true, TypeOnly: true})
			f.Imports[at].Resolve(s.File.Path)
		}
		im := &f.Imports[at]
		im.Names, im.TypeOnly = append(im.Names, name), im.TypeOnly && e.Is(facts.AsType)
	}
}
