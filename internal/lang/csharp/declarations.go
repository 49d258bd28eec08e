package csharp

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
)

// inHead takes a directive in the head of a declaration for a comment.
var inHead = comment.Syntax{Line: []string{"//", "#"}, Block: comment.C.Block, Quotes: comment.C.Quotes}

// declaration reads a type or a member, and reports whether n is one.
func (r *reader) declaration(n tree.Node) bool {
	switch n.Kind() {
	case "class_declaration", "struct_declaration", "record_declaration", "interface_declaration", "enum_declaration":
		r.typeDeclaration(n)
	case "delegate_declaration":
		s := r.open(facts.Type, n, n.Field("name"), r.none)
		r.typeParams(n)
		var params []facts.Ref
		for param := range n.Field("parameters").Children() {
			params = append(params, r.typ(param.Field("type")))
		}
		s.Bases = r.List(r.FuncType(r.typ(n.Field("type")), params...))
		r.Close()
	case "constructor_declaration":
		if n.Field("name").Text() == "extension" {
			r.extensionBlock(n)
			break
		}
		fallthrough
	case "method_declaration", "local_function_statement", "destructor_declaration", "operator_declaration", "conversion_operator_declaration":
		r.function(n, r.none)
	case "property_declaration", "indexer_declaration", "event_declaration":
		r.property(n)
	case "field_declaration", "event_field_declaration":
		r.fields(n)
	case "enum_member_declaration":
		s := r.open(facts.Field, n, n.Field("name"), n.Field("value"))
		s.Modifiers |= facts.Static
		s.Type, s.Value = r.Self(s.Line), r.expr(n.Field("value"))
		r.Close()
	default:
		return false
	}
	return true
}

// keywords is the source between a declaration's attributes and its name. The tree may have them respelled.
func (r *reader) keywords(n, name tree.Node) string {
	start := n.Start()
	for list := n.First(); list.Kind() == "attribute_list"; list = list.Next() {
		start = list.End()
	}
	words := r.Src[start:max(start, min(name.Or(n.Field("parameters")).Start(), start+maxHead))]
	if strings.Contains(words, "/") {
		words = comment.C.Strip(words)
	}
	return words
}

func has(keywords string, wanted ...string) bool {
	for word := range strings.FieldsSeq(keywords) {
		if slices.Contains(wanted, word) {
			return true
		}
	}
	return false
}

// open starts the symbol that n declares, and reads its attributes. Its signature ends where body starts.
func (r *reader) open(kind facts.Kind, n, name, body tree.Node) *facts.Symbol {
	owner, words := r.Current(), r.keywords(n, name)
	s := r.Open(kind, memberName(n, name), name.Or(n).Line(), n.EndLine())
	switch {
	case s.Is(facts.InFunction) || kind == facts.Function || owner != nil && !owner.Exported:
	case has(words, "public", "internal", "protected"):
		s.Exported = true
	case !has(words, "private", "file"):
		s.Exported = owner == nil || owner.Kind != facts.Class
	}
	s.Modifiers |= lang.FlagIf(has(words, "static", "const") && !kind.IsType(), facts.Static) |
		lang.FlagIf(has(words, "override") || n.Has("explicit_interface_specifier"), facts.Override) |
		lang.FlagIf(!kind.IsType() && !s.Exported, facts.Minor)
	s.Signature = n.Signature(body, &inHead, "attribute_list")
	if !s.Is(facts.InFunction) {
		s.Doc = comment.WithoutMarkup(comment.C.DocAbove(r.Src, n.Start()))
	}
	s.Annotations = r.List(r.attributes(n)...)
	return s
}

func memberName(n, name tree.Node) string {
	switch n.Kind() {
	case "indexer_declaration":
		return indexer
	case "destructor_declaration":
		return "~" + nameOf(name)
	case "operator_declaration", "conversion_operator_declaration":
		return "operator" + n.Field("operator").Text()
	}
	return nameOf(name)
}

