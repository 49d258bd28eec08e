package diagram

import (
	"slices"
	"strings"

	"omm/internal/plain"
	"omm/internal/strs"
)

// holdsStrayAt tells whether Mermaid trips over an @ in a label that is otherwise fine.
func (p *parser) holdsStrayAt(l label) bool {
	return slices.ContainsFunc(p.lex.strayAts[:], func(at int) bool { return at > 0 && l.start <= at && at < l.end })
}

// unquotedLabel reads a label that Mermaid refuses, up to the bracket that matches open on the same line.
func (p *parser) unquotedLabel(open token, subgraph bool) (label, Shape, bool) {
	s := p.src.text
	end := matchBracket(s[:strs.LineEnd(s, open.start)], open.start)
	shape, start, stop := Shape(""), open.start+1, end-1
	if end > 0 && open.kind != tPipe && !subgraph {
		shape, start, stop = splitBrackets(s, open.start, end)
	}
	switch {
	case end == 0 || holdsLink(s[start:stop]) && !isQuoted(trim(s[start:stop])):
		return label{}, "", p.report(open.start, Error{Kind: Unbalanced, Message: shown(s[open.start:open.start+1]) + " is not closed on its line", Fix: "close it, and quote the label inside"})
	case strings.Trim(s[start:stop], "\"`") == "":
		return label{}, "", p.report(open.start, Error{Message: "a label cannot be empty", Fix: `give it a text, or write " "`})
	case strings.Count(s[start:stop], `"`)%2 == 1 && (trim(s[start:stop])[0] == '"' || s[stop-1] == '"'):
		return label{}, "", p.report(find(s, start, `"`), Error{Kind: Unbalanced, Message: "a quote in this label has no partner", Fix: "close it, or write it as #quot;"})
	}
	text := p.quoteLabel(start, stop, "label")
	p.seek(end)
	return text, shape, true
}

// unquotedTitle reads the rest of the line as a subgraph's title.
func (p *parser) unquotedTitle(start int) (label, bool) {
	s := p.src.text
	line := s[start:strs.LineEnd(s, start)]
	if comment := strings.Index(line, " %%"); comment >= 0 {
		line = line[:comment]
	}
	line = strings.TrimRight(line, "; \t")
	if trim(line) == "" || strings.Count(line, `"`)%2 == 1 || holdsLink(line) || strings.ContainsAny(line, ";") {
		return label{}, false
	}
	// Words before a "[" or a quote may be meant as the id, which is more than quotes can fix.
	if i := strings.IndexAny(line, `["`); i > 0 && trim(line[:i]) != "" && oneOf(line, len(line)-1, `]"`) {
		return label{}, false
	}
	title := p.quoteLabel(start, start+len(line), "title")
	p.seek(start + len(line))
	return title, true
}

// quoteLabel reports text[start:end] as a label that lacks proper quotes, and returns it as it was meant.
func (p *parser) quoteLabel(start, end int, noun string) label {
	s := p.src.text
	written := p.src.written(start, end)
	inner, quoted := unquote(written)
	inner = strings.NewReplacer(`\"`, "#quot;", `"`, "#quot;").Replace(inner)
	if quoted && len(inner) > 2 && inner[0] == '`' && inner[len(inner)-1] == '`' { // Markdown, which cannot hold code
		inner = "`" + strings.ReplaceAll(inner[1:len(inner)-1], "`", "#96;") + "`"
	} else if rest, ok := strings.CutPrefix(inner, "`"); ok {
		inner = "#96;" + rest
	}
	e := Error{Message: "this " + noun + " needs quotes", Fix: "write " + `"` + plain.Shorten(inner, 60) + `"`}
	at := skipTo(s[:end], start, `()[]{}|@",<>=~`)
	switch {
	case quoted:
		e.Message, at = "Mermaid cannot read the quotes of this "+noun, start
	case at < end:
		e.Message += ", as it holds " + strings.Replace(shown(s[at:at+1]), `"""`, "a quote", 1)
	default:
		at = start
	}
	if inner != "" {
		e.edits = p.src.replace(start, end, `"`+inner+`"`)
	}
	if `"`+inner+`"` != written { // else the fault lies behind the label
		p.report(at, e)
	}
	text, _ := unquote(s[start:end])
	return label{text: strings.ReplaceAll(text, `\"`, `"`), start: start + strings.Index(s[start:end], text), end: end}
}

func isQuoted(s string) bool { return len(s) >= 2 && s[0] == '"' && s[len(s)-1] == '"' }

// unquote drops the quotes around the whole of a label. Those of `"a" or "b"` are part of its text.
func unquote(s string) (inner string, quoted bool) {
	if s = trim(s); !isQuoted(s) {
		return s, false
	}
	inner = s[1 : len(s)-1]
	if i := strings.IndexByte(inner, '"'); i > 0 && !oneOf(inner, i-1, ` \(=:[{`) {
		return s, false
	}
	return inner, true
}

func holdsLink(s string) bool {
	return slices.ContainsFunc([]string{"-->", "---", "==>", "===", "-.-"}, func(link string) bool { return strings.Contains(s, link) })
}

// matchBracket returns the end of the bracket that closes line[start], or 0.
func matchBracket(line string, start int) int {
	open := line[start]
	closer := ")]}]|"[strings.IndexByte("([{>|", open)]
	if open == '>' {
		open = '['
	}
	depth, quoted := 1, false
	for i := start + 1; i < len(line); i++ {
		switch {
		case line[i] == '"':
			quoted = !quoted && find(line, i+1, `"`) >= 0
		case quoted:
		case line[i] == closer:
			if depth--; depth == 0 {
				return i + 1
			}
		case line[i] == open:
			depth++
		}
	}
	return 0
}

// splitBrackets tells the shape of s[start:end] and where its label lies. [/api/users] is a plain box.
func splitBrackets(s string, start, end int) (shape Shape, from, to int) {
	for _, b := range brackets {
		from, to = start+len(b.open), end-len(b.close)
		if from > to || !strings.HasPrefix(s[start:], b.open) || !strings.HasSuffix(s[:end], b.close) || b.shape == Ellipse {
			continue
		}
		// In [(a) and (b)] the inner brackets belong to the text.
		if inner := from - 1; inner == start || !oneOf(s, inner, "([{") || matchBracket(s[:end], inner) == to+1 {
			return b.shape, from, to
		}
	}
	return Rect, start + 1, end - 1
}
