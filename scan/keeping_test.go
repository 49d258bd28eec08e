package scan

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/scan/answer"
)

const nothing = `{"diagrams":[]}`

// edit replaces text in a file, as a person would.
func (f *fixture) edit(name, old, replacement string) {
	f.Helper()
	f.has(f.read(name), old)
	f.write(name, strings.Replace(f.read(name), old, replacement, 1))
}

func (f *fixture) move(from, to string) {
	f.must(os.MkdirAll(filepath.Dir(filepath.Join(f.root, to)), 0o755))
	f.must(os.Rename(filepath.Join(f.root, from), filepath.Join(f.root, to)))
}

func TestEditsOfMetaSurviveAnAgent(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	v := f.view()
	db, orders, cli := v.Owner(archmap.Overall, "shop/db.py"), v.Owner(archmap.Overall, "shop/orders/cart.py"), v.Owner(archmap.Overall, "shop/cli.py")
	f.editEntry(db, "title: ", "title: My ")
	f.editEntry(orders, "sources:\n", "sources:\n    - shop/web/auth.py\n")
	f.write(".omm/"+cli+"/meta.yaml", "team: blue\n")
	f.edit(".omm/external-integrations/meta.yaml", "title: ", "title: Our ")
	f.scan(Options{})

	id := func(path string) string { return strings.TrimPrefix(path, archmap.Overall+"/") }
	f.reply(amendment(archmap.Overall, []answer.Node{node("front", "web/", "web/auth.py"), node(id(db), "db.py"), node(id(orders), "web/routes.py")}), nothing)
	f.scan(f.withAgent(Options{}))
	f.has(f.field("diagram.mmd"), `["My `, "The front", "The "+id(orders))
	f.has(fmt.Sprint(f.view().Files(orders)), "[shop/orders/cart.py shop/orders/price.py shop/web/auth.py]")
	f.has(f.read(".omm/"+cli+"/meta.yaml")+f.read(".omm/external-integrations/meta.yaml"), "team: blue", "title: Our ")
}

func TestSourcesMergedFromTwoBranchesStayOmms(t *testing.T) {
	f := drawnShop(t)
	_ = branches(f, // they may conflict
		map[string]string{"shop/db_a.py": "from shop.db import save\n"},
		map[string]string{"shop/db_b.py": "from shop.db import save\n"})
	f.scan(Options{})
	for path, e := range f.view().Map.Elements {
		if e.Edits != (archmap.Edits{}) {
			t.Errorf("%s counts as edited: %+v", path, e.Edits)
		}
	}
}

func TestForceKeepsUnknownFilesAndReplacesTheAgentsFlows(t *testing.T) {
	f := drawnShop(t)
	f.write(".omm/overall-architecture/sales/basket/sketch.png", "mine")
	f.scan(Options{Force: true})
	f.has(f.field("sales/basket/sketch.png"), "mine")
	f.has(fmt.Sprint(f.bytes()), "!Said of")
}

func TestForcedScanWithAUselessAnswerLosesNothing(t *testing.T) {
	for _, opts := range []Options{{Force: true}, {Force: true, Element: archmap.Overall + "/sales"}, {Focus: []string{"shop/web"}}} {
		f := drawnShop(t)
		before := f.bytes()
		f.reply(nothing)
		if r := f.ask(1, opts); r.Stopped == "" || !maps.Equal(before, f.bytes()) {
			t.Errorf("%+v: stopped %q; the map must stay as it was", opts, r.Stopped)
		}
	}
}

func TestNarrowerFocusDropsNoTextOfTheAgentsUnasked(t *testing.T) {
	f := drawnShop(t)
	f.write(".omm/overall-architecture/sales/basket/note.md", "Mine.")
	f.scan(Options{})
	before, focus := f.bytes(), []string{"shop/web"}
	if _, err := Run(t.Context(), Options{Root: f.root, Focus: focus}); err == nil || !maps.Equal(before, f.bytes()) {
		t.Errorf("with no agent: %v; the map must stay as it was", err)
	}
	f.reply(amendment(archmap.Overall, []answer.Node{node("routes", "routes.py"), node("auth", "auth.py")}, arrow("routes", "auth")))
	f.ask(1, Options{Focus: focus})
	f.has(f.field("diagram.mmd")+f.field("sales/basket/note.md"), "routes to auth", "!front", "Mine.")
	f.ask(0, Options{})
}

