//go:build unix

package index

import (
	"os"
	"sync"
	"syscall"
)

// mappings holds each pack that was mapped. Facts point into it, so it stays for good, and a server's next index shares it.
var mappings sync.Map

// mmap gives a pack's bytes without reading them, or nil.
func mmap(file *os.File, size int64) []byte {
	type pack struct {
		name string
		size int64
	}
	once, _ := mappings.LoadOrStore(pack{file.Name(), size}, sync.OnceValue(func() []byte {
		data, _ := syscall.Mmap(int(file.Fd()), 0, int(size), syscall.PROT_READ, syscall.MAP_SHARED)
		return data
	}))
	return once.(func() []byte)()
}
