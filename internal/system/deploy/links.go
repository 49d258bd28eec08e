package deploy

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/strs"
	"omm/internal/words"
)

// route is where a proxy passes the requests for a path.
type route struct {
	to   value
	path string
}

// maxEvidence is how many places a link lists. More are the same setting in further variants.
const maxEvidence = 4

// link notes that one unit connects to another, which may be nil. With no via, what the other is decides.
func (d *Deployment) link(from, to *unit, via string, at facts.Place, names ...string) {
	if to == nil || from == nil || to == from {
		return
	}
	l := d.links[[2]*unit{from, to}]
	if from.Product == "OpenTelemetry Collector" || from.Product == "Prometheus exporter" {
		via = "telemetry" // it watches the other, whatever that speaks
	}
	if l == nil {
		if via == "" && (to.Kind == facts.Store || to.Kind == facts.OutsideService) {
			via = Via(&to.Service)
		}
		l = &facts.Link{From: from.Name, To: to.Name, Via: cmp.Or(via, productNamed(to.Product).via, "depends_on")}
		d.links[[2]*unit{from, to}], d.Links = l, append(d.Links, l)
	} else if l.Via == "depends_on" && via != "" {
		l.Via = via
	}
	if len(l.Evidence) < maxEvidence && !slices.Contains(l.Evidence, at) {
		l.Evidence = append(l.Evidence, at)
	}
	for _, name := range names {
		if name = lang.Tidy(name, lang.MaxName); name != "" && !slices.Contains(l.Names, name) {
			l.Names = append(l.Names, name)
		}
	}
}

// linkTo links to the unit at an address, whose scheme may say how.
func (d *Deployment) linkTo(from *unit, a address, at facts.Place) {
	to, via := d.resolve(from, a), ""
	if p := productOf(a.scheme); to != nil && to.Dir == "" && to.Product == "" && (p.kind == facts.Store || p.kind == facts.Queue) {
		to.Kind, to.Product = p.kind, p.name // it speaks that protocol
	}
	if to != nil && to.Product == "" && to.Kind != facts.Store {
		switch a.scheme {
		case "http", "https", "ws", "wss", "lb":
			via = "http"
		case "grpc", "dns":
			via = "rpc"
		}
	}
	d.link(from, to, via, at)
}

// markShared marks the values that one line gives to services with different code.
func markShared(units []*unit) {
	type line struct {
		facts.Place
		name string
	}
	first, shared := map[line]string{}, map[line]bool{}
	for _, u := range units {
		for _, g := range u.given {
			at, code := line{g.Place, g.Name}, cmp.Or(u.Dir, imageName(u.image), u.Name)
			first[at] = cmp.Or(first[at], code)
			shared[at] = shared[at] || first[at] != code
		}
	}
	for _, u := range units {
		for i, g := range u.given {
			u.given[i].Shared = g.Shared || shared[line{g.Place, g.Name}]
		}
	}
}

// linkSettings links a unit to what its own variables, its command and its routes name.
func (d *Deployment) linkSettings(u *unit) {
	for _, r := range u.routes {
		for _, a := range addressesIn(r.to.text, true) {
			d.link(u, d.resolve(u, a), "proxy", r.to.Place, r.path)
		}
	}
	overridden, lookUp := map[string]bool{}, lookUpIn(u.given)
	for _, g := range u.given {
		if g.Kind == facts.Env {
			overridden[words.Fold(g.Name)] = true
		}
		if g.Shared || isInbound(g.Name) || g.Kind != facts.Env && (slices.Contains(u.settled, g.Place) || !namesHost(g.Name) && !words.Has(g.Name, "connection")) {
			continue
		}
		if g.Value == "" && (g.Kind != facts.Env || lookUp(g.Name) != "") {
			continue
		}
		for _, a := range g.addresses() {
			// In a container, localhost is the container. In a page or a program's own file, it is the developer's machine.
			if !a.isLocal() || g.Kind != facts.Env && !overridden[words.Fold(g.Name)] || strs.HasAnyPrefix(g.Name, "VITE_", "REACT_APP_", "NEXT_PUBLIC_", "NUXT_PUBLIC_", "VUE_APP_", "PUBLIC_") {
				d.linkTo(u, a, g.Place)
			}
		}
	}
	previous := ""
	for _, word := range u.command {
		for _, a := range addressesIn(previous+" "+word.text, false) {
			if !a.isLocal() {
				d.linkTo(u, a, word.Place)
			}
		}
		if previous = ""; strings.HasPrefix(word.text, "-") && !strings.ContainsAny(word.text, "= ") {
			previous = word.text
		}
	}
}

func (d *Deployment) needed(u *unit, need value) *unit {
	return nearest(u, d.byHost[strings.ToLower(strs.Before(need.text, ":"))])
}

// linkStartOrder adds what only the order of starting shows.
func (d *Deployment) linkStartOrder() {
	addressed, told := map[*unit]bool{}, map[*unit]bool{}
	for ends := range d.links {
		told[ends[0]], addressed[ends[1]] = true, true
	}
	for _, u := range d.units {
		for _, need := range u.needs {
			to := d.needed(u, need)
			back := d.links[[2]*unit{to, u}]
			switch {
			case to == nil || words.Has(to.Name, "init", "setup", "migrate", "migration", "migrations", "prestart"): // it has ended by then
			case u.Kind == facts.Store && to.Kind != facts.Store && productNamed(to.Product).via != "registry": // a store calls no agent or application
			case back != nil && back.Via != "depends_on": // a proxy is often started first, though it is the side that connects
			case to.Kind == facts.Infrastructure && to.Product == "" && told[to] && !addressed[to]: // it works on what others store, and is called by none
			default:
				isNew := d.links[[2]*unit{u, to}] == nil
				if d.link(u, to, "", need.Place); isNew && u.variants[0] != "aspire" { // whose references are addresses
					d.ordered[d.links[[2]*unit{u, to}]] = true
				}
			}
		}
	}
}
