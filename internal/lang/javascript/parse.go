package javascript

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/smacker/go-tree-sitter/typescript/tsx"
	"github.com/smacker/go-tree-sitter/typescript/typescript"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// JavaScript is read as TSX: that gives one set of nodes, and reads most of Flow's types too.
var (
	withJSX    = &tree.Grammar{Language: tsx.GetLanguage}
	withoutJSX = &tree.Grammar{Language: typescript.GetLanguage}
)

// parser walks one file's tree.
type parser struct {
	*lang.Builder
	typed bool // the file is TypeScript
	react bool // it imports React, so its hooks are React's

	this  facts.Ref // what "this" is: an expression, zero, or classSelf
	class *class    // the one that classSelf means
	// options is the "this" of a Vue component that is written as one object.
	options  facts.Ref
	inMarkup bool

	exported   map[string]bool          // the names that are exported apart from their declaration
	namespaces map[string]int           // the imports that are known by one name, as in "* as path"
	declared   map[string]*facts.Symbol // the top-level symbols so far
	prototypes map[string]*class        // the functions whose prototype is used, which makes them classes
	ahead      map[string]*lateLocal    // the local variables that are declared further on
	overload   *declaration             // the first signature of the function that is being declared
	stack      []facts.Ref              // the items of the lists that are being read
}

// classSelf stands for the class around the code.
const classSelf facts.Ref = -1

func newParser(b *lang.Builder, typed bool) *parser {
	return &parser{
		Builder: b, typed: typed, prototypes: prototypesIn(b.Src),
		exported: map[string]bool{}, namespaces: map[string]int{}, declared: map[string]*facts.Symbol{}, ahead: map[string]*lateLocal{},
	}
}

func parseScript(b *lang.Builder) {
	f, ext := b.File, path.Ext(b.File.Path)
	// Qt keeps translations in XML files of the same extension.
	if ext == ".ts" && strs.HasAnyPrefix(b.Src, "<?xml", "<!DOCTYPE") {
		f.LooksGenerated = true
		return
	}
	f.Entry = f.Entry || strings.HasPrefix(b.Src, "#!")
	f.Doc = comment.Backtick.OpeningDoc(b.Src)
	p := newParser(b, f.Language == "typescript")
	p.references()
	p.program(b.Src, ext != ".ts" && ext != ".mts" && ext != ".cts")
}

// parse gives the tree of a text, or nil. One that fails is tried again without the syntax that the grammars lack.
func parse(b *lang.Builder, text string, jsx bool) *tree.Tree {
	grammar := withoutJSX
	if jsx {
		grammar = withJSX
	}
	t := grammar.Parse(b, text)
	if t == nil || t.ErrorLine == 0 {
		return t
	}
	if respelled := respell(text, jsx); respelled != text {
		t.Close()
		return grammar.Parse(b, respelled)
	}
	return t
}

func (p *parser) program(text string, jsx bool) {
	t := parse(p.Builder, text, jsx)
	if t == nil {
		return
	}
	defer t.Close()
	if t.ErrorLine != 0 && !isFlow(p.File.Path, text) {
		p.SyntaxError(t.ErrorLine)
	}
	p.statements(t.Root(), true)
	if t.ErrorLine != 0 {
		p.lostImports(text)
	}

	for _, s := range p.File.Symbols {
		switch {
		case s.Parent == nil && !s.Is(facts.Unscoped):
			s.Exported = s.Exported || p.exported[s.Name] && s.Receiver == 0
			if !s.Exported && (s.Kind == facts.Const || s.Kind == facts.Var) {
				s.Modifiers |= facts.Minor
			}
		case s.Parent != nil && s.Parent.Kind.IsType():
			s.Exported = s.Exported && s.Parent.Exported
		}
		if s.Parent != nil && (s.Parent.Kind != facts.Class || s.Parent.Is(facts.Minor)) {
			s.Modifiers |= facts.Minor
		}
	}
	for _, at := range p.namespaces {
		p.File.Imports[at].Names = set.Sorted(p.File.Imports[at].Names)
	}
	slices.SortStableFunc(p.File.Imports, func(a, b facts.Import) int { return cmp.Compare(a.Line, b.Line) })
}

// isFlow reports whether a file says that it has Flow's types, of which the grammar cannot read all.
func isFlow(file, text string) bool {
	return strings.Contains(path.Ext(file), "js") && strings.Contains(text, "@flow")
}

// stem is the file's name without its extension. It names what the file exports with no name.
func (p *parser) stem() string {
	return strings.TrimSuffix(paths.Base(p.File.Path), path.Ext(p.File.Path))
}

// code is a stretch of the source without its comments.
func (p *parser) code(start, end int) string {
	text := p.Src[start:max(start, end)]
	if strings.Contains(text, "/") {
		text = comment.Backtick.Strip(text)
	}
	return strings.TrimSpace(text)
}

// each lowers a node's children. The result is good until the next call.
func (p *parser) each(n tree.Node, lower func(*parser, tree.Node) facts.Ref) []facts.Ref {
	start := len(p.stack)
	for child := range n.Children() {
		p.push(lower(p, child))
	}
	return p.pop(start)
}

func (p *parser) push(ref facts.Ref) { p.stack = append(p.stack, ref) }

func (p *parser) pop(start int) []facts.Ref {
	items := p.stack[start:]
	p.stack = p.stack[:start]
	return items
}
