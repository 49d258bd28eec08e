package draw

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"omm/diagram"
)

// Options says what to draw beyond the chart itself.
type Options struct {
	// Title names the picture for screen readers.
	Title string
	// Standalone adds a background and the dark theme's rules. A page supplies both itself.
	Standalone bool
	Nodes      map[string]Mark // by id
	Edges      map[int]Mark    // by index; those of Extra follow the chart's own
	// Extra edges are drawn under the others, without labels, and move nothing.
	Extra []diagram.Edge
}

// Mark sets one node or edge apart.
type Mark struct {
	Class   string // CSS classes
	Badge   string // one character, on a node's corner
	Stacked bool   // a node is drawn as a pile, as there is more inside it
}

// SVG draws the picture. Each subgraph and node is a <g class="subgraph|node">
// with data-id; each edge is a <g class="edge"> with data-from, data-to and
// data-index, which its <g class="edge-label"> repeats. No style attribute is
// used, so it can stand in a page with a strict content security policy.
func (p *Picture) SVG(o Options) []byte {
	w := &svgWriter{Picture: p, Options: o}
	w.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" role="group" aria-label="%s"`+
		` font-family="%s" text-anchor="middle" text-rendering="geometricPrecision" stroke-linejoin="round">`,
		num(p.Width), num(p.Height), escape(o.Title), fontFamily)
	if o.Standalone {
		w.printf("\n<style>@media (prefers-color-scheme:dark){\n%s\n}</style>\n", DarkCSS("svg"))
		w.printf(`<rect width="100%%" height="100%%"%s/>`, paint("", schemes()["edge"].fill, colour{}))
	}
	if p.backdrop != nil {
		p.backdrop(w)
	}
	w.boxes(true)
	w.extras(len(p.links))
	w.lines(true)
	w.boxes(false)
	w.lines(false)
	for _, b := range p.boxes {
		w.titleOverLinks(b)
	}
	for _, l := range p.links {
		w.label(l)
	}
	w.WriteString("\n</svg>\n")
	return w.Bytes()
}

type svgWriter struct {
	bytes.Buffer
	*Picture
	Options
}

func (w *svgWriter) printf(format string, args ...any) { fmt.Fprintf(w, format, args...) }

func (w *svgWriter) boxes(frames bool) {
	for _, b := range w.Picture.boxes {
		if b.frame == frames {
			w.box(b)
		}
	}
}

func (w *svgWriter) box(b *box) {
	class, kind, text := "node", "node", point{0, b.textOffset}
	if b.frame {
		class, kind, text = "subgraph", "frame", b.title().sub(b.point)
	}
	style, mark := w.styleOf(kind, b.classes, b.styles), w.Nodes[b.id]
	w.printf("\n"+`<g class="%s" data-id="%s" transform="translate(%s)"%s>`, join(class, mark.Class), escape(b.id), b.point, attribute("opacity", style.opacity))
	stroke := attribute("stroke-width", cmp.Or(style.width, "1.25")) + attribute("stroke-dasharray", style.dashes)
	outline := b.path(b.w, b.h)
	if mark.Stacked {
		w.printf(`<path d="%s" transform="translate(4 4)"%s%s/>`, outline, paint("pile", style.fill, style.stroke), stroke)
	}
	w.printf(`<path d="%s"%s%s/>`, outline, paint("shape", style.fill, style.stroke), stroke)
	if b.trim != nil {
		w.printf(`<path d="%s"%s%s/>`, b.trim(b.w, b.h), paint("trim", colour{light: "none"}, style.stroke), stroke)
	}
	if !b.titleCrossed {
		w.text(b.text, text, style)
	}
	w.columns(b, style)
	if mark.Badge != "" {
		w.printf(`<g class="badge" transform="translate(%s)"><circle r="10"/><text y="5" font-size="15" font-weight="700" fill="#fff">%s</text></g>`,
			point{2 - b.w/2, 2 - b.h/2}, escape(mark.Badge))
	}
	w.WriteString("</g>")
}

// titleOverLinks draws a frame's title over the links that run through it.
func (w *svgWriter) titleOverLinks(b *box) {
	if !b.titleCrossed || b.label == "" {
		return
	}
	style := w.styleOf("frame", b.classes, b.styles)
	w.printf("\n"+`<g class="%s" pointer-events="none" transform="translate(%s)"%s>`,
		join("subgraph-title", w.Nodes[b.id].Class), b.title().point, attribute("opacity", style.opacity))
	w.textOnPlate(b.text, b.title().grow(2), style)
}

// textOnPlate ends a group with a text on a plate as large as r.
func (w *svgWriter) textOnPlate(text block, r rect, style style) {
	w.printf(`<rect x="%s" y="%s" width="%s" height="%s" rx="5"%s/>`, num(-r.w/2), num(-r.h/2), num(r.w), num(r.h), paint("", style.fill, colour{}))
	w.text(text, point{}, style)
	w.WriteString("</g>")
}

func (w *svgWriter) text(b block, centre point, style style) {
	y := centre.y - b.h/2
	for _, l := range b.lines {
		fill := style.text
		if l.class == detailFace.class && l.face != numberFace {
			fill = style.quiet
		}
		w.printf(`<text x="%s" y="%s" font-size="%s"%s`, num(centre.x), num(y+l.leading/2+l.size*.35), num(l.size), paint(l.class, fill, colour{}))
		if l.bold {
			w.WriteString(` font-weight="700"`)
		}
		if style.italic {
			w.WriteString(` font-style="italic"`)
		}
		// The length holds the text to its box where none of our fonts is installed.
		if l.exact {
			w.printf(` textLength="%s" lengthAdjust="spacingAndGlyphs"`, num(l.w))
		}
		w.printf(">%s</text>", escape(l.text))
		y += l.leading
	}
}

