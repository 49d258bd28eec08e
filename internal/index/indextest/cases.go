package indextest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"omm/internal/index"
)

// Cases runs a test for each file that fits a pattern. Such a file has sections that start with "-- name --":
// the files of a repository, and then "want" with the lines that describe must give for it.
func Cases(t *testing.T, pattern string, describe func(*index.Index) []string) {
	t.Helper()
	cases, err := filepath.Glob(pattern)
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
				name, content, _ := strings.Cut(section+"\n", " --\n")
				files[name] = content
			}
			want := strings.Split(strings.TrimSpace(files["want"]), "\n")
			delete(files, "want")
			WantLines(t, path, describe(Build(t, files)), want...)
		})
	}
}
