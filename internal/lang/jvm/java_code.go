package jvm

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// expr reads a statement or an expression, and gives its value.
func (r *javaReader) expr(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "null_literal", "break_statement", "continue_statement":
	case "identifier":
		return r.Name(n.Text(), n.Line())
	case "this":
		return r.Self(n.Line())
	case "super":
		return r.Super(n.Line())
	case "string_literal":
		return r.String(strs.Unescape(unquote(n.Text())), n.Line())
	case "decimal_integer_literal", "hex_integer_literal", "decimal_floating_point_literal", "character_literal", "true", "false":
		return r.Literal(n.Text(), n.Line())
	case "field_access":
		field := n.Field("field")
		if field.Kind() == "this" {
			return r.Typed(r.expr(n.First()), 0)
		}
		return r.Member(r.expr(n.First()), field.Text(), field.Line())
	case "method_invocation":
		return r.call(n)
	case "explicit_constructor_invocation":
		r.expr(n.Field("object"))
		return r.Call(r.expr(n.Field("constructor")), n.Line(), n.Field("arguments").Map(r.expr)...)
	case "object_creation_expression":
		return r.creation(n)
	case "method_reference":
		x := r.expr(n.First())
		if n.Has("new") {
			return x
		}
		return r.Member(x, n.Last().Text(), n.Last().Line())
	case "lambda_expression":
		return r.closure(n, func() facts.Ref {
			if params := n.Field("parameters"); params.Kind() == "identifier" {
				r.Param(params.Text(), params.Line(), 0, 0)
			} else {
				r.params(params)
			}
			return r.expr(n.Field("body"))
		})
	case "parenthesized_expression", "expression_statement", "class_literal", "yield_statement":
		return r.expr(n.First())
	case "type_identifier", "scoped_type_identifier", "generic_type", "array_type", "annotated_type":
		return r.typ(n)
	case "cast_expression":
		return r.Typed(r.typ(n.Field("type")), r.expr(n.Field("value")))
	case "array_access":
		return r.Index(r.expr(n.Field("array")), r.expr(n.Field("index")))
	case "array_initializer", "element_value_array_initializer":
		return r.Array(n.Map(r.expr)...)
	case "array_creation_expression":
		item, dimensions := r.typ(n.Field("type")), 0
		for part := range n.Children() {
			if part.FieldName() == "dimensions" {
				r.expr(part.First())
				dimensions++
			}
		}
		return r.Typed(r.arrayOf(item, dimensions), r.expr(n.Field("value")))
	case "binary_expression":
		if left, right := r.expr(n.Field("left")), r.expr(n.Field("right")); n.Has("+") {
			return r.Concat(left, right)
		}
	case "assignment_expression":
		value := r.expr(n.Field("right"))
		if n.Has("=") {
			r.assign(n.Field("left"), value, r.expr)
		} else if n.Has("+=") {
			r.assign(n.Field("left"), r.Concat(r.expr(n.Field("left")), value), func(tree.Node) facts.Ref { return 0 })
		} else {
			r.expr(n.Field("left"))
		}
		return value
	case "instanceof_expression":
		value := r.expr(n.Field("left"))
		r.variable(n.Field("name"), r.typ(n.Field("right")), value)
		r.expr(n.Field("pattern"))
	case "type_pattern", "record_pattern_component":
		r.variable(n.Last(), r.typ(n.First()), 0)
	case "marker_annotation":
		return r.typ(n.Field("name"))
	case "annotation":
		return r.Call(r.typ(n.Field("name")), n.Line(), n.Field("arguments").Map(r.expr)...)
	case "element_value_pair":
		return r.Pair(n.Field("key").Text(), n.Line(), r.expr(n.Field("value")))
	default:
		return r.statement(n)
	}
	return 0
}

func (r *javaReader) variable(name tree.Node, typ, value facts.Ref) {
	if name.Exists() {
		r.Declare(name.Text(), name.Line(), typ, value)
	}
}

