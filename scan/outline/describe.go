package outline

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
)

// description says in the code's own words what the files are, and else what is in them.
func (o *Outliner) description(files []*file) string {
	whole := o.isProject(files)
	if whole {
		if doc := o.projectDoc(files); doc != "" {
			return doc
		}
	}
	if allAside(files) && len(files) > 1 && (commonFolder(files).depth <= files[0].asideOf.depth+1 || ownDoc(files) == "") {
		return asideDescription(files)
	}
	doc := ownDoc(files)
	if !allAside(files) {
		files = slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.aside != product })
	}
	parts := heaviestFirst(contents(files))
	if doc != "" && (len(parts) == 1 || len(doc) > 80) {
		return doc
	}
	if at := leader(parts); doc == "" && !whole && at >= 0 {
		if lead := prose(ownDoc(parts[at].files), 1); lead != "" {
			return sentences(attributed(spelling(parts[at]), lead), also(slices.Concat(parts[:at], parts[at+1:])))
		}
	}
	var folders []*part
	var loose []*file
	for _, p := range parts {
		if p.folder != nil && len(parts) > 1 {
			folders = append(folders, p)
		} else {
			loose = append(loose, p.files...)
		}
	}
	switch {
	case len(loose) == 0 && !slices.ContainsFunc(folders, func(p *part) bool { return !isEntry(p.files) }):
		return sentences(doc, "The programs "+namesOf(folders, 8)+".")
	case len(folders) == 0:
		return cmp.Or(sentences(doc, definitions(files, doc == "")), undocumented(files))
	case weigh(loose)*4 > weigh(files) && slices.ContainsFunc(loose, func(f *file) bool { return len(f.declarations()) > 0 }):
		return sentences(prose(doc, 1), definitions(loose, false), also(folders))
	case len(folders) > 2:
		parts = folders
	}
	// No four names stand for a large tree.
	if doc == "" && !whole && (len(folders) <= 4 || len(files) <= 80) {
		return sentences("Holds "+namesOf(parts, 8)+".", definitions(files, false))
	}
	return sentences(doc, "Holds "+namesOf(parts, 10)+".")
}

// leader finds the part that speaks for several, which come heaviest first: the
// one that most are named after, or else one that is much of the code. It is -1 if there is none.
func leader(parts []*part) int {
	if len(parts) < 2 {
		return -1
	}
	word, kin := firstWord(parts[0].name), 0
	for _, p := range parts[:min(len(parts), 2*maxGroups)] {
		if firstWord(p.name) == word {
			kin++
		}
	}
	if at := slices.IndexFunc(parts, func(p *part) bool { return bareName(p.name) == word }); at >= 0 && kin > 1 && kin*2 > len(parts) {
		return at
	}
	if parts[0].weight*5 > totalWeight(parts)*2 {
		return 0
	}
	return -1
}

// undocumented describes files that have neither docs nor declarations.
func undocumented(files []*file) string {
	f := files[0]
	switch starts := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return !f.Entry }); {
	case len(starts) == 1:
		return "A program, which starts in " + baseName(starts[0]) + "."
	case len(files) == 1 && f.isBarrel() && len(f.uses) > 0:
		var stems []string
		for _, u := range f.uses {
			if isDeclared(u.dep) {
				stems = append(stems, u.to.shortName())
			}
		}
		if len(stems) > 0 {
			return "Gathers the exports of " + someOf(unique(stems), 6) + "."
		}
	}
	return "Holds " + someOf(fileNames(files), 6) + "."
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

func also(parts []*part) string {
	if parts = slices.DeleteFunc(slices.Clone(parts), isBarrel); len(parts) == 0 {
		return ""
	}
	return "Also holds " + namesOf(parts, 8) + "."
}

// spelling is a part's folder or file name.
func spelling(p *part) string {
	if p.folder != nil {
		return cmp.Or(p.name, "the root")
	}
	return baseName(p.files[0])
}

// namesOf lists at most limit of the largest parts as the code spells them,
// folders first. Sizes count only roughly and the list is by name, so it holds still as the parts grow.
func namesOf(parts []*part, limit int) string {
	parts = slices.Clone(parts)
	slices.SortStableFunc(parts, func(a, b *part) int {
		return cmp.Or(roughly(b.weight)-roughly(a.weight), cmp.Compare(a.name, b.name))
	})
	var folders, files, fronts []string
	for _, p := range parts {
		switch {
		case p.folder != nil:
			folders = append(folders, spelling(p))
		case frontFiles[p.name]:
			fronts = append(fronts, spelling(p))
		default:
			files = append(files, spelling(p))
		}
	}
	if len(folders)+len(files) == 0 {
		files = fronts
	}
	folders = unique(folders)
	names := append(folders, unique(files)...)
	shown := min(len(names), limit)
	slices.Sort(names[:min(shown, len(folders))])
	slices.Sort(names[min(shown, len(folders)):shown])
	return someOf(names, limit)
}

func fileNames(files []*file) []string {
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = baseName(f)
	}
	return unique(names)
}

func unique(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		was := seen[name]
		seen[name] = true
		return was
	})
}

var asideOpenings = [...]string{
	examples:    "Examples of use",
	docs:        "Code of the documentation",
	testSupport: "Test and benchmark programs",
	tooling:     "Build and maintenance tools",
}

func asideDescription(files []*file) string {
	var list []string
	for _, kind := range byKind(files) {
		list = append(list, asideOpenings[kind.files[0].aside]+": "+namesOf(contents(kind.files), 5)+".")
	}
	return sentences(list[:min(len(list), 3)]...)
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
	if core, _ := setAside(files); len(core) > 0 {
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
