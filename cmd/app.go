package cmd

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"omm/internal/archmap/store"
	"omm/internal/plain"
)

// app is what every command shares: where it runs and where it talks.
// Data goes to out; progress and notices go to err.
type app struct {
	dir      string
	in       io.Reader
	out, err io.Writer
}

// root is the folder that holds .omm/, or would hold it.
func (a *app) root() (string, error) {
	return store.FindRoot(a.dir)
}

// project is root, for a command that reads all the code below it.
func (a *app) project() (string, error) {
	root, err := a.root()
	if err != nil {
		return "", err
	}
	return root, store.CheckProject(root, false)
}

// notef prints a line that is no data.
func (a *app) notef(format string, args ...any) {
	fmt.Fprintln(a.err, plain.Text(fmt.Sprintf(format, args...)))
}

// resolve turns a path that the user typed into one that omm can open, whatever -C says.
func (a *app) resolve(name string) string {
	// On Windows, \dir and C:dir are not absolute, and not relative to a folder either.
	if filepath.VolumeName(name) != "" || strings.HasPrefix(filepath.ToSlash(name), "/") {
		return name
	}
	return filepath.Join(a.dir, name)
}
