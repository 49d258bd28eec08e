package rust

import (
	"slices"
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/link"
	"omm/internal/paths"
)

// item reads a declaration or a statement, and gives its value.
func (p *parser) item(n tree.Node, attrs attributes) facts.Ref {
	switch n.Kind() {
	case "use_declaration":
		defer p.keepPrivate(n, attrs, len(p.File.Imports))
		p.use(n.Field("argument"), "")
	case "extern_crate_declaration":
		p.externCrate(n)
	case "mod_item":
		p.module(n, attrs)
	case "foreign_mod_item":
		p.items(n.Field("body"))
	case "function_item", "function_signature_item":
		p.function(n, attrs)
	case "macro_definition":
		p.macroDefinition(n, attrs)
	case "struct_item", "union_item":
		p.structure(facts.Class, n, attrs)
	case "enum_item":
		p.structure(facts.Type, n, attrs)
	case "trait_item":
		p.trait(n, attrs)
	case "impl_item":
		p.impl(n, attrs)
	case "type_item", "associated_type":
		s := p.open(facts.Type, n, n.Child("="), attrs)
		p.typeParams(n)
		if s.Type = p.typ(n.Field("type").Or(n.Field("bounds"))); n.Kind() == "associated_type" {
			s.Modifiers |= facts.Minor
		}
		s.Modifiers |= facts.TypeAlias
		p.Close()
	case "const_item":
		p.variable(facts.Const, n, attrs)
	case "static_item":
		p.variable(facts.Var, n, attrs)
	case "let_declaration":
		p.let(n)
	case tree.Error:
		p.items(n)
	default:
		return p.expr(n)
	}
	return 0
}

// open starts the symbol of a declaration whose signature ends before end.
func (p *parser) open(kind facts.Kind, n, end tree.Node, attrs attributes) *facts.Symbol {
	name, owner := n.Field("name"), p.Current()
	s := p.Open(kind, nameOf(name), name.Or(n).Line(), n.EndLine())
	s.Exported = n.Has("visibility_modifier")
	if isMember(owner) {
		s.Exported = p.listed && (s.Exported || owner.Kind == facts.Interface)
	}
	s.Signature = strings.ReplaceAll(n.Signature(end, &syntax, "attribute_item"), " r#", " ")
	if s.Doc = syntax.DocAbove(p.Src, n.Start()); s.Doc == "" && len(attrs) > 0 {
		s.Doc = syntax.DocAbove(p.Src, attrs[0].Parent().Start())
	}
	s.Annotations = p.List(p.annotations(attrs)...)
	return s
}

// isMember reports whether what is declared directly in owner belongs to a type.
func isMember(owner *facts.Symbol) bool {
	return owner != nil && (owner.Kind == facts.Extension || owner.Kind == facts.Interface)
}

func (p *parser) function(n tree.Node, attrs attributes) {
	owner, body := p.Current(), n.Field("body")
	s := p.open(facts.Function, n, body, attrs)
	p.typeParams(n)
	hasSelf := p.params(n.Field("parameters"))
	s.Type = p.typ(n.Field("return_type"))
	switch {
	case isMember(owner):
		if s.Kind = facts.Method; !s.Exported {
			s.Modifiers |= facts.Minor
		}
		if !hasSelf {
			s.Modifiers |= facts.Static
		}
		if p.forTrait {
			s.Modifiers |= facts.Override
		}
	case owner != nil:
		s.Modifiers |= facts.Minor
	case s.Name == "main" && p.Scope == "":
		s.Modifiers |= facts.Main
		p.File.Entry = p.File.Entry || paths.Base(p.File.Path) != "build.rs"
	case attrs.has("no_mangle") || attrs.has("ctor"): // code in another language calls it
		s.Modifiers |= facts.Main
	}
	if !body.Exists() {
		s.Modifiers |= facts.Abstract
	}
	p.Return(p.items(body))
	p.Close()
}

// params reads those of a function or a closure, and reports whether self is one.
func (p *parser) params(list tree.Node) (hasSelf bool) {
	p.each(list, func(n tree.Node, attrs attributes) {
		pattern := n
		if n.Kind() == "parameter" {
			pattern = n.Field("pattern")
		}
		if n.Kind() == "self_parameter" || pattern.Kind() == "self" {
			hasSelf = true
			return
		}
		var typ facts.Ref
		if n.Kind() == "parameter" {
			typ = p.typ(n.Field("type"))
		}
		if pattern.Kind() == "identifier" {
			p.Param(nameOf(pattern), n.Line(), typ, 0, p.annotations(attrs)...)
		} else {
			p.bind(pattern, p.Param("", n.Line(), typ, 0, p.annotations(attrs)...))
		}
	})
	return hasSelf
}

func (p *parser) variable(kind facts.Kind, n tree.Node, attrs attributes) {
	s := p.open(kind, n, n.Child("="), attrs)
	if s.Parent != nil {
		s.Modifiers |= facts.Minor | facts.Static
	}
	s.Type = p.typ(n.Field("type"))
	s.Value = p.expr(n.Field("value"))
	p.Close()
}

