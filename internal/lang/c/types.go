package c

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// tag starts the name of a struct, union or enum where C uses one, as those have names apart from all else.
const tag = "struct "

func isClass(n tree.Node) bool {
	return n.Kind() == "struct_specifier" || n.Kind() == "class_specifier" || n.Kind() == "union_specifier"
}

// inner is the declarator inside another.
func inner(d tree.Node) tree.Node {
	switch d.Kind() {
	case "parenthesized_declarator", "reference_declarator", "variadic_declarator", "abstract_parenthesized_declarator", "abstract_reference_declarator":
		return d.Last()
	case "attributed_declarator":
		return d.First()
	}
	return d.Field("declarator")
}

// nameOf finds the name in a declarator and, if that is of a function and not of a pointer to one, the part with its parameters.
func nameOf(d tree.Node) (name, function tree.Node) {
	none := d.Field("")
	for function = none; d.Exists(); d = inner(d) {
		switch kind := d.Kind(); {
		case kind == "function_declarator":
			function = d
		case kind == "operator_cast":
			return d, d.Field("declarator")
		case kind == "structured_binding_declarator" || !strings.HasSuffix(kind, "declarator"):
			return d, function
		case kind != "parenthesized_declarator" && kind != "attributed_declarator":
			function = none
		}
	}
	return none, none
}

// split takes a::b::c apart.
func split(n tree.Node) (owners []tree.Node, last tree.Node) {
	for ; n.Kind() == "qualified_identifier"; n = n.Field("name") {
		if owner := n.Field("scope"); owner.Exists() {
			owners = append(owners, owner)
		}
	}
	return owners, n
}

// plainName is a name without its template arguments.
func plainName(n tree.Node) string {
	switch n.Kind() {
	case "template_type", "template_function", "template_method":
		return n.Field("name").Text()
	case "operator_cast":
		return "operator " + n.Field("type").Text()
	case "dependent_name":
		return plainName(n.First())
	}
	return withoutSpaces(n.Text())
}

// qualifier is the type or namespace a::b, or zero.
func (p *parser) qualifier(owners []tree.Node) (x facts.Ref) {
	for _, owner := range owners {
		x = p.qualified(x, owner, true)
	}
	return x
}

// qualified is x::name, or with no x the name alone.
func (p *parser) qualified(x facts.Ref, n tree.Node, isType bool) facts.Ref {
	name := plainName(n)
	switch {
	case n.Kind() == "decltype":
		return p.typ(n)
	case strings.IndexByte(name, pasted) >= 0:
		return 0
	case x != 0 && isType:
		x = p.TypeMember(x, name, n.Line())
	case x != 0:
		x = p.Member(x, name, n.Line())
	case isType:
		x = p.TypeName(name, n.Line())
	default:
		x = p.Name(name, n.Line())
	}
	if n.Kind() == "dependent_name" {
		n = n.First()
	}
	args := n.Field("arguments").Map(p.typ)
	if len(args) > 1 && (name == "pair" || name == "tuple") {
		return p.Tuple(args...)
	} else if len(args) > 2 && strings.HasSuffix(name, "map") {
		args = args[:2] // the rest say how it compares and allocates
	}
	return p.Generic(x, args...)
}

// path is a name that may be qualified.
func (p *parser) path(n tree.Node, isType bool) facts.Ref {
	owners, last := split(n)
	x := p.qualifier(owners)
	if n.Kind() == "qualified_identifier" && !n.Field("scope").Exists() && x == 0 {
		x = p.Imported(global, n.Line())
	}
	return p.qualified(x, last, isType)
}

// typ is a type. Pointers and references are the type that they lead to.
func (p *parser) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "", "placeholder_type_specifier", "auto":
		return 0
	case "primitive_type", "sized_type_specifier":
		return p.Builtin(n.Text())
	case "type_identifier", "template_type", "qualified_identifier":
		return p.path(n, true)
	case "type_descriptor":
		return p.derive(p.typ(n.Field("type")), n.Field("declarator"))
	case "struct_specifier", "class_specifier", "union_specifier", "enum_specifier":
		name := n.Field("name")
		if !p.cpp && name.Exists() && !p.localTags[name.Text()] {
			return p.TypeName(tag+name.Text(), name.Line())
		}
		return p.typ(name)
	case "macro_type_specifier": // API(int)
		return p.typ(n.Field("type"))
	case "dependent_type":
		return p.typ(n.First())
	case "decltype":
		return p.expr(n.First())
	}
	return p.expr(n) // the value of a template's argument
}

// isNamedType reports whether a type may have a constructor to call.
func (p *parser) isNamedType(typ facts.Ref) bool {
	if p.Op(typ) == facts.Generic {
		typ = p.File.Nodes[typ].X
	}
	return p.Op(typ) == facts.Name || p.Op(typ) == facts.Member
}

// typeOf is the type that a declaration starts with. defined is what it defined on the way, or nil.
func (p *parser) typeOf(declaration tree.Node, defined *facts.Symbol) facts.Ref {
	if defined != nil {
		return p.Declared(defined)
	}
	return p.typ(declaration.Field("type"))
}

