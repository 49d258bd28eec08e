package er

import (
	"slices"
	"strings"

	"omm/diagram"
)

// Header is the word that starts an entity diagram.
const Header = "erDiagram"

// Parse reads an entity diagram as Mermaid 11 does. There are errors exactly when Mermaid rejects
// the text or it is past one of omm's limits, and the diagram then holds what could be made out.
func Parse(text string) (*Diagram, []diagram.Error) {
	p := &parser{lexer: lexer{Scanner: diagram.NewScanner(text)}, index: map[string]int{}}
	if p.advance(); p.accept(Header) {
		for p.tok.kind != tEOF {
			if !p.statement() {
				p.skipLine(inStatements)
			}
		}
	} else {
		p.Report(0, diagram.Error{Message: "the text does not start with " + Header, Fix: "give that word a line of its own"})
	}
	for _, open := range p.subgraphs {
		p.Report(open.start, diagram.Error{Message: "this subgraph has no end", Fix: `close it with a line that says "end"`})
	}
	errors, pitfalls := p.Faults()
	p.d.pitfalls = pitfalls
	return &p.d, errors
}

type parser struct {
	lexer
	tok       token // the next token
	d         Diagram
	index     map[string]int // into d.Entities
	subgraphs []token        // the open ones: where each starts, and its id
}

const (
	relationshipFix = `write a relationship as A ||--o{ B : "label"`
	nameFix         = `put a name in quotes if it is no single word, or is a keyword such as class, end, one or to; write % as #37; and \ as #92;`
)

func (p *parser) advance() { p.tok = p.next() }

func (p *parser) accept(sign string) bool {
	found := p.tok.is(sign)
	if found {
		p.advance()
	}
	return found
}

// take returns the next token's text, and passes over it, if it is of one of the kinds.
func (p *parser) take(kinds ...tokenKind) (text string, ok bool) {
	if !slices.Contains(kinds, p.tok.kind) {
		return "", false
	}
	text = p.tok.text
	p.advance()
	return text, true
}

func (p *parser) expected(want, fix string) bool {
	if strings.HasPrefix(p.Text[p.tok.start:], "%%") {
		return p.Report(p.tok.start, diagram.Error{Message: "a comment needs a line of its own, and some text", Fix: "move it to the line above"})
	}
	return p.Expected(p.tok.start, want, fix)
}

// skipLine goes on after the line of a token that does not fit. If that line opens a list of
// attributes, the list is passed over too.
func (p *parser) skipLine(m mode) {
	p.At, p.mode = p.tok.start, m
	if line := p.Until("\n"); m == inStatements && strings.HasSuffix(strings.TrimSpace(line), "{") {
		p.Until("}")
		p.Take("}")
	} else if m == inAttributes && strings.Contains(line, "}") {
		p.At = p.tok.start + strings.LastIndexByte(line, '}')
	}
	p.advance()
}

func (p *parser) statement() bool {
	switch t := p.tok; {
	case t.kind == tAccessibility && p.At == len(p.Text):
		p.Report(t.start, diagram.Error{Message: "the diagram ends within this statement", Fix: "give it its text, and close any brace"})
		p.advance()
	case t.kind == tNewline, t.kind == tAccessibility:
		p.advance()
	case t.kind == tDirection:
		if p.advance(); len(p.subgraphs) == 0 {
			p.d.Direction = t.text
		}
	case p.accept("class"):
		entities := p.ids()
		return entities && p.ids()
	case p.accept("style"), p.accept("classDef"):
		return p.ids() && p.styles()
	case p.accept("subgraph"):
		p.subgraphs = append(p.subgraphs, token{start: t.start, text: p.tok.text})
		return p.subgraph()
	case t.is("end") && len(p.subgraphs) > 0:
		p.subgraphs = p.subgraphs[:len(p.subgraphs)-1]
		p.advance()
	default:
		return p.entityOrRelationship()
	}
	return true
}

func (p *parser) name() (string, bool) {
	name, ok := p.take(tWord, tName, tNumber)
	return name, ok || p.expected("an entity's name", nameFix)
}

func (p *parser) ids() bool {
	for {
		if _, ok := p.take(tWord); !ok {
			return p.expected("an id or a class", `write "class A,B name"; as an entity's name, class and style need quotes`)
		}
		if !p.accept(",") {
			return true
		}
	}
}

func (p *parser) styles() bool {
	const fix = "write styles as fill:#f9f,stroke:#333, with no dots, brackets or trailing spaces"
	for more := true; more; more = p.accept(",") {
		start := p.tok.start
		for p.tok.kind == tWord || p.tok.is(":") || p.tok.is("#") {
			p.advance()
		}
		if p.tok.start == start {
			return p.expected("a style", fix)
		}
	}
	// After a ";" the lexer still reads styles, so only the line's end can follow.
	p.accept(";")
	return p.tok.kind == tNewline || p.expected("the end of the styles", fix)
}

