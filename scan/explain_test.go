package scan

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/query"
	"omm/scan/answer"
	"omm/scan/regroup"
)

// checkout adds a flow, entities and a guide to an answer that holds.
func checkout(steps ...string) answer.Answer {
	a := shopAnswer()
	a.Diagrams[1] = answer.Diagram{Path: "checkout", Description: "Buys.", Steps: steps}
	return a
}

func TestStepsGuideAndEntitiesBecomePages(t *testing.T) {
	f := newFixture(t, shop)
	f.write("shop/web/routes.py", shop["shop/web/routes.py"]+"    Cart().checkout()\n")
	f.write("schema.sql", "CREATE TABLE carts (id int PRIMARY KEY);\nCREATE TABLE items (id int, cart_id int REFERENCES carts(id));\n")
	a := checkout("front -> sales: Cart.checkout(): buys", "loop each cart", "sales -> storage: save(): keeps the total", "storage --> sales: done", "end")
	a.Diagrams[2].Description = "Sums, then saves."
	a.Entities = []answer.Entity{{Name: "carts", Fields: []string{"id: one a buyer"}}, {Name: "items"}}
	a.Guide = answer.Guide{Files: []string{"shop/cli.py: where `main` starts"}, Traps: []string{"`total` is always 1"}}
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.read(".omm/README.md"), "sequenceDiagram", "as The front\n", "as The sales<br/>cart.py", "loop each cart", "storage-->>sales: done", "erDiagram", "one a buyer", "carts ||--o{ items", "Read in this order", "`total` is always 1")
	f.has(f.field("sales/description.md"), "Said of sales.\n\nSums, then saves.")
	f.has(f.read(".omm/checkout/meta.yaml"), "shop/orders/cart.py#Cart.checkout")
	f.ask(0, Options{})
}

func TestWhatTheCodeDoesNotBearOutGoesBack(t *testing.T) {
	for want, spoil := range map[string]func(*answer.Answer){
		"leads that way": func(a *answer.Answer) { *a = checkout("sales -> storage: save()", "storage -> front: main()") },
		"apply_discount": func(a *answer.Answer) { a.Diagrams[0].Nodes[1].Text = "Calls `apply_discount()`." },
		"shop/tax.py":    func(a *answer.Answer) { a.Guide.Files = []string{"`shop/tax.py`: the rates"} },
		"invoices":       func(a *answer.Answer) { a.Entities = []answer.Entity{{Name: "invoices"}} },
		"does not name": func(a *answer.Answer) {
			a.Diagrams[0].Arrows = append(a.Diagrams[0].Arrows, answer.Arrow{From: "sales", To: "front", Label: "tells", Cite: "price.py:2: return 1"})
		},
	} {
		t.Run(want, func(t *testing.T) {
			f, a := newFixture(t, shop), shopAnswer()
			spoil(&a)
			f.reply(a, answer.Answer{Diagrams: []answer.Diagram{}})
			r := f.ask(2, Options{})
			f.has(f.prompt(2), want)
			f.has(fmt.Sprint(r.Dropped), want)
			f.has(f.read(".omm/README.md"), "!apply_discount", "!tax.py", "!invoices", "!tells", "!main()")
		})
	}
}

func TestReadsAddToTheEndOfThePrompt(t *testing.T) {
	f := newFixture(t, shop)
	f.write("tests/test_cart.py", "def test_empty():\n    assert EMPTY\n\ndef test_full():\n    assert FULL\n")
	f.reply(answer.Answer{Read: []string{"tests/test_cart.py#test_empty", "nowhere.py"}}, answer.Answer{Read: []string{"search:FULL"}}, shopAnswer())
	f.ask(3, Options{})
	f.has(f.prompt(1), "!assert EMPTY")
	f.has(f.prompt(2), "2  assert EMPTY", "nowhere.py", "!assert FULL")
	f.has(f.prompt(3), "2  assert EMPTY", "assert FULL")
	f.has(f.field("description.md"), "A shop.")
}

func TestAFolderKeepsTheExcludesOfItsRepository(t *testing.T) {
	f := newFixture(t, shop)
	f.commit()
	inner := Options{Root: filepath.Join(f.root, "shop")}
	text, err := Brief(inner)
	f.must(err)
	f.has(text, "price.py")
	for _, pattern := range []string{"shop/orders", "orders", `Shop\Orders`} {
		f.write(".omm/config.yaml", "exclude: ['"+pattern+"']\n")
		text, err = Brief(inner)
		f.must(err)
		f.has(text, "routes.py", "!price.py")
	}

	// A folder that is excluded whole can have an outline of its own, and goes to no model.
	f.write(".omm/config.yaml", "exclude: [shop]\n")
	_, err = Brief(inner)
	f.has(fmt.Sprint(err), "excludes shop")
	_, err = Run(t.Context(), inner)
	f.must(err)
}

func TestAFlowMayRunThroughTheNodesOfAnInnerDiagram(t *testing.T) {
	f := newFixture(t, shop)
	f.write("shop/web/routes.py", shop["shop/web/routes.py"]+"    Cart().checkout()\n")
	f.reply(checkout("front -> basket: checkout(): buys", "basket -> sales/pricing: total(): sums"))
	f.ask(1, Options{})
	f.has(f.read(".omm/checkout/sequence.mmd"), "front->>basket", "basket->>pricing")
	f.ask(0, Options{})
}

func TestAnEntityIsTheNamesakeThatHasItsFields(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("schema.sql", "CREATE TABLE job (id int, data blob);\n")
	f.write("shop/orders/job.py", "from collections import namedtuple\n\nSlip = namedtuple('Slip', ('total', 'paid'))\n\nclass Job:\n    retries = 0\n")
	a.Entities = []answer.Entity{{Name: "Job", Fields: []string{"retries: how many are left"}}, {Name: "Slip", Fields: []string{"paid: once settled"}}}
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.field("entities.mmd"), "how many are left", "once settled")
}

