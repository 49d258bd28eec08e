//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// open loads a view as a link does, with no history behind it.
func (b *tab) open(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	b.settle()
}

// sameView is an expression that holds while the picture and the viewpoint are as they are now.
func (b *tab) sameView() string {
	b.t.Helper()
	b.settle()
	const view = `viewpoint() + q(".scene:not(.leaving) > svg").getAttribute("viewBox")`
	return fmt.Sprintf("%s === %q", view, value[string](b, view))
}

func (b *tab) scroll() {
	b.t.Helper()
	x, y := b.hover(`"#canvas"`)
	b.mouse(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: x, Y: y, DeltaX: 1, DeltaY: -120})
}

func TestViewerKeepsThePlace(t *testing.T) {
	s := shop(t)
	// This fits a whole stage as it is written, and the strip over the source better when turned.
	s.write(".omm/tall/diagram.mmd", "graph TB\n  a --> b --> c --> d --> e --> f --> g\n")
	s.write("shop/long.py", strings.Repeat("\n", 300)+"def needle():\n    pass\n"+strings.Repeat("\n", 300))
	address := s.view()
	address, _, _ = strings.Cut(address, "#")
	b := newTab(t, address)
	step := func(name, hash string, test func()) {
		t.Log(name)
		b.open(address + "#/" + hash)
		test()
	}

	step("the layout does not depend on the source being open", "tall?file=shop/store.py", func() {
		b.expect(`box(node("g")).top > box(node("a")).bottom`)
		b.scroll()
		same := b.sameView()
		b.must(b.reload())
		b.expect(same)
	})
	step("Back returns to the viewpoint within one picture", "overall-architecture?node=store", func() {
		b.scroll()
		same := b.sameView()
		b.click(`"#panel a:has(.path)"`)
		b.scroll()
		b.expect("!(" + same + ")")
		b.run("history.back()")
		b.expect(same)
	})
	step("the source does not cover its node", "overall-architecture?node=store", func() {
		b.press("-")
		b.expect(`inSight(q(".node.chosen"))`)
		for value[bool](b, `box(".node.chosen").top < 600`) {
			b.do(chromedp.KeyEvent(kb.ArrowUp, chromedp.KeyModifiers(chromedp.ModifierShift)))
			b.settle()
		}
		same := b.sameView()
		b.click(`"#panel a:has(.path)"`)
		b.expect(`q(".code")`, `inSight(q(".node.chosen"))`)
		b.run("history.back()")
		b.expect(same)
	})
	step("a selection in a group that stands open", "overall-architecture?in=overall-architecture/core&node=prices", func() {
		b.expect(`inSight(q(".room " + node("prices") + ".chosen"))`)
	})
	step("the picture is whole again after a search", "data-flow", func() {
		b.open(address + "#/overall-architecture/core")
		same := b.sameView()
		b.open(address + "#/data-flow")
		b.press("/")
		b.press("place_order" + kb.Enter)
		b.expect(`q(".code")`)
		b.press(kb.Escape + kb.Escape + "f")
		b.expect(same)
	})
	step("arrow keys work at once", "overall-architecture", func() {
		b.press(kb.ArrowRight)
		b.expect(`q(".node.chosen")`)
		b.click(`"#search-button"`)
		b.press("ledger" + kb.Enter)
		b.expect(`q(node("store") + ".chosen")`)
		b.press(kb.ArrowLeft)
		b.expect(`q(".node.chosen").dataset.id !== "store"`)
	})
	step("the same result twice", "overall-architecture", func() {
		for range 2 {
			b.run(`q(".code")?.scrollTo(0, 0)`)
			b.press("/")
			b.press("needle" + kb.Enter)
			b.expect(`box(".code [aria-current]").top > box(".code").top`, `box(".code [aria-current]").bottom < box(".code").bottom`)
		}
	})
	step("the tour", "overall-architecture?tour=2", func() {
		b.expect(`q(".node.chosen")`, `text("#tour h2") === text("#panel h2")`)
		b.click(`".node.chosen"`)
		b.expect(`text("#tour .kind") === "Tour · 2 of 4"`)
		b.press("t++t")
		b.expect(`text("#tour .kind") === "Tour · 1 of 4"`)
		b.press(strings.Repeat(kb.Tab, value[int](b, `all("#tour a").length + 2`)))
		b.expect(`document.activeElement.id === "tour-next"`)
		for _, stop := range []string{"2", "3", "4"} {
			b.press(kb.Enter)
			b.expect(`text("#tour .kind").startsWith("Tour · `+stop+`")`, `inSight(q(".node.chosen > .shape"))`)
		}
	})
	step("an emptied diagram", "overall-architecture/core/orders?file=shop/store.py", func() {
		s.write(".omm/overall-architecture/store/diagram.mmd", "graph LR\n  a --> b\n")
		b.expect(`q('[data-path="overall-architecture/store"]')`)
		b.open(address + "#/overall-architecture/store")
		b.expect(`q(node("a"))`)
		s.write(".omm/overall-architecture/store/diagram.mmd", "graph LR\n")
		b.expect(`text("#empty h2") === "No diagram"`)
		s.write(".omm/overall-architecture/store/diagram.mmd", "graph LR\n  mended\n")
		b.expect(`q(node("mended"))`)
	})
}

