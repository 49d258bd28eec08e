package javascript

import (
	"cmp"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

func (p *parser) typeParameters(n tree.Node) {
	for param := range n.Field("type_parameters").Children() {
		name := param.Field("name")
		// A bound may name its own parameter.
		ref := p.TypeParam(name.Text(), name.Line(), 0)
		p.fill(ref, cmp.Or(p.typ(param.Field("constraint")), p.typ(param.Field("value"))))
	}
}

// generic gives x the type arguments that stand in n.
func (p *parser) generic(x facts.Ref, n tree.Node) facts.Ref {
	return p.Generic(x, p.each(n.Child("type_arguments"), (*parser).typ)...)
}

// typ lowers a type. An intersection is taken for a union, as a member of either is looked for in all its arms.
func (p *parser) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "type_identifier", "identifier":
		if module := p.load(n, true); module != 0 {
			return module
		}
		return p.TypeName(n.Text(), n.Line())
	case "predefined_type":
		if name := n.Text(); name == "string" || name == "number" || name == "boolean" {
			return p.Builtin(name)
		}
	case "type_annotation", "parenthesized_type", "readonly_type", "optional_type", "rest_type", "constraint", "default_type",
		"opting_type_annotation", "omitting_type_annotation", "adding_type_annotation", "flow_maybe_type":
		return p.typ(n.First())
	case "required_parameter", "optional_parameter":
		return p.typ(n.Field("type"))
	case "nested_type_identifier", "nested_identifier", "member_expression":
		return p.TypeMember(p.queried(n.First()), p.property(n.First(), n.Last()), n.Last().Line())
	case "call_expression":
		return p.load(n, true)
	case "generic_type":
		if n.First().Text() == "Awaited" {
			return p.Await(p.typ(n.Last().First()))
		}
		return p.generic(p.typ(n.First()), n)
	case "array_type":
		return p.ListOf(p.typ(n.First()))
	case "tuple_type":
		return p.Tuple(p.each(n, (*parser).typ)...)
	case "union_type", "intersection_type":
		start := len(p.stack)
		p.arms(n, func(arm tree.Node) { p.push(p.typ(arm)) })
		return p.Either(p.pop(start)...)
	case "conditional_type":
		p.Enter()
		defer p.Leave()
		p.typ(n.Field("left"))
		p.typ(n.Field("right"))
		return p.Either(p.typ(n.Field("consequence")), p.typ(n.Field("alternative")))
	case "infer_type":
		p.LocalType(n.First().Text(), n.Line(), p.typ(n.First().Next()))
	case "function_type", "constructor_type":
		return p.functionType(n)
	case "type_query":
		return p.queried(n.First())
	case "lookup_type":
		of, index := p.Typed(p.typ(n.First()), 0), n.Last()
		if index.First().Kind() == "string" && index.Kind() == "literal_type" && of != 0 {
			return p.Member(of, content(index.First()), index.Line())
		}
		p.typ(index)
		return p.Element(of)
	case "this_type":
		return p.Self(n.Line())
	case "object_type":
		s := p.open(facts.Interface, n, declaration{line: n.Line(), exported: true, modifiers: facts.Minor})
		s.Bases = p.List(p.typeMembers(n, nil)...)
		return p.Close()
	case "literal_type":
		if n.Has("string") {
			return p.Builtin("string")
		}
	case "":
	default:
		p.each(n, (*parser).typ)
	}
	return 0
}

// arms visits those of a union or an intersection.
func (p *parser) arms(n tree.Node, visit func(tree.Node)) {
	for arm := range n.Children() {
		if arm.Kind() == n.Kind() {
			p.arms(arm, visit)
		} else {
			visit(arm)
		}
	}
}

// queried is a value that a type speaks of.
func (p *parser) queried(n tree.Node) facts.Ref {
	if module := p.load(n, true); module != 0 {
		return module
	}
	if n.Kind() == "member_expression" || n.Kind() == "nested_identifier" {
		return p.Member(p.queried(n.First()), p.property(n.First(), n.Last()), n.Line())
	}
	return p.expression(n)
}

// restArguments is how many arguments a "...rest" parameter of a function type is spelled out for.
const restArguments = 4

func (p *parser) functionType(n tree.Node) facts.Ref {
	p.Enter()
	defer p.Leave()
	for param := range n.Field("type_parameters").Children() {
		p.LocalType(param.First().Text(), param.Line(), p.typ(param.Field("constraint")))
	}
	start := len(p.stack)
	for param := range n.Field("parameters").Children() {
		switch pattern, typ := param.Field("pattern").Kind(), p.typ(param); {
		case pattern == "this":
		case pattern != "rest_pattern":
			p.push(typ)
		default:
			for i := range restArguments {
				p.push(p.Nth(typ, i))
			}
		}
	}
	result := p.typ(n.Field("return_type").Or(n.Field("type")))
	return p.FuncType(result, p.pop(start)...)
}

// maxSignatures is how many of a type's call signatures are kept. The later ones only take more arguments, as a rule.
const maxSignatures = 6

// typeMembers reads the body of an interface. A call or index signature is a type that it adds to bases.
func (p *parser) typeMembers(body tree.Node, bases []facts.Ref) []facts.Ref {
	signatures := 0
	for n := range body.Children() {
		name := n.Field("name")
		d := declaration{statement: n, name: key(name), line: name.Line(), start: n.Start(), exported: true, modifiers: facts.Minor}
		switch n.Kind() {
		case "property_signature":
			d.signature = p.code(n.Start(), n.End())
			p.variable(facts.Field, d, n.Field("type"), n.Field("value"))
		case "method_signature":
			if d.modifiers |= memberModifiers(n) & facts.Getter; !p.isOverload(n, n.Next(), &d) {
				p.function(facts.Method, n, d, 0)
			}
		case "call_signature", "construct_signature":
			signature := p.functionType(n)
			if signatures++; signatures <= maxSignatures {
				bases = append(bases, signature)
			}
		case "index_signature":
			p.Enter()
			if clause := n.Child("mapped_type_clause"); clause.Exists() {
				p.LocalType(clause.First().Text(), n.Line(), p.typ(clause.Field("type")))
			}
			bases = append(bases, p.MapOf(0, p.typ(n.Field("type"))))
			p.Leave()
		}
	}
	return bases
}

func (p *parser) interfaceDeclaration(n tree.Node, d declaration) {
	d.signature = p.code(n.Start(), n.Field("body").Start())
	s := p.open(facts.Interface, n, d)
	p.typeParameters(n)
	s.Bases = p.List(p.typeMembers(n.Field("body"), n.Child("extends_type_clause").Map(p.typ))...)
	p.Close()
}

// typeAlias reads "type X = ...". With members of its own it is read as an interface is, so that they have its name.
func (p *parser) typeAlias(n tree.Node, d declaration) {
	d.signature = p.code(n.Start(), n.Field("name").End())
	s := p.open(facts.Type, n, d)
	p.typeParameters(n)
	switch value := n.Field("value"); {
	case value.Kind() == "object_type":
		s.Bases = p.List(p.typeMembers(value, nil)...)
	case value.Kind() == "intersection_type" && value.Has("object_type"):
		var bases []facts.Ref
		p.arms(value, func(arm tree.Node) {
			if arm.Kind() == "object_type" {
				bases = p.typeMembers(arm, bases)
			} else {
				bases = append(bases, p.typ(arm))
			}
		})
		s.Bases = p.List(bases...)
	default:
		s.Modifiers |= facts.TypeAlias
		s.Type = p.typ(value)
	}
	p.Close()
}
