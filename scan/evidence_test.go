package scan

import (
	"testing"

	"omm/internal/archmap"
	"omm/scan/answer"
)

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
		Path:   archmap.StateMachine,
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
		Path:  archmap.StateMachine,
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

func TestPagesLeadToRoutes(t *testing.T) {
	f := newFixture(t, map[string]string{
		"web/menu.js":   "export function open() {}\n",
		"web/list.html": "<form action=\"/items\"></form>\n",
		"app/routes.py": "from flask import Flask\napp = Flask('a')\n\n@app.get('/items')\ndef items():\n    return []\n",
		"app/cli.py":    "def main():\n    return 1\n",
	})
	page, cli := node("page", "web/"), node("cli", "cli.py")
	page.Kind, cli.Kind = "entry", "entry"
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:   archmap.Overall,
		Nodes:  []answer.Node{page, cli, node("routes", "routes.py")},
		Arrows: []answer.Arrow{arrow("page", "routes"), arrow("page", "cli"), arrow("cli", "routes")},
	}}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.ask(0, Options{})
	f.has(f.field("diagram.mmd"), "page to routes", "!page to cli", "!cli to routes")
}

func TestACallOfAGivenFunctionMayBeCitedForOneThatIsPassedAround(t *testing.T) {
	f := newFixture(t, map[string]string{
		"app/main.py":  "from app import chain, pool, views, tax\n\ndef main():\n    steps = [views.show]\n    chain.guard(steps[0], tax.rate())\n    pool.spawn(target=views.show)\n",
		"app/chain.py": "def guard(following, request):\n    request.strip()\n    return following(request)\n",
		"app/pool.py":  "def spawn(target):\n    pass\n",
		"app/views.py": "def show(request):\n    return request\n",
		"app/tax.py":   "def rate():\n    return 1\n",
	})
	f.reply(answer.Answer{Diagrams: []answer.Diagram{{
		Path:  archmap.Overall,
		Nodes: []answer.Node{node("start", "main.py"), node("chain", "chain.py"), node("pool", "pool.py"), node("views", "views.py"), node("tax", "tax.py")},
		Arrows: []answer.Arrow{
			{From: "chain", To: "views", Label: "strips", Cite: "chain.py:2"}, {From: "chain", To: "views", Label: "passes on", Cite: "chain.py:3"},
			{From: "chain", To: "tax", Label: "rates", Cite: "chain.py:3"}, arrow("pool", "views"), arrow("pool", "tax"),
		},
	}}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.field("diagram.mmd"), "passes on", "pool to views", "!strips", "!rates", "!pool to tax")
}

// Mermaid spells these ids otherwise.
func TestParticipantsKeepTheirSourcesAndLinesUnderAnyID(t *testing.T) {
	f := newFixture(t, shop)
	steps := []string{"the-cart -> note: total(): sums", "the-cart -> storage: save(): keeps"}
	a := shopAnswer()
	a.Diagrams[1] = answer.Diagram{Path: "checkout", Nodes: []answer.Node{node("the-cart", "cart.py"), node("note", "price.py")}, Steps: append(steps, "storage -> note: tells")}
	f.reply(a, answer.Answer{Diagrams: []answer.Diagram{{Path: "checkout", Steps: steps}}})
	if r := f.ask(2, Options{}); len(r.Dropped) > 0 {
		t.Errorf("dropped %v", r.Dropped)
	}
	sites := f.view().StepSites("checkout")
	if len(sites) != 2 || sites[0].File != "shop/orders/cart.py" || sites[1].File != "shop/orders/cart.py" {
		t.Errorf("the steps are at %v", sites)
	}
}

func TestATableWithNoKnownColumnsTakesThoseThatTheCodeNames(t *testing.T) {
	f := newFixture(t, map[string]string{
		"Gemfile":            `gem "rails"`,
		"app/models/note.rb": "class Note < ActiveRecord::Base\n  def short\n    body.strip\n  end\nend\n",
		"app/jobs/sweep.rb":  "class Sweep\n  def run\n    Note.delete_all\n  end\nend\n",
	})
	f.reply(answer.Answer{
		Diagrams: []answer.Diagram{{Path: archmap.Overall, Nodes: []answer.Node{node("jobs", "sweep.rb"), node("models", "note.rb")}, Arrows: []answer.Arrow{arrow("jobs", "models")}}},
		Entities: []answer.Entity{{Name: "notes", Fields: []string{"body: the text", "colour: its hue"}}},
	}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.ask(2, Options{})
	f.has(f.field("entities.mmd"), "the text", "!its hue")
}
