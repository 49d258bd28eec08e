package brief

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/readme"
	"omm/internal/strs"
	"omm/internal/words"
)

// readmeParts are those of the README that stands nearest above the code.
func (s *sheet) readmeParts() []readme.Section {
	if s.element != archmap.Overall {
		return nil
	}
	for dir := path.Clean(s.base); ; dir = path.Dir(dir) {
		for _, name := range []string{"README.md", "readme.md", "Readme.md", "README.rst", "README.adoc", "README.txt", "README"} {
			if parts := s.page(path.Join(dir, name)); len(parts) > 0 {
				return parts
			}
		}
		if dir == "." {
			return nil
		}
	}
}

func (s *sheet) readme(budget int) []string { return gist(s.readmeParts(), budget) }

// The words of headings, by what their parts give a newcomer.
var (
	designWords = strings.Fields("architecture design internals overview concepts hacking structure works features services")
	runWords    = strings.Fields("setup run running development develop test tests testing build building start started quickstart usage docker")
	choreWords  = strings.Fields(`license licence sponsors sponsoring credits contributors contributing contribution contributions badges donate screenshots
		changelog contents community support acknowledgements install installation translation bug help`)
)

// page gives the sections of a page that tell of the project.
func (s *sheet) page(file string) []readme.Section {
	text, _ := s.v.Index.Text(file) // one that cannot be read has none
	return slices.DeleteFunc(readme.Sections(file, text), func(p readme.Section) bool { return words.Has(p.Heading, choreWords...) })
}

// paragraphs gives a section's first paragraphs, a line each.
func paragraphs(p readme.Section, most int) (lines []string) {
	for _, paragraph := range p.Paragraphs[:min(most, len(p.Paragraphs))] {
		line := plain.Shorten(paragraph.Text, maxProseLine)
		for _, item := range paragraph.Items {
			if len(line) < 2*maxProseLine {
				line += " " + plain.Shorten(item, maxProseLine/3) + ";"
			}
		}
		lines = append(lines, plain.Line(line))
	}
	lines[0] = strings.TrimPrefix("§ "+plain.Line(p.Heading)+": ", "§ : ") + lines[0]
	return lines
}

// maxProseLine is a paragraph's first few sentences.
const maxProseLine = 320

// gist gives the opening of a page, then what it says of the design, then a line of each other part.
func gist(parts []readme.Section, budget int) (lines []string) {
	const opening, onDesign = 4, 10
	var rest []string
	for _, p := range parts {
		switch {
		case len(p.Paragraphs) == 0:
		case lines == nil:
			lines = fit(paragraphs(p, opening), budget*2/3)
		case words.Has(p.Heading, designWords...):
			lines = append(lines, paragraphs(p, onDesign)...)
		case !words.Has(p.Heading, runWords...):
			rest = append(rest, plain.Shorten(paragraphs(p, 1)[0], maxProseLine/2))
		}
	}
	return append(lines, rest...)
}

// designDocs names the pages that tell how the code works, and gives the gist of the first.
func (s *sheet) designDocs(budget int) (lines []string) {
	var pages []string
	for _, f := range s.others() {
		name := strings.ToLower(path.Base(f.Path))
		if slices.Contains([]string{".md", ".rst", ".adoc", ".txt"}, path.Ext(name)) &&
			(words.Has(name, "architecture", "design", "internals", "hacking", "overview", "concepts") || strs.HasAnyPrefix(name, "agents.", "claude.", "contributing.", "development.", "developing.")) {
			pages = append(pages, f.Path)
		}
	}
	rank := func(page string) int {
		if words.Has(path.Base(page), "architecture", "design", "internals") {
			return strings.Count(page, "/")
		}
		return 2 + strings.Count(page, "/")
	}
	slices.SortStableFunc(pages, func(a, b string) int { return rank(a) - rank(b) })
	if pages == nil {
		return nil
	}
	const named = 5
	lines = []string{plain.Line(list(pages, named))}
	if rank(pages[0]) < 2 {
		lines = append(lines, gist(s.page(pages[0]), budget)...)
	}
	return lines
}

// others lists the sheet's files that are neither code nor tests, without those of tools.
func (s *sheet) others() (files []*facts.File) {
	for _, f := range s.v.Index.Files {
		if f.Role == facts.Other && s.has(f.Path) && (path.Base(f.Path)[0] != '.' && f.Path[0] != '.' || len(s.v.Index.Files) > 3*len(s.files)) {
			files = append(files, f)
		}
	}
	return files
}

// otherFiles names the files of configuration, the nearest to the top first, and sums the rest up by folder.
func (s *sheet) otherFiles(budget int) []string {
	var names []string
	configs := slices.DeleteFunc(s.others(), func(f *facts.File) bool { return !isConfiguration(f) })
	slices.SortStableFunc(configs, shallowFirst)
	const listed = math.MaxInt
	const alike = 3 // so many of one name are each service's copy
	namesakes := map[string]int{}
	for _, f := range configs {
		namesakes[path.Base(f.Path)]++
	}
	for _, f := range configs {
		if base := path.Base(f.Path); namesakes[base] < alike || path.Dir(f.Path) == "." {
			names = append(names, s.name(f.Path))
		} else if namesakes[base] != listed {
			names, namesakes[base] = append(names, fmt.Sprintf("%s(+%d alike)", s.name(f.Path), namesakes[base]-1)), listed
		}
	}
	return append(oneLine(names, budget*2/3), s.otherFolders(budget/3)...)
}

func isConfiguration(f *facts.File) bool {
	return slices.Contains([]string{".yml", ".yaml", ".toml", ".properties", ".conf", ".ini", ".cfg"}, path.Ext(f.Path)) && !strings.Contains(f.Path, "lock") &&
		!words.Has(path.Dir(f.Path), "test", "tests", "docs", "locale", "locales", "i18n", "examples", "github")
}

// otherFolders goes two levels deep, the largest first.
func (s *sheet) otherFolders(budget int) []string {
	kinds := map[string]map[string]int{}
	for _, f := range slices.DeleteFunc(s.others(), isConfiguration) {
		parts := strings.Split(f.Path, "/")
		if dir := strings.Join(parts[:min(2, len(parts)-1)], "/"); dir != "" {
			if kinds[dir] == nil {
				kinds[dir] = map[string]int{}
			}
			kinds[dir][path.Ext(f.Path)]++
		}
	}
	total := func(counts map[string]int) (n int) {
		for _, count := range counts {
			n += count
		}
		return n
	}
	var items []string
	for _, dir := range mostFirst(kinds, total) {
		items = append(items, plain.Line(fmt.Sprintf("%s/(%d%s)", dir, total(kinds[dir]), mostFirst(kinds[dir], func(n int) int { return n })[0])))
	}
	return oneLine(items, budget)
}
