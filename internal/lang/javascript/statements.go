package javascript

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// statements reads a node's children. top says that they stand directly in the file or in a namespace.
func (p *parser) statements(n tree.Node, top bool) {
	if !top && n.Kind() == "statement_block" {
		p.lookAhead(n)
	}
	for child := range n.Children() {
		p.statement(child, top)
	}
}

func (p *parser) statement(n tree.Node, top bool) {
	switch n.Kind() {
	case "", "empty_statement", "break_statement", "continue_statement", "statement_identifier":
	case "expression_statement":
		if inner := n.First(); inner.Kind() == "internal_module" {
			p.statement(inner, top)
		} else {
			p.expression(inner)
		}
	case "import_statement":
		p.importStatement(n)
	case "export_statement":
		p.exportStatement(n)
	case "return_statement":
		p.result(n.First())
	case "statement_block":
		p.Enter()
		p.statements(n, false)
		p.Leave()
	case "if_statement":
		p.ifStatement(n)
	case "for_statement", "while_statement", "do_statement":
		p.Enter()
		p.statement(n.Field("initializer"), false)
		head := condition(n)
		p.expression(head)
		tree.Begin(p.Builder, facts.Loop, n, head)
		p.statement(n.Field("body"), false)
		p.expression(n.Field("increment"))
		p.End()
		p.Leave()
	case "for_in_statement":
		p.forIn(n)
	case "switch_statement":
		p.expression(n.Field("value"))
		for arm := range n.Field("body").Children() {
			tree.Begin(p.Builder, facts.Case, arm, arm.Field("value"))
			p.statements(arm, false)
			p.End()
		}
	case "catch_clause":
		tree.Begin(p.Builder, facts.Catch, n, n.Field("parameter"))
		p.pattern(n.Field("parameter"), 0, p.declareLocal)
		p.statement(n.Field("body"), false)
		p.End()
	case "finally_clause":
		p.Begin(facts.Defer, n.Line(), 0, 0)
		p.statements(n, false)
		p.End()
	case "try_statement", "labeled_statement", "throw_statement", "with_statement":
		p.statements(n, false)
	case tree.Error:
		p.statements(n, top)
	default:
		if !p.declaration(n, declaration{statement: n, top: top}) {
			p.expression(n)
		}
	}
}

// condition is that of a statement, without its brackets or semicolon.
func condition(n tree.Node) tree.Node {
	head := n.Field("condition")
	if kind := head.Kind(); kind == "parenthesized_expression" || kind == "expression_statement" || kind == "empty_statement" {
		return head.First()
	}
	return head
}

func (p *parser) ifStatement(n tree.Node) {
	head, then, otherwise := condition(n), n.Field("consequence"), n.Field("alternative")
	p.expression(head)
	p.branch(facts.If, n, head)
	p.statement(then, false)
	p.End()
	if otherwise.Exists() {
		p.branch(facts.Else, otherwise, head)
		p.statement(otherwise.First(), false)
		p.End()
		return
	}
	if then.Kind() == "statement_block" {
		then = then.Last()
	}
	if kind := then.Kind(); kind == "return_statement" || kind == "throw_statement" || kind == "continue_statement" {
		p.narrow(head, false, 0)
	}
}

// branch begins the block that runs if a condition holds, or with Else if it does not.
func (p *parser) branch(kind facts.BlockKind, opener, head tree.Node) {
	tree.Begin(p.Builder, kind, opener, head)
	p.narrow(head, kind == facts.If, 0)
}

// maxTests is how deep in a condition a test of a type is looked for, as each link of a chain of "&&" looks again.
const maxTests = 6

// narrow gives local variables the types that follow from a condition being true or false.
func (p *parser) narrow(n tree.Node, holds bool, depth int) {
	if depth == maxTests {
		return
	}
	switch operator := n.Field("operator").Text(); {
	case n.Kind() == "parenthesized_expression":
		p.narrow(n.First(), holds, depth+1)
	case operator == "!":
		p.narrow(n.First(), !holds, depth+1)
	case operator == "&&" && holds, operator == "||" && !holds:
		p.narrow(n.First(), holds, depth+1)
		p.narrow(n.Last(), holds, depth+1)
	case operator == "instanceof" && holds && n.Last().Kind() == "identifier":
		if name := n.First(); name.Kind() == "identifier" && p.Lookup(name.Text()) != 0 {
			p.Declare(name.Text(), name.Line(), 0, p.Typed(p.expression(n.Last()), 0))
		}
	}
}

func (p *parser) forIn(n tree.Node) {
	left, right := n.Field("left"), n.Field("right")
	over := p.expression(right)
	p.Begin(facts.Loop, n.Line(), left.Start(), max(left.Start(), right.End()))
	if n.Has("in") {
		over = 0
	}
	p.pattern(left, p.Element(over), p.declareLocal)
	p.statement(n.Field("body"), false)
	p.End()
}
