package sequence

import (
	"slices"
	"strconv"
	"strings"

	"omm/diagram"
)

// Header is the word that starts a sequence diagram.
const Header = "sequenceDiagram"

// Parse reads a sequence diagram as Mermaid 11 does. There are errors exactly when Mermaid rejects
// the text or it is past one of omm's limits, and the diagram then holds what could be made out.
func Parse(text string) (*Diagram, []diagram.Error) {
	scanner := diagram.NewScanner(text)
	p := &parser{lexer: lexer{scanner}, builder: newBuilder(scanner)}
	if p.header() {
		for !p.Done() {
			if t := p.next(); !p.statement(t) {
				p.skipLine()
			}
		}
	}
	d := p.finish()
	errors, pitfalls := p.Faults()
	d.pitfalls = pitfalls
	return d, errors
}

type parser struct {
	lexer
	*builder
	start int // of the statement
}

func (p *parser) header() bool {
	t := p.next()
	for t.kind == tEnd && !p.Done() {
		t = p.next()
	}
	return t.is(Header) || p.Report(t.start, diagram.Error{Message: "the text does not start with " + Header, Fix: "give that word a line of its own"})
}

// skipLine goes on after a faulty statement, at the line after its start.
func (p *parser) skipLine() {
	p.At, p.lost = p.start, true
	p.Until("\n")
}

// expected reports a token that does not fit, and names the cause where it is a common one.
func (p *parser) expected(t token, want, fix string) bool {
	if p.start > 0 && strings.HasSuffix(strings.TrimRightFunc(p.Text[:p.start], isBlank), ";") {
		return p.Report(p.start, diagram.Error{Message: `a ";" ends the statement, and what follows it is none`, Fix: "write the ; as #59;"})
	}
	// A blank at a line's end hides that end from Mermaid, so the token may lie on a later line.
	if end := p.start + strings.IndexByte(p.Text[p.start:], '\n'); end >= p.start && t.start > end {
		if t.start = end; want == lineEnd {
			return p.Report(end, diagram.Error{Message: "Mermaid misses this line's end, as a space comes before it", Fix: "remove the space"})
		}
	}
	return p.Expected(t.start, want, fix)
}

const lineEnd = "the end of the line"

func (p *parser) end() bool {
	t := p.next()
	return t.kind == tEnd || p.expected(t, lineEnd, "give each statement a line of its own")
}

func (p *parser) statement(t token) bool {
	p.start = t.start
	if p.box != nil && t.kind != tEnd && !slices.ContainsFunc([]string{"participant", "actor", "destroy", "end"}, t.is) {
		p.Report(t.start, diagram.Error{Message: "a box holds only participants", Fix: `close the box with "end" before this line`})
		p.box, p.lost = nil, true
	}
	switch t.kind {
	case tEnd, tAccessibility:
	case tStray:
		p.Warn(t.start, diagram.Error{Kind: diagram.Misleading, Message: `Mermaid ignores this "` + t.text + `"`, Fix: "remove it"})
	case tTitle:
		p.d.Title = diagram.Unescape(t.text)
	case tName:
		return p.message(t)
	case tKeyword:
		return p.keywordStatement(t)
	default:
		return p.expected(t, "a statement", `write a message as "A->>B: text"`)
	}
	return true
}

func (p *parser) keywordStatement(t token) bool {
	ahead := *p.Scanner
	if ahead.While(isBlank); ahead.Sees("->", "-->", "-)", "--)") && !slices.Contains(blockKinds, BlockKind(t.text)) && !isDivider(t.text) && t.text != "box" {
		return p.notAName(t)
	}
	switch t.text {
	case "participant", "actor", "destroy":
		return p.participant(t, false)
	case "create":
		if t = p.next(); !t.is("participant") && !t.is("actor") && !t.is("destroy") {
			return p.expected(t, `"participant" or "actor"`, `write "create participant A"`)
		}
		return p.participant(t, true)
	case "activate", "deactivate":
		id, ok := p.declared()
		return ok && p.end() && p.addActivation(t.start, Activation{id, t.text == "deactivate"})
	case "autonumber":
		return p.autonumber()
	case "note":
		return p.note()
	case "links", "link", "properties", "details":
		id, ok := p.participantName(p.next())
		_, ok = p.text(ok)
		if ok {
			p.mention(id)
		}
		return ok
	case "box":
		color, title := cutColor(p.rest())
		p.openBox(t.start, Box{Title: label(title), Color: color})
	case "end":
		p.close(t.start)
	default:
		if isDivider(t.text) {
			p.divide(t.start, t.text, label(p.rest()))
		} else if slices.Contains(blockKinds, BlockKind(t.text)) {
			p.openBlock(t.start, BlockKind(t.text), label(p.rest()))
		} else {
			return p.expected(t, "a statement", `write a message as "A->>B: text", and a note as "Note over A: text"`)
		}
	}
	return true
}

func isDivider(word string) bool {
	return slices.ContainsFunc(blockKinds, func(k BlockKind) bool { return k.divider() == word })
}

// label returns what a reader sees of a statement's text.
func label(text string) string {
	text = trim(text)
	for _, prefix := range []string{"wrap:", "nowrap:", ":wrap:", ":nowrap:"} {
		if rest, ok := strings.CutPrefix(text, prefix); ok {
			return diagram.Unescape(trim(rest))
		}
	}
	return diagram.Unescape(text)
}

