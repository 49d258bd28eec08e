package repo

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// WorkTree gives the files on disk under root, which need not be in a git repository.
func WorkTree(root string) (Source, error) {
	dir, err := realDir(root)
	if err != nil {
		return nil, err
	}
	return &workTree{root: dir}, nil
}

type workTree struct {
	root   string
	latest atomic.Pointer[listing]
}

// listing is the result of one walk.
type listing struct {
	files   []diskFile // sorted by path
	changed sync.Map   // the paths that Read found different
}

type diskFile struct {
	Entry
	stamp stamp
}

func (w *workTree) Root() string { return w.root }

func (w *workTree) List() ([]Entry, []Skip, error) {
	files, skips, err := walk(w.root)
	if err != nil {
		return nil, nil, err
	}
	w.latest.Store(&listing{files: files})
	entries := make([]Entry, len(files))
	for i, f := range files {
		entries[i] = f.Entry
	}
	return entries, skips, nil
}

func (w *workTree) Read(path string) ([]byte, error) {
	if w.latest.Load() == nil {
		if _, _, err := w.List(); err != nil {
			return nil, err
		}
	}
	l := w.latest.Load()
	i, ok := slices.BinarySearchFunc(l.files, path, func(f diskFile, path string) int { return strings.Compare(f.Path, path) })
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: path, Err: fs.ErrNotExist}
	}
	name := filepath.Join(w.root, path)
	data, info, err := readRegular(name)
	if err == nil && stampOf(info) != l.files[i].stamp {
		l.changed.Store(path, true)
		// The walk met no link on this path, but one may have been put there since.
		if real, _ := filepath.EvalSymlinks(name); real != name {
			err = errors.New(ReasonLink)
		}
	}
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: path, Err: cause(err)}
	}
	return data, nil
}

// Changed tells whether Read gave a later version of a file than List saw.
// What was read must then not be cached under the entry's key.
func Changed(src Source, path string) bool {
	switch wrapper := src.(type) {
	case *Listed:
		return Changed(wrapper.Source, path)
	case overlay:
		return Changed(wrapper.Source, path)
	}
	w, ok := src.(*workTree)
	if !ok || w.latest.Load() == nil {
		return false
	}
	_, changed := w.latest.Load().changed.Load(path)
	return changed
}
