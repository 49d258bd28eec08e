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
	return !p.loose && d.module == nil && d.modules() > 1 && !isLayoutFolder(d.name) && !workspaces[lastWord(d.name)] && p.weight*3 < total*2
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
		return p.weight*3 > total*2 && isLayoutFolder(d.name) // src/shop/ is shop, unless it is nearly all there is
	case modules*2 > len(inner.subfolders) && modules > 1:
		return modules <= MaxGroups/2 || p.weight*4 > total
	case isSourceRoot(d.name) || domains[d.name] && d.loose == 0:
		return p.weight*10 > total
	case d.name == "app" && d.parent.isHome(): // in Rails and Laravel, but not Next.js, where it holds the routes
		return p.weight*4 > total && !strings.HasSuffix(p.language(), "script")
	case holders[strings.Trim(d.name, "_")]:
		return p.weight*3 > total || d.parent.isHome() && inner == d && (p.weight*10 > total || d.loose == 0 && len(d.subfolders) <= 3)
	}
	return false
}

// isDominant tells whether a folder hides too much of the design.
func isDominant(giant *part, parts []*part, room, total int, top bool) bool {
	if giant.loose || giant.weight*4 < total || allAuxiliary(giant.files) && top {
		return false
	}
	others, kin := 0, 0 // how many are more than crumbs, and the weight of those in the giant's language
	for _, p := range parts {
		if p != giant && p.weight*60 > total {
			others++
		}
		if p != giant && p.language() == giant.language() {
			kin += p.weight
		}
	}
	inside := open(giant.files)
	fits := len(parts)-1+len(inside) <= room
	nested := len(inside) > 2 && (!inside[0].loose || inside[0].weight*4 < giant.weight) // mostly folders
	switch {
	case others == 0:
		return giant.weight*2 >= total && (top || fits)
	case !top, others > 1 && collections[giant.name]:
		return false
	case giant.weight*2 < total: // worth opening only in a picture that is nearly empty
		return others < 3 && nested && len(inside) < 2*MaxGroups && giant.folder.module == nil
	case len(inside) < 3: // flat: its files are no match for the folders beside it
		return len(parts) < 4 && giant.weight*3 > total*2
	case giant.folder.module != nil:
		return others < 3 && fits
	}
	// Among many siblings a long list of peers stays closed, and so does a front end among the parts of its back end.
	return others < 3 || nested && len(inside) <= MaxGroups && kin*2 > total-giant.weight
}

// spreadLoose gives loose files boxes of their own where they are much of the
// code, or so few that each can have one.
func spreadLoose(parts []*part, room, total int, top bool) []*part {
	var spread []*part
	for _, p := range parts {
		if p.loose {
			stems, share := eachStem(p.files), 6
			if packageLanguages[p.files[0].Language] {
				share = 3
			}
			if len(stems) == 1 && len(p.folder.subfolders) > 0 || p.weight*share > total || p.weight*2*share > total && len(parts)+5 <= room && len(stems) > 5 {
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
