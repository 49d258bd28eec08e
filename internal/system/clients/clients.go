// Package clients finds the code's requests, messages and connections, and joins them to what serves them.
package clients

import (
	"cmp"
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/system/deploy"
	"omm/internal/system/program"
)

// Served lists the RPCs and the consumers of queues, without their Service.
func Served(p *program.Program) []*facts.Entry {
	entries := servedRPCs(p)
	entries = append(entries, gatewayRoutes(p, entries)...)
	for _, c := range consumersOf(p) {
		entries = append(entries, c.Entry)
	}
	return entries
}

// Join adds to a system, whose other lists are complete, the links, the effects and the stores and outside services that the code shows.
func Join(p *program.Program, d *deploy.Deployment, s *facts.System) {
	j := &joiner{Program: p, deployment: d, system: s, services: map[string]*facts.Service{}, added: map[string]*facts.Service{}, links: map[[2]string]*facts.Link{},
		settingsOf: map[string][]*facts.Setting{}, given: map[string]map[string]deploy.Given{}, routes: map[string][]route{}, registered: map[facts.Place]bool{},
		addressed: map[[2]string]bool{}}
	j.configured, j.written = sync.OnceValue(j.findConfigured), sync.OnceValue(j.findWrittenHosts)
	for _, setting := range s.Settings {
		j.settingsOf[setting.Service] = append(j.settingsOf[setting.Service], setting)
	}
	for _, service := range s.Services {
		j.services[service.Name] = service
	}
	for _, l := range s.Links {
		j.links[[2]string{l.From, l.To}] = l
	}
	// Each step can choose among services by the links of those before it.
	j.joinSettings()
	j.joinProducts()
	j.joinWrittenAddresses()
	j.joinRPCs()
	j.joinHTTP()
	j.joinChannels()
	j.joinMessages()
	j.joinTables()
	j.dropStartOrder()
	j.nameProtocols()
}

// joiner adds to a system.
type joiner struct {
	*program.Program
	deployment *deploy.Deployment
	system     *facts.System
	services   map[string]*facts.Service
	added      map[string]*facts.Service // those that no manifest declares
	links      map[[2]string]*facts.Link

	settingsOf map[string][]*facts.Setting        // by service
	given      map[string]map[string]deploy.Given // by service and squeezed name
	routes     map[string][]route                 // by their last part that is no parameter
	registered map[facts.Place]bool               // where routes are
	addressed  map[[2]string]bool                 // the links for which the code has an address
	configured func() map[string]program.Value
	written    func() map[string][]facts.Expr // the texts that hold a URL, by its host
}

// maxEvidence is how many places a link lists: those of the manifests, and as many calls.
const maxEvidence = 8

// link notes that one service connects to another, which may be nil. What the code shows replaces a manifest's depends_on.
func (j *joiner) link(from, to *facts.Service, via string, at facts.Place, names ...string) {
	if to == nil || from.Name == "" || from == to {
		return
	}
	l := j.links[[2]string{from.Name, to.Name}]
	if l == nil {
		l = &facts.Link{From: from.Name, To: to.Name, Via: via}
		j.links[[2]string{from.Name, to.Name}], j.system.Links = l, append(j.system.Links, l)
	} else if l.Via == "depends_on" || len(l.Names) == 0 && (l.Via == "http" && via == "rpc" || l.Via == "cache" && via == "queue") { // an address does not tell those apart
		l.Via = via
	}
	if len(l.Evidence) < maxEvidence && !slices.Contains(l.Evidence, at) {
		l.Evidence = append(l.Evidence, at)
	}
	addNames(l, names...)
}

func addNames(l *facts.Link, names ...string) {
	for _, name := range names {
		if name = lang.Tidy(name, lang.MaxName); name != "" && !slices.Contains(l.Names, name) {
			l.Names = append(l.Names, name)
		}
	}
}

func (j *joiner) isLinked(from *facts.Service, to string) bool {
	return j.links[[2]string{from.Name, to}] != nil
}

// runners lists the services that run an expression. Code that none runs has one with no name, so that its effects are still noted.
func (j *joiner) runners(e facts.Expr) []*facts.Service {
	if all := j.deployment.ServicesOf(e.File.Path); len(all) > 0 && !j.deployment.IsTooling(e.File) {
		return all
	}
	return []*facts.Service{{}}
}

func (j *joiner) addEffect(call facts.Expr, effect facts.Effect) {
	effect.Name = lang.Tidy(effect.Name, lang.MaxName)
	if !slices.ContainsFunc(j.system.Effects[call], func(e facts.Effect) bool {
		return e.Kind == effect.Kind && e.Name == effect.Name && e.Service == effect.Service
	}) {
		j.system.Effects[call] = append(j.system.Effects[call], effect)
	}
}

// server picks, of the entries that fit a call, those of the one service that it can mean: the only one, or the only one that the caller is linked to.
func (j *joiner) server(from *facts.Service, fitting []*facts.Entry) []*facts.Entry {
	fitting = where(fitting, func(e *facts.Entry) bool { return j.deployment.Together(from, j.services[e.Service]) })
	for _, kept := range [][]*facts.Entry{fitting, where(fitting, func(e *facts.Entry) bool { return j.isLinked(from, e.Service) })} {
		if len(kept) > 0 && !slices.ContainsFunc(kept, func(e *facts.Entry) bool { return e.Service != kept[0].Service }) {
			return kept
		}
	}
	return nil
}

func where[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func byPlace(a, b facts.Expr) int {
	return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.Ref, b.Ref))
}
