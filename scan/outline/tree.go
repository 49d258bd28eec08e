package outline

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
)

// file is a mapped file, at the place in the tree where a maintainer thinks of it.
type file struct {
	*facts.File
	id     int // its rank in the tree's order, in which a folder's files are adjacent
	dir    *folder
	stem   string // the name without extensions
	weight int
	uses   []use
	users  []*file
	// imported counts the import lines that name this very file. Unlike users,
	// it stays the same when only function bodies change.
	imported        int
	auxiliary       auxiliary
	auxiliaryOf     *folder        // the module or repository beside whose code it stands
	unit            *unit          // the deployed code that it is part of, or nil
	entries         []*facts.Entry // those that it handles
	registers       []*facts.Entry // the routes that it sets up, wherever their handlers are
	outsideServices []string       // the outside services that it sends requests to
	leaving         []facts.Expr   // the calls that have effects, in order
	effects         []facts.Effect // what its calls do outside the process, in no order

	calls      func() []*facts.Symbol
	vocabulary func() []string
}

// use is a dependency on another file.
type use struct {
	to  *file
	dep *facts.Dep
}

// folder is a folder with mapped files somewhere below it.
type folder struct {
	path, name string
	parent     *folder
	depth      int
	count      int // files, those of subfolders too
	loose      int // files directly in it
	scripts    int // how many of count are shell scripts
	subfolders []*folder
	library    bool // it holds a Go package that can be imported
	module     *facts.Module
	readme     *facts.File
}

// buildTree builds the tree of folders and links the files, which it gives in order.
func (o *Outliner) buildTree() []*file {
	o.root = &folder{path: "."}
	folders := map[string]*folder{".": o.root}
	var ensure func(dir string) *folder
	ensure = func(dir string) *folder {
		d := folders[dir]
		if d == nil {
			parent := ensure(path.Dir(dir))
			d = &folder{path: dir, name: path.Base(dir), parent: parent, depth: parent.depth + 1}
			folders[dir] = d
		}
		return d
	}
	o.files = map[string]*file{}
	var files []*file
	for _, source := range o.ix.Files {
		if source.Mapped {
			f := &file{File: source, dir: ensure(path.Dir(source.Path)), stem: stemOf(source.Path), weight: weightOf(source)}
			f.vocabulary = sync.OnceValue(func() []string { return vocabularyOf(source) })
			f.calls = sync.OnceValue(func() []*facts.Symbol { return calleesOf(source) })
			f.dir.library = f.dir.library || f.Language == "go" && f.Package != "main"
			o.files[f.Path] = f
			files = append(files, f)
		}
	}
	for _, f := range files {
		o.link(f)
	}
	for _, f := range files {
		// parser.rs heads parser/, and lib/shop.rb heads lib/shop/.
		if d := folders[path.Join(f.dir.path, f.stem)]; d != nil && d.parent == f.dir && f.Language != "go" {
			f.dir = d
		}
	}
	placeHeaders(files)
	o.root.number(files)
	for i := range o.ix.Modules {
		m := &o.ix.Modules[i]
		if d := folders[m.Dir]; d != nil && (d.module == nil || d.module.Description == "" && m.Description != "") {
			d.module = m
		}
	}
	for _, f := range o.ix.Files {
		if !f.Mapped && strings.EqualFold(stemOf(f.Path), "readme") {
			// The shortest name is the original: README.md before README.fr.md.
			if d := folders[path.Dir(f.Path)]; d != nil && (d.readme == nil || len(f.Path) < len(d.readme.Path)) {
				d.readme = f
			}
		}
	}
	return inOrder(files)
}

func (o *Outliner) link(f *file) {
	deps := o.ix.Deps(f.Path)
	f.uses = make([]use, 0, len(deps))
	for i := range deps {
		dep := &deps[i]
		if to := o.files[dep.To]; to != nil && to != f {
			f.uses = append(f.uses, use{to, dep})
			to.users = append(to.users, f)
			if isDeclared(dep) {
				to.imported++
			}
		}
	}
}

// isDeclared tells whether a dependency is stated outside every function body.
func isDeclared(dep *facts.Dep) bool { return !dep.Implicit && !dep.InBody && dep.Folder == "" }

// placeHeaders moves each header of an include folder beside the source that implements it.
func placeHeaders(files []*file) {
	for _, f := range files {
		if !isHeader(f) {
			continue
		}
		var homes []*folder
		for _, user := range f.users {
			if user.stem == f.stem && !isHeader(user) {
				homes = append(homes, user.dir)
			}
		}
		if homes = slices.Compact(homes); len(homes) == 1 {
			f.dir = homes[0]
		}
	}
}

