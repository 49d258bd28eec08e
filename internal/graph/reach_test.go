package graph_test

import (
	"testing"

	"omm/internal/graph"
	"omm/internal/index/indextest"
)

func wantReach(t *testing.T, files map[string]string, want map[string]graph.Reach) {
	t.Helper()
	ix := indextest.Build(t, files)
	r, got := graph.CallsOf(ix).Reach(nil), map[string]graph.Reach{}
	for _, f := range ix.Files {
		got[f.Path] = r.OfFile(f)
		for _, s := range f.Symbols {
			got[s.FullName] = r.Of(s)
		}
	}
	for name, reach := range want {
		if found, ok := got[name]; !ok || found != reach {
			t.Errorf("%s is %v (found: %v), want %v", name, found, ok, reach)
		}
	}
}

func TestReachInGo(t *testing.T) {
	wantReach(t, map[string]string{
		"go.mod": "module shop\n",
		"main.go": `package main
import ("net/http"; "shop/internal/db"; _ "shop/internal/driver")
type server struct{}
func (server) ServeHTTP(http.ResponseWriter, *http.Request) { behind() }
func behind() {}
func (server) Flush() {}
var commands = map[string]func(){"a": tabled}
func tabled() {}
func main() { var s db.Saver = db.Open(); s.Save(); http.Handle("/", server{}); commands["a"]() }`,
		"internal/db/db.go": `package db
type Saver interface{ Save() }
type DB struct{}
func Open() *DB { return nil }
func (*DB) Save() {}
func (*DB) Drop() {}
func (*DB) Seed() {}`,
		"internal/db/old.go":        "package db\nfunc old() { older() }\nfunc older() {}",
		"internal/db/db_test.go":    "package db\nfunc TestSeed() { Open().Seed() }",
		"internal/driver/driver.go": "package driver\nfunc init() { register() }\nfunc register() {}",
		"client/client.go":          "package client\nfunc Get() { dial() }\nfunc dial() {}\nfunc spare() {}",
	}, map[string]graph.Reach{
		"DB.Save": graph.FromEntry, "tabled": graph.FromEntry, "register": graph.FromEntry, "dial": graph.FromPublic,
		"behind": graph.FromEntry, "server.Flush": graph.Unknown, "DB.Seed": graph.FromTests,
		"DB.Drop": graph.Unused, "older": graph.Unused, "spare": graph.Unused, "internal/db/old.go": graph.Unused,
	})
}

func TestWhatDynamicCodeMayReachIsUnknown(t *testing.T) {
	files := map[string]string{
		"main.py": `import sys, thing
from shell import Shell
def dead(): pass
@thing.hook
def hooked(): pass
if __name__ == "__main__":
    Shell().run(sys.argv[1])
    thing.load().flush()
`,
		"shell.py": `class Shell:
    def run(self, name): getattr(self, "do_" + name)()
    def do_quit(self): pass
`,
		"plugins/csv.py": "def export(): pass\n",
	}
	wantReach(t, files, map[string]graph.Reach{
		"Shell.run": graph.FromEntry, "Shell.do_quit": graph.Unknown, "hooked": graph.Unknown, "dead": graph.Unused, "export": graph.Unused,
	})
	files["main.py"] += "    import importlib\n    importlib.import_module('plugins.' + sys.argv[2])\n"
	wantReach(t, files, map[string]graph.Reach{"export": graph.Unknown, "plugins/csv.py": graph.Unknown, "dead": graph.Unused})
}

func TestWithNoRootNothingIsUnused(t *testing.T) {
	wantReach(t, map[string]string{"a.py": "def f(): _g()\ndef _g(): pass\n"}, map[string]graph.Reach{"f": graph.Unknown, "_g": graph.Unknown})
}

func TestAnOverloadThatMayBeMeantIsReached(t *testing.T) {
	wantReach(t, map[string]string{"App.cs": `class App {
	static void Main() { new App().Handle(Json.Read<Paid>()); }
	void Handle(Ordered o) { Reserve(); }
	void Handle(Paid p) { Ship(); }
	void Reserve() {} void Ship() {} void Spare() {}
}
class Ordered {} class Paid {}`}, map[string]graph.Reach{"App.Reserve": graph.FromEntry, "App.Ship": graph.FromEntry, "App.Spare": graph.Unused})
}

func TestWhatAFunctionImportsAndHandsOverIsReached(t *testing.T) {
	wantReach(t, map[string]string{
		"main.py":   "import app\ndef main():\n    from errors import render, spare\n    app.on(404, render)\nif __name__ == '__main__':\n    main()\n",
		"errors.py": "def render(): pass\ndef spare(): pass\n",
	}, map[string]graph.Reach{"render": graph.FromEntry, "spare": graph.Unused})
}

func TestWhatATemplateNamesIsNotUnused(t *testing.T) {
	wantReach(t, map[string]string{
		"Web.csproj":     `<Project Sdk="Microsoft.NET.Sdk.Web"></Project>`,
		"Program.cs":     "System.Console.Beep();",
		"Basket.cs":      "class Basket { public void CheckOut() {} }",
		"Old.cs":         "class Forgotten {}",
		"Checkout.razor": "@inject Basket Items\n<button @onclick=\"Items.CheckOut\"></button>",
	}, map[string]graph.Reach{"Basket.CheckOut": graph.Unknown, "Forgotten": graph.Unused})
}
