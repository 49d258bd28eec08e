package cmd

import (
	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
)

func newInitCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "init",
		GroupID: groupSetup,
		Short:   "Make an empty .omm/ (scan and write do so by themselves)",
		Example: "  omm init",
		Args:    argsBetween(0, 0),
		RunE: func(_ *cobra.Command, _ []string) error {
			root, err := a.root()
			if err != nil {
				return err
			}
			made, err := store.Init(root)
			if made {
				a.notef("Created %s/ directory in %s. Run `omm scan` to fill it.", archmap.Dir, root)
			} else if err == nil {
				a.notef("%s/ already initialized.", archmap.Dir)
			}
			return err
		},
	}
}
