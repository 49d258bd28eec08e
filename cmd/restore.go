package cmd

import (
	"github.com/spf13/cobra"

	"omm/internal/archmap/store"
)

func newRestoreCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "restore [RUN]",
		GroupID: groupEdit,
		Short:   "Bring back the map as it was before a run",
		Long: `Bring back the map as it was before a run, by default the latest. That undoes the run and all
that came after it, and names the edits by hand among that. A restore is a run too, so it can be
undone. config.yaml stays as it is.`,
		Example:           "  omm restore      # undo the last scan or edit\n  omm restore 12   # an id from `omm runs`",
		SuggestFor:        []string{"undo", "revert"},
		Args:              argsBetween(0, 1),
		ValidArgsFunction: a.completeRuns,
		RunE: func(_ *cobra.Command, args []string) error {
			root, err := a.root()
			if err != nil {
				return err
			}
			if len(args) == 0 {
				args = []string{""}
			}
			run, changed, err := store.Restore(root, args[0])
			if changed {
				a.notef("restored the map as it was before run %s (%s); `omm restore` undoes this", run.ID, run.Command)
				if len(run.Edits) > 0 {
					a.notef("That also undid %s\n%s", store.ListEdits(run.Edits), store.HowToGetBack(root))
				}
			} else if err == nil {
				a.notef("the map is already as it was before run %s (%s)", run.ID, run.Command)
			}
			return err
		},
	}
}
