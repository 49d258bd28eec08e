package draw

import (
	"math"
	"strings"

	"omm/diagram"
)

const (
	fold = 6 // the gap between the sheets of a stack
	wave = 5 // the height of a document's wave
)

// namedGeometry knows the shapes that only `@{shape: …}` can name. Any other is a plain box.
func namedGeometry(shape diagram.Shape) geometry {
	left := func(x, y float64) []polygon { return []polygon{{{8 - x, -y}, {8 - x, y}}} }
	top := func(x, y float64) []polygon { return []polygon{{{-x, 9 - y}, {x, 9 - y}}} }
	tag := func(x, y float64) []polygon { return []polygon{{{x - 12, y}, {x, y - 12}}} }
	plainBox := card(2, padded(8, 8))
	switch shape {
	case "tri", "flip-tri":
		return triangle(shape == "tri")
	case "notch-rect":
		return corners(padded(4, 0), func(x, y float64) polygon {
			return polygon{{slant - x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, slant - y}}
		})
	case "notch-pent":
		return corners(padded(8, 0), func(x, y float64) polygon {
			return polygon{{10 - x, -y}, {x - 10, -y}, {x, 10 - y}, {x, y}, {-x, y}, {-x, 10 - y}}
		})
	case "sl-rect":
		return corners(padded(0, slant), func(x, y float64) polygon { return polygon{{-x, slant - y}, {x, -y}, {x, y}, {-x, y}} })
	case "folder":
		return corners(padded(0, 12), func(x, y float64) polygon {
			return polygon{{-x, -y}, {30 - x, -y}, {37 - x, 8 - y}, {x, 8 - y}, {x, y}, {-x, y}}
		})
	case "bucket":
		return ruled(sloping(0, 0, 8, 8), func(x, y float64) []polygon { return []polygon{{{1 - x, 6 - y}, {x - 1, 6 - y}}} })
	case "delay":
		return ends(0, slant)
	case "curv-trap":
		return corners(padded(2*slant, 0), func(x, y float64) polygon {
			return append(bow(x-slant, slant, -y, y), point{slant - x, y}, point{-x, 0}, point{slant - x, -y})
		})
	case "bow-rect":
		return corners(padded(2*lid, 0), func(x, y float64) polygon { return append(bow(x, -lid, -y, y), bow(lid-x, -lid, y, -y)...) })
	case "h-cyl":
		return ruled(ends(lid, lid), func(x, y float64) []polygon { return []polygon{bow(x-lid, -lid, -y, y)} })
	case "lin-cyl":
		f := cylinder()
		rim := f.trim
		f.trim = func(w, h float64) string { return rim(w, h) + rim(w, h-8) }
		return f
	case "datastore":
		return cylinder()
	case "lin-rect":
		return ruled(plainBox, left)
	case "div-rect", "browser", "console":
		return ruled(plainBox, top)
	case "win-pane":
		return ruled(plainBox, left, top)
	case "tag-rect", "note":
		return ruled(plainBox, tag)
	case "st-rect":
		return stacked(func(x, y float64) polygon { return polygon{{x, y}, {-x, y}} })
	case "doc", "lin-doc", "tag-doc":
		f := corners(padded(8, 2*wave), func(x, y float64) polygon { return append(polygon{{-x, -y}, {x, -y}}, wavy(x, y)...) })
		f.textOffset = -wave
		if rule := map[diagram.Shape]func(x, y float64) []polygon{"lin-doc": left, "tag-doc": tag}[shape]; rule != nil {
			return ruled(f, func(x, y float64) []polygon { return rule(x, y-wave) })
		}
		return f
	case "docs":
		return stacked(wavy)
	case "flag":
		return corners(padded(0, 4*wave), func(x, y float64) polygon {
			poly := wavy(x, y)
			for _, p := range wavy(x, y) {
				poly = append(poly, point{-p.x, -p.y})
			}
			return poly
		})
	case "cloud":
		return burst(func(turn float64) float64 { return math.Abs(math.Sin(5 * turn)) })
	case "bang":
		return burst(func(turn float64) float64 { return 1 - math.Abs(math.Sin(6*turn)) })
	}
	if mark := marks[shape]; mark != nil {
		f := ruled(card(7, padded(0, 20)), func(_, y float64) []polygon {
			line := make(polygon, len(mark))
			for i, p := range mark {
				line[i] = point{p.x, p.y + 15 - y}
			}
			return []polygon{line}
		})
		f.textOffset = 10
		return f
	}
	return card(7, padded(0, 0))
}

