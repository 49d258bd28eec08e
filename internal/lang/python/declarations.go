package python

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
)

// class is one whose body is being read.
type class struct {
	symbol  *facts.Symbol
	members map[string]*facts.Symbol // those that its body has declared so far
	methods map[string]bool          // all of them, later ones too
	isEnum  bool
}

// definition reads a function or a class, with its decorators.
func (r *reader) definition(decorated tree.Node) {
	n := decorated.Field("definition").Or(decorated)
	name, body, outer, assigned := n.Field("name").Text(), n.Field("body"), r.scope, len(r.assigned)
	kind := facts.Function
	if n.Kind() == "class_definition" {
		kind = facts.Class
	} else if r.inClass {
		kind = facts.Method
	}
	s := r.Open(kind, name, n.Line(), n.EndLine())
	s.Doc, s.Signature, s.Exported = docstring(body), n.Until(n.Child(":").Or(body)), !isPrivate(name)
	if strings.Contains(s.Signature, "#") {
		s.Signature = comment.Hash.Strip(s.Signature)
	}
	if owner := s.Parent; owner != nil {
		listed := s.Exported || name == "__init__" || name == "__call__"
		if s.Exported = listed && owner.Exported && !s.Is(facts.InFunction); kind != facts.Method || !listed || owner.Parent != nil {
			s.Modifiers |= facts.Minor
		}
	}
	var annotations []facts.Ref
	var decorators []string
	for d := decorated.First(); d.Kind() == "decorator"; d = d.Next() {
		annotations, decorators = append(annotations, r.expr(d.First())), append(decorators, lastName(d.First()))
	}
	s.Annotations = r.List(annotations...)
	r.typeParams(n.Field("type_parameters"))
	if kind == facts.Class {
		r.classBody(s, n, annotations)
	} else {
		r.function(s, n, decorators)
	}
	value := r.Close()
	r.scope, r.assigned = outer, r.assigned[:assigned]
	if r.inClass {
		r.class.members[name] = s
	} else if r.Lookup(name) != 0 {
		r.bind(name, n.Line(), value)
	}
}

// classBody reads a class's bases and members. Keywords among the bases, such as table=True, join its annotations.
func (r *reader) classBody(s *facts.Symbol, n tree.Node, annotations []facts.Ref) {
	c := &class{symbol: s, members: map[string]*facts.Symbol{}, methods: map[string]bool{}}
	for base := range n.Field("superclasses").Children() {
		if name := lastName(base.Field("value")); base.Kind() == "subscript" && (name == "Generic" || name == "Protocol") {
			for param := base.First().Next(); param.Exists(); param = param.Next() {
				r.TypeParam(lastName(param), param.Line(), r.typeVars[param.Text()])
			}
		}
	}
	var bases []facts.Ref
	for base := range n.Field("superclasses").Children() {
		switch name := lastName(base.Field("value").Or(base)); {
		case base.Kind() == "keyword_argument":
			annotations = append(annotations, r.expr(base))
			s.Annotations = r.List(annotations...)
		case name == "object" || name == "ABC" || name == "Generic" && base.Kind() == "subscript": // which add no members
			r.expr(base)
		default:
			c.isEnum = c.isEnum || strings.HasSuffix(name, "Enum")
			bases = append(bases, r.typ(base))
		}
	}
	s.Bases = r.List(bases...)
	for member := range n.Field("body").Children() {
		if member = member.Field("definition").Or(member); member.Kind() == "function_definition" {
			c.methods[member.Field("name").Text()] = true
		}
	}
	r.scope = scope{class: c, inClass: true}
	r.statements(n.Field("body"))
}

// classVariable declares a field in the body of its class.
func (r *reader) classVariable(target tree.Node, typ, value facts.Ref) {
	if r.class.isEnum && !isPrivate(target.Text()) {
		typ = r.Self(target.Line())
	}
	s := r.Field(r.class.symbol, target.Text(), target.Line(), typ, value)
	if statement := target.Parent(); statement.Kind() == "assignment" && s.Signature == "" {
		s.Signature, s.EndLine = strings.TrimSpace(statement.Until(statement.Child("="))), statement.EndLine()
	}
	s.Exported, r.class.members[s.Name] = !isPrivate(s.Name), s
}

// field declares a field from an assignment to self. One that the class's body constructs, such as a model's column, stays what it is there.
func (r *reader) field(name tree.Node, typ, value facts.Ref) {
	if known := r.class.members[name.Text()]; !r.class.methods[name.Text()] && (known == nil || known.Kind == facts.Field && r.Op(known.Value) != facts.Call) {
		r.Field(r.class.symbol, name.Text(), name.Line(), typ, value).Exported = !isPrivate(name.Text())
	}
}

// contextManager is the type of what a generator returns once it is decorated as one.
const contextManager = "ContextManager"

