package query

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/system"
	"omm/internal/words"
)

// FactKinds are the lists that a system has, in the order in which they are shown.
var FactKinds = []string{"services", "links", "entries", "tables", "settings", "commands"}

// entryKinds are the other words by which people ask for entries.
var entryKinds = map[string]facts.EntryKind{
	"routes": facts.HTTP, "http": facts.HTTP, "rpc": facts.RPC, "graphql": facts.GraphQL, "pages": facts.Page, "consumers": facts.Consumer, "jobs": facts.Job, "ipc": facts.IPC,
}

// Facts gives one of a system's lists by its name, or all of them for "".
func Facts(ix *index.Index, kind string) (map[string]any, error) {
	s := system.Of(ix)
	all := map[string]any{"services": s.Services, "links": s.Links, "entries": s.Entries, "tables": s.Tables, "settings": s.Settings, "commands": s.Commands}
	only := cmp.Or(entryKinds[kind], entryKinds[kind+"s"])
	switch plural := strings.TrimSuffix(strings.Replace(kind, "entry", "entries", 1), "s") + "s"; {
	case only != "":
		all = map[string]any{"entries": slices.DeleteFunc(slices.Clone(s.Entries), func(e *facts.Entry) bool { return e.Kind != only })}
	case all[plural] != nil:
		all = map[string]any{plural: all[plural]}
	case kind != "":
		return nil, fmt.Errorf("there are no facts called '%s'; the kinds are %s", kind, strings.Join(FactKinds, ", "))
	}
	if len(s.Skipped) > 0 {
		all["skipped"] = s.Skipped
	}
	return all, nil
}

// rowsEach is how much of each list is shown when all are asked for, so that together they fill two screens.
const rowsEach = 12

// FactsText is Facts as tables.
func FactsText(ix *index.Index, kind string) (string, error) {
	lists, err := Facts(ix, kind)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	var empty []string
	for _, name := range append(slices.Clone(FactKinds), "skipped") {
		list, asked := lists[name]
		rows := rowsOf(list)
		if len(rows) <= 1 {
			if asked {
				empty = append(empty, name)
			}
			continue
		}
		fmt.Fprintf(&b, "\n%s (%s):\n", words.Capital(name), plain.Number(len(rows)-1))
		if more := len(rows) - 1 - rowsEach; kind == "" && more > 0 && name != "skipped" {
			writeRows(&b, rows[:1+rowsEach])
			fmt.Fprintf(&b, "  and %s more; `omm facts %s` lists all\n", plain.Number(more), name)
		} else {
			writeRows(&b, rows)
		}
	}
	if empty != nil {
		fmt.Fprintf(&b, "\nNo %s were found. omm knows them by the frameworks and files that its manual lists, and runs nothing.\n", strings.Join(empty, ", "))
	}
	return b.String()[1:], nil
}

// writeRows leaves out the columns that say the same in every row of several, or nothing in any.
func writeRows(b *strings.Builder, rows [][]string) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	shown := make([]bool, len(rows[0]))
	for i, heading := range rows[0] {
		shown[i] = slices.ContainsFunc(rows[1:], func(row []string) bool { return row[i] != "" && (heading != "service" || row[i] != rows[1][i]) })
	}
	for _, row := range rows {
		for i, cell := range row {
			if shown[i] {
				fmt.Fprint(table, "\t", plain.Line(cell))
			}
		}
		fmt.Fprintln(table)
	}
	_ = table.Flush() // into memory
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(b, strings.TrimRight(line, " \n"))
	}
}

func rowsOf(list any) [][]string {
	switch list := list.(type) {
	case []*facts.Service:
		return rows(list, "name kind code product", func(s *facts.Service) []string { return []string{s.Name, string(s.Kind), s.Dir, s.Product} })
	case []*facts.Link:
		return rows(list, "from to via what evidence", func(l *facts.Link) []string {
			return []string{l.From, l.To, l.Via, some(l.Names), at(cmp.Or(l.Evidence...))}
		})
	case []*facts.Entry:
		return rows(list, "service kind entry handler place", func(e *facts.Entry) []string {
			if e.Handler == nil {
				return []string{e.Service, string(e.Kind), e.String(), "", at(e.Place)}
			}
			return []string{e.Service, string(e.Kind), e.String(), graph.Name(e.Handler), at(e.Handler.Place())}
		})
	case []*facts.Table:
		return rows(list, "service name columns readers writers references", func(t *facts.Table) []string {
			return []string{t.Service, t.Name, plain.Number(len(t.Columns)), plain.Number(len(t.Readers)), plain.Number(len(t.Writers)), some(t.References)}
		})
	case []*facts.Setting:
		return rows(list, "service name kind default place", func(s *facts.Setting) []string {
			return []string{s.Service, s.Name, string(s.Kind), plain.Shorten(s.Default, maxCell), at(s.Place)}
		})
	case []*facts.Command:
		return rows(list, "to in type", func(c *facts.Command) []string { return []string{c.Purpose, c.Dir, c.Text} })
	case []facts.Skip:
		return rows(list, "file reason", func(s facts.Skip) []string { return []string{s.Path, s.Reason} })
	}
	return nil
}

func rows[T any](list []T, headings string, row func(T) []string) [][]string {
	all := [][]string{strings.Fields(headings)}
	for _, item := range list {
		all = append(all, row(item))
	}
	return all
}

// maxCell keeps one long cell from pushing a whole column off the screen.
const maxCell = 40

func some(names []string) string { return plain.Shorten(strings.Join(names, ", "), maxCell) }

func at(p facts.Place) string {
	if p.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}
