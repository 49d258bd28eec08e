package sequence

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"omm/diagram"
	"omm/internal/plain"
)

// Print writes a diagram as Mermaid, which accepts it whatever the model holds. An id that Mermaid
// would misread gives way to a safe one. What it would refuse is left out: the end of an activation
// that never started, the creation of a participant that is in a box or was used before, and a
// destruction by a message that creates. It is for the caller to keep within diagram.MaxChars.
func Print(d *Diagram) string {
	p := &printer{
		names: diagram.NewNames(isReserved), depth: 1,
		cast: map[string]Participant{}, declared: map[string]bool{}, createdLater: map[string]bool{}, active: map[string]int{},
	}
	p.out.WriteString("sequenceDiagram\n")
	if title := escapeTitle(d.Title); title != "" {
		p.line("title", title)
	}
	p.participants(d)
	p.steps(d.Steps)
	return p.out.String()
}

// Spelling is the word that Print writes for an id, unless another id took it.
func Spelling(id string) string { return diagram.NewNames(isReserved).Word(id) }

type printer struct {
	out          strings.Builder
	depth        int
	names        *diagram.Names
	cast         map[string]Participant
	declared     map[string]bool
	createdLater map[string]bool // their first mention is a message that creates them
	active       map[string]int
}

func isReserved(word string) bool {
	return slices.ContainsFunc(slices.Concat(keywords, []string{"as", "title", "accTitle", "accDescr"}), func(keyword string) bool {
		return strings.EqualFold(word, keyword)
	})
}

func escape(text string) string { return diagram.Escape(text, acts) }

// escapeTitle is for the texts that Mermaid cleans as HTML, and draws on one line.
func escapeTitle(text string) string {
	return diagram.Escape(plain.Line(text), func(s string, i int, r rune) bool { return r == '<' || acts(s, i, r) })
}

// acts finds the start of a comment, the end of a statement, and the colon of a leading "wrap:".
func acts(s string, i int, r rune) bool {
	return r == '#' || r == ';' || r == ':' && slices.Contains([]string{"wrap", "nowrap"}, strings.TrimPrefix(s[:i], ":"))
}

func (p *printer) line(words ...string) {
	p.out.WriteString(strings.Repeat("    ", min(p.depth, diagram.MaxDepth)))
	p.out.WriteString(strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " "))
	p.out.WriteByte('\n')
}

// participants declares all who are there from the start, and each box at its first member.
func (p *printer) participants(d *Diagram) {
	var order []string
	add := func(who Participant) {
		if _, known := p.cast[who.ID]; !known {
			p.cast[who.ID], order = who, append(order, who.ID)
			p.names.Word(who.ID)
		}
	}
	for _, who := range d.Participants {
		add(who)
	}
	boxOf := map[string]*Box{}
	for i, box := range d.Boxes {
		for _, id := range box.Members {
			add(Participant{ID: id})
			boxOf[id] = cmp.Or(boxOf[id], &d.Boxes[i])
		}
	}
	mentions(d.Steps, func(id string, creates bool) {
		add(Participant{ID: id})
		if _, seen := p.createdLater[id]; !seen {
			p.createdLater[id] = creates && boxOf[id] == nil
		}
	})
	for _, id := range order {
		if box := boxOf[id]; box != nil && !p.declared[id] {
			p.line("box", colorOr(box.Color, "transparent"), escapeTitle(box.Title))
			p.depth++
			for _, member := range box.Members {
				if boxOf[member] == box {
					p.declare("", member)
				}
			}
			p.depth--
			p.line("end")
		} else if !p.createdLater[id] {
			p.declare("", id)
		}
	}
}

// mentions visits the participants of each step, in order.
func mentions(steps []Step, visit func(id string, creates bool)) {
	for _, step := range steps {
		switch step := step.(type) {
		case Message:
			visit(step.From, false)
			visit(step.To, step.Creates)
		case Note:
			if visit(step.At, false); step.spans() {
				visit(step.Through, false)
			}
		case Activation:
			visit(step.Of, false)
		case Block:
			for _, section := range step.Sections {
				mentions(section.Steps, visit)
			}
		}
	}
}

func (n Note) spans() bool { return n.Through != "" && n.Place != LeftOf && n.Place != RightOf }

