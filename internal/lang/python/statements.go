package python

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

func (r *reader) statements(body tree.Node) {
	for n := range body.Children() {
		r.statement(n)
	}
}

func (r *reader) statement(n tree.Node) {
	switch n.Kind() {
	case "expression_statement":
		if n.First().Kind() != "string" { // a docstring
			r.statements(n)
		}
	case "block", tree.Error, "else_clause":
		r.statements(n)
	case "import_statement", "import_from_statement", "future_import_statement":
		r.imports(n)
	case "decorated_definition", "function_definition", "class_definition":
		r.definition(n)
	case "type_alias_statement":
		r.typeAlias(n)
	case "return_statement":
		r.Return(r.expr(n.First()))
	case "assert_statement":
		r.statements(n)
		r.narrow(n.First(), true, 0)
	case "global_statement":
		if r.isGlobal == nil {
			r.isGlobal = map[string]bool{}
		}
		for name := range n.Children() {
			r.isGlobal[name.Text()] = true
		}
	case "nonlocal_statement":
	case "if_statement":
		r.conditional(n)
	case "for_statement", "while_statement":
		r.loop(n)
	case "try_statement":
		r.try(n)
	case "with_statement":
		r.with(n)
	case "match_statement":
		r.match(n)
	default:
		r.expr(n)
	}
}

// conditional reads an if with its elifs and else. Each of those stands in the Else block of the one before.
func (r *reader) conditional(n tree.Node) {
	c := r.choice()
	var failed []tree.Node // the conditions so far
	test := func(clause tree.Node) {
		condition, outer := clause.Field("condition"), r.typeOnly
		r.expr(condition)
		r.typeOnly = outer || lastName(unparenthesized(condition)) == "TYPE_CHECKING"
		r.arm(&c, facts.If, clause, condition, clause.Field("consequence"), func() { r.narrow(condition, true, 0) })
		r.typeOnly, failed = outer, append(failed, condition)
	}
	test(n)
	if text := failed[0].Text(); n.Parent().Kind() == "module" && strings.Contains(text, "__main__") && strings.Contains(text, "==") {
		r.File.Entry = true
	}
	for clause := range n.Children() {
		last := failed[len(failed)-1]
		switch clause.Kind() {
		case "elif_clause":
			tree.Begin(r.Builder, facts.Else, clause, last)
			test(clause)
		case "else_clause":
			r.arm(&c, facts.Else, clause, last, clause.Field("body"), func() { r.narrow(last, false, 0) })
			c.exhaustive = true
		case tree.Error:
			r.statements(clause)
		}
	}
	for range failed[1:] {
		r.End()
	}
	if r.merge(c); leaves(n.Field("consequence")) || n.Field("consequence").Last().Kind() == "continue_statement" {
		r.narrow(failed[0], false, 0)
	}
}

// absent is the node that does not exist.
func absent(n tree.Node) tree.Node { return n.Child("") }

func unparenthesized(n tree.Node) tree.Node {
	for n.Kind() == "parenthesized_expression" {
		n = n.First()
	}
	return n
}

func (r *reader) loop(n tree.Node) {
	over, condition := r.expr(n.Field("right")), n.Field("condition")
	c := r.choice()
	r.Begin(facts.Loop, n.Line(), n.Start(), max(n.Field("right").End(), condition.End(), n.Start()))
	r.expr(condition)
	r.assign(n.Field("left"), 0, r.Element(over))
	r.statements(n.Field("body"))
	r.End()
	r.merge(c)
	r.statement(n.Field("alternative"))
}

func (r *reader) try(n tree.Node) {
	c := r.choice()
	for clause := range n.Children() {
		switch clause.Kind() {
		case "except_clause", "except_group_clause":
			caught, name := clause.First(), absent(n)
			switch caught.Kind() {
			case "block":
				caught = absent(n)
			case "as_pattern":
				caught, name = caught.First(), caught.Last()
			}
			r.arm(&c, facts.Catch, clause, caught, clause.Child("block"), func() {
				if typ := r.classes(caught); name.Exists() {
					r.Declare(name.Text(), name.Line(), typ, 0)
				}
			})
		case "finally_clause":
			r.merge(c)
			c = r.choice()
			r.arm(&c, facts.Defer, clause, absent(n), clause.Child("block"), func() {})
		default:
			r.merge(c)
			r.statement(clause)
			c = r.choice()
		}
	}
	r.merge(c)
}

func (r *reader) with(n tree.Node) {
	enter := "__enter__"
	if n.Has("async") {
		enter = "__aenter__"
	}
	for item := range n.Child("with_clause").Children() {
		if value := unparenthesized(item.First()); value.Kind() == "as_pattern" {
			r.assign(value.Last().First(), 0, r.Through(r.expr(value.First()), enter))
		} else {
			r.expr(value)
		}
	}
	r.statements(n.Field("body"))
}

func (r *reader) match(n tree.Node) {
	subject := n.Field("subject")
	value := r.expr(subject)
	c := r.choice()
	for clause := range n.Field("body").Children() {
		r.arm(&c, facts.Case, clause, clause.First(), clause.Field("consequence"), func() {
			for pattern := range clause.Children() {
				if pattern.Kind() != "case_pattern" {
					continue
				}
				if matched := r.pattern(pattern, value); matched != value && r.Lookup(subject.Text()) != 0 {
					r.Declare(subject.Text(), pattern.Line(), 0, matched)
				}
			}
			r.expr(clause.Field("guard"))
		})
	}
	r.merge(c)
}

// pattern binds the names that a case captures from a value, and returns what the value then is.
func (r *reader) pattern(n tree.Node, value facts.Ref) facts.Ref {
	switch first := n.First(); n.Kind() {
	case "case_pattern":
		return r.pattern(first, value)
	case "as_pattern":
		value = r.pattern(first, value)
		r.assign(n.Last(), 0, value)
	case "dotted_name":
		if first.Next().Exists() {
			r.typeText(n.Text(), n.Line())
		} else {
			r.assign(first, 0, value)
		}
	case "splat_pattern":
		r.assign(first, 0, 0)
	case "keyword_pattern":
		r.pattern(first.Next(), r.Member(value, first.Text(), n.Line()))
	case "union_pattern":
		return r.Either(n.Map(func(arm tree.Node) facts.Ref { return r.pattern(arm, value) })...)
	case "class_pattern":
		value = r.Typed(r.typeText(first.Text(), n.Line()), 0)
		for part := first.Next(); part.Exists(); part = part.Next() {
			if part.First().Kind() == "keyword_pattern" {
				r.pattern(part, value)
			} else {
				r.pattern(part, 0)
			}
		}
	case "list_pattern", "tuple_pattern", "dict_pattern":
		for part := range n.Children() {
			r.pattern(part, 0)
		}
	}
	return value
}
