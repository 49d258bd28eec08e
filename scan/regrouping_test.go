package scan

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/check"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/set"
	"omm/scan/answer"
	"omm/scan/regroup"
)

// words lists what people wrote, and with agents those too, wherever it stands.
func (f *fixture) words(agents bool) (all []string) {
	for _, e := range f.view().Map.Subtree(archmap.Overall) {
		for field, text := range e.Fields {
			if by := e.Author(field); !field.IsDiagram() && (by == archmap.Person || by == archmap.Agent && agents && len(e.Meta.Sources) > 0) {
				all = append(all, text)
			}
		}
		for _, c := range e.Comments {
			all = append(all, slices.Concat(c.Above, c.Beside)...)
		}
		all = append(all, e.Extra...)
	}
	return set.Sorted(all)
}

// randomRegrouping gives a change, and the files that some elements must own after it.
func randomRegrouping(r *rand.Rand, v *evidence.View, fresh string) (name string, change func(*regroup.Editor) error, want map[string][]string) {
	parts := slices.DeleteFunc(v.Map.Subtree(archmap.Overall)[1:], func(e *archmap.Element) bool { return len(v.Files(e.Path)) == 0 })
	a, b, all := parts[r.IntN(len(parts))].Path, parts[r.IntN(len(parts))].Path, v.Files(archmap.Overall)
	if r.IntN(3) == 0 {
		b = archmap.Parent(b) + "/" + fresh
	}
	target := func(ed *regroup.Editor) *archmap.Element {
		_, _ = ed.Make(b) // unless it is there
		return ed.Map.Elements[b]
	}
	switch file := all[r.IntN(len(all))]; r.IntN(4) {
	case 0:
		source := []string{file, path.Dir(file) + "/", "**/" + path.Base(file)[:1] + "*.py", path.Dir(path.Dir(file)) + "/"}[r.IntN(4)]
		return "move " + source + " " + b, func(ed *regroup.Editor) error { return ed.Move([]string{source}, target(ed)) },
			map[string][]string{b: slices.Concat(v.Files(b), v.Mapped(source))}
	case 1:
		return "merge " + a + " " + b, func(ed *regroup.Editor) error { return ed.Merge([]*archmap.Element{ed.Map.Elements[a]}, target(ed)) },
			map[string][]string{b: slices.Concat(v.Files(b), v.Files(a))}
	case 2:
		b = archmap.Parent(b) + "/" + fresh
		return "rename " + a + " " + b, func(ed *regroup.Editor) error { return ed.Rename(ed.Map.Elements[a], b) }, map[string][]string{b: v.Files(a)}
	}
	kids := v.Map.Children(a)
	kids = kids[:r.IntN(2)*min(1, len(kids))]
	return fmt.Sprint("split ", a, " ", len(kids)), func(ed *regroup.Editor) error {
		return ed.Split(ed.Map.Elements[a], ed.Map.Children(a)[:len(kids)])
	}, nil
}

func TestAnyRegroupingHoldsKeepsAllWordsAndCanBeUndone(t *testing.T) {
	for seed := range uint64(6) {
		r := rand.New(rand.NewPCG(seed, 0))
		f := depot(t, []string{"outline", "agent", "edited"}[seed%3])
		f.scan(Options{})
		var done []string
		for step := range 6 {
			name, change, want := randomRegrouping(r, f.view(), fmt.Sprint("fresh", step))
			before, words := f.bytes(), f.words(!strings.HasPrefix(name, "split"))
			notes, err := Regroup(Options{Root: f.root}, name, change)
			done = append(done, fmt.Sprint(name, notes, err))
			if err != nil && !maps.Equal(before, f.bytes()) {
				t.Error("an error changed the map")
			} else if err == nil && !maps.Equal(before, f.bytes()) {
				for range 2 {
					_, _, err := store.Restore(f.root, "")
					f.must(err)
					now := f.bytes()
					if before != nil && !maps.Equal(before, now) {
						t.Errorf("a restore gives %v", now)
					}
					before = nil
				}
				if f.scan(Options{}).Changed {
					t.Error("the next scan changed the map")
				}
				for element, files := range want {
					if got := f.view().Files(element); !slices.Equal(got, set.Sorted(files)) {
						t.Errorf("%s owns %v, not %v", element, got, set.Sorted(files))
					}
				}
				now := f.words(true)
				if lost := slices.DeleteFunc(words, func(text string) bool { return set.Has(now, text) }); len(lost) > 0 {
					t.Errorf("lost %q", lost)
				}
			}
			if t.Failed() {
				t.Fatalf("seed %d:\n%s\n%s", seed, strings.Join(done, "\n"), f.read(grouping))
			}
		}
	}
}

// entry is the text of an element's entry in grouping.yaml.
func (f *fixture) entry(name string) string {
	f.Helper()
	key := archmap.Overall + "/" + name + ":\n"
	f.has(f.read(grouping), key)
	_, rest, _ := strings.Cut(f.read(grouping), key)
	body, _, _ := strings.Cut(rest, "\n\n")
	return key + strings.TrimSuffix(body, "\n") + "\n"
}