func (r *reader) function(s *facts.Symbol, n tree.Node, decorators []string) {
	inner := scope{class: r.class, hasVars: true, self: r.self, yields: func(item facts.Ref) facts.Ref { return r.Array(item) }}
	takesSelf, isFixture := r.inClass, false
	switch {
	case !r.inClass:
	case s.Name == "__init__":
		s.Modifiers |= facts.Constructor
	case s.Name == "__new__" || s.Name == "__init_subclass__" || s.Name == "__class_getitem__":
		s.Modifiers |= facts.Static
	}
	unwraps := false // the stated result is a generator's, and callers get what it yields
	for _, name := range decorators {
		switch {
		case name == "staticmethod":
			s.Modifiers, takesSelf = s.Modifiers|facts.Static, false
		case name == "classmethod":
			s.Modifiers |= facts.Static
		case name == "overload" || name == "abstractmethod":
			s.Modifiers |= facts.Abstract
		case name == "override":
			s.Modifiers |= facts.Override
		case name == "contextmanager" || name == "asynccontextmanager":
			inner.yields, unwraps = func(item facts.Ref) facts.Ref { return r.Generic(r.Builtin(contextManager), item) }, true
		case name == "fixture":
			inner.yields, isFixture = func(item facts.Ref) facts.Ref { return item }, true
			unwraps = strings.Contains(n.Field("return_type").Text(), "Generator[") || strings.Contains(n.Field("return_type").Text(), "Iterator[")
			s.Modifiers |= facts.Getter
		case r.inClass && strings.HasSuffix(strings.ToLower(name), "property"):
			s.Modifiers |= facts.Getter
		}
	}
	first := n.Field("parameters").First()
	if takesSelf && (first.Kind() == "identifier" || first.Kind() == "typed_parameter" && first.First().Kind() == "identifier") {
		inner.self = first.First().Or(first).Text()
		if _, ok := r.typeVars[first.Field("type").Text()]; ok { // self: T
			r.Declare(first.Field("type").Text(), n.Line(), 0, r.Self(n.Line()))
		}
		first = first.Next()
	} else if takesSelf = false; r.inClass {
		inner.self = ""
	}
	// Types and defaults are read before any parameter can hide a name in them.
	params := r.parameters(first, isFixture || strings.HasPrefix(s.Name, "test"))
	if s.Type = r.typ(n.Field("return_type")); unwraps && s.Type != 0 {
		s.Type = inner.yields(r.Element(s.Type))
	}
	r.scope = inner
	r.declareParams(params)
	if takesSelf {
		r.Declare(inner.self, n.Line(), 0, r.Self(n.Line()))
	}
	r.statements(n.Field("body"))
}

type parameter struct {
	name         tree.Node
	typ, initial facts.Ref
	flags        facts.Flags
}

// parameters reads a list from its first on. pytest passes a test the fixture that has each one's name.
func (r *reader) parameters(first tree.Node, takesFixtures bool) (params []parameter) {
	for n := first; n.Exists(); n = n.Next() {
		p := parameter{name: n, typ: r.typ(n.Field("type")), initial: r.expr(n.Field("value"))}
		if strings.HasSuffix(n.Kind(), "_parameter") {
			p.name = n.First()
		}
		switch name := p.name.Text(); {
		case p.name.Kind() == "list_splat_pattern":
			p.name, p.typ, p.flags = p.name.First(), r.ListOf(p.typ), facts.Variadic
		case p.name.Kind() == "dictionary_splat_pattern":
			p.name, p.typ, p.flags = p.name.First(), r.MapOf(0, p.typ), facts.Variadic
		case p.name.Kind() != "identifier":
			continue
		case n.Has("="):
			p.flags = facts.Optional
		case takesFixtures && r.inClass && r.class.methods[name]:
			p.initial = r.Member(r.Self(n.Line()), name, n.Line())
		case takesFixtures:
			p.initial = r.Member(r.Imported(fixturesSpec, n.Line()), name, n.Line())
		}
		params = append(params, p)
	}
	return params
}

func (r *reader) declareParams(params []parameter) {
	for _, p := range params {
		if r.Flag(r.Param(p.name.Text(), p.name.Line(), p.typ, p.initial), p.flags); p.typ != 0 && p.flags != facts.Variadic {
			r.state(p.name.Text(), p.typ)
		}
		if p.name.Text() == r.self && r.Current().Kind != facts.Method {
			r.self = ""
		}
	}
}

func (r *reader) lambda(n tree.Node) facts.Ref {
	outer, assigned := r.scope, len(r.assigned)
	r.Open(facts.Closure, "", n.Line(), n.EndLine())
	params := r.parameters(n.Field("parameters").First(), false)
	r.scope = scope{class: r.class, hasVars: true, self: r.self}
	r.declareParams(params)
	r.Return(r.expr(n.Field("body")))
	r.scope, r.assigned = outer, r.assigned[:assigned]
	return r.Close()
}

func (r *reader) typeAlias(n tree.Node) {
	name := n.First().First()
	params := name.Child("type_parameter")
	if params.Exists() {
		name = name.First()
	}
	if name.Kind() != "identifier" { // type(x).name = value, which the grammar misreads
		r.expr(n)
		return
	}
	s := r.Open(facts.Type, name.Text(), n.Line(), n.EndLine())
	s.Signature, s.Exported = n.Until(n.Child("=")), !isPrivate(s.Name)
	if s.Modifiers |= facts.TypeAlias; s.Parent != nil {
		s.Modifiers |= facts.Minor
	}
	r.typeParams(params)
	s.Type = r.typ(n.Last())
	r.Close()
}
