package manifest

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/set"
	"omm/internal/strs"
)

// LikeliestPackage picks the declared package whose name has the most words
// in common with an import, and at least so many. Between equals of one
// "group:artifact" it gives the group, and between others nothing.
func LikeliestPackage(declared []string, spec string, least int) (best string) {
	parts, most := packageWords(spec), 0
	for _, name := range declared {
		if len(parts) == 0 || !strings.Contains(strings.ToLower(name), parts[0]) { // which spares most the splitting
			continue
		}
		group, artifact, _ := strings.Cut(strings.Replace(name, "/", ":", 1), ":")
		makers, products := packageWords(group), packageWords(artifact)
		// The import's first word names the maker, or the product.
		if !slices.Contains(makers, parts[0]) && cmp.Or(products...) != parts[0] {
			continue
		}
		words := set.Sorted(append(makers, products...))
		found := len(slices.DeleteFunc(slices.Clone(words), func(w string) bool { return !slices.Contains(parts, w) }))
		score := 2 * found
		if found == len(words) {
			score++
		}
		switch {
		case found < min(least, len(words)) || score < most || name == best:
		case score > most:
			best, most = name, score
		case strings.Contains(name, ":") && strs.Before(best, ":") == group:
			best = group
		default:
			best = ""
		}
	}
	return best
}

// packageWords splits a name into the words that tell something.
func packageWords(name string) []string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(`./\-_`, r) })
	if len(words) > 1 && IsDomainEnding(words[0]) {
		words = words[1:]
	}
	return slices.DeleteFunc(words, func(w string) bool { return w == "github" || w == "core" || w == "api" })
}

// IsDomainEnding reports whether a word can start a reversed domain name.
func IsDomainEnding(word string) bool {
	return len(word) == 2 || word == "com" || word == "org" || word == "net" || word == "dev"
}
