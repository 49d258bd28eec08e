package c

import (
	"slices"
	"strings"

	cgrammar "github.com/smacker/go-tree-sitter/c"
	cppgrammar "github.com/smacker/go-tree-sitter/cpp"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/paths"
	"omm/internal/strs"
)

var (
	cGrammar   = &tree.Grammar{Language: cgrammar.GetLanguage}
	cppGrammar = &tree.Grammar{Language: cppgrammar.GetLanguage}
)

type parser struct {
	*lang.Builder
	text        string // as the grammar read it
	cpp, header bool
	lineAt      func(offset int) int
	optional    [][2]int
	generators  map[int]generated
	embedded    []embedded

	macros      []macro // those that are yet to be reported
	macroBlocks map[int]tree.Node
	inMacro     bool
	shift       int // from an offset in the tree that is being read to that in the file

	isUnnamed bool            // it is in a namespace with no name
	localTags map[string]bool // the structs that are declared in functions
}

func parse(b *lang.Builder) {
	s, f := preprocess(b), b.File
	p := &parser{Builder: b, header: isHeader(f.Path), optional: s.optional, lineAt: s.lineAt, localTags: map[string]bool{}}
	if p.header && s.holdsCPlusPlus() {
		f.Language = "cpp"
	}
	p.cpp, f.Doc = f.Language == "cpp", comment.C.OpeningDoc(b.Src)
	// With macros, nearly any text may be valid. Brackets that do not pair are the one sure error.
	if s.stray != 0 {
		b.SyntaxError(s.lineAt(s.start(s.stray)))
	}
	if !s.respell(&s.tokens, inNamespace) {
		f.Problem = "nested too deeply; read in part"
		return
	}
	slices.SortStableFunc(s.macros, func(a, b macro) int { return a.offset - b.offset })
	slices.SortFunc(s.embedded, func(a, b embedded) int { return a.offset - b.offset })
	p.text, p.macros, p.generators, p.embedded = string(s.text), s.macros, s.generators, s.embedded
	if t := p.parseText(macroText(p.macros, b.Src)); t != nil {
		defer t.Close()
		p.macroBlocks = blocksByOffset(t.Root())
	}
	p.pieces(&s.tokens, 1, len(s.list), 0)
	p.declareMacros(len(b.Src))
	stem := strs.FirstPart(paths.Base(f.Path))
	if at := slices.IndexFunc(f.Symbols, func(s *facts.Symbol) bool { return s.FullName == stem && s.IsDeclaration() }); at >= 0 && f.Symbols[at].Doc != "" {
		f.Doc = f.Symbols[at].Doc // a file that is named after a type is documented there
	}
}

// parseText gives a tree whose nodes have their Text from text, or nil.
func (p *parser) parseText(text string) *tree.Tree {
	if text == "" {
		return nil
	}
	defer func(src string) { p.Src = src }(p.Src)
	if p.Src = text; p.cpp {
		return cppGrammar.Parse(p.Builder, text)
	}
	return cGrammar.Parse(p.Builder, text)
}

func (t *tokens) holdsCPlusPlus() bool {
	for i, token := range t.list {
		if token.kind == scope || token.kind == word && (t.kind(i+1) == '<' && t.is(i, "template") || t.kind(i+1) == word && t.is(i, "class", "namespace")) {
			return true
		}
	}
	return false
}

// dotted spells a::b as "a.b".
func dotted(n tree.Node) string {
	return strings.TrimPrefix(strings.ReplaceAll(withoutSpaces(n.Text()), "::", "."), ".")
}

func withoutSpaces(text string) string {
	if !strings.ContainsAny(text, " \t\n") {
		return text
	}
	return strings.Join(strings.Fields(text), "")
}

// using notes, among the file's Aliases, a name or with "*" all the names that it takes from a namespace.
// They count for the whole file, and for those that include it.
func (p *parser) using(name string, target tree.Node) {
	if in := p.Current(); in == nil || !in.Kind.IsType() {
		p.File.Aliases = append(p.File.Aliases, facts.Alias{Name: name, Ref: p.Pair(dotted(target), target.Line(), 0)})
	}
}

// declareElsewhere notes, as an Alias of nothing, a name that the file declares for another to define.
func (p *parser) declareElsewhere(name string) {
	p.File.Aliases = append(p.File.Aliases, facts.Alias{Name: strs.Dotted(p.Scope, name)})
}

// describe gives a symbol the signature that runs from the start of a declaration to an offset, and the comment above.
func (p *parser) describe(s *facts.Symbol, declaration tree.Node, end int) {
	if p.inMacro || s.Is(facts.InFunction) {
		return
	}
	for declaration.Parent().Kind() == "template_declaration" {
		declaration = declaration.Parent()
	}
	// Past this many bytes a signature is cut anyway.
	const maxLength = 2000
	start, end := declaration.Start()+p.shift, end+p.shift
	s.Signature = strings.TrimRight(p.text[start:max(start, min(end, start+maxLength))], "; \t\n")
	if body := declaration.Field("type").Field("body"); body.Exists() && body.End()+p.shift <= end {
		after := body.End() + p.shift
		s.Signature = p.text[start:min(body.Start()+p.shift, start+maxLength)] + "{ }" + strings.TrimRight(p.text[after:min(end, after+maxLength)], "; \t\n")
	}
	// The comment stands above any attribute, which is blank in the text.
	for start > 0 && p.text[start-1] != '\n' && p.text[start-1] <= ' ' && start > declaration.Start()+p.shift-maxLength {
		start--
	}
	s.Doc = comment.C.DocAbove(p.Src, start)
}