func TestModelsAreRelatedAsTheirTablesAre(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/orders/models.py", `from django.db import models

class Tag(models.Model):
    name = models.CharField()

class Order(models.Model):
    tags = models.ManyToManyField(Tag)

class Line(models.Model):
    order = models.ForeignKey(Order)
`)
	a.Entities = []answer.Entity{{Name: "Order"}, {Name: "Line"}, {Name: "Tag", Fields: []string{"name: unique"}}}
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.field("entities.mmd"), "Order ||--o{ Line", "Order }o--o{ Tag", "Char name")
}

func TestFramesStayThroughLaterScans(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	a.Diagrams[0].Frames = []string{"Web <process>: front, sales ghost", "Alone: storage sales"}
	f.reply(a)
	f.ask(1, Options{})
	drawn := f.field("diagram.mmd")
	f.has(drawn, "subgraph web-process-group", "!<process>", "!Alone", "!ghost")
	f.write("shop/db.py", "# A comment.\n"+shop["shop/db.py"])
	if f.ask(0, Options{}); f.field("diagram.mmd") != drawn {
		t.Error(f.field("diagram.mmd"))
	}
}

func TestAFieldThatNothingUsesRelatesNothing(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/orders/order.ts", "class Buyer { id = 1 }\nclass Note { id = 1 }\nexport class Order {\n  buyer?: Buyer\n  note?: Note\n  who() { return this.buyer }\n}\n")
	a.Entities = []answer.Entity{{Name: "Order"}, {Name: "Buyer"}, {Name: "Note"}}
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.field("entities.mmd"), "Order }o--o| Buyer", "!o| Note")
}

// echo is the reply of an agent that translates a brief into the very same words.
func (f *fixture) echo() string {
	text, err := Brief(Options{Root: f.root})
	f.must(err)
	return text[strings.Index(text, "\n{")+1:]
}

func TestATranslationChangesNothingButWords(t *testing.T) {
	f := newFixture(t, shop)
	f.write("shop/web/routes.py", shop["shop/web/routes.py"]+"    Cart().checkout()\n")
	f.write("shop/db.py", "import subprocess\n\ndef probe():\n    subprocess.run(['true'])\n\ndef save(x):\n    probe()\n    subprocess.run(['sqlite3', x])\n    open('log', 'w')\n")
	a := checkout("front -> sales: checkout(): buys", "sales -> storage: save()", "storage -> sqlite: inserts @ db.py:8", "storage -> log-file: appends")
	a.Diagrams[0].Arrows[2].Cite = "db.py:8"
	a.Diagrams[1].Nodes = []answer.Node{{ID: "log-file", Title: "Log file", Kind: "external"}}
	f.reply(a)
	f.ask(1, Options{})
	before := f.bytes()
	f.has(before[".omm/checkout/sequence.mmd"], "inserts", "appends")
	f.write(".omm/config.yaml", "language: French\n")
	f.reply(f.echo())
	if r := f.ask(1, Options{}); len(r.Dropped) > 0 {
		t.Error(r.Dropped)
	}
	for name, text := range f.bytes() {
		if text = strings.ReplaceAll(text, "French", "English"); text != before[name] && name != ".omm/config.yaml" {
			t.Errorf("%s went from\n%s\nto\n%s", name, before[name], text)
		}
	}
}

func TestARepairIsShownWhatWasSentUnderAnySpellingOfItsPath(t *testing.T) {
	f, a := newFixture(t, shop), checkout("sales -> storage: save(): keeps the total", "storage -> front: main()")
	a.Diagrams[1].Path, a.Diagrams[1].Description = "Check out", "Buys the cart. Calls `apply_discount()`."
	f.reply(a, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.prompt(2), "keeps the total", "Buys the cart.")
}

func TestARenamedNodeStaysInItsFlows(t *testing.T) {
	f := newFixture(t, shop)
	f.reply(checkout("sales -> storage: save()", "note storage: keeps the total"))
	f.ask(1, Options{})
	f.regroup(func(ed *regroup.Editor) error {
		return ed.Rename(ed.Map.Select("storage"), archmap.Overall+"/order-store")
	})
	v := f.view()
	f.has(fmt.Sprint(answer.StepsOf(v.Sequence("checkout").Steps), v.StepSites("checkout")), "sales -> order-store: save()", "note order-store:", "shop/orders/cart.py 6")
}

func TestFilesDrawnAsStepsHaveAnOwner(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	a.Diagrams[2].Nodes = []answer.Node{node("basket", "cart.py#Cart.checkout"), node("pricing", "price.py#total")}
	f.reply(a)
	f.reply(answer.Answer{Diagrams: []answer.Diagram{}})
	_, err := Run(t.Context(), f.withAgent(Options{Root: f.root}))
	f.must(err)
	f.has(f.field("sales/diagram.mmd"), "basket -->")
	if unowned := query.Status(f.view()).Unowned; len(unowned) > 0 {
		t.Error(unowned)
	}
}

func TestALineCitedForASymbolOutranksItsFilesImport(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/orders/cart.py", shop["shop/orders/cart.py"]+"    def close(self, storage):\n        storage.flush()\n")
	a.Diagrams[2].Nodes = []answer.Node{node("closing", "cart.py#Cart.close"), node("pricing", "price.py"), node("basket", "cart.py#Cart.checkout")}
	a.Diagrams[2].Arrows = []answer.Arrow{arrow("basket", "pricing"), {From: "closing", To: "storage", Label: "flushes", Cite: "cart.py:8"}}
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.field("sales/diagram.mmd"), `closing -.->|"flushes"| storage`)
}
