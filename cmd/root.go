// Package cmd holds omm's commands: flags, terminal output and exit codes.
package cmd

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"omm/internal/plain"
)

// exitCode ends a command that has already said why it failed.
type exitCode int

const (
	exitFailed  exitCode = 1 // an error, or findings that fail
	exitStopped exitCode = 2 // the agent stopped early and the map is valid
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// Main runs the command line of this process and returns its exit code.
func Main() int {
	out := &output{file: os.Stdout}
	a := &app{in: os.Stdin, out: out, err: os.Stderr}
	err := newRoot(a).ExecuteContext(context.Background())
	if failed := out.failed.Load(); failed != nil {
		err = *failed
	}
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	fmt.Fprintln(a.err, "error:", plain.Text(err.Error()))
	return int(exitFailed)
}

// The sections of `omm --help`.
const (
	groupMap     = "map"
	groupExplore = "explore"
	groupReview  = "review"
	groupEdit    = "edit"
	groupSetup   = "setup"
)

func newRoot(a *app) *cobra.Command {
	var showVersion bool
	cobra.EnableCommandSorting = false // help lists them as commands does, the most used first
	root := &cobra.Command{
		Use:   "omm",
		Short: "Map a repository's architecture into Mermaid diagrams that are checked against the code",
		Example: `  omm scan                               # map this repository
  omm view                               # explore the map in a browser
  omm tour                               # what to read first
  omm diff main...HEAD                   # what a branch does to the architecture
  omm overall-architecture description   # short for "omm read"; with text after it, for "omm write"`,
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          cobra.ArbitraryArgs,
		ValidArgsFunction: func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 && typed == "" {
				return nil, cobra.ShellCompDirectiveNoFileComp // only commands
			}
			return a.completeFields(c, args, typed)
		},
		RunE: func(c *cobra.Command, args []string) error {
			switch {
			case showVersion:
				a.printVersion()
				return nil
			case len(args) == 0:
				return c.Help()
			}
			return a.runShortForm(c, args)
		},
	}
	root.Flags().SetInterspersed(false) // the short form's text may start with a dash
	root.Flags().BoolVarP(&showVersion, "version", "v", false, "print omm's version")
	root.PersistentFlags().StringVarP(&a.dir, "directory", "C", ".", "run as if started in `DIR`")
	_ = root.MarkPersistentFlagDirname("directory") // it fails only for a flag that is not there
	root.SetHelpCommandGroupID(groupSetup)
	root.SetCompletionCommandGroupID(groupSetup)
	root.AddGroup(
		&cobra.Group{ID: groupMap, Title: "Make the map:"},
		&cobra.Group{ID: groupExplore, Title: "Explore it:"},
		&cobra.Group{ID: groupReview, Title: "Review changes:"},
		&cobra.Group{ID: groupEdit, Title: "Edit it:"},
		&cobra.Group{ID: groupSetup, Title: "Set up:"},
	)
	root.AddCommand(commands(a)...)
	root.SetFlagErrorFunc(explainFlagError)
	adoptBuiltIns(root)
	return root
}
