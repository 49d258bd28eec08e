package jvm

import (
	"strings"

	"github.com/smacker/go-tree-sitter/java"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/tree"
)

var javaGrammar = &tree.Grammar{Language: java.GetLanguage}

// javaReader reports a Java file's syntax tree to the builder.
type javaReader struct{ reader }

func parseJava(b *lang.Builder) {
	r := &javaReader{reader{Builder: b}}
	r.read(javaGrammar, strings.ReplaceAll(b.Src, "\nimport module ", "\nimport        "), r.members)
}

func (r *javaReader) members(body tree.Node) {
	for n := range body.Children() {
		if !r.declaration(n) {
			r.initializer(n, r.expr)
		}
	}
}

// declaration reads n if it is one.
func (r *javaReader) declaration(n tree.Node) bool {
	switch n.Kind() {
	case "package_declaration":
		r.enterPackage(dotted(n.Last()))
	case "import_declaration":
		spec := dotted(n.First())
		if n.Has("asterisk") {
			spec += ".*"
		}
		if spec != "" {
			r.addImport(spec, "", n.First().Line())
		}
	case "class_declaration", "record_declaration":
		r.typeDeclaration(facts.Class, n)
	case "enum_declaration":
		r.typeDeclaration(facts.Type, n)
	case "interface_declaration", "annotation_type_declaration":
		r.typeDeclaration(facts.Interface, n)
	case "method_declaration", "constructor_declaration", "compact_constructor_declaration", "annotation_type_element_declaration":
		r.method(n)
	case "field_declaration", "constant_declaration":
		r.fields(n)
	case "enum_constant":
		args, body := n.Field("arguments"), n.Field("body")
		r.enumConstant(r.open(facts.Var, n, n.Field("name"), args.Or(body)), args, body, r.expr, r.members)
	case "enum_body_declarations", tree.Error:
		r.members(n)
	case "module_declaration":
		r.module(n)
	default:
		return false
	}
	return true
}

// module reads the services that a module-info.java uses and provides.
func (r *javaReader) module(n tree.Node) {
	for directive := range n.Field("body").Children() {
		if strings.HasPrefix(directive.Kind(), "provides") || strings.HasPrefix(directive.Kind(), "uses") {
			directive.Map(r.typ)
		}
	}
}

func (r *javaReader) open(kind facts.Kind, n, name, body tree.Node) *facts.Symbol {
	modifiers := n.Child("modifiers")
	s := r.declare(kind, n, name, body, modifiers.Has("private"))
	s.Modifiers |= lang.FlagIf(modifiers.Has("static") && !kind.IsType(), facts.Static)
	annotations := r.annotations(modifiers)
	s.Annotations = r.List(annotations...)
	for _, annotation := range annotations {
		s.Modifiers |= lang.FlagIf(r.NameOf(annotation) == "Override", facts.Override)
	}
	return s
}

func (r *javaReader) annotations(modifiers tree.Node) []facts.Ref { return modifiers.Map(r.expr) }

func (r *javaReader) typeDeclaration(kind facts.Kind, n tree.Node) {
	s := r.open(kind, n, n.Field("name"), n.Field("body"))
	r.typeParams(n.Field("type_parameters"))
	var bases []facts.Ref
	for part := range n.Children() {
		switch part.Kind() {
		case "superclass":
			bases = append(bases, r.typ(part.Last()))
		case "super_interfaces", "extends_interfaces":
			bases = append(bases, part.First().Map(r.typ)...)
		case "permits":
			part.First().Map(r.typ)
		}
	}
	s.Bases = r.List(bases...)
	for component := range n.Field("parameters").Children() {
		name, typ := paramParts(component)
		field := r.open(facts.Var, component, name, name.Child(""))
		field.Type = r.paramType(component, typ)
		r.Close()
	}
	r.typeBody(n.Field("body"), r.members)
	r.Close()
}

func (r *javaReader) typeParams(list tree.Node) {
	for param := range list.Children() {
		r.typeParam(param.Child("type_identifier"), func() facts.Ref { return r.Either(param.Child("type_bound").Map(r.typ)...) })
	}
}

