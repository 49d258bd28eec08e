package outline

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/system/deploy"
	"omm/internal/words"
)

var storeImages = set.Words("postgres postgresql postgis pgvector mysql mariadb mssql mongo mongodb redis valkey memcached elasticsearch opensearch cassandra clickhouse minio neo4j influxdb qdrant db")

// services draws the main compose file where the overview cannot tell its services apart, as they are built from the same code.
func (o *Outliner) services(files []*file) Perspective {
	if !slices.ContainsFunc(unitsOf(files), func(u *unit) bool { return len(u.services) > 1 }) {
		return Perspective{}
	}
	all, _ := deploy.ComposeServices(o.ix)
	services := mainCompose(all)
	if len(services) == 0 {
		return Perspective{}
	}
	p := Perspective{ID: archmap.Orchestration, Title: "Services", Description: "The services of " + services[0].File + ", and which of them call which."}
	paths, place := pathsOf(files), map[string]int{}
	for i, s := range services {
		place[s.Name] = i
		p.Groups = append(p.Groups, o.serviceGroup(s, paths))
	}
	for from, s := range services {
		linked := map[int]bool{from: true}
		for _, link := range s.Links {
			if to, ok := place[link.To]; ok && !linked[to] {
				linked[to] = true
				p.Arrows = append(p.Arrows, Arrow{From: from, To: to, Label: "depends on", Weight: 1, File: s.File, Line: link.Line})
			}
		}
	}
	retitle(p.Groups)
	drawStrongest(p.Arrows, len(p.Groups))
	return p
}

func (o *Outliner) serviceGroup(s deploy.ComposeService, paths []string) Group {
	g := Group{Title: plain.Shorten(plain.Line(s.Name), maxTitle), Description: "A service of " + s.File + "."}
	if s.Build != "" {
		g.Description = "Built from " + s.Build + "."
		if s.Build == "." {
			g.Description = "Built from this repository."
		}
		if own := below(paths, s.Build); len(own) > 0 {
			code := o.Describe(own)
			g.Files, g.Description = code.Files, g.Description+" "+prose(code.Description, 2)
		}
	} else if s.Image != "" {
		image, _, _ := strings.Cut(path.Base(s.Image), ":") // the tag would change with every upgrade
		g.Class, g.Description = classExternal, "Runs the image "+plain.Line(image)+"."
		if slices.ContainsFunc(words.Lower(image), func(word string) bool { return storeImages[word] }) {
			g.Class = classStore
		}
	}
	g.Description = strings.TrimSpace(g.Description)
	return g
}

// mainCompose picks the compose file nearest the root that has the most links
// and is not for examples, tests or an editor, and of its services the most linked.
func mainCompose(all []deploy.ComposeService) []deploy.ComposeService {
	links, best := map[string]int{}, ""
	for _, s := range all {
		if len(s.Links) == 0 || inAuxiliaryFolder(s.File) {
			continue
		}
		links[s.File] += len(s.Links)
		if best == "" || cmp.Or(strings.Count(best, "/")-strings.Count(s.File, "/"), links[s.File]-links[best]) > 0 {
			best = s.File
		}
	}
	services := slices.DeleteFunc(slices.Clone(all), func(s deploy.ComposeService) bool { return s.File != best })
	degree := map[string]int{}
	for _, s := range services {
		for _, link := range s.Links {
			degree[s.Name]++
			degree[link.To]++
		}
	}
	slices.SortStableFunc(services, func(a, b deploy.ComposeService) int {
		return cmp.Or(degree[b.Name]-degree[a.Name], cmp.Compare(a.Name, b.Name))
	})
	return services[:min(len(services), maxGroups)]
}
