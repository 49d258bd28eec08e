package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"omm/internal/archmap"
)

// Where folders cannot be swapped (Windows, network and container file systems), the new files are
// staged, a journal is written, and the files are moved in one by one. From the moment that
// the journal exists the change counts as made: whoever next locks the map finishes it.
const (
	journalFile = innerStage + "/journal.json"  // the paths still to remove
	journalWas  = innerStage + "/expected.json" // the plan's fingerprints; a file that differs was saved since, and stays
	journalNext = innerStage + "/next"          // the files still to move in
)

func hasJournal(root string) bool {
	return exists(filepath.Join(root, journalFile))
}

func publishByJournal(repo *os.Root, p plan, last bool) error {
	defer func() {
		if !hasJournal(repo.Name()) {
			clearStage(repo, innerStage)
		}
	}()
	next, err := openStage(repo, innerStage)
	if err != nil {
		return err
	}
	if err := cmp.Or(repo.Mkdir(next, 0o777), p.stage(repo, next, "")); err != nil {
		return err
	}
	unlock, err := lockMap(repo.Name(), true)
	if err != nil {
		return err
	}
	defer unlock()
	if err := p.checkUntouched(repo); err != nil && !last {
		return err
	}
	if err := writeJSON(repo, journalWas, p.expected); err != nil {
		return err
	}
	if err := writeJSON(repo, journalFile, p.remove); err != nil {
		return err
	}
	return replay(repo.Name())
}

func writeJSON(repo *os.Root, name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if err := repo.RemoveAll(name + ".new"); err != nil {
		return err
	}
	if err := (file{data: string(data)}).create(repo, name+".new"); err != nil {
		return err
	}
	return repo.Rename(name+".new", name)
}

// replay finishes the change in the journal. It can be cut short and run again. The caller holds the map's lock.
func replay(root string) error {
	if !hasJournal(root) {
		return nil
	}
	if err := retryWhileBusy(func() error { return replaySteps(root) }); err != nil {
		return fmt.Errorf("a change to %s/ is half written: %w. Fix that, and the next command finishes it", archmap.Dir, err)
	}
	return nil
}

func replaySteps(root string) error {
	repo, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer repo.Close()
	// A repository may bring a journal of its own, so all paths go through a root at .omm/.
	for _, dir := range []string{runsPath, innerStage, journalNext} {
		if err := checkFolder(repo, dir); err != nil {
			return err
		}
	}
	omm, err := repo.OpenRoot(archmap.Dir)
	if err != nil {
		return err
	}
	defer omm.Close()
	data, err := omm.ReadFile(journalFile[len(archmap.Dir)+1:])
	if err != nil {
		return err
	}
	var remove []string
	r := replayer{omm: omm}
	if len(data) > 0 {
		err = json.Unmarshal(data, &remove)
	}
	if data, readErr := omm.ReadFile(journalWas[len(archmap.Dir)+1:]); readErr == nil {
		err = cmp.Or(err, json.Unmarshal(data, &r.expected))
	}
	if err != nil {
		return fmt.Errorf("%s is damaged; delete it and run `omm restore`", journalFile)
	}
	for _, path := range remove {
		if err := r.remove(path); err != nil {
			return err
		}
	}
	// What is moved in may take a removed path, and a second replay must not remove it. Emptying the journal needs no room on the disk.
	if err := repo.WriteFile(journalFile, nil, 0o666); err != nil {
		return err
	}
	if err := r.moveIn(journalNext[len(archmap.Dir)+1:], "."); err != nil {
		return err
	}
	return repo.Remove(journalFile)
}

// replayer takes a journal's steps, less those on files that a person has saved since it was planned.
type replayer struct {
	omm      *os.Root
	expected map[string]string // nil in a journal that has none
}

func (r replayer) remove(at string) error {
	if r.expected == nil {
		return r.omm.RemoveAll(at)
	}
	now := fingerprintAt(r.omm, at)
	if now == absent || now != r.expected[at] {
		return nil
	}
	if now == aFolder {
		entries, err := fs.ReadDir(r.omm.FS(), at)
		for _, entry := range entries {
			err = cmp.Or(err, r.remove(path.Join(at, entry.Name())))
		}
		if left, _ := fs.ReadDir(r.omm.FS(), at); err != nil || len(left) > 0 {
			return err
		}
	}
	return r.omm.Remove(at)
}

func (r replayer) moveIn(staged, live string) error {
	entries, err := fs.ReadDir(r.omm.FS(), staged)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		from, to := path.Join(staged, entry.Name()), path.Join(live, entry.Name())
		switch now, was := fingerprintAt(r.omm, to), r.expected[to]; {
		case now == aFolder && entry.IsDir():
			err = r.moveIn(from, to)
		case r.expected == nil, now == was && now != aFolder, now == absent && (was == aFolder) != entry.IsDir():
			err = r.omm.Rename(from, to)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkFolder makes sure that dir is a folder and not a link to one.
func checkFolder(repo *os.Root, dir string) error {
	info, err := repo.Lstat(dir)
	if err == nil && !info.IsDir() {
		return fmt.Errorf("%s is not a folder; delete it", dir)
	}
	return err
}
