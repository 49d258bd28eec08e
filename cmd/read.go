package cmd

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/archmap/store"
	"omm/internal/plain"
)

func newReadCommand(a *app) *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:               "read ELEMENT FIELD",
		GroupID:           groupExplore,
		Short:             "Print one field of an element",
		Long:              "Print one field of an element. An absent field prints nothing.\n\n" + fieldsHelp(),
		Example:           "  omm read overall-architecture diagram\n  omm overall-architecture/store description",
		Args:              argsBetween(2, 2),
		ValidArgsFunction: a.completeFields,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.read(args[0], args[1], asJSON)
		},
	}
	jsonFlag(c, &asJSON)
	return c
}

func fieldsHelp() string { return "Fields: " + strings.Join(fieldNames(), ", ") + "." }

func (a *app) read(typed, name string, asJSON bool) error {
	field, err := findField(name)
	if err != nil {
		return err
	}
	m, e, err := a.loadAlone(typed, field)
	if !asJSON && (errors.Is(err, errNotFound) || errors.Is(err, store.ErrNoMap)) {
		a.notef("warning: %v", err) // scripts for oh-my-mermaid read a field to learn whether it is there
		return nil
	} else if err != nil {
		return err
	}
	text := e.Fields[field]
	for _, p := range m.Problems {
		if p.File == e.File(field) && text == "" {
			return p
		} else if p.File == e.File(field) {
			a.notef("warning: %v", p)
		}
	}
	if asJSON {
		return a.printJSON(map[string]any{"element": e.Path, "field": field, "text": text, "author": e.Author(field)})
	}
	if isTerminal(a.out) && text != "" {
		text = endLine(plain.Text(text))
	}
	_, err = io.WriteString(a.out, text)
	return err
}

func endLine(text string) string {
	return strings.TrimSuffix(text, "\n") + "\n"
}
