package jvm

import (
	"slices"
	"strings"

	"github.com/smacker/go-tree-sitter/kotlin"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/tree"
)

var kotlinGrammar = &tree.Grammar{Language: kotlin.GetLanguage}

// kotlinReader reports a Kotlin file's syntax tree to the builder. The grammar names no fields, so parts are found by their kinds.
type kotlinReader struct {
	reader
	above       []tree.Node   // the annotations that were respelled as statements before the next declaration
	companionOf *facts.Symbol // the class whose companion is being read; its members count as the class's static ones
}

func parseKotlin(b *lang.Builder) {
	r := &kotlinReader{reader: reader{Builder: b}}
	r.read(kotlinGrammar, endLastMembers(respell(b.Src, kotlinRespellings)), r.members)
}

func (r *kotlinReader) members(body tree.Node) {
	for n := range body.Children() {
		switch {
		case n.Kind() == tree.Error, n.Kind() == "import_list":
			r.members(n)
		case n.Start() > 0 && r.Src[n.Start()-1] == '@':
			r.above = append(r.above, n)
		case n.Kind() == "anonymous_initializer" && r.Current() != r.companionOf: // it was read with the constructor
		case !r.declaration(n):
			r.initializer(n, r.expr)
		}
	}
}

// declaration reads n if it is one.
func (r *kotlinReader) declaration(n tree.Node) bool {
	switch n.Kind() {
	case "package_header":
		r.enterPackage(dotted(n.First()))
	case "import_header":
		spec := dotted(n.First())
		if n.Has("wildcard_import") {
			spec += ".*"
		}
		if spec != "" {
			r.addImport(spec, nameOf(n.Child("import_alias").First()), n.Line())
		}
	case "class_declaration", "object_declaration":
		r.class(n)
	case "companion_object":
		outer := r.companionOf
		r.companionOf = r.Current()
		_, inherited := r.bases(n)
		inherited.Child("value_arguments").Map(r.expr)
		r.members(n.Child("class_body"))
		r.companionOf = outer
	case "type_alias":
		s := r.open(facts.Type, n, n.Child("type_identifier"), n.Child("="))
		s.Modifiers |= facts.TypeAlias
		s.Type = r.typ(n.Last())
		r.Close()
	case "function_declaration":
		r.function(n)
	case "secondary_constructor":
		r.secondaryConstructor(n)
	case "property_declaration":
		r.property(n)
	case "enum_entry":
		r.enumConstant(r.open(facts.Var, n, n.Child("simple_identifier"), n.Child("value_arguments").Or(n.Child("class_body"))),
			n.Child("value_arguments"), n.Child("class_body"), r.expr, r.members)
	case "getter", "setter": // it was read with its property
	default:
		return false
	}
	return true
}

// says tells whether a keyword is among a list of modifiers.
func says(modifiers tree.Node, keyword string) bool {
	for modifier := range modifiers.All() {
		if modifier.Text() == keyword {
			return true
		}
	}
	return false
}

func (r *kotlinReader) open(kind facts.Kind, n, name, body tree.Node) *facts.Symbol {
	modifiers := n.Child("modifiers")
	s := r.declare(kind, n, name, body, says(modifiers, "private"))
	s.Modifiers |= lang.FlagIf(says(modifiers, "override"), facts.Override) | lang.FlagIf(s.Parent != nil && s.Parent == r.companionOf && !kind.IsType(), facts.Static)
	var annotations []facts.Ref
	above := r.above
	if r.above = nil; above != nil && s.Doc == "" {
		s.Doc = r.doc(above[0].Start() - 1)
	}
	for _, annotation := range above {
		annotations = append(annotations, r.expr(annotation))
	}
	s.Annotations = r.List(append(annotations, r.annotations(modifiers)...)...)
	for param := range n.Child("type_parameters").Children() {
		r.typeParam(param.Child("type_identifier"), func() facts.Ref { return r.typ(typeIn(param)) })
	}
	for constraint := range n.Child("type_constraints").Children() {
		r.typ(constraint.Last())
	}
	return s
}

func (r *kotlinReader) annotations(modifiers tree.Node) (refs []facts.Ref) {
	for annotation := range modifiers.Children() {
		if annotation.Kind() == "annotation" {
			refs = append(refs, r.expr(annotation))
		}
	}
	return refs
}

// bases gives what a type extends, the class first, and the call of that class's constructor.
func (r *kotlinReader) bases(n tree.Node) (bases []facts.Ref, inherited tree.Node) {
	inherited = n.Child("")
	for base := range n.Children() {
		switch written := base.First(); {
		case base.Kind() != "delegation_specifier":
		case written.Kind() == "constructor_invocation":
			bases, inherited = slices.Insert(bases, 0, r.typ(written.First())), written
		case written.Kind() == "explicit_delegation":
			bases = append(bases, r.typ(written.First()))
		default:
			bases = append(bases, r.typ(written))
		}
	}
	return bases, inherited
}

// delegates reads the values after "by" among a type's bases.
func (r *kotlinReader) delegates(n tree.Node) {
	for base := range n.Children() {
		r.expr(base.Child("explicit_delegation").Last())
	}
}

