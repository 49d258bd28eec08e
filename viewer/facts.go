package viewer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/internal/set"
	"omm/internal/system"
)

// fact is an entry, a table, a service or a setting. It holds names and places, and no value.
type fact struct {
	ID     string `json:"id"` // unique in its list, and the same while the code is edited
	Title  string `json:"title"`
	Kind   string `json:"kind"`
	Detail string `json:"detail,omitempty"`
	facts.Place
	Columns  []string      `json:"columns,omitempty"`
	Sections []factSection `json:"sections,omitempty"`
	// Parts are the deepest elements that have to do with it, to light up.
	Parts []string `json:"parts,omitempty"`
	// Hops are a service's links, as pairs of elements. They are lit in the place of the parts.
	Hops [][2]string `json:"hops,omitempty"`
	// Flow is set for an entry whose handler is the repository's code.
	Flow bool `json:"flow,omitempty"`
}

type factSection struct {
	Title string      `json:"title"`
	Rows  []namedSite `json:"rows"`
}

// namedSite is a line of the code, and what stands there.
type namedSite struct {
	Name string `json:"name"`
	facts.Place
	Possible bool `json:"possible,omitempty"`
}

var factLists = []string{"entries", "tables", "services", "settings"}

// facts gives one of the factLists, in the system's order.
func (pr *presenter) facts(list string) []fact {
	s, all := system.Of(pr.Index), []fact{}
	switch list {
	case "entries":
		several := slices.ContainsFunc(s.Entries, func(e *facts.Entry) bool { return e.Service != s.Entries[0].Service })
		for _, e := range s.Entries {
			all = append(all, entryFact(e, several))
		}
	case "tables":
		for _, t := range s.Tables {
			f := fact{Title: t.Name, Kind: "table", Detail: plain.Count(len(t.Columns), "column"), Place: t.Place, Columns: t.Columns}
			f.add("Written by", symbolSites(t.Writers...))
			f.add("Read by", symbolSites(t.Readers...))
			all = append(all, f)
		}
	case "services":
		for _, service := range s.Services {
			all = append(all, pr.serviceFact(service, s.Links))
		}
	case "settings":
		for _, setting := range s.Settings {
			f := fact{Title: setting.Name, Kind: "setting", Detail: details(string(setting.Kind), setting.Service), Place: setting.Place}
			var reads []namedSite
			for _, read := range setting.Reads {
				reads = append(reads, namedSite{Name: graph.Name(graph.CallsOf(pr.Index).In(read)), Place: read.Place()})
			}
			f.add("Read by", reads)
			all = append(all, f)
		}
	}
	pr.finish(all)
	return all
}

// finish gives each fact its id and its parts.
func (pr *presenter) finish(all []fact) {
	seen := map[string]int{}
	for i := range all {
		f := &all[i]
		f.Title = plain.Line(f.Title)
		if seen[f.Title]++; seen[f.Title] > 1 {
			f.ID = fmt.Sprintf("%s (%d)", f.Title, seen[f.Title])
		}
		f.ID = cmp.Or(f.ID, f.Title)
		for _, section := range f.Sections {
			for _, row := range section.Rows {
				f.Parts = append(f.Parts, pr.Locate(row.File))
			}
		}
		f.Parts = set.Sorted(f.Parts)
	}
}

func (f *fact) add(title string, rows []namedSite) {
	if len(rows) > 0 {
		f.Sections = append(f.Sections, factSection{title, rows})
	}
}

func details(parts ...string) string {
	return plain.Line(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · "))
}

func symbolSites(symbols ...*facts.Symbol) (rows []namedSite) {
	for _, s := range symbols {
		rows = append(rows, namedSite{Name: graph.Name(s), Place: s.Place()})
	}
	return rows
}

func entryFact(e *facts.Entry, withService bool) fact {
	service := ""
	if withService {
		service = e.Service
	}
	f := fact{Title: e.String(), Kind: string(e.Kind) + " entry", Detail: details(string(e.Kind), service), Place: e.Place}
	if e.Handler != nil {
		f.Flow, f.Detail = true, details(graph.Name(e.Handler), service)
		f.add("Handler", symbolSites(e.Handler))
	}
	return f
}

func (pr *presenter) serviceFact(s *facts.Service, links []*facts.Link) fact {
	f := fact{Title: s.Name, Kind: "service", Detail: details(string(s.Kind), s.Product, s.Dir), Place: s.Place}
	f.Hops = [][2]string{{pr.serviceElement(s.Name), pr.serviceElement(s.Name)}}
	var out, in []namedSite
	for _, l := range links {
		if l.From == s.Name || l.To == s.Name {
			f.Hops = append(f.Hops, [2]string{pr.endOf(l.From, l), pr.endOf(l.To, l)})
		}
		if l.From == s.Name {
			out = append(out, namedSite{Name: details(l.To, l.Via), Place: cmp.Or(l.Evidence...)})
		} else if l.To == s.Name {
			in = append(in, namedSite{Name: details(l.From, l.Via), Place: cmp.Or(l.Evidence...)})
		}
	}
	f.add("Uses", out)
	f.add("Used by", in)
	return f
}

// endOf is the element at one end of a link. The one program of a repository has none, and is drawn as its parts.
func (pr *presenter) endOf(service string, l *facts.Link) string {
	element := pr.serviceElement(service)
	for _, at := range l.Evidence {
		if element == "" && service == l.From {
			element = pr.Locate(at.File)
		}
	}
	return element
}

// serviceElement is the element of the overall architecture that stands for a service, or "".
func (pr *presenter) serviceElement(name string) string {
	pr.findServices.Do(func() {
		pr.services = map[string]string{}
		for _, el := range slices.Backward(pr.Map.Subtree(archmap.Overall)) {
			for _, service := range el.Meta.Services {
				pr.services[service] = el.Path
			}
		}
	})
	return pr.services[name]
}

// function is the symbol around a line of the source, with the calls to it and from it.
type function struct {
	Name    string      `json:"name"`
	Callers []namedSite `json:"callers,omitempty"`
	Callees []namedSite `json:"callees,omitempty"`
}

// functionAt is nil where the line lies in no symbol.
func (pr *presenter) functionAt(file, line string) *function {
	place, err := query.Where(pr.View, file+":"+line)
	if err != nil || place.Symbol == nil {
		return nil
	}
	f := &function{Name: place.Symbol.Name, Callees: symbolSites(place.Symbol.Calls...)}
	for _, c := range place.Symbol.Callers {
		f.Callers = append(f.Callers, namedSite{c.Symbol, c.Place, c.Possible})
	}
	return f
}
