package store

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"omm/internal/archmap"
)

const runsDir = ".runs"

// How many runs are kept. Edits are counted apart, so that a burst of them pushes out no scan.
const (
	maxWholeRuns = 20
	maxEditRuns  = 100
	maxRunBytes  = 256 << 20 // in all; the newest is always kept
)

// runFile is a kept run.
type runFile struct {
	number int
	whole  bool
	entry  fs.DirEntry
}

func (r runFile) path() string { return runsPath + "/" + r.entry.Name() }

// listRuns returns the kept runs, newest first.
func listRuns(repo *os.Root) ([]runFile, error) {
	if err := checkFolder(repo, runsPath); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	// Not through repo, which would ask about every file.
	entries, err := os.ReadDir(repo.Name() + "/" + runsPath)
	var runs []runFile
	for _, entry := range entries {
		digits, whole := strings.CutSuffix(entry.Name(), wholeSuffix)
		digits, edit := strings.CutSuffix(digits, editSuffix)
		if n, err := strconv.ParseInt(digits, 10, 31); err == nil && n > 0 && whole != edit && entry.Type().IsRegular() {
			runs = append(runs, runFile{int(n), whole, entry})
		}
	}
	slices.SortFunc(runs, func(a, b runFile) int { return b.number - a.number })
	return runs, err
}

// ensureRunsDir makes the folder of runs, which git does not see.
func ensureRunsDir(repo *os.Root) error {
	if err := repo.Mkdir(runsPath, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if err := checkFolder(repo, runsPath); err != nil {
		return err
	}
	const ignore = runsPath + "/.gitignore"
	if info, err := repo.Lstat(ignore); err == nil && info.Size() > 0 {
		return nil
	}
	return cmp.Or(repo.RemoveAll(ignore), ignoreAll.create(repo, ignore))
}

// saveRun keeps rec as the newest run, and returns its path.
func saveRun(repo *os.Root, rec *record) (string, error) {
	runs, err := listRuns(repo)
	if err != nil {
		return "", err
	}
	number := 1
	if len(runs) > 0 {
		number = runs[0].number + 1
	}
	archive, err := rec.archive()
	if err != nil {
		return "", err
	}
	const temp = runsPath + "/new"
	err = cmp.Or(repo.RemoveAll(temp), archive.create(repo, temp))
	if err == nil && rec.whole {
		err = flush(repo, temp) // so that a power cut during a large change leaves the earlier map
	}
	if err != nil {
		_ = repo.Remove(temp)
		return "", err
	}
	name := runsPath + "/" + rec.fileName(number)
	return name, repo.Rename(temp, name)
}

func flush(repo *os.Root, name string) error {
	f, err := repo.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(f.Sync(), f.Close())
}

// pruneRuns drops the oldest runs. One that cannot go now goes after the next change.
func pruneRuns(repo *os.Root) {
	runs, _ := listRuns(repo)
	var wholes, edits, size int
	for i, run := range runs {
		if run.whole {
			wholes++
		} else if edits++; edits > maxEditRuns {
			_ = repo.Remove(run.path())
			continue
		}
		if info, err := run.entry.Info(); err == nil {
			size += int(info.Size())
		}
		// An edit is read through the whole map after it, so all that is older goes with that.
		if i > 0 && (wholes > maxWholeRuns || size > maxRunBytes) {
			_ = repo.Remove(run.path())
		}
	}
}

// open reads a run's header, and those of its files that want accepts.
func (r runFile) open(repo *os.Root, want func(path string) bool) (h header, before files, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("run %d is damaged (%w); delete %s", r.number, err, r.path())
		}
	}()
	f, err := repo.Open(r.path())
	if err != nil {
		return h, nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return h, nil, err
	}
	z, err := zip.NewReader(f, info.Size())
	if err != nil {
		return h, nil, err
	}
	before = files{}
	room := uint64(info.Size()) // entries that overlap could unpack to any size
	for _, entry := range z.File {
		if entry.Method != zip.Store || entry.UncompressedSize64 > room {
			return h, nil, fmt.Errorf("omm did not write %q", entry.Name)
		}
		room -= entry.UncompressedSize64
		path, isFile := strings.CutPrefix(strings.TrimSuffix(entry.Name, "/"), filesPrefix)
		if entry.Name != headerName && (!isFile || !want(path)) {
			continue
		}
		data, err := readEntry(entry)
		switch {
		case err != nil:
		case !isFile:
			err = json.Unmarshal(data, &h)
		case !isLocal(path):
			err = fmt.Errorf("it names %q", path)
		case isKnown(path) || !entry.Mode().IsRegular():
			before.put(path, file{mode: entry.Mode() & (fs.ModeDir | fs.ModeSymlink), data: string(data)})
		default:
			before.put(path, file{mode: entry.Mode().Perm(), data: string(data)})
		}
		if err != nil {
			return h, nil, err
		}
	}
	return h, before, nil
}

// isLocal reports whether a path from an archive, which a repository may have brought, is one of the map's.
func isLocal(path string) bool {
	lower := strings.ToLower(path)
	return path != "." && filepath.IsLocal(path) && filepath.ToSlash(filepath.Clean(path)) == path &&
		!archmap.Within(lower, runsDir) && !slices.Contains(strings.Split(lower, "/"), ".git")
}

func readEntry(entry *zip.File) ([]byte, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}
