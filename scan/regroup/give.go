package regroup

import (
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
)

// give makes target, and each element above it, the owner of the sorted files. Target gets the sources
// as they are; where a sibling's narrower source would still win, it gets a narrower one yet.
func (ed *Editor) give(target *archmap.Element, sources, files []string) {
	if parent := ed.parent(target); parent.Path != archmap.Overall {
		ed.give(parent, nil, files)
	}
	siblings := ed.siblings(target)
	// On a tie a sibling wins here, so that no tie is left.
	lacking := func() []string {
		matcher := ed.matcher(append(slices.Clip(siblings), target))
		return slices.DeleteFunc(slices.Clone(files), func(file string) bool { return matcher.Owner(file) == len(siblings) })
	}
	if len(sources) == 0 && len(lacking()) == 0 {
		return
	}
	all := set.Sorted(slices.Concat(ed.ownership()[ed.parent(target)], files))
	isTaken := func(source string) bool { return within(matches(source, all), files) }
	add := func(more []string) {
		target.Meta.Sources = set.Sorted(slices.Concat(ed.sources(target), more))
		for _, sibling := range siblings {
			ed.dropSources(sibling, func(source string) bool {
				return slices.ContainsFunc(more, func(other string) bool { return evidence.SameSource(source, other) }) || isTaken(source)
			})
		}
	}
	add(sources)
	add(slices.DeleteFunc(inEachFolder(sources, lacking()), func(pattern string) bool { return !isTaken(pattern) }))
	if left := lacking(); len(left) > 0 {
		add(evidence.Compress(left, ed.code.Files(archmap.Overall)))
	}
	add(lacking())
}

// dropSources takes the children's sources too if it takes the last, as those would stand in for the element's own.
func (ed *Editor) dropSources(e *archmap.Element, drop func(source string) bool) {
	sources := ed.sources(e)
	if !slices.ContainsFunc(sources, drop) {
		return
	}
	if e.Meta.Sources = slices.DeleteFunc(slices.Clone(sources), drop); len(e.Meta.Sources) == 0 {
		for _, below := range ed.Map.Subtree(e.Path) {
			below.Meta.Sources = nil
		}
	}
}

// inEachFolder repeats the last part of each pattern for each folder of the files, so that it takes their like in future too.
func inEachFolder(sources, files []string) (patterns []string) {
	for _, source := range sources {
		for _, file := range files {
			if dir, _ := path.Split(file); isPattern(source) && evidence.NewMatcher([]string{source}).Owner(file) == 0 {
				patterns = append(patterns, dir+path.Base(source))
			}
		}
	}
	return set.Sorted(patterns)
}

// isPattern reports whether a source picks files by their names, and not just by one folder.
func isPattern(source string) bool {
	dir, name := path.Split(source)
	return strings.Contains(dir, "*") || strings.Contains(name, "*") && strings.Trim(name, "*") != ""
}

func matches(source string, files []string) []string {
	return slices.Collect(evidence.Matching(source, files))
}

// within reports whether there are files, and the sorted list holds them all.
func within(files, sorted []string) bool {
	return len(files) > 0 && !slices.ContainsFunc(files, func(file string) bool { return !set.Has(sorted, file) })
}

func shared(files, sorted []string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !set.Has(sorted, file) })
}

func without(files, sorted []string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool { return set.Has(sorted, file) })
}
