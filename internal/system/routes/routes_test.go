package routes_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
	"omm/internal/system"
)

// eachCase reads files of "-- name --" sections: those of a repository, and "routes" with all that it serves.
// A handler is its name, "closure:LINE", or "-" if it is not the repository's.
func eachCase(t *testing.T, check func(t *testing.T, files map[string]string, want []string)) {
	cases, err := filepath.Glob("testdata/*/*.txt")
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range cases {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), ".txt"), func(t *testing.T) {
			files := indextest.Sections(t, path)
			want := strings.Split(strings.TrimSpace(files["routes"]), "\n")
			delete(files, "routes")
			check(t, files, want)
		})
	}
}

func TestRoutes(t *testing.T) {
	eachCase(t, func(t *testing.T, files map[string]string, want []string) {
		var got []string
		for _, e := range system.Of(indextest.Build(t, files)).Entries {
			switch h := e.Handler; {
			case e.Kind != facts.HTTP && e.Kind != facts.Page:
			case h == nil:
				got = append(got, e.String()+" -")
			case h.Name == "":
				got = append(got, fmt.Sprintf("%s closure:%d", e, h.Line))
			default:
				got = append(got, e.String()+" "+h.FullName)
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		indextest.WantLines(t, "routes", got, want...)
	})
}

func TestOddArgumentsGiveWellFormedRoutes(t *testing.T) {
	argument := regexp.MustCompile(`"[^"\n]*"(, )?|'[^'\n]*'(, )?|, [\w.]+`)
	wellFormed := regexp.MustCompile(`^[A-Z]+ /[^\x00]*$`)
	eachCase(t, func(t *testing.T, files map[string]string, _ []string) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 10 {
			changed := map[string]string{}
			for _, name := range slices.Sorted(maps.Keys(files)) {
				changed[name] = argument.ReplaceAllStringFunc(files[name], func(old string) string {
					if random.IntN(8) > 0 {
						return old
					}
					return []string{"", "", `"a b", `, "x, "}[random.IntN(4)]
				})
			}
			for _, e := range system.Of(indextest.Build(t, changed)).Entries {
				if e.Kind == facts.HTTP && !wellFormed.MatchString(e.String()) {
					t.Errorf("%q from %v", e, changed)
				}
			}
		}
	})
}

func TestABrokenRoutesFileCostsItselfAlone(t *testing.T) {
	s := system.Of(indextest.Build(t, map[string]string{
		"composer.json":           `{"require": {"symfony/framework-bundle": "7"}}`,
		"src/Kernel.php":          "<?php class Kernel {}",
		"config/routes.yaml":      "home: {path: /\n",
		"config/routes/shop.yaml": "cart: {path: /cart, methods: GET}\n",
	}))
	if len(s.Entries) != 1 || s.Entries[0].String() != "GET /cart" || len(s.Skipped) != 1 || s.Skipped[0].Path != "config/routes.yaml" {
		t.Errorf("entries %v, skipped %v", s.Entries, s.Skipped)
	}
}
