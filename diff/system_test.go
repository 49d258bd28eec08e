package diff

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index/indextest"
)

// changed words the changes of behaviour that follow from replacing old by text in one of the files.
func changed(t *testing.T, files map[string]string, file, old, text string) string {
	t.Helper()
	edited := maps.Clone(files)
	if edited[file] = strings.ReplaceAll(files[file], old, text); edited[file] == files[file] {
		t.Fatalf("%s lacks %q", file, old)
	}
	before, after := indextest.Build(t, files), indextest.Build(t, edited)
	r := &Result{After: evidence.Join(archmap.New(), after)}
	r.compareBehaviour(readBehaviour(&code{index: before}), readBehaviour(&code{index: after}))
	var lines []string
	for _, c := range normalize(r.Changes) {
		lines = append(lines, fmt.Sprint(c.Kind, " ", c.Name, map[bool]string{true: " !"}[c.Breaking]))
	}
	for range r.warnings {
		lines = append(lines, "not compared")
	}
	return strings.Join(lines, "; ")
}

func TestChangesOfTheSystem(t *testing.T) {
	shop := map[string]string{
		"go.mod":       "module shop\n",
		"schema.sql":   "CREATE TABLE orders (id int, total int);\nCREATE TABLE audit (id int);\n",
		"compose.yaml": "services:\n  web:\n    build: .\n    depends_on: [db]\n  db:\n    image: postgres\n",
		"main.go": `package main
import ("database/sql"; "net/http"; "os")
var db *sql.DB
func main() {
	http.HandleFunc("GET /orders/{id}", show)
	http.ListenAndServe(os.Getenv("ADDRESS"), nil)
}
func show(http.ResponseWriter, *http.Request) { db.Query("SELECT id FROM orders") }
func rates() { http.Get("https://api.rates.io/today") }
func record() { db.Exec("INSERT INTO audit (id) VALUES (1)") }
`,
	}
	for _, c := range [][4]string{
		{"main.go", "show", "handleShow", ""},
		{"main.go", "{id}", "{orderID}", ""},
		{"main.go", "GET /", "POST /", "entry-changed POST /orders/{id} !"},
		{"main.go", "/orders/", "/sales/", "entry-removed GET /orders/{id} !; entry-added GET /sales/{id}"},
		{"main.go", "ADDRESS", "LISTEN", "setting-removed ADDRESS; setting-added LISTEN"},
		{"main.go", `orders") }`, `orders"); record() }`, "flow-gained writes audit"},
		{"main.go", `http.Get("https`, `println("https`, ""},
		{"main.go", `http.Get("https://api.rates.io/today")`, "", "service-removed api.rates.io; link-removed web --> api.rates.io"},
		{"schema.sql", "total int", "total bigint, note text", "column-changed orders.total; column-added orders.note"},
		{"schema.sql", "audit (id int);", "audit (id int); CREATE TABLE carts (id int);", "table-added carts"},
		{"compose.yaml", "[db]\n", "[db, cache]\n  cache:\n    image: redis\n", "service-added cache; link-added web --> cache"},
		{"compose.yaml", "web:", "shop:", ""},
		{"compose.yaml", "[db]", "[db", "not compared"},
	} {
		if got := changed(t, shop, c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%q for %q: got %q, want %q", c[2], c[1], got, c[3])
		}
	}
}

