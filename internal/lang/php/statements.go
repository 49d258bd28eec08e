package php

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// statements reads what n holds, with the types that comments between give to variables.
func (r *reader) statements(list tree.Node) {
	for n := range list.Children() {
		if strings.HasSuffix(n.Kind(), "_statement") {
			r.annotateVariables(n)
		}
		r.expr(n)
	}
}

func (r *reader) annotateVariables(n tree.Node) {
	for typ, name := range r.docblock(n).tags("var") {
		if strings.HasPrefix(typ, "$") {
			typ, name = name, typ
		} else if target := n.First().Field("left"); !strings.HasPrefix(name, "$") && target.Kind() == "variable_name" {
			name = target.Text()
		}
		if strings.HasPrefix(name, "$") {
			r.Declare(name, n.Line(), r.stated(r.none, typ, n.Line()), r.local(name))
			r.visible[name] = true
		}
	}
}

// statement reads a statement, a declaration, or any other node that has no value.
func (r *reader) statement(n tree.Node) {
	switch n.Kind() {
	case tree.Error:
		r.salvage(n)
	case "namespace_definition":
		r.namespace(n)
	case "namespace_use_declaration":
		r.uses(n, "")
	case "class_declaration", "trait_declaration":
		r.classDeclaration(facts.Class, n)
	case "interface_declaration":
		r.classDeclaration(facts.Interface, n)
	case "enum_declaration":
		r.classDeclaration(facts.Type, n)
	case "function_definition":
		r.function(facts.Function, n)
	case "method_declaration":
		r.function(facts.Method, n)
	case "const_declaration":
		r.constants(n)
	case "enum_case":
		r.enumCase(n)
	case "return_statement":
		r.Return(r.expr(n.First()))
	case "if_statement":
		r.ifStatement(n)
	case "while_statement", "do_statement", "for_statement":
		r.expr(n.Field("initialize"))
		r.begin(facts.Loop, n, n.Field("condition"))
		for part := range n.Children() {
			if part.FieldName() != "initialize" {
				r.expr(part)
			}
		}
		r.EndBranch()
	case "foreach_statement":
		r.foreach(n)
	case "case_statement", "default_statement":
		r.begin(facts.Case, n, n.Field("value"))
		r.statements(n)
		r.EndBranch()
	case "catch_clause":
		r.begin(facts.Catch, n, n.Field("type"))
		r.narrow(n.Field("name"), r.Typed(r.typ(n.Field("type")), 0))
		r.expr(n.Field("body"))
		r.EndBranch()
	case "finally_clause":
		r.within(facts.Defer, n, r.none, n.First())
	case "global_declaration":
		for variable := range n.Children() {
			r.visible[variable.Text()] = true
		}
	case "static_variable_declaration":
		r.assign(n.First(), r.expr(n.Field("value")))
	case "include_expression", "include_once_expression", "require_expression", "require_once_expression":
		r.require(n)
		r.statements(n)
	case "property_declaration", "use_declaration", "declare_directive", "goto_statement", "named_label_statement":
	default:
		r.statements(n)
	}
}

func bare(n tree.Node) tree.Node {
	for n.Kind() == "parenthesized_expression" {
		n = n.First()
	}
	return n
}

// begin starts a block, which is no scope. EndBranch ends it.
func (r *reader) begin(kind facts.BlockKind, opener, head tree.Node) {
	r.Branch(kind, opener.Line(), bare(head).Start(), bare(head).End())
}

func (r *reader) within(kind facts.BlockKind, opener, head, n tree.Node) facts.Ref {
	r.begin(kind, opener, head)
	defer r.EndBranch()
	return r.expr(n)
}

// when reads what runs if a condition holds, with the variables whose class that tests narrowed.
func (r *reader) when(opener, condition, body tree.Node) facts.Ref {
	r.begin(facts.If, opener, condition)
	defer r.EndBranch()
	defer r.assume(condition, true)()
	return r.expr(body)
}

func (r *reader) ifStatement(n tree.Node) {
	condition, body := n.Field("condition"), n.Field("body")
	r.expr(condition)
	r.when(n, condition, body)
	if last := body.Last(); !body.Next().Exists() && (leaves(last) || leaves(body)) {
		r.assume(condition, false)
	}
	for arm := body.Next(); arm.Exists(); arm = arm.Next() {
		r.begin(facts.Else, arm, condition)
		defer r.EndBranch()
		if next := arm.Field("condition"); next.Exists() {
			condition = next
			r.expr(condition)
			r.when(arm, condition, arm.Field("body"))
		} else {
			r.expr(arm.Field("body"))
		}
	}
}

