package csharp

import (
	"strings"

	"github.com/smacker/go-tree-sitter/csharp"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

var grammar = tree.Grammar{Language: csharp.GetLanguage, Named: []string{"this", "base"}}

// The bits of a using's Form.
const (
	global = 1 << iota // it holds for its whole project
	static             // it opens a type
)

// reader reports one file's syntax tree to the builder.
type reader struct {
	*lang.Builder
	none tree.Node
	// result is the type that the open function returns, which a new() takes.
	result tree.Node
	// fieldTypes holds the types of the fields so far, which a new() takes too.
	fieldTypes map[string]tree.Node
	// declared says that a type or a namespace has been met, which no top-level statement can follow.
	declared bool
}

func parse(b *lang.Builder) {
	b.File.Doc = comment.C.OpeningDoc(b.Src)
	text, branches := respell(b.Src, true)
	t := grammar.Parse(b, text)
	if t != nil && t.ErrorLine != 0 && branches { // two branches of an #if may each open the same bracket
		t.Close()
		text, _ = respell(b.Src, false)
		t = grammar.Parse(b, text)
	}
	t.Read(b, func(root tree.Node) {
		r := &reader{Builder: b, none: root.Parent(), result: root.Parent(), fieldTypes: map[string]tree.Node{}}
		r.Enter()
		r.item(root)
	})
	b.DocumentByNamesake()
}

// members reads what a file, a namespace or a type holds.
func (r *reader) members(list tree.Node) {
	for n := range list.Children() {
		r.item(n)
	}
}

func (r *reader) item(n tree.Node) {
	switch n.Kind() {
	case "using_directive":
		r.using(n)
	case "file_scoped_namespace_declaration":
		r.enterNamespace(n.Field("name"))
	case "namespace_declaration":
		outer := r.Scope
		r.enterNamespace(n.Field("name"))
		r.members(n.Field("body"))
		r.Scope = outer
	case "global_statement":
		r.File.Entry = r.File.Entry || !r.declared && n.First().Kind() != "local_function_statement" && n.First().Kind() != "empty_statement"
		r.expr(n.First())
	case "global_attribute":
		r.attributesIn(n, nil)
	case tree.Error:
		r.salvage(n)
	case "compilation_unit", "declaration_list":
		r.members(n)
	default:
		if !r.declaration(n) && n.First().Exists() {
			r.expr(n)
		}
	}
}

// salvage reads what a syntax error left in pieces. Other files' imports lead to its namespace and its type, so those are put together again.
func (r *reader) salvage(pieces tree.Node) {
	outer := r.Current()
	for n := range pieces.All() {
		switch kind, name := n.Kind(), n.Next(); {
		case kind == "namespace" && outer == nil:
			r.enterNamespace(name)
		case (kind == "class" || kind == "struct" || kind == "record" || kind == "interface") && name.Kind() == "identifier" && !r.InFunction():
			r.endProgram()
			n.Reopen(r.Builder, outer)
		case n.IsNamed():
			r.item(n)
		}
	}
	if r.Current() != outer {
		r.Close()
	}
}

// endProgram takes the variables of the top-level statements out of scope.
func (r *reader) endProgram() {
	if !r.declared && r.Current() == nil {
		r.declared = true
		r.Leave()
	}
}

func (r *reader) enterNamespace(own tree.Node) {
	r.endProgram()
	if name := strs.Dotted(r.Scope, dotted(own)); len(name) <= lang.MaxName {
		if r.Scope = name; r.File.Package == "" {
			r.File.Package = name
		}
	}
}

func (r *reader) using(n tree.Node) {
	target := n.Last()
	spec := dotted(target)
	if spec == "" {
		return
	}
	im := r.Import(spec, target.Line())
	im.Form = lang.FlagIf(n.Has("global"), global) | lang.FlagIf(n.Has("static"), static)
	if n.Has("=") {
		im.Alias = nameOf(n.First())
	}
}

// nameOf is an identifier without the @ that lets it be a keyword.
func nameOf(n tree.Node) string { return strings.TrimPrefix(n.Text(), "@") }

// dotted spells a qualified name without global:: and type arguments.
func dotted(n tree.Node) string {
	switch n.Kind() {
	case "identifier":
		return nameOf(n)
	case "qualified_name":
		if strings.Count(n.Text(), ".") < lang.MaxName {
			return strs.Dotted(dotted(n.First()), dotted(n.Last()))
		}
	case "alias_qualified_name":
		return dotted(n.Last())
	case "generic_name":
		return dotted(n.First())
	}
	return ""
}

// typ reads a type. var gives zero.
func (r *reader) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "identifier":
		if n.Text() != "var" {
			return r.TypeName(nameOf(n), n.Line())
		}
	case "predefined_type":
		return r.Builtin(n.Text())
	case "generic_name":
		return r.NamedGeneric(r.typ(n.First()), r.typeArguments(n)...)
	case "qualified_name":
		outer, name := r.typ(n.First()), n.Last()
		return r.NamedGeneric(r.TypeMember(outer, dotted(name), name.Line()), r.typeArguments(name)...)
	case "alias_qualified_name":
		return r.typ(n.Last())
	case "array_type":
		r.expr(n.Field("rank"))
		return r.ListOf(r.typ(n.First()))
	case "nullable_type", "pointer_type", "ref_type", "scoped_type", "tuple_element":
		return r.typ(n.First())
	case "tuple_type":
		return r.Tuple(n.Map(r.typ)...)
	}
	return 0
}

// typeArguments reads those of a name. Each that typeof(A<,>) leaves out is zero.
func (r *reader) typeArguments(name tree.Node) []facts.Ref {
	list := name.Child("type_argument_list")
	if list.Exists() && !list.First().Exists() {
		return make([]facts.Ref, 1+strings.Count(list.Text(), ","))
	}
	return list.Map(r.typ)
}

// attributes reads those of a declaration.
func (r *reader) attributes(n tree.Node) (refs []facts.Ref) {
	for list := n.First(); list.Kind() == "attribute_list"; list = list.Next() {
		refs = r.attributesIn(list, refs)
	}
	return refs
}

// attributesIn gives each attribute its type's name, so that [Route] never means a class Route.
func (r *reader) attributesIn(list tree.Node, refs []facts.Ref) []facts.Ref {
	for n := range list.Children() {
		if n.Kind() != "attribute" {
			continue
		}
		name := n.First()
		full := strings.TrimSuffix(strs.LastPart(dotted(name)), "Attribute") + "Attribute"
		var typ facts.Ref
		if name.Kind() == "qualified_name" {
			typ, name = r.TypeMember(r.typ(name.First()), full, name.Line()), name.Last()
		} else {
			typ = r.TypeName(full, name.Line())
		}
		typ = r.NamedGeneric(typ, r.typeArguments(name)...)
		if args := n.Child("attribute_argument_list"); args.Exists() {
			typ = r.Call(typ, n.Line(), args.Map(r.attributeArgument)...)
		}
		refs = append(refs, typ)
	}
	return refs
}

func (r *reader) attributeArgument(n tree.Node) facts.Ref {
	if first := n.First(); first.Next().Exists() {
		return r.Pair(nameOf(first), first.Line(), r.expr(n.Last()))
	}
	return r.initializerItem(n.First())
}
