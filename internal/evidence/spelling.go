package evidence

import "strings"

// PackageKey is a package's name without what registries ignore in it: the letter case, and which separator joins its words.
func PackageKey(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '.' {
			return '-'
		}
		return r
	}, strings.ToLower(name))
}
