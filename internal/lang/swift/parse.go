package swift

import (
	"strings"

	grammar "github.com/smacker/go-tree-sitter/swift"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/paths"
)

var swiftGrammar = &tree.Grammar{Language: grammar.GetLanguage}

// formReexport is the form of an @_exported import.
const formReexport = 1

type parser struct {
	*lang.Builder
	// shorthand holds $0, $1 and so on of the closure being read.
	shorthand []facts.Ref
	// mainType is the type that is marked @main, if any.
	mainType *facts.Symbol
}

func parse(b *lang.Builder) {
	b.File.Doc = comment.C.OpeningDoc(b.Src)
	b.File.Entry = b.File.Entry || paths.Base(b.File.Path) == "main.swift"
	p := parser{Builder: b}
	swiftGrammar.Parse(b, respell(b.Src)).Read(b, func(root tree.Node) { p.statements(root) })
	b.DocumentByNamesake()
}

func (p *parser) importLine(n tree.Node) {
	name := n.Child("identifier")
	if !name.Exists() {
		return
	}
	if im := p.Import(name.Text(), name.Line()); strings.Contains(n.Until(name), "@_exported") {
		im.Form = formReexport
	}
}

// nameOf is an identifier's name, without the backticks that let a keyword be one.
func nameOf(n tree.Node) string { return strings.Trim(n.Text(), "`") }
