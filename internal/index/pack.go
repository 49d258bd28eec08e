package index

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"strings"
	"unsafe"

	"github.com/zeebo/xxh3"
)

// A pack is a count, then that many rows of key, size and sum, then the records in
// the same order. The rows come first so that another repository's pack costs one small read.

const packRow = 16 + 4 + 8

var errDamaged = errors.New("damaged pack")

type packEntry struct {
	key    cacheKey
	record string
}

// sum ties a record to its key, so that damage to either is seen.
func (e packEntry) sum() uint64 {
	return xxh3.HashStringSeed(e.record, xxh3.Hash(e.key[:]))
}

// readPack returns the entries that are wanted.
func readPack(path string, wanted func(cacheKey) bool) ([]packEntry, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	var count uint32
	if err := binary.Read(file, binary.LittleEndian, &count); err != nil {
		return nil, err
	}
	bodySize := info.Size() - 4 - int64(count)*packRow
	if bodySize < 0 {
		return nil, errDamaged
	}
	rows := make([]byte, int(count)*packRow)
	if _, err := io.ReadFull(file, rows); err != nil {
		return nil, err
	}

	var entries []packEntry
	var body string
	for end := int64(0); len(rows) > 0; rows = rows[packRow:] {
		start := end
		if end += int64(binary.LittleEndian.Uint32(rows[16:])); end > bodySize {
			return nil, errDamaged
		}
		if !wanted(cacheKey(rows)) {
			continue
		}
		if body == "" {
			whole, err := contentOf(file, info.Size())
			if err != nil {
				return nil, err
			}
			body = whole[info.Size()-bodySize:]
		}
		e := packEntry{cacheKey(rows), body[start:end]}
		if e.sum() != binary.LittleEndian.Uint64(rows[20:]) {
			return nil, errDamaged
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// contentOf gives a whole pack. A large one is mapped, which copies nothing and leaves the garbage collector less to count.
func contentOf(file *os.File, size int64) (string, error) {
	var data []byte
	if size >= smallPack {
		data = mmap(file, size)
	}
	if data == nil {
		data = make([]byte, size)
		if _, err := file.ReadAt(data, 0); err != nil {
			return "", err
		}
	}
	return unsafe.String(unsafe.SliceData(data), len(data)), nil // nothing changes data
}

// writePack writes a new pack, which gets its name only once it is whole.
func writePack(dir, prefix string, entries []packEntry) error {
	file, err := os.CreateTemp(dir, prefix+"-*.pack.new")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	head := binary.LittleEndian.AppendUint32(make([]byte, 0, 4+len(entries)*packRow), uint32(len(entries)))
	for _, e := range entries {
		head = append(head, e.key[:]...)
		head = binary.LittleEndian.AppendUint32(head, uint32(len(e.record)))
		head = binary.LittleEndian.AppendUint64(head, e.sum())
	}
	// Flush reports the first error of any write.
	w := bufio.NewWriterSize(file, 256<<10)
	_, _ = w.Write(head)
	for _, e := range entries {
		_, _ = w.WriteString(e.record)
	}
	if err := errors.Join(w.Flush(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), strings.TrimSuffix(file.Name(), ".new"))
}
