// Package draw lays out flowcharts, sequence diagrams and entity diagrams, and draws them as SVG.
package draw

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"omm/diagram"
	"omm/diagram/er"
	"omm/internal/plain"
)

// Picture is a diagram with a place for everything in it.
type Picture struct {
	Width, Height float64
	Variant

	boxes   []*box // frames, each before those inside it; then nodes
	links   []*link
	byID    map[string]*box
	classes []diagram.Class
	// backdrop paints what lies under the boxes and links, if anything does.
	backdrop func(*svgWriter)
}

// box is a node, or the frame of a subgraph.
type box struct {
	rect
	geometry
	id, label       string
	text            block
	classes, styles []string
	parent          *box
	columns         [][2]block // of a table: each one's name and type

	frame     bool
	members   []*box
	direction string
	// crossed is set on a frame when a link passes its border, so that its
	// members are laid out with what is around it. Any other has its own inner layout.
	crossed      bool
	inner        *part
	indent       float64 // of a frame's title
	titleCrossed bool    // a link runs through the title wherever it stands
}

// link is an edge.
type link struct {
	diagram.Edge
	index    int
	from, to *box
	text     block
	label    rect
	path     curve            // nil until routed
	unranked bool             // no ranking routed it
	counts   []er.Cardinality // at the two ends of a relationship
}

// part is some boxes and links that have their places relative to each other.
type part struct {
	boxes []*box
	links []*link
}

const (
	margin     = 16 // around the picture
	framePad   = 18 // between a frame and what is in it
	packingGap = 32 // between parts that no link joins
)

// CheckSize refuses a chart that would take too long to lay out, and that nobody could read.
func CheckSize(f *diagram.Flowchart) error {
	const maxNodes, maxEdges = 10_000, 2_000
	if len(f.Nodes)+len(f.Subgraphs) > maxNodes || len(f.Edges) > maxEdges {
		return fmt.Errorf("omm draws at most %s nodes and %s edges; split the diagram into groups", plain.Number(maxNodes), plain.Number(maxEdges))
	}
	return nil
}

// Variant is one of the ways to lay a diagram out. The zero value is the diagram as written.
type Variant struct {
	// Turned runs across the diagram's own direction, for a window that the other way fits badly.
	Turned bool
	// Compact has larger type, and no room for the labels of edges or the columns of tables. The labels
	// have the class "floating": only those of one node's edges keep clear of each other.
	Compact bool
}

// Layout places a flowchart's nodes, edges and subgraphs.
func Layout(f *diagram.Flowchart, v Variant) *Picture {
	p, root := read(f, v)
	return p.arrange(root, f.Direction)
}

func sideways(direction string) bool { return direction == "LR" || direction == "RL" }

// arrange places all that was read.
func (p *Picture) arrange(root *box, direction string) *Picture {
	aspect := 1.5 // the ratio of width to height towards which unconnected parts are packed
	if p.Turned && sideways(direction) {
		direction, aspect = "TB", .7
	} else if p.Turned {
		direction, aspect = "LR", .7
	}
	a := arranger{aspect: aspect, links: map[*box][]*link{}}
	for _, l := range p.links {
		if !l.nested() {
			l.markCrossings()
			a.links[l.from] = append(a.links[l.from], l)
		}
	}
	a.arrange(root, direction)
	p.clearTitles()
	p.routeUnranked()

	all := part{p.boxes, p.links}
	size := all.moveTo(point{margin, margin})
	p.Width, p.Height = math.Ceil(size.x+2*margin), math.Ceil(size.y+2*margin)
	if p.Compact {
		p.floatLabels()
	}
	return p
}

// read makes the boxes and links, and a frame that holds the outermost boxes.
func read(f *diagram.Flowchart, v Variant) (*Picture, *box) {
	p := &Picture{byID: map[string]*box{}, classes: f.Classes, Variant: v}
	var all []*box
	add := func(b *box) {
		if p.byID[b.id] == nil {
			p.byID[b.id] = b
			all = append(all, b)
		}
	}
	for _, s := range f.Subgraphs {
		b := &box{id: s.ID, label: s.Title, classes: s.Classes, styles: s.Styles, frame: true, direction: s.Direction}
		b.text, b.geometry = typeset(s.Title, p.face(titleFace), p.face(detailFace)), card(12, padded(0, 0))
		add(b)
	}
	for _, n := range f.Nodes {
		b := &box{id: n.ID, label: n.Label, classes: n.Classes, styles: n.Styles, geometry: geometryOf(n.Shape)}
		b.text = typeset(n.Label, p.face(nameFace), p.face(detailFace))
		b.w, b.h = b.size(b.text.w, b.text.h)
		add(b)
	}
	for _, s := range f.Subgraphs {
		for _, id := range s.Members {
			if frame, b := p.byID[s.ID], p.byID[id]; b != nil && b.parent == nil && !frame.within(b) {
				b.parent, frame.members = frame, append(frame.members, b)
			}
		}
	}
	root := &box{}
	for _, b := range all {
		if b.parent == nil {
			b.parent, root.members = root, append(root.members, b)
		}
	}
	p.boxes = root.descendants(func(*box) bool { return true })
	p.boxes = append(slices.DeleteFunc(p.boxes, func(b *box) bool { return !b.frame }),
		slices.DeleteFunc(all, func(b *box) bool { return b.frame })...)
	for i, e := range f.Edges {
		if from, to := p.byID[e.From], p.byID[e.To]; from != nil && to != nil {
			l := &link{Edge: e, index: i, from: from, to: to}
			if !v.Compact {
				l.setLabel(labelFace)
			}
			p.links = append(p.links, l)
		}
	}
	return p, root
}

