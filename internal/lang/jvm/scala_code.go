package jvm

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func (r *scalaReader) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "type_identifier":
		return r.TypeName(nameOf(n), n.Line())
	case "stable_type_identifier":
		return r.TypeMember(r.expr(n.First()), nameOf(n.Last()), n.Line())
	case "projected_type":
		return r.TypeMember(r.typ(n.First()), nameOf(n.Last()), n.Line())
	case "singleton_type":
		return r.expr(n.First())
	case "generic_type":
		return r.Generic(r.typ(n.First()), n.Last().Map(r.typ)...)
	case "function_type":
		params := n.First().Map(r.typ)
		return r.FuncType(r.typ(n.Last()), params...)
	case "tuple_type":
		items := n.Map(r.typ)
		if len(items) == 1 {
			return items[0]
		}
		return r.Tuple(items...)
	case "repeated_parameter_type":
		return r.ListOf(r.typ(n.First()))
	case "lazy_parameter_type", "annotated_type", "compound_type", "infix_type":
		return r.Either(n.Map(r.typ)...)
	}
	return 0
}

// expr reads a statement or an expression, and gives its value.
func (r *scalaReader) expr(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "operator_identifier":
	case "identifier":
		switch n.Text() {
		case "this":
			return r.Self(n.Line())
		case "super":
			return r.Super(n.Line())
		}
		return r.Name(nameOf(n), n.Line())
	case "wildcard":
		return r.Lookup("_")
	case "string":
		if strings.HasPrefix(n.Text(), `"""`) {
			return r.String(unquote(n.Text()), n.Line())
		}
		return r.String(strs.Unescape(unquote(n.Text())), n.Line())
	case "interpolated_string_expression":
		return r.template(n)
	case "integer_literal", "floating_point_literal", "boolean_literal", "character_literal":
		return r.Literal(n.Text(), n.Line())
	case "field_expression", "stable_identifier", "postfix_expression":
		if n.Last().Text() == "_" { // a method as a value
			return r.expr(n.First())
		}
		x := r.expr(n.First())
		if n.Last().Text() == "this" {
			return r.Typed(x, 0)
		}
		if n.First().Kind() == "generic_function" && n.First().First().Text() == "classOf" {
			x = r.reflected(x)
		}
		return r.Member(x, nameOf(n.Last()), n.Last().Line())
	case "generic_function":
		switch function := n.First(); {
		case function.Text() == "classOf":
			return r.typ(n.Last().First())
		case function.Field("field").Text() == "asInstanceOf":
			value := r.expr(function.First())
			return r.Typed(r.typ(n.Last().First()), value)
		}
		return r.Generic(r.expr(n.First()), n.Last().Map(r.typ)...)
	case "call_expression":
		return r.call(n)
	case "infix_expression":
		return r.infix(n)
	case "instance_expression":
		return r.creation(n)
	case "lambda_expression":
		return r.closure(n, func() facts.Ref {
			r.bindings(n.Field("parameters"))
			return r.expr(n.Last())
		})
	case "case_block", "indented_cases":
		return r.closure(n, func() facts.Ref { return r.cases(n, facts.Case, r.Param("", n.Line(), 0, 0)) })
	case "ascription_expression":
		value := r.expr(n.First())
		if n.Last().Kind() == "repeated_parameter_type" {
			return r.Spread(value)
		}
		return r.Typed(r.typ(n.Last()), value)
	case "tuple_expression":
		return r.Tuple(n.Map(r.expr)...)
	case "block", "indented_block", "parenthesized_expression", "interpolation":
		r.Enter()
		defer r.Leave()
		return r.sequence(n.First())
	case "assignment_expression":
		r.assign(n.First(), r.expr(n.Last()), r.expr)
	case "type_identifier", "stable_type_identifier", "generic_type":
		return r.typ(n)
	default:
		return r.statement(n)
	}
	return 0
}

// sequence reads a node and those after it, and gives the value of the last.
func (r *scalaReader) sequence(n tree.Node) (value facts.Ref) {
	for ; n.Exists(); n = n.Next() {
		value = r.expr(n)
	}
	return value
}

func (r *scalaReader) template(n tree.Node) facts.Ref {
	text, decode, quote := n.Last(), strs.Unescape, 1
	if strings.HasPrefix(text.Text(), `"""`) {
		quote = 3
	}
	if n.First().Text() == "raw" {
		decode = strings.Clone
	}
	var parts []facts.Ref
	at := text.Start() + quote
	literal := func(end int) {
		if at < end || parts == nil {
			parts = append(parts, r.String(strings.ReplaceAll(decode(r.Src[min(at, end):end]), "$$", "$"), n.Line()))
		}
	}
	for hole := range text.Children() {
		if hole.Kind() == "interpolation" {
			literal(hole.Start())
			parts, at = append(parts, r.expr(hole)), hole.End()
		}
	}
	literal(max(0, text.End()-quote))
	value := parts[0]
	if len(parts) > 1 {
		value = r.Concat(parts...)
	}
	if name := n.First(); !slices.Contains([]string{"s", "f", "raw"}, name.Text()) { // sql"..." is a call
		return r.Call(r.Free(name.Text(), name.Line()), name.Line(), value)
	}
	return value
}

