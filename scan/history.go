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
	if len(gone) == 0 || !reconcile.Holds(v.Map, "", archmap.Agent) && !reconcile.Holds(v.Map, "", archmap.Person) &&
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

// recentCommits is how many commits are searched for the code that a text was written from.
const recentCommits = 20

// earlier finds, for each element whose facts have changed, a recent commit that had the old
// ones, so that the agent can be told what is different. An element may have none.
func (s *session) earlier(elements []string) map[string]*evidence.View {
	found := map[string]*evidence.View{}
	m := s.before.Map
	wanted := slices.DeleteFunc(slices.Clone(elements), func(path string) bool { return m.Elements[path] == nil || m.Elements[path].Meta.Facts == "" })
	commits, _ := repo.Log(s.Root, recentCommits)
	for _, commit := range commits {
		if len(found) == len(wanted) {
			break
		}
		src, err := repo.Revision(s.Root, commit.ID)
		if err != nil {
			break
		}
		then, err := evidence.Read(m, src)
		if err != nil {
			break
		}
		for _, path := range wanted {
			if found[path] == nil && then.Facts(path) == m.Elements[path].Meta.Facts {
				found[path] = then
			}
		}
	}
	return found
}
