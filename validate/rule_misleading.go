package validate

import (
	"omm/diagram"
	"omm/internal/finding"
)

// misleading reports what Mermaid draws otherwise than it was most likely meant.
var misleading = rule{"misleading", finding.Warning, func(p *pass) {
	p.relay(p.pitfalls, diagram.Misleading)
}}
