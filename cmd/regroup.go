package cmd

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/internal/settings"
	"omm/scan"
	"omm/scan/regroup"
)

const regroupingHelp = `

The map is then brought up to date, with no agent. Later scans keep your grouping,
and "omm restore" undoes it. You can do the same by editing .omm/grouping.yaml.`

// target is the element that is to get files, and what the flags say of it.
type target struct {
	isNew bool
	title string
}

func (t *target) flags(c *cobra.Command) {
	c.Flags().BoolVar(&t.isNew, "new", false, "make the last ELEMENT, which does not exist yet")
	c.Flags().StringVar(&t.title, "title", "", "its title in diagrams")
}

func (t *target) find(ed *regroup.Editor, typed string) (e *archmap.Element, err error) {
	if t.isNew {
		var path string
		if path, err = partPath(typed); err == nil {
			e, err = ed.Make(path)
		}
	} else if e, err = findPart(ed.Map, typed); errors.Is(err, errNotFound) {
		err = fmt.Errorf("%w (--new makes it)", err)
	}
	if err == nil && t.title != "" {
		ed.Retitle(e, t.title)
	}
	return e, err
}

func newMoveCommand(a *app) *cobra.Command {
	var to target
	c := &cobra.Command{
		Use:     "move PATH... ELEMENT",
		GroupID: groupEdit,
		Short:   "Give files to an element; no file on disk moves",
		Long:    "Give the source files at each PATH, a file, a folder or a glob, to an element of the\noverall architecture. No file on disk moves." + regroupingHelp,
		Example: `  omm move internal/oauth2 'internal/ui/login_*.go' auth --new --title "Signing in"
  omm move internal/fever api`,
		SuggestFor: []string{"mv"},
		Args:       argsBetween(2, math.MaxInt),
		RunE: func(c *cobra.Command, args []string) error {
			root, err := a.root()
			if err != nil {
				return err
			}
			var sources []string
			for _, typed := range args[:len(args)-1] {
				sources = append(sources, a.sourceAt(root, typed))
			}
			return a.regroup(c, args, func(ed *regroup.Editor) error {
				e, err := to.find(ed, args[len(args)-1])
				if err != nil {
					return err
				}
				return ed.Move(sources, e)
			})
		},
	}
	to.flags(c)
	return c
}

// sourceAt writes a path as sources have it. It is taken from where the user stands, or else from the repository's top.
func (a *app) sourceAt(root, typed string) string {
	path, _ := filepath.Abs(a.resolve(typed))
	fixed, _, isGlob := strings.Cut(path, "*")
	if isGlob {
		fixed = filepath.Dir(fixed + "x")
	}
	if _, err := os.Lstat(fixed); err != nil && !filepath.IsAbs(typed) {
		path = filepath.Join(root, typed)
	}
	source, err := filepath.Rel(root, path)
	if err != nil {
		return typed
	}
	if info, err := os.Stat(path); source == "." {
		return "**"
	} else if err == nil && info.IsDir() || isGlob && strings.HasSuffix(typed, "/") {
		source += "/"
	}
	return filepath.ToSlash(source)
}

func newRenameCommand(a *app) *cobra.Command {
	var title string
	c := &cobra.Command{
		Use:     "rename ELEMENT [NAME]",
		GroupID: groupEdit,
		Short:   "Give an element another name or title, or another parent",
		Long:    "Give an element of the overall architecture another name, or with --title another title.\nA NAME with a slash is a whole path, and puts it below that element. Its text goes with it." + regroupingHelp,
		Example: `  omm rename shared-code core
  omm rename api --title "REST API"
  omm rename googlereader api/googlereader`,
		Args:              argsBetween(1, 2),
		ValidArgsFunction: a.completeElements,
		RunE: func(c *cobra.Command, args []string) error {
			if len(args) == 1 && title == "" {
				return errors.New("give the new name, or a --title")
			}
			return a.regroup(c, args, func(ed *regroup.Editor) error {
				e, err := findPart(ed.Map, args[0])
				if err != nil {
					return err
				}
				if title != "" {
					ed.Retitle(e, title)
				}
				if len(args) == 1 {
					ed.Notes = append(ed.Notes, plain.Line(fmt.Sprintf("%s now has the title %q.", archmap.Short(e.Path), e.Title())))
					return nil
				}
				to := args[1]
				if !strings.Contains(strings.TrimSuffix(to, "/"), "/") {
					to = archmap.Join(archmap.Parent(e.Path), to)
				}
				if to, err = partPath(to); err != nil {
					return err
				}
				return ed.Rename(e, to)
			})
		},
	}
	c.Flags().StringVar(&title, "title", "", "its title in diagrams")
	return c
}

