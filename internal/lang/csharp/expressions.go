package csharp

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func (r *reader) expr(n tree.Node) facts.Ref { return r.value(n, r.none) }

// value reads an expression whose place wants a type, which may be none.
func (r *reader) value(n, wanted tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "null_literal":
	case "identifier":
		return r.Name(nameOf(n), n.Line())
	case "member_access_expression":
		return r.member(n, r.NamedGeneric)
	case "invocation_expression":
		return r.call(n)
	case "argument":
		return r.argument(n)
	case "conditional_access_expression":
		if n.Last().Kind() == "element_binding_expression" {
			return r.Index(r.operand(n.First()), r.lastOf(n.Last()))
		}
		return r.member(n, r.Generic)
	case "element_access_expression":
		return r.Index(r.expr(n.First()), r.lastOf(n.Last()))
	case "generic_name", "qualified_name", "alias_qualified_name", "predefined_type", "array_type", "nullable_type", "tuple_type":
		return r.typ(n)
	case "object_creation_expression", "implicit_object_creation_expression":
		return r.construction(n, n.Field("type").Or(wanted))
	case "lambda_expression", "anonymous_method_expression":
		return r.lambda(n)
	case "assignment_expression":
		return r.assignment(n)
	case "binary_expression":
		return r.binary(n, wanted)
	case "conditional_expression":
		return r.branches(n, wanted)
	case "switch_expression":
		return r.switchExpression(n, wanted)
	case "query_expression":
		return r.query(n)
	case "await_expression":
		return r.Await(r.expr(n.First()))
	case "parenthesized_expression", "postfix_unary_expression", "ref_expression", "checked_expression", "implicit_array_creation_expression":
		return r.value(n.First(), wanted)
	case "cast_expression":
		value := r.expr(n.Last())
		return r.Typed(r.typ(n.First()), value)
	case "as_expression", "is_expression":
		value := r.expr(n.First())
		return r.Typed(r.typ(n.Last()), value)
	case "is_pattern_expression":
		if value, pattern := r.expr(n.First()), n.Last(); pattern.Field("name").Exists() && !pattern.Field("type").Exists() || pattern.First().Kind() == "implicit_type" {
			r.expr(pattern)
			r.declare(pattern.Field("name"), 0, value) // is { } x, is var x
		} else {
			r.expr(pattern)
		}
	case "typeof_expression":
		return r.typ(n.First())
	case "default_expression", "sizeof_expression":
		return r.Typed(r.typ(n.First()), 0)
	case "declaration_expression":
		r.assign(n, 0, true)
	case "join_into_clause":
		r.declare(n.First(), 0, 0)
	case "array_creation_expression":
		return r.Typed(r.typ(n.First()), r.value(n.First().Next(), n.First()))
	case "initializer_expression", "element_binding_expression":
		return r.collection(n, wanted)
	case "range_expression":
		if value := r.lastOf(n); strings.HasPrefix(n.Text(), "..") {
			return r.Spread(value)
		}
	case "tuple_expression":
		return r.Tuple(n.Map(func(item tree.Node) facts.Ref { return r.expr(item.Last()) })...)
	case "anonymous_object_creation_expression":
		return r.anonymousObject(n)
	case "with_expression":
		value := r.expr(n.First())
		for change := n.First().Next(); change.Exists(); change = change.Next() {
			given := r.expr(change.Last())
			r.Assign(r.Member(value, nameOf(change.First()), change.Line()), given)
		}
		return value
	case "integer_literal", "real_literal", "boolean_literal":
		if n.Text() == "[" { // respelled
			return r.Array()
		}
		return r.Literal(n.Text(), n.Line())
	case "string_literal", "verbatim_string_literal", "raw_string_literal", "character_literal":
		return r.String(content(n), n.Line())
	case "interpolated_string_expression":
		return r.template(n)
	case "this":
		return r.Self(n.Line())
	case "base":
		return r.Super(n.Line())
	default:
		r.statement(n)
	}
	return 0
}

// lastOf reads all of n's children, and gives the last.
func (r *reader) lastOf(n tree.Node) (last facts.Ref) {
	for child := range n.Children() {
		last = r.expr(child)
	}
	return last
}

// member reads x.name or x?.name. generic adds its type arguments.
func (r *reader) member(n tree.Node, generic func(facts.Ref, ...facts.Ref) facts.Ref) facts.Ref {
	name := n.Last()
	if name.Kind() == "member_binding_expression" {
		name = name.First()
	}
	x := r.operand(n.First())
	return generic(r.Member(x, dotted(name), name.Line()), r.typeArguments(name)...)
}

// operand reads what stands before a dot. The grammar takes a || b?.C for (a || b)?.C.
func (r *reader) operand(n tree.Node) facts.Ref {
	for n.Kind() == "binary_expression" || n.Kind() == "prefix_unary_expression" {
		r.expr(n.Field("left"))
		n = n.Last()
	}
	return r.expr(n)
}

func (r *reader) argument(n tree.Node) facts.Ref {
	value := r.expr(n.Last())
	if name := n.Field("name"); name.Exists() {
		return r.Pair(nameOf(name), name.Line(), value)
	}
	return value
}

func (r *reader) arguments(list tree.Node) []facts.Ref { return list.Map(r.expr) }

