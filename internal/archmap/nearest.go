package archmap

import (
	"maps"
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/plain"
)

// Nearest returns up to three paths that someone who typed path, which is no element, may have meant.
func (m *Map) Nearest(path string) []string {
	all := slices.Sorted(maps.Keys(m.Elements))
	var near []string
	for _, p := range all {
		if strings.HasSuffix(strings.ToLower("/"+p), strings.ToLower("/"+path)) {
			near = append(near, p)
		}
	}
	if len(near) == 0 {
		near = m.nearestByName(path)
	}
	if len(near) == 0 {
		var names []string
		for _, p := range all {
			names = append(names, paths.Base(p))
		}
		names = plain.Nearest(paths.Base(path), names)
		near = slices.DeleteFunc(all, func(p string) bool { return !slices.Contains(names, paths.Base(p)) })
	}
	return near[:min(len(near), 3)]
}

// nearestByName follows path down from the top, and takes the nearest names at each level.
func (m *Map) nearestByName(path string) []string {
	near := []string{""}
	for typed := range strings.SplitSeq(path, "/") {
		if len(near) == 0 {
			break
		}
		parent := near[0]
		var names []string
		for _, e := range m.children[parent] {
			names = append(names, e.Name())
		}
		near = plain.Nearest(typed, names)
		for i, name := range near {
			near[i] = Join(parent, name)
		}
	}
	return near
}
