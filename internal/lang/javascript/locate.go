package javascript

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/strs"
)

func (r *resolver) resolve(im *facts.Import, from string, typed bool) {
	// Bundlers take loaders before a "!" and options after a "?".
	spec, _, _ := strings.Cut(im.Spec[strings.LastIndexByte(im.Spec, '!')+1:], "?")
	file, pkg, external := r.locate(from, spec, typed)
	if file != "" {
		im.Resolve(r.withPlatforms(file, spec)...)
	} else if external {
		im.External(pkg)
	}
}

// locate returns the file that spec names, or else whether it names a package, and which.
func (r *resolver) locate(from, spec string, typed bool) (file, pkg string, external bool) {
	config := r.configFor(from)
	if spec == "." || spec == ".." || strs.HasAnyPrefix(spec, "./", "../") {
		file = r.relative(from, spec, config, typed)
		// These are written by SvelteKit and React Router as they run.
		return file, "", spec == "./$types" || spec == "./$types.js" || strings.HasPrefix(spec, "./+types/")
	}
	targets, mapped := matchPatterns(config.paths, spec)
	if config.baseURL != "" && !isNodeBuiltin(spec) {
		targets = append(targets, path.Join(config.baseURL, spec))
	}
	aliases, _ := paths.Nearest(r.aliases, from)
	aliased, isAlias := matchPatterns(aliases, spec)
	for _, target := range append(targets, aliased...) {
		if file = r.probe(target, typed); file != "" && file != from {
			return file, "", false
		}
	}

	own, ok := paths.Nearest(r.packages, from)
	if !ok {
		own = &npmPackage{Module: facts.Module{Dir: "."}}
	}
	if file = r.nuxtAlias(own, spec, typed); file != "" {
		return file, "", false
	}
	scheme, rest, hasScheme := strings.Cut(spec, ":")
	switch {
	case strings.HasPrefix(spec, "#"):
		return r.private(own, from, spec)
	case hasScheme && (scheme == "npm" || scheme == "jsr"):
		name, _ := splitPackage(rest)
		if at := strings.LastIndexByte(name, '@'); at > 0 {
			name = name[:at]
		}
		return "", name, true
	case hasScheme, isNodeBuiltin(spec), spec == "bun":
		return "", "", true
	case strs.HasAnyPrefix(spec, "$app/", "$env/", "$service-worker"):
		return "", "@sveltejs/kit", true
	case spec == "", strs.HasAnyPrefix(spec, "@/", "~/", "~~/", "$", "/"):
		if mapped {
			return "", "", false
		}
		return r.conventional(own.Dir, spec, typed), "", false
	}
	name, subpath := splitPackage(spec)
	if local := r.workspacePackage(from, name); local != nil {
		return r.inPackage(local, subpath), "", false
	}
	// What a pattern claims and does not find is lost, unless a package has that name too.
	_, catchAll := config.paths["*"]
	return "", name, !isAlias && (!mapped || catchAll) || r.isDeclared(from, name)
}

func (r *resolver) isDeclared(file, name string) bool {
	for dir := range paths.Ancestors(file) {
		if pkg := r.packages[dir]; pkg != nil && pkg.versions[name] != "" {
			return true
		}
	}
	return false
}

func (r *resolver) relative(from, spec string, config *tsConfig, typed bool) string {
	target := paths.Beside(from, spec)
	if spec == "." || spec == ".." || strings.HasSuffix(spec, "/") || strings.HasSuffix(spec, "/..") {
		return r.inFolder(target, typed)
	}
	if file := cmp.Or(r.asFile(target, typed), r.inFolder(target, typed)); file != "" {
		return file
	}
	// rootDirs are laid over each other.
	for _, root := range config.rootDirs {
		for _, other := range config.rootDirs {
			if file := r.probe(path.Join(other, strings.TrimPrefix(target, root+"/")), typed); file != "" && paths.Within(root, target) {
				return file
			}
		}
	}
	return ""
}

// private resolves "#name" through a package's imports.
func (r *resolver) private(own *npmPackage, from, spec string) (file, pkg string, external bool) {
	targets, _ := matchPatterns(manifest.TableAt(own.doc, "imports"), spec)
	for _, target := range targets {
		if strings.HasPrefix(target, ".") {
			if file = r.sourceOf(own, target); file != "" {
				return file, "", false
			}
		} else if !strings.HasPrefix(target, "#") {
			name, subpath := splitPackage(target)
			if local := r.workspacePackage(from, name); local != nil {
				return r.inPackage(local, subpath), "", false
			}
			return "", name, true
		}
	}
	if own.versions["nuxt"] != "" {
		return "", "nuxt", true
	}
	return "", "", false
}

