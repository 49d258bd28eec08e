package evidence

import (
	"path"
	"sync"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/set"
)

// Code is the half of a view that does not depend on the map. A scan looks at many states of one map, and works this out once.
type Code struct {
	Index *index.Index

	paths    func() []string            // every path, sorted
	byName   func() map[string][]string // files and folders, by their last part
	packages func() map[string][]string // mapped files, by folder
	deps     *graph.Deps

	bodyHashes      memo[string]
	interfaceHashes memo[string]
}

// NewCode prepares an index for views.
func NewCode(ix *index.Index) *Code {
	c := &Code{Index: ix, deps: graph.NewDeps(ix)}
	c.paths = sync.OnceValue(c.listPaths)
	c.byName = sync.OnceValue(c.listNames)
	c.packages = sync.OnceValue(c.listPackages)
	return c
}

func (c *Code) listPaths() []string {
	paths := make([]string, 0, len(c.Index.Files)+len(c.Index.Skipped))
	for _, f := range c.Index.Files {
		paths = append(paths, f.Path)
	}
	for _, skip := range c.Index.Skipped {
		paths = append(paths, skip.Path)
	}
	return set.Sorted(paths)
}

func (c *Code) listNames() map[string][]string {
	names, seen := map[string][]string{}, map[string]bool{"": true}
	for _, p := range c.paths() {
		for ; !seen[p]; p = parentFolder(p) {
			seen[p] = true
			names[path.Base(p)] = append(names[path.Base(p)], p)
		}
	}
	return names
}

// Package lists the mapped files that share a mapped file's folder and language.
func (c *Code) Package(file string) []string {
	return c.packages()[packageKey(c.Index.File(file))]
}

func packageKey(f *facts.File) string {
	return f.Language + ":" + path.Dir(f.Path)
}

func (c *Code) listPackages() map[string][]string {
	packages := map[string][]string{}
	for _, f := range c.Index.Files {
		if f.Mapped {
			key := packageKey(f)
			packages[key] = append(packages[key], f.Path)
		}
	}
	return packages
}

// Users lists the deps that lead to a mapped file.
func (c *Code) Users(file string) []facts.Dep { return c.deps.Into(file) }

// DepsBetween lists the deps from one sorted set of files to another.
func (c *Code) DepsBetween(from, to []string) []facts.Dep { return c.deps.Between(from, to) }