func (r *reader) typeDeclaration(n tree.Node) {
	r.endProgram()
	name, body := n.Field("name"), n.Field("body").Or(n.Child("declaration_list"))
	kind, words := facts.Class, r.keywords(n, name)
	if has(words, "interface") {
		kind = facts.Interface
	} else if has(words, "enum") {
		kind = facts.Type
	}
	var whole facts.Ref
	if has(words, "partial") { // the parts join the one that their name means
		whole = r.Flag(r.Free(nameOf(name), name.Line()), facts.AsType|facts.Aliased)
		r.NamedGeneric(whole, n.Child("type_parameter_list").Map(func(tree.Node) facts.Ref { return 0 })...)
	}
	s := r.open(kind, n, name, body)
	s.Receiver = whole
	r.typeParams(n)
	var bases []facts.Ref
	passed := r.none
	for base := range n.Child("base_list").Children() {
		switch base.Kind() {
		case "argument_list":
			passed = base
		case "primary_constructor_base_type":
			bases, passed = append(bases, r.typ(base.First())), base.Last()
		default:
			bases = append(bases, r.typ(base))
		}
	}
	if kind == facts.Type {
		bases = []facts.Ref{r.Builtin("Enum")}
	}
	s.Bases = r.List(bases...)
	if params := n.Child("parameter_list"); params.Exists() {
		r.primaryConstructor(s, params, passed, has(words, "record"))
	}
	r.members(body)
	clear(r.fieldTypes)
	r.Close()
}

// primaryConstructor declares a constructor, and a field for each of its parameters, as the whole type sees them. A record's are public.
func (r *reader) primaryConstructor(owner *facts.Symbol, params, passed tree.Node, record bool) {
	s := r.Open(facts.Method, owner.Name, owner.Line, params.EndLine())
	s.Exported, s.Modifiers = owner.Exported, s.Modifiers|facts.Constructor|facts.Minor
	s.Signature = owner.Name + params.Signature(r.none, &inHead, "attribute_list")
	refs := r.params(params)
	if passed.Exists() {
		r.Call(r.Super(passed.Line()), passed.Line(), r.arguments(passed)...)
	}
	r.Close()
	for _, ref := range refs {
		param := r.File.Nodes[ref]
		field := r.Field(owner, r.NameOf(ref), int(param.Line), param.X, ref)
		if given := r.File.Items(param.Args); record && len(given) > 1 {
			field.Annotations = r.List(given[1:]...)
		}
		field.Exported = record && owner.Exported
	}
}

func (r *reader) typeParams(n tree.Node) {
	for param := range n.Child("type_parameter_list").Children() {
		r.TypeParam(nameOf(param.Last()), param.Line(), 0)
	}
	for clause := range n.Children() {
		if clause.Kind() != "type_parameter_constraints_clause" {
			continue
		}
		bound := r.Either(clause.Map(func(constraint tree.Node) facts.Ref { return r.typ(constraint.Field("type")) })...)
		if param := r.Lookup(nameOf(clause.First())); r.Op(param) == facts.TypeParam {
			r.File.Nodes[param].X = bound
		}
	}
}

// params reads a list of parameters. The one marked "this" becomes the function's Receiver instead.
func (r *reader) params(list tree.Node) (refs []facts.Ref) {
	for n := range list.Children() {
		switch {
		case n.Kind() == "parameter" && n.Child("modifier").Text() == "this":
			r.extend(n)
		case n.Kind() == "parameter":
			name := n.Field("name")
			attributes, typ := r.attributes(n), r.typ(n.Field("type"))
			ref := r.Param(nameOf(name), n.Line(), typ, r.expr(name.Next()), attributes...)
			refs = append(refs, r.Flag(ref, lang.FlagIf(name.Next().Exists(), facts.Optional)))
		case n.FieldName() == "type": // the grammar gives "params T[] name" no node of its own
			refs = append(refs, r.Flag(r.Param(nameOf(n.Next()), n.Line(), r.typ(n), 0), facts.Variadic))
		}
	}
	return refs
}

// extend makes the open function an extension method of a parameter's type.
func (r *reader) extend(param tree.Node) {
	s := r.Current()
	s.Receiver = r.typ(param.Field("type"))
	r.Declare(nameOf(param.Field("name")), param.Line(), s.Receiver, 0)
}

