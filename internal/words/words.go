// Package words takes identifiers and prose apart.
package words

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Spans yields the start and end of each word that Split yields.
func Spans(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		start, letter := -1, ' ' // letter is the word's last one, past any digits
		for i, r := range text {
			isLetter := unicode.IsLetter(r)
			inWord := isLetter || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
			if start >= 0 && (!inWord || unicode.IsUpper(r) && startsWord(letter, text[i:])) {
				if !yield(start, i) {
					return
				}
				start, letter = -1, ' '
			}
			if inWord && start < 0 {
				start = i
			}
			if isLetter {
				letter = r
			}
		}
		if start >= 0 {
			yield(start, len(text))
		}
	}
}

// startsWord tells whether the capital that rest begins with starts a word, given the letter before it.
func startsWord(before rune, rest string) bool {
	if unicode.IsLetter(before) && !unicode.IsUpper(before) {
		return true
	}
	_, size := utf8.DecodeRuneInString(rest)
	next, nextSize := utf8.DecodeRuneInString(rest[size:])
	third, _ := utf8.DecodeRuneInString(rest[size+nextSize:])
	switch {
	case !unicode.IsLower(next):
		return false
	case next == 's' && !unicode.IsLower(third): // an acronym's plural, as in IDs, unless it is URLIsValid or XMLAsText
		return unicode.IsUpper(third) && (rest[0] == 'I' || rest[0] == 'A')
	}
	return next != 'v' || !unicode.IsDigit(third) // IPv6
}

// Split splits prose and identifiers: "parseHTTPHeader_v2" gives parse, HTTP, Header, v2.
func Split(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start, end := range Spans(text) {
			if !yield(text[start:end]) {
				return
			}
		}
	}
}

// Lower lists a text's words in lower case.
func Lower(text string) (list []string) {
	for word := range Split(text) {
		list = append(list, strings.ToLower(word))
	}
	return list
}

// Has reports whether one of a text's words is among some in lower case.
func Has(text string, wanted ...string) bool {
	for start, end := range Spans(text) {
		for _, word := range wanted {
			if len(word) == end-start && strings.EqualFold(word, text[start:end]) {
				return true
			}
		}
	}
	return false
}

// Snake gives "user_id" for "UserID".
func Snake(name string) string { return strings.Join(Lower(name), "_") }

// Kebab gives "user-id" for "UserID".
func Kebab(name string) string { return strings.Join(Lower(name), "-") }

// Fold drops a name's case and separators, so that "Order.API", "order-api" and "ORDER_API" compare equal.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == '.' || r == ':' || r == ' ' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Capital is s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if !unicode.IsLower(first) {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
