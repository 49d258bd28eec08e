package index

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/all"
	"omm/internal/paths"
	"omm/internal/strs"

	"github.com/bmatcuk/doublestar/v4"
)

// roles tells what each file is for. In order of weight: .gitattributes, the
// language's own rule, the folder, the name, the content.
type roles struct {
	p          *lang.Project
	attributes map[string][]attributeRule // by the folder of their file
}

func newRoles(p *lang.Project) *roles {
	r := &roles{p: p, attributes: map[string][]attributeRule{}}
	for _, file := range p.Manifests(".gitattributes") {
		if text, ok := p.Read(file); ok && strings.Contains(text, "linguist-") {
			r.attributes[paths.Dir(file)] = parseAttributes(text)
		}
	}
	return r
}

// byPath is a file's role as far as it can be told without reading it.
func (r *roles) byPath(f *facts.File) facts.Role {
	vendored, stated := r.attribute(f.Path, "linguist-vendored")
	var own facts.Role
	l := all.Named(f.Language)
	if l != nil && l.Role != nil {
		own = l.Role(f.Path)
	}
	if vendored || !stated && (own == facts.Vendored || own == "" && r.p.InVendor(f.Path)) {
		return facts.Vendored
	}
	if l == nil {
		return facts.Other
	}
	name := paths.Base(f.Path)
	generated, stated := r.attribute(f.Path, "linguist-generated")
	switch {
	case generated:
		return facts.Generated
	case own != "" && own != facts.Vendored && (own != facts.Generated || !stated):
		return own
	case paths.MatchesName(l.Tests, name), lang.TestFolder(f.Path) != "":
		return facts.Test
	case !stated && (paths.MatchesName(l.Generated, name) || paths.InFolderNamed(f.Path, "__generated__", "generated")):
		return facts.Generated
	}
	return facts.Source
}

// byContent is a file's role once it has been read.
func (r *roles) byContent(f *facts.File) facts.Role {
	role := f.Role
	if role == facts.Other && f.Language != "" { // a script, known by its first line
		role = r.byPath(f)
	}
	if role == facts.Source && f.Problem == errBinary.Error() {
		return facts.Other
	}
	if role == facts.Source && f.LooksGenerated {
		if _, stated := r.attribute(f.Path, "linguist-generated"); !stated {
			return facts.Generated
		}
	}
	return role
}

// isDoubtful reports whether a test is one only by a name that the product's own files and folders have, too.
func isDoubtful(f *facts.File) bool {
	l := all.Named(f.Language)
	if f.Role != facts.Test || l.Role != nil && l.Role(f.Path) == facts.Test {
		return false
	}
	folder := lang.TestFolder(f.Path)
	if paths.MatchesName(l.Tests, paths.Base(f.Path)) {
		return folder == "" && !l.TestsAreExact
	}
	return folder != "test" && folder != "e2e" && slices.Contains(lang.DoubtfulTestFolders, paths.Base(folder))
}

// testsNothing reports whether a file whose name ends as a test's does, such as a model LabTest, shows no sign of being one.
func testsNothing(f *facts.File) bool {
	isSign := func(name string) bool {
		return strs.ContainsAny(strings.ToLower(name), "test", "spec", "mock", "assert", "unit", "expect", "fixture")
	}
	if lang.TestFolder(f.Path) != "" || strings.HasPrefix(paths.Base(f.Path), "test") || paths.Base(f.Path) == "conftest.py" || f.Entry {
		return false
	}
	stem, declares := strings.ReplaceAll(strs.FirstPart(paths.Base(f.Path)), "_", ""), false
	for _, s := range f.Declarations {
		own := strings.EqualFold(s.Name, stem)
		if declares = declares || own; !own && isSign(s.Name) || isSign(strings.ReplaceAll(s.Signature, strs.FirstPart(s.FullName), "")) {
			return false
		}
	}
	for e := range f.All() {
		if e.Op() == facts.Name && isSign(e.Name()) && !strings.EqualFold(strs.LastPart(strings.TrimPrefix(e.Name(), "::")), stem) {
			return false
		}
	}
	return declares && !slices.ContainsFunc(f.Imports, func(im facts.Import) bool { return isSign(im.Spec) })
}

// promoteImported turns doubtful tests back into source when source uses them: a framework's own testing package, say.
func (r *roles) promoteImported(p *lang.Project) {
	doubtful := map[string][]*facts.File{} // by what an import names: the file, or in Go its folder
	for _, f := range p.Files {
		if f.Doubtful && f.Role == facts.Test {
			doubtful[f.Path] = []*facts.File{f}
			doubtful[paths.Dir(f.Path)] = append(doubtful[paths.Dir(f.Path)], f)
		}
	}
	if len(doubtful) == 0 {
		return
	}
	queue := slices.DeleteFunc(slices.Clone(p.Files), func(f *facts.File) bool { return f.Role != facts.Source })
	for i := 0; i < len(queue); i++ {
		for _, im := range queue[i].Imports {
			for _, target := range im.Targets {
				for _, f := range doubtful[target] {
					if f.Role == facts.Test {
						f.Role = facts.Source
						f.Role = r.byContent(f)
						queue = append(queue, f)
					}
				}
			}
		}
	}
}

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
			end, _ = strs.QuoteEnd(line, 0)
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
	for dir := range paths.Ancestors(file) {
		for _, rule := range slices.Backward(r.attributes[dir]) {
			if rule.name == name && doublestar.MatchUnvalidated(rule.pattern, strings.TrimPrefix(file, dir+"/")) {
				return rule.value, rule.stated
			}
		}
	}
	return false, false
}
