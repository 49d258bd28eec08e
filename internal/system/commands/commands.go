// Package commands finds what to type to run, build and test the project.
package commands

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/system/program"
)

// The purposes, in the order in which they are listed.
const run, build, test, lint = "run", "build", "test", "lint"

var purposes = []string{run, build, test, lint}

// A tool offers commands for a folder that has one of its files. They are in the order of preference.
var tools = []struct {
	files string
	read  func(*folder)
}{
	{"GNUmakefile Makefile makefile", (*folder).makefile},
	{"justfile Justfile .justfile", (*folder).justfile},
	{"Taskfile.yml Taskfile.yaml", (*folder).taskfile},
	{"go.mod", (*folder).golang},
	{"Cargo.toml", (*folder).cargo},
	{"pom.xml", (*folder).maven},
	{"build.gradle.kts build.gradle settings.gradle.kts settings.gradle", (*folder).gradle},
	{"*.sln *.slnx *.csproj", (*folder).dotnet},
	{"manage.py", (*folder).django},
	{"pyproject.toml tox.ini pytest.ini setup.py requirements.txt", (*folder).python},
	{"Gemfile", (*folder).ruby},
	{"composer.json", (*folder).composer},
	{"Package.swift", (*folder).swift},
	{"CMakeLists.txt", (*folder).cmake},
	{"package.json", (*folder).npm},
	{"compose.yaml compose.yml docker-compose.yml docker-compose.yaml", (*folder).compose},
}

const (
	// maxDepth reaches backend/ and services/orders/; what lies deeper is a part of something else.
	maxDepth = 2
	// maxFolders and maxForPurpose keep the list to what a newcomer reads.
	maxFolders, maxForPurpose = 12, 2
)

// isAuxiliary tells a file whose commands are not those of the project.
func isAuxiliary(file string) bool {
	const every = ^paths.Purpose(0)
	return paths.InFolderFor(file, every) || paths.InFolderNamed(file, "docker", "deps", "templates")
}

// folder is one that is being read, for one tool.
type folder struct {
	*program.Program
	dir, file string
	offered   []*facts.Command
}

// Find lists them, the most usual first.
func Find(p *program.Program) (found []*facts.Command) {
	type answer struct {
		tool    int
		purpose string
	}
	answered, folders := map[answer][]string{}, 0
	dirs, names := candidates(p)
	for _, dir := range dirs {
		var own []*facts.Command
		for i, tool := range tools {
			open := slices.DeleteFunc(slices.Clone(purposes), func(purpose string) bool {
				return slices.ContainsFunc(answered[answer{i, purpose}], func(outer string) bool { return paths.Within(outer, dir) })
			})
			for _, c := range offers(p, dir, names[dir], tool.files, tool.read) {
				if slices.Contains(open, c.Purpose) {
					answered[answer{i, c.Purpose}] = append(answered[answer{i, c.Purpose}], dir)
					own = append(own, c)
				}
			}
		}
		for _, purpose := range purposes {
			same := slices.DeleteFunc(slices.Clone(own), func(c *facts.Command) bool { return c.Purpose != purpose })
			found = append(found, same[:min(len(same), maxForPurpose)]...)
		}
		if len(own) > 0 {
			if folders++; folders == maxFolders {
				break
			}
		}
	}
	return found
}

// candidates lists the folders to read, the outer ones first, and the names of the files in each.
func candidates(p *program.Program) (dirs []string, names map[string][]string) {
	names = map[string][]string{}
	for _, f := range p.Index.Files {
		if strings.Count(f.Path, "/") > maxDepth || f.Role == facts.Vendored || strings.HasPrefix(paths.Dir(f.Path), ".") && paths.Dir(f.Path) != "." {
			continue
		}
		if dir := paths.Dir(f.Path); names[dir] != nil || !isAuxiliary(f.Path) {
			if names[dir] == nil {
				dirs = append(dirs, dir)
			}
			names[dir] = append(names[dir], paths.Base(f.Path))
		}
	}
	depth := func(dir string) int { return strings.Count(paths.Join(dir, "x"), "/") }
	slices.SortFunc(dirs, func(a, b string) int { return cmp.Or(depth(a)-depth(b), cmp.Compare(a, b)) })
	return dirs, names
}

func offers(p *program.Program, dir string, names []string, files string, read func(*folder)) []*facts.Command {
	for wanted := range strings.FieldsSeq(files) {
		for _, name := range names {
			if name == wanted || wanted[0] == '*' && strings.HasSuffix(name, wanted[1:]) {
				f := &folder{Program: p, dir: dir, file: paths.Join(dir, name)}
				read(f)
				return f.offered
			}
		}
	}
	return nil
}

// offer adds a command. One with a character that a shell would act on is left out, as names come from the repository.
func (f *folder) offer(purpose, text string, line int) {
	if !strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || strings.ContainsRune("\"#$&'()*;<>?[\\]`{|}~!", c) }) {
		f.offered = append(f.offered, &facts.Command{Purpose: purpose, Text: text, Dir: f.dir, Place: facts.Place{File: f.file, Line: line}})
	}
}

// usualNames are those of the tasks for each purpose, the most usual first.
var usualNames = map[string][]string{
	run:   {"dev", "start:dev", "run", "start", "serve", "server", "up"},
	build: {"build", "all", "default", "compile"},
	test:  {"test", "tests", "test:unit", "unit-test", "test-unit", "check"},
	lint:  {"lint"},
}

// offerTasks offers the most usual of some tasks for each purpose. They are given with their lines.
func (f *folder) offerTasks(runner string, tasks map[string]int) {
	for _, purpose := range purposes {
		for _, name := range usualNames[purpose] {
			// Only in make's tradition do these mean the build and the tests.
			if line, ok := tasks[name]; ok && (runner == "make" || !slices.Contains([]string{"all", "default", "check"}, name)) {
				f.offer(purpose, runner+" "+name, line)
				break
			}
		}
	}
}

func (f *folder) has(name string) bool { return f.Index.File(paths.Join(f.dir, name)) != nil }

// text is that of a file in the folder, or "" if it cannot be read.
func (f *folder) text(name string) string {
	text, _ := f.Index.Manifest(paths.Join(f.dir, name))
	return text
}

func (f *folder) own() string { return f.text(paths.Base(f.file)) }

// nearest is the first of some files that the folder, or the closest one around it, has.
func (f *folder) nearest(names ...string) string {
	for dir := range paths.Ancestors(f.file) {
		for _, name := range names {
			if f.Index.File(paths.Join(dir, name)) != nil {
				return name
			}
		}
	}
	return ""
}

// hasTests reports whether a test in one of the languages lies in the folder.
func (f *folder) hasTests(languages ...string) bool {
	return slices.ContainsFunc(f.Index.Files, func(file *facts.File) bool {
		return file.Role == facts.Test && slices.Contains(languages, file.Language) && paths.Within(f.dir, file.Path)
	})
}

// module is the folder's own, by the file that is being read.
func (f *folder) module() facts.Module {
	for _, m := range f.Index.Modules {
		if m.Manifest == f.file {
			return m
		}
	}
	return facts.Module{}
}
