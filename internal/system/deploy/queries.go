package deploy

import (
	"cmp"

	"omm/internal/facts"
	"omm/internal/paths"
)

// NamedBy lists the services that a setting's value tells a service to connect to.
func (d *Deployment) NamedBy(from *facts.Service, g Given) (named []*facts.Service) {
	if isInbound(g.Name) {
		return nil
	}
	for _, a := range g.addresses() {
		// On a developer's machine, an own service's address is as often for links in mails.
		if u := d.resolve(d.unitOf[from], a); u != nil && (!a.isLocal() && !isOwnSite(g.Name) || u.Kind != facts.OwnService) {
			named = append(named, &u.Service)
		}
	}
	return named
}

// InstanceOf is the one server of a product that a service can mean, or nil.
func (d *Deployment) InstanceOf(from *facts.Service, product string) *facts.Service {
	if u := d.instanceOf(d.unitOf[from], product); u != nil && d.Together(from, &u.Service) {
		return &u.Service
	}
	return nil
}

// Together reports whether two services may belong to one system: a repository of samples holds many.
func (d *Deployment) Together(a, b *facts.Service) bool {
	x, y := d.unitOf[a], d.unitOf[b]
	return x == nil || y == nil || x.variants == nil || y.variants == nil || paths.Within(x.scope, y.scope) || paths.Within(y.scope, x.scope) ||
		d.links[[2]*unit{x, y}] != nil || !d.isWhole(x.scope) || !d.isWhole(y.scope)
}

// isWhole tells a system from a folder that deploys one service.
func (d *Deployment) isWhole(scope string) bool {
	return len(d.unitsWhere(func(u *unit) bool { return u.scope == scope })) > 1
}

// Via says how clients talk to a service, as far as its product and its kind tell. s may be nil.
func Via(s *facts.Service) string {
	if s == nil {
		return ""
	}
	return cmp.Or(productNamed(s.Product).via, map[facts.ServiceKind]string{facts.Store: "database", facts.Queue: "queue", facts.OutsideService: "http"}[s.Kind], "depends_on")
}

// OnlyStartOrder reports whether the manifests know no more of a link than that one side starts first.
func (d *Deployment) OnlyStartOrder(l *facts.Link) bool { return d.ordered[l] }
