package repo

import (
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"
)

// maxHashed bounds the files that are read for their key; none larger is ever parsed.
const maxHashed = 4 << 20

// walker lists a work tree, several folders at a time.
type walker struct {
	root  string
	group errgroup.Group

	mu    sync.Mutex
	files []diskFile
	skips []Skip
}

// folder is a folder to list, with what git knows of it.
type folder struct {
	path    string // from the root: "", or a path that ends in "/"
	gitPath string // the same from the top of its checkout
	inGit   bool
	fold    bool
	// plainLinks is set where git writes a link as a file that holds its target, as on Windows.
	plainLinks bool
	ignored    bool // then only tracked files count
	rules      *ignoreFile
	tracked    tracked
}

func walk(root string) ([]diskFile, []Skip, error) {
	top, err := rootFolder(root)
	if err != nil {
		return nil, nil, err
	}
	w := &walker{root: root}
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	w.group.Go(func() error { return w.list(top) })
	if err := w.group.Wait(); err != nil {
		return nil, nil, err
	}
	slices.SortFunc(w.files, func(a, b diskFile) int { return strings.Compare(a.Path, b.Path) })
	sortSkips(w.skips)
	return w.files, w.skips, nil
}

// rootFolder gathers the rules that reach root from above it.
func rootFolder(root string) (folder, error) {
	outside := func() (folder, error) {
		return folder{rules: (*ignoreFile)(nil).with("", readOptional(globalIgnoreFile(nil)), false)}, nil
	}
	c, prefix := findCheckout(root)
	if c == nil {
		return outside()
	}
	f, err := topFolder(c)
	if err != nil {
		return f, err
	}
	for name := range strings.FieldsFuncSeq(prefix, func(r rune) bool { return r == '/' }) {
		f.rules = f.rules.with(f.gitPath, readOptional(filepath.Join(c.top, f.gitPath, ".gitignore")), f.fold)
		f = f.child(name)
	}
	if f.ignored && len(f.tracked) == 0 {
		return outside() // a project of its own, in a folder that the checkout disowns
	}
	f.path = ""
	return f, nil
}

func topFolder(c *checkout) (f folder, err error) {
	f.inGit, f.fold = true, c.option("core", "ignoreCase") == "true"
	f.plainLinks = c.option("core", "symlinks") == "false"
	for _, name := range []string{globalIgnoreFile(c), filepath.Join(c.common, "info", "exclude")} {
		f.rules = f.rules.with("", readOptional(name), f.fold)
	}
	f.tracked, err = c.tracked()
	return f, err
}

func (f folder) child(name string) folder {
	gitPath := f.gitPath + name
	f.ignored = f.ignored || f.rules.ignores(gitPath, true)
	f.tracked = f.tracked.under(gitPath)
	f.path, f.gitPath = f.path+name+"/", gitPath+"/"
	return f
}

func (w *walker) skip(path, reason string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.skips = append(w.skips, newSkip(path, reason))
}

