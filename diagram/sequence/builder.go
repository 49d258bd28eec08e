package sequence

import (
	"slices"

	"omm/diagram"
)

// builder turns statements into a Diagram, and checks that they make sense together.
type builder struct {
	scanner *diagram.Scanner
	d       Diagram
	index   map[string]int // into d.Participants
	boxOf   map[string]int // into d.Boxes
	box     *int           // where the open box starts; it is the last of d.Boxes
	open    []openBlock
	active  map[string]int
	// activated holds each activate statement, whose participant may come later.
	activated []declaration
	// The next message must go to the one created, or else touch the last one destroyed, which is due.
	created, due declaration
	destroyed    []string
	// lost is set once a statement was skipped. Later ones may then only seem out of place.
	lost bool
}

type openBlock struct {
	Block
	at int
}

// declaration is a participant as one statement names it.
type declaration struct {
	id, label string
	labelled  bool
	shape     Shape
	at        int
}

func newBuilder(s *diagram.Scanner) *builder {
	return &builder{scanner: s, index: map[string]int{}, boxOf: map[string]int{}, active: map[string]int{}}
}

func (b *builder) fail(at int, message, fix string) {
	if !b.lost {
		b.scanner.Report(at, diagram.Error{Message: message, Fix: fix})
	}
}

func (b *builder) add(step Step) {
	steps := &b.d.Steps
	if len(b.open) > 0 {
		sections := b.open[len(b.open)-1].Sections
		steps = &sections[len(sections)-1].Steps
	}
	*steps = append(*steps, step)
}

// mention adds a participant that is not known yet, and tells whether it did.
func (b *builder) mention(id string) bool {
	_, known := b.index[id]
	if !known {
		b.index[id] = len(b.d.Participants)
		b.d.Participants = append(b.d.Participants, Participant{ID: id, Label: diagram.Unescape(id)})
	}
	return !known
}

// declare adds a participant. One that is known changes only if it is given a label.
func (b *builder) declare(who declaration) {
	if isNew := b.mention(who.id); isNew || who.labelled {
		known := &b.d.Participants[b.index[who.id]]
		if known.Shape = who.shape; who.shape == "participant" {
			known.Shape = Rectangle
		}
		if who.labelled {
			known.Label = who.label
		}
	}
	if b.box == nil {
		return
	}
	last := len(b.d.Boxes) - 1
	if box, boxed := b.boxOf[who.id]; !boxed {
		b.boxOf[who.id], b.d.Boxes[last].Members = last, append(b.d.Boxes[last].Members, who.id)
	} else if box != last {
		b.fail(who.at, diagram.Quote(who.id)+" is in another box already", "keep it in one box")
	}
}

func (b *builder) create(who declaration) {
	if _, known := b.index[who.id]; known {
		b.fail(who.at, diagram.Quote(who.id)+" cannot be created, as it exists already", "remove its earlier mention, or give this one another id")
	}
	b.declare(who)
	b.created = who
}

func (b *builder) addMessage(at int, m Message) {
	b.mention(m.From)
	b.mention(m.To)
	if created := b.created; created.id != "" {
		if m.Creates, b.created = m.To == created.id, (declaration{}); !m.Creates {
			b.fail(created.at, "the next message does not go to "+diagram.Quote(created.id), "put this line just before the message that creates it")
		}
	} else if due := b.due; due.id != "" {
		m.DestroysFrom, m.DestroysTo = slices.Contains(b.destroyed, m.From) && m.From != m.To, slices.Contains(b.destroyed, m.To)
		if b.due, b.destroyed = (declaration{}), nil; due.id != m.From && due.id != m.To {
			b.fail(due.at, "the next message is neither from nor to "+diagram.Quote(due.id), "put this line just before its last message")
		}
	}
	if m.Activates {
		b.active[m.To]++
	} else if m.Deactivates {
		b.deactivate(at, m.From)
	}
	b.add(m)
}

func (b *builder) deactivate(at int, id string) {
	if b.active[id] == 0 {
		b.fail(at, diagram.Quote(id)+" is deactivated, but is not active", "activate it first; Mermaid counts down the page, so deactivate it in one branch only")
		return
	}
	b.active[id]--
}

func (b *builder) addActivation(at int, a Activation) bool {
	if a.Ends {
		b.deactivate(at, a.Of)
	} else {
		b.active[a.Of]++
		b.activated = append(b.activated, declaration{id: a.Of, at: at})
	}
	b.add(a)
	return true
}

func (b *builder) addNote(n Note) {
	if b.mention(n.At); n.Through != "" {
		b.mention(n.Through)
	}
	b.add(n)
}

func (b *builder) openBox(at int, box Box) {
	b.d.Boxes, b.box = append(b.d.Boxes, box), &at
}

func (b *builder) openBlock(at int, kind BlockKind, label string) {
	b.open = append(b.open, openBlock{Block{kind, []Section{{Label: label}}}, at})
}

func (b *builder) divide(at int, keyword, label string) {
	if len(b.open) == 0 || b.open[len(b.open)-1].Kind.divider() != keyword {
		owner := blockKinds[slices.IndexFunc(blockKinds, func(k BlockKind) bool { return k.divider() == keyword })]
		b.scanner.Report(at, diagram.Error{
			Message: `"` + keyword + `" can only stand directly in "` + string(owner) + `"`,
			Fix:     `start the block with "` + string(owner) + `", and end any block inside it first`,
		})
		return
	}
	block := &b.open[len(b.open)-1]
	block.Sections = append(block.Sections, Section{Label: label})
}

func (b *builder) close(at int) {
	switch last := len(b.open) - 1; {
	case b.box != nil:
		b.box = nil
	case last < 0:
		b.fail(at, `this "end" closes no block`, "remove it")
	default:
		block := b.open[last].Block
		b.open = b.open[:last]
		b.add(block)
	}
}

func (b *builder) finish() *Diagram {
	const fix = `close it with a line that says "end"`
	if b.box != nil {
		b.scanner.Report(*b.box, diagram.Error{Message: "this box has no end", Fix: fix})
		b.box = nil
	}
	for _, block := range b.open {
		b.scanner.Report(block.at, diagram.Error{Message: `this "` + string(block.Kind) + `" has no end`, Fix: fix})
	}
	for len(b.open) > 0 {
		b.close(0)
	}
	for _, who := range b.activated {
		if _, known := b.index[who.id]; !known && !b.lost {
			b.scanner.Warn(who.at, diagram.Error{Kind: diagram.Undrawable, Message: diagram.Quote(who.id) + " is activated, but is no participant", Fix: "declare it, or fix its spelling"})
		}
	}
	return &b.d
}
