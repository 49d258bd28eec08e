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
	"omm/internal/system/program"
	"omm/internal/words"
)

// springApp is a service that Spring Boot configures.
type springApp struct {
	*unit
	name      string
	resources string      // the folder
	manifest  facts.Place // where its dependencies are declared
	// features are the artifacts that it requires and its @Enable annotations.
	features []string
	unseen   bool // its config server's files are in another repository
}

func (a *springApp) has(parts string) bool {
	wanted := strings.Fields(parts)
	return slices.ContainsFunc(a.features, func(feature string) bool { return strs.ContainsAny(feature, wanted...) })
}

// springValues lists what is given under one of the names, in any of the spellings that Spring takes for the same. A name may have one "*".
func springValues(given []Given, names string) (found []Given) {
	patterns := strings.Fields(names)
	for i := range patterns {
		patterns[i] = words.Fold(patterns[i])
	}
	for _, g := range given {
		if paths.MatchesName(patterns, g.springKey()) {
			found = append(found, g)
		}
	}
	return found
}

func (g Given) springKey() string {
	if g.key != "" {
		return g.key
	}
	return words.Fold(strs.Before(g.Name, "["))
}

// springValue is the one in force.
func springValue(given []Given, names string) string {
	for _, g := range springValues(given, names) {
		if !g.dormant {
			return g.Value
		}
	}
	return ""
}

func (a *springApp) values(names string) []Given { return springValues(a.given, names) }

func (a *springApp) value(names string) string { return springValue(a.given, names) }

// springApps gives each Spring service its configuration, and lets it answer to its name and its port.
func (d *Deployment) springApps() (apps []*springApp) {
	for _, u := range d.units {
		if a := d.springApp(u); a != nil {
			apps = append(apps, a)
		}
	}
	served := d.servedConfiguration(apps)
	for _, a := range apps {
		files := d.springFiles(a.resources)
		if a.has("starter-config config-client") {
			files = slices.Concat(served[a], files)
		}
		d.configure(a, files, served[a])
		a.unseen = a.has("starter-config config-client") && served[a] == nil
		if other := nearest(a.unit, d.byHost[strings.ToLower(a.name)]); other == nil || other.scope != a.scope {
			d.answersTo(a.unit, a.name)
		}
		if a.ports = append(a.ports, a.value("server.port")); a.value("server.port") == "" && len(a.ports) == 1 {
			a.ports[0] = "8080"
		}
		for _, role := range springRoles {
			if a.Product == "" && a.has(role.features) {
				a.Product = role.product
			}
		}
	}
	return apps
}

// springRoles lists the servers that a dependency or an annotation makes of an application.
var springRoles = []struct{ product, features string }{
	{"Eureka", "eureka-server EnableEurekaServer"},
	{"Spring Cloud Config", "config-server EnableConfigServer"},
	{"Zuul", "zuul EnableZuulProxy"},
	{"Spring Cloud Gateway", "starter-gateway cloud-gateway"},
	{"Spring Boot Admin", "admin-server admin-starter-server EnableAdminServer"},
	{"Zipkin", "zipkin-server EnableZipkinServer EnableZipkinStreamServer"},
	{"Turbine", "turbine EnableTurbine"},
	{"Hystrix Dashboard", "hystrix-dashboard"},
}

func (d *Deployment) springApp(u *unit) *springApp {
	dir := u.Dir
	if inside := d.programsIn(dir); len(inside) == 1 {
		dir = inside[0]
	}
	modules := d.modules[dir]
	at := slices.IndexFunc(modules, isJVM)
	if at < 0 {
		return nil
	}
	a := &springApp{unit: u, resources: paths.Join(dir, "src/main/resources"), manifest: facts.Place{File: modules[at].Manifest, Line: 1}}
	packages, _ := d.requires(dir)
	for _, name := range packages {
		if _, artifact, outside := strings.Cut(name, ":"); outside && !strs.ContainsAny(name, "test", "embed") {
			a.features = append(a.features, artifact)
		}
	}
	for _, f := range d.entries[dir] {
		for _, s := range f.Declarations {
			for _, annotation := range program.Annotations(s) {
				a.features = append(a.features, annotation.Name)
			}
		}
	}
	a.name = cmp.Or(d.springName(dir, u.given), u.Name)
	return a
}

// springName is the name by which registries and config servers know the application in a folder, or "".
func (r *repository) springName(dir string, environment []Given) string {
	given := slices.Clone(environment)
	for _, file := range r.springFiles(paths.Join(dir, "src/main/resources")) {
		given = append(given, slices.Concat(r.springDocuments(file)...)...)
	}
	if name := expand(springValue(given, "spring.application.name"), lookUpIn(environment)); !strings.ContainsAny(name, "{@") {
		return name
	}
	return ""
}

