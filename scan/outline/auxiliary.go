package outline

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/trace"
	"omm/internal/words"
)

// auxiliary is a kind of code that stands beside the product.
type auxiliary int

const (
	product auxiliary = iota
	examples
	docs
	testSupport
	tooling
)

var auxiliaryTitles = [...]string{
	examples: "Examples", docs: "Documentation", testSupport: "Test support", tooling: "Tooling",
}

var auxiliaryPurposes = [...]paths.Purpose{examples: paths.Examples, docs: paths.Docs, testSupport: paths.TestSupport | paths.Benchmarks, tooling: paths.Tooling}

// auxiliaryFolders are further names, too often the product's own for any rule that does not check the imports.
var auxiliaryFolders = [...]map[string]bool{
	examples:    set.Words("cookbook playground playgrounds showcase starters"),
	docs:        set.Words("website www site man"),
	testSupport: set.Words("t acceptance benchsuite jmh perf fuzzing evals"),
	tooling:     set.Words("script tooling ci build buildsrc build-logic xtask gradle cmake dev devtools snap debian release docker deploy utils util misc extra extras"),
}

// A word of a longer name can be enough: dev-docs, integration_tests, docs_src.
var decisiveWords = set.Words("example examples samples docs tests test testing e2e benchmarks bench fuzz scripts playground")

// doubtful folders are often the product's, so they are tooling only where imports could have shown it.
var doubtful = set.Words("utils util misc contrib extra extras tools")

var notTestHelpers = set.Words("latest contest contests attest protest testimonial testimonials mockup mockups")

var buildFiles = set.Words("setup noxfile conftest build gulpfile gruntfile magefile fabfile rakefile dangerfile install configure gradlew mvnw flake")

const (
	// From maxAuxiliary of the code on, there is no product for it to stand beside.
	maxAuxiliary = 29.0 / 30
	// minImported is the share of a folder's files that the product has to import to make it its own. One stray import does not.
	minImported = 1.0 / 10
)

// markAuxiliary finds the examples, docs, test support and tooling. A name
// only raises the suspicion: what the product imports is part of the product.
func markAuxiliary(files []*file) {
	type verdict struct {
		kind  auxiliary
		of    *folder
		files []*file
	}
	suspects := map[any]*verdict{}
	var order []*verdict
	home := map[*file]*verdict{}
	suspected := 0
	for _, f := range files {
		key, kind, of := suspect(f)
		if kind == product {
			continue
		}
		v := suspects[key]
		if v == nil {
			v = &verdict{kind: kind, of: of}
			suspects[key] = v
			order = append(order, v)
		}
		v.files = append(v.files, f)
		home[f] = v
		suspected += f.weight
	}
	if ratio(suspected, weigh(files)) >= maxAuxiliary {
		return // a repository of scripts or of examples: they are the product
	}
	linked := slices.ContainsFunc(files, func(f *file) bool { return len(f.uses) > 0 })
	for _, v := range order {
		used := 0
		for _, f := range v.files {
			if slices.ContainsFunc(f.users, func(user *file) bool { return home[user] == nil && !isTypings(f) }) {
				used++
			}
		}
		if ratio(used, len(v.files)) < minImported && (linked || !doubtful[v.files[0].dir.name]) {
			for _, f := range v.files {
				f.auxiliary, f.auxiliaryOf = v.kind, v.of
			}
		}
	}
}

// suspect finds the outermost folder, or else the file itself, whose name and
// place are those of auxiliary code, and the folder that it stands in.
func suspect(f *file) (key any, kind auxiliary, of *folder) {
	if (f.dir.isHome() || holders[f.dir.name] && isTypings(f)) && isBuildFile(f) || f.stem == "module-info" || f.Entry && f.Language == "go" && f.dir.library {
		key, kind, of = f, tooling, f.dir
	}
	for d := f.dir; d.parent != nil; d = d.parent {
		switch k := auxiliaryKind(d.name); {
		case k != product && d.parent.isHome():
			key, kind, of = d, k, d.parent
		case k == examples && !packageLanguages[f.Language] || k == testSupport && d.parent.name == "src" ||
			k == testSupport && d.module != nil || mayHelpTests(d.name): // com.example is a package
			key, kind, of = d, cmp.Or(k, testSupport), d.parent
		case d.parent.isHome() && d.scripts == d.count && !isSourceRoot(d.name):
			key, kind, of = d, tooling, d.parent
		}
	}
	return key, kind, of
}

// mayHelpTests suspects names such as httptest and mockserver. It is looser than lang.HelpsTests, as imports then decide.
func mayHelpTests(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc([]string{"test", "tests", "mock", "mocks", "e2e"}, func(word string) bool {
		return strings.HasPrefix(name, word) || strings.HasSuffix(name, word)
	}) && !notTestHelpers[name]
}

