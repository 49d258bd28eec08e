package brief

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"sort"
	"strings"

	"omm/internal/agent"
	"omm/internal/facts"
	"omm/internal/plain"
)

// unit is one line of the tree: a file, a closed folder ("dir/"), or an open folder's other files ("dir/*").
type unit struct {
	files []*facts.File // the most telling first
	uses  map[string]int
}

// tree lists all the code within budget tokens. The most telling files get a
// line each; the rest are summed up by folder.
func (s *sheet) tree(budget int) []string {
	fits := func(n int) bool { return agent.Tokens(strings.Join(s.treeOf(n), "\n")) <= budget }
	most := min(len(s.files), budget/15)
	return s.treeOf(sort.Search(most, func(n int) bool { return !fits(n + 1) }))
}

// treeOf is the tree in which the first n files have a line each.
func (s *sheet) treeOf(n int) (lines []string) {
	unitOf := s.unitsOf(n)
	units := map[string]*unit{}
	for _, f := range s.files {
		name := unitOf[f.Path]
		if units[name] == nil {
			units[name] = &unit{uses: map[string]int{}}
		}
		u := units[name]
		u.files = append(u.files, f)
		for _, d := range s.v.Index.Deps(f.Path) {
			if to, inside := unitOf[d.To]; !inside {
				u.uses[s.outsideName(d.To)]++
			} else if to != name {
				u.uses[to] += 1 + min(len(d.Names), 4)
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(units), func(a, b string) int {
		if dirA, dirB := heading(a), heading(b); dirA != dirB {
			return strings.Compare(dirA, dirB)
		}
		return strings.Compare(a, b)
	})
	brief := abbreviations(names)
	dir := ""
	for _, name := range names {
		if heading(name) != dir {
			dir = heading(name)
			lines = append(lines, "in "+dir+":")
		}
		u := units[name]
		var uses []string
		for _, to := range mostFirst(u.uses, func(weight int) int { return weight }) {
			if short, ok := brief[to]; ok {
				to = short
			}
			uses = append(uses, to)
		}
		line := strings.TrimPrefix(name, dir) + " " + s.summary(name, u)
		if len(uses) > 0 {
			line += " > " + list(uses, 7)
		}
		lines = append(lines, line)
	}
	return lines
}

// heading is the open folder under which a unit is listed.
func heading(unit string) string {
	dir, _ := path.Split(strings.TrimSuffix(unit, "/"))
	return dir
}

// unitsOf gives each file's unit. A folder is open when one of the first n files lies in it.
func (s *sheet) unitsOf(n int) map[string]string {
	open, unitOf := map[string]bool{}, make(map[string]string, len(s.files))
	for _, f := range s.files[:n] {
		unitOf[f.Path] = s.short(f.Path)
		for dir := heading(s.short(f.Path)); dir != ""; dir = heading(dir) {
			open[dir] = true
		}
	}
	for _, f := range s.files[n:] {
		name := s.short(f.Path)
		unit := heading(name) + "*"
		for dir := heading(name); dir != "" && !open[dir]; dir = heading(dir) {
			unit = dir
		}
		unitOf[f.Path] = unit
	}
	return unitOf
}

// outsideName is the node that owns a file beyond the sheet's own.
func (s *sheet) outsideName(file string) string {
	for e := s.v.Locate(file); strings.Contains(e, "/"); e = path.Dir(e) {
		if _, inside := slices.BinarySearch(s.v.Files(path.Dir(e)), s.files[0].Path); inside {
			return "node " + path.Base(e)
		}
	}
	return "other code"
}

// abbreviations gives each unit the shortest end of its path that no other has, without its extension.
func abbreviations(names []string) map[string]string {
	ends := func(name string) (list []string) {
		if !strings.HasSuffix(name, "/") {
			name = strings.TrimSuffix(name, path.Ext(name))
		}
		for i := len(name) - 3; i >= 0; i-- {
			if name[i] == '/' {
				list = append(list, name[i+1:])
			}
		}
		if name == "*" {
			return list
		}
		return append(list, name)
	}
	count := map[string]int{}
	for _, name := range names {
		for _, end := range ends(name) {
			count[end]++
		}
	}
	brief := map[string]string{}
	for _, name := range names {
		brief[name] = "./" + name
		if i := slices.IndexFunc(ends(name), func(end string) bool { return count[end] == 1 }); i >= 0 {
			brief[name] = ends(name)[i]
		}
	}
	return brief
}

func (s *sheet) summary(name string, u *unit) string {
	if f := u.files[0]; s.short(f.Path) == name {
		return s.fileSummary(f, 4)
	}
	lines, doc := 0, ""
	var members []string
	seen := map[string]bool{}
	for _, f := range u.files {
		lines += f.Lines
		member, _, isDir := strings.Cut(strings.TrimPrefix(s.short(f.Path), strings.TrimSuffix(name, "*")), "/")
		if isDir {
			member += "/"
		} else if doc == "" && strings.HasSuffix(name, "/") && isFront(f.Path) {
			doc = s.doc(f, 80)
		}
		if !seen[member] {
			members, seen[member] = append(members, member), true
		}
	}
	// Loose files can only be grouped if they are named.
	limit := 4
	if strings.HasSuffix(name, "*") {
		limit = 20 >> min(strings.Count(name, "/"), 2)
	}
	return fmt.Sprintf("%s, %d%s [%s]", plain.Count(len(u.files), "file"), lines, doc, list(members, limit))
}

// isFront reports whether a file speaks for its folder.
func isFront(name string) bool {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	return slices.Contains([]string{"__init__", "index", "mod", "lib", "doc", "package-info", path.Base(path.Dir(name))}, stem)
}

func (s *sheet) fileSummary(f *facts.File, names int) string {
	text := fmt.Sprint(f.Lines)
	if f.Entry {
		text += " (entry)"
	}
	return text + s.doc(f, 100) + s.names(f, names)
}

// doc is a file's own words, after a space. A header that many files share says nothing of one.
func (s *sheet) doc(f *facts.File, limit int) string {
	if f.Doc == "" || s.docs[f.Doc] > 2 {
		return ""
	}
	return " " + plain.Shorten(plain.Line(f.Doc), limit)
}
