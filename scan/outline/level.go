package outline

import (
	"slices"
	"strings"

	"omm/internal/set"
)

// Folder names that say where code is kept, and nothing of what it does.
var (
	sourceRoots = set.Words("src source sources main java kotlin scala groovy python include ejbmodule commonmain")
	holders     = set.Words("lib libs pkg internal packages crates")
	workspaces  = set.Words("app application module project subproject service package workspace core common shared") // as lastWord gives them
	domains     = set.Words("com org net io edu dev de github")
)

func isSourceRoot(name string) bool { return sourceRoots[strings.ToLower(name)] }

// collections are folders of many things of one kind, which a maintainer draws as one box.
var collections = set.Words("components pages views screens routes controllers models commands handlers plugins migrations types")

// In packageLanguages a folder is the unit of design. In the others a file is one too.
var packageLanguages = set.Words("go java kotlin scala csharp")

const (
	// minWrapped is the least of the code for which a folder such as src/ is opened. With less, it is one part among others.
	minWrapped = 1.0 / 10
	// minDominant is the least that a folder may hide the design with: three boxes' worth in a full picture.
	minDominant = 3.0 / MaxGroups
	// A part with no more than slight of the code, a fifth of an average box, does not count as company for a large one.
	slight = 1.0 / (5 * MaxGroups)
	// minLoose is the share past which a folder's own files are worth a box each: two average boxes.
	// Where the folder is the unit of design, they need twice that.
	minLoose = 2.0 / MaxGroups
	// spareBoxes is the room in which half that share will do, for as many files.
	spareBoxes = 5
)

// chooseLevel opens folders until the parts are those that a maintainer would
// name. There may be more of them than there is room for.
func chooseLevel(files []*file, room int, top bool) []*part {
	parts := openLevel(files, room, top, false)
	if len(parts) <= room {
		return parts
	}
	// adapters/ and converters/ say more than any gathering of what is in them.
	if closed := openLevel(files, room, top, true); len(closed) <= room {
		return closed
	}
	return parts
}

// isKindOfModules tells whether a folder's name says what the build modules in it are, beside other code.
func isKindOfModules(p *part, total int) bool {
	d := p.folder
	return !p.loose && d.module == nil && d.modules() > 1 && !isLayoutFolder(d.name) && !workspaces[lastWord(d.name)] && ratio(p.weight, total) < clearlyMost
}

// modules counts the subfolders that are build modules.
func (d *folder) modules() int {
	count := 0
	for _, sub := range d.subfolders {
		if sub.module != nil {
			count++
		}
	}
	return count
}

func openLevel(files []*file, room int, top, keepKinds bool) []*part {
	parts, total := open(files), weigh(files)
	kept := func(p *part) bool { return keepKinds && isKindOfModules(p, total) }
	for {
		var next []*part
		for _, p := range parts {
			if isWrapper(p, total) && !kept(p) {
				next = append(next, open(p.files)...)
			} else {
				next = append(next, p)
			}
		}
		if !slices.Equal(next, parts) {
			parts = next
			continue
		}
		at := slices.IndexFunc(parts, func(p *part) bool { return !kept(p) && isDominant(p, parts, room, total, top) })
		if at < 0 {
			return spreadLoose(parts, room, total, top)
		}
		parts = slices.Replace(parts, at, at+1, open(parts[at].files)...)
	}
}

// isWrapper tells whether a folder only holds the real parts.
func isWrapper(p *part, total int) bool {
	d := p.folder
	if p.loose || d.module != nil {
		return false
	}
	inner := commonFolder(p.files)
	for between := inner; between != d; between = between.parent {
		if between.module != nil {
			return false // packages/ with one package is that package
		}
	}
	switch modules := inner.modules(); {
	case inner != d && len(inner.subfolders) < 2 && !isLayoutFolder(inner.name):
		return ratio(p.weight, total) > clearlyMost && isLayoutFolder(d.name) // src/shop/ is shop, unless it is nearly all there is
	case ratio(modules, len(inner.subfolders)) > half && modules > 1:
		return modules <= MaxGroups/2 || ratio(p.weight, total) > minDominant
	case isSourceRoot(d.name) || domains[d.name] && d.loose == 0:
		return ratio(p.weight, total) > minWrapped
	case d.name == "app" && d.parent.isHome(): // in Rails and Laravel, but not Next.js, where it holds the routes
		return ratio(p.weight, total) > minDominant && !strings.HasSuffix(p.language(), "script")
	case holders[strings.Trim(d.name, "_")]:
		return ratio(p.weight, total) > much || d.parent.isHome() && inner == d && (ratio(p.weight, total) > minWrapped || d.loose == 0 && len(d.subfolders) <= several)
	}
	return false
}

// isDominant tells whether a folder hides too much of the design.
func isDominant(big *part, parts []*part, room, total int, top bool) bool {
	if big.loose || ratio(big.weight, total) < minDominant || allAuxiliary(big.files) && top {
		return false
	}
	others, kin := 0, 0 // how many are more than slight, and the weight of those in big's language
	for _, p := range parts {
		if p != big && ratio(p.weight, total) > slight {
			others++
		}
		if p != big && p.language() == big.language() {
			kin += p.weight
		}
	}
	inside := open(big.files)
	fits := len(parts)-1+len(inside) <= room
	nested := len(inside) >= several && (!inside[0].loose || ratio(inside[0].weight, big.weight) < 1-nearlyAll) // mostly folders
	switch {
	case others == 0:
		return ratio(big.weight, total) >= half && (top || fits)
	case !top, others > 1 && collections[big.name]:
		return false
	case ratio(big.weight, total) < half: // worth opening only in a picture that is nearly empty
		return others < several && nested && len(inside) < 2*MaxGroups && big.folder.module == nil
	case len(inside) < several: // flat: its files are no match for the folders beside it
		return len(parts) < minProduct && ratio(big.weight, total) > clearlyMost
	case big.folder.module != nil:
		return others < several && fits
	}
	// Among many siblings a long list of peers stays closed, and so does a front end among the parts of its back end.
	return others < several || nested && len(inside) <= MaxGroups && ratio(kin, total-big.weight) > half
}

// spreadLoose gives loose files boxes of their own where they are much of the
// code, or so few that each can have one.
func spreadLoose(parts []*part, room, total int, top bool) []*part {
	var spread []*part
	for _, p := range parts {
		if p.loose {
			stems, share, least := eachStem(p.files), ratio(p.weight, total), minLoose
			if packageLanguages[p.files[0].Language] {
				least *= 2
			}
			if len(stems) == 1 && len(p.folder.subfolders) > 0 || share > least || share > least/2 && len(parts)+spareBoxes <= room && len(stems) > spareBoxes {
				spread = append(spread, stems...)
				continue
			}
			if starts := slices.DeleteFunc(stems, func(s *part) bool { return !isEntry(s.files) }); top && len(starts) == 1 && !isOneStem(p.files) {
				// Where the program starts is worth a box.
				rest := *p
				rest.files = slices.DeleteFunc(slices.Clone(p.files), func(f *file) bool { return f.stem == starts[0].name })
				rest.weight -= starts[0].weight
				spread = append(spread, starts[0], &rest)
				continue
			}
		}
		spread = append(spread, p)
	}
	return spread
}
