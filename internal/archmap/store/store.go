// Package store reads, writes, locks and undoes the map under .omm/.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"omm/internal/archmap"
)

// ErrNoMap means that there is no .omm/ folder.
var ErrNoMap = errors.New("no .omm/ folder here; run `omm scan` to map this repository")

// OrEmpty takes what a load returned, and gives an empty map where there is no .omm/ folder.
func OrEmpty(m *archmap.Map, err error) (*archmap.Map, error) {
	if errors.Is(err, ErrNoMap) {
		return archmap.New(), nil
	}
	return m, err
}

// Load reads the map of the repository at root.
func Load(root string) (*archmap.Map, error) {
	return load(root, wholeMap)
}

// LoadElement reads the part of the map that is one element, if there is one, with its
// parents and its children. Its grandchildren are there too, with nothing in them.
func LoadElement(root, path string) (*archmap.Map, error) {
	return load(root, around(path))
}

func around(path string) scope {
	return scope{path: path, levels: 1, known: true, above: true}
}

// LoadAlone reads one element's files and no others.
func LoadAlone(root, path string) (*archmap.Map, error) {
	return load(root, scope{path: path, known: true})
}

// LoadNames reads only which elements there are, down to levels below path.
func LoadNames(root, path string, levels int) (*archmap.Map, error) {
	return load(root, scope{path: path, levels: levels - 1})
}

func load(root string, r scope) (*archmap.Map, error) {
	all, err := read(root, r)
	if err != nil {
		return nil, err
	}
	return decode(all), nil
}

func read(root string, r scope) (files, error) {
	unlock, err := lockForReading(root)
	if err != nil {
		return nil, err
	}
	defer unlock()
	return readFiles(filepath.Join(root, archmap.Dir), r)
}

// statMap checks that .omm/ is a real folder.
func statMap(root string) (fs.FileInfo, error) {
	info, err := os.Lstat(filepath.Join(root, archmap.Dir))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrNoMap
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is a file; move it away, as the map needs a folder of that name", archmap.Dir)
	case !info.IsDir():
		return nil, fmt.Errorf("%s is %w", archmap.Dir, errLink)
	}
	return info, nil
}

// Update changes the map, all or nothing. It shuts out other writers, loads the map (an empty
// one if there is none), calls change, and writes the files that then differ, having kept
// the earlier map as a run. change may replace *m as a whole. Readers go on meanwhile.
// If a person saves one of those files meanwhile, change is called again, on the map as it is then.
func Update(root string, run RunInfo, change func(*archmap.Map) error) (changed bool, err error) {
	return transact(root, &run, everything, editMap(change))
}

// Write sets one field as a person's text, and makes the element if need be. If the element was derived,
// pinned holds the levels that lead to it, which are stored with it. Its cost does not grow with the map's texts.
func Write(root string, run RunInfo, path string, f archmap.Field, text string, pinned ...*archmap.Element) (changed bool, err error) {
	if err := archmap.CheckPath(path); err != nil {
		return false, err
	}
	// Emptying a field may empty the folders above it too, which only their files can tell.
	return transact(root, &run, scope{path: path, known: true, above: text == ""}, editMap(func(m *archmap.Map) error {
		for _, p := range pinned {
			if e := m.Ensure(p.Path); !e.Origin.Listed && !m.GroupingBroken {
				e.Meta.Title, e.Meta.Sources, e.Meta.Services, e.Meta.Uses = cmp.Or(e.Meta.Title, p.Meta.Title), p.Meta.Sources, p.Meta.Services, p.Meta.Uses
				e.StampMeta()
			}
		}
		m.Ensure(path).Set(f, text, archmap.Person)
		return nil
	}))
}

// Delete removes an element and all below it. Its run holds only those.
func Delete(root string, run RunInfo, path string) error {
	if err := archmap.CheckPath(path); err != nil {
		return err
	}
	_, err := transact(root, &run, scope{path: path, levels: allLevels, known: true, others: true, above: true}, editMap(func(m *archmap.Map) error {
		if m.GroupingBroken {
			return fmt.Errorf("nothing was deleted, as %s/%s or its stamps cannot be read; `omm validate` names the line", archmap.Dir, archmap.GroupingFile)
		}
		m.Remove(path)
		return nil
	}))
	return err
}

// Init makes .omm/ and its config.yaml, and reports whether either was missing.
func Init(root string) (changed bool, err error) {
	return transact(root, &RunInfo{}, scope{known: true}, func(was files) (files, error) {
		next := maps.Clone(was)
		if _, ok := was[archmap.ConfigFile]; !ok {
			next[archmap.ConfigFile] = file{data: newConfig}
		}
		return next, nil
	})
}

func editMap(change func(*archmap.Map) error) func(files) (files, error) {
	return func(was files) (files, error) {
		old := decode(was)
		m := old.Clone()
		if err := change(m); err != nil {
			return nil, err
		}
		return encode(m, old, was)
	}
}

// maxAttempts is how often a change is worked out while people save its files. An editor that saves
// on every key would never let it through, so the last one goes ahead, and leaves those files alone.
const maxAttempts = 3

// transact is the one way in which .omm/ changes. It reads *run only after edit.
func transact(root string, run *RunInfo, r scope, edit func(was files) (files, error)) (changed bool, err error) {
	unlock, err := lock(root, true)
	if err != nil {
		return false, err
	}
	defer unlock()
	clearLeftovers(root)
	for n := 1; ; n++ {
		changed, err = attempt(root, run, r, edit, n == maxAttempts)
		if n == maxAttempts || !errors.Is(err, errSavedMeanwhile) {
			return changed, err
		}
	}
}

func attempt(root string, run *RunInfo, r scope, edit func(was files) (files, error), last bool) (changed bool, err error) {
	was, err := read(root, r)
	fresh := errors.Is(err, ErrNoMap)
	if fresh {
		was = files{}
	} else if err != nil {
		return false, err
	}
	next, err := edit(was)
	if err != nil {
		return false, err
	}
	p, err := newPlan(was, next)
	if err != nil || p.empty() {
		return false, err
	}
	rec := newRecord(*run, r, was, p)
	if fresh {
		err = create(root, p, rec)
	} else {
		err = commit(root, p, rec, last)
	}
	return err == nil, err
}