func (w *walker) list(f folder) error {
	dir := filepath.Join(w.root, f.path)
	entries, err := os.ReadDir(dir)
	if err != nil {
		if f.path == "" {
			return fmt.Errorf("cannot list the folder %s: %w", dir, cause(err))
		}
		w.skip(f.path, ReasonUnreadable+": "+cause(err).Error())
		return nil
	}
	if f.path != "" && len(f.tracked) == 0 {
		if reason := w.foreign(&f, dir, entries); reason != "" {
			w.skip(f.path, reason)
			return nil
		}
	}
	if e := find(entries, ".gitignore"); e != nil && e.Type().IsRegular() {
		f.rules = f.rules.with(f.gitPath, readOptional(filepath.Join(dir, e.Name())), f.fold)
	}
	w.skipSparse(f, entries)

	files, now := make([]diskFile, 0, len(entries)), time.Now()
	for _, e := range entries {
		name := e.Name()
		if hidden(name) {
			continue
		}
		gitPath := f.gitPath + name
		known := f.tracked.file(gitPath)
		switch {
		case known != nil && known.submodule:
			w.skip(f.path+name, reasonSubmodule)
		case e.IsDir():
			if err := w.descend(f.child(name)); err != nil {
				return err
			}
		case known == nil && (f.ignored || f.rules.ignores(gitPath, false)):
		case e.Type()&fs.ModeSymlink != 0, known != nil && known.link && f.plainLinks:
			w.skip(f.path+name, ReasonLink)
		case e.Type()&^fs.ModeIrregular != 0: // Windows calls the files of a cloud folder irregular
			w.skip(f.path+name, errIrregular.Error())
		case !utf8.ValidString(f.path) || !utf8.ValidString(name):
			w.skip(f.path+name, reasonName)
		default:
			if file, err := describe(dir+string(filepath.Separator)+name, e, known, now); err == nil {
				file.Path = f.path + name
				files = append(files, file)
			} else if !os.IsNotExist(err) {
				w.skip(f.path+name, ReasonUnreadable+": "+cause(err).Error())
			}
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.files = append(w.files, files...)
	return nil
}

// descend lists a folder on a free processor, or else on this one.
func (w *walker) descend(f folder) error {
	if f.ignored && len(f.tracked) == 0 || w.group.TryGo(func() error { return w.list(f) }) {
		return nil
	}
	return w.list(f)
}

// foreign says why a folder that git does not track is no part of the project,
// or "". Outside git, a clone is part of it, and f takes on the clone's rules.
func (w *walker) foreign(f *folder, dir string, entries []fs.DirEntry) string {
	switch filepath.Base(dir) {
	case "node_modules", "bower_components", "site-packages":
		return "installed packages"
	case "__pycache__":
		return "build cache"
	case ".hg", ".svn", ".jj":
		return "version control data"
	}
	switch {
	case find(entries, "pyvenv.cfg") != nil, find(entries, "conda-meta") != nil:
		return "virtual environment"
	case find(entries, "CACHEDIR.TAG") != nil, find(entries, "CMakeCache.txt") != nil:
		return "build cache"
	case find(entries, ".git") == nil:
		return ""
	}
	c := checkoutAt(dir)
	if c == nil {
		return ""
	}
	if f.inGit || c.common != c.gitDir && strings.HasPrefix(c.common, w.root+string(filepath.Separator)) {
		return "another git checkout"
	}
	top, err := topFolder(c)
	if err != nil {
		return ReasonUnreadable + " git index"
	}
	top.path = f.path
	*f = top
	return ""
}

// skipSparse lists the files and folders of f that a sparse checkout left out.
func (w *walker) skipSparse(f folder, entries []fs.DirEntry) {
	for rest := f.tracked; len(rest) > 0; {
		name, _, isDir := strings.Cut(strings.TrimPrefix(rest[0].path, f.gitPath), "/")
		if rest[0].sparse && name != "" && !hidden(name) && find(entries, name) == nil {
			w.skip(f.path+name, ReasonSparse)
		}
		n := 1
		if isDir {
			n = max(n, len(rest.under(f.gitPath+name)))
		}
		rest = rest[n:]
	}
}

func find(sorted []fs.DirEntry, name string) fs.DirEntry {
	if i, ok := slices.BinarySearchFunc(sorted, name, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) }); ok {
		return sorted[i]
	}
	return nil
}

// describe gives a file's size and key, as a rule without reading it.
func describe(name string, e fs.DirEntry, known *trackedFile, now time.Time) (diskFile, error) {
	info, err := e.Info()
	if err != nil {
		return diskFile{}, err
	}
	f := diskFile{Entry{Size: info.Size()}, stampOf(info)}
	switch {
	case known != nil && known.id != "" && known.stamp == f.stamp:
		f.Key = blobKey(hex.EncodeToString([]byte(known.id)), f.Size)
	case f.stamp.unsettled(now) && f.Size <= maxHashed:
		data, _, err := readRegular(name)
		if err == nil {
			f.Key = hashKey("c", data)
			break
		}
		fallthrough // Read will report it, as it does for an older file
	default:
		f.Key = f.stamp.key(name)
	}
	return f, nil
}
