package validate

import "omm/diagram"

// misleading reports what Mermaid draws otherwise than it was most likely meant.
var misleading = rule{"misleading", Warning, func(p *pass) {
	p.relay(p.pitfalls, diagram.Misleading)
}}
