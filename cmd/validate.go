package cmd

import (
	"bufio"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/finding"
	"omm/internal/plain"
	"omm/validate"
)

func newValidateCommand(a *app) *cobra.Command {
	var asJSON, strict bool
	v := validation{app: a}
	c := &cobra.Command{
		Use:     "validate [element | file.mmd | file.md | -]...",
		Short:   "Check diagrams as Mermaid reads them, and the map's files",
		GroupID: groupReview,
		Example: `  omm validate
  omm validate overall-architecture/store --strict
  omm validate README.md docs/flow.mmd
  omm validate --fix`,
		ValidArgsFunction: func(c *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			if paths, directive := a.completeElements(c, nil, typed); len(paths) > 0 {
				return paths, directive
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{""}
			}
			for _, arg := range args {
				if err := v.check(arg); err != nil {
					return err
				}
			}
			if err := v.print(asJSON); err != nil {
				return err
			}
			return failOn(v.findings(), strict)
		},
	}
	c.Flags().BoolVar(&asJSON, "json", false, "print the findings as JSON")
	c.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	c.Flags().BoolVar(&v.fix, "fix", false, "first correct the faults that have one right answer")
	return c
}

// validation gathers the verdicts on all that the user named.
type validation struct {
	*app
	fix      bool
	m        *archmap.Map // once read
	verdicts []verdict
	fixed    []finding.Finding
}

// verdict is what was found in one element or file.
type verdict struct {
	name     string
	diagrams int
	findings []finding.Finding
}

func (v *validation) findings() []finding.Finding {
	all := []finding.Finding{}
	for _, verdict := range v.verdicts {
		all = append(all, verdict.findings...)
	}
	return all
}

// check takes an element's path, a file, "-" for standard input or "" for the whole map.
func (v *validation) check(arg string) error {
	if arg == "-" {
		return v.checkInput()
	}
	if v.isMapFolder(arg) {
		return v.checkElement("")
	}
	if validate.IsFile(arg) {
		element, err := v.checkFile(arg)
		if element == "" {
			return err
		}
		arg = element
	}
	return v.checkElement(arg)
}

func (v *validation) checkElement(typed string) (err error) {
	if v.m == nil {
		if v.m, err = v.loadMap(); err != nil {
			return err
		}
	}
	path := ""
	if typed != "" {
		v.m = v.reach(v.m, typed)
		e, err := lookAt(v.m, typed)
		if err != nil {
			return err
		}
		path = e.Path
	}
	findings := validate.Map(v.m, path)
	if v.fix && slices.ContainsFunc(findings, isFixable) {
		if err := v.fixMap(path); err != nil {
			return err
		}
		findings = validate.Map(v.m, path)
	}
	byElement := map[string][]finding.Finding{}
	for _, f := range findings {
		byElement[f.Element] = append(byElement[f.Element], f)
	}
	if found := byElement[""]; found != nil {
		v.verdicts = append(v.verdicts, verdict{archmap.Dir, 0, found})
	}
	root, err := v.root()
	if err != nil {
		return err
	}
	for _, e := range v.m.Subtree(path) {
		found, diagrams := validate.ExtraDiagrams(root, e)
		byElement[e.Path] = append(byElement[e.Path], found...)
		for field := range e.Fields {
			if field.IsDiagram() {
				diagrams++
			}
		}
		// Most leaves have no diagram, and a line for each would bury the rest.
		if diagrams > 0 || byElement[e.Path] != nil || e.Path == path || archmap.Parent(e.Path) == "" {
			v.verdicts = append(v.verdicts, verdict{e.Path, diagrams, byElement[e.Path]})
		}
	}
	if len(v.m.Elements) == 0 {
		fmt.Fprintln(v.err, "The map is empty; run `omm scan` to fill it.")
	}
	return nil
}

func isFixable(f finding.Finding) bool { return f.Fixable }

func (v *validation) fixMap(path string) error {
	root, err := v.root()
	if err != nil {
		return err
	}
	var fixed []finding.Finding
	_, err = store.Update(root, store.RunInfo{Command: "validate --fix"}, func(m *archmap.Map) (err error) {
		fixed, err = validate.Fix(m, path)
		return err
	})
	if err != nil {
		return err
	}
	v.announce(fixed, "`omm restore` undoes it")
	v.m, err = store.Load(root)
	return err
}

// announce says what was fixed, and how to undo it.
func (v *validation) announce(fixed []finding.Finding, undo string) {
	for _, f := range fixed {
		fmt.Fprintf(v.err, "fixed %s: %s (%s)\n", placeOf(f), plain.Line(f.Message), plain.Line(f.Fix))
	}
	if len(fixed) > 0 {
		fmt.Fprintf(v.err, "Fixed %s; %s.\n", plain.Count(len(fixed), "fault"), plain.Line(undo))
	}
	v.fixed = append(v.fixed, fixed...)
}

func (v *validation) print(asJSON bool) error {
	findings := v.findings()
	if asJSON {
		return v.printJSON(struct {
			Findings []finding.Finding `json:"findings"`
			Fixed    []finding.Finding `json:"fixed,omitempty"`
		}{findings, v.fixed})
	}
	w := bufio.NewWriter(v.out)
	for _, verdict := range v.verdicts {
		colour, status := verdict.status()
		fmt.Fprintf(w, "%s:\n  %s\n", plain.Line(verdict.name), paint(v.out, colour, status))
		writeFindings(w, v.out, verdict.findings)
		fmt.Fprintln(w)
	}
	if err := w.Flush(); err != nil {
		return err
	}
	if n := len(slices.DeleteFunc(findings, func(f finding.Finding) bool { return !f.Fixable })); n > 0 && !v.fix {
		fmt.Fprintf(v.err, "`omm validate --fix` corrects %s of these.\n", plain.Number(n))
	}
	return nil
}

func (v verdict) status() (style, string) {
	errors, warnings := finding.Count(v.findings)
	switch {
	case errors > 0:
		return red, "✗ invalid (" + tally(v.findings) + ")"
	case slices.ContainsFunc(v.findings, func(f finding.Finding) bool { return f.Rule == validate.NotChecked }):
		if v.diagrams > 1 {
			return yellow, "? partly checked (" + tally(v.findings) + ")"
		}
		return yellow, "? not checked"
	case warnings > 0:
		return green, "✓ valid (" + tally(v.findings) + ")"
	case v.diagrams == 0:
		return dim, "(no diagram)"
	}
	return green, "✓ valid"
}
