package jvm

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func (r *kotlinReader) typ(n tree.Node) (typ facts.Ref) {
	switch n.Kind() {
	case "type_identifier":
		if outer, inner, ok := strings.Cut(nameOf(n), "."); ok { // it was respelled as one name
			return r.TypeMember(r.TypeName(outer, n.Line()), inner, n.Line())
		}
		return r.TypeName(nameOf(n), n.Line())
	case "user_type":
		for part := range n.Children() {
			switch {
			case part.Kind() == "type_arguments":
				typ = r.Generic(typ, part.Map(r.typ)...)
			case typ == 0:
				typ = r.typ(part)
			default:
				typ = r.TypeMember(typ, nameOf(part), part.Line())
			}
		}
	case "nullable_type", "parenthesized_type", "type_projection", "not_nullable_type", "parameter":
		return r.typ(typeIn(n))
	case "function_type":
		var params []facts.Ref
		list := n.Child("function_type_parameters")
		for param := range list.Children() {
			if param.Kind() != "type_modifiers" {
				params = append(params, r.typ(param))
			}
		}
		if receiver := n.First(); receiver.Start() < list.Start() {
			params = append(params, r.Generic(r.Builtin(facts.SelfType), r.Generic(r.typ(receiver), n.Child("type_arguments").Map(r.typ)...)))
		}
		return r.FuncType(r.typ(n.Last()), params...)
	}
	return typ
}

// expr reads a statement or an expression, and gives its value.
func (r *kotlinReader) expr(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "label", "use_site_target":
	case "simple_identifier", "interpolated_identifier":
		return r.Name(nameOf(n), n.Line())
	case "this_expression":
		if label := n.First(); strs.IsCapitalized(label.Text()) {
			return r.Typed(r.typ(label), 0)
		} else if label.Exists() {
			return r.labelledSelf(nameOf(label))
		}
		return r.Self(n.Line())
	case "super_expression":
		return r.Super(n.Line())
	case "string_literal":
		return r.template(n)
	case "integer_literal", "long_literal", "real_literal", "hex_literal", "boolean_literal", "character_literal":
		return r.Literal(n.Text(), n.Line())
	case "navigation_expression", "indexing_expression", "directly_assignable_expression":
		return r.selection(n)
	case "callable_reference":
		if name := n.Last(); name.Kind() == "simple_identifier" && name == n.First() {
			return r.Free(nameOf(name), name.Line())
		}
		owner := r.Name(nameOf(n.First()), n.Line())
		if name := n.Child("simple_identifier"); name.Exists() {
			return r.Member(owner, nameOf(name), name.Line())
		}
		return owner
	case "call_expression":
		return r.call(n)
	case "constructor_invocation": // of an annotation
		return r.Call(r.typ(n.First()), n.Line(), n.Last().Map(r.expr)...)
	case "value_argument":
		if n.Has("=") {
			return r.Pair(nameOf(n.Child("simple_identifier")), n.Line(), r.expr(valueIn(n)))
		}
		return r.last(n)
	case "spread_expression":
		return r.Spread(r.expr(n.First()))
	case "infix_expression":
		left, name := r.expr(n.First()), n.First().Next()
		switch name.Text() {
		case "to":
			return r.Tuple(left, r.expr(n.Last()))
		case "and", "or", "xor", "shl", "shr", "ushr", "until", "downTo", "step": // arithmetic, though it may use an extension
			r.Member(left, name.Text(), name.Line())
			r.expr(n.Last())
			return 0
		}
		return r.Call(r.Member(left, nameOf(name), name.Line()), name.Line(), r.expr(n.Last()))
	case "lambda_literal":
		return r.lambda(n, 0)
	case "anonymous_function":
		return r.closure(n, func() facts.Ref {
			r.params(n.Child("function_value_parameters"))
			return r.body(n.Child("function_body"))
		})
	case "object_literal":
		bases, inherited := r.bases(n)
		if inherited.Exists() {
			r.New(bases[0], n.Line(), inherited.Last().Map(r.expr)...)
		}
		r.delegates(n)
		return r.Typed(r.anonymousType(n.Child("class_body").Or(n), bases, r.objectMembers), 0)
	case "as_expression":
		value := r.expr(n.First())
		return r.Typed(r.typ(n.Last()), value)
	case "elvis_expression":
		value := r.expr(n.First())
		return r.Either(value, r.within(facts.Else, n.Last(), n.First(), func() facts.Ref { return r.expr(n.Last()) }))
	case "additive_expression":
		if parts := n.Map(r.expr); n.Has("+") {
			return r.Concat(parts...)
		}
	case "collection_literal":
		return r.Array(n.Map(r.expr)...)
	case "parenthesized_expression", "postfix_expression", "prefix_expression", "interpolated_expression", "annotated_lambda", "annotation",
		"function_body", "control_structure_body", "statements":
		return r.last(n)
	case "user_type", "nullable_type", "function_type":
		return r.typ(n)
	default:
		return r.statement(n)
	}
	return 0
}

func (r *kotlinReader) objectMembers(body tree.Node) {
	for n := range body.Children() {
		if n.Kind() == "anonymous_initializer" {
			r.initializer(n, r.expr)
		}
	}
	if body.Kind() == "class_body" {
		r.members(body)
	}
}

// last reads a node's children, and gives the value of the last.
func (r *kotlinReader) last(n tree.Node) (value facts.Ref) {
	for child := range n.Children() {
		value = r.expr(child)
	}
	return value
}

// labelledSelf is this@name, for an extension function around it.
func (r *kotlinReader) labelledSelf(name string) facts.Ref {
	for s := r.Current(); s != nil; s = s.Parent {
		if s.Name == name {
			return r.Typed(s.Receiver, 0)
		}
	}
	return 0
}

func (r *kotlinReader) template(n tree.Node) facts.Ref {
	decode := strs.Unescape
	if strings.HasPrefix(n.Text(), `"""`) {
		decode = strings.Clone
	}
	if !n.Has("interpolated_identifier") && !n.Has("interpolated_expression") {
		return r.String(decode(unquote(n.Text())), n.Line())
	}
	return r.Concat(n.Map(func(part tree.Node) facts.Ref {
		if part.Kind() == "string_content" {
			return r.String(decode(part.Text()), part.Line())
		}
		return r.expr(part)
	})...)
}

// selection reads a value and the members and items that are taken of it.
func (r *kotlinReader) selection(n tree.Node) facts.Ref {
	value := r.expr(n.First())
	for suffix := n.First().Next(); suffix.Exists(); suffix = suffix.Next() {
		switch name := suffix.Child("simple_identifier"); {
		case suffix.Kind() == "indexing_suffix":
			value = r.Index(value, r.last(suffix))
		case suffix.Kind() == "call_suffix":
			value = r.Call(value, suffix.Line(), r.arguments(suffix, suffix.Child("annotated_lambda"))...)
		case name.Text() == "java" && strings.HasSuffix(n.First().Text(), "::class"):
		case name.Exists():
			if text := n.First().Text(); strings.HasSuffix(text, "::class") || strings.HasSuffix(text, "::class.java") {
				value = r.reflected(value)
			}
			value = r.Member(value, nameOf(name), name.Line())
		}
	}
	return value
}
