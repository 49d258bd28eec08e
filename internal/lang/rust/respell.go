package rust

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/lang/tree"
)

// newSyntax matches what is newer than the grammar. The group that matched is to be blanked.
var newSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`&(raw\s+(?:const|mut))\s|\b(async)\s+(?:move\s*)?\||\b(unsafe)\s+extern\s*(?:"[\w-]*"\s*)?\{|\b(safe)\s+(?:fn|static)\s|` +
		`(\+\s*use<[^<>]*>)|\b(gen)\s+(?:move\s*)?\{|:\s*(?:pat(_param)|expr(_2021))\b|(~const)\s|\b(where)\s*[{;]|\b(const)\s+trait\s|\bimpl(?:<[^<>{]*>)?\s+(const)\s`)
})

type speller struct {
	src  string
	text []byte // nil until something changes
	// macros are those that were unwrapped.
	macros []use
}

// respell gives a text in which the grammar can read more than it did in t, or nil: without new syntax, and with
// the items in `some_macro! { ... }` standing as if the macro were not there. It lists those macros.
func respell(t *tree.Tree, src string) (text []byte, macros []use) {
	s := speller{src: src}
	s.findMacros(t.Root())
	if t.ErrorLine != 0 {
		for _, match := range newSyntax().FindAllStringSubmatchIndex(src, -1) {
			for i := 2; i < len(match); i += 2 {
				s.blank(match[i], match[i+1])
			}
		}
		for n := range t.Root().Descendants() {
			if n.Kind() == "attribute_item" && src[n.Start():min(n.End(), n.Start()+len("#[unsafe"))] == "#[unsafe" {
				s.blank(n.Start(), n.End())
			}
		}
	}
	return s.text, s.macros
}

func (s *speller) blank(start, end int) {
	for i := start; i < end; i++ {
		if s.text == nil {
			s.text = []byte(s.src)
		}
		if s.text[i] != '\n' {
			s.text[i] = ' '
		}
	}
}

func (s *speller) findMacros(list tree.Node) {
	for n := range list.Children() {
		switch n.Kind() {
		case "mod_item", "impl_item", "trait_item":
			s.findMacros(n.Field("body"))
		case "expression_statement":
			s.findMacros(n)
		case "macro_invocation":
			s.unwrap(n.Start(), n.Last())
		}
	}
}

var itemStarts = []string{"#", "pub", "use", "mod", "impl", "fn", "struct", "static"}

// unwrap blanks a macro that starts at an offset, but for the items in its body.
func (s *speller) unwrap(start int, body tree.Node) {
	tokens, name := tokensOf(body), strings.TrimSpace(s.src[start:body.Start()])
	switch {
	case len(tokens) > 1 && tokens[0].Text() == "if" && tokens[1].Text() == "#": // cfg_if!
		for _, branch := range tokens {
			if opens(branch, '{') {
				s.keep(start, branch)
				start = branch.End()
			}
		}
		s.blank(start, body.End())
	case len(tokens) > 0 && slices.Contains(itemStarts, tokens[0].Text()) && (opens(body, '{') || tokens[len(tokens)-1].Text() == ";"):
		s.keep(start, body)
	default:
		return
	}
	s.macros = append(s.macros, use{name: name, line: body.Line()})
}

// keep blanks from start to the end of body, but for what body holds.
func (s *speller) keep(start int, body tree.Node) {
	s.blank(start, body.Start()+1)
	s.blank(body.End()-1, body.End())
	tokens := tokensOf(body)
	for i := 2; i < len(tokens); i++ {
		switch {
		case tokens[i-1].Text() == "!" && opens(tokens[i], '{'):
			first := i - 2
			for first >= 2 && tokens[first-1].Text() == "::" {
				first -= 2
			}
			s.unwrap(tokens[first].Start(), tokens[i])
		case tokens[i-2].Text() == "struct" && tokens[i].Text() == ":" && i+2 < len(tokens): // bitflags!
			s.blank(tokens[i].Start(), tokens[i+2].End())
			s.text[tokens[i].Start()] = ';'
		}
	}
}
