package query

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/set"
)

// notSeen says what an empty answer did not look at. If it is about some symbols, it counts the unbound calls that have their names.
func notSeen(ix *index.Index, about []*facts.Symbol) string {
	names := map[string]bool{}
	for _, s := range about {
		names[s.Name] = s.Kind.IsFunction() && s.Name != ""
	}
	var unbound []facts.Expr
	var unparsed []string
	for _, f := range ix.Files {
		if !f.Mapped {
			continue
		}
		if ix.Linker(f) == nil {
			unparsed = append(unparsed, f.Language)
		}
		for call := range f.Calls() {
			if call.Target() == nil && (about == nil || names[call.CalledName()]) && ix.CallStatus(call) == facts.Unresolved {
				unbound = append(unbound, call)
			}
		}
	}
	var parts []string
	switch {
	case len(unbound) > 0 && about != nil:
		first := unbound[0]
		parts = append(parts, fmt.Sprintf("%s of that name whose target cannot be told, such as %s at %s:%d", plain.Count(len(unbound), "call"), first.CalledName(), first.File.Path, first.Line()))
	case len(unbound) > 0:
		parts = append(parts, plain.Count(len(unbound), "call")+" whose target cannot be told")
	}
	if len(unparsed) > 0 {
		parts = append(parts, fmt.Sprintf("%s in %s", plain.Count(len(unparsed), "file"), strings.Join(set.Sorted(unparsed), ", ")))
	}
	if skipped := len(slices.DeleteFunc(slices.Clone(ix.Skipped), func(s facts.Skip) bool { return !index.IsCode(s.Path) })); skipped > 0 {
		parts = append(parts, plain.Count(skipped, "skipped file")+" (`omm index` lists them)")
	}
	return "Not looked at: " + strings.Join(append(parts, "reflection, templates and names that are computed"), "; ") + "."
}