func TestNothingOutsideTheFocusAndNoKeyInAName(t *testing.T) {
	f, key := newFixture(t, shop), "ghp_"+strings.Repeat("aB3", 12)
	f.write("compose.yaml", "services:\n  faraway:\n    build: .\n    depends_on: [pg]\n  pg:\n    image: postgres\n")
	f.write("shop/orders/"+key+".py", "def f(): pass\n")
	f.write("shop/orders/rates/README.md", "Rates \x1b[2J change.\n")
	opts := Options{Focus: []string{"shop/orders"}}
	f.scan(opts)
	f.has(fmt.Sprint(f.bytes()), "!faraway", "!"+key)
	f.reply(amendment(archmap.Overall, []answer.Node{node("cart", "cart.py"), node("price", "price.py"), node("ops", "compose.yaml"), {ID: "pg", Kind: "external"}},
		answer.Arrow{From: "ops", To: "pg", Cite: "compose.yaml:2: faraway: build"}), nothing)
	f.ask(2, opts)
	f.has(fmt.Sprint(f.bytes())+f.prompt(1), "!faraway", "!compose.yaml", "!"+key, "!\x1b")
}

func TestCitedArrowFollowsAFileRenamedWithinItsFolder(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	f.write("shop/web/pay.py", "import requests\n\ndef pay():\n    requests.post('https://bank.test')\n")
	top := &a.Diagrams[0]
	top.Nodes = append(top.Nodes, answer.Node{ID: "bank", Kind: "external", Text: "The bank."})
	top.Arrows = append(top.Arrows, answer.Arrow{From: "front", To: "bank", Label: "pays", Cite: "web/pay.py:4: requests.post("})
	f.reply(a)
	f.ask(1, Options{})
	f.commit()
	f.move("shop/web/pay.py", "shop/web/billing.py")
	f.ask(0, Options{})
	f.has(f.field("diagram.mmd")+f.field("bank/description.md"), `front -.->|"pays"| bank`, "The bank.")
}

func TestElementFollowsAMovedFolderWithoutGit(t *testing.T) {
	f := drawnShop(t)
	f.move("shop/orders", "shop/domain/orders")
	f.scan(Options{})
	f.has(f.meta("sales")+f.field("sales/description.md")+f.meta("sales/basket"), "Said of sales.", "shop/domain/orders/cart.py")
}

func TestEditingStaleTextClearsTheWarning(t *testing.T) {
	f := drawnShop(t)
	f.write("shop/db.py", shop["shop/db.py"]+"def load(): pass\n")
	f.write(".omm/overall-architecture/storage/description.md", "Saves and loads.")
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "!changed under")
}

func TestEditedPerspectivesLoseWhatIsGone(t *testing.T) {
	f := drawnShop(t)
	f.write(".omm/external-integrations/note.md", "Mine.")
	f.write(".omm/request-lifecycle/diagram.mmd", "graph LR\n  pay -->|returns| route\n")
	f.must(os.Remove(filepath.Join(f.root, "shop/web/auth.py")))
	f.write("shop/db.py", "def save(x): pass\n")
	f.scan(Options{}) // which holds the map against `omm check`
	f.has(f.read(".omm/external-integrations/note.md"), "Mine.")
	f.has(fmt.Sprint(f.bytes()), "!request-lifecycle/check/")
}

func TestRevisionsFitALowCapAndGoOn(t *testing.T) {
	f, top := newFixture(t, nil), answer.Diagram{Path: archmap.Overall}
	for i := range 12 {
		f.write(fmt.Sprintf("m%d.py", i), "def a(): pass\n")
		top.Nodes = append(top.Nodes, node(fmt.Sprint("n", i), fmt.Sprintf("m%d.py", i)))
	}
	f.reply(answer.Answer{Diagrams: []answer.Diagram{top}})
	f.ask(1, Options{})
	for i := range 12 {
		f.write(fmt.Sprintf("m%d.py", i), "def b(): pass\n")
		f.reply(nothing)
	}
	for scans := 1; f.scan(f.withAgent(Options{Caps: Caps{Tokens: 3000}})).Stopped != ""; scans++ {
		if scans == 6 {
			t.Fatal("the scans get no further")
		}
	}
	f.ask(0, Options{})
}

func TestDrawingsOfNoCodeLeaveTheOutline(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	before := f.bytes()
	f.reply(answer.Answer{Diagrams: []answer.Diagram{
		{Path: archmap.Overall, Nodes: []answer.Node{node("docs", "README.md"), node("ghost", "nowhere/")}},
		{Path: "storage", Description: "Words alone."},
		{Path: "external-integrations", Nodes: []answer.Node{node("a", "cli.py"), node("b", "db.py")}, Arrows: []answer.Arrow{arrow("a", "b")}},
	}}, nothing)
	if r := f.ask(2, Options{}); r.Stopped == "" || !maps.Equal(before, f.bytes()) {
		t.Errorf("stopped %q; the map must stay as it was: %v", r.Stopped, f.bytes())
	}
}

