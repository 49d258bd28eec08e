package javascript

import (
	"bytes"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/strs"
	"omm/internal/words"
)

// parseComponent reads a Vue, Svelte or Astro file: its markup as the body of a class that has its name, and then its scripts.
func parseComponent(b *lang.Builder) {
	src, language := b.Src, b.File.Language
	code, markup := blanked(src), []byte(src)
	keep := func(start, end int) {
		copy(code[start:], src[start:end])
		if overwrite(markup[start:end], ' '); end < len(code) && code[end] != '\n' {
			code[end] = ';'
		}
	}
	from, jsx, typed, hasSetup := 0, false, language == "astro", false
	if language == "astro" && strings.HasPrefix(src, "---\n") {
		if end, closed := strs.After(src, len("---"), "\n---"); closed {
			keep(len("---"), end-len("---"))
			from = end
		}
	}
	line, counted := 1, 0
	for _, s := range scriptsIn(src, from) {
		line, counted = line+strings.Count(src[counted:s.start], "\n"), s.start
		if spec := attribute(s.tag, "src"); strings.HasPrefix(spec, ".") || language == "vue" && spec != "" {
			b.Import(spec, line)
		}
		if kind := attribute(s.tag, "type"); kind != "" && kind != "module" && !strings.HasSuffix(kind, "script") {
			overwrite(markup[s.start:s.end], ' ')
			continue
		}
		dialect := attribute(s.tag, "lang")
		jsx, typed = jsx || strings.HasSuffix(dialect, "sx"), typed || strings.HasPrefix(dialect, "t")
		hasSetup = hasSetup || strings.Contains(s.tag, " setup")
		keep(s.start, s.end)
	}

	p := newParser(b, typed)
	if language == "vue" && !hasSetup && bytes.Contains(code, []byte("export default")) {
		p.options = p.placeholder("this", 1)
	}
	component := p.Open(facts.Class, p.stem(), 1, max(1, b.File.Lines))
	component.Exported, component.Modifiers = true, facts.Unscoped
	p.markup(string(markup))
	p.Close()
	p.Export(defaultExport, p.Declared(component))
	p.program(string(code), jsx)
}

// blanked is a text with only its line ends left.
func blanked(text string) []byte {
	out := []byte(text)
	overwrite(out, ' ')
	return out
}

// markup reads the components that a template uses, and then its expressions, which it parses as statements in their places.
func (p *parser) markup(html string) {
	code, vue := blanked(html), p.File.Language == "vue"
	// keep makes a statement of what lies between two marks.
	keep := func(open, end int) {
		if end < len(html) && open < end {
			copy(code[open:], html[open:end])
			code[open], code[end] = ';', ';'
		}
	}
	inTag := false
	for at, line := 0, 1; at < len(html); {
		rest, end := html[at:], at+1
		switch c := rest[0]; {
		case strings.HasPrefix(rest, "<!--"):
			end, _ = strs.After(html, at, "-->")
		case strings.HasPrefix(rest, "<style"):
			end, _ = strs.After(html, at, "</style")
		case c == '<' && len(rest) > 1 && strs.IsWordByte(rest[1]):
			end, inTag = nameEnd(html, at+1), true
			p.tag(html[at+1:end], line)
		case c == '>':
			inTag = false
		case vue && !inTag && strings.HasPrefix(rest, "{{"):
			end, _ = strs.After(html, at, "}}")
			keep(at+1, end-len("}}"))
		case vue && inTag && at > 0 && html[at-1] == '=' && (c == '"' || c == '\''):
			end, _ = strs.After(html, at+1, rest[:1])
			if name := html[strings.LastIndexAny(html[:at], " \t\n\"'")+1 : at]; strs.HasAnyPrefix(name, ":", "@", "v-") && !strings.HasPrefix(name, "v-slot") {
				if keep(at, end-1); strings.HasPrefix(strings.TrimSpace(rest[1:]), "{") { // an object, not a block
					code[at-1], code[at], code[end-1] = ';', '(', ')'
				}
			}
		case !vue && inTag && strs.HasAnyPrefix(rest, "use:", "transition:", "animate:", "in:", "out:") && !strs.IsWordByte(html[at-1]):
			start := at + strings.IndexByte(rest, ':') + 1
			end = strs.WordEnd(html, start)
			p.Free(html[start:end], line)
		case !vue && c == '{':
			end = braceEnd(html, at)
			keep(svelteExpression(html, at, end-1))
		}
		at, line = end, line+strings.Count(html[at:end], "\n")
	}
	// What a template's own syntax leaves unparsed is no error of the file's.
	if t := parse(p.Builder, string(code), true); t != nil {
		defer t.Close()
		p.inMarkup = true
		p.statements(t.Root(), false)
		p.inMarkup = false
	}
}

func nameEnd(html string, at int) int {
	for at < len(html) && (strs.IsWordByte(html[at]) || html[at] == '-' || html[at] == '.') {
		at++
	}
	return at
}

// tag reads an element as a call, if it names a component.
func (p *parser) tag(name string, line int) {
	if p.File.Language == "vue" && strings.Contains(name, "-") {
		name = pascalCase(name)
	}
	if first, member, isMember := strings.Cut(name, "."); isMember {
		p.Call(p.Member(p.Free(first, line), member, line), line)
	} else if strs.IsCapitalized(name) {
		p.Call(p.Free(name, line), line)
	}
}

func pascalCase(name string) string {
	var out strings.Builder
	for _, word := range strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || r == '/' }) {
		out.WriteString(words.Capital(word))
	}
	return out.String()
}

// braceEnd is the offset after the brace that closes the one at start.
func braceEnd(text string, start int) int {
	for at, depth := start, 0; at < len(text); {
		end := at + 1
		switch text[at] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return end
			}
		case '"', '\'', '`':
			end = max(end, comment.Backtick.Skip(text, at))
		}
		at = end
	}
	return len(text)
}

// svelteExpression gives the offsets of the marks around the expression in braces, which in a block such as {#each list as item} is a part.
func svelteExpression(html string, open, end int) (int, int) {
	if open+1 >= end || !strings.ContainsRune("#:@/", rune(html[open+1])) {
		return open, end
	}
	word := strs.WordEnd(html, open+2)
	switch html[open+2 : word] {
	case "else":
		word += len(" if")
	case "then", "catch", "snippet", "":
		return end, end
	case "each", "await":
		for _, binder := range []string{" as ", " then", " catch"} {
			end = word + len(strs.Before(html[word:max(word, end)], binder))
		}
	}
	return word, end
}
