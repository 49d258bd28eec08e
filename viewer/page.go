package viewer

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/query"
)

// page is all that the browser shows of one element. page/types.d.ts repeats these types.
type page struct {
	link
	Trail    []link          `json:"trail,omitempty"` // its parents, from the perspective down
	Fields   []field         `json:"fields,omitempty"`
	Children []child         `json:"children,omitempty"`
	Diagram  *figure         `json:"diagram,omitempty"`
	Views    []archmap.Field `json:"views,omitempty"`  // the kinds of diagram that it has
	Open     string          `json:"open,omitempty"`   // the file to open first
	Broken   bool            `json:"broken,omitempty"` // Diagram is at best a part of what the file means
	Problems []problem       `json:"problems,omitempty"`
	// Indexed is set once the code has been read. The rest, and the arrows' support, need that.
	Indexed  bool        `json:"indexed,omitempty"`
	Stale    bool        `json:"stale,omitempty"`
	Files    []string    `json:"files,omitempty"`
	Symbols  []namedSite `json:"symbols,omitempty"`
	Packages []string    `json:"packages,omitempty"`
	Uses     []neighbour `json:"uses,omitempty"`
	UsedBy   []neighbour `json:"usedBy,omitempty"`
}

type link struct {
	Path  string `json:"path"`
	Title string `json:"title"`
}

type field struct {
	Name archmap.Field `json:"name"`
	HTML string        `json:"html"`
}

type child struct {
	link
	Summary string `json:"summary,omitempty"`
	Undrawn bool   `json:"undrawn,omitempty"`
}

type problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Source  string `json:"source,omitempty"`
	Fix     string `json:"fix,omitempty"`
}

// neighbour is an element beyond the parent's diagram that shares dependencies with this one.
type neighbour struct {
	link
	proof
}

// proof is the first of the lines that show a dependency, and how many there are.
type proof struct {
	Evidence []site `json:"evidence,omitempty"`
	Total    int    `json:"total,omitempty"`
}

// site is a line of the code, with what it imports. It holds no source text.
type site struct {
	evidence.Site
	To    string   `json:"to,omitempty"`
	Names []string `json:"names,omitempty"`
}

// The most lines that are listed for an arrow, and for a neighbour.
const arrowSites, neighbourSites = 200, 20

// contents is the tree.
type contents struct {
	Elements []entry   `json:"elements,omitempty"`
	Problems []problem `json:"problems,omitempty"` // those of no one element
}

type entry struct {
	link
	Group  bool          `json:"group,omitempty"`
	Change export.Effect `json:"change,omitempty"`
}

// atlas makes pages from a view.
type atlas struct {
	*evidence.View
	indexed bool
	top     string   // nothing links outside this element; "" for the whole map
	names   sync.Map // for each diagram, the names on its nodes by id
}

// newAtlas takes a nil index while the code has not been read.
func newAtlas(m *archmap.Map, ix *index.Index) *atlas {
	return &atlas{View: evidence.Join(m, cmp.Or(ix, &index.Index{})), indexed: ix != nil}
}

func (a *atlas) linkTo(el *archmap.Element) link { return link{el.Path, plain.Line(a.title(el))} }

// title is the element's own. Where it has none, as in oh-my-mermaid's maps, it is the name on its node.
func (a *atlas) title(el *archmap.Element) string {
	parent := archmap.Parent(el.Path)
	if el.Meta.Title != "" && el.Meta.Title != el.Name() {
		return el.Meta.Title
	}
	if parent == "" {
		first, size := utf8.DecodeRuneInString(el.Path)
		return string(unicode.ToUpper(first)) + strings.ReplaceAll(el.Path[size:], "-", " ")
	}
	names, ok := a.names.Load(parent)
	if !ok {
		byID := map[string]string{}
		for _, n := range a.Nodes(parent) {
			byID[n.ID], _, _ = strings.Cut(strings.TrimSpace(n.Label), "\n")
		}
		names, _ = a.names.LoadOrStore(parent, byID)
	}
	return cmp.Or(names.(map[string]string)[el.Name()], el.Name())
}

// isGroup tells whether there is a diagram to enter.
func (a *atlas) isGroup(el *archmap.Element) bool {
	return len(export.Kinds(el)) > 0 || len(a.Map.Children(el.Path)) > 0
}

func (a *atlas) contents() contents {
	c := contents{Problems: a.problems("")}
	var add func(*archmap.Element)
	add = func(el *archmap.Element) {
		c.Elements = append(c.Elements, entry{link: a.linkTo(el), Group: a.isGroup(el)})
		for _, child := range a.children(el.Path) {
			add(child)
		}
	}
	// The first is the overall architecture, or the one element that is exported.
	first := cmp.Or(a.top, archmap.Overall)
	if el := a.Map.Elements[first]; el != nil {
		add(el)
	}
	for _, el := range a.Map.Children("") {
		if a.top == "" && el.Path != first {
			add(el)
		}
	}
	return c
}

