package store

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"omm/internal/archmap"
)

// generation makes a map all of whose texts, and some of whose paths, tell n.
func generation(n int) func(*archmap.Map) error {
	return func(m *archmap.Map) error {
		m.Remove("turn")
		m.Ensure(fmt.Sprint("turn/", n)).Set(archmap.Note, strconv.Itoa(n), archmap.Outline)
		for i := range 20 {
			m.Ensure(fmt.Sprintf("p%d/e%d", i%3, i)).Set(archmap.Note, strconv.Itoa(n), archmap.Outline)
		}
		return nil
	}
}

// checkWhole fails unless m is one generation.
func checkWhole(m *archmap.Map) error {
	turns := m.Children("turn")
	if len(turns) != 1 || len(m.Elements) != 25 || len(m.Problems) > 0 {
		return fmt.Errorf("%d turns, %d elements, problems %v", len(turns), len(m.Elements), m.Problems)
	}
	for path, e := range m.Elements {
		if archmap.Parent(path) != "" && (e.Fields[archmap.Note] != turns[0].Name() || e.Author(archmap.Note) != archmap.Outline) {
			return fmt.Errorf("%s says %q by %s in turn %s", path, e.Fields[archmap.Note], e.Author(archmap.Note), turns[0].Name())
		}
	}
	return nil
}

// TestMain lets the test program stand in for a scan that writes until it is killed.
func TestMain(m *testing.M) {
	root := os.Getenv("ARCHMAP_TEST_WRITE")
	if root == "" {
		os.Exit(m.Run())
	}
	if os.Getenv("ARCHMAP_TEST_JOURNAL") != "" {
		swap = noSwap
	}
	fmt.Println("writing")
	for n := os.Getpid(); ; n++ {
		if _, err := Update(root, RunInfo{}, generation(n)); err != nil {
			panic(err)
		}
	}
}

func TestAKilledWriterLeavesAWholeMap(t *testing.T) {
	for _, journal := range []string{"", "yes"} {
		root := t.TempDir()
		_, err := Update(root, RunInfo{}, generation(0))
		must(t, err)
		save(t, root, "p0/sketch.png", "mine")
		for i := range 20 {
			c := exec.Command(os.Args[0])
			c.Env = []string{"ARCHMAP_TEST_WRITE=" + root, "ARCHMAP_TEST_JOURNAL=" + journal, "TMP=" + os.TempDir()}
			out, err := c.StdoutPipe()
			must(t, errors.Join(err, c.Start()))
			_, err = bufio.NewReader(out).ReadString('\n')
			must(t, err)
			time.Sleep(time.Duration(i) * 1700 * time.Microsecond)
			must(t, c.Process.Kill())
			if _ = c.Wait(); c.ProcessState.ExitCode() == 2 {
				t.Fatal("the writer failed")
			}
			if journal == "" && canSwap { // whole before any recovery
				contents := map[string][]byte{}
				for path, text := range onDisk(t, root) {
					contents[path] = []byte(text)
				}
				must(t, checkWhole(FromFiles(contents)))
			}
			must(t, checkWhole(mustLoad(t, root)))
			equal(t, onDisk(t, root)["p0/sketch.png"], "mine")
			update(t, root, func(*archmap.Map) {})
			equal(t, exists(filepath.Join(root, outerStage)), false)
		}
	}
}

func TestTheNextReaderFinishesAJournal(t *testing.T) {
	root := newRepo(t, map[string]string{
		"old/note.md": "old", "p/note.md": "new", "p/todo.md": "old",
		".runs/staging/journal.json": `["old"]`, ".runs/staging/next/p/todo.md": "new", ".runs/staging/next/q/note.md": "new",
	})
	mustLoad(t, root)
	equal(t, onDisk(t, root), map[string]string{"p/note.md": "new", "p/todo.md": "new", "q/note.md": "new"})
	equal(t, hasJournal(root), false)
}

