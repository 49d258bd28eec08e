package check

import (
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index"
	"omm/internal/set"
)

// Outliner brings a copy of a map up to date with the code, as a scan with no agent would.
type Outliner func(*index.Index, *archmap.Map) *archmap.Map

// services holds each top picture that shows services against the one that a scan would leave.
// So the check asks for no service or link that the picture has no room for.
func (c *checker) services(outline Outliner) {
	var fresh *evidence.View
	for _, top := range c.Map.Children("") {
		stored := servicesShown(c.View, top.Path)
		if len(stored) == 0 {
			continue
		}
		if fresh == nil {
			fresh = evidence.Join(outline(c.Index, c.Map), c.Index)
		}
		now, at := servicesShown(fresh, top.Path), inMap(top.Path, "diagram.mmd", 1)
		for _, name := range set.Keys(now) {
			if !stored[name] {
				c.report(serviceDrift, true, at, rescan, "%s does not show %s", top.Path, name)
			}
		}
		for _, name := range set.Keys(stored) {
			if !now[name] {
				c.report(serviceDrift, true, at, rescan, "%s shows %s, which is gone", top.Path, name)
			}
		}
	}
}

// servicesShown names the services in a picture, and the links between them that the system still has or had.
func servicesShown(v *evidence.View, element string) map[string]bool {
	shown, services := map[string]bool{}, map[string][]string{}
	for _, child := range v.Map.Children(element) {
		services[child.Name()] = child.Meta.Services
		for _, name := range child.Meta.Services {
			shown["the service "+name] = true
		}
	}
	if top := v.Map.Elements[element]; top != nil {
		for _, cited := range top.Meta.Citations {
			if len(services[cited.From]) > 0 && len(services[cited.To]) > 0 && !slices.Contains(flowKinds, cited.Kind) {
				shown["the link "+evidence.Pair(cited.From, cited.To)] = true
			}
		}
	}
	return shown
}

// flowKinds are the arrows that rest on function bodies, or on an agent's word.
var flowKinds = []string{"", "call", "return", "order", "table"}
