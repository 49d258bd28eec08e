package draw

import (
	"cmp"
	"math"
	"slices"
)

// What is here steers Dagre towards a picture that fits a window.

// widestFan is how many leaves of one box stand side by side. With more, the picture is a strip.
const widestFan = 8

// staggerLeaves spreads a wide fan of leaves over several ranks, as Graphviz's unflatten does.
func (r *ranking) staggerLeaves() {
	degree := map[*box]int{}
	for _, route := range r.routes {
		degree[route.tail]++
		degree[route.head]++
	}
	fans := map[[2]*box][]*route{} // by the box that they leave, or that they reach
	for _, route := range r.routes {
		if degree[route.head] == 1 {
			fans[[2]*box{route.tail, nil}] = append(fans[[2]*box{route.tail, nil}], route)
		} else if degree[route.tail] == 1 {
			fans[[2]*box{nil, route.head}] = append(fans[[2]*box{nil, route.head}], route)
		}
	}
	for _, fan := range fans {
		if len(fan) <= widestFan {
			continue
		}
		ranks := int(math.Ceil(math.Sqrt(float64(len(fan)) / 2.5))) // a node is some 2.5 times as wide as high
		for i, route := range fan {
			route.stagger = i % ranks
		}
	}
}

// frameOrder gives pairs of boxes that must be ranked in that order, so that a frame
// which only receives links stands after the frame that sends them and not beside it.
func (r *ranking) frameOrder() (pairs [][2]*box) {
	for _, receiver := range r.boxes {
		if !receiver.crossed || slices.ContainsFunc(r.links, func(l *link) bool { return l.from.within(receiver) && !l.to.within(receiver) }) {
			continue
		}
		for _, sender := range receiver.parent.members {
			sends := slices.ContainsFunc(r.links, func(l *link) bool { return l.from.within(sender) && l.to.within(receiver) })
			if sender == receiver || !sender.crossed || !sends {
				continue
			}
			last := r.deepest(sender)
			for _, first := range receiver.members {
				pairs = append(pairs, [2]*box{last, r.proxy(first, true)})
			}
		}
	}
	return pairs
}

// deepest is the box in a frame that the longest path ends at.
func (r *ranking) deepest(frame *box) *box {
	depth := r.longestPaths(func(route *route) (from, to *box) { return route.head, route.tail })
	members := slices.DeleteFunc(frame.descendants(func(b *box) bool { return b.crossed }), func(b *box) bool { return b.crossed })
	return slices.MaxFunc(members, func(a, b *box) int { return depth[a] - depth[b] })
}

// longestPaths counts for each box the ranks of the longest path that leaves it, with routes running as ends says.
func (r *ranking) longestPaths(ends func(*route) (from, to *box)) map[*box]int {
	leaving := map[*box][]*route{}
	for _, route := range r.routes {
		from, _ := ends(route)
		leaving[from] = append(leaving[from], route)
	}
	length := map[*box]int{}
	var visit func(*box) int
	visit = func(b *box) int {
		if _, seen := length[b]; !seen {
			length[b] = 0
			most := 0
			for _, route := range leaving[b] {
				_, to := ends(route)
				most = max(most, visit(to)+route.ranks())
			}
			length[b] = most
		}
		return length[b]
	}
	for _, b := range r.boxes {
		visit(b)
	}
	return length
}

// keepWrittenOrder mirrors the ranking if most boxes of a rank stand in the reverse of the order in which they were written.
func (r *ranking) keepWrittenOrder() {
	agreement, last := 0, map[int]*box{}
	for _, b := range r.boxes {
		if before := last[rankOf(b.point)]; before != nil {
			agreement += cmp.Compare(b.x, before.x)
		}
		last[rankOf(b.point)] = b
	}
	if agreement >= 0 {
		return
	}
	for _, b := range r.boxes {
		b.x = -b.x
	}
	for _, route := range r.routes {
		route.label.x = -route.label.x
		for i := range route.lanes {
			route.lanes[i].x = -route.lanes[i].x
		}
	}
}
