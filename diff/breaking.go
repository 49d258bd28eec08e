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
	// head stands before the parameters and tail after them. Either may hold the result's type.
	head, tail []string
	params     []param
	// isCut says that the text was too long to keep, so that only the first parameters have a type.
	isCut bool
}

type param struct {
	name string
	// typ is nil if none is stated.
	typ                        []string
	optional, variadic, byName bool
	// onlyByName marks one whose place does not count.
	onlyByName bool
}

var token = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN_$]+|\.\.\.|[-=]>|::|[^\s;"']`) })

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
var harmlessModifiers = []string{"public", "synchronized", "native", "inline", "virtual", "open", "override", "default", "export", "function", "const", "constexpr", "extern"}

func readSignature(s *facts.Symbol) signature {
	words := token().FindAllString(s.Signature, -1)
	sig := signature{Language: all.Named(s.File.Language), head: words, isCut: strings.HasSuffix(s.Signature, "…")}
	if !s.Kind.IsFunction() {
		sig.head = splitAt(words, "=")[0]
		return sig
	}
	var texts [][]string
	afterName := slices.Index(words, s.Name) + 1
	if before := splitAt(words[afterName:], "("); len(before) > 1 {
		open := afterName + len(before[0])
		list := splitAt(words[open+1:], ")")[0]
		sig.head, sig.tail, texts = words[:open], words[min(len(words), open+len(list)+2):], splitAt(list, ",")
	}
	sig.head = slices.DeleteFunc(slices.Clone(sig.head), func(word string) bool { return slices.Contains(harmlessModifiers, word) })
	if i := slices.Index(sig.head, "("); i >= 0 && i < slices.Index(sig.head, s.Name) { // a receiver, whose name is the method's own affair
		sig.head = slices.Delete(sig.head, i, i+slices.Index(sig.head[i:], ")")+1)
	}
	afterStar := false
	for _, e := range s.File.Exprs(s.Params) {
		p := param{name: e.Name(), optional: e.Is(facts.Optional) || e.Arg(0).Op() != facts.None, variadic: e.Is(facts.Variadic)}
		// The facts leave out a receiver, and the marks between parameters.
		for ; len(texts) > 0 && (len(texts[0]) == 0 || p.name != "" && !slices.Contains(splitAt(texts[0], "=")[0], p.name)); texts = texts[1:] {
			afterStar = afterStar || slices.Equal(texts[0], []string{"*"})
		}
		if len(texts) > 0 {
			p.read(texts[0], sig.Language)
			texts = texts[1:]
		}
		p.onlyByName = p.onlyByName || afterStar
		p.byName = p.onlyByName || sig.NamesArguments && !p.variadic && !strings.HasPrefix(p.name, "_")
		sig.params, afterStar = append(sig.params, p), afterStar || p.variadic && sig.NamesArguments
	}
	for i := len(sig.params) - 2; i >= 0; i-- {
		if p := &sig.params[i]; p.typ == nil && !sig.Ecosystem.Traits.Untyped { // "a, b int"
			p.typ = sig.params[i+1].typ
		}
	}
	return sig
}

// read takes a parameter's type from its text: what follows its colon, or else all but its name.
func (p *param) read(text []string, l *lang.Language) {
	parts := splitAt(text, "=")
	p.optional = p.optional || len(parts) > 1
	switch halves := splitAt(parts[0], ":"); {
	case len(halves) > 1 && l.Ecosystem.Traits.ClassObjects: // where a class is a value no type is stated, and the colon marks a keyword
		p.onlyByName, p.optional = true, len(halves[1]) > 0
	case len(halves) > 1:
		p.typ = halves[1]
	case len(parts[0]) > 1:
		p.typ = slices.DeleteFunc(slices.Clone(parts[0]), func(word string) bool { return word == p.name || word == "final" })
	}
}

// stillFits reports whether all code that used the old declaration can use the new one.
func stillFits(old, now *facts.Symbol) bool {
	was, is := readSignature(old), readSignature(now)
	isImplemented := now.Is(facts.Abstract) && now.Parent != nil && now.Parent.Kind == facts.Interface
	if isImplemented && len(is.params) != len(was.params) || !is.takesArgumentsOf(was) {
		return false
	}
	if is.TypesAreHints {
		return slices.Contains(was.head, "async") == slices.Contains(is.head, "async")
	}
	return slices.Equal(was.head, is.head) && (was.isCut || is.isCut || is.returnsNoMoreThan(was))
}

func (is signature) takesArgumentsOf(was signature) bool {
	used := make([]bool, len(is.params))
	for i, old := range was.params {
		named := slices.IndexFunc(is.params, func(p param) bool { return p.name == old.name && p.name != "" })
		at := i
		if old.onlyByName || old.variadic && named >= 0 {
			at = named
		}
		if at < 0 || at >= len(is.params) {
			return false
		}
		// A name that is gone was renamed. One that stands elsewhere has moved, and its callers now fill another parameter.
		p := is.params[at]
		if named != at && (old.byName || named >= 0) || p.onlyByName && !old.onlyByName || old.optional && !p.optional && !p.variadic || old.variadic && !p.variadic {
			return false
		}
		if used[at] = true; !is.TypesAreHints && !is.isCut && !was.isCut && old.typ != nil && p.typ != nil && !isWithin(old.typ, p.typ) {
			return false
		}
	}
	for i, p := range is.params {
		if !used[i] && !p.optional && !p.variadic {
			return false
		}
	}
	return true
}

// returnsNoMoreThan compares what follows the parameters: a result that is only now stated, or narrower, and fewer exceptions all fit.
func (is signature) returnsNoMoreThan(was signature) bool {
	before, after := splitAt(was.tail, "throws"), splitAt(is.tail, "throws")
	if len(after) > len(before) || len(after) > 1 && slices.ContainsFunc(after[1], func(word string) bool { return !slices.Contains(before[1], word) }) {
		return false
	}
	old, now := before[0], after[0]
	if len(old) == 0 || len(now) == 0 {
		return len(old) == len(now) || is.Ecosystem.Traits.Untyped
	}
	return old[0] == now[0] && isWithin(now[1:], old[1:])
}

// isWithin reports whether each value of one type is one of another, as far as unions and nullable types show.
func isWithin(narrow, wide []string) bool {
	arms := func(typ []string) (list []string) {
		for _, arm := range splitAt(typ, "|") {
			text := strings.Join(arm, "")
			if bare := strings.Trim(text, "?"); bare != text {
				text, list = bare, append(list, "null")
			}
			list = append(list, text)
		}
		return list
	}
	allowed := arms(wide)
	return slices.ContainsFunc(allowed, func(arm string) bool {
		return slices.Contains([]string{"any", "Any", "unknown", "mixed", "interface{}"}, arm)
	}) ||
		!slices.ContainsFunc(arms(narrow), func(arm string) bool { return !slices.Contains(allowed, arm) })
}
