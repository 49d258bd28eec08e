package draw

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/d2lang/dagro"
)

// maxSpan bounds the ranks that a component's links pass, all told. Dagre's
// time grows faster than this number, and so does the picture's size.
const maxSpan = 1200

const (
	loopReach = 26 // how far a link from a box to itself stands off
	portGap   = 20 // between two links on one side of a box
	laneGap   = 12 // between two links that run side by side
	nodeGap   = 24
)

// ranking is a component while it is laid out in ranks. Whatever the chart's
// direction, it runs from top to bottom here, and is turned at the end.
type ranking struct {
	part
	direction string
	routes    []*route
	loops     map[*box][]*link
	thickness map[int]float64 // of each rank
}

// route is a link between two boxes that stand in ranks.
type route struct {
	*link
	// tail and head are the link's ends, or for a crossed frame the member that stands in for it.
	tail, head *box
	// lanes are the places kept for the link in the ranks between, from top to bottom.
	lanes []point
	// ports are where it meets the upper box and the lower, from their centres; degree counts the ports on those sides.
	ports   [2]float64
	degree  [2]int
	levels  map[int]float64 // where it runs across, by the stop before
	stagger int             // ranks that it spans beyond those that the chart asks for
}

func (f *route) ranks() int { return 1 + f.Extra + f.stagger }

// layered lays out a component in ranks, unless it is too large for that.
func layered(c part, direction string) bool {
	if c.lone() {
		return true
	}
	r := &ranking{part: c, direction: direction, loops: map[*box][]*link{}, thickness: map[int]float64{}}
	for _, l := range c.links {
		if l.from != l.to {
			r.routes = append(r.routes, &route{link: l, tail: r.proxy(l.from, false), head: r.proxy(l.to, true), levels: map[int]float64{}})
		} else if !l.from.crossed {
			r.loops[l.from] = append(r.loops[l.from], l)
		}
	}
	r.staggerLeaves()
	if r.span() > maxSpan {
		return false
	}
	r.swapSizes()
	defer r.swapSizes()
	if !r.place() {
		return false
	}
	r.keepWrittenOrder()
	r.measureRanks()
	r.sides(spreadPorts)
	r.align()
	r.sides(snapPorts)
	r.routeAll()
	r.transform(r.turn)
	return true
}

func (r *ranking) swapSizes() {
	if !sideways(r.direction) {
		return
	}
	for _, b := range r.boxes {
		b.w, b.h = b.h, b.w
	}
	for _, l := range r.links {
		l.label.w, l.label.h = l.label.h, l.label.w
	}
}

// turn takes a point from the ranking to the picture.
func (r *ranking) turn(p point) point {
	if r.direction == "BT" || r.direction == "RL" {
		p.y = -p.y
	}
	if sideways(r.direction) {
		p.x, p.y = p.y, p.x
	}
	return p
}

// proxy picks the member where a crossed frame's flow starts or ends, as Dagre takes no edge to a frame.
func (r *ranking) proxy(b *box, start bool) *box {
	if !b.crossed {
		return b
	}
	for _, m := range b.members {
		if !slices.ContainsFunc(r.links, func(l *link) bool {
			if start {
				return l.to.within(m) && l.from.within(b) && !l.from.within(m)
			}
			return l.from.within(m) && l.to.within(b) && !l.to.within(m)
		}) {
			return r.proxy(m, start)
		}
	}
	return r.proxy(b.members[0], start)
}

// span estimates how many ranks the routes pass, from the longest paths.
func (r *ranking) span() int {
	height := r.longestPaths(func(f *route) (from, to *box) { return f.tail, f.head })
	total, nesting := 0, 0
	for _, b := range r.boxes {
		depth := 0
		for frame := b.parent; frame.crossed; frame = frame.parent {
			depth++
		}
		nesting = max(nesting, depth)
	}
	for _, f := range r.routes {
		total += max(height[f.tail]-height[f.head], height[f.head]-height[f.tail], 1)
	}
	return total * (1 + nesting)
}

// loopRoom is the width kept beside a box for its links to itself.
func (r *ranking) loopRoom(b *box) (room float64) {
	for _, l := range r.loops[b] {
		room += loopReach + l.label.w
	}
	return room
}

// place has Dagre rank and order the boxes. Its result turns on the order of
// the links, so for a small chart it is asked several times, and the clearest is kept.
func (r *ranking) place() bool {
	in := r.graph()
	edges, hints := in.Edges[:len(r.routes)], in.Edges[len(r.routes):]
	order, shuffle := make([]int, len(edges)), rand.New(rand.NewPCG(1, 1))
	for i := range order {
		order[i] = i
	}
	var best func() bool
	least := math.MaxInt
	const maxTries, edgeBudget = 10, 200 // all tries together take about as long as one chart of so many edges
	for try := range min(max(edgeBudget/max(len(edges), 1), 1), maxTries) {
		in.Edges, in.Acyclicer = nil, []string{"", "greedy"}[try%2]
		for _, i := range order {
			in.Edges = append(in.Edges, edges[i])
		}
		in.Edges = append(in.Edges, hints...)
		var out dagro.LayoutOutput
		taken, err := slices.Clone(order), dagro.LayoutTyped(&in, &out)
		adopt := func() bool { return r.adopt(out, taken) }
		if err == nil && adopt() {
			if cost, crossings := r.cost(); cost < least {
				if best, least = adopt, cost; crossings == 0 {
					break
				}
			}
		}
		shuffle.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	}
	return best != nil && best()
}

