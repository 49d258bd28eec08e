package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"omm/diff"
	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/internal/repo"
	"omm/scan"
)

func newDiffCommand(a *app) *cobra.Command {
	var req diff.Request
	var exitOnChange, all bool
	c := &cobra.Command{
		Use:     "diff [A [B] | A..B | A...B] [ELEMENT]",
		GroupID: groupReview,
		Short:   "Show what a change does to the architecture, and which line did it",
		Long: `Show what a change does to the architecture, and which line did it.

With no revision, compare the map with the one before the last run. With git
revisions, also compare their code: services, routes, tables, settings, the public
API, packages and dependencies. That needs no checkout, no scan and no .omm/.`,
		Example: `  omm diff
  omm diff overall-architecture/store
  omm diff main...HEAD --format markdown
  omm diff --from HEAD --exit-code`,
		Args:              argsBetween(0, 3),
		ValidArgsFunction: a.completeElements,
	}
	c.Flags().StringVar(&req.From, "from", "", "the old side: a run or a git revision (default: before the last run)")
	c.Flags().StringVar(&req.To, "to", "", "the new side: a run or a git revision (default: the work tree)")
	c.Flags().BoolVar(&exitOnChange, "exit-code", false, "exit with 1 if the architecture changed")
	c.Flags().BoolVar(&all, "all", false, "list every change and its lines, not only the 25 lines that matter most")
	c.Flags().BoolVar(&req.Imports, "imports", false, "like --all, with the imports that came or went along a dependency or within a part")
	format := formatFlags(c, "text", "json", "markdown")
	c.RunE = func(_ *cobra.Command, args []string) error {
		chosen, err := format()
		if err != nil {
			return err
		}
		result, err := a.compare(req, args)
		if err != nil {
			return err
		}
		switch chosen {
		case "json":
			err = a.printJSON(result)
		case "markdown":
			_, err = io.WriteString(a.out, result.Markdown())
		default:
			printDiff(a.out, result, all || req.Imports)
		}
		if result.From == diff.NoRun && len(result.Changes) == 0 {
			a.notef("No earlier run is kept here. To compare with git, use `omm diff HEAD` or `omm diff main...HEAD`.")
		}
		if result.Broken {
			return errors.New(strings.Join(result.Problems, "\n"))
		}
		for _, problem := range result.Problems {
			a.notef("warning: %s", problem)
		}
		if err == nil && exitOnChange && result.Differs() {
			return exitFailed
		}
		return err
	}
	return c
}

// formatFlags adds --format and --json to c, and gives the function that reads them.
func formatFlags(c *cobra.Command, formats ...string) func() (string, error) {
	list := strings.Join(formats, ", ")
	format := c.Flags().String("format", formats[0], "one of "+list)
	asJSON := c.Flags().Bool("json", false, "the same as --format json")
	_ = c.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	return func() (string, error) {
		switch {
		case !slices.Contains(formats, *format):
			return "", fmt.Errorf("unknown format %q; use one of %s", *format, list)
		case *asJSON && c.Flags().Changed("format") && *format != "json":
			return "", errors.New("give either --json or --format")
		case *asJSON:
			return "json", nil
		}
		return *format, nil
	}
}

func (a *app) compare(req diff.Request, args []string) (*diff.Result, error) {
	root, err := a.project()
	if err != nil {
		return nil, err
	}
	for _, arg := range args {
		isRange := strings.Contains(arg, "..") && !strings.Contains(arg, "../")
		switch {
		case isRange && req.From != "":
			return nil, errors.New("give one range, or --from and --to")
		case isRange || req.From == "" && isRevision(root, arg):
			req.From = arg
		case req.To == "" && isRevision(root, arg):
			req.To = arg
		case isMeantAsRevision(root, arg):
			_, err := repo.MergeBase(root, arg, arg) // it says why there is no such commit
			return nil, cmp.Or(err, errors.New("diff takes at most two revisions"))
		case req.Element != "":
			return nil, fmt.Errorf("'%s' and '%s' are not both revisions, and diff takes one element", req.Element, arg)
		default:
			if req.Element, err = archmap.CleanPath(arg); err != nil {
				return nil, err
			}
		}
	}
	if req.Element != "" {
		req.Element = cmp.Or(elementMeantBy(root, req.Element), req.Element)
	}
	result, err := diff.Compare(root, req, scan.Outline)
	if errors.Is(err, diff.ErrNoElement) {
		if _, err = findElement(a.reach(result.After.Map, req.Element), req.Element); err == nil {
			result.Changes, result.Touched = []diff.Change{}, []diff.Touch{} // it is derived, so no run has changed it
			return result, nil
		}
		if req.From == "" {
			err = fmt.Errorf("%w (nor is it a git revision)", err)
		}
	}
	return result, err
}

// isRevision reports whether arg names a commit. An element of that name wins.
func isRevision(root, arg string) bool {
	if isInMap(root, arg) {
		return false
	}
	_, err := repo.MergeBase(root, arg, arg)
	return err == nil
}

// isMeantAsRevision knows the forms that git's names have and elements' do not.
func isMeantAsRevision(root, arg string) bool {
	const shortHash = 7 // git abbreviates no further by default
	isHash := len(arg) >= shortHash && strings.Trim(arg, "0123456789abcdef") == ""
	isBranch := slices.Contains([]string{"HEAD", "main", "master"}, arg) || strings.HasPrefix(arg, "origin/")
	return (isHash || isBranch || strings.ContainsAny(arg, "~^{")) && !isInMap(root, arg)
}

func printDiff(w io.Writer, result *diff.Result, all bool) {
	const sitesShown = 5
	if len(result.Changes) == 0 {
		if len(result.Problems) == 0 {
			fmt.Fprintln(w, result.Unchanged(plain.Line))
		}
		return
	}
	sections, leftOut := result.Summary()
	if all {
		sections, leftOut = result.Sections(), 0
	}
	var b strings.Builder
	for _, section := range sections {
		if len(section.Items) < section.Total {
			section.Heading += fmt.Sprintf(" (%d of %s)", len(section.Items), plain.Number(section.Total))
		}
		fmt.Fprintln(&b, paint(w, bold, section.Heading+":"))
		for _, item := range section.Items {
			line := itemLine(w, item)
			if !all && len(item.Sites) > 0 {
				line, item.Sites = line+"  "+paint(w, dim, item.Sites[0]), nil
			}
			fmt.Fprintln(&b, " ", line)
			for _, site := range item.Sites[:min(len(item.Sites), sitesShown)] {
				fmt.Fprintln(&b, "     ", site)
			}
			if rest := len(item.Sites) - sitesShown; rest > 0 {
				fmt.Fprintln(&b, "     ", paint(w, dim, fmt.Sprintf("and %s more; --json lists all", plain.Number(rest))))
			}
		}
	}
	if leftOut > 0 {
		fmt.Fprintln(&b, paint(w, dim, fmt.Sprintf("--all lists %s.", plain.Count(leftOut, "more change"))))
	}
	fmt.Fprint(w, b.String())
}

func itemLine(w io.Writer, item diff.Item) string {
	colours := map[diff.Effect]style{diff.Added: green, diff.Removed: red, diff.Changed: yellow, diff.Moved: cyan}
	line := paint(w, colours[item.Effect], item.Effect.Sign()+" "+item.Subject)
	if item.Breaking {
		line += "  " + paint(w, bold, "(breaking)")
	}
	if item.Detail != "" {
		line += "  " + item.Detail
	}
	if item.Element != "" {
		line += paint(w, dim, "  in "+item.Element)
	}
	return line
}
