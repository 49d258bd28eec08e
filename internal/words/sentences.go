package words

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// abbreviations are the words whose full stop ends no sentence.
var abbreviations = []string{"e.g", "i.e", "etc", "vs", "cf", "approx"}

// FirstSentence cuts a text after its first sentence.
func FirstSentence(text string) (sentence, rest string) {
	end := sentenceEnd(text)
	return strings.TrimRight(text[:end], " \n"), strings.TrimLeft(text[end:], " \n")
}

// Sentences yields a text's sentences, each with the space or line break that follows it. Joined, they are the text.
func Sentences(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			end := sentenceEnd(rest)
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// sentenceEnd is the offset after the first sentence and its space. A line break ends one, and nothing in a code span does.
func sentenceEnd(text string) int {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n':
			return i + 1
		case c == '`':
			if n := strings.IndexAny(text[i+1:], "`\n"); n >= 0 && text[i+1+n] == '`' {
				i += n + 1
			}
		case c >= utf8.RuneSelf && strings.HasPrefix(text[i:], "。"):
			return i + len("。")
		case (c == '.' || c == '!' || c == '?') && strings.HasPrefix(text[i+1:], " ") && endsSentence(text[:i], c, text[i+2:]):
			return i + 2
		}
	}
	return len(text)
}

func endsSentence(before string, mark byte, after string) bool {
	word := strings.TrimLeft(before[strings.LastIndexByte(before, ' ')+1:], "(")
	if mark != '.' { // not in "a ? b : c", nor in Ruby's "valid? holds"
		next, _ := utf8.DecodeRuneInString(after)
		return word != "" && !unicode.IsLower(next)
	}
	isListNumber := word != "" && strings.Trim(word, "0123456789") == "" && word == strings.TrimLeft(before, " ")
	return !isListNumber && !slices.ContainsFunc(abbreviations, func(short string) bool { return strings.EqualFold(short, word) })
}
