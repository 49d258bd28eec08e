package draw

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"omm/diagram"
	"omm/diagram/sequence"
)

var (
	// A sequence is read across, so its heads are narrower than nodes and its texts run longer than an arrow's.
	headFace    = &face{class: "name", size: 14, leading: 18, bold: true, measure: 110}
	messageFace = &face{class: "label", size: 13, leading: 15, measure: 260}
	keywordFace = &face{class: "title", size: 12, leading: 15, bold: true, measure: 260}
	numberFace  = &face{class: "detail", size: 10.5, leading: 12, measure: 100}
)

const (
	headGap  = 10 // between two participants
	rowGap   = 12 // below a step
	blockPad = 9  // between a block's frame and its steps
	selfLoop = 24 // how far a message to oneself reaches out
	// nearSender keeps the text of a long arrow in the same window as its start.
	nearSender = 120
	// sharedWidth is what the spaces between lifelines may take for their texts: about a window.
	// A longer text runs over the next lifeline.
	sharedWidth = 900
)

// timeline lays a sequence diagram out from the top down.
type timeline struct {
	*Picture
	y float64 // where the next step starts
	// What is neither a participant nor a message, in the order in which it is painted.
	frames, marks []func(*svgWriter)
	active        map[*box][]float64 // where each bar that is still open starts
}

// Sequence lays out a sequence diagram. Its participants are the picture's nodes, and its messages, in order, the edges.
func Sequence(d *sequence.Diagram) *Picture {
	t := &timeline{Picture: &Picture{byID: map[string]*box{}}, active: map[*box][]float64{}}
	for _, p := range d.Participants {
		t.participant(p)
	}
	all := t.placeHeads(d.Steps)
	t.y = all.max().y + rowGap + 4
	all = t.steps(d.Steps, all)
	for _, b := range t.boxes {
		for range t.active[b] {
			t.activate(b, true)
		}
	}
	all = all.union(rect{point: point{all.x, t.y}})
	for _, group := range d.Boxes {
		all = t.group(group, all)
	}

	shift := point{margin, margin}.sub(all.min())
	t.Width, t.Height = math.Ceil(all.w+2*margin), math.Ceil(all.h+2*margin)
	part{t.boxes, t.links}.transform(func(p point) point { return p.add(shift) })
	t.backdrop = func(w *svgWriter) {
		for _, b := range t.boxes {
			w.rule("lifeline", point{b.x, b.max().y}, point{b.x, t.y + shift.y}, "")
		}
		w.printf(`<g pointer-events="none" transform="translate(%s)">`, shift)
		for _, paint := range slices.Concat(t.frames, t.marks) {
			paint(w)
		}
		w.WriteString("</g>")
	}
	return t.Picture
}

// participant finds a lifeline, or adds it on the right.
func (t *timeline) participant(p sequence.Participant) *box {
	if b := t.byID[p.ID]; b != nil {
		return b
	}
	b := &box{id: p.ID, label: cmp.Or(p.Label, p.ID), geometry: geometryOf(diagram.Rect)}
	switch p.Shape {
	case sequence.Actor:
		b.geometry, b.classes = card(math.Inf(1), padded(0, 0)), []string{"entry"}
	case sequence.Database:
		b.geometry, b.classes = cylinder(), []string{"store"}
	case sequence.Queue, sequence.Collections:
		b.geometry, b.classes = geometryOf(diagram.Subroutine), []string{"store"}
	case sequence.Boundary:
		b.classes = []string{"external"}
	}
	b.text = typeset(b.label, headFace, detailFace)
	_, b.h = b.size(b.text.w, b.text.h)
	b.w = b.text.w + 26
	t.byID[p.ID], t.boxes = b, append(t.boxes, b)
	return b
}

func (t *timeline) lifeline(id string) *box { return t.participant(sequence.Participant{ID: id}) }

