package php

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
)

// class is one whose body is being read.
type class struct {
	symbol  *facts.Symbol
	fields  map[string]*facts.Symbol
	extends bool
}

// variableOf is the name of a property, without its "$".
func variableOf(n tree.Node) string { return strings.TrimLeft(n.Text(), "&$") }

// open starts a symbol of the declaration n, and reads its attributes. Its signature ends where body starts.
func (r *reader) open(kind facts.Kind, n, name, body tree.Node) *facts.Symbol {
	owner := r.Current()
	s := r.Open(kind, variableOf(name), name.Or(n).Line(), n.EndLine())
	s.Exported = name.Exists() && !s.Is(facts.InFunction) && (owner == nil || owner.Exported) && n.Child("visibility_modifier").Text() != "private"
	s.Modifiers |= lang.FlagIf(n.Has("static_modifier") && kind != facts.Closure, facts.Static) | lang.FlagIf(!s.Exported || kind == facts.Const, facts.Minor)
	if name.Exists() {
		s.Signature = n.Signature(body, &syntax, "attribute_list")
		if s.Doc = syntax.DocAbove(r.Src, n.Start()); s.Doc == "" && n.Has("attribute_list") {
			s.Doc = syntax.DocAbove(r.Src, n.First().Next().Start())
		}
		s.Doc = comment.WithoutMarkup(s.Doc)
	}
	s.Annotations = r.List(r.attributes(n)...)
	return s
}

func (r *reader) attributes(n tree.Node) (refs []facts.Ref) {
	for group := range n.Child("attribute_list").Children() {
		for attribute := range group.Children() {
			ref := r.className(attribute.First().Text(), attribute.Line())
			if args := attribute.Field("parameters"); args.Exists() {
				ref = r.Call(ref, attribute.Line(), args.Map(r.expr)...)
			}
			refs = append(refs, ref)
		}
	}
	return refs
}

func (r *reader) templates(doc docblock, line int) {
	for name := range doc.tags("template") {
		if !strings.Contains(name, "<") {
			r.TypeParam(name, line, 0)
		}
	}
}

// classDeclaration reads a class, a trait, an interface or an enum. One with no name is given as a value.
func (r *reader) classDeclaration(kind facts.Kind, n tree.Node) facts.Ref {
	body, doc, outer := n.Last(), r.docblock(n), r.class
	s := r.open(kind, n, n.Field("name"), body)
	r.class = &class{symbol: s, fields: map[string]*facts.Symbol{}, extends: n.Has("base_clause")}
	r.templates(doc, s.Line)
	// A trait's methods replace those that are inherited.
	var bases []facts.Ref
	for member := range body.Children() {
		if member.Kind() == "use_declaration" {
			bases = r.bases(bases, member, r.docblock(member), "use")
		}
	}
	bases = r.bases(bases, n.Child("base_clause"), doc, "extends")
	s.Bases = r.List(r.bases(bases, n.Child("class_interface_clause"), doc, "implements")...)
	for typ, name := range doc.tags("property") {
		if name, ok := strings.CutPrefix(name, "$"); ok {
			r.Field(s, name, s.Line, r.stated(r.none, typ, s.Line), 0).Exported = s.Exported
		}
	}
	for member := range body.Children() { // first, as methods assign to them
		if member.Kind() == "property_declaration" {
			r.properties(member)
		}
	}
	r.statements(body)
	r.class = outer
	return r.Close()
}

// bases adds those of a clause, each with the type arguments that a tag gives it.
func (r *reader) bases(bases []facts.Ref, clause tree.Node, doc docblock, tag string) []facts.Ref {
	for n := range clause.Children() {
		var documented string
		for typ := range doc.tags(tag) {
			if strings.HasPrefix(typ, n.Text()+"<") {
				documented = typ
			}
		}
		if base := r.stated(n, documented, n.Line()); base != 0 {
			bases = append(bases, base)
		}
	}
	return bases
}

func (r *reader) properties(n tree.Node) {
	documented := r.docblock(n).typeOf("var", "")
	for element := range n.Children() {
		if element.Kind() == "property_element" {
			initial := element.Child("property_initializer")
			s := r.open(facts.Field, n, element.First(), initial.Or(element.Next()))
			s.Type, s.Value = r.stated(n.Field("type"), documented, s.Line), r.expr(initial.First())
			r.class.fields[s.Name] = s
			r.Close()
		}
	}
}

