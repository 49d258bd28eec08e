package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/set"

	"go.yaml.in/yaml/v3"
)

// awkward holds the pieces that YAML gives a meaning to.
var awkward = []string{
	"a", "b/", "src/x.go", "*", "**", "@", "&", "-", "- ", ":", ": ", " ", "#", " #", "\"", "'", "\\", "[]", "[", "{", "}", ",",
	"null", "true", "No", "~", "1e3", "007", "---", "...", "?", "!", "|", ">", "%", "한글", "😀", "\u0085", "\u2028", "\u00a0", "\t", "\x01", "\n", "(", "+", "<<",
}

func awkwardText(r *rand.Rand) string {
	var b strings.Builder
	for range 1 + r.IntN(3) {
		b.WriteString(awkward[r.IntN(len(awkward))])
	}
	return b.String()
}

func TestMetaReadsBackAsWritten(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	text := func() string { return awkwardText(r) }
	list := func() []string { return set.Sorted([]string{text(), text()}) }
	for range 2000 {
		want := archmap.Meta{
			Format: format, Title: text(), InterfaceHash: text(), Language: text(), Reach: archmap.Reach{Perspectives: r.IntN(3), Depth: r.IntN(3)},
			Sources: list(), Packages: list(), Uses: list(), BodyOnly: list(), Supported: list(), Focus: list(), Links: map[string]string{text(): text()},
			Citations: []archmap.Citation{{From: text(), To: text(), File: text(), Name: text(), In: text(), Quote: text()}},
			Written:   map[archmap.Field]archmap.Stamp{archmap.Note: {By: archmap.Person, Hash: "qhbcewzt", InterfaceHash: text()}, archmap.Diagram: {By: archmap.Outline, Hash: "qhbcewzt ulzmkhnh"}},
		}
		if r.IntN(2) == 0 {
			want.Citations = nil
		}
		got, err := parseMeta(printMeta(want))
		must(t, err)
		equal(t, got, want)
	}
}

func sketch(n *yaml.Node) string {
	s := fmt.Sprintf("%d:%d%q%v(", n.Line, n.Kind, n.Value, isNull(n))
	for _, child := range n.Content {
		s += sketch(child)
	}
	return s + ")"
}

func TestQuickYAMLAgreesWithTheLibrary(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	starts := []string{"k: ", "k: ", "k: ", "k:", "list:\n  - ", "  - ", "  k: ", "m:\n  k:\n    - ", "    - ", "- ", "", " "}
	taken := 0
	for range 40_000 {
		var text string
		for range 1 + r.IntN(3) {
			value := awkwardText(r)
			if r.IntN(3) == 0 {
				value = `"` + value + `"`
			}
			text += starts[r.IntN(len(starts))] + value + "\n"
		}
		quick := quickYAML(text)
		if quick == nil {
			continue
		}
		taken++
		slow, err := parseYAML(text)
		if err != nil || sketch(quick) != sketch(slow) {
			t.Fatalf("%q: the library reads it otherwise: %v", text, err)
		}
	}
	if taken < 1000 {
		t.Fatalf("only %d texts took the quick way", taken)
	}
}

const upstreamMeta = `created: 2026-03-25T12:28:04.985Z
update_count: 1
kind: nested-class
title: watcher
children: []
parentPath:
  - server
`

func TestUsualMetaTakesTheQuickWay(t *testing.T) {
	ours := printMeta(archmap.Meta{Title: "HTTP: the API", Sources: []string{"**", "src/a.go"}, BodyOnly: []string{"a -> b"}, Written: map[archmap.Field]archmap.Stamp{archmap.Note: {By: archmap.Agent, Hash: "qhbcewzt"}}})
	equal(t, quickYAML(upstreamMeta) != nil && quickYAML(ours) != nil, true)
}

func TestForeignKeysAndCommentsSurvive(t *testing.T) {
	root := newRepo(t, map[string]string{"p/meta.yaml": `# About the file.

owner: {team: core} # ask first
# About the sources.
sources:
  # The heart.
  - core/ # do not split
  - gone/ # soon gone
prev_diagram: |-
  graph LR
    a --> b
# The end.
`})
	update(t, root, func(m *archmap.Map) {
		m.Elements["p"].Meta.Sources = []string{"core/", "api/"}
		m.Elements["p"].Meta.Uses = []string{"q"}
	})
	equal(t, onDisk(t, root)["p/meta.yaml"], `# About the file.
omm_format: 1

# About the sources.
sources:
  - api/
  # The heart.
  - core/ # do not split

uses:
  - q

# soon gone

owner: {team: core} # ask first
prev_diagram: |-
  graph LR
    a --> b
# The end.
`)
}

func TestForeignValuesKeepTheirMeaning(t *testing.T) {
	for _, value := range []string{
		"|2\n    indented\n  less\n", "|+\n  kept\n\n", ">-\n  folded\n  line\n\n    deeper\n  back\n", "|\n\n  blank first\n", "|2-\n  \ttab\n",
		"\"graph LR\\n  a[\\\"😀\\\"] \\\n  --> b\"\n", "'it''s\n\n  two'\n", "\n- a\n- b: c\n",
	} {
		earlier := "title: a\nforeign: " + value
		text, err := rewriteMeta(archmap.Meta{Title: "b"}, nil, earlier)
		must(t, err)
		var before, after map[string]any
		must(t, yaml.Unmarshal([]byte(earlier), &before))
		must(t, yaml.Unmarshal([]byte(text), &after))
		equal(t, after["foreign"], before["foreign"])
	}
}

