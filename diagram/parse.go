package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"omm/internal/plain"
)

// These bound the work on a text that is far from a flowchart.
const (
	maxErrors  = 500
	maxSkipped = 50 // statements
)

// Parse reads a flowchart as Mermaid 11 does. There are errors exactly when Mermaid rejects
// the text or it is past one of omm's limits, and the chart then holds what could be made out.
// For another type of diagram it returns no chart and no errors.
func Parse(text string) (*Flowchart, []Error) {
	p := parse(text)
	return p.chart, p.errors
}

// ParseAsDrawn is Parse with the labels as Mermaid draws them, where List<String> is List.
// It serves to compare the two parsers.
func ParseAsDrawn(text string) (*Flowchart, []Error) {
	if f, errs := Parse(text); len(errs) > 0 || !strings.Contains(text, "<") {
		return f, errs
	}
	p := newParser(text, false)
	p.hidesTags = true
	p.run()
	return p.chart, nil
}

// parse reads the text by Mermaid's rules alone. If that fails it reads it again, leniently:
// guessing what was meant gives better messages and repairs, and so cannot touch the verdict.
func parse(text string) *parser {
	strict := newParser(text, false)
	if strict.tooLarge() {
		return strict
	}
	if strict.run(); len(strict.errors) == 0 {
		return strict
	}
	lenient := newParser(text, true)
	if lenient.run(); len(lenient.errors) == 0 {
		lenient.errors = strict.errors
	}
	return lenient
}

type parser struct {
	builder
	src     *source
	lex     lexer
	tok     token // the next token
	prev    token
	lenient bool
	// hidesTags drops from labels all that a browser takes for a tag, and not only markup.
	hidesTags bool
	// namesEdges is set when the text may use the ids that Mermaid makes up for edges.
	namesEdges bool

	errors   []Error
	failedAt int // where the last one lies in the prepared text
	stopped  bool
	headless bool      // the text may be anything, so one error says it all
	skipped  []string  // the text that was not understood
	mentions []mention // every id as written, when lenient
}

func newParser(text string, lenient bool) *parser {
	return &parser{builder: newBuilder(), src: newSource(text), lenient: lenient}
}

func (p *parser) run() {
	p.prepare()
	if typeOf(p.src.text) != "" {
		if len(p.errors) == 0 {
			p.chart = nil
		}
		return
	}
	p.checkWhole()
	p.src.encode()
	p.src.rewrite(spaceAfterBraces(p.src.text))
	p.lex = lexer{s: p.src.text, lenient: p.lenient, noAt: !strings.Contains(p.src.text, "@")}
	p.namesEdges = strings.Contains(p.src.text, "L_")
	p.advance()
	if !p.header() {
		p.recoverHeader()
	}
	for !p.stopped && p.tok.kind != tEOF {
		if start := p.tok; !p.statement() {
			p.skipLine(start.start)
		}
	}
	for len(p.open) > 0 {
		p.report(p.open[len(p.open)-1].start, Error{Message: "this subgraph has no end", Fix: `close it with a line that says "end"`})
		p.closeSubgraph()
	}
	p.finish()
	p.withholdRenames()
	p.sortFaults()
}

func (p *parser) tooLarge() bool {
	if len(p.src.text) <= MaxBytes {
		return false
	}
	p.report(0, Error{Kind: TooLarge, Message: "the diagram is larger than 1 MB", Fix: "split it into smaller diagrams"})
	return true
}

func (p *parser) sortFaults() {
	for _, list := range [][]Error{p.errors, p.chart.pitfalls} {
		slices.SortStableFunc(list, func(a, b Error) int { return cmp.Compare(a.Offset, b.Offset) })
	}
}

// checkWhole makes the checks that Mermaid makes on the text as a whole.
func (p *parser) checkWhole() {
	text := p.src.text
	if i := findC4(text); i >= 0 {
		p.report(i, Error{Message: "Mermaid takes any text that holds this word for a C4 diagram", Fix: "write its 4 as #52;"})
	}
	if len(text) <= MaxChars {
		return
	}
	if n := len(utf16.Encode([]rune(text))); n > MaxChars {
		p.warn(0, Error{
			Kind:    TooLarge,
			Message: fmt.Sprintf("the diagram has %s, and GitHub draws at most %s", plain.Count(n, "character"), plain.Number(MaxChars)),
			Fix:     "split it into smaller diagrams",
		})
	}
}

// report records an error at an offset of the prepared text. It returns false, for the caller to pass on.
func (p *parser) report(offset int, e Error) bool {
	p.failedAt = offset
	if p.stopped || p.headless {
		return false
	}
	if offset >= len(p.src.text)-1 { // past the end there is no line to show
		offset = max(0, len(strings.TrimRightFunc(p.src.text, isSpace))-1)
	}
	e.Pos = p.src.pos(offset)
	if !slices.ContainsFunc(p.errors, func(old Error) bool { return old.Pos == e.Pos || e.keyword != "" && old.keyword == e.keyword }) {
		p.errors = append(p.errors, e)
	}
	p.stopped = !p.lenient || len(p.errors) == maxErrors
	return false
}

// warn records a pitfall.
func (p *parser) warn(offset int, e Error) {
	if len(p.chart.pitfalls) < maxErrors && !p.headless {
		e.Pos = p.src.pos(offset)
		p.chart.pitfalls = append(p.chart.pitfalls, e)
	}
}

func (p *parser) advance() {
	p.prev = p.tok
	if p.lenient {
		p.skipTrailingComment()
	}
	p.tok = p.lex.next()
}

// seek goes on at offset, outside any label.
func (p *parser) seek(offset int) {
	p.lex.seek(offset)
	p.advance()
}

func (p *parser) accept(kind tokenKind) bool {
	if p.tok.kind != kind {
		return false
	}
	p.advance()
	return true
}

// spaces takes a run of white space, and tells whether there was one.
func (p *parser) spaces() bool {
	found := p.tok.kind == tSpace
	for p.accept(tSpace) {
	}
	return found
}

// join takes a run of tokens of the given kinds, and returns their text.
func (p *parser) join(set kinds) string {
	if !set.has(p.tok.kind) {
		return ""
	}
	first := p.tok.text
	if p.advance(); !set.has(p.tok.kind) {
		return first
	}
	text := []byte(first)
	for ; set.has(p.tok.kind); p.advance() {
		text = append(text, p.tok.text...)
	}
	return string(text)
}

func (p *parser) header() bool {
	const fix = `start with a line such as "graph LR"`
	if !p.accept(tGraph) {
		message := "the text does not start with a diagram's type"
		if p.tok.kind == tEOF || p.src.text == "\n" {
			message = "the diagram is empty"
		} else if strings.HasPrefix(p.src.text, "---") {
			message = "front matter must start on the very first line, and end with a line of ---"
		}
		p.report(0, Error{Kind: BadHeader, Message: message, Fix: fix})
		p.headless = true
		return false
	}
	if p.tok.kind != tHeading {
		return p.report(p.tok.start, Error{Kind: BadHeader, Message: "the direction must be LR, RL, TB, TD or BT", Fix: fix})
	}
	direction := p.tok.text
	p.advance()
	if direction == "" {
		p.warn(0, Error{Kind: NoDirection, Message: "the header names no direction", Fix: fix})
		return true
	}
	p.chart.Direction = direction
	if p.accept(tSemicolon) {
		return true
	}
	if p.spaces(); p.accept(tNewline) {
		return true
	}
	return p.report(p.tok.start, Error{Kind: BadHeader, Message: "the header's line must end after the direction", Fix: "start the diagram on the next line"})
}
