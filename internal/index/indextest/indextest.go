// Package indextest builds indexes from files held in memory, for tests.
package indextest

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/repo"
)

// Source is a repository in memory: contents by path.
type Source map[string]string

// Root is "", as the files are on no disk.
func (Source) Root() string { return "" }

// List implements repo.Source.
func (s Source) List() (entries []repo.Entry, _ []repo.Skip, _ error) {
	for _, path := range slices.Sorted(maps.Keys(s)) {
		entries = append(entries, repo.Entry{Path: path, Size: int64(len(s[path])), Key: fmt.Sprintf("%x", sha256.Sum256([]byte(s[path])))})
	}
	return entries, nil, nil
}

// Read implements repo.Source.
func (s Source) Read(path string) ([]byte, error) {
	content, ok := s[path]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(content), nil
}

// Build indexes files, with no cache.
func Build(t testing.TB, files map[string]string) *index.Index {
	t.Helper()
	ix, err := index.Build(Source(files), index.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return ix
}

// Imports describes each import of a file as "spec -> a.go b.go", "spec -> external pkg"
// or "spec -> unresolved", with " (type)" or " (implicit)" after it where that holds.
func Imports(t testing.TB, ix *index.Index, path string) (lines []string) {
	t.Helper()
	f := ix.File(path)
	if f == nil {
		t.Fatalf("%s is not in the index", path)
		return nil
	}
	for _, im := range f.Imports {
		result := strings.Join(im.Targets, " ")
		if im.Status != facts.Resolved {
			result = strings.TrimSpace(string(im.Status) + " " + im.Package)
		}
		if im.TypeOnly {
			result += " (type)"
		}
		if im.Implicit {
			result += " (implicit)"
		}
		lines = append(lines, im.Spec+" -> "+result)
	}
	return lines
}

// WantImports checks all the imports of a file, in the form that Imports gives.
func WantImports(t testing.TB, ix *index.Index, path string, want ...string) {
	t.Helper()
	WantLines(t, "imports of "+path, Imports(t, ix, path), want...)
}

// WithEmpty adds files that have no content.
func WithEmpty(files map[string]string, paths ...string) map[string]string {
	for _, path := range paths {
		files[path] = ""
	}
	return files
}
