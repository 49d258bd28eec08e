package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"omm/internal/archmap"
)

// A change is built in a staging folder and published in one step of the file system: the deepest
// file or folder that holds all of it is renamed into place, or swapped with the old one.
// Where that cannot be done, journal.go takes over. These paths are from the repository.
const (
	runsPath = archmap.Dir + "/" + runsDir
	// innerStage is where changes below .omm/ are built.
	innerStage = runsPath + "/staging"
	// outerStage is where a new .omm/ is built, as no folder can be swapped with one inside it.
	outerStage = archmap.Dir + ".staging"
)

// swap exchanges two folders in one step. Tests replace it.
var swap = swapFolders

// ignoreAll is the .gitignore of a folder that git should not see.
var ignoreAll = file{data: "*\n"}

// create makes .omm/, whole, where there is none.
func create(root string, p plan, rec *record) error {
	repo, err := os.OpenRoot(root)
	if err != nil {
		return unchanged(err)
	}
	defer repo.Close()
	if _, ok := p.put[archmap.ConfigFile]; !ok {
		p.put[archmap.ConfigFile] = file{data: newConfig}
	}
	if rec != nil {
		archive, err := rec.archive()
		if err != nil {
			return err
		}
		p.put.put(archmap.Join(runsDir, rec.fileName(1)), archive)
		p.put[archmap.Join(runsDir, ".gitignore")] = ignoreAll
	}
	defer clearStage(repo, outerStage)
	next, err := openStage(repo, outerStage)
	if err == nil {
		err = p.stage(repo, next, "")
	}
	if err == nil {
		if err = retryWhileBusy(func() error { return repo.Rename(next, archmap.Dir) }); errors.Is(err, fs.ErrExist) {
			err = errSavedMeanwhile
		}
	}
	return unchanged(err)
}

// commit keeps the run and then applies p. A file of p's that was saved meanwhile
// stops it, or on the last attempt, is left as it is.
func commit(root string, p plan, rec *record, last bool) error {
	repo, err := os.OpenRoot(root)
	if err != nil {
		return unchanged(err)
	}
	defer repo.Close()
	if err := p.checkWritable(repo); err != nil {
		return unchanged(err)
	}
	if err := ensureRunsDir(repo); err != nil {
		return unchanged(err)
	}
	runFile := ""
	if rec != nil {
		if runFile, err = saveRun(repo, rec); err != nil {
			return unchanged(err)
		}
	}
	err = publish(repo, p)
	if err != nil && !isDiskError(err) && (last || !errors.Is(err, errSavedMeanwhile)) {
		err = publishByJournal(repo, p, last)
	}
	if err != nil && !hasJournal(root) {
		if rec != nil {
			_ = repo.Remove(runFile) // if it stays, it is a copy of the map as it is
		}
		return unchanged(err)
	}
	if err == nil {
		pruneRuns(repo)
	}
	return err
}

// CheckWritable finds a full or read-only disk before work is paid for whose result could not be kept.
// It stages a megabyte, which is about the room that a small map takes.
func CheckWritable(root string) error {
	unlock, err := lock(root, true)
	if err != nil {
		return err
	}
	defer unlock()
	repo, err := os.OpenRoot(root)
	if err != nil {
		return unchanged(err)
	}
	defer repo.Close()
	stage := outerStage
	if _, err := read(root, scope{}); err == nil { // which finishes a change that is staged there
		stage = innerStage
		if err := cmp.Or(mayWrite(filepath.Join(root, archmap.Dir)), ensureRunsDir(repo)); err != nil {
			return unchanged(err)
		}
	} else if !errors.Is(err, ErrNoMap) {
		return err
	}
	defer clearStage(repo, stage)
	next, err := openStage(repo, stage)
	if err == nil {
		err = file{data: strings.Repeat("\n", 1<<20)}.create(repo, next)
	}
	return unchanged(err)
}

// isDiskError reports whether a write failed on a full or read-only disk, which no other way of writing mends.
func isDiskError(err error) bool {
	return slices.ContainsFunc(diskErrors, func(refusal error) bool { return errors.Is(err, refusal) })
}

// unchanged words an error that left the map as it was.
func unchanged(err error) error {
	if err == nil {
		return nil
	}
	if isDiskError(err) || errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("cannot write to %s/: %w. The map is as it was; make room or allow writing there, and try again", archmap.Dir, cause(err))
	}
	return fmt.Errorf("cannot write to %s/: %w. The map is as it was", archmap.Dir, err)
}

