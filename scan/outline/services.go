package outline

import (
	"slices"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/plain"
)

// services draws those that the overview cannot tell apart, as they are built from the same code, with all that they have a link with.
func (o *Outliner) services(files []*file) Perspective {
	var names []string
	for _, u := range unitsOf(files) {
		if len(u.services) > 1 {
			names = append(names, u.services...)
		}
	}
	links := slices.DeleteFunc(slices.Clone(o.system.Links), func(l *facts.Link) bool {
		return isInfrastructureLink(l.Via) || o.service(l.To).Kind == facts.OutsideService || !slices.Contains(names, l.From) && !slices.Contains(names, l.To)
	})
	p := Perspective{ID: archmap.Orchestration, Title: "Services", Description: "The services that are built from the same code, and what each talks to."}
	place, paths := map[string]int{}, pathsOf(files)
	for _, l := range links {
		for _, name := range []string{l.From, l.To} {
			if _, ok := place[name]; !ok && len(p.Groups) < MaxGroups {
				place[name], p.Groups = len(p.Groups), append(p.Groups, o.deployedGroup(o.service(name), paths))
			}
		}
		from, hasFrom := place[l.From]
		if to, hasTo := place[l.To]; hasFrom && hasTo {
			label, crossing := linkLabel(l.Via, l.Names)
			p.Arrows = append(p.Arrows, Arrow{From: from, To: to, Label: label, Names: crossing, Weight: 1, Via: l.Via, Draw: len(p.Arrows) < MaxArrows})
		}
	}
	retitle(p.Groups)
	return p
}

func (o *Outliner) deployedGroup(s *facts.Service, paths []string) Group {
	if s.Dir == "" {
		return o.serviceBox(s)
	}
	return Group{Title: plain.Shorten(plain.Line(s.Name), MaxTitle), Services: []string{s.Name}, Files: below(paths, s.Dir), Description: "Declared in " + plain.Line(s.File) + "."}
}
