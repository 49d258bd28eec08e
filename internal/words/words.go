// Package words takes identifiers and prose apart.
package words

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split splits prose and identifiers: "parseHTTPHeader_v2" gives parse, HTTP, Header, v2.
func Split(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, lower := -1, false
		for i, r := range text {
			inWord := unicode.IsLetter(r) || unicode.IsDigit(r)
			cut := !inWord
			if unicode.IsUpper(r) {
				next, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
				cut = lower || unicode.IsLower(next)
			}
			if cut && start >= 0 {
				if !yield(text[start:i]) {
					return
				}
				start = -1
			}
			if inWord && start < 0 {
				start = i
			}
			lower = unicode.IsLower(r)
		}
		if start >= 0 {
			yield(text[start:])
		}
	}
}

// Has reports whether one of a text's words is among some in lower case.
func Has(text string, wanted ...string) bool {
	for word := range Split(text) {
		if slices.Contains(wanted, strings.ToLower(word)) {
			return true
		}
	}
	return false
}
