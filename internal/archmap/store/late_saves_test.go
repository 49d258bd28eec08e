package store

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"omm/internal/archmap"
	"omm/internal/paths"
)

// saveByRename saves as most editors do.
func saveByRename(t *testing.T, root, path, text string) {
	save(t, root, path+".tmp", text)
	must(t, os.Rename(filepath.Join(root, archmap.Dir, path+".tmp"), filepath.Join(root, archmap.Dir, path)))
}

// rewrite replaces a/note.md and b/note.md, and removes gone/.
func rewrite(m *archmap.Map) error {
	m.Ensure("a").Set(archmap.Note, "scan", archmap.Outline)
	m.Ensure("b").Set(archmap.Note, "scan", archmap.Outline)
	m.Remove("gone")
	return nil
}

func beforeRewrite(t *testing.T) string {
	return newRepo(t, map[string]string{"a/note.md": "old", "b/note.md": "old", "gone/note.md": "old", "c/note.md": "old", "c/todo.md": "old", "d/note.md": "old"})
}

// withoutMeta leaves out the files that rewrite makes by itself.
func withoutMeta(contents map[string]string) map[string]string {
	maps.DeleteFunc(contents, func(path, _ string) bool { return paths.Base(path) == archmap.MetaFile })
	return contents
}

func atSwap(t *testing.T, before, after func()) {
	if !canSwap {
		t.Skip("folders are not swapped here")
	}
	t.Cleanup(func() { swap = swapFolders })
	swap = func(a, b string) error {
		before()
		defer after()
		return swapFolders(a, b)
	}
}

func TestSavesJustBeforeTheSwapStay(t *testing.T) {
	root := beforeRewrite(t)
	atSwap(t, func() {
		save(t, root, "a/note.md", "in place")
		saveByRename(t, root, "b/note.md", "renamed")
		saveByRename(t, root, "c/note.md", "renamed")
		save(t, root, "gone/todo.md", "new")
		save(t, root, "new/deep/note.md", "new")
		save(t, root, archmap.ConfigFile, "exclude: [private]")
		must(t, os.Remove(filepath.Join(root, archmap.Dir, "c/todo.md")))
		must(t, os.Rename(filepath.Join(root, archmap.Dir, "d"), filepath.Join(root, archmap.Dir, "e")))
	}, func() {})
	_, err := Update(root, RunInfo{}, rewrite)
	must(t, err)
	equal(t, withoutMeta(onDisk(t, root)), map[string]string{
		"a/note.md": "in place", "b/note.md": "renamed", "c/note.md": "renamed", "gone/todo.md": "new",
		"new/deep/note.md": "new", archmap.ConfigFile: "exclude: [private]", "e/note.md": "old",
	})
	equal(t, []bool{exists(filepath.Join(root, archmap.Dir, "d")), exists(filepath.Join(root, outerStage))}, []bool{false, false})
}

func TestASaveAfterTheSwapWinsOverOneBeforeIt(t *testing.T) {
	root := beforeRewrite(t)
	atSwap(t, func() {
		saveByRename(t, root, "c/note.md", "first")
		must(t, os.Remove(filepath.Join(root, archmap.Dir, "c/todo.md")))
	}, func() {
		save(t, root, "c/note.md", "second")
		saveByRename(t, root, "c/todo.md", "again")
	})
	_, err := Update(root, RunInfo{}, rewrite)
	must(t, err)
	now := onDisk(t, root)
	first, err := os.ReadFile(filepath.Join(root, overtakenPath, "c/note.md"))
	must(t, err)
	equal(t, []string{now["c/note.md"], now["c/todo.md"], string(first)}, []string{"second", "again", "first"})
}

func TestASaveAfterTheReadIsSeenByTheChange(t *testing.T) {
	for path, edit := range map[string]func(root string){
		"a/note.md":    func(root string) { saveByRename(t, root, "a/note.md", "mine") },
		"gone/todo.md": func(root string) { save(t, root, "gone/todo.md", "mine") },
		"gone/note.md": func(root string) { save(t, root, "gone/note.md", "mine") },
	} {
		bothWays(t, func(t *testing.T) {
			root, calls := beforeRewrite(t), 0
			_, err := Update(root, RunInfo{}, func(m *archmap.Map) error {
				if calls++; calls == 1 {
					edit(root)
				}
				return rewrite(m)
			})
			must(t, err)
			runs, err := Runs(root)
			must(t, err)
			restore(t, root, "")
			equal(t, []any{calls, len(runs), onDisk(t, root)[path]}, []any{2, 1, "mine"})
		})
	}
}

func TestAFileThatIsSavedAllTheTimeIsLeftAlone(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		root, calls := beforeRewrite(t), 0
		_, err := Update(root, RunInfo{}, func(m *archmap.Map) error {
			calls++
			saveByRename(t, root, "a/note.md", fmt.Sprint("save ", calls))
			save(t, root, fmt.Sprint("gone/", calls, ".txt"), "new")
			return rewrite(m)
		})
		must(t, err)
		equal(t, withoutMeta(onDisk(t, root)), map[string]string{
			"a/note.md": "save 3", "b/note.md": "scan", "gone/3.txt": "new", "c/note.md": "old", "c/todo.md": "old", "d/note.md": "old",
		})
	})
}

func TestAJournalThatIsFinishedLaterKeepsSavesSince(t *testing.T) {
	old := file{data: "old"}.fingerprint()
	root := newRepo(t, map[string]string{
		"gone/note.md": "old", "gone/todo.md": "mine", "p/note.md": "mine", "p/todo.md": "old",
		".runs/staging/journal.json":  `["gone"]`,
		".runs/staging/expected.json": fmt.Sprintf(`{"gone": "folder", "gone/note.md": %[1]q, "p/note.md": %[1]q, "p/todo.md": %[1]q, "p/context.md": %[1]q, "p/concern.md": ""}`, old),
	})
	for _, name := range []string{"note", "todo", "context", "concern"} {
		save(t, root, ".runs/staging/next/p/"+name+".md", "new")
	}
	mustLoad(t, root)
	equal(t, onDisk(t, root), map[string]string{"gone/todo.md": "mine", "p/note.md": "mine", "p/todo.md": "new", "p/concern.md": "new"})
}

func TestAMapThatIsBegunMeanwhileIsJoined(t *testing.T) {
	root := t.TempDir()
	_, err := Update(root, RunInfo{}, func(m *archmap.Map) error {
		save(t, root, "c/note.md", "mine")
		return rewrite(m)
	})
	must(t, err)
	equal(t, withoutMeta(onDisk(t, root)), map[string]string{"a/note.md": "scan", "b/note.md": "scan", "c/note.md": "mine"})
}
