package python

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// assignment reads "target: type = value", of which either part may be missing.
func (r *reader) assignment(n tree.Node) facts.Ref {
	target, annotation, right := n.Field("left"), n.Field("type"), n.Field("right")
	name := target.Text()
	if target.Kind() != "identifier" || r.hasVars || r.inClass || r.globals[name] != nil && !startsLine(n) {
		typ, value := r.typ(annotation), r.expr(right)
		r.assign(target, typ, value)
		return value
	}
	if r.imported[name] != "" && !startsLine(n) { // a stand-in for an import that failed
		return r.expr(right)
	}
	var value facts.Ref
	if right.Kind() == "assignment" { // a = b = value, where b is no part of a
		value, right = r.assignment(right), absent(n)
	}
	s := r.openGlobal(name, n)
	if s.Signature = strings.TrimSpace(strs.Before(n.Text(), "=")); startsLine(n) && !isPrivate(name) {
		s.Modifiers &^= facts.Minor
	}
	if lastName(annotation.First()) == "TypeAlias" {
		value = r.typ(right)
	} else {
		s.Type, value = r.typ(annotation), cmp.Or(value, r.expr(right))
	}
	r.Close()
	if s.Value = value; r.globals[name] == nil {
		r.globals[name] = s
	} else {
		r.global(target, value)
	}
	switch {
	case name == "__all__":
		r.publish(right)
	case right.Kind() == "call" && lastName(right) == "TypeVar":
		r.typeVars[name] = 0
		for arg := range right.Field("arguments").Children() {
			if arg.Field("name").Text() == "bound" {
				r.typeVars[name] = r.typ(arg.Field("value"))
			}
		}
	}
	return value
}

// startsLine reports whether an assignment is a statement of the module itself, outside any block.
func startsLine(n tree.Node) bool {
	return n.Parent().Parent().Kind() == "module" && n.Parent().Kind() != "assignment"
}

func (r *reader) openGlobal(name string, n tree.Node) *facts.Symbol {
	kind := facts.Var
	if name == strings.ToUpper(name) {
		kind = facts.Const
	}
	s := r.Open(kind, name, n.Line(), n.EndLine())
	s.Signature, s.Exported = name, !isPrivate(name)
	s.Modifiers |= facts.Minor
	return s
}

// publish notes the names that are added to __all__.
func (r *reader) publish(list tree.Node) {
	for n := range list.Descendants() {
		if n.Kind() == "string_content" {
			r.public[n.Text()] = true
		}
	}
}

func (r *reader) augmentedAssignment(n tree.Node) {
	target, right := n.Field("left"), n.Field("right")
	old, value := r.expr(target), r.expr(right)
	switch {
	case target.Text() == "__all__":
		r.publish(right)
	case n.Field("operator").Kind() != "+=":
	case target.Kind() == "identifier" && r.Lookup(target.Text()) != 0:
		r.bind(target.Text(), n.Line(), r.Concat(old, value))
	default:
		r.Assign(old, r.Concat(old, value))
	}
}

// assign gives a value to a name, a member, an item, or several of those.
func (r *reader) assign(target tree.Node, typ, value facts.Ref) {
	switch target.Kind() {
	case "identifier":
		r.variable(target, typ, value)
	case "attribute":
		r.Assign(r.expr(target), value)
		if name := target.Last(); r.self != "" && target.First().Text() == r.self {
			r.field(name, typ, value)
		}
	case "subscript":
		r.Assign(r.expr(target), value)
	case "parenthesized_expression":
		r.assign(target.First(), typ, value)
	case "list_splat_pattern", "list_splat":
		r.assign(target.First(), 0, r.Array(value))
	case "pattern_list", "tuple_pattern", "list_pattern", "tuple", "list":
		i := 0
		for part := range target.Children() {
			r.assign(part, 0, r.item(value, i))
			if i++; strings.HasPrefix(part.Kind(), "list_splat") {
				value = 0
			}
		}
	}
}

// item is part number i of a value that is taken apart.
func (r *reader) item(value facts.Ref, i int) facts.Ref {
	if items := r.File.Items(r.File.Nodes[value].Args); r.Op(value) == facts.Tuple && i < len(items) {
		return items[i]
	}
	return r.Nth(value, i)
}

func (r *reader) variable(target tree.Node, typ, value facts.Ref) {
	name := target.Text()
	switch stated := r.stated[name]; {
	case r.inClass:
		r.classVariable(target, typ, value)
	case !r.hasVars || r.isGlobal[name]:
		r.global(target, value)
	case typ != 0:
		r.state(name, typ)
		r.bind(name, target.Line(), r.Typed(typ, value))
	case stated != 0 && (r.Op(value) == facts.Call || r.Op(value) == facts.Await): // which may tell more than the type
		r.bind(name, target.Line(), r.Either(value, r.Typed(stated, 0)))
	default:
		r.bind(name, target.Line(), r.Typed(stated, value))
	}
}

// state notes the type that a local variable keeps through later assignments.
func (r *reader) state(name string, typ facts.Ref) {
	if r.stated == nil {
		r.stated = map[string]facts.Ref{}
	}
	r.stated[name] = typ
}

// global assigns to a variable of the module, which holds any of the values that it is given.
func (r *reader) global(target tree.Node, value facts.Ref) {
	name := target.Text()
	s := r.globals[name]
	if s == nil && r.Current() == nil && r.imported[name] == "" {
		s = r.openGlobal(name, target)
		s.Value, r.globals[name] = value, s
		r.Close()
		return
	}
	if r.Assign(r.Free(name, target.Line()), value); s != nil {
		s.Value = r.Either(s.Value, value)
	}
}
