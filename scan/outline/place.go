package outline

import (
	"path"
	"slices"
	"sort"
	"strings"
)

// Place picks the group that a new file joins, or gives -1 when the file should
// start a group of its own. Each group's Files are sorted, and do not hold the file.
func (o *Outliner) Place(name string, groups []Group) int {
	f := o.files[name]
	if f == nil {
		return -1
	}
	// A service keeps to its own box, and a new one gets one.
	if f.unit != nil && f.unit.dir != "." && len(groups) < MaxOverview && !slices.ContainsFunc(groups, func(g Group) bool { return len(below(g.Files, f.unit.dir)) > 0 }) {
		return -1
	}
	// The candidates have files in the nearest folder around it where any group does.
	var near []int
	dir := name
	for len(near) == 0 && dir != "." {
		dir = path.Dir(dir)
		for i, g := range groups {
			if len(below(g.Files, dir)) > 0 {
				near = append(near, i)
			}
		}
	}
	if len(near) == 0 {
		return -1
	}
	fresh := dir != path.Dir(name) // its folder is new to the map
	best, highest := -1, 0
	for _, i := range near {
		if score := o.attraction(f, groups[i], dir); best < 0 || score > highest {
			best, highest = i, score
		}
	}
	if len(near) == 1 && dir != "." {
		return best
	}
	if len(groups) < MaxGroups && (fresh && highest < sameName || highest < sameFolder) {
		return -1
	}
	return best
}

// How strongly a group draws a file. Ties by imports add up to less than any of these.
const (
	sameFolder = 100     // it has files in the same folder
	mixed      = 1000    // it has unrelated folders beside the file's new one
	sameName   = 100_000 // it has a file or folder of like name, or is the same kind of auxiliary code
)

// attraction scores a group as a home for f. dir is the nearest folder that they share.
func (o *Outliner) attraction(f *file, g Group, dir string) int {
	has := func(other *file) bool {
		_, found := slices.BinarySearch(g.Files, other.Path)
		return found
	}
	ties := 0
	for _, user := range f.users {
		if has(user) {
			ties += 2
		}
	}
	for _, u := range f.uses {
		if has(u.to) {
			ties++
		}
	}
	// The files whose paths sort next to f's have the most of its name.
	near := below(g.Files, dir)
	at, _ := slices.BinarySearch(near, f.Path)
	own, bond := childOf(dir, f.Path), 0
	for _, name := range slices.Concat(near[:1], near[max(0, at-maxLeafFiles):min(len(near), at+maxLeafFiles)]) {
		if other := o.files[name]; other != nil {
			bond = max(bond, affinity(f, other, own, childOf(dir, name)))
		}
	}
	switch {
	case bond == sameFolder && ties == 0 && len(g.Files) == 1:
		bond = 0 // a file with a box of its own is no home for a stranger
	case bond == 0 && dir != path.Dir(f.Path) && firstWord(childOf(dir, near[0])) != firstWord(childOf(dir, near[len(near)-1])) && !allAuxiliary(o.lookUp(near[:1])):
		bond = mixed
	}
	return bond + min(ties, sameFolder-1)
}

// affinity scores two files, given the names under which they lie in the folder that they share.
func affinity(f, other *file, name, otherName string) int {
	word := firstWord(name)
	switch {
	case other.auxiliary != product && other.auxiliary == f.auxiliary && other.auxiliaryOf == f.auxiliaryOf:
		return 3 * sameName
	case other.auxiliary != product && f.auxiliary != product:
		return 2 * sameName
	case other.auxiliary != f.auxiliary:
		return 0
	case other.dir == f.dir && other.stem == f.stem:
		return 4 * sameName
	case !stopWords[word] && word == firstWord(otherName):
		return sameName
	case other.dir == f.dir:
		return sameFolder
	}
	return 0
}

// childOf is the file or folder in dir on the way to a path.
func childOf(dir, file string) string {
	child, _, _ := strings.Cut(strings.TrimPrefix(file, dir+"/"), "/")
	return child
}

// below narrows sorted paths to those under dir.
func below(paths []string, dir string) []string {
	if dir == "." {
		return paths
	}
	start, _ := slices.BinarySearch(paths, dir+"/")
	paths = paths[start:]
	return paths[:sort.Search(len(paths), func(i int) bool { return !strings.HasPrefix(paths[i], dir+"/") })]
}
