// Package atomicfile writes a user's file so that a full disk or a kill leaves the old text or the new.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write is os.WriteFile in one step. Like it, it follows a link and keeps an existing file's permissions.
func Write(path string, data []byte, perm fs.FileMode) error {
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, perm) // a device or a pipe has no text to lose
	}
	target, _ := filepath.EvalSymlinks(path)
	dir, name := filepath.Split(cmp.Or(target, path))
	root, err := os.OpenRoot(cmp.Or(dir, "."))
	if err == nil {
		defer root.Close()
		err = WriteIn(root, name, data, perm)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// WriteIn replaces a file below root in one step, and keeps its permissions. A link is replaced, not followed.
func WriteIn(root *os.Root, name string, data []byte, perm fs.FileMode) error {
	old, _ := root.Stat(name)
	if old != nil {
		// A rename would replace a read-only file too.
		f, err := root.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		f.Close()
		perm = old.Mode().Perm()
	}
	// Not the process id: in a container each run has the same, and would meet the file that a killed one left.
	temp := fmt.Sprintf("%s.%08x", name, rand.Uint32())
	f, err := root.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer func() { _ = root.Remove(temp) }()
	if old != nil {
		_ = f.Chmod(perm) // past the umask, where the file system has permissions
	}
	_, err = f.Write(data)
	if err = cmp.Or(err, f.Close()); err != nil {
		return err
	}
	return root.Rename(temp, name)
}
