package outline

import (
	"strings"

	"omm/internal/words"
)

func firstWord(name string) string { return outerWord(words.Lower(name), false) }

func lastWord(name string) string { return outerWord(words.Lower(name), true) }

// bareName makes the spellings of a name alike: user_store and UserStores.
func bareName(name string) string {
	return words.Root(words.Fold(name))
}

// listOf joins names as prose: "a, b and c".
func listOf(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// someOf is listOf for at most limit names; it ends in "and more" if there are others.
func someOf(names []string, limit int) string {
	if len(names) > limit {
		return strings.Join(names[:limit], ", ") + " and more"
	}
	return listOf(names)
}
