package scan

import (
	"fmt"
	"path/filepath"
	"testing"

	"omm/internal/archmap"
	"omm/scan/answer"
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

func TestMessagesComeFromTheBrokerThatAServiceConnectsTo(t *testing.T) {
	f := newFixture(t, map[string]string{
		"compose.yaml":    "services:\n  audit:\n    build: audit\n    environment: {BROKER: 'amqp://rabbit:5672'}\n  rabbit:\n    image: rabbitmq\n",
		"audit/main.py":   "import os\n\ndef main():\n    listen(os.environ['BROKER'])\n",
		"billing/main.py": "def main():\n    pass\n",
	})
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:   archmap.Overall,
		Nodes:  []answer.Node{node("audit", "audit/"), node("billing", "billing/"), {ID: "rabbit", Kind: "store", Sources: []string{"service:rabbit"}, Text: "Queues."}},
		Arrows: []answer.Arrow{arrow("rabbit", "audit"), arrow("rabbit", "billing")},
	}}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.field("diagram.mmd"), "rabbit to audit", "!rabbit to billing")
}

func TestAnyCodeMayMakeATransition(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/web/auth.py", "def login(user):\n    user.state = 'up'\n    user.seen = True\n")
	a.Diagrams[1] = answer.Diagram{
		Path:   answer.States,
		Nodes:  []answer.Node{node("new", "db.py"), node("up", "orders/price.py")},
		Arrows: []answer.Arrow{{From: "new", To: "up", Label: "logs in", Cite: "auth.py:2"}, {From: "up", To: "new", Label: "forgets", Cite: "auth.py:3"}},
	}
	f.reply(a, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.read(".omm/state-transitions/diagram.mmd"), "logs in", "!forgets")
}

func TestAMethodMayBeANodeBesideItsClass(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/orders/cart.py", shop["shop/orders/cart.py"]+"        self.clear()\n\n    def clear(self):\n        pass\n")
	a.Diagrams[1].Nodes = []answer.Node{node("pay", "cart.py#Cart.checkout"), node("cart", "cart.py#Cart")}
	a.Diagrams[1].Arrows = []answer.Arrow{arrow("pay", "cart")}
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.read(".omm/request-lifecycle/diagram.mmd"), "pay to cart")
}

func TestAStepRestsOnAnEventThatOneEndSendsAndTheOtherHears(t *testing.T) {
	f := newFixture(t, map[string]string{
		"server/index.js": "io.on('connection', (socket) => {\n  socket.emit('stackList', [])\n})\n",
		"web/main.js":     "socket.on('stackList', (list) => draw(list))\n",
	})
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:   archmap.Overall,
		Nodes:  []answer.Node{node("server", "server/"), node("web", "web/")},
		Arrows: []answer.Arrow{{From: "server", To: "web", Label: "pushes stackList"}, {From: "web", To: "server", Label: "sends stackList"}},
	}}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.field("diagram.mmd"), "pushes stackList", "!sends stackList")
}

func TestAFlowMayRunThroughTheNodesOfAnInnerDiagram(t *testing.T) {
	f := newFixture(t, shop)
	f.write("shop/web/routes.py", shop["shop/web/routes.py"]+"    Cart().checkout()\n")
	f.reply(checkout("front -> basket: checkout(): buys", "basket -> sales/pricing: total(): sums"))
	f.ask(1, Options{})
	f.has(f.read(".omm/checkout/sequence.mmd"), "front->>basket", "basket->>pricing")
	f.ask(0, Options{})
}

func TestAStepCitesTheCallThatLeadsToTheFunctionThatItNames(t *testing.T) {
	f := newFixture(t, shop)
	f.write("shop/orders/cart.py", shop["shop/orders/cart.py"]+"\ndef greet():\n    pass\n\ndef buy():\n    Cart().checkout()\n")
	f.write("shop/web/routes.py", "from shop.orders.cart import buy, greet\n\ndef serve():\n    greet()\n    buy()\n")
	f.reply(checkout("front -> sales: total(): sums"))
	f.ask(1, Options{})
	f.has(f.read(".omm/checkout/meta.yaml"), "name: buy", "!greet")
}

func TestACiteCoversTheLinesThatContinueIt(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/db.py", "def save(x):\n    config = dict(\n        a=1,\n        engine='sqlite',\n    )\n")
	a.Diagrams[0].Arrows[2].Cite = "db.py:2"
	f.reply(a)
	f.ask(1, Options{})
}

