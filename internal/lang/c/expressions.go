package c

import (
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

func (p *parser) expr(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "null", "nullptr", "char_literal", "primitive_type", "field_identifier":
		return 0
	case "identifier", "type_identifier":
		if strings.IndexByte(n.Text(), pasted) >= 0 {
			return 0
		}
		return p.Name(n.Text(), n.Line())
	case "qualified_identifier", "template_function", "template_type":
		return p.path(n, false)
	case "this":
		return p.Self(n.Line())
	case "number_literal", "true", "false":
		return p.Literal(n.Text(), n.Line())
	case "string_literal":
		return p.String(content(n), n.Line())
	case "raw_string_literal":
		return p.String(n.Child("raw_string_content").Text(), n.Line())
	case "concatenated_string":
		return p.concatenation(n)
	case "field_expression":
		return p.selection(n)
	case "call_expression":
		return p.call(n)
	case "parenthesized_expression", "parameter_pack_expansion", "extension_expression":
		return p.expr(n.First())
	case "pointer_expression":
		x := p.expr(n.Field("argument"))
		if p.cpp && n.Has("*") {
			return p.Through(x, arrow)
		}
		return x
	case "subscript_expression":
		return p.Index(p.expr(n.Field("argument")), p.expr(n.Field("index").Or(n.Field("indices").First())))
	case "assignment_expression":
		return p.assignment(n)
	case "binary_expression":
		left, right := p.expr(n.Field("left")), p.expr(n.Field("right"))
		if p.cpp && n.Has("+") {
			return p.Concat(left, right)
		}
		return 0
	case "comma_expression":
		p.expr(n.Field("left"))
		return p.expr(n.Field("right"))
	case "conditional_expression":
		test := n.Field("condition")
		p.expr(test)
		return p.Either(p.arm(facts.If, test, n.Field("consequence")), p.arm(facts.Else, test, n.Field("alternative")))
	case "cast_expression":
		return p.cast(n)
	case "compound_literal_expression":
		typ := p.typ(n.Field("type"))
		if p.cpp && !n.Has("(") { // Point{1, 2}
			return p.New(typ, n.Line(), n.Field("value").Map(p.item)...)
		}
		return p.Typed(typ, p.expr(n.Field("value")))
	case "initializer_list":
		return p.Tuple(n.Map(p.item)...)
	case "new_expression":
		p.expr(n.Field("placement"))
		typ := p.typ(n.Field("type"))
		return p.construct(n.Field("type").Text(), typ, n.Line(), func() []facts.Ref { return n.Field("arguments").Map(p.item) })
	case "lambda_expression":
		return p.lambda(n)
	case "co_await_expression":
		return p.Element(p.expr(n.Field("argument")))
	case "type_descriptor":
		p.typ(n)
		return 0
	}
	p.statements(n)
	return 0
}

// arm is one value of a ? b : c. Only one with a call in it is worth a block.
func (p *parser) arm(kind facts.BlockKind, test, n tree.Node) facts.Ref {
	if strings.HasSuffix(n.Text(), ")") && n.Kind() != "conditional_expression" {
		p.begin(kind, n, test)
		defer p.End()
	}
	return p.expr(n)
}

// item is one of an initializer list.
func (p *parser) item(n tree.Node) facts.Ref {
	if n.Kind() != "initializer_pair" {
		return p.expr(n)
	}
	value := p.expr(n.Field("value"))
	for d := range n.Children() {
		if d.Kind() == "subscript_designator" {
			p.expr(d.First())
		}
	}
	return p.designated(n.First(), value)
}

// designated is .a.b = value, from the designator d on.
func (p *parser) designated(d tree.Node, value facts.Ref) facts.Ref {
	if d.Next().FieldName() == "designator" {
		value = p.Tuple(p.designated(d.Next(), value))
	}
	if d.Kind() == "field_designator" {
		return p.Pair(d.First().Text(), d.Line(), value)
	}
	return value
}

func (p *parser) selection(n tree.Node) facts.Ref {
	x := p.expr(n.Field("argument"))
	if p.cpp && n.Has("->") && p.Op(x) != facts.Self {
		x = p.Through(x, arrow)
	}
	_, field := split(n.Field("field"))
	name := plainName(field)
	if strings.IndexByte(name, pasted) >= 0 {
		return 0
	}
	return p.Generic(p.Member(x, name, field.Line()), field.Field("arguments").Map(p.typ)...)
}

func (p *parser) assignment(n tree.Node) facts.Ref {
	left, value := n.Field("left"), p.expr(n.Field("right"))
	if local := p.Lookup(left.Text()); local != 0 && left.Kind() == "identifier" {
		if op := p.Op(value); op == facts.Name || op == facts.Member {
			value = p.Either(local, value) // it may be a function, and another branch may choose another
		}
		if n.Has("=") {
			p.Set(left.Text(), n.Line(), value)
		}
		return p.Lookup(left.Text())
	}
	target := p.expr(left)
	if op := p.Op(target); op == facts.Name || op == facts.Member || op == facts.Element {
		p.Assign(target, value)
	}
	return target
}

