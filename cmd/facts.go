package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"omm/internal/query"
)

func newFactsCommand(a *app) *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:       "facts [KIND]",
		GroupID:   groupExplore,
		Short:     "List the services, links, entries, tables, settings and commands",
		Example:   "  omm facts\n  omm facts entries\n  omm facts tables --json",
		Args:      argsBetween(0, 1),
		ValidArgs: query.FactKinds,
		RunE: func(_ *cobra.Command, args []string) error {
			ix, err := a.buildIndex(nil)
			if err != nil {
				return err
			}
			kind := append(args, "")[0]
			if asJSON {
				lists, err := query.Facts(ix, kind)
				if err != nil {
					return err
				}
				return a.printJSON(lists)
			}
			text, err := query.FactsText(ix, kind)
			fmt.Fprint(a.out, text)
			return err
		},
	}
	jsonFlag(c, &asJSON)
	return c
}
