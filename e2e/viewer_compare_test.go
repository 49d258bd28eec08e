//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// savedSVG is what "Download as SVG" would write.
func (b *tab) savedSVG() string {
	b.t.Helper()
	b.run(`URL.createObjectURL = (file) => { file.text().then((text) => { window.saved = text }); return "data:," }`)
	b.run(`HTMLAnchorElement.prototype.click = () => {}`)
	b.run(`q("#save-svg").click()`)
	b.expect(`saved`)
	return value[string](b, `saved`)
}

func TestViewerSavesAComparisonWithItsLegend(t *testing.T) {
	s := shop(t)
	s.write("shop/store.py", "import redis\n\ndef save():\n    pass\n")
	saved := newTab(t, s.view("--diff", "HEAD")).savedSVG()
	if !strings.Contains(saved, ">Added<") || !strings.Contains(saved, ">Changed<") {
		t.Errorf("there is no legend in\n%s", saved)
	}
	s.write("saved.svg", saved)
	program, err := exec.LookPath("rsvg-convert")
	s.must(err)
	s.link("rsvg-convert", program)
	s.ok("rsvg-convert", "saved.svg", "-o", "saved.png")
	picture, err := png.Decode(bytes.NewReader([]byte(s.read("saved.png"))))
	s.must(err)
	size, black, legendGreen := picture.Bounds().Size(), 0, 0
	for i := range size.X * size.Y {
		switch color.RGBAModel.Convert(picture.At(i%size.X, i/size.X)) {
		case color.RGBA{0, 0, 0, 255}, color.RGBA{}:
			black++
		case color.RGBA{0x15, 0x80, 0x3d, 255}:
			if i/size.X > size.Y-30 {
				legendGreen++
			}
		}
	}
	if black > 0 || legendGreen < 100 {
		t.Errorf("rsvg-convert draws %d pixels black or not at all, and %d of the legend green", black, legendGreen)
	}
}

func TestViewerComparesBranchesOnAMapThatIsNotCommitted(t *testing.T) {
	s := bakery(t)
	s.ok("git", "switch", "-q", "-c", "sweeping")
	s.write("bakery/ledger.py", "from bakery.web import app\n"+s.read("bakery/ledger.py"))
	s.ok("git", "commit", "-q", "-m", "Reach back", "bakery")
	s.ok("git", "switch", "-q", "main")
	b := newTab(t, s.view())
	b.press("c")
	b.press("main")
	b.expect(`text("#picker li") === "mainAs typed " + all("#picker li")[1].textContent`)
	b.press(kb.Escape + "csweep")
	b.expect(`text("#picker li").startsWith("sweeping, since it left main")`)
	b.press(kb.Enter)
	b.expect(`q(".edge.added[data-from=ledger][data-to=web]")`, `text(".edge-label").includes("places orders")`)

	// A part tells what changed in it, and a file which of its lines.
	b.click(`node("ledger")`)
	b.expect(`/Changes.*Ledger → Web.*Changed files1bakery.ledger.py/.test(text("#panel"))`)
	b.click(`"#panel a:has(.path)"`)
	b.expect(`text(".code .gained") === "from bakery.web import app"`, `!q(".code .lost")`)
}

func TestViewerKeepsColourForChanges(t *testing.T) {
	s := bakery(t)
	s.write(topDiagram, s.read(topDiagram)+"    class ledger store\n")
	for _, name := range []string{"rates", "taxes", "tips"} {
		s.write("bakery/ledger/"+name+".py", "def "+name+"():\n    pass\n")
	}
	s.write(".omm/overall-architecture/ledger/meta.yaml", "sources: [bakery/ledger.py, bakery/ledger/]\n")
	b := newTab(t, s.view())
	b.expect(`q(node("ledger") + " .f-store-fill")`, `window.call = getComputedStyle(q(".edge.call .line")).stroke`)
	// HEAD has no map, and a new folder does not make its part new.
	b.run(`location.hash = "#/?diff=HEAD"`)
	b.expect(`q(node("ledger") + ".changed")`, `text(".node.added > text").includes("bakery/ledger/")`,
		`!q(".f-store-fill")`, `getComputedStyle(q(".edge.call .line")).stroke !== call`)
}

