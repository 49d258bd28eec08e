package cmd

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/settings"
	"omm/scan"
)

func newScanCommand(a *app) *cobra.Command {
	var (
		opts   scan.Options
		asJSON bool
	)
	c := &cobra.Command{
		Use:     "scan [DIR | ELEMENT | GIT-URL]",
		GroupID: groupMap,
		Short:   "Map a repository, or bring its map up to date",
		Long: `Map a repository into .omm/, or bring its map up to date.

The outline is made from the code alone and costs nothing. An agent, once you
choose one, reads the central code and explains it, within the caps, and omm
checks what it says against the code. With an ELEMENT, the agent draws the
inside of that one. With a GIT-URL, omm makes a shallow clone here first.`,
		Example: `  omm scan --agent none
  omm scan --agent claude --focus src --dry-run
  omm scan overall-architecture/store --agent codex
  omm scan --agent openai --base-url http://localhost:11434/v1 --model qwen3`,
		SuggestFor: []string{"update", "generate", "build", "map"},
		Args:       argsBetween(0, 1),
		RunE: func(c *cobra.Command, args []string) error {
			ctx, stop := signal.NotifyContext(c.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			// A second Ctrl-C ends omm at once; the map is safe from that too.
			context.AfterFunc(ctx, stop)
			if len(args) == 1 && isGitURL(args[0]) {
				if opts.DryRun {
					return errors.New("a dry run writes nothing, so it cannot clone; clone first, then `omm scan DIR --dry-run`")
				}
				dir, err := a.clone(ctx, args[0])
				if err != nil {
					return err
				}
				args[0] = dir
			}
			if err := a.scope(c, args, &opts); err != nil {
				return err
			}
			if err := a.chooseAgent(ctx, &opts, !asJSON && !opts.DryRun); err != nil {
				return err
			}
			return a.scan(ctx, opts, asJSON)
		},
	}
	flags, caps := c.Flags(), scan.DefaultCaps
	flags.StringVar(&opts.Agent.Name, "agent", "", "the model that explains the code: none, "+strings.Join(agent.Names(), ", "))
	flags.StringVar(&opts.Agent.Command, "agent-command", "", "any `PROGRAM` that reads a prompt on stdin and prints JSON")
	flags.StringVar(&opts.Agent.Model, "model", "", "the agent's model")
	flags.StringVar(&opts.Agent.BaseURL, "base-url", "", "the `URL` of the model server, where it is not the agent's usual one")
	flags.Float64Var(&opts.Caps.Cost, "max-cost", 0, fmt.Sprintf("the most to spend, in US dollars (default %g)", caps.Cost))
	flags.DurationVar(&opts.Caps.Timeout, "timeout", 0, "the longest to wait for the agent (default 5m)")
	flags.IntVar(&opts.Jobs, "jobs", 2, "how many requests may be under way at once")
	flags.BoolVar(&opts.DryRun, "dry-run", false, "print the plan and an estimate; send and write nothing")
	flags.BoolVar(&asJSON, "json", false, "print the receipt as JSON")
	scopeFlags(flags, &opts)
	_ = c.RegisterFlagCompletionFunc("agent", cobra.FixedCompletions(append(agent.Names(), agent.None), cobra.ShellCompDirectiveNoFileComp))
	return c
}

// scopeFlags are those that scan, brief and apply share.
func scopeFlags(flags *pflag.FlagSet, opts *scan.Options) {
	caps := scan.DefaultCaps
	flags.StringArrayVar(&opts.Focus, "focus", nil, "map only this `PATH`; the map remembers it, and --focus . undoes it")
	flags.IntVar(&opts.Caps.Tokens, "max-tokens", 0, fmt.Sprintf("the most tokens to send and receive in all (default %d)", caps.Tokens))
	flags.IntVar(&opts.Caps.Perspectives, "perspectives", 0, fmt.Sprintf("the most perspectives to draw (default %d)", caps.Perspectives))
	flags.IntVar(&opts.Caps.Depth, "depth", 0, fmt.Sprintf("levels for the agent; the outline fills in below (default %d)", caps.Depth))
	flags.BoolVar(&opts.Force, "force", false, "start the map again, overwriting what people and agents wrote")
}

// scope settles where a scan works, and reads the user's settings.
func (a *app) scope(c *cobra.Command, args []string, opts *scan.Options) (err error) {
	for _, name := range []string{"max-tokens", "max-cost", "timeout", "perspectives", "depth", "jobs"} {
		// Zero must not fall back to the default, which would spend what the user meant to forbid.
		if f := c.Flags().Lookup(name); f != nil && f.Changed && !isPositive(f.Value.String()) {
			return fmt.Errorf("--%s must be more than zero; to use no model, scan with --agent none", name)
		}
	}
	if opts.User, err = settings.Load(); err != nil {
		return err
	}
	if opts.Root, err = a.root(); err != nil {
		return err
	}
	from := a.dir
	if len(args) == 1 {
		if opts.Element, err = a.scanTarget(args[0]); err != nil {
			return err
		}
		if opts.Element == "" {
			from = a.resolve(args[0])
			if opts.Root, err = filepath.Abs(from); err != nil {
				return err
			}
		}
	}
	if len(args) == 1 {
		err = store.CheckNotHome(opts.Root)
	} else {
		err = store.CheckProject(opts.Root, false)
	}
	if err != nil {
		return err
	}
	// A focus is taken from where the user stands, or else from the repository's top.
	for i, focus := range opts.Focus {
		here, err := filepath.Abs(filepath.Join(from, focus))
		if _, missing := os.Stat(here); err == nil && missing == nil && !filepath.IsAbs(focus) {
			opts.Focus[i] = here
		}
	}
	return nil
}

func isPositive(value string) bool {
	return strings.ContainsAny(value, "123456789") && value[0] != '-'
}

// scanTarget is the element that the argument names, or "" for a folder.
func (a *app) scanTarget(arg string) (string, error) {
	info, err := os.Stat(a.resolve(arg))
	if err == nil && info.IsDir() && !strings.HasPrefix(filepath.ToSlash(arg), archmap.Dir+"/") {
		return "", nil
	}
	m, err := a.loadMap()
	if errors.Is(err, store.ErrNoMap) {
		return "", fmt.Errorf("%s is not a folder", arg)
	} else if err != nil {
		return "", err
	}
	e, err := findElement(a.reach(m, arg), arg)
	if err != nil {
		return "", fmt.Errorf("%s is not a folder, and %w", arg, err)
	}
	return e.Path, nil
}

// scan runs a scan with progress, and prints its receipt.
func (a *app) scan(ctx context.Context, opts scan.Options, asJSON bool) error {
	if opts.Element != "" && opts.Agent.Name == "" {
		return fmt.Errorf("the outline already reaches every file in %s; add --agent to have it drawn by one", opts.Element)
	}
	progress := startProgress(a.err)
	opts.Progress = progress.say
	receipt, err := scan.Run(ctx, opts)
	progress.stop()
	if err != nil {
		return err
	}
	if asJSON {
		err = a.printJSON(receipt)
	} else {
		a.printReceipt(opts, receipt)
	}
	if receipt.Stopped == "" || err != nil {
		return err
	}
	if opts.DryRun {
		fmt.Fprintf(a.err, "The agent would stop early: %s\n", receipt.Stopped)
		return nil
	}
	fmt.Fprintf(a.err, "%s %s\nThe map is whole, and the next scan goes on from here.\n", paint(a.err, yellow, "The agent stopped early:"), receipt.Stopped)
	return exitStopped
}
