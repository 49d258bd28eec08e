package deploy

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/words"
)

// merger makes one unit of those that several variants of one system declare.
type merger struct {
	*repository
	roles          map[role]int
	prefixes       map[string]int // how many units' names start with each word
	byName, byRole map[string][]*unit
}

// role is what a unit runs, in one variant.
type role struct{ variant, what string }

// merge keeps the first unit of each service, whose variant names it.
func (r *repository) merge(declared []*unit) (units []*unit) {
	m := &merger{repository: r, roles: map[role]int{}, prefixes: map[string]int{}, byName: map[string][]*unit{}, byRole: map[string][]*unit{}}
	for _, u := range declared {
		m.roles[role{u.variants[0], m.what(u)}]++
		for i, c := range u.Name {
			if c == '-' {
				m.prefixes[u.Name[:i+1]]++
			}
		}
	}
	for _, u := range declared {
		if same := m.find(u); same != nil {
			same.absorb(u)
			continue
		}
		units, m.byRole[m.what(u)] = append(units, u), append(m.byRole[m.what(u)], u)
		for _, name := range m.names(u) {
			m.byName[name] = append(m.byName[name], u)
		}
	}
	return units
}

// what is a unit's program, or else its product or its image.
func (m *merger) what(u *unit) string {
	if inside := m.programsIn(u.Dir); len(inside) == 1 && u.Dir != "" {
		return inside[0]
	}
	return cmp.Or(u.Dir, u.Product, imageName(u.image))
}

// names lists those that a unit answers to, and its own without a start that many have: "shop-cart" as "cart".
func (m *merger) names(u *unit) (names []string) {
	const many = 3
	for _, host := range u.hosts {
		if host != "" {
			names = append(names, words.Fold(host))
		}
	}
	for i := range u.Name {
		if m.prefixes[u.Name[:i]] >= many {
			names = append(names, words.Fold(u.Name[i:]))
		}
	}
	return slices.Compact(names)
}

// find gives the earlier unit that is the same service, or nil.
func (m *merger) find(u *unit) *unit {
	what, image := m.what(u), imageName(u.image)
	isNear := func(other *unit) bool {
		return paths.Within(other.scope, u.scope) || paths.Within(u.scope, other.scope)
	}
	isVariant := func(other *unit) bool { return !slices.Contains(other.variants, u.variants[0]) && isNear(other) }
	// Kubernetes has no projects. The objects in another folder may be those for another cluster.
	isElsewhere := func(other *unit) bool {
		return u.variants[0] == "kubernetes" && paths.Dir(u.File) != paths.Dir(other.File)
	}
	for _, name := range m.names(u) {
		for _, other := range m.byName[name] {
			isAlike := m.what(other) == what
			if isVariant(other) && (isAlike || (other.Dir == "" || u.Dir == "") && m.isNamedAlike(u, other)) || isElsewhere(other) && isAlike && isNear(other) {
				return other
			}
		}
	}
	for _, other := range m.byRole[what] {
		isTwin := u.Dir != "" && image == imageName(other.image) && slices.EqualFunc(u.command, other.command, func(a, b value) bool { return a.text == b.text })
		alone := m.roles[role{u.variants[0], what}] == 1 && m.roles[role{other.variants[0], what}] == 1
		switch {
		case u.ends != other.ends:
		case isTwin && image != "" && u.File != other.File && strings.HasPrefix(u.Name, image) && strings.HasPrefix(other.Name, image): // api-jvm, and in another file api-native
			other.Name = image
			return other
		case isTwin && isElsewhere(other),
			isVariant(other) && (alone || strings.Contains(words.Fold(u.Name), words.Fold(other.Name)) || strings.Contains(words.Fold(other.Name), words.Fold(u.Name))):
			return other
		}
	}
	return nil
}

// isNamedAlike reports whether two units share a whole name. A part of one does not make a server a program: "redis-cart" is not the cart.
func (m *merger) isNamedAlike(a, b *unit) bool {
	return a.Product == b.Product || slices.ContainsFunc(a.hosts, func(host string) bool {
		return host != "" && slices.ContainsFunc(b.hosts, func(other string) bool { return words.Fold(host) == words.Fold(other) })
	})
}

func (u *unit) absorb(other *unit) {
	if u.Dir == "" && other.Dir != "" && u.Product == "" {
		u.Dir, u.Kind, u.entry = other.Dir, other.Kind, other.entry
	}
	u.server, u.ends = cmp.Or(u.server, other.server), u.ends && other.ends
	u.variants, u.hosts, u.ports = append(u.variants, other.variants...), append(u.hosts, other.hosts...), append(u.ports, other.ports...)
	u.given, u.labels, u.mounts = append(u.given, other.given...), append(u.labels, other.labels...), append(u.mounts, other.mounts...)
	u.needs, u.routes, u.command = append(u.needs, other.needs...), append(u.routes, other.routes...), append(u.command, other.command...)
}
