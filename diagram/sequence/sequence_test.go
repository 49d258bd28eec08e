package sequence_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"omm/diagram/oracle"
	"omm/diagram/sequence"
)

func TestPrintAndParse(t *testing.T) {
	d := &sequence.Diagram{
		Title: "Refresh",
		Participants: []sequence.Participant{
			{ID: "user", Label: "user", Shape: sequence.Actor}, {ID: "api", Label: "internal/api"}, {ID: "db", Label: "Postgres", Shape: sequence.Database}, {ID: "job", Label: "job"},
		},
		Boxes: []sequence.Box{{Title: "Server", Color: "teal", Members: []string{"api", "db"}}},
		Steps: []sequence.Step{
			sequence.Autonumber{Start: 10, Step: 5},
			sequence.Message{From: "user", To: "api", Text: `Get("/a#b"); i < n`, Arrow: sequence.Call, Activates: true},
			sequence.Block{Kind: sequence.Alt, Sections: []sequence.Section{
				{Label: "found", Steps: []sequence.Step{sequence.Message{From: "api", To: "job", Text: "List<T>\nnext", Arrow: sequence.Async, Creates: true}}},
				{Steps: []sequence.Step{sequence.Note{Place: sequence.Over, At: "api", Through: "db", Text: "wrap: no"}}},
			}},
			sequence.Message{From: "job", To: "db", Arrow: sequence.Lost, DestroysFrom: true, CentralTo: true},
			sequence.Activation{Of: "api", Ends: true},
		},
	}
	const want = `sequenceDiagram
    title Refresh
    actor user
    box teal Server
        participant api as internal/api
        participant db@{"type": "database"} as Postgres
    end
    autonumber 10 5
    user->>+api: Get("/a#35;b")#59; i < n
    alt found
        create participant job
        api-)job: List#lt;T><br/>next
    else
        Note over api,db: wrap#58; no
    end
    destroy job
    job-x()db:
    deactivate api
`
	if got := sequence.Print(d); got != want {
		t.Errorf("got\n%s", got)
	}
	if back, errs := sequence.Parse(want); errs != nil || !reflect.DeepEqual(back, d) {
		t.Errorf("%v\ngot  %+v\nwant %+v", errs, back, d)
	}
}

// story lists the messages and notes of a diagram, as its reader sees them.
func story(d *sequence.Diagram, steps []sequence.Step) (lines []string) {
	label := func(id string) string {
		if i := slices.IndexFunc(d.Participants, func(p sequence.Participant) bool { return p.ID == id }); i >= 0 && d.Participants[i].Label != "" {
			return d.Participants[i].Label
		}
		return id
	}
	for _, step := range steps {
		switch s := step.(type) {
		case sequence.Message:
			lines = append(lines, fmt.Sprintf("%q %s %q %q", label(s.From), s.Arrow, label(s.To), s.Text))
		case sequence.Note:
			lines = append(lines, fmt.Sprintf("%q %q", label(s.At), s.Text))
		case sequence.Block:
			for _, section := range s.Sections {
				if s.Kind != sequence.Rect {
					lines = append(lines, fmt.Sprintf("%s %q", s.Kind, section.Label))
				}
				lines = append(lines, story(d, section.Steps)...)
			}
		}
	}
	return lines
}

func TestAnyTextStaysText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1500 {
		d := oracle.Sequence(random)
		text := sequence.Print(d)
		back, errs := sequence.Parse(text)
		if errs != nil || sequence.Pitfalls(back) != nil {
			t.Fatalf("%v %v\n%s", errs, sequence.Pitfalls(back), text)
		}
		if got, want := story(back, back.Steps), story(d, d.Steps); !slices.Equal(got, want) {
			t.Fatalf("got  %s\nwant %s\n%s", got, want, text)
		}
	}
}

func TestFaults(t *testing.T) {
	for body, want := range map[string]string{
		"A->>B\nA=>B: x\nA->>B: fine":    `2:6 the line ends too soon: expected ":"|3:3 expected an arrow after "A=", and found ">B: x"`,
		"A->>B: first; then":             `2:15 a ";" ends the statement, and what follows it is none`,
		"A->>End: x\nLink->>B: y":        `2:5 Mermaid takes "End" for a keyword|3:1 Mermaid takes "Link" for a keyword`,
		"loop x\nelse\nA->>B: x":         `2:1 this "loop" has no end|3:1 "else" can only stand directly in "alt"`,
		"A->>+B\nB-->>-A: x":             `2:7 the line ends too soon: expected ":"`,
		"%% 注\n  B-->>-A: x":             `3:3 "B" is deactivated, but is not active`,
		"autonumber \nA->>B: x":          `2:12 Mermaid misses this line's end, as a space comes before it`,
		"box x\nA->>B: x\nend":           `3:1 a box holds only participants`,
		"A->>B: see #12":                 `2:12 "#" starts a comment, so Mermaid drops "#12"`,
		"activate C":                     `2:1 "C" is activated, but is no participant`,
		"A->>B: C4Container":             `2:8 Mermaid takes any text that holds this word for a C4 diagram`,
		strings.Repeat(" ", 1<<20) + "x": `1:1 the diagram is larger than 1 MB`,
	} {
		d, errs := sequence.Parse("sequenceDiagram\n" + body)
		var got []string
		for _, e := range append(errs, sequence.Pitfalls(d)...) {
			got = append(got, fmt.Sprintf("%d:%d %s", e.Line, e.Column, e.Message))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%.60q: got %q", body, got)
		}
	}
	if d, _ := sequence.Parse("sequenceDiagram\nloop x\nA->>\nA->>B: kept"); len(story(d, d.Steps)) != 2 {
		t.Errorf("the sound statements are lost: %+v", d)
	}
}