func auxiliaryKind(name string) auxiliary {
	if name[0] == '.' {
		return tooling
	}
	name = strings.ToLower(strings.Trim(name, "_"))
	for kind, names := range auxiliaryFolders {
		is := func(name string) bool { return names[name] || paths.PurposeOf(name)&auxiliaryPurposes[kind] != 0 }
		if is(name) || slices.ContainsFunc(words.Lower(name), func(w string) bool { return decisiveWords[w] && is(w) }) {
			return auxiliary(kind)
		}
	}
	return product
}

func isBuildFile(f *file) bool {
	stem := strings.ToLower(f.stem)
	return stem[0] == '.' || strings.Contains(stem, ".conf") || strings.HasSuffix(stem, ".setup") || strings.HasSuffix(stem, "-setup") || strings.HasPrefix(stem, "setuptests") ||
		buildFiles[stem] && f.Language != "go" || f.isScript() || isTypings(f)
}

func isTypings(f *file) bool { return strings.HasSuffix(f.Path, ".d.ts") }

// splitAuxiliary takes out the auxiliary files that stand in the files' own folder or above it.
// Those further down stay with the folders that they belong to.
func splitAuxiliary(files []*file) (core, auxiliaries []*file) {
	if len(files) == 0 {
		return nil, nil
	}
	dir := commonFolder(files)
	for _, f := range files {
		if f.auxiliary != product && f.auxiliaryOf.holds(dir) {
			auxiliaries = append(auxiliaries, f)
		} else {
			core = append(core, f)
		}
	}
	return core, auxiliaries
}

// byKind makes a part of each kind of auxiliary code.
func byKind(auxiliaries []*file) []*part {
	var kinds [len(auxiliaryTitles)][]*file
	for _, f := range auxiliaries {
		kinds[f.auxiliary] = append(kinds[f.auxiliary], f)
	}
	var parts []*part
	for kind, own := range kinds {
		if len(own) > 0 {
			parts = append(parts, newPart(own, auxiliaryTitles[kind]))
		}
	}
	return parts
}

// auxiliaryTitle names files that are all auxiliary: "Examples and tooling".
func auxiliaryTitle(files []*file) string {
	var present [len(auxiliaryTitles)]bool
	for _, f := range files {
		present[f.auxiliary] = true
	}
	var names []string
	for kind, title := range auxiliaryTitles {
		if present[kind] {
			names = append(names, strings.ToLower(title))
		}
	}
	if len(names) > 2 {
		names = []string{names[0], "tooling"}
	}
	return words.Capital(listOf(names))
}

func productFiles(files []*file) int {
	count := 0
	for _, f := range files {
		if f.auxiliary == product {
			count++
		}
	}
	return count
}

// minProduct is the fewest boxes that make a picture without its utilities.
const minProduct = 4

// isMinor tells whether a part of the overview is listed under the picture: auxiliary code, or mere utilities.
func isMinor(p *part, all []*part) bool {
	isUtility := func(p *part) bool {
		return p.members == nil && isUtilityName(p.name) && servicesOf(p.files) == nil || p.shared && (p.title == sharedTitle || p.title == unusedTitle) || isMigrations(p.files)
	}
	others := slices.DeleteFunc(slices.Clone(all), func(other *part) bool { return allAuxiliary(other.files) || isUtility(other) })
	switch {
	case allAuxiliary(p.files):
		return len(others) > 0
	case !isUtility(p) || isEntry(p.files):
		return false
	}
	return len(others) >= minProduct && ratio(p.weight, totalWeight(all)) < much || len(unitsOf(join(all).files)) > 1 && p.shared
}

// isMigrations tells whether nearly all the files are the history of a schema, which runs before the product does.
func isMigrations(files []*file) bool {
	n := 0
	for _, f := range files {
		n += oneIf(trace.IsMigration(f.Path))
	}
	return n > 1 && ratio(n, len(files)) >= nearlyAll
}

// inAuxiliaryFolder tells whether a path lies in a folder that shows or tests the product, or that others gave to it.
func inAuxiliaryFolder(file string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(name string) bool {
		if name == "" {
			return false
		}
		kind := auxiliaryKind(name)
		return kind != product && kind != tooling || name == ".devcontainer" || name == "contrib"
	})
}

// allAuxiliary tells whether none of the files is part of the product.
func allAuxiliary(files []*file) bool {
	return len(files) > 0 && !slices.ContainsFunc(files, func(f *file) bool { return f.auxiliary == product })
}