// marks are the shapes that have no room for text. Each is drawn small, above the text in a box.
var marks = map[diagram.Shape]polygon{
	"bolt":       {{4, -9}, {-5, 1}, {0, 1}, {-4, 9}, {5, -1}, {0, -1}, {4, -9}},
	"hourglass":  {{-7, -8}, {7, -8}, {-7, 8}, {7, 8}, {-7, -8}},
	"fork":       {{-24, -2}, {24, -2}, {24, 2}, {-24, 2}, {-24, -2}},
	"cross-circ": {{-7, -7}, {7, 7}, {0, 0}, {7, -7}, {-7, 7}},
	"person":     {{-8, 9}, {-6, 3}, {0, 0}, {-4, -3}, {-3, -8}, {3, -8}, {4, -3}, {0, 0}, {6, 3}, {8, 9}, {-8, 9}},
	"brace":      {{3, -9}, {0, -7}, {0, -2}, {-3, 0}, {0, 2}, {0, 7}, {3, 9}},
	"brace-r":    {{-3, -9}, {0, -7}, {0, -2}, {3, 0}, {0, 2}, {0, 7}, {-3, 9}},
}

// ruled draws open lines over a geometry. Each rule takes half the box's width and height.
func ruled(f geometry, rules ...func(x, y float64) []polygon) geometry {
	f.trim = func(w, h float64) (path string) {
		for _, rule := range rules {
			for _, line := range rule(w/2, h/2) {
				path += strings.TrimSuffix(line.path(), "z")
			}
		}
		return path
	}
	return f
}

// bow is half an ellipse from one height to another, which bulges sideways from x.
func bow(x, bulge, from, to float64) (poly polygon) {
	for i := range 13 {
		sin, cos := math.Sincos(float64(i) / 12 * math.Pi)
		poly = append(poly, point{x + bulge*sin, (from+to)/2 + (from-to)/2*cos})
	}
	return poly
}

// ends is a box whose left and right sides bulge by so much.
func ends(left, right float64) geometry {
	return corners(padded(left+2*right, 0), func(x, y float64) polygon {
		return append(bow(x-right, right, -y, y), bow(left-x, -left, y, -y)...)
	})
}

// wavy is a document's lower edge, from right to left.
func wavy(x, y float64) (poly polygon) {
	for t := 0.; t <= 1; t += 1. / 32 {
		poly = append(poly, point{x - 2*x*t, y - wave - wave*math.Sin(2*math.Pi*t)})
	}
	return poly
}

// stacked is a sheet with the given lower edge, and a second one behind it.
func stacked(lower func(x, y float64) polygon) geometry {
	f := corners(padded(2*fold, 2*fold+wave), func(x, y float64) polygon {
		poly := polygon{{-x, fold - y}, {fold - x, fold - y}, {fold - x, -y}, {x, -y}, {x, y - 2*fold}, {x - fold, y - 2*fold}}
		for _, p := range lower(x-fold/2, y) {
			poly = append(poly, point{p.x - fold/2, p.y})
		}
		return poly
	})
	return ruled(f, func(x, y float64) []polygon {
		return []polygon{{{fold - x, fold - y}, {x - fold, fold - y}, {x - fold, y - 2*fold}}}
	})
}

// burst is an ellipse whose rim swells by swell, from 0 to 1, at each angle.
func burst(swell func(turn float64) float64) geometry {
	const rim = 9
	f := corners(func(w, h float64) (float64, float64) { return w*math.Sqrt2 + 24 + 2*rim, h*math.Sqrt2 + 20 + 2*rim },
		func(x, y float64) (poly polygon) {
			for i := range 120 {
				turn := float64(i) / 60 * math.Pi
				sin, cos := math.Sincos(turn)
				in := rim * (1 - swell(turn))
				poly = append(poly, point{(x - in) * cos, (y - in) * sin})
			}
			return poly
		})
	f.rigid = true
	return f
}

func triangle(upright bool) geometry {
	up := 1.
	if !upright {
		up = -1
	}
	const textOffset = 16
	f := corners(func(w, h float64) (float64, float64) {
		return (w + 16) * (2*h + 48) / (h/2 + 24 + textOffset), 2*h + 48
	},
		func(x, y float64) polygon { return polygon{{0, -y * up}, {x, y * up}, {-x, y * up}} })
	f.rigid, f.textOffset = true, textOffset*up
	return f
}
