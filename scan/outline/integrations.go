package outline

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
)

// maxSystems leaves half of the picture to the project's own parts.
const maxSystems = MaxGroups/2 + 1

// contact is the project's use of one outside system.
type contact struct {
	remote
	packages map[string]bool
	touches  []touch
}

// touch is one file's import of a system's client, or a line of it that shows the system in use.
type touch struct {
	from  *file
	names []string
	spec  string
	line  int // 0 for an import
}

// integrations draws which parts of one program talk to which outside systems, if the overview leaves any of those out.
func (o *Outliner) integrations(files []*file, kept Kept) Perspective {
	shown := kept.Groups[archmap.Integrations]
	contacts := o.contactsOf(files, shown)
	if len(unitsOf(files)) > 1 || !slices.ContainsFunc(contacts, func(c *contact) bool { return len(c.packages) > 0 && !o.isInOverview(c.remote) }) {
		return Perspective{}
	}
	callers, owner := o.callers(o.topParts(files, kept.Boxes), contacts, shown)
	p := Perspective{ID: archmap.Integrations, Title: "External integrations", Groups: callers}
	var names []string
	for _, c := range contacts {
		g := Group{Title: c.title, Packages: slices.Sorted(maps.Keys(c.packages)), Class: classExternal, Description: string(c.kind) + "."}
		if len(g.Packages) > 0 {
			g.Description = string(c.kind) + ", reached through " + someOf(g.Packages, 4) + "."
		}
		if c.kind == database {
			g.Class = classStore
		}
		p.Arrows = append(p.Arrows, c.arrows(len(p.Groups), owner, len(callers))...)
		p.Groups, names = append(p.Groups, g), append(names, c.title)
	}
	p.Description = "What the code talks to outside itself: " + listOf(names) + "."
	retitle(p.Groups)
	drawStrongest(p.Arrows, len(p.Groups))
	return p
}

// isInOverview reports whether the system's facts have a service for what a library talks to. A mere protocol is no system.
func (o *Outliner) isInOverview(r remote) bool {
	return slices.ContainsFunc(o.system.Services, func(s *facts.Service) bool {
		return s.Dir == "" && (r.kind == protocol || strings.Contains(s.Product, r.title) || r.title == "Email" && s.Product == "Mail server" ||
			r.title == "SQL database" && s.Kind == facts.Store || r.title == "Job queue" && s.Kind != facts.OutsideService)
	})
}

// contactsOf finds the systems that the product uses most.
func (o *Outliner) contactsOf(files []*file, shown []Group) []*contact {
	bySystem := map[remote]*contact{}
	add := func(s remote, t touch) *contact {
		if bySystem[s] == nil {
			bySystem[s] = &contact{remote: s, packages: map[string]bool{}}
		}
		c := bySystem[s]
		c.touches = append(c.touches, t)
		return c
	}
	for _, f := range files {
		if f.auxiliary != product || f.Role == facts.Generated {
			continue
		}
		inward := o.callsOnlyOwn(f)
		for _, imp := range f.Imports {
			if s, ok := systemOf(imp); ok && (s.kind != protocol || !inward) {
				name := cmp.Or(imp.Package, imp.Spec)
				add(s, touch{from: f, names: namesFrom(f, imp), spec: name}).packages[name] = true
			}
		}
		for _, call := range f.leaving {
			for _, e := range o.system.Effects[call] {
				if e.Kind == facts.Runs {
					add(childProcesses, touch{from: f, spec: "runs", line: call.Line()})
				} else if e.Kind == facts.Requests && !o.isOwn(e) && (!inward || e.Service != "") {
					add(httpServices, touch{from: f, spec: "calls", line: call.Line()})
				}
			}
		}
	}
	contacts := slices.SortedFunc(maps.Values(bySystem), func(a, b *contact) int {
		return cmp.Or(b.interest()-a.interest(), cmp.Compare(a.title, b.title))
	})
	keptFirst(contacts, shown, func(c *contact, g Group) bool { return c.title == g.Title && c.interest() > 0 })
	contacts = contacts[:min(len(contacts), maxSystems)]
	slices.SortFunc(contacts, func(a, b *contact) int { return cmp.Compare(a.title, b.title) })
	return contacts
}