func TestARegistryCallsBackWhatWasHandedToIt(t *testing.T) {
	f := newFixture(t, map[string]string{
		"bus.py":   "handlers = []\n\ndef add(f):\n    handlers.append(f)\n\ndef fire():\n    for f in handlers:\n        f()\n",
		"mail.py":  "import bus\n\ndef send():\n    pass\n\nbus.add(send)\n",
		"audit.py": "import bus\n\ndef count():\n    return 1\n\nbus.add(count())\n",
	})
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:   archmap.Overall,
		Nodes:  []answer.Node{node("bus", "bus.py"), node("mail", "mail.py"), node("audit", "audit.py")},
		Arrows: []answer.Arrow{{From: "bus", To: "mail", Label: "runs `send`"}, arrow("bus", "audit")},
	}}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.field("diagram.mmd"), `"runs send"`, "!bus to audit")
}

func TestATransitionMayCiteACallThatMakesIt(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/web/auth.py", "def login(user):\n    wake(user)\n    user.delete()\n    user.delay()\n\ndef wake(user):\n    user.state = ACTIVE\n")
	a.Diagrams[1] = answer.Diagram{
		Path:  answer.States,
		Nodes: []answer.Node{node("new", "db.py"), node("active", "orders/price.py"), node("removed", "orders/cart.py")},
		Arrows: []answer.Arrow{
			{From: "new", To: "active", Label: "wakes", Cite: "auth.py:2"},
			{From: "active", To: "removed", Label: "leaves", Cite: "auth.py:3"},
			{From: "new", To: "removed", Label: "waits", Cite: "auth.py:4"},
		},
	}
	f.reply(a, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.read(".omm/state-transitions/diagram.mmd"), "wakes", "leaves", "!waits")
}

func TestAClosureBelongsToItsFunctionWhoeverOwnsTheFile(t *testing.T) {
	f := newFixture(t, map[string]string{
		"go.mod":  "module pool\n",
		"main.go": "package main\n\nfunc main() {\n\tgo func() { work() }()\n}\n\nfunc work() {}\n\nfunc stop() {}\n",
	})
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:   archmap.Overall,
		Nodes:  []answer.Node{node("loop", "main.go#main"), node("work", "main.go#work"), node("rest", "main.go")},
		Arrows: []answer.Arrow{arrow("loop", "work")},
	}}})
	f.ask(1, Options{})
	f.has(f.field("diagram.mmd"), "loop to work")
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

func TestAClientThatIsOnlyDeclaredReachesItsService(t *testing.T) {
	const feign = "import org.springframework.cloud.openfeign.FeignClient;\nimport org.springframework.web.bind.annotation.*;\n"
	f := newFixture(t, map[string]string{
		"compose.yaml":                       "services:\n  orders:\n    build: orders\n  stock:\n    build: stock\n",
		"orders/pom.xml":                     "<project><artifactId>orders</artifactId></project>\n",
		"stock/pom.xml":                      "<project><artifactId>stock</artifactId></project>\n",
		"orders/src/main/java/o/Stock.java":  "package o;\n" + feign + "@FeignClient(name = \"stock\")\npublic interface Stock {\n  @GetMapping(\"/count\")\n  int count();\n}\n",
		"orders/src/main/java/o/Orders.java": "package o;\npublic class Orders {\n  Stock stock;\n  Price price;\n  public int left() { return stock.count(); }\n}\n",
		"orders/src/main/java/o/Price.java":  "package o;\npublic class Price {}\n",
		"stock/src/main/java/s/Shelf.java":   "package s;\n" + feign + "@RestController\npublic class Shelf {\n  @GetMapping(\"/count\")\n  public int count() { return 1; }\n}\n",
	})
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:   archmap.Overall,
		Nodes:  []answer.Node{node("orders", "Orders.java"), node("client", "Stock.java"), node("price", "Price.java"), node("shelf", "stock/")},
		Arrows: []answer.Arrow{arrow("orders", "client"), arrow("client", "shelf"), arrow("price", "shelf")},
	}}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.ask(0, Options{})
	f.has(f.field("diagram.mmd"), "client to shelf", "!price to shelf")
}

func TestARequestToAnUnknownAddressMayBeCitedForAServer(t *testing.T) {
	f := newFixture(t, map[string]string{
		"web/api.js":    "export function load(base) {\n  return fetch(base)\n}\n",
		"app/routes.py": "from flask import Flask\napp = Flask('a')\n\n@app.get('/items')\ndef items():\n    return []\n",
		"app/tax.py":    "def rate():\n    return 1\n",
	})
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:   archmap.Overall,
		Nodes:  []answer.Node{node("page", "web/"), node("routes", "routes.py"), node("tax", "tax.py")},
		Arrows: []answer.Arrow{{From: "page", To: "routes", Label: "loads", Cite: "api.js:2"}, {From: "page", To: "tax", Label: "rates", Cite: "api.js:2"}},
	}}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.prompt(2), "api.js:2: return fetch(base)")
	f.has(f.field("diagram.mmd"), "loads", "!rates")
}
