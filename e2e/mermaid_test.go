//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/diagram"
	"omm/diagram/er"
	"omm/diagram/oracle"
	"omm/diagram/sequence"
)

// askMermaid returns what the real Mermaid's parser makes of each text. Starting it takes
// seconds, so give it all texts at once.
func askMermaid(t *testing.T, texts ...string) []oracle.Row {
	t.Helper()
	s := newSandbox(t, nil)
	rows, err := oracle.Ask(s.command("node", filepath.Join(toolsDir, "oracle.mjs"), "11"), texts)
	if err != nil || len(rows) != len(texts) {
		t.Fatalf("%d answers for %d texts: %v", len(rows), len(texts), err)
	}
	return rows
}

// mermaidAccepts fails the test unless Mermaid accepts each text, and reads it as omm does.
func mermaidAccepts(t *testing.T, texts ...string) {
	t.Helper()
	for _, row := range askMermaid(t, texts...) {
		if !row.Valid {
			t.Errorf("Mermaid rejects this: %s\n%s", row.Error, row.Text)
		} else if diff := row.Differs(); diff != "" {
			t.Errorf("%s\n%s", diff, row.Text)
		}
	}
}

// awkwardCharts returns charts whose ids are by turns safe ones and raw names.
func awkwardCharts(n int, seed uint64) (charts []*diagram.Flowchart, texts []string) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range n {
		id := diagram.SafeID
		if i%2 == 1 {
			id = func(name string) string { return name }
		}
		f := oracle.Chart(random, id)
		charts, texts = append(charts, f), append(texts, diagram.Print(f))
	}
	return charts, texts
}

// awkwardOthers returns n sequence diagrams and n entity diagrams.
func awkwardOthers(n int, seed uint64) (texts []string) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range n {
		texts = append(texts, sequence.Print(oracle.Sequence(random)), er.Print(oracle.Entities(random)))
	}
	return texts
}

func mutatedTexts(t *testing.T, n int, seed uint64) []string {
	return mutationsOf(t, "generated.jsonl", n, seed)
}

func mutationsOf(t *testing.T, file string, n int, seed uint64) []string {
	t.Helper()
	rows, err := oracle.ReadFiles(filepath.Join("..", "diagram", "testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	return oracle.Mutations(oracle.Texts(rows), n, seed)
}

func TestMermaidAcceptsWhatWePrint(t *testing.T) {
	_, texts := awkwardCharts(400, 1)
	mermaidAccepts(t, append(texts, awkwardOthers(400, 1)...)...)
}

func TestMermaidAcceptsWhatWeMend(t *testing.T) {
	var texts []string
	for _, text := range mutatedTexts(t, 4000, 2) {
		mended := diagram.Repair(text, nil).Text
		if _, errs := diagram.Parse(mended); mended != text && len(errs) == 0 {
			texts = append(texts, mended)
		}
	}
	if len(texts) < 100 {
		t.Fatalf("only %d texts were mended", len(texts))
	}
	mermaidAccepts(t, texts...)
}

func TestMermaidAgreesOnMutations(t *testing.T) {
	var diffs []string
	rows := askMermaid(t, slices.Concat(
		mutatedTexts(t, 2000, 3), mutationsOf(t, "sequence.jsonl", 1000, 3), mutationsOf(t, "er.jsonl", 1000, 3))...)
	for _, row := range rows {
		if diff := row.Differs(); diff != "" {
			diffs = append(diffs, fmt.Sprintf("%q: %s", row.Text, diff))
		}
	}
	if len(diffs) > len(rows)/1000 {
		t.Errorf("%d of %d differ:\n%s", len(diffs), len(rows), strings.Join(diffs, "\n"))
	}
}

func TestUpstreamValidatesWhatWePrint(t *testing.T) {
	_, texts := awkwardCharts(400, 4)
	s := newSandbox(t, nil)
	for i, text := range texts {
		s.write(fmt.Sprintf(".omm/p%d/diagram.mmd", i), text)
	}
	for line := range strings.Lines(s.ok("node", npmTool("oh-my-mermaid/dist/cli.js"), "validate")) {
		// It counts nodes its own way, and the charts are small.
		if strings.Contains(line, "warning [") && !strings.Contains(line, "[node-count]") {
			t.Error(line)
		}
	}
}
