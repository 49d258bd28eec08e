package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/plain"
)

func newDeleteCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:               "delete ELEMENT",
		GroupID:           groupEdit,
		Short:             "Remove an element and all below it",
		Long:              "Remove an element and all below it, and say what still points at it. \"omm restore\" undoes this.",
		Example:           "  omm delete data-flow/old-cache",
		SuggestFor:        []string{"rm", "remove"},
		Args:              argsBetween(1, 1),
		ValidArgsFunction: a.completeElements,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.delete(args[0])
		},
	}
}

func (a *app) delete(typed string) error {
	_, e, err := a.loadAlone(typed)
	if err != nil {
		return err
	}
	if e.Derived && len(e.Extra) == 0 && !e.HasText() {
		return fmt.Errorf("'%s' is derived from the code, so there is nothing to delete; `omm merge` joins it to another element, and `omm config exclude` takes files off the map", e.Path)
	}
	root, err := a.root()
	if err != nil {
		return err
	}
	if err := store.Delete(root, store.RunInfo{Command: "delete " + e.Path}, e.Path); err != nil {
		return err
	}
	a.notef("deleted element '%s'", e.Path)
	m, err := store.Load(root)
	if err != nil {
		return err
	}
	for _, ref := range m.RefsInto(e.Path) {
		a.notef("warning: %s still %s", plain.Line(ref.From), describeRef(ref))
	}
	return nil
}

func describeRef(ref archmap.Ref) string {
	switch ref.Kind {
	case archmap.AtRef:
		return "references @" + ref.To + " in its diagram"
	case archmap.LinkRef:
		return "links its node '" + ref.Node + "' to " + ref.To
	case archmap.NodeRef:
		return "has the node '" + ref.Node + "' in its diagram"
	}
	return "lists '" + ref.Node + "' under uses"
}
