package rust

import (
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func (p *parser) expr(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "label", "char_literal":
	case "identifier":
		return p.name(nameOf(n), n.Line())
	case "self":
		if forwarded := p.Lookup("self"); forwarded != 0 {
			return forwarded
		}
		return p.Self(n.Line())
	case "scoped_identifier":
		name := n.Field("name")
		if path := n.Field("path"); path.Exists() {
			return p.Member(p.typ(path), nameOf(name), name.Line())
		}
		return p.Free(nameOf(name), n.Line())
	case "field_expression":
		return p.field(p.expr(n.Field("value")), n.Field("field"))
	case "generic_function":
		return p.Generic(p.expr(n.Field("function")), p.types(n.Field("type_arguments"))...)
	case "call_expression":
		return p.call(p.expr(n.Field("function")), n.Line(), func() []facts.Ref { return p.exprs(n.Field("arguments")) })
	case "macro_invocation":
		return p.macro(p.macroName(n.Field("macro"), "!"), n.Last())
	case "struct_expression":
		return p.construct(n)
	case "closure_expression":
		return p.closure(n)
	case "string_literal", "raw_string_literal":
		return p.String(content(n), n.Line())
	case "integer_literal", "float_literal", "boolean_literal":
		return p.Literal(n.Text(), n.Line())
	case "array_expression":
		return p.Array(p.exprs(n)...)
	case "tuple_expression":
		return p.Tuple(p.exprs(n)...)
	case "index_expression":
		x := p.expr(n.First())
		if index := p.expr(n.First().Next()); n.First().Next().Kind() != "range_expression" {
			return p.Index(x, index)
		}
		return x
	case "try_expression":
		return p.unwrapped(p.expr(n.First()))
	case "await_expression":
		return p.Await(p.expr(n.First()))
	case "type_cast_expression":
		value := p.expr(n.Field("value"))
		return p.Typed(p.typ(n.Field("type")), value)
	case "reference_expression", "unary_expression", "parenthesized_expression", "expression_statement", "async_block", "unsafe_block", "const_block":
		if value := p.expr(n.Last()); !strings.HasSuffix(n.Text(), ";") {
			return value
		}
	case "binary_expression":
		if left, right := p.expr(n.Field("left")), p.expr(n.Field("right")); n.Field("operator").Text() == "+" {
			return p.Concat(left, right)
		}
	case "assignment_expression":
		left, value := n.Field("left"), p.expr(n.Field("right"))
		if left.Kind() == "field_expression" || left.Kind() == "index_expression" || left.Kind() == "identifier" && !p.Set(nameOf(left), n.Line(), value) {
			p.Assign(p.expr(left), value)
		} else {
			p.expr(left)
		}
	case "return_expression":
		p.Return(p.expr(n.First()))
	case "let_condition":
		p.bind(n.Field("pattern"), p.expr(n.Field("value")))
	case "block":
		return p.block(n)
	case "if_expression":
		return p.conditional(n)
	case "match_expression":
		return p.match(n)
	case "while_expression":
		p.guarded(facts.Loop, n, n.Field("body"))
	case "for_expression", "loop_expression":
		p.loop(n)
	default:
		p.items(n)
	}
	return 0
}

func (p *parser) exprs(list tree.Node) (refs []facts.Ref) {
	p.each(list, func(n tree.Node, _ attributes) { refs = append(refs, p.expr(n)) })
	return refs
}

func (p *parser) name(name string, line int) facts.Ref {
	switch name {
	case "None":
		return 0
	case "Self":
		return p.Self(line)
	}
	return p.Name(name, line)
}

func (p *parser) field(x facts.Ref, name tree.Node) facts.Ref {
	if name.Kind() == "integer_literal" {
		position, _ := strconv.Atoi(name.Text())
		return p.Nth(x, position)
	}
	return p.Member(x, nameOf(name), name.Line())
}

