package draw

import (
	"iter"
	"math"
	"slices"
)

type point struct{ x, y float64 }

func (p point) add(q point) point     { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) normal() point         { return point{-p.y, p.x} }

func (p point) unit() point {
	if p.length() == 0 {
		return point{0, 1}
	}
	return p.times(1 / p.length())
}

func mix(p, q point, t float64) point { return p.add(q.sub(p).times(t)) }

// rect is a rectangle by its centre and size.
type rect struct {
	point
	w, h float64
}

func span(lo, hi point) rect {
	return rect{mix(lo, hi, .5), math.Abs(hi.x - lo.x), math.Abs(hi.y - lo.y)}
}

func (r rect) min() point          { return point{r.x - r.w/2, r.y - r.h/2} }
func (r rect) max() point          { return point{r.x + r.w/2, r.y + r.h/2} }
func (r rect) grow(d float64) rect { return rect{r.point, r.w + 2*d, r.h + 2*d} }

func (r rect) overlaps(o rect) bool {
	return math.Abs(r.x-o.x) < (r.w+o.w)/2 && math.Abs(r.y-o.y) < (r.h+o.h)/2
}

func (r rect) holds(p point) bool { return r.overlaps(rect{point: p}) }

func (r rect) holdsAll(o rect) bool { return r.holds(o.min()) && r.holds(o.max()) }

func (r rect) union(o rect) rect {
	a, b, c, d := r.min(), o.min(), r.max(), o.max()
	return span(point{min(a.x, b.x), min(a.y, b.y)}, point{max(c.x, d.x), max(c.y, d.y)})
}

// polygon is a closed outline.
type polygon []point

func (poly polygon) holds(p point) bool {
	inside := false
	for i, a := range poly {
		b := poly[(i+1)%len(poly)]
		if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)/(b.y-a.y)*(b.x-a.x) {
			inside = !inside
		}
	}
	return inside
}

// curve is a chain of cubic Bézier segments: a start, then three points for each.
type curve []point

func (c curve) segments() int { return len(c) / 3 }

func (c curve) lineTo(p point) curve {
	last := c[len(c)-1]
	return append(c, mix(last, p, 1./3), mix(last, p, 2./3), p)
}

// cornerTo rounds a right angle.
func (c curve) cornerTo(corner, p point) curve {
	return append(c, mix(c[len(c)-1], corner, .56), mix(p, corner, .56), p)
}

func (c curve) reversed() curve {
	c = slices.Clone(c)
	slices.Reverse(c)
	return c
}

// split gives the segment that t falls in and its first part; t runs from 0 to the number of segments.
func (c curve) split(t float64) (segment int, part [3]point) {
	segment = min(int(t), c.segments()-1)
	t -= float64(segment)
	p := c[3*segment:]
	a, b, d := mix(p[0], p[1], t), mix(p[1], p[2], t), mix(p[2], p[3], t)
	ab := mix(a, b, t)
	return segment, [3]point{a, ab, mix(ab, mix(b, d, t), t)}
}

func (c curve) at(t float64) point {
	_, part := c.split(t)
	return part[2]
}

// samples walks the curve in steps of a few pixels.
func (c curve) samples() iter.Seq2[float64, point] {
	return func(yield func(float64, point) bool) {
		for s := range c.segments() {
			p := c[3*s:]
			n := math.Ceil((p[1].sub(p[0]).length()+p[2].sub(p[1]).length()+p[3].sub(p[2]).length())/8) + 1
			for i := 1.; i <= n; i++ {
				if t := float64(s) + i/n; !yield(t, c.at(t)) {
					return
				}
			}
		}
	}
}

// find gives the t at which reached first holds, or the curve's end.
func (c curve) find(reached func(point) bool) float64 {
	lo := 0.
	for hi, p := range c.samples() {
		if !reached(p) {
			lo = hi
			continue
		}
		for range 8 {
			if mid := (lo + hi) / 2; reached(c.at(mid)) {
				hi = mid
			} else {
				lo = mid
			}
		}
		return hi
	}
	return lo
}

func (c curve) upTo(t float64) curve {
	segment, part := c.split(t)
	return append(slices.Clone(c[:3*segment+1]), part[:]...)
}

// until cuts the curve where it first enters a shape.
func (c curve) until(inside func(point) bool) curve { return c.upTo(c.find(inside)) }

// leaving drops the start of the curve, up to where it first leaves a shape.
func (c curve) leaving(inside func(point) bool) curve {
	t := c.find(func(p point) bool { return !inside(p) })
	return c.reversed().upTo(float64(c.segments()) - t).reversed()
}

// grid finds what lies near a place without looking at everything.
type grid map[[2]int][]obstacle

// obstacle is a place that is taken: by a box, or else by a label or a line.
type obstacle struct {
	rect
	box  *box
	link *link // of a floating label
}

func cells(r rect) iter.Seq[[2]int] {
	const side = 96
	lo, hi := r.min().times(1./side), r.max().times(1./side)
	return func(yield func([2]int) bool) {
		for x := math.Floor(lo.x); x <= hi.x; x++ {
			for y := math.Floor(lo.y); y <= hi.y; y++ {
				if !yield([2]int{int(x), int(y)}) {
					return
				}
			}
		}
	}
}

func (p grid) add(o obstacle) {
	for cell := range cells(o.rect) {
		p[cell] = append(p[cell], o)
	}
}

// hits tells whether r overlaps an obstacle that counts.
func (p grid) hits(r rect, counts func(obstacle) bool) bool {
	for cell := range cells(r) {
		for _, o := range p[cell] {
			if o.overlaps(r) && counts(o) {
				return true
			}
		}
	}
	return false
}