func (r *kotlinReader) class(n tree.Node) {
	kind, body, head := facts.Class, n.Child("class_body").Or(n.Child("enum_class_body")), n.Child("primary_constructor")
	if n.Has("interface") {
		kind = facts.Interface
	}
	s := r.open(kind, n, n.Child("type_identifier"), body)
	if strings.Contains(s.Signature, "@") { // those of a constructor that was respelled are in no node
		s.Signature = annotationText().ReplaceAllString(s.Signature, "")
	}
	bases, inherited := r.bases(n)
	s.Bases = r.List(bases...)
	r.typeBody(body, func(body tree.Node) {
		if head.Exists() || inherited.Exists() || body.Has("anonymous_initializer") {
			r.constructor(n, head, inherited, body)
		} else {
			r.delegates(n)
		}
		r.members(body)
	})
	r.Close()
}

// constructor reads a primary constructor with the init blocks, and the fields that its parameters become.
func (r *kotlinReader) constructor(class, head, inherited, body tree.Node) {
	r.primaryConstructor(head).Annotations = r.List(r.annotations(head.Child("modifiers"))...)
	var params []facts.Ref
	for n := range head.Children() {
		if n.Kind() == "class_parameter" {
			params = append(params, r.param(n, n.Child("modifiers"), valueIn(n)))
		}
	}
	if inherited.Exists() {
		r.Call(r.Super(inherited.Line()), inherited.Line(), inherited.Child("value_arguments").Map(r.expr)...)
	}
	r.delegates(class)
	for n := range body.Children() {
		if n.Kind() == "anonymous_initializer" {
			r.expr(n.First())
		}
	}
	r.Close()
	for n := range head.Children() {
		if n.Kind() != "class_parameter" {
			continue
		}
		// One that is no property is still seen by the initializers, as a private field would be.
		r.fieldOf(params[0], n, n.Child("simple_identifier"), !n.Has("binding_pattern_kind") || says(n.Child("modifiers"), "private"))
		params = params[1:]
	}
}

// typeIn is the first child of a node that is a type.
func typeIn(n tree.Node) tree.Node { return typeFrom(n.First()) }

func typeFrom(n tree.Node) tree.Node {
	for n.Exists() && !strings.HasSuffix(n.Kind(), "_type") {
		n = n.Next()
	}
	return n
}

// valueIn is what follows a node's "=".
func valueIn(n tree.Node) tree.Node { return n.Child("=").Next() }

func (r *kotlinReader) param(n, modifiers, initial tree.Node) facts.Ref {
	annotations, name, typ := r.annotations(modifiers), n.Child("simple_identifier"), r.typ(typeIn(n))
	many := says(modifiers, "vararg")
	if many {
		typ = r.ListOf(typ)
	}
	ref := r.Param(nameOf(name), name.Line(), typ, r.initial(typ, r.expr(initial)), annotations...)
	return r.Flag(ref, lang.FlagIf(many, facts.Variadic)|lang.FlagIf(n.Has("=") || r.isFollowedBy(n, "="), facts.Optional))
}

func (r *kotlinReader) isFollowedBy(n tree.Node, mark string) bool {
	return strings.HasPrefix(strings.TrimLeft(r.Src[n.End():], " \t\n"), mark)
}

func (r *kotlinReader) params(list tree.Node) {
	modifiers := list.Child("")
	for n := range list.Children() {
		switch n.Kind() {
		case "parameter_modifiers":
			modifiers = n
		case "parameter":
			initial := n.Child("")
			if next := n.Next(); r.isFollowedBy(n, "=") && !strings.HasPrefix(next.Kind(), "parameter") {
				initial = next
			}
			r.param(n, modifiers, initial)
			modifiers = n.Child("")
		}
	}
}

// receiver makes the open symbol an extension, if a type stands before its name.
func (r *kotlinReader) receiver(s *facts.Symbol, n, name tree.Node) {
	if typ := typeIn(n); typ.Exists() && typ.Start() < name.Start() {
		s.Receiver = r.typ(typ)
	}
}

func (r *kotlinReader) function(n tree.Node) {
	name, params, body := n.Child("simple_identifier"), n.Child("function_value_parameters"), n.Child("function_body")
	s := r.open(facts.Function, n, name, body)
	s.Modifiers |= lang.FlagIf(!body.Exists(), facts.Abstract) | lang.FlagIf(s.Name == "invoke" && s.Is(facts.Static), facts.Constructor)
	if s.Name == "main" && !s.Is(facts.InFunction) {
		s.Modifiers |= facts.Main
		r.File.Entry = true
	}
	r.receiver(s, n, name)
	r.params(params)
	s.Type = r.typ(typeFrom(params.Next()))
	r.Return(r.body(body))
	r.Close()
}

// body reads a function's, and gives the value after its "=".
func (r *kotlinReader) body(n tree.Node) facts.Ref {
	if value := r.expr(n); n.Has("=") {
		return value
	}
	return 0
}

func (r *kotlinReader) secondaryConstructor(n tree.Node) {
	owner := r.Current()
	if owner == nil {
		return
	}
	s := r.Open(facts.Method, owner.Name, n.Line(), n.EndLine())
	s.Signature, s.Doc = untilValue(signature(n, n.Field("body"))), r.doc(n.Start())
	s.Exported = owner.Exported && !says(n.Child("modifiers"), "private")
	s.Modifiers |= facts.Constructor | facts.Minor
	s.Annotations = r.List(r.annotations(n.Child("modifiers"))...)
	r.params(n.Child("function_value_parameters"))
	if call := n.Child("constructor_delegation_call"); call.Has("this") {
		r.Call(r.Self(call.Line()), call.Line(), call.First().Map(r.expr)...)
	} else if call.Exists() {
		r.Call(r.Super(call.Line()), call.Line(), call.First().Map(r.expr)...)
	}
	r.expr(n.Child("statements"))
	r.Close()
}
