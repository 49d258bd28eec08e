package validate

import (
	"omm/diagram"
	"omm/internal/finding"
)

// graphDeclaration reports a header that Mermaid takes and oh-my-mermaid does not. For the others, see syntax.
var graphDeclaration = rule{"graph-declaration", finding.Warning, func(p *pass) {
	if p.chart == nil {
		p.report(top, "an element's diagram.mmd should be a flowchart, whose nodes stand for its children",
			"keep this "+diagram.Type(p.text)+" in another .mmd file in the same folder")
	}
	p.relay(p.pitfalls, diagram.NoDirection)
}}
