package check

import (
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
		if len(stored) == 0 || !isTop(top.Path) {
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

// servicesShown names the services that a picture draws, and its arrows to them that no import stands behind.
func servicesShown(v *evidence.View, element string) map[string]bool {
	shown, isService := map[string]bool{}, map[string]bool{}
	for _, child := range v.Map.Children(element) {
		if child.Meta.Undrawn {
			continue
		}
		for _, name := range child.Meta.Services {
			shown["the service "+name], isService[child.Name()] = true, true
		}
	}
	for _, e := range v.Edges(element) {
		if isService[e.To] && e.Support != evidence.Import {
			shown["the link "+evidence.Pair(e.From, e.To)] = true
		}
	}
	return shown
}
