package diff

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
)

// declarations lists a name's overloads, or its field.
func (e *apiName) declarations() []*facts.Symbol {
	return slices.DeleteFunc(slices.Clone(e.symbols), func(s *facts.Symbol) bool {
		return !s.Kind.IsFunction() && (s.Kind != facts.Field || s.Signature == "")
	})
}

// signatureChange compares the overloads of a function, or the type of a field.
func signatureChange(old, now *behaviour, from, to *apiName) (c Change, changed bool) {
	before, after := from.declarations(), to.declarations()
	cut := slices.ContainsFunc(before, isTruncated) || slices.ContainsFunc(after, isTruncated)
	if len(before) == 0 || len(after) == 0 || !cut && slices.EqualFunc(before, after, func(a, b *facts.Symbol) bool { return a.Signature == b.Signature }) {
		return c, false
	}
	read := func(side *behaviour, symbols []*facts.Symbol) (list []signature) {
		for _, s := range symbols {
			if cut && s.Kind.IsFunction() {
				list = append(list, readSignature(s, side.signatureInSource(s)))
			} else {
				list = append(list, readSignature(s, s.Signature))
			}
		}
		return list
	}
	was, is := read(old, before), read(now, after)
	// An override changes with the method of its base, where that is reported.
	without := func(list, others []signature) []signature {
		return slices.DeleteFunc(slices.Clone(list), func(a signature) bool {
			return a.symbol.Is(facts.Override) || slices.ContainsFunc(others, func(b signature) bool { return len(a.differences(b)) == 0 })
		})
	}
	lost, gained := without(was, is), without(is, was)
	if len(lost) == 0 {
		if len(gained) == 0 || len(is) <= len(was) {
			return c, false
		}
		return Change{Kind: APIAdded, Name: to.name, Note: "overload " + gained[0].list(), Evidence: sitesOf(gained[0].symbol.Place())}, true
	}
	first := lost[0]
	broken := slices.IndexFunc(lost, func(old signature) bool { return !slices.ContainsFunc(is, old.isCompatible) })
	if broken >= 0 {
		first = lost[broken]
	}
	if len(gained) == 0 && len(is) < len(was) {
		return Change{Kind: APIRemoved, Name: to.name, Note: "overload " + first.list(), Breaking: broken >= 0, Evidence: sitesOf(first.symbol.Place())}, true
	}
	if len(gained) == 0 {
		gained = is
	}
	successor := slices.MinFunc(gained, func(a, b signature) int { return len(first.differences(a)) - len(first.differences(b)) })
	a, b := first.symbol, successor.symbol
	if a.Kind.IsFunction() != b.Kind.IsFunction() && (a.Is(facts.Getter) || b.Is(facts.Getter) || a.Annotations != 0 || b.Annotations != 0) {
		return c, false // a field became a computed property, or the other way round
	}
	const shown = 4
	return Change{
		Kind: APIChanged, Name: to.name, Note: plain.List(first.differences(successor), shown), Breaking: broken >= 0,
		Before: a.Signature, After: b.Signature, Evidence: sitesOf(b.Place()),
	}, true
}

// list is a function's parameters by name: "(path, retries?)".
func (sig signature) list() string {
	var names []string
	for _, p := range sig.params {
		names = append(names, p.String())
	}
	return "(" + strings.Join(names, ", ") + ")"
}
