package php

import (
	"iter"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// typ reads a declared type.
func (r *reader) typ(n tree.Node) facts.Ref {
	switch n.Kind() {
	case "named_type", "name", "qualified_name", "primitive_type":
		return r.namedType(n.Text(), n.Line())
	case "optional_type", "union_type", "intersection_type", "disjunctive_normal_form_type", "type_list":
		return r.Either(n.Map(r.typ)...)
	}
	return 0
}

func (r *reader) namedType(name string, line int) facts.Ref {
	switch name {
	case "null", "void", "never", "mixed", "object", "callable", "false", "true", "Closure", `\Closure`:
		return 0
	case "array", "iterable", "list", "non-empty-array", "non-empty-list":
		return r.Builtin(facts.ListType)
	case "int", "float", "string", "bool", "integer", "boolean", "resource":
		return r.Builtin(name)
	case "static", "$this":
		// It stands in the class, so that a static method's result is of the class that it is called on.
		ref := r.Self(line)
		if r.class != nil {
			r.File.Nodes[ref].In = r.class.symbol.Index + 1
		}
		return ref
	}
	if param := r.Lookup(name); r.Op(param) == facts.TypeParam {
		return param
	}
	if strings.Contains(name, "-") {
		return r.Builtin(name)
	}
	return r.className(name, line)
}

// stated is the type that a comment gives, where that says more than the declared one.
func (r *reader) stated(n tree.Node, documented string, line int) facts.Ref {
	declared := r.typ(n)
	if documented == "" || declared != 0 && r.Op(declared) != facts.Builtin && !strings.ContainsAny(documented, "<[") && documented != "$this" && documented != "static" {
		return declared
	}
	first := len(r.File.Nodes)
	p := docType{reader: r, text: documented, line: line}
	typ := p.union()
	for i := first; i < len(r.File.Nodes); i++ { // a comment loads no class
		r.File.Nodes[i].Flags |= facts.Aliased
	}
	if typ == 0 {
		return declared
	}
	return typ
}

// docblock is the text inside a /** */ comment.
type docblock string

// maxDocblock bounds the search for the start of one. Those of generated models list hundreds of properties.
const maxDocblock = 32 << 10

// docblock finds the one right before n.
func (r *reader) docblock(n tree.Node) docblock {
	before, ok := strings.CutSuffix(strings.TrimRight(r.Src[max(0, n.Start()-maxDocblock):n.Start()], " \t\n"), "*/")
	if !ok {
		return ""
	}
	if at := strings.LastIndex(before, "/*"); at >= 0 {
		return docblock(before[at+len("/*"):])
	}
	return ""
}

// tags yields the type and the word after it for each tag whose name starts as given, with or without an analyser's prefix.
func (d docblock) tags(name string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, rest, ok := strings.Cut(string(d), "@"); ok; _, rest, ok = strings.Cut(rest, "@") {
			line := strings.TrimPrefix(strings.TrimPrefix(strs.FirstLine(rest[:min(len(rest), maxTag)]), "phpstan-"), "psalm-")
			if !strings.HasPrefix(line, name) {
				continue
			}
			_, line = cutType(line)
			typ, line := cutType(line)
			if word, _ := cutType(line); !yield(typ, word) {
				return
			}
		}
	}
}

// maxTag bounds the part of a tag that holds its type and its name.
const maxTag = 500

// cutType cuts text at its first blank outside brackets.
func cutType(text string) (typ, rest string) {
	open := 0
	for i := range len(text) {
		switch text[i] {
		case '<', '(', '{':
			open++
		case '>', ')', '}':
			open--
		case ' ', '\t':
			if open <= 0 && i > 0 && text[i-1] != ':' {
				return text[:i], strings.TrimLeft(text[i:], " \t")
			}
		}
	}
	return text, ""
}

// typeOf is the type in the last tag that is about a variable, or with "" in the last of all.
func (d docblock) typeOf(tag, variable string) (found string) {
	for typ, word := range d.tags(tag) {
		if variable == "" || strings.TrimLeft(word, ".&") == variable {
			found = typ
		}
	}
	return found
}

// docType reads a type from a comment.
type docType struct {
	*reader
	text string
	line int
}

func (p *docType) take(mark string) (ok bool) {
	p.text, ok = strings.CutPrefix(strings.TrimLeft(p.text, " "), mark)
	return ok
}

func (p *docType) union() facts.Ref {
	arms := []facts.Ref{p.single()}
	for p.take("|") || p.take("&") {
		arms = append(arms, p.single())
	}
	return p.Either(arms...)
}

func (p *docType) list(end string) (items []facts.Ref) {
	for more := true; more && !strings.HasPrefix(p.text, end); more = p.take(",") {
		items = append(items, p.union())
	}
	p.take(end)
	return items
}

func (p *docType) single() (typ facts.Ref) {
	if p.take("?"); p.take("(") {
		typ = p.Either(p.list(")")...)
	} else {
		typ = p.named()
	}
	for p.take("[]") {
		typ = p.ListOf(typ)
	}
	return typ
}

func (p *docType) named() facts.Ref {
	end := 0
	for end < len(p.text) && (strs.IsWordByte(p.text[end]) || p.text[end] == '\\' || p.text[end] == '-') {
		end++
	}
	name := p.text[:end]
	p.text = p.text[end:]
	typ := p.namedType(name, p.line)
	switch {
	case p.take("<"):
		args := p.list(">")
		if len(args) > 1 && typ == p.Builtin(facts.ListType) || len(args) > 1 && strings.HasSuffix(name, "Generator") {
			return p.MapOf(args[0], args[1])
		}
		return p.Generic(typ, args...)
	case p.take("("): // callable(A): B
		params, result := p.list(")"), facts.Ref(0)
		if p.take(":") {
			result = p.single()
		}
		return p.FuncType(result, params...)
	}
	return typ
}
