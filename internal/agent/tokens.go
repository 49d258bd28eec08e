package agent

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Tokens estimates how many tokens a model reads text as.
func Tokens(text string) int {
	likely, _ := measure(text)
	return likely
}

// ceiling is more tokens than a model reads text as. One token a byte would be
// certain, but would hold back four times what a request uses. So only plain words
// get less than that: half a token a letter, over twice their usual size.
func ceiling(text string) int {
	_, most := measure(text)
	return most
}

// measure splits text roughly as tokenizers do before they merge bytes. The weights are a fit, which tokens_test.go holds
// against o200k_base and cl100k_base: a word is a token and a long one a little more, digits go by threes, and signs merge.
func measure(text string) (likely, most int) {
	var sum float64
	for len(text) > 0 {
		n := 1
		switch c := text[0]; {
		case c >= utf8.RuneSelf:
			var r rune
			r, n = utf8.DecodeRuneInString(text)
			sum, most = sum+runeTokens(r, n), most+n
		case isLetter(c):
			n = wordLength(text)
			if isPlain(text[:n]) {
				sum, most = sum+1+float64(max(n-7, 0))/6, most+n/2+1
			} else {
				sum, most = sum+max(float64(n)/2, 1), most+n
			}
		case isDigit(c):
			n = runLength(text, isDigit)
			sum, most = sum+float64((n+2)/3), most+n
		case c == ' ' && len(text) > 1 && isLetter(text[1]):
			// It joins the word.
		case c == ' ':
			n = runLength(text, func(c byte) bool { return c == ' ' })
			sum, most = sum+0.3+float64(min(n-1, 1))*0.7, most+(n+3)/4
		default:
			n = runLength(text, func(c byte) bool { return c < utf8.RuneSelf && c != ' ' && !isLetter(c) && !isDigit(c) })
			sum, most = sum+0.4+0.3*float64(min(n, 8)), most+n
		}
		text = text[n:]
	}
	return int(math.Ceil(sum)), most
}

func runeTokens(r rune, size int) float64 {
	switch {
	case size == 2:
		return 0.35
	case size == 3 && unicode.IsLetter(r):
		return 0.8
	}
	return float64(size) / 3
}

// wordLength measures one word of a name such as parseHTTPHeader.
func wordLength(text string) int {
	n := runLength(text, func(c byte) bool { return 'A' <= c && c <= 'Z' })
	return n + runLength(text[n:], func(c byte) bool { return 'a' <= c && c <= 'z' })
}

// isPlain tells a word that can be spoken from a run of random letters.
func isPlain(word string) bool {
	const maxConsonants, maxLetters = 4, 20 // few English words pass either
	consonants := 0
	for i := range len(word) {
		if consonants++; strings.IndexByte("aeiouy", word[i]|0x20) >= 0 {
			consonants = 0
		} else if consonants > maxConsonants {
			return false
		}
	}
	return len(word) <= maxLetters
}

func runLength(text string, in func(byte) bool) int {
	n := 0
	for n < len(text) && in(text[n]) {
		n++
	}
	return n
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
