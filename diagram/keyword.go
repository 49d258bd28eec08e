package diagram

import (
	"fmt"
	"slices"
	"strings"
)

// mention is a place where an id is written.
type mention struct {
	id       string
	start    int
	isNode   bool // a label may follow it
	isHeader bool // it is both id and title of a subgraph
}

// keywordEnd returns the end of the id that starts with the next token, a keyword.
func (p *parser) keywordEnd() int {
	s, start := p.src.text, p.tok.start
	// A quote may be part of an id, but after a keyword it hardly is.
	return skipTo(s[:wordEnd(s, start)], start, `"`)
}

// keywordStartsNode tells whether the keyword that starts a statement was meant as an id.
func (p *parser) keywordStartsNode() bool {
	s, t := p.src.text, p.tok
	if !keywords.has(t.kind) || !isWord(s[t.start]) {
		return false
	}
	word := skip(s, t.start, isWord)
	if end := p.keywordEnd(); end > word {
		return !strings.HasPrefix(s[word:], "%%") && !hasWord(s[t.start:], "flowchart-elk")
	}
	next := skipBlanks(s, word)
	link, _, _ := linkAt(s, next)
	return link != tBad || oneOf(s, word, "[({>:@") && t.kind != tSubgraph || s[word] > 0x7f && skipSpace(s, word) == word || strings.HasPrefix(s[next:], "& ")
}

// lenientID reads an id that may hold keywords, or start with the @ that oh-my-mermaid allows.
func (p *parser) lenientID() string {
	s, start := p.src.text, p.tok.start
	if p.tok.kind == tBad && s[start] == '@' && isWord(s[start+1]) {
		end := wordEnd(s, start+1)
		p.report(start, Error{Message: `an id cannot start with "@"`, Fix: fmt.Sprintf("put it in the label: %s[%s]", SafeID(s[start:end]), shown(s[start:end]))})
		p.seek(end)
		return s[start:end]
	}
	// After a link at the end of a line, a keyword starts the next statement.
	if keywords.has(p.tok.kind) && p.prev.kind == tLink && strings.Contains(s[p.prev.start:p.prev.end], "\n") && !p.keywordStartsNode() {
		return ""
	}
	end := start
	var clashes []int
	for p.tok.start == end {
		if idPieces.has(p.tok.kind) {
			end = p.tok.end
			p.advance()
		} else if keywords.has(p.tok.kind) && isWord(s[end]) {
			clashes = append(clashes, end)
			end = p.keywordEnd()
			p.seek(end)
		} else {
			break
		}
	}
	for _, at := range clashes[:min(len(clashes), maxErrors)] {
		first := start + strings.LastIndexByte(s[start:at], ',') + 1
		id := s[first:skipTo(s[:end], at, ",")]
		p.report(first, Error{
			Message: fmt.Sprintf("Mermaid takes the %s of the id %s for a keyword", shown(s[at:skip(s, at, isWord)]), shown(id)),
			Fix:     "use another id, such as " + shown(SafeID(id)),
			keyword: id,
		})
	}
	p.mentionAll(s[start:end], start)
	return s[start:end]
}

// mentionAll records the ids of a list with commas between.
func (p *parser) mentionAll(ids string, start int) {
	if !p.lenient || ids == "" {
		return
	}
	for id := range strings.SplitSeq(ids, ",") {
		p.mentions = append(p.mentions, mention{id: id, start: start})
		start += len(id) + 1
	}
}

// markNode notes that the id just read, from start on, stands for a node.
func (p *parser) markNode(start int) {
	if n := len(p.mentions); n > 0 && p.mentions[n-1].start == start {
		p.mentions[n-1].isNode = true
	}
}

func (p *parser) mentionSubgraph(id string, start int, isTitle bool) {
	if p.lenient && strings.HasPrefix(p.src.text[start:], id) {
		p.mentions = append(p.mentions, mention{id: id, start: start, isHeader: isTitle})
	}
}

// withholdRenames keeps Repair from renaming an id that may also stand in text that was not read:
// half a renaming would split the node in two.
func (p *parser) withholdRenames() {
	for i, e := range p.errors {
		if e.keyword != "" && (p.stopped || slices.ContainsFunc(p.skipped, func(text string) bool { return strings.Contains(text, e.keyword) })) {
			p.errors[i].keyword = ""
		}
	}
}
