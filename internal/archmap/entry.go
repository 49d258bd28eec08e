package archmap

import (
	"maps"
	"slices"

	"omm/internal/set"
)

// The stamps of an entry in grouping.yaml tell what a person has changed in it since the last scan.

// NewSources lists those that a person has added since the last scan.
func (e *Element) NewSources() []string {
	had := set.Words(e.Meta.Written[sourcesKey].Hash)
	return slices.DeleteFunc(slices.Clone(e.Meta.Sources), func(source string) bool { return had[hashLines(source)] })
}

// Had reports whether the element had a source at the last scan.
func (e *Element) Had(source string) bool { return e.Meta.stamped(sourcesKey, source) }

// HadJust reports whether the element had these sources at the last scan, and no others.
func (e *Element) HadJust(sources []string) bool {
	hashes := map[string]bool{}
	for _, source := range sources {
		hashes[hashLines(source)] = true
	}
	return len(sources) > 0 && maps.Equal(hashes, set.Words(e.Meta.Written[sourcesKey].Hash))
}

// LostItsSources reports whether a person has taken all that the element owned out of the grouping.
func (e *Element) LostItsSources() bool {
	return len(e.Meta.Sources) == 0 && e.Meta.Written[sourcesKey].Hash != ""
}

// ForgetSources makes all of the element's sources new.
func (e *Element) ForgetSources() { delete(e.Meta.Written, sourcesKey) }

// TakeEntry gives the element the keys that other has in grouping.yaml.
func (e *Element) TakeEntry(other *Element) {
	m, from := &e.Meta, other.Meta
	m.Title, m.Open, m.Undrawn, m.Uses = from.Title, from.Open, from.Undrawn, from.Uses
	m.Sources, m.Packages, m.Services, m.Symbols = from.Sources, from.Packages, from.Services, from.Symbols
	e.Origin.Listed, e.Origin.Line = other.Origin.Listed, other.Origin.Line
	e.InheritComments(other, true)
}

// NoteUnlisted records a stamp whose entry is gone.
func (m *Map) NoteUnlisted(path string, key Field, stamp Stamp) {
	stamps := m.Unlisted[path]
	put(&stamps, key, stamp)
	put(&m.Unlisted, path, stamps)
}

// ReviveUnlisted returns the elements of the overall architecture that had sources and have lost their entry.
// It adds those that are gone with it, with nothing but their stamps.
func (m *Map) ReviveUnlisted() (elements []*Element) {
	for _, path := range set.Keys(m.Unlisted) {
		if stamps := m.Unlisted[path]; Within(Parent(path), Overall) && stamps[sourcesKey].Hash != "" {
			e := m.Ensure(path)
			for key, stamp := range stamps {
				e.Meta.SetStamp(key, stamp)
			}
			elements = append(elements, e)
		}
	}
	m.Unlisted = nil
	return elements
}
