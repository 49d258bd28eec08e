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
	Repaired []problem       `json:"repaired,omitempty"` // faults that Diagram is drawn without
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
	siteList
}

// siteList is the first of the lines that show a dependency, and how many there are.
type siteList struct {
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

// presenter makes pages from a view.
type presenter struct {
	*evidence.View
	indexed  bool
	exported bool
	top      string   // nothing links outside this element; "" for the whole map
	names    sync.Map // for each diagram, the names on its nodes by id

	findServices sync.Once
	services     map[string]string // the element of each
}

// newPresenter takes a nil index while the code has not been read.
func newPresenter(m *archmap.Map, ix *index.Index) *presenter {
	return &presenter{View: evidence.Join(m, cmp.Or(ix, &index.Index{})), indexed: ix != nil}
}

func (pr *presenter) linkTo(el *archmap.Element) link { return link{el.Path, plain.Line(pr.title(el))} }

// title is the element's own. Where it has none, as in oh-my-mermaid's maps, it is the name on its node.
func (pr *presenter) title(el *archmap.Element) string {
	parent := archmap.Parent(el.Path)
	if el.Meta.Title != "" && el.Meta.Title != el.Name() {
		return el.Meta.Title
	}
	if parent == "" {
		first, size := utf8.DecodeRuneInString(el.Path)
		return string(unicode.ToUpper(first)) + strings.ReplaceAll(el.Path[size:], "-", " ")
	}
	names, ok := pr.names.Load(parent)
	if !ok {
		byID := map[string]string{}
		for _, n := range pr.Nodes(parent) {
			byID[n.ID], _, _ = strings.Cut(strings.TrimSpace(n.Label), "\n")
		}
		names, _ = pr.names.LoadOrStore(parent, byID)
	}
	return cmp.Or(names.(map[string]string)[el.Name()], el.Name())
}

// isGroup tells whether there is a diagram to enter.
func (pr *presenter) isGroup(el *archmap.Element) bool {
	return len(export.Kinds(el)) > 0 || len(pr.Map.Children(el.Path)) > 0
}

func (pr *presenter) contents() contents {
	c := contents{Problems: pr.problems("")}
	var add func(*archmap.Element)
	add = func(el *archmap.Element) {
		c.Elements = append(c.Elements, entry{link: pr.linkTo(el), Group: pr.isGroup(el)})
		for _, child := range pr.children(el.Path) {
			add(child)
		}
	}
	// The first is the overall architecture, or the one element that is exported.
	first := cmp.Or(pr.top, archmap.Overall)
	if el := pr.Map.Elements[first]; el != nil {
		add(el)
	}
	for _, el := range pr.Map.Children("") {
		if pr.top == "" && el.Path != first {
			add(el)
		}
	}
	return c
}

// children lists an element's children in the order in which to read them, and then those that are not in its picture.
func (pr *presenter) children(path string) (children []*archmap.Element) {
	for _, stop := range query.Order(pr.View, path) {
		children = append(children, pr.Map.Elements[stop.Element])
	}
	return append(children, slices.DeleteFunc(pr.Map.Children(path), func(el *archmap.Element) bool { return !el.Meta.Undrawn })...)
}

// tour is the reading order of the topmost diagram.
func (pr *presenter) tour() []query.Stop {
	stops := query.Tour(pr.View, cmp.Or(pr.top, export.Home(pr.Map)))
	for i, stop := range stops {
		stops[i].Title = pr.title(pr.Map.Elements[stop.Element])
	}
	return stops
}

func (pr *presenter) problems(element string) (found []problem) {
	for _, p := range pr.Map.Problems {
		if p.Element == element {
			found = append(found, problem{File: p.File, Line: p.Line, Message: p.Message, Source: excerpt(p.Source)})
		}
	}
	return found
}

func excerpt(line string) string { return plain.Shorten(plain.Line(line), 200) }

// page returns nil when there is no such element.
func (pr *presenter) page(path string, known *layouts) *page {
	p := pr.pageData(path)
	if p != nil && p.Diagram != nil {
		p.Diagram.draw(p.Title, known.of(p.Diagram)...)
	}
	return p
}

// pageData is a page whose diagram has no pictures yet.
func (pr *presenter) pageData(path string) *page {
	el := pr.Map.Elements[path]
	if el == nil {
		return nil
	}
	p := &page{link: pr.linkTo(el), Problems: pr.problems(path), Indexed: pr.indexed, Packages: el.Meta.Packages, Open: el.Meta.Open}
	for above := archmap.Parent(path); above != "" && archmap.Within(above, pr.top); above = archmap.Parent(above) {
		p.Trail = slices.Insert(p.Trail, 0, pr.linkTo(pr.Map.Elements[above]))
	}
	for _, name := range archmap.Fields {
		if text := el.Shown(name); !name.IsDiagram() && strings.TrimSpace(text) != "" {
			p.Fields = append(p.Fields, field{name, markdown(text)})
		}
	}
	for _, c := range pr.children(path) {
		p.Children = append(p.Children, child{pr.linkTo(c), summary(c.Shown(archmap.Description)), c.Meta.Undrawn})
	}
	pr.addDiagram(p, el)
	p.Views = pageViews(p, el)
	if pr.indexed {
		p.Stale, p.Files, p.Symbols = pr.Stale(path), pr.Files(path), symbolSites(pr.Symbols(path)...)
		p.Uses = pr.neighbours(path, pr.Index.Deps, func(d facts.Dep) string { return d.To })
		p.UsedBy = pr.neighbours(path, pr.Users, func(d facts.Dep) string { return d.From })
	}
	return p
}

// neighbours groups an element's dependencies that reach beyond its parent
// by the element that they reach, at the level where the two part ways.
func (pr *presenter) neighbours(path string, deps func(file string) []facts.Dep, farEnd func(facts.Dep) string) []neighbour {
	reached := map[string][]facts.Dep{}
	for _, file := range pr.Files(path) {
		for _, dep := range deps(file) {
			for above := archmap.Parent(path); above != "" && archmap.Within(above, pr.top); above = archmap.Parent(above) {
				if owner := pr.Owner(above, farEnd(dep)); owner != "" {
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
		all = append(all, neighbour{pr.linkTo(pr.Map.Elements[owner]), pr.siteList(evidence.Sites(deps), neighbourSites)})
	}
	slices.SortFunc(all, func(x, y neighbour) int { return cmp.Or(y.Total-x.Total, cmp.Compare(x.Path, y.Path)) })
	return all
}

// limit is how many lines of a list are sent.
func (pr *presenter) limit(served int) int {
	if pr.exported {
		return min(served, exportedSites)
	}
	return served
}

func (pr *presenter) siteList(sites []evidence.Site, limit int) siteList {
	p := siteList{Total: len(sites)}
	for _, at := range sites[:min(pr.limit(limit), len(sites))] {
		s := site{Site: at}
		if file := pr.Index.File(at.File); file != nil {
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
