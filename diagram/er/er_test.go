package er_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"omm/diagram/er"
	"omm/diagram/oracle"
)

func TestPrintAndParse(t *testing.T) {
	d := &er.Diagram{
		Direction: "LR",
		Entities: []er.Entity{{ID: "users", Label: "auth.users"}, {ID: "feeds", Attributes: []er.Attribute{
			{Type: "bigint", Name: "user_id", Keys: []er.Key{er.Primary, er.Foreign}},
			{Type: "double precision", Name: "pk", Comment: `in "%"`},
		}}},
		Relationships: []er.Relationship{{From: "users", To: "feeds", Label: "owns", ToCount: er.ZeroOrMore, Dashed: true}},
	}
	const want = `erDiagram
    direction LR
    users["auth.users"]
    feeds {
        bigint user_id PK, FK
        ` + "`double precision` `pk`" + ` "in #quot;#37;#quot;"
    }
    users ||..o{ feeds : "owns"
`
	if got := er.Print(d); got != want {
		t.Errorf("got\n%s", got)
	}
	if back, errs := er.Parse(want); errs != nil || !reflect.DeepEqual(back, d) {
		t.Errorf("%v\ngot  %+v\nwant %+v", errs, back, d)
	}
}

// content lists the attributes and relationships of a diagram, as its reader sees them.
func content(d *er.Diagram) (lines []string) {
	labels := map[string]string{}
	for _, e := range d.Entities {
		labels[e.ID] = e.Label
		for _, a := range e.Attributes {
			lines = append(lines, fmt.Sprintf("%q %q %q %q %v", cmp.Or(e.Label, e.ID), cmp.Or(a.Type, " "), cmp.Or(a.Name, " "), a.Comment, a.Keys))
		}
	}
	for _, r := range d.Relationships {
		r.From, r.To = cmp.Or(labels[r.From], r.From), cmp.Or(labels[r.To], r.To)
		lines = append(lines, fmt.Sprintf("%#v", r))
	}
	return lines
}

func TestAnyTextStaysText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1500 {
		d := oracle.Entities(random)
		text := er.Print(d)
		back, errs := er.Parse(text)
		if errs != nil || er.Pitfalls(back) != nil {
			t.Fatalf("%v %v\n%s", errs, er.Pitfalls(back), text)
		}
		if got, want := content(back), content(d); !slices.Equal(got, want) {
			t.Fatalf("got  %s\nwant %s\n%s", got, want, text)
		}
	}
}

func TestFaults(t *testing.T) {
	for body, want := range map[string]string{
		"A ||--o{ B\nC --> D : x":                  `2:11 the line ends too soon: expected ":" and a label|3:3 expected a cardinality, and found "--> D : x"`,
		"t {\nint 2fa\nint ok\nint id PK FK\n}\nu": `3:5 expected a name after the type "int", and found "2fa"|5:11 expected an attribute's type, and found "FK"`,
		"a/b {\nint id PK\n}":                      `2:2 expected an entity's name, and found "/b {"`,
		"t {\nint id":                              `2:3 "{" is never closed`,
		"A ||--|| B : has many":                    `2:18 a label of several words needs quotes`,
		"t {\ntime with zone at\n}":                `3:11 Mermaid takes "zone" for the type of a further attribute`,
		"subgraph s\ns\nend":                       `2:1 this subgraph holds an entity with its own id`,
		"subgraph s\nA":                            `2:1 this subgraph has no end`,
		"A ||--|| B : belongs with":                `2:22 a label ends after one word, so Mermaid draws "with" as an entity`,
		`A ||--|| B : "direction lr"`:              `2:1 Mermaid drops this line, as it holds a direction statement`,
	} {
		d, errs := er.Parse("erDiagram\n" + body)
		var got []string
		for _, e := range append(errs, er.Pitfalls(d)...) {
			got = append(got, fmt.Sprintf("%d:%d %s", e.Line, e.Column, e.Message))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q", body, got)
		}
	}
}
