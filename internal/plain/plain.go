// Package plain keeps a repository's or a model's text from acting as anything but text.
package plain

import (
	"fmt"
	"strings"
	"unicode"
)

// Text drops what could drive a terminal or reorder a line: control
// characters other than newline and tab, and bidirectional overrides.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		if IsControl(r) {
			return -1
		}
		return r
	}, s)
}

// IsControl reports whether Text drops r.
func IsControl(r rune) bool {
	return r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r))
}

// Line is Text on one line, with runs of white space as one space.
func Line(s string) string {
	return Text(strings.Join(strings.Fields(s), " "))
}

// Shorten cuts s to at most limit characters, at a space where one is near.
func Shorten(s string, limit int) string {
	runes := []rune(s)
	if len(runes) <= limit {
		return s
	}
	cut := string(runes[:limit-1])
	if i := strings.LastIndexByte(cut, ' '); i > len(cut)*2/3 {
		cut = cut[:i]
	}
	return strings.TrimRight(cut, " ,;:") + "…"
}

// Count writes a number with its noun: "1 file", "1,200 files", "2 dependencies".
func Count(n int, noun string) string {
	if n != 1 {
		if stem, ok := strings.CutSuffix(noun, "y"); ok && !strings.ContainsAny(stem[len(stem)-1:], "aeou") {
			noun = stem + "ie"
		}
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number writes n with a comma between thousands.
func Number(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Some lists up to three names, and of more the first two and how many follow.
func Some(names []string) string {
	if len(names) == 3 { // the third is no longer than "and 1 more"
		return List(names, 3)
	}
	return List(names, 2)
}

// List joins the first few items, and counts the rest.
func List(items []string, few int) string {
	if len(items) <= few {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %s more", strings.Join(items[:few], ", "), Number(len(items)-few))
}
