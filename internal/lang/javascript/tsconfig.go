package javascript

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/tailscale/hujson"

	"omm/internal/lang/manifest"
	"omm/internal/paths"
)

// readJSON decodes a manifest, which may have comments and trailing commas. One that is absent or broken gives nil.
func (r *resolver) readJSON(file string) (doc any) {
	text, ok := r.p.Read(file)
	if !ok || strings.TrimSpace(text) == "" {
		return nil
	}
	data, err := hujson.Standardize([]byte(text + "\n"))
	if err == nil {
		err = json.Unmarshal(data, &doc)
	}
	if err != nil {
		r.p.Broken(file, err)
	}
	return doc
}

// tsConfig is what a tsconfig.json says about imports, with all that it inherits.
// Its folders are relative to the repository, or start with configDir.
type tsConfig struct {
	baseURL, outDir, rootDir string
	rootDirs                 []string
	paths                    map[string]any
	pathsDir                 string      // the folder of the file that gave paths
	include                  []string    // patterns for the files that it covers, and for their folders
	parts                    []*tsConfig // the projects that it refers to
}

// configDir stands for the folder of the tsconfig.json that is in force, whichever file wrote it.
const configDir = "${configDir}"

// configFor returns the settings in force for a file.
func (r *resolver) configFor(file string) *tsConfig {
	for dir := range paths.Ancestors(file) {
		c, seen := r.configs[dir]
		if !seen {
			c = r.configIn(dir)
			r.configs[dir] = c
		}
		if c == nil {
			continue
		}
		if i := slices.IndexFunc(c.parts, func(part *tsConfig) bool { return part.covers(file) }); i >= 0 {
			return c.parts[i]
		}
		return c
	}
	return &noConfig
}

var noConfig tsConfig

func (c *tsConfig) covers(file string) bool {
	return slices.ContainsFunc(c.include, func(pattern string) bool {
		return paths.Within(pattern, file) || doublestar.MatchUnvalidated(pattern, file)
	})
}

func (r *resolver) configIn(dir string) *tsConfig {
	names := []string{"tsconfig.json", "jsconfig.json", "tsconfig.base.json"}
	i := slices.IndexFunc(names, func(name string) bool { return r.p.HasFile(paths.Join(dir, name)) })
	if i < 0 {
		return nil
	}
	file := paths.Join(dir, names[i])
	c, seen := new(tsConfig), map[string]bool{}
	doc := r.inherit(c, file, seen)
	// Project templates leave tsconfig.json empty, and refer to the real ones beside it.
	references, _ := manifest.ValueAt(doc, "references").([]any)
	for _, ref := range references {
		other := paths.Beside(file, manifest.TextAt(ref, "path"))
		if paths.Dir(other) != dir {
			continue
		}
		part := new(tsConfig)
		if r.inherit(part, other, map[string]bool{}); part.paths != nil || part.baseURL != "" {
			c.parts = append(c.parts, part.placedIn(dir))
		}
		if c.paths == nil {
			r.inherit(c, other, seen)
		}
	}
	return c.placedIn(dir)
}

// placedIn completes the settings that are in force in a folder.
func (c *tsConfig) placedIn(dir string) *tsConfig {
	expand := func(folder string) string {
		if rest, ok := strings.CutPrefix(folder, configDir); ok {
			return path.Join(dir, rest)
		}
		return folder
	}
	c.baseURL, c.outDir, c.rootDir = expand(c.baseURL), expand(c.outDir), expand(c.rootDir)
	for i, root := range c.rootDirs {
		c.rootDirs[i] = expand(root)
	}
	paths := map[string]any{}
	for pattern, targets := range c.paths {
		var located []any
		for _, target := range manifest.TextsIn(targets) {
			located = append(located, expand(locateIn(cmp.Or(c.baseURL, c.pathsDir), target)))
		}
		paths[pattern] = located
	}
	c.paths = paths
	return c
}

func locateIn(dir, folder string) string {
	if strings.HasPrefix(folder, configDir) {
		return folder
	}
	return path.Join(dir, folder)
}

// inherit lays a file's settings over c, after those of the files that it extends.
func (r *resolver) inherit(c *tsConfig, file string, seen map[string]bool) (doc any) {
	if seen[file] {
		return nil
	}
	seen[file] = true
	if doc = r.documents[file]; doc == nil {
		doc = r.readJSON(file)
		r.documents[file] = doc
	}
	for _, spec := range manifest.TextsIn(manifest.ValueAt(doc, "extends")) {
		r.inherit(c, r.extended(file, spec), seen)
	}
	options, dir := manifest.TableAt(doc, "compilerOptions"), paths.Dir(file)
	if include := manifest.TextsIn([]any{manifest.ValueAt(doc, "include"), manifest.ValueAt(doc, "files")}); include != nil {
		c.include = nil
		for _, pattern := range include {
			c.include = append(c.include, locateIn(dir, pattern))
		}
	}
	for key, folder := range map[string]*string{"baseUrl": &c.baseURL, "outDir": &c.outDir, "rootDir": &c.rootDir} {
		if value, ok := options[key].(string); ok {
			*folder = locateIn(dir, value)
		}
	}
	if roots := manifest.TextsIn(options["rootDirs"]); roots != nil {
		c.rootDirs = nil
		for _, root := range roots {
			c.rootDirs = append(c.rootDirs, locateIn(dir, root))
		}
	}
	if paths := manifest.TableAt(options, "paths"); paths != nil {
		c.paths, c.pathsDir = paths, dir
	}
	return doc
}

// extended finds the file that an "extends" names: by its path, or in a package of the repository.
func (r *resolver) extended(from, spec string) string {
	bases := []string{paths.Beside(from, spec)}
	if name, subpath := splitPackage(spec); !strings.HasPrefix(spec, ".") {
		pkg := r.workspacePackage(from, name)
		if pkg == nil {
			return ""
		}
		bases = nil
		for _, target := range append(pkg.exported(subpath), subpath) {
			bases = append(bases, path.Join(pkg.Dir, target))
		}
	}
	for _, base := range bases {
		for _, file := range []string{base, base + ".json", paths.Join(base, "tsconfig.json")} {
			if r.p.HasFile(file) {
				return file
			}
		}
	}
	return ""
}

// matchPatterns looks spec up in a table such as paths or exports. The key with the longest
// text before its "*" wins. It returns that key's targets, with their "*" filled in.
func matchPatterns(table map[string]any, spec string) (targets []string, found bool) {
	best, star := spec, ""
	if _, found = table[spec]; !found {
		for key := range table {
			text, ok := paths.MatchStar(key, spec)
			if ok && (!found || cmp.Or(strings.Index(key, "*")-strings.Index(best, "*"), len(key)-len(best)) > 0) {
				best, star, found = key, text, true
			}
		}
	}
	for _, target := range byCondition(table[best]) {
		targets = append(targets, strings.ReplaceAll(target, "*", star))
	}
	return targets, found
}

// conditions are those of exports, the likeliest to lead to source first.
var conditions = []string{"source", "development", "import", "module", "default", "require", "node", "browser"}

// byCondition lists all the targets of an entry of exports or imports.
func byCondition(entry any) (targets []string) {
	switch entry := entry.(type) {
	case string:
		return []string{entry}
	case []any:
		for _, item := range entry {
			targets = append(targets, byCondition(item)...)
		}
	case map[string]any:
		rank := func(key string) uint { return uint(slices.Index(conditions, key)) } // an unknown one comes last
		for _, key := range slices.SortedFunc(maps.Keys(entry), func(a, b string) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) }) {
			targets = append(targets, byCondition(entry[key])...)
		}
	}
	return targets
}
