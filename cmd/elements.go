package cmd

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/plain"
	"omm/scan"
)

// loadMap reads the whole map. Broken files are in its Problems.
func (a *app) loadMap() (*archmap.Map, error) {
	root, err := a.root()
	if err != nil {
		return nil, err
	}
	return store.Load(root)
}

// findElement returns the element whose path the user typed, or an error that suggests the nearest.
func findElement(m *archmap.Map, typed string) (*archmap.Element, error) {
	path, err := archmap.CleanPath(typed)
	if err != nil {
		return nil, err
	}
	if e := m.Elements[path]; e != nil {
		return e, nil
	}
	advice := "; `omm tree` lists the elements"
	if near := m.Nearest(path); len(near) > 0 {
		advice = didYouMean(near)
	}
	return nil, fmt.Errorf("element '%s' %w%s", path, errNotFound, advice)
}

// lookAt is findElement for commands that cannot make or lose text. As in rules, "overall-architecture/" may be left out.
func lookAt(m *archmap.Map, typed string) (*archmap.Element, error) {
	e, err := findElement(m, typed)
	if errors.Is(err, errNotFound) {
		path, _ := archmap.CleanPath(typed)
		if inner := m.Elements[archmap.Overall+"/"+path]; inner != nil {
			return inner, nil
		}
	}
	return e, err
}

// isInMap reports whether the map stores an element at that path.
func isInMap(root, path string) bool {
	m, err := store.LoadNames(root, path, 0)
	return err == nil && m.Has(path)
}

// mayBeDerived reports whether a path that the stored map lacks, with or without "overall-architecture/", leads into one of its parts.
func mayBeDerived(m *archmap.Map, typed string) bool {
	path, _ := archmap.CleanPath(typed)
	part, _, isDeeper := strings.Cut(strings.TrimPrefix(path, archmap.Overall+"/"), "/")
	return m.Grouped && isDeeper && !m.Has(path) && m.Has(archmap.Overall+"/"+part)
}

// expand adds the derived levels to a stored map. Where the code cannot be read, it warns and gives the map as it is.
func (a *app) expand(m *archmap.Map, want scan.Selection) *archmap.Map {
	root, err := a.root()
	if err == nil {
		m, err = scan.Expand(root, m, want)
	}
	if err != nil {
		a.notef("warning: the deeper levels are left out, as the code was not read: %v", err)
	}
	return m
}

// reach is expand where only a derived element can be the one that the user typed.
func (a *app) reach(m *archmap.Map, typed string) *archmap.Map {
	if !mayBeDerived(m, typed) {
		return m
	}
	return a.expand(m, scan.Selection{})
}

func didYouMean(near []string) string {
	return "; did you mean '" + strings.Join(near, "' or '") + "'?"
}

// completeElements completes a command's first argument with an element's path, one level at a time.
func (a *app) completeElements(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	directive := cobra.ShellCompDirectiveNoFileComp
	root, err := a.root()
	if len(args) > 0 || err != nil {
		return nil, directive
	}
	parent := archmap.Parent(typed)
	m, err := store.LoadNames(root, parent, 2)
	if err != nil {
		return nil, directive
	}
	scan.Recall(root, m, scan.Selection{Names: true}) // no key should wait for the code
	var paths []string
	for _, e := range m.Children(parent) {
		if !strings.HasPrefix(e.Path, typed) || plain.Line(e.Path) != e.Path {
			continue
		}
		paths = append(paths, e.Path)
		if len(m.Children(e.Path)) > 0 {
			paths = append(paths, e.Path+"/")
			directive |= cobra.ShellCompDirectiveNoSpace
		}
	}
	return paths, directive
}

// completeFields completes an element's path, then a field's name.
func (a *app) completeFields(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 1 {
		return fieldNames(), cobra.ShellCompDirectiveNoFileComp
	}
	return a.completeElements(c, args, typed)
}

func fieldNames() []string {
	var names []string
	for _, f := range archmap.Fields {
		names = append(names, string(f))
	}
	return names
}

func findField(name string) (archmap.Field, error) {
	if f := archmap.Field(name); slices.Contains(archmap.Fields, f) {
		return f, nil
	}
	message := fmt.Sprintf("invalid field '%s'; the fields are %s", name, strings.Join(fieldNames(), ", "))
	if near := plain.Nearest(strings.TrimSuffix(name, filepath.Ext(name)), fieldNames()); len(near) > 0 {
		message += didYouMean(near)
	}
	return "", errors.New(message)
}

// errNotFound marks the error for an element that is not in the map.
var errNotFound = errors.New("not found")

// loadAlone reads one element and none of the others, however many they are. It derives
// the element if it is not stored, or if one of the fields that the caller needs is not.
func (a *app) loadAlone(typed string, needs ...archmap.Field) (*archmap.Map, *archmap.Element, error) {
	path, err := archmap.CleanPath(typed)
	if err != nil {
		return nil, nil, err
	}
	root, err := a.root()
	if err != nil {
		return nil, nil, err
	}
	m, err := store.LoadAlone(root, path)
	if err != nil {
		return nil, nil, err
	}
	if e := m.Elements[path]; mayBeDerived(m, path) || e != nil && slices.ContainsFunc(needs, func(f archmap.Field) bool { return m.IsDerived(e, f) }) {
		m = a.expand(m, scan.Selection{Element: path})
	}
	if !m.Has(path) { // for suggestions
		if m, err = store.LoadNames(root, "", archmap.MaxDepth); err != nil {
			return nil, nil, err
		}
		scan.Recall(root, m, scan.Selection{Names: true})
	}
	e, err := findElement(m, path)
	return m, e, err
}

const noPerspectives = "No perspectives found. Run `omm scan` to map this repository."

// warnOfProblems names the broken files in and below an element; "" is the whole map.
func (a *app) warnOfProblems(m *archmap.Map, path string) {
	for _, p := range m.Problems {
		if archmap.Within(p.Element, path) {
			a.notef("warning: %v", p)
		}
	}
}
