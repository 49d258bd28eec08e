package outline

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/words"
)

// aside is a kind of code that stands beside the product.
type aside int

const (
	product aside = iota
	examples
	docs
	testSupport
	tooling
)

var asideTitles = [...]string{
	examples: "Examples", docs: "Documentation", testSupport: "Test support", tooling: "Tooling",
}

var asidePurposes = [...]paths.Purpose{examples: paths.Examples, docs: paths.Docs, testSupport: paths.TestSupport | paths.Benchmarks, tooling: paths.Tooling}

// asideFolders are further names, too often the product's own for any rule that does not check the imports.
var asideFolders = [...]map[string]bool{
	examples:    set.Words("cookbook playground playgrounds showcase starters"),
	docs:        set.Words("website www site man"),
	testSupport: set.Words("t acceptance benchsuite jmh perf fuzzing evals"),
	tooling:     set.Words("script tooling ci build buildsrc build-logic xtask gradle cmake dev devtools snap debian release docker deploy utils util misc extra extras"),
}

// A word of a longer name can be enough: dev-docs, integration_tests, docs_src.
var telling = set.Words("example examples samples docs tests test testing e2e benchmarks bench fuzz scripts playground")

// doubtful folders are often the product's, so they are tooling only where imports could have shown it.
var doubtful = set.Words("utils util misc contrib extra extras tools")

var notTestKits = set.Words("latest contest contests attest protest testimonial testimonials mockup mockups")

var buildFiles = set.Words("setup noxfile conftest build gulpfile gruntfile magefile fabfile rakefile dangerfile install configure gradlew mvnw flake")

// markAsides finds the examples, docs, test support and tooling. A name
// only raises the suspicion: what the product imports is part of the product.
func markAsides(files []*file) {
	type verdict struct {
		kind  aside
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
	if suspected*30 >= weigh(files)*29 {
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
		if used*10 < len(v.files) && (linked || !doubtful[v.files[0].dir.name]) {
			for _, f := range v.files {
				f.aside, f.asideOf = v.kind, v.of
			}
		}
	}
}

// suspect finds the outermost folder, or else the file itself, whose name and
// place are those of an aside, and the folder that it stands in.
func suspect(f *file) (key any, kind aside, of *folder) {
	if (f.dir.isHome() || holders[f.dir.name] && isTypings(f)) && isBuildFile(f) || f.stem == "module-info" || f.Entry && f.Language == "go" && f.dir.library {
		key, kind, of = f, tooling, f.dir
	}
	for d := f.dir; d.parent != nil; d = d.parent {
		switch k := asideKind(d.name); {
		case k != product && d.parent.isHome():
			key, kind, of = d, k, d.parent
		case k == examples && !packageLanguages[f.Language] || k == testSupport && d.parent.name == "src" || isTestKit(d.name): // com.example is a package
			key, kind, of = d, cmp.Or(k, testSupport), d.parent
		case d.parent.isHome() && d.scripts == d.count && !isSourceRoot(d.name):
			key, kind, of = d, tooling, d.parent
		}
	}
	return key, kind, of
}

// isTestKit knows names such as testutil, httptest, mocks and e2e.
func isTestKit(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc([]string{"test", "tests", "mock", "mocks", "e2e"}, func(word string) bool {
		return strings.HasPrefix(name, word) || strings.HasSuffix(name, word)
	}) && !notTestKits[name]
}

func asideKind(name string) aside {
	if name[0] == '.' {
		return tooling
	}
	name = strings.ToLower(strings.Trim(name, "_"))
	for kind, names := range asideFolders {
		is := func(name string) bool { return names[name] || paths.PurposeOf(name)&asidePurposes[kind] != 0 }
		if is(name) || slices.ContainsFunc(words.Lower(name), func(w string) bool { return telling[w] && is(w) }) {
			return aside(kind)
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

// setAside takes out the asides that stand in the files' own folder or above it.
// Those further down stay with the folders that they belong to.
func setAside(files []*file) (core, asides []*file) {
	if len(files) == 0 {
		return nil, nil
	}
	dir := commonFolder(files)
	for _, f := range files {
		if f.aside != product && f.asideOf.holds(dir) {
			asides = append(asides, f)
		} else {
			core = append(core, f)
		}
	}
	return core, asides
}

// byKind makes a part of each kind of aside.
func byKind(asides []*file) []*part {
	var kinds [len(asideTitles)][]*file
	for _, f := range asides {
		kinds[f.aside] = append(kinds[f.aside], f)
	}
	var parts []*part
	for kind, own := range kinds {
		if len(own) > 0 {
			parts = append(parts, newPart(own, asideTitles[kind]))
		}
	}
	return parts
}

// asideTitle names files that are all asides: "Examples and tooling".
func asideTitle(files []*file) string {
	var present [len(asideTitles)]bool
	for _, f := range files {
		present[f.aside] = true
	}
	var names []string
	for kind, title := range asideTitles {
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
		if f.aside == product {
			count++
		}
	}
	return count
}

// minProduct is the fewest boxes that make a picture without its utilities.
const minProduct = 4

// isMinor tells whether a part of the overview is listed under the picture: an aside, or mere utilities.
func isMinor(p *part, all []*part) bool {
	isUtility := func(p *part) bool {
		return p.members == nil && isUtilityName(p.name) && servicesOf(p.files) == nil || p.shared && p.title == sharedTitle
	}
	others := slices.DeleteFunc(slices.Clone(all), func(other *part) bool { return allAside(other.files) || isUtility(other) })
	switch {
	case allAside(p.files):
		return len(others) > 0
	case !isUtility(p) || isEntry(p.files):
		return false
	}
	return len(others) >= minProduct && p.weight*3 < totalWeight(all) || len(unitsOf(join(all).files)) > 1 && p.shared
}

// isBeside tells whether a path lies in a folder that shows or tests the product, or that others gave to it.
func isBeside(file string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(name string) bool {
		if name == "" {
			return false
		}
		kind := asideKind(name)
		return kind != product && kind != tooling || name == ".devcontainer" || name == "contrib"
	})
}

// allAside tells whether none of the files is part of the product.
func allAside(files []*file) bool {
	return len(files) > 0 && !slices.ContainsFunc(files, func(f *file) bool { return f.aside == product })
}
