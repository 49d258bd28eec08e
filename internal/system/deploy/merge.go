package deploy

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/words"
)

// merge makes one unit of those that several variants of one system declare. The first variant names it.
func merge(declared []*unit) (units []*unit) {
	type role struct{ variant, what string }
	what := func(u *unit) string { return cmp.Or(u.Dir, u.Product, imageName(u.image)) }
	count, byName, byRole := map[role]int{}, map[string][]*unit{}, map[string][]*unit{}
	for _, u := range declared {
		count[role{u.variants[0], what(u)}]++
	}
	for _, u := range declared {
		sameSystem := func(other *unit) bool {
			return !slices.Contains(other.variants, u.variants[0]) && (paths.Within(other.scope, u.scope) || paths.Within(u.scope, other.scope))
		}
		var same []*unit
		for _, host := range u.hosts {
			for _, other := range byName[words.Fold(host)] {
				if sameSystem(other) && (other.Dir == u.Dir || other.Dir == "" || u.Dir == "") {
					same = append(same, other)
				}
			}
		}
		for _, other := range byRole[what(u)] {
			// Kubernetes has no projects. The same image and command in another folder is the same service for another cluster.
			if u.Dir != "" && u.variants[0] == "kubernetes" && imageName(u.image) == imageName(other.image) && paths.Dir(u.File) != paths.Dir(other.File) &&
				slices.EqualFunc(u.command, other.command, func(a, b value) bool { return a.text == b.text }) {
				same = append(same, other)
			}
			alone := count[role{u.variants[0], what(u)}] == 1 && count[role{other.variants[0], what(u)}] == 1
			if sameSystem(other) && (alone || strings.Contains(words.Fold(u.Name), words.Fold(other.Name)) || strings.Contains(words.Fold(other.Name), words.Fold(u.Name))) {
				same = append(same, other)
			}
		}
		if len(same) > 0 {
			same[0].absorb(u)
			continue
		}
		units, byRole[what(u)] = append(units, u), append(byRole[what(u)], u)
		for _, host := range set.Sorted(u.hosts) {
			if host != "" {
				byName[words.Fold(host)] = append(byName[words.Fold(host)], u)
			}
		}
	}
	return units
}

func (u *unit) absorb(other *unit) {
	if u.Dir == "" && other.Dir != "" && u.Product == "" {
		u.Dir, u.Kind, u.entry = other.Dir, other.Kind, other.entry
	}
	u.server = cmp.Or(u.server, other.server)
	u.variants, u.hosts, u.ports = append(u.variants, other.variants...), append(u.hosts, other.hosts...), append(u.ports, other.ports...)
	u.given, u.labels, u.mounts = append(u.given, other.given...), append(u.labels, other.labels...), append(u.mounts, other.mounts...)
	u.needs, u.routes, u.command = append(u.needs, other.needs...), append(u.routes, other.routes...), append(u.command, other.command...)
}
