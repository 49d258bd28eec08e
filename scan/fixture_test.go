package scan

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/check"
	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/finding"
	"omm/scan/answer"
	"omm/scan/reconcile"
	"omm/validate"
)

func TestMain(m *testing.M) {
	// No key, login or config of the user's is within reach.
	path := os.Getenv("PATH")
	home, err := os.MkdirTemp("", "omm-test-")
	if err != nil {
		panic(err)
	}
	os.Clearenv()
	os.Setenv("PATH", path)
	os.Setenv("HOME", home)
	code := m.Run()
	os.RemoveAll(home)
	os.Exit(code)
}

// shop is a small repository with an import chain, a subprocess and a third-party package.
var shop = map[string]string{
	"README.md":            "# Shop\n\nShop is a service that takes orders.\n",
	"shop/__init__.py":     "",
	"shop/cli.py":          "from shop.web.routes import serve\n\ndef main():\n    serve()\n",
	"shop/web/routes.py":   "from shop.orders.cart import Cart\nfrom shop.web.auth import login\n\ndef serve():\n    login()\n",
	"shop/web/auth.py":     "import httpx\n\ndef login():\n    pass\n",
	"shop/orders/cart.py":  "from shop.db import save\nfrom shop.orders.price import total\n\nclass Cart:\n    def checkout(self):\n        save(total())\n",
	"shop/orders/price.py": "def total():\n    return 1\n",
	"shop/db.py":           "import subprocess\n\ndef save(x):\n    subprocess.run(['sqlite3', x])\n",
}

func node(id string, sources ...string) answer.Node {
	return answer.Node{ID: id, Title: "The " + id, Sources: sources, Text: "Said of " + id + "."}
}

func arrow(from, to string) answer.Arrow {
	return answer.Arrow{From: from, To: to, Label: from + " to " + to}
}

// shopAnswer holds in every part.
func shopAnswer() answer.Answer {
	return answer.Answer{Diagrams: []answer.Diagram{{
		Path: archmap.Overall, Description: "A shop.", Notes: []answer.Note{{Field: "context", Text: "Kept small."}},
		Nodes: []answer.Node{
			node("front", "cli.py", "__init__.py", "web/"), node("sales", "orders/"), node("storage", "db.py"),
			{ID: "sqlite", Title: "SQLite", Kind: "external", Text: "A database."},
		},
		Arrows: []answer.Arrow{arrow("front", "sales"), arrow("sales", "storage"), {From: "storage", To: "sqlite", Label: "runs", Cite: "db.py:4: subprocess.run(['sqlite3'"}},
	}, {
		Path:   "request-lifecycle",
		Nodes:  []answer.Node{node("route", "web/routes.py"), node("pay", "orders/cart.py"), node("http", "pkg:httpx"), node("check", "auth.py")},
		Arrows: []answer.Arrow{arrow("route", "pay"), arrow("check", "http")},
	}, {
		Path:   archmap.Overall + "/sales",
		Nodes:  []answer.Node{node("basket", "orders/cart.py"), node("pricing", "orders/price.py")},
		Arrows: []answer.Arrow{arrow("basket", "pricing"), arrow("basket", "storage")},
	}}}
}

// fixture is a repository, with an agent that keeps its prompts and replies from a queue.
type fixture struct {
	*testing.T
	root, desk string
	queued     int
}

func newFixture(t *testing.T, files map[string]string) *fixture {
	f := &fixture{T: t, root: t.TempDir(), desk: t.TempDir()}
	for name, text := range files {
		f.write(name, text)
	}
	script := fmt.Sprintf("cd '%s'; n=1; until mkdir turn$n 2>/dev/null; do n=$((n+1)); done; cat >turn$n/prompt; cat reply$n", f.desk)
	f.must(os.WriteFile(filepath.Join(f.desk, "agent.sh"), []byte(script), 0o644))
	return f
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) write(name, text string) {
	path := filepath.Join(f.root, name)
	f.must(os.MkdirAll(filepath.Dir(path), 0o755))
	f.must(os.WriteFile(path, []byte(text), 0o644))
}

func (f *fixture) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(f.root, name))
	return string(data)
}

func (f *fixture) field(path string) string { return f.read(".omm/overall-architecture/" + path) }

func (f *fixture) git(args ...string) error {
	c := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	c.Dir = f.root
	if out, err := c.CombinedOutput(); err != nil {
		return fmt.Errorf("git %v: %s", args, out)
	}
	return nil
}