func TestViewerShowsARemovedImportAsItsOwnLine(t *testing.T) {
	s := shop(t)
	s.write("shop/web/api.py", "from shop.store import save\n\nfrom shop.core.prices import total\n")
	b := newTab(t, s.view("--diff", "HEAD"))
	b.click(`"#changes summary"`)
	b.click(`q("#changes details .mark.removed").parentNode`)
	b.expect(`text(".code .lost[aria-current]") === "from shop.core.orders import place_order"`, `q(".edge.changed.chosen")`,
		`/Removed lines1shop.web.api.py:1place_orderAdded lines1shop.web.api.py:3total/.test(text("#panel"))`)
	b.click(`all("#panel a.row").at(-1)`)
	b.expect(`text(".code .gained[aria-current]") === "from shop.core.prices import total"`, `text(".code .lost").includes("place_order")`)
}

// crowded is a repository whose top picture has as many parts and labelled arrows as a real one.
func crowded(t *testing.T) *sandbox {
	const parts = 14
	files, chart := map[string]string{}, "graph LR\n"
	for i := range parts {
		chart += fmt.Sprintf("  part%d[\"Part %[1]d<br/>app/part%[1]d.py\"]\n", i)
		files[fmt.Sprintf(".omm/overall-architecture/part%d/note.md", i)] = "A part."
		file := fmt.Sprintf("app/part%d.py", i)
		files[file] = "\n"
		for _, to := range []int{i + 2, i + 3} {
			if to < parts {
				chart += fmt.Sprintf("  part%d -->|\"CreateSomething, UpdateSomething\"| part%d\n", i, to)
				files[file] += fmt.Sprintf("import app.part%d\n", to)
			}
		}
	}
	files[topDiagram] = chart
	s := newSandbox(t, files)
	for _, args := range []string{"init -q -b main", "add .", "commit -q -m Open"} {
		s.ok("git", strings.Fields(args)...)
	}
	return s
}

func TestViewerComparesALongRange(t *testing.T) {
	s := crowded(t)
	for i := range 14 {
		file := fmt.Sprintf("app/part%d.py", i)
		s.write(file, s.read(file)+fmt.Sprintf("import library%d\n", i%6)+strings.Repeat("x = 1\n", i*i*i))
	}
	b := newTab(t, s.view())
	b.press("++")
	b.run(`location.hash = "#/?diff=HEAD"`)
	b.expect(`text(".node.added > text") === "6 packages"`, `all(".node").every(inSight)`, `smallest(".name") >= 10`, `smallest("text") >= 8`,
		`q(node("part13") + ".changed")`, `q(node("part2") + ".slight")`, `text(node("part13") + " text").includes("+2,198 −0")`)
}

func TestViewerOpensReadably(t *testing.T) {
	b := newTab(t, crowded(t).view())
	b.do(chromedp.EmulateViewport(1366, 650), chromedp.Reload())
	b.expect(`q(node("part13"))`, `all(".node").every(inSight)`, `smallest("text") >= 10`)
	// The labels come with their node, or all at once.
	b.hover(`node("part0")`)
	b.expect(`all(".edge-label").filter((label) => label.getBoundingClientRect().width).length === 2`)
	b.click(`"#labels-button"`)
	b.must(b.reload())
	b.expect(`q(".edge-label")`, `!q(".floating")`, `q("#labels-button").ariaPressed === "true"`, `smallest(".name") >= 9`)

	b.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile))
	b.run(`location.hash = ""`)
	b.must(b.reload())
	b.expect(`q(".floating")`, `smallest("text") >= 9`, `inSight(q(node("part0")))`)
	b.press("f")
	b.expect(`all(".node").every(inSight)`)
}

func TestViewerDrawsAWideFanThatMermaidRefuses(t *testing.T) {
	s, chart := shop(t), "graph TD\n  tool -->|fallback| class-field[\"class-field\\ntool <class> <field>\"]\n"
	for i := range 18 {
		chart += fmt.Sprintf("  tool -->|local| command%d[\"command%[1]d\\ntool command%[1]d [--flag]\"]\n", i)
	}
	s.write(".omm/commands/diagram.mmd", chart)
	s.write(".omm/commands/class-field/description.md", "Reads a field.")
	b := newTab(t, s.view("commands"))
	b.expect(`all(".node").length === 20`, `all(".node").every(inSight)`, `smallest("text") >= 9`, `!text("#notices")`, `text("#panel").includes("omm validate --fix")`)
	b.click(`node("class-field")`)
	b.expect(`text("#panel .prose").includes("Reads a field.")`)
	if svg := s.ok("omm", "export", "commands", "--format", "svg"); !strings.Contains(svg, `data-id="class-field"`) {
		t.Errorf("the export is\n%s", svg)
	}
}