func (f *fixture) addEntry(name string, sources ...string) {
	f.write(grouping, fmt.Sprintf("%s\n%s:\n  sources: ['%s']\n", f.read(grouping), name, strings.Join(sources, "', '")))
}

func TestEditsOfTheGroupingAreCarriedOutAndTold(t *testing.T) {
	for name, c := range map[string]struct {
		edit    func(f *fixture)
		told    string
		owns    map[string]int
		picture []string
	}{
		"a new element with a sibling's source": {
			func(f *fixture) { f.addEntry("site", "web") }, "site took 1 file from front", map[string]int{"site": 1, "site/front": 1, "front": 0}, []string{"site -->"},
		},
		"a narrower source": {
			func(f *fixture) { f.addEntry("post", "jobs/letters/") }, "night/mail is now post/mail", map[string]int{"post": 7, "night": 7}, []string{"post["},
		},
		"a pattern": {
			func(f *fixture) { f.addEntry("firsts", "**/*0.py") }, "firsts took 6 files from night, shipping", map[string]int{"firsts": 6, "night": 12}, nil,
		},
		"a wider source": {
			func(f *fixture) {
				f.write("tools/make.py", "def f(): pass\n")
				f.addEntry("rest", "**")
			}, "34 files of **, such as db/rows.py, did not go to rest", map[string]int{"rest": 1, "night": 14}, nil,
		},
		"a part of a derived level": {
			func(f *fixture) { f.addEntry(archmap.Overall+"/night/van/first", "jobs/parcels/p0.py") }, "first got 1 file", map[string]int{"night/van/first": 1, "night/van": 7}, nil,
		},
		"a part with another's files": {
			func(f *fixture) { f.addEntry(archmap.Overall+"/night/ink", "shipping/labels/l1.py") }, "ink took 1 file from shipping", map[string]int{"night/ink": 1, "night": 15}, nil,
		},
		"a new name": {
			func(f *fixture) { f.edit(grouping, "/night:", "/batch:") }, "night is now batch", map[string]int{"batch": 14, "batch/van": 7, "night": 0}, []string{"batch -->", "!night -->"},
		},
		"a new name everywhere, and for the folder": {
			func(f *fixture) {
				f.write(grouping, strings.ReplaceAll(f.read(grouping), "/night", "/batch"))
				f.move(top+"night", top+"batch")
			}, "night is now batch", map[string]int{"batch": 14, "batch/van": 7, "night": 0}, []string{"batch -->"},
		},
		"a new parent": {
			func(f *fixture) { f.edit(grouping, "/disk:", "/night/disk:") }, "disk is now night/disk", map[string]int{"night": 15, "night/disk": 1, "disk": 0}, nil,
		},
		"two entries made one": {
			func(f *fixture) {
				f.edit(grouping, f.entry("night"), "")
				f.editEntry("front", "- web/", "- web/\n    - jobs/")
			}, "night is now front/night", map[string]int{"front": 15, "front/night": 14, "front/night/van": 7}, []string{"!night"},
		},
		"an entry removed": {
			func(f *fixture) { f.edit(grouping, f.entry("front"), "") }, "The entry of front was removed", map[string]int{"front": 1}, nil,
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := depot(t, "agent")
			f.scan(Options{})
			words := f.words(true)
			c.edit(f)
			f.has(fmt.Sprint(f.scan(Options{}).Notices), c.told)
			for element, want := range c.owns {
				if got := f.view().Files(archmap.Overall + "/" + element); len(got) != want {
					t.Errorf("%s owns %v, not %d files, in\n%s", element, got, want, f.read(grouping))
				}
			}
			f.has(strings.Join(f.words(true), ""), words...)
			f.has(f.field("diagram.mmd"), c.picture...)
			f.has(fmt.Sprint(f.scan(Options{}).Notices), "!"+c.told)
		})
	}
}

func TestAnEditOfTheGroupingThatCannotHoldStopsTheScan(t *testing.T) {
	for want, edit := range map[string]func(f *fixture){
		"did you mean shipping/rates?":            func(f *fixture) { f.addEntry("prices", "shipping/ratse/") },
		"the narrower sources of labels, rates,":  func(f *fixture) { f.addEntry("all", "shipping/") },
		"web/ was added to second too":            func(f *fixture) { f.addEntry("first", "web/"); f.addEntry("second", "./web") },
		"has a node for web; take that out first": func(f *fixture) { f.addEntry("site", "web/"); f.edit(top+"diagram.mmd", "graph LR", "graph TB") },
	} {
		f := depot(t)
		f.scan(Options{})
		edit(f)
		before := f.bytes()
		_, err := Run(t.Context(), Options{Root: f.root})
		if f.has(fmt.Sprint(err), want); !maps.Equal(before, f.bytes()) {
			t.Errorf("%s: the map changed", want)
		}
	}
}

func TestAnOverlapInAMapOfFormat1IsKeptAndTold(t *testing.T) {
	f := depot(t, "outline")
	f.write(top+"website/meta.yaml", "sources: [web/]\n")
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "website owns no file, as its sources lose to those of web")
	f.has(fmt.Sprint(check.Run(f.view())), "overlapping-sources")
}

