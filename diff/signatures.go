package diff

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
)

// signatureChange compares the overloads of a function, or the type of a field.
func signatureChange(old, now *apiName) (c Change, changed bool) {
	before, after := old.signatures(), now.signatures()
	lost, gained := onlyIn(before, after), onlyIn(after, before)
	switch {
	case len(before) == 0 || len(after) == 0 || len(lost)+len(gained) == 0:
		return c, false
	case len(lost) == 0:
		is := after[gained[0]]
		return Change{Kind: APIAdded, Name: now.name, Note: "overload " + parameterList(is), Evidence: sitesOf(is.Place())}, true
	}
	was, is := before[lost[0]], after[append(gained, set.Keys(after)...)[0]]
	if was.Kind.IsFunction() != is.Kind.IsFunction() && (was.Is(facts.Getter) || is.Is(facts.Getter) || is.Annotations != 0 || was.Annotations != 0) {
		return c, false // a field became a computed property, or the other way round
	}
	c = Change{Kind: APIChanged, Name: now.name, Before: was.Signature, After: is.Signature, Evidence: sitesOf(is.Place())}
	if c.Before == c.After { // they differ past where a signature is cut
		c.Before, c.After = parameterList(was), parameterList(is)
	}
	c.Breaking = slices.ContainsFunc(lost, func(key string) bool {
		return !slices.ContainsFunc(now.symbols, func(s *facts.Symbol) bool { return stillFits(before[key], s) })
	})
	return c, true
}

// signatures holds a name's overloads, or its field, by what of their declarations counts. A field's value does not.
func (e *apiName) signatures() map[string]*facts.Symbol {
	all := map[string]*facts.Symbol{}
	for _, s := range e.symbols {
		if s.Kind.IsFunction() {
			all[facts.WithoutLayout(s.Signature)+parameterList(s)] = s
		} else if s.Kind == facts.Field && s.Signature != "" {
			declared, _, _ := strings.Cut(s.Signature, "=")
			all[facts.WithoutLayout(declared)] = s
		}
	}
	return all
}

// parameterList is a function's parameters by name: "(path, retries?)".
func parameterList(s *facts.Symbol) string {
	var names []string
	for _, p := range s.File.Exprs(s.Params) {
		if names = append(names, cmp.Or(p.Name(), "_")); p.Is(facts.Optional) {
			names[len(names)-1] += "?"
		}
	}
	return "(" + strings.Join(names, ", ") + ")"
}

// contrastSignatures shows where two signatures differ, with a little of what stands around it.
func contrastSignatures(before, after string) string {
	const context = 2 // words
	a, b := strings.Fields(before), strings.Fields(after)
	start, end := 0, 0
	for start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for start+end < min(len(a), len(b)) && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	start, end = max(0, start-context), max(0, end-context/2)
	show := func(words []string) string {
		return strings.Repeat("…", min(start, 1)) + plain.Shorten(strings.Join(words[start:len(words)-end], " ")+strings.Repeat("…", min(end, 1)), maxQuote)
	}
	return show(a) + "  =>  " + show(b)
}