// conventional resolves the aliases that frameworks set up in files that they generate.
func (r *resolver) conventional(dir, spec string, typed bool) string {
	alias, rest, _ := strings.Cut(spec, "/")
	folders := map[string][]string{"@": {"src", "app", "."}, "~": {"src", "app", "."}, "~~": {"."}, "$lib": {"src/lib"}, "": {".", "public"}}
	for _, folder := range folders[alias] {
		if file := r.probe(path.Join(dir, folder, rest), typed); file != "" && spec != "" {
			return file
		}
	}
	return ""
}

// probe finds the file that a path stands for: with an extension added, or a folder's index.
func (r *resolver) probe(target string, typed bool) string {
	if file := r.asFile(target, typed); file != "" || !r.p.HasDir(target) {
		return file
	}
	return r.asFile(paths.Join(target, "index"), typed)
}

// inFolder finds the file that an import of a folder means.
func (r *resolver) inFolder(dir string, typed bool) string {
	if pkg := r.packages[dir]; pkg != nil {
		return r.inPackage(pkg, ".")
	}
	return r.asFile(paths.Join(dir, "index"), typed)
}

var (
	// An import without an extension finds its own language first.
	typedExtensions = []string{".ts", ".tsx", ".js", ".jsx", ".d.ts", ".mts", ".cts", ".mjs", ".cjs", ".json", ".vue", ".svelte"}
	plainExtensions = []string{".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".json", ".vue", ".svelte", ".mts", ".cts", ".d.ts"}
	// TypeScript imports a file by the name that it will have once it is compiled.
	compiledFrom = map[string][]string{".js": {".ts", ".tsx", ".js", ".jsx", ".d.ts"}, ".jsx": {".tsx", ".jsx"}, ".mjs": {".mts", ".mjs", ".d.mts"}, ".cjs": {".cts", ".cjs", ".d.cts"}}
	platforms    = []string{
		".native.tsx", ".native.ts", ".native.jsx", ".native.js", ".ios.tsx", ".ios.ts", ".ios.jsx", ".ios.js",
		".android.tsx", ".android.ts", ".android.jsx", ".android.js", ".web.tsx", ".web.ts", ".web.jsx", ".web.js",
	}
)

func (r *resolver) asFile(target string, typed bool) string {
	first := func(stem string, extensions []string) string {
		for _, ext := range extensions {
			if f := r.p.File(stem + ext); f != nil {
				return f.Path
			}
		}
		return ""
	}
	ext := path.Ext(target)
	if sources := compiledFrom[ext]; sources != nil && (typed || !r.p.HasFile(target)) {
		if file := first(strings.TrimSuffix(target, ext), sources); file != "" {
			return file
		}
	}
	if ext != "" && r.p.HasFile(target) {
		return target
	}
	extensions := plainExtensions
	if typed {
		extensions = typedExtensions
	}
	if file := first(target, extensions); file != "" || r.p.HasDir(target) {
		return file
	}
	if f := r.p.File(target); f != nil && f.Language == "javascript" { // a script with no extension
		return target
	}
	return first(target, platforms)
}

// withPlatforms adds a file's versions for other platforms, among which React Native chooses when a spec names none.
func (r *resolver) withPlatforms(file, spec string) []string {
	files, stem := []string{file}, strings.TrimSuffix(file, path.Ext(file))
	if i := slices.IndexFunc(platforms, func(ending string) bool { return strings.HasSuffix(file, ending) }); i >= 0 {
		stem = strings.TrimSuffix(file, platforms[i])
	}
	if !r.hasPlatforms[stem] || strings.HasPrefix(paths.Base(spec), paths.Base(stem)+".") {
		return files
	}
	for _, ending := range platforms {
		if stem+ending != file && r.p.HasFile(stem+ending) {
			files = append(files, stem+ending)
		}
	}
	return files
}

func isNodeBuiltin(spec string) bool {
	name, sub, _ := strings.Cut(spec, "/")
	return slices.Contains(nodeBuiltins, name) && slices.Contains([]string{"", "promises", "posix", "win32", "strict", "web", "consumers", "types"}, sub)
}

var nodeBuiltins = []string{"assert", "async_hooks", "buffer", "child_process", "cluster", "console", "constants", "crypto", "dgram",
	"diagnostics_channel", "dns", "domain", "events", "fs", "http", "http2", "https", "inspector", "module", "net", "os", "path", "perf_hooks",
	"process", "punycode", "querystring", "readline", "repl", "stream", "string_decoder", "sys", "timers", "tls", "trace_events", "tty", "url",
	"util", "v8", "vm", "wasi", "worker_threads", "zlib"}
