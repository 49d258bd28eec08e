package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/scan"
)

func newStatusCommand(a *app) *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:     "status",
		GroupID: groupExplore,
		Short:   "Sum up each perspective, what the map covers and what is stale",
		Example: "  omm status",
		Args:    argsBetween(0, 0),
		RunE: func(*cobra.Command, []string) error {
			m, err := store.OrEmpty(a.loadMap())
			if err != nil {
				return err
			}
			a.warnOfProblems(m, "")
			m, coverage, err := a.coverage(m)
			if err != nil {
				a.notef("warning: the code was not read: %v", err)
			}
			if asJSON {
				return a.printJSON(map[string]any{"perspectives": m.Summaries(), "coverage": coverage})
			}
			a.printPerspectives(m.Summaries())
			a.printCoverage(coverage)
			return nil
		},
	}
	jsonFlag(c, &asJSON)
	return c
}

func (a *app) printPerspectives(summaries []archmap.Summary) {
	if len(summaries) == 0 {
		fmt.Fprintln(a.out, noPerspectives)
		return
	}
	fmt.Fprintf(a.out, "Perspectives: %d\n\n", len(summaries))
	for _, s := range summaries {
		var authors []string
		for _, by := range []archmap.Author{archmap.Outline, archmap.Agent, archmap.Person} {
			if n := s.Fields[by]; n > 0 {
				authors = append(authors, fmt.Sprintf("%s by %s", plain.Count(n, "field"), by))
			}
		}
		line := plain.Count(s.Elements, "element") + ", " + plain.Count(s.Diagrams, "diagram")
		if len(authors) > 0 {
			line += "; " + strings.Join(authors, ", ")
		}
		fmt.Fprintf(a.out, "  %s\n    %s\n", paint(a.out, bold, plain.Line(s.Path)), line)
	}
}

// coverage gives the map with its derived levels. The coverage is nil for one with no overall architecture.
func (a *app) coverage(m *archmap.Map) (*archmap.Map, *query.Coverage, error) {
	root, err := a.project()
	if err != nil || m.Elements[archmap.Overall] == nil {
		return m, nil, err
	}
	v, err := evidence.ReadFiles(m, root)
	if err != nil {
		return m, nil, err
	}
	return scan.Complete(root, v).Map, new(query.Status(v)), nil
}

func (a *app) printCoverage(c *query.Coverage) {
	if c == nil {
		return
	}
	a.say("", "\nCoverage: %s of %s", plain.Number(c.Files-len(c.Unowned)), plain.Count(c.Files, "source file"))
	a.sayList("Files with no owner", c.Unowned)
	a.sayList("Elements whose files are gone", c.Gone)
	a.sayList("Elements whose code changed under their text", c.Stale)
	if len(c.Unowned)+len(c.Gone)+len(c.Stale) > 0 {
		a.say("", "Next: omm scan")
	}
}