// openStage makes an empty staging folder, and returns the path in it at which to build.
func openStage(repo *os.Root, stage string) (string, error) {
	clearStage(repo, stage)
	if err := repo.Mkdir(stage, 0o777); err != nil {
		return "", err
	}
	if stage == outerStage {
		return stage + "/next", ignoreAll.create(repo, stage+"/.gitignore")
	}
	return stage + "/next", nil
}

// clearStage removes a staging folder. What it cannot remove stops the next openStage, which says so.
func clearStage(repo *os.Root, stage string) {
	if checkFolder(repo, stage) == nil { // first, so that the .gitignore beside it goes last
		if next := stage + "/next"; repo.RemoveAll(next) != nil {
			_ = fs.WalkDir(repo.FS(), next, func(dir string, entry fs.DirEntry, err error) error {
				if err == nil && entry.IsDir() {
					_ = repo.Chmod(dir, 0o700) // the old map had a read-only folder
				}
				return nil
			})
		}
	}
	_ = repo.RemoveAll(stage)
}

// clearLeftovers removes the staging folder that a killed writer left beside .omm/.
func clearLeftovers(root string) {
	if !exists(filepath.Join(root, outerStage)) {
		return
	}
	if repo, err := os.OpenRoot(root); err == nil {
		clearStage(repo, outerStage)
		repo.Close()
	}
}

// publish applies p in one step, or not at all.
func publish(repo *os.Root, p plan) error {
	top, stage := p.top(), innerStage
	if top == "" {
		stage = outerStage
	}
	live := path.Join(archmap.Dir, top)
	info, err := repo.Lstat(live)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	removed := make(map[string]bool, len(p.remove))
	for _, path := range p.remove {
		removed[path] = true
	}
	deleting := removed[top] && len(p.put) == 0
	// A file can be renamed over a file, and anything to where nothing is.
	swapping := err == nil && !deleting && (info.IsDir() || p.put[top].mode.IsDir())
	if swapping && !canSwap {
		return errors.ErrUnsupported
	}
	defer clearStage(repo, stage)
	next, err := openStage(repo, stage)
	if err != nil {
		return err
	}
	if err := p.stage(repo, next, top); err != nil {
		return err
	}
	from, to := filepath.Join(repo.Name(), next), filepath.Join(repo.Name(), live)
	if swapping && !removed[top] {
		if err := p.linkRest(to, from, top, removed); err != nil {
			return err
		}
	}
	unlock, err := lockMap(repo.Name(), true)
	if err != nil {
		return err
	}
	defer unlock()
	saves := newHandover(repo, p, top, next)
	if err := p.checkUntouched(repo); err != nil {
		return err
	}
	switch {
	case swapping:
		err = swap(from, to)
	case deleting:
		err = repo.Rename(live, next)
	default:
		return repo.Rename(next, live)
	}
	if err != nil {
		return err
	}
	saves.finish()
	return nil
}

// linkRest completes the staged folder with hard links to all in the live one that p does not touch.
// at is the folder's path within .omm/. Links are linked themselves, never followed.
func (p plan) linkRest(live, staged, at string, removed map[string]bool) error {
	info, err := os.Lstat(live)
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(live)
	if err != nil {
		return err
	}
	if err := os.Mkdir(staged, 0o777); err != nil {
		if there, statErr := os.Lstat(staged); statErr != nil || !there.IsDir() {
			return err
		}
	}
	for _, entry := range entries {
		path := archmap.Join(at, entry.Name())
		if _, replaced := p.put[path]; replaced || removed[path] || archmap.Dir+"/"+path == innerStage {
			continue
		}
		from, to := filepath.Join(live, entry.Name()), filepath.Join(staged, entry.Name())
		switch {
		case entry.IsDir():
			err = p.linkRest(from, to, path, removed)
		case entry.Type()&fs.ModeSymlink != 0:
			var target string
			if target, err = os.Readlink(from); err == nil {
				err = os.Symlink(target, to)
			}
		default:
			err = os.Link(from, to)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // what was deleted meanwhile needs no link
			return err
		}
	}
	return os.Chmod(staged, info.Mode())
}
