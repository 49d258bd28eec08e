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
	decode := unescape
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

// callParts takes f<T>(a) { b } apart, which the grammar reads as two calls.
func callParts(n tree.Node) (callee, suffix, lambda tree.Node) {
	callee, suffix = n.First(), n.Last()
	lambda = suffix.Child("annotated_lambda")
	if suffix.First() == lambda && callee.Kind() == "call_expression" && !callee.Last().Has("annotated_lambda") {
		return callee.First(), callee.Last(), lambda
	}
	return callee, suffix, lambda
}

func (r *kotlinReader) call(n tree.Node) facts.Ref {
	written, suffix, lambda := callParts(n)
	name, receiver := written, written.Child("")
	if written.Kind() == "navigation_expression" {
		name, receiver = written.Last().Last(), written.First()
	}
	if lambda.Exists() {
		if value, ok := r.scopeFunction(name, receiver, suffix.Child("value_arguments"), lambda.Child("lambda_literal")); ok {
			return value
		}
	}
	var callee facts.Ref
	if local := r.Lookup(written.Text()); written.Kind() == "simple_identifier" && local != 0 && !r.mayBeCalled(local) {
		callee = r.Free(nameOf(written), written.Line())
	} else {
		callee = r.expr(written)
	}
	callee = r.Generic(callee, suffix.Child("type_arguments").Map(r.typ)...)
	if lambda.Exists() && startsTask(receiver, name.Text()) {
		r.Begin(facts.Async, name.Line(), 0, 0)
		defer r.End()
	}
	return r.instantiated(r.Call(callee, name.Line(), r.arguments(suffix, lambda)...), name.Text(), suffix.Child("value_arguments"))
}

// mayBeCalled is false for a local variable that plainly holds no function, and so hides none of its name.
func (r *kotlinReader) mayBeCalled(local facts.Ref) bool {
	x := r.File.Nodes[local].X
	if r.Op(x) == facts.Typed {
		x = r.File.Nodes[x].X
	}
	if r.Op(x) == facts.Generic {
		x = r.File.Nodes[x].X
	}
	return r.Op(x) != facts.String && r.Op(x) != facts.Literal && !(r.Op(x) == facts.Name && isPredefined(r.NameOf(x)))
}

func (r *kotlinReader) arguments(suffix, lambda tree.Node) []facts.Ref {
	args := suffix.Child("value_arguments").Map(r.expr)
	if lambda.Exists() {
		args = append(args, r.Flag(r.expr(lambda), facts.Trailing))
	}
	return args
}

// scopeFunction reads a call of one of the functions that only pass a value to a lambda, as "it" or as "this".
func (r *kotlinReader) scopeFunction(name, receiver, args, lambda tree.Node) (facts.Ref, bool) {
	word := name.Text()
	if word == "with" && !receiver.Exists() {
		receiver = args.First()
	} else if args.Exists() {
		return 0, false
	}
	asSelf := word == "apply" || word == "run" || word == "with"
	if !asSelf && word != "let" && word != "also" && word != "use" && word != "takeIf" && word != "takeUnless" || !receiver.Exists() && word != "run" {
		return 0, false
	}
	subject := r.expr(receiver)
	if r.isFollowedBy(receiver, "?.") {
		tree.Begin(r.Builder, facts.If, name, receiver)
		defer r.End()
	}
	var result facts.Ref
	if asSelf && receiver.Exists() {
		closure := r.lambda(lambda, subject)
		r.Call(r.Member(r.Builtin("kotlin"), word, name.Line()), name.Line(), closure)
		result = r.File.Expr(closure).Symbol().Value
	} else {
		r.Enter()
		if params := lambda.Child("lambda_parameters"); params.Exists() {
			r.variables(params.First(), subject)
		} else if !asSelf {
			r.Declare("it", lambda.Line(), 0, subject)
		}
		result = r.expr(lambda.Child("statements"))
		r.Leave()
	}
	if word == "apply" || word == "also" || strings.HasPrefix(word, "take") {
		return subject, true
	}
	return result, true
}

// lambda reads one, whose "this" is self if that is given.
func (r *kotlinReader) lambda(n tree.Node, self facts.Ref) facts.Ref {
	return r.closure(n, func() facts.Ref {
		r.Current().Receiver = self
		params := n.Child("lambda_parameters")
		if !params.Exists() && self == 0 {
			r.Flag(r.Param("it", n.Line(), 0, r.Lookup("it")), facts.Optional) // one that takes nothing sees the "it" around it
		}
		for param := range params.Children() {
			if param.Kind() == "variable_declaration" {
				r.Param(nameOf(param.Child("simple_identifier")), param.Line(), r.typ(typeIn(param)), 0)
			} else {
				r.variables(param, r.Param("", param.Line(), 0, 0))
			}
		}
		return r.expr(n.Child("statements"))
	})
}