func TestChangesOfTheAPI(t *testing.T) {
	library := map[string]string{
		"go.mod":                    "module lib\n",
		"lib.go":                    "package lib\ntype Store interface {\nGet(key string) int\n}\nfunc Open(path string) Store { return nil }\n",
		"internal/x/x.go":           "package x\nfunc Help() {}\n",
		"pyproject.toml":            "[build-system]\nrequires = []\n[project]\nname = \"kit\"\nclassifiers = [\"Topic\"]\n[project.scripts]\nkit = \"kit.cli:main\"\n",
		"kit/__init__.py":           "from ._core import load\ndef version():\n    pass\n",
		"kit/_core.py":              "def load(path, retries=1):\n    pass\ndef helper():\n    pass\n",
		"rs/Cargo.toml":             "[package]\nname = \"rs\"\n",
		"kit/_more.py":              "__all__ = ['save']\ndef save():\n    pass\ndef encode():\n    pass\n",
		"kit/more.py":               "from ._more import *\n",
		"rs/src/lib.rs":             "pub fn parse() {}\npub(crate) fn step() {}\nmod inner;\npub use inner::Shown;\n#[doc(hidden)]\npub fn glue() {}\nmacro_rules! each { () => {} }\n",
		"rs/src/inner.rs":           "pub struct Shown;\nimpl Shown { pub fn size(&self) {} }\npub struct Kept;\nimpl Kept { pub fn count(&self) {} }\n",
		"php/composer.json":         `{"name": "a/kit", "type": "library"}`,
		"php/src/Kit.php":           "<?php\nclass Kit extends Exception {\nconst A = 1;\n}\n/**\n * @internal\n */\nfinal class Own {\npublic function run() {}\n}\n",
		"ts/package.json":           `{"name": "ts", "version": "1.0.0", "main": "index.ts"}`,
		"ts/index.ts":               "export type { Options } from './options'\n",
		"ts/options.ts":             "type Base = { prefix: string }\nexport interface Options extends Base { retry: number }\n",
		"tools/serve/main.go":       "package main\nimport (\"lib\"; \"net/http\")\nfunc main() { lib.Open(\"\"); http.HandleFunc(\"/\", nil) }\n",
		"kt/build.gradle.kts":       "plugins { `maven-publish` }\n",
		"kt/src/main/kotlin/Kit.kt": "package kit\nclass Kit internal constructor(n: Int) {\nval size: Int get() = 1\nfun run() {}\n}\n",
		"c/hi.h":                    "int hi_open(int port);\n",
		"c/hi.c":                    "#include \"hi.h\"\nint hi_open(int port) { return 0; }\nint step() { return 1; }\n",
		"c/test.c":                  "#include \"hi.h\"\nint main() { return hi_open(1); }\n",
		"examples/e/demo.go":        "package e\nfunc Demo() {}\n",
	}
	for _, c := range [][4]string{
		{"lib.go", "func Open", "func open", "api-removed Open !"},
		{"lib.go", "path string", "file string", "api-changed Open"},
		{"lib.go", "path string", "path *string", "api-changed Open !"},
		{"lib.go", "path string", "path string, size int", "api-changed Open !"},
		{"lib.go", "path string", "path string, sizes ...int", "api-changed Open"},
		{"lib.go", "int\n}", "int\nClose()\n}", "api-added Store.Close !"},
		{"lib.go", "func Open", "type Cache struct{ Size int }\nfunc Open", "api-added Cache"},
		{"internal/x/x.go", "Help", "Aid", ""},
		{"examples/e/demo.go", "Demo", "Show", ""},
		{"kit/_core.py", "helper", "aid", ""},
		{"kit/_core.py", "retries=1", "retries=2, wait=None", "api-changed load"},
		{"kit/_core.py", "retries=1", "retries", "api-changed load !"},
		{"kit/__init__.py", "import load", "import helper", "api-removed load !; api-added helper"},
		{"kit/_more.py", "encode", "pack", ""},
		{"kit/_more.py", "save", "store", "api-removed save !; api-added store"},
		{"lib.go", "func Open", "// Deprecated: use New.\nfunc Open", "api-changed Open"},
		{"php/src/Kit.php", "const A", "public const A", ""},
		{"php/src/Kit.php", "run", "start", ""},
		{"php/src/Kit.php", "class Kit", "final class Kit", "api-changed Kit !"},
		{"php/src/Kit.php", " extends Exception", "", "api-changed Kit !"},
		{"ts/options.ts", "prefix", "base", "api-removed Options.prefix !; api-added Options.base"},
		{"rs/src/lib.rs", "glue", "paste", ""},
		{"rs/src/lib.rs", "each", "every", ""},
		{"rs/src/lib.rs", "pub use", "use", "api-removed Shown !"},
		{"rs/src/inner.rs", "count", "len", ""},
		{"rs/src/inner.rs", "size", "len", "api-removed Shown.size !; api-added Shown.len"},
		{"kt/src/main/kotlin/Kit.kt", "run", "start", "api-removed Kit.run !; api-added Kit.start"},
		{"kt/src/main/kotlin/Kit.kt", " get() = 1", " = 1", ""},
		{"c/hi.c", "step", "advance", ""},
		{"c/hi.h", "int port", "int port, int flags", "api-changed hi_open !"},
		{"rs/src/lib.rs", "step", "advance", ""},
		{"rs/src/lib.rs", "pub fn", "pub(crate) fn", "api-removed parse !"},
	} {
		if got := changed(t, library, c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%q for %q: got %q, want %q", c[2], c[1], got, c[3])
		}
	}
}

