package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"omm/internal/archmap"

	"go.yaml.in/yaml/v3"
)

const (
	// formatKey holds the version of the format, which docs/format.md describes.
	formatKey = "omm_format"
	format    = 2
	// stampBy joins a field and its author in the keys of "written".
	stampBy = " by "
	// stampFacts starts the entry that holds Stamp.InterfaceHash, ahead of the hashes.
	stampFacts = "facts "
)

// readMeta fills in e.Meta. The fields must be read first, as they decide between merged stamps.
func readMeta(e *archmap.Element, text string) (err error) {
	e.Origin.Meta, e.Origin.MetaText = archmap.MetaBroken, text
	ours, theirs := archmap.Sides(text)
	e.Meta, err = parseMeta(ours)
	state := archmap.MetaSound
	if line := archmap.ConflictLine(text); line > 0 {
		other, errOther := parseMeta(theirs)
		if err != nil || errOther != nil {
			e.Meta = archmap.Meta{}
			return conflictError{line, "keep one side of each conflict"}
		}
		e.Meta, state, err = archmap.MergeMeta(e.Meta, other, e.Fields), archmap.MetaMerged, conflictError{line, "`omm scan` joins the two sides"}
	} else if err != nil {
		return err
	}
	if e.Origin.Meta = state; state == archmap.MetaMerged || strings.Contains(text, "#") && quickYAML(text) == nil {
		e.Comments = readComments(text)
	}
	return err
}

// MetaText is the element's keys, from grouping.yaml and its meta.yaml, less the stamps, which tell a person nothing.
func MetaText(e *archmap.Element) string {
	text := e.Origin.MetaText
	if (e.Origin.Listed || e.Derived) && e.Origin.Meta != archmap.MetaBroken {
		meta := e.Meta
		meta.Format = format
		text, _ = rewriteMeta(meta, e.Comments, text) // it was read before
	}
	var b strings.Builder
	inStamps := false
	for line := range strings.Lines(text) {
		if inStamps = line == "written:\n" || inStamps && (line[0] == ' ' || line[0] == '\n'); !inStamps {
			b.WriteString(line)
		}
	}
	return strings.TrimRight(b.String(), "\n")
}

// conflictError is a file's merge markers.
type conflictError struct {
	line   int
	advice string
}

func (e conflictError) Error() string { return "holds merge markers; " + e.advice }

var quickParsers = sync.Pool{New: func() any { return new(quickParser) }}

func parseMeta(text string) (m archmap.Meta, err error) {
	quick := quickParsers.Get().(*quickParser)
	defer quickParsers.Put(quick)
	top := quick.parse(text)
	if top == nil {
		if top, err = parseYAML(text); err != nil {
			return archmap.Meta{}, err
		}
	}
	var r metaReader
	for key, value := range pairs(top) {
		r.key = key.Value
		r.read(&m, value)
	}
	if r.err != nil {
		return archmap.Meta{}, r.err
	}
	return m, nil
}

// metaReader turns YAML into Meta, and remembers the first value of a wrong shape.
type metaReader struct {
	key string
	err error
}

