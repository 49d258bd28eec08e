//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	topDiagram = ".omm/overall-architecture/diagram.mmd"
	shopChart  = `graph LR
    web["Web<br/>shop/web/"] -->|"places orders"| core["Core<br/>shop/core/"]
    core -->|"saves"| store[("Store<br/>shop/store.py")]
    core -->|"runs"| mailer["邮件发送与通知服务模块<br/>shop/mailer.py"]
    mailer -->|"wishes"| web
    store --> flow["@data-flow"]
`
	hostile = "<img src=https://example.com/x onerror=alert(1)> <script>alert(1)</script> [click](javascript:alert(1)) ![pixel](https://example.com/p.png)"
)

// shop is a small repository whose map has a group, each kind of arrow, a reference and hostile text.
func shop(t *testing.T) *sandbox {
	const top = ".omm/overall-architecture/"
	s := newSandbox(t, map[string]string{
		"shop/web/api.py":     "from shop.core.orders import place_order\nfrom shop.store import save\n",
		"shop/core/orders.py": "import subprocess\n\nfrom shop.core.prices import total\nfrom shop.store import save\n\ndef place_order():\n    subprocess.run(['mailer'])\n",
		"shop/core/prices.py": "def total():\n    return 'a body that no export may hold'\n",
		"shop/store.py":       "def save():\n    pass\n",
		"shop/mailer.py":      "def send():\n    pass\n",

		topDiagram:                          shopChart,
		top + "description.md":              "A **small** shop that keeps a List<String>.\n\n" + hostile,
		top + "meta.yaml":                   "citations:\n  - {from: core, to: mailer, file: shop/core/orders.py, quote: \"subprocess.run(['mailer'])\"}\n",
		top + "web/description.md":          "Takes requests.",
		top + "store/description.md":        "Keeps the ledger.",
		top + "store/meta.yaml":             "facts: \"0123456789abcdef\"\n",
		top + "mailer/description.md":       "Sends mail.",
		top + "core/diagram.mmd":            "graph LR\n  orders[\"Orders<br/>shop/core/orders.py\"] -->|sums| prices[\"Prices<br/>shop/core/prices.py\"]\n",
		top + "core/orders/note.md":         "One order at a time.",
		top + "core/prices/note.md":         "In cents.",
		".omm/data-flow/diagram.mmd":        "graph TB\n  cart[\"#lt;img src=x onerror=alert(1)#gt;\"] -->|\"List<String>\"| till\n  style cart fill:url(https://example.com/f)\n",
		".omm/data-flow/till/constraint.md": "Never twice.",
	})
	for _, args := range []string{"init -q -b main", "remote add origin https://forge.example/team/shop.git", "add .", "commit -q -m Open"} {
		s.ok("git", strings.Fields(args)...)
	}
	return s
}

