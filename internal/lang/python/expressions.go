package python

import (
	"strings"
	"unicode"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func (r *reader) expr(n tree.Node) facts.Ref {
	switch first := n.First(); n.Kind() {
	case "", "none":
	case "identifier":
		return r.name(n)
	case "attribute", "member_type":
		name := n.Last()
		if name.Text() == "__class__" && first.Text() == r.self && r.self != "" {
			return r.ownClass(n)
		}
		return r.Member(r.expr(first), name.Text(), name.Line())
	case "call":
		return r.call(n)
	case "string", "concatenated_string":
		return r.str(n)
	case "integer", "float", "true", "false":
		return r.Literal(n.Text(), n.Line())
	case "keyword_argument":
		return r.Pair(first.Text(), n.Line(), r.expr(first.Next()))
	case "assignment":
		return r.assignment(n)
	case "augmented_assignment":
		r.augmentedAssignment(n)
	case "named_expression":
		value := r.expr(first.Next())
		r.assign(first, 0, value)
		return value
	case "subscript":
		return r.subscript(n)
	case "parenthesized_expression", "type":
		return r.expr(first)
	case "list", "set":
		return r.Array(n.Map(r.expr)...)
	case "tuple", "expression_list":
		return r.Tuple(n.Map(r.expr)...)
	case "dictionary":
		return r.Record(n.Map(r.expr)...)
	case "pair":
		return r.Entry(r.expr(first), r.expr(first.Next()))
	case "list_splat", "dictionary_splat":
		return r.Spread(r.expr(first))
	case "list_comprehension", "set_comprehension", "generator_expression":
		return r.Array(r.comprehension(n))
	case "dictionary_comprehension":
		return r.Record(r.comprehension(n))
	case "binary_operator":
		return r.binary(n)
	case "boolean_operator":
		return r.boolean(n)
	case "conditional_expression":
		return r.ternary(n)
	case "await":
		return r.Await(r.expr(first))
	case "yield":
		r.yield(n)
	case "lambda":
		return r.lambda(n)
	case tree.Error, "block":
		r.statements(n)
	default:
		for ; first.Exists(); first = first.Next() {
			r.expr(first)
		}
	}
	return 0
}

func (r *reader) name(n tree.Node) facts.Ref {
	if r.inClass && r.class.members[n.Text()] != nil {
		return r.Member(r.Declared(r.class.symbol), n.Text(), n.Line())
	}
	return r.Name(n.Text(), n.Line())
}

// ownClass is type(self).
func (r *reader) ownClass(n tree.Node) facts.Ref {
	r.Declare("__class__", n.Line(), 0, r.Declared(r.class.symbol))
	return r.Lookup("__class__")
}

func (r *reader) call(n tree.Node) facts.Ref {
	function, list := n.First(), n.Field("arguments")
	name, first := lastName(function), list.First()
	switch text := function.Text(); {
	case text == "super":
		return r.Super(n.Line())
	case text == "type" && r.self != "" && first.Text() == r.self && !first.Next().Exists():
		return r.ownClass(n)
	case name == "cast" && strings.HasPrefix(r.imported[strs.Before(text, ".")], "typing"):
		return r.Typed(r.typ(first), r.expr(first.Next()))
	}
	callee := r.expr(function)
	async := startsTask(name)
	if async {
		r.Begin(facts.Async, n.Line(), 0, 0)
	}
	var args []facts.Ref
	if list.Kind() == "generator_expression" {
		args = []facts.Ref{r.expr(list)}
	} else {
		args = list.Map(r.expr)
	}
	if async {
		r.End()
	}
	// In Base.method(self, x), self fills no parameter.
	if len(args) > 0 && r.self != "" && first.Text() == r.self && name == r.Current().Name && function.Kind() == "attribute" {
		if owner := lastName(function.First()); owner != "" && !unicode.IsLower(rune(owner[0])) {
			args = args[1:]
		}
	}
	return r.Call(callee, list.Line(), args...)
}

// startsTask reports whether a function of that name in the standard library runs what it is given apart from its caller.
func startsTask(name string) bool {
	switch name {
	case "create_task", "ensure_future", "run_coroutine_threadsafe", "run_in_executor", "to_thread", "call_soon", "call_later", "Thread", "Process":
		return true
	}
	return false
}

func (r *reader) subscript(n tree.Node) facts.Ref {
	if isSpecialForm(lastName(n.First())) {
		return r.typ(n)
	}
	parts := n.Map(r.expr)
	switch {
	case len(parts) == 0:
		return 0
	case len(parts) > 2:
		return r.Index(parts[0], r.Tuple(parts[1:]...))
	case len(parts) == 1 || n.Has("slice"):
		return parts[0]
	}
	return r.Index(parts[0], parts[1])
}

// comprehension gives one item. Its clauses run first, each inside the one before.
func (r *reader) comprehension(n tree.Node) facts.Ref {
	outer, assigned, blocks := r.scope, len(r.assigned), 0
	for clause := n.First().Next(); clause.Exists(); clause = clause.Next() {
		switch clause.Kind() {
		case "for_in_clause":
			over := r.expr(clause.Field("right"))
			tree.Begin(r.Builder, facts.Loop, clause, clause)
			r.scope = scope{class: r.class, self: r.self, hasVars: true}
			r.assign(clause.Field("left"), 0, r.Element(over))
			blocks++
		case "if_clause":
			r.expr(clause.First())
			tree.Begin(r.Builder, facts.If, clause, clause.First())
			r.narrow(clause.First(), true, 0)
			blocks++
		}
	}
	item := r.expr(n.First())
	for range blocks {
		r.End()
	}
	r.scope, r.assigned = outer, r.assigned[:assigned]
	return item
}

func (r *reader) binary(n tree.Node) facts.Ref {
	left, right := r.expr(n.First()), r.expr(n.Last())
	switch n.Field("operator").Kind() {
	case "+":
		return r.Concat(left, right)
	case "%":
		return r.formatted(left, right)
	case "|": // of types, or of things of one type
		return r.Either(left, right)
	case "/", "&": // paths and filters
		return left
	}
	return 0
}

func (r *reader) boolean(n tree.Node) facts.Ref {
	left, and := r.expr(n.First()), n.Has("and")
	c := r.choice()
	r.Enter()
	r.narrow(n.First(), and, 0)
	right := r.expr(n.Last())
	r.Leave()
	if r.merge(c); and {
		return right
	}
	return r.Either(left, right)
}

func (r *reader) ternary(n tree.Node) facts.Ref {
	condition := n.First().Next()
	r.expr(condition)
	arm := func(kind facts.BlockKind, value tree.Node) facts.Ref {
		tree.Begin(r.Builder, kind, value, condition)
		defer r.End()
		r.narrow(condition, kind == facts.If, 0)
		return r.expr(value)
	}
	return r.Either(arm(facts.If, n.First()), arm(facts.Else, condition.Next()))
}

func (r *reader) yield(n tree.Node) {
	item := r.expr(n.First())
	if n.Has("from") {
		item = r.Element(item)
	}
	if r.yields != nil && item != 0 {
		r.Return(r.yields(item))
	}
}
