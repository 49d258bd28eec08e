package commands

import (
	"strings"
	"testing"

	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/index/indextest"
	"omm/internal/system/program"
)

func TestFind(t *testing.T) {
	indextest.Cases(t, "testdata/*.txt", func(ix *index.Index) (got []string) {
		for _, c := range Find(program.New(graph.CallsOf(ix))) {
			got = append(got, c.Dir+": "+c.Purpose+": "+c.Text)
		}
		return got
	})
}

func FuzzTargets(f *testing.F) {
	f.Add("a b: c\n\td: e\nf := g\n@h i=\"j\":\r\n", true)
	f.Fuzz(func(t *testing.T, text string, several bool) {
		lines := strings.Split(text, "\n")
		for name, line := range targets(text, several) {
			if !strings.Contains(lines[line-1], name) {
				t.Errorf("%q is not on line %d", name, line)
			}
		}
	})
}
