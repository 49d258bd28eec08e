package scan

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/scan/answer"
)

func drawnShop(t *testing.T) *fixture {
	f := newFixture(t, shop)
	f.reply(shopAnswer())
	if r := f.ask(1, Options{}); len(r.Dropped) > 0 || r.Stopped != "" || r.AgentDiagrams != 3 {
		t.Fatalf("%+v", r)
	}
	return f
}

func amendment(path string, nodes []answer.Node, arrows ...answer.Arrow) answer.Answer {
	return answer.Answer{Diagrams: []answer.Diagram{{Path: path, Nodes: nodes, Arrows: arrows}}}
}

func TestAnswerBecomesTheMap(t *testing.T) {
	f := drawnShop(t)
	f.has(f.field("diagram.mmd"), `sales["The sales<br/>shop/orders/"]`, `front -->|"front to sales"| sales`, `storage -.->|"runs"| sqlite`, "class sqlite external")
	f.has(f.field("sales/diagram.mmd"), `basket -->|"basket to storage"| storage`)
	f.has(f.field("context.md")+f.field("sales/basket/description.md"), "Kept small.", "Said of basket.")
	f.has(f.read(".omm/request-lifecycle/diagram.mmd"), "route -->", "check -->")
	f.has(f.read(".omm/README.md"), "A shop.", "```mermaid", "(../shop/orders/)")
	f.has(f.prompt(1), "Shop is a service", "4  subprocess.run", "httpx", `"English"`)
	f.ask(0, Options{})
}

func TestFalseClaimsGoBackOnceAndAreDropped(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	top := &a.Diagrams[0]
	top.Nodes = append(top.Nodes[1:], node("ghost", "nowhere/"), node("front", "web/", "../../etc/passwd"))
	top.Arrows = []answer.Arrow{
		arrow("front", "sales"), arrow("storage", "sales"), arrow("front", "storage"),
		{From: "sales", To: "sqlite", Cite: "orders/cart.py:1: connect_to_database()"},
		{From: "front", To: "sqlite", Cite: "db.py:4: subprocess.run("},
	}
	a.Diagrams = append(a.Diagrams, answer.Diagram{Path: "../evil"}, answer.Diagram{Path: "data-flow"}, answer.Diagram{Path: archmap.Overall + "/sales/basket", Nodes: top.Nodes})
	f.reply(a, amendment(archmap.Overall, nil, shopAnswer().Diagrams[0].Arrows[2]))
	r := f.ask(2, Options{Caps: Caps{Perspectives: 2}})
	f.has(f.prompt(2), "there is no nowhere/", "the call runs the other way", "the quote is not in orders/cart.py", "belongs to neither end", "one more than 2 perspectives", "deeper than 2 levels")
	f.has(f.field("diagram.mmd"), `storage -.->|"runs"| sqlite`, "!ghost", "!storage to sales", "!front to storage")
	f.has(f.meta("sales"), "uses:\n  - storage")
	if len(r.Dropped) != 9 || r.Stopped != "" || len(f.view().Map.Children("")) != 2 {
		t.Errorf("dropped %v; stopped %q", r.Dropped, r.Stopped)
	}
}

func TestModelTextStaysText(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	key := "ghp_" + strings.Repeat("aB3", 12)
	a.Diagrams[0].Nodes[1] = answer.Node{ID: "sales", Title: "x\"]\nclick a \x1b[2J", Sources: []string{"orders/"}, Text: "<script>![a](http://x/y) " + key}
	a.Diagrams[0].Nodes[0].ID, a.Diagrams[0].Arrows[0].From = "../end", "../end"
	f.reply(a)
	f.ask(1, Options{})
	all := fmt.Sprint(f.bytes())
	f.has(all, `\<script>!\[a]`, "!\x1b", "!"+key, "!\nclick")
}

func TestSecretsAndIgnoredFilesReachNoPromptOrMap(t *testing.T) {
	key := "sk-ant-api03-" + strings.Repeat("Zx9", 30)
	f := newFixture(t, shop)
	f.write(".gitignore", "private.py\n")
	f.write(".env", "TOKEN=hunter2hunter2\n")
	f.write("shop/private.py", "def buried_treasure(): pass\n")
	f.write("README.md", "Shop is a service; use "+key+" to log in.\n")
	f.write("shop/orders/price.py", "def total(key='"+key+"'):\n    return 'asked for'\n")
	a := shopAnswer()
	a.Read = []string{".env", "private.py", "/etc/passwd", "../x", "orders/price.py:1-2"}
	f.reply(a, `{"diagrams":[]}`)
	f.ask(2, Options{})
	f.has(f.prompt(2), "return 'asked for'", ".env cannot be read: may hold secrets")
	f.has(f.prompt(1)+f.prompt(2)+fmt.Sprint(f.bytes()), "!"+key[:24], "!hunter2", "!buried_treasure", "!root:")
}

