package outline

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/set"
)

var (
	entryNames = set.Words("main cli cmd cmdline app application launcher server index program manage")
	// In other languages any file may have a main function, for a self-test.
	sureEntries = set.Words("go rust javascript typescript")
	serverNames = set.Words("view controller handler admin")
	storeNames  = set.Words("db database storage store persistence repository repositorie dao datastore migration")
)

func classOf(files []*file) string {
	switch {
	case isEntry(files):
		return classEntry
	case isStore(files):
		return classStore
	}
	return ""
}

// isEntry tells whether a program starts near the top of the files. A library
// that merely can be run, such as one with a self-test, does not count.
func isEntry(files []*file) bool {
	dir, total := commonFolder(files), weigh(files)
	return slices.ContainsFunc(files, func(f *file) bool {
		if !f.Entry || f.auxiliary != product {
			return false
		}
		if !sureEntries[f.Language] && !entryNames[lastWord(f.stem)] && (f.isImported() || len(files) > several && ratio(f.weight, total) < much) {
			return false
		}
		if len(files) <= maxLeafFiles && dir.count == len(files) {
			return true
		}
		// On the way down to it, each folder is a layout folder or holds much of the files.
		for d := f.dir; d != dir; d = d.parent {
			forPrograms := programFolders[d.name] || programFolders[d.parent.name]
			if ratio(d.count, len(files)) < much && !forPrograms && !isLayoutFolder(d.name) {
				return false
			}
		}
		return true
	})
}

// isImported tells whether other files import f, or its header.
func (f *file) isImported() bool {
	return f.imported > 0 || slices.ContainsFunc(f.uses, func(u use) bool { return u.to.stem == f.stem && u.to.imported > 1 })
}

// isStore tells whether the files are named as a store, or a good share of them talk to a database.
func isStore(files []*file) bool {
	if allAuxiliary(files) {
		return false
	}
	if outer, inner := wholeFolder(files); outer != nil && storeNames[lastWord(folderName(outer, inner))] {
		return true
	}
	storing, all := 0, 0
	for _, f := range files {
		// Migrations pile up with the years, and say nothing of the code beside them.
		if lastWord(f.dir.name) == "migration" {
			continue
		}
		if all += f.weight; storeNames[lastWord(f.stem)] || slices.ContainsFunc(f.Imports, importsDatabase) && !servesRequests(f) {
			storing += f.weight
		}
	}
	return ratio(storing, all) > clearlyMost || all == 0 && len(files) > 0
}

// servesRequests goes by name too, as some frameworks keep their routes in a file apart.
func servesRequests(f *file) bool {
	return serverNames[lastWord(f.stem)] || slices.ContainsFunc(f.entries, func(e *facts.Entry) bool { return e.Kind == facts.HTTP })
}

func importsDatabase(imp facts.Import) bool {
	s, ok := systemOf(imp)
	return ok && s.kind == database
}
