// Package repo presents a work tree or a git revision as one source of files.
// It never runs anything that a repository or its git config names.
package repo

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// Source is a set of files. Paths are relative to its root, with "/".
type Source interface {
	// List gives the regular files and what was passed over, both sorted by
	// path. It leaves out .git, .omm and ignored files.
	List() ([]Entry, []Skip, error)
	// Read gives a file that List names; any other path is fs.ErrNotExist. It is safe in parallel.
	Read(path string) ([]byte, error)
	// Root is the folder on disk that the paths start from, or "" if there is none.
	Root() string
}

// Entry is a regular file.
type Entry struct {
	Path string
	Size int64 // 0 if a partial clone does not know it
	// Key changes whenever the content may have. It comes from git's blob id
	// where that is known, so a work tree and its revisions share keys.
	Key string
}

// Skip is a file or folder that is there but cannot be listed as source.
type Skip struct {
	Path   string
	Reason string
}

func newSkip(path, reason string) Skip {
	return Skip{strings.ToValidUTF8(strings.TrimSuffix(path, "/"), "\ufffd"), reason}
}

// Reasons for a Skip. A work tree and a revision must word them alike, and checks tell the exported ones apart.
const (
	ReasonSparse     = "outside the sparse checkout" // git tracks it, but did not check it out
	ReasonUnreadable = "unreadable"
	ReasonLink       = "symbolic link"
	reasonSubmodule  = "git submodule"
	reasonName       = "name is not UTF-8"
)

const mapFolder = ".omm"

// hidden tells whether a file or folder of this name is never listed.
func hidden(name string) bool {
	return name == ".git" || name == mapFolder || name == mapFolder+".staging"
}

// Listed is a Source with what its List gave, so that it is not walked again.
type Listed struct {
	Source
	Entries []Entry
	Skips   []Skip
}

// List gives the earlier listing.
func (l *Listed) List() ([]Entry, []Skip, error) { return l.Entries, slices.Clone(l.Skips), nil }

// blobKey holds the size too, since a filter (LFS, line endings) gives one blob two contents.
func blobKey(id string, size int64) string { return id + "-" + strconv.FormatInt(size, 36) }

func sortSkips(skips []Skip) {
	slices.SortFunc(skips, func(a, b Skip) int { return strings.Compare(a.Path, b.Path) })
}

var errIrregular = errors.New("not a regular file")

// readRegular reads a file without ever waiting on a FIFO or a device.
func readRegular(name string) ([]byte, fs.FileInfo, error) {
	f, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, nil, &fs.PathError{Op: "read", Path: name, Err: errIrregular}
	}
	data := make([]byte, info.Size())
	n, err := io.ReadFull(f, data)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil // it shrank meanwhile
	}
	return data[:n], info, err
}

// readOptional gives the text of one of git's own small files, or "" without it.
func readOptional(name string) string {
	data, _, _ := readRegular(name)
	return string(data)
}

// cause drops the absolute path from an error of the file system.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
