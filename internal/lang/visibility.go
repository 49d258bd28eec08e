package lang

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
)

// Says reports whether one of the words stands before the symbol's name. What follows it may be about a parameter, a setter or a
// primary constructor.
func Says(s *facts.Symbol, words ...string) bool {
	for word := range strings.FieldsSeq(s.Signature) {
		if slices.Contains(words, word) {
			return true
		}
		if name := strs.Before(strs.Before(word, "("), "<"); name == s.Name && !s.Is(facts.Constructor) {
			break
		}
	}
	return false
}

// HidesInternal is Hides where a symbol is public unless it says "internal".
func HidesInternal(s *facts.Symbol) bool { return Says(s, "internal") && !Says(s, "protected") }

// HidesUnless makes Hides where a symbol has to say that it is public. The members of an interface
// or of a public extension, and the cases of an enum, need not.
func HidesUnless(words ...string) func(*facts.Symbol) bool {
	return func(s *facts.Symbol) bool {
		p := s.Parent
		implied := p != nil && (p.Kind == facts.Interface || p.Kind == facts.Extension && Says(p, words...) || s.Kind == facts.Field && Says(p, "enum", "record"))
		return !implied && !Says(s, words...)
	}
}
