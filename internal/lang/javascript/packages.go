package javascript

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
)

// npmPackage is a package.json.
type npmPackage struct {
	facts.Module
	doc      any
	versions map[string]string // what it asks for, by the name of each dependency of any kind
	member   bool              // a workspace lists it
}

func (r *resolver) readPackages() {
	var members []string // patterns for the folders of workspaces' packages
	addMembers := func(file string, patterns any) {
		for _, pattern := range manifest.TextsIn(patterns) {
			members = append(members, paths.Beside(file, pattern))
		}
	}
	for _, file := range r.p.Manifests("package.json", "lerna.json", "pnpm-workspace.yaml", "deno.json", "deno.jsonc",
		"vite.config.*", "webpack.config.*", "svelte.config.*", "vue.config.*", "rspack.config.*") {
		switch dir := paths.Dir(file); paths.Base(file) {
		case "package.json":
			pkg := newNPMPackage(file, r.readJSON(file))
			r.packages[dir] = pkg
			r.byName[pkg.Name] = append(r.byName[pkg.Name], pkg)
			addMembers(file, manifest.ValueAt(pkg.doc, "workspaces"))
		case "lerna.json":
			addMembers(file, manifest.ValueAt(r.readJSON(file), "packages"))
		case "pnpm-workspace.yaml":
			var doc any
			text, _ := r.p.Read(file)
			if err := yaml.Unmarshal([]byte(text), &doc); err != nil {
				r.p.Broken(file, err)
			}
			addMembers(file, manifest.ValueAt(doc, "packages"))
		case "deno.json", "deno.jsonc":
			r.aliases[dir] = map[string]any{}
			for name, value := range manifest.TableAt(r.readJSON(file), "imports") {
				if target, _ := value.(string); strings.HasPrefix(target, ".") && strings.HasSuffix(name, "/") {
					r.aliases[dir][name+"*"] = paths.Beside(file, target+"*")
				} else if strings.HasPrefix(target, ".") {
					r.aliases[dir][name] = paths.Beside(file, target)
				}
			}
		default:
			aliases := bundlerAliases(r.p.File(file))
			maps.Copy(aliases, r.aliases[dir])
			r.aliases[dir] = aliases
		}
	}
	for _, pkg := range r.packages {
		pkg.member = slices.ContainsFunc(members, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, pkg.Dir) })
	}
}

func newNPMPackage(file string, doc any) *npmPackage {
	pkg := &npmPackage{doc: doc, versions: map[string]string{}, Module: facts.Module{
		Name: manifest.TextAt(doc, "name"), Dir: paths.Dir(file), Manifest: file, Ecosystem: "npm", Description: manifest.TextAt(doc, "description"),
	}}
	for _, key := range []string{"devDependencies", "peerDependencies", "optionalDependencies", "dependencies"} {
		for name, version := range manifest.TableAt(doc, key) {
			pkg.versions[name], _ = version.(string)
			pkg.Requires = append(pkg.Requires, name)
		}
	}
	return pkg
}

// exported lists the files, relative to the package, that its manifest gives for "." or "./subpath".
func (pkg *npmPackage) exported(subpath string) (targets []string) {
	exports := manifest.ValueAt(pkg.doc, "exports")
	table, _ := exports.(map[string]any)
	targets, found := matchPatterns(table, subpath)
	if subpath != "." || found {
		return targets
	}
	if !slices.ContainsFunc(slices.Collect(maps.Keys(table)), func(key string) bool { return strings.HasPrefix(key, ".") }) {
		targets = byCondition(exports)
	}
	for _, key := range []string{"source", "module", "main", "types", "typings"} {
		if target := manifest.TextAt(pkg.doc, key); target != "" {
			targets = append(targets, target)
		}
	}
	return targets
}

// splitPackage splits "@scope/name/a" into "@scope/name" and "./a". The subpath of a package itself is ".".
func splitPackage(spec string) (name, subpath string) {
	parts := 1
	if strings.HasPrefix(spec, "@") {
		parts = 2
	}
	if fields := strings.SplitN(spec, "/", parts+1); len(fields) > parts {
		return strings.Join(fields[:parts], "/"), "./" + fields[parts]
	}
	return spec, "."
}

