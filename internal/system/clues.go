package system

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/lang"
	"omm/internal/plain"
)

// cluesPerKind is how many clues of one kind a file keeps.
const cluesPerKind = 3

// Clues lists, for each file, its first few entries and effects of each kind.
func Clues(ix *index.Index) map[string][]facts.Clue {
	s, byFile := Of(ix), map[string][]facts.Clue{}
	add := func(kind string, at facts.Place) {
		if kind != "" {
			byFile[at.File] = append(byFile[at.File], facts.Clue{Kind: kind, Line: at.Line})
		}
	}
	entryKinds := map[facts.EntryKind]string{facts.HTTP: "route", facts.Consumer: "queue"}
	effectKinds := map[facts.EffectKind]string{facts.Requests: "http", facts.Publishes: "queue", facts.Reads: "database", facts.Writes: "database", facts.Runs: "subprocess"}
	for _, e := range s.Entries {
		add(entryKinds[e.Kind], e.Place)
	}
	for call, effects := range s.Effects {
		for _, e := range effects {
			add(effectKinds[e.Kind], call.Place())
		}
	}
	for file, clues := range byFile {
		slices.SortFunc(clues, func(a, b facts.Clue) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Kind, b.Kind)) })
		text, _ := ix.Text(file) // one that has gone since has no lines
		byFile[file] = quoted(slices.Compact(clues), strings.Split(text, "\n"))
	}
	return byFile
}

func quoted(clues []facts.Clue, lines []string) (kept []facts.Clue) {
	counts := map[string]int{}
	for _, c := range clues {
		if counts[c.Kind]++; counts[c.Kind] > cluesPerKind || c.Line > len(lines) {
			continue
		}
		line := lines[c.Line-1]
		if strings.HasSuffix(line, "(") && c.Line < len(lines) {
			line += "\n" + lines[c.Line]
		}
		// A quote must still be found in its file, so it has no ellipsis.
		c.Quote = strings.TrimSuffix(plain.Shorten(plain.Line(line), lang.MaxName), "…")
		kept = append(kept, c)
	}
	return kept
}
