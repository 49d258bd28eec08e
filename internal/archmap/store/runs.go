package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"omm/internal/archmap"
)

// RunInfo tells what is changing the map.
type RunInfo struct {
	Command string // as the user would know it: "scan", "write overall-architecture note"
	Receipt any    // kept as JSON
}

// Run is a change to the map. It holds the map as it was before.
type Run struct {
	ID      string          `json:"id"`
	Time    time.Time       `json:"time"`
	Command string          `json:"command"`
	Receipt json.RawMessage `json:"receipt,omitempty"`
}

// withRuns calls use with the kept runs, newest first, while the map stands still.
func withRuns(root string, use func(repo *os.Root, runs []runFile) error) error {
	unlock, err := lockForReading(root)
	if err != nil {
		return err
	}
	defer unlock()
	repo, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer repo.Close()
	runs, err := listRuns(repo)
	if err != nil {
		return err
	}
	return use(repo, runs)
}

// Runs lists the runs that are kept, newest first. It leaves out one that cannot be read.
func Runs(root string) ([]Run, error) {
	list := []Run{}
	err := withRuns(root, func(repo *os.Root, runs []runFile) error {
		for _, run := range runs {
			if h, _, err := run.open(repo, noFile); err == nil {
				list = append(list, run.describe(h))
			}
		}
		return nil
	})
	return list, err
}

// LoadRun returns the map as it was before a run, with today's settings.
func LoadRun(root, id string) (*archmap.Map, error) {
	return loadRun(root, id, wholeMap, anyFile)
}

// LoadRunElement is LoadRun for the part of the map that LoadElement reads.
func LoadRunElement(root, id, element string) (*archmap.Map, error) {
	return loadRun(root, id, around(element), func(path string) bool {
		dir := archmap.Parent(path)
		return archmap.Within(element, path) || archmap.Within(element, dir) && isKnown(path) || dir == element || dir != "" && archmap.Parent(dir) == element
	})
}

func anyFile(string) bool { return true }
func noFile(string) bool  { return false }

func loadRun(root, id string, part scope, want func(path string) bool) (*archmap.Map, error) {
	var before files
	err := withRuns(root, func(repo *os.Root, runs []runFile) error {
		now, err := readFiles(filepath.Join(root, archmap.Dir), part)
		if err == nil {
			_, before, err = rewind(repo, runs, id, now, want)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return decode(before), nil
}

// Undone is the run that a restore went back before.
type Undone struct {
	Run
	// Edits are the files, from the repository, whose later edits by hand went too.
	Edits []string
}

// Restore brings back the map as it was before a run; "" is the latest.
// That is a run too, so it can be undone. It leaves config.yaml as it is.
func Restore(root, id string) (undone Undone, changed bool, err error) {
	run := &RunInfo{}
	changed, err = transact(root, run, everything, func(now files) (before files, err error) {
		err = withRuns(root, func(repo *os.Root, runs []runFile) (err error) {
			if undone.Run, before, err = rewind(repo, runs, id, now, anyFile); err == nil {
				last := slices.IndexFunc(runs, func(r runFile) bool { return strconv.Itoa(r.number) == undone.ID })
				undone.Edits = laterEdits(repo, runs[:last+1], now, before)
			}
			return err
		})
		run.Command = "restore " + undone.ID
		return before, err
	})
	return undone, changed, err
}

// ErrNoRuns means that there is nothing to undo.
var ErrNoRuns = errors.New("no runs yet: omm has not changed the map in this checkout")

// rewind returns a run and the files as they were before it. An edit holds only what it replaced,
// so edits are undone one by one, from the first whole map after the run, or else from now.
func rewind(repo *os.Root, runs []runFile, id string, now files, want func(path string) bool) (undone Run, all files, err error) {
	last := slices.IndexFunc(runs, func(r runFile) bool { return id == "" || strconv.Itoa(r.number) == id })
	if len(runs) == 0 {
		return Run{}, nil, ErrNoRuns
	} else if last < 0 {
		return Run{}, nil, fmt.Errorf("no run %q; `omm runs` lists those that are kept", id)
	}
	first := last
	for first > 0 && !runs[first].whole {
		first--
	}
	all = maps.Clone(now)
	for _, run := range runs[first : last+1] {
		h, before, err := run.open(repo, want)
		if err != nil {
			return Run{}, nil, err
		}
		if run.whole {
			all = files{}
		}
		for _, path := range slices.Backward(h.Added) {
			all.removeUnlessFilled(path)
		}
		// Parents come last, so that a link in the place of a folder stays one, and is refused.
		for _, path := range slices.Backward(slices.Sorted(maps.Keys(before))) {
			all.put(path, before[path])
		}
		undone = run.describe(h)
	}
	for path, f := range now {
		if _, held := all[path]; path == archmap.ConfigFile || f.err != nil && !held { // no run holds it, so it stays
			all.put(path, f)
		}
	}
	return undone, all, nil
}

func (r runFile) describe(h header) Run {
	return Run{strconv.Itoa(r.number), h.Time, h.Command, h.Receipt}
}

// removeUnlessFilled drops a file, or a folder with nothing in it.
func (all files) removeUnlessFilled(path string) {
	if all[path].mode.IsDir() {
		for other := range all {
			if other != path && archmap.Within(other, path) {
				return
			}
		}
	}
	delete(all, path)
}

// PreviousDiagram returns an element's diagram as it was before it last changed, whether
// omm or oh-my-mermaid changed it, or "" if no earlier one is known.
func PreviousDiagram(root string, e *archmap.Element) (string, error) {
	previous, path := e.Meta.PrevDiagram, archmap.Join(e.Path, archmap.Diagram.File())
	err := withRuns(root, func(repo *os.Root, runs []runFile) error {
		for _, run := range runs {
			h, before, err := run.open(repo, func(at string) bool { return at == path || at == archmap.Join(e.Path, archmap.MetaFile) })
			if err != nil {
				continue
			}
			if old := decode(before).Elements[e.Path]; old != nil && (run.whole || old.Fields[archmap.Diagram] != "") {
				if _, kept := before[archmap.Join(e.Path, archmap.MetaFile)]; kept && old.Meta.PrevDiagram != previous && previous != "" {
					return nil // oh-my-mermaid has written the diagram since
				}
				if text := old.Fields[archmap.Diagram]; text != e.Fields[archmap.Diagram] {
					previous = text
					return nil
				}
			} else if run.whole || slices.Contains(h.Added, path) {
				return nil
			}
		}
		return nil
	})
	if errors.Is(err, ErrNoMap) {
		err = nil
	}
	return previous, err
}
