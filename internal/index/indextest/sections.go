package indextest

import (
	"os"
	"strings"
	"testing"
)

// Sections reads a file of sections, each of which starts with a line "-- name --".
func Sections(t testing.TB, path string) map[string]string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, section := range strings.Split("\n"+strings.ReplaceAll(string(text), "\r", ""), "\n-- ")[1:] {
		name, content, _ := strings.Cut(section, " --\n")
		files[name] = content + "\n"
	}
	return files
}
