// Package deploy reads what the manifests say runs, how it is configured, and which parts it names.
package deploy

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

// Deployment is the system as far as it is known without the code's calls.
type Deployment struct {
	// Services are sorted by name. Every program of the repository is one, also if no manifest names it.
	Services []*facts.Service
	// Links are those that the manifests state by themselves, one for each pair of services.
	Links   []*facts.Link
	Skipped []facts.Skip

	*repository
	units       []*unit
	unitOf      map[*facts.Service]*unit
	byHost      map[string][]*unit
	bySubject   map[string][]*unit
	links       map[[2]*unit]*facts.Link
	ordered     map[*facts.Link]bool // those that only the order of starting shows
	mounted     map[string]bool      // the configuration files that some server is given
	runners     func() *runners
	usedScripts func() map[string]bool
}

// Given is a value that a manifest or a configuration file gives a service's setting.
type Given struct {
	Name string
	Kind facts.SettingKind
	// Value may be a secret. It is for finding hosts, and goes into no fact.
	Value string
	facts.Place
	// Shared says that it comes from a file or a block that services with different code are given.
	Shared bool

	key     string // the name as Spring compares it, once that is worked out
	dormant bool   // it belongs to a profile that no manifest turns on
}

// unit is a service with all that the manifests say of it.
type unit struct {
	facts.Service
	// variants are the ways of deploying that declare it: a compose project, a chart, the Kubernetes objects.
	variants []string
	// scope is the folder of the system that it belongs to, as a repository may hold several.
	scope        string
	hosts        []string // the names that it answers to
	ports        []string // on which it is reached, inside and from the host
	image        string
	writtenImage string // with its variables, whose values may be secret
	server       string // the web server that serves its code, if one does
	build        *build
	entry        string // the file that its command starts, if it names one
	workDir      string
	prepares     bool // others wait until it has ended
	ends         bool // it is a job that runs once
	command      []value
	given        []Given       // the weightiest first
	settled      []facts.Place // the keys whose use a framework decides
	labels       []Given
	mounts       []mount
	needs        []value // the services that start before it
	routes       []route // where it passes requests on to
}

// value is a text of a manifest, with its place.
type value struct {
	text string
	facts.Place
}

// mount is a file or folder of the repository, or the text of a ConfigMap's file, that a container sees at target.
type mount struct {
	source, target string
	inline         *value
}

