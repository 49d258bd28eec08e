package cmd

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/finding"
	"omm/scan"
	"omm/validate"
)

func newWriteCommand(a *app) *cobra.Command {
	c := &cobra.Command{
		Use:     "write ELEMENT FIELD TEXT...|-",
		GroupID: groupEdit,
		Short:   "Set one field of an element, in words that no scan overwrites",
		Long: `Set one field of an element, and make the element if need be. The words are joined with
spaces; "-" reads standard input, and an empty text removes the field. No scan overwrites the
text without --force, and "omm restore" undoes the write. Flags go before ELEMENT.

` + fieldsHelp(),
		Example: `  omm write overall-architecture/store concern "Two writers can race."
  omm write data-flow diagram - < flow.mmd`,
		Args:              argsBetween(3, math.MaxInt),
		ValidArgsFunction: a.completeFields,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.write(args[0], args[1], args[2:])
		},
	}
	c.Flags().SetInterspersed(false) // a text may start with a dash
	return c
}

func (a *app) write(typed, name string, words []string) error {
	path, err := archmap.CleanPath(typed)
	if err != nil {
		return err
	}
	field, err := findField(name)
	if err != nil {
		return err
	}
	root, err := a.root()
	if err != nil {
		return err
	}
	text, err := a.textOf(words, field)
	if err != nil {
		return err
	}
	meant := elementMeantBy(root, path)
	if err := scan.Write(root, store.RunInfo{Command: "write " + path + " " + name}, path, field, text); err != nil {
		return err
	}
	a.notef("wrote %s/%s (%d bytes)", path, field.File(), len(text))
	if meant != "" && text != "" {
		a.notef("warning: '%s' is a new element. If you meant '%s', `omm restore` undoes this.", path, meant)
	}
	if field.IsDiagram() && text != "" {
		return a.warnOfErrors(root, path, field, text)
	}
	return nil
}

// elementMeantBy is the element that other commands take path for, where no element has that path; else "".
func elementMeantBy(root, path string) string {
	top := archmap.Perspective(path)
	if inner := archmap.Overall + "/" + path; top != archmap.Overall && !isInMap(root, top) && isInMap(root, archmap.Overall+"/"+top) {
		return inner
	}
	return ""
}

// textOf is the text that the words after the field stand for.
func (a *app) textOf(words []string, field archmap.Field) (string, error) {
	text := strings.Join(words, " ")
	switch flag := slices.IndexFunc(words, isFlag); {
	case words[0] == "--" && len(words) > 1:
		text = strings.Join(words[1:], " ")
	case flag >= 0:
		return "", fmt.Errorf("%s would become part of the text; put a flag before the element, or -- before the text", words[flag])
	case words[0] == "-" && len(words) > 1:
		return "", errors.New(`"-" reads standard input and takes no more words; quote a text that starts with it`)
	case words[0] == "-":
		data, err := io.ReadAll(io.LimitReader(a.in, int64(field.Limit())+1))
		if err != nil {
			return "", err
		}
		text = string(data)
	}
	if len(text) > field.Limit() {
		return "", fmt.Errorf("the %s is larger than the limit of %d MB; shorten or split it", field, field.Limit()>>20)
	}
	text, err := archmap.Decode(text)
	if err != nil {
		return "", fmt.Errorf("the %s is %w", field, err)
	}
	return text, nil
}

func isFlag(word string) bool {
	name, _, _ := strings.Cut(word, "=")
	return slices.Contains([]string{"-C", "--directory", "-h", "--help", "--json"}, name)
}

// warnOfErrors does not fail the write: the text is the user's work, and scripts go on to `omm validate`.
func (a *app) warnOfErrors(root, path string, field archmap.Field, text string) error {
	m, err := store.LoadNames(root, "", 1)
	if err != nil {
		return err
	}
	e := m.Ensure(path)
	e.Set(field, text, archmap.Person)
	findings := slices.DeleteFunc(validate.Element(m, e), func(f finding.Finding) bool { return f.Level != finding.Error })
	if len(findings) > 0 {
		a.notef("warning: this diagram is invalid (%s):", tally(findings))
		printFindings(a.err, findings[:min(len(findings), shownFindings)])
	}
	return nil
}
