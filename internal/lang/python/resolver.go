package python

import (
	"cmp"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/paths"
	"omm/internal/set"
)

// fixturesSpec stands for the pytest fixtures that a file sees, as if they were a module.
const fixturesSpec = "<fixtures>"

// Module implements link.Resolver.
func (l *linker) Module(f *facts.File, spec string) link.Meaning {
	if spec == fixturesSpec {
		return link.Meaning{Namespace: fixtures{l, f}}
	}
	at := l.locate(f.Path, spec)
	switch {
	case l.modules[at] != "":
		return l.moduleAt(at)
	case at != "" && l.folders[at], at == "" && l.namespaces[spec]:
		return link.Meaning{Namespace: namespacePackage{l, f, spec}}
	case at == "":
		return link.Meaning{External: spec}
	}
	return link.Meaning{Unknown: true}
}

// moduleAt is the module or package that has a path, without its extension.
func (l *linker) moduleAt(at string) link.Meaning {
	if l.modules[at] == "" && !l.folders[at] {
		return link.Meaning{}
	}
	return link.Meaning{File: l.project.File(l.modules[at]), Namespace: moduleRest{l, at}}
}

// moduleRest is what a module has besides the names in its file: submodules, and what only its stub declares.
type moduleRest struct {
	*linker
	at string
}

func (m moduleRest) Member(name string) link.Meaning {
	if inner := m.moduleAt(paths.Join(m.at, name)); inner.Found() {
		return inner
	}
	return link.Meaning{Symbols: m.namesOf(m.project.File(m.modules[m.at] + "i")).top[name]}
}

// namespacePackage has no file of its own. Its modules may lie in several projects, and outside.
type namespacePackage struct {
	*linker
	from *facts.File
	spec string
}

func (p namespacePackage) Member(name string) link.Meaning {
	if strings.HasSuffix(p.spec, ".") {
		return p.Module(p.from, p.spec+name)
	}
	return p.Module(p.from, p.spec+"."+name)
}

// fixtures are those of a test's own file, then those of each conftest.py above it.
type fixtures struct {
	*linker
	from *facts.File
}

func (x fixtures) Member(name string) link.Meaning {
	found := x.namesOf(x.from).fixtures[name]
	for dir := range paths.Ancestors(x.from.Path) {
		if found == nil {
			found = x.namesOf(x.project.File(paths.Join(dir, "conftest.py"))).fixtures[name]
		}
	}
	return link.Meaning{Symbols: found}
}

// fileNames are the tables that few files need.
type fileNames struct {
	top, fixtures map[string][]*facts.Symbol
}

// namesOf makes them on first use. f may be nil.
func (l *linker) namesOf(f *facts.File) fileNames {
	names, ok := l.fileNames[f]
	if ok || f == nil {
		return names
	}
	names = fileNames{top: map[string][]*facts.Symbol{}, fixtures: map[string][]*facts.Symbol{}}
	for i, s := range f.Symbols {
		if s.Parent != nil {
			continue
		}
		names.top[s.Name] = link.Add(names.top[s.Name], f.Symbols[i:])
		for _, decorator := range f.Exprs(s.Annotations) {
			if decorator.Name() == "fixture" || decorator.IsCall() && decorator.CalledName() == "fixture" {
				names.fixtures[cmp.Or(decorator.Pair("name").Name(), s.Name)] = f.Symbols[i : i+1]
			}
		}
	}
	l.fileNames[f] = names
	return names
}

// Lookup implements link.Resolver, for a name that its file neither declares nor imports by name.
func (l *linker) Lookup(f *facts.File, _, name string) link.Meaning {
	if builtins()[name] || strings.HasSuffix(name, "Error") && builtinErrors()[strings.TrimSuffix(name, "Error")] {
		return link.Meaning{External: "builtins." + name}
	}
	if module := l.starred[f]; module != "" {
		return link.Meaning{External: module + "." + name}
	}
	return link.Meaning{Unknown: true}
}

var builtins = sync.OnceValue(func() map[string]bool {
	return set.Words(`__import__ __name__ __file__ __doc__ abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod
		compile complex delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex id
		input int isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow print property quit range repr
		reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip basestring long raw_input unicode xrange
		BaseException BaseExceptionGroup Exception ExceptionGroup GeneratorExit KeyboardInterrupt NotImplemented StopAsyncIteration StopIteration
		SystemExit Warning DeprecationWarning FutureWarning PendingDeprecationWarning ResourceWarning RuntimeWarning UserWarning`)
})

// builtinErrors are the names that end in "Error", without that.
var builtinErrors = sync.OnceValue(func() map[string]bool {
	return set.Words(`Arithmetic Assertion Attribute BlockingIO BrokenPipe Buffer ChildProcess Connection ConnectionAborted ConnectionRefused
		ConnectionReset EOF Environment FileExists FileNotFound FloatingPoint IO Import Indentation Index Interrupted IsADirectory Key Lookup Memory
		ModuleNotFound Name NotADirectory NotImplemented OS Overflow Permission ProcessLookup Recursion Reference Runtime Syntax System Timeout Type
		UnboundLocal Unicode UnicodeDecode UnicodeEncode Value ZeroDivision`)
})
