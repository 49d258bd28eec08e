// Package entries finds the ways in that no other service of a system uses: commands, jobs, IPC, and GraphQL and tRPC operations.
package entries

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
	"omm/internal/words"
)

type finder struct {
	*program.Program
	found []*facts.Entry
}

// Find lists them, without their Service.
func Find(p *program.Program) []*facts.Entry {
	f := &finder{Program: p}
	for _, step := range []func(){
		f.commands, f.registered, f.annotated, f.classes, f.joinScheduledCommands, f.beatSchedules, f.tickers,
		f.resolverMaps, f.gqlgen, f.pythonSchemas, f.trpc, f.socketEvents,
	} {
		step()
	}
	return f.found
}

// add leaves out an entry whose name is not known.
func (f *finder) add(kind facts.EntryKind, method, name string, at facts.Place, handler *facts.Symbol) {
	if name != "" && !strings.Contains(name, "{") {
		f.found = append(f.found, &facts.Entry{Kind: kind, Method: method, Name: name, Place: at, Handler: handler})
	}
}

// outsideCalls lists the calls of some names that come from one of the packages.
func (f *finder) outsideCalls(packages []string, names ...string) []facts.Expr {
	if !f.Uses(packages...) {
		return nil
	}
	return slices.DeleteFunc(f.CallsOf(names...), func(call facts.Expr) bool { return call.Target() != nil || !f.From(call.X(), packages...) })
}

// runs is the first of some methods that a type has. A function stands for itself.
func (f *finder) runs(s *facts.Symbol, methods ...string) *facts.Symbol {
	for i := 0; s != nil && s.Kind.IsType() && i < len(methods); i++ {
		if method := f.Linker(s.File).Member(s, methods[i]); method != nil {
			return method
		}
	}
	return s
}

// extends reports whether a type inherits from an outside one whose name ends with one of some.
func (f *finder) extends(typ *facts.Symbol, names ...string) bool {
	if typ.Bases == 0 || !typ.Kind.IsType() {
		return false
	}
	_, outside := f.Linker(typ.File).Bases(typ)
	return slices.ContainsFunc(outside, func(base string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return base == name || strings.HasSuffix(base, "."+name) })
	})
}

// pairs lists those of the object literal that a value is, with what is spread into it.
func (f *finder) pairs(v program.Value, depth int) (all []program.Value) {
	for _, source := range f.Sources(v) {
		for _, item := range source.Args() {
			if source.Op() == facts.Record && item.Op() == facts.Pair {
				all = append(all, source.With(item))
			} else if source.Op() == facts.Record && depth < maxSpreads {
				all = append(all, f.pairs(source.With(item), depth+1)...)
			}
		}
	}
	return all
}

// maxSpreads bounds the objects that are spread into each other, of which one may hold itself.
const maxSpreads = 3

func firstWord(text string) string {
	for word := range strings.FieldsSeq(text) {
		return word
	}
	return ""
}

// camel is the name that GraphQL libraries make of one written with underscores.
func camel(name string) string {
	parts := strings.Split(name, "_")
	for i, part := range parts {
		if i > 0 {
			parts[i] = words.Capital(part)
		}
	}
	return strings.Join(parts, "")
}
