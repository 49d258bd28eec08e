package cmd

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/scan"
)

func newRefsCommand(a *app) *cobra.Command {
	var reverse, asJSON bool
	c := &cobra.Command{
		Use:               "refs [--reverse] ELEMENT",
		GroupID:           groupExplore,
		Short:             "List the diagrams that point at an element",
		Long:              "List the diagrams that point at an element, by @name or by a link in meta.yaml.",
		Example:           "  omm refs data-flow\n  omm refs --reverse overall-architecture",
		Args:              argsBetween(1, 1),
		ValidArgsFunction: a.completeElements,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.refs(args[0], reverse, asJSON)
		},
	}
	c.Flags().BoolVar(&reverse, "reverse", false, "list what the element's own diagram points at")
	jsonFlag(c, &asJSON)
	return c
}

func (a *app) refs(typed string, reverse, asJSON bool) error {
	m, err := a.loadMap()
	if err != nil {
		return err
	}
	m = a.expand(m, scan.Selection{})
	e, err := lookAt(m, typed)
	if err != nil {
		return err
	}
	a.warnOfProblems(m, "")
	heading, none := "Referenced by:", "No element references "+e.Path+"."
	var refs []archmap.Ref
	var lines []string
	if reverse {
		heading, none = e.Path+" references:", e.Path+" does not reference any other element."
		refs = m.RefsFrom(e)
	} else {
		refs = m.RefsTo(e.Path)
	}
	if asJSON {
		return a.printJSON(map[string]any{"element": e.Path, "refs": append([]archmap.Ref{}, refs...)})
	}
	for _, ref := range refs {
		line := "← " + ref.From
		if reverse {
			line = "→ " + ref.To
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		heading = none
	}
	fmt.Fprintln(a.out, plain.Line(heading))
	for _, line := range lines {
		fmt.Fprintln(a.out, " ", plain.Line(line))
	}
	return nil
}