// extensionBlock reads extension(T name) { ... }, which the grammar takes for a constructor with local functions.
func (r *reader) extensionBlock(n tree.Node) {
	for member := range n.Field("body").Children() {
		if member.Kind() == "local_function_statement" {
			r.function(member, n.Field("parameters").First())
		} else {
			r.expr(member)
		}
	}
}

func (r *reader) function(n, extended tree.Node) {
	kind, body := facts.Function, n.Field("body")
	if owner := r.Current(); owner != nil && owner.Kind.IsType() {
		kind = facts.Method
	}
	s := r.open(kind, n, n.Field("name"), body)
	switch n.Kind() {
	case "constructor_declaration":
		s.Modifiers |= lang.FlagIf(!s.Is(facts.Static), facts.Constructor)
		s.Modifiers |= lang.FlagIf(s.Is(facts.Static), facts.Main|facts.Minor)
		if s.Is(facts.Static) { // it must not hide its type
			s.Name = "static " + s.Name
		}
	case "destructor_declaration", "operator_declaration", "conversion_operator_declaration":
		s.Modifiers |= facts.Minor
	}
	if s.Name == "Main" && s.Is(facts.Static) && kind == facts.Method {
		s.Modifiers, r.File.Entry = s.Modifiers|facts.Main, true
	}
	s.Modifiers |= lang.FlagIf(!body.Exists(), facts.Abstract)
	r.typeParams(n)
	r.typ(n.Child("explicit_interface_specifier").First())
	if extended.Exists() {
		r.extend(extended)
	}
	r.params(n.Field("parameters"))
	result := n.Field("returns").Or(n.Field("type"))
	s.Type = r.typ(result)
	if first := n.Child("constructor_initializer"); first.Exists() {
		other := r.Super
		if first.Has("this") {
			other = r.Self
		}
		r.Call(other(first.Line()), first.Line(), r.arguments(first.Last())...)
	}
	r.body(body, result)
	r.Close()
}

// body reads a block or an expression as that of the open function.
func (r *reader) body(n, result tree.Node) {
	if n.Kind() == "arrow_expression_clause" {
		n = n.First()
	}
	if name := dotted(result); name == "Task" || name == "ValueTask" {
		result = result.Child("type_argument_list").First()
	}
	outer := r.result
	r.result = result
	r.Return(r.value(n, result))
	r.result = outer
}

// property reads one with code as a getter, and one without as a field.
func (r *reader) property(n tree.Node) {
	accessors, value, typ := n.Field("accessors"), n.Field("value"), n.Field("type")
	computed, kind := value.Kind() == "arrow_expression_clause", facts.Field
	for accessor := range accessors.Children() {
		computed = computed || accessor.Field("body").Exists()
	}
	if computed || n.Kind() == "indexer_declaration" {
		kind = facts.Method
	}
	s := r.open(kind, n, n.Field("name"), accessors.Or(value))
	s.Modifiers |= facts.Minor | lang.FlagIf(computed && s.Name != indexer, facts.Getter)
	r.fieldTypes[s.Name] = typ
	r.params(n.Field("parameters"))
	if s.Type = r.typ(typ); !computed {
		s.Value = r.value(value, typ)
	} else {
		r.Declare("value", s.Line, s.Type, 0)
		for accessor := range accessors.Children() {
			r.body(accessor.Field("body"), typ)
		}
		r.body(value, typ)
	}
	r.Close()
}

func (r *reader) fields(n tree.Node) {
	list := n.Child("variable_declaration")
	var first *facts.Symbol
	for variable := list.First().Next(); variable.Exists(); variable = variable.Next() {
		name := variable.First()
		var s *facts.Symbol
		if first == nil {
			s = r.open(facts.Field, n, name, name.Next().Or(variable.Next()))
			first, s.Type = s, r.typ(list.First())
		} else {
			s = r.Open(facts.Field, nameOf(name), name.Line(), variable.EndLine())
			s.Type, s.Exported, s.Modifiers, s.Annotations = first.Type, first.Exported, first.Modifiers, first.Annotations
		}
		s.Value, r.fieldTypes[s.Name] = r.value(name.Next(), list.First()), list.First()
		r.Close()
	}
}
