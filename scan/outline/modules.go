package outline

import (
	"cmp"
	"slices"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/internal/set"
)

// modules draws how the modules of a workspace depend on one another.
func (o *Outliner) modules(files []*file, kept Kept) Perspective {
	byHome := map[*folder]*part{}
	var parts []*part
	for _, f := range files {
		home := f.dir.home()
		if home.module == nil || f.auxiliary != product {
			continue
		}
		if byHome[home] == nil {
			byHome[home] = &part{folder: home}
			parts = append(parts, byHome[home])
		}
		p := byHome[home]
		p.files, p.weight = append(p.files, f), p.weight+f.weight
	}
	shown := mostLinked(parts)
	keptFirst(shown, kept.Groups[archmap.DependencyMap], func(p *part, g Group) bool { return set.Has(g.Files, p.files[0].Path) })
	if shown = shown[:min(len(shown), MaxGroups)]; len(shown) < several {
		return Perspective{}
	}
	p := Perspective{ID: archmap.DependencyMap, Title: "Dependency map", Description: "How the modules of the build depend on one another."}
	if len(shown) == MaxGroups && len(parts) > MaxGroups {
		p.Description = "How the main modules of the build depend on one another. The overall architecture has them all."
	}
	for _, part := range shown {
		m := part.folder.module
		name := cmp.Or(m.Name, part.folder.name, o.projectTitle())
		if name[0] != '@' {
			name = cmp.Or(lastName(name), name)
		}
		g := o.group(part.files, plain.Shorten(plain.Line(name), MaxTitle))
		g.Description = cmp.Or(prose(m.Description, 2), part.folder.introduction(2), g.Description)
		p.Groups = append(p.Groups, g)
	}
	retitle(p.Groups)
	p.Arrows = o.Arrows(p.Groups)
	return p
}

// mostLinked lists the parts that have to do with the others, those with the most first.
func mostLinked(parts []*part) []*part {
	parts = heaviestFirst(parts)[:min(len(parts), maxCompared)]
	score := map[*part]int{}
	for i, row := range links(parts) {
		for j, count := range row {
			if count > 0 {
				score[parts[i]] += min(parts[i].weight, parts[j].weight)
				score[parts[j]] += min(parts[i].weight, parts[j].weight)
			}
		}
	}
	parts = slices.DeleteFunc(parts, func(p *part) bool { return score[p] == 0 })
	slices.SortStableFunc(parts, func(a, b *part) int { return score[b] - score[a] })
	return parts
}