func (r *javaReader) method(n tree.Node) {
	body, params := n.Field("body"), n.Field("parameters")
	s := r.open(facts.Function, n, n.Field("name"), body)
	switch n.Kind() {
	case "constructor_declaration":
		s.Modifiers |= facts.Constructor
	case "compact_constructor_declaration":
		s.Modifiers |= facts.Constructor | facts.Minor
		params = n.Parent().Parent().Field("parameters")
	case "annotation_type_element_declaration":
		s.Modifiers |= facts.Minor
		body = n.Field("value")
	}
	s.Modifiers |= lang.FlagIf(!body.Exists() && !n.Child("modifiers").Has("native"), facts.Abstract)
	if s.Name == "main" && n.Field("type").Kind() == "void_type" && (s.Is(facts.Static) || s.Parent == nil) {
		s.Modifiers |= facts.Main
		r.File.Entry = true
	}
	r.typeParams(n.Field("type_parameters"))
	n.Child("throws").Map(r.typ)
	r.params(params)
	s.Type = r.typ(n.Field("type"))
	r.expr(body)
	r.Close()
}

// paramParts finds the name and type of a parameter.
func paramParts(n tree.Node) (name, typ tree.Node) {
	switch n.Kind() {
	case "identifier":
		return n, n.First()
	case "spread_parameter":
		if typ = n.First(); typ.Kind() == "modifiers" {
			typ = typ.Next()
		}
		return n.Child("variable_declarator").Field("name"), typ
	}
	return n.Field("name"), n.Field("type")
}

// paramType is the type of a parameter or variable, which "..." or brackets after its name make an array.
func (r *javaReader) paramType(n, typ tree.Node) facts.Ref {
	if n.Kind() == "spread_parameter" || n.Has("dimensions") {
		return r.ListOf(r.typ(typ))
	}
	return r.typ(typ)
}

func (r *javaReader) params(list tree.Node) {
	for n := range list.Children() {
		if name, typ := paramParts(n); name.Exists() {
			annotations := r.annotations(n.Child("modifiers"))
			r.Flag(r.Param(name.Text(), name.Line(), r.paramType(n, typ), 0, annotations...), lang.FlagIf(n.Kind() == "spread_parameter", facts.Variadic))
		}
	}
}

func (r *javaReader) fields(n tree.Node) {
	var first *facts.Symbol
	for declarator := range n.Children() {
		if declarator.Kind() != "variable_declarator" {
			continue
		}
		name, value := declarator.Field("name"), declarator.Field("value")
		var s *facts.Symbol
		if first == nil {
			s = r.open(facts.Var, n, name, value)
			s.Modifiers |= lang.FlagIf(n.Kind() == "constant_declaration", facts.Static)
			s.Type, first = r.paramType(declarator, n.Field("type")), s
		} else {
			s = r.declare(facts.Var, declarator, name, value, !first.Exported)
			s.Type, s.Modifiers, s.Annotations = first.Type, first.Modifiers, first.Annotations
		}
		s.Value = r.initial(s.Type, r.expr(value))
		r.Close()
	}
}

func (r *javaReader) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "type_identifier", "identifier":
		if n.Text() != "var" {
			return r.TypeName(n.Text(), n.Line())
		}
	case "scoped_type_identifier", "scoped_identifier":
		return r.TypeMember(r.typ(n.First()), n.Last().Text(), n.Last().Line())
	case "generic_type":
		return r.Generic(r.typ(n.First()), n.Child("type_arguments").Map(r.typ)...)
	case "array_type":
		return r.arrayOf(r.typ(n.Field("element")), strings.Count(n.Field("dimensions").Text(), "["))
	case "annotated_type", "wildcard":
		if refs := n.Map(r.typ); len(refs) > 0 && !strings.HasSuffix(n.Last().Kind(), "annotation") {
			return refs[len(refs)-1]
		}
	case "annotation", "marker_annotation":
		r.expr(n)
	case "integral_type", "floating_point_type", "boolean_type", "void_type":
		return r.Builtin(n.Text())
	}
	return 0
}

func (r *javaReader) arrayOf(item facts.Ref, dimensions int) facts.Ref {
	for range dimensions {
		item = r.ListOf(item)
	}
	return item
}
