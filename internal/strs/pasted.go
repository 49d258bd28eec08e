package strs

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unpasted takes out of a manifest or a schema what it brought along from a page or a chat: no-break and other wide spaces
// become blanks, and a code fence around all of it goes. Every line keeps its number.
func Unpasted(s string) string {
	if body := strings.TrimSpace(s); strings.HasPrefix(body, "```") && strings.HasSuffix(body, "\n```") {
		start := strings.Index(s, "```")
		s = s[:start] + s[LineEnd(s, start):strings.LastIndex(s, "```")]
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
		case unicode.Is(unicode.Zs, r):
			return ' '
		case r == '\u200b' || r == '\ufeff':
			return -1
		}
		return r
	}, s)
}