// structure reads a struct, a union or an enum.
func (p *parser) structure(kind facts.Kind, n tree.Node, attrs attributes) {
	body := n.Field("body")
	end := body
	if body.Kind() == "ordered_field_declaration_list" {
		end = n.Child(";")
	}
	s := p.open(kind, n, end, attrs)
	p.typeParams(n)
	var derived []facts.Ref
	for _, ref := range p.File.Items(s.Annotations) {
		if call := p.File.Nodes[ref]; call.Op == facts.Call && p.NameOf(call.X) == "derive" {
			derived = append(derived, p.File.Items(call.Args)...)
		}
	}
	s.Bases = p.List(derived...)
	p.fields(body)
	p.Close()
}

func (p *parser) fields(list tree.Node) {
	position := 0
	p.each(list, func(n tree.Node, attrs attributes) {
		switch n.Kind() {
		case "visibility_modifier", tree.Error:
		case "enum_variant":
			p.variant(n, attrs)
		case "field_declaration":
			s := p.open(facts.Field, n, n.Child(","), attrs)
			s.Type = p.typ(n.Field("type"))
			p.Close()
		default:
			s := p.Open(facts.Field, strconv.Itoa(position), n.Line(), n.EndLine())
			s.Signature, s.Annotations = n.Text(), p.List(p.annotations(attrs)...)
			s.Type = p.typ(n)
			p.Close()
			position++
		}
	})
}

// variant reads a case of an enum: a value of it, a function that makes one, or with named fields a type of its own.
func (p *parser) variant(n tree.Node, attrs attributes) {
	enum, body := p.Current(), n.Field("body")
	self := p.Flag(p.Self(n.Line()), facts.AsType)
	s := p.open(facts.Field, n, n.Child("field_declaration_list"), attrs)
	s.Exported, s.Modifiers = enum.Exported, s.Modifiers|facts.Static|facts.Minor
	switch body.Kind() {
	case "field_declaration_list":
		s.Kind, s.Bases = facts.Class, p.List(self)
		p.fields(body)
	case "ordered_field_declaration_list":
		s.Type = p.FuncType(self, p.types(body)...)
	default:
		s.Type, s.Value = self, p.expr(n.Field("value"))
	}
	p.Close()
}

func (p *parser) trait(n tree.Node, attrs attributes) {
	s := p.open(facts.Interface, n, n.Field("body"), attrs)
	p.typeParams(n)
	s.Bases = p.List(p.types(n.Field("bounds"))...)
	p.members(n.Field("body"), s.Exported, false)
}

// members reads the body of the open trait or impl, and closes it.
func (p *parser) members(body tree.Node, listed, forTrait bool) {
	wasListed, wasForTrait := p.listed, p.forTrait
	p.listed, p.forTrait = listed, forTrait
	p.items(body)
	p.listed, p.forTrait = wasListed, wasForTrait
	p.Close()
}

func (p *parser) impl(n tree.Node, attrs attributes) {
	typ, trait, body := n.Field("type"), n.Field("trait"), n.Field("body")
	s := p.Open(facts.Extension, lastName(typ), n.Line(), n.EndLine())
	s.Signature, s.Annotations = n.Until(body), p.List(p.annotations(attrs)...)
	p.typeParams(n)
	if receiver := p.typ(typ); !p.forwards(receiver) || typ.Kind() == "type_identifier" && hasPeculiarNames(body) {
		p.Attach(receiver, s.Name)
	} else {
		p.Declare("self", n.Line(), receiver, 0)
	}
	if trait.Exists() {
		base, more := p.typ(trait), facts.Ref(0)
		for item := range body.Children() {
			if item.Kind() != "type_item" {
				continue
			}
			switch name := item.Field("name").Text(); {
			case name == "Target" && lastName(trait) == "Deref":
				more = p.typ(item.Field("type"))
			case name == "Item" || name == "Output" && lastName(trait) == "Future":
				if shapes[lastName(trait)] != 0 {
					base = p.Generic(base, p.typ(item.Field("type")))
				}
			}
		}
		s.Bases = p.List(slices.DeleteFunc([]facts.Ref{base, more}, func(ref facts.Ref) bool { return ref == 0 })...)
	}
	p.members(body, !trait.Exists(), trait.Exists())
}

// hasPeculiarNames reports whether each method has a name of several words. Bounds are not checked,
// so an impl for any T with a method such as `call` would take the calls of every outside type's.
func hasPeculiarNames(body tree.Node) bool {
	for item := range body.Children() {
		if item.Kind() == "function_item" && !strings.Contains(item.Field("name").Text(), "_") {
			return false
		}
	}
	return true
}

// forwards reports whether a type is T, &T or Box<T> for any T. An impl for the last two only passes calls on to T's own.
func (p *parser) forwards(typ facts.Ref) bool {
	if n := p.File.Nodes[typ]; n.Op == facts.Generic && shapes[p.NameOf(n.X)] == link.Wrapper {
		return p.forwards(p.File.Items(n.Args)[0])
	}
	return p.Op(typ) == facts.TypeParam
}