func (w *svgWriter) extras(firstIndex int) {
	if len(w.Extra) == 0 {
		return
	}
	obstacles := w.obstacles()
	drawn := map[[2]*box]float64{} // so that an edge back runs beside the first, not over it
	for i, e := range w.Extra {
		if from, to := w.byID[e.From], w.byID[e.To]; from != nil && to != nil {
			w.line(&link{Edge: e, index: firstIndex + i, path: arc(from, to, drawn[[2]*box{to, from}], obstacles)})
			drawn[[2]*box{from, to}]++
		}
	}
}

// lines draws the unranked links, which may pass under nodes, or the others.
func (w *svgWriter) lines(unranked bool) {
	for _, l := range w.links {
		if l.unranked == unranked {
			w.line(l)
		}
	}
}

func (w *svgWriter) line(l *link) {
	if l.Stroke == diagram.Invisible {
		return
	}
	style := w.styleOf("edge", l.Classes, l.Styles)
	width, size := "1.4", 8.5
	switch l.Stroke {
	case diagram.Thick:
		width, size = "3", 11
	case diagram.Dotted:
		style.dashes = cmp.Or(style.dashes, "5 4")
	}
	w.printf("\n"+`<g class="%s" data-from="%s" data-to="%s" data-index="%d"%s>`,
		join("edge", w.Edges[l.index].Class), escape(l.From), escape(l.To), l.index, attribute("opacity", style.opacity))
	path, heads := tip(l.path, l.Head, size)
	if l.Both {
		back, head := tip(path.reversed(), l.Head, size)
		path, heads = back.reversed(), heads+head
	}
	w.printf(`<path d="%s"%s%s%s/>`, path, paint("line", colour{light: "none"}, style.stroke),
		attribute("stroke-width", cmp.Or(style.width, width)), attribute("stroke-dasharray", style.dashes))
	if heads != "" {
		w.printf(`<path d="%s"%s stroke-width="1.4"/>`, heads, paint("head", style.stroke, style.stroke))
	}
	if l.counts != nil {
		w.printf(`<path d="%s%s"%s stroke-width="1.4"/>`,
			crowsFoot(path.reversed(), l.counts[0]), crowsFoot(path, l.counts[1]), paint("foot", colour{light: "none"}, style.stroke))
	}
	w.WriteString("</g>")
}

// openHead is two strokes, as a message that is not waited for ends. No flowchart has it.
const openHead diagram.Head = -1

// tip gives the head for the end of a line, and the line shortened so as not to blunt it.
func tip(path curve, head diagram.Head, size float64) (curve, string) {
	if head == diagram.NoHead {
		return path, ""
	}
	end := path[len(path)-1]
	whole := path
	path = path.reversed().leaving(func(p point) bool { return p.sub(end).length() < size }).reversed()
	along := end.sub(path[len(path)-1]).unit().times(size)
	at := func(back, aside float64) point { return end.sub(along.times(back)).add(along.normal().times(aside)) }
	switch head {
	case openHead:
		return whole, fmt.Sprintf("M%sL%sM%[1]sL%[3]s", at(0, 0), at(1, .5), at(1, -.5))
	case diagram.CircleHead:
		return path, fmt.Sprintf("M%sA%[3]s %[3]s 0 1 0 %[2]sA%[3]s %[3]s 0 1 0 %[1]sz", at(.15, 0), at(1, 0), num(size*.42))
	case diagram.CrossHead:
		return path, fmt.Sprintf("M%sL%sM%sL%s", at(.3, .45), at(1.2, -.45), at(.3, -.45), at(1.2, .45))
	}
	return path, polygon{at(.15, 0), at(1, .36), at(1, -.36)}.path()
}

func (w *svgWriter) label(l *link) {
	if !l.labelled() {
		return
	}
	style := w.styleOf("edge", l.Classes, l.Styles)
	class := "edge-label"
	if w.Compact {
		class += " floating"
	}
	w.printf("\n"+`<g class="%s" data-index="%d" transform="translate(%s)">`, join(class, w.Edges[l.index].Class), l.index, l.label.point)
	w.textOnPlate(l.text, l.label, style)
}

// paint gives the class, fill and stroke attributes.
func paint(class string, fill, stroke colour) string {
	if fill.name != "" {
		class = join(class, "f-"+fill.name)
	}
	if stroke.name != "" {
		class = join(class, "s-"+stroke.name)
	}
	return attribute("class", class) + attribute("fill", fill.light) + attribute("stroke", stroke.light)
}

func attribute(name, value string) string {
	if value == "" {
		return ""
	}
	return " " + name + `="` + escape(value) + `"`
}

func join(a, b string) string { return strings.TrimSpace(a + " " + b) }

func escape(s string) string { return html.EscapeString(printable(s)) }

// num writes a length to a tenth of a pixel.
func num(f float64) string {
	return strconv.FormatFloat(math.Round(f*10)/10+0, 'f', -1, 64)
}

func (p point) String() string { return num(p.x) + " " + num(p.y) }

func (c curve) String() string {
	var b strings.Builder
	for i, p := range c {
		b.WriteString([]string{"M", "C", " "}[min(i, 2)] + p.String())
	}
	return b.String()
}

func (poly polygon) path() string {
	corners := make([]string, len(poly))
	for i, p := range poly {
		corners[i] = p.String()
	}
	return "M" + strings.Join(corners, "L") + "z"
}
