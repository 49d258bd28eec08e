package diagram

import (
	"fmt"
	"strings"

	"omm/internal/plain"
	"omm/internal/strs"
)

// shown quotes a piece of the prepared text for a message.
func shown(s string) string {
	const maxShown, maxRead = 40, 400 // characters for half a line; bytes that surely hold as many
	s = strings.NewReplacer(numberMark, "#", nameMark, "#", closeMark, ";").Replace(s[:min(len(s), maxRead)])
	return `"` + plain.Shorten(plain.Line(strings.ToValidUTF8(s, "")), maxShown) + `"`
}

// unexpected reports that the next token is not what the grammar wants.
func (p *parser) unexpected(want, fix string) bool {
	s, t := p.src.text, p.tok
	found := shown(s[t.start:max(strs.LineEnd(s[:t.end], t.start), t.start)])
	switch {
	case t.kind == tCut && strings.HasPrefix(t.text, "@{"):
		return p.report(t.start, Error{Kind: Unbalanced, Message: `"@{" is never closed`, Fix: `end it with "}"`})
	case t.kind == tNewline || t.kind == tEOF || t.kind == tCut:
		return p.report(max(t.start-1, 0), Error{Message: "the line ends too soon: expected " + want, Fix: fix})
	case t.kind == tClose || t.kind == tBad && oneOf(s, t.start, ")]}"):
		return p.report(t.start, Error{Kind: Unbalanced, Message: found + " closes no bracket", Fix: "remove it, or quote the label that holds it"})
	case t.kind == tSpace:
		found = "a space"
	case t.kind == tString || t.kind == tMarkdown:
		found = "a quote"
	case t.kind == tDirection:
		start, _ := findDirection(s, t.start)
		return p.report(start, Error{Message: fmt.Sprintf("Mermaid reads \"direction %s\" as a statement wherever it stands", t.text), Fix: "give it a line of its own; in a label, write the space as #32;"})
	case t.kind == tUnicode && strings.HasPrefix(s[t.start:], nameMark), t.kind == tBad && t.text == "°" && p.prev.text == "ﬂ":
		return p.report(t.start, Error{Message: `Mermaid reads a "#", a word and a ";" as an entity`, Fix: `remove the ";"`})
	case t.kind == tMinus && byteAt(s, t.end) == '>', t.kind == tOpen && p.prev.kind == tMinus:
		return p.report(t.start, Error{Message: `"->" is no link`, Fix: "write -->"})
	}
	return p.report(t.start, Error{Message: "expected " + want + ", found " + found, Fix: fix})
}

func (p *parser) missingNode() bool {
	if p.prev.kind == tLink && (p.tok.kind == tEOF || strings.Contains(p.src.text[p.prev.start:p.prev.end], "\n")) {
		return p.report(p.prev.start, Error{Message: "this link leads to no node", Fix: "name a node after it"})
	}
	return p.unexpected("a node's id", idRemedy)
}

// skipLine goes on after the line of the last error, and at least after that of the failed statement's start.
func (p *parser) skipLine(start int) {
	if p.stopped {
		return
	}
	end := strs.LineEnd(p.src.text, max(start, min(p.failedAt, len(p.src.text))))
	p.skipped = append(p.skipped, p.src.text[start:end])
	p.stopped = len(p.skipped) >= maxSkipped
	p.seek(end)
}

func (p *parser) recoverHeader() {
	p.lex.started = true
	if p.headless && !p.stopped {
		p.seek(0)
	} else {
		p.skipLine(0)
	}
}

// dropFences removes the code fence around a diagram that was pasted from Markdown.
func (p *parser) dropFences() {
	s := p.src.text
	open := skipSpace(s, 0)
	if !strings.HasPrefix(s[open:], "```") && !strings.HasPrefix(s[open:], "~~~") {
		return
	}
	fences := []edit{{open, strs.LineEnd(s, open), ""}}
	last := strings.TrimRightFunc(s, isSpace)
	if start := skipBlanks(s, strs.LineStart(last, len(last))); start > open && len(last)-start >= 3 && skipByte(s, start, s[open]) == len(last) {
		fences = append(fences, edit{start, len(last), ""})
	}
	e := Error{Kind: BadHeader, Message: "a diagram holds no code fence", Fix: "remove the fence's lines"}
	if strings.ContainsAny(trim(strings.TrimLeft(s[open:fences[0].end], s[open:open+1])), " \t") {
		fences = nil // more than a fence stands on the line
	}
	for i, fence := range fences {
		e.edits = append(e.edits, p.dropLine(fence.start, fence.end)...)
		fences[i].start, fences[i].end = strs.LineStart(s, fence.start), min(fence.end+1, len(s))
	}
	if len(fences) == 2 {
		fences[1].start = max(fences[1].start, fences[0].end)
	}
	p.report(open, e)
	p.src.rewrite(fences)
}

