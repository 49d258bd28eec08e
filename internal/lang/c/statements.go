package c

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

func (p *parser) statements(n tree.Node) {
	for child := range n.Children() {
		p.statement(child)
	}
}

// statement reads one, or a declaration: after an error, either may stand anywhere.
func (p *parser) statement(n tree.Node) {
	switch n.Kind() {
	case "", "access_specifier", "template_parameter_list", "statement_identifier":
	case "expression_statement":
		p.statements(n)
	case "declaration", "field_declaration", "function_definition":
		p.declaration(n)
	case "compound_statement":
		if at := n.Start() + p.shift - 1; at >= 0 && p.text[at] == ';' && p.Src[at] != ';' {
			p.Begin(facts.Loop, n.Line(), 0, 0) // a macro stands before it, as the head of a loop does
			defer p.End()
		}
		p.Enter()
		p.statements(n)
		p.Leave()
	case "if_statement":
		p.Enter()
		head := p.condition(n.Field("condition"))
		p.block(facts.If, n, head, n.Field("consequence"))
		if other := n.Field("alternative"); other.Exists() {
			p.block(facts.Else, other, head, other.Last())
		}
		p.Leave()
	case "switch_statement":
		p.Enter()
		p.condition(n.Field("condition"))
		p.statement(n.Field("body"))
		p.Leave()
	case "case_statement":
		// What a case declares is in scope in the next.
		head := n.Field("value")
		p.Branch(facts.Case, n.Line(), p.offset(head.Start()), p.offset(head.End()))
		p.statements(n)
		p.EndBranch()
	case "while_statement", "do_statement", "for_statement", "for_range_loop":
		p.loop(n)
	case "catch_clause":
		param := n.Field("parameters").First()
		p.begin(facts.Catch, n, param)
		p.declaration(param)
		p.statement(n.Field("body"))
		p.End()
	case "return_statement", "co_return_statement":
		p.Return(p.expr(n.First()))
	case "field_initializer":
		p.initializer(n)
	case "struct_specifier", "class_specifier", "union_specifier", "enum_specifier":
		p.defineType(n, false)
	case "type_definition":
		p.typedef(n)
	case "alias_declaration", "concept_definition":
		s := p.openAlias(n, n.Field("name"), n.Field("name").End())
		s.Type = p.typ(n.Field("type"))
		p.Close()
	case "namespace_alias_definition":
		p.using(n.Field("name").Text(), n.Last())
	case "using_declaration":
		if _, last := split(n.Last()); n.Has("namespace") {
			p.using("*", n.Last())
		} else {
			p.using(last.Text(), n.Last())
		}
	case "friend_declaration":
		p.statement(n.Child("function_definition"))
	case "linkage_specification", "template_declaration", tree.Error, "labeled_statement", "try_statement", "attributed_statement", "field_initializer_list", "init_statement":
		p.statements(n)
	default:
		p.expr(n)
	}
}

// offset is that in the file of one in the tree that is being read.
func (p *parser) offset(inTree int) int {
	if inTree == 0 {
		return 0
	}
	return inTree + p.shift
}

func (p *parser) begin(kind facts.BlockKind, opener, head tree.Node) {
	p.Begin(kind, opener.Line(), p.offset(head.Start()), p.offset(head.End()))
}

func (p *parser) block(kind facts.BlockKind, opener, head, body tree.Node) {
	p.begin(kind, opener, head)
	p.statement(body)
	p.End()
}

// condition reads what stands in the brackets of an if, a switch or a while, and returns the test.
func (p *parser) condition(n tree.Node) tree.Node {
	for child := range n.Children() {
		if name, _ := nameOf(child.Field("declarator")); child.Kind() == "declaration" && name.Exists() {
			p.bind(name, p.typ(child.Field("type")), p.expr(child.Field("value")))
		} else {
			p.statement(child)
		}
	}
	return n.Last()
}

func (p *parser) loop(n tree.Node) {
	p.Enter()
	defer p.Leave()
	test, body := n.Field("condition"), n.Field("body")
	p.statement(n.Field("initializer"))
	switch n.Kind() {
	case "while_statement":
		p.block(facts.Loop, n, p.condition(test), body)
	case "do_statement":
		if text := test.First().Text(); text == "0" || text == "false" { // the way to make one statement of a macro
			p.statement(body)
			return
		}
		p.begin(facts.Loop, n, test.First())
		p.statement(body)
		p.expr(test)
		p.End()
	case "for_statement":
		p.expr(test)
		p.begin(facts.Loop, n, test)
		p.statement(body)
		p.expr(n.Field("update"))
		p.End()
	default:
		name, _ := nameOf(n.Field("declarator"))
		p.bind(name, p.typ(n.Field("type")), p.Element(p.expr(n.Field("right"))))
		p.block(facts.Loop, n, n.Field("right"), body)
	}
}

// initializer reads a constructor's field(value) or Base(arguments). Only their spelling tells the two apart.
func (p *parser) initializer(n tree.Node) {
	name, args := n.First(), n.Last().Map(p.expr)
	text := name.Text()
	if name.Kind() != "field_identifier" || text != "" && text[0] >= 'A' && text[0] <= 'Z' && !strings.HasSuffix(text, "_") {
		p.New(p.path(name, true), n.Line(), args...)
	} else if field := p.Member(p.Self(n.Line()), text, n.Line()); len(args) == 1 {
		p.Assign(field, args[0])
	}
}
