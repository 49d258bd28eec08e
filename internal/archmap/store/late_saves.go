package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"omm/internal/archmap"

	"github.com/zeebo/xxh3"
)

// Editors take no lock, so a person can save a file at any moment of a change. A change that would
// replace or remove it is worked out again. What is saved too late for that lands in the folder
// that has been swapped out, and is moved over from there.

// errSavedMeanwhile means that a file of the plan is no longer as it was read.
var errSavedMeanwhile = errors.New("another program is writing there")

// overtakenPath keeps a save that came too late for the swap, where the same file was saved again after it.
const overtakenPath = runsPath + "/overtaken"

// The fingerprints that are no hash.
const (
	absent     = ""
	aFolder    = "folder"
	unreadable = "unreadable"
)

// fingerprint stands for a file's content.
func (f file) fingerprint() string {
	switch {
	case f.mode.IsDir():
		return aFolder
	case f.err != nil:
		return unreadable
	}
	return strconv.FormatUint(xxh3.HashString(f.data), 36)
}

func (all files) fingerprint(path string) string {
	if f, ok := all[path]; ok {
		return f.fingerprint()
	}
	return absent
}

// fingerprintAt is the fingerprint of what is on disk now.
func fingerprintAt(dir *os.Root, name string) string {
	info, err := dir.Lstat(name)
	if err != nil {
		return absent
	}
	f := file{mode: info.Mode().Type()}
	switch {
	case f.isLink():
		f.data, f.err = dir.Readlink(name)
	case f.mode.IsRegular() && info.Size() <= archmap.MaxField:
		data, err := dir.ReadFile(name)
		f.data, f.err = string(data), err
	default:
		f.err = errSpecial
	}
	return f.fingerprint()
}

// checkUntouched makes sure that all which p replaces or removes is as it was read.
func (p plan) checkUntouched(repo *os.Root) error {
	for at, was := range p.expected {
		if was == absent && p.put[archmap.Parent(at)].mode.IsDir() {
			continue // its folder is new too
		}
		if fingerprintAt(repo, path.Join(archmap.Dir, at)) != was {
			return errSavedMeanwhile
		}
		if was == aFolder {
			entries, _ := fs.ReadDir(repo.FS(), path.Join(archmap.Dir, at))
			if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return p.expected[archmap.Join(at, e.Name())] == absent }) {
				return errSavedMeanwhile
			}
		}
	}
	return nil
}

// handover moves what was saved in a swapped-out folder into the one that took its place.
type handover struct {
	plan
	repo     *os.Root
	top, old string // the folder's path within .omm/, and where it went, from the repository
	// published holds what the new folder had at the swap, by path within .omm/.
	published map[string]fs.FileInfo
	seen      map[string]bool
}

// newHandover notes what the staged folder holds. Once swapped, the old one is at that path.
func newHandover(repo *os.Root, p plan, top, staged string) *handover {
	h := &handover{plan: p, repo: repo, top: top, old: staged, published: map[string]fs.FileInfo{}, seen: map[string]bool{}}
	h.walk(top, func(at string, info fs.FileInfo) { h.published[at] = info })
	return h
}

func (h *handover) oldPath(at string) string { return path.Join(h.old, strings.TrimPrefix(at, h.top)) }

// walk visits a folder after what it holds. It leaves out the runs, which only omm writes.
func (h *handover) walk(at string, visit func(at string, info fs.FileInfo)) {
	name := filepath.Join(h.repo.Name(), h.oldPath(at))
	info, err := os.Lstat(name)
	if err != nil || at == runsDir {
		return
	}
	if info.IsDir() {
		entries, _ := os.ReadDir(name)
		for _, entry := range entries {
			h.walk(archmap.Join(at, entry.Name()), visit)
		}
	}
	visit(at, info)
}

// finish follows the swap.
func (h *handover) finish() {
	h.walk(h.top, h.carry)
	var deleted []string
	for at := range h.published {
		if was, planned := h.expected[at]; !h.seen[at] && (!planned || was != absent) {
			deleted = append(deleted, at)
		}
	}
	slices.Sort(deleted)
	for _, at := range slices.Backward(deleted) {
		if h.published[at].IsDir() || h.isAsPublished(at) {
			_ = h.repo.Remove(path.Join(archmap.Dir, at)) // a folder stays if it holds anything
		}
	}
	// A shell that stands in the old folder can save there for as long as it exists. So it is
	// emptied file by file, and a folder that gains one meanwhile is gone through again.
	for again, rounds := true, 0; again && rounds < maxAttempts; rounds++ {
		again = false
		h.walk(h.top, func(at string, info fs.FileInfo) {
			if !info.IsDir() {
				h.carry(at, info)
			}
			if err := os.Remove(filepath.Join(h.repo.Name(), h.oldPath(at))); errors.Is(err, fs.ErrExist) && at != "" {
				again = true
			}
		})
	}
}

// carry moves a file of the old folder over, if it was saved since omm read or linked it.
func (h *handover) carry(at string, info fs.FileInfo) {
	h.seen[at] = true
	from, to := h.oldPath(at), path.Join(archmap.Dir, at)
	was, planned := h.expected[at]
	switch {
	case info.IsDir():
		if h.published[at] == nil && !planned {
			_ = h.repo.MkdirAll(to, info.Mode().Perm())
		}
		return
	case planned && fingerprintAt(h.repo, from) == was, !planned && h.isLinked(at, info):
		return
	}
	if !h.isAsPublished(at) || h.move(from, to) != nil {
		_ = h.move(from, path.Join(overtakenPath, at)) // the last place that there is
		return
	}
	h.published[at] = info
	delete(h.expected, at)
}

// isLinked reports whether the new folder got this very file. A symbolic link it got a copy of.
func (h *handover) isLinked(at string, info fs.FileInfo) bool {
	if info.Mode()&fs.ModeSymlink != 0 {
		return fingerprintAt(h.repo, h.oldPath(at)) == fingerprintAt(h.repo, path.Join(archmap.Dir, at))
	}
	return os.SameFile(info, h.published[at])
}

// isAsPublished reports whether nobody has saved or deleted the file since the swap.
func (h *handover) isAsPublished(at string) bool {
	now, err := h.repo.Lstat(path.Join(archmap.Dir, at))
	then := h.published[at]
	if err != nil || then == nil {
		return err != nil && then == nil
	}
	return os.SameFile(now, then) && now.Size() == then.Size() && now.ModTime().Equal(then.ModTime())
}

func (h *handover) move(from, to string) error {
	if err := h.repo.MkdirAll(path.Dir(to), 0o777); err != nil {
		return err
	}
	return h.repo.Rename(from, to)
}
