package evidence

import (
	"strings"
	"unicode"

	"omm/internal/index"
	"omm/internal/secret"
)

// minHead is the fewest characters before a secret by which a quote is known. "DSN=" is as short as they come.
const minHead = 4

// Passage is a line of a file, or the lines up to Last, with the text in them that matters, if that is known.
type Passage struct {
	Line, Last int
	Text       string

	hidden bool // Text spells out what the index hides as a secret
}

// FindQuote gives the place of quote in file. White space does not count.
func FindQuote(ix *index.Index, file, quote string) (Passage, bool) {
	text, err := ix.Text(file)
	if err != nil {
		return Passage{}, false
	}
	return findQuote(text, quote)
}

func findQuote(text, quote string) (p Passage, ok bool) {
	p.Text = quote
	all, quote := squeeze(text), squeeze(quote)
	at := strings.Index(all, quote)
	if at < 0 {
		at, quote, p.hidden = findHead(all, quote)
	}
	if at < 0 || quote == "" {
		return Passage{}, false
	}
	seen := 0
	for line := range strings.Lines(text) {
		p.Last++
		if seen += len(squeeze(line)); seen > at && p.Line == 0 {
			p.Line = p.Last
		}
		if seen >= at+len(quote) {
			break
		}
	}
	return p, true
}

// findHead finds a quote by what comes before a secret, where only one of the quote and the text hides it.
func findHead(text, quote string) (at int, head string, hidden bool) {
	quote, _, marked := strings.Cut(quote, secret.Mark)
	if at = strings.Index(text, quote); marked && at >= 0 && len(quote) >= minHead {
		return at, quote, false
	}
	at = -1
	for end := 0; ; end += len(secret.Mark) {
		i := strings.Index(text[end:], secret.Mark)
		if i < 0 {
			return at, head, at >= 0
		}
		end += i
		after, _, _ := strings.Cut(text[end+len(secret.Mark):], secret.Mark)
		for n := min(len(quote), end); n >= minHead && n > len(head); n-- {
			if strings.HasSuffix(text[:end], quote[:n]) && goesOnAs(quote[n:], after) {
				at, head = end-n, quote[:n]
			}
		}
	}
}

// goesOnAs reports whether rest, which starts with a secret, ends within it or goes on as the text after it does.
func goesOnAs(rest, after string) bool {
	if after == "" || !strings.Contains(rest, after[:1]) {
		return true
	}
	for i := range rest {
		if strings.HasPrefix(after, rest[i:]) || strings.HasPrefix(rest[i:], after) {
			return true
		}
	}
	return false
}

func squeeze(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, s)
}
