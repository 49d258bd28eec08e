package index

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/zeebo/xxh3"

	"omm/internal/repo"
)

// The cache is a folder of packs, each with the records that one run had to make.
// A pack never changes once it has its name, so runs need no lock. Every failure
// only costs time: what cannot be read is extracted again, what cannot be written is not kept.

const (
	maxCacheBytes = 1 << 30
	maxPacks      = 100
	// smallPack is the size below which a pack is folded into the next one written,
	// so that a day of small edits leaves a few packs and not hundreds.
	smallPack = 128 << 10
)

// DefaultCacheDir is the index's folder in the user's cache, or "" when there is none.
func DefaultCacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "omm", "index")
}

// BuildID names this build of the program. Any other may work differently, so what it cached is not read.
var BuildID = sync.OnceValue(func() string {
	program, _ := os.Executable()
	info, err := os.Stat(program)
	if err != nil {
		return ""
	}
	build, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("%016x", xxh3.HashString(fmt.Sprint(info.Size(), info.ModTime().UnixNano(), build)))
})

type cacheKey [16]byte

// keyOf covers the path too, since the name of a file says how it is read.
func keyOf(e repo.Entry) cacheKey {
	return xxh3.HashString128(e.Path + "\x00" + e.Key).Bytes()
}

type cache struct {
	dir, version string // dir is "" when there is no cache
}

func openCache(dir string) cache {
	if dir == "" || BuildID() == "" {
		return cache{}
	}
	return cache{dir: dir, version: BuildID()}
}

// files lists the folder, the most recently used first.
func (c cache) files() (files []os.FileInfo) {
	entries, _ := os.ReadDir(c.dir)
	for _, e := range entries {
		if info, err := e.Info(); err == nil && strings.Contains(e.Name(), ".pack") {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return files
}

func (c cache) isOwn(file os.FileInfo) bool {
	return strings.HasPrefix(file.Name(), c.version) && strings.HasSuffix(file.Name(), ".pack")
}

// load returns the record for each key, or "".
func (c cache) load(keys []cacheKey) []string {
	records := make([]string, len(keys))
	if c.dir == "" {
		return records
	}
	missing := make(map[cacheKey]int, len(keys))
	for i, key := range keys {
		missing[key] = i
	}
	for _, file := range c.files() {
		if len(missing) == 0 {
			break
		}
		if !c.isOwn(file) {
			continue
		}
		path := filepath.Join(c.dir, file.Name())
		found, err := readPack(path, func(key cacheKey) bool { _, ok := missing[key]; return ok })
		if err != nil {
			_ = os.Remove(path)
		}
		for _, e := range found {
			if i, ok := missing[e.key]; ok {
				records[i] = e.record
				delete(missing, e.key)
			}
		}
		if len(found) > 0 {
			_ = os.Chtimes(path, time.Time{}, time.Now())
		}
	}
	return records
}

// store keeps the records that are fresh, and drops the packs that were used longest ago.
func (c cache) store(keys []cacheKey, records []string, fresh []bool) {
	var entries []packEntry
	for i, key := range keys {
		if fresh[i] {
			entries = append(entries, packEntry{key, records[i]})
		}
	}
	if c.dir == "" || len(entries) == 0 || os.MkdirAll(c.dir, 0o700) != nil {
		return
	}
	var obsolete []string
	total, count := int64(0), 0
	for _, file := range c.files() {
		path := filepath.Join(c.dir, file.Name())
		if c.isOwn(file) && file.Size() < smallPack {
			old, _ := readPack(path, func(cacheKey) bool { return true })
			entries = append(entries, old...)
			obsolete = append(obsolete, path)
		} else if total, count = total+file.Size(), count+1; total > maxCacheBytes || count >= maxPacks {
			obsolete = append(obsolete, path)
		}
	}
	if writePack(c.dir, c.version, entries) == nil {
		for _, path := range obsolete {
			_ = os.Remove(path)
		}
	}
}

// Fingerprint changes with the name or the content of any of the files.
func Fingerprint(entries []repo.Entry) (sum uint64) {
	for _, e := range entries {
		sum += xxh3.HashStringSeed(e.Key, xxh3.HashString(e.Path))
	}
	return sum
}