// explore goes through all that the served page and the exported one share.
func explore(b *tab) {
	// It opens on the overall architecture, fitted, with no text outside its box.
	b.expect(`text("#trail") === "Overall architecture"`, `all("[role=treeitem]").length === 6`, `scale() > 0.7`,
		`all(".node").every((n) => { const r = n.getBoundingClientRect(), s = box("#canvas"); return r.left > s.left && r.right < s.right })`,
		`all(".node > text").every((t) => { const r = t.getBBox(), s = t.parentNode.querySelector(".shape").getBBox(); return r.x > s.x && r.x + r.width < s.x + s.width })`,
		`text("#panel .prose strong") === "small"`, `text("#panel .prose").includes("List<String>")`, `text("#panel .prose").includes("<script>")`,
		`!q("#panel img, #panel script, a[href^=javascript]")`)

	// Pointing dims all but the neighbours; a click shows the details.
	b.hover(`node("store")`)
	b.expect(`getComputedStyle(q(node("web"))).opacity < 0.5`, `getComputedStyle(q(node("core"))).opacity == 1`)
	b.click(`node("store")`)
	b.expect(`location.hash.endsWith("?node=store")`, `text("#panel h2") === "Store"`, `text("#panel .pill").includes("Stale")`,
		`/Used by2.*Core.*Web/.test(text("#panel"))`, `text("#panel .path") === "shop/store.py"`, `text("#tree [aria-selected=true]") === "Store"`)

	// Each kind of arrow looks its own, and has its evidence.
	b.expect(`new Set(["import", "cited", "none"].map((kind) => getComputedStyle(q(".edge." + kind + " .line")).strokeDasharray)).size === 3`,
		`/Import.*Cited.*Unsupported/.test(text("#legend"))`, `!q(".edge.undrawn").checkVisibility() || !box(".edge.undrawn").width`)
	b.click(`"#deps-button"`)
	b.expect(`box('.edge.undrawn[data-from=web][data-to=store]').width > 0`)
	b.click(`".edge-label.cited"`)
	b.expect(`text("#panel .pill") === "Cited"`, `text("#panel .path") === "shop/core/orders.py:7"`)
	b.press(kb.Escape)

	// Dragging pans. Zooming in opens a group in place.
	x, y := b.hover(`node("core")`)
	for _, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseMoved, chromedp.MouseReleased} {
		b.mouse(input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1})
		x += 40
	}
	if moved, _ := b.hover(`node("core")`); int(moved-x+120+.5) != 40 {
		b.t.Errorf("a drag of 40 moved the picture by %v", moved-x+120)
	}
	b.expect(`!location.hash.includes("node=")`)
	for range 4 {
		b.mouse(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: x - 80, Y: y, DeltaX: 1, DeltaY: -240})
	}
	b.click(`".room " + node("prices")`)
	b.expect(`text("#panel").includes("In cents.")`, `text("#trail") === "Overall architecture"`)

	// A group can be entered, and Back returns to the very place.
	b.click(`"#fit"`)
	b.click(`"#zoom-out"`)
	before := value[string](b, "viewpoint()")
	b.click(`node("core")`)
	b.click(`node("core")`)
	b.expect(`text("#trail a") === "Overall architecture Core"`, `q(node("orders"))`, `!q(node("web"))`)
	b.run("history.back()")
	b.expect(`q(node("web"))`, fmt.Sprintf("viewpoint() === %q", before))

	// A reference is a link, and a label is text.
	b.click(`node("flow")`)
	b.expect(`location.hash.startsWith("#/data-flow")`, `text(node("cart") + " text").includes("<img")`, `!q("#canvas img, #canvas image")`,
		`text(".edge-label").includes("List<String>")`)

	// Search finds text and symbols.
	b.do(chromedp.KeyEvent("k", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.press("ledger" + kb.Enter)
	b.expect(`text("#panel h2") === "Store"`)
	b.click(`"#search-button"`)
	b.press("place_order")
	b.expect(`text("#picker [aria-selected=true] small").includes("shop/core/orders.py")`)
	b.press(kb.Enter)
	b.expect(`text("#panel h2") === "Orders"`)

	// Every view is a URL.
	b.must(b.reload())
	b.expect(`text("#panel h2") === "Orders"`, `q(node("orders") + ".chosen")`)

	// The tour steps through the elements.
	b.click(`"#tour-button"`)
	b.expect(`text("#tour .kind") === "Tour · 1 of 4"`, `text("#tour h2") === text("#panel h2")`)
	first := value[string](b, `text("#tour h2")`)
	b.click(`"#tour .primary"`)
	b.expect(`text("#tour .kind") === "Tour · 2 of 4"`, fmt.Sprintf(`text("#panel h2") !== %q`, first))
	b.press("t")

	// The keyboard reaches the picture and the tree.
	b.click(`node("web")`)
	b.press(kb.ArrowRight)
	b.expect(`document.activeElement.ariaLabel === "Core, shop/core/, group"`)
	b.press(kb.Enter)
	b.expect(`q(node("orders"))`)
	b.press(kb.Backspace)
	b.expect(`q(node("core") + ".chosen")`)
	b.run(`q("#tree [tabindex='0']").focus()`)
	b.press(kb.End + kb.Enter)
	b.expect(`location.hash.startsWith("#/data-flow")`)

	// Dark.
	b.click(`"#theme-button"`)
	b.expect(`getComputedStyle(q(node("till") + " .shape")).fill === "rgb(34, 40, 53)"`, `getComputedStyle(q("#stage")).backgroundColor === "rgb(18, 21, 28)"`)
	b.click(`"#name"`)
	save(b)
}

// save takes the picture away in each of the three ways.
func save(b *tab) {
	dir := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	b.must(err)
	download := func(format string) []byte {
		b.click(`"#save-button"`)
		b.click(fmt.Sprintf(`"#save-%s"`, format))
		for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
			data, err := os.ReadFile(filepath.Join(dir, "overall-architecture."+format))
			if len(data) > 0 || time.Since(start) > 20*time.Second {
				b.must(err)
				return data
			}
		}
	}
	if svg := download("svg"); !bytes.Contains(svg, []byte(">saves</text>")) || !bytes.Contains(svg, []byte(`fill="rgb(34, 40, 53)"`)) {
		b.t.Errorf("the SVG is not the dark picture:\n%s", svg)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(download("png"))); err != nil || size.Width+size.Height < 1000 {
		b.t.Errorf("the PNG is %d by %d: %v", size.Width, size.Height, err)
	}
	b.run(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	b.click(`"#save-button"`)
	b.click(`"#copy-mermaid"`)
	b.expect(fmt.Sprintf("window.copied === %q", shopChart))
}

func TestViewerServed(t *testing.T) {
	s := shop(t)
	b := newTab(t, s.view())
	explore(b)

	// Evidence leads to the source line, the editor and the forge.
	b.click(`all(".edge-label").find((label) => label.textContent === "saves")`)
	b.click(`"#panel a.row"`)
	b.expect(`text("#source [aria-current]") === "from shop.store import save"`, `text("#source [aria-current] .keyword") === "from import"`,
		`/^vscode:\/\/file\/.*\/shop\/core\/orders.py:4$/.test(q("#source .joined a").href)`,
		`/^https:\/\/forge.example\/team\/shop\/blob\/\w{40}\/shop\/core\/orders.py#L4$/.test(q("#source a[target]").href)`)
	if status := s.ok("git", "status", "--porcelain"); status != "" {
		t.Errorf("the viewer wrote:\n%s", status)
	}
}

func TestViewerExported(t *testing.T) {
	s := shop(t)
	file := filepath.Join(t.TempDir(), "map.html")
	s.ok("omm", "export", "--output", file)
	b := newTab(t, "file://"+file)
	explore(b)
	b.click(`".edge-label.cited"`)
	b.expect(`q("#panel a.row").href.endsWith("/shop/core/orders.py#L7")`, `q("#diff-button").hidden`)

	// An export of one element is whole in itself.
	s.ok("omm", "export", "overall-architecture/core", "--output", file)
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate("file://"+file))
	b.expect(`text("#trail a") === "Core"`, `text("#tree .title") === "Core Orders Prices"`)
}

