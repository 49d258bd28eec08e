package draw

import (
	"maps"
	"math"
	"slices"
)

const (
	trackGap = 9  // between two links that run across, side by side
	runUp    = 19 // between a rank and the nearest track: room for an arrowhead and a bend
	bend     = 12 // the radius of a corner
)

// jog is where a route runs across, in the gap between two ranks.
type jog struct {
	*route
	step     int // it lies after this one of the route's stops
	from, to float64
	track    int
}

// stops are the route's places in each rank, from port to port.
func (f *route) stops() []point {
	ends := f.ends()
	return slices.Concat([]point{ends[0].add(point{f.ports[0], 0})}, f.lanes, []point{ends[1].add(point{f.ports[1], 0})})
}

// jogs lists the jogs by the rank above them.
func (r *ranking) jogs() map[int][]*jog {
	gaps := map[int][]*jog{}
	for _, f := range r.routes {
		stops := f.stops()
		for i, to := range stops[1:] {
			gaps[rankOf(stops[i])] = append(gaps[rankOf(stops[i])], &jog{route: f, step: i, from: stops[i].x, to: to.x})
		}
	}
	return gaps
}

// routeAll draws each route down its lanes. Between two ranks it runs across on
// a track of its own, and the gap is made as wide as its tracks need.
func (r *ranking) routeAll() {
	gaps := r.jogs()
	ranks := slices.Sorted(maps.Keys(r.thickness))
	shift := map[int]float64{}
	y := float64(ranks[0])
	for i, rank := range ranks {
		shift[rank] = y - float64(rank)
		jogs := slices.DeleteFunc(gaps[rank], func(j *jog) bool { return math.Abs(j.to-j.from) < .5 })
		if i+1 == len(ranks) {
			break
		}
		above, below := r.clearance(rank, ranks[i+1])
		y += r.thickness[rank]/2 + above
		tracks := assignTracks(jogs)
		for _, j := range jogs {
			j.levels[j.step] = y + float64(j.track)*trackGap
		}
		if tracks > 0 {
			y += float64(tracks-1) * trackGap
		} else {
			y -= 8
		}
		y += below + r.thickness[ranks[i+1]]/2
	}
	r.moveRanks(shift)
	for _, f := range r.routes {
		r.buildPath(f)
	}
	for b, loops := range r.loops {
		far := b.max().x
		for _, l := range loops {
			l.path = loop(b.rect, far+loopReach-6, r.inside(b))
			l.label.point = point{far + loopReach - 4 + l.label.w/2, b.y}
			far += loopReach + l.label.w
		}
	}
}

// clearance is the room between the tracks of a gap and the ranks above and below it.
func (r *ranking) clearance(upper, lower int) (above, below float64) {
	above, below = 12, 12
	for _, b := range r.boxes {
		switch {
		case !b.crossed && rankOf(b.point) == upper:
			above = max(above, runUp)
		case !b.crossed && rankOf(b.point) == lower:
			below = max(below, runUp)
		case !b.crossed:
		case sideways(r.direction):
			if rankOf(b.min()) == upper { // a title longer than the frame's members need
				above = max(above, b.text.w+2*framePad-r.leastLength(b)+12)
			}
		case r.direction == "BT" && rankOf(b.max()) == lower:
			below = max(below, b.header()-6)
		case r.direction != "BT" && rankOf(b.min()) == upper:
			above = max(above, b.header()-6)
		}
	}
	return above, below
}

// leastLength is what a frame's ranks take, gaps aside.
func (r *ranking) leastLength(b *box) (length float64) {
	for y, thickness := range r.thickness {
		if y > rankOf(b.min()) && y < rankOf(b.max()) {
			length += thickness + 16
		}
	}
	return length
}

func (r *ranking) moveRanks(shift map[int]float64) {
	move := func(p point) point { return point{p.x, float64(rankOf(p)) + shift[rankOf(p)]} }
	for _, f := range r.routes {
		label := rankOf(f.label.point)
		for i, lane := range f.lanes {
			if f.lanes[i] = move(lane); rankOf(lane) == label {
				f.label.point = f.lanes[i]
			}
		}
	}
	for _, b := range r.boxes {
		if b.crossed {
			b.rect = span(move(b.min()), move(b.max()))
		} else {
			b.point = move(b.point)
		}
	}
}

func (j *jog) covers(x float64) bool {
	return x > min(j.from, j.to)-trackGap/2 && x < max(j.from, j.to)+trackGap/2
}

func (j *jog) meets(k *jog) bool { return j.covers(k.from) || j.covers(k.to) || k.covers(j.from) }

// above is the cost of running j on a higher track than k: each crossing, and far more for sharing a line.
func (j *jog) above(k *jog) (cost int) {
	for _, crosses := range []bool{j.covers(k.from), k.covers(j.to)} {
		if crosses {
			cost++
		}
	}
	if math.Abs(j.to-k.from) < trackGap/2 {
		const overlapCost = 20 // crossings; two links on one line cannot be told apart
		cost += overlapCost
	}
	return cost
}

// assignTracks stacks a gap's jogs so that few cross, and returns how many tracks that takes.
func assignTracks(jogs []*jog) (tracks int) {
	penalty := func(j, k *jog) int { return max(0, j.above(k)-k.above(j)) }
	penalties := make(map[*jog]int, len(jogs))
	for _, j := range jogs {
		for _, k := range jogs {
			penalties[j] += penalty(j, k)
		}
	}
	for waiting := slices.Clone(jogs); len(waiting) > 0; {
		next := slices.MinFunc(waiting, func(j, k *jog) int { return penalties[j] - penalties[k] })
		waiting = slices.DeleteFunc(waiting, func(j *jog) bool { return j == next })
		for _, j := range waiting {
			if j.meets(next) {
				j.track = max(j.track, next.track+1)
				penalties[j] -= penalty(j, next)
			}
		}
		tracks = max(tracks, next.track+1)
	}
	return tracks
}

// buildPath draws a route from centre to centre, and cuts it at the outlines.
func (r *ranking) buildPath(f *route) {
	stops := f.stops()
	path := curve{stops[0]}
	for i, to := range stops[1:] {
		y, jogs := f.levels[i]
		if !jogs {
			continue
		}
		from := stops[i]
		across := math.Copysign(min(bend, math.Abs(to.x-from.x)/2), to.x-from.x)
		path = path.lineTo(point{from.x, y - bend})
		if math.Abs(across) < bend { // too short for two corners
			path = append(path, point{from.x, y}, point{to.x, y}, point{to.x, y + bend})
			continue
		}
		path = path.cornerTo(point{from.x, y}, point{from.x + across, y})
		path = path.lineTo(point{to.x - across, y}).cornerTo(point{to.x, y}, point{to.x, y + bend})
	}
	path = path.lineTo(stops[len(stops)-1])
	if f.isBackEdge() {
		path = path.reversed()
	}
	f.path = path.leaving(r.inside(f.from)).until(r.inside(f.to))
}

// inside is box.shape for the points of the ranking.
func (r *ranking) inside(b *box) func(point) bool {
	turned := *b
	if turned.point = r.turn(b.point); sideways(r.direction) {
		turned.w, turned.h = b.h, b.w
	}
	holds := turned.shape()
	return func(p point) bool { return holds(r.turn(p)) }
}
