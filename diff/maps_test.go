package diff

import (
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/index"
)

type files = map[string]string

func view(texts files) *evidence.View {
	contents := map[string][]byte{}
	for name, text := range texts {
		contents[name] = []byte(text)
	}
	return evidence.Join(store.FromFiles(contents), &index.Index{})
}

func drawing(text string) files { return files{"p/diagram.mmd": "graph LR\n" + text} }

func TestMapChanges(t *testing.T) {
	for name, c := range map[string]struct {
		before, after files
		want          []string
	}{
		"chains and ands": {drawing("a --> b & c\nb --> d"), drawing("a-->c\na-->b-->d"), nil},
		"an open link":    {drawing("a --- b"), drawing("b --- a"), nil},
		"line breaks":     {drawing(`a["x\ny"]`), drawing(`a["x<br/>y"]`), nil},
		"reflowed text":   {files{"p/note.md": "one two\r\n"}, files{"p/note.md": "\ufeffone\ntwo"}, nil},
		"a turned arrow":  {drawing("a --> b"), drawing("b --> a"), []string{"+ b --> a", "- a --> b"}},
		"one of two":      {drawing("a -->|x| b\na -->|y| b"), drawing("a -->|y| b"), []string{`- a --> b "x"`}},
		"a stroke":        {drawing("a -->|x| b"), drawing("a -.->|x| b"), []string{`~ a --> b "x (plain)" => "x (dotted)"`}},
		"a frame":         {drawing("a"), drawing("subgraph s\na\nend"), []string{"+ s", `~ a "a (plain)" => "a (in s)"`}},
		"another type": {files{"p/diagram.mmd": "pie\n"}, files{"p/diagram.mmd": "pie\n\"a\": 1"},
			[]string{`~ diagram "pie" => "pie "a": 1"`}},
		"a moved tree": {
			files{"p/a/x/y/note.md": "old", "p/a/note.md": "a", "p/b/note.md": "b"},
			files{"p/b/x/y/note.md": "new", "p/a/note.md": "a", "p/b/note.md": "b"},
			[]string{"> p/a/x => p/b/x", `~ note "old" => "new"`},
		},
	} {
		changes, _, _ := mapChanges(view(c.before), view(c.after))
		var got []string
		for _, change := range normalize(changes) {
			item := change.item()
			got = append(got, strings.TrimSpace(item.Effect.Sign()+" "+item.Subject+" "+item.Detail))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
