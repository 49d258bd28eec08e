package javascript

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

func isFunction(n tree.Node) bool {
	kind := n.Kind()
	return kind == "arrow_function" || kind == "function_expression" || kind == "generator_function"
}

// isOverload reports whether n is a signature that next, of the same name, continues. Overloads are one
// symbol, with the place and the signature of the first: for the last, d is changed to say so.
func (p *parser) isOverload(n, next tree.Node, d *declaration) bool {
	if first := p.overload; first != nil && first.name == d.name {
		d.statement, d.line, d.signature, d.result = first.statement, first.line, first.signature, first.result
	}
	p.overload = nil
	if next.Kind() == "ambient_declaration" {
		next = next.First()
	}
	if n.Field("body").Exists() || key(next.Field("name")) != d.name || !next.Field("parameters").Exists() || n.Has("get") || n.Has("set") {
		return false
	}
	first := *d
	if first.signature == "" {
		first.signature, first.result = strings.TrimSuffix(p.code(d.start, n.End()), ";"), new(n.Field("return_type"))
	}
	p.overload = &first
	return true
}

// namedFunction reads a function that its scope knows by name.
func (p *parser) namedFunction(n tree.Node, d declaration) {
	if c := p.prototypes[d.name]; c != nil && n.Kind() != "arrow_function" {
		p.constructorFunction(c, n, d)
	} else if s := p.function(facts.Function, n, d, 0); p.Lookup(d.name) != 0 || n.Kind() != "function_declaration" && !d.top {
		p.Declare(d.name, d.line, 0, p.Declared(s))
	}
}

// closure reads a function as a value.
func (p *parser) closure(n tree.Node) facts.Ref {
	kind, d := facts.Closure, declaration{line: n.Line()}
	if name := n.Field("name"); name.Exists() {
		kind, d.name, d.start, d.modifiers = facts.Function, name.Text(), n.Start(), facts.Minor|facts.Unscoped
	}
	return p.valueOf(p.function(kind, n, d, 0))
}

// valueOf is a symbol that has just been closed, as a value.
func (p *parser) valueOf(s *facts.Symbol) facts.Ref {
	if last := facts.Ref(len(p.File.Nodes) - 1); p.File.Expr(last).Symbol() == s {
		return last
	}
	return p.Declared(s)
}

// function reads any function or method. this is what the word means in it, unless it is an arrow function.
func (p *parser) function(kind facts.Kind, n tree.Node, d declaration, this facts.Ref) *facts.Symbol {
	body, outer := n.Field("body"), p.this
	if d.signature == "" && d.name != "" {
		end := n.End()
		if body.Exists() {
			end = n.Child("=>").Or(body).Start()
		}
		d.signature = strings.TrimSuffix(p.code(d.start, end), ";")
	}
	s := p.open(kind, n, d)
	if n.Kind() != "arrow_function" {
		p.this = this
	}
	if !body.Exists() {
		s.Modifiers |= facts.Abstract
	}
	if d.stated != nil {
		s.Context = p.Typed(p.typ(*d.stated), 0)
	}
	if own := n.Field("name"); isFunction(n) && own.Exists() {
		p.Declare(own.Text(), own.Line(), 0, p.Flag(p.Declared(s), facts.Aliased))
	}
	p.typeParameters(n)
	if only := n.Field("parameter"); only.Exists() {
		p.Param(only.Text(), only.Line(), p.documented(d, "@param", only.Text()), 0)
	}
	p.parameters(n.Field("parameters"), d)
	if s.Type = cmp.Or(p.typ(n.Field("return_type")), p.documented(d, "@return", "")); s.Type == 0 && d.result != nil {
		s.Type = p.typ(*d.result)
	}
	if body.Kind() == "statement_block" {
		p.statements(body, false)
	} else {
		p.result(body)
	}
	p.Close()
	if p.this = outer; s.Value != 0 && n.Has("async") {
		s.Value = p.promise(p.Await(s.Value))
	}
	return s
}

