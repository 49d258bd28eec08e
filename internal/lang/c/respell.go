package c

import (
	"omm/internal/strs"
)

// The grammars know no macros. Here the uses that would derail them are blanked or respelled, by where they stand.

// place is what a bracket holds.
type place uint8

const (
	inNamespace place = iota // or at the top of a file
	inClass
	inCode       // statements or values
	inParameters // of a declaration, or the head of a statement
	inArguments
)

// generated is a function whose head a macro makes, as TEST(Suite, Name) { ... } does.
type generated struct {
	macro string
	words []string
}

// fixture is the class of which GoogleTest makes the function a method, or "".
func (g generated) fixture() string {
	if len(g.words) == 2 && strs.HasAnyPrefix(g.macro, "TEST_F", "TEST_P", "TYPED_TEST") {
		return g.words[0]
	}
	return ""
}

// respeller goes once through the tokens of a file, or of a macro's body.
type respeller struct {
	*tokens
	s      *source
	place  place
	class  string // the name of the one that it is in
	named  string // the last word after class or struct
	outer  []surrounding
	opens  place // what a brace would open, by the statement so far
	last   int   // the last token that was kept
	angles int
}

type surrounding struct {
	place place
	class string
}

// maxAngles bounds a<a<a<...: the C++ grammar keeps every reading of that to the end, and no time limit stops it.
const maxAngles = 200

// respell reports false for text that cannot be given to a grammar.
func (s *source) respell(t *tokens, at place) bool {
	r := respeller{s: s, tokens: t, place: at, opens: inCode}
	for i := 1; i < len(t.list) && r.angles <= maxAngles; i++ {
		if end := r.ignored(i); end > i {
			s.blank(t.start(i), t.end(end-1))
			i = end - 1
			continue
		}
		r.follow(i)
		r.last = i
	}
	return r.angles <= maxAngles
}

func (r *respeller) startsStatement() bool { return r.last == 0 || r.isOneOf(r.last, ";{}:") }

// follow keeps track of the place, and respells what starts at a token.
func (r *respeller) follow(i int) {
	switch kind := r.kind(i); kind {
	case word:
		r.followWord(i)
	case '<':
		if r.kind(i-1) == word && r.kind(i+1) == word {
			r.angles++
		}
	case '>':
		if r.angles = max(0, r.angles-1); r.kind(i+1) == word && !r.is(i+1, "final") {
			r.opens = inCode // the "class" was that of a template's parameter
		}
	case '*': // a pointer to a member is called as any other: (x.*f)() becomes (x, f)()
		if from := i - 1; r.kind(from) == '.' || r.kind(from) == '>' && r.kind(from-1) == '-' && r.end(from-1) == r.start(from) {
			if r.kind(from) == '>' {
				from--
			}
			r.s.blank(r.start(from), r.end(i))
			r.s.text[r.start(from)] = ','
		}
	case '=', ';':
		r.opens, r.angles = inCode, 0
	case '(', '[', '{':
		r.outer = append(r.outer, surrounding{r.place, r.class})
		switch {
		case kind == '{':
			r.place, r.class, r.angles = r.opens, r.named, 0
		case r.place < inCode || r.kind(r.last) == ']' || r.kind(r.last) == word && isKeyword(r.spell(r.last)):
			r.place = inParameters
		case r.kind(r.last) == word:
			r.place = inArguments
		default:
			r.place = inCode
		}
		r.opens = inCode
	case ')', ']', '}':
		if n := len(r.outer); n > 0 {
			r.place, r.class, r.outer, r.opens = r.outer[n-1].place, r.outer[n-1].class, r.outer[:n-1], inCode
		}
	}
}

