package swift

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// call lowers a call or a subscript. wanted is the type that its place wants, if that is known.
func (p *parser) call(n tree.Node, wanted facts.Ref) facts.Ref {
	head, suffixes := n.First(), []tree.Node{n.Last()}
	// The grammar may read f(a) { } as a call of f(a).
	if inner := head.Last(); head.Kind() == "call_expression" && n.Last().First().Kind() == "lambda_literal" && strings.HasPrefix(inner.Text(), "(") {
		head, suffixes = head.First(), []tree.Node{inner, n.Last()}
	}
	first := suffixes[0].First()
	switch {
	case head.Kind() == "simple_identifier" && head.Text() == "defer":
		p.Begin(facts.Defer, n.Line(), 0, 0)
		p.statements(first.Child("statements"))
		p.End()
		return 0
	case head.Kind() == "array_literal" && !strings.HasPrefix(first.Text(), "["): // [T]()
		p.arguments(suffixes)
		return p.Typed(p.ListOf(p.expr(head.First())), 0)
	case head.Kind() == "dictionary_literal" && !strings.HasPrefix(first.Text(), "["):
		p.arguments(suffixes)
		return p.Typed(p.MapOf(p.expr(head.First()), p.expr(head.Last())), 0)
	}
	callee, constructs := p.callee(head, wanted)
	if strings.HasPrefix(first.Text(), "[") {
		args := append(p.arguments(suffixes), 0)
		return p.Index(callee, args[0])
	}
	async := startsTask(head)
	if async {
		p.Begin(facts.Async, n.Line(), 0, 0)
	}
	args := p.arguments(suffixes)
	if async {
		p.End()
	}
	if constructs {
		return p.New(callee, head.EndLine(), args...)
	}
	return p.Call(callee, n.Line(), args...)
}

// callee lowers what is called. For X.init it is X, which is then constructed.
func (p *parser) callee(head tree.Node, wanted facts.Ref) (ref facts.Ref, constructs bool) {
	switch {
	case head.Kind() == "prefix_expression" && head.Text() == ".init" && wanted != 0:
		return p.Typed(wanted, 0), true
	case head.Kind() == "prefix_expression":
		return p.expected(head, wanted), false
	case head.Kind() == "navigation_expression" && head.Last().Last().Text() == "init":
		if kind := head.First().Kind(); kind != "self_expression" && kind != "super_expression" {
			return p.operand(head.First()), true
		}
	}
	return p.operand(head), head.Text() == "Self"
}

// startsTask recognises Task { }, a task group's addTask and a queue's async.
func startsTask(callee tree.Node) bool {
	if callee.Kind() == "navigation_expression" {
		callee = callee.Last().Last()
	} else if callee.Kind() == "user_type" {
		callee = callee.First()
	}
	switch callee.Text() {
	case "Task", "detached", "addTask", "async", "asyncAfter":
		return true
	}
	return false
}

func (p *parser) arguments(suffixes []tree.Node) (args []facts.Ref) {
	for _, suffix := range suffixes {
		for part := suffix.First(); part.Exists(); part = part.Next() {
			switch label := part; part.Kind() {
			case "value_arguments":
				args = append(args, part.Map(p.argument)...)
			case "simple_identifier": // the label of a further closure
				part = part.Next()
				args = append(args, p.Pair(nameOf(label), label.Line(), p.expr(part)))
			case "lambda_literal":
				closure := p.closure(part)
				if !part.Next().Exists() {
					p.Flag(closure, facts.Trailing)
				}
				args = append(args, closure)
			default:
				p.expr(part)
			}
		}
	}
	return args
}

func (p *parser) argument(n tree.Node) facts.Ref {
	label := n.Child("value_argument_label")
	switch {
	case n.Kind() != "value_argument":
		return p.expr(n)
	case label.Exists():
		return p.Pair(nameOf(label), label.Line(), p.expr(label.Next()))
	}
	return p.expr(n.Last())
}

func (p *parser) closure(n tree.Node) facts.Ref {
	p.Enter()
	defer p.Leave()
	for capture := range n.Child("capture_list").Children() {
		if value := capture.Field("value"); value.Exists() {
			p.Declare(nameOf(capture.Field("name")), capture.Line(), 0, p.expr(value))
		}
	}
	outer, head := p.shorthand, n.Child("lambda_function_type")
	s := p.Open(facts.Closure, "", n.Line(), n.EndLine())
	p.shorthand = nil
	for param := range head.Child("lambda_function_type_parameters").Children() {
		name := param.First()
		if name.Next().Kind() == "simple_identifier" {
			name = name.Next()
		}
		p.Param(nameOf(name), param.Line(), p.typ(typeIn(param)), 0)
	}
	s.Type = p.typ(typeIn(head))
	p.body(n)
	p.shorthand = outer
	return p.Close()
}
