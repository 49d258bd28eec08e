package c

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
)

// fileSet holds files by their numbers.
type fileSet []uint64

func (s fileSet) has(n int) bool { return s[n/64]&(1<<(n%64)) != 0 }

// view is what one file can see.
type view struct {
	file     *facts.File
	number   int
	includes []*view
	included bool
	// own holds the file and all that it includes. around adds all that is compiled together with it. Both are made on first use.
	own, around fileSet
	usings      map[string][]string
}

// sees holds a file and those that it includes, directly or not.
func (r *resolver) sees(v *view) fileSet {
	if v.own == nil {
		v.own = make(fileSet, len(r.views)/64+1)
		for stack := []*view{v}; len(stack) > 0; {
			top := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; !v.own.has(top.number) {
				v.own[top.number/64] |= 1 << (top.number % 64)
				stack = append(stack, top.includes...)
			}
		}
	}
	return v.own
}

// surroundings holds what the product's files that include a header see: it may use what they have declared before.
func (r *resolver) surroundings(v *view) fileSet {
	if v.around == nil {
		v.around = append(v.around, r.sees(v)...)
		for _, other := range r.views {
			if !other.included && (other.file.Role != facts.Test || v.file.Role == facts.Test) && r.sees(other).has(v.number) {
				for i, bits := range other.own {
					v.around[i] |= bits
				}
			}
		}
	}
	return v.around
}

// usings holds the using declarations that count in a file, by the name that they bring in.
func (r *resolver) usings(v *view) map[string][]string {
	if v.usings == nil && len(r.withUsings) > 0 {
		v.usings = map[string][]string{}
		for _, other := range r.withUsings {
			if !r.sees(v).has(other.number) {
				continue
			}
			for _, alias := range other.file.Aliases {
				if target := other.file.Expr(alias.Ref).Name(); target != "" && len(v.usings[alias.Name]) < maxUsings && !slices.Contains(v.usings[alias.Name], target) {
					v.usings[alias.Name] = append(v.usings[alias.Name], target)
				}
			}
		}
	}
	return v.usings
}

// maxUsings bounds the namespaces that each name is looked for in. Real files open a handful.
const maxUsings = 32

// isDefinition reports whether a symbol stands outside the headers, which alone state a library's API.
func isDefinition(s *facts.Symbol) bool { return !isHeader(s.File.Path) }

// isTrial knows a program that only tries the library out by its name, as test.c and example-ssl.c do.
func isTrial(file string) bool {
	return strs.HasAnyPrefix(paths.Base(file), "test", "example", "bench", "demo", "fuzz")
}

// markPublic marks a library's headers, and the files that define what they declare. A library keeps
// those in a folder include, or else is a repository with no program of its own.
func (r *resolver) markPublic() {
	hasProgram := false
	for _, v := range r.views {
		hasProgram = hasProgram || v.file.Entry && v.file.Role == facts.Source && !isTrial(v.file.Path) && !paths.InFolderFor(v.file.Path, paths.Examples|paths.Docs|paths.Benchmarks|paths.TestSupport)
	}
	for _, v := range r.views {
		if f := v.file; f.Role != facts.Test && isHeader(f.Path) && (!hasProgram || paths.InFolderNamed(f.Path, "include")) {
			f.Public = true
		}
	}
	for _, v := range r.views {
		for _, s := range v.file.Declarations {
			if v.file.Public || v.file.Role == facts.Test {
				break
			}
			key := keyOf(s)
			if s.Receiver != 0 {
				key.name = s.File.Expr(s.Receiver).Bare().Name()
				key.scope = s.Scope
			}
			for _, declared := range r.symbols[key] {
				v.file.Public = v.file.Public || s.Exported && declared.File.Public && isHeader(declared.File.Path)
			}
		}
	}
}