func (r *respeller) followWord(i int) {
	text, end := r.spell(i), r.after(i)
	if r.is(r.last, "class", "struct") {
		r.named = text
	}
	switch {
	case text == "namespace", text == "extern" && r.kind(i+1) == quote:
		r.opens = inNamespace
	case text == "struct", text == "class", text == "union":
		if !r.is(i-1, "enum") {
			r.opens = inClass
		}
	case end == i+1 || !r.startsStatement() && !r.is(r.last, "else") || isKeyword(text):
	case r.place == inCode && r.isOneOf(end, "w{}") && (r.kind(end) != '}' || r.isOneOf(r.last, ";}")):
		// for_each(item, list) { ... } becomes a call and a block.
		if gap := r.start(end) - 1; r.s.text[gap] == ' ' || r.s.text[gap] == '\t' {
			r.s.text[gap] = ';'
		}
	case r.place == inNamespace && r.kind(end) == '{' && isMacroName(text):
		g := generated{macro: text}
		for j := i + 2; j < end; j++ {
			if r.kind(j) == word && r.isOneOf(j-1, "(,") && r.isOneOf(j+1, ",)") {
				g.words = append(g.words, r.spell(j))
			}
		}
		if r.s.generators == nil {
			r.s.generators = map[int]generated{}
		}
		r.s.generators[r.start(i)] = g
		r.s.blank(r.start(i), r.end(end-1))
		copy(r.s.text[r.start(i):], "T f")
		r.s.text[r.start(i+1)], r.s.text[r.start(end-1)] = '(', ')'
	}
}

// maxNumbers is the length past which a list of numbers is data, which would only cost time.
const maxNumbers = 32

// ignored returns the token after those from i on that the grammar is not to see, or i.
func (r *respeller) ignored(i int) int {
	end := i
	switch r.kind(i) {
	case dropped:
		return i + 1
	case '[':
		if r.kind(i+1) == '[' && r.partner(i) == r.partner(i+1)+1 {
			return r.partner(i) + 1
		}
	case '*': // va_arg(list, char *)
		for r.place == inArguments && r.kind(end) == '*' && end < i+3 {
			end++
		}
		if r.isOneOf(end, ",)") {
			return end
		}
	case number:
		for r.kind(i-1) == '{' && r.isOneOf(end, "n,-") {
			end++
		}
		if end > i+maxNumbers && r.kind(end) == '}' {
			return end
		}
	case word:
		return r.ignoredWord(i)
	}
	return i
}

func (r *respeller) ignoredWord(i int) int {
	text, end := r.spell(i), r.after(i)
	switch text {
	case "__attribute__", "__attribute", "__declspec", "alignas", "_Alignas", "_Pragma", "__pragma":
		return end
	case "struct", "union", "enum", "const", "unsigned": // container_of(p, struct item, link)
		if r.place == inArguments && r.isOneOf(r.last, "(,") && r.kind(i+1) == word {
			return i + 1
		}
		return i
	case "signals", "Q_SIGNALS":
		if r.place == inClass && r.kind(end) == ':' && r.startsStatement() {
			return end + 1
		}
	case "slots", "Q_SLOTS":
		if r.is(i-1, "public", "protected", "private") {
			return end
		}
	case "emit", "Q_EMIT":
		if r.place == inCode && r.kind(i+1) == word && r.kind(i+2) == '(' {
			return end
		}
	}
	switch {
	case r.kind(i+1) == scope && r.kind(i+2) == '*' && r.kind(i-1) == '(': // int (Class::*f)()
		return i + 2
	case !isMacroName(text):
	case r.place <= inClass && r.startsStatement() && r.wrapsHead(i, end):
		r.list[end-1].kind = dropped
		return i + 2
	case r.isAttribute(i, end) && (r.place != inClass || !r.startsStatement() || !r.at(end).startsLine):
		return end
	case r.place <= inClass && r.startsStatement() && r.standsAlone(i, end):
		if end > i+1 && r.place == inNamespace {
			r.s.invocation(r.start(i), r.end(end-1))
		} else if end == i+1 && r.place == inClass && !strs.HasAnyPrefix(text, "Q_", "__") {
			r.s.embedded = append(r.s.embedded, embedded{text, r.start(i)})
		}
		return end
	}
	return i
}
