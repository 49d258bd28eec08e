package cmd

import (
	"fmt"
	"os"
	"path/filepath"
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

func newTourCommand(a *app) *cobra.Command {
	type tour struct {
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
		return tour{query.Tour(v, e.Path)}, nil
	}, func(t tour) {
		if len(t.Stops) == 0 {
			a.say("", "It has no parts to tour; `omm show` tells of it.")
		}
		for i, stop := range t.Stops {
			a.say(bold, "%d. %s  (%s)", i+1, plain.Line(stop.Title), stop.Element)
			a.say("", "   %s", strings.TrimSpace(stop.Why+" "+plain.Shorten(stop.Text, 300)))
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
		Short:   "Find elements, files and symbols by what they are about",
		Example: "  omm search where does auth happen\n  omm search retry --json",
		Args:    argsBetween(1, 100),
	}, func(v *evidence.View, args []string) (results, error) {
		return results{query.Search(v, strings.Join(args, " "), limit)}, nil
	}, func(r results) {
		if len(r.Hits) == 0 {
			a.notef("Nothing matches. The search covers the map's text, paths, symbols and doc lines, not function bodies.")
		}
		for _, h := range r.Hits {
			switch h.Kind {
			case "element":
				a.say(bold, "%s  %s", h.Element, plain.Line(h.Title))
			case "symbol":
				a.say(cyan, "%s:%d  %s", plain.Line(h.File), h.Line, h.Title)
			default:
				a.say(cyan, "%s", plain.Line(h.File))
			}
			if h.Text != "" {
				a.say(dim, "    %s", h.Text)
			}
		}
	})
	c.Flags().IntVar(&limit, "limit", 10, "the most results to give")
	return c
}

func newWhereCommand(a *app) *cobra.Command {
	return question(a, &cobra.Command{
		Use:     "where FILE",
		Short:   "Show a file's place on the map",
		Example: "  omm where src/store.ts",
		Args:    argsBetween(1, 1),
	}, func(v *evidence.View, args []string) (query.Place, error) {
		files, err := query.Files(v, a.fromRoot(args[0]))
		if err != nil {
			return query.Place{}, err
		}
		if len(files) > 1 {
			return query.Place{}, fmt.Errorf("%s holds %s; name one, such as %s", args[0], plain.Count(len(files), "file"), files[0])
		}
		return query.Where(v, files[0]), nil
	}, func(p query.Place) {
		if len(p.Owners) == 0 {
			a.say("", "No element owns %s; `omm scan` places new files that lie within the map's focus.", p.File)
		}
		for i, o := range p.Owners {
			a.say(bold, "%s%s  (%s)", strings.Repeat("  ", i), plain.Line(o.Title), o.Element)
			a.say("", "%s  %s", strings.Repeat("  ", i), plain.Shorten(o.Text, 200))
		}
		a.sayList("Also in", p.Also)
		a.sayList("Uses", p.Uses)
		a.sayList("Used by", p.UsedBy)
	})
}

func newWhyCommand(a *app) *cobra.Command {
	return question(a, &cobra.Command{
		Use:     "why A B",
		Short:   "Show the chain of imports from one file, folder or element to another",
		Example: "  omm why src/cli.ts src/store.ts\n  omm why overall-architecture/api overall-architecture/store",
		Args:    argsBetween(2, 2),
	}, func(v *evidence.View, args []string) (query.Chain, error) {
		return query.Why(v, a.fromRoot(args[0]), a.fromRoot(args[1]))
	}, func(c query.Chain) {
		steps := c.Steps
		if len(steps) == 0 && len(c.Reverse) == 0 {
			a.say("", "No chain of imports joins them, in either direction.")
		} else if len(steps) == 0 {
			a.say("", "No chain of imports leads that way. One leads the other way:")
			steps = c.Reverse
		}
		for _, s := range steps {
			names := ""
			if len(s.Names) > 0 {
				names = "  (" + plain.Shorten(strings.Join(s.Names, ", "), 60) + ")"
			}
			a.say("", "%s:%d → %s%s", plain.Line(s.File), s.Line, plain.Line(s.To), names)
		}
	})
}

func newImpactCommand(a *app) *cobra.Command {
	return question(a, &cobra.Command{
		Use:     "impact FILE|ELEMENT",
		Short:   "List what a change to a file, folder or element could affect",
		Example: "  omm impact src/store.ts\n  omm impact overall-architecture/store --json",
		Args:    argsBetween(1, 1),
	}, func(v *evidence.View, args []string) (query.Reach, error) {
		return query.Impact(v, a.fromRoot(args[0]))
	}, func(r query.Reach) {
		if len(r.Direct) == 0 {
			a.say("", "No other source file imports it.")
		}
		for _, e := range r.Elements {
			if e.Element == "" {
				e.Element = "(not on the map)"
			}
			a.say("", "%s: %d directly, %d through others", e.Element, e.Direct, e.Indirect)
		}
		a.sayList("Imported by", r.Direct)
		a.sayList("Reached through those", r.Indirect)
		a.sayList("Tests", r.Tests)
	})
}
