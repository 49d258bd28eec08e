package golang

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

// module is a go.mod, or the go.work whose replacements hold below it.
type module struct {
	path, dir string
	requires  map[string]bool
	replaces  map[string]string // local folders by module path
	commands  []string
}

type linker struct {
	packages map[string]string // the name of the importable package in each folder
	modules  map[string]*module
	works    map[string]*module
	byPath   map[string][]*module
}

func linkModules(p *lang.Project, files []*facts.File) link.Resolver {
	l := linker{packages: map[string]string{}, modules: map[string]*module{}, works: map[string]*module{}, byPath: map[string][]*module{}}
	for _, f := range files {
		dir := paths.Dir(f.Path)
		if known := l.packages[dir]; known == "" || known == "main" || strings.HasSuffix(known, "_test") {
			l.packages[dir] = cmp.Or(f.Package, known)
		}
	}
	l.readManifests(p)
	guessed := l.guessModule(files)

	type key struct {
		module *module
		spec   string
	}
	known := map[key]*facts.Import{}
	for _, f := range files {
		m, ok := paths.Nearest(l.modules, f.Path)
		if !ok {
			m = guessed
		}
		f.Public = f.Package != "main" && !paths.InFolderNamed(f.Path, "internal")
		if f.Entry && f.Role == facts.Source {
			m.commands = append(m.commands, commandName(m, paths.Dir(f.Path)))
		}
		for i := range f.Imports {
			im := &f.Imports[i]
			if same := known[key{m, im.Spec}]; same != nil {
				im.ResolveLike(same)
			} else if strings.HasPrefix(im.Spec, ".") {
				l.bind(im, paths.Beside(f.Path, im.Spec))
			} else {
				l.resolve(im, m)
				known[key{m, im.Spec}] = im
			}
		}
	}
	for _, m := range l.modules {
		direct := slices.DeleteFunc(slices.Collect(maps.Keys(m.requires)), func(name string) bool { return !m.requires[name] })
		p.AddModule(facts.Module{Name: m.path, Manifest: paths.Join(m.dir, "go.mod"), Ecosystem: "go", Requires: direct, Executables: m.commands})
	}
	return newResolver(files, l.packages)
}

func (l *linker) readManifests(p *lang.Project) {
	for _, file := range p.Manifests("go.mod") {
		text, _ := p.Read(file)
		m := &module{path: modfile.ModulePath([]byte(text)), dir: paths.Dir(file), requires: map[string]bool{}}
		mod, err := modfile.Parse(file, []byte(text), anyVersion)
		if err != nil { // it may only be of a later Go
			mod, err = modfile.ParseLax(file, []byte(text), anyVersion)
		}
		if err != nil {
			p.Broken(file, err)
		} else {
			for _, r := range mod.Require {
				m.requires[r.Mod.Path] = !r.Indirect
			}
			m.replaces = localReplacements(file, mod.Replace)
		}
		if m.path != "" {
			l.modules[m.dir] = m
			l.byPath[m.path] = append(l.byPath[m.path], m)
		}
	}
	for _, file := range p.Manifests("go.work") {
		text, _ := p.Read(file)
		work, err := modfile.ParseWork(file, []byte(text), anyVersion)
		if err != nil {
			p.Broken(file, err)
			continue
		}
		w := &module{replaces: localReplacements(file, work.Replace)}
		for _, used := range work.Use {
			if m := l.modules[paths.Beside(file, used.Path)]; m != nil {
				w.replaces[m.path] = m.dir
			}
		}
		l.works[paths.Dir(file)] = w
	}
}

func anyVersion(_, version string) (string, error) { return version, nil }

func localReplacements(manifest string, replaces []*modfile.Replace) map[string]string {
	dirs := map[string]string{}
	for _, r := range replaces {
		if dir := paths.Beside(manifest, r.New.Path); modfile.IsDirectoryPath(r.New.Path) && !paths.Within("..", dir) {
			dirs[r.Old.Path] = dir
		}
	}
	return dirs
}

