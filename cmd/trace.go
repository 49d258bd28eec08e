package cmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"omm/diagram/sequence"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/internal/trace"
)

func newTraceCommand(a *app) *cobra.Command {
	var opts trace.Options
	var readFormat func() (string, error)
	c := &cobra.Command{
		Use:     "trace WHAT",
		GroupID: groupExplore,
		Short:   "Show what happens from a function or an entry on",
		Example: "  omm trace Store.save\n  omm trace \"PUT /v1/feeds/{id}\"\n  omm trace cmd/app/main.go --depth 2\n  omm trace checkout --format mermaid",
		Args:    argsBetween(1, 3),
		RunE: func(c *cobra.Command, args []string) error {
			format, err := readFormat()
			switch {
			case err != nil:
				return err
			case c.Flags().Changed("depth") && opts.Depth < 1:
				return errors.New("--depth must be 1 or more")
			case format == "mermaid" && opts.Depth > 0:
				opts.Lines = trace.MaxDrawn
			}
			ix, err := a.buildIndex(nil)
			if err != nil {
				return err
			}
			t, err := query.TraceFrom(ix, a.fromRoot(strings.Join(args, " ")), opts)
			switch {
			case err != nil:
				return err
			case format == "json":
				return a.printJSON(t)
			case format == "mermaid":
				fmt.Fprint(a.out, sequence.Print(t.Sequence()))
			default:
				a.printTrace(t)
			}
			return nil
		},
	}
	c.Flags().IntVar(&opts.Depth, "depth", 0, "show every call down to so many levels, in place of one screen of the main ones")
	c.Flags().BoolVar(&opts.All, "all", false, "show logging, getters and helpers too")
	readFormat = formatFlags(c, "text", "mermaid", "json")
	return c
}

func (a *app) printTrace(t query.Trace) {
	if t.Entry != nil {
		a.say(bold, "%s", plain.Line(t.Entry.String()))
	}
	for _, l := range t.Lines() {
		switch {
		case l.IsFrame:
			fmt.Fprintln(a.out, l.Indent+paint(a.out, dim, l.Text))
			continue
		case l.IsEffect:
			l.Text = paint(a.out, bold, l.Text)
		}
		fmt.Fprintln(a.out, strings.TrimRight(l.Indent+l.Text+"  "+paint(a.out, cyan, l.Place)+"  "+l.Remark, " "))
	}
	if summary := t.Folded.Summary(); t.Folded.Steps+t.Folded.Helpers > 0 {
		a.say(dim, "%s Trace a step, or use --depth, to see more.", summary)
	} else if summary != "" {
		a.say(dim, "%s", summary)
	}
	a.sayCaveats(t.NotSeen, t.Namesakes)
}