func newMergeCommand(a *app) *cobra.Command {
	var into target
	c := &cobra.Command{
		Use:     "merge ELEMENT... ELEMENT",
		GroupID: groupEdit,
		Short:   "Join elements into the last one",
		Long:    "Give all files of some elements of the overall architecture to the last one. An element\nthat a person or an agent wrote about becomes a part of it, so that the text stays." + regroupingHelp,
		Example: `  omm merge googlereader api
  omm merge api ui frontends --new --title "Front ends"`,
		SuggestFor:        []string{"join"},
		Args:              argsBetween(2, math.MaxInt),
		ValidArgsFunction: a.completeEachElement,
		RunE: func(c *cobra.Command, args []string) error {
			return a.regroup(c, args, func(ed *regroup.Editor) error {
				elements, err := findParts(ed.Map, "", args[:len(args)-1])
				if err != nil {
					return err
				}
				e, err := into.find(ed, args[len(args)-1])
				if err != nil {
					return err
				}
				return ed.Merge(elements, e)
			})
		},
	}
	into.flags(c)
	return c
}

func newSplitCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "split ELEMENT [PART...]",
		GroupID: groupEdit,
		Short:   "Put an element's parts in its place, or some of them beside it",
		Long:    "Put the parts of an element of the overall architecture, as \"omm tree ELEMENT\" lists them,\nin its place. With PARTs, only those are taken out, and stand beside it. To split by\nother lines, use \"omm move PATH... NAME --new\"." + regroupingHelp,
		Example: `  omm split storage
  omm split shared-code config model`,
		Args:              argsBetween(1, math.MaxInt),
		ValidArgsFunction: a.completeElements,
		RunE: func(c *cobra.Command, args []string) error {
			return a.regroup(c, args, func(ed *regroup.Editor) error {
				e, err := findPart(ed.Map, args[0])
				if err != nil {
					return err
				}
				parts, err := findParts(ed.Map, e.Path, args[1:])
				if err != nil {
					return err
				}
				return ed.Split(e, parts)
			})
		},
	}
}

func (a *app) completeEachElement(c *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return a.completeElements(c, nil, typed)
}

func (a *app) regroup(c *cobra.Command, args []string, change func(*regroup.Editor) error) (err error) {
	var opts scan.Options
	if opts.User, err = settings.Load(); err != nil {
		return err
	}
	if opts.Root, err = a.root(); err != nil {
		return err
	}
	const maxCommand = 120 // one line of `omm runs`, where a shell may have expanded a glob
	notes, err := scan.Regroup(opts, plain.Shorten(c.Name()+" "+strings.Join(args, " "), maxCommand), change)
	for _, note := range notes {
		a.notef("%s", note)
	}
	return err
}

// partPath is the whole path of an element of the overall architecture, which may be typed without "overall-architecture/".
func partPath(typed string) (string, error) {
	path, err := archmap.CleanPath(typed)
	return archmap.Join(archmap.Overall, archmap.Short(path)), err
}

// findPart finds an element below the overall architecture.
func findPart(m *archmap.Map, typed string) (*archmap.Element, error) {
	path, err := partPath(typed)
	if err != nil {
		return nil, err
	}
	if other, _ := findElement(m, typed); other != nil && !m.Has(path) {
		return nil, fmt.Errorf("only the elements below %s own files and can be regrouped, and %s is not one", archmap.Overall, other.Path)
	}
	return findElement(m, path)
}

// findParts also takes the bare names of parent's children.
func findParts(m *archmap.Map, parent string, typed []string) (parts []*archmap.Element, err error) {
	for _, name := range typed {
		if parent != "" && !strings.Contains(strings.TrimSuffix(name, "/"), "/") {
			name = archmap.Join(parent, name)
		}
		e, err := findPart(m, name)
		if err != nil {
			return nil, err
		}
		parts = append(parts, e)
	}
	return parts, nil
}