func (f *fixture) commit() {
	f.must(f.git("init", "-q", "-b", "main"))
	f.must(f.git("add", "-A"))
	f.must(f.git("commit", "-qm", "change"))
}

// reply queues answers, or raw text, for the agent.
func (f *fixture) reply(replies ...any) {
	for _, reply := range replies {
		text, isText := reply.(string)
		if !isText {
			data, err := json.Marshal(reply)
			f.must(err)
			text = string(data)
		}
		f.queued++
		f.must(os.WriteFile(filepath.Join(f.desk, fmt.Sprint("reply", f.queued)), []byte(text), 0o644))
	}
}

func (f *fixture) prompt(n int) string {
	data, err := os.ReadFile(filepath.Join(f.desk, fmt.Sprint("turn", n), "prompt"))
	f.must(err)
	return string(data)
}

func (f *fixture) withAgent(opts Options) Options {
	opts.Agent = agent.Choice{Name: "command", Command: "sh '" + filepath.Join(f.desk, "agent.sh") + "'"}
	return opts
}

// scan runs a scan, and holds the result to what every scan promises.
func (f *fixture) scan(opts Options) *Receipt {
	f.Helper()
	opts.Root = f.root
	r, err := Run(context.Background(), opts)
	f.must(err)
	if opts.DryRun {
		return r
	}
	v := f.view()
	for _, found := range slices.Concat(validate.Map(v.Map, ""), check.Run(v)) {
		if found.Level == finding.Error {
			f.Errorf("after a scan: %+v", found)
		}
	}
	for _, e := range v.Map.Subtree(archmap.Overall) {
		var owned []string
		for _, kid := range v.Map.Children(e.Path) {
			owned = append(owned, v.Files(kid.Path)...)
		}
		if slices.Sort(owned); owned != nil && !slices.Equal(owned, v.Files(e.Path)) {
			f.Errorf("the children of %s own %v, not %v", e.Path, owned, v.Files(e.Path))
		}
		if chart := v.Chart(e.Path); chart != nil && len(chart.Nodes) > reconcile.MaxNodes(e.Path) {
			f.Errorf("%s has %d nodes", e.Path, len(chart.Nodes))
		}
	}
	before := f.bytes()
	os.Remove(Options{Root: f.root}.memoFile())
	again, err := Run(context.Background(), Options{Root: f.root, Caps: opts.Caps})
	f.must(err)
	for name, text := range f.bytes() {
		if text != before[name] && name != ".omm/meta.yaml" { // the other files tell more than their stamps
			f.Errorf("a second scan changed %s from\n%s\nto\n%s", name, before[name], text)
		}
	}
	if again.Changed {
		f.Error("a second scan changed the map")
	}
	return r
}

// ask scans with the agent, and expects so many requests.
func (f *fixture) ask(requests int, opts Options) *Receipt {
	f.Helper()
	r := f.scan(f.withAgent(opts))
	if r.Requests != requests {
		f.Fatalf("%d requests, want %d; stopped: %s; dropped: %v", r.Requests, requests, r.Stopped, r.Dropped)
	}
	return r
}

func (f *fixture) view() *evidence.View {
	v, err := evidence.Open(f.root)
	f.must(err)
	return Complete("", v)
}

// meta is what `omm show` prints of the keys of an element, which must exist.
func (f *fixture) meta(name string) string {
	f.Helper()
	e := f.view().Map.Select(name)
	if e == nil {
		f.Fatalf("there is no element %s", name)
	}
	return store.MetaText(e) + "\n"
}

// editEntry replaces the first such text at or after an element's entry in grouping.yaml.
func (f *fixture) editEntry(name, old, replacement string) {
	f.Helper()
	before, rest, _ := strings.Cut(f.read(grouping), "\n"+f.view().Map.Select(name).Path+":\n")
	f.has(rest, old)
	f.write(grouping, before+"\n"+f.view().Map.Select(name).Path+":\n"+strings.Replace(rest, old, replacement, 1))
}

// bytes is the committed part of the map.
func (f *fixture) bytes() map[string]string {
	files := map[string]string{}
	f.must(fs.WalkDir(os.DirFS(f.root), ".omm", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && !strings.Contains(name, ".runs/") {
			files[name] = f.read(name)
		}
		return err
	}))
	return files
}

// has checks that text holds each part, or lacks it if the part starts with "!".
func (f *fixture) has(text string, parts ...string) {
	f.Helper()
	for _, part := range parts {
		if part, absent := strings.CutPrefix(part, "!"); strings.Contains(text, part) == absent {
			f.Errorf("holds %q: %v, in:\n%s", part, absent, text)
		}
	}
}
