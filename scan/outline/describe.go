package outline

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/words"
)

// description says in the code's own words what the files are, and then what they serve, write and call. It may be empty.
// It lists no files or declarations, which the pages show anyway and which every commit would change.
func (o *Outliner) description(files []*file) string {
	text := o.summary(files)
	for _, u := range unitsOf(files) {
		if len(u.services) > 1 && (u.dir == ".") == o.isProject(files) {
			text = sentences(text, "Deployed as "+plain.Line(listOf(u.services))+".")
		}
	}
	return text
}

func (o *Outliner) summary(files []*file) string {
	if o.isProject(files) {
		if doc := o.projectDoc(files); doc != "" {
			return doc
		} else if len(o.units) > 1 {
			return "" // the work of all the services in one sentence tells nothing
		}
	}
	if allAuxiliary(files) && len(files) > 1 && (commonFolder(files).depth <= files[0].auxiliaryOf.depth+1 || ownDoc(files) == "") {
		return "" // the title says what they are
	}
	if len(unitsOf(files)) > 1 && !o.isProject(files) {
		return "The services " + plain.Line(listOf(servicesOf(files))) + "."
	}
	doc := ownDoc(files)
	if o.onlyNames(doc, files) {
		doc = ""
	}
	if allAuxiliary(files) {
		return doc
	}
	files = slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.auxiliary != product })
	if parts := heaviestFirst(contents(files)); doc == "" && !o.isProject(files) && servicesOf(files) == nil && leader(parts) >= 0 {
		first := parts[leader(parts)]
		if lead := prose(ownDoc(first.files), 1); strings.Count(lead, " ") > 1 && !o.onlyNames(lead, first.files) {
			doc = attributed(spelling(first), lead)
		}
	}
	if names := servicesOf(files); doc == "" && len(names) == 1 && o.service(names[0]).Product != "" {
		doc = "Built on " + plain.Line(o.service(names[0]).Product) + "."
	}
	return sentences(doc, o.work(files))
}

// onlyNames reports whether a doc says no more than the names of the files' folder and of the project do: "Shop Ad Service."
func (o *Outliner) onlyNames(doc string, files []*file) bool {
	known := words.Fold(commonFolder(files).path + o.project + " service server microservice demo application module the")
	list := words.Lower(doc)
	return len(list) > 0 && !slices.ContainsFunc(list, func(word string) bool { return !strings.Contains(known, word) })
}

// minLeader is the share of the code past which one part's doc may describe the whole. It is below half, as the rest is spread over many.
const minLeader = 2.0 / 5

// leader finds the part that speaks for several, which come heaviest first: the
// one that most are named after, or else one that is much of the code. It is -1 if there is none.
func leader(parts []*part) int {
	if len(parts) < 2 {
		return -1
	}
	word, kin := firstWord(parts[0].name), 0
	for _, p := range parts[:min(len(parts), 2*MaxGroups)] {
		if firstWord(p.name) == word {
			kin++
		}
	}
	if at := slices.IndexFunc(parts, func(p *part) bool { return bareName(p.name) == word }); at >= 0 && kin > 1 && ratio(kin, len(parts)) > half {
		return at
	}
	if ratio(parts[0].weight, totalWeight(parts)) > minLeader {
		return 0
	}
	return -1
}

func sentences(list ...string) string {
	return strings.Join(slices.DeleteFunc(list, func(s string) bool { return s == "" }), " ")
}

// attributed says whose sentence it is, unless the sentence does.
func attributed(name, sentence string) string {
	stem, _, _ := strings.Cut(name, ".")
	if frontFiles[stem] || strings.Contains(bareName(sentence), bareName(stem)) {
		return sentence
	}
	return name + ": " + sentence
}

// spelling is a part's folder or file name.
func spelling(p *part) string {
	if p.folder != nil {
		return cmp.Or(p.name, "the root")
	}
	return baseName(p.files[0])
}

func unique(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		was := seen[name]
		seen[name] = true
		return was
	})
}

// ownDoc finds the words written for just these files: a module's, a folder's or one file's.
func ownDoc(files []*file) string {
	outer, inner := wholeFolder(files)
	if outer != nil {
		if doc := folderDoc(files, outer, inner); doc != "" {
			return doc
		}
	}
	if isOneStem(files) {
		for _, f := range files {
			if doc := fileDoc(f); doc != "" {
				return doc
			}
		}
	}
	return ""
}

// folderDoc looks in a chain of folders at the manifest, the package's doc and the README.
func folderDoc(files []*file, outer, inner *folder) string {
	var manifest, readme string
	for d := inner; d != outer.parent && d.parent != nil; d = d.parent {
		if d.module != nil {
			manifest = cmp.Or(prose(d.module.Description, 2), manifest)
		}
		readme = cmp.Or(d.introduction(2), readme)
	}
	if manifest != "" {
		return manifest
	}
	// A module's front file may lie below its manifest, past its examples and build files.
	if core, _ := splitAuxiliary(files); len(core) > 0 {
		files, inner = core, commonFolder(core)
	}
	namesake := ""
	for _, f := range files {
		switch {
		case f.dir != inner:
			return cmp.Or(readme, namesake)
		case frontFiles[f.stem] || f.stem == "main" || strings.HasPrefix(f.Doc, "Package ") && f.Language == "go":
			if doc := prose(f.Doc, 2); doc != "" {
				return doc
			}
		case namesake == "" && bareName(f.stem) == bareName(inner.name):
			namesake = fileDoc(f)
		}
	}
	return cmp.Or(readme, namesake)
}

// fileDoc is the file's own doc, or that of the declaration which it is named after.
func fileDoc(f *file) string {
	if doc := prose(f.Doc, 2); doc != "" && (f.Language != "go" || !strings.HasPrefix(doc, "Package ") || f.dir.loose == 1) {
		return doc
	}
	stem := bareName(f.stem)
	for _, s := range f.Declarations {
		if s.Doc != "" && s.Kind != facts.Method && bareName(s.FullName) == stem {
			if doc := prose(s.Doc, 1); doc != "" {
				return attributed(s.FullName, doc)
			}
		}
	}
	return ""
}
