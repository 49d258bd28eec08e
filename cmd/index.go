package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"omm/internal/archmap/store"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/repo"
	"omm/internal/system"
	"omm/internal/system/deploy"
)

func newIndexCommand(a *app) *cobra.Command {
	var asJSON, all, calls bool
	c := &cobra.Command{
		Use:     "index [dir]",
		GroupID: groupExplore,
		Short:   "Show what omm reads from the code: files, imports, calls, and what it left out",
		Example: "  omm index\n  omm index --all\n  omm index ../service --json",
		Args:    argsBetween(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if calls && !asJSON {
				return errors.New("--calls goes with --json")
			}
			ix, err := a.buildIndex(args)
			if err != nil {
				return err
			}
			services, broken := deploy.ComposeServices(ix)
			ix.Skipped = append(ix.Skipped, broken...)
			slices.SortStableFunc(ix.Skipped, func(a, b facts.Skip) int { return strings.Compare(a.Path, b.Path) })
			if asJSON {
				report := ix.Report(all, calls)
				if all {
					clues := system.Clues(ix)
					for i, f := range report.Files {
						report.Files[i].Clues = clues[f.Path]
					}
				}
				return a.printJSON(struct {
					index.Report
					Services []deploy.ComposeService `json:"services,omitempty"`
				}{report, services})
			}
			return a.printIndex(ix, all)
		},
	}
	c.Flags().BoolVar(&asJSON, "json", false, "print every file and import as JSON")
	c.Flags().BoolVar(&all, "all", false, "list every skipped file and unresolved import; with --json, add symbols and docs")
	c.Flags().BoolVar(&calls, "calls", false, "with --json, add each file's calls and their targets")
	return c
}

// buildIndex indexes the folder that args name, or else the repository.
func (a *app) buildIndex(args []string) (*index.Index, error) {
	root, err := a.project()
	if len(args) == 1 {
		root = a.resolve(args[0])
		if _, err = store.FindRoot(root); err == nil { // only to say so when it is no folder
			err = store.CheckNotHome(root)
		}
	}
	if err != nil {
		return nil, err
	}
	config, err := store.LoadConfig(root)
	if err != nil {
		return nil, err
	}
	src, err := repo.WorkTree(root)
	if err != nil {
		return nil, err
	}
	enclosing, err := store.EnclosingExcludes(src.Root())
	if err != nil {
		return nil, err
	}
	return index.Build(src, index.Options{Include: config.Include, Exclude: config.Exclude, Enclosing: enclosing, CacheDir: index.DefaultCacheDir()})
}

func (a *app) printIndex(ix *index.Index, all bool) error {
	stats := ix.Stats()
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	if len(stats) == 0 {
		fmt.Fprintln(table, "No source files here.")
	} else {
		fmt.Fprintln(table, "language\tfiles\tresolved\texternal\tunresolved")
	}
	for _, s := range stats {
		if s.Parsed {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", s.Language, plain.Number(s.Files), plain.Number(s.Resolved), plain.Number(s.External), plain.Number(s.Unresolved))
		} else {
			fmt.Fprintf(table, "%s\t%s\t-\t-\t- (imports are not read)\n", s.Language, plain.Number(s.Files))
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}

	if err := a.printCallStats(ix, stats); err != nil {
		return err
	}

	offMap := map[facts.Role]int{}
	var unresolved, skipped []string
	for _, f := range ix.Files {
		if !f.Mapped {
			offMap[f.Role]++
			continue
		}
		for _, im := range f.Imports {
			if im.Status == facts.Unresolved {
				unresolved = append(unresolved, fmt.Sprintf("%s:%d: %s", f.Path, im.Line, im.Spec))
			}
		}
	}
	if len(offMap) > 0 {
		fmt.Fprintf(a.out, "\nNot on the map: %s test, %s generated, %s vendored and %s other files.\n", plain.Number(offMap[facts.Test]),
			plain.Number(offMap[facts.Generated]), plain.Number(offMap[facts.Vendored]), plain.Number(offMap[facts.Other]))
	}
	for _, s := range ix.Skipped {
		skipped = append(skipped, s.Path+": "+s.Reason)
	}
	a.printLeftOut(plain.Count(len(unresolved), "unresolved import"), unresolved, all)
	a.printLeftOut(plain.Count(len(skipped), "skipped file"), skipped, all)
	return nil
}

func (a *app) printCallStats(ix *index.Index, languages []index.LanguageStats) error {
	calls := ix.CallStats()
	if len(calls) == 0 {
		return nil
	}
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\ncalls\tbound\texternal\tunbound")
	for _, l := range languages {
		if s, ok := calls[l.Language]; ok {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", l.Language, plain.Number(s.Bound), plain.Number(s.External), plain.Number(s.Unbound))
		}
	}
	return table.Flush()
}

func (a *app) printLeftOut(heading string, lines []string, all bool) {
	const shown = 20
	if len(lines) == 0 {
		return
	}
	fmt.Fprintf(a.out, "\n%s:\n", paint(a.out, bold, heading))
	for i, line := range lines {
		if i == shown && !all {
			fmt.Fprintf(a.out, "  and %s more; omm index --all lists them\n", plain.Number(len(lines)-shown))
			return
		}
		fmt.Fprintln(a.out, " ", plain.Line(line))
	}
}
