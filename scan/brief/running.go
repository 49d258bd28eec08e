package brief

import (
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/strs"
	"omm/internal/words"
)

// maxCommand is longer than what a person types, and shorter than a script.
const maxCommand = 90

// running says how the project is run, tested and shipped.
func (s *sheet) running(budget int) []string {
	if s.element != archmap.Overall {
		return nil
	}
	var lines []string
	for i, items := range [][]string{s.commands(), s.readmeCommands(), s.images(), s.testFiles()} {
		for _, line := range oneLine(items, budget/4) {
			lines = append(lines, []string{"", "The README runs: ", "Images: ", "Tests: "}[i]+plain.Line(line))
		}
	}
	return lines
}

func (s *sheet) commands() (items []string) {
	for _, c := range s.system().Commands {
		if s.has(c.File) && c.Dir != "." && c.Dir != "" {
			items = append(items, "in "+c.Dir+": "+c.Text+";")
		} else if s.has(c.File) {
			items = append(items, c.Text+";")
		}
	}
	return items
}

// readmeCommands has the set-up that manifests do not tell.
func (s *sheet) readmeCommands() (items []string) {
	const commandsEach = 2
	for _, p := range s.readmeParts() {
		for _, command := range p.Commands[:min(len(p.Commands), commandsEach)] {
			if command = plain.Shorten(plain.Line(command), maxCommand) + ";"; words.Has(p.Heading, runWords...) && !slices.Contains(slices.Concat(items, s.commands()), command) {
				items = append(items, command)
			}
		}
	}
	return items
}

// images gives each Dockerfile with what its last stage starts, the nearest to the top first.
func (s *sheet) images() (items []string) {
	const most = 3 // in a system of services the rest are alike
	files := slices.DeleteFunc(s.others(), func(f *facts.File) bool { return !strings.Contains(strings.ToLower(path.Base(f.Path)), "dockerfile") })
	slices.SortStableFunc(files, shallowFirst)
	for _, f := range files[:min(len(files), most)] {
		text, _ := s.v.Index.Text(f.Path) // one that cannot be read starts nothing
		var said []string
		for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
			if line = plain.Shorten(strings.NewReplacer(`"`, "", ",", "").Replace(plain.Line(line)), maxCommand); strs.HasAnyPrefix(line, "CMD ", "ENTRYPOINT ", "EXPOSE ", "VOLUME ") && !slices.Contains(said, line) {
				said = append(said, line)
			}
		}
		if said != nil {
			items = append(items, f.Path+" "+strings.Join(said, " ")+";")
		}
	}
	return items
}

// testFiles names first the longest that is called after each central file, so that a recipe can name its test.
func (s *sheet) testFiles() (items []string) {
	const considered = 12
	var stems []string
	for _, f := range s.central() {
		if stem := strs.FirstPart(path.Base(f.File.Path)); len(stems) < considered && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	tests := slices.DeleteFunc(slices.Clone(s.v.Index.Files), func(f *facts.File) bool { return f.Role != facts.Test || f.Language == "" || !s.has(f.Path) })
	rank := func(f *facts.File) int {
		if i := slices.IndexFunc(stems, func(stem string) bool { return strings.Contains(path.Base(f.Path), stem) }); i >= 0 {
			return i
		}
		return considered
	}
	slices.SortStableFunc(tests, func(a, b *facts.File) int { return b.Lines - a.Lines })
	tests = slices.CompactFunc(slices.SortedStableFunc(slices.Values(tests), func(a, b *facts.File) int { return rank(a) - rank(b) }),
		func(a, b *facts.File) bool { return rank(a) == rank(b) && rank(a) < considered })
	for i, f := range tests {
		if i > 0 && path.Dir(f.Path) == path.Dir(tests[i-1].Path) {
			items = append(items, path.Base(f.Path))
		} else {
			items = append(items, s.name(f.Path))
		}
	}
	return items
}