func (p *parser) subgraph() bool {
	if _, ok := p.name(); !ok {
		return false
	}
	if p.accept("[") {
		for more := true; more; more = !p.accept("]") {
			if _, ok := p.name(); !ok {
				return false
			}
		}
	}
	return p.tok.kind == tNewline || p.expected("the end of the line", `write subgraph id["title"]`)
}

func (p *parser) entity(id string) *Entity {
	if n := len(p.subgraphs); n > 0 && p.subgraphs[n-1].text == id {
		p.Warn(p.subgraphs[n-1].start, diagram.Error{Kind: diagram.Undrawable, Message: "this subgraph holds an entity with its own id", Fix: "give the subgraph another id"})
	}
	if _, known := p.index[id]; !known {
		p.index[id] = len(p.d.Entities)
		p.d.Entities = append(p.d.Entities, Entity{ID: id})
	}
	return &p.d.Entities[p.index[id]]
}

func (p *parser) classes() bool { return !p.accept(":::") || p.ids() }

func (p *parser) entityOrRelationship() bool {
	id, ok := p.name()
	if !ok {
		return false
	}
	e, aliased := p.entity(id), p.accept("[")
	if aliased {
		alias, ok := p.name()
		if !ok || !p.accept("]") && !p.expected(`"]"`, nameFix) {
			return false
		}
		if e.Label == "" {
			e.Label = diagram.Unescape(alias)
		}
	}
	switch ok := p.classes(); {
	case !ok:
		return false
	case p.tok.is("{"):
		p.attributes(e)
	case p.tok.kind == tCardinality && !aliased:
		return p.relationship(id)
	case p.tok.kind == tLine:
		return p.expected("a cardinality", relationshipFix)
	}
	return true
}

func (p *parser) relationship(from string) (ok bool) {
	r := Relationship{From: from, FromCount: p.tok.count}
	p.advance()
	line, ok := p.take(tLine)
	if !ok {
		return p.expected(`"--" or ".."`, relationshipFix)
	}
	r.Dashed, r.ToCount = line == "..", p.tok.count
	if _, ok := p.take(tCardinality); !ok {
		return p.expected("a cardinality", relationshipFix)
	}
	if r.To, ok = p.name(); !ok || !p.classes() || !p.accept(":") && !p.expected(`":" and a label`, relationshipFix+`; the label may be ""`) {
		return false
	}
	if r.Label, ok = p.take(tWord, tName, tText); !ok {
		return p.expected("a label", "put the label in quotes")
	}
	switch p.tok.kind {
	case tCardinality, tLine:
		return p.Report(p.tok.start, diagram.Error{Message: "a label of several words needs quotes", Fix: "put the label in quotes"})
	case tWord:
		p.Warn(p.tok.start, diagram.Error{Kind: diagram.Misleading, Message: "a label ends after one word, so Mermaid draws " + diagram.Quote(p.tok.text) + " as an entity", Fix: "put the label in quotes"})
	}
	r.Label = diagram.Unescape(r.Label)
	p.entity(r.To)
	p.d.Relationships = append(p.d.Relationships, r)
	return true
}

func (p *parser) attributes(e *Entity) {
	start := p.tok.start
	ownLine := false // the last attribute started a line
	for p.advance(); !p.accept("}"); {
		if p.tok.kind == tEOF {
			p.Report(start, diagram.Error{Message: `"{" is never closed`, Fix: `end the attributes with "}"`})
			return
		}
		startsLine := strings.HasSuffix(strings.TrimRight(p.Text[:p.tok.start], " \t"), "\n")
		if ownLine && !startsLine && p.tok.kind == tWord {
			p.Warn(p.tok.start, diagram.Error{
				Kind: diagram.Misleading, Message: "Mermaid takes " + diagram.Quote(p.tok.text) + " for the type of a further attribute",
				Fix: "put a type or name of several words in `backticks`, and a comment in quotes",
			})
		}
		ownLine = startsLine
		if a, ok := p.attribute(); ok {
			e.Attributes = append(e.Attributes, a)
		} else {
			p.skipLine(inAttributes)
		}
	}
}

func (p *parser) attribute() (a Attribute, ok bool) {
	const fix = "write an attribute as: type name PK, FK \"comment\"; put a type or name with other characters in `backticks`"
	if a.Type, ok = p.take(tWord); !ok {
		return a, p.expected("an attribute's type", fix)
	}
	if p.accept("?") {
		a.Type += "?"
	}
	if a.Name, ok = p.take(tWord); !ok {
		return a, p.expected("a name after the type "+diagram.Quote(a.Type), fix)
	}
	for more := p.tok.kind == tKey; more; more = p.accept(",") {
		key, ok := p.take(tKey)
		if !ok {
			return a, p.expected("PK, FK or UK", fix)
		}
		a.Keys = append(a.Keys, Key(strings.ToUpper(key)))
	}
	a.Comment, _ = p.take(tText)
	a.Type, a.Name, a.Comment = diagram.Unescape(a.Type), diagram.Unescape(a.Name), diagram.Unescape(a.Comment)
	return a, true
}