func (r *reader) constants(n tree.Node) {
	kind := facts.Const
	if r.Current() != nil {
		kind = facts.Field
	}
	for element := range n.Children() {
		if element.Kind() == "const_element" {
			s := r.open(kind, n, element.First(), n.Child("const_element").Last())
			s.Modifiers, s.Value = s.Modifiers|facts.Static, r.expr(element.Last())
			r.Close()
		}
	}
}

func (r *reader) enumCase(n tree.Node) {
	s := r.open(facts.Field, n, n.Field("name"), n.Field("value"))
	s.Modifiers |= facts.Static
	s.Type, s.Value = r.Self(s.Line), r.expr(n.Field("value"))
	r.Close()
}

// function reads a function, a method or a closure.
func (r *reader) function(kind facts.Kind, n tree.Node) facts.Ref {
	body, doc, outer := n.Field("body"), r.docblock(n), r.visible
	s := r.open(kind, n, n.Field("name"), body)
	s.Modifiers |= lang.FlagIf(!body.Exists(), facts.Abstract) | lang.FlagIf(kind == facts.Method && s.Name == "__construct", facts.Constructor) |
		lang.FlagIf(strings.Contains(n.Child("attribute_list").Text(), "Override]"), facts.Override)
	if n.Kind() != "arrow_function" {
		r.visible = map[string]bool{}
		for used := range n.Child("anonymous_function_use_clause").Children() {
			name := strings.TrimPrefix(used.Text(), "&")
			r.visible[name] = outer[name]
		}
	}
	r.templates(doc, s.Line)
	for param := range n.Field("parameters").Children() {
		r.param(param, doc)
	}
	s.Type = r.stated(n.Field("return_type"), doc.typeOf("return", ""), s.Line)
	r.Return(r.expr(body))
	r.visible = outer
	return r.Close()
}

func (r *reader) param(n tree.Node, doc docblock) {
	name, initial := strings.TrimPrefix(n.Field("name").Text(), "&"), n.Field("default_value")
	documented := doc.typeOf("param", name)
	if documented == "" {
		documented = r.docblock(n).typeOf("var", "")
	}
	attributes, typ := r.attributes(n), r.stated(n.Field("type"), documented, n.Line())
	variadic := n.Kind() == "variadic_parameter"
	if variadic {
		typ = r.ListOf(typ)
	}
	ref := r.Param(name, n.Line(), typ, r.expr(initial), attributes...)
	r.Flag(ref, lang.FlagIf(variadic, facts.Variadic)|lang.FlagIf(initial.Exists(), facts.Optional))
	r.visible[name] = true
	if n.Kind() == "property_promotion_parameter" && r.class != nil {
		s := r.Field(r.class.symbol, variableOf(n.Field("name")), n.Line(), typ, ref)
		s.Exported, s.Annotations = r.class.symbol.Exported && n.Field("visibility").Text() != "private", r.List(attributes...)
		s.Signature = n.Signature(initial, &syntax, "attribute_list")
		r.class.fields[s.Name] = s
	}
}

// setProperty notes what $this->name is given, from which follows the type of one that states none.
func (r *reader) setProperty(name tree.Node, value facts.Ref) {
	if r.class == nil || name.Kind() != "name" {
		return
	}
	if s := r.class.fields[name.Text()]; s != nil {
		if s.Type == 0 {
			s.Value = r.Either(s.Value, value)
		}
	} else if !r.class.extends {
		r.Field(r.class.symbol, name.Text(), name.Line(), 0, value)
	}
}

// salvage reads what a syntax error left in pieces. Other files' imports lead to its class, so that is put together again.
func (r *reader) salvage(pieces tree.Node) {
	outer, around := r.Current(), r.class
	for n := range pieces.All() {
		switch kind := n.Kind(); {
		case (kind == "class" || kind == "trait" || kind == "interface" || kind == "enum") && n.Next().Kind() == "name" && outer == nil:
			r.class = &class{symbol: n.Reopen(r.Builder, outer), fields: map[string]*facts.Symbol{}, extends: true}
		case kind == "property_declaration" && r.class != nil:
			r.properties(n)
		case n.IsNamed():
			r.expr(n)
		}
	}
	if r.class = around; r.Current() != outer {
		r.Close()
	}
}