func (r *reader) call(n tree.Node) facts.Ref {
	function, list := n.First(), n.Last()
	var callee facts.Ref
	switch function.Kind() {
	case "member_access_expression", "conditional_access_expression":
		if function.Last().Text() == ".Invoke" { // handler?.Invoke() is how a delegate is called
			callee = r.operand(function.First())
		} else {
			callee = r.member(function, r.Generic)
		}
	case "generic_name":
		callee = r.Generic(r.expr(function.First()), r.typeArguments(function)...)
	default:
		if function.Text() == "nameof" {
			r.lastOf(list)
			return r.String(strs.LastPart(list.First().Text()), n.Line())
		}
		callee = r.expr(function)
	}
	switch function.Text() {
	case "Task.Run", "Task.Factory.StartNew", "ThreadPool.QueueUserWorkItem":
		r.Begin(facts.Async, n.Line(), 0, 0)
		defer r.End()
	}
	call := r.Call(callee, list.Line(), r.arguments(list)...)
	if out := list.Last().First(); r.Op(callee) == facts.Member && function.Last().Text() == "TryGetValue" && out.First().Kind() == "implicit_type" {
		r.declare(out.Last(), 0, r.Index(r.File.Nodes[callee].X, 0))
	}
	return call
}

// construction reads new T(...) { ... }. The properties that it sets follow its arguments as Pairs, and its items as one Array.
func (r *reader) construction(n, typ tree.Node) facts.Ref {
	if typ.Text() == "Thread" {
		r.Begin(facts.Async, n.Line(), 0, 0)
		defer r.End()
	}
	first := len(r.File.Nodes)
	made := r.typ(typ)
	for i := first; i < len(r.File.Nodes) && !n.Field("type").Exists(); i++ { // the type of a new() is written elsewhere
		r.File.Nodes[i].Line = int32(n.Line())
	}
	args := r.arguments(n.Child("argument_list"))
	if initializer := n.Child("initializer_expression"); initializer.First().Kind() == "assignment_expression" {
		args = append(args, initializer.Map(r.initializerItem)...)
	} else if initializer.Exists() {
		args = append(args, r.collection(initializer, typ))
	}
	return r.New(made, n.Line(), args...)
}

func (r *reader) initializerItem(n tree.Node) facts.Ref {
	if n.Kind() != "assignment_expression" {
		return r.expr(n)
	}
	if key := n.First(); key.Kind() != "identifier" {
		return r.Entry(r.lastOf(key), r.expr(n.Last()))
	}
	return r.Pair(nameOf(n.First()), n.Line(), r.expr(n.Last()))
}

// collection reads { a, b } or [a, b], as a value of the type wanted.
func (r *reader) collection(n, wanted tree.Node) facts.Ref {
	if n.First().Kind() == "assignment_expression" {
		return r.Record(n.Map(r.initializerItem)...)
	}
	itemType := wanted.Child("type_argument_list").Last()
	if wanted.Kind() == "array_type" {
		itemType = wanted.First()
	}
	return r.Array(n.Map(func(item tree.Node) facts.Ref {
		if item.Kind() == "argument" {
			item = item.Last()
		}
		return r.value(item, itemType)
	})...)
}

func (r *reader) anonymousObject(n tree.Node) facts.Ref {
	var pairs []facts.Ref
	for item := n.First(); item.Exists(); item = item.Next() {
		name := item.Field("name").Or(item)
		if item.Kind() == "identifier" && strings.HasPrefix(strings.TrimLeft(r.Src[item.End():], " \t\n"), "=") && item.Next().Exists() {
			item = item.Next()
		}
		pairs = append(pairs, r.Pair(dotted(name), name.Line(), r.expr(item)))
	}
	return r.Record(pairs...)
}

func (r *reader) lambda(n tree.Node) facts.Ref {
	s := r.Open(facts.Closure, "", n.Line(), n.EndLine())
	s.Annotations = r.List(r.attributes(n)...)
	if params := n.Field("parameters"); params.Kind() == "implicit_parameter" {
		r.Param(nameOf(params), params.Line(), 0, 0)
	} else {
		r.params(params)
	}
	r.body(n.Field("body").Or(n.Child("block")), n.Field("type"))
	return r.Close()
}

func (r *reader) binary(n, wanted tree.Node) facts.Ref {
	left, right := r.expr(n.Field("left")), r.value(n.Field("right"), wanted)
	switch n.Field("operator").Kind() {
	case "+":
		return r.Concat(left, right)
	case "??":
		return r.Either(left, right)
	}
	return 0
}

// content is what a string with no holes holds.
func content(n tree.Node) string {
	text := strings.TrimSuffix(n.Text(), "u8")
	switch {
	case n.Kind() == "raw_string_literal":
		return strings.Trim(n.Child("raw_string_content").Text(), "\n")
	case len(text) < 3:
		return ""
	case text[0] == '@':
		return strings.ReplaceAll(text[2:len(text)-1], `""`, `"`)
	}
	return strs.Unescape(text[1 : len(text)-1])
}

func (r *reader) template(n tree.Node) facts.Ref {
	var parts []facts.Ref
	for part := range n.Children() {
		switch text := part.Text(); part.Kind() {
		case "interpolation":
			parts = append(parts, r.expr(part.First().Next()))
		case "escape_sequence":
			parts = append(parts, r.String(strs.Unescape(text), part.Line()))
		case "string_content":
			if strings.Contains(n.First().Text(), "@") {
				text = strings.ReplaceAll(text, `""`, `"`)
			}
			parts = append(parts, r.String(strings.ReplaceAll(strings.ReplaceAll(text, "{{", "{"), "}}", "}"), part.Line()))
		}
	}
	return r.Concat(parts...)
}
