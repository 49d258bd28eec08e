package outline

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// randomFixture mixes the names that the rules react to with awkward ones.
func randomFixture(r *rand.Rand) fixture {
	dirs := strings.Fields("src lib pkg internal packages main java com examples docs scripts deps .github cmd utils api API core css_a css_b 文档 _ - [id]")
	stems := append(strings.Fields("index __init__ mod main setup api API utils a_b a_c b_a x1 x2 用户 _ - .rc vite.config Foo foo FooBar fooBar"), names...)
	x, seen := fixture{}, map[string]bool{}
	var paths []string
	for range 2 + r.IntN(1+r.IntN(300)) {
		name := ""
		for range r.IntN(1 + r.IntN(6)) {
			name += dirs[r.IntN(1+r.IntN(len(dirs)))] + "/"
		}
		if r.IntN(20) == 0 {
			x.module(strings.TrimSuffix(name+".", "/."), "m", "")
		}
		name += stems[r.IntN(len(stems))] + []string{".ts", ".ts", ".py", ".c", ".h"}[r.IntN(5)]
		if !seen[name] {
			seen[name], paths = true, append(paths, name)
		}
	}
	for _, name := range paths {
		line := fmt.Sprint(name, " ", r.IntN(1+r.IntN(80)), []string{" main", " @redis", "", "", "", "", "", ""}[r.IntN(8)])
		for range r.IntN(4) {
			line += " >" + paths[r.IntN(len(paths))] + ":" + names[r.IntN(len(names))]
		}
		x.add("%s", line)
	}
	return x
}

// walk splits down to the leaves and checks the contract at each level. It gives the depth.
func walk(t *testing.T, o *Outliner, paths []string, top bool) (depth int) {
	t.Helper()
	groups := o.Split(paths, top)
	if groups == nil {
		if len(paths) > maxLeafFiles || top && len(paths) > 1 {
			t.Fatalf("no split of %v", paths)
		}
		return 0
	}
	if len(groups) < 2 || len(groups) > MaxGroups {
		t.Fatalf("%d groups of %v", len(groups), paths)
	}
	var all []string
	seen := map[string]bool{}
	for _, g := range groups {
		if key := strings.ToLower(g.Title); seen[key] || key == "" || strings.HasSuffix(g.Title, "and more") || len(g.Files) == 0 {
			t.Fatalf("bad group %+v among %s", g, titlesOf(groups))
		}
		seen[strings.ToLower(g.Title)] = true
		if alone := o.Describe(g.Files); alone.Description != g.Description || alone.Class != g.Class || alone.Title == "" {
			t.Fatalf("Describe gives %+v, Split %+v", alone, g)
		}
		all = append(all, g.Files...)
		depth = max(depth, 1+walk(t, o, g.Files, false))
	}
	if slices.Sort(all); !slices.Equal(all, paths) {
		t.Fatalf("%v is no partition of %v", all, paths)
	}
	drawn := 0
	for _, a := range o.Arrows(groups) {
		if a.Draw {
			drawn++
		}
		if a.Label == "" || a.From == a.To {
			t.Fatalf("bad arrow %+v", a)
		}
	}
	if drawn > MaxArrows {
		t.Fatalf("%d arrows drawn", drawn)
	}
	return depth
}

func TestAnyFilesSplitIntoAValidTree(t *testing.T) {
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 1))
		x := randomFixture(r)
		o, all := x.outliner(t)
		if len(all) == 0 {
			continue
		}
		walk(t, o, all, true)
		// An agent or a person may have put any files together.
		some := slices.DeleteFunc(slices.Clone(all), func(string) bool { return r.IntN(2) == 0 })
		walk(t, o, some, false)

		again, _ := x.outliner(t)
		groups := o.Split(all, true)
		if !reflect.DeepEqual(groups, again.Split(all, true)) || !reflect.DeepEqual(o.Arrows(groups), again.Arrows(groups)) ||
			o.Concern(groups) != again.Concern(groups) || !reflect.DeepEqual(o.Perspectives(all, Kept{}), again.Perspectives(all, Kept{})) {
			t.Fatalf("seed %d: two runs differ", seed)
		}
		for _, p := range o.Perspectives(all, Kept{}) {
			if len(p.Groups) > MaxGroups {
				t.Fatalf("seed %d: %s has %d boxes", seed, p.ID, len(p.Groups))
			}
		}
		others := o.Split(all[1:], true)
		if at := o.Place(all[0], others); at >= len(others) || at < 0 && len(others) == MaxGroups {
			t.Fatalf("seed %d: Place gives %d among %d groups", seed, at, len(others))
		}
	}
}

func flatFixture(n int) fixture {
	x := fixture{}
	for i := range n {
		x.add("gen/f%dx.py 3 >gen/f%dx.py >gen/f0x.py", i, i/2)
	}
	return x
}

func TestAHugeFlatFolderMakesAShallowTree(t *testing.T) {
	o, all := flatFixture(10_000).outliner(t)
	if depth := walk(t, o, all, true); depth > 6 {
		t.Errorf("depth %d", depth)
	}
}

func BenchmarkFlatFolder(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		x := flatFixture(n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			first, all := x.outliner(b)
			for b.Loop() {
				o := New(first.ix)
				var split func(paths []string)
				split = func(paths []string) {
					groups := o.Split(paths, false)
					o.Arrows(groups)
					for _, g := range groups {
						split(g.Files)
					}
				}
				split(all)
			}
		})
	}
}
