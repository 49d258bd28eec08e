package deploy

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

// runnable is a folder whose code can run by itself.
type runnable struct {
	dir   string
	names []string // the best first
	facts.Place
}

var (
	// toolFolders hold programs that serve the project's developers.
	toolFolders = strings.Fields("scripts script tools tool hack utils util gen codegen build-logic buildSrc contrib fuzz testing migrations templates deploy deployments cdk terraform pulumi")
	// appFiles, beside a manifest, mark an application that a framework starts.
	appFiles = strings.Fields(`Dockerfile manage.py config.ru artisan Program.cs angular.json nest-cli.json index.html public/index.html src/index.html src/app.html
		next.config.js next.config.mjs next.config.ts nuxt.config.ts nuxt.config.js astro.config.mjs src/main.rs
		src/main/docker/Dockerfile.jvm src/main/webapp/WEB-INF/web.xml`)
	// servers are the packages that only an application requires.
	servers = set.Words("express fastify koa hono @nestjs/core @hapi/hapi apollo-server @apollo/server expo flask fastapi django uvicorn gunicorn")
	// plainFolders say nothing about the program in them.
	plainFolders = set.Words(". src cmd main source")
)

// findPrograms lists the modules that have an entry or are applications, and each main package of Go.
func (r *repository) findPrograms() (programs []*runnable) {
	found := map[string]facts.Place{}
	note := func(dir, file string) {
		if _, ok := found[dir]; !ok && r.code[dir] > 0 && !paths.InFolderNamed(dir+"/.", toolFolders...) {
			found[dir] = facts.Place{File: file, Line: 1}
		}
	}
	for _, f := range r.ix.Files {
		if !f.Entry || !isSource(f) || f.Conditional || r.isAside(f.Path) {
			continue
		}
		modules, inModule := paths.Nearest(r.modules, f.Path)
		if inModule {
			r.entries[modules[0].Dir] = append(r.entries[modules[0].Dir], f)
		}
		if f.Language == "go" {
			// With no go.mod in another language's project, it is a helper.
			isHelper := inModule && r.ix.File(paths.Beside(f.Path, "Dockerfile")) == nil && !slices.ContainsFunc(r.ix.Modules, func(m facts.Module) bool { return m.Ecosystem == "go" })
			if !isHelper && !words.Has(paths.Base(paths.Dir(f.Path)), "gen", "generate", "codegen", "docs", "lint") && !r.isGenerator(f.Path) {
				note(paths.Dir(f.Path), f.Path)
			}
		} else if inModule && !paths.InFolderNamed(f.Path, toolFolders...) && (modules[0].Ecosystem != "npm" || len(modules[0].Executables) > 0) {
			note(modules[0].Dir, f.Path)
		}
	}
	holdsProgram := map[string]bool{}
	hold := func(dir string) {
		for above := range paths.Ancestors(dir) {
			holdsProgram[above] = above != dir || holdsProgram[above]
		}
	}
	for dir := range found {
		hold(dir)
	}
	required := map[string]bool{} // what another module requires is a library
	for _, m := range r.ix.Modules {
		for _, name := range m.Requires {
			required[name] = required[name] || name != m.Name && !r.isAside(m.Manifest) && !isServerPackage(name)
		}
	}
	candidates := set.Keys(r.modules)
	for _, file := range r.named("Dockerfile") {
		if _, inModule := paths.Nearest(r.modules, file); !inModule || !deployFolders[paths.Base(paths.Dir(file))] {
			candidates = append(candidates, paths.Dir(file))
		}
	}
	slices.SortStableFunc(candidates, func(a, b string) int { return len(b) - len(a) })
	for _, dir := range candidates {
		for _, name := range appFiles {
			if file := paths.Join(dir, name); r.ix.File(file) != nil && r.marksProgram(dir, name, holdsProgram[dir]) {
				note(dir, file)
			}
		}
		for _, m := range r.modules[dir] {
			if !holdsProgram[dir] && !required[m.Name] && slices.ContainsFunc(m.Requires, isServerPackage) {
				note(dir, m.Manifest)
			}
		}
		if _, ok := found[dir]; ok {
			hold(dir)
		}
	}
	r.programDirs = set.Keys(found)
	for _, dir := range r.programDirs {
		programs = append(programs, &runnable{dir, r.namesOf(dir), found[dir]})
	}
	return programs
}

// isGenerator reports whether a main package of Go lies inside a library's package, for which it makes code or data.
func (r *repository) isGenerator(file string) bool {
	dir := paths.Dir(file)
	if !paths.InFolderNamed(file, "internal", "pkg") || paths.InFolderNamed(file, "cmd") || r.modules[dir] != nil || r.ix.File(paths.Join(dir, "Dockerfile")) != nil {
		return false
	}
	return slices.ContainsFunc(r.ix.Files, func(f *facts.File) bool {
		return f.Language == "go" && f.Package != "main" && paths.Dir(f.Path) == paths.Dir(dir)
	})
}

