package diff

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"omm/internal/plain"
)

func (p param) String() string {
	name := cmp.Or(p.name, "_")
	switch {
	case p.variadic:
		return p.name + "..."
	case p.optional:
		return name + "?"
	}
	return name
}

func (sig signature) indexOf(p param) int {
	return slices.IndexFunc(sig.params, func(own param) bool { return own.name == p.name && p.name != "" })
}

// differences words how a declaration changed, with what is likeliest to break a caller first. It shows no default's value.
func (sig signature) differences(now signature) []string {
	var gone, added, changed, defaults []string
	kept, last, moved := make([]bool, len(now.params)), -1, false
	for i, old := range sig.params {
		at := now.indexOf(old)
		if at < 0 && i < len(now.params) && sig.indexOf(now.params[i]) < 0 && (old.name == now.params[i].name || now.params[i].name != "" && slices.Equal(old.typ, now.params[i].typ)) {
			if at = i; old.name != now.params[i].name {
				changed = append(changed, old.name+" renamed "+now.params[i].name)
			}
		}
		if at < 0 {
			gone = append(gone, "-"+old.String())
			continue
		}
		p, name := now.params[at], cmp.Or(now.params[at].name, "_")
		if kept[at] = true; !old.keywordOnly && !old.variadic {
			moved, last = moved || at < last, at
		}
		if !slices.Equal(old.typ, p.typ) {
			changed = append(changed, name+": "+contrastTypes(old.typ, p.typ))
		}
		switch {
		case old.variadic != p.variadic || old.optional != p.optional:
			changed = append(changed, old.String()+" => "+p.String())
		case p.keywordOnly && !old.keywordOnly:
			changed = append(changed, name+" now keyword-only")
		case !slices.Equal(old.defaultValue, p.defaultValue):
			defaults = append(defaults, "default of "+name)
		}
	}
	for i, p := range now.params {
		if !kept[i] && i < last {
			added = append(added, "+"+p.String()+" before "+cmp.Or(now.params[i+1].name, "_"))
		} else if !kept[i] {
			added = append(added, "+"+p.String())
		}
	}
	if moved {
		changed = append(changed, "reordered")
	}
	if before, after := sig.aroundName(), now.aroundName(); !slices.Equal(before, after) {
		label := ""
		if slices.Equal(sig.head, now.head) {
			label, before, after = "result: ", sig.tail, now.tail
		}
		changed = append(changed, label+contrastTypes(before, after))
	}
	if !slices.Equal(sig.bounds, now.bounds) {
		changed = append(changed, contrastTypes(sig.bounds, now.bounds))
	}
	return slices.Concat(gone, added, changed, defaults)
}

// aroundName is the modifiers and the type of a field or of a result.
func (sig signature) aroundName() []string {
	words := slices.Concat(sig.head, sig.tail)
	if at := slices.Index(words, sig.symbol.Name); at >= 0 {
		words = slices.Delete(words, at, at+1)
	}
	return words
}

// contrastTypes shows two types, or where they differ if they are long.
func contrastTypes(a, b []string) string {
	const short, context = 10, 2 // words
	start, end := 0, 0
	for max(len(a), len(b)) > short && start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for max(len(a), len(b)) > short && start+end < min(len(a), len(b)) && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	start, end = max(0, start-context), max(0, end-context)
	show := func(words []string) string {
		text := strings.Repeat("…", min(start, 1)) + joinTokens(words[start:len(words)-end]) + strings.Repeat("…", min(end, 1))
		return cmp.Or(plain.Shorten(strings.TrimPrefix(strings.TrimPrefix(text, ": "), "-> "), maxQuote), "nothing")
	}
	return show(a) + " => " + show(b)
}

// joinTokens joins words with spaces where code has them.
func joinTokens(words []string) string {
	var b strings.Builder
	for i, word := range words {
		isName := func(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) }
		isSpaced := func(word string) bool { return slices.Contains([]string{"|", "->", "=>", "=", "+"}, word) }
		if i > 0 && (isSpaced(word) || isSpaced(words[i-1]) || strings.Contains(",:", words[i-1]) || isName(word) && (isName(words[i-1]) || words[i-1] == ">")) {
			b.WriteByte(' ')
		}
		b.WriteString(word)
	}
	return b.String()
}