func TestWhichSignaturesBreakTheirCallers(t *testing.T) {
	const breaks, fits = "api-changed F !", "api-changed F"
	longName := strings.Repeat("a_long_name_for_a_parameter", 8)
	long := longName + "=1, "
	for _, library := range []struct {
		manifest, text, file, code string
		cases                      [][3]string
	}{
		{"pyproject.toml", "[build-system]\nrequires = []\n[project]\nname = \"kit\"\nclassifiers = [\"Topic\"]\n", "kit/__init__.py", "def F(%s):\n    pass\n", [][3]string{
			{"path", "file", breaks},
			{"path, b=1", "path, a=1, b=1", breaks},
			{"path, *, b=1", "path, *, a=1, b=1", fits},
			{"path, b=1", "path, *, b=1", breaks},
			{"path, *args", "path, *rest, **more", fits},
			{"path: str", "path: str | PathLike", fits},
			{"path: Any", "path: T", fits},
			{long + "b=1", long + "b=1, *, c", breaks},
		}},
		{"package.json", `{"name": "kit", "version": "1.0.0", "main": "index.ts"}`, "index.ts", "export function F(%s) {}", [][3]string{
			{"path: string", "file: string", fits},
			{"a: string, b: string", "b: string, a: string", breaks},
			{"path: string", "path: string, o?: Map<string, number>", fits},
			{"path: string", "path: string, { deep } = {}", fits},
			{"path: string", "path: string | URL", fits},
			{"path: string | URL", "path: string", breaks},
			{"path?: string", "path: string", breaks},
			{"path: string", "path: string[], n = 1", breaks},
		}},
		{"go.mod", "module kit\n", "kit.go", "package kit\nfunc F%s {}", [][3]string{
			{"(a, b int)", "(x int, y int)", fits},
			{"(a, b int)", "(a, b string)", breaks},
			{"(a int)", "(a int) error", breaks},
			{"() int", "() (int, error)", breaks},
		}},
		{"kit.gemspec", "Gem::Specification.new { |s| s.name = 'kit' }", "lib/kit.rb", "def F(%s)\nend\n", [][3]string{
			{"path", "file, deep: nil", fits},
			{"path", "path, deep:", breaks},
			{"path, &block", "path", ""},
			{"path, *rest, &block", "...", fits},
			{"path, deep: 1", "path, depth: 1", breaks},
		}},
		{"Kit.csproj", `<Project Sdk="Microsoft.NET.Sdk"></Project>`, "Kit.cs", "public class Kit { public %s {} }", [][3]string{
			{"void F(int a)", "virtual void F(int? a, int b = 0)", "api-changed Kit.F"},
			{"void F(int " + longName + ", int b)", "void F(int " + longName + ", long[] b)", "api-changed Kit.F !"},
			{"void F(int a) {} public void F(string a)", "void F(int a)", "api-removed Kit.F !"},
			{"void F<T>(T a) where T : class", "void F<T>(T a)", "api-changed Kit.F"},
			{"void F<T>(T a)", "void F<T>(T a) where T : class", "api-changed Kit.F !"},
			{"void F(System.IO.Stream a)", "void F(Stream a)", "api-changed Kit.F"},
			{"void F()", "override void F()", ""},
			{"void F(int a)", "void F(int count)", "api-changed Kit.F !"},
			{"void F(int a)", "static void F(int a)", "api-changed Kit.F !"},
			{"void F(int a)", "void F(int a) {} public void F(string a)", "api-added Kit.F"},
		}},
		{"composer.json", `{"name": "a/kit", "type": "library"}`, "src/Kit.php", "<?php class Kit { public function F%s {} }", [][3]string{
			{"(int $a)", "(?int $a, $b = null): void", "api-changed Kit.F"},
			{"(?int $a = null)", "(int $a = null)", ""},
			{"(int $a)", "(string $a)", "api-changed Kit.F !"},
		}},
	} {
		for _, c := range library.cases {
			old := fmt.Sprintf(library.code, c[0])
			files := map[string]string{library.manifest: library.text, library.file: old}
			if got := changed(t, files, library.file, old, fmt.Sprintf(library.code, c[1])); got != c[2] {
				t.Errorf("%s, %q to %q: got %q, want %q", library.file, c[0], c[1], got, c[2])
			}
		}
	}
}

