package reconcile

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// pathWidth is about the most characters that a label's second line has.
const pathWidth = 40

// label is a node's text: the element's title, and on a second line where it is.
func (r *refresher) label(e *archmap.Element, earlier string) string {
	_, earlier, _ = strings.Cut(earlier, "\n")
	where := r.show(e.Meta.Open)
	if r.ix.File(e.Meta.Open) == nil {
		e.Meta.Open, where = "", r.where(e, earlier)
	}
	if where == "" || where == e.Title() {
		return e.Title()
	}
	return e.Title() + "\n" + where
}

// where names an element's main paths: those of the earlier line in their order, then the largest.
func (r *refresher) where(e *archmap.Element, earlier string) string {
	size, known := r.sizes[e.Path]
	if !known {
		size = r.places(e)
		r.sizes[e.Path] = size
	}
	if len(size) == 0 {
		names := e.Meta.Packages
		if len(names) == 0 && r.isSurrounding(e) && !mentions(e.Title(), strings.Join(e.Meta.Services, "")) {
			names = e.Meta.Services
		}
		return plain.Shorten(plain.Line(strings.Join(names, ", ")), pathWidth)
	}
	if dir := r.outliner.Home(e.Meta.Services); dir != "" {
		return r.show(dir + "/")
	}
	show := r.show
	var paths []string
	for path := range size {
		paths = append(paths, path)
	}
	slices.Sort(paths)
	// Those after the first are given as seen from the folder that all share.
	dir := evidence.CommonFolder(paths)
	brief := func(path string) string { return cmp.Or(strings.TrimPrefix(path, dir), show(path)) }

	named := strings.Split(earlier, ", ")
	rank := func(path string) int {
		if show(path) == named[0] {
			return 0
		} else if i := slices.Index(named[1:], brief(path)); i >= 0 {
			return 1 + i
		}
		return len(named)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Or(rank(a)-rank(b), size[b]-size[a]) })
	// A line that was cut takes no more paths while its own hold, as their sizes would choose them.
	full := named[len(named)-1] == "…" && len(paths) >= len(named) && len(named) > 1 && rank(paths[len(named)-2]) == len(named)-2
	text := show(paths[0])
	for _, path := range paths[1:] {
		longer := text + ", " + brief(path)
		if len([]rune(longer)) > pathWidth || full && rank(path) == len(named) {
			return text + ", …"
		}
		text = longer
	}
	return text
}

// show is a path as a label has it. A long way down that every path shares says nothing.
func (r *refresher) show(path string) string {
	base := evidence.CommonFolder(r.view.Files(archmap.Overall))
	if strings.Count(base, "/") < 2 {
		base = ""
	}
	return tail(cmp.Or(strings.TrimPrefix(path, base), path, "./"))
}

// places gives the files and folders that an element stands for, with the lines in each.
// A folder stands for itself only where the element owns most of what is in it.
func (r *refresher) places(e *archmap.Element) map[string]int {
	size, files := map[string]int{}, r.view.Files(e.Path)
	sources := make([][]string, len(e.Meta.Sources))
	for i, source := range e.Meta.Sources {
		sources[i] = []string{source}
	}
	owned := make([][]string, len(sources))
	for i, owner := range evidence.Assign(sources, files) {
		if owner >= 0 {
			owned[owner] = append(owned[owner], files[i])
		}
	}
	for i, source := range e.Meta.Sources {
		place := strings.TrimRight(source, "*")
		if source == "**" {
			place = evidence.CommonFolder(files)
		}
		if owned[i] == nil && (files == nil || r.view.IsProse(source)) {
			size[place] = 0
		}
		if len(owned[i]) > 1 && len(owned[i]) < r.filesBelow(place) { // its siblings have the rest of the folder
			place = evidence.CommonFolder(owned[i])
		}
		isPart := 2*len(owned[i]) < r.filesBelow(place)
		for _, file := range owned[i] {
			if isPart {
				place = file
			}
			size[place] += r.ix.File(file).Lines
		}
	}
	return size
}

func (r *refresher) filesBelow(folder string) int {
	all := r.view.Files(archmap.Overall)
	first, _ := slices.BinarySearch(all, folder)
	last, _ := slices.BinarySearch(all, folder+"\xff")
	return last - first
}

// tail drops folders from the front of a path until it fits a label.
func tail(path string) string {
	short := path
	for len([]rune(short)) > pathWidth {
		_, rest, _ := strings.Cut(short, "/")
		if rest == "" {
			break
		}
		short = rest
	}
	if short != path {
		return "…/" + short
	}
	return path
}
