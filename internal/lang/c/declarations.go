package c

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// declaration reads one of variables, fields or functions, with or without a body.
func (p *parser) declaration(n tree.Node) {
	typ := n.Field("type")
	defined := p.defineType(typ, false)
	declares := false
	for d := range n.Children() {
		if d.FieldName() != "declarator" {
			continue
		}
		declares = true
		name, function := nameOf(d)
		switch isLocal := (p.InFunction() || p.inMacro) && !p.inType(); {
		case !name.Exists():
			p.statements(d)
		case isLocal && function.Exists() && n.Kind() != "function_definition" && !p.isConstruction(n),
			isLocal && hasWord(n, "extern"):
			p.declareElsewhere(name.Text())
		case isLocal && n.Kind() != "function_definition":
			p.local(n, d, defined)
		case function.Exists():
			p.function(n, d)
		case n.Kind() != "function_definition":
			p.variable(n, d, defined)
		default: // a macro has made its head
			p.statement(n.Field("body"))
		}
	}
	if !declares && defined == nil && p.cpp && p.inType() && isClass(typ) && typ.Field("name").Kind() == "type_identifier" {
		// struct Impl; is what a definition outside the class is attached to.
		p.Open(facts.Class, typ.Field("name").Text(), typ.Line(), typ.Line()).Modifiers |= facts.Minor | facts.Abstract
		p.Close()
	}
}

func (p *parser) inType() bool { return p.Current() != nil && p.Current().Kind.IsType() }

// hasWord reports whether a declaration has a specifier such as "static".
func hasWord(n tree.Node, word string) bool {
	for child := range n.All() {
		if child.FieldName() == "declarator" {
			break
		}
		if child.Text() == word {
			return true
		}
	}
	return false
}

var mains = []string{"main", "wmain", "WinMain", "wWinMain", "_tmain", "app_main"}

func (p *parser) function(n, d tree.Node) {
	qualified, function := nameOf(d)
	owners, last := split(qualified)
	name, static := plainName(last), hasWord(n, "static")
	definition := n
	if n.Kind() != "function_definition" {
		definition = last.Field("") // none; one declaration may hold any number of prototypes
	}
	body := definition.Field("body").Or(definition.Child("try_statement"))
	hasBody := body.Exists() || definition.Has("default_method_clause")
	around, isMember := p.Current(), p.inType()
	generator, isGenerated := p.generators[n.Start()+p.shift]
	switch {
	case isGenerated:
		name, static = strings.Join(append([]string{generator.macro}, generator.words...), "_"), true
	case !hasBody && !isMember && !p.header:
		if !static {
			p.declareElsewhere(name)
		}
		return
	case isMember && !n.Field("type").Exists() && name != around.Name && last.Kind() == "identifier":
		return // a macro
	}
	ownerName, fixture := "", generator.fixture()
	defer func(scope string) { p.Scope = scope }(p.Scope)
	for _, owner := range owners {
		p.Scope, ownerName = strs.Dotted(p.Scope, ownerName), plainName(owner)
	}
	kind := facts.Function
	if isMember || owners != nil || fixture != "" {
		kind = facts.Method
	}
	s := p.Open(kind, name, last.Line(), n.EndLine())
	if p.templateParameters(n); fixture != "" {
		p.Attach(p.TypeName(fixture, n.Line()), fixture)
	} else if owners != nil {
		p.Attach(p.qualifier(owners), ownerName)
	}
	if body.Exists() {
		p.describe(s, n, body.Start())
	} else {
		p.describe(s, n, d.End())
	}
	s.Exported = isMember && around.Exported || !isMember && (p.header || !static)
	modify(s, facts.Static, static || kind == facts.Function && p.isUnnamed)
	modify(s, facts.Abstract, !hasBody)
	modify(s, facts.Constructor, name == ownerName || isMember && name == around.Name)
	modify(s, facts.Override, function.Has("virtual_specifier"))
	modify(s, facts.Minor, isGenerated || strs.HasAnyPrefix(last.Kind(), "operator", "destructor") || isMember && around.Is(facts.Minor) || p.inMacro)
	if kind == facts.Function && !p.header && slices.Contains(mains, name) {
		s.Modifiers |= facts.Main
		// A main under a condition of its own is a library's self-test.
		at := n.Start() + p.shift
		p.File.Entry = p.File.Entry || !slices.ContainsFunc(p.optional, func(span [2]int) bool { return span[0] <= at && at < span[1] })
	}
	if isGenerated {
		s.Signature, s.Annotations = generator.macro+"("+strings.Join(generator.words, ", ")+")", p.List(p.Free(generator.macro, n.Line()))
	}
	p.parameters(function.Field("parameters"))
	if trailing := function.Child("trailing_return_type"); trailing.Exists() {
		s.Type = p.typ(trailing.First())
	} else if !isGenerated {
		s.Type = p.derive(p.typ(n.Field("type")), d, function)
	}
	for child := range definition.Children() {
		if child.Kind() == "declaration" || child.Kind() == "field_initializer_list" { // the former types an old-style parameter
			p.statement(child)
		}
	}
	p.statement(body)
	p.Close()
}

