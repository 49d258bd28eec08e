package index

import (
	"cmp"
	"slices"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/parallel"
)

// Deps returns a mapped file's uses of other mapped files, sorted by To and Line.
// The slice is shared: do not change it.
func (ix *Index) Deps(path string) []facts.Dep { return ix.deps()[path] }

// mapFiles marks what belongs on the map: source, and the generated code that it leads to.
func (ix *Index) mapFiles() {
	var mapped []*facts.File
	generated := map[*lang.Ecosystem]bool{}
	for _, f := range ix.Files {
		switch f.Role {
		case facts.Source:
			f.Mapped = true
			mapped = append(mapped, f)
		case facts.Generated:
			generated[EcosystemOf(f)] = true
		}
	}
	if len(mapped) == 0 { // a generated client, say, with nothing else
		for _, f := range ix.Files {
			if f.Mapped = f.Role == facts.Generated; f.Mapped {
				mapped = append(mapped, f)
			}
		}
	}
	var named [][]facts.Dep // for each of mapped, if there is generated code
	for len(generated) > 0 && len(named) < len(mapped) {
		wave := mapped[len(named):]
		deps := make([][]facts.Dep, len(wave))
		parallel.Each(len(wave), func(i int) {
			if generated[EcosystemOf(wave[i])] {
				deps[i] = ix.namedBy(wave[i])
			} else { // which needs no calls to be bound
				deps[i] = lang.ImportDeps(wave[i])
			}
		})
		named = append(named, deps...)
		for _, fileDeps := range deps {
			for _, d := range fileDeps {
				if to := ix.File(d.To); to != nil && to.Role == facts.Generated && !to.Mapped {
					to.Mapped = true
					mapped = append(mapped, to)
				}
			}
		}
	}

	ix.deps = sync.OnceValue(func() map[string][]facts.Dep {
		ix.Bind()
		found := make([][]facts.Dep, len(mapped))
		copy(found, named)
		parallel.Each(len(mapped), func(i int) {
			f := mapped[i]
			if !generated[EcosystemOf(f)] {
				found[i] = ix.namedBy(f)
			}
			found[i] = ix.onMap(withCalled(f, found[i]))
		})
		all := make(map[string][]facts.Dep, len(mapped))
		for i, f := range mapped {
			all[f.Path] = found[i]
		}
		return all
	})
}

// namedBy lists what a file imports or names.
func (ix *Index) namedBy(f *facts.File) []facts.Dep {
	if eco := ix.ecosystemOf[f.Serial]; eco != nil {
		if own, ok := eco.resolver.(lang.Depender); ok {
			ix.Bind()
			return own.Deps(f)
		}
	}
	return lang.ImportDeps(f)
}

// withCalled adds to a file's deps the other files whose methods it calls.
func withCalled(f *facts.File, deps []facts.Dep) []facts.Dep {
	byFile := make(map[string]int, len(deps))
	for i, d := range deps {
		byFile[d.To] = i
	}
	for call := range f.Calls() {
		target := call.Target()
		if target == nil || target.File == f || target.Kind != facts.Method {
			continue
		}
		at, ok := byFile[target.File.Path]
		if !ok {
			at, byFile[target.File.Path] = len(deps), len(deps)
			deps = append(deps, facts.Dep{From: f.Path, To: target.File.Path, Line: call.Line(), Implicit: true, InBody: true, Call: true})
		}
		if d := &deps[at]; d.Call && !slices.Contains(d.Names, target.FullName) {
			d.Names = append(d.Names, target.FullName)
		}
	}
	return deps
}

// onMap keeps the deps that lead to another mapped file, and sorts them.
func (ix *Index) onMap(deps []facts.Dep) []facts.Dep {
	deps = slices.DeleteFunc(deps, func(d facts.Dep) bool {
		to := ix.File(d.To)
		return to == nil || !to.Mapped || d.To == d.From
	})
	slices.SortFunc(deps, func(a, b facts.Dep) int { return cmp.Or(cmp.Compare(a.To, b.To), a.Line-b.Line) })
	return deps
}
