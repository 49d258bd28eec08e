package python

import (
	"slices"
	"strings"

	grammar "github.com/smacker/go-tree-sitter/python"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/paths"
)

var syntax = tree.Grammar{Language: grammar.GetLanguage}

// reader reports one file's syntax tree to the builder.
type reader struct {
	*lang.Builder
	scope
	globals  map[string]*facts.Symbol // the module's variables
	imported map[string]string        // the module of each name that the top-level imports bring in
	typeVars map[string]facts.Ref     // each with its bound
	public   map[string]bool          // the names in __all__
	assigned []assignment             // to the open function's variables, for the end of each branch to merge
	typeOnly bool                     // the code runs only under a type checker
}

// scope is what holds in the body of one function or class. The zero scope is the module's.
type scope struct {
	class    *class // the nearest around
	inClass  bool   // in that class's own body, whose names its methods do not see
	hasVars  bool   // an assignment makes a local variable
	self     string // the name of a method's first parameter
	stated   map[string]facts.Ref
	isGlobal map[string]bool
	yields   func(item facts.Ref) facts.Ref // what a call gives of a function that yields an item
}

func parse(b *lang.Builder) {
	t := syntax.Parse(b, b.Src)
	if t != nil && t.ErrorLine != 0 {
		if text := respell(b); text != b.Src {
			t.Close()
			t = syntax.Parse(b, text)
		}
	}
	if t == nil {
		return
	}
	defer t.Close()
	if t.ErrorLine != 0 {
		b.SyntaxError(t.ErrorLine)
	}
	r := reader{Builder: b, globals: map[string]*facts.Symbol{}, imported: map[string]string{}, typeVars: map[string]facts.Ref{}, public: map[string]bool{}}
	r.statements(t.Root())

	f := b.File
	if f.Doc = docstring(t.Root()); f.Doc == "" || comment.IsLegal(f.Doc, f.Doc) || comment.IsGeneratorNotice(f.Doc) {
		f.LooksGenerated = f.LooksGenerated || comment.IsGeneratorNotice(f.Doc)
		f.Doc = comment.Hash.OpeningDoc(b.Src)
	}
	f.Entry = f.Entry || paths.Base(f.Path) == "__main__.py"
	for _, s := range f.Symbols {
		if s.Parent == nil && r.public[s.Name] {
			s.Exported = true
		} else if s.Parent == nil && len(r.public) > 0 {
			s.Modifiers |= facts.Internal
		}
		if s.Parent == nil && f.Entry && s.Name == "main" && s.Kind == facts.Function {
			s.Modifiers |= facts.Main
		}
	}
	r.exportImports()
}

// exportImports lists the imported names that a module means to hand on: those in __all__ or, with no such list,
// all of a package's __init__ and of a module with no code of its own.
func (r *reader) exportImports() {
	f := r.File
	gathers := len(r.public) == 0 && (paths.Base(f.Path) == "__init__.py" ||
		!slices.ContainsFunc(f.Symbols, func(s *facts.Symbol) bool { return s.Kind.IsType() || s.Kind.IsFunction() }))
	for _, alias := range f.Aliases {
		if r.public[alias.Name] || gathers && alias.Name != "*" && !isPrivate(alias.Name) {
			f.Exports = append(f.Exports, alias)
		}
	}
}

// docstring is the first paragraph of the string that a body starts with, or "".
func docstring(body tree.Node) string {
	first := body.First()
	text := first.First()
	if first.Kind() != "expression_statement" || text.Kind() != "string" || strings.ContainsAny(text.First().Text(), "bBfFtT") {
		return ""
	}
	return comment.FirstParagraph(strings.TrimPrefix(text.Child("string_content").Text(), "\\\n"), " \t")
}

// lastName is the name that an expression ends in, or that it calls: "fixture" for pytest.fixture(scope="module").
func lastName(n tree.Node) string {
	if n.Kind() == "call" {
		n = n.First()
	}
	switch n.Kind() {
	case "identifier":
		return n.Text()
	case "attribute":
		return n.Last().Text()
	}
	return ""
}

func isPrivate(name string) bool { return strings.HasPrefix(name, "_") }
