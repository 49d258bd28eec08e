//go:build unix

package store

import (
	"io/fs"
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

// folder is an open folder, through which no link is followed. It reads a small file
// in four system calls where os.Root needs ten, which halves the time to load a large map.
type folder struct {
	file *os.File
	fd   int
}

const readFlags = unix.O_RDONLY | unix.O_NOFOLLOW | unix.O_CLOEXEC

func openFolder(path string) (*folder, error) {
	return (&folder{fd: unix.AT_FDCWD}).openAs(path, path)
}

func (d *folder) open(name string) (*folder, error) {
	return d.openAs(name, d.file.Name()+"/"+name)
}

// openAs needs the full path for file systems on which listing a folder means asking about each file.
func (d *folder) openAs(name, path string) (*folder, error) {
	fd, err := retry(func() (int, error) { return unix.Openat(d.fd, name, readFlags|unix.O_DIRECTORY, 0) })
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return &folder{os.NewFile(uintptr(fd), path), fd}, nil
}

func (d *folder) close() { d.file.Close() }

func (d *folder) list() ([]fs.DirEntry, error) { return d.file.ReadDir(-1) }

var buffers = sync.Pool{New: func() any { return new([16 << 10]byte) }}

func (d *folder) read(name string, limit int) (string, error) {
	// O_NONBLOCK, in case a pipe has taken the file's place.
	fd, err := retry(func() (int, error) { return unix.Openat(d.fd, name, readFlags|unix.O_NONBLOCK, 0) })
	if err != nil {
		return "", err
	}
	defer unix.Close(fd)
	buffer := buffers.Get().(*[16 << 10]byte)
	defer buffers.Put(buffer)
	for data := buffer[:0]; len(data) <= limit; {
		if len(data) == cap(data) {
			data = append(make([]byte, 0, min(4*len(data), limit+1)), data...)
		}
		n, err := retry(func() (int, error) { return unix.Read(fd, data[len(data):cap(data)]) })
		if n <= 0 {
			return string(data), err
		}
		data = data[:len(data)+n]
	}
	return "", tooLarge(limit)
}

func (d *folder) readLink(name string) (string, error) {
	return os.Readlink(d.file.Name() + "/" + name)
}

func (d *folder) permissions(name string) (fs.FileMode, error) {
	var stat unix.Stat_t
	err := unix.Fstatat(d.fd, name, &stat, unix.AT_SYMLINK_NOFOLLOW)
	return fs.FileMode(stat.Mode).Perm(), err
}

func retry(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); err != unix.EINTR { //nolint:errorlint // a bare errno
			return n, err
		}
	}
}

func mayWrite(dir string) error { return unix.Access(dir, unix.W_OK) }
