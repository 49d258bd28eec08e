package evidence

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
)

// Moves gives the new path of each mapped file that moved between two states of the code.
// Files are known by what they declare, else by name; an unclear pair is left out.
func Moves(before, after *index.Index) map[string]string {
	gone, come := mappedOnlyIn(before, after), mappedOnlyIn(after, before)
	moves, taken := map[string]string{}, map[string]bool{}
	for _, likeness := range []func(*facts.File) string{
		func(f *facts.File) string { return path.Base(f.Path) + " " + declarations(f) },
		declarations,
		func(f *facts.File) string { return path.Base(path.Dir(f.Path)) + "/" + path.Base(f.Path) },
		func(f *facts.File) string { return path.Base(f.Path) },
	} {
		for from, to := range PairUp(gone, come, likeness) {
			moves[from.Path], taken[to.Path] = to.Path, true
		}
		gone = slices.DeleteFunc(gone, func(f *facts.File) bool { return moves[f.Path] != "" })
		come = slices.DeleteFunc(come, func(f *facts.File) bool { return taken[f.Path] })
	}
	return moves
}

func mappedOnlyIn(a, b *index.Index) (files []*facts.File) {
	for _, f := range a.Files {
		if f.Mapped && b.File(f.Path) == nil {
			files = append(files, f)
		}
	}
	return files
}

func declarations(f *facts.File) string {
	names := make([]string, len(f.Declarations))
	for i, symbol := range f.Declarations {
		names[i] = symbol.FullName
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// PairUp matches each of gone with the one of come that has its key, where no
// other on either side has it. An empty key matches nothing.
func PairUp[T comparable](gone, come []T, key func(T) string) map[T]T {
	byKey := func(items []T) map[string][]T {
		groups := map[string][]T{}
		for _, item := range items {
			k := key(item)
			groups[k] = append(groups[k], item)
		}
		return groups
	}
	pairs, candidates := map[T]T{}, byKey(come)
	for k, from := range byKey(gone) {
		if to := candidates[k]; k != "" && len(from) == 1 && len(to) == 1 {
			pairs[from[0]] = to[0]
		}
	}
	return pairs
}
