package routes

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/system/program"
)

// Configured fills in each ${key:default} of a text from the configuration of the service that runs a file.
type Configured func(file, text string) string

// maxDepth bounds the nesting of route tables, which may include themselves. Applications nest five deep at most.
const maxDepth = 12

// listing gathers the entries that a program declares.
type listing struct {
	*program.Program
	configured   Configured
	entries      []*facts.Entry
	seen         map[facts.Entry]bool
	apps         map[string]nestApp // by folder
	steps        int
	imports      []symfonyImport
	lowercase    func() bool
	operations   func() []operation
	servletRoots func() map[string]string
	skipped      []facts.Skip
}

// maxSteps bounds the rows that are read, since tables that each include the next twice have no end. The largest applications have some thousands.
const maxSteps = 100_000

// spend counts a row, and reports whether it may be read.
func (l *listing) spend() bool {
	l.steps++
	return l.steps <= maxSteps
}

// declared finds the routes that annotations, route files and the places of files declare.
func declared(p *program.Program, configured Configured) *listing {
	l := &listing{Program: p, configured: configured, seen: map[facts.Entry]bool{}, apps: map[string]nestApp{}}
	l.lowercase, l.operations, l.servletRoots = sync.OnceValue(l.setsLowercaseURLs), sync.OnceValue(l.findOperations), sync.OnceValue(l.findServletRoots)
	l.symfonyFiles()
	l.annotated()
	l.functionalRoutes()
	l.razorPages()
	l.rails()
	l.laravel()
	l.django()
	l.fileRoutes()
	l.pageTables()
	l.filePages()
	l.connexion()
	return l
}

func (l *listing) skip(file string, broken error) {
	l.skipped = append(l.skipped, program.Broken(file, broken))
}

// route adds an HTTP entry for each of the methods, or with none one that takes all.
func (l *listing) route(methods []string, path string, at facts.Place, handler *facts.Symbol) {
	if len(methods) == 0 {
		methods = []string{anyMethod}
	}
	for _, method := range methods {
		l.add(facts.Entry{Kind: facts.HTTP, Method: method, Name: path, Place: at, Handler: handler})
	}
}

func (l *listing) page(path string, at facts.Place, handler *facts.Symbol) {
	l.add(facts.Entry{Kind: facts.Page, Name: path, Place: at, Handler: handler})
}

func (l *listing) add(e facts.Entry) {
	if !l.seen[e] {
		l.seen[e] = true
		l.entries = append(l.entries, &e)
	}
}

// texts lists what a value spells, or each item of the list that it is.
func (l *listing) texts(v program.Value) (all []string) {
	for _, item := range l.Items(v) {
		for _, text := range l.Defaults(item) {
			all = append(all, withoutGaps(text))
		}
	}
	return all
}

func (l *listing) text(v program.Value) string { return cmp.Or(l.texts(v)...) }

// methods lists the HTTP methods that some values name.
func (l *listing) methods(values ...program.Value) []string { return methodsOf(l.Program, values) }

// member is the method or field that a type has or inherits. typ may be nil.
func (l *listing) member(typ *facts.Symbol, names ...string) *facts.Symbol {
	for _, name := range names {
		if typ == nil {
			break
		}
		if s := l.Linker(typ.File).Member(typ, name); s != nil {
			return s
		}
	}
	return nil
}

// lineage is a type and then the repository's types that it inherits from, with the names of the outside ones.
func (l *listing) lineage(typ *facts.Symbol) (own []*facts.Symbol, outside []string) {
	own, outside = l.Linker(typ.File).Bases(typ)
	return append([]*facts.Symbol{typ}, own...), outside
}

// moduleOf is the folder of the nearest manifest above a file.
func (l *listing) moduleOf(file string) string {
	dir := ""
	for _, m := range l.Index.Modules {
		if len(m.Dir) > len(dir) && paths.Within(m.Dir, file) {
			dir = m.Dir
		}
	}
	return dir
}

// positional lists the arguments of a call that have no name.
func positional(call program.Value) []program.Value {
	return slices.DeleteFunc(argumentsOf(call), func(v program.Value) bool { return v.Op() == facts.Pair })
}

// isOneOf reports whether a word is among those of a list with blanks between them.
func isOneOf(word, list string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}

func orEmpty(texts []string) []string {
	if len(texts) == 0 {
		return []string{""}
	}
	return texts
}

// classesBy lists the classes of a language under a key.
func (l *listing) classesBy(language string, key func(*facts.Symbol) string) map[string][]*facts.Symbol {
	classes := map[string][]*facts.Symbol{}
	for _, f := range l.Files {
		for _, s := range f.Declarations {
			if f.Language == language && s.Kind == facts.Class {
				classes[key(s)] = append(classes[key(s)], s)
			}
		}
	}
	return classes
}

// closestClass is the one nearest to a file, or nil.
func closestClass(from *facts.File, classes []*facts.Symbol) *facts.Symbol {
	return cmp.Or(paths.Closest(from.Path, classes, func(s *facts.Symbol) string { return s.File.Path })...)
}

// restActions are the routes of a resource, with each framework's name for their method.
var restActions = []struct {
	rails, laravel string
	methods        []string
	member, form   bool // it takes an id; it shows a form, at a path that ends with its name
}{
	{"index", "index", []string{"GET"}, false, false},
	{"create", "store", []string{"POST"}, false, false},
	{"new", "create", []string{"GET"}, false, true},
	{"show", "show", []string{"GET"}, true, false},
	{"edit", "edit", []string{"GET"}, true, true},
	{"update", "update", []string{"PUT", "PATCH"}, true, false},
	{"destroy", "destroy", []string{"DELETE"}, true, false},
}