// headEnd is where the signature of a variable ends: before the first value from its declarator on.
func headEnd(d tree.Node) int {
	for d.Kind() != "init_declarator" && d.Next().FieldName() == "declarator" {
		d = d.Next()
	}
	if d.Kind() == "init_declarator" && d.Field("value").Kind() != "argument_list" {
		d = d.Field("declarator")
	}
	return d.End()
}

func modify(s *facts.Symbol, m facts.Modifiers, on bool) {
	if on {
		s.Modifiers |= m
	}
}

func (p *parser) parameters(list tree.Node) {
	for n := range list.All() {
		d := n.Field("declarator")
		switch kind := n.Kind(); {
		case kind == "..." || kind == "variadic_parameter":
			p.Flag(p.Param("", n.Line(), 0, 0), facts.Variadic)
		case strings.HasSuffix(kind, "parameter_declaration") && n.Text() != "void":
			name, _ := nameOf(d)
			param := p.Param(name.Text(), n.Line(), p.derive(p.typ(n.Field("type")), d), p.expr(n.Field("default_value")))
			switch kind {
			case "optional_parameter_declaration":
				p.Flag(param, facts.Optional)
			case "variadic_parameter_declaration":
				p.Flag(param, facts.Variadic)
			}
		}
	}
}

// templateParameters reports those of the template that a declaration is.
func (p *parser) templateParameters(n tree.Node) {
	for n = n.Parent(); n.Kind() == "template_declaration"; n = n.Parent() {
		for param := range n.Field("parameters").Children() {
			if strings.HasSuffix(param.Kind(), "type_parameter_declaration") {
				p.TypeParam(param.Child("type_identifier").Text(), param.Line(), 0)
			} else if name, _ := nameOf(param.Field("declarator")); name.Exists() {
				p.Declare(name.Text(), name.Line(), 0, 0)
			}
		}
	}
}

// variable reads a field, or a variable outside any function.
func (p *parser) variable(n, d tree.Node, defined *facts.Symbol) {
	qualified, _ := nameOf(d)
	owners, name := split(qualified)
	static, extern := hasWord(n, "static"), hasWord(n, "extern") && d.Kind() != "init_declarator"
	if extern && !p.header {
		p.declareElsewhere(name.Text())
		return
	}
	kind, isMember := facts.Var, p.inType()
	if isMember || owners != nil {
		kind = facts.Field
	}
	s := p.Open(kind, name.Text(), name.Line(), d.EndLine())
	if owners != nil {
		p.Attach(p.qualifier(owners), plainName(owners[len(owners)-1]))
	}
	isFirst := d == n.Field("declarator")
	if isFirst {
		p.describe(s, n, headEnd(d))
	} else {
		s.Signature = n.Field("type").Until(n.Field("type").Field("body")) + " " + d.Until(d.Child("="))
	}
	s.Exported = p.header || !static
	modify(s, facts.Static, static || owners != nil || !isMember && p.isUnnamed)
	modify(s, facts.Abstract, extern)
	modify(s, facts.Minor, !s.Exported || !isFirst)
	s.Type = p.derive(p.typeOf(n, defined), d)
	value := d.Field("value")
	if d.Next().FieldName() == "default_value" {
		value = d.Next()
	}
	s.Value = p.initial(s.Type, d, value)
	p.Close()
}
