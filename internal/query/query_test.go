package query_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index/indextest"
	"omm/internal/query"
	"omm/scan"
)

var files = map[string]string{
	"app/main.py":           "from app.web.routes import serve\n\nif __name__ == '__main__':\n    serve()\n",
	"app/web/routes.py":     "from app.login.session import authenticate\nfrom app.blog.posts import Author\n\ndef serve(): pass\n",
	"app/login/session.py":  "from app.db.store import save\n\ndef authenticate(user):\n    \"\"\"Check a password (用户认证).\"\"\"\n",
	"app/blog/posts.py":     "class Post: pass\n\ndef parseHTTPHeader(): pass\n",
	"app/db/store.py":       "def save():\n    \"\"\"Write, retrying on failure.\"\"\"\n",
	"tests/test_session.py": "from app.login.session import authenticate\n",
}

func view(t *testing.T) *evidence.View { return viewOf(t, files) }

func TestSearch(t *testing.T) {
	v := view(t)
	for words, want := range map[string]string{
		"where does auth happen": "app/login/session.py", "authentication": "app/login/session.py", "认证": "app/login/session.py",
		"http headers": "app/blog/posts.py", "how do retries work?": "app/db/store.py",
	} {
		hits := query.Search(v, words, 5)
		if i := slices.IndexFunc(hits, func(h query.Hit) bool { return h.File != "" }); i < 0 || hits[i].File != want || hits[i].Element == "" {
			t.Errorf("%q gave %+v, want %s first", words, hits, want)
		}
	}
	for _, words := range []string{"", "?!", "zebra"} {
		if hits := query.Search(v, words, 5); len(hits) > 0 {
			t.Errorf("%q gave %+v", words, hits)
		}
	}
}

func TestTourFollowsTheArrowsFromTheEntry(t *testing.T) {
	var read []string
	for _, stop := range query.Tour(view(t), archmap.Overall) {
		read = append(read, stop.Files...)
	}
	if len(read) != 5 || read[0] != "app/main.py" || read[1] != "app/web/routes.py" || read[4] != "app/db/store.py" {
		t.Errorf("the order is %v", read)
	}
}

func TestWhy(t *testing.T) {
	v := view(t)
	c, err := query.Why(v, "main.py", "app/db")
	if got := fmt.Sprint(c.Steps); err != nil || len(c.Steps) != 3 || !strings.HasSuffix(got, "{app/login/session.py 1 app/db/store.py [save] false  false}]") {
		t.Errorf("%s (%v)", got, err)
	}
	if c, _ = query.Why(v, "app/db", "main.py"); len(c.Steps) != 0 || len(c.Reverse) != 3 {
		t.Errorf("backwards: %+v", c)
	}
	if _, err = query.Why(v, "tests/test_session.py", "main.py"); err != nil {
		t.Errorf("from a test: %v", err)
	}
}

func TestImpactAndWhere(t *testing.T) {
	v := view(t)
	r, err := query.Impact(v, "store.py")
	if got := fmt.Sprint(r.Direct, r.Indirect, r.Tests); err != nil || got != "[app/login/session.py] [app/main.py app/web/routes.py] [tests/test_session.py]" {
		t.Errorf("%s (%v)", got, err)
	}
	p, _ := query.Where(v, "app/login/session.py")
	if got := fmt.Sprintln(p.Owners[0].Element, p.Uses, p.UsedBy); got != "overall-architecture/login [app/db/store.py] [app/web/routes.py]\n" {
		t.Error(got)
	}
}

func TestStatus(t *testing.T) {
	now := map[string]string{"app/mail/send.py": "def send(): pass\n"}
	for name, text := range files {
		if !strings.Contains(name, "blog") {
			now[name] = text
		}
	}
	got := query.Status(evidence.Join(view(t).Map, indextest.Build(t, now)))
	if fmt.Sprint(got) != "{5 [app/mail/send.py] [] [overall-architecture/blog]}" {
		t.Errorf("%+v", got)
	}
}

func TestReadingStartsAtTheEntryThatLeadsToTheMost(t *testing.T) {
	chart, _ := diagram.Parse("graph LR\n gen:::entry --> util\n main:::entry --> core --> util\n")
	var ids []string
	for _, n := range query.AlongArrows(view(t), archmap.Overall, chart) {
		ids = append(ids, n.ID)
	}
	if got := strings.Join(ids, " "); got != "main core util gen" {
		t.Error(got)
	}
}