func TestStoppedScanLeavesAMapAndResumes(t *testing.T) {
	whole, _ := json.Marshal(shopAnswer())
	cut := string(whole[:strings.Index(string(whole), `"pkg:httpx"`)])
	for _, c := range []struct {
		replies  []any
		cause    string
		diagrams int
	}{
		{[]any{"Sure! Here is the map.", "I cannot."}, "not JSON", 0},
		{[]any{`{"a":1}`, `{"a":1}`}, `no "diagrams"`, 0},
		{[]any{`{"diagrams":[]}`}, "no usable diagram", 0},
		{[]any{cut}, "cut off", 1},
	} {
		f := newFixture(t, shop)
		f.reply(c.replies...)
		if r := f.ask(len(c.replies), Options{}); !strings.Contains(r.Stopped, c.cause) || r.AgentDiagrams != c.diagrams {
			t.Errorf("stopped %q with %d diagrams, want %q with %d", r.Stopped, r.AgentDiagrams, c.cause, c.diagrams)
		}
		f.reply(shopAnswer())
		if r := f.ask(1, Options{}); r.AgentDiagrams != 3 {
			t.Errorf("resumed to %d diagrams", r.AgentDiagrams)
		}
		f.ask(0, Options{})
	}
}

func TestCaps(t *testing.T) {
	f := newFixture(t, shop)
	if r := f.scan(f.withAgent(Options{DryRun: true})); r.Requests != 1 || r.InputTokens == 0 || r.CostUSD != nil {
		t.Errorf("dry run: %+v", r)
	}
	if _, err := os.Stat(filepath.Join(f.root, ".omm")); err == nil {
		t.Error("a dry run wrote")
	}
	f.write(".omm/config.yaml", "max-tokens: 500\n")
	f.has(f.ask(0, Options{}).Stopped, "cap")
	caps, err := Options{}.caps(archmap.Config{MaxTokens: 900_000, MaxCost: 50, Timeout: "1h", Depth: 9, Perspectives: 1})
	if want := (Caps{150_000, 1, DefaultCaps.Timeout, 1, 2}); err != nil || caps != want {
		t.Errorf("a repository set the caps to %+v (%v)", caps, err)
	}
}

func TestTextIsDueOnlyWhenItsCodeChangesInSubstance(t *testing.T) {
	f := drawnShop(t)
	before := f.bytes()
	for _, same := range []string{
		"\n\n# The sum.\ndef total( ):\n    x = 1  # for now\n    return x\n",
		"import logging\n\ndef total():\n    logging.debug('adding %s', 2)\n    return 1\n",
		"def total():\n    return 1\n\ndef _unused():\n    pass\n",
	} {
		f.write("shop/orders/price.py", same)
		if f.ask(0, Options{}); !maps.Equal(before, f.bytes()) {
			t.Errorf("the map changed for %q", same)
		}
	}
	f.write("shop/orders/price.py", "def total():\n    return 2\n")
	f.reply(amendment(archmap.Overall+"/sales", []answer.Node{{ID: "pricing", Text: "Always 2."}}))
	f.ask(1, Options{})
	f.has(f.prompt(2), "Said of pricing.", "return 2", "!Said of storage", "!def serve")
	f.has(f.field("sales/pricing/description.md"), "Always 2.")
	f.ask(0, Options{})
}

func TestStructuralChangeAsksOnlyForWhatItTouches(t *testing.T) {
	f := drawnShop(t)
	f.write("shop/orders/price.py", "def total():\n    return discount(1)\n\ndef discount(code):\n    pass\n")
	f.write("shop/mail/send.py", "from shop.db import save\n\ndef send(to):\n    pass\n")
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "changed under the text of overall-architecture/sales, overall-architecture/sales/pricing.")
	f.has(f.field("sales/pricing/description.md"), "Said of pricing.")

	f.reply(amendment(archmap.Overall, []answer.Node{{ID: "mail", Title: "Post", Text: "Sends mail."}}, answer.Arrow{From: "mail", To: "storage", Label: "logs mail"}))
	f.ask(1, Options{})
	f.has(f.prompt(2), "new node mail", "discount", "!Said of basket", "!Said of front")
	f.has(f.field("diagram.mmd"), `mail["Post<br/>shop/mail/"]`, "logs mail", "front to sales")
	f.ask(0, Options{})
}

