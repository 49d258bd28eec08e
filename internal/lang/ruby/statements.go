package ruby

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// statements reads a node's children, and gives the value of the last, or of a rescue that takes its place.
func (r *reader) statements(n tree.Node) (last facts.Ref) {
	for child := range n.Children() {
		switch child.Kind() {
		case "heredoc_body": // read where it opens
		case "rescue":
			last = r.Either(last, r.rescue(child))
		case "ensure":
			r.branch(facts.Defer, child, child.Field("head"), func() facts.Ref { return r.statements(child) })
		default:
			last = r.expr(child)
		}
	}
	return last
}

// branch reads a block that opener starts. Its variables outlive it.
func (r *reader) branch(kind facts.BlockKind, opener, head tree.Node, read func() facts.Ref) facts.Ref {
	r.Branch(kind, opener.Line(), head.Start(), head.End())
	value := read()
	r.EndBranch()
	return value
}

func (r *reader) guarded(kind facts.BlockKind, opener, head, body tree.Node) facts.Ref {
	if !body.Exists() {
		return 0
	}
	return r.branch(kind, opener, head, func() facts.Ref { return r.expr(body) })
}

// conditional reads if, unless and ?: in all their forms. The body of unless is the Else of its condition.
func (r *reader) conditional(n tree.Node, negated bool) facts.Ref {
	condition, alternative := n.Field("condition"), n.Field("alternative")
	r.expr(condition)
	first, second := facts.If, facts.Else
	if negated {
		first, second = second, first
	}
	value := r.branch(first, n, condition, func() facts.Ref {
		body := n.Field("consequence").Or(n.Field("body"))
		if test := condition.Field("method").Text(); !negated && (test == "is_a?" || test == "kind_of?" || test == "instance_of?") {
			return r.narrowed(condition.Field("receiver"), condition.Field("arguments").First(), body)
		}
		return r.expr(body)
	})
	if alternative.Kind() == "elsif" {
		return r.Either(value, r.expr(alternative))
	}
	return r.Either(value, r.guarded(second, alternative, condition, alternative))
}

// narrowed reads a body in which a variable is known to be of a class.
func (r *reader) narrowed(subject, typ, body tree.Node) facts.Ref {
	name, path := subject.Text(), constantPath(typ)
	if subject.Kind() != "identifier" || path == "" || r.local(name) == 0 || !isClassName(path) {
		return r.expr(body)
	}
	before := r.local(name)
	r.Declare(name, typ.Line(), 0, r.Typed(r.Flag(r.Free(path, typ.Line()), facts.Aliased), 0))
	narrow := r.local(name)
	value := r.expr(body)
	if after := r.local(name); after != narrow {
		before = r.Either(before, after)
	}
	r.Declare(name, subject.Line(), 0, before)
	return value
}

// isClassName tells Post from POST, which as a rule holds a value.
func isClassName(path string) bool { return path[len(path)-1] >= 'a' }

// cases reads case with when or in.
func (r *reader) cases(n tree.Node) facts.Ref {
	subject := n.Field("value")
	r.expr(subject)
	var values []facts.Ref
	for arm := range n.Children() {
		switch pattern := arm.Field("pattern"); arm.Kind() {
		case "when":
			last := pattern
			for p := pattern; p.Kind() == "pattern"; p = p.Next() {
				r.expr(p)
				last = p
			}
			r.Branch(facts.Case, arm.Line(), pattern.Start(), last.End())
			if last == pattern {
				values = append(values, r.narrowed(subject, pattern.First(), arm.Field("body")))
			} else {
				values = append(values, r.expr(arm.Field("body")))
			}
			r.EndBranch()
		case "in_clause":
			values = append(values, r.branch(facts.Case, arm, pattern, func() facts.Ref {
				r.pattern(pattern)
				r.expr(arm.Field("guard"))
				return r.narrowed(subject, pattern, arm.Field("body"))
			}))
		case "else":
			values = append(values, r.guarded(facts.Case, arm, arm.Field("pattern"), arm))
		}
	}
	return r.Either(values...)
}

