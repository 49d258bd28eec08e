package draw

import (
	"math"
	"sync"
)

// clearTitles slides each frame's title along to where no link runs through it, if there is such a place.
func (p *Picture) clearTitles() {
	lines := sync.OnceValue(func() grid { return part{links: p.links}.taken() })
	for _, b := range p.boxes {
		for b.crossed && lines().hits(b.title().grow(3), anything) {
			if b.indent += 6; b.title().max().x > b.max().x-10 {
				b.indent, b.titleCrossed = 0, true
				break
			}
		}
	}
}

// routeUnranked draws the links that no ranking took, and finds a free place for
// each label that has none: theirs, and those that a frame's border cut off.
func (p *Picture) routeUnranked() {
	obstacles := p.obstacles()
	var unplaced []*link
	parallel := map[[2]*box]float64{}
	for _, l := range p.links {
		if l.unranked = l.path == nil; l.unranked {
			ends := [2]*box{l.from, l.to}
			l.path = arc(l.from, l.to, parallel[ends], obstacles)
			parallel[ends]++
		}
		if !l.labelled() {
			continue
		}
		if !l.unranked && !l.from.overlaps(l.label) && !l.to.overlaps(l.label) && !obstacles.hits(l.label, anything) {
			obstacles.add(obstacle{rect: l.label})
		} else {
			unplaced = append(unplaced, l)
		}
	}
	for _, l := range unplaced {
		l.placeLabel(obstacles, anything)
		obstacles.add(obstacle{rect: l.label})
	}
}

// floatLabels sets the labels of a compact picture over its lines.
func (p *Picture) floatLabels() {
	obstacles := p.obstacles()
	for _, l := range p.links {
		if l.setLabel(p.face(labelFace)); l.labelled() {
			l.placeLabel(obstacles, func(o obstacle) bool { return o.link == nil || l.sharesEnd(o.link) })
			obstacles.add(obstacle{rect: l.label, link: l})
		}
	}
}

func (l *link) sharesEnd(o *link) bool {
	return l.from == o.from || l.from == o.to || l.to == o.from || l.to == o.to
}

func anything(obstacle) bool { return true }

// obstacles holds the nodes and the frames' titles.
func (p *Picture) obstacles() grid {
	obstacles := grid{}
	for _, b := range p.boxes {
		r := b.rect
		if b.frame {
			r = b.title()
		}
		obstacles.add(obstacle{rect: r, box: b})
	}
	return obstacles
}

// arc joins two boxes with the bend that passes under the fewest others. Each
// further arc between the same two has a higher nth, and bends more.
func arc(from, to *box, nth float64, obstacles grid) curve {
	switch {
	case from == to:
		return loop(from.rect, from.max().x+loopReach*(1+nth), from.shape())
	case from.within(to):
		return stub(from, to, nth)
	case to.within(from):
		return stub(to, from, nth).reversed()
	}
	along := to.sub(from.point)
	inTheWay := func(o obstacle) bool { return o.box != nil && o.box != from && o.box != to }
	var best curve
	fewest := math.MaxInt
	for _, bend := range []float64{.1, -.1, .25, -.25, .45, -.45} {
		out := along.normal().unit().times(bend*min(along.length(), 500) + math.Copysign(nth*2*portGap, bend))
		path := curve{from.point, mix(from.point, to.point, .25).add(out), mix(from.point, to.point, .75).add(out), to.point}
		hits := 0
		for t := .05; t < 1; t += .025 {
			if obstacles.hits(rect{path.at(t), 12, 12}, inTheWay) {
				hits++
			}
		}
		if hits < fewest {
			best, fewest = path, hits
		}
		if hits == 0 {
			break
		}
	}
	return best.leaving(from.shape()).until(to.shape())
}

// loop leaves a box on its right, reaches as far as x, and comes back.
func loop(b rect, x float64, inside func(point) bool) curve {
	dy := min(b.h/4, 14)
	side, pull := b.max().x, b.max().x+(x-b.max().x)*4/3
	path := curve{{b.x, b.y - dy}}.lineTo(point{side, b.y - dy})
	path = append(path, point{pull, b.y - dy}, point{pull, b.y + dy}, point{side, b.y + dy}).lineTo(point{b.x, b.y + dy})
	return path.leaving(inside).until(func(p point) bool { return p.y > b.y && inside(p) })
}

// stub runs from a box straight down to the border of a frame around it.
func stub(b, frame *box, nth float64) curve {
	x := b.x + min(nth*portGap, b.w/4)
	return curve{{x, b.y}}.lineTo(point{x, frame.max().y}).leaving(b.shape())
}

// placeLabel takes the free place nearest to the middle of the line: on it if there is one, else beside it.
func (l *link) placeLabel(obstacles grid, counts func(obstacle) bool) {
	const steps = 24
	end := float64(l.path.segments())
	across := l.path[len(l.path)-1].sub(l.path[0]).normal().unit()
	for off := 0.; ; off = -off + math.Copysign(8+math.Abs(off)/8, -off-.5) {
		for step := range steps {
			t := .5 + float64((step+1)/2*(1-step%2*2))/(steps+2)
			l.label.point = l.path.at(t * end).add(across.times(off))
			if !obstacles.hits(l.label.grow(2), counts) {
				return
			}
		}
	}
}
