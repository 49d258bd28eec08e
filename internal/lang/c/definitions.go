package c

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/paths"
)

// isDeclared reports whether a file sees a declaration that is no symbol: one in a source file,
// or one that a macro may make in the header that belongs to the definition.
func (r *resolver) isDeclared(v *view, k key) bool {
	return slices.ContainsFunc(r.elsewhere[k], func(f *facts.File) bool { return r.sees(v).has(r.viewOf[f].number) }) ||
		slices.ContainsFunc(r.symbols[k], func(s *facts.Symbol) bool {
			return isLinked(s) && slices.ContainsFunc(r.viewOf[s.File].includes, func(header *view) bool {
				return r.sees(v).has(header.number) && stem(header.file.Path) == stem(s.File.Path)
			})
		})
}

// isLinked reports whether a symbol is a definition that other files can link to.
func isLinked(s *facts.Symbol) bool {
	return !s.Is(facts.Abstract|facts.Static) && !s.Kind.IsType() && s.Kind != facts.Const && !isMacro(s)
}

// defined adds the definitions to the declarations that a file sees.
func (r *resolver) defined(v *view, k key, seen []*facts.Symbol) link.Meaning {
	overloads := map[string][]*facts.Symbol{}
	var order []string
	for _, s := range r.symbols[k] {
		if isLinked(s) && (s.File.Role != facts.Test || v.file.Role == facts.Test) || !isPrototype(s) && !isMacro(s) && slices.Contains(seen, s) {
			params := parameterTypes(s)
			if overloads[params] == nil {
				order = append(order, params)
			}
			overloads[params] = append(overloads[params], s)
		}
	}
	var found []*facts.Symbol
	for _, params := range order {
		likeliest := r.likeliest(v, overloads[params], seen)
		if len(order) == 1 && isSpread(likeliest) {
			return link.Meaning{Symbols: likeliest, Ambiguous: true}
		}
		found = append(found, likeliest...)
	}
	// Prototypes stay for their default arguments, but are no target where there is no body.
	hasBody := found != nil
	for _, s := range seen {
		if isMacro(s) || isPrototype(s) && (!hasBody && !s.Kind.IsFunction() || hasBody && s.Kind.IsFunction() && v.file.Language != "c") {
			found = append(found, s)
		}
	}
	return link.Meaning{Symbols: found, Unknown: found == nil}
}

// parameterTypes tells the overloads of C++ apart.
func parameterTypes(s *facts.Symbol) (types string) {
	if s.File.Language == "cpp" {
		for _, param := range s.File.Exprs(s.Params) {
			types += param.X().Bare().Name() + ","
		}
	}
	return types
}

// likeliest narrows the definitions of one function, which are of several programs or platforms, to those that a file is linked with.
func (r *resolver) likeliest(v *view, all, declarations []*facts.Symbol) []*facts.Symbol {
	if !isSpread(all) {
		return all
	}
	declaredIn := func(fits func(header *facts.File) bool) bool {
		return slices.ContainsFunc(declarations, func(d *facts.Symbol) bool { return fits(d.File) })
	}
	for _, fits := range []func(f *facts.File) bool{
		func(f *facts.File) bool { return r.sees(v).has(r.viewOf[f].number) },
		func(f *facts.File) bool { return !f.Entry || !v.file.Entry },
		func(f *facts.File) bool { return r.together(v.file, f) },
		func(f *facts.File) bool {
			return declaredIn(func(header *facts.File) bool { return r.sees(r.viewOf[f]).has(r.viewOf[header].number) })
		},
		func(f *facts.File) bool {
			return declaredIn(func(header *facts.File) bool { return stem(header.Path) == stem(f.Path) })
		},
		func(f *facts.File) bool { return f.Role != facts.Test },
	} {
		if kept := slices.DeleteFunc(slices.Clone(all), func(s *facts.Symbol) bool { return !fits(s.File) }); len(kept) > 0 {
			all = kept
		}
	}
	return paths.Closest(v.file.Path, all, func(s *facts.Symbol) string { return s.File.Path })
}
