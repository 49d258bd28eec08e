package routes

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// mark is one of a framework's annotations, or one of the project's own that stands for it.
type mark struct {
	program.Annotation
	// paths and methods are what the project's own annotation gives.
	paths, methods []string
}

// marks lists those of a symbol that have one of the names.
func (l *listing) marks(s *facts.Symbol, names string) (found []mark) {
	for _, a := range program.Annotations(s) {
		switch own := a.Target(); {
		case isOneOf(strings.TrimSuffix(a.Name, "Attribute"), names):
			found = append(found, mark{Annotation: a})
		case own == nil || names == "":
		case s.File.Language == "csharp":
			if m := l.derivedAttribute(a, ownType(own)); isOneOf(m.Name, names) {
				found = append(found, m)
			}
		case isOneOf(s.File.Language, jvmLanguages):
			for _, inner := range program.Annotations(ownType(own)) {
				if isOneOf(inner.Name, names) {
					m := mark{Annotation: a, methods: l.verbsIn(mark{Annotation: inner})}
					if m.paths = l.texts(program.Of(inner.Expr).Argument(0, "value", "path")); inner.Name == "RestController" {
						m.paths = nil
					}
					found = append(found, m)
				}
			}
		}
	}
	return found
}

func ownType(s *facts.Symbol) *facts.Symbol {
	if s.Is(facts.Constructor) && s.Parent != nil {
		return s.Parent
	}
	return s
}

// derivedAttribute reads an attribute class that extends one of ASP.NET's or provides a template. It has the name of the one that it stands for, or none.
func (l *listing) derivedAttribute(a program.Annotation, class *facts.Symbol) (m mark) {
	lineage, outside := l.lineage(class)
	for _, base := range outside {
		if name := strings.TrimSuffix(strs.LastPart(base), "Attribute"); name == "IRouteTemplateProvider" && m.Name == "" {
			m.Name = "Route"
		} else if name == "IActionHttpMethodProvider" {
			m.Name = "AcceptVerbs"
		} else if name == "Route" || name == "ApiController" || strings.HasPrefix(name, "Http") {
			m.Name = name
		}
	}
	if m.Name == "" {
		return m
	}
	m.Expr, m.On = a.Expr, a.On
	// Each constructor is given what the one below passes to it.
	call := program.Of(a.Expr)
	for _, typ := range lineage {
		for _, s := range l.Linker(typ.File).Members(typ) {
			if !s.Is(facts.Constructor) || call.In() != nil && call.In().Parent == typ {
				continue
			}
			if required := slices.IndexFunc(s.File.Items(s.Params), func(r facts.Ref) bool { return s.File.Expr(r).Arg(0).Ref != 0 }); call.NumArgs() > len(s.File.Items(s.Params)) || call.NumArgs() < required {
				continue
			}
			call = call.Calling(s, call.Expr)
			for e := range s.File.Calls() {
				if e.In() == s && e.X().Op() == facts.Super {
					call = call.With(e)
				}
			}
		}
	}
	property := func(name string) (values []program.Value) {
		if s := l.member(class, name); s != nil {
			for _, e := range append([]facts.Expr{s.File.Expr(s.Value)}, l.Assigned(s)...) {
				values = append(values, call.With(e))
			}
		}
		return values
	}
	templates := property("Template")
	if templates == nil {
		templates = []program.Value{call.Argument(0)}
	}
	for _, v := range templates {
		m.paths = append(m.paths, l.texts(v)...)
	}
	m.methods = l.methods(property("HttpMethods")...)
	return m
}

// pathsIn lists the paths that an annotation gives.
func (l *listing) pathsIn(style *annotations, a mark) (found []string) {
	if a.paths != nil || !a.IsCall() {
		return a.paths
	}
	call := program.Of(a.Expr)
	given := positional(call)
	if named := call.Argument(-1, strings.Fields(style.keys)...); named.Ref != 0 || a.Name == "AcceptVerbsAttribute" {
		given = []program.Value{named}
	} else if a.File.Language != "kotlin" {
		given = given[:min(1, len(given))]
	}
	for _, v := range given {
		if v.Op() == facts.Record && a.File.Language != "php" {
			v = v.Argument(-1, "path")
		}
		if v.Op() == facts.Record { // one for each locale
			for _, localized := range argumentsOf(v) {
				found = append(found, l.texts(localized)...)
			}
		} else {
			found = append(found, l.texts(v)...)
		}
	}
	return found
}

// verbsIn lists the HTTP methods that an annotation's name or arguments give.
func (l *listing) verbsIn(a mark) []string {
	name := strings.TrimPrefix(a.Name, "Http")
	for _, ending := range [...]string{"Attribute", "Mapping", "Exchange"} {
		name = strings.TrimSuffix(name, ending)
	}
	switch call := program.Of(a.Expr); {
	case a.methods != nil:
		return a.methods
	case name == "Sse":
		return []string{"GET"}
	case name == "AcceptVerbs":
		return l.methods(positional(call)...)
	case httpMethod(name) != "":
		return []string{httpMethod(name)}
	default:
		return l.methods(call.Argument(-1, "method", "methods"))
	}
}
