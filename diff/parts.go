package diff

import (
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
)

// minPartFiles makes a folder a part. One or two files in a folder of their own are most often one component or one page.
const minPartFiles = 3

// partChanges lists the folders of source, and the boxes of the top picture, that came, went or moved.
func (g *grouping) partChanges() (changes []Change) {
	gone, added := g.before.ownParts(g.after), g.after.ownParts(g.before)
	cameIn := map[string]string{}
	for name, files := range added {
		for _, file := range files {
			cameIn[file] = name
		}
	}
	successors := map[string]bool{}
	for _, name := range set.Keys(gone) {
		files, votes := gone[name], map[string][]string{}
		for _, file := range files {
			if to := g.before.moves[file]; cameIn[to] != "" {
				votes[cameIn[to]] = append(votes[cameIn[to]], to)
			} else if to != "" {
				votes[path.Dir(to)+"/"] = append(votes[path.Dir(to)+"/"], to)
			}
		}
		c := g.before.partChange(PartRemoved, name, files)
		for successor, moved := range votes {
			if 2*len(moved) > len(files) {
				c, successors[successor] = g.after.partChange(PartMoved, name+" => "+successor, moved), true
				c.From, c.To = name, successor
			}
		}
		if g.before.isPart(name, files, g.after) {
			changes = append(changes, c)
		}
	}
	for name, files := range added {
		if !successors[name] && g.after.isPart(name, files, g.before) {
			changes = append(changes, g.after.partChange(PartAdded, name, files))
		}
	}
	return changes
}

// newFolders groups the files that only this side has by the topmost folder that the other side lacks, or under "".
func (p *placed) newFolders(other *placed) map[string][]string {
	shared := map[string]bool{".": true}
	for file := range other.place {
		for dir := path.Dir(file); !shared[dir]; dir = path.Dir(dir) {
			shared[dir] = true
		}
	}
	folders := map[string][]string{}
	for _, file := range onlyIn(p.place, other.place) {
		name := ""
		for dir := path.Dir(file); !shared[dir]; dir = path.Dir(dir) {
			name = dir + "/"
		}
		folders[name] = append(folders[name], file)
	}
	return folders
}

// ownParts holds the files of each folder, and of each box of the top picture, that only this side has.
func (p *placed) ownParts(other *placed) map[string][]string {
	parts := p.newFolders(other)
	for _, file := range parts[""] {
		if p.moves[file] == "" && p.inOwnBox(file, other) {
			box := childOf(archmap.Overall, p.place[file])
			parts[box] = append(parts[box], file)
		}
	}
	delete(parts, "")
	return parts
}

// inOwnBox reports whether a file's box of the top picture is empty on the other side.
func (p *placed) inOwnBox(file string, other *placed) bool {
	top := childOf(archmap.Overall, p.place[file])
	return top != "" && !other.nonEmpty[archmap.Overall+"/"+top]
}

// isPart reports whether some files are enough to be named: a box of the top picture, a package that declares itself, or a fair folder.
func (p *placed) isPart(name string, files []string, other *placed) bool {
	return len(files) >= minPartFiles || slices.ContainsFunc(files, func(file string) bool {
		f := p.index.File(file)
		moved := p.moves[file] != "" && archmap.Parent(p.place[file]) == archmap.Overall
		if f.Package != "" { // one more file of a package is no part, whichever box it gets
			return f.Role == facts.Source && strings.HasSuffix(name, "/")
		}
		return f.Role == facts.Source && (moved || p.inOwnBox(file, other))
	})
}

func (p *placed) partChange(kind Kind, name string, files []string) Change {
	lines, largest := 0, p.index.File(files[0])
	for _, file := range files {
		f := p.index.File(file)
		if lines += f.Lines; f.Lines > largest.Lines {
			largest = f
		}
	}
	return Change{
		Element: p.place[largest.Path], Kind: kind, Name: name, Note: plain.Count(len(files), "file") + ", " + plain.Count(lines, "line"),
		Evidence: []evidence.Site{{File: largest.Path, Line: 1}},
	}
}
