package validate

import (
	"fmt"

	"omm/diagram"
	"omm/internal/finding"
)

// edgeLabel reports an arrow that does not say what passes along it.
var edgeLabel = rule{"edge-label", finding.Warning, func(p *pass) {
	var last diagram.Pos // with &, one link makes many edges
	for _, e := range p.chart.Edges {
		if e.Label == "" && e.Head == diagram.ArrowHead && e.Pos != last {
			last = e.Pos
			p.report(e.Pos, fmt.Sprintf("the arrow from %s to %s has no label", e.From, e.To), `say what it stands for: -->|"reads"|`)
		}
	}
}}
