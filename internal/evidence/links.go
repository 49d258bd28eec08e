package evidence

import (
	"slices"

	"omm/internal/system"
)

// addLinks gives e the links that lead from a service of its one end to a service of the other.
func (v *View) addLinks(e *Edge, element string) {
	links := system.Of(v.Index).Links
	if len(links) == 0 {
		return
	}
	from, to := v.hosts(element, e.From), v.hosts(element, e.To)
	for _, l := range links {
		if !from[l.From] || !to[l.To] {
			continue
		}
		if e.Support == None || e.Kind == "depends_on" {
			e.Support, e.Kind = Cited, l.Via
		}
		for _, at := range l.Evidence {
			e.Evidence = append(e.Evidence, Site(at))
		}
	}
}

// addInnerRequests gives e the requests that the code of its one end sends to that of the other, within one service.
func (v *View) addInnerRequests(e *Edge, element string) {
	requests := system.InnerRequests(v.Index)
	if len(requests) == 0 || e.Support != None {
		return
	}
	from, to := v.NodeFiles(element, e.From), v.NodeFiles(element, e.To)
	for _, r := range requests {
		if slices.Contains(from, r.At.File) && slices.Contains(to, r.To) {
			e.Support, e.Kind, e.Evidence = Cited, r.Via(), append(e.Evidence, Site(r.At))
		}
	}
}

// hosts holds the services that a node or a subgraph stands for, or has code of.
func (v *View) hosts(element, id string) map[string]bool {
	return v.services.get(element+"\n"+id, func() map[string]bool {
		s, names, homes := system.Of(v.Index), map[string]bool{}, map[string]bool{}
		for _, node := range append(slices.Clone(v.inside(element, id)), id) {
			for _, name := range v.meta(v.Target(element, node)).Services {
				names[name] = true
			}
		}
		for _, file := range v.NodeFiles(element, id) {
			homes[system.HomeOf(s, file)] = true
		}
		for _, service := range s.Services {
			if service.Dir != "" && homes[service.Dir] {
				names[service.Name] = true
			}
		}
		return names
	})
}
