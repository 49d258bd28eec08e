package validate

import (
	"cmp"
	"path"
	"strings"

	"omm/internal/archmap"
	"omm/internal/finding"
)

// brokenFiles reports, by element, the files at or below element that the store could not read whole.
func brokenFiles(m *archmap.Map, element string) map[string][]finding.Finding {
	byElement := map[string][]finding.Finding{}
	for _, problem := range m.Problems {
		if archmap.Within(problem.Element, element) {
			f := brokenFile(problem)
			if m.Elements[f.Element] == nil {
				f.Element = ""
			}
			byElement[f.Element] = append(byElement[f.Element], f)
		}
	}
	return byElement
}

// brokenFile gives a problem its rule: merge-markers, size-limit, yaml or unreadable.
func brokenFile(problem archmap.Problem) finding.Finding {
	f := finding.Finding{Element: problem.Element, File: problem.File, Level: finding.Error, Rule: "unreadable"}
	f.Message, f.Fix, _ = strings.Cut(problem.Message, "; ")
	switch {
	case problem.Conflict:
		f.Rule = "merge-markers"
	case problem.TooLarge:
		f.Rule = sizeLimit.name
	case path.Ext(problem.File) == ".yaml":
		f.Rule, f.Fix = "yaml", cmp.Or(f.Fix, "fix the YAML, or take the file's last good version from git")
	}
	locate(&f, problem.Source, top)
	f.Line, f.Column, f.Caret = problem.Line, 0, 0
	return f
}
