package evidence

import (
	"fmt"
	"math/rand"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestAssign(t *testing.T) {
	sources := [][]string{
		{"**"}, {"src/"}, {"src/*"}, {"src/*.css"}, {"src/main.ts"}, {"app/[id]/"}, {"app/[id]/edit/*"},
		{"./lib"}, {"packages/*/src/"}, {"app/[id]/**/*.svg"},
	}
	for file, want := range map[string]int{
		"README.md": 0, "src/a/b.ts": 1, "src/b.ts": 2, "src/b.css": 3, "src/main.ts": 4, "srcs/b.ts": 0,
		"app/[id]/page.tsx": 5, "app/i/page.tsx": 0, "app/[id]/edit/page.tsx": 6, "app/[id]/edit/x/page.tsx": 5,
		"lib/a/b.py": 7, "packages/ui/src/a/b.ts": 8, "packages/ui/b.ts": 0, "app/[id]/x/logo.svg": 9,
	} {
		if got := Assign(sources, []string{file})[0]; got != want {
			t.Errorf("%s goes to %d, want %d", file, got, want)
		}
	}
	if got := Assign([][]string{{"a/"}, nil}, []string{"b/c.go"}); got[0] != -1 {
		t.Errorf("an unowned file goes to %d", got[0])
	}
}

func TestCompress(t *testing.T) {
	all := strings.Fields("main.go src/a.go src/b.go src/x/c.go src/x/y/d.go deep/er/e.go")
	for owned, want := range map[string]string{
		"src/a.go src/b.go src/x/c.go src/x/y/d.go": "src/",
		"src/a.go src/b.go":                         "src/*",
		"src/a.go src/x/y/d.go":                     "src/a.go src/x/y/",
		"main.go deep/er/e.go":                      "* deep/er/",
		strings.Join(all, " "):                      "**",
		"":                                          "",
	} {
		if got := strings.Join(Compress(strings.Fields(owned), all), " "); got != want {
			t.Errorf("%s: got %q, want %q", owned, got, want)
		}
	}
}

func TestCompressAllGivesTheRestToTheLargest(t *testing.T) {
	got := CompressAll([][]string{
		strings.Fields("src/a.c src/b.c src/c.c"),
		strings.Fields("src/d.c"),
		strings.Fields("cmd/a/x.go cmd/b/x.go cmd/c/x.go cmd/d/x.go"),
		strings.Fields("cmd/e/x.go two/a.go"),
		strings.Fields("two/b.go"),
	})
	want := [][]string{{"src/"}, {"src/d.c"}, {"cmd/"}, {"cmd/e/", "two/a.go"}, {"two/b.go"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCompressedSourcesGiveTheFilesBack(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	parts := []string{"a/", "b/", "[id]/", "c d/", "{e}/", "f/"}
	for range 2000 {
		var all []string
		for range 1 + random.Intn(25) {
			var file string
			for range random.Intn(4) {
				file += parts[random.Intn(len(parts))]
			}
			all = append(all, fmt.Sprintf("%s%d.go", file, random.Intn(4)))
		}
		slices.Sort(all)
		all = slices.Compact(all)
		groups, want := make([][]string, 3), make([]int, len(all))
		for i, file := range all {
			want[i] = max(0, random.Intn(7)-4)
			groups[want[i]] = append(groups[want[i]], file)
		}
		if sources := CompressAll(groups); !slices.Equal(Assign(sources, all), want) {
			t.Fatalf("together, %q became %q", groups, sources)
		}
		sources := Compress(groups[0], all)
		for i, owner := range Assign([][]string{sources}, all) {
			if (owner == 0) != (want[i] == 0) {
				t.Fatalf("alone, %q of %q became %q", groups[0], all, sources)
			}
		}
	}
}

func TestFindQuote(t *testing.T) {
	text := "a = 1\r\n\r\n  run(\r\n\t'x',  é)\r\nlast"
	for quote, want := range map[string]int{"a=1": 1, "run('x', é)": 3, "'x'": 4, " last\n": 5, "other": 0, " ": 0} {
		if p, ok := findQuote(text, quote); p.Line != want || ok != (want > 0) {
			t.Errorf("%q: line %d, want %d", quote, p.Line, want)
		}
	}
}
