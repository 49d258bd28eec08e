package brief

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/scan/reconcile"
)

// sheet writes facts about some of a map's files.
type sheet struct {
	v *evidence.View
	// base is the folder that all mapped files share. Paths are written without it.
	base string
	// files are those that the sheet is about, the most telling first.
	files []*facts.File
	// used counts, for a file and a name in it, the files that import the name.
	used map[[2]string]int
	// docs counts the files that have each doc text.
	docs map[string]int
}

func newSheet(v *evidence.View, files []string) *sheet {
	s := &sheet{v: v, base: evidence.CommonFolder(v.Files(archmap.Overall))}
	s.rank(files)
	return s
}

func (s *sheet) short(name string) string {
	return plain.Line(strings.TrimPrefix(name, s.base))
}

// factSheet describes an element's code within budget tokens. What one section leaves over goes to the next.
func factSheet(v *evidence.View, element string, budget int) string {
	s := newSheet(v, v.Files(element))
	var b strings.Builder
	left := budget
	section := func(title string, lines []string, limit int) {
		if lines = fit(lines, min(limit, left)-agent.Tokens(title)); len(lines) > 0 {
			text := "\n## " + title + "\n" + strings.Join(lines, "\n") + "\n"
			left -= agent.Tokens(text)
			b.WriteString(text)
		}
	}
	// A repository of little code and much else is told mostly by the rest.
	others := s.others(element)
	share := 25
	if len(others) > len(s.files) {
		share = 4
	}
	if element == archmap.Overall {
		section("README", s.readme(), budget/14)
	}
	section("The map so far", s.mapSoFar(element), budget/8)
	section("Files that are not code", s.otherFolders(others), budget/share)
	section("Third-party packages, and who imports them", s.packages(), budget/25)
	section("Runtime clues", s.clues(), budget/9)
	title := "Code: path, lines, doc {main names} > what it imports, most used first. * is a folder's other files"
	if s.base != "" {
		title += ". Paths are relative to " + plain.Line(s.base)
	}
	section(title, s.tree(left*7/10), left)
	if code := s.code(min(left, budget*2/5)); code != nil {
		section("The main files", code, left)
	} else {
		section("Signatures", s.signatures(min(max(left/20/max(len(s.files), 1)*2, 7), 16)), left)
	}
	return b.String()
}

// fit keeps the first lines that fit within budget tokens.
func fit(lines []string, budget int) []string {
	for i, line := range lines {
		if budget -= agent.Tokens(line) + 1; budget < 0 {
			return lines[:i]
		}
	}
	return lines
}

// readme is the prose and headings of the README that stands nearest above the code.
func (s *sheet) readme() (lines []string) {
	for dir := path.Clean(s.base); lines == nil; dir = path.Dir(dir) {
		for _, name := range []string{"README.md", "readme.md", "Readme.md", "README.rst", "README.txt", "README"} {
			if text, err := s.v.Index.Text(path.Join(dir, name)); err == nil && lines == nil {
				lines = prose(text)
			}
		}
		if dir == "." {
			break
		}
	}
	return lines
}

// prose keeps each heading and the first lines of text under it.
func prose(text string) (lines []string) {
	fenced, room := false, 3
	for line := range strings.Lines(text) {
		line = plain.Line(line)
		switch {
		case strings.HasPrefix(line, "```"):
			fenced = !fenced
		case fenced || len(line) < 4 || strings.ContainsAny(line[:1], "<|=[") || strings.Contains(line, "!["):
		case line[0] == '#':
			lines, room = append(lines, "§"+strings.TrimLeft(line, "#")), 1
			if len(lines) < 3 {
				room = 12
			}
		case room > 0:
			lines, room = append(lines, plain.Shorten(withoutLinks(line), 300)), room-1
		}
	}
	return lines
}

func withoutLinks(line string) string {
	for {
		before, rest, found := strings.Cut(line, "](")
		_, after, closed := strings.Cut(rest, ")")
		if !found || !closed {
			return line
		}
		line = before + "]" + after
	}
}