func TestGroupingAndTextFollowMovedFiles(t *testing.T) {
	f := drawnShop(t)
	f.commit()
	f.must(f.git("mv", "shop/orders", "shop/purchases"))
	f.must(f.git("mv", "shop/db.py", "shop/web/ledger.py"))
	for _, name := range []string{"shop/purchases/cart.py", "shop/web/routes.py"} {
		f.write(name, strings.NewReplacer("shop.orders", "shop.purchases", "shop.db", "shop.web.ledger").Replace(f.read(name)))
	}
	f.commit()
	f.scan(Options{})
	f.has(f.field("diagram.mmd"), "The sales<br/>shop/purchases/", "The storage<br/>shop/web/ledger.py", "sales to storage", `storage -.->|"runs"| sqlite`)
	f.has(f.meta("sales/basket")+f.meta("request-lifecycle/pay"), "shop/purchases/cart.py", "!orders")
}

func TestLanguageChangeRewritesOnlyTheAgentsText(t *testing.T) {
	f := drawnShop(t)
	f.write(".omm/overall-architecture/front/description.md", "Mine.")
	f.write(".omm/config.yaml", "language: Deutsch\n")
	a := shopAnswer()
	a.Diagrams[0].Nodes[0].Text, a.Diagrams[0].Nodes[1].Text, a.Diagrams[0].Nodes[1].Sources = "Vorne.", "Verkauf.", []string{"db.py"}
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.prompt(2), "Deutsch", "Said of basket.", "!Mine.", "!def ")
	f.has(f.field("front/description.md")+f.field("sales/description.md")+f.meta("sales"), "Mine.Verkauf.", "!db.py")
	f.ask(0, Options{})
}

func TestPeoplesWordsWin(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	mine := f.view().Owner(archmap.Overall, "shop/db.py")
	f.write(".omm/"+mine+"/description.md", "Mine.")
	f.write(".omm/overall-architecture/context.md", "My context.")
	f.reply(shopAnswer(), `{"diagrams":[]}`)
	f.ask(2, Options{})
	f.has(f.prompt(1), "A person wrote about these nodes")
	f.has(f.read(".omm/"+mine+"/description.md")+f.field("context.md"), "Mine.My context.")

	f.write("shop/db.py", shop["shop/db.py"]+"def load(): pass\n")
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "changed under the text of", mine)

	f.scan(Options{Force: true})
	f.has(f.read(".omm/"+mine+"/description.md")+f.field("context.md"), "!Mine.", "My context.")
}

func TestDeepenOneElement(t *testing.T) {
	f := drawnShop(t)
	before := f.field("diagram.mmd")
	a := amendment(archmap.Overall+"/front", []answer.Node{node("start", "cli.py", "__init__.py"), node("http", "web/")}, arrow("start", "http"))
	f.reply(a)
	f.ask(1, Options{Element: archmap.Overall + "/front"})
	f.has(f.field("front/diagram.mmd"), "start to http")
	f.has(f.prompt(2), "routes.py", "!def total")
	if f.field("diagram.mmd") != before {
		t.Error("the diagram above changed")
	}
	f.ask(0, Options{})
}

func TestFailedForcedScanLosesNothing(t *testing.T) {
	f := drawnShop(t)
	before := f.bytes()
	if r := f.ask(1, Options{Force: true}); r.Stopped == "" || !maps.Equal(before, f.bytes()) {
		t.Errorf("stopped %q; the map must stay as it was", r.Stopped)
	}
}

func TestNodeForFilesThatAreNotCode(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/guides/start.md", "# Start\n")
	a.Diagrams[0].Nodes = append(a.Diagrams[0].Nodes, node("guides", "shop/"))
	f.reply(a)
	f.ask(1, Options{})
	f.has(f.field("diagram.mmd"), `guides["The guides<br/>shop/"]`)
}

func TestAmendmentMovesAFile(t *testing.T) {
	f := drawnShop(t)
	data, _ := json.Marshal(amendment(archmap.Overall, []answer.Node{node("storage", "cli.py"), node("web", "web/")}))
	_, err := Apply(Options{Root: f.root}, data)
	f.must(err)
	v := f.view()
	f.has(fmt.Sprint(v.Files(archmap.Overall+"/storage"), v.Files(archmap.Overall+"/front")), "[shop/cli.py shop/db.py] [shop/__init__.py]")
	f.has(f.field("diagram.mmd"), "sales to storage", "!front to sales", "web -->")
	f.scan(Options{})
}

func TestRevisionShowsWhatChangedAndMayAddANode(t *testing.T) {
	f := drawnShop(t)
	f.commit()
	f.write("shop/web/report.py", "from shop.db import save\n\ndef report(): pass\n")
	f.write("shop/cli.py", strings.Replace(shop["shop/cli.py"], "main()", "main(argv)", 1))
	f.commit()
	f.reply(amendment(archmap.Overall, []answer.Node{node("reports", "web/report.py")}))
	f.ask(1, Options{})
	f.has(f.prompt(2), "Said of front.", "--- cli.py#main\n3 def main(argv):", "!auth.py")
	f.has(f.field("diagram.mmd"), `reports -->|"save"| storage`, "!front -->|\"save")
	f.ask(0, Options{})
}
