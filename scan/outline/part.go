package outline

import (
	"cmp"
	"iter"
	"slices"

	"omm/internal/graph"
)

// part is a candidate for a box: a folder, a folder's loose files, one file
// with its namesakes, or several of these.
type part struct {
	files  []*file // in order
	weight int
	name   string  // as the code spells it
	title  string  // set when the name is not the code's own
	folder *folder // set for a folder
	loose  bool    // the files directly in folder, without its subfolders
	// members are the parts that were gathered into this one.
	members []*part
	pooled  bool // its members have no leader
	shared  bool // it holds what many other parts use
}

func newPart(files []*file, title string) *part {
	return &part{files: files, weight: weigh(files), name: title, title: title}
}

// join gathers parts into one, which is named after the first.
func join(parts []*part) *part {
	if len(parts) == 1 {
		return parts[0]
	}
	joined := &part{name: parts[0].name, members: parts}
	for _, p := range parts {
		joined.files = append(joined.files, p.files...)
		joined.weight += p.weight
		joined.folder = cmp.Or(joined.folder, p.folder)
	}
	inOrder(joined.files)
	return joined
}

// language is that of the part's middle file, which is nearly always that of most of them.
func (p *part) language() string { return p.files[len(p.files)/2].Language }

// home is the folder of the build module, or else the repository, that holds the part.
func (p *part) home() *folder { return commonFolder(p.files).home() }

func (d *folder) home() *folder {
	for !d.isHome() {
		d = d.parent
	}
	return d
}

func isBarrel(p *part) bool { return p.folder == nil && len(p.files) == 1 && p.files[0].isBarrel() }

// open lists what is in the deepest folder that holds all the files: its loose
// files as one part, then its subfolders.
func open(files []*file) []*part {
	dir := commonFolder(files)
	var parts []*part
	for sub, run := range runs(files, dir.toward) {
		p := &part{files: run, weight: weigh(run), folder: cmp.Or(sub, dir), loose: sub == nil}
		if p.loose {
			p.name = folderName(dir, dir)
		} else {
			p.name = folderName(sub, commonFolder(run))
		}
		parts = append(parts, p)
	}
	return parts
}

// eachStem makes a part of each file of one folder, with its namesakes.
func eachStem(files []*file) []*part {
	var parts []*part
	for stem, run := range runs(files, func(f *file) string { return f.stem }) {
		parts = append(parts, &part{files: run, weight: weigh(run), name: stem})
	}
	return parts
}

// isOneStem tells whether the files are one file and its namesakes.
func isOneStem(files []*file) bool {
	first, last := files[0], files[len(files)-1]
	return first.dir == last.dir && first.stem == last.stem
}

// eachFile makes a part of each file, for when nothing but extensions tells them apart.
func eachFile(files []*file) []*part {
	parts := make([]*part, len(files))
	for i, f := range files {
		parts[i] = newPart(files[i:i+1], baseName(f))
	}
	return parts
}

// runs yields each stretch of files that have the same key.
func runs[K comparable](files []*file, key func(*file) K) iter.Seq2[K, []*file] {
	return func(yield func(K, []*file) bool) {
		for start := 0; start < len(files); {
			k, end := key(files[start]), start+1
			for end < len(files) && key(files[end]) == k {
				end++
			}
			if !yield(k, files[start:end:end]) {
				return
			}
			start = end
		}
	}
}

// links counts, for each pair of parts, the dependencies of the first on the second.
func links(parts []*part) [][]int {
	members, counts := make(map[int][]*file, len(parts)), square[int](len(parts))
	for i, p := range parts {
		members[i] = p.files
	}
	graph.Crossings(members, func(f *file) []use { return f.uses }, func(u use) *file { return u.to }, func(from, to int, f *file, u use) {
		if f.auxiliary == u.to.auxiliary && (parts[from].folder != nil || !f.isBarrel()) {
			counts[from][to]++
		}
	})
	return counts
}

func square[T any](n int) [][]T {
	cells, rows := make([]T, n*n), make([][]T, n)
	for i := range rows {
		rows[i] = cells[i*n : (i+1)*n]
	}
	return rows
}

func totalWeight(parts []*part) int {
	total := 0
	for _, p := range parts {
		total += p.weight
	}
	return total
}

// heaviestFirst gives a sorted copy.
func heaviestFirst(parts []*part) []*part {
	parts = slices.Clone(parts)
	slices.SortStableFunc(parts, func(a, b *part) int { return b.weight - a.weight })
	return parts
}