// placeHeads sets the participants in a row, with room for the messages between neighbours.
func (t *timeline) placeHeads(steps []sequence.Step) (all rect) {
	space := map[[2]*box]float64{}
	var visit func([]sequence.Step)
	visit = func(steps []sequence.Step) {
		for _, step := range steps {
			switch s := step.(type) {
			case sequence.Message:
				ends := [2]*box{t.lifeline(s.From), t.lifeline(s.To)}
				space[ends] = max(space[ends], typeset(s.Text, messageFace, messageFace).w+24)
			case sequence.Note:
				t.lifeline(s.At)
				t.lifeline(cmp.Or(s.Through, s.At))
			case sequence.Activation:
				t.lifeline(s.Of)
			case sequence.Block:
				for _, section := range s.Sections {
					visit(section.Steps)
				}
			}
		}
	}
	visit(steps)
	for i, b := range t.boxes {
		if i > 0 {
			left := t.boxes[i-1]
			wanted := max(space[[2]*box{left, b}], space[[2]*box{b, left}])
			b.x = left.x + max((left.w+b.w)/2+headGap, min(wanted, sharedWidth/float64(len(t.boxes)-1)))
		}
		all = all.union(b.rect)
	}
	return all
}

// steps places some steps, and returns what they cover together with around, which may be empty.
func (t *timeline) steps(steps []sequence.Step, around rect) rect {
	for _, step := range steps {
		var r rect
		switch s := step.(type) {
		case sequence.Message:
			r = t.message(s)
		case sequence.Note:
			r = t.note(s)
		case sequence.Block:
			r = t.block(s)
		case sequence.Activation:
			t.activate(t.lifeline(s.Of), s.Ends)
			continue
		default:
			continue
		}
		around = cmp.Or(around, r).union(r)
		t.y = r.max().y + rowGap
	}
	return around
}

func (t *timeline) message(m sequence.Message) rect {
	l := &link{Edge: edgeOf(m), index: len(t.links), from: t.lifeline(m.From), to: t.lifeline(m.To), text: typeset(m.Text, messageFace, messageFace)}
	l.label.w, l.label.h = l.text.w+8, l.text.h+2
	start := point{l.from.x, t.y + l.label.h + 4}
	end := point{l.to.x, start.y}
	middle := start.x + math.Copysign(min(math.Abs(end.x-start.x)/2, nearSender+l.label.w/2), end.x-start.x)
	l.label.point = point{max(middle, min(start.x, end.x)+8+l.label.w/2), t.y + l.label.h/2}
	l.path = curve{start}.lineTo(end)
	if l.from == l.to {
		start.y, end.y = t.y, t.y+max(l.label.h, 16)
		l.path = curve{start, start.add(point{selfLoop * 1.3, 0}), end.add(point{selfLoop * 1.3, 0}), end}
		l.label.point = point{start.x + selfLoop + 3 + l.label.w/2, (start.y + end.y) / 2}
	}
	t.links = append(t.links, l)

	number := typeset(strconv.Itoa(len(t.links)), numberFace, numberFace)
	at := start.sub(point{math.Copysign(number.w/2+7, end.x-start.x), 0})
	t.marks = append(t.marks, func(w *svgWriter) { w.text(number, at, style{scheme: schemes()["frame"]}) })
	t.y = end.y
	if m.Activates {
		t.activate(l.to, false)
	}
	if m.Deactivates {
		t.activate(l.from, true)
	}
	return span(start, end).union(l.label).union(rect{at, number.w, number.h})
}

// edgeOf gives a message's line and heads. One that is not waited for is open at the tip.
func edgeOf(m sequence.Message) diagram.Edge {
	e := diagram.Edge{From: m.From, To: m.To, Label: m.Text, Both: m.Arrow == sequence.Both || m.Arrow == sequence.DottedBoth}
	if strings.Contains(string(m.Arrow), "--") {
		e.Stroke = diagram.Dotted
	}
	switch m.Arrow {
	case sequence.Lost, sequence.DottedLost:
		e.Head = diagram.CrossHead
	case sequence.Line, sequence.DottedLine:
		e.Head = diagram.NoHead
	case sequence.Async, sequence.DottedAsync:
		e.Head = openHead
	}
	return e
}

// activate starts a bar on a lifeline, or ends the latest.
func (t *timeline) activate(b *box, ends bool) {
	open := t.active[b]
	if !ends {
		t.active[b] = append(open, t.y)
	} else if last := len(open) - 1; last >= 0 {
		x := b.x + 3*float64(last)
		bar := span(point{x - 3, open[last]}, point{x + 3, t.y})
		t.active[b] = open[:last]
		t.frames = append(t.frames, func(w *svgWriter) { w.plate("activation", bar, schemes()["node"]) })
	}
}