func leaves(n tree.Node) bool {
	kind := n.Kind()
	return kind == "return_statement" || kind == "continue_statement" || kind == "break_statement" || n.First().Kind() == "throw_expression"
}

// maxTests is how many of the last parts of a condition are looked at for instanceof, which keeps long chains linear.
const maxTests = 8

// assume narrows the variables whose class follows from a condition's outcome. It returns the function that widens them again.
func (r *reader) assume(condition tree.Node, outcome bool) (undo func()) {
	undo = func() {}
	for tests, left := []tree.Node{condition}, maxTests; len(tests) > 0 && left > 0; tests, left = tests[1:], left-1 {
		n, holds := bare(tests[0]), outcome
		if n.Kind() == "unary_op_expression" && strings.HasPrefix(n.Text(), "!") {
			n, holds = bare(n.First()), !holds
		}
		variable := n.Field("left")
		if variable.Kind() == "unary_op_expression" && strings.HasPrefix(variable.Text(), "!") { // the grammar binds ! too tightly
			variable, holds = variable.First(), !holds
		}
		switch operator := n.Field("operator").Text(); {
		case holds == outcome && (outcome && operator == "&&" || !outcome && operator == "||"):
			tests = append(tests, n.Last(), n.First())
		case holds && operator == "instanceof" && variable.Kind() == "variable_name" && variable.Text() != "$this":
			old, before := r.local(variable.Text()), undo
			r.narrow(variable, r.Typed(r.typ(n.Last()), old))
			narrowed := r.local(variable.Text())
			undo = func() {
				if r.local(variable.Text()) == narrowed {
					r.narrow(variable, old)
				}
				before()
			}
		}
	}
	return undo
}

// narrow gives a variable a value, whatever it held or was said to hold.
func (r *reader) narrow(variable tree.Node, value facts.Ref) {
	r.Declare(variable.Text(), variable.Line(), 0, value)
	r.visible[variable.Text()] = true
}

func (r *reader) foreach(n tree.Node) {
	over, target := r.expr(n.First()), n.First().Next()
	r.Branch(facts.Loop, n.Line(), n.First().Start(), max(n.First().Start(), target.End()))
	item := target
	if target.Kind() == "pair" {
		item = target.Last()
		r.narrow(target.First(), r.Key(over))
	}
	if item.Kind() == "variable_name" && r.docblock(n).typeOf("var", item.Text()) == "" {
		r.narrow(item, r.Element(over))
	} else {
		r.assign(item, r.Element(over))
	}
	r.expr(target.Next())
	r.EndBranch()
}

// local is the variable of a name that the open function sees, or zero.
func (r *reader) local(name string) facts.Ref {
	if !r.visible[name] {
		return 0
	}
	return r.Lookup(name)
}

// assign gives a value to what n names.
func (r *reader) assign(n tree.Node, value facts.Ref) {
	switch n.Kind() {
	case "by_ref":
		r.assign(n.First(), value)
	case "variable_name":
		switch old := r.local(n.Text()); r.Op(old) {
		case facts.None:
			r.narrow(n, value)
		case facts.Param: // its type holds only on the way in
			r.narrow(n, r.Either(old, value))
		default:
			r.Set(n.Text(), n.Line(), value)
		}
	case "list_literal", "array_creation_expression":
		i := 0
		for item := range n.Children() {
			if item.Kind() == "array_element_initializer" {
				item = item.Last()
			}
			if item.Kind() != "string" && item.Kind() != "encapsed_string" {
				r.assign(item, r.Nth(value, i))
				i++
			}
		}
	default:
		if n.Kind() == "member_access_expression" && n.First().Text() == "$this" {
			r.setProperty(n.Last(), value)
		}
		if target := r.expr(n); r.Op(target) == facts.Member || r.Op(target) == facts.Element {
			r.Assign(target, value)
		}
		// An array that starts empty holds what is put in it.
		if list := n.First(); n.Kind() == "subscript_expression" && r.Op(r.File.Nodes[r.local(list.Text())].X) == facts.Array && value != 0 {
			r.narrow(list, r.Array(r.Spread(r.local(list.Text())), value))
		}
	}
}
