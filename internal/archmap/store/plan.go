package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"omm/internal/archmap"
)

// plan is a change to .omm/: first paths go, each with all that is in it, then files are put.
type plan struct {
	remove []string
	put    files
	// expected holds the fingerprint, as it was read, of each path that is put or goes.
	expected map[string]string
}

func newPlan(was, next files) (plan, error) {
	p := plan{put: files{}, expected: map[string]string{}}
	for path, f := range next {
		if parent := archmap.Parent(path); parent != "" && !next[parent].mode.IsDir() {
			return plan{}, newProblem(parent, errors.New("not a folder, so nothing can be put in it"))
		}
		if old, ok := was[path]; !ok || old.mode != f.mode || old.data != f.data || old.err != nil && f.err == nil {
			p.put[path], p.expected[path] = f, was.fingerprint(path)
		}
	}
	for path, old := range was {
		f, stays := next[path]
		_, replaced := p.put[path]
		if old.err != nil && (!stays || replaced) {
			return plan{}, newProblem(path, fmt.Errorf("omm can keep no copy of this (%v), so it does not move, replace or delete it; do that yourself first", old.err)) //nolint:errorlint // only its words
		}
		if !stays {
			p.expected[path] = old.fingerprint()
		}
		if parent := archmap.Parent(path); (!stays || f.mode.IsDir() != old.mode.IsDir()) && (parent == "" || next[parent].mode.IsDir()) {
			p.remove = append(p.remove, path)
		}
	}
	slices.Sort(p.remove)
	return p, nil
}

func (p plan) empty() bool { return len(p.remove)+len(p.put) == 0 }

func (p plan) paths() []string {
	return slices.AppendSeq(slices.Clone(p.remove), maps.Keys(p.put))
}

// undo returns what p replaces or removes, and the paths that it adds.
func (p plan) undo(was files) (before files, added []string) {
	before = files{}
	for path, f := range was {
		_, replaced := p.put[path]
		if replaced || slices.ContainsFunc(p.remove, func(top string) bool { return archmap.Within(path, top) }) {
			before[path] = f
		}
	}
	for _, path := range slices.Sorted(maps.Keys(p.put)) {
		if _, ok := was[path]; !ok {
			added = append(added, path)
		}
	}
	return before, added
}

// top is the deepest path that holds every change: a file, a folder, or "" for .omm/ itself.
func (p plan) top() string {
	paths := p.paths()
	top := paths[0]
	for _, path := range paths {
		for !archmap.Within(path, top) {
			top = archmap.Parent(top)
		}
	}
	return top
}

// checkWritable finds a folder that would stop the change halfway, while it can still be given up.
func (p plan) checkWritable(repo *os.Root) error {
	seen := map[string]bool{}
	for _, at := range p.paths() {
		dir := path.Join(archmap.Dir, archmap.Parent(at))
		if seen[dir] {
			continue
		}
		seen[dir] = true
		if err := mayWrite(filepath.Join(repo.Name(), dir)); errors.Is(err, fs.ErrPermission) {
			return err
		}
	}
	return nil
}

// stage writes the plan's files, which are all within top, so that the new path dst stands for top.
// A link among them, which a run may hold, leads no write out of dst's folder.
func (p plan) stage(repo *os.Root, dst, top string) error {
	dir, err := repo.OpenRoot(path.Dir(dst))
	if err != nil {
		return err
	}
	defer dir.Close()
	var open *os.Root // the folder of the last file; most files have neighbours
	openPath := ""
	defer func() {
		if open != nil {
			open.Close()
		}
	}()
	for _, at := range slices.Sorted(maps.Keys(p.put)) {
		to := path.Join(path.Base(dst), strings.TrimPrefix(at, top))
		if parent := path.Dir(to); parent != openPath {
			next, err := dir.OpenRoot(parent)
			if err != nil {
				if err = dir.MkdirAll(parent, 0o777); err == nil {
					next, err = dir.OpenRoot(parent)
				}
			}
			if err != nil {
				return err
			}
			if open != nil {
				open.Close()
			}
			open, openPath = next, parent
		}
		if err := p.put[at].create(open, path.Base(to)); err != nil {
			return err
		}
	}
	return nil
}

func (f file) create(dir *os.Root, name string) error {
	switch {
	case f.mode.IsDir():
		return dir.MkdirAll(name, 0o777)
	case f.isLink():
		return dir.Symlink(f.data, name)
	}
	out, err := dir.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, cmp.Or(f.mode.Perm(), 0o666))
	if err != nil {
		return err
	}
	_, err = out.WriteString(f.data)
	return cmp.Or(err, out.Close())
}
