package viewer

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/diff"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/plain"
	"omm/internal/strs"
)

// comparison is a diff, ready to be shown on the pictures.
type comparison struct {
	*diff.Result
	before, after *presenter
	effects       map[string]export.Effect // by element

	typed string
	basis *presenter // the work tree that it was made beside
}

// compare keeps the latest comparison until the map or the code is read again.
func (s *server) compare(ctx context.Context, typed string) (*comparison, error) {
	s.comparing.Lock()
	defer s.comparing.Unlock()
	work, err := s.loaded(ctx)
	if err != nil {
		return nil, err
	}
	if c := s.comparison; c != nil && c.typed == typed && c.basis == work {
		return c, nil
	}
	r, err := diff.Compare(s.root, diff.Request{From: typed, Index: work.Index, Imports: true}, s.outline)
	if err != nil {
		return nil, err
	}
	s.comparison = newComparison(r, s.derive)
	s.comparison.typed, s.comparison.basis = typed, work
	return s.comparison, nil
}

func newComparison(r *diff.Result, derive Deriver) *comparison {
	present := func(v *evidence.View) *presenter { return newPresenter(derive(v.Map, v.Index, false), v.Index) }
	return &comparison{Result: r, effects: r.Effects(), before: present(r.Before), after: present(r.After)}
}

// side is the presenter to show an element from: the newer, unless it is gone there.
func (c *comparison) side(path string) *presenter {
	if c.after.Map.Elements[path] == nil {
		return c.before
	}
	return c.after
}

func (c *comparison) contents() contents {
	all := c.after.contents()
	for _, e := range c.before.contents().Elements {
		if c.after.Map.Elements[e.Path] == nil && !c.before.Map.Elements[e.Path].Derived {
			all.Elements = append(all.Elements, e)
		}
	}
	for i, e := range all.Elements {
		all.Elements[i].Change = c.effects[e.Path]
	}
	return all
}

// summaryOfChanges is the list beside the picture.
type summaryOfChanges struct {
	From     string      `json:"from"`
	To       string      `json:"to"`
	Changes  []changeRow `json:"changes,omitempty"`
	Touched  []changeRow `json:"touched,omitempty"`
	Problems []string    `json:"problems,omitempty"`
}

// changeRow is a change in words, and the view that shows it.
type changeRow struct {
	Heading  string            `json:"heading"`
	Change   export.Effect     `json:"change"`
	Text     string            `json:"text"`
	Detail   string            `json:"detail"`
	Element  string            `json:"element"`
	Node     string            `json:"node,omitempty"`
	From     string            `json:"from,omitempty"`
	To       string            `json:"to,omitempty"`
	Site     *site             `json:"site,omitempty"`
	About    string            `json:"about"` // the deepest element that it is a change of
	Minor    bool              `json:"minor,omitempty"`
	Breaking bool              `json:"breaking,omitempty"`
	Files    []diff.FileChange `json:"files,omitempty"` // of a touched element
}

func (c *comparison) summary() summaryOfChanges {
	s := summaryOfChanges{From: c.From, To: c.To, Problems: c.Problems}
	// The sections word the changes one by one, in order, and then what was touched.
	for _, section := range c.Sections() {
		for _, item := range section.Items {
			row := changeRow{Heading: section.Heading, Change: item.Effect.Painted(), Detail: item.Detail, Breaking: item.Breaking}
			if i := len(s.Changes); i < len(c.Changes) {
				s.Changes = append(s.Changes, c.place(row, c.Changes[i]))
				continue
			}
			t := c.Touched[len(s.Touched)]
			row.Detail, row.Files = details(plain.Count(len(t.Files), "file"), size(linesOf(t.Files))), t.Files
			row.About = t.Element
			s.Touched = append(s.Touched, c.placeElement(row, t.Element))
		}
	}
	return s
}

func linesOf(files []diff.FileChange) (gained, lost int) {
	for _, f := range files {
		gained, lost = gained+f.Added, lost+f.Removed
	}
	return gained, lost
}