func isJVM(m facts.Module) bool { return m.Ecosystem == "maven" || m.Ecosystem == "gradle" }

// springFiles lists an application's own configuration.
func (r *repository) springFiles(resources string) (files []string) {
	for _, file := range r.below(resources) {
		if dir := paths.Dir(file); (dir == resources || dir == resources+"/config") && isSpringFile(file) && strs.HasAnyPrefix(paths.Base(file), "application", "bootstrap") {
			files = append(files, file)
		}
	}
	return files
}

func isSpringFile(file string) bool {
	return slices.Contains([]string{".yml", ".yaml", ".properties"}, path.Ext(file))
}

func stem(file string) string { return strings.TrimSuffix(paths.Base(file), path.Ext(file)) }

// servedConfiguration finds the files that a config server hands to each application: those with its name, then the common ones beside them.
func (r *repository) servedConfiguration(apps []*springApp) map[*springApp][]string {
	byName, isResources := map[string][]*springApp{}, map[string]bool{}
	for _, a := range apps {
		byName[strings.ToLower(a.name)], isResources[a.resources] = append(byName[strings.ToLower(a.name)], a), true
	}
	served, folders := map[*springApp][]string{}, map[string]bool{}
	for _, file := range r.configs {
		if len(apps) == 0 || !isSpringFile(file) || !strings.Contains(strings.ToLower(paths.Dir(file)), "config") || strings.Contains(r.text(file), "apiVersion:") {
			continue
		}
		name := strings.ToLower(stem(file))
		for byName[name] == nil && strings.Contains(name, "-") {
			name = name[:strings.LastIndexByte(name, '-')]
		}
		for _, a := range byName[name] {
			served[a], folders[paths.Dir(file)] = append(served[a], file), true
		}
		if strings.HasPrefix(paths.Base(file), "application") && !strings.Contains(file, "src/main/resources/application") {
			folders[paths.Dir(file)] = true
		}
	}
	for _, dir := range set.Keys(folders) {
		for _, a := range apps {
			if !isResources[dir] && !isResources[strings.TrimSuffix(dir, "/config")] {
				served[a] = append(served[a], r.springFiles(dir)...)
			}
		}
	}
	return served
}

func (r *repository) springDocuments(file string) (documents [][]Given) {
	if path.Ext(file) == ".properties" {
		return [][]Given{assignments(file, r.text(file), facts.ConfigKey)}
	}
	// Maven fills in @name@ before Spring reads the file, and YAML lets no value start so.
	r.texts[file] = strings.ReplaceAll(r.text(file), ": @", ": _")
	for _, doc := range r.yaml(file) {
		documents = append(documents, doc.keys(""))
	}
	return documents
}

func listed(profiles string) []string {
	return strings.FieldsFunc(profiles, func(r rune) bool { return strings.ContainsRune(`, |"'`, r) })
}

// configure adds the keys of files to what an application is given: those of active profiles, the plain ones, then those of other profiles.
func (d *Deployment) configure(a *springApp, files, served []string) {
	byProfile := map[string][]Given{}
	for _, file := range files {
		name := stem(file)
		_, profile, _ := strings.Cut(strings.TrimPrefix(name, a.name), "-")
		for _, document := range d.springDocuments(file) {
			own := cmp.Or(springValue(document, "spring.profiles spring.config.activate.on-profile"), profile)
			for _, g := range document {
				g.Shared = strings.HasPrefix(name, "application") && slices.Contains(served, file)
				byProfile[own] = append(byProfile[own], g)
			}
		}
	}
	environment := a.given
	a.given = slices.Concat(environment, byProfile[""])
	active := expand(a.value("spring.profiles.active"), lookUpIn(environment))
	for _, word := range a.command {
		if _, rest, ok := strings.Cut(word.text, "spring.profiles.active="); ok {
			active = strs.Before(rest, " ")
		}
	}
	var first, last []Given
	for _, profile := range set.Keys(byProfile) {
		switch {
		case profile == "" || words.Has(profile, "test", "it", "ci"):
		case slices.ContainsFunc(listed(profile), func(name string) bool { return slices.Contains(listed(cmp.Or(active, "default")), name) }):
			first = append(first, byProfile[profile]...)
		default:
			for _, g := range byProfile[profile] {
				g.dormant = true
				last = append(last, g)
			}
		}
	}
	a.given = slices.Concat(environment, first, byProfile[""], last)
	values := map[string]string{}
	for i, g := range slices.Backward(a.given) {
		a.given[i].key = g.springKey()
		values[a.given[i].key] = g.Value
	}
	for i := len(environment); i < len(a.given); i++ {
		a.given[i].Value = expand(a.given[i].Value, func(name string) string { return values[words.Fold(name)] })
	}
}
