//go:build !unix

package store

import (
	"io"
	"io/fs"
	"os"
)

// folder is an open folder, out of which no link is followed.
type folder struct{ root *os.Root }

func openFolder(path string) (*folder, error) {
	root, err := os.OpenRoot(path)
	return &folder{root}, err
}

func (d *folder) open(name string) (*folder, error) {
	root, err := d.root.OpenRoot(name)
	return &folder{root}, err
}

func (d *folder) close() { d.root.Close() }

func (d *folder) list() ([]fs.DirEntry, error) { return fs.ReadDir(d.root.FS(), ".") }

func (d *folder) read(name string, limit int) (string, error) {
	f, err := d.root.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, int64(limit)+1))
	if len(data) > limit {
		return "", tooLarge(limit)
	}
	return string(data), err
}

func (d *folder) readLink(name string) (string, error) { return d.root.Readlink(name) }

func (d *folder) permissions(name string) (fs.FileMode, error) {
	info, err := d.root.Lstat(name)
	if err != nil {
		return 0, err
	}
	return info.Mode().Perm(), nil
}

// mayWrite cannot tell without trying.
func mayWrite(string) error { return nil }
