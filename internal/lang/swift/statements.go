package swift

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// statements reads those of a file or a body, and gives the value of the last.
func (p *parser) statements(list tree.Node) (last facts.Ref) {
	for n := range list.Children() {
		last = p.expr(n)
	}
	return last
}

// statement reads what is no expression. An if or a switch has a value too.
func (p *parser) statement(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "if_statement":
		return p.conditional(n)
	case "guard_statement":
		start, end := p.conditions(n)
		p.Begin(facts.Else, n.Line(), start, end)
		p.statements(n.Child("statements"))
		p.End()
	case "while_statement", "repeat_while_statement":
		p.Enter()
		start, end := p.conditions(n)
		p.Begin(facts.Loop, n.Line(), start, end)
		p.statements(n.Child("statements"))
		p.End()
		p.Leave()
	case "for_statement":
		pattern, over := n.Child("pattern"), n.Field("collection")
		item := p.Element(p.expr(over))
		p.Begin(facts.Loop, n.Line(), pattern.Or(over).Start(), over.Or(pattern).End())
		p.bind(pattern, item, true)
		p.expr(n.Child("where_clause"))
		p.statements(n.Child("statements"))
		p.End()
	case "switch_statement":
		return p.choice(n)
	case "catch_block":
		pattern := n.Child("pattern")
		tree.Begin(p.Builder, facts.Catch, n, pattern)
		p.Declare("error", n.Line(), 0, 0)
		p.bind(pattern, 0, false)
		p.statements(n.Child("statements"))
		p.End()
	case "control_transfer_statement":
		if s := p.Current(); s != nil && strings.HasPrefix(n.Text(), "return") {
			p.Return(p.expected(n.Last(), s.Type))
		} else {
			p.statements(n)
		}
	case "statements":
		p.Enter()
		defer p.Leave()
		return p.statements(n)
	default:
		if !p.declaration(n) {
			p.statements(n)
		}
	}
	return 0
}

func (p *parser) conditional(n tree.Node) (value facts.Ref) {
	p.Enter()
	start, end := p.conditions(n)
	p.Begin(facts.If, n.Line(), start, end)
	otherwise := n.Child("else")
	if body := n.Child("statements"); !otherwise.Exists() || body.Start() < otherwise.Start() {
		value = p.statements(body)
	}
	p.End()
	p.Leave()
	if otherwise.Exists() {
		p.Begin(facts.Else, otherwise.Line(), start, end)
		value = p.Either(value, p.expr(otherwise.Next()))
		p.End()
	}
	return value
}

// conditions reads those of an if, a guard or a while, which the grammar gives as one row of parts, and returns their span.
func (p *parser) conditions(n tree.Node) (start, end int) {
	var parts []tree.Node
	for part := range n.All() {
		if kind := part.Kind(); kind == "{" || kind == "else" {
			if parts != nil {
				break
			}
		} else if part.FieldName() != "" || parts != nil {
			parts = append(parts, part)
		}
	}
	if parts == nil {
		return 0, 0
	}
	depth, from := 0, 0
	for i, part := range parts {
		switch part.Kind() {
		case "(":
			depth++
		case ")":
			depth--
		case ",":
			if depth == 0 {
				p.condition(parts[from:i])
				from = i + 1
			}
		}
	}
	p.condition(parts[from:])
	return parts[0].Start(), parts[len(parts)-1].End()
}

func (p *parser) condition(parts []tree.Node) {
	for i, part := range parts {
		if part.Kind() == "=" && i+1 < len(parts) {
			p.bindParts(parts[:i], p.expr(parts[i+1]), false)
			return
		}
	}
	if len(parts) > 1 && parts[0].Kind() == "value_binding_pattern" { // `if let name` unwraps what has that name
		p.Declare(nameOf(parts[1]), parts[1].Line(), 0, p.expr(parts[1]))
		return
	}
	for _, part := range parts {
		if part.IsNamed() {
			p.expr(part)
		}
	}
}

func (p *parser) choice(n tree.Node) facts.Ref {
	subject := p.expr(n.Field("expr"))
	var values []facts.Ref
	for entry := range n.Children() {
		if entry.Kind() == tree.Error {
			p.statements(entry)
		}
		if entry.Kind() != "switch_entry" {
			continue
		}
		tree.Begin(p.Builder, facts.Case, entry, entry.First())
		for part := range entry.Children() {
			if part.Kind() == "switch_pattern" {
				p.bind(part.First(), subject, false)
			} else if value := p.expr(part); part.Kind() == "statements" {
				values = append(values, value)
			}
		}
		p.End()
	}
	return p.Either(values...)
}

// bind declares the variables of a pattern that a value is matched against. declares says that a let stands before it.
func (p *parser) bind(pattern tree.Node, value facts.Ref, declares bool) {
	var parts []tree.Node
	for part := range pattern.All() {
		parts = append(parts, part)
	}
	p.bindParts(parts, value, declares)
}

func (p *parser) bindParts(parts []tree.Node, value facts.Ref, declares bool) {
	for _, part := range parts {
		if part.Kind() == "as" || part.Kind() == "is" {
			value = p.Typed(p.typ(part.Next()), 0)
		} else if part.Kind() == "type_annotation" {
			value = p.Typed(p.typ(part), value)
		}
	}
	position, afterDot := -1, false // within the parentheses, if any
	for i, part := range parts {
		switch kind := part.Kind(); {
		case kind == "value_binding_pattern":
			declares = true
		case kind == "(" || kind == ",":
			position++
		case kind == "pattern" && position >= 0:
			p.bind(part, p.Nth(value, position), declares)
		case kind == "pattern":
			p.bind(part, value, declares)
		case kind == "user_type" && i+1 < len(parts) && parts[i+1].Kind() == ".":
			value = p.typ(part)
		case kind == "simple_identifier" && afterDot:
			value = p.caseOf(value, part)
		case kind == "simple_identifier" && position >= 0: // a label
		case kind == "simple_identifier" && declares:
			p.Declare(nameOf(part), part.Line(), 0, value)
		case part.IsNamed() && !isType(part) && kind != "type_annotation":
			p.expected(part, value)
		}
		afterDot = part.Text() == "."
	}
}

// caseOf is a case of the enum that a value belongs to, as a function of what the case holds.
func (p *parser) caseOf(value facts.Ref, name tree.Node) facts.Ref {
	switch {
	case name.Text() == "some":
		return p.FuncType(0, value)
	case name.Text() == "success":
		return p.Either(p.Member(value, name.Text(), name.Line()), p.Tuple(p.Element(value)))
	case strs.IsCapitalized(name.Text()):
		return p.TypeMember(value, nameOf(name), name.Line())
	}
	return p.Member(value, nameOf(name), name.Line())
}