func (p *Picture) face(f *face) *face {
	if p.Compact {
		return f.enlarged()
	}
	return f
}

// NameSize is the size of the type that a node's name is set in.
func (p *Picture) NameSize() float64 { return p.face(nameFace).size }

// within tells whether b is frame or lies inside it.
func (b *box) within(frame *box) bool {
	for ; b != nil; b = b.parent {
		if b == frame {
			return true
		}
	}
	return false
}

// descendants lists b's members, each followed by its own if enter allows.
func (b *box) descendants(enter func(*box) bool) []*box {
	var all []*box
	for _, m := range b.members {
		if all = append(all, m); enter(m) {
			all = append(all, m.descendants(enter)...)
		}
	}
	return all
}

// header is the room that a frame keeps above its members.
func (b *box) header() float64 { return b.text.h + framePad + 4 }

// title is where a frame's text stands.
func (b *box) title() rect {
	corner := b.min().add(point{14 + b.indent, 10})
	return span(corner, corner.add(point{b.text.w, b.text.h}))
}

// shape returns a test of whether a point lies in b's outline.
func (b *box) shape() func(point) bool {
	outline := b.outline(b.w, b.h)
	return func(p point) bool { return b.holds(p) && outline.holds(p.sub(b.point)) }
}

func (l *link) setLabel(f *face) {
	if l.text = typeset(l.Label, f, f); l.labelled() {
		l.label.w, l.label.h = l.text.w+10, l.text.h+4
	}
}

func (l *link) labelled() bool { return len(l.text.lines) > 0 }

// nested tells whether the link joins a frame to something in it.
func (l *link) nested() bool {
	return l.from != l.to && (l.from.within(l.to) || l.to.within(l.from))
}

func (l *link) markCrossings() {
	for _, ends := range [][2]*box{{l.from, l.to}, {l.to, l.from}} {
		for frame := ends[0].parent; !ends[1].within(frame); frame = frame.parent {
			frame.crossed = true
		}
	}
}

func (p *part) join(o part) {
	p.boxes, p.links = append(p.boxes, o.boxes...), append(p.links, o.links...)
}

func (p part) bounds() rect {
	if len(p.boxes) == 0 {
		return rect{}
	}
	all := p.boxes[0].rect
	for _, b := range p.boxes {
		all = all.union(b.rect)
	}
	for _, l := range p.links {
		for _, at := range l.path.samples() {
			all = all.union(rect{point: at})
		}
		if l.path != nil && l.labelled() {
			all = all.union(l.label)
		}
	}
	return all
}

// moveTo puts the part's top left corner at a point, and returns its size.
func (p part) moveTo(corner point) point {
	bounds := p.bounds()
	by := corner.sub(bounds.min())
	p.transform(func(at point) point { return at.add(by) })
	return point{bounds.w, bounds.h}
}

// transform moves every centre and line; sizes stay.
func (p part) transform(move func(point) point) {
	for _, b := range p.boxes {
		b.point = move(b.point)
	}
	for _, l := range p.links {
		l.label.point = move(l.label.point)
		for i, at := range l.path {
			l.path[i] = move(at)
		}
	}
}

type arranger struct {
	aspect float64
	links  map[*box][]*link // by the box that they leave
}

// arrange lays out what is in a frame that no link crosses.
func (a arranger) arrange(frame *box, direction string) part {
	var parts []part
	for _, c := range a.components(frame) {
		for _, b := range c.boxes {
			if b.frame && !b.crossed {
				b.enclose(a.arrange(b, cmp.Or(b.direction, direction)))
			}
		}
		if !layered(c, direction) {
			a.placeInRows(c, frame)
		}
		for _, b := range c.boxes {
			c.join(b.settle())
		}
		parts = append(parts, c)
	}
	matchSizes(parts)
	slices.SortStableFunc(parts, func(x, y part) int { return min(len(y.boxes), 2) - min(len(x.boxes), 2) })
	return a.pack(fillCorners(parts), packingGap)
}

// enclose sizes a frame around its inner layout.
func (b *box) enclose(inner part) {
	size := inner.bounds()
	b.inner = &inner
	b.w, b.h = max(size.w, b.text.w)+2*framePad, size.h+b.header()+framePad
}

// settle moves a frame's inner layout to where the frame has come to stand, and returns it.
func (b *box) settle() part {
	inner := b.inner
	if inner == nil {
		return part{}
	}
	b.inner = nil
	size := inner.bounds()
	inner.moveTo(point{b.x - size.w/2, b.y - size.h/2 + (b.header()-framePad)/2})
	return *inner
}

// components groups a frame's members that links join, with the members of crossed frames.
func (a arranger) components(frame *box) []part {
	boxes := frame.descendants(func(b *box) bool { return b.crossed })
	leaders := map[*box]*box{}
	var leader func(*box) *box
	leader = func(b *box) *box {
		if next := leaders[b]; next != nil && next != b {
			leaders[b] = leader(next)
			return leaders[b]
		}
		return b
	}
	for _, b := range boxes {
		if b.parent != frame {
			leaders[leader(b)] = leader(b.parent)
		}
		for _, l := range a.links[b] {
			leaders[leader(l.to)] = leader(b)
		}
	}
	var parts []part
	at := map[*box]int{}
	for _, b := range boxes {
		i, ok := at[leader(b)]
		if !ok {
			i, at[leader(b)], parts = len(parts), len(parts), append(parts, part{})
		}
		parts[i].join(part{[]*box{b}, a.links[b]})
	}
	for _, p := range parts {
		slices.SortFunc(p.links, func(x, y *link) int { return x.index - y.index })
	}
	return parts
}
