package draw

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// How hard things pull. A long link is kept straight before all else. Of a
// link's two ends the quieter pulls harder, so a label stands at that end.
const (
	lanePull  = 16
	quietPull = 3
	busyPull  = 2
	widthPull = 7
	framePull = 3
)

// slot is what stands in a rank: a box, a link's lane or a frame's border.
type slot struct {
	point       int     // in the system
	x           float64 // where Dagre put it
	left, right float64 // the room that it takes, its half of the gap included
}

// align keeps Dagre's order within each rank and finds new places in it, where
// links run straight into their ports and the whole is narrow.
func (r *ranking) align() {
	var s system
	wall, farWall := s.add(0), s.add(0)
	s.pull(wall, farWall, 0, widthPull)
	ranks := map[int][]slot{}
	for y := range r.thickness {
		ranks[y] = nil
	}
	var settle []func(x []float64)
	stand := func(at *point, left, right float64) int {
		p := s.add(at.x)
		ranks[rankOf(*at)] = append(ranks[rankOf(*at)], slot{p, at.x, left, right})
		settle = append(settle, func(x []float64) { at.x = x[p] })
		return p
	}

	centres := map[*box]int{}
	for _, b := range r.boxes {
		if !b.crossed {
			centres[b] = stand(&b.point, b.w/2+nodeGap/2, b.w/2+nodeGap/2+r.loopRoom(b))
			continue
		}
		left, right := r.borders(&s, b, ranks)
		settle = append(settle, func(x []float64) { b.x, b.w = (x[left]+x[right])/2, x[right]-x[left] })
	}
	for _, f := range r.routes {
		ends, pulls := f.ends(), [2]int{busyPull, quietPull}
		if f.degree[0] < f.degree[1] {
			pulls = [2]int{quietPull, busyPull}
		}
		last, offset, pull := centres[ends[0]], f.ports[0], pulls[0]
		for i := range f.lanes {
			room := laneGap / 2.
			if f.labelled() && rankOf(f.lanes[i]) == rankOf(f.label.point) {
				room = f.label.w/2 + 2
			}
			lane := stand(&f.lanes[i], room, room)
			s.pull(last, lane, offset, pull)
			last, offset, pull = lane, 0, lanePull
		}
		s.pull(centres[ends[1]], last, f.ports[1], pulls[1])
	}
	for _, y := range slices.Sorted(maps.Keys(ranks)) {
		slices.SortStableFunc(ranks[y], func(a, b slot) int { return cmp.Compare(a.x, b.x) })
		last := slot{point: wall}
		for _, next := range append(ranks[y], slot{point: farWall}) {
			s.apart(last.point, next.point, last.right+next.left)
			last = next
		}
	}
	x := s.solve()
	for _, move := range settle {
		move(x)
	}
}

// borders stands a crossed frame's two sides in every rank that it spans, with room for its title.
func (r *ranking) borders(s *system, b *box, ranks map[int][]slot) (left, right int) {
	lo, hi := b.min(), b.max()
	left, right = s.add(lo.x), s.add(hi.x)
	s.pull(left, right, 0, framePull)
	inset := 6.
	if sideways(r.direction) {
		inset = b.header() - nodeGap/2
	} else {
		s.apart(left, right, b.text.w+2*framePad)
	}
	for y := range ranks {
		if y >= rankOf(lo) && y <= rankOf(hi) {
			ranks[y] = append(ranks[y], slot{left, lo.x, nodeGap / 2, inset}, slot{right, hi.x, 6, nodeGap / 2})
		}
	}
	return left, right
}

// sides calls visit with the routes that meet each box on one side, in the order of their lanes.
// End 0 is the side below a box, and 1 the side above it.
func (r *ranking) sides(visit func(b *box, end int, routes []*route)) {
	for end := range 2 {
		byBox := map[*box][]*route{}
		for _, f := range r.routes {
			byBox[f.ends()[end]] = append(byBox[f.ends()[end]], f)
		}
		for b, routes := range byBox {
			slices.SortStableFunc(routes, func(f, g *route) int { return cmp.Compare(f.lane(end).x, g.lane(end).x) })
			visit(b, end, routes)
		}
	}
}

// lane is the route's first, at end 0, or its last.
func (f *route) lane(end int) point { return f.lanes[end*(len(f.lanes)-1)] }

// reach is how far from a box's centre a port may be.
func (b *box) reach() float64 {
	if b.rigid {
		return b.w / 4
	}
	return b.w/2 - 10
}

// spreadPorts spaces a side's ports about its middle.
func spreadPorts(b *box, end int, routes []*route) {
	gap := min(portGap, 2*b.reach()/float64(len(routes)))
	for i, f := range routes {
		f.ports[end], f.degree[end] = math.Round((float64(i)-float64(len(routes)-1)/2)*gap), len(routes)
	}
}

// snapPorts slides a port under its lane where there is room, which saves the link two bends.
func snapPorts(b *box, end int, routes []*route) {
	for range 2 { // one that has moved may have made room
		for i, f := range routes {
			lo, hi := -b.reach(), b.reach()
			if i > 0 {
				lo = routes[i-1].ports[end] + laneGap
			}
			if i+1 < len(routes) {
				hi = routes[i+1].ports[end] - laneGap
			}
			if want := f.lane(end).x - b.x; want >= lo && want <= hi {
				f.ports[end] = want
			}
		}
	}
}
