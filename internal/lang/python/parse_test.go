package python_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
)

var validSyntax = []string{
	"lazy from os import path",
	`x = t"{a!r:>{n}} {d["k"]}" rt'\d'`,
	"class A[T: int = bool, *Ts = *tuple[int]]: ...\ndef f[T = int](a=1): ...\ntype B[T = int] = list[T]",
	"try: pass\nexcept A, B, C: pass",
	"x = d[*a, *b]\nfor i in *a, *b: pass",
	"def f():\n    x = (a +  # why\n  b)\n    return x",
	"def f():\n    x = (a.\nb)\n    return x",
	"x = a \\\n    .b \\\n    + c",
	"with (a as b, c as d,): pass",
	"print 'old'",
}

func TestSyntax(t *testing.T) {
	broken := []string{"x = f(1,\n", "x = 'open", "def f(a, b:\n    pass", "x = ]", "if x\n    pass", "x = = 1", "class A:\n    def f\n        g(a, b)\n        return 1", "x = [1,\ny = 2"}
	for i, code := range append(broken, validSyntax...) {
		ix := indextest.Build(t, map[string]string{"a.py": code + "\nimport b\ndef last():\n    b.go()\n", "b.py": "def go(): ...\n"})
		calls := indextest.Calls(ix, "a.py")
		if len(calls) == 0 || calls[len(calls)-1] != "last: go -> b.py#go" || (len(ix.Skipped) > 0) != (i < len(broken)) {
			t.Errorf("%q: calls %q, skipped %v", code, calls, ix.Skipped)
		}
	}
}

func TestOddInput(t *testing.T) {
	const n = 3000
	files := map[string]string{
		"chain.py":  "x = a" + strings.Repeat(".b()\\\n", n) + " and c\\\n" + strings.Repeat(" and isinstance(c, d)\\\n", n) + "\n",
		"elif.py":   "def f():\n    if a: x = 1\n" + strings.Repeat("    elif b: x = g()\n", n),
		"cycles.py": "from cycles import *\nclass A(B): pass\nclass B(A):\n    @property\n    def p(self): return self.p\nA().p.f()\n",
	}
	text := strings.Join(validSyntax, "\n") + "\n" + store + framework
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 500 {
		from := random.IntN(len(text))
		files[fmt.Sprintf("cut%d.py", i)] = text[:from] + text[min(len(text), from+random.IntN(40)):][:random.IntN(2)*max(0, len(text)-from-40)]
	}
	for _, skip := range indextest.Build(t, files).Skipped {
		if !strings.HasPrefix(skip.Path, "cut") || !strings.HasPrefix(skip.Reason, "syntax error") {
			t.Errorf("%s: %s", skip.Path, skip.Reason)
		}
	}
}

const framework = `import flask, os
app = flask.Flask(__name__)
@app.route("/a\x2f" 'b\d', methods=["GET"])
def view(id):
    get(f"{BASE}/x/{id}{{}}", "/u/%s/p" % id, r"\n", {"k": os.environ["HOME"]})
class User(Model, table=True):
    name: str = Field(max_length=3)
    def rename(self): self.name = "x"
`

func spell(e facts.Expr) string {
	text := e.Name()
	if x := e.X(); x.Ref != 0 {
		text = spell(x) + ":" + text
	}
	var args []string
	for _, arg := range e.Args() {
		args = append(args, spell(arg))
	}
	if args != nil {
		text += "(" + strings.Join(args, " ") + ")"
	}
	return text
}

func TestWhatFrameworksRead(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.py": framework})
	f := ix.File("a.py")
	var got []string
	for call := range f.Calls() {
		got = append(got, call.In().FullName+" "+spell(call)+" "+ix.Linker(f).Origin(call.X()))
	}
	for _, s := range f.Symbols {
		for _, annotation := range f.Exprs(s.Annotations) {
			got = append(got, s.FullName+" @"+annotation.Name()+annotation.CalledName())
		}
		if s.Kind == facts.Field {
			got = append(got, s.Signature+" = "+f.Expr(s.Value).CalledName())
		}
	}
	indextest.WantLines(t, "facts", got,
		"app flask:Flask:(__name__) flask.Flask",
		`view app:route:(/a/b\d (GET):methods) flask.Flask().route`,
		`view get:((BASE /x/ id {}) (/u/ id /p) \n (os:environ:(HOME):k)) `,
		"User Field:(3:max_length) ",
		"view @route", "User @table", "name: str = Field")
}

func TestModulesNamedInStrings(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"site1/settings.py":  "MIDDLEWARE = ['orders.guard.Guard', 'orders.unused.Gone']\n",
		"site1/urls.py":      "from django.urls import include\nurlpatterns = [include('orders.urls'), include('admin.urls'), print('orders.models')]\n",
		"orders/__init__.py": "", "orders/urls.py": "", "orders/unused.py": "", "orders/guard.py": "class Guard: ...\n",
		"orders/models.py":       "class Order:\n    buyer = ForeignKey(to='people.buyer')\n    parent = ForeignKey('Order')\n",
		"people/models/buyer.py": "class Buyer: ...\n",
		"other/models.py":        "class Buyer: ...\n",
	})
	indextest.WantImports(t, ix, "site1/urls.py", "django.urls -> external django", "orders.urls -> orders/urls.py (implicit)")
	indextest.WantImports(t, ix, "orders/models.py", "people.buyer -> people/models/buyer.py (implicit)")
	if !ix.File("orders/guard.py").Autoloaded || ix.File("orders/unused.py").Autoloaded {
		t.Error("a setting loads guard.py, and nothing unused.py")
	}
}

func TestLibrariesAndPrograms(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"lib/pyproject.toml": "[project]\nname = 'kit'\nclassifiers = ['x']\n", "lib/kit/__init__.py": "", "lib/scripts/x.py": "",
		"app/pyproject.toml": "[project]\nname = 'app'\nscripts = {app = 'app:start'}\n", "app/app/__init__.py": "def start(): ...\n",
	})
	app := ix.File("app/app/__init__.py")
	if !ix.File("lib/kit/__init__.py").Public || ix.File("lib/scripts/x.py").Public || app.Public || !app.Symbols[0].Is(facts.Main) {
		t.Error("only the library's package is public, and the program starts in start")
	}
}
