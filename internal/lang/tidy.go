package lang

import (
	"strings"

	"omm/internal/plain"
	"omm/internal/secret"
)

// The lengths to which texts are cut, in characters: about five lines of a terminal for a file's doc, and two or three for the rest.
const (
	MaxDoc       = 400
	maxSymbolDoc = 200
	maxSignature = 200
	MaxName      = 160
)

// Tidy removes secrets from s, puts it on one line and cuts it to limit characters.
// Secrets go first, as a cut could leave half of one that no rule knows.
func Tidy(s string, limit int) string { return oneLine(secret.Redact(s), limit) }

func oneLine(s string, limit int) string {
	if s != "" && !isPlainLine(s) {
		s = bracketSpaces.Replace(plain.Line(s))
	}
	if len(s) > limit {
		s = plain.Shorten(s, limit)
	}
	return s
}

// bracketSpaces closes the gaps left by a list that had one item a line.
var bracketSpaces = strings.NewReplacer("( ", "(", ", )", ")", " )", ")")

// isPlainLine reports whether s is printable ASCII with single spaces inside.
func isPlainLine(s string) bool {
	last := byte(' ')
	for i := range len(s) {
		c := s[i]
		if c < ' ' || c > '~' || c == ' ' && last == ' ' {
			return false
		}
		last = c
	}
	return last != ' '
}
