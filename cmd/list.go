package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/plain"
)

func newListCommand(a *app) *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:        "list",
		GroupID:    groupExplore,
		Short:      "List the perspectives",
		Example:    "  omm list",
		SuggestFor: []string{"ls"},
		Args:       argsBetween(0, 0),
		RunE: func(*cobra.Command, []string) error {
			root, err := a.root()
			if err != nil {
				return err
			}
			m, err := store.OrEmpty(store.LoadNames(root, "", 1))
			if err != nil {
				return err
			}
			names := pathsOf(m.Children(""))
			if asJSON {
				return a.printJSON(map[string]any{"perspectives": names})
			}
			if len(names) == 0 {
				a.notef(noPerspectives)
			}
			for _, name := range names {
				fmt.Fprintln(a.out, plain.Line(name))
			}
			return nil
		},
	}
	jsonFlag(c, &asJSON)
	return c
}

func pathsOf(elements []*archmap.Element) []string {
	paths := make([]string, len(elements))
	for i, e := range elements {
		paths[i] = e.Path
	}
	return paths
}
