package c

import (
	"strings"

	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// A file is parsed in pieces, each of which ends with a definition. A macro that the grammar cannot read
// then costs one definition at most, where the recovery from it could take the rest of the file for its body.

// maxScope bounds the name of a namespace, which would grow with the square of a file's nesting.
const maxScope = 200

// maxNamespaces bounds their depth.
const maxNamespaces = 100

// pieces parses the tokens from one up to another, which lie in a namespace.
func (p *parser) pieces(t *tokens, from, to, depth int) {
	start := t.end(from - 1)
	cut := func(end int) {
		p.piece(start, end)
		start = end
	}
	isFunction, hasValue, hasBody := false, false, false
	for i := from; i < to; i++ {
		if p.text[t.start(i)] == ' ' {
			continue
		}
		if name, brace := namespaceAt(t, i); brace > 0 && depth < maxNamespaces {
			cut(t.start(i))
			i = p.namespace(t, name, brace, to, depth)
			start = t.end(min(i, len(t.list)-1))
			continue
		}
		kind, opener := t.kind(i), i
		i = max(i, t.partner(i))
		isFunction = isFunction || kind == '(' || kind == '{' && t.kind(opener-1) == ';' // after old-style parameters
		hasValue, hasBody = hasValue || kind == '=', hasBody || kind == '{'
		if kind == ';' || kind == '{' && isFunction && !hasValue && !t.isOneOf(i+1, ",;{") && !t.is(i+1, "catch") {
			if hasBody && i > opener || hasBody && kind == ';' {
				cut(t.end(i))
			}
			isFunction, hasValue, hasBody = false, false, false
		}
	}
	cut(max(start, t.end(to-1)))
}

// namespaceAt finds the brace of a namespace or an extern "C" that starts at token i, or gives 0. The name
// is "" if it adds none to what it holds, and unnamed if it keeps that from other files.
func namespaceAt(t *tokens, i int) (name string, brace int) {
	if t.kind(i+1) == quote && t.kind(i+2) == '{' && t.is(i, "extern") {
		return "", i + 2
	}
	isInline := t.is(i, "inline")
	if isInline {
		i++
	}
	if !t.is(i, "namespace") {
		return "", 0
	}
	for brace = i + 1; t.isOneOf(brace, "ws") && len(name) < maxScope; brace = t.after(brace) {
		if t.kind(brace) == word && (name == "" || t.kind(brace-1) == scope) {
			name = strs.Dotted(name, t.spell(brace))
		}
	}
	switch {
	case t.kind(brace) != '{':
		return "", 0
	case isInline:
		return "", brace
	case name == "":
		return unnamed, brace
	}
	return name, brace
}

const unnamed = "{}"

// namespace parses what a brace holds, and returns its last token.
func (p *parser) namespace(t *tokens, name string, brace, limit, depth int) int {
	defer func(scope string, isUnnamed bool) { p.Scope, p.isUnnamed = scope, isUnnamed }(p.Scope, p.isUnnamed)
	if name == unnamed {
		p.isUnnamed = true
	} else if len(p.Scope) < maxScope {
		p.Scope = strs.Dotted(p.Scope, name)
	}
	if t.partner(brace) > 0 {
		limit = t.partner(brace)
	}
	p.pieces(t, brace+1, limit, depth+1)
	return limit
}

// piece parses the text between two offsets.
func (p *parser) piece(from, to int) {
	from = to - len(strings.TrimLeft(p.text[from:to], " \t\n"))
	t := p.parseText(p.text[from:to])
	if t == nil {
		return
	}
	defer t.Close()
	lines := p.lineAt(from) - 1
	for n := range t.Root().Children() {
		p.declareMacros(from + n.Start())
		p.shift = from
		p.moved(n, lines)
	}
}

// moved reports a declaration that stands some lines further down than its tree says.
func (p *parser) moved(n tree.Node, lines int) {
	f := p.File
	nodes, symbols, blocks := len(f.Nodes), len(f.Symbols), len(f.Blocks)
	p.statement(n)
	for i := nodes; i < len(f.Nodes); i++ {
		f.Nodes[i].Line += int32(lines)
	}
	for _, s := range f.Symbols[symbols:] {
		s.Line, s.EndLine = s.Line+lines, s.EndLine+lines
	}
	for i := blocks; i < len(f.Blocks); i++ {
		f.Blocks[i].Line += int32(lines)
	}
}
