package cmd

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/scan"
)

const (
	// maxAnswer is far more than a model writes, and stops a wrong file from being read whole.
	maxAnswer = 10 << 20
	// maxDropped is how many are listed; more would only fill the agent's context.
	maxDropped = 40
)

func newApplyCommand(a *app) *cobra.Command {
	var (
		opts   scan.Options
		target string
		asJSON bool
	)
	c := &cobra.Command{
		Use:     "apply [FILE | -]",
		GroupID: groupMap,
		Short:   "Check an agent's answer to `omm brief` against the code, and write what holds",
		Example: `  omm apply answer.json
  omm apply --for overall-architecture/store - < answer.json`,
		Args: argsBetween(0, 1),
		RunE: func(c *cobra.Command, args []string) error {
			var scope []string
			if target != "" {
				scope = []string{target}
			}
			if err := a.scope(c, scope, &opts); err != nil {
				return err
			}
			data, err := a.readAnswer(args)
			if err != nil {
				return err
			}
			r, err := scan.Apply(opts, data)
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(r)
			}
			a.printApplied(r)
			return nil
		},
	}
	c.Flags().StringVar(&target, "for", "", "the `DIR` or ELEMENT that the brief was for")
	c.Flags().BoolVar(&asJSON, "json", false, "print the receipt as JSON")
	scopeFlags(c.Flags(), &opts)
	return c
}

func (a *app) readAnswer(args []string) ([]byte, error) {
	in := a.in
	if len(args) == 1 && args[0] != "-" {
		f, err := os.Open(a.resolve(args[0]))
		if err != nil {
			return nil, err
		}
		defer f.Close()
		in = f
	} else if len(args) == 0 && isTerminal(in) {
		return nil, errors.New("name the file that holds the answer to `omm brief`, or pipe the answer in")
	}
	data, err := io.ReadAll(io.LimitReader(in, maxAnswer+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxAnswer {
		return nil, fmt.Errorf("the answer is over %d MB", maxAnswer>>20)
	}
	text, err := archmap.Decode(string(data))
	return []byte(text), err
}

func (a *app) printApplied(r *scan.Receipt) {
	if r.Elements == 0 { // it only asked to read
		fmt.Fprint(a.out, r.Read)
		fmt.Fprintln(a.out, "Next: answer the brief in full with `omm apply -`, or read once more.")
		return
	}
	for _, change := range r.Changes {
		fmt.Fprintln(a.out, plain.Line(change))
	}
	fmt.Fprintf(a.out, "The map holds %s in %s, %d of them drawn by the agent.\n",
		plain.Count(r.Files, "source file"), plain.Count(r.Diagrams, "diagram"), r.AgentDiagrams)
	for _, f := range r.Dropped[:min(len(r.Dropped), maxDropped)] {
		fmt.Fprintf(a.out, "dropped from %s\n", f)
	}
	if more := len(r.Dropped) - maxDropped; more > 0 {
		fmt.Fprintf(a.out, "and %s more, which --json lists\n", plain.Number(more))
	}
	for _, notice := range r.Notices {
		fmt.Fprintln(a.out, notice)
	}
	if r.Read != "" {
		fmt.Fprintln(a.out, r.Read)
	}
	if len(r.Dropped) > 0 || r.Read != "" {
		fmt.Fprintln(a.out, "To correct or add to it, send `omm apply -` only what changes, in the same form; a text, a flow's steps or a list of the guide goes again whole. An outside node that lost its arrows must be sent again.")
	}
	if r.Due {
		fmt.Fprintln(a.out, "Next: omm brief")
	} else {
		fmt.Fprintln(a.out, "Next: omm view")
	}
}
