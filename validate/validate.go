// Package validate checks a map's diagrams and files, and fixes what has one right answer.
// Each rule is a value in a file of its own. Rules report, and never print.
package validate

import (
	"slices"

	"omm/diagram"
	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/finding"
	"omm/internal/parallel"
)

// rule is one check of one diagram.
type rule struct {
	name  string
	level string
	check func(*pass)
}

var (
	// textRules hold for any diagram.
	textRules = []rule{syntax, sizeLimit, undrawable, misleading}
	// mapRules hold for an element's diagram as well.
	mapRules = []rule{graphDeclaration, refExists, refSelf, edgeLabel, nodeCount, classdefName, classdefColor, childNode}
)

// pass is a diagram under one rule.
type pass struct {
	text             string
	chart            *diagram.Flowchart // nil for another type of diagram
	errors, pitfalls []diagram.Error
	// Only for mapRules.
	m       *archmap.Map
	element *archmap.Element

	rule     rule
	findings []finding.Finding
}

// top is the place of a finding on the diagram as a whole.
var top = diagram.Pos{Line: 1, Column: 1}

func (p *pass) report(pos diagram.Pos, message, fix string) *finding.Finding {
	f := finding.Finding{Level: p.rule.level, Rule: p.rule.name, Message: message, Fix: fix}
	locate(&f, p.text, pos)
	p.findings = append(p.findings, f)
	return &p.findings[len(p.findings)-1]
}

// relay reports the parser's faults of the given kinds.
func (p *pass) relay(faults []diagram.Error, kinds ...diagram.Kind) {
	for _, fault := range faults {
		if slices.Contains(kinds, fault.Kind) {
			p.report(fault.Pos, fault.Message, fault.Fix).Fixable = fault.Repairable()
		}
	}
}

func (p *pass) apply(rules ...rule) {
	for _, p.rule = range rules {
		p.rule.check(p)
	}
}

// checkText checks one diagram; with an element, as that element's diagram in m.
func checkText(text string, m *archmap.Map, e *archmap.Element) []finding.Finding {
	p := pass{text: text, m: m, element: e}
	if !p.parse() {
		p.apply(notChecked)
		return p.findings
	}
	p.apply(textRules...)
	if e != nil && p.chart == nil {
		p.apply(graphDeclaration)
	} else if e != nil {
		p.apply(mapRules...)
	}
	return p.findings
}

// parse reads the text, and tells whether omm has a parser for its type.
func (p *pass) parse() bool {
	if p.chart, p.errors = diagram.Parse(p.text); p.chart != nil {
		p.pitfalls = diagram.Pitfalls(p.chart)
		return true
	}
	switch diagram.Type(p.text) {
	case sequence.Header:
		d, errors := sequence.Parse(p.text)
		p.errors, p.pitfalls = errors, sequence.Pitfalls(d)
	case er.Header:
		d, errors := er.Parse(p.text)
		p.errors, p.pitfalls = errors, er.Pitfalls(d)
	default:
		return false
	}
	return true
}

// Map checks an element and all below it; "" is the whole map. The findings come element by element.
func Map(m *archmap.Map, element string) []finding.Finding {
	elements := m.Subtree(element)
	found := make([][]finding.Finding, len(elements))
	parallel.Each(len(elements), func(i int) { found[i] = Element(m, elements[i]) })
	broken := brokenFiles(m, element)
	findings := broken[""]
	for i, e := range elements {
		all := append(found[i], broken[e.Path]...)
		sortByPlace(all)
		findings = append(findings, all...)
	}
	return findings
}

// Element checks one element's diagram, and the diagrams within its other fields.
// m must name the perspectives and the element's children.
func Element(m *archmap.Map, e *archmap.Element) (findings []finding.Finding) {
	for _, field := range archmap.Fields {
		text := e.Fields[field]
		if text == "" || archmap.Conflicted(text) { // brokenFiles names the markers; more would only echo them
			continue
		}
		var found []finding.Finding
		switch {
		case field == archmap.Diagram:
			found = checkText(text, m, e)
		case field.IsDiagram():
			found = checkText(text, nil, nil)
		default:
			found, _ = checkMarkdown(text)
		}
		if len(found) > 0 {
			findings = append(findings, inFile(found, e.Path, e.File(field))...)
		}
	}
	sortByPlace(findings)
	return findings
}