// mapSoFar lists what the answer has to fit in with.
func (s *sheet) mapSoFar(element string) (lines []string) {
	m := s.v.Map
	if parent := archmap.Parent(element); parent != "" {
		lines = append(lines, "Nodes of "+parent+": "+s.nodeList(m.Children(parent)))
	}
	kids := m.Children(element)
	if isDrawn(s.v, element) {
		lines = append(lines, "Nodes of "+element+", which is drawn: "+s.nodeList(kids))
		for _, kid := range kids {
			if isDrawn(s.v, kid.Path) {
				lines = append(lines, kid.Path+" is drawn too")
			}
		}
		return lines
	}
	pinned := slices.DeleteFunc(slices.Clone(kids), func(e *archmap.Element) bool { return !reconcile.Holds(m, e.Path, archmap.Person) })
	if len(pinned) > 0 {
		lines = append(lines, "A person wrote about these nodes, so keep their ids and sources: "+s.nodeList(pinned))
	}
	var titles []string
	for _, kid := range kids {
		titles = append(titles, plain.Line(kid.Title()))
	}
	if len(titles) > 0 {
		lines = append(lines, "A first guess from folders and names, for you to better: "+strings.Join(titles, "; "))
	}
	return lines
}

func (s *sheet) nodeList(elements []*archmap.Element) string {
	var nodes []string
	for _, e := range elements {
		var sources []string
		for _, source := range s.v.Sources(e.Path) {
			sources = append(sources, s.short(source))
		}
		nodes = append(nodes, fmt.Sprintf("%s (%s)", plain.Line(e.Name()), list(sources, 5)))
	}
	return strings.Join(nodes, "; ")
}

// list joins the first few items, and counts the rest.
func list(items []string, limit int) string {
	if len(items) > limit {
		return fmt.Sprintf("%s +%d", strings.Join(items[:limit], ","), len(items)-limit)
	}
	return strings.Join(items, ",")
}

// others lists the files within the focus and an element's sources that are neither code nor tests.
func (s *sheet) others(element string) (files []*facts.File) {
	sources := s.v.Map.Elements[element].Meta.Sources
	within := evidence.NewMatcher(sources)
	for _, f := range s.v.Index.Files {
		if f.Role == facts.Other && s.v.InFocus(f.Path) && (len(sources) == 0 || within.Owner(f.Path) == 0) {
			files = append(files, f)
		}
	}
	return files
}

// otherFolders sums those files up by folder, two levels deep, the largest first.
func (s *sheet) otherFolders(files []*facts.File) (lines []string) {
	names, docs := map[string][]string{}, map[string]string{}
	for _, f := range files {
		parts := strings.Split(s.short(f.Path), "/")
		depth := min(2, len(parts)-1)
		dir, rest := strings.Join(parts[:depth], "/")+"/", strings.Join(parts[depth:], "/")
		names[dir] = append(names[dir], rest)
		if f.Doc != "" && depth > 0 && depth == len(parts)-1 {
			docs[dir] = " " + plain.Shorten(f.Doc, 110)
		}
	}
	for _, dir := range mostFirst(names, func(list []string) int { return len(list) }) {
		var entries []string
		for _, name := range names[dir] {
			first, _, isDir := strings.Cut(name, "/")
			if isDir {
				first += "/"
			}
			entries = append(entries, first)
		}
		lines = append(lines, fmt.Sprintf("%s {%s}%s", strings.Replace("./"+dir, ".//", "./", 1), list(slices.Compact(entries), 6), docs[dir]))
	}
	return lines
}

// mostFirst sorts a map's keys by the size of their values, and then by name.
func mostFirst[V any](m map[string]V, size func(V) int) []string {
	keys := slices.Sorted(maps.Keys(m))
	slices.SortStableFunc(keys, func(a, b string) int { return size(m[b]) - size(m[a]) })
	return keys
}

func (s *sheet) packages() (lines []string) {
	users := map[string][]string{}
	for _, f := range s.files {
		for _, imp := range f.Imports {
			if have := users[imp.Package]; imp.Package != "" && (have == nil || have[len(have)-1] != s.short(f.Path)) {
				users[imp.Package] = append(have, s.short(f.Path))
			}
		}
	}
	for _, name := range mostFirst(users, func(list []string) int { return len(list) }) {
		lines = append(lines, plain.Line(name)+": "+list(users[name], 2))
	}
	return lines
}

// clues takes turns between the kinds, and between files, so that no one of them fills the section.
func (s *sheet) clues() []string {
	type turn struct {
		text  string
		round int
	}
	var turns []turn
	ofKind, seen := map[string]int{}, map[string]bool{}
	for _, f := range s.files {
		for i, c := range s.v.Index.QuotedClues(f) {
			if !seen[c.Quote] {
				seen[c.Quote] = true
				turns = append(turns, turn{fmt.Sprintf("%s:%d: %s", s.short(f.Path), c.Line, plain.Shorten(plain.Line(c.Quote), 110)), ofKind[c.Kind] + 4*i})
				ofKind[c.Kind]++
			}
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return a.round - b.round })
	lines := make([]string, len(turns))
	for i, t := range turns {
		lines[i] = t.text
	}
	return lines
}
