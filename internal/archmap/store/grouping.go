package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/archmap"
	"omm/internal/paths"
	"omm/internal/plain"
	"omm/internal/set"
)

// grouping.yaml has an entry for each stored element below a perspective: the keys of its Meta that say what it
// stands for. Their stamps would make the file hard to edit, so they are in the meta.yaml of .omm/ itself.

// entryKeys are the keys that an entry can have.
var entryKeys = []string{"title", "open_first", "drawn", "sources", "packages", "deployed_as", "code_symbols", "uses"}

// entryLine is the id of the comments on the line that names an entry.
const entryLine = "entry"

const groupingHeader = "# The files that each element owns. Edit this file and run `omm scan`,\n" +
	"# or use `omm move`, `omm rename`, `omm merge` and `omm split`.\n"

// entry is an element's part of grouping.yaml.
type entry struct {
	archmap.Meta
	comments archmap.Comments
	line     int
}

// grouping is the content of grouping.yaml.
type grouping struct {
	entries map[string]entry
	// comments holds those at the file's start, under formatKey, and at its end.
	comments archmap.Comments
}

// parseGrouping joins the sides of a merge conflict. With an error, the result has no entries.
func parseGrouping(text string) (g grouping, err error) {
	// Without its header, a file that omm wrote takes the quick parser.
	text = strings.Replace(text, groupingHeader, strings.Repeat("\n", strings.Count(groupingHeader, "\n")), 1)
	sides, err := parseSides(text)
	if line := archmap.ConflictLine(text); err != nil && line > 0 {
		return grouping{}, conflictError{line, "keep one side of each conflict"}
	} else if err != nil {
		return grouping{}, withCause(err, text)
	}
	g.entries = map[string]entry{}
	var file commentReader
	first := map[string]*yaml.Node{}
	for _, top := range sides {
		file.note(formatKey, &yaml.Node{HeadComment: top.HeadComment})
		file.note("", &yaml.Node{HeadComment: top.FootComment, LineComment: top.LineComment})
		for key, value := range pairs(top) {
			if key.Value == formatKey {
				file.note(formatKey, key, value)
				r := metaReader{key: formatKey}
				if r.read(new(archmap.Meta), value); r.err != nil {
					return grouping{}, r.err
				}
				continue
			}
			path, meta, err := parseEntry(key, resolved(value))
			if err != nil {
				return grouping{}, err
			}
			// A second entry comes from the other branch, also where git saw no conflict.
			if earlier, again := g.entries[path]; again {
				meta = archmap.MergeMeta(earlier.Meta, meta, nil)
			}
			first[path] = cmp.Or(first[path], value)
			notes := commentReader{g.entries[path].comments}
			notes.note(entryLine, key, &yaml.Node{HeadComment: value.HeadComment, LineComment: value.LineComment, FootComment: value.FootComment})
			notes.noteKeys(first[path], value)
			if lost, ok := notes.Comments[""]; ok {
				delete(notes.Comments, "")
				notes.Add(entryLine, lost)
			}
			g.entries[path] = entry{meta, notes.Comments, key.Line}
		}
	}
	g.comments = file.Comments
	return g, nil
}

func parseEntry(key, value *yaml.Node) (path string, meta archmap.Meta, err error) {
	if path, err = archmap.CleanPath(key.Value); err == nil {
		err = checkNewName(paths.Base(path))
	}
	switch {
	case err != nil:
		return "", meta, lineError{key.Line, err.Error()}
	case slices.Contains(entryKeys, path) && value.Kind != yaml.MappingNode:
		return "", meta, lineError{key.Line, fmt.Sprintf("indent %q under its element", path)}
	case value.Kind != yaml.MappingNode && !isNull(value):
		return "", meta, lineError{key.Line, fmt.Sprintf("%s: expected `title` and `sources` below it", path)}
	case path == archmap.Overall:
		return "", meta, lineError{key.Line, fmt.Sprintf("name each element by its whole path, as in %s/store", archmap.Overall)}
	case archmap.Depth(path) == 1:
		path = archmap.Join(archmap.Overall, path)
	}
	var r metaReader
	for key, value := range pairs(value) {
		if r.key = key.Value; !slices.Contains(entryKeys, r.key) {
			advice := "an element has " + strings.Join(entryKeys, ", ") + "; keys of your own go in a meta.yaml in its folder"
			if near := plain.Nearest(r.key, entryKeys); len(near) > 0 {
				advice = "did you mean `" + near[0] + "`?"
			}
			return "", meta, lineError{key.Line, fmt.Sprintf("omm does not know the key %q; %s", r.key, advice)}
		}
		r.read(&meta, value)
	}
	return path, meta, r.err
}

// String prints the overall architecture first. A blank line parts the entries, so that changes to two of them merge.
func (g grouping) String() string {
	p := metaPrinter{comments: maps.Clone(g.comments)}
	p.WriteString(groupingHeader + "\n")
	p.line("", formatKey+": "+strconv.Itoa(format), formatKey)
	order := func(path string) string {
		return strings.ReplaceAll(strings.TrimPrefix(path, archmap.Overall), "/", "\x00")
	}
	for _, path := range slices.SortedFunc(maps.Keys(g.entries), func(a, b string) int { return strings.Compare(order(a), order(b)) }) {
		p.WriteString("\n" + g.entries[path].print(path))
	}
	p.printRest()
	return p.String()
}

