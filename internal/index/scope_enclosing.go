package index

import (
	"fmt"
	"slices"

	"omm/internal/repo"
	"omm/internal/set"
)

// inherit adds the excludes of the maps above the source's root, given by the root's path within each.
// A pattern that covers the root itself is left out: a folder is often excluded above so as to get a map of its own.
func (s *scope) inherit(enclosing map[string][]string, entries []repo.Entry) error {
	for _, dir := range set.Keys(enclosing) {
		fromAbove := make([]repo.Entry, len(entries))
		for i, e := range entries {
			fromAbove[i].Path = dir + "/" + e.Path
		}
		patterns, _, err := readPatterns("exclude", enclosing[dir], fromAbove)
		if err != nil {
			return fmt.Errorf("in the map above this folder: %w", err)
		}
		coversRoot := func(p pattern) bool { return p.matches(dir) }
		if slices.ContainsFunc(patterns, coversRoot) {
			s.excludedAs = dir
		}
		s.inherited = append(s.inherited, inheritedPatterns{dir + "/", slices.DeleteFunc(patterns, coversRoot)})
	}
	return nil
}

// inheritedPatterns are those of a map in which the source's paths start with prefix.
type inheritedPatterns struct {
	prefix   string
	patterns []pattern
}

func (s scope) excludesFromAbove(file string) bool {
	return slices.ContainsFunc(s.inherited, func(in inheritedPatterns) bool { return matchesAny(in.patterns, in.prefix+file) })
}

// CheckNotExcluded fails if a map above excludes the whole of the index's folder, which a model then may not read.
func (ix *Index) CheckNotExcluded() error {
	if ix.excludedAs == "" {
		return nil
	}
	return fmt.Errorf("nothing went to a model, as the config of a map above this folder excludes %s; take it off that list, or scan with --agent none", ix.excludedAs)
}
