package index

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// roles tells what each file is for. In order of weight: .gitattributes, the
// language's own rule, the folder, the name, the content.
type roles struct {
	p          *project
	attributes map[string][]attributeRule // by the folder of their file
}

func newRoles(p *project) *roles {
	r := &roles{p: p, attributes: map[string][]attributeRule{}}
	for _, file := range p.manifests(".gitattributes") {
		if text, ok := p.read(file); ok && strings.Contains(text, "linguist-") {
			r.attributes[dirOf(file)] = parseAttributes(text)
		}
	}
	return r
}

// byPath is a file's role as far as it can be told without reading it.
func (r *roles) byPath(f *File) Role {
	vendored, stated := r.attribute(f.Path, "linguist-vendored")
	var own Role
	if f.lang != nil && f.lang.role != nil {
		own = f.lang.role(f.Path)
	}
	if vendored || !stated && (own == Vendored || own == "" && inVendor(r.p, f.Path)) {
		return Vendored
	}
	if f.lang == nil {
		return Other
	}
	name := baseOf(f.Path)
	generated, stated := r.attribute(f.Path, "linguist-generated")
	switch {
	case generated:
		return Generated
	case own != "" && own != Vendored && (own != Generated || !stated):
		return own
	case matchesName(f.lang.tests, name), testFolder(f.Path) != "":
		return Test
	case !stated && (matchesName(f.lang.generated, name) || folderNamed(f.Path, "__generated__", "generated")):
		return Generated
	}
	return Source
}

// byContent is a file's role once it has been read.
func (r *roles) byContent(f *File) Role {
	role := f.Role
	if role == Other && f.lang != nil { // a script, known by its first line
		role = r.byPath(f)
	}
	if role == Source && f.problem == errBinary.Error() {
		return Other
	}
	if role == Source && f.generated {
		if _, stated := r.attribute(f.Path, "linguist-generated"); !stated {
			return Generated
		}
	}
	return role
}

// isDoubtful reports whether a test is one only by a name that the product's own files and folders have, too.
func isDoubtful(f *File) bool {
	if f.Role != Test || f.lang.role != nil && f.lang.role(f.Path) == Test {
		return false
	}
	folder := testFolder(f.Path)
	if matchesName(f.lang.tests, baseOf(f.Path)) {
		return folder == "" && !f.lang.testsAreExact
	}
	return folder != "test" && folder != "e2e" && slices.Contains(doubtfulTestFolders, baseOf(folder))
}

// testsNothing reports whether a file whose name ends as a test's does, such as a model LabTest, shows no sign of being one.
func testsNothing(f *File) bool {
	isSign := func(name string) bool {
		return containsAny(strings.ToLower(name), "test", "spec", "mock", "assert", "unit", "expect", "fixture")
	}
	if testFolder(f.Path) != "" || strings.HasPrefix(baseOf(f.Path), "test") || baseOf(f.Path) == "conftest.py" || f.Entry {
		return false
	}
	stem, declares := strings.ReplaceAll(firstPart(baseOf(f.Path)), "_", ""), false
	for _, s := range f.Symbols {
		own := strings.EqualFold(lastPart(s.Name), stem)
		if declares = declares || own; !own && isSign(lastPart(s.Name)) || isSign(strings.ReplaceAll(s.Signature, firstPart(s.Name), "")) {
			return false
		}
	}
	return declares && !slices.ContainsFunc(f.Imports, func(im Import) bool { return isSign(im.Spec) }) &&
		!slices.ContainsFunc(f.uses, func(u use) bool { return isSign(u.name) && !strings.EqualFold(firstPart(u.name), stem) })
}

