package query

import (
	"slices"
	"strings"
	"unicode/utf8"

	"omm/internal/words"
)

// terms are the words of a question, in lower case and without their endings.
type terms []term

type term struct {
	word, stem string
	// unspaced is set for scripts that put no space between words.
	unspaced bool
}

const (
	// maxTerms bounds the work for a pasted paragraph.
	maxTerms = 16
	// firstUnspaced is the start of Thai in Unicode. The scripts before it all put spaces between words.
	firstUnspaced = 0x0E00
	// questionWords ask, and say nothing of what is asked for.
	questionWords = " a an and are at be by can code do does done for from get gets happen happens how i in is it live lives of on or the to we what when where which who why with work works "
)

func termsOf(question string) (all terms) {
	var asking terms
	for word := range words.Split(question) {
		word = strings.ToLower(word)
		t := term{word, words.Stem(word), strings.ContainsFunc(word, func(r rune) bool { return r >= firstUnspaced })}
		if strings.Contains(questionWords, " "+word+" ") {
			asking = append(asking, t)
		} else if !slices.Contains(all, t) {
			all = append(all, t)
		}
	}
	if all == nil {
		all = asking
	}
	return all[:min(len(all), maxTerms)]
}

// likeness is 1 for the same word, less for a word of the same stem, one that it ends or its short form, and else 0.
func (t term) likeness(word string) float64 {
	switch {
	case t.unspaced:
		if strings.Contains(word, t.word) {
			return 1
		}
	case t.ends(word):
		return 0.7
	case word[0]|0x20 != t.word[0]|0x20 && word[0] < utf8.RuneSelf:
	case strings.EqualFold(word, t.word):
		return 1
	case len(word) >= len(t.stem) && strings.EqualFold(word[:len(t.stem)], t.stem):
		if len(word) <= len(t.stem)+3 && len(t.stem) > 2 {
			return 0.85
		}
		return 0.6
	case len(word) >= 4 && len(word) < len(t.word) && strings.EqualFold(t.word[:len(word)], word):
		return 0.6 // "auth" for "authentication"
	}
	return 0
}

// ends tells whether the term is the last of words that are run together, as "alert" is in "sendalerts".
func (t term) ends(word string) bool {
	const shortest = 4 // of either part: "port" does not end "support", nor "log" "catalog"
	tail := strings.TrimSuffix(t.word, "s")
	head, ok := strings.CutSuffix(strings.TrimSuffix(word, "s"), tail)
	return ok && len(tail) >= shortest && len(head) >= shortest
}

// match raises each term's score to weight times its likeness to a word of text, and reports whether any matched.
func (ts terms) match(scores []float64, text string, weight float64) (found bool) {
	for word := range words.Split(text) {
		for i, t := range ts {
			if likeness := t.likeness(word); likeness > 0 {
				scores[i], found = max(scores[i], likeness*weight), true
			}
		}
	}
	return found
}

// matchName is match for a name, where the more of the name that the terms cover, the better.
func (ts terms) matchName(scores []float64, name string, weight float64) bool {
	all, covered := 0.0, 0.0
	for word := range words.Split(name) {
		all++
		if slices.ContainsFunc(ts, func(t term) bool { return t.likeness(word) > 0 }) {
			covered++
		}
	}
	return covered > 0 && ts.match(scores, name, weight*(0.6+0.4*covered/all))
}
