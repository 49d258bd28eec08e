package outline

import (
	"math/bits"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/set"
)

// dullNames tell a reader nothing.
var dullNames = set.Words("_ * default init main self Self super new New String Error error log logger T Props Result Ok")

// sideWords mark declarations that are there for tests or for failures.
var sideWords = set.Words("mock stub fake noop dummy err error exception props")

// definitions names the files' main declarations. With quote, the doc of the first comes too.
func definitions(files []*file, quote bool) string {
	const most = 4
	ranked := slices.Clone(files)
	slices.SortStableFunc(ranked, func(a, b *file) int { return standing(b) - standing(a) })
	var found []declaration
	for _, f := range ranked[:min(len(ranked), 2*most)] {
		for place, d := range f.declarations() {
			d.score = d.score * standing(f) * standing(f) / (1 + place)
			found = append(found, d)
		}
	}
	if len(found) == 0 {
		return ""
	}
	slices.SortStableFunc(found, func(a, b declaration) int { return b.score - a.score })
	var names []string
	for _, d := range found {
		if d.Exported || !found[0].Exported {
			names = append(names, d.Name)
		}
	}
	names = unique(names)
	names = names[:min(len(names), most)]
	// Among many files, or for a mere helper, one declaration's doc would mislead.
	if first := found[0]; quote && len(files) <= 3 && first.Exported && (first.Kind == facts.Class || first.Kind == facts.Interface || len(names) < 3) {
		if doc := prose(first.Doc, 1); doc != "" && len(names) > 1 {
			return attributed(first.FullName, doc) + " Also defines " + listOf(names[1:]) + "."
		} else if doc != "" {
			return attributed(first.FullName, doc)
		}
	}
	return "Defines " + listOf(names) + "."
}

// roughly is a count's order of magnitude. Text that is chosen by it holds still while the code grows a little.
func roughly(count int) int { return bits.Len(uint(count)) }

// standing ranks files for a reader: large ones that others import come first.
func standing(f *file) int {
	if f.aside != product || f.Role == facts.Generated {
		return 1
	}
	return (1 + roughly(min(f.weight, 64))) * (1 + roughly(min(f.imported, 16)))
}

type declaration struct {
	*facts.Symbol
	score int
}

// declarationsOf lists a file's main symbols, the best first. It looks at
// declarations alone, so an edit inside a function changes nothing.
func declarationsOf(f *file) []declaration {
	methods := map[string]int{}
	for _, s := range f.Declarations {
		if owner, _, ok := strings.Cut(s.FullName, "."); ok {
			methods[owner]++
		}
	}
	stem, folder := bareName(f.stem), bareName(f.dir.name)
	var list []declaration
	for i := range f.Declarations {
		s := f.Declarations[i]
		// The private helpers of a program say nothing of what it does.
		if f.Entry && !s.Exported || s.Kind == facts.Method || strings.Contains(s.FullName, ".") || dullNames[s.FullName] || strings.HasPrefix(s.FullName, "__") || len(s.FullName) > maxTitle {
			continue
		}
		score := 4
		if s.Kind == facts.Const || s.Kind == facts.Var {
			score = 1
		}
		score += 3 * roughly(min(methods[s.FullName], 8))
		if s.Doc != "" {
			score += 2
		}
		switch bareName(s.FullName) {
		case folder:
			score += 24
		case stem:
			score += 12
		}
		if s.Exported {
			score *= 4
		}
		list = append(list, declaration{s, score * 10})
	}
	slices.SortStableFunc(list, func(a, b declaration) int { return b.score - a.score })
	list = list[:min(len(list), 8)]
	for i, d := range list {
		if slices.ContainsFunc(words(d.Name), func(word string) bool { return sideWords[word] }) {
			list[i].score /= 5
		}
	}
	slices.SortStableFunc(list, func(a, b declaration) int { return b.score - a.score })
	return list
}
