package cmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/plain"
)

func newShowCommand(a *app) *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:               "show ELEMENT",
		GroupID:           groupExplore,
		Short:             "Print every field of an element",
		Example:           "  omm show overall-architecture/store",
		SuggestFor:        []string{"cat", "get"},
		Args:              argsBetween(1, 1),
		ValidArgsFunction: a.completeElements,
		RunE: func(_ *cobra.Command, args []string) error {
			m, e, err := a.loadAlone(args[0], archmap.Fields...)
			if errors.Is(err, errNotFound) {
				if e, err = lookAt(a.reach(m, args[0]), args[0]); err == nil {
					m, e, err = a.loadAlone(e.Path, archmap.Fields...)
				}
			}
			if err != nil {
				return err
			}
			a.warnOfProblems(m, e.Path)
			if asJSON {
				return a.printJSON(showJSON(m, e))
			}
			for _, f := range archmap.Fields {
				if text := e.Fields[f]; text != "" {
					fmt.Fprintf(a.out, "%s\n%s\n", a.fieldHeading(string(f)), plain.Text(text))
				}
			}
			if text := store.MetaText(e); text != "" {
				fmt.Fprintf(a.out, "%s\n%s", a.fieldHeading("meta"), endLine(plain.Text(text)))
			}
			return nil
		},
	}
	jsonFlag(c, &asJSON)
	return c
}

func (a *app) fieldHeading(name string) string {
	return paint(a.out, bold, "--- field: "+name+" ---")
}

func showJSON(m *archmap.Map, e *archmap.Element) any {
	authors := map[archmap.Field]archmap.Author{}
	for f := range e.Fields {
		authors[f] = e.Author(f)
	}
	list := func(s []string) []string { return append([]string{}, s...) }
	return map[string]any{
		"path": e.Path, "title": e.Title(), "fields": e.Fields, "authors": authors, "children": pathsOf(m.Children(e.Path)),
		"sources": list(e.Meta.Sources), "packages": list(e.Meta.Packages), "uses": list(e.Meta.Uses), "derived": e.Derived,
	}
}
