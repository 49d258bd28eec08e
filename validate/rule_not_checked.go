package validate

import (
	"omm/diagram"
	"omm/internal/finding"
)

// NotChecked is the rule of the finding that stands for a verdict on a type of diagram that omm cannot read.
const NotChecked = "not-checked"

var notChecked = rule{NotChecked, finding.Warning, func(p *pass) {
	p.report(top, "this "+diagram.Type(p.text)+" was not checked, as omm reads only flowcharts, sequence and entity diagrams", "preview it with Mermaid")
}}