func isServerPackage(name string) bool {
	return servers[strings.ToLower(name)] || strs.HasAnyPrefix(name, "io.quarkus:quarkus-container-image", "io.quarkus:quarkus-rest", "io.quarkus:quarkus-grpc")
}

// marksProgram reports whether one of the appFiles is that of a program. It may be a workspace's, or only set up a known server.
func (r *repository) marksProgram(dir, name string, holdsProgram bool) bool {
	switch name {
	case "Dockerfile":
		return !holdsProgram && !r.isServer(dir, r.readDockerfile(buildOf(dir)))
	case "nest-cli.json", "angular.json":
		return !holdsProgram || r.code[paths.Join(dir, "src")] > 0
	}
	return true
}

// programsIn lists the folders of the programs in and below one, its own first.
func (r *repository) programsIn(dir string) []string {
	if dir == "." {
		return r.programDirs
	}
	if !set.Has(r.programDirs, dir) {
		return sortedBelow(r.programDirs, dir)
	}
	return append([]string{dir}, sortedBelow(r.programDirs, dir)...)
}

// namesOf lists what the code in a folder is called.
func (r *repository) namesOf(dir string) (names []string) {
	for plainFolders[paths.Base(dir)] && dir != "." {
		dir = paths.Dir(dir)
	}
	if dir != "." {
		names = append(names, paths.Base(dir))
	}
	for _, m := range r.modules[dir] {
		name := m.Name
		if version := path.Base(name); version[0] == 'v' && strings.Trim(version[1:], "0123456789") == "" {
			name = path.Dir(name)
		}
		if m.Ecosystem == "go" && !strings.Contains(name, "/") {
			name = strs.FirstPart(name)
		}
		if name != "" {
			names = append(names, path.Base(name))
		}
	}
	if name := r.springName(dir, nil); name != "" {
		names = append(names, name)
	}
	return names
}

// heading is the README's first, if that is its title.
func (r *repository) heading() string {
	for line := range strings.Lines(r.text("README.md")) {
		if title, ok := strings.CutPrefix(line, "# "); ok {
			return strings.TrimSpace(title)
		} else if strs.HasAnyPrefix(line, "#", "```") {
			break
		}
	}
	return ""
}

// title names a project that no manifest names: by its README's heading, if that is one word.
func (r *repository) title() string {
	if heading := r.heading(); heading != "" && !strings.Contains(heading, " ") && strs.WordEnd(words.Fold(heading), 0) == len(words.Fold(heading)) {
		return heading
	}
	return "app"
}

// withPrograms adds a unit for each program that no manifest runs, or one for the project, and makes all names differ.
func (r *repository) withPrograms(units []*unit) []*unit {
	run := map[string]bool{}
	for _, u := range units {
		run[u.Dir] = true
	}
	add := func(p *runnable) {
		u := newUnit(value{cmp.Or(cmp.Or(p.names...), r.title()), p.Place}, "code")
		u.Kind, u.Dir, u.hosts = facts.OwnService, p.dir, p.names
		for _, other := range units {
			if paths.Within(other.scope, p.dir) && len(other.scope) > len(u.scope) {
				u.scope = other.scope
			}
		}
		u.takeStage(r.readDockerfile(buildOf(p.dir)))
		units = append(units, u)
	}
	ofRoot := slices.DeleteFunc(slices.Clone(r.programs), func(p *runnable) bool {
		modules, ok := paths.Nearest(r.modules, p.dir+"/.")
		return !ok || modules[0].Dir != "."
	})
	for _, p := range r.programs {
		// A folder that is deployed whole holds its program, unless it is a program itself or the root of several.
		covered := run[p.dir]
		for above := range paths.Ancestors(p.dir) {
			covered = covered || run[above] && (above != "." || len(r.programs) == 1 || slices.Equal(ofRoot, []*runnable{p}))
		}
		if !covered && !r.isAppHost(p.dir) {
			add(p)
		}
	}
	if r.code["."] > 0 && !slices.ContainsFunc(units, func(u *unit) bool { return u.Dir != "" }) {
		first := r.ix.Files[slices.IndexFunc(r.ix.Files, isSource)].Path
		if modules := r.modules["."]; modules != nil {
			first = modules[0].Manifest
		}
		add(&runnable{".", r.namesOf("."), facts.Place{File: first, Line: 1}})
	}
	nameApart(units)
	return units
}

// nameApart puts its system's folder before a name that several units have, or else its code's folder or its product.
func nameApart(units []*unit) {
	for _, qualify := range []func(*unit) string{
		func(u *unit) string { return path.Join(u.scope, u.Name) },
		func(u *unit) string { return cmp.Or(strings.TrimPrefix(u.Dir, "."), u.Name) },
		func(u *unit) string { return u.Name + " (" + cmp.Or(u.Product, u.File) + ")" },
	} {
		count := map[string]int{}
		for _, u := range units {
			count[u.Name]++
		}
		for _, u := range units {
			if count[u.Name] > 1 {
				u.Name = lang.Tidy(qualify(u), lang.MaxName)
			}
		}
	}
}
