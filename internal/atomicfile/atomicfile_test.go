//go:build unix

package atomicfile

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func TestWriteFollowsALinkAndKeepsPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	for _, err := range []error{os.WriteFile(target, []byte("old"), 0o600), os.Chmod(target, 0o770), os.Symlink(target, link), Write(link, []byte("new"), 0o644)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	data, _ := os.ReadFile(target)
	info, _ := os.Stat(target)
	entries, _ := os.ReadDir(dir)
	if string(data) != "new" || info.Mode() != 0o770 || len(entries) != 2 {
		t.Errorf("the target holds %q with mode %v, among %v", data, info.Mode(), entries)
	}
}

func TestWritesOfOneProcessDoNotCollide(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	var writers sync.WaitGroup
	for range 50 {
		writers.Go(func() {
			if err := Write(path, make([]byte, 1<<20), 0o644); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
}
