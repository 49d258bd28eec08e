package csharp

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// statement reads a statement, a pattern, or any other node that has no value.
func (r *reader) statement(n tree.Node) {
	switch n.Kind() {
	case "block", "using_statement", "fixed_statement":
		r.Enter()
		r.children(n)
		r.Leave()
	case "variable_declaration":
		r.variables(n)
	case "return_statement":
		r.Return(r.value(n.First(), r.result))
	case "if_statement":
		r.branches(n, r.none)
	case "for_statement", "while_statement", "do_statement":
		r.loop(n)
	case "foreach_statement":
		over, body := r.expr(n.Field("right")), n.Field("body")
		r.Begin(facts.Loop, n.Line(), n.Start(), n.Start()+len(n.Until(body)))
		r.declare(n.Field("left"), r.typ(n.Field("type")), r.Element(over))
		r.expr(body)
		r.End()
	case "switch_statement":
		r.expr(n.Field("value"))
		r.Enter()
		for section := range n.Field("body").Children() {
			// The sections share one scope.
			r.Branch(facts.Case, section.Line(), section.Start(), max(section.Start(), section.Child(":").Start()))
			r.children(section)
			r.EndBranch()
		}
		r.Leave()
	case "catch_clause":
		caught := n.Child("catch_declaration")
		tree.Begin(r.Builder, facts.Catch, n, caught.First())
		r.children(n)
		r.End()
	case "finally_clause":
		r.within(facts.Defer, n, r.none, n.First(), r.none)
	case "declaration_pattern", "catch_declaration", "recursive_pattern":
		typ := r.typ(n.Field("type"))
		r.children(n.Child("positional_pattern_clause"))
		r.children(n.Child("property_pattern_clause"))
		r.declare(n.Field("name"), typ, 0)
	case "subpattern", "labeled_statement":
		r.expr(n.Last())
	case "goto_statement", "attribute_list", "parenthesized_variable_designation":
	case "type_pattern":
		r.typ(n.First())
	default:
		if !r.declaration(n) {
			r.children(n)
		}
	}
}

func (r *reader) children(n tree.Node) {
	for child := range n.Children() {
		r.expr(child)
	}
}

// within reads n as a block that opener starts.
func (r *reader) within(kind facts.BlockKind, opener, head, n, wanted tree.Node) facts.Ref {
	tree.Begin(r.Builder, kind, opener, head)
	defer r.End()
	return r.value(n, wanted)
}

// branches reads an if or a ?: and gives the value of either arm.
func (r *reader) branches(n, wanted tree.Node) facts.Ref {
	condition := n.Field("condition")
	r.expr(condition)
	value := r.within(facts.If, n, condition, n.Field("consequence"), wanted)
	if otherwise := n.Field("alternative"); otherwise.Exists() {
		return r.Either(value, r.within(facts.Else, otherwise, condition, otherwise, wanted))
	}
	return value
}

func (r *reader) loop(n tree.Node) {
	r.Enter()
	defer r.Leave()
	rest := n.First()
	for ; rest.FieldName() == "initializer"; rest = rest.Next() {
		r.expr(rest)
	}
	tree.Begin(r.Builder, facts.Loop, n, n.Field("condition"))
	for ; rest.Exists(); rest = rest.Next() {
		r.expr(rest)
	}
	r.End()
}

func (r *reader) variables(n tree.Node) {
	typ := r.typ(n.First())
	for variable := n.First().Next(); variable.Exists(); variable = variable.Next() {
		r.declare(variable.First(), typ, r.value(variable.First().Next(), n.First()))
	}
}

// declare adds the variable, or the tuple of them, that n names.
func (r *reader) declare(n tree.Node, typ, value facts.Ref) {
	if n.Kind() == "identifier" {
		r.Declare(nameOf(n), n.Line(), typ, value)
		return
	}
	r.assign(n, value, n.Kind() == "tuple_pattern")
}

// assign gives a value to what n names. With fresh, the names in it are new variables.
func (r *reader) assign(n tree.Node, value facts.Ref, fresh bool) {
	switch n.Kind() {
	case "tuple_pattern", "tuple_expression":
		i := 0
		for item := range n.Children() {
			r.assign(item, r.Nth(value, i), fresh)
			i++
		}
	case "argument":
		r.assign(n.Last(), value, fresh)
	case "declaration_expression":
		r.declare(n.Last(), r.typ(n.First()), value)
	case "identifier":
		switch name, op := nameOf(n), r.Op(value); {
		case name == "_":
		case fresh:
			r.Declare(name, n.Line(), 0, value)
		case r.Lookup(name) == 0:
			r.Assign(r.Free(name, n.Line()), value)
		case op == facts.String || op == facts.Concat || op == facts.Declared: // its type cannot change, but a text is worth following
			r.Set(name, n.Line(), value)
		case r.Op(r.Lookup(name)) == facts.Local && r.Op(r.File.Nodes[r.Lookup(name)].X) == facts.Typed: // it keeps its stated type
			r.Set(name, n.Line(), value)
		}
	default:
		if target := r.expr(n); r.Op(target) == facts.Member || r.Op(target) == facts.Element {
			r.Assign(target, value)
		}
	}
}

func (r *reader) assignment(n tree.Node) facts.Ref {
	left, wanted := n.First(), r.none
	if typ, ok := r.fieldTypes[left.Text()]; ok && r.Lookup(left.Text()) == 0 {
		wanted = typ
	}
	value := r.value(n.Last(), wanted)
	if n.Field("operator").Kind() == "+=" && (r.Op(value) == facts.String || r.Op(value) == facts.Concat) {
		value = r.Concat(r.expr(left), value)
	}
	r.assign(left, value, false)
	return value
}

func (r *reader) switchExpression(n, wanted tree.Node) facts.Ref {
	r.expr(n.First())
	var values []facts.Ref
	for arm := n.First().Next(); arm.Exists(); arm = arm.Next() {
		tree.Begin(r.Builder, facts.Case, arm, arm.First())
		r.expr(arm.First())
		r.expr(arm.Child("when_clause"))
		values = append(values, r.value(arm.Last(), wanted))
		r.End()
	}
	return r.Either(values...)
}

// query reads LINQ's own syntax, and gives a list of what it selects.
func (r *reader) query(n tree.Node) facts.Ref {
	r.Enter()
	defer r.Leave()
	var selected facts.Ref
	for clause := range n.Children() {
		switch name := clause.First(); clause.Kind() {
		case "from_clause", "join_clause":
			var typ facts.Ref
			if name.FieldName() == "type" {
				typ, name = r.typ(name), name.Next()
			}
			r.declare(name, typ, r.Element(r.expr(name.Next())))
			for rest := name.Next().Next(); rest.Exists(); rest = rest.Next() {
				r.expr(rest)
			}
		case "let_clause":
			r.declare(name, 0, r.expr(name.Next()))
		case "identifier": // after "into"
			r.declare(clause, 0, selected)
		case "select_clause":
			selected = r.expr(name)
		default:
			r.children(clause)
		}
	}
	return r.Array(selected)
}
