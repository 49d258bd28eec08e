package brief

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/trace"
)

// folder is one of the tree's. A chain of folders that hold nothing else is one.
type folder struct {
	name    string
	files   []*facts.File // those that lie right in it
	folders []*folder
	lines   int // with those below
	// open is set when its folders get lines of their own, and shown is how many of its files are named.
	open  bool
	shown int
}

// tree lists the folders, opening the largest and naming their largest files while there is room.
func (s *sheet) tree(budget int) []string {
	root := s.folderOf(s.files, s.base)
	root.open, root.shown = true, 2
	for steps := 0; steps < maxTreeSteps; steps++ {
		next, _ := root.worthMost()
		if next == nil {
			break
		}
		before := *next
		if !next.open && len(next.folders) > 0 {
			next.open = true
		} else {
			next.shown++
		}
		if agent.Tokens(strings.Join(root.print(""), "\n\n")) > budget {
			*next = before
			break
		}
	}
	return root.print("")
}

// maxTreeSteps is more than the largest budget has room for.
const maxTreeSteps = 600

func (s *sheet) folderOf(files []string, dir string) *folder {
	f, below := new(folder), map[string][]string{}
	for _, file := range files {
		if name, _, isBelow := strings.Cut(strings.TrimPrefix(file, dir), "/"); isBelow {
			below[name] = append(below[name], file)
		} else {
			f.files = append(f.files, s.v.Index.File(file))
			f.lines += weight(s.v.Index.File(file))
		}
	}
	slices.SortStableFunc(f.files, func(a, b *facts.File) int { return weight(b) - weight(a) })
	for _, name := range set.Keys(below) {
		inner := s.folderOf(below[name], dir+name+"/")
		if inner.name = name + "/"; len(inner.files) == 0 && len(inner.folders) == 1 {
			inner.folders[0].name = inner.name + inner.folders[0].name
			inner = inner.folders[0]
		}
		f.folders, f.lines = append(f.folders, inner), f.lines+inner.lines
	}
	return f
}

// weight is a file's lines, as far as they tell of the design.
func weight(f *facts.File) int {
	if f.Role == facts.Generated || trace.IsMigration(f.Path) {
		return 0
	}
	return f.Lines
}

// longFile is the length from which a file takes a good part of a round of reading, which the agent should know before it asks.
const longFile = 200

// worthMost finds the folder whose opening, or whose next file, accounts for the most lines for the room that it takes.
func (f *folder) worthMost() (best *folder, most int) {
	const maxFileWorth = 600 // a very long file is more often data than design
	switch {
	case !f.open && len(f.folders) > 0:
		return f, f.lines / (1 + len(f.folders))
	case f.shown < len(f.files) && (weight(f.files[f.shown]) > 0 || f.shown == 0):
		best, most = f, 1+min(weight(f.files[f.shown]), maxFileWorth)/(1+f.shown/2)
		if f.shown == 0 { // it then takes a line of its own
			most = 1 + min(f.lines, 2*maxFileWorth)/3
		}
	}
	for _, inner := range f.folders {
		if found, worth := inner.worthMost(); found != nil && worth > most {
			best, most = found, worth
		}
	}
	return best, most
}

func (f *folder) print(indent string) (lines []string) {
	var names, closed []string
	for _, file := range f.files {
		name := plain.Line(path.Base(file.Path))
		if weight(file) >= longFile {
			name += "(" + size(file.Lines) + ")"
		}
		names = append(names, name)
	}
	var below []string
	for _, inner := range f.folders {
		if f.open && (inner.open && len(inner.folders) > 0 || inner.shown > 0) {
			below = append(below, inner.print(indent+" ")...)
		} else {
			closed = append(closed, plain.Line(inner.name))
		}
	}
	const closedNamed = 3
	line := indent + plain.Line(f.name) + " " + size(f.lines)
	if f.shown > 0 {
		line += " " + list(names, f.shown)
	}
	if f.open {
		line += " " + strings.Join(closed, " ")
	} else {
		line += " " + list(closed, closedNamed)
	}
	return append([]string{strings.TrimRight(line, " ")}, below...)
}

func size(lines int) string {
	if lines >= 1000 {
		return fmt.Sprintf("%dk", (lines+500)/1000)
	}
	return fmt.Sprint(lines)
}
