package diff

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

// isCompatible reports whether all code that used this declaration can use the new one. There is no type checker, so
// another type breaks unless it is a wider union for a parameter, or a narrower one for a result.
func (sig signature) isCompatible(now signature) bool {
	s := now.symbol
	isImplemented := s.Is(facts.Abstract) && s.Parent != nil && s.Parent.Kind == facts.Interface
	if isImplemented && len(now.params) != len(sig.params) || !now.takesArgumentsOf(sig) {
		return false
	}
	if now.TypesAreHints {
		return slices.Contains(sig.head, "async") == slices.Contains(now.head, "async")
	}
	head := sig.head
	if !slices.Contains(now.head, "protected") {
		head = slices.DeleteFunc(slices.Clone(head), func(word string) bool { return word == "protected" })
	}
	demandsMore := slices.ContainsFunc(unqualified(now.bounds, sig.bounds), func(word string) bool { return !slices.Contains(sig.bounds, word) })
	return slices.Equal(unqualified(head, now.head), unqualified(now.head, head)) && !demandsMore && now.returnsNoMoreThan(sig)
}

// unqualified drops the qualifier of each name that the other type has bare, as an import then supplies it.
func unqualified(typ, other []string) (words []string) {
	isDot := func(word string) bool { return word == "." || word == "::" || word == `\` }
	for _, word := range typ {
		if at := slices.Index(other, word); at == 0 || at > 0 && !isDot(other[at-1]) {
			for n := len(words); n > 0 && isDot(words[n-1]); n = len(words) {
				words = words[:max(0, n-2)]
			}
		}
		words = append(words, word)
	}
	return words
}

func (sig signature) takesArgumentsOf(was signature) bool {
	used := make([]bool, len(sig.params))
	for i, old := range was.params {
		if n := len(sig.params) - 1; n >= 0 && i >= n && sig.params[n].variadic && sig.params[n].name == "" {
			break // it hands on whatever it is given
		}
		named := slices.IndexFunc(sig.params, func(p param) bool { return p.name == old.name && p.name != "" })
		at := i
		if old.keywordOnly || old.variadic && named >= 0 {
			at = named
		}
		if at < 0 || at >= len(sig.params) {
			return false
		}
		// A name that is gone was renamed. One that stands elsewhere has moved, and its callers now fill another parameter.
		p := sig.params[at]
		if named != at && (old.byName || named >= 0) || p.keywordOnly && !old.keywordOnly || old.optional && !p.optional && !p.variadic || old.variadic && !p.variadic {
			return false
		}
		if used[at] = true; !sig.TypesAreHints && old.typ != nil && p.typ != nil && !isSubtype(old.typ, p.typ) {
			return false
		}
	}
	for i, p := range sig.params {
		if !used[i] && !p.optional && !p.variadic {
			return false
		}
	}
	return true
}

// returnsNoMoreThan compares what follows the parameters: a result that is only now stated, or narrower, and fewer exceptions all fit.
func (sig signature) returnsNoMoreThan(was signature) bool {
	before, after := splitAt(was.tail, "throws"), splitAt(sig.tail, "throws")
	if len(after) > len(before) || len(after) > 1 && slices.ContainsFunc(after[1], func(word string) bool { return !slices.Contains(before[1], word) }) {
		return false
	}
	old, now := before[0], after[0]
	if len(old) == 0 || len(now) == 0 {
		return len(old) == len(now) || sig.Ecosystem.Traits.Untyped
	}
	if old[0] == now[0] && (old[0] == ":" || old[0] == "->") {
		old, now = old[1:], now[1:]
	}
	return isSubtype(now, old)
}

// isSubtype reports whether each value of one type is one of another, as far as unions and nullable types show.
func isSubtype(narrow, wide []string) bool {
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
	allowed := arms(unqualified(wide, narrow))
	return slices.ContainsFunc(allowed, func(arm string) bool {
		return slices.Contains([]string{"any", "Any", "unknown", "mixed", "interface{}"}, arm)
	}) ||
		!slices.ContainsFunc(arms(unqualified(narrow, wide)), func(arm string) bool { return !slices.Contains(allowed, arm) })
}
