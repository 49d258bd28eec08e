package jvm

import (
	"cmp"
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/paths"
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
	// The grammars reject much valid code, so only brackets that do not pair up prove a file wrong.
	if t.ErrorLine != 0 && !bracketsPair(r.Src) {
		r.SyntaxError(t.ErrorLine)
	}
	visit(t.Root())
	stem := strs.FirstPart(paths.Base(r.File.Path))
	for _, s := range r.File.Symbols {
		if s.FullName == stem { // a file that is named after a type is documented there
			r.File.Doc = cmp.Or(s.Doc, r.File.Doc)
			break
		}
	}
}

func bracketsPair(src string) bool {
	open := 0
	for i := 0; i < len(src); i = max(skip(src, i), i+1) {
		switch src[i] {
		case '{':
			open++
		case '}':
			open--
		}
	}
	return open == 0
}

// skip returns the end of the comment, string or quoted name that starts at offset i, or i if none does.
func skip(src string, i int) int {
	switch src[i] {
	case '`':
		end, _ := strs.QuoteEnd(src, i)
		return end
	case '\'': // in Scala it also starts a symbol or a quotation
		if end, closed := strs.QuoteEnd(src[:min(len(src), i+len(`'\u0000'`))], i); closed {
			return end
		}
	case '"', '/':
		return comment.C.Skip(src, i)
	}
	return i
}

// nameOf is an identifier without its backticks.
func nameOf(n tree.Node) string { return strings.Trim(n.Text(), "`") }

// dotted joins the identifiers in a qualified name.
func dotted(n tree.Node) string {
	if text := n.Text(); !strings.ContainsAny(text, " \t\n/`") {
		return text
	}
	var parts []string
	for part := range n.Descendants() {
		if !part.First().Exists() {
			parts = append(parts, nameOf(part))
		}
	}
	return cmp.Or(strings.Join(parts, "."), nameOf(n))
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
	end := n.End()
	if body.Exists() {
		end = body.Start()
	}
	s.Signature = r.signature(n, end)
	if !s.Is(facts.InFunction) {
		s.Doc = r.doc(n)
	}
	return s
}

// doc is the comment above a declaration, without Javadoc's inline tags.
func (r *reader) doc(n tree.Node) string {
	doc := comment.C.DocAbove(r.Src, n.Start())
	for _, tag := range [...]string{"{@link ", "{@linkplain ", "{@code "} {
		for {
			before, rest, ok := strings.Cut(doc, tag)
			inside, after, closed := strings.Cut(rest, "}")
			if !ok || !closed {
				break
			}
			doc = before + strings.Trim(inside, `"# `) + after
		}
	}
	if strings.Contains(doc, "<code>") {
		doc = strings.ReplaceAll(strings.ReplaceAll(doc, "<code>", ""), "</code>", "")
	}
	return doc
}

// maxHead bounds the source that a signature is made from. Annotations can make it many times longer than what is kept.
const maxHead = 8 << 10

// signature is a declaration's source up to an offset, without annotations and comments.
func (r *reader) signature(n tree.Node, end int) string {
	var text strings.Builder
	at, end := n.Start(), min(end, n.Start()+maxHead)
	if strings.IndexByte(r.Src[at:end], '@') >= 0 {
		for inner := range n.Descendants() {
			if inner.Start() >= end {
				break
			}
			if kind := inner.Kind(); inner.Start() >= at && (kind == "annotation" || kind == "marker_annotation") {
				text.WriteString(r.Src[at:inner.Start()])
				at = min(end, inner.End())
			}
		}
	}
	head := r.Src[at:end]
	if text.Len() > 0 {
		head = text.String() + head
	}
	if strings.Contains(head, "/") {
		head = comment.C.Strip(head)
	}
	return strings.TrimRight(strings.TrimLeft(head, " \t\n"), " \t\n;=:")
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
	initializers := r.initializers
	r.initializers = 0
	r.Open(facts.Class, "", body.Line(), body.EndLine()).Bases = r.List(bases...)
	read(body)
	r.initializers = initializers
	return r.Close()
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

// unescape decodes the escapes of a string. One that it does not know stands for its own character.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var decoded strings.Builder
	for text != "" {
		before, after, found := strings.Cut(text, `\`)
		decoded.WriteString(before)
		if c, _, tail, err := strconv.UnquoteChar(text[len(before):], '"'); err == nil {
			decoded.WriteRune(c)
			after = tail
		} else if found {
			after = strings.TrimPrefix(after, "\n")
		}
		text = after
	}
	return decoded.String()
}

// unquote is the content of a string between single or triple quotes, as written.
func unquote(text string) string {
	if inside, ok := strings.CutPrefix(text, `"""`); ok {
		return strings.TrimSuffix(inside, `"""`)
	}
	return strings.TrimSuffix(strings.TrimPrefix(text, `"`), `"`)
}

func flagIf[T ~uint8 | ~uint16](set bool, flag T) T {
	if set {
		return flag
	}
	return 0
}
