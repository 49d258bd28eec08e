package deploy

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/lang"
	"omm/internal/secret"
	"omm/internal/set"
)

// ComposeService is a service as one compose project declares it, before variants are merged.
type ComposeService struct {
	Name  string        `json:"name"`
	File  string        `json:"file"`
	Image string        `json:"image,omitempty"`
	Build string        `json:"build,omitempty"` // the folder that it is built from
	Links []ComposeLink `json:"links,omitempty"`
}

// ComposeLink is one service's use of another, with the line of the service's file that says so.
type ComposeLink struct {
	To    string `json:"to"`
	Line  int    `json:"line"`
	Quote string `json:"quote"`
}

// ComposeServices lists those of every compose project, samples too, and the compose files that are broken.
func ComposeServices(ix *index.Index) (services []ComposeService, skipped []facts.Skip) {
	r, projects := newRepository(ix, true), map[string][]*unit{}
	units := r.composeUnits()
	skipped = slices.Clone(r.skips())
	r.joinCode(units)
	for _, u := range units {
		projects[u.variants[0]] = append(projects[u.variants[0]], u)
	}
	lines := map[string][]string{}
	for _, project := range set.Keys(projects) {
		d := newDeployment(r)
		slices.SortStableFunc(projects[project], func(a, b *unit) int { return cmp.Compare(a.Name, b.Name) })
		for _, u := range projects[project] {
			d.add(u)
		}
		for _, u := range d.units {
			if lines[u.File] == nil {
				lines[u.File] = strings.Split(secret.Redact(r.text(u.File)), "\n")
			}
			services = append(services, d.report(u, lines[u.File]))
		}
	}
	return services, skipped
}

func (d *Deployment) report(u *unit, lines []string) ComposeService {
	s := ComposeService{Name: u.Name, File: u.File, Image: lang.Tidy(u.writtenImage, lang.MaxName)}
	if u.build != nil && d.exists(u.build.context) {
		s.Build = cmp.Or(u.Dir, u.build.context)
	}
	d.Links = nil
	for _, need := range u.needs {
		d.link(u, d.needed(u, need), "", need.Place)
	}
	d.linkSettings(u)
	for _, l := range d.Links {
		if at := slices.IndexFunc(l.Evidence, func(p facts.Place) bool { return p.File == u.File && p.Line <= len(lines) }); at >= 0 {
			line := l.Evidence[at].Line
			s.Links = append(s.Links, ComposeLink{l.To, line, strings.TrimSuffix(lang.Tidy(lines[line-1], lang.MaxName), "…")})
		}
	}
	slices.SortFunc(s.Links, func(a, b ComposeLink) int { return cmp.Compare(a.To, b.To) })
	return s
}
