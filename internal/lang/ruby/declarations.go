package ruby

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// maxFullName stops the names of constants from growing with the square of a file's nesting.
const maxFullName = 400

// open starts a symbol that n declares. One in a block of a class or a file still belongs to that.
func (r *reader) open(kind facts.Kind, name string, n tree.Node) *facts.Symbol {
	s := r.Open(kind, name, n.Line(), n.EndLine())
	if r.method == nil {
		s.Modifiers &^= facts.InFunction
	}
	s.FullName, s.Exported = name, true
	return s
}

// fullName is that of a constant that is declared here.
func (r *reader) fullName(path string) string {
	if rest, ok := strings.CutPrefix(path, fromTop); ok || len(r.Scope) > maxFullName {
		return rest
	}
	return strs.Dotted(r.Scope, path)
}

// classOrModule reads one part of a class or module. Each part is attached to its full name, which joins them.
func (r *reader) classOrModule(n tree.Node) {
	name, parent := n.Field("name"), n.Field("superclass")
	if !name.Exists() {
		r.statements(n)
		return
	}
	full, kind := r.fullName(dotted(name.Text())), facts.Class
	if n.Kind() == "module" {
		kind = facts.Type
	}
	base := r.expr(parent.First())
	whole := r.Flag(r.Free(fromTop+full, n.Line()), facts.Aliased)
	outer, outerName := r.scope, r.Scope
	r.Scope = full
	s := r.open(kind, strs.LastPart(full), n)
	s.Receiver, s.Signature, s.Doc = whole, r.Src[n.Start():parent.Or(name).End()], comments.DocAbove(r.Src, n.Start())
	r.scope = scope{class: &class{symbol: s}, method: outer.method, firstNode: whole, static: true}
	r.statements(n.Field("body"))
	for child := range n.Children() {
		if child.Kind() == tree.Error {
			r.statements(child)
		}
	}
	bases := r.class.mixins
	if slices.Reverse(bases); base != 0 {
		bases = append(bases, base)
	}
	s.Bases = r.List(bases...)
	r.Close()
	r.scope, r.Scope = outer, outerName
	if s.Name == "ClassMethods" && r.class.symbol != nil { // by convention, whoever includes the outer module is extended with it
		r.extend(r.Declared(s))
	}
}

// singleton is the Builtin type of a class as an object.
const singleton = "singleton"

// extend gives the class itself the methods of a module.
func (r *reader) extend(module facts.Ref) {
	r.class.mixins = append(r.class.mixins, r.Generic(r.Builtin(singleton), module))
}

func (r *reader) extendSelf() { r.extend(r.Flag(r.Declared(r.class.symbol), facts.Aliased)) }

// singletonClass reads class << self.
func (r *reader) singletonClass(n tree.Node) {
	outer := r.scope
	if of := n.Field("value"); !r.isOwnClass(of) {
		r.foreign = r.otherClass(r.expr(of), n)
	}
	r.singleton, r.private = true, false
	r.statements(n.Field("body"))
	r.scope = outer
}

// otherClass is the class that n adds methods to: the constant given, or else one that only n's own methods belong to.
func (r *reader) otherClass(given facts.Ref, n tree.Node) facts.Ref {
	if r.Op(given) == facts.Name {
		return given
	}
	return r.Builtin(fmt.Sprintf("#<Class %s:%d>", r.File.Path, n.Line()))
}

func (r *reader) isOwnClass(n tree.Node) bool {
	return n.Kind() == "self" || r.class.symbol != nil && n.Text() == r.class.symbol.Name
}

// openMethod starts a method of the class around, or a function if there is none. closeMethod takes the second result.
func (r *reader) openMethod(name string, n tree.Node, static bool) (*facts.Symbol, scope) {
	outer, owner := r.scope, r.class.symbol
	receiver := r.foreign
	if owner != nil && r.Current() != owner && receiver == 0 {
		receiver = r.Flag(r.Declared(owner), facts.Aliased)
	}
	s := r.open(facts.Function, name, n)
	if s.Receiver, s.Exported = receiver, !r.private; owner != nil {
		s.Kind, s.FullName = facts.Method, owner.Name+"."+name
	}
	switch {
	case static:
		s.Modifiers |= facts.Static
	case name == "initialize" && owner != nil:
		s.Modifiers |= facts.Constructor
	}
	r.method, r.static = s, static
	return s, outer
}

