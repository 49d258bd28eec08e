package php

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func (r *reader) expr(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "null", "text", "text_interpolation":
	case "variable_name":
		return r.variable(n)
	case "name", "qualified_name":
		return r.name(n.Text(), n.Line())
	case "member_access_expression", "nullsafe_member_access_expression":
		return r.member(r.expr(n.First()), n.Last())
	case "member_call_expression", "nullsafe_member_call_expression":
		return r.call(r.member(r.expr(n.First()), n.Field("name")), n)
	case "scoped_call_expression":
		return r.call(r.member(r.scope(n.First()), n.Field("name")), n)
	case "function_call_expression":
		if n == r.made {
			return r.New(r.scope(n.First()), n.Line(), n.Last().Map(r.expr)...)
		}
		return r.call(r.expr(n.First()), n)
	case "scoped_property_access_expression":
		return r.Member(r.scope(n.First()), variableOf(n.Last()), n.Line())
	case "class_constant_access_expression":
		if namesClass(n) {
			return r.scope(n.First())
		}
		return r.member(r.scope(n.First()), n.Last())
	case "object_creation_expression":
		return r.construction(n)
	case "argument":
		value := r.expr(n.Last())
		if name := n.Field("name"); name.Exists() {
			return r.Pair(name.Text(), name.Line(), value)
		}
		return value
	case "variadic_unpacking":
		return r.Spread(r.expr(n.First()))
	case "subscript_expression":
		return r.Index(r.expr(n.First()), r.expr(n.First().Next()))
	case "array_creation_expression":
		return r.array(n)
	case "anonymous_function_creation_expression", "arrow_function":
		return r.function(facts.Closure, n)
	case "assignment_expression", "reference_assignment_expression", "augmented_assignment_expression":
		return r.assignment(n)
	case "binary_expression":
		return r.binary(n)
	case "conditional_expression":
		condition := n.Field("condition")
		value := r.expr(condition)
		if body := n.Field("body"); body.Exists() {
			value = r.when(n, condition, body)
		}
		return r.Either(value, r.within(facts.Else, n.Last(), condition, n.Last()))
	case "match_expression":
		r.expr(n.First())
		return r.Either(n.Last().Map(r.matchArm)...)
	case "parenthesized_expression", "clone_expression", "error_suppression_expression", "by_ref":
		return r.expr(n.First())
	case "cast_expression":
		return r.expr(n.Last())
	case "integer", "float", "boolean":
		return r.Literal(n.Text(), n.Line())
	case "string", "encapsed_string":
		return r.text(n)
	case "heredoc", "nowdoc":
		return r.text(n.Field("value"))
	case "shell_command_expression":
		return r.Call(r.Free("shell_exec", n.Line()), n.Line(), r.text(n))
	default:
		r.statement(n)
	}
	return 0
}

func (r *reader) variable(n tree.Node) facts.Ref {
	switch name := n.Text(); name {
	case "$this":
		return r.Self(n.Line())
	case "$_GET", "$_POST", "$_REQUEST", "$_COOKIE", "$_FILES", "$_SESSION", "$_SERVER", "$_ENV", "$GLOBALS":
		return r.Free(name, n.Line())
	default:
		if r.local(name) == 0 {
			r.narrow(n, 0)
		}
		return r.local(name)
	}
}

// scope reads what stands before "::" or after "new".
func (r *reader) scope(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "name", "qualified_name", "relative_scope":
		return r.className(n.Text(), n.Line())
	}
	return r.expr(n)
}

// member is x->name. Of one whose name is computed nothing is known.
func (r *reader) member(x facts.Ref, name tree.Node) facts.Ref {
	if name.Kind() != "name" {
		r.expr(name)
		return 0
	}
	return r.Member(x, name.Text(), name.Line())
}

// namesClass reports whether n is Foo::class.
func namesClass(n tree.Node) bool {
	return n.Kind() == "class_constant_access_expression" && n.Last().Text() == "class"
}

// factories give an instance of the class that they are passed, in the common containers and test libraries.
var factories = []string{"app", "resolve", "make", "makeWith", "get", "createMock", "createStub", "mock", "partialMock"}

func (r *reader) call(callee facts.Ref, n tree.Node) facts.Ref {
	list := n.Last()
	if list.First().Kind() == "variadic_placeholder" { // f(...) is the function itself
		return callee
	}
	args := list.Map(r.expr)
	if name := n.First().Text(); name == "isset" || name == "empty" { // these only look like functions
		return 0
	}
	call := r.Call(callee, list.Line(), args...)
	if namesClass(list.First().First()) && slices.Contains(factories, r.NameOf(callee)) {
		return r.Typed(args[0], call)
	}
	return call
}

