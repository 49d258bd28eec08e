// Package index runs the languages over a repository: it reads each file's facts, from the cache where it can,
// gives it its role, resolves its imports and binds its calls.
package index

import (
	"fmt"
	"reflect"
	"sync"

	"github.com/zeebo/xxh3"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/all"
	"omm/internal/link"
	"omm/internal/repo"
	"omm/internal/secret"
)

// Index is everything that omm knows about the code.
type Index struct {
	Files   []*facts.File // sorted by path
	Skipped []facts.Skip
	Modules []facts.Module
	// Fingerprint is that of the listing that it was built from.
	Fingerprint uint64

	unmatched   []string // the exclude patterns that match no file
	excludedAs  string
	source      repo.Source
	byPath      map[string]*facts.File
	ecosystems  map[*lang.Ecosystem]*ecosystem
	ecosystemOf []*ecosystem                  // by the file's Serial
	deps        func() map[string][]facts.Dep // by the path of the file that depends; worked out on first use
	derived     sync.Map
	binding     sync.Once
}

// Derive gives the one value of its type that follows from an index, and makes it on first use.
func Derive[T any](ix *Index, derive func(*Index) T) T {
	once, ok := ix.derived.Load(reflect.TypeFor[T]())
	if !ok {
		once, _ = ix.derived.LoadOrStore(reflect.TypeFor[T](), sync.OnceValue(func() T { return derive(ix) }))
	}
	return once.(func() T)()
}

// File returns the file at path, or nil.
func (ix *Index) File(path string) *facts.File { return ix.byPath[path] }

// PerFile makes a table that has a place for each file's Serial.
func PerFile[T any](ix *Index) []T { return make([]T, len(ix.ecosystemOf)) }

// Text returns the content of an indexed text file, with secrets removed. Its offsets are those of the file's facts.
func (ix *Index) Text(path string) (string, error) {
	text, err := ix.Manifest(path)
	if err != nil || xxh3.HashString(text) == ix.File(path).CleanHash {
		return text, err
	}
	return secret.Redact(text), nil
}

// Manifest is Text with the secrets left in, for a parser that their removal could mislead. Keep only names from it.
func (ix *Index) Manifest(path string) (string, error) {
	if ix.File(path) == nil {
		return "", fmt.Errorf("%s is not in the index: it is absent, ignored, excluded or may hold secrets", path)
	}
	text, err := readText(ix.source, path)
	if err != nil {
		return "", fmt.Errorf("%s is %w", path, err)
	}
	return text, nil
}

// Bind fills in the Targets of every file, if that has not been done. It costs more than all the rest of a warm run.
// Deps and Linker call it first.
func (ix *Index) Bind() {
	ix.binding.Do(func() {
		ix.eachEcosystem(func(eco *ecosystem) { eco.linker = link.Link(eco.files, eco.resolver, &eco.Traits) })
	})
}

// Linker answers questions about a file's calls and types. It is nil for a language that omm does not parse.
func (ix *Index) Linker(f *facts.File) *link.Linker {
	ix.Bind()
	if eco := ix.ecosystemOf[f.Serial]; eco != nil {
		return eco.linker
	}
	return nil
}

// EcosystemOf is that of a file's language, or nil.
func EcosystemOf(f *facts.File) *lang.Ecosystem {
	if l := all.Named(f.Language); l != nil {
		return l.Ecosystem
	}
	return nil
}

// IsCode reports whether a file's name ends as those of a programming language do.
func IsCode(file string) bool { return all.OfFile(file) != nil }