// children lists an element's children in the order in which to read them, and then those that are not in its picture.
func (a *atlas) children(path string) (children []*archmap.Element) {
	for _, stop := range query.Order(a.View, path) {
		children = append(children, a.Map.Elements[stop.Element])
	}
	return append(children, slices.DeleteFunc(a.Map.Children(path), func(el *archmap.Element) bool { return !el.Meta.Undrawn })...)
}

// tour is the reading order of the topmost diagram.
func (a *atlas) tour() []query.Stop {
	stops := query.Tour(a.View, cmp.Or(a.top, export.Home(a.Map)))
	for i, stop := range stops {
		stops[i].Title = a.title(a.Map.Elements[stop.Element])
	}
	return stops
}

func (a *atlas) problems(element string) (found []problem) {
	for _, p := range a.Map.Problems {
		if p.Element == element {
			found = append(found, problem{File: p.File, Line: p.Line, Message: p.Message, Source: excerpt(p.Source)})
		}
	}
	return found
}

func excerpt(line string) string { return plain.Shorten(plain.Line(line), 200) }

// page returns nil when there is no such element.
func (a *atlas) page(path string, known *layouts) *page {
	p := a.undrawnPage(path)
	if p != nil && p.Diagram != nil {
		p.Diagram.draw(p.Title, known.of(p.Diagram)...)
	}
	return p
}

// undrawnPage is a page whose diagram has no pictures yet.
func (a *atlas) undrawnPage(path string) *page {
	el := a.Map.Elements[path]
	if el == nil {
		return nil
	}
	p := &page{link: a.linkTo(el), Problems: a.problems(path), Indexed: a.indexed, Packages: el.Meta.Packages, Open: el.Meta.Open}
	for above := archmap.Parent(path); above != "" && archmap.Within(above, a.top); above = archmap.Parent(above) {
		p.Trail = slices.Insert(p.Trail, 0, a.linkTo(a.Map.Elements[above]))
	}
	for _, name := range archmap.Fields {
		if text := el.Shown(name); !name.IsDiagram() && strings.TrimSpace(text) != "" {
			p.Fields = append(p.Fields, field{name, markdown(text)})
		}
	}
	for _, c := range a.children(path) {
		p.Children = append(p.Children, child{a.linkTo(c), summary(c.Shown(archmap.Description)), c.Meta.Undrawn})
	}
	a.addDiagram(p, el)
	p.Views = pageViews(p, el)
	if a.indexed {
		p.Stale, p.Files, p.Symbols = a.Stale(path), a.Files(path), symbolSites(a.Symbols(path)...)
		p.Uses = a.neighbours(path, a.Index.Deps, func(d facts.Dep) string { return d.To })
		p.UsedBy = a.neighbours(path, a.Users, func(d facts.Dep) string { return d.From })
	}
	return p
}

// neighbours groups an element's dependencies that reach beyond its parent
// by the element that they reach, at the level where the two part ways.
func (a *atlas) neighbours(path string, deps func(file string) []facts.Dep, farEnd func(facts.Dep) string) []neighbour {
	reached := map[string][]facts.Dep{}
	for _, file := range a.Files(path) {
		for _, dep := range deps(file) {
			for above := archmap.Parent(path); above != "" && archmap.Within(above, a.top); above = archmap.Parent(above) {
				if owner := a.Owner(above, farEnd(dep)); owner != "" {
					if above != archmap.Parent(path) && !archmap.Within(path, owner) {
						reached[owner] = append(reached[owner], dep)
					}
					break
				}
			}
		}
	}
	var all []neighbour
	for owner, deps := range reached {
		all = append(all, neighbour{a.linkTo(a.Map.Elements[owner]), a.proof(evidence.Sites(deps), neighbourSites)})
	}
	slices.SortFunc(all, func(x, y neighbour) int { return cmp.Or(y.Total-x.Total, cmp.Compare(x.Path, y.Path)) })
	return all
}

func (a *atlas) proof(sites []evidence.Site, limit int) proof {
	p := proof{Total: len(sites)}
	for _, at := range sites[:min(limit, len(sites))] {
		s := site{Site: at}
		if file := a.Index.File(at.File); file != nil {
			for _, imp := range file.Imports {
				if imp.Line == at.Line {
					s.To, s.Names = imp.Spec, append(s.Names, imp.Names...)
				}
			}
		}
		s.Names = s.Names[:min(len(s.Names), 8)]
		p.Evidence = append(p.Evidence, s)
	}
	return p
}