// call lowers a call. For the methods of the standard traits, which any type may have, it gives the value that they are known to return.
func (p *parser) call(callee facts.Ref, line int, arguments func() []facts.Ref) facts.Ref {
	named, typeArgument := callee, facts.Ref(0)
	if n := p.File.Nodes[callee]; n.Op == facts.Generic {
		named, typeArgument = n.X, p.File.Items(n.Args)[0]
	}
	name, node := p.NameOf(named), p.File.Nodes[named]
	spawns := name == "spawn" || name == "spawn_blocking" || name == "spawn_local"
	if spawns {
		p.Begin(facts.Async, line, 0, 0)
	}
	args := arguments()
	if spawns {
		p.End()
	}
	if node.Op == facts.Self { // Self(..)
		return p.New(callee, line, args...)
	}
	call := p.Call(callee, line, args...)
	switch {
	case node.Op != facts.Member:
	case p.File.Nodes[node.X].Flags&facts.AsType == 0:
		return p.methodResult(name, call, node.X, typeArgument, args)
	case p.Op(node.X) != facts.Self && (!strs.IsCapitalized(p.NameOf(node.X)) || shapes[p.NameOf(node.X)] != 0):
		if typeArgument != 0 && strings.HasPrefix(name, "from_") { // serde_json::from_str::<T>
			return p.Either(p.Typed(p.ListOf(typeArgument), 0), call)
		}
	case name == "default" || name == "from" || name == "parse" && len(args) == 0:
		return p.Typed(node.X, call)
	case name == "try_from" || name == "from_str":
		return p.Either(call, p.Typed(p.ListOf(node.X), 0))
	}
	return call
}

func (p *parser) methodResult(name string, call, receiver, typeArgument facts.Ref, args []facts.Ref) facts.Ref {
	switch name {
	case "clone", "to_owned":
		return receiver
	case "unwrap", "expect":
		if p.isLocked(receiver) {
			return receiver
		}
	case "zip":
		if len(args) == 1 {
			return p.Array(p.Tuple(p.Element(receiver), p.Element(args[0])))
		}
	case "parse", "json", "downcast", "downcast_ref", "downcast_mut":
		if typeArgument != 0 {
			return p.Typed(p.ListOf(typeArgument), call)
		}
	case "map_err", "or_else", "unwrap_or_else", "inspect_err", "map_or_else":
		// The closure is given the error, and not what the receiver holds.
		if len(args) > 0 && p.Op(args[0]) == facts.Declared {
			for _, param := range p.File.Items(p.File.Symbols[p.File.Nodes[args[0]].X].Params) {
				if typ := p.Builtin("error"); p.File.Nodes[param].X == 0 {
					p.File.Nodes[param].X = typ
				}
			}
		}
	}
	return call
}

// isLocked reports whether a value comes straight from a lock. It is then what the lock guards, whether or not a Result is around that.
func (p *parser) isLocked(ref facts.Ref) bool {
	n := p.File.Nodes[ref]
	if n.Op != facts.Call || n.Args != 0 {
		return false
	}
	name := p.NameOf(n.X)
	return name == "lock" || name == "read" || name == "write"
}

// unwrapped is what an Option or a Result holds.
func (p *parser) unwrapped(ref facts.Ref) facts.Ref {
	if p.isLocked(ref) {
		return ref
	}
	return p.Element(ref)
}

func (p *parser) construct(n tree.Node) facts.Ref {
	typ := p.typ(n.Field("name"))
	var args []facts.Ref
	for field := range n.Field("body").Children() {
		switch name := field.Last(); field.Kind() {
		case "field_initializer":
			args = append(args, p.Pair(nameOf(field.Field("field")), field.Line(), p.expr(field.Field("value"))))
		case "shorthand_field_initializer":
			args = append(args, p.Pair(nameOf(name), field.Line(), p.expr(name)))
		default:
			args = append(args, p.expr(name))
		}
	}
	return p.New(typ, n.Line(), args...)
}

func (p *parser) closure(n tree.Node) facts.Ref {
	s := p.Open(facts.Closure, "", n.Line(), n.EndLine())
	p.params(n.Field("parameters"))
	s.Type = p.typ(n.Field("return_type"))
	p.Return(p.expr(n.Field("body")))
	return p.Close()
}

func isString(n tree.Node) bool {
	return n.Kind() == "string_literal" || n.Kind() == "raw_string_literal"
}

// content is that of a string, with its escapes decoded.
func content(n tree.Node) string {
	if first := n.First(); first.Kind() != "escape_sequence" && !first.Next().Exists() {
		return first.Text()
	}
	var text strings.Builder
	continued := false // a backslash at the end of a line drops the space that follows
	for part := range n.Children() {
		piece := part.Text()
		switch {
		case part.Kind() != "escape_sequence" && continued:
			piece = strings.TrimLeft(piece, " \t\n")
		case part.Kind() == "escape_sequence":
			piece = unescape(piece)
		}
		continued = part.Text() == "\\\n"
		text.WriteString(piece)
	}
	return text.String()
}

func unescape(escape string) string {
	if code, err := strconv.ParseInt(strings.Trim(escape, `\ux{}`), 16, 32); err == nil {
		return string(rune(code))
	}
	if r, _, _, err := strconv.UnquoteChar(escape, '"'); err == nil {
		return string(r)
	}
	return strings.TrimSpace(escape[1:])
}