// declare writes a participant's statement, and tells whether that was still to do.
func (p *printer) declare(prefix, id string) bool {
	if p.declared[id] {
		return false
	}
	p.declared[id] = true
	who, keyword, word := p.cast[id], "participant", p.names.Word(id)
	alias := ""
	if label := escape(cmp.Or(who.Label, id)); label != word && label != "" {
		alias = "as " + label
	}
	if who.Shape == Actor {
		keyword = "actor"
	} else if who.Shape != Rectangle && slices.Contains(shapes, who.Shape) {
		word += `@{"type": "` + string(who.Shape) + `"}`
	}
	p.line(prefix, keyword, word, alias)
	return true
}

func (p *printer) steps(steps []Step) {
	for _, step := range steps {
		switch step := step.(type) {
		case Message:
			p.message(step)
		case Note:
			p.note(step)
		case Activation:
			p.activation(step)
		case Autonumber:
			p.autonumber(step)
		case Block:
			p.block(step)
		}
	}
}

func (p *printer) message(m Message) {
	from, to := p.names.Word(m.From), p.names.Word(m.To)
	if created := p.declare("create", m.To); !created {
		if m.DestroysFrom {
			p.line("destroy", from)
		}
		if m.DestroysTo {
			p.line("destroy", to)
		}
	}
	arrow := string(Call)
	if slices.Contains(Arrows, m.Arrow) {
		arrow = string(m.Arrow)
	}
	// An arrow takes circles or one sign. What it cannot take gets a statement of its own.
	switch {
	case m.CentralFrom && m.CentralTo:
		arrow = "()" + arrow + "()"
	case m.CentralFrom:
		arrow = "()" + arrow
	case m.CentralTo:
		arrow += "()"
	case m.Activates:
		arrow, m.Activates = arrow+"+", false
		p.active[m.To]++
	case m.Deactivates && p.active[m.From] > 0 && !strings.HasSuffix(arrow, "-"):
		arrow, m.Deactivates = arrow+"-", false
		p.active[m.From]--
	}
	p.line(from+arrow+to+":", escape(m.Text))
	if m.Activates {
		p.activation(Activation{Of: m.To})
	}
	if m.Deactivates {
		p.activation(Activation{Of: m.From, Ends: true})
	}
}

func (p *printer) activation(a Activation) {
	if !a.Ends {
		p.active[a.Of]++
		p.line("activate", p.names.Word(a.Of))
	} else if p.active[a.Of] > 0 {
		p.active[a.Of]--
		p.line("deactivate", p.names.Word(a.Of))
	}
}

func (p *printer) note(n Note) {
	place, who := Over, p.names.Word(n.At)
	if n.Place == LeftOf || n.Place == RightOf {
		place = n.Place
	} else if n.spans() {
		who += "," + p.names.Word(n.Through)
	}
	p.line("Note", string(place), who+":", escape(n.Text))
}

func (p *printer) autonumber(a Autonumber) {
	// Mermaid reads two decimals, and no sign or exponent.
	number := func(n float64) string {
		if n = math.Round(n*100) / 100; n > 0 && n < math.MaxInt32 {
			return strconv.FormatFloat(n, 'f', -1, 64)
		}
		return ""
	}
	switch start, step := number(a.Start), number(a.Step); {
	case a.Off:
		p.line("autonumber off")
	case step != "":
		p.line("autonumber", cmp.Or(start, "1"), step)
	default:
		p.line("autonumber", start)
	}
}

// rectColor is a grey that shows on light and on dark pages.
const rectColor = "rgba(128, 128, 128, 0.15)"

// block writes a frame, or one for each section where the kind has no divider.
func (p *printer) block(b Block) {
	if !slices.Contains(blockKinds, b.Kind) {
		b.Kind = Opt
	}
	for i, section := range b.Sections {
		keyword, label := string(b.Kind), escape(section.Label)
		if i > 0 {
			keyword = cmp.Or(b.Kind.divider(), keyword)
		}
		if b.Kind == Rect {
			label = colorOr(section.Label, rectColor)
		}
		p.line(keyword, label)
		p.depth++
		p.steps(section.Steps)
		p.depth--
		if b.Kind.divider() == "" || i == len(b.Sections)-1 {
			p.line("end")
		}
	}
}