// cast is (type)value, or (name)(arguments), which the grammar cannot tell from it.
func (p *parser) cast(n tree.Node) facts.Ref {
	typ, value := n.Field("type"), n.Field("value")
	if local := p.Lookup(typ.Text()); local != 0 && value.Kind() == "parenthesized_expression" && p.Op(local) != facts.TypeParam && !p.inMacro {
		return p.Call(local, n.Line(), p.expr(value))
	}
	return p.Typed(p.typ(typ), p.expr(value))
}

func (p *parser) call(n tree.Node) facts.Ref {
	function, args := n.Field("function"), n.Field("arguments")
	_, last := split(function)
	if last.Kind() == "template_function" {
		typeArgument := last.Field("arguments").First()
		switch plainName(last) {
		case "static_cast", "dynamic_cast", "reinterpret_cast", "const_cast", "bit_cast":
			return p.Typed(p.typ(typeArgument), p.expr(args.First()))
		case "static_pointer_cast", "dynamic_pointer_cast":
			return p.Typed(p.Generic(p.Builtin("shared_ptr"), p.typ(typeArgument)), p.expr(args.First()))
		case "make_unique", "make_shared", "make_optional":
			typ := p.typ(typeArgument)
			return p.Typed(p.Generic(p.Builtin("shared_ptr"), typ), p.New(typ, n.Line(), args.Map(p.expr)...))
		}
	}
	if function.Kind() == "primitive_type" { // int(x)
		return p.Typed(p.typ(function), p.expr(args.First()))
	}
	if name := function.First(); function.Kind() == "parenthesized_expression" && name.Kind() == "identifier" &&
		p.Lookup(name.Text()) == 0 && args.First().Exists() && !args.First().Next().Exists() { // far more often a cast than a call
		return p.Typed(p.TypeName(name.Text(), name.Line()), p.expr(args.First()))
	}
	if function.Kind() == "parenthesized_expression" && function.First().Kind() == "pointer_expression" { // (*f)(x) is f(x)
		function = function.First().Field("argument")
	}
	callee := p.expr(function)
	if startsThread(function.Text()) {
		p.Begin(facts.Async, n.Line(), 0, 0)
		defer p.End()
	}
	return p.Call(callee, n.Line(), args.Map(p.argument)...)
}

// argument is one of a call. A macro may be given statements.
func (p *parser) argument(n tree.Node) facts.Ref {
	if n.Kind() == "compound_statement" {
		p.statement(n)
		return 0
	}
	return p.expr(n)
}

// construct is a construction of a type that is spelled as written.
func (p *parser) construct(written string, typ facts.Ref, line int, args func() []facts.Ref) facts.Ref {
	if startsThread(written) {
		p.Begin(facts.Async, line, 0, 0)
		defer p.End()
	}
	if values := args(); p.isNamedType(typ) {
		return p.New(typ, line, values...)
	}
	return p.Typed(typ, 0)
}

func startsThread(name string) bool {
	switch name {
	case "pthread_create", "thrd_create", "CreateThread", "_beginthread", "_beginthreadex", "std::thread", "std::jthread", "std::async":
		return true
	}
	return false
}

func (p *parser) lambda(n tree.Node) facts.Ref {
	p.Enter()
	defer p.Leave()
	for capture := range n.Field("captures").Children() {
		if name := capture.Field("left"); name.Exists() {
			p.Declare(name.Text(), name.Line(), 0, p.expr(capture.Field("right")))
		}
	}
	s, d := p.Open(facts.Closure, "", n.Line(), n.EndLine()), n.Field("declarator")
	p.parameters(d.Field("parameters"))
	s.Type = p.typ(d.Child("trailing_return_type").First())
	p.statement(n.Field("body"))
	return p.Close()
}

// concatenation is "a" "b", which is one string unless a macro stands in it.
func (p *parser) concatenation(n tree.Node) facts.Ref {
	var text strings.Builder
	for part := range n.Children() {
		if part.Kind() != "string_literal" {
			return p.Concat(n.Map(p.expr)...)
		}
		text.WriteString(content(part))
	}
	return p.String(text.String(), n.Line())
}

// content is that of a string, with its escapes decoded.
func content(n tree.Node) string {
	if first := n.First(); first.Kind() != "escape_sequence" && !first.Next().Exists() {
		return first.Text()
	}
	var text strings.Builder
	for part := range n.Children() {
		piece := part.Text()
		if part.Kind() == "escape_sequence" {
			if c, _, _, err := strconv.UnquoteChar(piece, '"'); err == nil {
				piece = string(c)
			} else if code, err := strconv.ParseUint(piece[1:], 8, 8); err == nil { // Go wants three digits
				piece = string(rune(code))
			} else {
				piece = strings.TrimSuffix(piece[1:], "\n")
			}
		}
		text.WriteString(piece)
	}
	return text.String()
}
