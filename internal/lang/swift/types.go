package swift

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// metatype is the Builtin for T.Type.
const metatype = "Type"

func isType(n tree.Node) bool { return strings.HasSuffix(n.Kind(), "_type") || n.Kind() == "metatype" }

// typeIn is the last child that is a type.
func typeIn(n tree.Node) tree.Node {
	found := n.Child("")
	for child := range n.Children() {
		if isType(child) {
			found = child
		}
	}
	return found
}

// typ lowers a type. An optional is what it holds.
func (p *parser) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "":
		return 0
	case "user_type":
		return p.namedType(n)
	case "array_type":
		return p.ListOf(p.typ(typeIn(n)))
	case "dictionary_type":
		return p.MapOf(p.typ(n.First()), p.typ(typeIn(n)))
	case "protocol_composition_type":
		return p.Either(n.Map(p.typ)...)
	case "metatype":
		return p.Generic(p.Builtin(metatype), p.typ(n.First()))
	case "tuple_type":
		items := n.Map(p.typ)
		if len(items) == 1 {
			return items[0]
		}
		return p.Tuple(items...)
	case "function_type":
		params := n.Field("params").Map(p.typ)
		return p.FuncType(p.typ(typeIn(n)), params...)
	}
	return p.typ(typeIn(n))
}

func (p *parser) namedType(n tree.Node) (ref facts.Ref) {
	for part := range n.Children() {
		switch name := nameOf(part); {
		case part.Kind() == "type_arguments":
			ref = p.Generic(ref, p.types(part)...)
		case ref != 0 && name == metatype:
			ref = p.Generic(p.Builtin(metatype), ref)
		case ref != 0:
			ref = p.TypeMember(ref, name, part.Line())
		case name == "Self":
			ref = p.Flag(p.Self(part.Line()), facts.AsType)
		case name == "Array" && p.Lookup(name) == 0:
			ref = p.Builtin(facts.ListType)
		case name == "Dictionary":
			ref = p.Builtin(facts.MapType)
		default:
			ref = p.TypeName(name, part.Line())
		}
	}
	return ref
}

// types lowers the children that are types.
func (p *parser) types(list tree.Node) (refs []facts.Ref) {
	for n := range list.Children() {
		if isType(n) {
			refs = append(refs, p.typ(n))
		}
	}
	return refs
}

// typeParams declares those of a declaration, each with its bounds from the list and from the where clause.
func (p *parser) typeParams(decl tree.Node) {
	clause := decl.Child("type_constraints")
	var where map[string][]tree.Node
	for constraint := range clause.Children() {
		if where == nil {
			where = map[string][]tree.Node{}
		}
		name := constraint.First().First().Text()
		where[name] = append(where[name], constraint.First())
	}
	for n := range decl.Child("type_parameters").Children() {
		name, bounds := n.First(), p.types(n)
		for _, constraint := range where[name.Text()] {
			bounds = append(bounds, p.types(constraint)...)
		}
		delete(where, name.Text())
		p.TypeParam(nameOf(name), name.Line(), p.Either(bounds...))
	}
	for constraint := range clause.Children() {
		name := constraint.First().First().Text()
		if where[name] == nil {
			continue
		}
		// In an extension, it says more of a parameter that the type has already.
		if bound := p.Either(p.types(constraint.First())...); name != "Self" && bound != 0 {
			p.TypeParam(name, constraint.Line(), bound)
		}
	}
}
