package viewer

import (
	"slices"
	"strings"
	"testing"

	"omm/diff"
	"omm/internal/archmap"
)

func TestComparisonMarksAndSizesTheParts(t *testing.T) {
	a, core := testAtlas(t), archmap.Overall+"/core"
	c := &comparison{before: a, after: a, Result: &diff.Result{
		Before: a.View, After: a.View,
		Changes: []diff.Change{{Element: archmap.Overall, Kind: diff.PackageAdded, From: "web", To: "redis"}},
		Touched: []diff.Touch{
			{Element: core + "/a", Status: diff.Changed, Files: []diff.FileChange{{File: "core/a.py", Added: 3, Removed: 1}}},
			{Element: core + "/b", Status: diff.Changed, Files: []diff.FileChange{{File: "core/b.py", Added: 4}}},
		},
	}}
	c.effects = c.Effects()

	f := c.page(archmap.Overall).Diagram
	var marks []string
	for _, n := range f.Nodes {
		marks = append(marks, n.ID+":"+string(n.Change))
	}
	if !slices.Equal(marks, []string{"web:", "core:changed", "package redis:added"}) || !strings.Contains(f.Pictures[0].SVG, ">+7 −1<") {
		t.Errorf("the marks are %v, in %s", marks, f.Pictures[0].SVG)
	}
	s := c.summary()
	if len(s.Changes) != 1 || s.Changes[0].Text != "Web → redis" || len(s.Touched) != 2 || s.Touched[0].Detail != "1 file · +3 −1" || s.Touched[0].Files[0].File != "core/a.py" {
		t.Errorf("the list is %+v", s)
	}
}
