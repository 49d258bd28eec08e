package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"omm/internal/archmap"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t testing.TB, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %#v\nwant %#v", got, want)
	}
}

func failsWith(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got error %v, want one with %q", err, want)
	}
}

// newRepo makes a repository with these files in its .omm/.
func newRepo(t testing.TB, contents map[string]string) string {
	root := t.TempDir()
	for path, text := range contents {
		save(t, root, path, text)
	}
	return root
}

func save(t testing.TB, root, path, text string) {
	t.Helper()
	path = filepath.Join(root, archmap.Dir, path)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

// onDisk returns the files and links of .omm/, less the runs, without the store's help.
func onDisk(t testing.TB, root string) map[string]string {
	t.Helper()
	contents, dir := map[string]string{}, os.DirFS(filepath.Join(root, archmap.Dir))
	must(t, fs.WalkDir(dir, ".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case path == runsDir && d.IsDir():
			return fs.SkipDir
		case err != nil || d.IsDir():
			return err
		case d.Type()&fs.ModeSymlink != 0:
			contents[path], err = fs.ReadLink(dir, path)
			return err
		}
		data, err := fs.ReadFile(dir, path)
		contents[path] = string(data)
		return err
	}))
	return contents
}

func mustLoad(t testing.TB, root string) *archmap.Map {
	t.Helper()
	m, err := Load(root)
	must(t, err)
	return m
}

func update(t testing.TB, root string, change func(*archmap.Map)) bool {
	t.Helper()
	changed, err := Update(root, RunInfo{Command: "test"}, func(m *archmap.Map) error { change(m); return nil })
	must(t, err)
	return changed
}

func restore(t testing.TB, root, id string) {
	t.Helper()
	_, _, err := Restore(root, id)
	must(t, err)
}

func noSwap(_, _ string) error { return errors.ErrUnsupported }

// bothWays runs a test where folders can be swapped, and where they cannot.
func bothWays(t *testing.T, test func(t *testing.T)) {
	t.Run("swap", test)
	t.Run("journal", func(t *testing.T) {
		swap = noSwap
		defer func() { swap = swapFolders }()
		test(t)
	})
}

func TestUpdateWritesOnlyWhatDiffers(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		root := t.TempDir()
		_, err := Load(root)
		equal(t, err, ErrNoMap)
		equal(t, update(t, root, func(*archmap.Map) {}), false)
		equal(t, exists(filepath.Join(root, archmap.Dir)), false)

		fill := func(m *archmap.Map) {
			m.Ensure("p").Set(archmap.Diagram, "graph LR\n  a --> b\n", archmap.Outline)
			m.Ensure("p/a").Set(archmap.Description, "A", archmap.Agent)
			m.Ensure("p/a").Meta.Sources = []string{"z/", "a/"}
			m.Ensure("p/b")
			m.Readme, m.Pages["p/a.md"] = "# Map\n", "# A\n"
		}
		equal(t, update(t, root, fill), true)
		equal(t, update(t, root, fill), false)
		runs, err := Runs(root)
		must(t, err)
		equal(t, len(runs), 1)

		m := mustLoad(t, root)
		equal(t, m.Problems, []archmap.Problem(nil))
		equal(t, m.Elements["p/a"].Meta.Sources, []string{"a/", "z/"})
		equal(t, []archmap.Author{m.Elements["p"].Author(archmap.Diagram), m.Elements["p/a"].Author(archmap.Description), m.Elements["p/a"].Author(archmap.Note), m.ReadmeAuthor()},
			[]archmap.Author{archmap.Outline, archmap.Agent, "", archmap.Outline})

		update(t, root, func(m *archmap.Map) {
			m.Remove("p/b")
			m.Ensure("q").Set(archmap.Note, "n", archmap.Person)
			m.Pages = nil
		})
		equal(t, slices.Sorted(maps.Keys(onDisk(t, root))), []string{
			"README.md", "config.yaml", "meta.yaml", "p/a/description.md", "p/a/meta.yaml", "p/diagram.mmd", "p/meta.yaml", "q/note.md"})
		equal(t, exists(filepath.Join(root, archmap.Dir, archmap.PagesDir)) || exists(filepath.Join(root, outerStage)) || exists(filepath.Join(root, innerStage)), false)
	})
}

func TestUnknownFilesFollowMovesAndRuns(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		start := map[string]string{
			"p/a/note.md": "\uFEFFkept\r\n", "p/a/sketch.png": "\x89PNG", "p/a/.drafts/one.txt": "1", "p/a/.DS_Store": "x",
			"p/a/meta.yaml": "owner: me # ask first\n", "p/b/meta.yaml": "uses: [a]\n", "LICENSE": "l",
		}
		root := newRepo(t, start)
		equal(t, mustLoad(t, root).Elements["p/a"].Extra, []string{".drafts", "sketch.png"})
		update(t, root, func(m *archmap.Map) { must(t, m.Move("p/a", "p/c")) })
		moved := onDisk(t, root)
		for path, text := range start {
			if path != "p/b/meta.yaml" {
				equal(t, moved[strings.Replace(path, "p/a", "p/c", 1)], text)
			}
		}
		equal(t, mustLoad(t, root).Elements["p/b"].Meta.Uses, []string{"c"})

		update(t, root, func(m *archmap.Map) { m.Remove("p") })
		equal(t, onDisk(t, root), map[string]string{"LICENSE": "l"})
		restore(t, root, "2")
		equal(t, onDisk(t, root), moved)
		restore(t, root, "1")
		equal(t, onDisk(t, root), start)
		restore(t, root, "") // undoes the last restore
		equal(t, onDisk(t, root), moved)
	})
}
