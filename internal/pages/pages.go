// Package pages writes the map as Markdown: .omm/README.md with its linked pages, and the export.
package pages

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"omm/diagram"
	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/internal/set"
)

// pageDiagrams is about as many diagrams as GitHub shows on one page without labouring.
const pageDiagrams = 10

// book is a set of pages, each of which holds the sections of some elements.
type book struct {
	v *evidence.View
	// pageOf names the page of each element that has a section; "" is the first page.
	pageOf map[string]string
	text   map[string]*strings.Builder
	// titled holds the pages that have their first heading.
	titled map[string]bool
	// linked is set when the pages stand in .omm/, from where the source can be linked to.
	linked bool
}

func newBook(v *evidence.View, linked bool) *book {
	return &book{v: v, pageOf: map[string]string{}, text: map[string]*strings.Builder{}, titled: map[string]bool{}, linked: linked}
}

// Readme is the map as GitHub shows it: .omm/README.md, and the pages that it links to by file name.
func Readme(v *evidence.View) (readme string, pages map[string]string) {
	b := newBook(v, true)
	tops := perspectives(v.Map)
	for _, e := range tops {
		b.assign(e, "", len(b.withDiagrams("")) <= pageDiagrams)
	}
	b.page("").WriteString("<!-- Written by `omm scan`. Edit the fields in the folders beside this file, not this file. -->\n\n")
	b.write(tops)
	if slices.ContainsFunc(v.Map.Children(archmap.Overall), func(e *archmap.Element) bool { return b.omits(e) && len(v.Map.Children(e.Path)) > 0 }) {
		b.page("").WriteString("`omm view` shows the inside of each part.\n")
	}
	pages = map[string]string{}
	for name, text := range b.text {
		pages[name] = strings.TrimSpace(text.String()) + "\n"
	}
	if readme = pages[""]; !v.Map.ReplaceReadme && onlyGrew(v, v.Map.Readme, readme) {
		readme = v.Map.Readme
	}
	delete(pages, "")
	return readme, pages
}

// Markdown is an element and all below it as one document; "" is the whole map.
func Markdown(v *evidence.View, element string) string {
	b := newBook(v, false)
	tops := perspectives(v.Map)
	if e := v.Map.Elements[element]; e != nil {
		tops = []*archmap.Element{e}
	}
	for _, e := range tops {
		b.assign(e, "", true)
	}
	b.write(tops)
	return strings.TrimSpace(b.page("").String()) + "\n"
}

// perspectives lists the overall architecture first.
func perspectives(m *archmap.Map) []*archmap.Element {
	tops := m.Children("")
	if i := slices.IndexFunc(tops, func(e *archmap.Element) bool { return e.Path == archmap.Overall }); i > 0 {
		tops = slices.Concat(tops[i:i+1], tops[:i], tops[i+1:])
	}
	return tops
}

func (b *book) withDiagrams(path string) []*archmap.Element {
	return slices.DeleteFunc(b.v.Map.Subtree(path), func(e *archmap.Element) bool {
		return e.Fields[archmap.Diagram] == "" || b.omits(e) || isFiller(b.v.Map, e, archmap.Diagram)
	})
}

// omits reports whether an element's diagram is left out of pages that are committed, as it is derived and changes with most commits.
func (b *book) omits(e *archmap.Element) bool {
	return b.linked && b.v.Map.IsDerived(e, archmap.Diagram)
}

// withoutDerivedConcern drops the outline's concern, which is about a picture that is left out.
func (b *book) withoutDerivedConcern(e *archmap.Element) *archmap.Element {
	if b.omits(e) && e.Author(archmap.Concern) == archmap.Outline {
		e = e.Clone()
		e.Set(archmap.Concern, "", archmap.Outline)
	}
	return e
}

// isDerivedInside reports whether all below an element is left out too.
func (b *book) isDerivedInside(e *archmap.Element) bool {
	return b.omits(e) && !slices.ContainsFunc(b.v.Map.Subtree(e.Path)[1:], (*archmap.Element).HasText)
}

