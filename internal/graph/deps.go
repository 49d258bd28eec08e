package graph

import (
	"sync"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/set"
)

// Deps follows the deps between mapped files in both directions. It is safe for parallel use.
type Deps struct {
	ix   *index.Index
	into func() map[string][]facts.Dep
}

// NewDeps does no work until a dep is followed backwards.
func NewDeps(ix *index.Index) *Deps {
	return &Deps{ix, sync.OnceValue(func() map[string][]facts.Dep {
		into := map[string][]facts.Dep{}
		for _, f := range ix.Files {
			if f.Mapped {
				for _, dep := range ix.Deps(f.Path) {
					into[dep.To] = append(into[dep.To], dep)
				}
			}
		}
		return into
	})}
}

// Into lists the deps that lead to a file.
func (d *Deps) Into(file string) []facts.Dep { return d.into()[file] }

// Between is one arrow of a RollUp: the deps from one sorted set of files to another.
// It walks the smaller, since a small part often has an arrow to a huge one.
func (d *Deps) Between(from, to []string) (deps []facts.Dep) {
	walked, follow := from, d.ix.Deps
	if len(to) < len(from) {
		walked, follow = to, d.Into
	}
	for _, file := range walked {
		for _, dep := range follow(file) {
			if set.Has(to, dep.To) && set.Has(from, dep.From) {
				deps = append(deps, dep)
			}
		}
	}
	return deps
}
