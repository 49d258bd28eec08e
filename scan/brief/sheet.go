package brief

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/trace"
	"omm/scan/reconcile"
)

// sheet writes facts about the files of one element.
type sheet struct {
	v       *evidence.View
	element string
	files   []string // sorted
	// base is the folder that all mapped files share. Paths are written without it.
	base string
	// named counts the files of the repository that have each name.
	named map[string]int
}

func newSheet(v *evidence.View, element string) *sheet {
	s := &sheet{v: v, element: element, files: v.Files(element), base: evidence.CommonFolder(v.Files(archmap.Overall)), named: map[string]int{}}
	for _, f := range v.Index.Files {
		s.named[path.Base(f.Path)]++
	}
	return s
}

func (s *sheet) short(name string) string { return plain.Line(strings.TrimPrefix(name, s.base)) }

// maxFolders is how deep a file may lie and still be given by its whole path.
const maxFolders = 3

// name is a file's path or, if that is long and no other file has its name, the name alone.
func (s *sheet) name(file string) string {
	if short := s.short(file); strings.Count(short, "/") <= maxFolders || s.named[path.Base(file)] > 1 {
		return short
	}
	return plain.Line(path.Base(file))
}

// address is how the agent asks for a symbol.
func (s *sheet) address(symbol *facts.Symbol) string {
	return s.name(symbol.File.Path) + "#" + plain.Line(symbol.FullName)
}

// has reports whether a file belongs in the sheet: one of its element's or, for the whole map, any within the focus.
func (s *sheet) has(file string) bool {
	return set.Has(s.files, file) || s.element == archmap.Overall && s.v.InFocus(file)
}

// central lists the sheet's functions, the most telling first.
func (s *sheet) central() []*facts.Symbol {
	return slices.DeleteFunc(slices.Clone(trace.Rank(s.v.Index).Central), func(f *facts.Symbol) bool { return !s.has(f.File.Path) || f.EndLine == f.Line })
}

// section is a part of the sheet. lines gives it at a length that suits a budget, and what is over is cut.
type section struct {
	title string
	share int
	lines func(budget int) []string
}

// facts describes the code within budget tokens. What one section leaves over is shared among the later ones.
func (s *sheet) facts(budget int) string {
	treeTitle := "Folders: lines, main files"
	if s.base != "" {
		treeTitle += ". Paths are relative to " + plain.Line(s.base)
	}
	sections := []section{
		{"The map so far", 8, s.mapSoFar},
		{"README", 10, s.readme},
		{"Design docs", 6, s.designDocs},
		{"Services, and whom each connects to", 14, s.services},
		{"Entries", 9, s.entries},
		{"Tables (columns) > references; writers", 7, s.tables},
		{"Settings=default", 5, s.settings},
		{"Run and test", 7, s.running},
		{"Types that are implemented or extended: by what", 3, s.extensionPoints},
		{"Third-party packages", 2, s.packages},
		{"Unused: nothing but tests reaches these", 2, s.unused},
		{"Not code", 4, s.otherFiles},
		{treeTitle, 14, s.tree},
		{"Central functions (lines)", 8, s.centralFunctions},
		{"Main flows, as calls in order", 7, s.flows},
	}
	shares := 0
	for _, part := range sections {
		shares += part.share
	}
	var b strings.Builder
	// What is left over then is better spent on code.
	most := budget * 3 / 2 / shares
	for _, part := range sections {
		room := min(budget*part.share/shares, most*part.share) - agent.Tokens(part.title)
		if lines := fit(part.lines(room), room); len(lines) > 0 {
			text := "\n## " + part.title + "\n" + strings.Join(lines, "\n") + "\n"
			budget -= agent.Tokens(text)
			b.WriteString(text)
		}
		shares -= part.share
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

// oneLine joins as many of the first items as fit within budget tokens, and counts the rest.
func oneLine(items []string, budget int) []string {
	const forCount = 4
	if len(items) == 0 {
		return nil
	}
	return []string{list(items, len(fit(items, budget-forCount)))}
}

// list joins the first few items, and counts the rest.
func list(items []string, limit int) string {
	if len(items) > limit {
		return fmt.Sprintf("%s +%d", strings.Join(items[:limit], " "), len(items)-limit)
	}
	return strings.Join(items, " ")
}

// shallowFirst orders files by how near they are to the top.
func shallowFirst(a, b *facts.File) int {
	return strings.Count(a.Path, "/") - strings.Count(b.Path, "/")
}

// mostFirst sorts a map's keys by the size of their values, and then by name.
func mostFirst[V any](m map[string]V, size func(V) int) []string {
	keys := set.Keys(m)
	slices.SortStableFunc(keys, func(a, b string) int { return size(m[b]) - size(m[a]) })
	return keys
}

// mapSoFar lists what the answer has to fit in with.
func (s *sheet) mapSoFar(int) (lines []string) {
	m := s.v.Map
	if parent := archmap.Parent(s.element); parent != "" {
		lines = append(lines, "Nodes of "+parent+": "+s.nodeList(m.Children(parent)))
	}
	kids := m.Children(s.element)
	if !isDrawn(s.v, s.element) {
		if pinned := slices.DeleteFunc(slices.Clone(kids), func(e *archmap.Element) bool { return !reconcile.Holds(m, e.Path, archmap.Person) }); len(pinned) > 0 {
			lines = append(lines, "A person wrote about these nodes, so keep their ids and sources: "+s.nodeList(pinned))
		}
		return lines
	}
	lines = append(lines, "Nodes of "+s.element+", which is drawn: "+s.nodeList(kids))
	for _, e := range slices.Concat(m.Children(""), kids) {
		if e.Path != s.element && isDrawn(s.v, e.Path) {
			lines = append(lines, e.Path+" is drawn too")
		}
	}
	return lines
}

func (s *sheet) nodeList(elements []*archmap.Element) string {
	const sourcesEach = 3
	var nodes []string
	for _, e := range elements {
		var sources []string
		for _, source := range slices.Concat(e.Meta.Symbols, s.v.Sources(e.Path)) {
			sources = append(sources, s.short(source))
		}
		nodes = append(nodes, fmt.Sprintf("%s (%s)", plain.Line(e.Name()), list(sources, sourcesEach)))
	}
	return strings.Join(nodes, "; ")
}