// Read reads the manifests.
func Read(ix *index.Index) *Deployment {
	d := newDeployment(newRepository(ix, false))
	for _, u := range d.withPrograms(withoutPlainIngress(withoutJobs(d.merge(d.declaredUnits())))) {
		d.add(u)
	}
	markShared(d.units)
	d.linkSpring(d.springApps())
	for _, u := range d.units {
		d.addOwnSettings(u)
	}
	for _, u := range d.units {
		d.linkServers(u)
		d.linkSettings(u)
	}
	d.linkLooseProxies()
	d.linkStartOrder()

	d.runners, d.usedScripts = sync.OnceValue(d.findRunners), sync.OnceValue(d.findUsedScripts)
	slices.SortFunc(d.Services, func(a, b *facts.Service) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(d.Links, func(a, b *facts.Link) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	d.Skipped = d.skips()
	return d
}

// declaredUnits lists those of all manifests. The ones among the examples count if only they say how the programs run together.
func (r *repository) declaredUnits() []*unit {
	read := func() (units []*unit, programs int) {
		units = slices.DeleteFunc(slices.Concat(r.composeUnits(), r.aspireUnits(), r.kubernetesUnits(), r.helmUnits(), r.procfileUnits()), isChore)
		r.joinCode(units)
		dirs := map[string]bool{"": true}
		for _, u := range units {
			dirs[u.Dir] = true
		}
		return units, len(dirs) - 1
	}
	units, programs := read()
	if programs > 0 || len(r.programs) < 2 || r.sampleConfigs == nil {
		return units
	}
	configs, skipped := r.configs, slices.Clone(r.skipped)
	r.configs = set.Sorted(slices.Concat(configs, r.sampleConfigs))
	if examples, programs := read(); programs > 1 {
		return examples
	}
	r.configs, r.skipped = configs, skipped
	return units
}

func newDeployment(r *repository) *Deployment {
	return &Deployment{repository: r, mounted: map[string]bool{}, unitOf: map[*facts.Service]*unit{}, byHost: map[string][]*unit{},
		bySubject: map[string][]*unit{}, ordered: map[*facts.Link]bool{}, links: map[[2]*unit]*facts.Link{}}
}

func (d *Deployment) add(u *unit) {
	d.units, d.Services, d.unitOf[&u.Service] = append(d.units, u), append(d.Services, &u.Service), u
	d.answersTo(u, append(u.hosts, u.Name)...)
	subject := words.Fold(Subject(u.Name))
	d.bySubject[subject] = append(d.bySubject[subject], u)
}

func (d *Deployment) answersTo(u *unit, hosts ...string) {
	for _, host := range hosts {
		if host = strings.ToLower(host); host != "" && !slices.Contains(d.byHost[host], u) {
			d.byHost[host] = append(d.byHost[host], u)
		}
	}
}

// Settings lists what a service is given. Of several values for one name, the first is the one in force.
func (d *Deployment) Settings(s *facts.Service) []Given {
	if u := d.unitOf[s]; u != nil {
		return u.given
	}
	return nil
}

// At is the service that an address names, as seen from another: a URL, a DSN, "host:port" or a host. It is nil if there is none.
func (d *Deployment) At(from *facts.Service, address string) *facts.Service {
	for _, a := range addressesIn(address, true) {
		if u := d.resolve(d.unitOf[from], a); u != nil {
			return &u.Service
		}
	}
	return nil
}

// resolve finds the unit at an address. from may be nil.
func (d *Deployment) resolve(from *unit, a address) *unit {
	if a.isLocal() {
		return d.onPort(from, a)
	}
	if name, unknown := strings.CutPrefix(a.host, "{"); unknown {
		return d.calledAfter(from, strs.Before(name, "}"))
	}
	found := d.byHost[a.host]
	if name, domain, ok := strings.Cut(a.host, "."); found == nil && ok && d.isClusterDomain(domain) {
		if found = d.byHost[name]; found == nil { // a pod of a StatefulSet: db-0.db
			name, _, _ = strings.Cut(domain, ".")
			found = d.byHost[name]
		}
	}
	return nearest(from, found)
}

func (d *Deployment) isClusterDomain(domain string) bool {
	return d.namespaces[domain] || domain == "default" || domain == "service.consul" || strings.Contains(domain+".", ".svc.") || strings.HasPrefix(domain, "{")
}

// onPort finds what a developer's machine has at a port.
func (d *Deployment) onPort(from *unit, a address) *unit {
	if a.port == "" {
		return nil
	}
	return nearest(from, d.unitsWhere(func(u *unit) bool { return slices.Contains(u.ports, a.port) }))
}

func (d *Deployment) unitsWhere(fits func(*unit) bool) (found []*unit) {
	for _, u := range d.units {
		if fits(u) {
			found = append(found, u)
		}
	}
	return found
}

// nearest picks the one unit that another can mean: that of its own system, or else the only one.
func nearest(from *unit, found []*unit) *unit {
	if from != nil && len(found) > 1 {
		for _, fits := range []func(*unit) bool{
			func(u *unit) bool { return u.scope == from.scope },
			func(u *unit) bool { return paths.Within(u.scope, from.scope) },
		} {
			if near := slices.DeleteFunc(slices.Clone(found), func(u *unit) bool { return !fits(u) }); len(near) > 0 {
				found = near
				break
			}
		}
	}
	if len(found) == 1 {
		return found[0]
	}
	return nil
}
