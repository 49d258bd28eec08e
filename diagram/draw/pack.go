package draw

import (
	"math"
	"slices"
)

// pack sets parts in rows.
func (a arranger) pack(parts []part, gap float64) part {
	var area, width float64
	for _, p := range parts {
		size := p.bounds()
		area, width = area+(size.w+gap)*(size.h+gap), max(width, size.w)
	}
	width = max(width, math.Sqrt(area*a.aspect))
	const mustFit = .7 // of a part; one that overhangs a little costs less room than a new row
	var all part
	var at point
	var bottom float64
	for _, p := range parts {
		if at.x > 0 && at.x+p.bounds().w*mustFit > width {
			at = point{0, bottom + gap}
		}
		size := p.moveTo(at)
		at.x, bottom = at.x+size.x+gap, max(bottom, at.y+size.y)
		all.join(p)
	}
	return all
}

// fillCorners moves lone nodes into empty corners of the first part, where they cost the picture no size.
func fillCorners(parts []part) []part {
	if len(parts) < 2 || len(parts[0].links) == 0 || parts[0].links[0].path == nil {
		return parts
	}
	main := &parts[0]
	bounds, taken := main.bounds(), main.taken()
	rest := slices.DeleteFunc(parts[1:], func(p part) bool {
		b := p.boxes[0]
		if !p.lone() {
			return false
		}
		for _, x := range []float64{bounds.min().x + b.w/2, bounds.max().x - b.w/2} {
			for b.point = (point{x, bounds.max().y - b.h/2}); bounds.grow(1).holdsAll(b.rect); b.y -= packingGap / 4 {
				if !taken.hits(b.grow(packingGap-8), anything) {
					taken.add(obstacle{rect: b.rect})
					main.join(p)
					return true
				}
			}
		}
		return false
	})
	return parts[:1+len(rest)]
}

// taken holds the part's boxes, and the lines and labels of its routed links.
func (p part) taken() grid {
	taken := grid{}
	for _, b := range p.boxes {
		taken.add(obstacle{rect: b.rect})
	}
	for _, l := range p.links {
		if l.path != nil {
			taken.add(obstacle{rect: l.label})
		}
		for _, at := range l.path.samples() {
			taken.add(obstacle{rect: rect{at, 1, 1}})
		}
	}
	return taken
}

func (p part) lone() bool { return len(p.boxes) == 1 && len(p.links) == 0 }

// matchSizes gives lone nodes one size where theirs are near, so that their rows line up.
func matchSizes(parts []part) {
	var lone []*box
	var w, h float64
	for _, p := range parts {
		if b := p.boxes[0]; p.lone() && !b.frame && !b.rigid {
			lone, w, h = append(lone, b), max(w, b.w), max(h, b.h)
		}
	}
	for _, b := range lone {
		b.w, b.h = stretched(b.w, w), stretched(b.h, h)
	}
}

// stretched is the size to match, unless that would leave a box mostly empty.
func stretched(size, match float64) float64 {
	const maxStretch = 2.2
	if match > maxStretch*size {
		return size
	}
	return match
}

// placeInRows sets a component in plain rows, when it is too large for ranks.
// Its links are left for routeUnranked, with room between the boxes for their labels.
func (a arranger) placeInRows(c part, frame *box) {
	var labels float64
	for _, l := range c.links {
		labels += (l.label.w + 8) * (l.label.h + 8)
	}
	gap := 56 + math.Sqrt(labels/float64(len(c.boxes)))
	order := breadthFirst(c)
	var rows func(members []*box) part
	rows = func(members []*box) part {
		members = slices.SortedStableFunc(slices.Values(members), func(x, y *box) int { return order[x] - order[y] })
		parts := make([]part, len(members))
		for i, b := range members {
			parts[i].boxes = []*box{b}
			if b.crossed {
				b.enclose(rows(b.members))
				parts[i].join(b.settle())
			}
		}
		matchSizes(parts)
		return a.pack(parts, gap)
	}
	rows(slices.DeleteFunc(slices.Clone(c.boxes), func(b *box) bool { return b.parent != frame }))
}

// breadthFirst numbers the boxes breadth first, so that neighbours come near each other.
func breadthFirst(c part) map[*box]int {
	next := map[*box][]*box{}
	for _, l := range c.links {
		next[l.from], next[l.to] = append(next[l.from], l.to), append(next[l.to], l.from)
	}
	order := map[*box]int{}
	for _, start := range c.boxes {
		for queue := []*box{start}; len(queue) > 0; queue = queue[1:] {
			if b := queue[0]; order[b] == 0 {
				order[b] = len(order) + 1
				queue = append(queue, next[b]...)
			}
		}
	}
	return order
}