func (e entry) print(path string) string {
	keys := metaPrinter{comments: maps.Clone(e.comments), inEntry: true}
	head := metaPrinter{comments: archmap.Comments{entryLine: e.comments[entryLine]}}
	delete(keys.comments, entryLine)
	keys.printKeys(e.Meta)
	for _, id := range set.Keys(keys.comments) { // their line is gone
		head.comments.Add(entryLine, archmap.Comment{Above: slices.Concat(keys.comments[id].Above, keys.comments[id].Beside)})
	}
	head.line("", plain.YAML(path)+":", entryLine)
	return head.String() + keys.String()
}

// isEmpty reports whether the entry would have no key.
func (e entry) isEmpty() bool {
	return e.Title == "" && e.Open == "" && !e.Undrawn && len(e.Sources)+len(e.Packages)+len(e.Services)+len(e.Symbols)+len(e.Uses) == 0
}

// splitMeta divides an element's keys, with their stamps and comments, between its entry and its meta.yaml.
func splitMeta(e *archmap.Element) (listed, rest entry) {
	m := e.Meta
	rest.Meta = m
	listed.Meta = archmap.Meta{Title: m.Title, Open: m.Open, Undrawn: m.Undrawn, Sources: m.Sources, Packages: m.Packages, Services: m.Services, Symbols: m.Symbols, Uses: m.Uses}
	rest.Title, rest.Open, rest.Undrawn, rest.Written = "", "", false, nil
	rest.Sources, rest.Packages, rest.Services, rest.Symbols, rest.Uses = nil, nil, nil, nil, nil
	for f, stamp := range m.Written {
		if slices.Contains(entryKeys, string(f)) {
			listed.SetStamp(f, stamp)
		} else {
			rest.SetStamp(f, stamp)
		}
	}
	for id, c := range e.Comments {
		if key, _, _ := strings.Cut(id, "\n"); !listed.isEmpty() && (key == entryLine || slices.Contains(entryKeys, key)) {
			listed.comments.Add(id, c)
		} else {
			rest.comments.Add(id, c)
		}
	}
	return listed, rest
}

// grouping adds the elements of grouping.yaml to m, and its keys to those that have a folder.
func (d *decoder) grouping(m *archmap.Map) {
	f, ok := d.all[archmap.GroupingFile]
	if !ok && m.Top.Meta.Format < format {
		return
	}
	var g grouping
	text, err := f.text(archmap.MaxField) // a file that was deleted reads as an empty one
	if err == nil {
		g, err = parseGrouping(text)
	}
	m.Grouped, m.Grouping, m.GroupingBroken = true, text, err != nil || m.Top.Origin.Meta == archmap.MetaBroken
	if line := archmap.ConflictLine(text); err == nil && line > 0 {
		err = conflictError{line, "`omm scan` joins the two sides"}
	}
	d.report(archmap.GroupingFile, err)
	for _, path := range set.Keys(g.entries) {
		e, listed := m.Ensure(path), g.entries[path]
		if e.Meta.Title == e.Name() && listed.Title != "" { // as oh-my-mermaid fills it in
			e.Meta.Title = ""
		}
		e.Origin.Path, e.Origin.Listed, e.Origin.Line = path, true, listed.line
		e.Meta.Title, e.Meta.Open, e.Meta.Undrawn = cmp.Or(e.Meta.Title, listed.Title), cmp.Or(e.Meta.Open, listed.Open), e.Meta.Undrawn || listed.Undrawn
		e.Meta.Sources, e.Meta.Packages = append(listed.Sources, e.Meta.Sources...), append(listed.Packages, e.Meta.Packages...)
		e.Meta.Services, e.Meta.Symbols = append(listed.Services, e.Meta.Services...), append(listed.Symbols, e.Meta.Symbols...)
		e.Meta.Uses = append(listed.Uses, e.Meta.Uses...)
		for id, c := range listed.comments {
			e.Comments.Add(id, c)
		}
	}
	if m.GroupingBroken {
		return
	}
	for key, stamp := range m.Top.Meta.Written {
		if path := archmap.Parent(string(key)); path != "" {
			delete(m.Top.Meta.Written, key)
			e, field := m.Elements[path], archmap.Field(paths.Base(string(key)))
			if e != nil {
				e.Meta.SetStamp(field, stamp)
			}
			// Stamps that were joined from two branches include those of entries that either one removed.
			if _, listed := g.entries[path]; !listed && archmap.CheckPath(path) == nil && m.Top.Origin.Meta != archmap.MetaMerged {
				m.NoteUnlisted(path, field, stamp)
			}
		}
	}
}

// groupingOf gives a map's entries, and the meta.yaml of top with their stamps.
func groupingOf(m *archmap.Map, top *archmap.Element) (grouping, *archmap.Element) {
	g, top := grouping{entries: map[string]entry{}}, top.Clone()
	for path, e := range m.Elements {
		if archmap.Depth(path) == 1 {
			continue
		}
		listed, _ := splitMeta(e)
		if !listed.isEmpty() {
			g.entries[path] = listed
		}
		for f, stamp := range listed.Written {
			top.Meta.SetStamp(archmap.Field(archmap.Join(path, string(f))), stamp)
		}
	}
	return g, top
}
