package main

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"omm/diagram/oracle"
)

var (
	mutations    = flag.Int("mutations", 20_000, "mutated diagrams of each type in the mermaid suite")
	mutationSeed = flag.Uint64("seed", 1, "the seed of those mutations")
)

func init() { suites["mermaid"] = mermaidAgreement }

// mermaidAgreement compares the parsers with Mermaid 11 on the texts of the
// inputs' *.jsonl files, whose rows are {"id", "text"}, and on mutations of them.
func mermaidAgreement(b *bench) error {
	files, err := filepath.Glob(filepath.Join(b.inputs, "*.jsonl"))
	if err != nil || len(files) == 0 {
		fmt.Println("\nSkipped: the inputs hold no *.jsonl file of diagrams.")
		return err
	}
	given, err := oracle.ReadFiles(files...)
	if err != nil || len(given) == 0 {
		return err
	}
	byType := map[string][]string{}
	for _, text := range oracle.Texts(given) {
		byType[oracle.Type(text)] = append(byType[oracle.Type(text)], text)
	}
	header("texts", "count", "valid in Mermaid", "same verdict", "same verdict and content")
	var diffs []string
	for _, name := range slices.Sorted(maps.Keys(byType)) {
		texts := byType[name]
		mermaid := b.command(b.scratch, "node", filepath.Join(b.tools, "oracle.mjs"), "11")
		rows, err := oracle.Ask(mermaid, append(texts, oracle.Mutations(texts, *mutations, *mutationSeed)...))
		if err != nil {
			return err
		}
		diffs = slices.Concat(diffs, agreement(name+", as given", rows[:len(texts)]), agreement(name+", mutated", rows[len(texts):]))
	}
	fmt.Println()
	for _, diff := range diffs {
		fmt.Println("-", diff)
	}
	return nil
}

// agreement prints a row of the table, and returns the differences.
func agreement(name string, rows []oracle.Row) (diffs []string) {
	valid, verdicts := 0, 0
	for _, r := range rows {
		if r.Valid {
			valid++
		}
		if r.Verdict() == "" {
			verdicts++
		}
		if diff := r.Differs(); diff != "" {
			diffs = append(diffs, fmt.Sprintf("%.160q in %.600q", diff, r.Text))
		}
	}
	share := func(n int) string { return fmt.Sprintf("%d (%.3f%%)", n, 100*float64(n)/float64(len(rows))) }
	row(name, len(rows), valid, share(verdicts), share(len(rows)-len(diffs)))
	return diffs
}
