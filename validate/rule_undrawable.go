package validate

import "omm/diagram"

// undrawable reports what Mermaid parses and then fails to draw.
var undrawable = rule{"undrawable", Error, func(p *pass) {
	p.relay(p.pitfalls, diagram.Undrawable)
}}