// workspacePackage returns the package of the repository that a file means by a name, or nil.
func (r *resolver) workspacePackage(file, name string) *npmPackage {
	version := ""
	for dir := range paths.Ancestors(file) {
		pkg := r.packages[dir]
		if pkg == nil {
			continue
		}
		// An example called "react" that depends on react does not mean itself.
		if pkg.Name == name && pkg.versions[name] == "" {
			return pkg
		}
		if version == "" {
			version = pkg.versions[name]
			if scheme, folder, _ := strings.Cut(version, ":"); scheme == "file" || scheme == "link" || scheme == "portal" || scheme == "workspace" && strings.Contains(folder, "/") && !strings.Contains(folder, "@") {
				return r.packages[path.Join(dir, folder)]
			}
		}
	}
	// pnpm's "workspace:other@*" gives a package of the workspace another name.
	if alias, ok := strings.CutPrefix(version, "workspace:"); ok && strings.LastIndexByte(alias, '@') > 0 {
		name = alias[:strings.LastIndexByte(alias, '@')]
	}
	candidates := slices.DeleteFunc(slices.Clone(r.byName[name]), func(pkg *npmPackage) bool {
		linked := pkg.member || strings.HasPrefix(version, "workspace:") || strings.HasPrefix(name, "@") && lang.TestFolder(pkg.Manifest) == ""
		return !linked || pkg.versions[name] != "" || strings.HasPrefix(version, "npm:") && !strings.HasPrefix(version, "npm:"+name)
	})
	if len(candidates) == 0 {
		return nil
	}
	// Of two with one name, the one that shares most of the file's path.
	for dir := range paths.Ancestors(file) {
		if i := slices.IndexFunc(candidates, func(pkg *npmPackage) bool { return paths.Within(dir, pkg.Dir) }); i >= 0 {
			return candidates[i]
		}
	}
	return nil
}

// inPackage finds the file for "." or "./subpath" of a package.
func (r *resolver) inPackage(pkg *npmPackage, subpath string) string {
	usual := r.probe(path.Join(pkg.Dir, "src", subpath), true)
	for _, target := range append(pkg.exported(subpath), subpath) {
		file := r.sourceOf(pkg, target)
		if file == "" {
			continue
		}
		// JavaScript at the top of a package that is written in TypeScript only passes its build on.
		if paths.Dir(file) == pkg.Dir && r.p.File(file).Language == "javascript" && strings.HasSuffix(usual, ".ts") {
			break
		}
		return file
	}
	return usual
}

var buildFolders = []string{"dist", "build", "out", "lib", "esm", "cjs", "es", "types", "distribution", "output"}

// sourceOf finds the file that a path in a package's manifest is built from: often the build is not in the repository.
func (r *resolver) sourceOf(pkg *npmPackage, target string) string {
	built := path.Join(pkg.Dir, target)
	direct := r.probe(built, true)
	if direct != "" && r.p.File(direct).Role != facts.Generated {
		return direct
	}
	stem := func(file string) string {
		if !isCode(file) {
			return file
		}
		return strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), ".d")
	}
	if c := r.configFor(pkg.Manifest); c.outDir != "" && c.rootDir != "" && paths.Within(c.outDir, built) {
		if file := r.probe(path.Join(c.rootDir, stem(strings.TrimPrefix(built, c.outDir))), true); file != "" {
			return file
		}
	}
	if first, rest, ok := strings.Cut(stem(path.Clean(target)), "/"); ok && slices.Contains(buildFolders, first) {
		// dist/esm/a.js may come from src/esm/a.ts or from src/a.ts.
		for ; ok; _, rest, ok = strings.Cut(rest, "/") {
			for _, folder := range []string{"src", "src/lib", "source", "lib", "."} {
				if file := r.probe(path.Join(pkg.Dir, folder, rest), true); file != "" && r.p.File(file).Role != facts.Generated {
					return file
				}
			}
		}
	}
	return direct
}

// bundlerAliases reads the plain entries of "alias: {...}" in a bundler's config, in the form of paths.
func bundlerAliases(f *facts.File) map[string]any {
	aliases := map[string]any{}
	for e := range f.All() {
		if e.Op() != facts.Pair || e.Name() != "alias" {
			continue
		}
		for _, entry := range e.X().Args() {
			name, target := entry.Name(), entry.X()
			if entry.Op() == facts.Record { // an item of Vite's list
				name, target = entry.Pair("find").Name(), entry.Pair("replacement")
			}
			if folder := joinedStrings(target); folder != "" && name != "" {
				name, folder = strings.TrimSuffix(name, "/*"), paths.Beside(f.Path, strings.TrimSuffix(folder, "/*"))
				aliases[name], aliases[name+"/*"] = folder, folder+"/*"
			}
		}
	}
	return aliases
}

// joinedStrings joins the strings in an expression as the parts of a path.
func joinedStrings(e facts.Expr) (joined string) {
	switch e.Op() {
	case facts.String:
		return e.Name()
	case facts.Member:
		return joinedStrings(e.X())
	case facts.Call, facts.New, facts.Concat:
		for _, arg := range e.Args() {
			joined = path.Join(joined, joinedStrings(arg))
		}
	}
	return joined
}
