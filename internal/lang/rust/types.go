package rust

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// typ lowers a type. A reference or a pointer is what it points to.
func (p *parser) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "type_identifier", "identifier", "self", "super", "crate":
		return p.typeName(nameOf(n), n.Line())
	case "primitive_type":
		return p.Builtin(n.Text())
	case "scoped_type_identifier", "scoped_identifier":
		name := n.Field("name")
		if path := n.Field("path"); path.Exists() {
			return p.TypeMember(p.typ(path), nameOf(name), name.Line())
		}
		return p.typ(name)
	case "generic_type", "generic_type_with_turbofish":
		return p.Generic(p.typ(n.Field("type")), p.types(n.Field("type_arguments"))...)
	case "reference_type", "pointer_type", "type_binding", "higher_ranked_trait_bound", "parameter":
		return p.typ(n.Field("type"))
	case "dynamic_type", "abstract_type":
		return p.typ(n.Field("trait"))
	case "bracketed_type":
		return p.typ(n.First())
	case "bounded_type", "trait_bounds", "qualified_type":
		return p.Either(p.types(n)...)
	case "array_type":
		p.expr(n.Field("length"))
		return p.ListOf(p.typ(n.Field("element")))
	case "tuple_type":
		items := p.types(n)
		if len(items) == 1 && !n.Has(",") {
			return items[0]
		}
		return p.Tuple(items...)
	case "function_type":
		params := p.types(n.Field("parameters"))
		return p.FuncType(p.typ(n.Field("return_type")), params...)
	case "macro_invocation", "block":
		p.expr(n)
	}
	return 0
}

func (p *parser) typeName(name string, line int) facts.Ref {
	switch name {
	case "_":
		return 0
	case "Self":
		return p.Flag(p.Self(line), facts.AsType)
	}
	return p.TypeName(name, line)
}

// types lowers a list of them, without lifetimes.
func (p *parser) types(list tree.Node) (refs []facts.Ref) {
	for n := range list.Children() {
		switch n.Kind() {
		case "lifetime", "removed_trait_bound", "visibility_modifier", "attribute_item":
		default:
			refs = append(refs, p.typ(n))
		}
	}
	return refs
}

// typeParams declares those of a declaration, each with its bounds from the list and from the where clause.
func (p *parser) typeParams(decl tree.Node) {
	clause := decl.Child("where_clause")
	var where map[string][]tree.Node
	for predicate := range clause.Children() {
		if where == nil {
			where = map[string][]tree.Node{}
		}
		name := constrained(predicate)
		where[name] = append(where[name], predicate.Field("bounds"))
	}
	for n := range decl.Field("type_parameters").Children() {
		if n.Kind() == "optional_type_parameter" {
			p.typ(n.Field("default_type"))
			n = n.Field("name")
		}
		name := n.Field("left").Or(n.Field("name")).Or(n)
		if name.Kind() != "type_identifier" && name.Kind() != "identifier" {
			continue
		}
		bounds := p.types(n.Field("bounds"))
		for _, more := range where[name.Text()] {
			bounds = append(bounds, p.types(more)...)
		}
		delete(where, name.Text())
		p.TypeParam(name.Text(), name.Line(), p.Either(bounds...))
	}
	for predicate := range clause.Children() {
		if where[constrained(predicate)] != nil {
			p.types(predicate)
		}
	}
}

func constrained(predicate tree.Node) string {
	left := predicate.Field("left")
	if left.Kind() == "higher_ranked_trait_bound" {
		left = left.Field("type")
	}
	return left.Text()
}

// lastName is that of a type, without its path and arguments.
func lastName(n tree.Node) string {
	for {
		inner := n.Field("type").Or(n.Field("name")).Or(n.Field("trait")).Or(n.Field("element"))
		if n.Kind() == "bounded_type" || n.Kind() == "tuple_type" {
			inner = n.First()
		}
		if !inner.Exists() {
			return nameOf(n)
		}
		n = inner
	}
}
