package index

import (
	"path"
	"slices"
	"strings"
)

// language says how omm reads one language. Each has a file that registers it.
type language struct {
	name       string
	extensions []string // in lower case, with the dot
	// interpreters name the programs whose #! line marks a script without an extension.
	interpreters []string
	syntax       syntax
	// extract fills a file's Imports, Symbols, Doc, Package, Entry, uses and problem.
	// Its result is cached, so it may look at nothing but src and f.Path. Texts
	// may be raw and long: they are redacted, put on one line and cut afterwards.
	// It is nil for a language that is placed on the map but not parsed.
	extract func(f *File, src string)
	// skims says that extract saves time on a skimmed file, whose facts are then cached apart.
	skims     bool
	ecosystem *ecosystem
	// tests and generated are the language's own conventions, as patterns for a
	// file's name with at most one "*". roles.go has those that all languages share.
	tests, generated []string
	// testsAreExact says that the build itself keeps files named as tests out of the product.
	testsAreExact bool
	// role overrules the conventions for a path. It returns "" to leave it to them.
	role func(path string) Role
}

// ecosystem is a group of languages that import each other and share manifests.
type ecosystem struct {
	// link reads the manifests, adds the modules, and gives each import of files
	// its Status, Targets and Package; an import that it leaves alone is unresolved.
	// It may add Implicit imports, and set Entry and Role. files holds all of the
	// ecosystem's files in order; vendored and excluded ones have not been read.
	// Ecosystems are linked in parallel.
	link func(p *project, files []*File)
	// deps, if set, replaces the rule that a file depends on its imports' targets.
	// The function that it returns is called for each file.
	deps func(files []*File) func(*File) []Dep
}

var (
	byExtension   = map[string]*language{}
	byInterpreter = map[string]*language{}
)

// register adds a language. One that is parsed wins over one that is not.
func register(l *language) {
	add := func(table map[string]*language, keys []string) {
		for _, key := range keys {
			if table[key] == nil || l.extract != nil {
				table[key] = l
			}
		}
	}
	add(byExtension, l.extensions)
	add(byInterpreter, l.interpreters)
}

func languageOf(file string) *language {
	return byExtension[strings.ToLower(path.Ext(file))]
}

// IsCode reports whether a file's name ends as those of a programming language do.
func IsCode(file string) bool {
	return languageOf(file) != nil
}

// scriptLanguage is the language that a script's #! line names, or nil.
func scriptLanguage(src string) *language {
	line, ok := strings.CutPrefix(firstLine(src), "#!")
	if !ok {
		return nil
	}
	for word := range strings.FieldsSeq(line) {
		if l := byInterpreter[strings.TrimRight(path.Base(word), "0123456789.")]; l != nil {
			return l
		}
	}
	return nil
}

// matchesName reports whether name fits one of the patterns, each with at most one "*".
func matchesName(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		_, ok := matchStar(pattern, name)
		return ok
	})
}

// matchStar matches s against a pattern with at most one "*", and returns what that stands for.
func matchStar(pattern, s string) (string, bool) {
	prefix, suffix, star := strings.Cut(pattern, "*")
	if !star {
		return "", pattern == s
	}
	rest, ok := strings.CutPrefix(s, prefix)
	if !ok {
		return "", false
	}
	return strings.CutSuffix(rest, suffix)
}
