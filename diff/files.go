package diff

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/index"
	"omm/internal/repo"
	"omm/internal/set"
)

// code is the source code of one side.
type code struct {
	index  *index.Index
	source repo.Source
	keys   map[string]string // of the mapped files within the map's focus
}

// Touch is an element whose files changed.
type Touch struct {
	Element string       `json:"element"`
	Status  Effect       `json:"status"`
	Files   []FileChange `json:"files"`
}

// FileChange is a source file that was added, removed, moved or changed.
type FileChange struct {
	File   string `json:"file"`
	Line   int    `json:"line"` // the first that differs
	Status Effect `json:"status"`
	From   string `json:"from,omitempty"` // where it was before a move
	// Added and Removed count lines. One that only changed its place in the file is neither.
	Added   int `json:"lines_added"`
	Removed int `json:"lines_removed"`
}

func invert(moves map[string]string) map[string]string {
	back := make(map[string]string, len(moves))
	for from, to := range moves {
		back[to] = from
	}
	return back
}

// text is the file with "\n" line ends, as a checkout may differ from git in those alone.
// A file that cannot be read counts as empty; Result.Problems names it.
func (c *code) text(file string) string {
	data, _ := c.source.Read(file)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// firstDifference is the first line at which two texts differ, or 0.
func firstDifference(a, b string) int {
	if a == b {
		return 0
	}
	same := 0
	for same < len(a) && same < len(b) && a[same] == b[same] {
		same++
	}
	return 1 + strings.Count(a[:same], "\n")
}

// linesChanged counts the lines that only one of two texts has.
func linesChanged(before, after string) (added, removed int) {
	balance := map[string]int{}
	for line := range strings.Lines(before) {
		balance[line]--
	}
	for line := range strings.Lines(after) {
		balance[line]++
	}
	for _, n := range balance {
		added, removed = added+max(n, 0), removed+max(-n, 0)
	}
	return added, removed
}

// touched lists the elements whose files differ.
func (g *grouping) touched() []Touch {
	files := map[string][]FileChange{}
	for file, element := range g.before.place {
		to := g.before.other(file)
		if _, kept := g.after.place[to]; !kept {
			files[element] = append(files[element], FileChange{File: file, Line: 1, Status: Removed, Removed: g.before.index.File(file).Lines})
		} else if g.after.place[to] != element {
			files[element] = append(files[element], FileChange{File: to, Line: 1, Status: Moved, From: file})
		}
	}
	for file, element := range g.after.place {
		c, from := FileChange{File: file, Line: 1}, g.after.other(file)
		switch key, kept := g.before.keys[from]; {
		case !kept:
			c.Status, c.Added = Added, g.after.index.File(file).Lines
		case from != file:
			if c.Status, c.From = Moved, from; key != g.after.keys[file] {
				c.Added, c.Removed = linesChanged(g.before.text(from), g.after.text(file))
			}
		case key != g.after.keys[file]:
			old, now := g.before.text(file), g.after.text(file)
			c.Status, c.Line = Changed, firstDifference(old, now)
			c.Added, c.Removed = linesChanged(old, now)
		}
		if c.Status != "" && c.Line > 0 {
			files[element] = append(files[element], c)
		}
	}
	touches := []Touch{}
	for _, element := range set.Keys(files) {
		slices.SortFunc(files[element], func(a, b FileChange) int { return cmp.Compare(a.File, b.File) })
		touches = append(touches, Touch{element, g.status(element), files[element]})
	}
	return touches
}

// status tells whether an element has files on one side only.
func (g *grouping) status(element string) Effect {
	switch {
	case !g.before.nonEmpty[element]:
		return Added
	case !g.after.nonEmpty[element]:
		return Removed
	}
	return Changed
}

// nonEmpty holds the elements that have a file, at any depth.
func nonEmpty(place map[string]string) map[string]bool {
	elements := map[string]bool{"": true}
	for _, element := range place {
		for ; !elements[element]; element = archmap.Parent(element) {
			elements[element] = true
		}
	}
	return elements
}