// assign puts an element's section on a page. With whole, all below it goes there too;
// otherwise each child that has a section starts a page.
func (b *book) assign(e *archmap.Element, page string, whole bool) {
	b.pageOf[e.Path] = page
	for _, kid := range b.v.Map.Children(e.Path) {
		switch isLeaf := kid.Fields[archmap.Diagram] == "" && len(b.v.Map.Children(kid.Path)) == 0; {
		case kid.Fields[archmap.Sequence]+kid.Fields[archmap.Entities]+kid.Fields[archmap.Guide] == "" && (isLeaf || b.isDerivedInside(kid) || isFiller(b.v.Map, kid, archmap.Diagram)):
		case whole:
			b.assign(kid, page, true)
		default:
			b.assign(kid, kid.Path+".md", len(b.withDiagrams(kid.Path)) <= pageDiagrams)
		}
	}
}

func (b *book) page(name string) *strings.Builder {
	if b.text[name] == nil {
		b.text[name] = &strings.Builder{}
	}
	return b.text[name]
}

// write gives the top elements their sections first, so that a page opens with the whole before the parts.
func (b *book) write(tops []*archmap.Element) {
	for _, e := range tops {
		b.section(e)
	}
	for _, top := range tops {
		for _, e := range b.v.Map.Subtree(top.Path)[1:] {
			if _, ok := b.pageOf[e.Path]; ok {
				b.section(e)
			}
		}
	}
}

func (b *book) section(e *archmap.Element) {
	page := b.pageOf[e.Path]
	w := b.page(page)
	heading := "##"
	if !b.titled[page] {
		heading, b.titled[page] = "#", true
	}
	fmt.Fprintf(w, "<a id=\"%s\"></a>\n\n%s %s\n\n", anchor(e.Path), heading, inline(e.Title()))
	if parent := b.v.Map.Elements[archmap.Parent(e.Path)]; parent != nil {
		fmt.Fprintf(w, "Part of %s.%s\n\n", b.link(page, parent), b.sources(page, e))
	}
	if text := prose(e, archmap.Description); text != "" {
		w.WriteString(text + "\n\n")
	}
	if !b.omits(e) {
		w.WriteString(b.picture(e, archmap.Diagram))
	}
	if text := prose(e, archmap.Guide); text != "" {
		w.WriteString(text + "\n\n")
	}
	// The outline's flow comes with no words of its own, so it follows the parts that it runs through.
	if flow := b.picture(e, archmap.Sequence); e.Author(archmap.Sequence) == archmap.Outline {
		w.WriteString(notes(e, ""))
		b.parts(page, e)
		w.WriteString("A main flow, call by call:\n\n" + flow)
	} else {
		w.WriteString(flow + notes(e, ""))
		b.parts(page, e)
	}
	if entities := b.picture(e, archmap.Entities); entities != "" && e.Author(archmap.Entities) == archmap.Outline {
		w.WriteString("The core tables:\n\n" + entities)
	} else if entities != "" {
		w.WriteString("The core data:\n\n" + entities) // it may be types
	}
}

// picture prints a diagram from what was parsed, so that nothing in its file can act.
func (b *book) picture(e *archmap.Element, f archmap.Field) string {
	var text string
	switch f {
	case archmap.Diagram:
		if chart := b.v.Chart(e.Path); chart != nil {
			text = diagram.Print(chart)
		}
	case archmap.Sequence:
		if flow := b.v.Sequence(e.Path); flow != nil {
			text = sequence.Print(flow)
		}
	case archmap.Entities:
		if tables := b.v.Entities(e.Path); tables != nil {
			text = er.Print(tables)
		}
	}
	switch {
	case text != "":
		return fenced("mermaid", text) + "\n\n"
	case e.Fields[f] != "":
		return fmt.Sprintf("The diagram in %s is not one that omm can show.\n\n", plain.Code(e.File(f)))
	}
	return ""
}

// parts lists an element's children: those in its picture in reading order, and then the others.
func (b *book) parts(page string, e *archmap.Element) {
	if b.isDerivedInside(e) {
		return
	}
	w := b.page(page)
	stops := query.Order(b.v, e.Path)
	if len(stops) > 0 {
		w.WriteString("In reading order:\n\n")
	}
	defer b.undrawn(page, e)
	// Every item is "1." and stands apart, so that a change to one is a change to one line.
	for _, stop := range stops {
		kid := b.v.Map.Elements[stop.Element]
		fmt.Fprintf(w, "1. **%s**.%s\n", b.link(page, kid), b.sources(page, kid))
		text := prose(kid, archmap.Description)
		if _, hasSection := b.pageOf[kid.Path]; hasSection {
			text, _, _ = strings.Cut(text, "\n")
			fmt.Fprintf(w, "%s\n", indent(kid.Author(archmap.Description).Markdown(plain.Line(plain.Unmarkdown(text)))))
		} else {
			fmt.Fprintf(w, "%s\n%s", indent(text), notes(b.withoutDerivedConcern(kid), "   "))
		}
	}
}