func size(gained, lost int) string { return "+" + plain.Number(gained) + " −" + plain.Number(lost) }

// filesIn lists the changed files of an element and all below it, each once.
func (c *comparison) filesIn(element string) (files []diff.FileChange) {
	seen := map[string]bool{}
	for _, t := range c.Touched {
		for _, f := range t.Files {
			if archmap.Within(t.Element, element) && !seen[f.File] {
				seen[f.File], files = true, append(files, f)
			}
		}
	}
	return files
}

// place names what a change is about, and finds the picture that shows it.
func (c *comparison) place(row changeRow, ch diff.Change) changeRow {
	row.Minor, row.About = ch.Minor, ch.Element
	if ch.Name == "" && ch.From != "" && ch.Kind != diff.ElementMoved {
		row.About += "/" + ch.From
	}
	if len(ch.Evidence) > 0 {
		row.Site = &site{Site: ch.Evidence[0]}
		row.Detail = cmp.Or(row.Detail, fmt.Sprintf("%s:%d", path.Base(row.Site.File), row.Site.Line))
	}
	if ch.Name != "" {
		row = c.placeElement(row, ch.Element)
		row.Text = strings.ReplaceAll(plain.Line(ch.Name), " --> ", " → ")
		if spot := c.SpotOf(ch); spot.Element != "" {
			row.Element, row.Node, row.From, row.To = spot.Element, spot.Node.ID, spot.From, spot.To
		}
		return row
	}
	name := func(id string) string { return c.title(ch.Element + "/" + id) }
	switch ch.Kind {
	case diff.ElementAdded, diff.ElementRemoved:
		return c.placeElement(row, ch.Element)
	case diff.ElementMoved:
		row.Detail = "was " + ch.From
		return c.placeElement(row, ch.To)
	case diff.TextChanged:
		row.Detail = ch.Field + ": " + row.Detail
		return c.placeElement(row, ch.Element)
	case diff.NodeAdded, diff.NodeRemoved, diff.NodeChanged:
		row.Text, row.Node = name(ch.From), ch.From
	case diff.PackageAdded, diff.PackageRemoved:
		row.Text, row.Node = name(ch.From)+" → "+ch.To, c.SpotOf(ch).Node.ID
	case diff.CycleAdded:
		var names []string
		for _, id := range slices.Concat(ch.Cycle, ch.Cycle[:1]) {
			names = append(names, name(id))
		}
		row.Text, row.From, row.To = strings.Join(names, " → "), ch.From, ch.To
	default:
		row.Text, row.From, row.To = name(ch.From)+" → "+name(ch.To), ch.From, ch.To
	}
	row.Element = c.shown(ch.Element)
	return row
}

func (c *comparison) placeElement(row changeRow, element string) changeRow {
	row.Text, row.Element = c.title(element), c.shown(element)
	if row.Element != element {
		// A new part that the map lacks is drawn in.
		for _, ch := range c.Changes {
			if ch.Kind != diff.PartAdded || !archmap.Within(ch.Element, element) {
				continue
			}
			if spot := c.SpotOf(ch); spot.Element+"/"+spot.Node.ID == element {
				row.Text, row.Node = plain.Line(strs.Before(spot.Node.Label, "\n")), spot.Node.ID
				return row
			}
		}
	}
	if parent := archmap.Parent(row.Element); parent != "" {
		row.Element, row.Node = parent, path.Base(row.Element)
	}
	return row
}

// shown is the element, or its nearest parent that is on the map: new code may belong to none yet.
func (c *comparison) shown(element string) string {
	for c.side(element).Map.Elements[element] == nil && archmap.Parent(element) != "" {
		element = archmap.Parent(element)
	}
	return element
}

func (c *comparison) title(element string) string {
	if el := c.side(element).Map.Elements[element]; el != nil {
		return c.side(element).linkTo(el).Title
	}
	return plain.Line(path.Base(element))
}
