package diff

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
)

// signatureChange compares the overloads of a function, or the type of a field.
func signatureChange(old, now *apiName) (c Change, changed bool) {
	signatures := func(e *apiName) map[string]*facts.Symbol {
		all := map[string]*facts.Symbol{}
		for _, s := range e.symbols {
			if s.Kind == facts.Field {
				all[strings.Join(shape(s), " ")] = s
			} else if s.Kind.IsFunction() {
				all[facts.WithoutLayout(s.Signature)] = s
			}
		}
		return all
	}
	before, after := signatures(old), signatures(now)
	lost, gained := onlyIn(before, after), onlyIn(after, before)
	if len(lost) == 0 || len(after) == 0 {
		return c, false
	}
	was, is := before[lost[0]], after[append(gained, set.Keys(after)...)[0]]
	c = Change{Kind: APIChanged, Name: now.name, Before: was.Signature, After: is.Signature, Evidence: sitesOf(is.Place())}
	c.Breaking = slices.ContainsFunc(lost, func(key string) bool {
		return !slices.ContainsFunc(now.symbols, func(s *facts.Symbol) bool { return stillFits(before[key], s) })
	})
	return c, true
}

var token = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN_$]+|\.\.\.|[-=]>|[^\s;"']`) })

// stillFits reports whether a call that fitted the old signature fits the new one: parameters were only renamed or
// got other defaults, types were stated or widened, or all that was added may be left out.
func stillFits(old, now *facts.Symbol) bool {
	was := shape(old)
	var added []string
	for _, word := range shape(now) {
		if len(was) > 0 && was[0] == word {
			was = was[1:]
		} else {
			added = append(added, word)
		}
	}
	optional := 0
	for i, word := range added {
		spreads := word == "*" && i+1 < len(added) && added[i+1] == parameterWord && (i == 0 || added[i-1] == "," || added[i-1] == "*")
		if word == "=" || word == "?" || word == "..." || spreads {
			optional++
		}
	}
	more := len(now.File.Items(now.Params)) - len(old.File.Items(old.Params))
	// Anything else that was added makes another type: a pointer, a list, a second result.
	harmless := len(added) == 0 || optional > 0 || slices.Contains([]string{":", "->", "|"}, added[0])
	return len(was) == 0 && optional >= more && harmless
}

const parameterWord = "<parameter>"

// shape is a signature's words, without the names of its parameters and without values.
func shape(s *facts.Symbol) (kept []string) {
	names := map[string]bool{}
	for _, ref := range s.File.Items(s.Params) {
		names[s.File.Expr(ref).Name()] = true
	}
	words := token().FindAllString(s.Signature, -1)
	depth, valueAt := 0, -1 // the depth of brackets, and that of the value being skipped
	for i, word := range words {
		next := words[min(i+1, len(words)-1)]
		if strings.Contains(")]}", word) {
			depth--
		}
		if valueAt >= 0 && (depth < valueAt || depth == valueAt && word == ",") {
			valueAt = -1
		}
		switch {
		case valueAt >= 0, word == "," && next == ")":
		case word == "=" && (depth > 0 || s.Kind == facts.Field):
			if valueAt = depth; depth > 0 {
				kept = append(kept, word)
			}
		case depth > 0 && (names[word] || (next == ":" || next == "?") && (words[i-1] == "(" || words[i-1] == ",")):
			kept, names[word] = append(kept, parameterWord), false
		default:
			kept = append(kept, word)
		}
		if strings.Contains("([{", word) {
			depth++
		}
	}
	return kept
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
