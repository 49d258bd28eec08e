// Package secret keeps credentials out of maps, prompts and pages.
//
// A value is a secret by its shape (a provider's key), or by where it stands. A place gives a suspicion, and the
// suspicion says how much like a secret the value must look. No language is parsed, as the text may be a file, a
// signature or a sentence: each rule starts at a word and reads what is near it.
package secret

import (
	"cmp"
	"slices"
	"strings"
)

// Mark stands where a secret was.
const Mark = "[redacted]"

// lookahead bounds how far a rule reads from its word, which keeps Redact linear. It is a long statement.
const lookahead = 1024

// Redact replaces each secret in text with Mark, and keeps every line in its place.
// It returns text itself, and allocates nothing, for most ordinary text.
func Redact(text string) string {
	f := finder{whole: text, quoted: hasQuote(text)}
	if len(text) >= minRemembered {
		f.names = nameTables.Get().(*recentNames)
		defer nameTables.Put(f.names)
	}
	f.scan()
	if len(f.found) == 0 {
		return text
	}
	slices.SortFunc(f.found, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	var out strings.Builder
	done := 0
	for i := 0; i < len(f.found); {
		s := f.found[i]
		for i++; i < len(f.found) && f.found[i].from <= s.to; i++ {
			s.to = max(s.to, f.found[i].to)
		}
		out.WriteString(text[done:s.from])
		for line := range strings.Lines(text[s.from:s.to]) {
			body := strings.TrimSpace(line)
			if body != "" {
				line = strings.Replace(line, body, Mark, 1)
			}
			out.WriteString(line)
		}
		done = s.to
	}
	out.WriteString(text[done:])
	return out.String()
}

// span is a place in a text. The zero span is none.
type span struct{ from, to int }

// finder collects the secrets of one text.
type finder struct {
	whole  string
	text   string // whole, cut where the rule at work must stop reading
	quote  byte   // of the string literal that the current word is in, judged by its line alone
	quoted bool   // the text has a literal at all, as most signatures do not
	found  []span
	names  *recentNames // nil for a short text
	// The ends of what the rules for long stretches have read, so that they read nothing twice.
	shapesTo, manifestTo, insertTo int
}

func (f *finder) hide(s span) {
	if s.to > s.from && f.whole[s.from:s.to] != Mark {
		f.found = append(f.found, s)
	}
}

// judge hides a value that looks enough like the secret of a name.
func (f *finder) judge(s span, n name) bool {
	secret := s.to > s.from && n.holds(f.whole[s.from:s.to])
	if secret {
		f.hide(s)
	}
	return secret
}

func (f *finder) scan() {
	text := f.whole
	for i := 0; i < len(text); {
		switch c := text[i]; {
		case isWord(c):
			last, end := i, skip(text, i, isWord)
			for end+1 < len(text) && text[end] == '.' && isWord(text[end+1]) {
				last, end = end+1, skip(text, end+1, isWord)
			}
			if n := len(f.found); n == 0 || i < f.found[n-1].from || end > f.found[n-1].to {
				f.text = text[:min(len(text), end+lookahead)]
				f.word(i, last, end)
			}
			i = end
			continue
		case isBlank(c):
		case c == '\n':
			f.quote = 0
		case c == '\\' && i+1 < len(text) && strings.IndexByte(`\"'nrt`, text[i+1]) >= 0:
			i++
		case c == f.quote:
			f.quote = 0
		case f.quote == 0 && opensString(text, i):
			f.quote = c
		}
		i++
	}
}

// word applies the rules that start at text[from:to], a word or a dotted path of words. Its last word starts at last.
func (f *finder) word(from, last, to int) {
	path, next := f.text[from:to], byteAt(f.text, to)
	if len(path) >= minKey {
		f.shapes(from, to)
	}
	if next == ':' {
		f.address(from, to)
	}
	dot := last - from - 1
	n := f.names.read(path[dot+1:])
	if n.any&program != 0 {
		f.command(n.text, to)
	} else if n.text == "exe" && dot > 0 {
		f.command(path[:dot], to)
	}
	if n.any&keyword != 0 {
		f.afterKeyword(from, to)
	}
	if n.any&userWord != 0 && isQuote(next) {
		f.afterUser(from, to)
	}
	if f.quoted && (next == '(' || next == ' ' && n.last&loginWord != 0) {
		f.call(from, n, to)
	}
	switch {
	case dot > 0 && next == '(' && n.any&(compareWord|fallbackWord) != 0: // password.equals("x")
		n, to = f.names.read(path[:dot]), from+dot
	case dot > 0 && next != '(': // jwt.key, db.password.prod, form.label.password
		if whole := f.names.read(path); whole.suspicion > n.suspicion || whole.any&action != 0 && f.quote != 0 {
			n = whole
		}
	}
	if n.suspicion != never && !random(path) {
		f.named(span{from, to}, n)
		f.switched(span{from, to}, n)
	}
}
