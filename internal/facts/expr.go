package facts

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Expr is a node with its file. The zero Ref gives one whose Op is None, and whose parts are such too.
type Expr struct {
	File *File
	Ref  Ref
}

// Expr reads one of the file's nodes.
func (f *File) Expr(ref Ref) Expr { return Expr{f, ref} }

// Exprs yields the items of a list.
func (f *File) Exprs(l List) iter.Seq2[int, Expr] {
	return func(yield func(int, Expr) bool) {
		for i, ref := range f.Items(l) {
			if !yield(i, Expr{f, ref}) {
				return
			}
		}
	}
}

var noNode Node

func (e Expr) node() *Node {
	if e.Ref == 0 {
		return &noNode
	}
	return &e.File.Nodes[e.Ref]
}

// Op says what the expression is.
func (e Expr) Op() Op { return e.node().Op }

// Is reports whether the expression has any of the flags.
func (e Expr) Is(flags Flags) bool { return e.node().Flags&flags != 0 }

// Line is that of the expression's name; for a call, of the name that it calls.
func (e Expr) Line() int { return int(e.node().Line) }

// Name is the expression's name, or the content of a string.
func (e Expr) Name() string {
	n := e.node()
	if n.Length == 0 {
		return ""
	}
	return e.File.Text[n.Offset : n.Offset+uint32(n.Length)]
}

// Key is what a Name or Member is looked up by. One whose type arguments are a part of its name has them as its Args.
func (e Expr) Key() string { return WithArity(e.Name(), e.NumArgs()) }

// WithArity adds to a name its number of type parameters, if it has any: "List`1".
func WithArity(name string, arity int) string {
	if arity == 0 {
		return name
	}
	return name + "`" + strconv.Itoa(arity)
}

// X is the expression's operand.
func (e Expr) X() Expr {
	if n := e.node(); n.Op != Declared {
		return Expr{e.File, n.X}
	}
	return Expr{File: e.File}
}

// Symbol is the symbol that a Declared expression stands for, or nil.
func (e Expr) Symbol() *Symbol {
	if n := e.node(); n.Op == Declared {
		return e.File.Symbols[n.X]
	}
	return nil
}

// Args yields the expression's arguments or items.
func (e Expr) Args() iter.Seq2[int, Expr] { return e.File.Exprs(e.node().Args) }

// NumArgs counts them.
func (e Expr) NumArgs() int {
	if args := e.node().Args; args != 0 {
		return int(e.File.Lists[args])
	}
	return 0
}

// Arg is one of them, or an expression whose Op is None.
func (e Expr) Arg(i int) Expr {
	if i < 0 || i >= e.NumArgs() {
		return Expr{File: e.File}
	}
	return Expr{e.File, e.File.Lists[int(e.node().Args)+1+i]}
}

// Pair is the value of a named argument, or of a Record's key.
func (e Expr) Pair(name string) Expr {
	for _, arg := range e.Args() {
		if arg.Op() == Pair && arg.Name() == name {
			return arg.X()
		}
	}
	return Expr{File: e.File}
}

// In is the innermost symbol around the expression, or nil at the top of a file.
func (e Expr) In() *Symbol {
	if in := e.node().In; in != 0 {
		return e.File.Symbols[in-1]
	}
	return nil
}

// IsInside reports whether the expression stands in a symbol, at any depth.
func (e Expr) IsInside(outer *Symbol) bool {
	for s := e.In(); s != nil; s = s.Parent {
		if s == outer {
			return true
		}
	}
	return false
}

// Blocks lists the places in File.Blocks of the blocks around the expression within its function, the outermost first.
func (e Expr) Blocks() (blocks []int) {
	for at := e.node().Block; at != 0; at = e.File.Blocks[at-1].Parent {
		blocks = append(blocks, int(at-1))
	}
	slices.Reverse(blocks)
	return blocks
}

// IsCall reports whether the expression is a call or a construction.
func (e Expr) IsCall() bool { return e.Op() == Call || e.Op() == New }

// Callee is what a call calls, without its type arguments.
func (e Expr) Callee() Expr { return e.X().Bare() }

// CalledName is the name that a call calls: "Save" for db.Save(x). It is "" for a call of a value that has none.
func (e Expr) CalledName() string {
	callee := e.Callee()
	if callee.Op() == Element && callee.Target() != nil { // type arguments in square brackets
		callee = callee.X()
	}
	if callee.Op() == Member {
		return callee.Name()
	}
	return callee.rootName()
}

// Bare is the expression without its type arguments.
func (e Expr) Bare() Expr {
	if e.Op() == Generic {
		return e.X()
	}
	return e
}

// Receiver is the x of a call x.name().
func (e Expr) Receiver() Expr {
	if callee := e.Callee(); callee.Op() == Member {
		return callee.X()
	}
	return Expr{File: e.File}
}

// Target is the repository's symbol that the expression names or calls, or nil.
func (e Expr) Target() *Symbol {
	if e.Ref == 0 || e.File.Targets == nil || e.File.Targets[e.Ref] == Outside {
		return nil
	}
	return e.File.Targets[e.Ref]
}

// IsOutside reports whether the expression comes from the standard library or another project.
func (e Expr) IsOutside() bool {
	return e.Ref != 0 && e.File.Targets != nil && e.File.Targets[e.Ref] == Outside
}

// maxChain bounds a dotted name; no qualified name is longer.
const maxChain = 16

// Dotted spells a name and the members taken of it: "a.b.c". root is the expression that it starts
// from. If that has no name, as the call in f().b.c, the text starts with a dot.
func (e Expr) Dotted() (text string, root Expr) {
	if e = e.Bare(); e.Op() != Member {
		return e.rootName(), e
	}
	parts := make([]string, 0, maxChain+1)
	for ; e.Op() == Member && len(parts) < maxChain; e = e.X().Bare() {
		parts = append(parts, e.Name())
	}
	parts = append(parts, e.rootName())
	slices.Reverse(parts)
	return strings.Join(parts, "."), e
}

func (e Expr) rootName() string {
	switch e.Op() {
	case Name, Local, Param, TypeParam, Imported, Builtin:
		return e.Name()
	case Self:
		return "self"
	case Super:
		return "super"
	}
	return ""
}

// All yields the file's expressions in the order in which they run.
func (f *File) All() iter.Seq[Expr] {
	return func(yield func(Expr) bool) {
		for i := 1; i < len(f.Nodes) && yield(Expr{f, Ref(i)}); i++ {
		}
	}
}

// Calls yields the file's calls and constructions in the order in which they run.
func (f *File) Calls() iter.Seq[Expr] {
	return func(yield func(Expr) bool) {
		for e := range f.All() {
			if e.IsCall() && !yield(e) {
				return
			}
		}
	}
}

// InBody reports whether the expression stands in a function's body, and not in its signature.
func (e Expr) InBody() bool {
	in := e.In()
	return in != nil && (in.Is(InFunction) || in.Kind.IsFunction() && e.Ref > in.lastOfSignature())
}

func (s *Symbol) lastOfSignature() Ref {
	last := s.Type
	for _, l := range [...]List{s.Params, s.TypeParams, s.Annotations} {
		if items := s.File.Items(l); len(items) > 0 {
			last = max(last, items[len(items)-1])
		}
	}
	return last
}
