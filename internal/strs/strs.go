// Package strs has small helpers for the text of source code and for dotted names.
package strs

import (
	"slices"
	"strings"
)

// FirstLine is s up to its first line break.
func FirstLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return line
}

// LineEnd is the offset of the end of the line that holds offset i.
func LineEnd(s string, i int) int {
	if n := strings.IndexByte(s[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(s)
}

// LineStart is the offset of the start of the line that holds offset i.
func LineStart(s string, i int) int { return strings.LastIndexByte(s[:i], '\n') + 1 }

// wordBytes marks the bytes that names are made of. All that is not ASCII counts.
var wordBytes = func() (table [256]bool) {
	for c := range table {
		table[c] = c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '$' || c >= 0x80
	}
	return table
}()

// WordEnd is the offset of the end of the name that starts at offset i.
func WordEnd(s string, i int) int {
	for i < len(s) && IsWordByte(s[i]) {
		i++
	}
	return i
}

// WordStart is the offset of the start of the name that ends at offset i.
func WordStart(s string, i int) int {
	for i > 0 && IsWordByte(s[i-1]) {
		i--
	}
	return i
}

// QuoteEnd returns the offset after the string that opens at offset i, and whether it
// closes on its line. One that does not ends with the line.
func QuoteEnd(s string, i int) (int, bool) {
	quote := s[i]
	for i++; i < len(s); i++ {
		switch s[i] {
		case quote:
			return i + 1, true
		case '\\':
			i++
		case '\n':
			return i, false
		}
	}
	return len(s), false
}

// After returns the offset that follows the first end at or past offset i, and whether there is one.
func After(s string, i int, end string) (int, bool) {
	if n := strings.Index(s[i:], end); n >= 0 {
		return i + n + len(end), true
	}
	return len(s), false
}

// HasAnyPrefix reports whether s starts with one of the prefixes, none of which is empty.
func HasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if len(s) >= len(prefix) && s[0] == prefix[0] && s[:len(prefix)] == prefix {
			return true
		}
	}
	return false
}

// ContainsAny reports whether s holds one of the parts.
func ContainsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

// Before is s up to a separator.
func Before(s, separator string) string {
	before, _, _ := strings.Cut(s, separator)
	return before
}

// IsWordByte reports whether names can hold c.
func IsWordByte(c byte) bool { return wordBytes[c] }
