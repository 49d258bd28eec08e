// Package program is what the rules for frameworks ask of the code: where a function is called or an
// annotation stands, where a value comes from, and what text it has. Rules see facts, never source text.
package program

import (
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/lang"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/strs"
)

// Program is the product's code, without its tests. It is safe for parallel use once Placeholder is set.
type Program struct {
	*graph.Calls
	// Files are the mapped files that were parsed.
	Files []*facts.File
	// Placeholder, if set, gives the Text of a value that reads a setting, such as "${DB_HOST}", or "".
	Placeholder func(Value) string

	calls     map[string][]facts.Expr // by the called name
	annotated map[string][]Annotation
	assigned  func() map[*facts.Symbol][]facts.Expr
	stored    func() map[storedKey][]facts.Expr
	imports   map[string]bool // every outside import, and each start of one
}

// New indexes the calls and annotations.
func New(g *graph.Calls) *Program {
	p := &Program{Calls: g, calls: map[string][]facts.Expr{}, annotated: map[string][]Annotation{}, imports: map[string]bool{}}
	p.assigned, p.stored = sync.OnceValue(p.findAssignments), sync.OnceValue(p.findStored)
	for _, f := range g.Index.Files {
		if !f.Mapped || g.Index.Linker(f) == nil {
			continue
		}
		p.Files = append(p.Files, f)
		for call := range f.Calls() {
			name := call.CalledName()
			p.calls[name] = append(p.calls[name], call)
		}
		for _, s := range f.Symbols {
			for _, a := range Annotations(s) {
				p.annotated[a.Name] = append(p.annotated[a.Name], a)
			}
		}
		for _, im := range f.Imports {
			if im.Status != facts.Resolved {
				p.addImport(im.Spec)
			}
		}
	}
	for _, m := range g.Index.Modules {
		for _, name := range m.Requires {
			p.addImport(name)
		}
	}
	return p
}

const separators = `./\:`

func (p *Program) addImport(spec string) {
	for end := len(spec); end > 0 && !p.imports[spec[:end]]; end = strings.LastIndexAny(spec[:end], separators) {
		p.imports[spec[:end]] = true
	}
}

// IsUnder reports whether a dotted name or a path is one of the packages, or lies in one.
func IsUnder(name string, packages ...string) bool {
	return slices.ContainsFunc(packages, func(pkg string) bool {
		return strings.HasPrefix(name, pkg) && (len(name) == len(pkg) || strings.IndexByte(separators+"([", name[len(pkg)]) >= 0)
	})
}

// Uses reports whether any file imports, or any manifest declares, one of the packages. It is cheap: ask it before a framework's rules.
func (p *Program) Uses(packages ...string) bool {
	return slices.ContainsFunc(packages, func(pkg string) bool { return p.imports[pkg] })
}

// Imports reports whether a file imports one of the packages.
func Imports(f *facts.File, packages ...string) bool {
	return slices.ContainsFunc(f.Imports, func(im facts.Import) bool { return IsUnder(im.Spec, packages...) })
}

// Declares reports whether the nearest module around a file requires one of the packages.
func (p *Program) Declares(f *facts.File, packages ...string) bool {
	nearest, found := -1, false
	for _, m := range p.Index.Modules {
		if paths.Within(m.Dir, f.Path) && len(m.Dir) >= nearest {
			found = found && len(m.Dir) == nearest || slices.ContainsFunc(m.Requires, func(name string) bool { return IsUnder(name, packages...) })
			nearest = len(m.Dir)
		}
	}
	return found
}

// Linker is that of the file.
func (p *Program) Linker(f *facts.File) *link.Linker { return p.Index.Linker(f) }

// Origin spells where an outside value comes from; see link.Linker.Origin. For a call, ask it of call.X().
func (p *Program) Origin(e facts.Expr) string { return p.Linker(e.File).Origin(e) }

// From reports whether a value comes from one of the outside packages.
func (p *Program) From(e facts.Expr, packages ...string) bool {
	return IsUnder(p.Origin(e), packages...)
}

// CallsOf lists the calls and constructions of the names, by name and then by file.
func (p *Program) CallsOf(names ...string) (calls []facts.Expr) {
	for _, name := range names {
		calls = append(calls, p.calls[name]...)
	}
	return calls
}

// Annotation is an annotation, attribute or decorator on a symbol.
type Annotation struct {
	facts.Expr        // a call, whose Args it has, or a name
	Name       string // the last part of what is written
	On         *facts.Symbol
}

// Annotations lists those of a symbol.
func Annotations(s *facts.Symbol) (all []Annotation) {
	for _, e := range s.File.Exprs(s.Annotations) {
		name := e.CalledName()
		if !e.IsCall() {
			name, _ = e.Dotted()
		}
		all = append(all, Annotation{e, strs.LastPart(name), s})
	}
	return all
}

// Annotated lists where the annotations of the names stand.
func (p *Program) Annotated(names ...string) (all []Annotation) {
	for _, name := range names {
		all = append(all, p.annotated[name]...)
	}
	return all
}

// AnnotationOn is the first of a symbol's annotations that has one of the names. s may be nil.
func AnnotationOn(s *facts.Symbol, names ...string) (Annotation, bool) {
	if s != nil {
		for _, a := range Annotations(s) {
			if slices.Contains(names, a.Name) {
				return a, true
			}
		}
	}
	return Annotation{}, false
}

// findAssignments lists what each field and variable is given apart from its declaration.
func (p *Program) findAssignments() map[*facts.Symbol][]facts.Expr {
	given := map[*facts.Symbol][]facts.Expr{}
	for _, f := range p.Files {
		for e := range f.All() {
			if e.Op() == facts.Assign && e.X().Op() != facts.Element && e.X().Target() != nil {
				given[e.X().Target()] = append(given[e.X().Target()], e.Arg(0))
			}
			if typ := e.Target(); e.IsCall() && typ != nil && typ.Kind.IsType() {
				for _, arg := range e.Args() {
					if arg.Op() != facts.Pair {
						continue
					}
					if field := p.Linker(f).Member(typ, arg.Name()); field != nil {
						given[field] = append(given[field], arg.X())
					}
				}
			}
		}
	}
	return given
}

// Assigned lists what a field or variable is given apart from its declaration. Do not change the list.
func (p *Program) Assigned(s *facts.Symbol) []facts.Expr { return p.assigned()[s] }

// Broken lists a manifest that cannot be parsed.
func Broken(file string, cause error) facts.Skip {
	return facts.Skip{Path: file, Reason: lang.Tidy(facts.BrokenManifest+": "+strs.FirstLine(cause.Error()), lang.MaxName)}
}
