package validate

import (
	"omm/diagram"
	"omm/internal/finding"
	"omm/internal/plain"
)

// refExists reports an @reference to a perspective that is not there.
var refExists = rule{"ref-exists", finding.Error, func(p *pass) {
	seen := map[string]bool{}
	for _, ref := range diagram.Refs(p.chart) {
		if p.m.Elements[ref.Target] != nil || seen[ref.Target] {
			continue
		}
		seen[ref.Target] = true
		var names []string
		for _, e := range p.m.Children("") {
			names = append(names, e.Path)
		}
		fix := "name a perspective that `omm list` shows, or write a plain @ as #64;"
		if near := plain.Nearest(ref.Target, names); len(near) > 0 {
			fix = "did you mean @" + near[0] + "?"
		}
		p.report(ref.Pos, "@"+ref.Target+" does not exist", fix)
	}
}}
