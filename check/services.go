package check

import (
	"slices"
	"strings"
	"sync"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/set"
	"omm/internal/system"
)

// Outliner brings a copy of a map up to date with the code, as a scan with no agent would.
type Outliner func(*index.Index, *archmap.Map) *archmap.Map

// services holds each top picture that shows services against the system. It asks only for what a scan would
// change too, and so for no service or link that the picture has no room for.
func (c *checker) services(outline Outliner) {
	if err := c.CheckManifests(); err != nil {
		c.report(serviceDrift, true, inMap(archmap.Overall, "diagram.mmd", 1), "fix the manifest", "%v", err)
		return
	}
	fresh := sync.OnceValue(func() *evidence.View { return evidence.Join(outline(c.Index, c.Map), c.Index) })
	for _, top := range c.Map.Children("") {
		stored := servicesIn(c.Map, top.Path)
		if len(stored) == 0 || !isTop(top.Path) {
			continue
		}
		now, at := servicesIn(fresh().Map, top.Path), inMap(top.Path, "diagram.mmd", 1)
		for _, name := range set.Keys(now) {
			if stored[name] == nil {
				c.report(serviceDrift, c.isDeployed(name) && !now[name].Meta.Undrawn, at, rescan, "%s does not show the service %s", top.Path, name)
			}
		}
		for _, name := range set.Keys(stored) {
			if el := stored[name]; now[name] == nil && c.kindOf(name) == "" {
				// A name with a dot is an outside service's host.
				c.report(serviceDrift, !el.Meta.Undrawn && !strings.Contains(name, "."), at, rescan, "%s shows the service %s, which is gone", top.Path, name)
			}
		}
		drawn := map[string]bool{}
		for _, e := range c.Edges(top.Path) {
			drawn[archmap.Pair(e.From, e.To)] = true
		}
		for _, e := range fresh().Edges(top.Path) {
			to, link := c.Map.Elements[top.Path+"/"+e.To], archmap.Pair(e.From, e.To)
			if to != nil && e.Support == evidence.Cited && !drawn[link] && slices.ContainsFunc(to.Meta.Services, c.isDeployed) {
				c.report(serviceDrift, true, place{top.Path, e.Evidence[0].File, e.Evidence[0].Line}, rescan, "%s does not show the link %s", top.Path, link)
			}
		}
	}
}

// kindOf is "" for a service that the system lacks.
func (c *checker) kindOf(service string) facts.ServiceKind {
	for _, s := range system.Of(c.Index).Services {
		if s.Name == service {
			return s.Kind
		}
	}
	return ""
}

// isDeployed is false for other people's services. Calls to those rest on function bodies, and come and go with small edits.
func (c *checker) isDeployed(service string) bool {
	kind := c.kindOf(service)
	return kind != "" && kind != facts.OutsideService
}

// isServiceBox reports whether a node stands for services that have no code here.
func (c *checker) isServiceBox(element, nodeID string) bool {
	el := c.Map.Elements[c.Target(element, nodeID)]
	return el != nil && len(el.Meta.Services) > 0 && len(el.Meta.Sources) == 0
}

// servicesIn holds the child of an element that stands for each service.
func servicesIn(m *archmap.Map, element string) map[string]*archmap.Element {
	children := map[string]*archmap.Element{}
	for _, child := range m.Children(element) {
		for _, name := range child.Meta.Services {
			children[name] = child
		}
	}
	return children
}
