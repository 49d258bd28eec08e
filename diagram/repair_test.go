package diagram_test

import (
	"strings"
	"testing"

	"omm/diagram"
	"omm/diagram/oracle"
)

func TestRepair(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"graph-state --> b\nb --> graph-state:::x\nclass b,graph-state x\nstyle graph-state fill:red\nclick graph-state \"u\"\nc[\"graph-state\"]",
			"the-graph-state[\"graph-state\"] --> b\nb --> the-graph-state:::x\nclass b,the-graph-state x\nstyle the-graph-state fill:red\nclick the-graph-state \"u\"\nc[\"graph-state\"]"},
		{"a --> end[Done]\nthe-end", "a --> the-end-2[Done]\nthe-end"},
		{"a --> call\ncall --> b", "a --> the-call[\"call\"]\nthe-call --> b"},
		{"subgraph s\nend-user[U] --> a\nend", "subgraph s\nthe-end-user[U] --> a\nend"},
		{"subgraph class-a\nx\nend\ny --> class-a", "subgraph the-class-a[\"class-a\"]\nx\nend\ny --> the-class-a"},
		{"a[f(x)] --> b(g[0]) --> c{{a{b}}}", `a["f(x)"] --> b("g[0]") --> c{{"a{b}"}}`},
		{"a[/api/users] --> b[app/[id]/page] --> c[(db (x))] --> d[(a) or (b)]", `a["/api/users"] --> b["app/[id]/page"] --> c[("db (x)")] --> d["(a) or (b)"]`},
		{"a[@auth] -->|me@host| b[x<br/>(y) #35;]", `a["@auth"] -->|"me@host"| b["x<br/>(y) #35;"]`},
		{"a[x@1]-->|y@2|b[z@3]", `a["x@1"]-->|"y@2"|b["z@3"]`},
		{`a[say "hi" now] --> b["a \"b\" c"] --> c[ "x" ]`, `a["say #quot;hi#quot; now"] --> b["a #quot;b#quot; c"] --> c["x"]`},
		{"a [A] --> b\nclass a, b,  c x\nclass a, x", "a[A] --> b\nclass a,b,c x\nclass a, x"},
		{"a[\"`**x** `y` z`\"]", "a[\"`**x** #96;y#96; z`\"]"},
		{"a -->|x|   b", "a -->|x| b"},
		{"subgraph API (v2), old\nend\nsubgraph s[T (1)] \nend", "subgraph \"API (v2), old\"\nend\nsubgraph s[\"T (1)\"]\nend"},
		{"  a --> b %% why\r\n  b; %%x\r\n", "  %% why\r\n  a --> b\r\n  %%x\r\n  b;\r\n"},
		{"a\n%%\nb\n```\n", "a\nb\n"},
		{"a -->|x|  end-a[E]\nend-a --> b", "a -->|x| the-end-a[E]\nthe-end-a --> b"},
		// Half a renaming would split the node.
		{"end-a --> b\nb -> end-a", ""},
		// These have more than one answer.
		{"a[x --> b[y]\nc[\"x] --> d\ne -> f", ""},
	} {
		if c.want == "" {
			c.want = c.text
		} else if _, errs := diagram.Parse("graph LR\n" + c.want); len(errs) > 0 {
			t.Errorf("%q: %v", c.want, errs)
		}
		if got := diagram.Repair("graph LR\n"+c.text, nil).Text; got != "graph LR\n"+c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}

func TestRepairFenceAndTakenIDs(t *testing.T) {
	m := diagram.Repair("```mermaid\ngraph LR\nend[E]\n```\n", func(id string) bool { return id == "the-end" })
	if m.Text != "graph LR\nthe-end-2[E]\n" || m.Renamed["end"] != "the-end-2" || len(m.Faults) != 2 {
		t.Errorf("%+v", m)
	}
}

func TestRepairGoesPastTheErrorLimit(t *testing.T) {
	if got := diagram.Repair("graph LR\n"+strings.Repeat("a[f(x)]\n", 700), nil).Text; strings.Count(got, `a["f(x)"]`) != 700 {
		t.Error(got)
	}
}

// checkAnyText holds what is true of every text.
func checkAnyText(t *testing.T, text string) {
	t.Helper()
	f, errs := diagram.Parse(text)
	if f == nil {
		return
	}
	for _, e := range append(errs, diagram.Pitfalls(f)...) {
		if e.Offset > len(text) || e.Line != 1+strings.Count(text[:e.Offset], "\n") || e.Column < 1 || e.Message == "" || e.Fix == "" {
			t.Fatalf("%q: bad fault %#v", text, e)
		}
	}
	if _, errs := diagram.Parse(diagram.Print(f)); len(errs) > 0 && len(f.Edges) <= diagram.MaxEdges {
		t.Fatalf("%q: printed, it has %v\n%s", text, errs, diagram.Print(f))
	}
	repaired := diagram.Repair(text, nil).Text
	if again := diagram.Repair(repaired, nil).Text; again != repaired {
		t.Fatalf("%q is repaired to %q, then to %q", text, repaired, again)
	}
	if _, left := diagram.Parse(repaired); len(errs) == 0 && len(left) > 0 {
		t.Fatalf("%q was valid until it was repaired to %q", text, repaired)
	}
}

func TestMutatedTexts(t *testing.T) {
	for _, text := range oracle.Mutations(oracle.Texts(generatedRows(t)), 10_000, 1) {
		checkAnyText(t, text)
	}
}

func FuzzParse(f *testing.F) {
	for i, row := range generatedRows(f) {
		if i%8 == 0 {
			f.Add(row.Text)
		}
	}
	f.Fuzz(checkAnyText)
}
