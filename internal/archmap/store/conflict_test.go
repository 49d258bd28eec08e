package store

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"omm/internal/archmap"
)

const baseDiagram = "graph LR\n  a --> b\n  b --> c\n  c --> d\n  d --> e\n"

// merge has git merge two branches that each change the element p, and reports whether it could.
func merge(t *testing.T, ours, theirs func(e *archmap.Element)) (root string, clean bool) {
	root = t.TempDir()
	git := func(args ...string) error {
		c := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "merge.conflictStyle=diff3"}, args...)...)
		c.Dir, c.Env = root, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + root, "GIT_CONFIG_NOSYSTEM=1"}
		return c.Run()
	}
	commit := func(change func(*archmap.Element)) {
		update(t, root, func(m *archmap.Map) { change(m.Ensure("p")) })
		must(t, git("add", "-A"))
		must(t, git("commit", "-m", "change"))
	}
	must(t, git("init", "-b", "ours"))
	commit(func(e *archmap.Element) {
		e.Meta = archmap.Meta{Title: "P", InterfaceHash: "f1", Sources: []string{"b/", "m/", "y/"}}
		e.Set(archmap.Description, "First.", archmap.Outline)
		e.Set(archmap.Diagram, baseDiagram, archmap.Outline)
	})
	must(t, git("checkout", "-b", "theirs"))
	commit(theirs)
	must(t, git("checkout", "ours"))
	commit(ours)
	return root, git("merge", "theirs") == nil
}

func redraw(from, to string, by archmap.Author) func(*archmap.Element) {
	return func(e *archmap.Element) {
		e.Set(archmap.Diagram, strings.Replace(e.Fields[archmap.Diagram], from, to, 1), by)
	}
}

func TestBranchesThatChangeDifferentThingsMerge(t *testing.T) {
	changes := map[string]func(*archmap.Element){
		"title":       func(e *archmap.Element) { e.Meta.Title = "Q" },
		"facts":       func(e *archmap.Element) { e.Meta.InterfaceHash = "f2" },
		"last source": func(e *archmap.Element) { e.Meta.Sources = append(e.Meta.Sources, "z/") },
		"source":      func(e *archmap.Element) { e.Meta.Sources[0] = "a/" },
		"uses":        func(e *archmap.Element) { e.Meta.Uses = []string{"q"} },
		"description": func(e *archmap.Element) { e.Set(archmap.Description, "Second.", archmap.Agent) },
		"first arrow": redraw("a --> b", "a --> x", archmap.Outline),
		"last arrow":  redraw("d --> e", "d --> e\n  e --> f", archmap.Outline),
	}
	for _, pair := range [][2]string{
		{"title", "facts"}, {"source", "last source"}, {"last source", "uses"}, {"uses", "description"},
		{"description", "first arrow"}, {"first arrow", "last arrow"},
	} {
		t.Run(pair[0]+" and "+pair[1], func(t *testing.T) {
			root, clean := merge(t, changes[pair[0]], changes[pair[1]])
			equal(t, clean, true)
			equal(t, mustLoad(t, root).Elements["p"].Author(archmap.Diagram), archmap.Outline)
		})
	}
}

func TestAConflictIsWhoeversTextIsInIt(t *testing.T) {
	both := func(a, b func(*archmap.Element)) func(*archmap.Element) {
		return func(e *archmap.Element) { a(e); b(e) }
	}
	scan := redraw("b --> c", "b --> x", archmap.Outline)
	for name, c := range map[string]struct {
		theirs func(*archmap.Element)
		want   archmap.Author
	}{
		"two scans":                    {redraw("b --> c", "b --> y", archmap.Outline), archmap.Outline},
		"with a part that merges":      {both(redraw("b --> c", "b --> y", archmap.Outline), redraw("d --> e", "d --> z", archmap.Outline)), archmap.Outline},
		"an agent":                     {redraw("b --> c", "b --> y", archmap.Agent), archmap.Agent},
		"a person":                     {redraw("b --> c", "b --> y", archmap.Person), archmap.Person},
		"a person who deleted a line":  {redraw("  b --> c\n", "", archmap.Person), archmap.Person},
		"a person's line after a scan": {both(redraw("b --> c", "b --> y", archmap.Outline), redraw("d --> e", "d --> z", archmap.Person)), archmap.Person},
		"a person's cut after a scan":  {both(redraw("b --> c", "b --> y", archmap.Outline), redraw("  d --> e\n", "", archmap.Person)), archmap.Person},
	} {
		t.Run(name, func(t *testing.T) {
			root, clean := merge(t, scan, c.theirs)
			equal(t, clean, false)
			before := mustLoad(t, root)
			equal(t, before.Elements["p"].Author(archmap.Diagram), c.want)

			// Any update cleans meta.yaml, and the verdict on the field outlives that.
			update(t, root, func(*archmap.Map) {})
			after := mustLoad(t, root)
			equal(t, len(after.Problems), 1)
			p := after.Problems[0]
			equal(t, []any{p.File, p.Line, p.Conflict}, []any{".omm/p/diagram.mmd", 3, true})
			equal(t, after.Elements["p"].Author(archmap.Diagram), c.want)
			equal(t, after.Elements["p"].Fields, before.Elements["p"].Fields)
		})
	}
}

func TestUpdateJoinsTheSidesOfMeta(t *testing.T) {
	root := newRepo(t, map[string]string{"p/meta.yaml": `# Shared.
sources:
<<<<<<< HEAD
  - a/
owner: ann
update_count: 2
=======
  - b/
owner: bo
update_count: 3
team: core
>>>>>>> theirs
`})
	p := mustLoad(t, root).Problems[0]
	equal(t, []any{p.Line, p.Conflict}, []any{3, true})
	update(t, root, func(*archmap.Map) {})
	equal(t, onDisk(t, root)["p/meta.yaml"], `omm_format: 1

# Shared.
sources:
  - a/
  - b/

# The other branch had owner: bo

owner: ann
update_count: 2
team: core
`)
}

func TestAHeadingIsNoConflict(t *testing.T) {
	equal(t, archmap.Conflicted("Title\n=======\n\n<<<<<<< is how git starts one\n"), false)
}
