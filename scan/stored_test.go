package scan

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"omm/check"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/set"
)

const grouping = ".omm/grouping.yaml"

// depot is a repository with deeper levels, and the maps that omm 0.1 wrote of it.
func depot(t *testing.T, maps ...string) *fixture {
	f := newFixture(t, nil)
	for _, name := range append([]string{"code"}, maps...) {
		archive, err := txtar.ParseFile(filepath.Join("testdata", "format1", name+".txtar"))
		f.must(err)
		for _, file := range archive.Files {
			f.write(file.Name, string(file.Data))
		}
	}
	return f
}

func (f *fixture) stored() string {
	m, err := store.Load(f.root)
	f.must(err)
	return strings.Join(set.Keys(m.Elements), "\n") + "\n"
}

// work lists all that a person or an agent made of a map.
func (f *fixture) work() (all []string) {
	v := f.view()
	for _, e := range v.Map.Subtree("") {
		for field, text := range e.Fields {
			if by := e.Author(field); by != archmap.Outline {
				all = append(all, fmt.Sprint(e.Path, field, by, strings.ReplaceAll(text, `["My `, `["`))) // a label follows its title
			}
		}
		if e.Edited() || e.HasText() || e.HasAdditions() {
			all = append(all, fmt.Sprint(e.Path, e.Meta.Title, e.Edits, e.Extra, v.Files(e.Path), slices.Sorted(func(yield func(string) bool) {
				for _, c := range e.Comments {
					yield(strings.Join(slices.Concat(c.Above, c.Beside), ""))
				}
			})))
		}
	}
	return set.Sorted(all)
}

func TestAMapOfFormat1IsMigratedInOneRunThatKeepsAllWork(t *testing.T) {
	for _, name := range []string{"outline", "agent", "edited"} {
		for _, editedSince := range []bool{false, true} {
			f := depot(t, name)
			if deep := top + map[bool]string{true: "jobs/letters/", false: "night/mail/"}[name == "outline"]; editedSince {
				f.write(deep+"description.md", "Mine.\n")
				f.edit(deep+"meta.yaml", "title: ", "# Ours.\ntitle: My ")
			}
			before, work, elements := f.bytes(), f.work(), set.Keys(f.view().Map.Elements)
			f.has(fmt.Sprint(f.scan(Options{}).Notices), "now in format 2")
			if got := f.work(); !slices.Equal(got, work) {
				t.Errorf("%s: the work is now\n%s\nand was\n%s", name, strings.Join(got, "\n"), strings.Join(work, "\n"))
			}
			for _, path := range elements {
				if !f.view().Map.Has(path) {
					t.Errorf("%s: %s is gone", name, path)
				}
			}
			if len(f.bytes()) >= len(before) {
				t.Errorf("%s: %d files, from %d", name, len(f.bytes()), len(before))
			}
			f.has(f.field("meta.yaml"), "omm_format: 2") // which makes omm 0.1 refuse to scan
			_, _, err := store.Restore(f.root, "")
			f.must(err)
			if !maps.Equal(f.bytes(), before) {
				t.Errorf("%s: a restore gives %v", name, set.Keys(f.bytes()))
			}
		}
	}
}

func TestTheStoredMapIsSmallAndOrdinaryChangesLeaveItAlone(t *testing.T) {
	f := depot(t)
	for i := range 400 {
		f.write(fmt.Sprintf("shipping/labels/l%d/m%d/x%d.py", i%5, i%7, i), fmt.Sprintf("from shipping.labels.l%d.m%d.x%d import f\ndef f(): pass\n", i/2%5, i/2%7, i/2))
	}
	if r := f.scan(Options{}); r.Elements < 40 || len(f.bytes()) > 20 {
		t.Errorf("%d elements in the files %v", r.Elements, set.Keys(f.bytes()))
	}
	f.write("shipping/labels/l1/fresh/a.py", "from shipping.labels.l1.m1.x1 import f\n")
	f.must(os.Remove(filepath.Join(f.root, "shipping/labels/l4/m0/x399.py")))
	if findings := check.Run(f.view()); len(findings) > 0 {
		t.Errorf("a change within a part is drift: %v", findings)
	}
	before := f.bytes()
	f.scan(Options{})
	for name, text := range f.bytes() {
		if text != before[name] {
			t.Errorf("a change within a part changed %s from\n%s\nto\n%s", name, before[name], text)
		}
	}
	f.has(f.view().Locate("shipping/labels/l1/fresh/a.py"), "/fresh")
}