// derive is the type that a declarator makes of another, as far as its part until, if that is given.
func (p *parser) derive(typ facts.Ref, d tree.Node, until ...tree.Node) facts.Ref {
	for ; d.Exists() && !slices.Contains(until, d); d = inner(d) {
		switch d.Kind() {
		case "array_declarator", "abstract_array_declarator":
			typ = p.ListOf(typ)
		case "function_declarator", "abstract_function_declarator":
			var params []facts.Ref
			for n := range d.Field("parameters").Children() {
				if n.Text() != "void" {
					params = append(params, p.derive(p.typ(n.Field("type")), n.Field("declarator")))
				}
			}
			typ = p.FuncType(typ, params...)
		}
	}
	return typ
}

// defineType declares the class or enum n, if it has a body.
func (p *parser) defineType(n tree.Node, minor bool) *facts.Symbol {
	body, around := n.Field("body"), p.Current()
	if !body.Exists() {
		return nil
	}
	owners, last := split(n.Field("name"))
	name, kind := plainName(last), facts.Class
	if name == "" && (!isClass(n) || p.inType() && !n.Parent().Field("declarator").Exists()) {
		p.members(n) // they belong to what is around it
		return nil
	}
	if !isClass(n) {
		kind = facts.Type
	}
	s := p.Open(kind, name, last.Or(n).Line(), n.EndLine())
	if p.templateParameters(n); owners != nil {
		p.Attach(p.TypeMember(p.qualifier(owners), name, last.Line()), plainName(owners[len(owners)-1]))
	}
	if p.InFunction() {
		p.localTags[name] = true
	}
	s.Exported = around == nil || around.Exported && !s.Is(facts.InFunction)
	modify(s, facts.Minor, minor || p.inMacro || around != nil && (!p.cpp || around.Is(facts.Minor)))
	p.describe(s, n, body.Start())
	p.members(n)
	p.Close()
	return s
}

// members reports the bases and the body of a class or enum.
func (p *parser) members(n tree.Node) {
	if isClass(n) {
		bases := p.embeddedIn(n.Field("body").Start()+p.shift, n.Field("body").End()+p.shift)
		for base := range n.Child("base_class_clause").Children() {
			if strings.HasSuffix(base.Kind(), "identifier") || base.Kind() == "template_type" {
				bases = append(bases, p.typ(base))
			}
		}
		if bases != nil {
			p.Current().Bases = p.List(bases...)
		}
		p.statements(n.Field("body"))
		return
	}
	for item := range n.Field("body").Children() {
		if name := item.Field("name"); name.Exists() {
			s := p.Open(facts.Field, name.Text(), name.Line(), item.EndLine())
			s.Exported, s.Modifiers = p.header, s.Modifiers|facts.Static
			if n.Has("class") || n.Has("struct") {
				s.Type = p.Declared(s.Parent)
			} else {
				s.Kind, s.Modifiers = facts.Const, s.Modifiers|facts.Minor // its name counts outside the enum, too
			}
			p.expr(item.Field("value"))
			p.Close()
		}
	}
}

// typedef reads one. In typedef struct tag { ... } name; the name is the type, and the tag another name for it.
func (p *parser) typedef(n tree.Node) {
	typ, first := n.Field("type"), n.Field("declarator")
	var defined *facts.Symbol
	isWhole := typ.Field("body").Exists() && first.Kind() == "type_identifier"
	if !isWhole {
		defined = p.defineType(typ, true)
	}
	for d := range n.Children() {
		name, _ := nameOf(d)
		if d.FieldName() != "declarator" || !name.Exists() {
			continue
		}
		s := p.openAlias(n, name, n.End())
		if d != first || !isWhole {
			modify(s, facts.Minor, d != first)
			s.Type = p.derive(p.typeOf(n, defined), d)
			p.Close()
			continue
		}
		defined, s.Modifiers = s, s.Modifiers&^facts.TypeAlias
		p.members(typ)
		p.Close()
		if own := typ.Field("name"); own.Exists() && own.Text() != s.Name {
			alias := p.openAlias(n, own, d.End())
			alias.Type, alias.Modifiers = p.Declared(s), alias.Modifiers|facts.Minor
			p.Close()
		}
	}
}

func (p *parser) openAlias(n, name tree.Node, end int) *facts.Symbol {
	around := p.Current()
	s := p.Open(facts.Type, name.Text(), name.Line(), n.EndLine())
	s.Exported, s.Modifiers = (p.header || n.Kind() != "type_definition") && (around == nil || around.Exported), s.Modifiers|facts.TypeAlias
	modify(s, facts.Minor, p.inMacro || around != nil && around.Is(facts.Minor))
	p.describe(s, n, end)
	p.templateParameters(n)
	return s
}

// namesItself reports whether a symbol is a typedef struct name name; which only says that there is such a struct.
func namesItself(s *facts.Symbol) bool {
	typ := s.File.Expr(s.Type)
	return s.Is(facts.TypeAlias) && typ.Op() == facts.Name && strings.TrimPrefix(typ.Name(), tag) == s.Name
}
