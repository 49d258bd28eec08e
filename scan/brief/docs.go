package brief

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/strs"
	"omm/internal/words"
)

// readmeParts are those of the README that stands nearest above the code.
func (s *sheet) readmeParts() []part {
	if s.element != archmap.Overall {
		return nil
	}
	for dir := path.Clean(s.base); ; dir = path.Dir(dir) {
		for _, name := range []string{"README.md", "readme.md", "Readme.md", "README.rst", "README.txt", "README"} {
			if text, err := s.v.Index.Text(path.Join(dir, name)); err == nil && len(prose(text)) > 0 {
				return prose(text)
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

// part is a heading with its paragraphs. The items of a list are one.
type part struct {
	heading string
	lines   []string
	// commands are the lines of its shell listings.
	commands []string
}

// prose cuts a page into its parts, without code, tables' rules, badges and HTML.
func prose(text string) (parts []part) {
	parts = []part{{}}
	fence, fenced, inList, lines := "", false, false, strings.Split(text, "\n")
	for i, line := range lines {
		last := &parts[len(parts)-1]
		line = withoutLinks(plain.Line(line))
		if !fenced && i+1 < len(lines) && len(lines[i+1]) > 2 && strings.Trim(lines[i+1], "=-~") == "" && line != "" {
			line = "# " + line // it is underlined
		}
		isItem := strs.HasAnyPrefix(line, "- ", "* ", "+ ")
		switch {
		case strings.HasPrefix(line, "```"):
			fence, fenced = strings.TrimSpace(line[3:]), !fenced
		case fenced && slices.Contains([]string{"", "sh", "bash", "shell", "console"}, fence) && line != "" && line[0] != '#':
			last.commands = append(last.commands, strings.TrimPrefix(line, "$ "))
		case fenced || len(line) < 4 || strings.ContainsAny(line[:1], "<=[") || strings.Contains(line, "![") || strings.Trim(line, "|-: ") == "":
		case line[0] == '#':
			parts, inList = append(parts, part{heading: strings.TrimLeft(line, "# ")}), false
		case isItem && inList:
			if list := &last.lines[len(last.lines)-1]; len(*list) < 2*maxProseLine {
				*list += "; " + plain.Shorten(line[2:], maxProseLine/3)
			}
		default:
			last.lines, inList = append(last.lines, plain.Shorten(line, maxProseLine)), isItem
		}
	}
	return slices.DeleteFunc(parts, func(p part) bool { return len(p.lines)+len(p.commands) == 0 || words.Has(p.heading, choreWords...) })
}

// maxProseLine is a paragraph's first few sentences.
const maxProseLine = 320

// gist gives the opening of a page, then what it says of the design, then a line of each other part.
func gist(parts []part, budget int) (lines []string) {
	const opening, onDesign = 4, 10
	var rest []string
	for _, p := range parts {
		say := func(most int) []string {
			return slices.Concat([]string{"§ " + p.heading + ": " + p.lines[0]}, p.lines[1:min(most, len(p.lines))])
		}
		switch {
		case len(p.lines) == 0:
		case lines == nil:
			lines = fit(say(opening), budget/2)
		case words.Has(p.heading, designWords...):
			lines = append(lines, say(onDesign)...)
		case !words.Has(p.heading, runWords...):
			rest = append(rest, plain.Shorten(say(1)[0], maxProseLine/2))
		}
	}
	return append(lines, rest...)
}

func withoutLinks(line string) string {
	for {
		before, rest, found := strings.Cut(line, "](")
		_, after, closed := strings.Cut(rest, ")")
		if !found || !closed {
			return line
		}
		open := max(0, strings.LastIndexByte(before, '['))
		if open > 0 && before[open-1] == '!' {
			return "![" // a picture
		}
		line = before[:open] + strings.TrimPrefix(before[open:], "[") + after
	}
}

// designDocs names the pages that tell how the code works, and gives the gist of the first.
func (s *sheet) designDocs(budget int) (lines []string) {
	var pages []string
	for _, f := range s.others() {
		name := strings.ToLower(path.Base(f.Path))
		if strings.Contains(" .md .rst .adoc .txt ", " "+path.Ext(name)+" ") && path.Ext(name) != "" &&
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
	if text, _ := s.v.Index.Text(pages[0]); rank(pages[0]) < 2 && len(prose(text)) > 0 {
		lines = append(lines, gist(prose(text), budget)...)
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
	slices.SortStableFunc(configs, func(a, b *facts.File) int { return strings.Count(a.Path, "/") - strings.Count(b.Path, "/") })
	for _, f := range configs {
		names = append(names, s.name(f.Path))
	}
	return append(oneLine(names, budget*2/3), s.otherFolders(budget/3)...)
}

func isConfiguration(f *facts.File) bool {
	return slices.Contains([]string{".yml", ".yaml", ".toml", ".properties", ".conf", ".ini", ".cfg"}, path.Ext(f.Path)) && !strings.Contains(f.Path, "lock") &&
		!words.Has(path.Dir(f.Path), "test", "tests", "docs", "locale", "locales", "i18n", "examples")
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
