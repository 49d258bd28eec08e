package validate

import (
	"omm/diagram"
	"omm/internal/finding"
)

// refSelf reports a perspective whose diagram refers to itself.
var refSelf = rule{"ref-self", finding.Error, func(p *pass) {
	for _, ref := range diagram.Refs(p.chart) {
		if ref.Target == p.element.Path {
			p.report(ref.Pos, "the diagram refers to itself: @"+ref.Target, "remove the @, or name another perspective")
			return
		}
	}
}}
