package viewer

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"omm/diff"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/export"
	"omm/internal/index"
)

func compared(t *testing.T, changes []diff.Change, touched ...diff.Touch) *comparison {
	v := testPresenter(t).View
	return newComparison(&diff.Result{Before: v, After: v, Changes: changes, Touched: touched}, asStored)
}

// marks words the nodes and arrows of a figure that have a change.
func marks(f *figure) string {
	var all []string
	for _, n := range f.Nodes {
		if n.Change != "" {
			all = append(all, n.Change.Sign()+n.ID+map[bool]string{true: " a little"}[n.Slight])
		}
	}
	for _, e := range f.Edges {
		if e.Change != "" {
			all = append(all, e.Change.Sign()+e.From+">"+e.To+map[bool]string{true: " undrawn"}[e.Undrawn])
		}
	}
	return strings.Join(all, ", ")
}

func touch(element, file string, added, removed int) diff.Touch {
	return diff.Touch{Element: archmap.Overall + "/" + element, Status: diff.Changed, Files: []diff.FileChange{{File: file, Added: added, Removed: removed}}}
}

func TestComparisonMarksAndSizesTheParts(t *testing.T) {
	c := compared(t, []diff.Change{{Element: archmap.Overall, Kind: diff.PackageAdded, From: "web", To: "redis"}},
		touch("core/a", "core/a.py", 3, 1), touch("core/b", "core/b.py", 4, 0), touch("web", "web/api.py", 1, 0))
	f := c.page(archmap.Overall).Diagram
	if got := marks(f); got != "~web a little, ~core, +package redis, +web>package redis" || !strings.Contains(f.Pictures[0].SVG, ">+7 −1<") {
		t.Errorf("the marks are %s, in %s", got, f.Pictures[0].SVG)
	}
	s := c.summary()
	if len(s.Changes) != 1 || s.Changes[0].Text != "Web → redis" || s.Changes[0].About != archmap.Overall+"/web" ||
		len(s.Touched) != 3 || s.Touched[0].Detail != "1 file · +3 −1" || s.Touched[0].Files[0].File != "core/a.py" {
		t.Errorf("the list is %+v", s)
	}
	if first := c.contents().Elements[0]; first.Change != export.Changed {
		t.Errorf("the tree starts with %+v", first)
	}
}

func TestAnArrowKeepsItsLostLinesApart(t *testing.T) {
	imports := func(kind diff.Kind, from, to string, line int) diff.Change {
		return diff.Change{Element: archmap.Overall, Kind: kind, From: from, To: to, Evidence: []evidence.Site{{File: "web/api.py", Line: line}}}
	}
	f := compared(t, []diff.Change{
		imports(diff.ImportAdded, "core", "web", 9), imports(diff.ImportAdded, "web", "core", 1), imports(diff.ImportRemoved, "web", "core", 2),
	}).page(archmap.Overall).Diagram
	if e := f.Edges[0]; marks(f) != "~web>core, ~core>web undrawn" || e.Gained.Evidence[0].Line != 1 || e.Lost.Total != 1 || e.Lost.Evidence[0].Line != 2 {
		t.Errorf("%s: %+v", marks(f), e)
	}
}

func TestALongRangeDoesNotCrowdThePicture(t *testing.T) {
	var changes []diff.Change
	for i := range 30 {
		changes = append(changes, diff.Change{Element: archmap.Overall, Kind: diff.PackageAdded, From: "web", To: fmt.Sprint("library", i)})
	}
	c := compared(t, changes)
	f := c.page(archmap.Overall).Diagram
	if got := marks(f); got != "+packages added, +web>packages added" || f.Nodes[2].Label != "30 packages" || c.summary().Changes[7].Node != f.Nodes[2].ID {
		t.Errorf("the marks are %s", got)
	}
}

func TestALinkToANewServiceIsDrawnIn(t *testing.T) {
	c := compared(t, []diff.Change{
		{Element: archmap.Overall + "/core/a", Kind: diff.ServiceAdded, Name: "stripe"},
		{Element: archmap.Overall + "/core/a", Kind: diff.LinkAdded, Name: "shop --> stripe", From: "shop", To: "stripe"},
	})
	row := c.summary().Changes[1]
	if got := marks(c.page(archmap.Overall).Diagram); got != "~core, +service stripe, +core>service stripe" || row.Text != "shop → stripe" || row.To != "service stripe" {
		t.Errorf("the marks are %s, and the row %+v", got, row)
	}
}

func TestHunks(t *testing.T) {
	for _, c := range []struct{ own, other, want string }{
		{"a\nb\n", "a\r\nb\r\n", "[]"},
		{"a\nB\nC\nd\n", "a\nb\nd\n", "[{2 2 [b]}]"},
		{"b\n", "a\nb\nc\n", "[{1 0 [a]} {2 0 [c]}]"},
		{"a\nb", "", "[{1 2 []}]"},
	} {
		if got := fmt.Sprint(hunksOf(c.own, c.other)); got != c.want {
			t.Errorf("%q against %q: %s", c.own, c.other, got)
		}
	}
}

func git(t *testing.T, root string, commands ...string) {
	t.Helper()
	for _, command := range commands {
		args := append([]string{"-C", root, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, strings.Fields(command)...)
		if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
			t.Fatalf("git %s: %s", command, out)
		}
	}
}

func TestBranchesAreOffered(t *testing.T) {
	root := t.TempDir()
	const commit = "commit -q --allow-empty -m "
	git(t, root, "init -q -b main", commit+"First", "branch merged", "switch -qc other", commit+"Other", "switch -qc lower main", commit+"Lower", "switch -qc upper", commit+"Upper")
	all, err := bases(root)
	offered := map[string]bool{}
	for _, b := range all {
		if strings.Contains(b.Value, "...") {
			offered[b.Value] = true
		}
	}
	if got := fmt.Sprint(offered); err != nil || all[0].Value != "main...HEAD" || got != "map[lower...HEAD:true main...HEAD:true main...lower:true main...other:true]" {
		t.Errorf("%s, %v", got, err)
	}
}

func TestARangeIsShownOnAMapThatIsNotCommitted(t *testing.T) {
	root := t.TempDir()
	write(t, root, map[string]string{"a.py": "x = 1\n", "b.py": "y = 1\n"})
	git(t, root, "init -q -b main", "add .", "commit -q -m First")
	write(t, root, map[string]string{
		"a.py": "import b\n", ".omm/overall-architecture/diagram.mmd": "graph LR\n front[\"Shop front<br/>a.py\"]\n back[\"Back room<br/>b.py\"]\n",
		".omm/overall-architecture/front/note.md": "x", ".omm/overall-architecture/back/note.md": "y",
	})
	git(t, root, "commit -q -am Second")
	r, err := diff.Compare(root, diff.Request{From: "HEAD~1..HEAD"}, func(_ *index.Index, m *archmap.Map) *archmap.Map { return m })
	if err != nil {
		t.Fatal(err)
	}
	if got := marks(newComparison(r, asStored).page(archmap.Overall).Diagram); got != "~front, +front>back" {
		t.Errorf("the marks are %s", got)
	}
}
