package rust

import (
	"strings"

	grammar "github.com/smacker/go-tree-sitter/rust"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/tree"
	"omm/internal/paths"
)

var rustGrammar = &tree.Grammar{Language: grammar.GetLanguage}

type parser struct {
	*lang.Builder
	// inTestFile says that the path is that of tests, where a #[test] is kept.
	inTestFile bool
	// listed says that the impl or trait being read puts its methods in the file's outline; forTrait that it implements a trait.
	listed, forTrait bool
}

func parse(b *lang.Builder) {
	b.File.Doc = syntax.OpeningDoc(b.Src)
	t := rustGrammar.Parse(b, b.Src)
	if t == nil {
		return
	}
	errorLine := t.ErrorLine
	text, macros := respell(t, b.Src)
	if text != nil {
		t.Close()
		if t = rustGrammar.Parse(b, string(text)); t == nil {
			return
		}
		if errorLine != 0 && macros == nil || t.ErrorLine == 0 { // what a macro holds need not be Rust
			errorLine = t.ErrorLine
		}
	}
	defer t.Close()
	if errorLine != 0 {
		b.SyntaxError(errorLine)
	}
	p := parser{Builder: b, inTestFile: lang.TestFolder(b.File.Path) != "" || strings.Contains(paths.Base(b.File.Path), "test")}
	for _, macro := range macros {
		p.Call(p.path(strings.Split(macro.name, "::"), macro.line), macro.line)
	}
	p.items(t.Root())
	for _, s := range b.File.Symbols { // a file that is named after an item may be documented there
		if b.File.Doc == "" && s.Parent == nil && s.Name+".rs" == paths.Base(b.File.Path) {
			b.File.Doc = s.Doc
		}
	}
}

// attributes are those written above an item.
type attributes []tree.Node

// items reads the declarations and statements of a file or a body, and gives the value of the last.
func (p *parser) items(list tree.Node) (last facts.Ref) {
	p.each(list, func(n tree.Node, attrs attributes) { last = p.item(n, attrs) })
	return last
}

// each visits the children of a list with their attributes. A file's own tests are no part of what it is or needs, and are passed over.
func (p *parser) each(list tree.Node, visit func(tree.Node, attributes)) {
	var attrs attributes
	for n := range list.Children() {
		switch n.Kind() {
		case "attribute_item":
			attrs = append(attrs, n.First())
			continue
		case "inner_attribute_item":
			if isTestOnly(n.First()) && list.Kind() == "source_file" {
				p.Import("", n.Line()).Form = formTestFile
			} else if isTestOnly(n.First()) {
				return
			}
			continue
		}
		if !p.isTest(attrs) || n.Kind() == "mod_item" && !n.Field("body").Exists() {
			visit(n, attrs)
		}
		attrs = nil
	}
}

func (p *parser) isTest(attrs attributes) bool {
	for _, a := range attrs {
		if name := a.First(); isTestOnly(a) || !p.inTestFile && name.Field("name").Or(name).Text() == "test" {
			return true
		}
	}
	return false
}

// isTestOnly recognises cfg(test) and cfg(all(..., test, ...)).
func isTestOnly(attribute tree.Node) bool {
	return attribute.First().Text() == "cfg" && needsTest(attribute.Field("arguments"))
}

func needsTest(conditions tree.Node) bool {
	for n := range conditions.Children() {
		if n.Text() == "test" || n.Text() == "all" && needsTest(n.Next()) {
			return true
		}
	}
	return false
}

// has reports whether one of them has a name.
func (attrs attributes) has(name string) bool {
	for _, a := range attrs {
		if a.First().Text() == name {
			return true
		}
	}
	return false
}

// annotations lowers attributes to names and calls, without those that only speak to the compiler.
func (p *parser) annotations(attrs attributes) (refs []facts.Ref) {
	for _, a := range attrs {
		switch a.First().Text() {
		case "cfg", "allow", "warn", "deny", "expect", "doc", "inline", "must_use", "repr":
			continue
		}
		ref := p.macroName(a.First(), "")
		if args := a.Field("arguments"); args.Exists() {
			ref = p.Call(ref, a.Line(), p.tokenList(args, true)...)
		} else if value := a.Field("value"); value.Exists() {
			ref = p.Call(ref, a.Line(), p.expr(value))
		}
		refs = append(refs, ref)
	}
	return refs
}

// nameOf is an identifier's name: r#type is "type".
func nameOf(n tree.Node) string { return strings.TrimPrefix(n.Text(), "r#") }
