// Package outline draws a repository's architecture from its index alone: it
// groups files level by level, names and describes the groups, and chooses the
// arrows between them. The same index always gives the same outline.
package outline

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/system"
)

const (
	// MaxOverview is the most boxes of the top picture: a system has as many services as it has.
	MaxOverview = 20

	// MaxGroups is the most boxes of code in any other picture, which is what a reader takes in at a glance.
	MaxGroups = 12
	// maxLeafFiles is the most files of a group that is not split further: a list that short needs no picture.
	maxLeafFiles = 12
)

// The classes that a group can have.
const (
	classEntry    = "entry"
	classStore    = "store"
	classExternal = "external"
)

// Group is one box of a picture.
type Group struct {
	Title       string
	Files       []string // sorted
	Packages    []string // the third-party packages that it stands for
	Services    []string // the services that it stands for, sorted
	Undrawn     bool     // it is listed under the picture
	Class       string   // "", entry, store or external
	Description string   // plain text
}

// Outliner answers questions about one index. It is safe for parallel use.
type Outliner struct {
	ix      *index.Index
	files   map[string]*file // the mapped ones
	root    *folder
	project string // the project's name, or ""

	system     *facts.System
	units      []*unit
	tables     map[string]*facts.Table
	references map[string]int

	productFiles int // how many of the files are not auxiliary
}

// New prepares an index for outlining.
func New(ix *index.Index) *Outliner {
	o := &Outliner{ix: ix, system: system.Of(ix)}
	files := o.buildTree()
	markAuxiliary(files)
	o.findUnits(files)
	o.noteWork()
	o.indexTables()
	o.productFiles = productFiles(files)
	o.project = o.projectName(files)
	return o
}

// Split makes one level of the map: groups that partition the files, with
// titles that differ. It gives nil when the files are best left as one
// leaf, which the top of a map never is unless it is a single file.
func (o *Outliner) Split(paths []string, top bool) []Group {
	files := o.lookUp(paths)
	parts := o.byService(files, top)
	if parts == nil {
		if len(files) < 2 || !top && isLeaf(files) {
			return nil
		}
		if parts = o.divide(files, top, MaxGroups); !top && len(files) <= maxLeafFiles && !worthPicture(parts) {
			return nil
		}
	}
	groups := make([]Group, len(parts))
	for i, title := range o.titles(parts) {
		groups[i] = o.group(parts[i].files, title)
		groups[i].Undrawn = top && isMinor(parts[i], parts)
	}
	return groups
}

// Describe names and describes any set of files. The class and the description
// are those that Split gives to the same files.
func (o *Outliner) Describe(paths []string) Group {
	files := o.lookUp(paths)
	if len(files) == 0 {
		return Group{Title: o.projectTitle(), Description: o.projectDoc(nil)}
	}
	if o.isProject(files) {
		return o.group(files, o.projectTitle())
	}
	g := o.group(files, nameOf(files))
	g.Undrawn = allAuxiliary(files)
	return g
}

// IsAuxiliary tells whether the files all stand beside the product: examples, docs, test support or tooling.
func (o *Outliner) IsAuxiliary(paths []string) bool {
	return allAuxiliary(o.lookUp(paths))
}

func (o *Outliner) group(files []*file, title string) Group {
	g := Group{Title: title, Files: pathsOf(files), Services: servicesOf(files), Class: classOf(files), Description: o.description(files)}
	if len(o.units) > 1 && g.Services != nil && len(o.system.Links) > 0 {
		// Every service is a program. The way in is one that calls others and that none calls.
		if g.Class = ""; len(unitsOf(files)) == 1 && o.isFront(g.Services) {
			g.Class = classEntry
		}
	}
	return g
}

// divide cuts two or more files into 2 to most parts.
func (o *Outliner) divide(files []*file, top bool, most int) []*part {
	var parts, auxiliaries []*part
	if allAuxiliary(files) {
		if kinds := byKind(files); len(kinds) > 1 {
			return kinds
		}
		parts = chooseLevel(files, most, top)
	} else {
		core, beside := splitAuxiliary(files)
		// Opening a folder can bring more auxiliary files to light.
		for _, p := range chooseLevel(core, most-min(len(beside), 1), top) {
			if allAuxiliary(p.files) {
				beside = append(beside, p.files...)
			} else {
				parts = append(parts, p)
			}
		}
		if auxiliaries = byKind(inOrder(beside)); len(auxiliaries) > 1 && (!top || len(parts)+len(auxiliaries) > most) {
			auxiliaries = []*part{newPart(beside, auxiliaryTitle(beside))}
		}
	}
	room := most - len(auxiliaries)
	if !top {
		room = min(room, roomFor(parts))
	}
	parts = append(o.gather(parts, room), auxiliaries...)
	if len(parts) == 1 { // namesakes, such as a source and its header
		return o.gather(eachFile(files), most)
	}
	return parts
}

// minPictureWeight is about how many declarations make a few files worth a picture.
const minPictureWeight = 120

func isLeaf(files []*file) bool {
	return len(files) <= maxLeafFiles && (weigh(files) < minPictureWeight || allAuxiliary(files)) || isSeries(files)
}

// isSeries knows one folder of numbered or dated files, such as migrations: a history, which has no parts.
func isSeries(files []*file) bool {
	const minDigits = 3 // 001_init, and not 2fa
	numbered := 0
	for _, f := range files {
		if f.dir != files[0].dir {
			return false
		}
		if len(f.stem)-len(strings.TrimLeft(f.stem, "0123456789")) >= minDigits {
			numbered++
		}
	}
	return ratio(numbered, len(files)) >= nearlyAll
}

// worthPicture tells whether the parts of a few files have something to show:
// folders of their own, several files that use each other, or two large ones that do.
func worthPicture(parts []*part) bool {
	folders, arrows, major := 0, 0, false
	for i, uses := range links(parts) {
		if parts[i].folder != nil {
			folders++
		}
		for j, n := range uses {
			if n > 0 {
				arrows++
				major = major || min(parts[i].weight, parts[j].weight)*2 >= minPictureWeight
			}
		}
	}
	return folders >= 2 || major || len(parts) >= minProduct && arrows >= minProduct-1
}

// roomFor keeps many slight files from becoming as many boxes.
func roomFor(parts []*part) int {
	folders, files, weight := 0, 0, 0
	for _, p := range parts {
		// Folders that all fit keep their boxes, however slight.
		if p.folder != nil && p.files[0].auxiliary == product && (len(parts) <= MaxGroups || len(p.files) > 1) {
			folders++
		} else {
			files += len(p.files)
			weight += p.weight
		}
	}
	// A box is earned by half a full leaf of files, or by a third of what makes a picture.
	const filesPerBox, weightPerBox = maxLeafFiles / 2, minPictureWeight / 3
	return max(several, folders+max(files/filesPerBox+2, weight/weightPerBox))
}

// lookUp finds the mapped files among paths, in the tree's order.
func (o *Outliner) lookUp(paths []string) []*file {
	files := make([]*file, 0, len(paths))
	for _, p := range paths {
		if f := o.files[p]; f != nil {
			files = append(files, f)
		}
	}
	return slices.Compact(inOrder(files))
}

func pathsOf(files []*file) []string {
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = f.Path
	}
	slices.Sort(paths)
	return paths
}