// guessModule serves the files that have no go.mod above them, as when only a part of
// a module is indexed. The root's import path is the one that explains most of their imports.
func (l *linker) guessModule(files []*facts.File) *module {
	votes := map[string]int{}
	for _, f := range files {
		if _, ok := paths.Nearest(l.modules, f.Path); ok {
			continue
		}
		for _, im := range f.Imports {
			for prefix := range paths.Ancestors(im.Spec) {
				dir := strings.TrimPrefix(im.Spec, prefix+"/")
				// A host alone, or with an owner, is no module, and a package does not import itself.
				if l.packages[dir] != "" && dir != paths.Dir(f.Path) && prefix != "." && !isStandard(im.Spec) &&
					(!strings.HasPrefix(prefix, "github.com") || strings.Count(prefix, "/") > 1) {
					votes[prefix]++
				}
			}
		}
	}
	m := &module{dir: "."}
	for _, prefix := range slices.Sorted(maps.Keys(votes)) {
		if votes[prefix] > votes[m.path] {
			m.path = prefix
		}
	}
	return m
}

// resolve gives the import to the module with the longest path that it starts with, as Go does.
func (l *linker) resolve(im *facts.Import, from *module) {
	if from.path == "std" || from.path == "cmd" { // Go's own tree
		if std := l.byPath["std"]; len(std) == 1 && l.bind(im, paths.Join(std[0].dir, im.Spec)) {
			return
		}
	}
	work, _ := paths.Nearest(l.works, paths.Join(from.dir, "go.mod"))
	ours := false
	for prefix := im.Spec; prefix != "."; prefix = paths.Dir(prefix) {
		dir := l.moduleDir(prefix, from, work)
		if dir != "" && l.bind(im, path.Join(dir, im.Spec[len(prefix):])) {
			return
		}
		if _, required := from.requires[prefix]; required && dir == "" {
			im.External(prefix)
			return
		}
		ours = ours || dir != ""
	}
	switch parts := strings.Split(im.Spec, "/"); {
	case isStandard(im.Spec) && (!ours || len(parts) == 1):
		im.External("")
	case !ours:
		im.External(strings.Join(parts[:min(3, len(parts))], "/"))
	}
}

// moduleDir is the folder that holds a module, as seen from another, or "".
func (l *linker) moduleDir(name string, from, work *module) string {
	if name == from.path {
		return from.dir
	}
	if work != nil && work.replaces[name] != "" {
		return work.replaces[name]
	}
	if dir := from.replaces[name]; dir != "" {
		return dir
	}
	// A fixture that borrows a real module's name is not that module.
	if same := l.byPath[name]; len(same) == 1 && !paths.InFolderNamed(paths.Join(same[0].dir, "go.mod"), "testdata") {
		return same[0].dir
	}
	return ""
}

func (l *linker) bind(im *facts.Import, dir string) bool {
	_, ok := l.packages[dir]
	if ok {
		im.Resolve(dir)
	}
	return ok
}

func isStandard(spec string) bool {
	first, _, _ := strings.Cut(spec, "/")
	return slices.Contains(standardRoots, first)
}

var standardRoots = []string{"C", "archive", "arena", "bufio", "bytes", "cmp", "compress", "container", "context", "crypto", "database", "debug",
	"embed", "encoding", "errors", "expvar", "flag", "fmt", "go", "hash", "html", "image", "index", "internal", "io", "iter", "log", "maps", "math", "mime",
	"net", "os", "path", "plugin", "reflect", "regexp", "runtime", "simd", "slices", "sort", "strconv", "strings", "structs", "sync", "syscall",
	"testing", "text", "time", "unicode", "unique", "unsafe", "uuid", "weak"}

// commandName is what `go install` calls the program in dir.
func commandName(m *module, dir string) string {
	if dir != m.dir {
		return paths.Base(dir)
	}
	if isMajorVersion(paths.Base(m.path)) {
		return paths.Base(paths.Dir(m.path))
	}
	return paths.Base(m.path)
}

// packageName guesses what a package calls itself from its import path.
func packageName(spec string) string {
	name := paths.Base(spec)
	if isMajorVersion(name) && name != spec {
		name = paths.Base(paths.Dir(spec))
	}
	name = strings.TrimPrefix(strings.TrimPrefix(name, "go-"), "go.")
	return name[:strs.WordEnd(name, 0)]
}

func isMajorVersion(s string) bool {
	return len(s) > 1 && s[0] == 'v' && strings.Trim(s[1:], "0123456789") == ""
}