// read adds to lists, as a clean merge of two branches can leave a key in the file twice.
func (r *metaReader) read(m *archmap.Meta, n *yaml.Node) {
	switch r.key {
	case formatKey:
		var err error
		if m.Format, err = strconv.Atoi(r.text(n)); err != nil || m.Format > format {
			r.err = lineError{n.Line, fmt.Sprintf("is in format %s, and this omm reads format %d; install a newer one", n.Value, format)}
		}
	case "title":
		m.Title = r.text(n)
	case "language":
		m.Language = r.text(n)
	case "facts":
		m.InterfaceHash = r.text(n)
	case "prev_diagram":
		m.PrevDiagram = archmap.Normalize(r.text(n))
	case "focus":
		m.Focus = r.appendTexts(m.Focus, n)
	case "loose":
		m.BodyOnly = r.appendTexts(m.BodyOnly, n)
	case "supported":
		m.Supported = r.appendTexts(m.Supported, n)
	case "reach":
		for key, value := range pairs(r.shape(n, yaml.MappingNode, "perspectives and depth")) {
			switch number, _ := strconv.Atoi(r.text(value)); key.Value {
			case "perspectives":
				m.Reach.Perspectives = number
			case "depth":
				m.Reach.Depth = number
			}
		}
	case "sources":
		m.Sources = r.appendTexts(m.Sources, n)
	case "packages":
		m.Packages = r.appendTexts(m.Packages, n)
	case "deployed_as":
		m.Services = r.appendTexts(m.Services, n)
	case "code_symbols":
		m.Symbols = r.appendTexts(m.Symbols, n)
	case "written_from":
		m.WrittenFrom = r.appendTexts(m.WrittenFrom, n)
	case "sequence_parts":
		m.Participants = r.appendTexts(m.Participants, n)
	case "open_first":
		m.Open = r.text(n)
	case "drawn":
		m.Undrawn = r.text(n) == "false"
	case "sequence_steps":
		for _, item := range r.shape(n, yaml.SequenceNode, "a list").Content {
			m.Steps = append(m.Steps, r.citation(item))
		}
	case "uses":
		m.Uses = r.appendTexts(m.Uses, n)
	case "links":
		for node, target := range pairs(r.shape(n, yaml.MappingNode, `lines of the form "node: element"`)) {
			m.SetLink(r.text(node), r.text(target))
		}
	case "citations":
		for _, item := range r.shape(n, yaml.SequenceNode, "a list").Content {
			m.Citations = append(m.Citations, r.citation(item))
		}
	case "written":
		for key, hashes := range pairs(r.shape(n, yaml.MappingNode, "the stamps that omm wrote")) {
			f, by, _ := strings.Cut(key.Value, stampBy)
			if by := archmap.Author(by); by == archmap.Outline || by == archmap.Agent || by == archmap.Person {
				m.SetStamp(archmap.Field(f), newStamp(by, r.appendTexts(nil, hashes)))
			}
		}
	default:
		m.Foreign = m.Foreign || !slices.Contains(bookkeeping, r.key)
	}
}

func newStamp(by archmap.Author, entries []string) archmap.Stamp {
	stamp := archmap.Stamp{By: by}
	if len(entries) > 0 && strings.HasPrefix(entries[0], stampFacts) {
		stamp.InterfaceHash, entries = entries[0][len(stampFacts):], entries[1:]
	}
	stamp.Hash = strings.Join(entries, " ")
	return stamp
}

// shape returns n if it is of this kind, and else an empty node.
func (r *metaReader) shape(n *yaml.Node, kind yaml.Kind, want string) *yaml.Node {
	if n.Alias != nil {
		n = n.Alias
	}
	if isNull(n) {
		return &yaml.Node{}
	}
	if n.Kind != kind {
		if r.err == nil {
			r.err = lineError{n.Line, fmt.Sprintf("%s: expected %s", r.key, want)}
		}
		return &yaml.Node{}
	}
	return n
}

func (r *metaReader) text(n *yaml.Node) string {
	return r.shape(n, yaml.ScalarNode, "text").Value
}

// appendTexts takes a list, or one text as a list of one.
func (r *metaReader) appendTexts(list []string, n *yaml.Node) []string {
	items := []*yaml.Node{n}
	if n.Kind != yaml.ScalarNode {
		items = r.shape(n, yaml.SequenceNode, "a list").Content
	}
	for _, item := range items {
		if text := r.text(item); text != "" {
			list = append(list, text)
		}
	}
	return list
}

func (r *metaReader) citation(n *yaml.Node) (c archmap.Citation) {
	parts := map[string]*string{"from": &c.From, "to": &c.To, "file": &c.File, "name": &c.Name, "in": &c.In, "kind": &c.Kind, "label": &c.Label, "quote": &c.Quote}
	for key, value := range pairs(r.shape(n, yaml.MappingNode, "from, to, file and name")) {
		if part := parts[key.Value]; part != nil {
			*part = r.text(value)
		} else {
			c.Foreign += ", " + flowText(key) + ": " + flowText(value)
		}
	}
	return c
}
