package scan

import (
	"maps"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/repo"
	"omm/scan/reconcile"
)

// lookBack is how many commits are searched for a source that is gone.
const lookBack = 256

// moves finds where the files of the map's vanished sources went. The map holds no
// copy of them, so it compares today's code with the latest commit that had them.
func moves(root string, v *evidence.View) map[string]string {
	gone := reconcile.Gone(v)
	if len(gone) == 0 || !reconcile.Authored(v.Map, "") &&
		!slices.ContainsFunc(v.Map.Subtree(""), (*archmap.Element).HasAdditions) {
		return nil
	}
	moved := reconcile.MovesByName(v)
	commits, _ := repo.Log(root, lookBack) // without history, names have to do
	matcher := evidence.NewMatcher(gone)
	// The steps grow, since any commit that has the files will do.
	for i := 0; i < len(commits); i += 1 + i/2 {
		src, err := repo.Revision(root, commits[i].ID)
		if err != nil {
			break
		}
		entries, _, _ := src.List()
		if !slices.ContainsFunc(entries, func(e repo.Entry) bool { return matcher.Owner(e.Path) == 0 }) {
			continue
		}
		if then, err := evidence.Read(v.Map, src); err == nil {
			maps.Copy(moved, evidence.Moves(then.Index, v.Index))
		}
		break
	}
	return moved
}