func TestAChangeSaysWhatDiffersAndWhere(t *testing.T) {
	files := func(params, migration string) *behaviour {
		return readBehaviour(&code{index: indextest.Build(t, map[string]string{
			"package.json": `{"name": "kit", "version": "1.0.0", "main": "index.ts"}`,
			"index.ts":     "export function get" + params + " {}\nexport function put" + params + " {}\n",
			"schema.sql":   "CREATE TABLE orders (id int);\n\n" + migration,
		})})
	}
	r := &Result{Before: evidence.Join(archmap.New(), indextest.Build(t, nil)), After: evidence.Join(archmap.New(), indextest.Build(t, nil))}
	r.compareBehaviour(files("(url: string, deep: boolean, key = 'a'): void", ""), files("(url: string | URL, key = 'b', n?: number): Promise<void>", "ALTER TABLE orders ADD note text;"))
	r.Changes = normalize(r.Changes)
	sections, _ := r.Summary()
	var lines []string
	for _, s := range sections {
		for _, item := range s.Items {
			lines = append(lines, item.Subject+"; "+item.Detail+"; "+item.Sites[0])
		}
	}
	const want = "orders.note; text; schema.sql:3\nget, put; -deep, +n?, url: string => string | URL, result: void => Promise<void> and 1 more; index.ts:1"
	if got := strings.Join(lines, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestRoutesThatMoveTogetherAreOneLine(t *testing.T) {
	r := &Result{Before: evidence.Join(archmap.New(), indextest.Build(t, nil)), After: evidence.Join(archmap.New(), indextest.Build(t, nil))}
	for _, rest := range []string{"", "/{id}", "/{id}/lines"} {
		r.Changes = append(r.Changes, Change{Kind: EntryRemoved, Name: "GET /api/v1/orders" + rest, Breaking: true}, Change{Kind: EntryAdded, Name: "GET /api/orders" + rest})
	}
	r.Changes = normalize(append(r.Changes, Change{Kind: EntryAdded, Name: "POST /api/orders"}))
	sections, leftOut := r.Summary()
	if items := sections[0].Items; leftOut != 0 || len(items) != 2 || items[0].Subject != "/api/v1/… => /api/…" || !items[0].Breaking || items[1].Subject != "POST /api/orders" {
		t.Errorf("%d left out of %+v", leftOut, sections)
	}
}

func TestASummaryFitsOneScreenAndCountsTheRest(t *testing.T) {
	r := &Result{Before: evidence.Join(archmap.New(), indextest.Build(t, nil)), After: evidence.Join(archmap.New(), indextest.Build(t, nil))}
	for _, info := range kinds {
		for i := range 30 {
			r.Changes = append(r.Changes, Change{Kind: info.kind, Name: fmt.Sprint(info.kind, i), Note: fmt.Sprint(i)})
		}
	}
	sections, leftOut := r.Summary()
	lines, shown := 1, 0
	for _, s := range sections {
		lines, shown = lines+1+len(s.Items), shown+len(s.Items)
	}
	if lines > summaryLines || shown+leftOut != len(r.Changes) || sections[0].Heading != servicesHeading || sections[len(sections)-1].Heading != flowsHeading {
		t.Errorf("%d lines, %d shown, %d left out: %v", lines, shown, leftOut, sections)
	}
}
