package validate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/finding"
)

const sound = "graph LR\na -->|x| b -->|y| c\n"

func mapOf(files map[string]string) *archmap.Map {
	contents := map[string][]byte{"auth/description.md": []byte("Another perspective.")}
	for name, text := range files {
		contents[name] = []byte(text)
	}
	return store.FromFiles(contents)
}

// expect fails on a missing finding and on a surplus one. Each is "level rule file:line".
func expect(t *testing.T, findings []finding.Finding, want ...string) {
	t.Helper()
	var got []string
	for _, f := range findings {
		got = append(got, fmt.Sprintf("%s %s %s:%d", f.Level, f.Rule, strings.TrimPrefix(f.File, ".omm/p/"), f.Line))
		if f.Message == "" || f.Fix == "" || f.Line > 0 && f.Source == "" {
			t.Errorf("%+v lacks its message, remedy or source line", f)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q\n%+v", got, want, findings)
	}
}

func TestDiagramRules(t *testing.T) {
	crowd := "graph LR\n"
	for i := range 16 {
		crowd += fmt.Sprintln(i)
	}
	for text, want := range map[string]string{
		sound:                            "",
		sound + "a --- c\na ~~~ c":       "",
		sound + `a["@auth me@host.com"]`: "",
		sound + "classDef store fill:#A6E3A1,stroke-width:2px": "",

		"a -->|x| b":                       "error syntax 1",
		sound + "a[x":                      "error syntax 3",
		sound + "a(-x-)":                   "error undrawable 3",
		sound + `a["Vec<T>"]`:              "warning misleading 3",
		"graph\na -->|x| b -->|y| c":       "warning graph-declaration 1",
		sound + `a["@auht"] & b["@auht"]`:  "error ref-exists 3",
		sound + `a["@p"]`:                  "error ref-self 3",
		sound + "a & b --> c":              "warning edge-label 3",
		"graph LR\na -->|x| b":             "warning node-count 1",
		crowd:                              "warning node-count 1",
		sound + "classDef hot fill:red":    "warning classdef-name 3",
		sound + "classDef entry fill:#fff": "warning classdef-color 3",
		"erDiagram\nA ||--o{ B : has":      "warning graph-declaration 1",
		"pie\n\"a\": 1":                    "warning not-checked 1",

		sound + "a[" + strings.Repeat("x", 50_000) + "]":    "error size-limit 1",
		sound + strings.Repeat("a --- b\n", 499):            "error syntax 501",
		sound + "<<<<<<< a\na[1]\n=======\na[2]\n>>>>>>> b": "error merge-markers 3",
	} {
		findings := Map(mapOf(map[string]string{"p/diagram.mmd": text}), "")
		if want == "" {
			expect(t, findings)
		} else {
			line := strings.LastIndexByte(want, ' ')
			expect(t, findings, want[:line]+" diagram.mmd:"+want[line+1:])
		}
	}
}

func TestFolderRules(t *testing.T) {
	m := mapOf(map[string]string{
		"config.yaml":     "language: [",
		"p/diagram.mmd":   sound + "subgraph s\nend",
		"p/a/meta.yaml":   "title: x\n  y: z\n",
		"p/b/diagram.mmd": strings.Repeat(" ", 1<<20+1),
		"p/c/note.md":     "Text.\n\n```mermaid\ngraph LR\na -> b\n```\n",
		"p/c/todo.md":     "caf\xe9",
		"p/d/note.md":     "No node stands for me.",
		"p/s/note.md":     "A subgraph stands for me.",
	})
	expect(t, Map(m, "p"),
		"warning child-node diagram.mmd:1", "error yaml a/meta.yaml:2", "error size-limit b/diagram.mmd:0",
		"error syntax c/note.md:5", "error unreadable c/todo.md:0")
	expect(t, Map(m, "")[:1], "error yaml .omm/config.yaml:1")
}

func TestOwnDiagramsMayBeSmall(t *testing.T) {
	m := archmap.New()
	m.Ensure("p").Set(archmap.Diagram, "graph LR\na\n", archmap.Outline)
	expect(t, Map(m, ""))
}

func TestLongLinesAreCutAroundTheFault(t *testing.T) {
	findings, _ := File("x.mmd", "graph LR\n"+strings.Repeat("é;", 500)+"]"+strings.Repeat("é;", 500))
	if f := findings[0]; f.Column != 1001 || len(f.Source) > 250 || []rune(f.Source)[f.Caret-1] != ']' {
		t.Errorf("%+v", f)
	}
}

func TestFixFileKeepsLineEndsAndBOM(t *testing.T) {
	for name, frame := range map[string]string{"x.mmd": "\uFEFF%s", "x.md": "\uFEFF```mermaid\r\n%s```\r\n"} {
		got, fixed := FixFile(name, fmt.Sprintf(frame, "graph LR\r\na[f(x)] %% c\r\n"))
		if want := fmt.Sprintf(frame, "graph LR\r\n%% c\r\na[\"f(x)\"]\r\n"); got != want || len(fixed) != 2 {
			t.Errorf("got %q with %d fixes, want %q", got, len(fixed), want)
		}
	}
}

func TestFixTakesNoFolderThatIsThere(t *testing.T) {
	m := mapOf(map[string]string{
		"p/diagram.mmd":     "graph LR\nend[E] --> class[C]",
		"p/end/note.md":     "one",
		"p/The-End/note.md": "two",
	})
	p := m.Elements["p"]
	p.Meta.Links = map[string]string{"class": "auth"}
	p.Meta.Citations = []archmap.Citation{{From: "end", To: "class"}}
	if _, err := Fix(m, ""); err != nil {
		t.Fatal(err)
	}
	if m.Elements["p/the-end-2"].Fields[archmap.Note] != "one" || m.Elements["p/The-End"].Fields[archmap.Note] != "two" ||
		p.Meta.Links["the-class"] != "auth" || p.Meta.Citations[0] != (archmap.Citation{From: "the-end-2", To: "the-class"}) {
		t.Errorf("%+v", p)
	}
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	for data, want := range map[string]string{
		"\uFEFF---\r\ntitle: x\r\n---\r\ngraph LR\r\n]": "error syntax x.mmd:5",
		"\xff\xfe]\x00":                    "error syntax x.mmd:1",
		"graph LR\na[caf\xe9]":             "error unreadable x.mmd:0",
		"a\n<<<<<<< a\n=======\n>>>>>>> b": "error merge-markers x.mmd:2",
	} {
		findings, _ := File("x.mmd", data)
		expect(t, findings, want)
	}
}
