package deploy

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

// runtimes are the images that run whatever code is mounted into them.
var runtimes = set.Words("node bun deno python ruby php golang rust openjdk eclipse-temurin maven gradle sdk elixir")

// isChore reports whether a unit is there only to test or document the others.
func isChore(u *unit) bool {
	return words.Has(u.Name, "test", "tests", "e2e", "playwright", "cypress", "selenium", "lint") || u.Name == "docs" && u.build != nil && u.build.context == "."
}

// joinCode gives each unit its folder and its kind.
func (r *repository) joinCode(units []*unit) {
	builds := map[string]*build{} // by the name of the image
	for _, file := range r.named("skaffold*") {
		for _, doc := range r.yaml(file) {
			for _, artifact := range doc.at("build", "artifacts").items() {
				context := paths.Beside(file, cmp.Or(artifact.at("context").text(), artifact.at("workspace").text()))
				builds[imageName(artifact.at("image").text())] = &build{context: context, dockerfile: path.Join(context, cmp.Or(artifact.at("docker", "dockerfile").text(), "Dockerfile"))}
			}
		}
	}
	for _, u := range units {
		if name := imageName(u.image); u.build != nil && builds[name] == nil {
			builds[name] = u.build
		}
	}
	delete(builds, "")
	for _, u := range units {
		if u.Kind == "" {
			r.join(u, cmp.Or(u.build, builds[imageName(u.image)]))
		}
	}
	// A system reaches as far as the code that it runs.
	scopes := map[string]string{}
	for _, u := range units {
		scope := cmp.Or(scopes[u.variants[0]], u.scope)
		for u.Dir != "" && !paths.Within(scope, u.Dir) && scope != "." {
			scope = paths.Dir(scope)
		}
		scopes[u.variants[0]] = scope
	}
	for _, u := range units {
		u.scope = scopes[u.variants[0]]
	}
}

func (r *repository) join(u *unit, b *build) {
	if b != nil && !r.exists(b.context) {
		// The context is a folder that the build makes, such as "target".
		if modules, ok := paths.Nearest(r.modules, b.context); ok && !paths.Within("..", b.context) && modules[0].Dir == paths.Dir(b.context) {
			u.Dir = modules[0].Dir
		}
		b = nil
	}
	if b == nil && u.Dir == "" {
		if u.Dir = r.codeOfImage(u); u.Dir != "" {
			b = buildOf(u.Dir)
		} else if dir := r.folderOfImage(u); dir != "" {
			b = buildOf(dir)
		}
	}
	var s stage
	if b != nil {
		if r.ix.File(b.dockerfile) == nil { // its path is a variable that is not known
			for _, file := range r.named("Dockerfile") {
				if paths.Base(paths.Dir(file)) == u.Name && paths.Within(b.context, file) {
					b.dockerfile, b.context = file, paths.Dir(file)
				}
			}
		}
		s = r.readDockerfile(b)
		u.takeStage(s)
		if u.Dir = cmp.Or(u.Dir, r.codeOfBuild(u, b, s)); r.code[u.Dir] == 0 && productOf(s.base).name == "" {
			u.Dir = cmp.Or(r.codeMounted(u), u.Dir)
		} else if own := r.programsByName[nameKey{folderName, u.Name}]; len(own) == 1 && paths.Within(u.Dir, own[0]) && len(r.programsIn(u.Dir)) > 1 {
			u.Dir = own[0] // one image holds several programs
		}
	}
	// An image that is named after a server and takes in no code only installs that server.
	installs := (r.code[u.Dir] == 0 || s.base != "" && !s.takesFiles) && productOf(u.Name).name != ""
	if u.Dir == "" || installs || r.isServer(u.Dir, s) {
		u.Dir = ""
		u.classify(s.base, u.image)
		return
	}
	u.Kind, u.entry = facts.OwnService, r.entryOf(u)
}

func (u *unit) takeStage(s stage) {
	u.server = productOf(s.base).name
	u.given, u.mounts = append(u.given, s.given...), append(u.mounts, s.copies...)
	if u.command == nil {
		u.command = s.command
	}
	if u.ports == nil {
		u.ports = s.ports
	}
}

// isServer reports whether an image is a known server with some configuration added. A web server that takes in code is that code.
func (r *repository) isServer(dir string, s stage) bool {
	base := productOf(s.base)
	servesCode := slices.ContainsFunc(s.copies, func(m mount) bool { return r.code[m.source] > 0 }) ||
		slices.ContainsFunc(s.mentions, func(word string) bool { return strs.ContainsAny(word, "dist", "build", "package") })
	return base.name != "" && (base.via != "http" || r.code[dir] == 0 || !servesCode)
}

