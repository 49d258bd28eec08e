//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const bakeryAnswer = `{"diagrams":[
{"path":"overall-architecture","description":"A bakery takes orders and keeps them.","nodes":[
  {"id":"web","title":"Web","kind":"entry","sources":["bakery/web.py"],"text":"Takes requests."},
  {"id":"orders","title":"Orders","sources":["bakery/orders.py"],"text":"Checks an order."},
  {"id":"ledger","title":"Ledger","sources":["bakery/ledger.py"],"text":"Keeps the orders."},
  {"id":"tools","title":"Tools","kind":"minor","sources":["bakery/tools.py"],"text":"Odd jobs."}],
 "arrows":[{"from":"web","to":"orders","label":"places orders"},{"from":"orders","to":"ledger","label":"saves"}]},
{"path":"checkout","description":"An order is saved loaf by loaf.","steps":[
  "web -> orders: place(): <b>checks</b> it","loop each loaf","alt in stock","orders -> ledger: save(): keeps it",
  "else sold out","orders --> web: refusal","end","end","note ledger: one row a loaf"]}],
"entities":[{"name":"orders","fields":["loaf: what was ordered"]},{"name":"customers","fields":["name: as typed"]}],
"guide":{"files":["bakery/web.py: the routes"],"traps":["Orders are never removed."]}}`

// bakery is a small service, mapped by an agent's answer.
func bakery(t *testing.T) *sandbox {
	ledger := "import os\nimport sqlite3\n\ndb = sqlite3.connect(os.environ['BAKERY_DB'])\n\ndef save(loaf):\n    db.execute('INSERT INTO orders (loaf) VALUES (?)', [loaf])\n\n" +
		"def load():\n    return db.execute('SELECT loaf FROM orders')\n"
	// The audit has more steps than a flow shows at first.
	audit := "\ndef audit():\n"
	for _, letter := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN" {
		ledger += "\ndef check_" + string(letter) + "():\n    db.execute('SELECT name FROM customers')\n"
		audit += "    check_" + string(letter) + "()\n"
	}
	s := newSandbox(t, map[string]string{
		"requirements.txt": "flask\n",
		"schema.sql":       "CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT);\nCREATE TABLE orders (id INTEGER PRIMARY KEY, loaf TEXT, customer_id INTEGER REFERENCES customers(id));\n",
		"bakery/web.py": "from flask import Flask\nfrom bakery.orders import place\nfrom bakery.ledger import audit\n\napp = Flask(__name__)\n\n" +
			"@app.post('/orders')\ndef create():\n    return place(['rye'])\n\n@app.get('/audit')\ndef report():\n    return audit()\n",
		"bakery/orders.py": "from bakery.ledger import save\n\ndef place(loaves):\n    for loaf in loaves:\n        if loaf != 'a condition that no export may hold':\n            save(loaf)\n",
		"bakery/ledger.py": ledger + audit,
		"bakery/tools.py":  "def sweep():\n    pass\n",
	})
	for _, args := range []string{"init -q -b main", "remote add origin https://forge.example/team/bakery.git", "add .", "commit -q -m Open"} {
		s.ok("git", strings.Fields(args)...)
	}
	s.ok("omm", "brief")
	s.run(bakeryAnswer, "omm", "apply")
	return s
}

func link(part, text string) string {
	return `all("` + part + ` a").find((a) => a.textContent.startsWith("` + text + `"))`
}

// exploreBehaviour goes through all that the served page and the exported one share.
func exploreBehaviour(b *tab) {
	b.expect(`q(node("web"))`, `text("#panel .guide").includes("never removed")`, `text("#panel .guide a").includes("bakery/web.py")`,
		`/Not in the picture.*Tools/.test(text("#panel"))`, `text("#tree").includes("Tools")`)

	b.click(link("#tabs", "Entities"))
	b.expect(`q(".edge .foot")`, `text(node("orders") + " text").includes("loaf")`)
	b.click(`node("orders")`)
	b.expect(`/what was ordered.*Written by.*save.*Read by.*load/.test(text("#panel"))`)

	b.click(`'[data-path="checkout"]'`)
	b.expect(`/loop · each loaf.*one row a loaf/.test(text(".sequence text"))`, `text(".sequence text").includes("else · sold out")`,
		`all(".steps > li").length === 3`, `!q("#canvas b, #panel b")`)

	b.click(link("#lists", "Entries"))
	b.click(`"#filter"`)
	b.press("post")
	b.expect(`all("#fact-rows a").length === 1`)
	b.press(kb.Enter)
	b.expect(`text(".sequence .edge-label") === "POST /orders place save writes orders"`)
	b.must(b.reload())
	b.click(link("#tabs", "Structure"))
	b.expect(`q(".dimmed .edge.near[data-from=orders][data-to=ledger]")`)

	b.click(link("#lists", "Settings"))
	b.click(link("#fact-rows", "BAKERY_DB"))
	b.expect(`text("#panel .path").includes("bakery/ledger.py:4")`)
}

func TestViewerShowsBehaviour(t *testing.T) {
	s := bakery(t)
	b := newTab(t, s.view())
	exploreBehaviour(b)

	// A step opens its line, beside the callers and callees of its function.
	b.run(`location.hash = "#/checkout"`)
	b.click(`'.edge-label[data-index="1"]'`)
	b.expect(`text(".code [aria-current]").trim() === "save(loaf)"`, `/^placeCalled by1create.*Calls1save/.test(text("#calls"))`)

	b.run(`location.hash = "#/overall-architecture?of=entries&fact=GET+/audit&view=flow"`)
	b.expect(`q(".unfold")`, `window.before = all(".sequence .edge").length`)
	b.click(`".unfold"`)
	b.expect(`all(".sequence .edge").length > before`, `all(".steps > li").length === all(".sequence .edge").length`)

	// A broken sequence says so over the last good picture.
	b.run(`location.hash = "#/checkout"`)
	b.expect(`all(".steps > li").length === 3`)
	s.write(".omm/checkout/sequence.mmd", "sequenceDiagram\n  loop never closed\n")
	b.expect(`text("#notices").includes("checkout/sequence.mmd")`, `q(node("ledger"))`)
}

func TestViewerGivesEachStepALine(t *testing.T) {
	s := bakery(t)
	s.write(".omm/by-hand/sequence.mmd", "sequenceDiagram\n  buyer->>web: POST /orders\n  web->>orders: place(): checks it\n  web->>web: logs it\n  web-->>buyer: 201\n  clock->>clock: ticks\n")
	b := newTab(t, s.view("by-hand"))
	for i, want := range []string{"def create():", "def place(loaves):", "def place(loaves):", "def place(loaves):"} {
		b.click(fmt.Sprintf(`all(".steps > li > a")[%d]`, i))
		b.expect(fmt.Sprintf(`text(".code [aria-current]") === %q`, want), fmt.Sprintf(`text(".steps").includes("that of step 2") === %v`, i > 1))
	}
	b.click(`all(".steps > li > a")[4]`)
	b.expect(`q("#source").hidden`)
}

func TestViewerFindsTheTableOfAType(t *testing.T) {
	s := bakery(t)
	s.write("bakery/tools.py", "class Order:\n    loaf = ''\n\nclass Broom:\n    pass\n")
	s.write(".omm/overall-architecture/entities.mmd", "erDiagram\n  Order ||--o{ Broom : needs\n  Broom {\n    int age \"in days\"\n  }\n")
	b := newTab(t, s.view())
	b.click(link("#tabs", "Entities"))
	b.click(`node("Order")`)
	b.expect(`/Table orders.*bakery.tools.py:1.*Written by.*save.*Read by.*load/.test(text("#panel"))`)
	b.click(`node("Broom")`)
	b.expect(`/agein days.*bakery.tools.py:4.*Used by.*Order/.test(text("#panel"))`, `!text("#panel").includes("Written by")`)
}

func TestViewerShowsBehaviourOnAPhone(t *testing.T) {
	b := newTab(t, bakery(t).view())
	b.do(chromedp.EmulateViewport(390, 760, chromedp.EmulateMobile))
	b.run(`location.hash = "#/?of=entries&fact=POST+/orders&view=flow&file=bakery/orders.py&line=3"`)
	b.expect(`/Called by1create.*Calls1save/.test(q("#calls").checkVisibility() && text("#calls"))`, `box("#calls").bottom <= 760`, `box(".code").height > 200`)

	// The list covers the stage, so it has to say what went wrong.
	b.run(`location.hash = "#/?diff=nowhere"`)
	b.expect(`q("#changes").innerText.includes("unknown revision")`)
	b.must(b.point(380, 300, true))
	b.expect(`q("#side").hidden`)
}

func TestViewerExportsBehaviour(t *testing.T) {
	s := bakery(t)
	s.ok("omm", "export", "--output", "map.html")
	if strings.Contains(s.read("map.html"), "no export may hold") {
		t.Error("the export holds the source of a condition")
	}
	b := newTab(t, "file://"+filepath.Join(s.dir, "map.html"))
	exploreBehaviour(b)
	b.run(`location.hash = "#/checkout"`)
	b.click(`'.edge-label[data-index="1"]'`)
	b.expect(`q(".steps .rows a").href.endsWith("/bakery/orders.py#L6")`)

	for args, want := range map[string]string{"checkout -f svg": "loop · each loaf", "checkout -f mermaid": "sequenceDiagram", "-f svg --diagram entities": ">customers<"} {
		if got := s.ok("omm", strings.Fields("export "+args)...); !strings.Contains(got, want) {
			t.Errorf("export %s has no %q:\n%s", args, want, got)
		}
	}
}

func TestViewerLightsAServiceWithItsLinks(t *testing.T) {
	s := newSandbox(t, map[string]string{
		"compose.yaml": "services:\n  web: {build: web, depends_on: [cart]}\n  cart: {build: cart, depends_on: [cache]}\n  cache: {image: redis}\n",
		"web/main.py":  "def main():\n    pass\n", "cart/main.py": "def main():\n    pass\n",
	})
	s.ok("omm", "scan", "--agent", "none")
	b := newTab(t, s.view())
	b.click(link("#lists", "Services"))
	b.click(link("#fact-rows", "web"))
	b.expect(`all(".node.near").length === 2`, `all(".edge.near").length === 1`, `/Uses.*cart/.test(text("#panel"))`)
}

func TestViewerTellsArrowsApart(t *testing.T) {
	s := shop(t)
	chart, citations := "graph LR\n  core[\"Core<br/>shop/core/\"] --> store[\"Store<br/>shop/store.py\"]\n", "citations:\n"
	for _, kind := range []string{"call", "http", "rpc", "queue"} {
		chart += "  core --> by-" + kind + "\n"
		citations += "  - {from: core, to: by-" + kind + ", file: shop/core/orders.py, name: subprocess.run(), kind: " + kind + "}\n"
	}
	s.write(topDiagram, chart)
	s.write(".omm/overall-architecture/meta.yaml", citations)
	newTab(t, s.view()).expect(`text("#legend .key").startsWith("Import Call HTTP RPC Queue")`,
		`new Set(all(".edge:not(.undrawn) .line").map((line) => getComputedStyle(line).stroke)).size === 5`)
}
