package evidence

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"omm/internal/facts"
	"omm/internal/repo"
)

// Matcher tells whose sources match a path, in time that grows with the
// path's depth and not with the number of sources.
type Matcher struct {
	files   map[string][]int
	direct  map[string][]int  // "dir/*", by folder
	folders map[string][]int  // "dir/", by folder
	globs   map[string][]glob // by the folder that they start with, longest first
}

type glob struct {
	pattern string
	owner   int
}

// NewMatcher takes the sources of each owner.
func NewMatcher(sources ...[]string) *Matcher {
	m := &Matcher{map[string][]int{}, map[string][]int{}, map[string][]int{}, map[string][]glob{}}
	for owner, list := range sources {
		for _, source := range list {
			m.add(cleanSource(source), owner)
		}
	}
	for _, globs := range m.globs {
		slices.SortStableFunc(globs, func(a, b glob) int { return cmp.Compare(len(b.pattern), len(a.pattern)) })
	}
	return m
}

func cleanSource(source string) string {
	source = strings.TrimPrefix(strings.TrimPrefix(source, "./"), "/")
	if source == "" || source == "." {
		return "**"
	}
	return source
}

// SameSource reports whether two sources are spellings of one, so that neither is the narrower.
func SameSource(a, b string) bool {
	bare := func(source string) string {
		return strings.TrimSuffix(strings.TrimSuffix(cleanSource(source), "/**"), "/")
	}
	return bare(a) == bare(b)
}

// Brackets name routes far more often than they form a character class.
var literalBrackets = strings.NewReplacer("[", `\[`, "]", `\]`)

func (m *Matcher) add(source string, owner int) {
	m.files[source] = append(m.files[source], owner)
	dir, name := path.Split(source)
	switch plainDir := !strings.Contains(dir, "*"); {
	case plainDir && name == "*":
		m.direct[dir] = append(m.direct[dir], owner)
	case plainDir && (name == "" || name == "**"):
		m.folders[dir] = append(m.folders[dir], owner)
	case !strings.Contains(source, "*"):
		// People leave the slash off a folder.
		m.folders[source+"/"] = append(m.folders[source+"/"], owner)
	default:
		if name == "" {
			source += "**"
		}
		start := fixedPart(source)
		m.globs[start] = append(m.globs[start], glob{literalBrackets.Replace(source), owner})
	}
}

// fixedPart is what every path that source matches starts with.
func fixedPart(source string) string {
	if !strings.Contains(source, "*") {
		return source
	}
	return folderOf(source[:strings.IndexAny(source, "*?{")])
}

// MayReach reports whether source could match a file within a folder, whatever the folder holds. It is false for a file.
func MayReach(source, folder string) bool {
	if !strings.HasSuffix(folder, "/") {
		return false
	}
	source, folder = cleanSource(source), strings.TrimPrefix(folder, "./")
	start := fixedPart(source)
	return strings.HasPrefix(start, folder) || strings.HasPrefix(folder, start) && (strings.Contains(source, "**") || strings.Contains(source[len(start):], "/"))
}

// folderOf is the folder that holds a file or folder, with its slash; "" is the root.
func folderOf(p string) string {
	return p[:strings.LastIndexByte(p, '/')+1]
}

func parentFolder(dir string) string {
	return folderOf(strings.TrimSuffix(dir, "/"))
}

// owners yields the owner of each source that matches file, the most specific first.
func (m *Matcher) owners(file string) iter.Seq[int] {
	return func(yield func(int) bool) {
		each := func(owners []int) bool {
			return !slices.ContainsFunc(owners, func(owner int) bool { return !yield(owner) })
		}
		if !each(m.files[file]) {
			return
		}
		home := folderOf(file)
		for dir := home; ; dir = parentFolder(dir) {
			for _, g := range m.globs[dir] {
				if ok, _ := doublestar.Match(g.pattern, file); ok && !yield(g.owner) {
					return
				}
			}
			if dir == home && !each(m.direct[dir]) || !each(m.folders[dir]) || dir == "" {
				return
			}
		}
	}
}

// Owner is the owner of the most specific source that matches file, or -1.
func (m *Matcher) Owner(file string) int {
	for owner := range m.owners(file) {
		return owner
	}
	return -1
}

// Assign tells, for each file, which sibling's sources own it, or -1. A file
// wins over a folder or glob, and of those the one that starts deepest wins.
func Assign(sources [][]string, files []string) []int {
	m := NewMatcher(sources...)
	owners := make([]int, len(files))
	for i, file := range files {
		owners[i] = m.Owner(file)
	}
	return owners
}

// matches yields every path of the repository that source matches, source code or not.
func (v *View) matches(source string) iter.Seq[string] { return Matching(source, v.paths()) }

// Matching yields those of the sorted paths that source matches.
func Matching(source string, paths []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		m := NewMatcher([]string{source})
		start := fixedPart(cleanSource(source))
		first, _ := slices.BinarySearch(paths, start)
		for _, p := range paths[first:] {
			if !strings.HasPrefix(p, start) || m.Owner(p) == 0 && !yield(p) {
				return
			}
		}
	}
}

// Exists reports whether source matches any path of the repository.
func (v *View) Exists(source string) bool {
	for range v.matches(source) {
		return true
	}
	return false
}

// NotCheckedOut reports whether source names something that a sparse checkout left out, and that is therefore not gone.
func (v *View) NotCheckedOut(source string) bool {
	return slices.ContainsFunc(v.Index.Skipped, func(s facts.Skip) bool {
		return s.Reason == repo.ReasonSparse && strings.HasPrefix(source+"/", s.Path+"/")
	})
}

// Holds reports whether source matches any file of a role.
func (v *View) Holds(source string, role facts.Role) bool {
	for p := range v.matches(source) {
		if f := v.Index.File(p); f != nil && f.Role == role {
			return true
		}
	}
	return false
}

// Mapped lists the mapped files that source matches, sorted.
func (v *View) Mapped(source string) (files []string) {
	for p := range v.matches(source) {
		if f := v.Index.File(p); f != nil && f.Mapped {
			files = append(files, p)
		}
	}
	return files
}

// CommonFolder is the deepest folder that holds all of the sorted files, with its slash; "" is the root.
func CommonFolder(files []string) string {
	if len(files) == 0 {
		return ""
	}
	dir := folderOf(files[0])
	for !strings.HasPrefix(files[len(files)-1], dir) {
		dir = parentFolder(dir)
	}
	return dir
}
