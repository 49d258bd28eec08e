package draw

import (
	"strings"
	"testing"

	"omm/diagram"
)

func drawText(t *testing.T, text string) string {
	t.Helper()
	f, errs := diagram.Parse(text)
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	return string(Layout(f, Variant{}).SVG(Options{}))
}

func TestStyles(t *testing.T) {
	for _, c := range []struct{ name, text, want, unwanted string }{
		{"a dark fill gets light text", "style a fill:#003", `fill="#ffffff"`, "f-node-text"},
		{"a named light fill gets dark text", "style a fill:lightyellow", `fill="#1a2130"`, "f-node-text"},
		{"a text colour gets a fill that stays", "style a color:#333", `fill="#333"`, "f-node-fill"},
		{"the default class", "classDef default stroke:#f00,stroke-width:4px", `stroke="#f00" stroke-width="4"`, "s-node-line"},
		{"a convention follows the theme", "classDef store fill:#a6e3a1,color:#1e1e2e\nclass a store", "f-store-fill", "#a6e3a1"},
		{"a convention with other colours", "classDef store fill:#123456\nclass a store", `fill="#123456"`, "f-store-fill"},
		{"a link's style", "a --> a\nlinkStyle 0 stroke:red,stroke-dasharray:2 7", `stroke="red" stroke-width="1.4" stroke-dasharray="2 7"`, "s-edge-line"},
		{"an invisible link", "a ~~~ a", `data-id="a"`, `class="edge"`},
	} {
		if svg := drawText(t, "graph LR\na\n"+c.text); !strings.Contains(svg, c.want) || strings.Contains(svg, c.unwanted) {
			t.Errorf("%s: want %s and no %s in\n%s", c.name, c.want, c.unwanted, svg)
		}
	}
}

func TestTitleLiesOverALinkThatCannotAvoidIt(t *testing.T) {
	svg := drawText(t, "graph TB\nsubgraph s[A wide heading]\nb\nend\na --> b")
	const title = ">A wide heading<"
	if strings.Count(svg, title) != 1 || strings.Index(svg, title) < strings.LastIndex(svg, `class="edge"`) {
		t.Errorf("the link is drawn over the title in\n%s", svg)
	}
}

func TestTextAndStylesStayInert(t *testing.T) {
	evil := `"><script>alert(1)</script>`
	styles := []string{"fill:url(https://example.com/x)", "stroke:" + evil, "background:url(x)", "font-size:90px", "stroke-dasharray:1" + evil}
	svg := string(Layout(&diagram.Flowchart{
		Nodes: []diagram.Node{{ID: evil, Label: "List<String>\n" + evil, Styles: styles, Classes: []string{evil}}},
		Edges: []diagram.Edge{{From: evil, To: evil, Label: evil, Styles: styles}},
	}, Variant{}).SVG(Options{Title: evil}))
	for _, unwanted := range []string{"<script", "url(", "style=", "90px"} {
		if strings.Contains(svg, unwanted) {
			t.Errorf("%s in\n%s", unwanted, svg)
		}
	}
	if !strings.Contains(svg, ">List&lt;String&gt;<") {
		t.Errorf("the label is not as typed in\n%s", svg)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"Store":                             "Store",
		"Sessions and their local storage":  "Sessions and|their local storage",
		"AbstractSingletonProxyFactoryBean": "AbstractSingleton|ProxyFactoryBean",
		"协议转换与请求路由模块。":                      "协议转换与请|求路由模块。",
	} {
		if got := strings.Join(nameFace.wrap(text), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamedShapesLookDifferent(t *testing.T) {
	seen := map[string]string{}
	for _, name := range strings.Fields(namedShapes) {
		f := geometryOf(diagram.Shape(name))
		look := f.path(f.size(80, 20))
		if f.trim != nil {
			look += f.trim(f.size(80, 20))
		}
		if other, ok := seen[look]; ok || strings.Contains(look, "NaN") {
			t.Errorf("%s is drawn as %s: %s", name, other, look)
		}
		seen[look] = name
	}
}

const namedShapes = `rect tri flip-tri notch-rect notch-pent sl-rect folder bucket delay curv-trap bow-rect h-cyl lin-cyl cyl lin-rect
	div-rect win-pane tag-rect st-rect doc lin-doc tag-doc docs flag cloud bang bolt hourglass fork cross-circ person brace brace-r`
