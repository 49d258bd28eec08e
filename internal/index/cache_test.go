package index_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"omm/internal/index"
	"omm/internal/index/indextest"
)

// countingSource notes which Python files are read.
type countingSource struct {
	indextest.Source
	mu   sync.Mutex
	read []string
}

func (s *countingSource) Read(path string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if strings.HasSuffix(path, ".py") {
		s.read = append(s.read, path)
	}
	return s.Source.Read(path)
}

// buildCached checks a build with a cache against one without, and returns the Python files that it read.
func buildCached(t *testing.T, files indextest.Source, dir string) []string {
	t.Helper()
	src := &countingSource{Source: files}
	sameIndex(t, "with a cache", build(t, src, index.Options{CacheDir: dir}), build(t, files, index.Options{}))
	slices.Sort(src.read)
	return src.read
}

func packs(t *testing.T, dir string) []string {
	t.Helper()
	found, err := filepath.Glob(filepath.Join(dir, "*"))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestCacheServesEachRevision(t *testing.T) {
	dir, edited := t.TempDir(), sample()
	edited["py/a.py"] = "import json\n"
	indextest.WantLines(t, "read when cold", slices.DeleteFunc(buildCached(t, sample(), dir), func(path string) bool { return !strings.HasPrefix(path, "py/") }), "py/a.py", "py/café.py")
	indextest.WantLines(t, "read after an edit", buildCached(t, edited, dir), "py/a.py")
	indextest.WantLines(t, "read for the first revision again", buildCached(t, sample(), dir))
	indextest.WantLines(t, "read for the second again", buildCached(t, edited, dir))
	if n := len(packs(t, dir)); n != 1 {
		t.Errorf("two small runs left %d packs", n)
	}
}

func TestDamagedCacheIsRebuilt(t *testing.T) {
	dir, want := t.TempDir(), build(t, sample(), index.Options{})
	buildCached(t, sample(), dir)
	whole, err := os.ReadFile(packs(t, dir)[0])
	if err != nil {
		t.Fatal(err)
	}
	for at := 0; at < len(whole); at += 7 {
		flipped := slices.Clone(whole)
		flipped[at] ^= 0x41
		for _, damaged := range [][]byte{flipped, whole[:at]} {
			if err := os.WriteFile(packs(t, dir)[0], damaged, 0o600); err != nil {
				t.Fatal(err)
			}
			sameIndex(t, fmt.Sprint("damage at ", at), build(t, sample(), index.Options{CacheDir: dir}), want)
		}
	}
	indextest.WantLines(t, "read once it is rebuilt", buildCached(t, sample(), dir))
}

func TestLargePackIsServedAndItsDamageSeen(t *testing.T) {
	dir, files := t.TempDir(), indextest.Source{"big.py": strings.Repeat("print(input())\n", 3000)}
	buildCached(t, files, dir)
	indextest.WantLines(t, "read", buildCached(t, files, dir))
	whole, err := os.ReadFile(packs(t, dir)[0])
	if err != nil || len(whole) < 128<<10 {
		t.Fatal(len(whole), err)
	}
	whole[len(whole)/2] ^= 0x41
	for _, damaged := range [][]byte{whole, whole[:len(whole)-9]} {
		if err := os.WriteFile(packs(t, dir)[0], damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		indextest.WantLines(t, "read after damage", buildCached(t, files, dir), "big.py")
	}
}

func TestCacheOfAnotherVersionIsNotRead(t *testing.T) {
	dir := t.TempDir()
	buildCached(t, sample(), dir)
	if err := os.Rename(packs(t, dir)[0], filepath.Join(dir, "0123456789abcdef-1.pack")); err != nil {
		t.Fatal(err)
	}
	indextest.WantLines(t, "read", buildCached(t, sample(), dir), "py/a.py", "py/café.py")
}

func TestCacheIsBounded(t *testing.T) {
	dir := t.TempDir()
	for i := range 150 {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint("old-", i, ".pack")), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	huge := filepath.Join(dir, "old-0.pack")
	if err := os.Truncate(huge, 1100<<20); err != nil {
		t.Fatal(err)
	}
	buildCached(t, sample(), dir)
	if left := packs(t, dir); len(left) > 100 || slices.Contains(left, huge) {
		t.Errorf("%d packs are left; the huge one too: %v", len(left), slices.Contains(left, huge))
	}
	indextest.WantLines(t, "read", buildCached(t, sample(), dir))
}

func TestCacheThatCannotBeWritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	indextest.WantLines(t, "read", buildCached(t, sample(), filepath.Join(file, "cache")), "py/a.py", "py/café.py")
}

func TestCacheUnderConcurrentRuns(t *testing.T) {
	dir := t.TempDir()
	for i := range 8 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			for edit := range 10 {
				files := sample()
				files["py/a.py"] = fmt.Sprint("import m", i+edit)
				buildCached(t, files, dir)
			}
		})
	}
}
