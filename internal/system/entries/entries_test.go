package entries_test

import (
	"fmt"
	"slices"
	"testing"

	"omm/internal/index"
	"omm/internal/index/indextest"
	"omm/internal/system"
)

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