func TestAGroupingThatIsGoneIsMadeAnewOnlyIfNoTextIsAtStake(t *testing.T) {
	for _, lose := range []func(f *fixture){
		func(f *fixture) { f.write(grouping, "") },
		func(f *fixture) { f.must(os.Remove(filepath.Join(f.root, grouping))) },
	} {
		f := depot(t)
		f.scan(Options{})
		before := f.read(grouping)
		lose(f)
		f.has(fmt.Sprint(f.scan(Options{}).Notices), "grouped anew", "!format 2")
		f.has(f.read(grouping), before)

		f = depot(t, "agent")
		f.scan(Options{})
		lose(f)
		_, err := Run(t.Context(), Options{Root: f.root})
		f.has(fmt.Sprint(err), "is empty or missing")
	}
}

func (f *fixture) regroup(change func(ed *regroup.Editor) error) {
	f.Helper()
	_, err := Regroup(Options{Root: f.root}, "regroup", change)
	f.must(err)
}

func (f *fixture) moveToNew(source, name string) {
	f.regroup(func(ed *regroup.Editor) error {
		e, err := ed.Make(archmap.Overall + "/" + name)
		f.must(err)
		return ed.Move([]string{source}, e)
	})
}

func TestAnAgentKeepsAPersonsGrouping(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	f.moveToNew("shop/orders/price.py", "money")
	f.moveToNew("shop/web/auth.py", "web/guard")
	f.reply(shopAnswer(), answer.Answer{Diagrams: []answer.Diagram{}}, answer.Answer{Diagrams: []answer.Diagram{}})
	f.scan(f.withAgent(Options{}))
	v := f.view()
	f.has(f.field("diagram.mmd"), "The sales", "money[")
	f.has(v.Locate("shop/orders/price.py")+" "+v.Locate("shop/web/auth.py"), "/money ", "/guard")
}

func TestRegroupingsOnTwoBranchesMerge(t *testing.T) {
	f := depot(t)
	f.scan(Options{})
	f.commit()
	f.must(f.git("checkout", "-qb", "other"))
	f.moveToNew("shipping/rates/fees/", "fees")
	f.commit()
	f.must(f.git("checkout", "-q", "main"))
	f.regroup(func(ed *regroup.Editor) error { return ed.Rename(ed.Map.Select("rates"), archmap.Overall+"/prices") })
	f.commit()
	_ = f.git("merge", "other") // it conflicts
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "!was removed", "!Warning")
	v := f.view()
	f.has(v.Locate("shipping/rates/fees/f0.py")+" "+v.Locate("shipping/rates/zones/z0.py"), "architecture/fees", "architecture/prices")
	f.has(f.stored(), "!rates")
}

// randomEdit changes grouping.yaml as a person might, rightly or not.
func (f *fixture) randomEdit(r *rand.Rand, fresh string) {
	m, err := store.Load(f.root)
	f.must(err)
	parts := slices.DeleteFunc(m.Subtree(archmap.Overall)[1:], func(e *archmap.Element) bool { return len(e.Meta.Sources) == 0 })
	a, b, all := parts[r.IntN(len(parts))], parts[r.IntN(len(parts))], f.view().Files(archmap.Overall)
	file := all[r.IntN(len(all))]
	source := []string{file, path.Dir(file) + "/", "**/" + path.Base(file)[:1] + "*.py", a.Meta.Sources[0]}[r.IntN(4)]
	switch r.IntN(5) {
	case 0:
		f.addEntry(archmap.Parent(b.Path)+"/"+fresh, source)
	case 1:
		f.addEntry(b.Path, source)
	case 2:
		f.edit(grouping, a.Path+":", archmap.Parent(b.Path)+"/"+fresh+":")
	case 3:
		f.edit(grouping, f.entry(archmap.Short(a.Path)), "")
		f.addEntry(b.Path, a.Meta.Sources...)
	default:
		f.edit(grouping, f.entry(archmap.Short(a.Path)), "")
	}
}

func TestAnyEditOfTheGroupingSettlesOrStopsAndKeepsPeoplesWords(t *testing.T) {
	for seed := range uint64(6) {
		r := rand.New(rand.NewPCG(seed, 1))
		f := depot(t, []string{"outline", "agent", "edited"}[seed%3])
		f.scan(Options{})
		for step := range 4 {
			sound := f.read(grouping)
			f.randomEdit(r, fmt.Sprint("fresh", step))
			words, edited := f.words(false), f.read(grouping)
			if _, err := Run(t.Context(), Options{Root: f.root, DryRun: true}); err != nil {
				f.has(err.Error(), "nothing was changed")
				f.write(grouping, sound)
				continue
			}
			notices := f.scan(Options{}).Notices
			if f.has(strings.Join(f.words(false), ""), words...); t.Failed() {
				t.Fatalf("seed %d: %v\n%s\nbecame\n%s", seed, notices, edited, f.read(grouping))
			}
		}
	}
}
