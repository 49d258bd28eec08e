package diagram_test

import (
	"testing"

	"omm/diagram"
	"omm/diagram/er"
	"omm/diagram/oracle"
	"omm/diagram/sequence"
)

// otherRows are sequence and entity diagrams, with what Mermaid made of them.
func otherRows(t testing.TB) []oracle.Row {
	rows, err := oracle.ReadFiles("testdata/sequence.jsonl", "testdata/er.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestSequencesAndEntitiesAgreeWithMermaid(t *testing.T) {
	for _, row := range otherRows(t) {
		if diff := row.Differs(); diff != "" {
			t.Errorf("%s\n%s", diff, row.Text)
		}
	}
}

func FuzzSequencesAndEntities(f *testing.F) {
	for _, row := range otherRows(f) {
		f.Add(row.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkReader(t, text, sequence.Parse, sequence.Pitfalls, sequence.Print)
		checkReader(t, text, er.Parse, er.Pitfalls, er.Print)
	})
}

// checkReader wants each fault described, and whatever was made out printed as a valid diagram.
func checkReader[D any](t *testing.T, text string, parse func(string) (D, []diagram.Error), pitfalls func(D) []diagram.Error, write func(D) string) {
	d, errs := parse(text)
	for _, e := range append(errs, pitfalls(d)...) {
		if e.Line < 1 || e.Offset > len(text) || e.Message == "" || e.Fix == "" {
			t.Errorf("%+v lacks its place, message or remedy", e)
		}
	}
	printed := write(d)
	if _, errs := parse(printed); errs != nil && errs[0].Kind != diagram.TooLarge {
		t.Errorf("%v\n%s", errs, printed)
	}
}