func (r *reader) closeMethod(outer scope) {
	r.Close()
	r.scope = outer
}

// def reads a method.
func (r *reader) def(n tree.Node) {
	name, params, object := n.Field("name"), n.Field("parameters"), n.Field("object")
	foreign := r.foreign
	if object.Exists() && !r.isOwnClass(object) {
		r.foreign = r.otherClass(r.expr(object), n)
	}
	s, outer := r.openMethod(name.Text(), n, r.singleton || object.Exists())
	outer.foreign = foreign
	s.Signature, s.Doc = r.Src[n.Start():max(n.Start(), params.Or(name).End())], comments.DocAbove(r.Src, n.Start())
	saysPrivate := strings.HasSuffix(r.Src[:n.Start()], "private ")
	if s.Exported = (s.Exported || object.Exists()) && !saysPrivate; !s.Exported || r.class.unlisted {
		s.Modifiers |= facts.Minor
	}
	r.firstNode, r.singleton, r.private = facts.Ref(len(r.File.Nodes)), false, false
	r.parameters(params)
	r.Return(r.expr(n.Field("body")))
	r.closeMethod(outer)
}

func (r *reader) parameters(list tree.Node) {
	for p := range list.Children() {
		name, line := p.Field("name").Text(), p.Line()
		switch p.Kind() {
		case "identifier":
			r.Param(p.Text(), line, 0, 0)
		case "optional_parameter", "keyword_parameter":
			r.Param(name, line, 0, r.expr(p.Field("value")))
		case "splat_parameter", "hash_splat_parameter", "forward_parameter":
			r.Flag(r.Param(name, line, 0, 0), facts.Variadic)
		case "block_parameter":
			r.Flag(r.Param(name, line, 0, 0), facts.Optional)
		case "destructured_parameter":
			whole, i := r.Param("", line, 0, 0), 0
			for part := range p.Children() {
				r.Declare(part.Text(), line, 0, r.Nth(whole, i))
				i++
			}
		}
	}
}

// closure reads a block or a lambda. first is what its first parameter holds, if the syntax tells.
func (r *reader) closure(n tree.Node, static bool, first facts.Ref) facts.Ref {
	outer := r.scope
	r.openClosure(n, static)
	params := n.Field("parameters")
	r.parameters(params)
	if n.Kind() == "lambda" {
		n = n.Field("body")
	}
	if p := params.First(); first != 0 && p.Kind() == "identifier" {
		r.Declare(p.Text(), p.Line(), 0, first)
	}
	r.Return(r.expr(n.Field("body")))
	r.scope = outer
	return r.Close()
}

func (r *reader) openClosure(n tree.Node, static bool) {
	s := r.Open(facts.Closure, "", n.Line(), n.EndLine())
	if r.static = static; static {
		s.Modifiers |= facts.Static
	}
}

// constant declares one, and reads what it is set to.
func (r *reader) constant(name tree.Node, path string, value func() facts.Ref) facts.Ref {
	full := r.fullName(path)
	s := r.open(facts.Const, strs.LastPart(full), name)
	s.Signature, s.Doc, s.EndLine = name.Text(), comments.DocAbove(r.Src, name.Start()), name.Parent().EndLine()
	s.Scope = strs.OuterScope(full)
	if name.Parent().Kind() == "left_assignment_list" {
		s.Modifiers |= facts.Minor
	}
	s.Value = value()
	r.Close()
	return s.Value
}

// field notes a value of an instance variable or a class variable.
func (r *reader) field(name string, line int, value facts.Ref) {
	if owner := r.class.symbol; owner != nil && r.foreign == 0 {
		s := r.Field(owner, name, line, 0, value)
		if s.FullName, s.Signature = owner.Name+"."+name, name; r.static || strings.HasPrefix(name, "@@") {
			s.Modifiers |= facts.Static
		}
	}
}
