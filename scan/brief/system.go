package brief

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/paths"
	"omm/internal/plain"
	"omm/internal/set"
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
			programs = append(programs, file)
		}
	}
	programs = withoutExamples(programs, func(file string) string { return file })
	slices.SortStableFunc(programs, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	for i, file := range programs {
		programs[i] = s.name(file)
	}
	for _, line := range oneLine(programs, budget/6) {
		lines = append(lines, "Programs start in: "+line)
	}
	var places []string
	byPlace := map[string][]string{}
	for _, e := range withoutExamples(s.rankedEntries(), func(e *facts.Entry) string { return e.File }) {
		place, text := string(e.Kind)+" "+s.name(e.File), e.String()
		if byPlace[place] == nil {
			places = append(places, place)
		}
		if e.Handler != nil && e.Handler.Name != "" && !strings.HasSuffix(e.Name, e.Handler.Name) {
			text += " " + e.Handler.Name
		}
		if text = plain.Line(text) + ";"; !slices.Contains(byPlace[place], text) {
			byPlace[place] = append(byPlace[place], text)
		}
	}
	for each := 10; ; each-- {
		listed, alone := slices.Clone(lines), map[string][]string{}
		for _, place := range places {
			// With a file for each entry, the names tell the files.
			if kind, file, _ := strings.Cut(place, " "); len(byPlace[place]) == 1 && len(places) > 4 {
				folder := kind + " " + path.Dir(file) + "/"
				alone[folder] = append(alone[folder], byPlace[place][0])
			} else {
				listed = append(listed, place+": "+list(byPlace[place], each))
			}
		}
		for _, folder := range set.Keys(alone) {
			listed = append(listed, folder+": "+list(alone[folder], 2*each))
		}
		if each == 1 || len(fit(listed, budget)) == len(listed) {
			return listed
		}
	}
}

// withoutExamples leaves out what stands in examples, unless that is all there is.
func withoutExamples[T any](all []T, file func(T) string) []T {
	if own := slices.DeleteFunc(slices.Clone(all), func(item T) bool { return paths.InFolderFor(file(item), paths.Examples) }); len(own) > 0 {
		return own
	}
	return all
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
		line := plain.Line(fmt.Sprintf("%s (%s) > %s; %s", t.Name, cmp.Or(list(t.Columns, columnsEach), "not known"), strings.Join(t.References, " "), list(writers, writersEach)))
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
	weights, defaults := map[string]int{}, map[string]string{}
	for _, setting := range s.system().Settings {
		if !s.has(setting.File) {
			continue
		}
		text := setting.Name
		weights[text], defaults[text] = max(weights[text], 0), cmp.Or(defaults[text], setting.Default)
		for _, read := range setting.Reads {
			weights[text] = max(weights[text], near[read.In().Named()])
		}
		for _, holder := range setting.Holders {
			weights[text] = max(weights[text], near[holder])
		}
	}
	names := mostFirst(weights, func(weight int) int { return weight })
	for i, name := range names {
		names[i] = plain.Line(strings.TrimSuffix(name+"="+plain.Shorten(defaults[name], maxDefault), "="))
	}
	return oneLine(names, budget)
}

// maxDefault is as long as a number, a duration or a short address.
const maxDefault = 24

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