func (r *javaReader) call(n tree.Node) facts.Ref {
	name, object, args := n.Field("name"), n.Field("object"), n.Field("arguments")
	var callee facts.Ref
	if object.Kind() == "class_literal" {
		callee = r.Member(r.reflected(r.expr(object)), name.Text(), name.Line())
	} else if object.Exists() {
		callee = r.Member(r.expr(object), name.Text(), name.Line())
	} else {
		callee = r.Free(name.Text(), name.Line())
	}
	callee = r.Generic(callee, n.Field("type_arguments").Map(r.typ)...)
	if args.First().Exists() && startsTask(object, name.Text()) {
		r.Begin(facts.Async, name.Line(), 0, 0)
		defer r.End()
	}
	return r.instantiated(r.Call(callee, name.Line(), args.Map(r.expr)...), name.Text(), args)
}

func (r *javaReader) creation(n tree.Node) facts.Ref {
	written, args := n.Field("type"), n.Field("arguments")
	var typ facts.Ref
	if outer := n.First(); n.Has(".") && written.Kind() == "type_identifier" { // outer.new Inner()
		typ = r.TypeMember(r.expr(outer), written.Text(), written.Line())
	} else {
		typ = r.typ(written)
	}
	if args.First().Exists() && written.Text() == "Thread" {
		r.Begin(facts.Async, n.Line(), 0, 0)
		defer r.End()
	}
	made := r.New(typ, n.Line(), args.Map(r.expr)...)
	if body := n.Child("class_body"); body.Exists() {
		return r.Typed(r.anonymousType(body, []facts.Ref{typ}, r.members), made)
	}
	return made
}

func (r *javaReader) statement(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "block", "constructor_body":
		r.Enter()
		n.Map(r.expr)
		r.Leave()
	case "local_variable_declaration":
		r.annotations(n.Child("modifiers"))
		for declarator := range n.Children() {
			if declarator.Kind() == "variable_declarator" {
				r.variable(declarator.Field("name"), r.paramType(declarator, n.Field("type")), r.expr(declarator.Field("value")))
			}
		}
	case "resource":
		r.variable(n.Field("name"), r.typ(n.Field("type")), r.expr(n.Last()))
	case "return_statement":
		r.Return(r.expr(n.First()))
	case "labeled_statement":
		r.expr(n.Last())
	case "if_statement", "ternary_expression":
		r.expr(n.Field("condition"))
		return r.branches(n, n.Field("condition"), n.Field("consequence"), n.Field("alternative"), r.expr)
	case "while_statement", "do_statement", "for_statement":
		r.within(facts.Loop, n, n.Field("condition"), func() facts.Ref { n.Map(r.expr); return 0 })
	case "enhanced_for_statement":
		items, name := r.expr(n.Field("value")), n.Field("name")
		r.Begin(facts.Loop, n.Line(), min(name.Start(), n.Field("value").End()), n.Field("value").End())
		r.variable(name, r.typ(n.Field("type")), r.Element(items))
		r.expr(n.Field("body"))
		r.End()
	case "switch_expression":
		return r.cases(n)
	case "catch_clause":
		param := n.Child("catch_formal_parameter")
		r.within(facts.Catch, n, param.Child("catch_type"), func() facts.Ref {
			r.variable(param.Field("name"), r.Either(param.Child("catch_type").Map(r.typ)...), 0)
			return r.expr(n.Field("body"))
		})
	case "finally_clause":
		r.within(facts.Defer, n, n.Child(""), func() facts.Ref { return r.expr(n.First()) })
	default:
		if n.Kind() == tree.Error || !r.declaration(n) {
			for child := range n.Children() {
				r.expr(child)
			}
		}
	}
	return 0
}

func (r *javaReader) cases(n tree.Node) facts.Ref {
	subject := r.expr(n.Field("condition"))
	var values []facts.Ref
	r.Enter() // a variable of one group lives on in the next
	defer r.Leave()
	for arm := range n.Field("body").Children() {
		label, value := arm.Child("switch_label"), facts.Ref(0)
		r.Branch(facts.Case, arm.Line(), label.Start(), label.End())
		for part := range arm.Children() {
			if part.Kind() != "switch_label" {
				value = r.expr(part)
				continue
			}
			for item := range part.Children() {
				// An enum's constant needs no qualifier here, and must not be taken for a class.
				if text := item.Text(); item.Kind() == "identifier" && text != strings.ToUpper(text) {
					r.Member(subject, text, item.Line())
				} else {
					r.expr(item)
				}
			}
		}
		r.EndBranch()
		values = append(values, value)
	}
	return r.Either(values...)
}
