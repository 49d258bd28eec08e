package c

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// isConstruction reports whether what reads as a prototype in a function is Lock guard(mutex);
func (p *parser) isConstruction(n tree.Node) bool {
	return p.cpp && !hasWord(n, "extern") && n.Field("type").Text() != "void"
}

func (p *parser) local(n, d tree.Node, defined *facts.Symbol) {
	name, function := nameOf(d)
	base := p.typeOf(n, defined)
	typ := p.derive(base, d, function)
	var value facts.Ref
	switch {
	case function.Exists():
		value = p.construct(n.Field("type").Text(), typ, name.Line(), func() []facts.Ref { return function.Field("parameters").Map(p.misreadArgument) })
	case p.cpp && d.Kind() == "identifier" && defined == nil && p.isNamedType(typ):
		value = p.New(typ, name.Line())
	default:
		value = p.initial(typ, d, d.Field("value"))
	}
	p.bind(name, typ, value)
}

// bind declares a local variable, or those of auto [a, b].
func (p *parser) bind(name tree.Node, typ, value facts.Ref) {
	if name.Kind() != "structured_binding_declarator" {
		p.Declare(name.Text(), name.Line(), typ, value)
		return
	}
	for i, part := range slices.Collect(name.Children()) {
		p.Declare(part.Text(), part.Line(), 0, p.Nth(value, i))
	}
}

// initial is the value that a declarator of a type starts with.
func (p *parser) initial(typ facts.Ref, d, value tree.Node) facts.Ref {
	if d.Kind() == "init_declarator" {
		d = d.Field("declarator")
	}
	isObject := p.cpp && p.isNamedType(typ) && strings.HasSuffix(d.Kind(), "identifier")
	switch {
	case value.Kind() == "argument_list" && isObject:
		return p.construct(d.Parent().Parent().Field("type").Text(), typ, d.Line(), func() []facts.Ref { return value.Map(p.expr) })
	case value.Kind() == "argument_list":
		return p.Either(value.Map(p.expr)...)
	case value.Kind() != "initializer_list":
		return p.expr(value)
	}
	for ; d.Exists(); d = inner(d) {
		if d.Kind() == "array_declarator" {
			return p.Array(value.Map(p.item)...)
		}
	}
	literal := p.expr(value)
	if isObject {
		p.New(typ, value.Line(), slices.Clone(p.File.Items(p.File.Nodes[literal].Args))...)
	}
	return literal
}

// misreadArgument is an argument of a construction that the grammar took for a parameter.
func (p *parser) misreadArgument(n tree.Node) facts.Ref {
	value, d := p.expr(n.Field("type")), n.Field("declarator")
	switch d.Kind() {
	case "abstract_function_declarator":
		return p.Call(value, n.Line(), d.Field("parameters").Map(p.misreadArgument)...)
	case "parenthesized_declarator":
		name, _ := nameOf(d)
		return p.Call(value, n.Line(), p.expr(name))
	case "abstract_array_declarator":
		return p.Index(value, p.expr(d.Field("size")))
	}
	return value
}
