package cmd

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/scan"
)

// question completes a command that works an answer out from the map and the code, and prints it as text or JSON.
func question[T any](a *app, c *cobra.Command, ask func(*evidence.View, []string) (T, error), show func(T)) *cobra.Command {
	var asJSON bool
	c.GroupID = groupExplore
	c.RunE = func(_ *cobra.Command, args []string) error {
		if slices.Contains(args, "") { // a shell's unset variable would stand for the whole repository
			return usageError(c)
		}
		root, err := a.project()
		if err != nil {
			return err
		}
		v, err := scan.View(root)
		if err != nil {
			return err
		}
		for _, doubt := range v.Doubts() {
			a.notef("warning: %v", doubt)
		}
		answer, err := ask(v, args)
		if err != nil {
			return err
		}
		if asJSON {
			return a.printJSON(answer)
		}
		show(answer)
		return nil
	}
	jsonFlag(c, &asJSON)
	return c
}

// fromRoot turns a path that exists from where the user stands into one from the repository's top.
func (a *app) fromRoot(name string) string {
	root, err := a.root()
	if _, missing := os.Stat(a.resolve(name)); err != nil || missing != nil {
		return name
	}
	full, _ := filepath.Abs(a.resolve(name))
	if rel, err := filepath.Rel(root, full); err == nil && filepath.IsLocal(rel) {
		return filepath.ToSlash(rel)
	}
	return name
}

// say prints a line of data, in which all text stays text.
func (a *app) say(s style, format string, args ...any) {
	line := wrap(plain.Text(fmt.Sprintf(format, args...)), proseWidth(a.out))
	if s != "" {
		line = paint(a.out, s, line)
	}
	fmt.Fprintln(a.out, line)
}

func (a *app) sayList(title string, items []string) {
	const most = 12
	if len(items) == 0 {
		return
	}
	a.say(bold, "%s (%s):", title, plain.Number(len(items)))
	for _, item := range items[:min(len(items), most)] {
		a.say("", "  %s", plain.Line(item))
	}
	if len(items) > most {
		a.say(dim, "  and %s more; --json lists all", plain.Number(len(items)-most))
	}
}

// maxStopText is three lines of a terminal; `omm show` has the rest.
const maxStopText = 300

func newTourCommand(a *app) *cobra.Command {
	type tour struct {
		Guide string       `json:"guide,omitempty"`
		Stops []query.Stop `json:"stops"`
	}
	return question(a, &cobra.Command{
		Use:               "tour [ELEMENT]",
		Short:             "Say what to read, in order from the entry points, and why",
		Example:           "  omm tour\n  omm tour overall-architecture/store",
		Args:              argsBetween(0, 1),
		ValidArgsFunction: a.completeElements,
	}, func(v *evidence.View, args []string) (tour, error) {
		e, err := lookAt(v.Map, append(args, archmap.Overall)[0])
		if err != nil {
			return tour{}, err
		}
		return tour{e.Shown(archmap.Guide), query.Tour(v, e.Path)}, nil
	}, func(t tour) {
		for line := range strings.Lines(plain.Unmarkdown(t.Guide)) {
			if heading, ok := strings.CutPrefix(plain.Line(line), "**"); ok && strings.HasSuffix(heading, "**") {
				a.say(bold, "%s", strings.TrimSuffix(heading, "**"))
			} else {
				a.say("", "%s", plain.Line(line))
			}
		}
		if t.Guide != "" {
			a.say(bold, "\nThe parts\n")
		}
		if len(t.Stops) == 0 {
			a.say("", "It has no parts to tour; `omm show` describes it.")
		}
		for i, stop := range t.Stops {
			a.say(bold, "%d. %s  (%s)", i+1, plain.Line(stop.Title), stop.Element)
			a.say("", "   %s", strings.TrimSpace(stop.Why+" "+plain.Shorten(stop.Text, maxStopText)))
			if len(stop.Files) > 0 {
				a.say(cyan, "   Read: %s", plain.Line(strings.Join(stop.Files, ", ")))
			}
		}
	})
}

func newSearchCommand(a *app) *cobra.Command {
	type results struct {
		Hits []query.Hit `json:"hits"`
	}
	var limit int
	c := question(a, &cobra.Command{
		Use:     "search WORDS...",
		Short:   "Find elements, files, symbols, entries, tables and settings",
		Example: "  omm search where does auth happen\n  omm search retry --json",
		Args:    argsBetween(1, math.MaxInt),
	}, func(v *evidence.View, args []string) (results, error) {
		if limit < 1 {
			return results{}, errors.New("--limit must be 1 or more")
		}
		return results{query.Search(v, strings.Join(args, " "), limit)}, nil
	}, func(r results) {
		if len(r.Hits) == 0 {
			a.notef("Nothing matches. The search covers the map's text, paths, symbols and doc lines, not function bodies.")
		}
		for _, h := range r.Hits {
			switch h.Kind {
			case "element":
				a.say(bold, "%s  %s", h.Element, plain.Line(h.Title))
			case "file":
				a.say(cyan, "%s", plain.Line(h.File))
			case "symbol":
				a.say(cyan, "%s:%d  %s", plain.Line(h.File), h.Line, h.Title)
			default:
				a.say(cyan, "%s:%d  %s %s", plain.Line(h.File), h.Line, h.Kind, plain.Line(h.Title))
			}
			if h.Text != "" {
				a.say(dim, "    %s", h.Text)
			}
		}
	})
	c.Flags().IntVar(&limit, "limit", 10, "the most results to give")
	return c
}