// pattern declares the variables of a pattern, and gives the class that it tests for.
func (r *reader) pattern(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "identifier":
		r.Declare(n.Text(), n.Line(), 0, 0)
	case "as_pattern":
		r.Declare(n.Field("name").Text(), n.Line(), 0, r.Typed(r.pattern(n.First()), 0))
	case "keyword_pattern":
		if value := n.Field("value"); value.Exists() {
			r.pattern(value)
		} else {
			r.Declare(n.First().Text(), n.Line(), 0, 0)
		}
	case "array_pattern", "find_pattern", "hash_pattern", "alternative_pattern", "parenthesized_pattern", "splat_parameter", "hash_splat_parameter":
		n.Map(r.pattern)
	default:
		return r.expr(n)
	}
	return 0
}

func (r *reader) rescue(n tree.Node) facts.Ref {
	classes := n.Field("exceptions")
	return r.branch(facts.Catch, n, classes, func() facts.Ref {
		typ := r.Either(classes.Map(r.expr)...)
		if typ == 0 {
			typ = r.Builtin("StandardError")
		}
		if variable := n.Field("variable").First(); variable.Kind() == "identifier" {
			r.Declare(variable.Text(), variable.Line(), 0, r.Typed(typ, 0))
		}
		return r.expr(n.Field("body"))
	})
}

func (r *reader) forLoop(n tree.Node) {
	over := n.Field("value").First()
	item := r.Element(r.expr(over))
	r.branch(facts.Loop, n, over, func() facts.Ref {
		r.assign(n.Field("pattern"), item)
		return r.expr(n.Field("body"))
	})
}

// assignment reads =, and ||= and its like.
func (r *reader) assignment(n tree.Node) facts.Ref {
	left, right, operator := n.Field("left"), n.Field("right"), n.Field("operator").Text()
	if path := constantPath(left); path != "" && r.method == nil && (operator == "" || operator == "||=") {
		return r.constant(left, path, func() facts.Ref { return r.expr(right) })
	}
	if left.Kind() == "identifier" && r.local(left.Text()) == 0 { // it is in scope on the right already
		r.Declare(left.Text(), left.Line(), 0, 0)
	}
	value := r.expr(right)
	if operator != "" && left.Kind() == "identifier" {
		if old := r.local(left.Text()); operator == "+=" {
			value = r.Concat(old, value)
		} else {
			value = r.Either(old, value)
		}
	}
	r.assign(left, value)
	return value
}

func (r *reader) assign(target tree.Node, value facts.Ref) {
	name, line := target.Text(), target.Line()
	switch target.Kind() {
	case "identifier":
		if old := r.local(name); old == 0 || r.Op(old) == facts.Local && r.File.Nodes[old].X == 0 && r.File.Nodes[old].In == r.File.Nodes[len(r.File.Nodes)-1].In {
			r.Declare(name, line, 0, value)
		} else {
			r.Set(name, line, value)
		}
	case "instance_variable", "class_variable":
		r.field(name, line, value)
		r.Assign(r.expr(target), value)
	case "left_assignment_list", "destructured_left_assignment":
		i := 0
		for part := range target.Children() {
			if given := r.File.Items(r.File.Nodes[value].Args); r.Op(value) == facts.Tuple && i < len(given) {
				r.assign(part, given[i])
			} else {
				r.assign(part, r.Nth(value, i))
			}
			i++
		}
	case "rest_assignment":
		r.assign(target.First(), 0)
	case "call": // both a setting of the attribute and a call of its writer
		receiver, attribute := r.expr(target.Field("receiver")), target.Field("method")
		r.Assign(r.Member(receiver, attribute.Text(), attribute.Line()), value)
		r.Call(r.Member(receiver, attribute.Text()+"=", attribute.Line()), line, value)
	case "constant":
		r.constant(target, name, func() facts.Ref { return value })
	default:
		r.Assign(r.expr(target), value)
	}
}