func isHeader(f *file) bool {
	return slices.Contains([]string{".h", ".hh", ".hpp", ".hxx"}, path.Ext(f.Path))
}

// number puts the files in the tree's order and counts them into their folders.
func (root *folder) number(files []*file) {
	for _, f := range files {
		f.dir.loose++
		for d := f.dir; d != nil; d = d.parent {
			if f.isScript() {
				d.scripts++
			}
			if d.count++; d.count == 1 && d != root {
				d.parent.subfolders = append(d.parent.subfolders, d)
			}
		}
	}
	first := map[*folder]int{} // the id of the folder's next loose file
	next := 0
	var walk func(d *folder)
	walk = func(d *folder) {
		first[d] = next
		next += d.loose
		for _, sub := range d.subfolders {
			walk(sub)
		}
	}
	walk(root)
	slices.SortStableFunc(files, func(a, b *file) int { return cmp.Compare(a.stem, b.stem) })
	for _, f := range files {
		f.id = first[f.dir]
		first[f.dir]++
	}
}

func stemOf(file string) string {
	name := path.Base(file)
	stem := strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".d")
	return cmp.Or(stem, name)
}

const (
	// maxPlainWeight is the most that imports or data alone add to a file's weight: a long table is no more design than a short one.
	maxPlainWeight = 10
	// maxWeight keeps one huge file from outweighing a folder.
	maxWeight = 300
	// scriptWeight is for a file whose declarations are not known: that of two functions.
	scriptWeight = 4
)

// weightOf says how much of the design a file holds. It counts declarations and
// imports, not lines, so that an edit inside a function moves nothing on the map.
func weightOf(f *facts.File) int {
	logic, data, imports := 0, 0, 0
	for _, s := range f.Declarations {
		if s.Kind == facts.Function || s.Kind == facts.Method {
			logic++
		} else {
			data++
		}
	}
	for _, imp := range f.Imports {
		if !imp.Implicit && !imp.InBody {
			imports++
		}
	}
	switch {
	case f.Role == facts.Generated, len(f.Declarations) == 0 && frontFiles[stemOf(f.Path)]:
		return 1
	case len(f.Declarations) == 0: // a script, or a language that omm does not parse
		return scriptWeight + min(imports/2, maxPlainWeight)
	case logic == 0:
		return 1 + min(data/4, maxPlainWeight)
	}
	return min(2+logic+min(data/2, logic+maxPlainWeight)+min(imports/2, maxPlainWeight), maxWeight)
}

// isBarrel tells whether a file does little but pass on the exports of its folder.
func (f *file) isBarrel() bool {
	const ownCode = 15 // from so many declarations on, a file is more than its imports
	return frontFiles[f.stem] && (!f.Entry || f.stem == "__init__") && (len(f.Declarations) <= several || len(f.Declarations) < ownCode && len(f.Imports) > 2*len(f.Declarations))
}

func (f *file) isScript() bool { return f.Language == "shell" || f.Language == "powershell" }

// shortName is what a reader calls the file: an index file goes by its folder.
func (f *file) shortName() string {
	if frontFiles[f.stem] {
		return cmp.Or(folderName(f.dir, f.dir), f.stem)
	}
	return f.stem
}

func weigh(files []*file) int {
	total := 0
	for _, f := range files {
		total += f.weight
	}
	return total
}

func inOrder(files []*file) []*file {
	slices.SortFunc(files, func(a, b *file) int { return a.id - b.id })
	return files
}

// commonFolder is the deepest folder that holds all of files, which are in order.
func commonFolder(files []*file) *folder {
	a, b := files[0].dir, files[len(files)-1].dir
	for a != b {
		if a.depth < b.depth {
			a, b = b, a
		}
		a = a.parent
	}
	return a
}

// toward is the subfolder of d that leads to the file, or nil if the file is directly in d.
func (d *folder) toward(f *file) *folder {
	if f.dir == d {
		return nil
	}
	sub := f.dir
	for sub.parent != d {
		sub = sub.parent
	}
	return sub
}

// holds tells whether other is d or lies below it.
func (d *folder) holds(other *folder) bool {
	for other.depth > d.depth {
		other = other.parent
	}
	return other == d
}

// isHome tells whether d is the root of the repository or of a build module.
func (d *folder) isHome() bool { return d.parent == nil || d.module != nil }
