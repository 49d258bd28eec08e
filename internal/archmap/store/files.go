package store

import (
	"errors"
	"io/fs"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"omm/internal/archmap"
	"omm/internal/paths"

	"golang.org/x/sync/errgroup"
)

// files is the content of .omm/, less the runs, by path within it.
type files map[string]file

// file is a file, a folder or a link.
type file struct {
	mode fs.FileMode // the type, and for a file that omm does not know, its permissions
	data string      // a link's is its target
	err  error       // why data was not read; omm then neither moves nor replaces it
}

var folderEntry = file{mode: fs.ModeDir}

func (f file) isLink() bool { return f.mode&fs.ModeSymlink != 0 }

// scope is how much of .omm/ a command needs.
type scope struct {
	path   string // an element, or "" for .omm/ itself
	levels int    // of elements below it
	known  bool   // read the files that the model holds
	others bool   // read the other files too
	above  bool   // read the known files of its parents too
}

const allLevels = archmap.MaxDepth + 1

var (
	wholeMap   = scope{levels: allLevels, known: true}
	everything = scope{levels: allLevels, known: true, others: true}
)

var (
	errSpecial = errors.New("not a plain file")
	errTooDeep = limitError("nested more than " + strconv.Itoa(archmap.MaxDepth) + " deep; move it up")
)

// isKnown reports whether the model holds the file at path.
func isKnown(path string) bool {
	dir, name := archmap.Parent(path), paths.Base(path)
	switch {
	case archmap.Within(dir, archmap.PagesDir):
		return strings.HasSuffix(name, ".md")
	case dir == "":
		return name == archmap.MetaFile || name == archmap.ConfigFile || name == archmap.BaselineFile || name == archmap.GroupingFile || name == archmap.ReadmeField.File()
	}
	return !isHidden(dir) && (name == archmap.MetaFile || fieldIn(name, archmap.Fields) != "")
}

// isHidden reports whether a folder is, or lies in, one whose name starts with a dot. It is no element.
func isHidden(dir string) bool {
	return strings.HasPrefix(dir, ".") || strings.Contains(dir, "/.")
}

// walker reads folders in parallel. It follows no link.
type walker struct {
	scope
	group errgroup.Group
	mu    sync.Mutex
	found files
}

func readFiles(dir string, r scope) (files, error) {
	top, err := openFolder(dir)
	if err != nil {
		return nil, err
	}
	defer top.close()
	w := &walker{scope: r, found: files{}}
	w.group.SetLimit(min(runtime.GOMAXPROCS(0), 8))
	err = w.walk(top, "")
	return w.found, errors.Join(err, w.group.Wait())
}

func (w *walker) add(path string, f file) {
	if errors.Is(f.err, fs.ErrNotExist) { // an editor's temporary file, gone since its folder was listed
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.found[path] = f
}

func (w *walker) walk(dir *folder, path string) error {
	entries, err := dir.list()
	if err != nil {
		return err
	}
	var below sync.WaitGroup
	defer below.Wait() // they open their folders through dir
	for _, entry := range entries {
		name, at := entry.Name(), archmap.Join(path, entry.Name())
		switch {
		case at == runsDir || !w.sees(at):
		case strings.EqualFold(name, ".git"):
			w.add(at, file{mode: entry.Type(), err: errors.New("git's own")})
		case !entry.IsDir():
			w.add(at, w.read(dir, at, entry))
		case archmap.Depth(at) > archmap.MaxDepth && !isHidden(at):
			w.add(at, file{mode: fs.ModeDir, err: errTooDeep})
		case !w.enters(at):
			w.add(at, folderEntry)
		default:
			below.Add(1)
			visit := func() error {
				w.enter(dir, at, below.Done)
				return nil
			}
			if !w.group.TryGo(visit) {
				w.enter(dir, at, below.Done)
			}
		}
	}
	return nil
}

// sees reports whether path is in the scope or on the way to it.
// A name that differs only in case is seen too, so that a clash can be refused.
func (w *walker) sees(path string) bool {
	return archmap.Within(path, w.path) || w.isShared(path) || w.above && isKnown(path) || archmap.Within(strings.ToLower(w.path), strings.ToLower(path))
}

// isShared reports whether a file at the top says something of every element.
func (w *walker) isShared(path string) bool {
	return w.path != archmap.ConfigFile && (path == archmap.GroupingFile || path == archmap.ConfigFile || path == archmap.MetaFile && w.known)
}

func (w *walker) enters(path string) bool {
	if archmap.Within(w.path, path) {
		return true
	}
	if !archmap.Within(path, w.path) {
		return false
	}
	if isHidden(path) {
		return w.levels == allLevels && (w.others || w.known && archmap.Within(path, archmap.PagesDir))
	}
	return archmap.Depth(path)-archmap.Depth(w.path) <= w.levels
}

// enter walks a folder of parent. It calls opened once it needs parent no more.
func (w *walker) enter(parent *folder, path string, opened func()) {
	dir, err := parent.open(paths.Base(path))
	opened()
	if err == nil {
		defer dir.close()
		err = w.walk(dir, path)
	}
	w.add(path, file{mode: fs.ModeDir, err: cause(err)})
}

func (w *walker) read(dir *folder, path string, entry fs.DirEntry) file {
	f := file{mode: entry.Type()}
	switch known := isKnown(path); {
	case f.isLink():
		f.data, f.err = dir.readLink(entry.Name())
	case !f.mode.IsRegular():
		f.err = errSpecial
	case known && w.known, w.isShared(path):
		f.data, f.err = dir.read(entry.Name(), archmap.MaxField)
	case !known && w.others:
		if f.mode, f.err = dir.permissions(entry.Name()); f.err == nil {
			f.data, f.err = dir.read(entry.Name(), archmap.MaxField)
		}
	}
	f.err = cause(f.err)
	return f
}

// cause strips the operation and path from an error of the system.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
