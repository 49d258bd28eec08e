package clients_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
	"omm/internal/system"
)

// Each case is a file of "-- name --" sections: those of a repository, then "want" with all its RPCs, consumers, links and effects.
// The word "hidden" stands in the values of settings.
func TestJoin(t *testing.T) {
	cases, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range cases {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			files := indextest.Sections(t, path)
			want := strings.Split(strings.TrimSpace(files["want"]), "\n")
			delete(files, "want")
			s := system.Of(indextest.Build(t, files))
			slices.Sort(want)
			indextest.WantLines(t, "facts", describe(s), want...)
			if names, _ := json.Marshal([]any{s.Services, s.Links, s.Entries}); strings.Contains(string(names), "hidden") {
				t.Errorf("a setting's value is in %s", names)
			}
		})
	}
}

func describe(s *facts.System) (lines []string) {
	for _, e := range s.Entries {
		if e.Kind == facts.RPC || e.Kind == facts.Consumer {
			lines = append(lines, fmt.Sprintf("%s serves %s by %s", e.Service, e.Name, nameOf(e.Handler)))
		}
	}
	for _, l := range s.Links {
		lines = append(lines, fmt.Sprintf("%s > %s %s %v", l.From, l.To, l.Via, l.Names))
	}
	for call, effects := range s.Effects {
		for _, e := range effects {
			if e.Name == "" && e.Service == "" {
				continue
			}
			line := fmt.Sprintf("%s:%d %s %s at %s", filepath.Base(call.File.Path), call.Line(), e.Kind, e.Name, e.Service)
			for _, entry := range e.Entries {
				line += " -> " + nameOf(entry.Handler)
			}
			lines = append(lines, strings.TrimSuffix(line, " at "))
		}
	}
	slices.Sort(lines)
	return lines
}

func nameOf(handler *facts.Symbol) string {
	switch {
	case handler == nil:
		return "-"
	case handler.Name == "":
		return fmt.Sprint("closure:", handler.Line)
	}
	return handler.FullName
}