func (p *parser) promise(of facts.Ref) facts.Ref { return p.Generic(p.Builtin("Promise"), of) }

// result reads what the open function returns.
func (p *parser) result(n tree.Node) {
	value := p.expression(n)
	if s := p.Current(); s != nil {
		p.Return(p.inContext(s.Type, value))
	}
}

func (p *parser) parameters(list tree.Node, d declaration) {
	for n := range list.Children() {
		pattern, flags := n.Field("pattern"), facts.Flags(0)
		if pattern.Kind() == "rest_pattern" {
			pattern, flags = pattern.First(), facts.Variadic
		} else if n.Kind() == "optional_parameter" {
			flags = facts.Optional
		}
		name := ""
		if pattern.Kind() == "identifier" {
			name = pattern.Text()
		}
		decorators, start := decoratorsOf(n, nil)
		annotations := p.annotations(decorators)
		typ := cmp.Or(p.typ(n.Field("type")), p.documented(d, "@param", cmp.Or(name, "{}")))
		if pattern.Kind() == "this" {
			p.this = p.Typed(typ, 0)
			continue
		}
		param := p.Flag(p.Param(name, pattern.Line(), typ, p.expression(n.Field("value")), annotations...), flags)
		if name == "" {
			p.pattern(pattern, param, p.declareLocal)
		} else if start < pattern.Start() && p.class != nil && d.modifiers&facts.Constructor != 0 { // after "private" or "readonly", it is a field too
			field := p.Field(p.class.symbol, name, n.Line(), typ, param)
			field.Annotations, field.Exported = p.List(annotations...), isPublic(n)
		}
	}
}

// documented is the type that JSDoc gives after a tag, as in "@param {Cart} name".
func (p *parser) documented(d declaration, tag, name string) facts.Ref {
	if p.typed || d.statement == (tree.Node{}) {
		return 0
	}
	const maxDoc = 4 << 10 // bounds the search for the comment's start
	before := strings.TrimRight(p.Src[max(0, d.statement.Start()-maxDoc):d.statement.Start()], " \t\n")
	if !strings.HasSuffix(before, "*/") {
		return 0
	}
	for doc, found := before[max(0, strings.LastIndex(before, "/*")):], true; found; {
		if _, doc, found = strings.Cut(doc, tag); !found {
			break
		}
		typ, rest, _ := strings.Cut(strs.FirstLine(strings.TrimLeft(doc, "s \t")), "}")
		rest = strings.TrimLeft(rest, " \t[")
		if typ, ok := strings.CutPrefix(typ, "{"); ok && (name == "" || rest[:strs.WordEnd(rest, 0)] == name && !strings.HasPrefix(rest[len(name):], ".")) {
			return p.documentedType(typ, d.line)
		}
	}
	return 0
}

// documentedType reads the plain forms of a JSDoc type: a dotted name, or a list or a promise of one.
func (p *parser) documentedType(text string, line int) (typ facts.Ref) {
	text = strings.Trim(strings.TrimSuffix(strings.TrimSuffix(strings.ReplaceAll(text, " ", ""), "|null"), "|undefined"), "?!=")
	if item, ok := strings.CutSuffix(text, "[]"); ok {
		return p.ListOf(p.documentedType(item, line))
	}
	if outer, inner, ok := strings.Cut(text, "<"); ok {
		return p.Generic(p.documentedType(strings.TrimSuffix(outer, "."), line), p.documentedType(strings.TrimSuffix(inner, ">"), line))
	}
	for part := range strings.SplitSeq(text, ".") {
		switch {
		case part == "" || strs.WordEnd(part, 0) < len(part) || part == "any" || strings.EqualFold(part, "object"):
			return 0
		case typ == 0:
			typ = cmp.Or(p.Lookup(part), p.TypeName(part, line))
		default:
			typ = p.TypeMember(typ, part, line)
		}
	}
	return typ
}
