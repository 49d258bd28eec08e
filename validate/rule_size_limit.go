package validate

import (
	"omm/diagram"
	"omm/internal/finding"
)

// sizeLimit reports a diagram that is too large for GitHub to draw, or for omm to read.
var sizeLimit = rule{"size-limit", finding.Error, func(p *pass) {
	p.relay(p.errors, diagram.TooLarge)
	p.relay(p.pitfalls, diagram.TooLarge)
}}
