package jvm

import (
	"cmp"
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// The bits of an import's Form.
const (
	wildcard = 1 << iota // it takes all that a package or type holds, which is its Alias
	nested               // it stands inside a declaration
)

// reader is what the parsers of the three languages share.
type reader struct {
	*lang.Builder
	initializers int // how many blocks are open that are code, and yet no function
}

// read parses text, which is Src as the grammar can take it, and passes the root to visit.
func (r *reader) read(grammar *tree.Grammar, text string, visit func(root tree.Node)) {
	r.File.Doc = comment.C.OpeningDoc(r.Src)
	t := grammar.Parse(r.Builder, text)
	if t == nil {
		return
	}
	defer t.Close()
	if t.ErrorLine != 0 {
		r.confirmError(t.ErrorLine)
	}
	if visit(t.Root()); t.ErrorLine != 0 {
		r.rescueTypes()
	}
	r.DocumentByNamesake()
}

// enterPackage reads a package clause.
func (r *reader) enterPackage(name string) {
	if name = strs.Dotted(r.Scope, name); len(name) <= lang.MaxName {
		if r.File.Package == r.Scope {
			r.File.Package = name
		}
		r.Scope = name
	}
}

// addImport records a.b.C under its own name or an alias, or all of a.b for a.b.* and its like.
func (r *reader) addImport(spec, alias string, line int) *facts.Import {
	im := r.Import(spec, line)
	im.Alias = cmp.Or(alias, strs.LastPart(spec))
	if last := strs.LastPart(spec); last == "*" || last == "_" || last == "given" {
		im.Form, im.Alias = wildcard, strs.OuterScope(spec)
	}
	return im
}

// declare opens the symbol that the declaration n gives a name. Its signature ends where body starts.
// A function or variable becomes a method or field inside a type.
func (r *reader) declare(kind facts.Kind, n, name, body tree.Node, private bool) *facts.Symbol {
	owner := r.Current()
	inType := owner != nil && owner.Kind.IsType() && r.initializers == 0
	switch {
	case inType && kind == facts.Function:
		kind = facts.Method
	case inType && (kind == facts.Var || kind == facts.Const):
		kind = facts.Field
	}
	s := r.Open(kind, nameOf(name), name.Or(n).Line(), n.EndLine())
	if r.initializers > 0 {
		s.Modifiers |= facts.InFunction
	}
	s.Exported = !private && !s.Is(facts.InFunction) && (owner == nil || inType && owner.Exported)
	if owner != nil && (!inType || !owner.IsDeclaration() || kind == facts.Method && !s.Exported) {
		s.Modifiers |= facts.Minor
	}
	s.Signature = signature(n, body)
	if !s.Is(facts.InFunction) {
		s.Doc = r.doc(n.Start())
	}
	return s
}

// typeParam adds a type parameter, which is in scope in its own bound.
func (r *reader) typeParam(name tree.Node, bound func() facts.Ref) {
	param := r.TypeParam(nameOf(name), name.Line(), 0)
	upper := bound()
	r.File.Nodes[param].X = upper
}

// initial is a variable's first value. A closure learns the types of its parameters from the variable's.
func (r *reader) initial(typ, value facts.Ref) facts.Ref {
	if r.Op(value) == facts.Declared {
		r.Typed(typ, value)
	}
	return value
}

// within reads what runs only sometimes, often or later, as a block whose condition is head.
func (r *reader) within(kind facts.BlockKind, opener, head tree.Node, read func() facts.Ref) facts.Ref {
	if head.Kind() == "parenthesized_expression" {
		head = head.First()
	}
	tree.Begin(r.Builder, kind, opener, head)
	defer r.End()
	return read()
}

// branches reads the arms of an if, once its condition is read, and gives the value of either.
func (r *reader) branches(n, condition, then, otherwise tree.Node, read func(tree.Node) facts.Ref) facts.Ref {
	value := r.within(facts.If, n, condition, func() facts.Ref { return read(then) })
	if !otherwise.Exists() {
		return value
	}
	return r.Either(value, r.within(facts.Else, otherwise, condition, func() facts.Ref { return read(otherwise) }))
}

// closure reads a function with no name. read reports its parameters and body, and gives its result.
func (r *reader) closure(n tree.Node, read func() facts.Ref) facts.Ref {
	r.Open(facts.Closure, "", n.Line(), n.EndLine())
	r.Return(read())
	return r.Close()
}

// anonymousType reads the body of a type with no name.
func (r *reader) anonymousType(body tree.Node, bases []facts.Ref, read func(tree.Node)) facts.Ref {
	r.Open(facts.Class, "", body.Line(), body.EndLine()).Bases = r.List(bases...)
	r.typeBody(body, read)
	return r.Close()
}

// typeBody reads the members of the open type.
func (r *reader) typeBody(body tree.Node, read func(tree.Node)) {
	outer := r.initializers
	r.initializers = 0
	read(body)
	r.initializers = outer
}

// initializer reads code that stands directly in a type or a file.
func (r *reader) initializer(n tree.Node, read func(tree.Node) facts.Ref) {
	r.initializers++
	read(n)
	r.initializers--
}

// primaryConstructor opens the constructor that the head of the open class declares.
func (r *reader) primaryConstructor(head tree.Node) *facts.Symbol {
	class := r.Current()
	s := r.Open(facts.Method, class.Name, class.Line, max(class.Line, head.EndLine()))
	s.Signature, s.Exported = class.Signature, class.Exported
	s.Modifiers |= facts.Constructor | facts.Minor
	return s
}

// fieldOf declares the field that a parameter of a primary constructor becomes.
func (r *reader) fieldOf(param facts.Ref, n, name tree.Node, private bool) {
	s, e := r.declare(facts.Var, n, name, n.Child("="), private), r.File.Expr(param)
	if s.Type = e.X().Ref; e.NumArgs() > 1 {
		s.Annotations = r.List(r.File.Items(r.File.Nodes[param].Args)[1:]...)
	}
	r.Close()
}

// enumConstant completes and closes the open symbol as a constant of the enum around it.
func (r *reader) enumConstant(s *facts.Symbol, args, body tree.Node, expr func(tree.Node) facts.Ref, members func(tree.Node)) {
	if s.Modifiers |= facts.Static; s.Parent != nil {
		s.Type = r.Declared(s.Parent)
	}
	if args.Exists() {
		s.Value = r.New(s.Type, s.Line, args.Map(expr)...)
	}
	if body.Exists() {
		r.anonymousType(body, []facts.Ref{s.Type}, members)
	}
	r.Close()
}

// reflected is a class as the object that describes it, which has none of the class's members.
func (r *reader) reflected(class facts.Ref) facts.Ref {
	return r.Typed(r.Generic(r.Builtin("Class"), class), 0)
}

// instantiated is the result of a call, or the instance that the libraries' functions of its name make of a class that it is given.
func (r *reader) instantiated(call facts.Ref, name string, args tree.Node) facts.Ref {
	switch name {
	case "create", "createClient", "getBean", "getInstance", "mock", "readValue", "convertValue", "fromJson", "getForObject", "postForObject", "find", "getMapper":
		i := 0
		for arg := range args.Children() {
			if strings.HasSuffix(arg.Text(), ".class") || strings.HasSuffix(arg.Text(), "::class.java") {
				return r.Either(call, r.Typed(r.File.Expr(call).Arg(i).Ref, 0))
			}
			i++
		}
	}
	return call
}

// part is item number n of a value that is taken apart: of a tuple or list, or the field that the language calls name.
func (r *reader) part(value facts.Ref, n int, name string, line int) facts.Ref {
	if value == 0 {
		return 0
	}
	return r.Either(r.Nth(value, n), r.Member(value, name+strconv.Itoa(n+1), line))
}

// assign is target = value, where a target that is an identifier may be a local variable.
func (r *reader) assign(target tree.Node, value facts.Ref, read func(tree.Node) facts.Ref) {
	if target.First().Exists() || !r.Set(nameOf(target), target.Line(), value) {
		if ref := read(target); r.Op(ref) == facts.Name || r.Op(ref) == facts.Member || r.Op(ref) == facts.Element {
			r.Assign(ref, value)
		}
	}
}

// startsTask tells whether a call of name, with a closure, runs that on another thread or in a coroutine.
func startsTask(receiver tree.Node, name string) bool {
	switch name {
	case "Thread", "thread", "runAsync", "supplyAsync", "startVirtualThread", "launch", "async", "Future", "scheduleAtFixedRate", "scheduleWithFixedDelay":
		return true
	case "submit", "execute", "schedule":
		text := receiver.Text()
		return strs.ContainsAny(strings.ToLower(text[max(0, len(text)-lang.MaxName):]), "executor", "pool", "scheduler")
	}
	return false
}