func (t *timeline) note(n sequence.Note) rect {
	text := typeset(n.Text, messageFace, messageFace)
	from, to := t.lifeline(n.At).x, t.lifeline(cmp.Or(n.Through, n.At)).x
	r := rect{w: max(text.w, math.Abs(to-from)) + 20, h: text.h + 12}
	r.point = point{(from + to) / 2, t.y + r.h/2}
	r.x += map[sequence.Place]float64{sequence.LeftOf: -1, sequence.RightOf: 1}[n.Place] * (r.w/2 + 10)
	t.marks = append(t.marks, func(w *svgWriter) {
		w.plate("note", r, schemes()["note"])
		w.text(text, r.point, style{scheme: schemes()["note"]})
	})
	return r
}

// block frames its sections, each under its condition.
func (t *timeline) block(b sequence.Block) rect {
	var inside rect
	top, widest := t.y, 0.
	tops, heads := make([]float64, len(b.Sections)), make([]block, len(b.Sections))
	for i, s := range b.Sections {
		if b.Kind != sequence.Rect { // whose label is a colour
			heads[i] = typeset(sectionHead(b.Kind, i, s.Label), keywordFace, keywordFace)
		}
		tops[i], widest = t.y, max(widest, heads[i].w)
		t.y += heads[i].h + blockPad + 5
		inside = t.steps(s.Steps, inside)
	}
	left := inside.min().x - blockPad
	r := span(point{left, top}, point{max(inside.max().x, left+widest+blockPad) + blockPad, t.y - rowGap + blockPad})
	outline := schemes()["node"]
	outline.fill = colour{light: "none"}
	t.frames = append(t.frames, func(w *svgWriter) { w.plate("block", r, outline) })
	t.marks = append(t.marks, func(w *svgWriter) {
		for i, head := range heads {
			if i > 0 {
				w.rule("divider", point{left, tops[i]}, point{r.max().x, tops[i]}, "4 3")
			}
			tab := span(point{left + 1, tops[i] + 1}, point{left + head.w + 14, tops[i] + head.h + 6})
			w.plate("condition", tab, scheme{fill: schemes()["frame"].fill})
			w.text(head, tab.point, style{scheme: schemes()["frame"]})
		}
	})
	return r
}

// sectionHead is a section's label after its keyword, as in "loop · each feed".
func sectionHead(kind sequence.BlockKind, section int, label string) string {
	keyword := string(kind)
	if section > 0 {
		keyword = cmp.Or(map[sequence.BlockKind]string{sequence.Alt: "else", sequence.Critical: "option"}[kind], "and")
	}
	if label == "" || label == keyword {
		return keyword
	}
	return keyword + " · " + label
}

// group sets a title over the heads of a box's members, and returns all with it.
func (t *timeline) group(g sequence.Box, all rect) rect {
	var r rect
	for _, id := range g.Members {
		if b := t.byID[id]; b != nil {
			r = cmp.Or(r, b.rect).union(b.rect)
		}
	}
	title := typeset(g.Title, keywordFace, keywordFace)
	at := point{r.x, r.min().y - title.h/2 - 4}
	r = r.union(rect{at, title.w, title.h}).grow(5)
	t.frames = append(t.frames, func(w *svgWriter) {
		w.plate("group", r, schemes()["frame"])
		w.text(title, at, style{scheme: schemes()["frame"]})
	})
	return all.union(r)
}

// plate draws a rectangle that is no node.
func (w *svgWriter) plate(class string, r rect, s scheme) {
	w.printf(`<rect x="%s" y="%s" width="%s" height="%s" rx="4"%s/>`, num(r.min().x), num(r.min().y), num(r.w), num(r.h), paint(class, s.fill, s.stroke))
}

// rule draws a straight line that is no edge.
func (w *svgWriter) rule(class string, from, to point, dashes string) {
	w.printf(`<path d="M%sL%s"%s%s/>`, from, to, paint(class, colour{light: "none"}, schemes()["frame"].stroke), attribute("stroke-dasharray", dashes))
}
