package evidence

import (
	"slices"

	"omm/internal/archmap"
)

// level is how an element's files fall to its children.
type level struct {
	children []*archmap.Element
	position map[string]int // of each child, by path
	matcher  *Matcher
	files    [][]string
	owners   map[string][]int // the most specific first; only one in the overall architecture
}

func (v *View) level(parent string) *level {
	return v.levels.get(parent, func() *level {
		l := &level{children: v.Map.Children(parent), position: map[string]int{}, owners: map[string][]int{}}
		sources := make([][]string, len(l.children))
		for i, child := range l.children {
			l.position[child.Path] = i
			sources[i] = v.Sources(child.Path)
		}
		l.matcher = NewMatcher(sources...)
		l.files = make([][]string, len(l.children))
		if len(l.children) == 0 {
			return l
		}
		exclusive := archmap.Perspective(parent) == archmap.Overall
		for _, file := range v.Files(parent) {
			var owners []int
			for owner := range l.matcher.owners(file) {
				if !slices.Contains(owners, owner) {
					owners = append(owners, owner)
					l.files[owner] = append(l.files[owner], file)
				}
				if exclusive {
					break
				}
			}
			l.owners[file] = owners
		}
		return l
	})
}

// InFocus reports whether a path lies within the map's focus, as all do when it has none.
func (v *View) InFocus(file string) bool {
	return v.focus().Owner(file) == 0
}

func (v *View) readFocus() *Matcher {
	if paths := v.meta(archmap.Overall).Focus; len(paths) > 0 {
		return NewMatcher(paths)
	}
	return NewMatcher([]string{"**"})
}

func (v *View) listScope() []string {
	var files []string
	for _, f := range v.Index.Files {
		if f.Mapped && v.InFocus(f.Path) {
			files = append(files, f.Path)
		}
	}
	return slices.Clip(files)
}

// Files lists the mapped files that the element owns, its descendants' too, sorted.
// For a perspective, and for "", those are all that lie within the map's focus.
func (v *View) Files(element string) []string {
	parent := archmap.Parent(element)
	if parent == "" {
		return v.scope()
	}
	l := v.level(parent)
	if i, ok := l.position[element]; ok {
		return slices.Clip(l.files[i])
	}
	return nil
}

// Owner is the path of the child of parent that owns a mapped file, or "".
func (v *View) Owner(parent, file string) string {
	l := v.level(parent)
	if owners := l.owners[file]; len(owners) > 0 {
		return l.children[owners[0]].Path
	}
	return ""
}

// Recorded reports whether any child of parent has recorded sources, as those of a scanned map have.
func (v *View) Recorded(parent string) bool {
	return slices.ContainsFunc(v.Map.Children(parent), func(child *archmap.Element) bool { return len(child.Meta.Sources) > 0 })
}

// Locate is the deepest element of the overall architecture whose sources
// cover a path, which need not be mapped or even exist. It is "" when none does.
func (v *View) Locate(file string) string {
	found := ""
	for l := v.level(archmap.Overall); ; l = v.level(found) {
		owner := l.matcher.Owner(file)
		if owner < 0 {
			return found
		}
		found = l.children[owner].Path
	}
}

// Sources are the element's recorded sources. Where it has none, as in
// oh-my-mermaid's maps, they are the paths in its node's label, or else its children's.
func (v *View) Sources(element string) []string {
	return v.sources.get(element, func() []string {
		sources := v.ownSources(element)
		if len(sources) == 0 {
			for _, child := range v.Map.Children(element) {
				sources = append(sources, v.Sources(child.Path)...)
			}
		}
		return sources
	})
}

func (v *View) ownSources(element string) []string {
	meta, parent := v.meta(element), archmap.Parent(element)
	if len(meta.Sources) > 0 || len(meta.Packages)+len(meta.Symbols)+len(meta.Services) > 0 || parent == "" {
		return meta.Sources
	}
	found, _ := v.LabelPaths(parent, element[len(parent)+1:])
	return found
}

// Shadowed is, for an element of the overall architecture that owns no file although its sources match some, the element that has the first of those. Else it is "".
func (v *View) Shadowed(element string) (owner string) {
	if !archmap.Within(archmap.Parent(element), archmap.Overall) || len(v.Files(element)) > 0 {
		return ""
	}
	for _, source := range v.meta(element).Sources {
		for _, file := range v.Mapped(source) {
			for level := archmap.Parent(element); level != ""; level = archmap.Parent(level) {
				if owner := v.Owner(level, file); owner != "" && !archmap.Within(element, owner) {
					return owner
				}
			}
		}
	}
	return ""
}