// A browser reports no click on what was replaced between the press and the release.
func TestViewerLosesNoClickToAnUpdate(t *testing.T) {
	s := shop(t)
	s.write("shop/web/api.py", "from shop.core.orders import place_order\n")
	b := newTab(t, s.view("--diff", "HEAD"))
	b.run(`new Promise((opened) => { new EventSource("api/events").onmessage = () => opened(window.told = true) })`)
	x, y := b.hover(link("#changes", "Web → Store"))
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MousePressed, X: x, Y: y, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1})
	b.run(`window.told = false`)
	s.write(".omm/overall-architecture/mailer/note.md", "Retries twice.")
	b.expect(`told`)
	for range 3 { // by then a page that does not wait has had its own answers
		b.run(`fetch("api/diff?diff=HEAD").then(() => new Promise(requestAnimationFrame))`)
	}
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MouseReleased, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1})
	b.expect(`q(".edge.removed.chosen")`, `text("#changes").includes("Retries twice.")`)
}

func TestViewerListsStayOpen(t *testing.T) {
	s := shop(t)
	for i := range 20 {
		s.write(fmt.Sprintf("shop/web/page%d.py", i), "from shop.core.orders import place_order\n")
	}
	s.write(".omm/overall-architecture/web/description.md", strings.Repeat("Takes requests. ", 8))
	b := newTab(t, s.view())
	b.expect(`all("#panel .row small").every((e) => e.scrollWidth <= e.clientWidth)`)
	b.click(`all(".edge-label").find((label) => label.textContent === "places orders")`)
	b.click(`"#panel button.more"`)
	b.click(`all("#panel a.row").at(-1)`)
	b.expect(`q(".code")`, `all("#panel a.row").length === 21`, `q("#panel a.row[aria-current]")`)

	// Back returns to the row that was left.
	b.expect(`window.far = q("#panel").scrollTop`)
	b.run(`location.hash = "#/overall-architecture/core"`)
	b.expect(`text("#panel h2") === "Core"`, `q("#panel").scrollTop === 0`)
	b.run(`history.back()`)
	b.expect(`q("#panel").scrollTop === far`)

	b.run(`location.hash = "#/?diff=HEAD"`)
	b.click(`"#changes .rows .rows button.more"`)
	b.click(`all("#changes a:has(.path)").at(-1)`)
	b.expect(`q(".code .gained")`, `all("#changes a:has(.path)").length === 20`, `q("#changes a[aria-current]:has(.path)")`)
}

