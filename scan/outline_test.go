package scan

import (
	"fmt"
	"maps"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/check"
	"omm/internal/archmap"
	"omm/scan/answer"
)

// TestRandomHistories adds, edits and removes files, with an agent's random grouping in
// some. fixture.scan checks after each step that the map is valid, whole and steady.
func TestRandomHistories(t *testing.T) {
	names := []string{"api", "end", "class", "store", "数据", "util", "core", "web", "jobs", "mail", "auth", "graph", "x", "y", "z"}
	for seed := range 8 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewSource(int64(seed)))
			f, files := newFixture(t, nil), []string{}
			touch := func() {
				name := ""
				for range 1 + random.Intn(3) {
					name += names[random.Intn(len(names))] + "/"
				}
				name = strings.TrimSuffix(name, "/") + ".js"
				text := fmt.Sprintf("export function f%d() {}\n", random.Intn(1000))
				for range min(len(files), random.Intn(4)) {
					text += fmt.Sprintf("import {f} from './%s%s'\n", strings.Repeat("../", strings.Count(name, "/")), files[random.Intn(len(files))])
				}
				f.write(name, text)
				files = append(files, name)
			}
			for range 3 + seed*10 {
				touch()
			}
			if seed%2 == 1 {
				d := answer.Diagram{Path: archmap.Overall}
				for i := range 14 {
					d.Nodes = append(d.Nodes, node(fmt.Sprint("n", i), files[random.Intn(len(files))], names[random.Intn(len(names))]+"/"))
					d.Arrows = append(d.Arrows, arrow(fmt.Sprint("n", i), fmt.Sprint("n", random.Intn(14))))
				}
				f.reply(answer.Answer{Diagrams: []answer.Diagram{d}}, `{"diagrams":[]}`)
				f.ask(2, Options{})
			}
			for range 5 {
				f.scan(Options{})
				for range random.Intn(12) {
					touch()
				}
				for range random.Intn(6) {
					os.Remove(filepath.Join(f.root, files[1+random.Intn(len(files)-1)]))
				}
			}
		})
	}
}

func TestFocusIsRemembered(t *testing.T) {
	f := newFixture(t, shop)
	for _, c := range []struct {
		focus []string
		files int
	}{{[]string{"shop/orders"}, 2}, {nil, 2}, {[]string{"shop/db.py", "./shop/web/"}, 3}, {[]string{"."}, 7}} {
		if r := f.scan(Options{Focus: c.focus}); r.Files != c.files {
			t.Errorf("focus %v: %d files, want %d", c.focus, r.Files, c.files)
		}
	}
}

func TestPersonsGroupingSurvives(t *testing.T) {
	f := newFixture(t, shop)
	mine := "graph TD\n  a[\"Selling\\nshop/orders/\"] --> b[\"Serving\\nweb/\"]\n"
	f.write(".omm/overall-architecture/diagram.mmd", mine)
	f.write(".omm/overall-architecture/a/notes.txt", "An unknown file.")
	r, err := Run(t.Context(), Options{Root: f.root})
	f.must(err)
	v := f.view()
	if f.field("diagram.mmd") != mine || f.field("a/notes.txt") == "" || !slices.Contains(v.Files(archmap.Overall+"/b"), "shop/web/auth.py") {
		t.Errorf("the person's work changed: %v", f.bytes())
	}
	for _, file := range v.Files(archmap.Overall) {
		if v.Owner(archmap.Overall, file) == "" {
			t.Errorf("%s has no owner; %v", file, r.Notices)
		}
	}
}

// branches scans two changes on two branches, and merges them.
func branches(f *fixture, ours, theirs map[string]string) error {
	f.scan(Options{})
	f.commit()
	for branch, files := range map[string]map[string]string{"ours": ours, "theirs": theirs} {
		f.must(f.git("checkout", "-qb", branch, "main"))
		for name, text := range files {
			f.write(name, text)
		}
		f.scan(Options{})
		f.commit()
	}
	f.must(f.git("checkout", "-q", "ours"))
	if err := f.git("merge", "-q", "--no-edit", "theirs"); err != nil {
		return fmt.Errorf("%w\n%s", err, f.read(".omm/README.md"))
	}
	return nil
}

