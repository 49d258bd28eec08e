package brief

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/system"
	"omm/internal/trace"
)

// extensionPoints names the types that others implement or extend, and a library's interfaces that its users are to, with their own kinds.
func (s *sheet) extensionPoints(budget int) []string {
	const kindsEach = 4
	kinds := map[string][]string{}
	for _, file := range s.files {
		f := s.v.Index.File(file)
		linker := s.v.Index.Linker(f)
		if linker == nil || f.Role != facts.Source {
			continue
		}
		for _, typ := range f.Declarations {
			if !typ.Kind.IsType() {
				continue
			}
			var names []string
			hasMethods := false
			for _, method := range linker.Members(typ) {
				hasMethods = hasMethods || method.Kind.IsFunction()
				for _, other := range linker.Overriders(method) {
					if owner := linker.Owner(other); owner != nil && owner != typ && owner.Name != "" && owner.File.Mapped && s.v.InFocus(owner.File.Path) {
						names = append(names, owner.Name)
					}
				}
			}
			if names = set.Sorted(names); len(names) > 1 || typ.Kind == facts.Interface && hasMethods && typ.Exported && f.Public {
				kinds[typ.Name] = names
			}
		}
	}
	items := mostFirst(kinds, func(names []string) int { return len(names) })
	for i, name := range items {
		items[i] = plain.Line(strings.TrimSuffix(name+": "+list(kinds[name], kindsEach), ": ")) + ";"
	}
	return oneLine(items, budget)
}

// unused names the largest files and functions that nothing but tests reaches.
func (s *sheet) unused(budget int) []string {
	const minLines = 15 // a shorter function would not be taken for a part of a flow
	reach, sizes := system.Reach(s.v.Index), map[string]int{}
	for _, file := range s.files {
		f := s.v.Index.File(file)
		if f.Role != facts.Source {
			continue
		}
		if reach.OfFile(f) <= graph.FromTests {
			// A module that is loaded and never named may be handed to templates whole.
			if f.Lines >= minLines && reach.Of(reach.Top(f)) <= graph.FromTests {
				sizes[s.name(file)] = f.Lines
			}
			continue
		}
		for _, symbol := range f.Declarations {
			if symbol.Kind.IsFunction() && symbol.EndLine-symbol.Line >= minLines && reach.Of(symbol) <= graph.FromTests {
				sizes[plain.Line(symbol.FullName)] = symbol.EndLine - symbol.Line
			}
		}
	}
	return oneLine(mostFirst(sizes, func(n int) int { return n }), budget)
}

// centralFunctions lists them by file, with their lengths, as what the agent may want to read.
func (s *sheet) centralFunctions(budget int) (lines []string) {
	central := s.central()
	for n := min(len(central), budget/6); ; n -= 1 + n/10 {
		var files []*facts.File
		byFile := map[*facts.File][]string{}
		for _, f := range central[:max(n, 0)] {
			if byFile[f.File] == nil {
				files = append(files, f.File)
			}
			byFile[f.File] = append(byFile[f.File], fmt.Sprintf("%s(%d)", plain.Line(f.FullName), f.EndLine-f.Line+1))
		}
		lines = nil
		for _, f := range files {
			lines = append(lines, s.name(f.Path)+"# "+strings.Join(byFile[f], " "))
		}
		if n <= 0 || len(fit(lines, budget)) == len(lines) {
			return lines
		}
	}
}

// flows traces the main start, and then the central functions that it left out, as far as they differ.
func (s *sheet) flows(budget int) (lines []string) {
	const tokensEach, flows = 7, 2 // tokens a line
	ranking := trace.Rank(s.v.Index)
	starts := slices.DeleteFunc(slices.Clone(ranking.Starts), func(start trace.Start) bool { return !s.has(start.At.File.Path) })
	starts = starts[:min(len(starts), 1)]
	for _, f := range s.central()[:min(len(s.central()), 6*flows)] {
		starts = append(starts, trace.Start{At: f})
	}
	told := map[*facts.Symbol]bool{}
	for _, start := range starts {
		if told[start.At] || tokensOf(lines) > budget*(flows-1)/flows {
			continue
		}
		t := ranking.Flow(start, trace.Options{Lines: budget / flows / tokensEach, Told: told})
		for _, step := range t.Steps {
			told[step.To] = true
		}
		if found := s.traceLines(t); len(found) > 2 {
			if start.Entry != nil {
				found[0] = plain.Line(start.String()) + ": " + found[0]
			}
			lines = append(lines, found...)
		}
	}
	return lines
}

// traceLines writes a trace with no places but the file of each step that lies in another than the one before it.
func (s *sheet) traceLines(t *trace.Trace) (lines []string) {
	last := ""
	for _, l := range t.Lines() {
		text := l.Indent[:len(l.Indent)/2] + plain.Shorten(l.Text, 60)
		if !l.IsFrame && !s.v.InFocus(l.File) {
			continue
		}
		if !l.IsFrame && !l.IsEffect && l.File != last {
			text, last = text+" "+plain.Line(path.Base(l.File)), l.File
		}
		if l.Passed {
			text += " (handed over, not called)"
		}
		lines = append(lines, text)
	}
	return lines
}
