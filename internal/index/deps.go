package index

import (
	"cmp"
	"slices"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/parallel"
)

// Deps returns a mapped file's uses of other mapped files, sorted by To and Line.
// The slice is shared: do not change it.
func (ix *Index) Deps(path string) []facts.Dep { return ix.deps()[path] }

func (ix *Index) findDeps() map[string][]facts.Dep {
	ix.Bind()
	mapped := slices.DeleteFunc(slices.Clone(ix.Files), func(f *facts.File) bool { return !f.Mapped })
	found := make([][]facts.Dep, len(mapped))
	parallel.Each(len(mapped), func(i int) { found[i] = ix.onMap(withCalled(mapped[i], ix.namedBy(mapped[i]))) })
	all := make(map[string][]facts.Dep, len(mapped))
	for i, f := range mapped {
		all[f.Path] = found[i]
	}
	return all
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
