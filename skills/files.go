package skills

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"omm/internal/atomicfile"
)

// files reads and writes by path. With a project, paths are relative and no link
// leads out of it; without, they are the user's, whose links are followed.
type files struct{ project string }

// at runs do on the folder that confines path.
func (f files) at(path string, do func(root *os.Root, name string) error) error {
	dir := f.project
	if dir == "" {
		target, _ := filepath.EvalSymlinks(path)
		dir, path = filepath.Split(cmp.Or(target, path))
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return do(root, path)
}

// read gives "" for a file that is not there.
func (f files) read(path string) (text string, err error) {
	err = f.at(path, func(root *os.Root, name string) error {
		if info, err := root.Stat(name); err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a file", path)
		}
		data, err := root.ReadFile(name)
		text = string(data)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}

// write replaces a file in one step, and keeps its permissions.
func (f files) write(path, text string) error {
	mode := fs.FileMode(0o644)
	if f.project == "" {
		mode = 0o600 // tools put keys in their config
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
	}
	return f.at(path, func(root *os.Root, name string) error {
		if err := root.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		return atomicfile.WriteIn(root, name, []byte(text), mode)
	})
}

// remove removes a file or an empty folder.
func (f files) remove(path string) error {
	return f.at(path, (*os.Root).Remove)
}

// isLink tells whether path is a symbolic link.
func (f files) isLink(path string) bool {
	info, err := os.Lstat(filepath.Join(f.project, path))
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// target is the file that a project's link leads to, so that a config which tools share stays shared. The repository
// chose the link, so it counts only if it leads to a file of the same type; write keeps it within the project.
func (f files) target(path string) string {
	if f.project == "" || !f.isLink(path) {
		return path
	}
	project, _ := filepath.EvalSymlinks(f.project)
	target, _ := filepath.EvalSymlinks(filepath.Join(project, path))
	if rel, err := filepath.Rel(project, target); err == nil && filepath.Ext(target) == filepath.Ext(path) {
		return rel
	}
	return path
}

// removeWithFolders removes a file, and in a project the folders that are then empty.
// The user's own stay, as a tool may need the one that its environment names.
func (f files) removeWithFolders(path string) error {
	err := f.remove(path)
	for dir := filepath.Dir(path); f.project != "" && dir != "." && !f.isLink(dir) && f.remove(dir) == nil; {
		dir = filepath.Dir(dir)
	}
	return err
}
