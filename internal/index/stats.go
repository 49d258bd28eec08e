package index

import (
	"cmp"
	"maps"
	"slices"

	"omm/internal/facts"
)

// LanguageStats counts the files of one language and what became of their imports.
type LanguageStats struct {
	Language   string `json:"language"`
	Parsed     bool   `json:"parsed"`
	Files      int    `json:"files"`
	Resolved   int    `json:"resolved"`
	External   int    `json:"external"`
	Unresolved int    `json:"unresolved"`
}

// Stats counts the mapped files and their import lines, the language with most files first.
func (ix *Index) Stats() []LanguageStats {
	counts := map[string]LanguageStats{}
	for _, f := range ix.Files {
		if !f.Mapped {
			continue
		}
		s := counts[f.Language]
		s.Language, s.Parsed = f.Language, EcosystemOf(f) != nil
		s.Files++
		for _, im := range f.Imports {
			switch {
			case im.Implicit:
			case im.Status == facts.Resolved:
				s.Resolved++
			case im.Status == facts.External:
				s.External++
			default:
				s.Unresolved++
			}
		}
		counts[f.Language] = s
	}
	return slices.SortedFunc(maps.Values(counts), func(a, b LanguageStats) int {
		return cmp.Or(b.Files-a.Files, cmp.Compare(a.Language, b.Language))
	})
}

// CallStats counts what became of some calls.
type CallStats struct {
	Bound    int `json:"bound"`
	External int `json:"external"`
	Unbound  int `json:"unbound"`
}

// Add counts one call.
func (s *CallStats) Add(status facts.Status) {
	switch status {
	case facts.Resolved:
		s.Bound++
	case facts.External:
		s.External++
	default:
		s.Unbound++
	}
}

// CallStats counts the calls of the mapped files, by language.
func (ix *Index) CallStats() map[string]CallStats {
	counts := map[string]CallStats{}
	for _, f := range ix.Files {
		if s := counts[f.Language]; f.Mapped && ix.Linker(f) != nil {
			for call := range f.Calls() {
				s.Add(ix.CallStatus(call))
			}
			counts[f.Language] = s
		}
	}
	return counts
}

// CallStatus says whether a call leads to the repository's code, outside it, or nowhere that omm can tell.
func (ix *Index) CallStatus(call facts.Expr) facts.Status {
	switch {
	case call.IsOutside():
		return facts.External
	case call.Target() != nil || len(ix.Linker(call.File).Possible(call)) > 0:
		return facts.Resolved
	}
	return facts.Unresolved
}
