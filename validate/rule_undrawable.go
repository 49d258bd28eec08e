package validate

import (
	"omm/diagram"
	"omm/internal/finding"
)

// undrawable reports what Mermaid parses and then fails to draw.
var undrawable = rule{"undrawable", finding.Error, func(p *pass) {
	p.relay(p.pitfalls, diagram.Undrawable)
}}
