package jvm

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func (r *scalaReader) statement(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "return_expression":
		r.Return(r.expr(n.First()))
	case "if_expression":
		r.expr(n.First())
		return r.branches(n, n.First(), n.Field("consequence"), n.Field("alternative"), r.expr)
	case "while_expression", "do_while_expression":
		r.within(facts.Loop, n, n.Field("condition"), func() facts.Ref { return r.sequence(n.First()) })
	case "for_expression":
		return r.comprehension(n)
	case "match_expression":
		return r.cases(n.Last(), facts.Case, r.expr(n.First()))
	case "try_expression":
		return r.Either(n.Map(r.expr)...)
	case "catch_clause":
		if n.First().Has("case_clause") {
			return r.cases(n.First(), facts.Catch, 0)
		}
		r.within(facts.Catch, n, n.Child(""), func() facts.Ref { return r.sequence(n.First()) })
	case "finally_clause":
		r.within(facts.Defer, n, n.Child(""), func() facts.Ref { return r.expr(n.First()) })
	case "case_clause":
		r.pattern(n.First(), 0)
		return r.sequence(n.First().Next())
	default:
		if !r.declaration(n) {
			r.sequence(n.First())
		}
	}
	return 0
}

// comprehension reads a for, which is a loop from its first generator on.
func (r *scalaReader) comprehension(n tree.Node) facts.Ref {
	steps := n.Child("enumerators")
	first := steps.First()
	source := r.expr(first.First().Next())
	return r.within(facts.Loop, n, first, func() facts.Ref {
		for step := range steps.Children() {
			switch pattern := step.First(); {
			case step == first:
				r.pattern(pattern, r.Element(source))
			case step.Has("<-"):
				r.pattern(pattern, r.Element(r.expr(pattern.Next())))
			case step.Has("="):
				r.pattern(pattern, r.expr(pattern.Next()))
			}
			r.expr(step.Child("guard"))
		}
		if value := r.expr(n.Last()); value != 0 && n.Has("yield") {
			return r.Array(value)
		}
		return 0
	})
}

func (r *scalaReader) cases(list tree.Node, kind facts.BlockKind, subject facts.Ref) facts.Ref {
	return r.Either(list.Map(func(arm tree.Node) facts.Ref {
		return r.within(kind, arm, arm.First(), func() facts.Ref {
			r.pattern(arm.First(), subject)
			return r.sequence(arm.First().Next())
		})
	})...)
}

// pattern declares the variables of a pattern that is matched against a value, and gives the value as the pattern narrows it.
func (r *scalaReader) pattern(n tree.Node, value facts.Ref) facts.Ref {
	switch n.Kind() {
	case "identifier":
		if name := n.Text(); strs.IsCapitalized(name) || name[:min(1, len(name))] == "`" {
			return r.expr(n)
		}
		r.Declare(n.Text(), n.Line(), 0, value)
	case "stable_identifier":
		return r.expr(n)
	case "typed_pattern":
		return r.pattern(n.First(), r.Typed(r.typ(n.Last()), value))
	case "capture_pattern":
		return r.pattern(n.First(), r.pattern(n.Last(), value))
	case "case_class_pattern":
		typ := r.typ(n.First())
		if name := n.First().Text(); name == "Some" || name == "Success" {
			r.pattern(n.Last(), r.Element(value))
			break
		}
		value = r.Typed(typ, value)
		r.parts(n.First().Next(), value)
	case "tuple_pattern":
		r.parts(n.First(), value)
	default:
		for inner := range n.Children() {
			r.pattern(inner, 0)
		}
	}
	return value
}

// parts matches a pattern and those after it against the parts of a value.
func (r *scalaReader) parts(n tree.Node, value facts.Ref) {
	for i := 0; n.Exists(); n, i = n.Next(), i+1 {
		if n.Kind() != "wildcard" {
			r.pattern(n, r.part(value, i, "_", n.Line()))
		}
	}
}
