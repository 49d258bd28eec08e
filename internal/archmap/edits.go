package archmap

import (
	"slices"
	"strings"

	"omm/internal/set"
)

// The keys of meta.yaml that both omm and people write. They are stamped as fields are.
const (
	titleKey   Field = "title"
	sourcesKey Field = "sources"
)

// Edits tells which parts of an element's meta.yaml were a person's when it was read.
type Edits struct {
	Title, Sources bool
	// Keys is set when it has keys that neither omm nor oh-my-mermaid writes.
	Keys bool
}

// HasUnknown reports whether the element has files or keys that omm does not know.
func (e *Element) HasUnknown() bool {
	return len(e.Extra) > 0 || e.Edits.Keys
}

// HasPersonsText reports whether a person wrote any of the element's fields, or gave it files or keys of their own.
func (e *Element) HasPersonsText() bool {
	return e.HasUnknown() || slices.ContainsFunc(Fields, func(f Field) bool { return e.Author(f) == Person })
}

// Edited reports whether a person has made any part of the element.
func (e *Element) Edited() bool {
	return e.Edits.Title || e.Edits.Sources || e.HasPersonsText()
}

// FindEdits holds an element that has just been read against its stamps. A source that
// is missing is no edit: its files need an owner all the same.
func (e *Element) FindEdits() {
	retitled := e.Meta.Title != "" && !e.Meta.stamped(titleKey, e.Meta.Title)
	e.Edits = Edits{retitled, len(e.NewSources()) > 0 || len(e.Meta.Sources) > 0 && e.Meta.Written[sourcesKey].By == Person, e.Meta.Foreign}
	e.markAddedCitations()
}

// StampMeta records the title and the lists as omm's, unless they are a person's.
// The outline has the last word on them in every scan, so the stamps are its own.
func (e *Element) StampMeta() {
	e.stamp(titleKey, e.Edits.Title, e.Meta.Title)
	e.stamp(sourcesKey, e.Edits.Sources, set.Sorted(e.Meta.Sources)...)
	if e.Edits.Sources && len(e.Meta.Sources) > 0 { // which tells those that a person adds next
		e.Meta.SetStamp(sourcesKey, Stamp{By: Person, Hash: hashLines(strings.Join(set.Sorted(e.Meta.Sources), "\n"))})
	}
	e.stampUses()
	e.stampCitations()
}

func (e *Element) stamp(key Field, edited bool, lines ...string) {
	if text := strings.Join(lines, "\n"); edited || text == "" {
		delete(e.Meta.Written, key)
	} else {
		put(&e.Meta.Written, key, Stamp{By: Outline, Hash: hashLines(text)})
	}
}

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// SetLink says which element a node of the diagram stands for.
func (m *Meta) SetLink(node, target string) { put(&m.Links, node, target) }

// SetStamp records how a field or a key was written.
func (m *Meta) SetStamp(f Field, stamp Stamp) { put(&m.Written, f, stamp) }

// HasText reports whether a person or an agent wrote any of the element's fields.
func (e *Element) HasText() bool {
	return slices.ContainsFunc(Fields, func(f Field) bool { return e.Author(f).IsAuthored() })
}
