package cmd

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"omm/check"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/finding"
	"omm/internal/plain"
	"omm/internal/repo"
	"omm/scan"
)

func newCheckCommand(a *app) *cobra.Command {
	var strict, accept bool
	c := &cobra.Command{
		Use:     "check",
		GroupID: groupReview,
		Short:   "Fail if the map has drifted from the code, or the code breaks a rule",
		Long: `Fail if the map has drifted from the code, or the code breaks a rule.

Drift fails where it changes a top picture: a part, a service, or a dependency
between them. Finer drift is a warning.

Rules stand in .omm/config.yaml. They name elements, folders, files or globs, and
` + "`forbid`" + ` also pkg:NAME, table:NAME, reads:NAME, writes:NAME and service:NAME:

  rules:
    - forbid: {from: ui, to: src/db/}
      reason: The UI reaches data through the API.
    - forbid: {from: ["**", "!billing"], to: "writes:invoices"}
      reason: Only billing writes invoices.
    - layers: [cli, [api, jobs], db]    # each may use those after it
      reason: Lower layers are used alone.
    - no-cycles: overall-architecture   # among its children
      reason: Each part builds by itself.`,
		Example: `  omm check
  omm check --format github
  omm check --update-baseline`,
		Args: argsBetween(0, 0),
	}
	c.Flags().BoolVar(&strict, "strict", false, "fail on finer drift too: on every warning but stale text")
	c.Flags().BoolVar(&accept, "update-baseline", false, "first accept today's violations of rules, so that only new ones fail")
	format := formatFlags(c, "text", "json", "github", "sarif")
	c.RunE = func(*cobra.Command, []string) error {
		chosen, err := format()
		if err != nil {
			return err
		}
		root, err := a.project()
		if err != nil {
			return err
		}
		findings, err := a.check(root, accept)
		if err != nil {
			return err
		}
		switch chosen {
		case "json":
			err = a.printJSON(map[string]any{"findings": findings})
		case "sarif":
			err = a.printJSON(check.SARIF(findings, repo.Subfolder(root), currentVersion()))
		case "github":
			_, err = fmt.Fprintln(a.out, check.Annotations(findings, repo.Subfolder(root))+checkVerdict(findings))
		default:
			printCheck(a.out, findings)
		}
		if err == nil && check.Fails(findings, strict) {
			return exitFailed
		}
		return err
	}
	return c
}

func (a *app) check(root string, accept bool) ([]finding.Finding, error) {
	v, err := evidence.Open(root)
	if problem, ok := errors.AsType[archmap.Problem](err); ok {
		return []finding.Finding{check.Broken(problem)}, nil
	} else if err != nil {
		return nil, err
	}
	if len(v.Map.Elements)+len(v.Map.Problems) == 0 && v.Map.Config.Rules.IsZero() && len(v.Map.Config.Doubts) == 0 {
		return nil, errors.New("there is no map in .omm/ and no rule to check; run `omm scan` to map this repository")
	}
	if check.NeedsDerived(v) {
		v = scan.Complete(root, v)
	}
	if accept {
		count, err := check.Accept(root, v)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(a.err, "The baseline accepts %s.\n", plain.Count(count, "violation"))
		return a.check(root, false)
	}
	return check.RunWithServices(v, scan.Refreshed), nil
}

func checkVerdict(findings []finding.Finding) string {
	if len(findings) == 0 {
		return "The map matches the code."
	}
	return tally(findings) + "."
}

// printCheck shows the first findings of each kind, as a map left alone for a year has thousands.
func printCheck(w io.Writer, findings []finding.Finding) {
	const shown = 50
	for rest := findings; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Rule == rest[0].Rule && rest[n].Level == rest[0].Level {
			n++
		}
		run := slices.Clone(rest[:min(n, shown)])
		for i := range len(run) - 1 {
			if run[i].Fix == run[i+1].Fix {
				run[i].Fix = "" // said once, under the last that it fixes
			}
		}
		printFindings(w, run)
		if n > shown {
			fmt.Fprintf(w, "  and %s more of %s; --json lists all\n", plain.Number(n-shown), rest[0].Rule)
		}
		rest = rest[n:]
	}
	fmt.Fprintln(w, checkVerdict(findings))
}