func TestNodesAreKnownByWhatTheAnswerCallsThem(t *testing.T) {
	f := newFixture(t, shop)
	f.reply(amendment(archmap.Overall,
		[]answer.Node{node("shop/web", "/shop/web/"), node("c++", "orders/"), node("c#", "db.py"), node("rest", "./")},
		arrow("shop/web", "C++"), arrow("c++", "c#"), arrow("The rest", "shop/web")))
	f.ask(1, Options{})
	f.has(f.field("diagram.mmd"), `shop-web -->|"shop/web to C++"| c`, `"c++ to c#"| c-3`, `rest -->|"The rest to shop/web"| shop-web`)
}

func TestGroupingWithoutTextIsStillTheAgents(t *testing.T) {
	f := newFixture(t, shop)
	f.reply(amendment(archmap.Overall, []answer.Node{{ID: "disk", Sources: []string{"db.py"}}, {ID: "start", Sources: []string{"cli.py"}}}))
	f.ask(1, Options{})
	f.move("shop/db.py", "shop/web/db.py")
	f.scan(Options{})
	f.has(f.meta("disk"), "shop/web/db.py")
}

func TestWorkLeftUndoneStopsTheScan(t *testing.T) {
	f := drawnShop(t)
	f.write(".omm/config.yaml", "language: Deutsch\n")
	f.reply(nothing)
	f.has(f.ask(1, Options{}).Stopped, "did not translate")
}

func TestPersonsGroupingOutlivesANarrowerFocus(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	f.write(".omm/overall-architecture/edge/meta.yaml", "sources: [shop/web/auth.py, shop/db.py]\n")
	f.scan(Options{Focus: []string{"shop/orders"}})
	f.scan(Options{Focus: []string{"."}})
	f.has(fmt.Sprint(f.view().Files(archmap.Overall+"/edge")), "[shop/db.py shop/web/auth.py]")
}

func TestAnswerForOneElementLeavesTheFirstDrawingDue(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	_, err := Apply(Options{Root: f.root}, []byte(`{"diagrams":[{"path":"overall-architecture/web","description":"Serves."}]}`))
	f.must(err)
	text, err := Brief(Options{Root: f.root})
	f.must(err)
	f.has(text, "Up to 2 more diagrams")
}

func TestImportInABodyCostsNothing(t *testing.T) {
	f := drawnShop(t)
	f.write("shop/orders/price.py", "def total():\n    import json\n    from shop.db import save\n    return 1\n")
	f.ask(0, Options{Caps: Caps{Tokens: math.MaxInt}})
}

func TestBrokenMetaDoesNotWidenTheFocus(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{Focus: []string{"shop/web"}})
	f.write(".omm/overall-architecture/meta.yaml", f.field("meta.yaml")+"x: [\n")
	_, err := Run(t.Context(), f.withAgent(Options{Root: f.root}))
	f.has(fmt.Sprint(err), "overall-architecture/meta.yaml", "broken YAML")
}

func TestPersonsFoldersKeepTheDiagramSteadyAndSmall(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	f.write(".omm/overall-architecture/My Login/meta.yaml", "sources: [shop/web/auth.py]\n")
	for _, name := range strings.Fields("end a b c d e f g h i j") {
		f.write(".omm/overall-architecture/"+name+"/note.md", "Mine.")
	}
	f.scan(Options{})
	f.has(f.field("diagram.mmd")+f.field("j/note.md"), "Mine.", "!the-end", "!my-login")
}

func TestFlowKeptOnlyByARenamedNodeGoesWithItsFiles(t *testing.T) {
	f := drawnShop(t)
	f.editEntry("request-lifecycle/pay", "title: The", "title: My")
	f.must(os.Remove(filepath.Join(f.root, "shop/orders/cart.py")))
	f.must(os.Remove(filepath.Join(f.root, "shop/web/auth.py")))
	f.scan(Options{})
	f.has(fmt.Sprint(f.bytes()), "!request-lifecycle")
}

func TestFlowGoesWithTheFarEndOfItsLastCitedArrow(t *testing.T) {
	f, a := newFixture(t, shop), shopAnswer()
	a.Diagrams[1].Nodes = []answer.Node{node("save", "db.py"), node("start", "cli.py")}
	a.Diagrams[1].Arrows = []answer.Arrow{{From: "save", To: "start", Label: "starts", Cite: "db.py:5: subprocess.run(['python', 'cli.py'])"}}
	f.write("shop/db.py", shop["shop/db.py"]+"    subprocess.run(['python', 'cli.py'])\n")
	f.reply(a)
	f.ask(1, Options{})
	f.must(os.Remove(filepath.Join(f.root, "shop/cli.py")))
	f.scan(Options{})
	f.has(fmt.Sprint(f.bytes()), "!request-lifecycle")
}
