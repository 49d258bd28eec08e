package brief

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/system"
	"omm/internal/trace"
)

func (s *sheet) system() *facts.System { return system.Of(s.v.Index) }

func (s *sheet) services(int) (lines []string) {
	if s.element != archmap.Overall || len(s.system().Links) == 0 {
		return nil
	}
	const namesEach = 2
	var rest []string
	for _, service := range s.system().Services {
		var links []string
		for _, l := range s.system().Links {
			if l.From == service.Name && slices.ContainsFunc(l.Evidence, func(at facts.Place) bool { return s.has(at.File) }) {
				links = append(links, fmt.Sprintf("%s (%s)", l.To, strings.TrimSpace(l.Via+" "+list(l.Names, namesEach))))
			}
		}
		switch what := cmp.Or(service.Product, string(service.Kind)); {
		case service.File != "" && !s.has(service.File):
		case service.Dir != "":
			lines = append(lines, plain.Line(fmt.Sprintf("%s %s/ > %s", service.Name, service.Dir, strings.Join(links, ", "))))
		case links != nil:
			lines = append(lines, plain.Line(fmt.Sprintf("%s [%s] > %s", service.Name, what, strings.Join(links, ", "))))
		default:
			rest = append(rest, plain.Line(fmt.Sprintf("%s [%s]", service.Name, what)))
		}
	}
	if rest != nil {
		lines = slices.Insert(lines, 0, "No code here: "+strings.Join(rest, ", "))
	}
	return lines
}

// rankedEntries lists the sheet's entries, those that set the most off first.
func (s *sheet) rankedEntries() []*facts.Entry {
	return slices.DeleteFunc(slices.Clone(trace.Rank(s.v.Index).Entries), func(e *facts.Entry) bool {
		return !s.has(e.File) && (e.Handler == nil || !s.has(e.Handler.File.Path))
	})
}