// callsOnlyOwn tells whether the requests that a file is known to send all go to the repository's own services.
func (o *Outliner) callsOnlyOwn(f *file) (own bool) {
	for _, e := range f.effects {
		if e.Kind == facts.Requests && (e.Service != "" || e.Entries != nil) {
			if own = o.isOwn(e); !own {
				return false
			}
		}
	}
	return own
}

// isOwn reports whether a request goes to the repository's own code, or to a proxy before it.
func (o *Outliner) isOwn(e facts.Effect) bool {
	return e.Entries != nil || e.Service != "" && o.service(e.Service).Kind != facts.OutsideService
}

// namesFrom is what an import takes. In Java that is the last word of its line.
func namesFrom(f *file, imp facts.Import) []string {
	if _, last := path.Split(strings.ReplaceAll(imp.Spec, ".", "/")); len(imp.Names) == 0 && f.Language != "csharp" && last != imp.Spec && last != strings.ToLower(last) {
		return []string{last}
	}
	return imp.Names
}

// interest ranks contacts: a system with a name of its own says more than "HTTP services".
func (c *contact) interest() int {
	if c.remote == httpServices || c.remote == childProcesses {
		return 0
	}
	return len(c.touches)
}

// topParts are the overview's boxes of code.
func (o *Outliner) topParts(files []*file, boxes []Group) (parts []*part) {
	for _, g := range boxes {
		parts = append(parts, newPart(o.lookUp(g.Files), g.Title))
	}
	if parts != nil {
		return parts
	}
	top := []*part{newPart(files, nameOf(files))}
	if len(files) > 1 {
		top = o.divide(files, true, MaxGroups)
	}
	for i, title := range o.titles(top) {
		parts = append(parts, newPart(top[i].files, title))
	}
	return parts
}

// callers picks the parts that touch the systems. Each stays whole, as a list of the files that do would change with every new one.
func (o *Outliner) callers(parts []*part, contacts []*contact, shown []Group) ([]Group, map[*file]int) {
	touches := map[*file]int{}
	for _, c := range contacts {
		for _, t := range c.touches {
			touches[t.from]++
		}
	}
	for _, p := range parts {
		p.weight = 0
		for _, f := range p.files {
			p.weight += touches[f]
		}
	}
	parts = slices.DeleteFunc(parts, func(p *part) bool { return p.weight == 0 })
	slices.SortFunc(parts, func(a, b *part) int { return cmp.Or(b.weight-a.weight, cmp.Compare(a.title, b.title)) })
	if room := MaxGroups - len(contacts); len(parts) > room {
		keptFirst(parts, shown, func(p *part, g Group) bool { return p.title == g.Title })
		parts = append(parts[:room-1:room-1], newPart(join(parts[room-1:]).files, "Other parts"))
	}
	groups, owner := make([]Group, len(parts)), map[*file]int{}
	for i, p := range parts {
		groups[i] = Group{Title: p.title, Files: pathsOf(p.files)}
		for _, f := range p.files {
			owner[f] = i
		}
	}
	return groups, owner
}

// arrows makes one arrow to the system from each caller that touches it.
func (c *contact) arrows(to int, owner map[*file]int, callers int) []Arrow {
	var arrows []Arrow
	for from := range callers {
		sum := newTraffic()
		var evidence touch
		for _, t := range c.touches {
			if owner[t.from] != from {
				continue
			}
			// An import is firmer evidence than a call, which any edit may change.
			if sum.weight++; sum.weight == 1 || t.line == 0 {
				evidence = t
			}
			for _, name := range t.names {
				sum.names[name]++
			}
		}
		if sum.weight > 0 {
			sum.targets[evidence.spec]++
			a := sum.arrow(from, to)
			if evidence.line > 0 {
				a.File, a.Line = evidence.from.Path, evidence.line
			}
			arrows = append(arrows, a)
		}
	}
	return arrows
}
