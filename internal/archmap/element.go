package archmap

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"omm/internal/paths"
	"omm/internal/plain"
)

// ReadmeField is the one field of .omm/ itself.
const ReadmeField Field = "readme"

// File is the name of the field's file in an element's folder.
func (f Field) File() string {
	switch f {
	case Diagram, Sequence, Entities:
		return string(f) + ".mmd"
	case ReadmeField:
		return "README.md"
	}
	return string(f) + ".md"
}

// Markdown makes an author's text safe in a page. The outline's is all from the repository, so none of it is markup.
func (by Author) Markdown(text string) string {
	switch by {
	case Outline:
		return plain.Literal(text)
	case Agent:
		return plain.Prose(text)
	}
	return plain.Markdown(text)
}

// Name is the last part of the element's path.
func (e *Element) Name() string { return paths.Base(e.Path) }

// Title is what to call the element.
func (e *Element) Title() string {
	if e.Meta.Title != "" {
		return e.Meta.Title
	}
	return e.Name()
}

// File is the path, from the repository, of the file that holds a field.
func (e *Element) File(f Field) string { return Dir + "/" + Join(e.Path, f.File()) }

// Author is who wrote a field, or "" when it is absent. A file that cannot be read is a person's.
// What git merged from two texts of omm's, with merge markers or without, is still omm's.
func (e *Element) Author(f Field) Author {
	text := e.Fields[f]
	if text == "" {
		if slices.Contains(e.Extra, f.File()) {
			return Person
		}
		return ""
	}
	if stamp := e.Meta.Written[f]; stamp.Hash == hashLines(text) {
		return stamp.By
	}
	return Person
}

// Drawer is who drew the element's flowchart or, if it has none, its sequence diagram.
func (e *Element) Drawer() Author { return cmp.Or(e.Author(Diagram), e.Author(Sequence)) }

// IsUnwritten reports whether the agent has not yet been asked for the element's text.
func (e *Element) IsUnwritten() bool {
	return e.Meta.InterfaceHash == "" && len(e.Meta.WrittenFrom) == 0
}

// Set changes a field, and stamps it unless by is Person. An empty text removes the field.
func (e *Element) Set(f Field, text string, by Author) {
	text = Normalize(text)
	if text == "" {
		delete(e.Fields, f)
		delete(e.Meta.Written, f)
		return
	}
	if e.Fields == nil {
		e.Fields = map[Field]string{}
	}
	e.Fields[f] = text
	// A person's text leaves the old stamp, which no longer matches. So an edit is one file.
	if by != Person {
		put(&e.Meta.Written, f, Stamp{By: by, Hash: hashLines(text)})
	}
}

// Acknowledge records the facts that a person's field stands on, unless it is stamped as it is.
func (e *Element) Acknowledge(f Field, facts string) {
	text := e.Fields[f]
	if hash := hashLines(text); text != "" && e.Meta.Written[f].Hash != hash {
		put(&e.Meta.Written, f, Stamp{By: Person, Hash: hash, InterfaceHash: facts})
	}
}

// Acknowledged reports whether a person's field is as it was when Acknowledge stamped it.
func (e *Element) Acknowledged(f Field) bool {
	stamp := e.Meta.Written[f]
	return stamp.By == Person && stamp.Hash == hashLines(e.Fields[f])
}

// Citation is the element's first for an arrow of its diagram.
func (e *Element) Citation(from, to string) (Citation, bool) {
	for _, c := range e.Meta.Citations {
		if c.From == from && c.To == to {
			return c, true
		}
	}
	return Citation{}, false
}

// Clone returns a copy that can change without changing e.
func (e *Element) Clone() *Element {
	c := *e
	c.Fields = make(map[Field]string, len(e.Fields))
	maps.Copy(c.Fields, e.Fields)
	c.Comments = maps.Clone(e.Comments)
	c.Extra = slices.Clone(e.Extra)
	c.Meta.Sources = slices.Clone(e.Meta.Sources)
	c.Meta.Packages = slices.Clone(e.Meta.Packages)
	c.Meta.Services = slices.Clone(e.Meta.Services)
	c.Meta.Symbols = slices.Clone(e.Meta.Symbols)
	c.Meta.Steps = slices.Clone(e.Meta.Steps)
	c.Meta.WrittenFrom = slices.Clone(e.Meta.WrittenFrom)
	c.Meta.Participants = slices.Clone(e.Meta.Participants)
	c.Meta.Uses = slices.Clone(e.Meta.Uses)
	c.Meta.Links = maps.Clone(e.Meta.Links)
	c.Meta.Citations = slices.Clone(e.Meta.Citations)
	c.Meta.Written = maps.Clone(e.Meta.Written)
	c.Meta.Focus = slices.Clone(e.Meta.Focus)
	c.Meta.BodyOnly = slices.Clone(e.Meta.BodyOnly)
	c.Meta.Supported = slices.Clone(e.Meta.Supported)
	return &c
}

// hashLines gives a hash for each line, with spaces between. A hash is eight letters,
// which no YAML tool takes for a number. White space at the end of a line or of the text does
// not count, as editors and commit hooks change it unasked.
func hashLines(text string) string {
	var out []byte
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		h := xxh3.HashString(strings.TrimRight(line, " \t"))
		for range 8 {
			out = append(out, 'a'+byte(h%26))
			h /= 26
		}
		out = append(out, ' ')
	}
	return string(out[:len(out)-1])
}
