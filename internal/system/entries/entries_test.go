package entries_test

import (
	"fmt"
	"slices"
	"testing"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/index/indextest"
	"omm/internal/system"
)

func TestACommandIsFoundWithoutItsProgram(t *testing.T) {
	s := &facts.System{Entries: []*facts.Entry{{Kind: facts.CLICommand, Name: "gh pr list"}, {Kind: facts.CLICommand, Name: "gh issue list"}}}
	for _, name := range []string{"gh pr list", "pr list"} {
		if found := system.EntriesNamed(s, name); !slices.Equal(found, s.Entries[:1]) {
			t.Errorf("%s gives %v", name, found)
		}
	}
}

func TestEntries(t *testing.T) {
	indextest.Cases(t, "testdata/*.txt", func(ix *index.Index) (got []string) {
		for _, e := range system.Of(ix).Entries {
			handler := "nothing"
			if e.Handler != nil {
				handler = e.Handler.FullName
			}
			got = append(got, fmt.Sprintf("%s %s -> %s", e.Kind, e, handler))
		}
		slices.Sort(got)
		return got
	})
}
