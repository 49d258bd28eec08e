package diagram

import (
	"slices"
	"strings"
)

// brackets holds the shapes that have a bracket syntax, each before those that it starts like.
var brackets = [...]struct {
	open, close string
	shape       Shape
}{
	{"(((", ")))", DoubleCircle}, {"((", "))", Circle}, {"([", "])", Stadium}, {"(-", "-)", Ellipse}, {"(", ")", Rounded},
	{"[[", "]]", Subroutine}, {"[(", ")]", Cylinder},
	{"[/", "/]", LeanRight}, {`[\`, `\]`, LeanLeft}, {"[/", `\]`, Trapezoid}, {`[\`, "/]", InvTrapezoid}, {"[", "]", Rect},
	{"{{", "}}", Hexagon}, {"{", "}", Diamond}, {">", "]", Odd},
}

// shapeNames lists every shape of @{shape: …}: its short name, then its other names.
var shapeNames = [...]string{
	"rect proc process rectangle", "rounded event", "stadium terminal pill",
	"fr-rect subprocess subproc framed-rectangle subroutine", "cyl db database cylinder", "circle circ",
	"dbl-circ double-circle doublecircle", "odd", "diam decision diamond question", "hex hexagon prepare",
	"lean-r lean-right in-out", "lean-l lean-left out-in", "trap-b priority trapezoid-bottom trapezoid",
	"trap-t manual trapezoid-top inv-trapezoid",
	"anchor", "bang", "bolt com-link lightning-bolt", "bow-rect stored-data bow-tie-rectangle",
	"brace comment brace-l", "brace-r", "braces", "browser", "bucket", "choice", "cloud", "composite", "console",
	"cross-circ summary crossed-circle", "curv-trap curved-trapezoid display", "datastore data-store",
	"delay half-rounded-rectangle", "div-rect div-proc divided-rectangle divided-process", "doc document",
	"docs documents st-doc stacked-document", "f-circ junction filled-circle", "flag paper-tape",
	"flip-tri manual-file flipped-triangle", "folder directory", "fork join", "fr-circ stop framed-circle",
	"h-cyl das horizontal-cylinder", "hourglass collate", "icon", "lin-cyl disk lined-cylinder",
	"lin-doc lined-document", "lin-rect lined-rectangle lined-process lin-proc shaded-process",
	"notch-pent loop-limit notched-pentagon", "notch-rect card notched-rectangle", "note", "person",
	"sl-rect manual-input sloped-rectangle", "sm-circ start small-circle",
	"st-rect procs processes stacked-rectangle", "state", "tag-doc tagged-document",
	"tag-rect tagged-rectangle tag-proc tagged-process", "text", "tri extract triangle",
	"win-pane internal-storage window-pane",
}

// shapeNamed returns the shape that goes by a name, or "".
func shapeNamed(name string) Shape {
	for _, names := range shapeNames {
		if strings.Contains(names, name) && slices.Contains(strings.Fields(names), name) {
			short, _, _ := strings.Cut(names, " ")
			return Shape(short)
		}
	}
	return ""
}

// shapeData reads the YAML of id@{ shape: cyl, label: "text" }.
func (p *parser) shapeData(id string, idStart int) bool {
	const usage = `write: id@{ shape: rect, label: "text" }`
	start := p.tok.start
	data, err := readBraces(p.join(1 << tShapeData))
	if err != nil {
		return p.report(start, Error{Message: "@{ … } holds no valid YAML: " + err.Error(), Fix: usage})
	}
	v := p.vertex(id, idStart)
	if _, subgraph := p.closedOf[id]; subgraph || v == nil {
		return true
	}
	if shape := data["shape"]; isSet(shape) {
		if v.Shape = shapeNamed(shape.Value); v.Shape == "" {
			return p.report(start, Error{Message: "Mermaid has no shape " + shown(shape.Value), Fix: "use one such as rect, rounded, cyl, diam or doc"})
		}
	}
	picture := isSet(data["icon"]) || isSet(data["img"])
	if text := data["label"]; isSet(text) {
		labelType := data["labelType"]
		v.label = label{text: text.Value, start: start, end: p.prev.end, inYAML: true}
		v.label.markdown = labelType == nil || labelType.Value != "text" && labelType.Value != "string"
		if !isString(text) {
			e := Error{Kind: Undrawable, Message: "Mermaid fails on a label that is not a string", Fix: `quote it: label: "42"`}
			if picture {
				e.Kind = Syntax
				return p.report(start, e)
			}
			p.warn(start, e)
		}
	} else if picture && (v.label.text == "" || v.label.text == id) {
		v.label, v.blank = label{}, true
	}
	return true
}
