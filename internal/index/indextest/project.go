package indextest

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/index"
)

// WantRoles checks some files, each as "path role", with " entry" after one where a program starts.
func WantRoles(t testing.TB, ix *index.Index, want ...string) {
	t.Helper()
	var got []string
	for _, line := range want {
		f := ix.File(strings.Fields(line)[0])
		if got = append(got, f.Path+" "+string(f.Role)); f.Entry {
			got[len(got)-1] += " entry"
		}
	}
	WantLines(t, "roles", got, want...)
}

// WantModules checks the modules, each as "folder name [requires] [executables]".
func WantModules(t testing.TB, ix *index.Index, want ...string) {
	t.Helper()
	var got []string
	for _, m := range ix.Modules {
		got = append(got, fmt.Sprint(m.Dir, " ", m.Name, " ", m.Requires, " ", m.Executables))
	}
	WantLines(t, "modules", got, want...)
}
