package validate

import (
	"fmt"
	"strings"

	"omm/diagram"
	"omm/internal/finding"
)

// classdefName reports a class that readers of other maps will not know.
var classdefName = rule{"classdef-name", finding.Warning, func(p *pass) {
	for _, class := range p.chart.Classes {
		if _, ok := diagram.Convention(class.Name); !ok {
			p.report(class.Pos, fmt.Sprintf("the class %q is not one of the map's", class.Name), "use one of "+strings.Join(diagram.ConventionNames(), ", "))
		}
	}
}}