func (r *scalaReader) bindings(n tree.Node) {
	if n.Kind() != "bindings" {
		r.Param(nameOf(n), n.Line(), 0, 0)
	}
	for binding := range n.Children() {
		r.Param(nameOf(binding.Field("name")), binding.Line(), r.typ(binding.Field("type")), 0)
	}
}

// call reads f(a)(b) as one call of f.
func (r *scalaReader) call(n tree.Node) facts.Ref {
	var lists []tree.Node
	for ; n.Kind() == "call_expression"; n = n.First() {
		lists = append(lists, n.Field("arguments"))
	}
	callee := r.expr(n)
	if startsTask(n.Field("value"), n.Field("field").Or(n.Field("function")).Or(n).Text()) {
		r.Begin(facts.Async, n.EndLine(), 0, 0)
		defer r.End()
	}
	var args []facts.Ref
	for _, list := range slices.Backward(lists) {
		args = append(args, r.arguments(list)...)
	}
	return r.Call(callee, n.EndLine(), args...)
}

func (r *scalaReader) arguments(list tree.Node) []facts.Ref {
	switch list.Kind() {
	case "":
		return nil
	case "arguments":
		return list.Map(r.argument)
	case "colon_argument":
		if params := list.Field("lambda_start"); params.IsNamed() {
			return []facts.Ref{r.closure(list, func() facts.Ref { r.bindings(params); return r.expr(list.Last()) })}
		}
		list = list.Last()
	}
	return []facts.Ref{r.argument(list)}
}

func (r *scalaReader) argument(n tree.Node) facts.Ref {
	switch first := n.First(); {
	case n.Kind() == "assignment_expression" && first.Kind() == "identifier":
		return r.Pair(nameOf(first), n.Line(), r.argument(n.Last()))
	case n.Kind() == "block" && first.Kind() == "lambda_expression": // the rest of the block is its body
		return r.closure(n, func() facts.Ref {
			r.bindings(first.Field("parameters"))
			if value := r.expr(first.Last()); !first.Next().Exists() {
				return value
			}
			return r.sequence(first.Next())
		})
	case hasPlaceholder(n):
		return r.closure(n, func() facts.Ref { r.Param("_", n.Line(), 0, 0); return r.expr(n) })
	}
	return r.expr(n)
}

// hasPlaceholder tells whether an expression is a function because of a "_" in it.
func hasPlaceholder(n tree.Node) bool {
	switch n.Kind() {
	case "block":
		return !n.First().Next().Exists() && hasPlaceholder(n.First())
	case "call_expression", "field_expression", "infix_expression", "prefix_expression", "generic_function":
		for part := range n.Children() {
			if part.Kind() == "wildcard" || part.Kind() == "arguments" && part.Has("wildcard") || part.Kind() != "block" && hasPlaceholder(part) {
				return true
			}
		}
	}
	return false
}

func (r *scalaReader) infix(n tree.Node) facts.Ref {
	left, operator, right := r.expr(n.First()), n.Field("operator"), n.Last()
	switch name := nameOf(operator); {
	case name == "with":
		r.expr(right)
		return left
	case name == "+":
		return r.Concat(left, r.expr(right))
	case name == "->":
		return r.Tuple(left, r.expr(right))
	case name != "" && strs.IsWordByte(name[0]):
		if right.Kind() == "parenthesized_expression" {
			right = right.First()
		}
		return r.Call(r.Member(left, name, operator.Line()), operator.Line(), r.argument(right))
	}
	r.expr(right)
	return 0
}

func (r *scalaReader) creation(n tree.Node) facts.Ref {
	var bases []facts.Ref
	written := n.First()
	if written.Kind() == "compound_type" {
		bases = written.Map(r.typ)
	} else {
		bases = []facts.Ref{r.typ(written)}
	}
	var made facts.Ref
	if len(bases) > 0 && bases[0] != 0 {
		made = r.New(bases[0], n.Line(), r.arguments(n.Field("arguments"))...)
	}
	if body := n.Child("template_body"); body.Exists() {
		return r.Typed(r.anonymousType(body, bases, r.members), made)
	}
	return made
}
