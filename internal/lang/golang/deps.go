package golang

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
)

// Deps implements lang.Depender. An import names a folder, so each use of a name leads to the file that declares it.
func (r *resolver) Deps(f *facts.File) (deps []facts.Dep) {
	imports := map[string]*facts.Import{} // by folder
	for i := range f.Imports {
		if im := &f.Imports[i]; im.Status == facts.Resolved && imports[im.Targets[0]] == nil {
			imports[im.Targets[0]] = im
		}
	}
	seen, byFile, used := map[*facts.Symbol]bool{}, map[*facts.File]int{}, map[string]bool{}
	for ref, target := range f.Targets {
		if target == nil || target == facts.Outside || target.File == f || target.Kind == facts.Field || seen[target] {
			continue
		}
		seen[target] = true
		for _, s := range r.withTwins(target) {
			dir := paths.Dir(s.File.Path)
			dep := facts.Dep{From: f.Path, To: s.File.Path, Line: f.Expr(facts.Ref(ref)).Line(), Implicit: true}
			if im := imports[dir]; im != nil {
				dep.Line, dep.Folder, dep.Implicit, used[dir] = im.Line, dir, false, true
			} else if dir != paths.Dir(f.Path) || s.File == f {
				continue
			}
			at, ok := byFile[s.File]
			if !ok {
				at, byFile[s.File], deps = len(deps), len(deps), append(deps, dep)
			}
			deps[at].Names = append(deps[at].Names, s.FullName)
		}
	}
	for i := range deps {
		slices.Sort(deps[i].Names)
		deps[i].Names = slices.Compact(deps[i].Names)
	}
	for dir, im := range imports {
		if p := r.packages[packageKey{dir, r.importable[dir]}]; p != nil && len(p.files) > 0 && !used[dir] {
			deps = append(deps, facts.Dep{From: f.Path, To: p.face().Path, Line: im.Line, Folder: dir})
		}
	}
	return deps
}

// withTwins adds to a top-level symbol those that stand in for it on other platforms.
func (r *resolver) withTwins(s *facts.Symbol) []*facts.Symbol {
	if s.Parent == nil && s.Kind != facts.Method && !s.File.Entry {
		if twins := r.packages[packageKey{paths.Dir(s.File.Path), s.File.Package}].declarations(s.Name, false); len(twins) > 1 {
			return twins
		}
	}
	return s.File.Symbols[s.Index:][:1]
}

// face is the file that stands for a package when an import uses no name of it.
func (p *goPackage) face() *facts.File {
	rank := func(f *facts.File) (rank int) {
		if !isTestFile(f) {
			rank += 4
		}
		if slices.ContainsFunc(f.Symbols, func(s *facts.Symbol) bool { return s.FullName == "init" }) {
			rank += 2
		}
		if strings.TrimSuffix(paths.Base(f.Path), ".go") == f.Package {
			rank++
		}
		return rank
	}
	return slices.MaxFunc(p.files, func(a, b *facts.File) int { return rank(a) - rank(b) })
}