func (r *ranking) graph() dagro.LayoutInput {
	in := dagro.DefaultLayoutInput()
	at := make(map[*box]int, len(r.boxes))
	leaving, arriving := map[*box]float64{}, map[*box]float64{}
	for _, f := range r.routes {
		leaving[f.tail]++
		arriving[f.head]++
	}
	for i, b := range r.boxes {
		at[b] = i
		if !b.rigid && !b.frame {
			b.w = max(b.w, min((max(leaving[b], arriving[b])+2)*laneGap, 3*b.w))
		}
		node := dagro.LayoutNode{ID: strconv.Itoa(i), Parent: -1, Width: b.w, Height: b.h}
		if b.parent.crossed {
			node.Parent = at[b.parent]
		}
		in.Nodes = append(in.Nodes, node)
	}
	for i, f := range r.routes {
		e := dagro.NewLayoutEdge(at[f.tail], at[f.head])
		e.Name, e.HasName, e.Minlen = strconv.Itoa(i), true, float64(f.ranks())
		e.Width, e.Height, e.LabelPos = f.label.w, f.label.h, "c"
		in.Edges = append(in.Edges, e)
	}
	for _, pair := range r.frameOrder() {
		e := dagro.NewLayoutEdge(at[pair[0]], at[pair[1]])
		e.Name, e.HasName, e.Weight = strconv.Itoa(len(in.Edges)), true, 0
		in.Edges = append(in.Edges, e)
	}
	return in
}

// adopt takes Dagre's places, given the order in which it got the routes.
func (r *ranking) adopt(out dagro.LayoutOutput, order []int) bool {
	for i, b := range r.boxes {
		n := out.Nodes[i]
		if b.point = (point{n.X, n.Y}); b.crossed {
			b.w, b.h = n.Width, n.Height
		}
		// Dagre sometimes loses a member of a frame, and then leaves it anywhere.
		if math.IsNaN(n.X+n.Y+n.Width+n.Height) || b.parent.crossed && !b.parent.holdsAll(b.rect) {
			return false
		}
	}
	for i, e := range out.Edges[:len(order)] {
		f := r.routes[order[i]]
		f.label.point, f.lanes = point{e.X, e.Y}, nil
		for _, p := range e.Points[1 : len(e.Points)-1] {
			f.lanes = append(f.lanes, point{p.X, p.Y})
		}
		if f.isBackEdge() {
			slices.Reverse(f.lanes)
		}
	}
	return true
}

// cost weighs what makes a picture hard to follow: crossings, arrows against the flow, and long ones.
func (r *ranking) cost() (cost, crossings int) {
	const crossingCost, backEdgeCost = 3, 6 // as against 1 for each rank that a link passes
	for _, jogs := range r.jogs() {
		for i, j := range jogs {
			for _, k := range jogs[:i] {
				if (j.from-k.from)*(j.to-k.to) < 0 {
					crossings++
				}
			}
		}
		cost += len(jogs)
	}
	for _, f := range r.routes {
		if f.isBackEdge() {
			cost += backEdgeCost
		}
	}
	return cost + crossingCost*crossings, crossings
}

func (f *route) isBackEdge() bool { return f.tail.y > f.head.y }

// ends gives a route's upper box and its lower.
func (f *route) ends() [2]*box {
	if f.isBackEdge() {
		return [2]*box{f.head, f.tail}
	}
	return [2]*box{f.tail, f.head}
}

// rankOf names the rank that a point lies in.
func rankOf(p point) int { return int(math.Round(p.y + .01)) }

// measureRanks finds each rank's thickness, and stretches its nodes to one size.
func (r *ranking) measureRanks() {
	thicken := func(at point, h float64) { r.thickness[rankOf(at)] = max(r.thickness[rankOf(at)], h) }
	stretchy := slices.DeleteFunc(slices.Clone(r.boxes), func(b *box) bool { return b.frame || b.rigid || b.trim != nil })
	for _, b := range stretchy {
		thicken(b.point, b.h)
	}
	for _, b := range stretchy {
		b.h = stretched(b.h, r.thickness[rankOf(b.point)])
	}
	for _, b := range r.boxes {
		if b.crossed {
			thicken(b.min(), 0)
			thicken(b.max(), 0)
		} else {
			thicken(b.point, b.h)
		}
		for _, l := range r.loops[b] {
			thicken(b.point, l.label.h)
		}
	}
	for _, f := range r.routes {
		for _, lane := range f.lanes {
			thicken(lane, 0)
		}
		if f.labelled() {
			thicken(f.label.point, f.label.h)
		}
	}
}