func TestViewerCompareHasAWayOut(t *testing.T) {
	s := shop(t)
	s.write("shop/web/api.py", "from shop.core.orders import place_order\n")
	b := newTab(t, s.view())
	b.do(chromedp.EmulateViewport(1024, 700))
	b.press("++")
	b.click(`"#diff-button"`)
	b.press("HEAD")
	b.click(`"#picker li"`)
	b.expect(`q("#changes a").checkVisibility()`, `all(".node").every(inSight)`, `box("#side").right <= box("#canvas").left`)
	b.click(link("#changes", "Web → Store"))
	b.expect(`q("#changes a").checkVisibility()`, `getComputedStyle(q(".code [aria-current]"), "::before").content.includes("−")`)
	b.click(`"#diff-button"`)
	b.press("nowhere")
	b.expect(`all("#picker li").length === 1`)
	b.click(`"#picker li"`)
	b.click(`"#empty a"`)
	b.expect(`q(node("web"))`, `!location.hash.includes("diff")`)
}

func TestViewerShowsOppositeDependencies(t *testing.T) {
	s := shop(t)
	s.write("shop/store.py", "from shop.mailer import send\n\ndef save():\n    pass\n")
	s.write("shop/mailer.py", "from shop.store import save\n\ndef send():\n    pass\n")
	s.write(topDiagram, "graph LR\n  store[\"Store<br/>shop/store.py\"] --> between --> mailer[\"Mailer<br/>shop/mailer.py\"]\n")
	b := newTab(t, s.view())
	b.click(`"#deps-button"`)
	b.expect(`all(".edge.undrawn").length === 2`, `all(".edge.undrawn .line").every((line) => {
		const { x, y } = line.getPointAtLength(line.getTotalLength() / 2).matrixTransform(line.getScreenCTM());
		return document.elementFromPoint(x, y).parentNode === line.parentNode;
	})`)
}

func TestViewerDrawsPartsThatCameAndWent(t *testing.T) {
	s := shop(t)
	s.ok("git", "rm", "-q", "shop/mailer.py")
	for _, name := range []string{"invoices", "taxes", "refunds", "ledger", "rates"} {
		s.write("shop/core/billing/"+name+".py", "def "+name+"():\n    pass\n")
	}
	b := newTab(t, s.view("--diff", "HEAD"))
	b.expect(`q(node("mailer") + ".removed")`, `all(".edge.removed").length === 2`, `text(".node.added > text").includes("billing/")`)
	b.click(link("#changes", "shop/core/billing/"))
	b.expect(`q(".node.added.chosen")`)
}

func TestViewerOpensALinkIntoALargeGroupReadably(t *testing.T) {
	s := shop(t)
	s.write(".omm/overall-architecture/core/diagram.mmd", "graph TB\n  orders --> a --> b --> c --> d --> e --> f --> g --> h --> prices\n")
	address, _, _ := strings.Cut(s.view(), "#")
	b := newTab(t, address)
	for _, size := range [][2]int64{{1440, 900}, {390, 760}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.open(address + "#/overall-architecture?in=overall-architecture/core&node=prices")
		b.expect(`inSight(q(".room .node.chosen"))`, `smallest(".room .name") >= 9`)
	}
}

func TestViewerChoosesANewPartByItsFiles(t *testing.T) {
	s := bakery(t)
	s.ok("omm", "scan", "--agent", "none", "--force")
	for _, name := range []string{"invoices", "taxes", "refunds"} {
		s.write("billing/"+name+".py", "def "+name+"():\n    pass\n")
	}
	b := newTab(t, s.view("--diff", "HEAD"))
	b.expect(`q(".node.added")`, `!q("#changes [aria-current]")`)
	b.click(`q("#changes li:has(.path) > a")`)
	b.expect(`q(".node.added.chosen")`, `/^NodeBilling.*Changed files3/.test(text("#panel"))`)
}
