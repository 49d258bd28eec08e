package jvm

import (
	"slices"
	"strings"

	"github.com/smacker/go-tree-sitter/scala"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

var scalaGrammar = &tree.Grammar{Language: scala.GetLanguage}

// scalaReader reports a Scala file's syntax tree to the builder.
type scalaReader struct {
	reader
	objects []*facts.Symbol
}

func parseScala(b *lang.Builder) {
	r := &scalaReader{reader: reader{Builder: b}}
	r.read(scalaGrammar, respell(b.Src, scalaRespellings), r.members)
	// A companion object adds its members to the class of its name.
	type place struct {
		parent      *facts.Symbol
		scope, name string
	}
	classes := map[place]*facts.Symbol{}
	for _, s := range b.File.Symbols {
		if s.Kind.IsType() && !s.Is(facts.Static|facts.TypeAlias) {
			classes[place{s.Parent, s.Scope, s.Name}] = s
		}
	}
	for _, s := range r.objects {
		if class := classes[place{s.Parent, s.Scope, s.Name}]; class != nil {
			s.Receiver = r.Declared(class)
		}
	}
}

func (r *scalaReader) members(body tree.Node) {
	for n := range body.Children() {
		if n.Kind() == tree.Error || n.Kind() == "enum_case_definitions" {
			r.members(n)
		} else if !r.declaration(n) {
			r.initializer(n, r.expr)
		}
	}
}

// declaration reads n if it is one.
func (r *scalaReader) declaration(n tree.Node) bool {
	switch n.Kind() {
	case "package_clause", "package_object":
		outer := r.Scope
		if outer != "" { // chained clauses open each package
			r.Alias("*", r.Imported(outer, n.Line()))
		}
		r.enterPackage(dotted(n.Field("name")))
		if r.bases(n); n.Field("body").Exists() || n.Kind() == "package_object" {
			r.members(n.Field("body"))
			r.Scope = outer
		}
	case "import_declaration":
		r.imports(n)
	case "class_definition", "object_definition", "full_enum_case":
		r.class(facts.Class, n)
	case "trait_definition":
		r.class(facts.Interface, n)
	case "enum_definition":
		r.class(facts.Type, n)
	case "simple_enum_case":
		r.enumConstant(r.open(facts.Var, n, n.Field("name")), n.Field("extend").Field("arguments"), n.Child(""), r.expr, r.members)
	case "type_definition":
		s := r.open(facts.Type, n, n.Field("name"))
		s.Modifiers |= facts.TypeAlias
		s.Type = r.typ(n.Field("type").Or(n.Field("bound").Field("type")))
		r.Close()
	case "function_definition", "function_declaration":
		r.function(n, n.Child(""))
	case "extension_definition":
		for method := range n.Children() {
			if method.Kind() == "function_definition" {
				r.function(method, n)
			}
		}
	case "val_definition", "var_definition", "val_declaration", "var_declaration", "given_definition":
		r.variable(n)
	case "self_type":
		if s := r.Current(); s != nil && s.Kind.IsType() { // its members are at hand, as those of a base are
			r.Declare(nameOf(n.First()), n.Line(), 0, r.Self(n.Line()))
		}
	default:
		return false
	}
	return true
}

// imports reads a.b.C, a.b.*, a.b.C as D, a.b._ and a.b.{C, D => E}, with commas between them.
func (r *scalaReader) imports(n tree.Node) {
	path, line := "", n.Line()
	add := func(name tree.Node) {
		alias := nameOf(name.Field("alias"))
		if spec := strings.TrimPrefix(strs.Dotted(path, nameOf(name.Field("name").Or(name))), "_root_."); alias != "_" && path != "" {
			if strs.LastPart(spec) == "given" || name.Kind() == "given_type" || strings.HasPrefix(name.Text(), "given ") {
				spec = path + ".given"
			}
			r.addImport(spec, alias, max(line, name.Line())).Form |= lang.FlagIf(n.Start() > 0 && r.Src[n.Start()-1] != '\n', nested)
		}
	}
	for part := range n.All() {
		switch {
		case part.FieldName() == "path" && part.IsNamed():
			path = strs.Dotted(path, nameOf(part))
		case part.Kind() == ",":
			add(n.Child(""))
			path = ""
		case part.Kind() == "namespace_selectors":
			for name := range part.Children() {
				add(name)
			}
			path = ""
		case part.IsNamed():
			add(part)
			path = ""
		}
	}
	add(n.Child(""))
}

func (r *scalaReader) open(kind facts.Kind, n, name tree.Node) *facts.Symbol {
	modifiers := n.Child("modifiers")
	// private[x] is visible in other files.
	s := r.declare(kind, n, name, n.Field("body").Or(n.Field("value")), says(modifiers, "private") || says(modifiers, "private[this]"))
	s.Signature = untilValue(s.Signature)
	s.Modifiers |= lang.FlagIf(says(modifiers, "override"), facts.Override)
	s.Annotations = r.List(r.annotations(n)...)
	r.typeParams(n.Field("type_parameters").Or(n.Child("type_parameters")))
	return s
}

func (r *scalaReader) annotations(n tree.Node) (refs []facts.Ref) {
	for annotation := range n.Children() {
		if annotation.Kind() != "annotation" {
			continue
		}
		ref := r.typ(annotation.Field("name"))
		if args := annotation.Field("arguments"); args.Exists() {
			ref = r.Call(ref, annotation.Line(), r.arguments(args)...)
		}
		refs = append(refs, ref)
	}
	return refs
}

func (r *scalaReader) typeParams(list tree.Node) {
	for n := range list.Children() {
		switch {
		case strings.HasSuffix(n.Kind(), "variant_type_parameter"):
			r.typeParams(n)
		case n.FieldName() == "name":
			r.typeParam(n, func() facts.Ref { return lang.FlagIf(n.Next().Kind() == "upper_bound", r.typ(n.Next().Field("type"))) })
		case n.Kind() == "context_bound":
			r.typ(n.Field("type"))
		}
	}
}

// bases gives what a type extends, and then the types that it says its self has.
func (r *scalaReader) bases(n tree.Node) (bases []facts.Ref) {
	var add func(typ tree.Node)
	add = func(typ tree.Node) {
		if typ.Kind() == "compound_type" || typ.Kind() == "infix_type" {
			for part := range typ.Children() {
				add(part)
			}
		} else if ref := r.typ(typ); ref != 0 {
			bases = append(bases, ref)
		}
	}
	for base := range n.Field("extend").Children() {
		add(base)
	}
	add(n.Field("body").Child("self_type").First().Next())
	return bases
}

func (r *scalaReader) class(kind facts.Kind, n tree.Node) {
	enum := r.Current()
	s := r.open(kind, n, n.Field("name"))
	bases := r.bases(n)
	if n.Kind() == "full_enum_case" && enum != nil {
		s.Modifiers |= facts.Minor
		bases = append(bases, r.Declared(enum))
	}
	if s.Bases = r.List(bases...); n.Kind() == "object_definition" {
		s.Modifiers |= facts.Static
		r.objects = append(r.objects, s)
	}
	if slices.Contains([]string{"App", "IOApp", "ZIOAppDefault"}, strs.FirstPart(n.Field("extend").First().Text())) {
		s.Modifiers |= facts.Main
		r.File.Entry = true
	}
	r.typeBody(n.Field("body"), func(body tree.Node) {
		if n.Has("class_parameters") || n.Field("extend").Has("arguments") {
			r.constructor(n)
		}
		r.members(body)
	})
	r.Close()
}

// constructor reads a class's parameters, which are its fields too.
func (r *scalaReader) constructor(class tree.Node) {
	r.primaryConstructor(class.Field("extend").Or(class.Child("class_parameters")))
	params, refs := r.params(class)
	if args := class.Field("extend").Child("arguments"); args.Exists() {
		r.Call(r.Super(args.Line()), args.Line(), r.arguments(args)...)
	}
	r.Close()
	for i, n := range params {
		r.fieldOf(refs[i], n, n.Field("name"), says(n.Child("modifiers"), "private"))
	}
}

// params reads all of a declaration's lists of parameters as one.
func (r *scalaReader) params(n tree.Node) (params []tree.Node, refs []facts.Ref) {
	for list := range n.Children() {
		if list.Kind() != "parameters" && list.Kind() != "class_parameters" {
			continue
		}
		for param := range list.Children() {
			annotations, name, typ := r.annotations(param), param.Field("name"), param.Field("type")
			ref := r.Param(nameOf(name), param.Line(), r.typ(typ.Or(param)), r.expr(param.Field("default_value")), annotations...)
			r.Flag(ref, lang.FlagIf(typ.Kind() == "repeated_parameter_type", facts.Variadic)|lang.FlagIf(list.Has("implicit") || list.Has("using") || param.Has("="), facts.Optional))
			params, refs = append(params, param), append(refs, ref)
		}
	}
	return params, refs
}

// function reads a def, which may stand in an extension.
func (r *scalaReader) function(n, extension tree.Node) {
	s, body := r.open(facts.Function, n, n.Field("name")), n.Field("body")
	inObject := s.Kind == facts.Method && s.Parent.Is(facts.Static)
	s.Modifiers |= lang.FlagIf(!body.Exists(), facts.Abstract) | lang.FlagIf(s.Name == "this" || s.Name == "apply" && inObject, facts.Constructor)
	if s.Name == "main" && s.Kind == facts.Method || strings.HasPrefix(n.Child("annotation").Text(), "@main") {
		s.Modifiers |= facts.Main
		r.File.Entry = true
	}
	if receiver := extension.Child("parameters").First(); receiver.Exists() {
		r.typeParams(extension.Child("type_parameters"))
		s.Receiver = r.typ(receiver.Field("type"))
		r.Declare(nameOf(receiver.Field("name")), receiver.Line(), s.Receiver, 0)
	}
	if first := n.Child("parameters"); !first.Exists() || first.Has("implicit") || first.Has("using") {
		s.Modifiers |= facts.Getter
	}
	r.params(n)
	s.Type = r.typ(n.Field("return_type"))
	r.Return(r.expr(body))
	r.Close()
}

func (r *scalaReader) variable(n tree.Node) {
	name, written, value := n.Field("pattern").Or(n.Field("name")), n.Field("type").Or(n.Field("return_type")), n.Field("value").Or(n.Field("body"))
	if r.InFunction() && !r.Current().Kind.IsType() || r.initializers > 0 || name.Kind() != "identifier" {
		r.initializer(n, func(tree.Node) facts.Ref {
			typ, initial := r.typ(written), r.expr(value)
			if name.Kind() == "identifier" {
				r.Declare(nameOf(name), name.Line(), typ, initial)
			} else {
				r.pattern(name, r.Typed(typ, initial))
			}
			return 0
		})
		return
	}
	s := r.open(facts.Var, n, name)
	s.Type = r.typ(written)
	r.initializer(value, func(value tree.Node) facts.Ref {
		s.Value = r.initial(s.Type, r.expr(value))
		return 0
	})
	r.Close()
}
