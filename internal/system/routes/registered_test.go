package routes_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
	"omm/internal/system"
)

// Each case is a file of "-- name --" sections: those of a repository, then "routes" with all that it serves.
// A handler is its name, "closure:LINE", or "-" if it is not the repository's.
func TestRegistered(t *testing.T) {
	cases, err := filepath.Glob("testdata/registered/*.txt")
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range cases {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			files := map[string]string{}
			for _, section := range strings.Split("\n"+strings.ReplaceAll(string(text), "\r", ""), "\n-- ")[1:] {
				name, content, _ := strings.Cut(section, " --\n")
				files[name] = content + "\n"
			}
			want := strings.Split(strings.TrimSpace(files["routes"]), "\n")
			delete(files, "routes")
			var got []string
			for _, e := range system.Of(indextest.Build(t, files)).Entries {
				switch h := e.Handler; {
				case e.Kind != facts.HTTP:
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
}
