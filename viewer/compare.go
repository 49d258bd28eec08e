package viewer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/diff"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/export"
	"omm/internal/plain"
	"omm/internal/repo"
)

// comparison is a diff, ready to be shown on the pictures.
type comparison struct {
	*diff.Result
	before, after *atlas
	effects       map[string]export.Effect // by element

	typed string
	basis *atlas // the work tree that it was made beside
}

// compare keeps the latest comparison until the map or the code is read again.
func (s *server) compare(ctx context.Context, typed string) (*comparison, error) {
	s.comparing.Lock()
	defer s.comparing.Unlock()
	work, err := s.wholeAtlas(ctx)
	if err != nil {
		return nil, err
	}
	if c := s.comparison; c != nil && c.typed == typed && c.basis == work {
		return c, nil
	}
	r, err := diff.Compare(s.root, diff.Request{From: typed, Index: work.Index}, s.outline)
	if err != nil {
		return nil, err
	}
	c := &comparison{
		Result: r, typed: typed, basis: work, effects: r.Effects(),
		before: newAtlas(s.derive(r.Before.Map, r.Before.Index, false), r.Before.Index), after: newAtlas(s.derive(r.After.Map, r.After.Index, false), r.After.Index),
	}
	s.comparison = c
	return c, nil
}

// side is the atlas to show an element from: the newer, unless it is gone there.
func (c *comparison) side(path string) *atlas {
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
			row.Detail, row.Files = details(plain.Count(len(t.Files), "file"), size(t.Files)), t.Files
			s.Touched = append(s.Touched, c.placeElement(row, t.Element))
		}
	}
	return s
}

// size is the lines that some files gained and lost.
func size(files []diff.FileChange) string {
	gained, lost := 0, 0
	for _, f := range files {
		gained, lost = gained+f.Added, lost+f.Removed
	}
	return "+" + plain.Number(gained) + " −" + plain.Number(lost)
}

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
	if len(ch.Evidence) > 0 {
		row.Site = &site{Site: ch.Evidence[0]}
		row.Detail = cmp.Or(row.Detail, fmt.Sprintf("%s:%d", path.Base(row.Site.File), row.Site.Line))
	}
	if ch.Name != "" {
		row.Text, row.Element = plain.Line(ch.Name), c.shown(ch.Element)
		if element, n := c.NodeOf(ch); element != "" {
			row.Element, row.Node = element, n.ID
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
		_, n := c.NodeOf(ch)
		row.Text, row.Node = name(ch.From)+" → "+ch.To, n.ID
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

// base is something to compare the work tree with.
type base struct {
	Value  string `json:"value"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
}

// trunks are the branches that work is commonly merged into.
var trunks = []string{"main", "master", "develop", "trunk", "origin/HEAD"}

// bases lists the trunks that HEAD has left, and the latest runs and commits.
func bases(root string) ([]base, error) {
	const layout = "2 Jan 2006, 15:04"
	runs, err := store.Runs(root)
	if err != nil && !errors.Is(err, store.ErrNoMap) {
		return nil, err
	}
	commits, err := repo.Log(root, 30)
	if err != nil && !errors.Is(err, repo.ErrNotGit) {
		return nil, err
	}
	var all []base
	for _, trunk := range trunks {
		if fork, err := repo.MergeBase(root, trunk, "HEAD"); err == nil && len(commits) > 0 && fork != commits[0].ID {
			all = append(all, base{trunk + "...HEAD", "This branch, since it left " + trunk, trunk + "...HEAD"})
		}
	}
	for _, run := range runs[:min(len(runs), 10)] {
		all = append(all, base{run.ID, "Before omm " + plain.Line(run.Command), "Run " + run.ID + " · " + run.Time.Local().Format(layout)})
	}
	for i, commit := range commits {
		b := base{commit.ID[:12], plain.Line(commit.Subject), commit.ID[:7] + " · " + commit.Time.Local().Format(layout)}
		if i == 0 {
			b.Value, b.Detail = "HEAD", "HEAD · "+b.Detail
		}
		all = append(all, b)
	}
	return all, nil
}