func TestAJournalCannotReachOutOfTheMap(t *testing.T) {
	root := newRepo(t, map[string]string{".runs/staging/journal.json": `["../main.go"]`, ".runs/staging/next/a": "", "../main.go": "code"})
	_, err := Load(root)
	failsWith(t, err, "half written")
	equal(t, exists(filepath.Join(root, "main.go")), true)
}

func TestReadersSeeNoMix(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		root := t.TempDir()
		_, err := Update(root, RunInfo{}, generation(0))
		must(t, err)
		done := make(chan error)
		go func() {
			var err error
			for n := 1; n <= 10 && err == nil; n++ {
				_, err = Update(root, RunInfo{}, generation(n))
			}
			done <- err
		}()
		for {
			select {
			case err := <-done:
				must(t, err)
				return
			case <-time.After(time.Millisecond):
				must(t, checkWhole(mustLoad(t, root)))
			}
		}
	})
}

func TestParallelWritesAllLand(t *testing.T) {
	root := t.TempDir()
	errs := make([]error, 30)
	var writers sync.WaitGroup
	for i := range errs {
		writers.Go(func() { _, errs[i] = Write(root, RunInfo{}, fmt.Sprint("p/e", i), archmap.Note, "x") })
	}
	writers.Wait()
	must(t, errors.Join(errs...))
	equal(t, len(mustLoad(t, root).Children("p")), 30)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	if !canSwap {
		t.Skip("the failure comes from the swap")
	}
	root := t.TempDir()
	_, err := Update(root, RunInfo{}, generation(0))
	must(t, err)
	before := onDisk(t, root)
	swap = func(_, _ string) error { return syscall.ENOSPC }
	defer func() { swap = swapFolders }()
	_, err = Update(root, RunInfo{}, generation(1))
	failsWith(t, err, "no space left on device. The map is as it was")
	equal(t, onDisk(t, root), before)
	runs, err := Runs(root)
	must(t, err)
	equal(t, len(runs), 1)
}

func TestWhatNoRunCanHoldIsNotDeleted(t *testing.T) {
	root := newRepo(t, map[string]string{"p/note.md": "n", "p/talk.mp4": strings.Repeat("x", archmap.MaxField+1)})
	failsWith(t, Delete(root, RunInfo{}, "p"), ".omm/p/talk.mp4: omm can keep no copy")
	update(t, root, func(m *archmap.Map) { m.Ensure("p").Set(archmap.Note, "new", archmap.Agent) })
	restore(t, root, "")
	after := onDisk(t, root)
	equal(t, []any{after["p/note.md"], len(after["p/talk.mp4"])}, []any{"n", archmap.MaxField + 1})
}

// An edit reads a part of the map. A plan that touched the rest would look as if somebody had saved a file meanwhile.
func TestAnEditPlansNothingForFilesThatItDidNotRead(t *testing.T) {
	const part = archmap.Overall + "/store"
	root := newRepo(t, nil)
	update(t, root, func(m *archmap.Map) {
		m.Grouped = true
		m.Ensure(part).Meta.Sources = []string{"store/"}
		m.Ensure(part + "/rows").Meta.Sources = []string{"store/rows.py"}
	})
	swaps := 0
	swap = func(a, b string) error { swaps++; return swapFolders(a, b) }
	defer func() { swap = swapFolders }()
	attempts := 0
	_, err := transact(root, &RunInfo{}, scope{path: part + "/rows", known: true}, editMap(func(m *archmap.Map) error {
		attempts++
		m.Ensure(part+"/rows").Set(archmap.Note, "Mine.", archmap.Person)
		return nil
	}))
	must(t, err)
	equal(t, attempts, 1)
	swaps = 0
	must(t, Delete(root, RunInfo{}, part+"/rows"))
	equal(t, swaps > 0, canSwap)
	equal(t, onDisk(t, root)[part+"/meta.yaml"], "omm_format: 2\n")
}
