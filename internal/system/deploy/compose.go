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

var composeNames = []string{"docker-compose*", "compose.*", "compose-*", "docker-stack*"}

func (r *repository) isCompose(file string) bool {
	name := paths.Base(file)
	if name[0] == '.' || words.Has(name, "test", "tests", "e2e", "ci") || !r.withSamples && isRig(paths.Dir(file)) {
		return false
	}
	if paths.MatchesName(composeNames, name) {
		return true
	}
	text := r.text(file)
	return (strings.HasPrefix(text, "services:") || strings.Contains(text, "\nservices:")) && strs.ContainsAny(text, " image:", " build:") &&
		!strings.HasPrefix(name, "values") && !words.Has(name, "pipelines", "render", "serverless")
}

// composeUnits reads the compose files. Those of one folder are one project, as the later ones add to the first.
func (r *repository) composeUnits() (units []*unit) {
	byDir, parts := map[string][]string{}, map[string]bool{}
	files := slices.DeleteFunc(r.yamlFiles(), func(file string) bool { return !r.isCompose(file) })
	r.composeFiles = files
	for _, file := range files {
		for _, part := range r.included(file) {
			parts[part] = true
		}
		for _, service := range r.document(file).at("services").pairs() {
			if base := service.at("extends", "file").text(); base != "" && paths.Beside(file, base) != file {
				parts[paths.Beside(file, base)] = true
			}
		}
	}
	for _, file := range files {
		if !parts[file] || slices.Contains([]string{"compose", "docker-compose"}, strings.TrimSuffix(file, path.Ext(file))) {
			byDir[paths.Dir(file)] = append(byDir[paths.Dir(file)], file)
		}
	}
	dirs := set.Keys(byDir)
	slices.SortStableFunc(dirs, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	for _, dir := range dirs {
		// The main file has the shortest name.
		slices.SortStableFunc(byDir[dir], func(a, b string) int { return cmp.Or(composeRank(a)-composeRank(b), len(a)-len(b)) })
		p := &composeProject{repository: r, dir: dir, byName: map[string]*unit{}, seen: map[string]bool{}, lookUp: lookUpIn(r.envFile(paths.Join(dir, ".env")))}
		for _, file := range byDir[dir] {
			p.readFile(file)
		}
		for _, u := range p.units {
			u.prepares = slices.Contains(p.awaited, u.Name)
		}
		units = append(units, p.units...)
	}
	return units
}

func composeRank(file string) int {
	if paths.MatchesName(composeNames[:3], paths.Base(file)) {
		return 0
	}
	return 1
}

func (r *repository) included(file string) (files []string) {
	for _, item := range r.document(file).at("include").items() {
		for _, name := range append(item.at("path").items(), item) {
			if name.text() != "" {
				files = append(files, paths.Beside(file, name.text()))
			}
		}
	}
	return files
}

type composeProject struct {
	*repository
	dir     string
	units   []*unit
	byName  map[string]*unit
	seen    map[string]bool
	awaited []string // the services that have to end before others start
	lookUp  func(string) string
}

func (p *composeProject) readFile(file string) {
	if p.seen[file] {
		return
	}
	p.seen[file] = true
	for key, service := range p.document(file).at("services").pairs() {
		u := p.byName[key.Value]
		if u == nil {
			u = newUnit(key.value(), "compose "+p.dir)
			u.scope = scopeOf(p.dir)
			p.byName[key.Value], p.units = u, append(p.units, u)
		}
		// A base fills in what is left open, as a later file does here: every variant's addresses count.
		for range maxNesting {
			p.readService(u, service)
			extends, from := service.at("extends"), service.file
			if other := extends.at("file").text(); other != "" {
				from = paths.Beside(from, other)
			}
			if extends.Node == nil {
				break
			}
			service = p.document(from).at("services", cmp.Or(extends.text(), extends.at("service").text()))
		}
	}
	for _, part := range p.included(file) {
		p.readFile(part)
	}
}

func newUnit(name value, variant string) *unit {
	return &unit{Service: facts.Service{Name: lang.Tidy(name.text, lang.MaxName), Place: name.Place}, variants: []string{variant}, hosts: []string{name.text}, scope: "."}
}

func (p *composeProject) text(n node) string { return expand(n.text(), p.lookUp) }

func (p *composeProject) variables(n node) []Given {
	given := n.variables()
	for i, g := range given {
		given[i].Value = expand(cmp.Or(g.Value, p.lookUp(g.Name)), p.lookUp)
	}
	return given
}

func (p *composeProject) readService(u *unit, s node) {
	u.image, u.writtenImage = cmp.Or(u.image, p.text(s.at("image"))), cmp.Or(u.writtenImage, s.at("image").text())
	if b := s.at("build"); b.Node != nil && u.build == nil {
		context := paths.Beside(s.file, cmp.Or(p.text(b), p.text(b.at("context"))))
		u.build = &build{context: context, dockerfile: path.Join(context, cmp.Or(p.text(b.at("dockerfile")), "Dockerfile")), target: p.text(b.at("target")), args: p.variables(b.at("args"))}
	}
	u.workDir = cmp.Or(u.workDir, p.text(s.at("working_dir")))
	u.hosts = append(u.hosts, p.text(s.at("container_name")), p.text(s.at("hostname")))
	for _, network := range s.at("networks").pairs() {
		for _, alias := range network.at("aliases").items() {
			u.hosts = append(u.hosts, p.text(alias))
		}
	}
	for _, port := range s.at("ports").items() {
		if parts := strings.Split(p.text(port), ":"); len(parts) > 1 {
			u.ports = append(u.ports, parts[len(parts)-2])
		} else if published := p.text(port.at("published")); published != "" {
			u.ports = append(u.ports, published)
		}
	}
	u.given, u.labels = append(u.given, p.variables(s.at("environment"))...), slices.Concat(u.labels, p.variables(s.at("labels")), p.variables(s.at("deploy", "labels")))
	for _, file := range s.at("env_file").items() {
		for _, g := range p.envFile(paths.Beside(s.file, cmp.Or(p.text(file), p.text(file.at("path"))))) {
			g.Value = expand(g.Value, p.lookUp)
			u.given = append(u.given, g)
		}
	}
	if u.command == nil {
		for _, word := range append(s.at("entrypoint").items(), s.at("command").items()...) {
			u.command = append(u.command, value{p.text(word), word.place()})
		}
	}
	for _, volume := range s.at("volumes").items() {
		source, target, _ := strings.Cut(p.text(volume), ":")
		source = strings.Replace(cmp.Or(source, p.text(volume.at("source"))), "{PWD}", ".", 1)
		if strings.HasPrefix(source, "{") { // the variable is in a .env file; the service's own folder is the likely place
			for _, file := range p.named("*.yml", "*.yaml", "*.conf") {
				if paths.Base(paths.Dir(file)) == u.Name && !slices.Contains(u.mounts, mount{source: file}) {
					u.mounts = append(u.mounts, mount{source: file})
				}
			}
		} else if strings.HasPrefix(source, ".") {
			u.mounts = append(u.mounts, mount{source: paths.Beside(s.file, source), target: cmp.Or(strs.Before(target, ":"), volume.at("target").text())})
		}
	}
	for _, config := range s.at("configs").items() {
		if file := p.document(s.file).at("configs", cmp.Or(config.text(), config.at("source").text()), "file").text(); file != "" {
			u.mounts = append(u.mounts, mount{source: paths.Beside(s.file, file), target: config.at("target").text()})
		}
	}
	for _, need := range s.at("depends_on").names() {
		// What has ended by then is not talked to.
		if s.at("depends_on", need.text, "condition").text() != "service_completed_successfully" {
			u.needs = append(u.needs, need)
		} else {
			p.awaited = append(p.awaited, need.text)
		}
	}
	u.needs = slices.Concat(u.needs, s.at("links").names(), s.at("volumes_from").names())
	if host, ok := strings.CutPrefix(s.at("network_mode").text(), "service:"); ok {
		u.needs = append(u.needs, value{host, s.at("network_mode").place()})
	}
}

// isRig reports whether a folder's compose files set up a test, or are handed to the product's users for their own use.
func isRig(dir string) bool { return words.Has(dir, "test", "tests", "testing", "e2e", "templates") }
