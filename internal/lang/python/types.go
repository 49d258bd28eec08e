package python

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// typ reads an annotation. It is zero for one that says nothing, such as Any.
func (r *reader) typ(n tree.Node) facts.Ref {
	switch first := n.First(); n.Kind() {
	case "type", "parenthesized_expression", "splat_type":
		return r.typ(first)
	case "identifier":
		return r.typeName(0, n.Text(), n.Line())
	case "attribute", "member_type":
		return r.typeName(r.expr(first), n.Last().Text(), n.Line())
	case "string":
		return r.typeText(n.Child("string_content").Text(), n.Line())
	case "union_type", "binary_operator":
		return r.Either(n.Map(r.typ)...)
	case "list": // the parameters of a Callable
		return r.Tuple(n.Map(r.typ)...)
	case "ellipsis":
		return r.Literal("...", n.Line())
	case "subscript", "generic_type":
		name, generic := lastName(first), r.typ(first)
		arg := first.Next()
		if n.Kind() == "generic_type" {
			arg = arg.First()
		}
		var args []facts.Ref
		for ; arg.Exists(); arg = arg.Next() {
			if name == "Literal" || name == "Annotated" && args != nil {
				args = append(args, r.expr(arg))
			} else {
				args = append(args, r.typ(arg))
			}
		}
		return r.applied(name, generic, args)
	}
	return r.expr(n)
}

// typeName is a type's name, in a module or class if one is given.
func (r *reader) typeName(in facts.Ref, name string, line int) facts.Ref {
	switch {
	case name == "Any" || name == "None" || name == "object" || name == "Final":
		return 0
	case name == "Self" && r.class != nil:
		return r.Self(line)
	case in != 0:
		return r.TypeMember(in, name, line)
	case r.inClass && r.class.members[name] != nil && r.class.members[name].Kind.IsType():
		return r.TypeMember(r.Declared(r.class.symbol), name, line)
	case r.Lookup(name) != 0:
		return r.Lookup(name)
	}
	// A TypeVar belongs to the outermost class or function that uses it.
	if bound, ok := r.typeVars[name]; ok && r.Current() != nil {
		return r.TypeParam(name, line, bound)
	}
	return r.TypeName(name, line)
}

// isSpecialForm reports whether a subscript of that name is a type wherever it stands.
func isSpecialForm(name string) bool {
	return name == "Optional" || name == "Union" || name == "Annotated" || name == "Callable" || name == "Tuple" || name == "tuple"
}

// applied is name[args], where name was read as generic.
func (r *reader) applied(name string, generic facts.Ref, args []facts.Ref) facts.Ref {
	if len(args) == 0 {
		return generic
	}
	last := args[len(args)-1]
	switch name {
	case "Optional", "Union", "ClassVar", "Final", "Required", "NotRequired", "ReadOnly", "InitVar":
		return r.Either(args...)
	case "Coroutine":
		return last
	case "Callable":
		return r.FuncType(last, r.File.Items(r.File.Nodes[args[0]].Args)...)
	case "tuple", "Tuple":
		if r.Op(last) == facts.Literal { // tuple[X, ...]
			return r.ListOf(args[0])
		}
		return r.Tuple(args...)
	}
	return r.Generic(generic, args...)
}

func (r *reader) typeParams(list tree.Node) {
	for param := range list.Children() {
		text := strings.TrimLeft(param.Text(), "*")
		var bound facts.Ref
		if constrained := param.First(); constrained.Kind() == "constrained_type" {
			bound = r.classes(constrained.Last().First())
		}
		r.TypeParam(text[:strs.WordEnd(text, 0)], param.Line(), bound)
	}
}

// maxTypeText bounds a type that is written as a string; what is longer is prose or data.
const maxTypeText = 1000

// typeText reads a type that is written as a string.
func (r *reader) typeText(text string, line int) facts.Ref {
	if len(text) > maxTypeText {
		return 0
	}
	words := strings.FieldsFunc(text, func(c rune) bool { return c <= ' ' || c == '"' || c == '\'' })
	return (&typeParser{r, strings.Join(words, ""), line}).union()
}

type typeParser struct {
	*reader
	rest string
	line int
}

func (p *typeParser) take(mark string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, mark)
	return found
}

func (p *typeParser) union() facts.Ref {
	arms := []facts.Ref{p.term()}
	for p.take("|") {
		arms = append(arms, p.term())
	}
	return p.Either(arms...)
}

func (p *typeParser) list() (items []facts.Ref) {
	for more := true; more && !strings.HasPrefix(p.rest, "]"); more = p.take(",") {
		items = append(items, p.union())
	}
	p.take("]")
	return items
}

func (p *typeParser) term() (typ facts.Ref) {
	switch {
	case p.take("..."):
		return p.Literal("...", p.line)
	case p.take("["):
		return p.Tuple(p.list()...)
	}
	var name string
	for more := true; more; more = p.take(".") {
		end := strs.WordEnd(p.rest, 0)
		if end == 0 {
			return 0
		}
		name, p.rest = p.rest[:end], p.rest[end:]
		typ = p.typeName(typ, name, p.line)
	}
	switch {
	case !p.take("["):
	case name == "Literal":
		_, p.rest, _ = strings.Cut(p.rest, "]")
	default:
		typ = p.applied(name, typ, p.list())
	}
	return typ
}
