package cmd

import (
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"omm/internal/archmap/store"
	"omm/internal/plain"
)

func newRunsCommand(a *app) *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:        "runs",
		GroupID:    groupEdit,
		Short:      "List the scans and edits that can be undone, newest first",
		Example:    "  omm runs\n  omm runs --json   # with each scan's receipt",
		SuggestFor: []string{"log", "history"},
		Args:       argsBetween(0, 0),
		RunE: func(*cobra.Command, []string) error {
			runs, err := a.runs()
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(map[string]any{"runs": runs})
			}
			if len(runs) == 0 {
				a.notef("%v", store.ErrNoRuns)
			}
			table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
			for _, run := range runs {
				fmt.Fprintf(table, "%s\t%s\t%s\n", run.ID, run.Time.Local().Format(time.DateTime), plain.Line(run.Command))
			}
			return table.Flush()
		},
	}
	jsonFlag(c, &asJSON)
	return c
}

func (a *app) runs() ([]store.Run, error) {
	root, err := a.root()
	if err != nil {
		return nil, err
	}
	return store.Runs(root)
}

// completeRuns completes the first argument with a run's id.
func (a *app) completeRuns(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var ids []string
	if runs, err := a.runs(); err == nil && len(args) == 0 {
		for _, run := range runs {
			ids = append(ids, run.ID+"\t"+plain.Line(run.Command))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
