package diff

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/all"
)

// signature is a declaration taken apart, in words.
type signature struct {
	*lang.Language
	symbol *facts.Symbol
	// head stands before the parameters and tail after them. Either may hold the result's type.
	head, tail []string
	// bounds is what a list of type parameters and a where clause say.
	bounds []string
	params []param
}

type param struct {
	name string
	// typ is nil if none is stated.
	typ, defaultValue          []string
	optional, variadic, byName bool
	// keywordOnly marks one whose place does not count.
	keywordOnly bool
}

var (
	token = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN_$]+|\.\.\.|[-=]>|::|&'|[^\s;"']`) })
	// An elided lifetime and the end of a condition say nothing, and the members of a type may be parted by either mark.
	respell = strings.NewReplacer("#endif", "", "; ", ", ", "<'_>", "", "'_, ", "", "'_ ", "")
)

// splitAt splits words at a separator that no bracket holds.
func splitAt(words []string, separator string) (parts [][]string) {
	depth, start := 0, 0
	for i, word := range words {
		switch {
		case word == separator && depth == 0:
			parts, start = append(parts, words[start:i]), i+1
		case strings.Contains("([{<", word):
			depth++
		case strings.Contains(")]}>", word):
			depth = max(0, depth-1)
		}
	}
	return append(parts, words[start:])
}

// harmlessModifiers can come and go with no caller's notice. A name that is hidden by one is no longer in the API at all.
var harmlessModifiers = []string{"public", "synchronized", "native", "inline", "virtual", "open", "override", "default", "export", "function", "pub", "fn", "def", "func", "fun", "const", "constexpr", "extern", "partial"}

func isTruncated(s *facts.Symbol) bool {
	return s.Kind.IsFunction() && strings.HasSuffix(s.Signature, "…")
}

// signatureInSource reads a function's declaration again, from the line of its name to that on which its parameters end.
// The facts keep only the start of a long one.
func (b *behaviour) signatureInSource(s *facts.Symbol) string {
	const maxLines = 200
	text, _ := b.index.Text(s.File.Path)
	lines := strings.Split(text, "\n")
	if s.Line > len(lines) {
		return s.Signature
	}
	text = all.Named(s.File.Language).Syntax.Strip(strings.Join(lines[s.Line-1:min(len(lines), s.Line+maxLines)], "\n"))
	depth := 0
	for i := strings.Index(text, s.Name); i >= 0 && i < len(text); i++ {
		switch text[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				tail := text[i:]
				for _, end := range []string{"\n", " {", " =", ";"} {
					tail, _, _ = strings.Cut(tail, end)
				}
				return text[:i] + strings.TrimRight(tail, ": ")
			}
		}
	}
	return s.Signature
}

func readSignature(s *facts.Symbol, text string) signature {
	words := token().FindAllString(respell.Replace(text), -1)
	sig := signature{Language: all.Named(s.File.Language), symbol: s, head: words}
	var texts [][]string
	afterName := slices.Index(words, s.Name) + 1
	if !s.Kind.IsFunction() {
		sig.head = splitAt(words, "=")[0] // a field's value is no part of it
		if n := len(sig.head); n > 3 && slices.Equal(sig.head[n-3:], []string{"get", "(", ")"}) {
			sig.head = sig.head[:n-3]
		}
	} else if before := splitAt(words[afterName:], "("); len(before) > 1 {
		open := afterName + len(before[0])
		list := splitAt(words[open+1:], ")")[0]
		sig.head, sig.tail, texts = words[:open], words[min(len(words), open+len(list)+2):], splitAt(list, ",")
		if at := slices.Index(before[0], "<"); at >= 0 {
			sig.head, sig.bounds = words[:afterName+at], before[0][at:]
		}
		if at := slices.Index(sig.tail, "where"); at >= 0 {
			sig.tail, sig.bounds = sig.tail[:at], slices.Concat(sig.bounds, sig.tail[at:])
		}
	}
	sig.head = slices.DeleteFunc(slices.Clone(sig.head), func(word string) bool { return slices.Contains(harmlessModifiers, word) && word != s.Name })
	if i := slices.Index(sig.head, "("); s.Receiver != 0 && i >= 0 && i < slices.Index(sig.head, s.Name) { // a receiver, whose name is the method's own affair
		sig.head = slices.Delete(sig.head, i, i+slices.Index(sig.head[i:], ")")+1)
	}
	sig.readParams(texts)
	return sig
}

func (sig *signature) readParams(texts [][]string) {
	afterStar := false
	for _, e := range sig.symbol.File.Exprs(sig.symbol.Params) {
		p := param{name: e.Name(), optional: e.Is(facts.Optional) || e.Arg(0).Op() != facts.None, variadic: e.Is(facts.Variadic)}
		// The facts leave out a receiver, and the marks between parameters.
		for ; len(texts) > 0 && (len(texts[0]) == 0 || p.name != "" && !slices.Contains(splitAt(texts[0], "=")[0], p.name)); texts = texts[1:] {
			afterStar = afterStar || slices.Equal(texts[0], []string{"*"})
		}
		if len(texts) > 0 {
			text := texts[0]
			// Where a class is a value, "&" names the block, which any call may pass whether it is named or not.
			if texts = texts[1:]; text[0] == "&" && sig.Ecosystem.Traits.ClassObjects {
				continue
			}
			p.read(text, sig.Language)
		}
		p.keywordOnly = p.keywordOnly || afterStar
		p.byName = p.keywordOnly || sig.NamesArguments && !p.variadic && !strings.HasPrefix(p.name, "_")
		sig.params, afterStar = append(sig.params, p), afterStar || p.variadic && sig.NamesArguments
	}
	for i := len(sig.params) - 2; i >= 0; i-- {
		if p := &sig.params[i]; p.typ == nil && !sig.Ecosystem.Traits.Untyped { // "a, b int"
			p.typ = sig.params[i+1].typ
		}
	}
}

// read takes a parameter's type from its text: what follows its colon, or else all but its name.
func (p *param) read(text []string, l *lang.Language) {
	parts := splitAt(text, "=")
	if len(parts) > 1 {
		p.optional, p.defaultValue = true, parts[1]
	}
	switch halves := splitAt(parts[0], ":"); {
	case len(halves) > 1 && l.Ecosystem.Traits.ClassObjects: // where a class is a value no type is stated, and the colon marks a keyword
		p.keywordOnly, p.optional, p.defaultValue = true, len(halves[1]) > 0, halves[1]
	case len(halves) > 1:
		p.typ = halves[1]
	case len(parts[0]) > 1:
		p.typ = slices.DeleteFunc(slices.Clone(parts[0]), func(word string) bool { return word == p.name || word == "final" })
	}
	// A default of null allows null, whether or not the type says so.
	if slices.Equal(p.defaultValue, []string{"null"}) {
		p.typ = slices.DeleteFunc(slices.Clone(p.typ), func(word string) bool { return word == "?" })
	}
}
