package schema

import (
	"slices"
	"strings"

	"omm/internal/words"
)

// snake gives "user_id" for "UserID".
func snake(name string) string {
	return strings.ToLower(strings.Join(slices.Collect(words.Split(name)), "_"))
}

// fold gives one spelling for "add_column", "addColumn" and "AddColumn".
func fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimRight(name, "!?"), "_", ""))
}

// among reports whether a name is one of some that blanks part.
func among(name, names string) bool {
	for at := 0; name != ""; at++ {
		i := strings.Index(names[at:], name)
		if i < 0 {
			break
		}
		at += i
		if end := at + len(name); (at == 0 || names[at-1] <= ' ') && (end == len(names) || names[end] <= ' ') {
			return true
		}
	}
	return false
}