// entries names the programs, and then the entries by the file that registers them, the weightiest of each first.
func (s *sheet) entries(budget int) (lines []string) {
	var programs []string
	for _, file := range s.files {
		if s.v.Index.File(file).Entry && s.v.Index.Linker(s.v.Index.File(file)) != nil {
			programs = append(programs, s.name(file))
		}
	}
	slices.SortStableFunc(programs, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	for _, line := range oneLine(programs, budget/6) {
		lines = append(lines, "Programs start in: "+line)
	}
	var places []string
	byPlace := map[string][]string{}
	for _, e := range s.rankedEntries() {
		place, text := string(e.Kind)+" "+s.name(e.File), e.String()
		if byPlace[place] == nil {
			places = append(places, place)
		}
		if e.Handler != nil && e.Handler.Name != "" && !strings.HasSuffix(e.Name, e.Handler.Name) {
			text += " " + e.Handler.Name
		}
		byPlace[place] = append(byPlace[place], plain.Line(text)+";")
	}
	for each := 12; ; each-- {
		listed := slices.Clone(lines)
		for _, place := range places {
			listed = append(listed, place+": "+list(byPlace[place], each))
		}
		if each == 1 || len(fit(listed, budget)) == len(listed) {
			return listed
		}
	}
}

func (s *sheet) tables(budget int) (lines []string) {
	tables := slices.DeleteFunc(slices.Clone(s.system().Tables), func(t *facts.Table) bool {
		return !s.has(t.File) && !slices.ContainsFunc(slices.Concat(t.Readers, t.Writers), func(f *facts.Symbol) bool { return s.has(f.File.Path) })
	})
	slices.SortStableFunc(tables, func(a, b *facts.Table) int { return len(b.Readers) + len(b.Writers) - len(a.Readers) - len(a.Writers) })
	const columnsEach, writersEach = 14, 2
	var rest []string
	for _, t := range tables {
		var writers []string
		for _, f := range t.Writers {
			if s.has(f.File.Path) {
				writers = append(writers, graph.Name(f))
			}
		}
		line := plain.Line(fmt.Sprintf("%s (%s) > %s; %s", t.Name, list(t.Columns, columnsEach), strings.Join(t.References, " "), list(writers, writersEach)))
		if longer := append(slices.Clone(lines), line); rest == nil && len(fit(longer, budget*5/6)) == len(longer) {
			lines = longer
		} else {
			rest = append(rest, plain.Line(t.Name))
		}
	}
	return append(lines, oneLine(rest, budget/6)...)
}

// settings lists first those that the central functions use.
func (s *sheet) settings(budget int) []string {
	g, near := graph.CallsOf(s.v.Index), map[*facts.Symbol]int{}
	const considered = 40
	for i, f := range s.central()[:min(considered, len(s.central()))] {
		near[f] = max(near[f], considered-i)
		for use := range g.Uses(f) {
			near[use.To] = max(near[use.To], considered-i)
		}
	}
	weights := map[string]int{}
	for _, setting := range s.system().Settings {
		if !s.has(setting.File) {
			continue
		}
		text := plain.Line(strings.TrimSuffix(setting.Name+"="+plain.Shorten(setting.Default, maxDefault), "="))
		weights[text] = max(weights[text], 0)
		for _, read := range setting.Reads {
			weights[text] = max(weights[text], near[read.In().Named()])
		}
		for _, holder := range setting.Holders {
			weights[text] = max(weights[text], near[holder])
		}
	}
	return oneLine(mostFirst(weights, func(weight int) int { return weight }), budget)
}

// maxDefault is as long as a number, a duration or a short address.
const maxDefault = 24

func (s *sheet) commands(budget int) []string {
	var items []string
	for _, c := range s.system().Commands {
		if text := plain.Line(c.Text); s.element == archmap.Overall && s.has(c.File) && c.Dir != "." && c.Dir != "" {
			items = append(items, "in "+plain.Line(c.Dir)+": "+text+";")
		} else if s.element == archmap.Overall && s.has(c.File) {
			items = append(items, text+";")
		}
	}
	return oneLine(items, budget)
}

func (s *sheet) packages(budget int) []string {
	users := map[string]int{}
	for _, file := range s.files {
		for _, im := range s.v.Index.File(file).Imports {
			if im.Package != "" {
				users[plain.Line(im.Package)]++
			}
		}
	}
	return oneLine(mostFirst(users, func(n int) int { return n }), budget)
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

// flows traces the most central function, the weightiest entry and the first program's start, as far as they differ.
func (s *sheet) flows(budget int) (lines []string) {
	const tokensEach, flows = 7, 3 // tokens a line
	central := s.central()
	roots, titles := slices.Clone(central[:min(len(central), 1)]), map[*facts.Symbol]string{}
	if i := slices.IndexFunc(s.rankedEntries(), func(e *facts.Entry) bool {
		return e.Handler != nil && e.Handler.Kind.IsFunction() && s.has(e.Handler.File.Path)
	}); i >= 0 {
		e := s.rankedEntries()[i]
		roots, titles[e.Handler] = append(roots, e.Handler), plain.Line(e.String())+": "
	}
	if i := slices.IndexFunc(central, func(f *facts.Symbol) bool { return f.File.Entry }); i >= 0 {
		roots = append(roots, central[i])
	}
	told := map[*facts.Symbol]bool{}
	for _, root := range append(roots, central[:min(len(central), 2*flows)]...) {
		if told[root] || tokensOf(lines) > budget*(flows-1)/flows {
			continue
		}
		t := trace.From(s.v.Index, root, trace.Options{Lines: budget / flows / tokensEach, Told: told})
		for _, step := range t.Steps {
			told[step.To] = true
		}
		if found := s.traceLines(t); len(found) > 2 {
			found[0] = titles[root] + found[0]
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
		if file := l.Place[:max(0, strings.LastIndexByte(l.Place, ':'))]; !l.IsFrame && !s.v.InFocus(file) {
			continue
		} else if !l.IsFrame && !l.IsEffect && file != last {
			text, last = text+" "+file[strings.LastIndexByte(file, '/')+1:], file
		}
		if l.Passed {
			text += " (handed over, not called)"
		}
		lines = append(lines, text)
	}
	return lines
}