func TestTextOnADerivedElementStoresItsLevel(t *testing.T) {
	const zones = archmap.Overall + "/rates/zones"
	for _, write := range []func(f *fixture){
		func(f *fixture) { f.must(Write(f.root, store.RunInfo{}, zones, archmap.Note, "Mine.")) },
		func(f *fixture) { f.write(".omm/"+zones+"/note.md", "Mine.") },
	} {
		f := depot(t)
		f.scan(Options{})
		f.has(f.stored(), "!zones")
		write(f)
		for range 2 {
			v := f.view()
			f.has(fmt.Sprint(v.Files(zones), v.Map.Elements[zones].Fields, v.Map.Elements[archmap.Parent(zones)].Fields), "z0.py", "Mine.", "fees -->")
			f.scan(Options{})
		}
		f.has(f.stored(), "rates/fees", "!letters")
		f.move("shipping/rates/zones", "shipping/rates/areas/zones")
		f.scan(Options{})
		f.has(f.meta("rates/zones"), "areas/zones/")
		f.must(Write(f.root, store.RunInfo{}, zones, archmap.Note, ""))
		f.scan(Options{})
		f.has(f.stored()+fmt.Sprint(set.Keys(f.bytes())), "!rates/zones", "!rates/fees", "rates/meta.yaml")
	}
}

func TestARuleKeepsTheElementsThatItNames(t *testing.T) {
	f := depot(t)
	f.scan(Options{})
	f.write(".omm/config.yaml", "rules:\n  - {forbid: {from: rates/zones, to: rates/fees}, reason: x}\n  - {no-cycles: jobs, reason: x}\n")
	f.scan(Options{})
	f.has(f.stored(), "rates/zones", "jobs/letters")
}

func TestRecallNeedsTheSameGroupingAndCommit(t *testing.T) {
	f := depot(t)
	f.commit()
	f.scan(Options{})
	recall := func() string {
		m, err := store.Load(f.root)
		f.must(err)
		if !Recall(f.root, m, Selection{}) {
			return "none"
		}
		return fmt.Sprint(m.Elements[archmap.Overall+"/rates"].Fields, store.MetaText(m.Elements[archmap.Overall+"/rates/fees"]))
	}
	f.has(recall(), f.view().Map.Elements[archmap.Overall+"/rates"].Fields[archmap.Diagram], "shipping/rates/fees/", "- zones")
	// A commit of the scanned files needs no index, which the mark in the cache shows.
	f.commit()
	f.has(recall(), "none")
	file := derivedCache(f.root).file
	data, err := os.ReadFile(file)
	f.must(err)
	f.must(os.WriteFile(file, []byte(strings.ReplaceAll(string(data), `"Fees"`, `"Cached"`)), 0o600))
	expand := func() {
		m, err := store.Load(f.root)
		f.must(err)
		_, err = Expand(f.root, m, Selection{})
		f.must(err)
	}
	expand()
	f.has(recall(), "Cached")
	f.write("shipping/rates/fees/more.py", "")
	f.commit()
	f.has(recall(), "none")
	expand()
	f.has(recall(), "Fees")
	f.edit(grouping, "title: Rates", "title: Prices")
	f.has(recall(), "none")
}

func TestABrokenGroupingStopsAScanAndIsLeftAlone(t *testing.T) {
	for edit, want := range map[string]string{"  source: web/\n": "did you mean `sources`", "\ttitle: x\n": "not tabs", "sources: [web/]\n": "indent", "../x:\n": "not an element's path"} {
		f := depot(t)
		f.scan(Options{})
		f.write(grouping, f.read(grouping)+edit)
		before := f.bytes()
		_, err := Run(t.Context(), Options{Root: f.root})
		f.has(fmt.Sprint(err), "grouping.yaml:", want)
		f.must(Write(f.root, store.RunInfo{}, archmap.Overall+"/web", archmap.Note, "Mine."))
		if before[top+"web/note.md"] = "Mine."; !maps.Equal(before, f.bytes()) {
			t.Errorf("%q: %v", edit, f.bytes())
		}
	}
}

func TestAMigrationNamesTheTextWhoseFilesAreGone(t *testing.T) {
	f := depot(t, "agent")
	f.must(os.RemoveAll(filepath.Join(f.root, "jobs/letters")))
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "The files of overall-architecture/night/mail are deleted")
}
