package manifest

import (
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
)

// Unit is a module of the build, as a linker needs it.
type Unit struct {
	facts.Module
	Uses  []*Unit  // the repository's units that it declares a dependency on
	Opens []string // the namespaces that all of its files see
	Tests bool     // all of its files are tests

	reaching sync.Once
	reached  map[*Unit]bool
}

// Reaches tells whether u depends on another unit, directly or not. Without a manifest, anything may.
func (u *Unit) Reaches(other *Unit) bool {
	if u == nil || other == nil || u == other {
		return true
	}
	u.reaching.Do(func() {
		u.reached = map[*Unit]bool{}
		for queue := slices.Clone(u.Uses); len(queue) > 0; queue = queue[1:] {
			if next := queue[0]; !u.reached[next] {
				u.reached[next] = true
				queue = append(queue, next.Uses...)
			}
		}
	})
	return u.reached[other]
}

// Connect lets each unit use those whose names it requires, and records them all as modules.
func Connect(p *lang.Project, units map[string]*Unit) {
	byName := map[string][]*Unit{}
	for _, u := range units {
		byName[u.Name] = append(byName[u.Name], u)
	}
	for _, u := range units {
		for _, name := range u.Requires {
			u.Uses = append(u.Uses, byName[name]...)
		}
		p.AddModule(u.Module)
	}
}
