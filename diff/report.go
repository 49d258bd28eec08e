package diff

import (
	"fmt"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// Section is the changes under one heading, in words. All its text is one line, and safe for a terminal.
type Section struct {
	Heading string
	Items   []Item
	// Total counts the items, with those that a summary left out.
	Total int

	lesser bool // it gets only the room that the others leave
}

// Item is one change in words.
type Item struct {
	Effect   Effect
	Subject  string // ids and paths
	Detail   string // labels and prose
	Element  string // where, unless Subject says so
	Breaking bool
	Sites    []string

	lines []sideLine // one for each of Sites
}

// sideLine is a line of the code on one side.
type sideLine struct {
	evidence.Site
	old bool
}

// Sign shows an effect without colour.
func (e Effect) Sign() string {
	return map[Effect]string{Added: "+", Removed: "-", Changed: "~", Moved: ">"}[e]
}

// changeSections words each change, in order.
func (r *Result) changeSections() (sections []Section) {
	for _, c := range r.Changes {
		heading := kinds[c.Kind.rank()].heading
		if len(sections) == 0 || sections[len(sections)-1].Heading != heading {
			sections = append(sections, Section{Heading: heading, lesser: c.Kind.rank() > FlowLost.rank()})
		}
		last := &sections[len(sections)-1]
		last.Items = append(last.Items, c.item())
		last.Total++
	}
	return sections
}

// Sections words the whole result, for every format to lay out: an item for each change, and then for each touched element.
func (r *Result) Sections() []Section {
	sections := r.changeSections()
	touched := Section{Heading: "Touched elements", Total: len(r.Touched)}
	for _, t := range r.Touched {
		item := Item{Effect: t.Status, Subject: plain.Line(t.Element)}
		for _, f := range t.Files {
			line := sideLine{evidence.Site{File: f.File, Line: f.Line}, f.Status == Removed}
			site := siteText(line.Site)
			if f.Status == Moved {
				site += " (was " + plain.Line(f.From) + ")"
			} else if f.Status != Changed {
				site += " (" + string(f.Status) + ")"
			}
			item.Sites, item.lines = append(item.Sites, site), append(item.lines, line)
		}
		touched.Items = append(touched.Items, item)
	}
	if len(touched.Items) > 0 {
		sections = append(sections, touched)
	}
	return sections
}

func siteText(s evidence.Site) string {
	return fmt.Sprintf("%s:%d", plain.Line(s.File), s.Line)
}

// maxQuote keeps a label or a text to about a line.
const maxQuote = 80

func (c Change) item() Item {
	item := c.systemItem()
	if c.Name == "" {
		item = c.mapItem()
	}
	item.Effect, item.Breaking = c.Kind.Effect(), c.Breaking
	item.Subject, item.Detail, item.Element = plain.Line(item.Subject), plain.Line(item.Detail), plain.Line(item.Element)
	for _, site := range c.Evidence {
		item.Sites, item.lines = append(item.Sites, siteText(site)), append(item.lines, sideLine{site, item.Effect == Removed})
	}
	return item
}

func (c Change) systemItem() Item {
	const entriesShown = 3
	item := Item{Subject: c.Name, Detail: c.Note}
	if len(c.Entries) > 0 {
		item.Detail = "from " + plain.List(c.Entries, entriesShown)
	}
	return item
}

// mapItem words a change that lies in an element's diagram or text.
func (c Change) mapItem() Item {
	item := Item{Effect: c.Kind.Effect(), Element: c.Element, Detail: c.Note}
	if c.Kind.inCode() && c.Element == archmap.Overall {
		item.Element = ""
	}
	switch c.Kind {
	case ElementAdded, ElementRemoved:
		item.Subject, item.Element = c.Element, ""
	case ElementMoved:
		item.Subject, item.Element = c.From+" => "+c.To, ""
	case TextChanged:
		item.Subject = c.Field
	case NodeAdded, NodeRemoved, NodeChanged:
		item.Subject = c.From
	case PackageAdded, PackageRemoved:
		if item.Subject = c.To; c.From != "" {
			item.Detail = "used by " + c.From
		}
	case CycleAdded:
		item.Subject = strings.Join(c.Cycle, " --> ") + " --> " + c.From
	default:
		item.Subject = strings.TrimSpace(c.From + " --> " + c.To)
	}
	quote := func(s string) string { return `"` + plain.Shorten(s, maxQuote) + `"` }
	before, after := plain.Line(c.Before), plain.Line(c.After)
	if label := before + after; item.Effect == Changed {
		before, after = dropSharedStart(before, after)
		item.Detail = quote(before) + " => " + quote(after)
	} else if label != "" && label != c.From && !strings.HasSuffix("/"+c.Element, "/"+label) {
		item.Detail = quote(label)
	}
	return item
}

// dropSharedStart cuts long texts so that their first difference shows.
func dropSharedStart(a, b string) (string, string) {
	const lead = 3 // words
	wordsA, wordsB, same := strings.Fields(a), strings.Fields(b), 0
	for same < len(wordsA) && same < len(wordsB) && wordsA[same] == wordsB[same] {
		same++
	}
	if same <= lead || max(len(a), len(b)) <= maxQuote {
		return a, b
	}
	return "…" + strings.Join(wordsA[same-lead:], " "), "…" + strings.Join(wordsB[same-lead:], " ")
}

// Unchanged is the one line for a result with no changes. Name formats an element's name.
func (r *Result) Unchanged(name func(string) string) string {
	const shown = 5
	text := "No changes detected. Compared " + strings.Join(r.Compared, ", ")
	if r.comparesRuns() {
		text += "; a run keeps no code"
	}
	var elements []string
	files := 0
	for _, part := range r.sizes() {
		elements, files = append(elements, name(part.name)), files+part.files
	}
	if text += "."; files > 0 {
		text += fmt.Sprintf(" The architecture is the same, with %s touched in %s.", plain.Count(files, "file"), plain.List(elements, shown))
	}
	if r.Unlisted > 0 {
		text += fmt.Sprintf(" `omm diff --imports` lists %s.", plain.Count(r.Unlisted, "minor change"))
	}
	return text
}