func TestBranchesThatChangeDifferentPartsMerge(t *testing.T) {
	for _, f := range []*fixture{newFixture(t, shop), drawnShop(t)} {
		f.must(branches(f,
			map[string]string{"shop/web/admin.py": "from shop.web.auth import login\nfrom shop.db import save\n\ndef admin(): pass\n"},
			map[string]string{"shop/orders/tax.py": "from shop.orders.price import total\n\ndef tax(): pass\n"}))
		f.scan(Options{})
	}
}

func TestScanResolvesConflictsInWhatItWrote(t *testing.T) {
	f := drawnShop(t)
	err := branches(f,
		map[string]string{"shop/mail/send.py": "from shop.db import save\n", ".omm/overall-architecture/note.md": "ours\n"},
		map[string]string{"shop/mark/tag.py": "from shop.db import save\n", ".omm/overall-architecture/note.md": "theirs\n"})
	if err == nil || !archmap.Conflicted(f.field("diagram.mmd")) {
		t.Fatal("the branches were meant to conflict")
	}
	r, err := Run(t.Context(), Options{Root: f.root})
	f.must(err)
	f.has(f.field("diagram.mmd"), "mail -->", "mark -->", "front to sales")
	f.has(fmt.Sprint(r.Notices), "note.md", "!diagram.mmd")
	files := f.bytes()
	maps.DeleteFunc(files, func(_, text string) bool { return !archmap.Conflicted(text) })
	if got := slices.Collect(maps.Keys(files)); !slices.Equal(got, []string{".omm/overall-architecture/note.md"}) {
		t.Errorf("conflicts are left in %v", got)
	}
}

func TestUnchangedScanIsRecalledAndAnyChangeIsSeen(t *testing.T) {
	f := newFixture(t, shop)
	run := func(opts Options) *Receipt {
		opts.Root = f.root
		r, err := Run(t.Context(), opts)
		f.must(err)
		return r
	}
	run(Options{})
	for i, change := range []func(){
		func() { f.write("shop/cli.py", "from shop.db import save\n") },
		func() { f.must(os.Remove(filepath.Join(f.root, ".omm/overall-architecture/description.md"))) },
		func() { f.must(os.Remove(filepath.Join(f.root, ".omm/README.md"))) },
		func() { f.write(".omm/config.yaml", "exclude: [shop/db.py]\n") },
		func() { f.write(".gitignore", "cart.py\n") },
	} {
		if r := run(Options{}); r.Changed || r.Files == 0 {
			t.Errorf("before change %d: %+v", i, r)
		}
		if change(); !run(Options{}).Changed {
			t.Errorf("change %d was not seen", i)
		}
	}
	if r := run(Options{Focus: []string{"shop/web"}}); r.Files != 2 {
		t.Errorf("the focus was not seen: %+v", r)
	}
}

func TestABrokenManifestTakesNoServiceOffTheMap(t *testing.T) {
	f := newFixture(t, map[string]string{
		"compose.yaml": "services:\n  web:\n    build: web\n    environment: {DB: 'postgres://db/shop'}\n  db:\n    image: postgres\n",
		"web/main.py":  "import os\n\ndef main():\n    connect(os.environ['DB'])\n",
	})
	f.scan(Options{})
	f.edit("compose.yaml", "    image", "\timage")
	_, err := Run(t.Context(), Options{Root: f.root})
	f.has(fmt.Sprint(err), "nothing was changed", "compose.yaml", "line 6")
	f.has(f.field("diagram.mmd"), "PostgreSQL")
	f.has(fmt.Sprint(check.RunWithServices(f.view(), Outline)), "compose.yaml, which cannot be read")
}
