package rust

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/link"
	"omm/internal/strs"
)

func (p *parser) let(n tree.Node) {
	stated, pattern := n.Field("type"), n.Field("pattern")
	typ, value := p.typ(stated), p.expr(n.Field("value"))
	if value != 0 && strs.ContainsAny(stated.Text(), "<_", " _>") { // the value says what the type leaves out
		typ = 0
	}
	if otherwise := n.Field("alternative"); otherwise.Exists() {
		p.Begin(facts.Else, otherwise.Line(), n.Start(), n.Field("value").Or(pattern).End())
		p.items(otherwise)
		p.End()
	}
	if pattern.Kind() == "identifier" {
		p.Declare(nameOf(pattern), n.Line(), typ, value)
	} else {
		p.bind(pattern, p.Typed(typ, value))
	}
}

// bind declares the variables of a pattern that a value is matched against.
func (p *parser) bind(n tree.Node, value facts.Ref) {
	switch n.Kind() {
	case "identifier", "shorthand_field_identifier":
		if name := nameOf(n); strs.IsCapitalized(name) { // a constant or a variant
			p.Name(name, n.Line())
		} else {
			p.Declare(name, n.Line(), 0, value)
		}
	case "scoped_identifier":
		p.expr(n)
	case "tuple_pattern":
		p.bindEach(n, value)
	case "tuple_struct_pattern":
		switch name := n.Field("type"); {
		case name.Text() == "Some" || name.Text() == "Ok":
			p.bind(name.Next(), p.unwrapped(value))
		case name.Text() == "Err":
			p.bind(name.Next(), 0)
		case shapes[lastName(name)] == link.Wrapper && p.Op(value) == facts.Param && p.Op(p.File.Nodes[value].X) == facts.Generic:
			p.expr(name)
			p.bind(name.Next(), value)
		default:
			p.bindEach(n, p.expr(name))
		}
	case "struct_pattern":
		whole := p.Typed(p.typ(n.Field("type")), 0)
		for field := range n.Children() {
			if name := field.Field("name"); field.Kind() == "field_pattern" {
				p.bind(field.Field("pattern").Or(name), p.Member(whole, nameOf(name), name.Line()))
			}
		}
	case "slice_pattern":
		value = p.Element(value)
		fallthrough
	default:
		for inner := range n.Children() {
			if inner.FieldName() != "condition" {
				p.bind(inner, value)
			}
		}
	}
}

// bindEach matches the patterns in parentheses against the items of a tuple.
func (p *parser) bindEach(list tree.Node, tuple facts.Ref) {
	position := 0
	for n := range list.All() {
		switch {
		case n.Kind() == ",":
			position++
		case n.Kind() == "remaining_field_pattern":
			tuple = 0
		case n.IsNamed() && n.FieldName() != "type":
			p.bind(n, p.Nth(tuple, position))
		}
	}
}

// block reads a body in a scope of its own.
func (p *parser) block(n tree.Node) facts.Ref {
	p.Enter()
	defer p.Leave()
	return p.items(n)
}

// guarded reads a condition, with the variables that it binds, and then the body that it guards.
func (p *parser) guarded(kind facts.BlockKind, n, body tree.Node) facts.Ref {
	condition := n.Field("condition")
	p.Enter()
	defer p.Leave()
	p.expr(condition)
	tree.Begin(p.Builder, kind, n, condition)
	defer p.End()
	return p.items(body)
}

func (p *parser) conditional(n tree.Node) facts.Ref {
	value := p.guarded(facts.If, n, n.Field("consequence"))
	if otherwise := n.Field("alternative"); otherwise.Exists() {
		tree.Begin(p.Builder, facts.Else, otherwise, n.Field("condition"))
		value = p.Either(value, p.expr(otherwise.First()))
		p.End()
	}
	return value
}

func (p *parser) loop(n tree.Node) {
	pattern, over := n.Field("pattern"), n.Field("value")
	item := p.Element(p.expr(over))
	p.Begin(facts.Loop, n.Line(), pattern.Or(over).Start(), over.Or(pattern).End())
	p.bind(pattern, item)
	p.items(n.Field("body"))
	p.End()
}

func (p *parser) match(n tree.Node) facts.Ref {
	subject := p.expr(n.Field("value"))
	var values []facts.Ref
	for arm := range n.Field("body").Children() {
		pattern := arm.Field("pattern")
		if first := arm.First(); first.Kind() == "attribute_item" && isTestOnly(first.First()) {
			continue
		}
		tree.Begin(p.Builder, facts.Case, arm, pattern)
		p.bind(pattern, subject)
		p.expr(pattern.Field("condition"))
		if value := arm.Field("value").Or(arm); !strings.HasPrefix(value.Text(), "Err(") {
			values = append(values, p.expr(value))
		} else {
			p.expr(value)
		}
		p.End()
	}
	return p.Either(values...)
}