// codeOfImage finds the code of an image that no manifest builds: by what is mounted into it, or by its name.
func (r *repository) codeOfImage(u *unit) string {
	name := imageName(u.image)
	if runtimes[name] {
		return r.codeMounted(u)
	}
	if p := productOf(u.image); p.name != "" && (slices.Contains(strings.Fields(p.words), name) || p.kind != facts.Infrastructure) {
		// "shop-mysql-sync" may be the name of a program, though "mysql" is not.
		if at := slices.IndexFunc(r.programs, func(p *runnable) bool { return slices.Contains(p.names, name) }); at >= 0 && (strs.ContainsAny(name, "-", "_") || r.programs[at].dir == ".") {
			return r.programs[at].dir
		}
		return ""
	}
	scope := u.scope
	if r.code[scope] == 0 {
		scope = "."
	}
	found := cmp.Or(r.programNamed(scope, name), r.programNamed(scope, u.Name))
	if whole := set.Sorted(r.programsByName[nameKey{wholeName, words.Fold(name)}]); found == "" && len(whole) == 1 {
		return whole[0] // one service's own manifest starts the others too
	}
	return found
}

// codeMounted is the folder of the code that is mounted into a unit, or the one in it where the unit works.
func (r *repository) codeMounted(u *unit) string {
	for _, m := range u.mounts {
		if m.inline != nil || r.code[m.source] == 0 {
			continue
		}
		if rest, ok := strings.CutPrefix(u.workDir, m.target+"/"); ok && r.code[path.Join(m.source, rest)] > 0 {
			return path.Join(m.source, rest)
		}
		return cmp.Or(r.programNamed(m.source, u.Name), m.source)
	}
	return ""
}

// folderOfImage is the one folder that has a Dockerfile and the name of a unit's image, which is not that of a public one.
func (r *repository) folderOfImage(u *unit) string {
	if found := r.imageFolders[imageName(u.image)]; len(found) == 1 && (strings.Count(u.image, "/") > 1 || productOf(u.image).name == "") {
		return found[0]
	}
	// The root's Dockerfile makes the image that is named after the project.
	const shortest = 5
	if name := words.Fold(imageName(u.image)); len(name) >= shortest && productOf(u.image).name == "" && !runtimes[name] &&
		(r.ix.File("Dockerfile") != nil || r.ix.File("docker/Dockerfile") != nil) {
		for _, title := range append(r.namesOf("."), r.heading()) {
			if strings.Contains(words.Fold(title), name) {
				return "."
			}
		}
	}
	return ""
}

// withoutJobs leaves out the jobs that run once with a tool's image or another service's code, to migrate or fill a store.
func withoutJobs(units []*unit) []*unit {
	running := map[string]bool{"": true}
	for _, u := range units {
		running[u.Dir] = running[u.Dir] || !u.ends
	}
	return slices.DeleteFunc(units, func(u *unit) bool { return u.ends && running[u.Dir] })
}

// codeOfBuild is the folder that a build is about. Services often share the root as their context, and then something else says more.
func (r *repository) codeOfBuild(u *unit, b *build, s stage) string {
	dir := b.context
	if beside := paths.Dir(b.dockerfile); paths.Within(dir, beside) && r.code[beside] > 0 && !deployFolders[paths.Base(beside)] {
		dir = beside
	}
	if r.code[dir] == 0 && deployFolders[paths.Base(dir)] && productOf(s.base).name == "" {
		dir = paths.Dir(dir)
	}
	if before, _, ok := strings.Cut("/"+dir, "/src/main/"); ok && r.code[dir] == 0 {
		dir = cmp.Or(strings.TrimPrefix(before, "/"), ".")
	}
	inside := r.programsIn(dir)
	if len(inside) == 1 && dir == "." && r.modules[dir] == nil && 2*r.code[inside[0]] > r.code[dir] {
		return inside[0]
	}
	if len(inside) <= 1 {
		return dir
	}
	var command, args []string
	for _, word := range u.command {
		command = append(command, strings.Fields(word.text)...)
	}
	for _, g := range b.args {
		args = append(args, g.Value)
	}
	mentioned := func(words []string) string { return r.programMentioned(b.context, dir, words) }
	if found := cmp.Or(mentioned(args), mentioned(command)); found != "" || inside[0] == dir && dir != "." {
		return cmp.Or(found, dir)
	}
	if inside[0] == dir {
		return cmp.Or(mentioned([]string{u.Name}), dir)
	}
	variant := strings.Trim(strings.Replace(paths.Base(b.dockerfile), "Dockerfile", "", 1), ".-_")
	return cmp.Or(r.programNamed(dir, u.Name), r.programNamed(dir, b.target), r.programNamed(dir, variant), r.programNamed(dir, paths.Base(paths.Dir(b.dockerfile))), mentioned(s.mentions), dir)
}

// entryOf is the source file that a unit's command names: "worker.js", "app.main:app".
func (r *repository) entryOf(u *unit) string {
	for _, part := range u.command {
		for word := range strings.FieldsSeq(part.text) {
			module := strings.ReplaceAll(strs.Before(word, ":"), ".", "/")
			for _, name := range []string{word, module + ".py", module + "/__main__.py", "src/" + strings.TrimSuffix(strings.TrimPrefix(word, "dist/"), ".js") + ".ts"} {
				if f := r.ix.File(path.Join(u.Dir, name)); f != nil && isSource(f) {
					return f.Path
				}
			}
		}
	}
	return ""
}