func TestBrokenFilesAreNamedAndLeftAlone(t *testing.T) {
	start := map[string]string{
		"config.yaml":   "depth: many\n",
		"a/meta.yaml":   "title: x\nsources: {a: b}\n",
		"b/meta.yaml":   "title: [x\n",
		"c/meta.yaml":   "omm_format: 3\n",
		"d/diagram.mmd": strings.Repeat("x", archmap.MaxDiagram+1),
		"e/note.md":     "caf\xe9",
		"f/note.md":     "fine",
		strings.Repeat("g/", archmap.MaxDepth+1) + "note.md": "deep",
	}
	root := newRepo(t, start)
	m := mustLoad(t, root)
	var named []string
	for _, p := range m.Problems {
		named = append(named, fmt.Sprint(strings.TrimPrefix(p.File, ".omm/"), " ", p.TooLarge, " ", p.Source))
	}
	equal(t, named, []string{
		"a/meta.yaml false sources: {a: b}", "b/meta.yaml false title: [x", "c/meta.yaml false omm_format: 3", "config.yaml false depth: many",
		"d/diagram.mmd true ", "e/note.md false ", strings.Repeat("g/", archmap.MaxDepth) + "g true ",
	})
	equal(t, m.Elements["d"].Author(archmap.Diagram), archmap.Person)
	equal(t, slices.Contains(m.Elements["b"].Extra, archmap.MetaFile), true)

	update(t, root, func(m *archmap.Map) {
		for _, path := range []string{"a", "b", "c"} {
			m.Elements[path].Meta.Title = "new"
		}
		m.Elements["f"].Set(archmap.Note, "better", archmap.Person)
	})
	start["f/note.md"] = "better"
	equal(t, onDisk(t, root), start)
}

func TestHowAFileWasSavedIsNoEdit(t *testing.T) {
	fill := func(m *archmap.Map) {
		m.Ensure("p").Set(archmap.Diagram, "graph LR\n  a[\"é\"]\n", archmap.Agent)
		m.Ensure("p").Meta.Sources = []string{"src/"}
		m.Readme, m.Pages["p.md"] = "# Map\n\ntext\n", "# P\n"
	}
	for name, resave := range map[string]func(string) string{
		"crlf":   func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"padded": func(s string) string { return strings.ReplaceAll(s, "]\n", "] \n") + "\n" },
		"bom":    func(s string) string { return "\uFEFF" + s },
		"utf-16": func(s string) string {
			out := []byte{0xff, 0xfe}
			for _, r := range s {
				out = append(out, byte(r), byte(r>>8))
			}
			return string(out)
		},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			update(t, root, fill)
			for path, text := range onDisk(t, root) {
				save(t, root, path, resave(text))
			}
			m := mustLoad(t, root)
			equal(t, m.Problems, []archmap.Problem(nil))
			equal(t, []archmap.Author{m.Elements["p"].Author(archmap.Diagram), m.ReadmeAuthor()}, []archmap.Author{archmap.Agent, archmap.Outline})
			equal(t, update(t, root, fill), name == "padded")
		})
	}
}

func TestAChangedFileKeepsItsLineEndsAndBOM(t *testing.T) {
	root := newRepo(t, map[string]string{"p/note.md": "\uFEFFone\r\ntwo\r\n"})
	write(t, root, "p", archmap.Note, "one\nthree\n")
	equal(t, onDisk(t, root)["p/note.md"], "\uFEFFone\r\nthree\r\n")
}

func TestAPersonsReadmeStays(t *testing.T) {
	root := t.TempDir()
	update(t, root, func(m *archmap.Map) { m.Readme = "one\n" })
	update(t, root, func(m *archmap.Map) { m.Readme = "two\n" })
	save(t, root, "README.md", onDisk(t, root)["README.md"]+"mine\n")
	equal(t, update(t, root, func(m *archmap.Map) { *m = *archmap.New() }), false)
	equal(t, mustLoad(t, root).Readme, "two\nmine\n")
	update(t, root, func(m *archmap.Map) { m.Readme, m.ReplaceReadme = "three\n", true })
	m := mustLoad(t, root)
	equal(t, []any{m.Readme, m.ReadmeAuthor()}, []any{"three\n", archmap.Outline})
}

func TestAcknowledgeKeepsTheFirstFacts(t *testing.T) {
	e := archmap.New().Ensure("p")
	e.Set(archmap.Note, "mine", archmap.Person)
	e.Acknowledge(archmap.Note, "then")
	e.Acknowledge(archmap.Note, "now")
	equal(t, []any{e.Author(archmap.Note), e.Meta.Written[archmap.Note].InterfaceHash}, []any{archmap.Person, "then"})
	e.Set(archmap.Note, "mine, revised", archmap.Person)
	e.Acknowledge(archmap.Note, "now")
	equal(t, e.Meta.Written[archmap.Note].InterfaceHash, "now")
}