func TestViewerFollowsTheDisk(t *testing.T) {
	s := shop(t)
	b := newTab(t, s.view("overall-architecture/core"))
	b.click(`"#zoom-in"`)
	kept := fmt.Sprintf("viewpoint() === %q", value[string](b, "viewpoint()"))
	const inner = ".omm/overall-architecture/core/"

	s.write(inner+"diagram.mmd", "graph LR\n  orders --> prices --> taxes\n")
	b.expect(`q(node("taxes"))`, kept)

	// A broken file shows its error over the last good picture.
	s.write(inner+"diagram.mmd", "graph LR\n  orders --> [\n")
	b.expect(`text("#notices").includes("core/diagram.mmd:2")`, `q(node("taxes"))`, kept)
	s.write(inner+"diagram.mmd", "graph LR\n  orders --> taxes\n")
	b.expect(`!text("#notices")`, `!q(node("prices"))`, kept)

	// So does a folder made later, at any depth.
	s.write(inner+"taxes/rates/note.md", "First.")
	b.expect(`text("#tree").includes("taxes")`)
	b.run(`location.hash = "#/overall-architecture/core/taxes/rates"`)
	b.expect(`text("#panel").includes("First.")`)
	s.write(inner+"taxes/rates/note.md", "Second.")
	b.expect(`text("#panel").includes("Second.")`)

	// A scan swaps the folders for new ones.
	s.ok("omm", "scan", "--agent", "none", "--force")
	b.click(`"#name"`)
	b.expect(`!q(node("flow"))`, `q(".edge.import")`)
	s.write(topDiagram, "graph LR\n  after --> scan\n")
	b.expect(`q(node("after"))`)

	s.must(os.RemoveAll(filepath.Join(s.dir, ".omm")))
	b.expect(`text("#empty h2") === "There is no map yet"`)
	s.write(".omm/storage/diagram.mmd", "graph LR\n  new --> map\n")
	b.expect(`q(node("new"))`)
}

