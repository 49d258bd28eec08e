// Package lang is what the packages for each language are written against: how one describes
// itself, the Builder that its parser fills a file's facts with, and the Project that its linker sees.
package lang

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/lang/comment"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/words"
)

// Language says how omm reads one language.
type Language struct {
	Name       string
	Extensions []string // in lower case, with the dot
	// Interpreters name the programs whose #! line marks a script without an extension.
	Interpreters []string
	Syntax       comment.Syntax
	// Parse reads b.Src. Its result is cached, so it may look at nothing but that and b.File.Path.
	// Docs and signatures may be long: they are put on one line and cut afterwards.
	// It is nil for a language that is placed on the map but not parsed.
	Parse     func(b *Builder)
	Ecosystem *Ecosystem
	// Tests and Generated are the language's own conventions, as patterns for a file's name with at most one "*".
	Tests, Generated []string
	// TestsAreExact says that the build itself keeps files named as Tests out of the product.
	TestsAreExact bool
	// Role overrules the conventions for a path. It returns "" to leave it to them.
	Role func(path string) facts.Role
	// Hides reports whether an exported symbol is for its own package or module only, and no part of a library's API.
	Hides func(s *facts.Symbol) bool
	// NamesArguments says that a caller may pass any argument by its parameter's name.
	NamesArguments bool
	// TypesAreHints says that nothing holds a caller to the types that a signature states.
	TypesAreHints bool
}

// Ecosystem is a group of languages that use each other's code and share manifests.
type Ecosystem struct {
	// Link reads the manifests, adds the modules, and gives each import of files its Status,
	// Targets and Package; an import that it leaves alone is unresolved. It may add Implicit
	// imports, and set Entry, Public, Autoloaded and Role. files holds all of the ecosystem's
	// files in order; vendored and excluded ones have not been read. Ecosystems are linked in parallel.
	// It returns what finds names across files, which may be a Depender too.
	Link   func(p *Project, files []*facts.File) link.Resolver
	Traits link.Traits
	// IncludesText says that an import can name a file with any extension, which is then read in its importer's language.
	IncludesText bool
	// Reflection names the outside functions that call or load code by a computed name, each by the end of its dotted name.
	Reflection []string
	// Templates lists the extensions of the files that omm does not parse and that name its code.
	Templates []string
	// Implicit names the methods that the language itself calls, as patterns with at most one "*".
	Implicit []string
}

// Depender replaces the rule that a file depends on its imports' targets. Deps is called once calls are bound, in parallel.
type Depender interface {
	Deps(f *facts.File) []facts.Dep
}

// ImportDeps is that rule.
func ImportDeps(f *facts.File) (deps []facts.Dep) {
	for _, im := range f.Imports {
		for _, target := range im.Targets {
			deps = append(deps, facts.Dep{From: f.Path, To: target, Line: im.Line, Names: im.Names, TypeOnly: im.TypeOnly, Implicit: im.Implicit, InBody: im.InBody})
		}
	}
	return deps
}

var (
	// DoubtfulTestFolders are names that the product's own folders have, too.
	DoubtfulTestFolders = []string{"test", "spec", "specs", "fixtures", "e2e"}
	testFolders         = append([]string{"tests", "Tests", "testdata", "test-data", "test_data", "__tests__", "__test__", "__mocks__",
		"__fixtures__", "test-fixtures", "e2e-tests", "e2e_tests", "tests_e2e", "integration-tests", "integration_tests", "cypress"}, DoubtfulTestFolders...)
)

// HelpsTests reports whether a name or a path says that its code serves tests, as http-mock and test_helpers do.
// Such code is on the map, but is not what a newcomer is shown first.
func HelpsTests(name string) bool {
	return words.Has(name, "test", "tests", "testing", "testutil", "testutils", "conftest", "mock", "mocks")
}

// TestFolder is the outermost folder of file that is named as one for tests, or "".
func TestFolder(file string) (found string) {
	for dir := range paths.Ancestors(file) {
		if slices.Contains(testFolders, paths.Base(dir)) {
			found = dir
		}
	}
	return found
}
