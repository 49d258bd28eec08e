package jvm

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// variables declares one local variable, or those that a value is taken apart into.
func (r *kotlinReader) variables(n tree.Node, value facts.Ref) {
	if n.Kind() == "variable_declaration" {
		r.Declare(nameOf(n.Child("simple_identifier")), n.Line(), r.typ(typeIn(n)), value)
		return
	}
	i := 0
	for variable := range n.Children() {
		r.variables(variable, r.part(value, i, "component", variable.Line()))
		i++
	}
}

func (r *kotlinReader) statement(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "assignment":
		target := n.First()
		if value := r.expr(target.Next()); !n.Has("=") {
			r.expr(target)
		} else if target.First().Next().Exists() {
			r.assign(target, value, r.expr)
		} else {
			r.assign(target.First(), value, r.expr)
		}
	case "jump_expression":
		value := r.last(n)
		if s := r.Current(); n.Has("return") && s != nil && s.Kind != facts.Closure || n.Has("return@") && s != nil && s.Kind == facts.Closure {
			r.Return(value)
		}
	case "if_expression":
		return r.condition(n)
	case "when_expression":
		return r.when(n)
	case "while_statement", "do_while_statement":
		condition := n.First()
		if n.Has("do") {
			condition = n.Last()
		}
		r.within(facts.Loop, n, condition, func() facts.Ref { return r.last(n) })
	case "for_statement":
		variables, source := n.Child("variable_declaration").Or(n.Child("multi_variable_declaration")), n.Child("in").Next()
		items := r.expr(source)
		r.Begin(facts.Loop, n.Line(), min(variables.Start(), source.End()), source.End())
		r.variables(variables, r.Element(items))
		r.expr(n.Child("control_structure_body"))
		r.End()
	case "try_expression":
		r.Enter()
		defer r.Leave()
		return r.Either(n.Map(r.expr)...)
	case "catch_block":
		return r.within(facts.Catch, n, typeIn(n), func() facts.Ref {
			r.Declare(nameOf(n.Child("simple_identifier")), n.Line(), r.typ(typeIn(n)), 0)
			return r.expr(n.Child("statements"))
		})
	case "finally_block":
		r.within(facts.Defer, n, n.Child(""), func() facts.Ref { return r.last(n) })
	case "conjunction_expression":
		r.expr(n.First())
		r.Enter()
		r.narrow(n.First(), true)
		r.expr(n.Last())
		r.Leave()
	default:
		if !r.declaration(n) {
			r.last(n)
		}
	}
	return 0
}

// narrow gives names the types that follow from a condition's being true, or false.
func (r *kotlinReader) narrow(condition tree.Node, holds bool) {
	// A long chain of "&&" would be walked again for each of its links.
	const maxTests = 8
	for range maxTests {
		test := condition
		joined := holds && test.Kind() == "conjunction_expression" || !holds && test.Kind() == "disjunction_expression"
		if joined {
			test, condition = test.Last(), test.First()
		}
		if test.Kind() == "check_expression" && (holds && test.Has("is") || !holds && test.Has("!is")) {
			r.narrowTo(test.First(), test.Last())
		}
		if !joined {
			return
		}
	}
}

func (r *kotlinReader) narrowTo(name, typ tree.Node) {
	if name.Kind() == "simple_identifier" {
		r.Declare(nameOf(name), name.Line(), r.typ(typ), 0)
	}
}

func (r *kotlinReader) condition(n tree.Node) facts.Ref {
	condition, otherwise := n.First(), n.Child("else").Next()
	then := condition.Next()
	if then == otherwise {
		then = n.Child("")
	}
	r.expr(condition)
	value := r.branches(n, condition, then, otherwise, func(arm tree.Node) facts.Ref {
		r.narrow(condition, arm == then)
		return r.expr(arm)
	})
	if then.Has("jump_expression") || then.First().Last().Kind() == "jump_expression" {
		r.narrow(condition, false)
	}
	return value
}

func (r *kotlinReader) when(n tree.Node) facts.Ref {
	r.Enter()
	defer r.Leave()
	subject := n.Child("when_subject")
	name := subject.Last()
	value := r.expr(name)
	if variable := subject.Child("variable_declaration"); variable.Exists() {
		r.variables(variable, value)
		name = variable.First()
	}
	return r.Either(n.Map(func(arm tree.Node) facts.Ref {
		if arm == subject {
			return 0
		}
		first := arm.Child("when_condition")
		return r.within(facts.Case, arm, first.Or(arm.Child("else")), func() facts.Ref {
			for test := first; test.Kind() == "when_condition"; test = test.Next() {
				r.expr(test)
			}
			if test := first.First(); first.Next().Kind() != "when_condition" {
				if r.narrow(test, true); test.Kind() == "type_test" && test.Has("is") {
					r.narrowTo(name, test.Last())
				}
			}
			return r.expr(arm.Child("control_structure_body"))
		})
	})...)
}
