package oracle

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// fragments are what a mutation inserts in a flowchart: every token of the language, and near misses.
var fragments = strings.Split(strings.Join([]string{
	" ¦  ¦\t¦\n¦\n\n¦\r\n¦;¦,¦:¦:::¦&¦ & ¦#¦*¦^¦<¦>¦=¦~¦-¦.¦/¦\\¦|¦!¦?¦$¦%¦+¦'¦`¦\"¦\"\"¦\"`¦`\"¦_¦@¦@{¦e1@",
	"[¦]¦(¦)¦{¦}¦[[¦]]¦((¦))¦(((¦)))¦([¦])¦[(¦)]¦{{¦}}¦[/¦/]¦[\\¦\\]¦(-¦-)¦[|",
	"--¦-->¦ --> ¦---¦-.¦.-¦-.->¦==¦==>¦===¦~~~¦--o¦--x¦<-->¦o--o¦x--x¦->¦ -- text --> ¦|label|¦o¦x¦v¦0¦12",
	"end¦\nend\n¦graph¦flowchart¦subgraph¦\nsubgraph s\n¦class¦classDef¦style¦linkStyle¦default¦interpolate",
	"click ¦call ¦href ¦_blank¦direction¦direction LR¦LR¦TD¦accTitle: ¦accDescr {¦%%¦%% note¦%%{init: {}}%%¦---\n¦```",
	"#quot;¦#35;¦&amp;¦<br/>¦<b>¦\\n¦é¦中¦😀¦\u00a0¦\ufeff¦[\"label\"]¦@{ shape: cyl }¦fill:#f00",
}, "¦"), "¦")

// Mutations returns n different texts, none of them in texts, each one to three changes away from one that is.
func Mutations(texts []string, n int, seed uint64) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	seen := map[string]bool{}
	for _, text := range texts {
		seen[text] = true
	}
	var mutations []string
	for len(mutations) < n {
		text := pick(texts)
		fragments := languageOf(text).fragments
		for range 1 + random.IntN(5)/3 + random.IntN(8)/7 {
			text = mutate(random, text, pick(fragments), pick(texts))
		}
		if !seen[text] {
			seen[text] = true
			mutations = append(mutations, text)
		}
	}
	return mutations
}

func mutate(random *rand.Rand, text, fragment, other string) string {
	runes := []rune(text)
	i := random.IntN(len(runes) + 1)
	// Most changes spare the first line, as any change there gives the same verdict.
	if header := slices.Index(runes, '\n'); i < header && random.IntN(5) > 0 {
		i = header + random.IntN(len(runes)-header+1)
	}
	before, after := string(runes[:i]), func(skip int) string { return string(runes[min(i+skip, len(runes)):]) }
	lines := strings.Split(text, "\n")
	line := 1 + random.IntN(len(lines))
	switch random.IntN(10) {
	case 0, 1, 2:
		return before + fragment + after(0)
	case 3, 4:
		return before + fragment + after(1+random.IntN(3))
	case 5, 6:
		return before + after(1+random.IntN(4))
	case 7:
		others := strings.Split(other, "\n")
		lines = slices.Insert(lines, line, others[random.IntN(len(others))])
	case 8:
		lines = slices.Delete(lines, line-1, line)
	default:
		return before + string(runes[i:min(i+1+random.IntN(8), len(runes))]) + after(0)
	}
	return strings.Join(lines, "\n")
}
