package diagram

import "strings"

// end is a node as one statement names it.
type end struct {
	id    string
	start int
}

// chain reads nodes and the links between them: a & b --> c --> d.
func (p *parser) chain() bool {
	from, ok := p.nodes()
	if ok && len(from) == 1 && separators.has(p.tok.kind) {
		if v := p.vertexOf[from[0].id]; v != nil && v.start == from[0].start {
			v.alone = true
		}
	}
	for ok && (p.tok.kind == tLink || p.tok.kind == tLinkStart || p.tok.kind == tEdgeID) {
		var link edge
		var to []end
		if link, ok = p.link(); !ok {
			break
		}
		if to, ok = p.nodes(); ok {
			p.connect(from, to, link)
		}
		from = to
	}
	return ok
}

// nodes reads one node, or several with " & " between.
func (p *parser) nodes() (ends []end, ok bool) {
	for {
		start := p.tok.start
		id, ok := p.node()
		if !ok {
			return nil, false
		}
		ends = append(ends, end{id, start})
		hasData := p.tok.kind == tShapeData
		if hasData && !p.shapeData(id, start) {
			return nil, false
		}
		if !p.spaces() {
			return ends, true
		}
		if !p.accept(tAmp) {
			return ends, !hasData || p.unexpected("a link or the end of the line", "put nothing but a link after @{ … }")
		}
		if !p.spaces() {
			return nil, p.unexpected("a space", "write: a & b")
		}
	}
}

// id reads an id, or returns "".
func (p *parser) id() string {
	if p.lenient {
		return p.lenientID()
	}
	return p.join(idPieces)
}

func (p *parser) node() (id string, ok bool) {
	start := p.tok.start
	if id = p.id(); id == "" {
		return "", p.missingNode()
	}
	p.markNode(start)
	v := p.vertex(id, start)
	if v == nil { // an edge has this id, and Mermaid ignores the label
		v = &vertex{}
	}
	v.declared = true
	if len(p.open) > 0 {
		sub := &p.open[len(p.open)-1]
		sub.Members = append(sub.Members, id)
	}
	if p.lenient && p.afterSpace() == '[' {
		p.dropSpace("no space may stand between an id and its label")
	}
	if p.tok.kind == tOpen {
		text, shape, ok := p.bracketed(false)
		if !ok {
			return "", false
		}
		v.label, v.Shape = text, shape
	}
	if p.accept(tClassMark) {
		name := p.id()
		if name == "" {
			return "", p.unexpected("a class's name", "write: id:::name")
		}
		p.addClass(id, name)
	}
	return id, true
}

// bracketed reads a node's label, or a subgraph's, with the brackets that give its shape.
func (p *parser) bracketed(subgraph bool) (label, Shape, bool) {
	open := p.tok
	text, shape, ok := p.shapeAndLabel()
	ok = ok && (!subgraph || open.text == "[")
	if !p.lenient {
		return text, shape, ok || p.unexpected("a label and its closing bracket", `quote the label: id["label"]`)
	}
	if ok && !p.holdsStrayAt(text) {
		return text, shape, true
	}
	return p.unquotedLabel(open, subgraph)
}

func (p *parser) shapeAndLabel() (text label, shape Shape, ok bool) {
	open, closers := p.tok.text, 1
	p.advance()
	switch {
	case open == "[|": // id[|key:value|label]
		if !p.accept(tWord) || !p.accept(tColon) || !p.accept(tWord) || !p.accept(tPipe) {
			return text, "", false
		}
		open = "["
	case (open == "(" || open == "{") && p.tok.kind == tOpen && p.tok.text == open:
		p.advance()
		open, closers = open+open, 2
	}
	if text, ok = p.text(); !ok {
		return text, "", false
	}
	closer := ""
	for ; closers > 0 && p.tok.kind == tClose; closers-- {
		if closer += p.tok.text; closers > 1 {
			p.advance()
		}
	}
	for _, b := range brackets {
		if closers == 0 && b.open == open && b.close == closer {
			p.advance()
			return text, b.shape, true
		}
	}
	return text, "", false
}

// text reads a label: unquoted text, or a quoted one that more may follow.
func (p *parser) text() (label, bool) {
	text := label{start: p.tok.start}
	if p.tok.kind == tString || p.tok.kind == tMarkdown {
		text.text, text.markdown = p.tok.text, p.tok.kind == tMarkdown
		text.start = p.tok.end - len(text.text)
		p.advance()
	}
	text.text += p.join(1 << tText)
	text.end = p.prev.end
	return text, text.text != ""
}

func (p *parser) link() (e edge, ok bool) {
	if p.tok.kind == tEdgeID {
		e.ID = restoreEntities(strings.Replace(p.tok.text, "@", "", 1))
		if p.advance(); p.tok.kind != tLink && p.tok.kind != tLinkStart {
			return e, p.report(p.prev.end-1, Error{Message: `Mermaid takes an unquoted "@" for the end of an edge's id`, Fix: `put it in a quoted label: id["a@b"]`})
		}
	}
	first := p.tok
	e.start, e.Pos = first.start, p.src.pos(first.start)
	if p.accept(tLinkStart) {
		return e, p.innerLabel(&e, first)
	}
	p.advance()
	e.setLink(first.text)
	p.checkGluedHead(first)
	if p.tok.kind != tPipe {
		return e, true
	}
	open := p.tok
	p.advance()
	e.label, ok = p.text()
	ok = ok && p.accept(tPipe)
	switch {
	case p.lenient && (!ok || p.holdsStrayAt(e.label)):
		e.label, _, ok = p.unquotedLabel(open, false)
	case !ok:
		p.unexpected(`a label and its closing "|"`, `quote the label: -->|"label"|`)
	}
	if ok && p.accept(tSpace) && p.lenient && p.afterSpace() > ' ' {
		p.dropSpace("only one space may follow an edge's label")
	}
	return e, ok
}

// innerLabel reads the rest of: -- label -->
func (p *parser) innerLabel(e *edge, first token) bool {
	var ok bool
	if e.label, ok = p.text(); !ok || p.tok.kind != tLink {
		return p.report(first.start, Error{
			Message: shown(first.text) + " starts a link with a label inside, which does not end as it must",
			Fix:     `write: a --> b, or a -->|"label"| b`,
		})
	}
	last := p.tok
	p.advance()
	e.setLink(last.text)
	p.checkInnerLabel(e, first, last)
	p.checkGluedHead(last)
	return true
}

// heads and tails spell the ends of a link. A line with no head is one character longer.
const (
	heads = "> ox"
	tails = "< ox"
)

// maxExtra bounds Edge.Extra, as Mermaid draws no link longer than ten ranks.
const maxExtra = 9

// setLink reads a link's look from its spelling, such as <-.->.
func (e *Edge) setLink(link string) {
	line := link[:len(link)-1]
	e.Head = NoHead
	if i := strings.IndexByte(heads, link[len(link)-1]); i >= 0 {
		e.Head = Head(i)
		line, e.Both = strings.CutPrefix(line, tails[i:i+1])
	}
	length := len(line) - 1
	switch dots := strings.Count(line, "."); {
	case dots > 0:
		e.Stroke, length = Dotted, dots
	case line[0] == '=':
		e.Stroke = Thick
	case line[0] == '~':
		e.Stroke = Invisible
	}
	e.Extra = min(length-1, maxExtra)
}
