package store

import (
	"testing"

	"omm/internal/archmap"
)

// FuzzMeta holds the quick reader to the library, and what is read to what is then written.
func FuzzMeta(f *testing.F) {
	f.Add(upstreamMeta)
	f.Add(printMeta(archmap.Meta{
		Title: "HTTP: the API", Sources: []string{"**", "src/a.go"}, Links: map[string]string{"a": "p/a"},
		Citations: []archmap.Citation{{From: "a", To: "b", File: "a.go", Quote: `run("b")`}},
		Written:   map[archmap.Field]archmap.Stamp{archmap.Note: {By: archmap.Agent, Hash: "qhbcewzt"}},
	}))
	f.Add("uses:\n<<<<<<< a\n  - x\n=======\n  - y\n>>>>>>> b\n")
	f.Fuzz(func(t *testing.T, data string) {
		text, err := archmap.Decode(data)
		if quick := quickYAML(text); quick != nil && err == nil {
			if slow, err := parseYAML(text); err != nil || sketch(quick) != sketch(slow) {
				t.Fatalf("the library reads it otherwise: %v", err)
			}
		}
		m := FromFiles(map[string][]byte{"p/meta.yaml": []byte(data), archmap.ConfigFile: []byte(data), "p/note.md": []byte(data)})
		printed := printMeta(m.Elements["p"].Meta)
		if again, err := parseMeta(printed); err != nil || printMeta(again) != printed {
			t.Fatalf("%q reads back as %q: %v", printed, printMeta(again), err)
		}
	})
}
