package swift

import (
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/link"
)

// The grammar reads `a + b.c()` as `(a + b).c()`, and `!a.b()` as `(!a).b()`. Real parentheses give a tuple,
// so an operator that has a member or a call straight after it stands for its last operand: see operand.

func (p *parser) expr(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "key_path_expression", "availability_condition", "statement_label", "modifiers":
	case "simple_identifier":
		return p.name(n)
	case "self_expression":
		return p.Self(n.Line())
	case "super_expression":
		return p.Super(n.Line())
	case "user_type", "array_type", "dictionary_type":
		return p.typ(n)
	case "navigation_expression":
		return p.member(p.operand(n.First()), n.Last().Last())
	case "call_expression", "constructor_expression":
		return p.call(n, 0)
	case "lambda_literal":
		return p.closure(n)
	case "line_string_literal", "multi_line_string_literal", "raw_string_literal":
		return p.text(n)
	case "integer_literal", "real_literal", "boolean_literal", "hex_literal":
		return p.Literal(n.Text(), n.Line())
	case "array_literal":
		return p.Array(n.Map(p.expr)...)
	case "dictionary_literal":
		var entries []facts.Ref
		for key := n.First(); key.Exists(); key = key.Next() {
			if value := key.Next(); key.FieldName() == "key" && value.FieldName() == "value" {
				entries, key = append(entries, p.Entry(p.expr(key), p.expr(value))), value
			}
		}
		return p.Record(entries...)
	case "tuple_expression":
		return p.tuple(n)
	case "try_expression", "await_expression", "directly_assignable_expression", "interpolated_expression":
		return p.expr(n.Last())
	case "postfix_expression":
		return p.expr(n.First())
	case "prefix_expression":
		return p.expected(n, 0)
	case "as_expression":
		value := p.expr(n.First())
		return p.Typed(p.typ(n.Last()), value)
	case "nil_coalescing_expression":
		value := p.expr(n.First())
		return p.Either(value, p.expected(n.First().Next(), value))
	case "ternary_expression":
		p.expr(n.Field("condition"))
		return p.Either(p.expr(n.Field("if_true")), p.expr(n.Field("if_false")))
	case "additive_expression":
		return p.Concat(n.Map(p.expr)...)
	case "equality_expression":
		p.expected(n.First().Next(), p.expr(n.First()))
	case "assignment":
		p.assignment(n)
	default:
		if isType(n) {
			return p.typ(n)
		}
		return p.statement(n)
	}
	return 0
}

// operand is what a member is taken of, or what is called.
func (p *parser) operand(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "additive_expression", "multiplicative_expression", "comparison_expression", "equality_expression", "conjunction_expression",
		"disjunction_expression", "nil_coalescing_expression", "range_expression", "infix_expression", "bitwise_operation", "ternary_expression":
		last := n.Last()
		for part := n.First(); part != last; part = part.Next() {
			p.expr(part)
		}
		return p.operand(last)
	}
	return p.expr(n)
}

// expected lowers an expression that stands where a type is wanted, so that `.name` is a member of that.
func (p *parser) expected(n tree.Node, typ facts.Ref) facts.Ref {
	switch {
	case n.Kind() == "call_expression" && n.First().Kind() == "prefix_expression":
		return p.call(n, typ)
	case n.Kind() != "prefix_expression":
		return p.expr(n)
	case strings.HasPrefix(n.Text(), ".") && n.Last().Kind() == "simple_identifier":
		if typ == 0 {
			typ = p.Builtin(link.WantedType)
		}
		return p.member(typ, n.Last())
	}
	return p.expr(n.Last())
}

func (p *parser) name(n tree.Node) facts.Ref {
	name := nameOf(n)
	digits, isShorthand := strings.CutPrefix(name, "$")
	position, err := 0, error(nil)
	switch {
	case name == "Self":
		return p.Flag(p.Self(n.Line()), facts.AsType)
	case !isShorthand:
		return p.Name(name, n.Line())
	}
	if position, err = strconv.Atoi(digits); err != nil {
		return p.Name(digits, n.Line()) // what a property's wrapper offers
	}
	const maxShorthand = 10 // more than any closure has
	if s := p.Current(); s == nil || s.Kind != facts.Closure || position < 0 || position > maxShorthand {
		return 0
	}
	for len(p.shorthand) <= position {
		p.shorthand = append(p.shorthand, p.Param("", n.Line(), 0, 0))
	}
	return p.shorthand[position]
}

func (p *parser) member(x facts.Ref, name tree.Node) facts.Ref {
	switch {
	case name.Text() == "self": // the type as a value
		return x
	case name.Kind() == "integer_literal":
		position, _ := strconv.Atoi(name.Text())
		return p.Nth(x, position)
	}
	return p.Member(x, nameOf(name), name.Line())
}

func (p *parser) tuple(n tree.Node) facts.Ref {
	var items []facts.Ref
	for item := range n.Children() {
		if item.FieldName() != "name" {
			items = append(items, p.expr(item))
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return p.Tuple(items...)
}

func (p *parser) assignment(n tree.Node) {
	left, right := n.First().First(), n.First().Next()
	target := p.expr(left)
	value := p.expected(right, target)
	if op := p.Op(target); op == facts.Name || op == facts.Member || op == facts.Element {
		p.Assign(target, value)
	}
}

// text lowers a string, with its escapes decoded.
func (p *parser) text(n tree.Node) facts.Ref {
	var parts []facts.Ref
	var run strings.Builder
	for part := range n.Children() {
		switch piece := part.Text(); part.Kind() {
		case "interpolated_expression", "raw_str_interpolation":
			if run.Len() > 0 {
				parts = append(parts, p.String(run.String(), part.Line()))
				run.Reset()
			}
			parts = append(parts, p.expr(part.Last()))
		case "str_escaped_char":
			if code, err := strconv.ParseInt(strings.Trim(piece, `\u{}`), 16, 32); err == nil {
				run.WriteRune(rune(code))
			} else if r, _, _, err := strconv.UnquoteChar(piece, '"'); err == nil {
				run.WriteRune(r)
			} else {
				run.WriteString(strings.TrimSpace(piece[1:]))
			}
		case "raw_str_part", "raw_str_end_part":
			run.WriteString(strings.Trim(strings.Trim(piece, "#"), `"`))
		default:
			run.WriteString(piece)
		}
	}
	if parts == nil {
		return p.String(run.String(), n.Line())
	}
	if run.Len() > 0 {
		parts = append(parts, p.String(run.String(), n.EndLine()))
	}
	return p.Concat(parts...)
}
