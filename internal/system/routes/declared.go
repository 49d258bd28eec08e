package routes

import (
	"cmp"
	"slices"
	"strings"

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
	configured Configured
	entries    []*facts.Entry
	seen       map[facts.Entry]bool
	apps       map[string]nestApp // by folder
}

// declared finds the routes that annotations, route files and the places of files declare.
func declared(p *program.Program, configured Configured) []*facts.Entry {
	l := &listing{Program: p, configured: configured, seen: map[facts.Entry]bool{}, apps: map[string]nestApp{}}
	l.annotated()
	l.razorPages()
	return l.entries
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