func (b *book) undrawn(page string, e *archmap.Element) {
	heading := "Not in the picture:\n\n"
	for _, kid := range b.v.Map.Children(e.Path) {
		if !kid.Meta.Undrawn {
			continue
		}
		var text string
		if !isFiller(b.v.Map, kid, archmap.Description) {
			text = strings.ReplaceAll(prose(kid, archmap.Description), "\n", " ")
		}
		fmt.Fprintf(b.page(page), "%s- **%s**.%s\n", heading, b.link(page, kid), strings.TrimRight(b.sources(page, kid)+" "+text, " "))
		heading = ""
	}
	if heading == "" {
		b.page(page).WriteString("\n")
	}
}

// isFiller reports whether a field is the outline's, in a picture that the agent drew. It says less than what stands around it.
func isFiller(m *archmap.Map, e *archmap.Element, f archmap.Field) bool {
	top := m.Elements[archmap.Perspective(e.Path)]
	return e.Author(f) == archmap.Outline && top.Author(archmap.Diagram) == archmap.Agent && !slices.ContainsFunc(m.Subtree(e.Path)[1:], func(below *archmap.Element) bool {
		return f == archmap.Diagram && below.HasText()
	})
}

// link names an element, as a link if it has a section.
func (b *book) link(from string, e *archmap.Element) string {
	page, ok := b.pageOf[e.Path]
	title := inline(e.Title())
	switch {
	case !ok:
		return title
	case page == from:
		return fmt.Sprintf("[%s](#%s)", title, anchor(e.Path))
	case page == "":
		return fmt.Sprintf("[%s](%sREADME.md#%s)", title, toMap(from), anchor(e.Path))
	}
	return fmt.Sprintf("[%s](%s%s/%s)", title, toMap(from), archmap.PagesDir, escape(page))
}

// toMap leads from a page up to .omm/.
func toMap(page string) string {
	return strings.Repeat("../", archmap.Depth(page))
}

// maxSources is about as many links as fit the line after a title.
const maxSources = 6

// sources lists the first few of an element's, as links to the code.
func (b *book) sources(page string, e *archmap.Element) string {
	var links []string
	base := evidence.CommonFolder(b.v.Files(archmap.Overall))
	for _, source := range b.spelledOut(e) {
		target, _, isGlob := strings.Cut(source, "*")
		if isGlob {
			target = target[:strings.LastIndexByte(target, '/')+1]
		}
		name := plain.Code(source)
		if source == "*" {
			name = "top-level files"
		} else if len(target) > len(base) {
			name = plain.Code(strings.TrimPrefix(source, base))
		}
		switch {
		case len(links) == maxSources:
			return " " + strings.Join(links, ", ") + " and more"
		case b.linked && b.v.Exists(source):
			links = append(links, fmt.Sprintf("[%s](%s../%s)", name, toMap(page), escape(target)))
		case source == "*":
			links = append(links, name)
		default:
			links = append(links, plain.Code(source))
		}
	}
	if links == nil {
		return ""
	}
	return " " + strings.Join(links, ", ")
}

// spelledOut gives an element's sources, sorted. "*" tells a reader nothing, so where it stands for a few files they take its place.
func (b *book) spelledOut(e *archmap.Element) []string {
	sources := slices.Clone(b.v.Sources(e.Path))
	if len(sources) == 0 && e.Meta.Open != "" {
		return []string{e.Meta.Open}
	}
	if i := slices.Index(sources, "*"); i >= 0 {
		top := slices.DeleteFunc(slices.Clone(b.v.Files(e.Path)), func(file string) bool { return strings.Contains(file, "/") })
		if len(top) > 0 && len(top) <= maxSources/2 {
			sources = slices.Replace(sources, i, i+1, top...)
		}
	}
	return set.Sorted(sources)
}

func escape(path string) string {
	return strings.ReplaceAll(url.PathEscape(path), "%2F", "/")
}

func anchor(element string) string {
	return url.QueryEscape(strings.ReplaceAll(element, "/", "--"))
}
