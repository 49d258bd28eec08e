package evidence

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/index/indextest"
)

const top = archmap.Overall

func same(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

var shop = map[string]string{
	"go.mod":          "module shop\n\nrequire example.com/pg v1.0.0\n",
	"main.go":         "package main\n\nimport \"shop/api\"\n\nfunc main() { api.Serve() }\n",
	"api/serve.go":    "package api\n\nimport \"shop/db\"\n\nfunc Serve() {\n\tdb.Read()\n\tauth()\n}\n",
	"api/auth.go":     "package api\n\nfunc auth() {\n\tprintln(\"POST /mail\")\n}\n",
	"api/x_test.go":   "package api\n",
	"db/read.go":      "package db\n\nimport \"example.com/pg\"\n\nfunc Read() { pg.Open() }\n",
	"db/write.go":     "package db\n\nfunc Write() {}\n",
	"plugins/hook.md": "# Hook\n",
}

func shopMap() *archmap.Map {
	m := archmap.New()
	for element, source := range map[string]string{
		top + "/main": "**", top + "/api": "api/", top + "/db": "db/", top + "/plugins": "plugins/",
		top + "/api/serve": "api/*", top + "/api/auth": "api/auth.go",
		top + "/db/read": "db/read.go", top + "/db/write": "db/write.go",
		"data-flow/request": "api/", "data-flow/login": "api/auth.go", "data-flow/rows": "db/",
	} {
		m.Ensure(element).Meta.Sources = []string{source}
	}
	m.Ensure(top + "/pg").Meta.Packages = []string{"example.com/pg"}
	for element, text := range map[string]string{
		top:          "graph LR\nmain --> api\ndb --> api\ndb --> pg\napi --> mail\nmain --> back\nsubgraph back\napi\ndb\nend",
		top + "/api": "graph LR\nserve --> auth\nserve --> reader\nstart[\"@data-flow\"] --> serve",
		"data-flow":  "graph LR\nrows --> request",
	} {
		m.Ensure(element).Set(archmap.Diagram, text, archmap.Agent)
	}
	m.Elements[top].Meta.Citations = []archmap.Citation{{From: "api", To: "mail", File: "api/auth.go", Quote: `println( "POST /mail" )`}}
	m.Elements[top+"/api"].Meta.Links = map[string]string{"reader": top + "/db/read"}
	return m
}

func TestOwners(t *testing.T) {
	v := Join(shopMap(), indextest.Build(t, shop))
	same(t, v.Files(top+"/main"), "[main.go]")
	same(t, v.Files(top+"/api/serve"), "[api/serve.go]")
	same(t, v.Files("data-flow/request"), "[api/auth.go api/serve.go]")
	same(t, v.Owner("data-flow", "api/auth.go"), "data-flow/login")
	same(t, v.Owner(top+"/api", "db/read.go"), "")
	same(t, v.Locate("api/deleted.go"), top+"/api/serve")
	same(t, []any{v.Files(top + "/plugins"), v.Exists("plugins/"), v.Exists("plugin/")}, "[[] true false]")

	m := shopMap()
	m.Elements[top].Meta.Focus = []string{"db"}
	same(t, Join(m, v.Index).Files("data-flow"), "[db/read.go db/write.go]")
}

func TestEdges(t *testing.T) {
	v := Join(shopMap(), indextest.Build(t, shop))
	same(t, v.Edges(top), "[{main api  import import [{main.go 3}] true} {db api  none  [] false} {db pg  import import [{db/read.go 3}] true}"+
		" {api mail  cited  [{api/auth.go 4}] false} {main back  import import [{main.go 3}] true}]")
	same(t, v.Edges("data-flow"), "[{rows request  import import [{api/serve.go 3}] true}]")
	// A use within a package, and imports of packages that are split, rest on bodies.
	same(t, v.BodyOnly(top+"/api"), "[serve -> auth serve -> reader start -> serve]")
	var got []string
	for _, d := range v.Dependencies(top) {
		got = append(got, fmt.Sprint(d.From, ">", d.To, " ", d.Drawn, d.OutsideBodies))
	}
	same(t, got, "[api>db false true main>api true true]")
}

func TestSourcesFromLabels(t *testing.T) {
	m := archmap.New()
	m.Ensure(top).Set(archmap.Diagram, `graph LR
		web["Web on Node.js\nsrc/web/"] --> store["Store<br/>lib/{store,cache}.py (old.py)"]
		tools["Tools"]`, archmap.Person)
	m.Ensure(top+"/web").Set(archmap.Diagram, "graph LR\nentry[\"Entry\\nindex.py:12\"] --> store", archmap.Person)
	m.Ensure(top+"/tools").Set(archmap.Diagram, "graph LR\ngen[\"Generators\\ngen/*.py\"]", archmap.Person)
	for _, element := range []string{"/store", "/web/entry", "/tools/gen"} {
		m.Ensure(top + element)
	}
	v := Join(m, indextest.Build(t, map[string]string{
		"index.py": "", "src/web/index.py": "from ..lib import store\n", "src/lib/store.py": "", "src/lib/cache.py": "", "src/gen/a.py": "",
	}))
	same(t, v.Files(top+"/store"), "[src/lib/cache.py src/lib/store.py]")
	same(t, v.Files(top+"/web/entry"), "[src/web/index.py]")
	same(t, v.Files(top+"/tools"), "[src/gen/a.py]")
	same(t, v.Edges(top + "/web")[0].Support, Import)
	_, missing := v.LabelPaths(top, "store")
	same(t, missing, "[old.py]")
}

func TestFacts(t *testing.T) {
	facts := func(edit func(files map[string]string)) string {
		files := maps.Clone(shop)
		edit(files)
		return Join(shopMap(), indextest.Build(t, files)).InterfaceHash(top + "/api")
	}
	replace := func(old, text string) func(map[string]string) {
		return func(files map[string]string) {
			files["api/serve.go"] = strings.Replace(files["api/serve.go"], old, text, 1)
		}
	}
	first := facts(replace("", ""))
	same(t, facts(replace("db.Read()\n\tauth()", "\n\ndb.Write()")), first)
	same(t, facts(replace("import", "\n\n// A note.\nimport")), first)
	same(t, facts(func(files map[string]string) {
		files["api/http.go"] = files["api/serve.go"]
		delete(files, "api/serve.go")
	}), first)
	if facts(replace("Serve()", "Serve(port int)")) == first {
		t.Error("a new signature is no new fact")
	}
}

func TestMoves(t *testing.T) {
	before := indextest.Build(t, map[string]string{
		"a/one.py": "def one(): pass\n", "a/two.py": "def two(): pass\n", "a/x/__init__.py": "", "a/y/__init__.py": "", "a/gone.py": "def gone(): pass\n",
	})
	after := indextest.Build(t, map[string]string{
		"b/first.py": "def one(): pass\n", "b/two.py": "def second(): pass\n", "b/x/__init__.py": "", "b/y/__init__.py": "", "b/new.py": "def new(): pass\n",
	})
	same(t, Moves(before, after), "map[a/one.py:b/first.py a/two.py:b/two.py a/x/__init__.py:b/x/__init__.py a/y/__init__.py:b/y/__init__.py]")
}
