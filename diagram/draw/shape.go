package draw

import (
	"fmt"
	"math"

	"omm/diagram"
)

// geometry is how a shape is sized and drawn. Its coordinates have the box's centre as their origin.
type geometry struct {
	// size is the box that holds text of the given size, padding included.
	size func(w, h float64) (float64, float64)
	// outline is what arrows end on.
	outline func(w, h float64) polygon
	// path is the SVG path, where the outline is too coarse; trim is drawn over it.
	path, trim func(w, h float64) string
	// rigid shapes lose their look when stretched to match their neighbours.
	rigid bool
	// textOffset moves the text down.
	textOffset float64
}

const (
	slant = 14 // how far a sloping side leans
	lid   = 8  // half the height of a cylinder's top
)

func padded(dw, dh float64) func(w, h float64) (float64, float64) {
	return func(w, h float64) (float64, float64) { return max(w+26, 92) + dw, max(h+20, 46) + dh }
}

func round(margin float64) func(w, h float64) (float64, float64) {
	return func(w, h float64) (float64, float64) {
		d := math.Hypot(w, h) + margin
		return d, d
	}
}

// geometryOf knows the shapes that have a bracket syntax, and leaves the others to namedGeometry.
func geometryOf(shape diagram.Shape) geometry {
	switch shape {
	case diagram.Rounded:
		return card(16, padded(4, 0))
	case diagram.Stadium:
		return card(math.Inf(1), func(w, h float64) (float64, float64) { return padded(h*.6+6, 0)(w, h) })
	case diagram.Subroutine:
		f := card(3, padded(16, 0))
		f.trim = func(w, h float64) string {
			return fmt.Sprintf("M%s %sv%sM%s %[2]sv%[3]s", num(8-w/2), num(-h/2), num(h), num(w/2-8))
		}
		return f
	case diagram.Cylinder:
		return cylinder()
	case diagram.Circle, "sm-circ", "f-circ":
		return oval(round(20))
	case diagram.DoubleCircle, "fr-circ":
		f := oval(round(30))
		f.trim = func(w, h float64) string { return ovalPath(w-10, h-10) }
		return f
	case diagram.Ellipse:
		return oval(func(w, h float64) (float64, float64) { return w*math.Sqrt2 + 24, h*math.Sqrt2 + 20 })
	case diagram.Diamond, "choice":
		f := corners(func(w, h float64) (float64, float64) { return 1.5*w + 36, 3*h + 20 },
			func(x, y float64) polygon { return polygon{{0, -y}, {x, 0}, {0, y}, {-x, 0}} })
		f.rigid = true
		return f
	case diagram.Hexagon:
		return corners(padded(slant+6, 0), func(x, y float64) polygon {
			return polygon{{slant - x, -y}, {x - slant, -y}, {x, 0}, {x - slant, y}, {slant - x, y}, {-x, 0}}
		})
	case diagram.Odd:
		return corners(padded(slant+6, 0), func(x, y float64) polygon {
			return polygon{{-x, -y}, {x, -y}, {x, y}, {-x, y}, {slant - x, 0}}
		})
	case diagram.LeanRight:
		return sloping(slant, 0, slant, 0)
	case diagram.LeanLeft:
		return sloping(0, slant, 0, slant)
	case diagram.Trapezoid:
		return sloping(slant, slant, 0, 0)
	case diagram.InvTrapezoid:
		return sloping(0, 0, slant, slant)
	}
	return namedGeometry(shape)
}

func corners(size func(w, h float64) (float64, float64), of func(x, y float64) polygon) geometry {
	outline := func(w, h float64) polygon { return of(w/2, h/2) }
	return geometry{size: size, outline: outline, path: func(w, h float64) string { return outline(w, h).path() }}
}

// sloping is a rectangle with its corners moved inwards, clockwise from the top left.
func sloping(a, b, c, d float64) geometry {
	return corners(padded(slant+6, 0), func(x, y float64) polygon {
		return polygon{{a - x, -y}, {x - b, -y}, {x - c, y}, {d - x, y}}
	})
}

func card(radius float64, size func(w, h float64) (float64, float64)) geometry {
	corner := func(w, h float64) float64 { return min(radius, w/2, h/2) }
	return geometry{
		size:    size,
		outline: func(w, h float64) polygon { return rounded(w, h, corner(w, h), corner(w, h)) },
		path: func(w, h float64) string {
			r := corner(w, h)
			return fmt.Sprintf("M%s %sh%sa%[4]s %[4]s 0 0 1 %[4]s %[4]sv%[5]sa%[4]s %[4]s 0 0 1-%[4]s %[4]sh-%[3]s"+
				"a%[4]s %[4]s 0 0 1-%[4]s-%[4]sv-%[5]sa%[4]s %[4]s 0 0 1 %[4]s-%[4]sz",
				num(r-w/2), num(-h/2), num(w-2*r), num(r), num(h-2*r))
		},
	}
}

func oval(size func(w, h float64) (float64, float64)) geometry {
	outline := func(w, h float64) polygon { return rounded(w, h, w/2, h/2) }
	return geometry{size: size, outline: outline, path: ovalPath, rigid: true}
}

func ovalPath(w, h float64) string {
	return fmt.Sprintf("M-%[1]s 0a%[1]s %[2]s 0 1 0 %[3]s 0a%[1]s %[2]s 0 1 0-%[3]s 0z", num(w/2), num(h/2), num(w))
}

func cylinder() geometry {
	rim := func(w, h float64, sweep int) string {
		return fmt.Sprintf("M%s %sa%s %d 0 0 %d %s 0", num(-w/2), num(lid-h/2), num(w/2), lid, sweep, num(w))
	}
	return geometry{
		size:    padded(0, 2*lid),
		outline: func(w, h float64) polygon { return rounded(w, h, w/2, lid) },
		path: func(w, h float64) string {
			return rim(w, h, 1) + fmt.Sprintf("v%sa%s %d 0 0 1-%s 0z", num(h-2*lid), num(w/2), lid, num(w))
		},
		trim:       func(w, h float64) string { return rim(w, h, 0) },
		textOffset: lid * .75,
	}
}

// rounded outlines a rectangle whose corners are quarters of an ellipse.
func rounded(w, h, rx, ry float64) polygon {
	const steps = 6
	var poly polygon
	for quarter, side := range []point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for i := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(i)/steps) * math.Pi / 2)
			poly = append(poly, point{side.x*(w/2-rx) + rx*cos, side.y*(h/2-ry) + ry*sin})
		}
	}
	return poly
}
