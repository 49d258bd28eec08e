package validate

import (
	"fmt"
	"strings"

	"omm/diagram"
	"omm/internal/finding"
)

// classdefColor reports one of the map's classes in a colour other than its own.
var classdefColor = rule{"classdef-color", finding.Warning, func(p *pass) {
	for _, class := range p.chart.Classes {
		usual, _ := diagram.Convention(class.Name)
		for _, want := range usual.Styles {
			property, colour, _ := strings.Cut(want, ":")
			for _, style := range class.Styles {
				name, value, _ := strings.Cut(style, ":")
				if strings.TrimSpace(name) == property && !strings.EqualFold(strings.TrimSpace(value), colour) {
					p.report(class.Pos, fmt.Sprintf("the class %q has %s", class.Name, style), "write "+want)
				}
			}
		}
	}
}}