// promoteImported turns doubtful tests back into source when source uses them: a framework's own testing package, say.
func (r *roles) promoteImported(p *project) {
	doubtful := map[string][]*File{} // by what an import names: the file, or in Go its folder
	for _, f := range p.files {
		if f.doubtful && f.Role == Test {
			doubtful[f.Path] = []*File{f}
			doubtful[dirOf(f.Path)] = append(doubtful[dirOf(f.Path)], f)
		}
	}
	if len(doubtful) == 0 {
		return
	}
	queue := slices.DeleteFunc(slices.Clone(p.files), func(f *File) bool { return f.Role != Source })
	for i := 0; i < len(queue); i++ {
		for _, im := range queue[i].Imports {
			for _, target := range im.Targets {
				for _, f := range doubtful[target] {
					if f.Role == Test {
						f.Role = Source
						f.Role = r.byContent(f)
						queue = append(queue, f)
					}
				}
			}
		}
	}
}

var (
	// doubtfulTestFolders are names that the product's own folders have, too.
	doubtfulTestFolders = []string{"test", "spec", "specs", "fixtures", "e2e"}
	testFolders         = append([]string{"tests", "Tests", "testdata", "test-data", "test_data", "__tests__", "__test__", "__mocks__",
		"__fixtures__", "test-fixtures", "e2e-tests", "e2e_tests", "integration-tests", "integration_tests", "cypress"}, doubtfulTestFolders...)
)

// testFolder is the outermost folder of file that is named as one for tests, or "".
func testFolder(file string) (found string) {
	for dir := range ancestors(file) {
		if slices.Contains(testFolders, baseOf(dir)) {
			found = dir
		}
	}
	return found
}

func folderNamed(file string, names ...string) bool {
	for dir := range ancestors(file) {
		if slices.Contains(names, baseOf(dir)) {
			return true
		}
	}
	return false
}

// inVendor reports whether a file lies in a folder of other projects' code.
func inVendor(p *project, file string) bool {
	for dir := range ancestors(file) {
		switch baseOf(dir) {
		case "node_modules", "bower_components", "jspm_packages", ".yarn", "site-packages", ".venv", "_vendor", "_vendored", "vendored",
			"third_party", "third-party", "thirdparty", "3rdparty", "Pods", "Carthage":
			return true
		case "deps":
			if dir == "deps" {
				return true
			}
		case "vendor":
			// Deep in a shop's code, a vendor is someone who sells.
			if parent := dirOf(dir); slices.Contains(vendorParents, baseOf(parent)) ||
				slices.ContainsFunc(vendorNeighbours, func(name string) bool { return p.hasFile(inDir(parent, name)) }) {
				return true
			}
		}
	}
	return false
}

var (
	vendorParents    = []string{".", "src", "lib", "libs", "js", "javascripts", "scripts", "css", "static", "assets", "public", "ext"}
	vendorNeighbours = []string{"go.mod", "package.json", "composer.json", "Gemfile", "Cargo.toml", "CMakeLists.txt", "Makefile", "pyproject.toml"}
)

// attributeRule is one attribute of one line of a .gitattributes file.
type attributeRule struct {
	pattern, name string
	value, stated bool // "!name" states nothing
}

func parseAttributes(text string) (rules []attributeRule) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		end := len(strings.Fields(line)[0])
		if line[0] == '"' {
			end, _ = quoteEnd(line, 0)
		}
		pattern := strings.Trim(line[:end], `"`)
		if !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		for field := range strings.FieldsSeq(line[end:]) {
			name, value, _ := strings.Cut(strings.TrimLeft(field, "-!"), "=")
			if strings.HasPrefix(name, "linguist-") {
				rules = append(rules, attributeRule{strings.TrimPrefix(pattern, "/"), name, field[0] != '-' && field[0] != '!' && value != "false", field[0] != '!'})
			}
		}
	}
	return rules
}

// attribute looks a file up as git does: the nearest .gitattributes wins, and in it the last line.
func (r *roles) attribute(file, name string) (value, stated bool) {
	if len(r.attributes) == 0 {
		return false, false
	}
	for dir := range ancestors(file) {
		for _, rule := range slices.Backward(r.attributes[dir]) {
			if rule.name == name && doublestar.MatchUnvalidated(rule.pattern, strings.TrimPrefix(file, dir+"/")) {
				return rule.value, rule.stated
			}
		}
	}
	return false, false
}