func (r *reader) construction(n tree.Node) facts.Ref {
	list := n.Child("arguments")
	if n.Last().Kind() == "declaration_list" {
		args := list.Map(r.expr)
		return r.New(r.classDeclaration(facts.Class, n), n.Line(), args...)
	}
	start := n.First()
	for start.Field("object").Exists() {
		start = start.First()
	}
	if start.Kind() != "function_call_expression" {
		return r.New(r.scope(n.First()), n.Line(), list.Map(r.expr)...)
	}
	r.made = start
	value := r.expr(n.First())
	if list.Exists() {
		return r.call(value, n)
	}
	return value
}

// array reads a list, a table with keys, or the method that [Foo::class, 'name'] or [$this, 'name'] stands for.
func (r *reader) array(n tree.Node) facts.Ref {
	if owner, second := n.First().First(), n.First().Next(); (namesClass(owner) || owner.Text() == "$this") && !owner.Next().Exists() && !second.Next().Exists() {
		if name := second.First().First(); name.Kind() == "string_content" && len(name.Text())+len("''") == len(second.Text()) && strs.WordEnd(name.Text(), 0) == len(name.Text()) {
			return r.Member(r.expr(owner), name.Text(), name.Line())
		}
	}
	keyed := false
	items := n.Map(func(item tree.Node) facts.Ref {
		first := r.expr(item.First())
		if value := item.First().Next(); value.Exists() {
			keyed = true
			return r.Entry(first, r.expr(value))
		}
		return first
	})
	if keyed {
		return r.Record(items...)
	}
	return r.Array(items...)
}

func (r *reader) assignment(n tree.Node) facts.Ref {
	left, value := n.First(), r.expr(n.Last())
	switch n.Field("operator").Text() {
	case "", "??=":
	case ".=":
		value = r.Concat(r.expr(left), value)
	default:
		return r.expr(left)
	}
	r.assign(left, value)
	return value
}

func (r *reader) binary(n tree.Node) facts.Ref {
	left := r.expr(n.First())
	switch operator := n.Field("operator").Text(); operator {
	case ".":
		return r.Concat(left, r.expr(n.Last()))
	case "??":
		return r.Either(left, r.expr(n.Last()))
	case "instanceof":
		r.scope(n.Last())
	case "&&", "||":
		defer r.assume(n.First(), operator == "&&")()
		fallthrough
	default:
		r.expr(n.Last())
	}
	return 0
}

func (r *reader) matchArm(n tree.Node) facts.Ref {
	tests := n.Child("match_condition_list")
	r.expr(tests)
	r.begin(facts.Case, n, tests)
	defer r.EndBranch()
	if !tests.First().Next().Exists() {
		defer r.assume(tests.First(), true)()
	}
	return r.expr(n.Last())
}

// text reads a string, which may have holes. The source between them is taken whole, as the tree leaves out line ends.
func (r *reader) text(n tree.Node) facts.Ref {
	at, end := n.Start(), n.End()
	if kind := n.Kind(); kind != "heredoc_body" && kind != "nowdoc_body" {
		at = min(end, at+strings.IndexAny(n.Text(), "'\"`")+1)
		end = max(at, end-1)
	}
	var parts []facts.Ref
	add := func(text string) { parts = append(parts, r.String(unescape(text, n.Kind()), n.Line())) }
	for part := range n.Children() {
		if kind := part.Kind(); kind == "string_content" || kind == "escape_sequence" || kind == "nowdoc_string" || part.Start() < at {
			continue
		}
		before := r.Src[at:part.Start()]
		if at = part.End(); strings.HasSuffix(before, "{") && at < end {
			before, at = before[:len(before)-1], at+1
		}
		if before != "" {
			add(before)
		}
		parts = append(parts, r.expr(part))
	}
	if parts == nil {
		add(r.Src[at:end])
		return parts[0]
	}
	if at < end {
		add(r.Src[at:end])
	}
	return r.Concat(parts...)
}

func unescape(text, kind string) string {
	if kind == "nowdoc_body" || !strings.Contains(text, `\`) {
		return text
	}
	escapes, meanings := `\'`, `\'`
	if kind != "string" {
		escapes, meanings = `\"$nrt`, "\\\"$\n\r\t"
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' && i+1 < len(text) { // an escape that PHP does not know keeps its backslash
			if at := strings.IndexByte(escapes, text[i+1]); at >= 0 {
				c, i = meanings[at], i+1
			}
		}
		out = append(out, c)
	}
	return string(out)
}
