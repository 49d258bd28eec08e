package lang

import (
	"slices"
	"strings"

	"omm/internal/facts"
)

// Says reports whether one of the words stands in the symbol's signature.
func Says(s *facts.Symbol, words ...string) bool {
	return slices.ContainsFunc(strings.Fields(s.Signature), func(word string) bool { return slices.Contains(words, word) })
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