func TestViewerDiff(t *testing.T) {
	s := shop(t)
	s.ok("git", "switch", "-q", "-c", "feature")
	s.write("shop/store.py", "import redis\nfrom shop.mailer import send\n\ndef save():\n    pass\n")
	s.write("shop/web/api.py", "from shop.core.orders import place_order\n")
	s.write(topDiagram, strings.Replace(shopChart, "    mailer -->|\"wishes\"| web\n", "", 1))
	s.ok("git", "commit", "-q", "-am", "Mail from the store")

	b := newTab(t, s.view("--diff", "main...HEAD"))
	b.expect(`q(".edge.added[data-from=store][data-to=mailer]")`, `q(".edge.removed[data-from=web][data-to=store]")`,
		`text(".edge-label.removed").includes("−wishes")`, `text(".node.added > text") === "redis"`, `q(node("store") + ".changed")`,
		`!q(node("core") + ".changed")`, `text("#changes h2") === "6 changes"`, `text("#changes h3").startsWith("Services and links")`,
		`text(node("store") + " text").includes("+3 −0")`, `text("#changes .path").includes("shop/store.py")`)
	b.click(`all("#changes a").find((row) => row.textContent.startsWith("Web → Store"))`)
	b.expect(`text("#source [aria-current]") === "from shop.store import save"`, `q(".edge.removed.chosen")`)

	// A run can be picked too.
	b.click(`"#changes header button"`)
	b.expect(`!q(".edge.added")`)
	s.ok("omm", "write", "overall-architecture/mailer", "note", "Retries twice.")
	b.expect(`text("#tree").length`)
	b.click(`"#diff-button"`)
	b.expect(`text("#picker li").startsWith("This branch, since it left main")`)
	b.click(`all("#picker li").find((row) => row.textContent.includes("Run 1"))`)
	b.expect(`q(node("mailer") + ".changed")`, `text("#changes").includes("Retries twice.")`)

	b.click(`"#diff-button"`)
	b.press("nowhere" + kb.Enter)
	b.expect(`text("#empty").includes("nowhere")`)
}

func TestViewerOnAPhone(t *testing.T) {
	b := newTab(t, shop(t).view())
	b.do(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	b.expect(`q(node("web"))`, `scale() > 0.6`, `box("#panel-button").right <= 390`, `box("#canvas").width === 390`, `q("#side").hidden`)
	b.do(chromedp.TapXY(b.centre(`node("web")`)))
	b.expect(`text("#panel h2") === "Web"`, `box("#panel h2").bottom < 800`)

	b.settle()
	before := value[float64](b, "scale()")
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchEnd"} {
		spread := 40 + 20*float64(i)
		fingers := []*input.TouchPoint{{X: 195 - spread, Y: 300, ID: new(0.)}, {X: 195 + spread, Y: 300, ID: new(1.)}}
		if kind == "touchEnd" {
			fingers = fingers[:0]
		}
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		b.must(err)
	}
	b.expect(fmt.Sprintf("Math.abs(scale() / %v - 2) < 0.05", before))

	b.do(chromedp.TapXY(b.centre(`"#side-button"`)))
	b.do(chromedp.TapXY(b.centre(`'[data-path="overall-architecture/core"] .title'`)))
	b.expect(`q(node("orders"))`, `q("#side").hidden`)
}

func TestViewerLegendCoversNoNode(t *testing.T) {
	s := shop(t)
	s.write(topDiagram, shopChart+"    flow --> a --> b --> c --> d --> e\n")
	b := newTab(t, s.view())
	b.do(chromedp.EmulateViewport(320, 640, chromedp.EmulateMobile), chromedp.Reload())
	b.settle()
	b.press("f")
	b.expect(`box("#legend").height > 40`, `q(node("e"))`, `all(".node").every((n) => n.getBoundingClientRect().bottom < box("#legend").top - 4)`)
}

func TestViewerLinksToEditorsAndForges(t *testing.T) {
	s := shop(t)
	s.write("shop/web/a page #1.py", "\ndef show():\n    pass\n")
	b := newTab(t, s.view())
	b.run(`location.hash = "#/?" + new URLSearchParams({file: "shop/web/a page #1.py", line: 2})`)
	const file = "/shop/web/a%20page%20%231.py"
	for editor, want := range map[string]string{
		"VS Code": "vscode://file%s:2", "Cursor": "cursor://file%s:2", "Zed": "zed://file%s:2", "IntelliJ": "idea://open?file=%s&line=2",
	} {
		b.expect(`q("#source select")`)
		b.run(fmt.Sprintf(`Object.assign(q("#source select"), {value: %q}).dispatchEvent(new Event("change"))`, editor))
		b.must(b.reload()) // the choice is kept
		b.expect(fmt.Sprintf(`q("#source .joined a").href === %q`, fmt.Sprintf(want, s.dir+file)))
	}
	commit := strings.TrimSpace(s.ok("git", "rev-parse", "HEAD"))
	for remote, want := range map[string]string{
		"git@github.com:team/shop.git":               "https://github.com/team/shop/blob/%s%s#L2",
		"https://user:token@gitlab.com/a/b/shop.git": "https://gitlab.com/a/b/shop/blob/%s%s#L2",
		"git@bitbucket.org:team/shop.git":            "https://bitbucket.org/team/shop/src/%s%s#lines-2",
		"ssh://git@codeberg.org/team/shop.git":       "https://codeberg.org/team/shop/src/commit/%s%s#L2",
	} {
		s.ok("git", "remote", "set-url", "origin", remote)
		b.must(b.reload())
		b.expect(fmt.Sprintf(`q("#source a[target]").href === %q`, fmt.Sprintf(want, commit, file)))
	}
}