func (p *parser) declared() (id string, ok bool) {
	p.While(isBlank)
	start := p.At
	id = p.declaredName()
	return id, id != "" || p.Expected(start, "an id with none of < > : , @", `use a plain id, and show any text with "participant id as text"`)
}

func (p *parser) participant(keyword token, created bool) bool {
	id, ok := p.declared()
	if !ok {
		return false
	}
	who := declaration{id: id, at: keyword.start, shape: Shape(keyword.text)}
	if keyword.is("destroy") {
		who.shape = "participant"
	} else if p.Take("@{") && !p.settings(&who) {
		return false
	}
	if !keyword.is("destroy") && p.seesAlias() {
		if p.While(isBlank); p.Take("as") {
			if text := label(p.rest()); text != id || !who.labelled {
				who.label, who.labelled = text, true
			}
		}
	}
	switch {
	case !p.end():
		return false
	case created:
		p.create(who)
	case keyword.is("destroy"):
		p.destroyed, p.due = append(p.destroyed, id), who
	default:
		p.declare(who)
	}
	return true
}

// settings reads the rest of a participant's @{…}.
func (p *parser) settings(who *declaration) bool {
	const fix = `write it as @{"type": "database"}`
	start := p.At - len("@{")
	text := p.Until("}")
	if !p.Take("}") || text == "" {
		return p.Report(start, diagram.Error{Message: `"@{" is empty or never closed`, Fix: fix})
	}
	values, err := diagram.Settings(trim(text))
	if err != nil {
		p.Report(start, diagram.Error{Message: "these settings are not valid YAML: " + err.Error(), Fix: fix})
	}
	if shape, ok := values["type"]; ok {
		if who.shape = Shape(shape); shape != "participant" && !slices.Contains(shapes, who.shape) {
			p.Warn(start, diagram.Error{
				Kind: diagram.Misleading, Message: "Mermaid draws no participant of the type " + diagram.Quote(shape),
				Fix: "use participant, actor, boundary, control, entity, database, collections or queue",
			})
		}
	}
	if alias, ok := values["alias"]; ok {
		who.label, who.labelled = diagram.Unescape(alias), true
	}
	return true
}

func (p *parser) notAName(t token) bool {
	return p.Report(t.start, diagram.Error{
		Message: "Mermaid takes " + diagram.Quote(p.Text[t.start:t.start+len(t.text)]) + " for a keyword",
		Fix:     `give the participant another id, and show this word with "participant id as word"`,
	})
}

func (p *parser) participantName(t token) (id string, ok bool) {
	if t.kind == tKeyword && !strings.Contains(p.Text[p.start:t.start], "\n") {
		return "", p.notAName(t)
	}
	return t.text, t.kind == tName || p.expected(t, "a participant", `write a message as "A->>B: text", and a note as "Note over A: text"`)
}

// text reads a colon and the rest of a statement, if all went well so far.
func (p *parser) text(ok bool) (string, bool) {
	if !ok {
		return "", false
	}
	return p.textFrom(p.next())
}

func (p *parser) textFrom(t token) (string, bool) {
	if t.kind != tText {
		return "", p.expected(t, `":"`, `end the statement with ": text"; the text may be empty`)
	}
	return label(t.text), p.end()
}

func (p *parser) message(from token) (ok bool) {
	m := Message{From: from.text}
	t := p.next()
	if m.CentralFrom = t.is("()"); m.CentralFrom {
		t = p.next()
	}
	if t.kind != tArrow {
		return p.expected(t, "an arrow after "+diagram.Quote(from.text), `write a message as "A->>B: text"`)
	}
	m.Arrow, t = Arrow(t.text), p.next()
	m.CentralTo, m.Activates, m.Deactivates = t.is("()"), t.is("+") && !m.CentralFrom, t.is("-") && !m.CentralFrom
	if m.CentralTo || m.Activates || m.Deactivates {
		t = p.next()
	}
	m.To, ok = p.participantName(t)
	if m.Text, ok = p.text(ok); ok {
		p.addMessage(from.start, m)
	}
	return ok
}

func (p *parser) note() (ok bool) {
	t := p.next()
	n := Note{Place: Place(t.text)}
	if t.kind != tKeyword || !slices.Contains([]Place{Over, LeftOf, RightOf}, n.Place) {
		return p.expected(t, `"over", "left of" or "right of"`, `write "Note over A: text"; a participant cannot have the id "note"`)
	}
	if n.At, ok = p.participantName(p.next()); !ok {
		return false
	}
	if t = p.next(); n.Place == Over && t.is(",") {
		if n.Through, ok = p.participantName(p.next()); !ok {
			return false
		}
		t = p.next()
	}
	if n.Text, ok = p.textFrom(t); ok {
		p.addNote(n)
	}
	return ok
}

func (p *parser) autonumber() bool {
	var a Autonumber
	t := p.next()
	if a.Off = t.is("off"); a.Off {
		t = p.next()
	}
	for _, number := range []*float64{&a.Start, &a.Step} {
		if t.kind == tNumber && !a.Off {
			*number, _ = strconv.ParseFloat(t.text, 64)
			t = p.next()
		}
	}
	if t.kind != tEnd {
		return p.expected(t, lineEnd, `write "autonumber", "autonumber 10 5" or "autonumber off"`)
	}
	p.add(a)
	return true
}
