package draw

import (
	"math"
	"slices"
	"sort"
)

// system places points on a line: some pairs must keep a distance, others pull
// towards one. It finds the least total pull exactly, as the dual of a flow of
// least cost. Its points are numbered, and the first is what the rest is measured from.
type system struct {
	x    []int
	arcs []constraint // each is followed or preceded by its reverse: i^1
	out  [][]int
}

// constraint costs capacity for each step by which x[to]-x[from] exceeds length.
type constraint struct{ from, to, length, capacity int }

// add makes a point, with a first guess at its place.
func (s *system) add(x float64) int {
	s.x, s.out = append(s.x, int(x)), append(s.out, nil)
	return len(s.x) - 1
}

func (s *system) join(from, to, length, forward, backward int) {
	s.out[from], s.out[to] = append(s.out[from], len(s.arcs)), append(s.out[to], len(s.arcs)+1)
	s.arcs = append(s.arcs, constraint{from, to, length, forward}, constraint{to, from, -length, backward})
}

// pull draws x[b]-x[a] towards a distance.
func (s *system) pull(a, b int, distance float64, weight int) {
	s.join(a, b, int(math.Round(distance)), weight, weight)
}

// apart holds x[b]-x[a] to at least a distance.
func (s *system) apart(a, b int, distance float64) {
	const rigid = 1 << 24 // more than all pulls together
	s.join(a, b, int(math.Ceil(distance)), 0, rigid)
}

func (s *system) slack(a constraint) int { return a.length + s.x[a.from] - s.x[a.to] }

// solve returns the places. Where several are equally good it takes their
// middle, which centres a node between two that pull at it alike.
func (s *system) solve() []float64 {
	excess := make([]int, len(s.x))
	push := func(i, amount int) {
		a := &s.arcs[i]
		a.capacity -= amount
		s.arcs[i^1].capacity += amount
		excess[a.from] -= amount
		excess[a.to] += amount
	}
	for i, a := range s.arcs {
		if s.slack(a) < 0 {
			push(i, a.capacity)
		}
	}
	n := len(s.x)
	w := walk{system: s, distance: make([]int, n), by: make([]int, n), seen: make([]int, n), done: make([]int, n)}
	for source := range s.x {
		for excess[source] > 0 {
			reached := w.from(source, 0, func(p int) bool { return excess[p] < 0 })
			sink := reached[len(reached)-1]
			amount := min(excess[source], -excess[sink])
			for p := sink; p != source; p = s.arcs[w.by[p]].from {
				amount = min(amount, s.arcs[w.by[p]].capacity)
			}
			for p := sink; p != source; p = s.arcs[w.by[p]].from {
				push(w.by[p], amount)
			}
			for _, p := range reached {
				s.x[p] += w.distance[p] - w.distance[sink]
			}
		}
	}
	places := make([]float64, len(s.x))
	for reverse, sign := range []int{1, -1} {
		for _, p := range w.from(0, reverse, func(int) bool { return false }) {
			places[p] += float64(s.x[p]+sign*w.distance[p]) / 2
		}
	}
	return places
}

// walk is Dijkstra's search over the constraints that have capacity left.
type walk struct {
	*system
	distance, by []int
	seen, done   []int // the numbers of the last searches that met each point, and that settled it
	searches     int
}

// from lists the points by their distance from start, up to the first that is
// the goal. With reverse 1 it follows the constraints backwards.
func (w *walk) from(start, reverse int, goal func(int) bool) (reached []int) {
	w.searches++
	w.distance[start], w.seen[start] = 0, w.searches
	type candidate struct{ point, distance int }
	for frontier := []candidate{{start, 0}}; len(frontier) > 0; { // the nearest is last
		p := frontier[len(frontier)-1].point
		if frontier = frontier[:len(frontier)-1]; w.done[p] == w.searches {
			continue
		}
		w.done[p], reached = w.searches, append(reached, p)
		if goal(p) {
			break
		}
		for _, i := range w.out[p] {
			a, next := w.arcs[i^reverse], w.arcs[i].to
			distance := w.distance[p] + w.slack(a)
			if a.capacity == 0 || w.seen[next] == w.searches && w.distance[next] <= distance {
				continue
			}
			at := sort.Search(len(frontier), func(i int) bool { return frontier[i].distance < distance })
			frontier = slices.Insert(frontier, at, candidate{next, distance})
			w.distance[next], w.by[next], w.seen[next] = distance, i, w.searches
		}
	}
	return reached
}