func viewOf(t *testing.T, files map[string]string) *evidence.View {
	ix := indextest.Build(t, files)
	return evidence.Join(scan.Outline(ix, nil), ix)
}

func TestALibrarysTourStartsAtItsCoreAndLeavesItsExamplesOut(t *testing.T) {
	v := viewOf(t, map[string]string{
		"kit/engine/run.py": "def run(): pass\n", "kit/engine/plan.py": "def plan(): pass\n",
		"kit/csvout/w.py": "from kit.engine.run import run\n", "kit/xmlout/w.py": "from kit.engine.run import run\n",
		"examples/a.py": "import kit.engine.run, kit.csvout.w, kit.xmlout.w\n", "examples/b.py": "import kit.engine.plan\n",
	})
	stops := query.Tour(v, archmap.Overall)
	if len(stops) != 3 || stops[0].Title != "Engine" {
		t.Errorf("%+v", stops)
	}
}

func TestTourOffersNoChores(t *testing.T) {
	long := strings.Repeat("x = 1\n", 50)
	ix := indextest.Build(t, map[string]string{
		"shop/cart.py": "def add(): pass\n", "shop/__init__.py": "", "shop/test.py": long, "shop/migrations/0001_initial.py": long, "shop/old_migrations/a.py": long,
		"web/app.config.ts": long, "web/types.d.ts": long, "web/config.ts": "export const a = 1\n", "tools/lint.config.js": long, "void/__init__.py": "",
	})
	m := archmap.New()
	for _, name := range []string{"shop", "web", "tools", "void"} {
		m.Ensure(archmap.Overall + "/" + name).Meta.Sources = []string{name + "/"}
	}
	var got [][]string
	for _, stop := range query.Tour(evidence.Join(m, ix), archmap.Overall) {
		got = append(got, stop.Files)
	}
	if fmt.Sprint(got) != "[[shop/cart.py] [tools/lint.config.js] [] [web/config.ts]]" {
		t.Error(got)
	}
}

func TestSearchFindsPastFormsAndWordsRunTogether(t *testing.T) {
	v := viewOf(t, map[string]string{
		"jobs/buildreports.py": "def handle(): pass\n", "web/page.py": "def report(): pass\n", "web/support.py": "def ask(): pass\n",
	})
	hits := query.Search(v, "where are reports built", 5)
	if i := slices.IndexFunc(hits, func(h query.Hit) bool { return h.File != "" }); i < 0 || hits[i].File != "jobs/buildreports.py" {
		t.Errorf("%+v", hits)
	}
	if hits = query.Search(v, "port", 5); slices.ContainsFunc(hits, func(h query.Hit) bool { return h.File == "web/support.py" }) {
		t.Errorf("%+v", hits)
	}
}

func TestAShortNameIsEnoughWhereOnlyOneHasIt(t *testing.T) {
	v := evidence.Join(archmap.New(), indextest.Build(t, map[string]string{
		"top.py": "", "src/lexer.py": "", "src/relexer.py": "", "src/net/wire/a.py": "", "src/net/wire/b.py": "", "src/util.py": "", "src/net/util.py": "",
	}))
	v.Map.Ensure(archmap.Overall)
	for name, want := range map[string]string{
		"lexer": "[src/lexer.py] <nil>", "top": "[top.py] <nil>", "net/util": "[src/net/util.py] <nil>",
		"wire": "[src/net/wire/a.py src/net/wire/b.py] <nil>", "util": "[] 'util' could be src/net/util.py or src/util.py",
	} {
		s, err := query.Find(v, name)
		if got := fmt.Sprint(s.Files, err); got != want {
			t.Errorf("%s gave %s, want %s", name, got, want)
		}
	}
}

func TestSearchLeadsWithTheCodeThatDoesIt(t *testing.T) {
	files := map[string]string{
		"go.mod": "module shop\n",
		"a/a.go": "package a\nconst RefundKey = 1\ntype Refunder interface{ RefundOrder() }",
		"b/b.go": "package b\nfunc refundOrder() {\n" + strings.Repeat("println()\n", 30) + "}",
	}
	for i := range 20 {
		files[fmt.Sprintf("c/c%d.go", i)] = fmt.Sprintf("package c\nfunc sortOrder%d() {}", i)
	}
	hits := query.Search(viewOf(t, files), "how is an order refunded", 10)
	if len(hits) == 0 || len(hits) > 5 || hits[0].Title != "refundOrder" {
		t.Errorf("got %+v", hits)
	}
}