// dropLine is the edit that removes text[start:end], and its line if nothing else is on it.
func (p *parser) dropLine(start, end int) []edit {
	s := p.src.original
	from, to := p.src.span(start, end)
	first, last := strs.LineStart(s, from), strs.LineEnd(s, to)
	if trim(s[first:from]) == "" && trim(s[to:last]) == "" {
		return []edit{{first, min(last+1, len(s)), ""}}
	}
	if trim(s[to:last]) == "" {
		return []edit{{len(strings.TrimRight(s[:from], " \t")), to, ""}}
	}
	return nil
}

// liftComment is the edit that moves the comment at text[start] to a line of its own, above.
func (p *parser) liftComment(start int) []edit {
	s := p.src.original
	from := p.src.origin(start, false)
	first, last := strs.LineStart(s, from), strs.LineEnd(s, from)
	comment := strings.TrimRight(s[from:last], " \t\r")
	remove := edit{len(strings.TrimRight(s[:from], " \t")), len(strings.TrimRight(s[:last], "\r")), ""}
	if comment == "%%" {
		return []edit{remove}
	}
	if strings.HasPrefix(comment, "%%{") || strings.Count(s[first:from], `"`)%2 == 1 {
		return nil // a directive, or the line starts inside a label
	}
	return []edit{{first, first, s[first:skipBlanks(s, first)] + comment + s[remove.end:last] + "\n"}, remove}
}

// skipTrailingComment passes over a comment that follows a statement on its line.
func (p *parser) skipTrailingComment() {
	s, at := p.src.text, p.lex.at
	if len(p.lex.modes) > 0 || p.tok.kind == tSpace || p.tok.kind == tNewline {
		return
	}
	start := skipBlanks(s, at)
	if !strings.HasPrefix(s[start:], "%%") || trim(s[strs.LineStart(s, start):start]) == "" {
		return
	}
	p.report(start, Error{Message: "a comment must have a line of its own", Fix: "move it to the line above", edits: p.liftComment(start)})
	p.lex.seek(strs.LineEnd(s, start))
}

// dropSpace reports the spaces that start at the next token as the fault, and passes over them.
func (p *parser) dropSpace(message string) {
	start := p.tok.start
	end := skipBlanks(p.src.text, start)
	p.report(start, Error{Message: message, Fix: "remove the space", edits: p.src.replace(start, end, "")})
	p.seek(end)
}

// afterSpace is the byte behind the spaces that start at the next token, or 0 if none start there.
func (p *parser) afterSpace() byte {
	if p.tok.kind != tSpace || !oneOf(p.src.text, p.tok.start, " \t") {
		return 0
	}
	return byteAt(p.src.text, skipBlanks(p.src.text, p.tok.start))
}

func (p *parser) twoWordsFollow() bool {
	s := p.src.text
	return isWord(p.afterSpace()) && isWord(byteAt(s, skipBlanks(s, skipTo(s, skipBlanks(s, p.tok.start), " \t\n;"))))
}

// likelyRemedy guesses why more follows a whole statement.
func (p *parser) likelyRemedy() string {
	s := p.src.text
	line := s[strs.LineStart(s, p.tok.start):p.tok.start]
	switch rest := s[p.tok.start:]; {
	case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "# ") || strings.HasPrefix(trim(line), "//") || strings.HasPrefix(trim(line), "#"):
		return "a comment starts with %%, on a line of its own"
	case p.tok.kind == tPipe || strings.HasSuffix(trim(line), ":") && holdsLink(line):
		return `an edge's label follows its link: a -->|"label"| b`
	case oneOf(rest, 0, "=<~.") || strings.HasPrefix(rest, "→"):
		return "write a link as -->, -.-> or ==>"
	}
	return idRemedy
}

const idRemedy = `an id is one word of letters, digits, "-" and "_"; other text goes in a label: id["any text"]`
