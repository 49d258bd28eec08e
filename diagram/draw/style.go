package draw

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/image/colornames"

	"omm/diagram"
)

// colour is a colour of the theme. Its light value is written on each element, so
// that any SVG program shows the picture; DarkCSS replaces it by the colour's name.
type colour struct{ name, light, dark string }

// scheme is the colours of one kind of box or line.
type scheme struct{ fill, stroke, text, quiet colour }

func newScheme(name string, light, dark [4]string) scheme {
	t := func(i int, role string) colour { return colour{name + "-" + role, light[i], dark[i]} }
	return scheme{t(0, "fill"), t(1, "line"), t(2, "text"), t(3, "quiet")}
}

type colours = [4]string

var schemes = sync.OnceValue(func() map[string]scheme {
	all := map[string]scheme{}
	for name, c := range map[string][2]colours{
		"node":     {{"#ffffff", "#b9c1cf", "#1a2130", "#5f6b7e"}, {"#222835", "#4a5569", "#e9edf4", "#9ba7ba"}},
		"entry":    {{"#e7efff", "#7da2ee", "#14306e", "#42609e"}, {"#1b2c4f", "#4d79d1", "#dce8ff", "#9db7ea"}},
		"store":    {{"#e4f6ec", "#6cbc92", "#0f4429", "#35704f"}, {"#16342a", "#3d9068", "#d5f3e2", "#8cc9a8"}},
		"concern":  {{"#fdebed", "#e48f9b", "#711826", "#9c4552"}, {"#40202a", "#b8566a", "#ffdfe4", "#e5a3af"}},
		"external": {{"#f1f3f7", "#c9cfda", "#465163", "#626d80"}, {"#191d27", "#394152", "#b3bccb", "#8b96a8"}},
		"note":     {{"#fff8e1", "#e3c878", "#54430e", "#54430e"}, {"#332c16", "#7d6a2e", "#f2e5b8", "#f2e5b8"}},
		"frame":    {{"#f2f4f8", "#d5dae4", "#4d586b", "#626d80"}, {"#181c25", "#303747", "#aab4c5", "#8b96a8"}},
		"edge":     {{"#fafbfc", "#7d889b", "#434e61", "#434e61"}, {"#12151c", "#76829a", "#b4bdcd", "#b4bdcd"}},
	} {
		all[name] = newScheme(name, c[0], c[1])
	}
	return all
})

// DarkCSS gives the rules that turn a picture dark, each under the given selector.
func DarkCSS(selector string) string {
	var rules []string
	for _, s := range schemes() {
		for _, t := range []colour{s.fill, s.stroke, s.text, s.quiet} {
			rules = append(rules, fmt.Sprintf("%s .f-%s{fill:%s}", selector, t.name, t.dark))
		}
		rules = append(rules, fmt.Sprintf("%s .s-%s{stroke:%s}", selector, s.stroke.name, s.stroke.dark))
	}
	slices.Sort(rules)
	return strings.Join(rules, "\n")
}

// style is how one box or line is painted.
type style struct {
	scheme
	width, dashes, opacity string
	italic                 bool
}

var (
	colourPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|(rgb|hsl)a?\([0-9.,%/ ]+\))$`)
	})
	numberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[0-9]*\.?[0-9]+`) })
)

// styleOf applies classes and styles to a kind's scheme. The conventional
// classes take the theme's colours unless the chart gives them other colours.
func (p *Picture) styleOf(kind string, classes, styles []string) style {
	s := style{scheme: schemes()[kind]}
	var declarations []string
	if kind == "node" {
		classes = append([]string{"default"}, classes...)
	}
	for _, name := range classes {
		convention, conventional := diagram.Convention(name)
		if conventional && kind != "edge" {
			s.scheme = schemes()[name]
		}
		for _, c := range p.classes {
			if c.Name == name && (!conventional || fillOf(c.Styles) != fillOf(convention.Styles)) {
				declarations = append(declarations, c.Styles...)
			}
		}
	}
	for _, d := range append(declarations, styles...) {
		if property, value := declaration(d); kind != "edge" || property != "fill" {
			s.set(property, value)
		}
	}
	s.keepLegible()
	return s
}

func declaration(d string) (property, value string) {
	property, value, _ = strings.Cut(strings.ToLower(d), ":")
	return strings.TrimSpace(property), strings.TrimSpace(strings.TrimSuffix(strings.Trim(value, " ;"), "!important"))
}

func fillOf(styles []string) (fill string) {
	for _, d := range styles {
		if property, value := declaration(d); property == "fill" {
			fill = value
		}
	}
	return fill
}

// set takes only values that can load nothing and that leave the text's size as measured.
func (s *style) set(property, value string) {
	_, named := colornames.Map[value]
	isColour := named || value == "none" || value == "transparent" || colourPattern().MatchString(value)
	numbers := numbersIn(value)
	switch {
	case property == "fill" && isColour:
		s.fill = colour{light: value}
	case property == "stroke" && isColour:
		s.stroke = colour{light: value}
	case property == "color" && isColour:
		s.text, s.quiet = colour{light: value}, colour{light: value}
	case property == "font-style":
		s.italic = value == "italic"
	case len(numbers) == 0:
	case property == "stroke-width":
		s.width = num(min(numbers[0], 8))
	case property == "stroke-dasharray":
		s.dashes = strings.Join(numberPattern().FindAllString(value, 8), " ")
	case property == "opacity":
		s.opacity = num(min(max(numbers[0], .2), 1))
	}
}

// keepLegible pairs a chart's own fill or text colour with one that shows against it in both themes.
func (s *style) keepLegible() {
	contrasting := func(t colour) colour {
		const light = .55 // about where dark text begins to read better than white
		if lightness(t.light) > light {
			return colour{light: "#1a2130"}
		}
		return colour{light: "#ffffff"}
	}
	filled := s.fill.name == "" && s.fill.light != "none" && s.fill.light != "transparent"
	switch {
	case filled && s.text.name != "":
		s.text, s.quiet = contrasting(s.fill), contrasting(s.fill)
	case s.fill.name != "" && s.text.name == "":
		s.fill = contrasting(s.text)
	}
}

// lightness runs from 0 for black to 1 for white.
func lightness(colour string) float64 {
	luma := func(r, g, b float64) float64 { return (.299*r + .587*g + .114*b) / 255 }
	if c, ok := colornames.Map[colour]; ok {
		return luma(float64(c.R), float64(c.G), float64(c.B))
	}
	if hex, ok := strings.CutPrefix(colour, "#"); ok {
		digits := len(hex) / 3
		channel := func(i int) float64 {
			n, _ := strconv.ParseUint(hex[i*digits:(i+1)*digits], 16, 8)
			return float64(n) * 255 / (math.Pow(16, float64(digits)) - 1)
		}
		return luma(channel(0), channel(1), channel(2))
	}
	n := append(numbersIn(colour), 0, 0, 0)
	if strings.HasPrefix(colour, "hsl") {
		return n[2] / 100
	}
	return luma(n[0], n[1], n[2])
}

func numbersIn(s string) []float64 {
	var numbers []float64
	for _, digits := range numberPattern().FindAllString(s, 4) {
		n, _ := strconv.ParseFloat(digits, 64)
		numbers = append(numbers, n)
	}
	return numbers
}
