package answer

import (
	"slices"
	"strings"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/words"
)

// endings are the words for the last state of a thing that is kept no longer, and for what puts it there.
const endings = "remove delete gone drop discard destroy purge trim evict del"

// enters gives the names by which a cited text moves something into a state that it does not spell out:
// a word for deleting, or a function whose body names the state.
func (p *prover) enters(state *end, f *facts.File, at evidence.Passage, text string) []string {
	if !p.ofStates {
		return nil
	}
	stems := func(text string) (all []string) {
		for _, word := range words.Lower(text) {
			all = append(all, words.Stem(word))
		}
		return all
	}
	wanted := stems(state.id)
	if last := stems(endings); slices.ContainsFunc(stems(state.id+" "+state.title), func(stem string) bool { return slices.Contains(last, stem) }) {
		wanted = append(wanted, last...)
	}
	says := func(text string) []string {
		return slices.DeleteFunc(words.Lower(text), func(word string) bool { return len(word) < minName || !slices.Contains(wanted, words.Stem(word)) })
	}
	if known := says(text); len(known) > 0 {
		return known
	}
	for x := range f.All() {
		if !x.IsCall() || x.Line() < at.Line || x.Line() > at.Last {
			continue
		}
		for use := range p.graph.Targets(x) {
			if use.To.File.Mapped && use.To.Kind.IsFunction() && len(says(p.source(use.To))) > 0 {
				return []string{x.CalledName()}
			}
		}
	}
	return nil
}

// source is the lines of a symbol, or "" if its file cannot be read.
func (p *prover) source(s *facts.Symbol) string {
	text, _ := p.v.Index.Text(s.File.Path)
	lines := strings.Split(text, "\n")
	return strings.Join(lines[min(s.Line-1, len(lines)):min(s.EndLine, len(lines))], "\n")
}
