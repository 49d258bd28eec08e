package validate

import (
	"fmt"

	"omm/internal/archmap"
	"omm/internal/finding"
	"omm/internal/plain"
)

// The bounds are oh-my-mermaid's.
const fewestNodes, mostNodes = 3, 15

// nodeCount reports a diagram that is too bare or too crowded to help. One that omm drew
// shows the parts that the code has, be they only two.
var nodeCount = rule{"node-count", finding.Warning, func(p *pass) {
	n := len(p.chart.Nodes)
	if len(p.errors) > 0 || n == 0 || fewestNodes <= n && n <= mostNodes || p.element.Author(archmap.Diagram) != archmap.Person {
		return
	}
	fix := "show more of the element's parts, or drop the diagram and keep its description"
	if n > mostNodes {
		fix = "group nodes into child elements, each with a diagram of its own"
	}
	p.report(top, fmt.Sprintf("%s; %d to %d read best", plain.Count(n, "node"), fewestNodes, mostNodes), fix)
}}
