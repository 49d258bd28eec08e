package store

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"omm/internal/archmap"
)

func write(t testing.TB, root, path string, f archmap.Field, text string) {
	t.Helper()
	_, err := Write(root, RunInfo{Command: "write"}, path, f, text)
	must(t, err)
}

func TestEveryRunLeadsBackToTheMapBeforeIt(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		root := newRepo(t, map[string]string{"p/note.md": "0", "p/a/sketch.txt": "s"})
		var before []map[string]string
		for _, step := range []func(){
			func() { write(t, root, "p", archmap.Note, "1") },
			func() { write(t, root, "q/deep/er", archmap.Note, "2") },
			func() {
				update(t, root, func(m *archmap.Map) { m.Ensure("p/a").Set(archmap.Todo, "3", archmap.Agent); m.Readme = "r" })
			},
			func() { write(t, root, "p/a", archmap.Todo, "") },
			func() { must(t, Delete(root, RunInfo{}, "p")) },
			func() { write(t, root, "p/b", archmap.Note, "6") },
		} {
			before = append(before, onDisk(t, root))
			step()
		}
		for _, i := range []int{5, 0, 3, 1, 4, 2} {
			restore(t, root, strconv.Itoa(i+1))
			equal(t, onDisk(t, root), before[i])
		}
		m, err := LoadRun(root, "2")
		must(t, err)
		equal(t, []any{m.Elements["p"].Fields[archmap.Note], len(m.Elements)}, []any{"1", 2})
	})
}

func TestRestoreLeavesTheSettings(t *testing.T) {
	root := t.TempDir()
	update(t, root, func(m *archmap.Map) { m.Ensure("p") })
	must(t, SetConfig(root, "exclude", []string{"private/"}))
	restore(t, root, "")
	m := mustLoad(t, root)
	equal(t, []any{len(m.Elements), m.Config.Exclude}, []any{0, []string{"private/"}})
}

func TestRunsAreBoundedAndEditsPushOutNoScan(t *testing.T) {
	root := t.TempDir()
	for i := range maxWholeRuns + 2 {
		_, err := Update(root, RunInfo{Command: "scan", Receipt: map[string]int{"n": i}}, func(m *archmap.Map) error {
			m.Readme = fmt.Sprint(i)
			return nil
		})
		must(t, err)
	}
	for i := range maxEditRuns + 2 {
		write(t, root, "p", archmap.Note, fmt.Sprint(i))
	}
	runs, err := Runs(root)
	must(t, err)
	equal(t, len(runs), maxWholeRuns+maxEditRuns)
	oldest := runs[len(runs)-1]
	equal(t, []string{oldest.ID, oldest.Command, string(oldest.Receipt)}, []string{"3", "scan", `{"n":2}`})
	ignore, err := os.ReadFile(filepath.Join(root, runsPath, ".gitignore"))
	must(t, err)
	equal(t, string(ignore), "*\n")
}

func TestPreviousDiagramIsTheLaterToolsCopy(t *testing.T) {
	root := newRepo(t, map[string]string{"p/diagram.mmd": "two", "p/meta.yaml": "prev_diagram: one\n"})
	previous := func(want string) {
		t.Helper()
		got, err := PreviousDiagram(root, mustLoad(t, root).Elements["p"])
		must(t, err)
		equal(t, got, want)
	}
	previous("one")
	write(t, root, "p", archmap.Diagram, "three")
	write(t, root, "p", archmap.Note, "n")
	update(t, root, func(m *archmap.Map) { m.Ensure("q") })
	previous("two")
	save(t, root, "p/diagram.mmd", "five")
	save(t, root, "p/meta.yaml", "prev_diagram: four\n")
	previous("four")
}

// A repository can bring runs of its own.
func TestARunCannotReachOutOfTheMap(t *testing.T) {
	link := file{mode: fs.ModeSymlink, data: "../../src"}
	for name, entries := range map[string][]struct {
		path string
		file
	}{
		"by its path":    {{"../src/new.go", file{data: "x"}}},
		"through a link": {{"a/new.go", file{data: "x"}}, {"a", link}},
		"into git":       {{"p/.git/config", file{data: "x"}}},
	} {
		t.Run(name, func(t *testing.T) {
			var archive strings.Builder
			z := zip.NewWriter(&archive)
			for _, entry := range entries {
				must(t, addToArchive(z, filesPrefix+entry.path, entry.file))
			}
			must(t, z.Close())
			root := newRepo(t, map[string]string{"p/note.md": "n", ".runs/1-map.zip": archive.String(), "../src/main.go": ""})
			if _, _, err := Restore(root, "1"); err == nil {
				t.Error("restored")
			}
			equal(t, exists(filepath.Join(root, "src", "new.go")), false)
			equal(t, onDisk(t, root), map[string]string{"p/note.md": "n"})
		})
	}
}

func TestAMapThatIsASubmoduleKeepsItsGitFile(t *testing.T) {
	start := map[string]string{".git": "gitdir: ../.git/modules/map\n", "p/note.md": "n"}
	root := newRepo(t, start)
	update(t, root, func(m *archmap.Map) { m.Remove("p"); m.Readme = "r" })
	restore(t, root, "")
	equal(t, onDisk(t, root), start)
}
