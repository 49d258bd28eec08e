package store

import (
	"strings"
	"testing"

	"omm/internal/archmap"
)

func TestReadmeIsUpdatedAroundAPersonsLines(t *testing.T) {
	page := func(edge string) string {
		return "# Map\n\nA shop.\n\n```mermaid\ngraph LR\n  a\n  b\n  c\n  " + edge + "\n```\n\n1. a\n\n1. b\n"
	}
	first, next := page("a --> b"), page("a --> c")+"\n1. c\n"
	swap := func(text, old, replacement string) string { return strings.Replace(text, old, replacement, 1) }
	const code = "```sh\nmake\n\n1. a\n```\n\n"
	for name, c := range map[string][2]string{
		"at the end":          {first + "Mine.\n", next + "\nMine.\n"},
		"at the top":          {"Mine.\n\n" + first, "Mine.\n\n" + next},
		"below a diagram":     {swap(first, "1. a", "Mine.\n\n1. a"), swap(next, "1. a", "Mine.\n\n1. a")},
		"a block of code":     {swap(first, "A shop.", code+"A shop."), swap(next, "A shop.", code+"A shop.")},
		"a changed line":      {swap(first, "A shop.", "Our shop."), swap(next, "A shop.", "Our shop.\n\nA shop.")},
		"in a diagram":        {swap(first, "  c\n", "  c\n  mine\n"), swap(next, "1. a", "```\n  mine\n```\n\n1. a")},
		"a deleted line":      {swap(first, "1. a\n", ""), next},
		"a conflict":          {first + "\n<<<<<<< a\nMine.\n=======\nYours.\n>>>>>>> b\n", next + "\nMine.\n\nYours.\n"},
		"a page of their own": {"# Ours\n", "# Ours\n"},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			update(t, root, func(m *archmap.Map) { m.Readme = first })
			save(t, root, "README.md", c[0])
			update(t, root, func(m *archmap.Map) { m.Readme = next })
			equal(t, mustLoad(t, root).Readme, c[1])
			equal(t, update(t, root, func(m *archmap.Map) { m.Readme = next }), false)
			update(t, root, func(m *archmap.Map) { m.Readme = swap(next, "# Map", "# Shop") })
			equal(t, mustLoad(t, root).Readme, swap(c[1], "# Map", "# Shop"))
		})
	}
}
