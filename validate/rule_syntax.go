package validate

import (
	"omm/diagram"
	"omm/internal/finding"
)

// syntax reports all text that Mermaid rejects. Where oh-my-mermaid has a rule
// of its own for the fault, the message ends with that rule's name.
var syntax = rule{"syntax", finding.Error, func(p *pass) {
	for _, e := range p.errors {
		switch e.Kind {
		case diagram.TooLarge:
			continue
		case diagram.BadHeader:
			e.Message += " [graph-declaration]"
		case diagram.Unbalanced:
			e.Message += " [balanced-brackets]"
		}
		p.report(e.Pos, e.Message, e.Fix).Fixable = e.Repairable()
	}
}}
