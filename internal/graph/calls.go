// Package graph answers what leads to what: between symbols by their calls, and between parts by their dependencies.
package graph

import (
	"iter"
	"strings"
	"sync"
	"sync/atomic"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/paths"
)

// Calls is the graph of a repository's symbols and their uses of each other. It is safe for parallel use.
type Calls struct {
	Index *index.Index

	bodies []atomic.Pointer[body] // by the file's Serial
	uses   sync.Map               // *link.Linker to func() *uses
}

// CallsOf is an index's graph. It binds the calls, and works the rest out when it is asked.
func CallsOf(ix *index.Index) *Calls {
	ix.Bind()
	return index.Derive(ix, func(ix *index.Index) *Calls {
		return &Calls{Index: ix, bodies: index.PerFile[atomic.Pointer[body]](ix)}
	})
}

// body sorts the uses of one file by the symbol that they stand in.
type body struct {
	top    *facts.Symbol
	refs   []facts.Ref
	starts []int32 // in refs: for the top of the file, then for each symbol, then the end
}

// isUse reports whether an expression is a call, or names one of the repository's symbols for any other reason than to call it.
func isUse(e facts.Expr) bool {
	return e.IsCall() || e.Op() != facts.Local && !e.Is(facts.Called|facts.Aliased) && e.Target() != nil
}

func (g *Calls) body(f *facts.File) *body {
	slot := &g.bodies[f.Serial]
	if slot.Load() == nil {
		slot.CompareAndSwap(nil, newBody(f))
	}
	return slot.Load()
}

func newBody(f *facts.File) *body {
	b := &body{top: &facts.Symbol{File: f, Line: 1, EndLine: f.Lines, Index: -1, Serial: -1}, starts: make([]int32, len(f.Symbols)+3)}
	refs := make([]facts.Ref, 0, len(f.Nodes)/nodesPerUse)
	for e := range f.All() {
		if isUse(e) {
			refs = append(refs, e.Ref)
			b.starts[f.Nodes[e.Ref].In+2]++
		}
	}
	for i := 1; i < len(b.starts); i++ {
		b.starts[i] += b.starts[i-1]
	}
	b.refs = make([]facts.Ref, len(refs))
	for _, ref := range refs {
		next := &b.starts[f.Nodes[ref].In+1]
		b.refs[*next] = ref
		*next++
	}
	return b
}

// nodesPerUse sizes a list of a file's uses so that it seldom has to grow.
const nodesPerUse = 3

// Top stands for the code of a file that lies in no symbol. It has no name.
func (g *Calls) Top(f *facts.File) *facts.Symbol { return g.body(f).top }

// IsTop reports whether a symbol is the Top of its file.
func IsTop(s *facts.Symbol) bool { return s.Index < 0 }

// In is the symbol that an expression stands in, or the Top of its file.
func (g *Calls) In(e facts.Expr) *facts.Symbol {
	if in := e.In(); in != nil {
		return in
	}
	return g.Top(e.File)
}

// Body yields, in order, the calls and other uses that stand in a symbol and not in one inside it.
func (g *Calls) Body(s *facts.Symbol) iter.Seq[facts.Expr] {
	return func(yield func(facts.Expr) bool) { g.eachInBody(s, yield) }
}

// The iterators here only call a function, so that they are inlined and a loop over one allocates nothing.
func (g *Calls) eachInBody(s *facts.Symbol, yield func(facts.Expr) bool) {
	b := g.body(s.File)
	for _, ref := range b.refs[b.starts[s.Index+1]:b.starts[s.Index+2]] {
		if !yield(s.File.Expr(ref)) {
			return
		}
	}
}

// Use is a call of a symbol, or any other mention.
type Use struct {
	At facts.Expr
	To *facts.Symbol
	// Possible marks a call that may run the symbol, through an interface or a variable.
	Possible bool
}

// Targets yields what an expression leads to: its target, the constructor or function behind that, and what a call may run instead.
func (g *Calls) Targets(e facts.Expr) iter.Seq[Use] {
	return func(yield func(Use) bool) { g.eachTarget(e, yield) }
}

func (g *Calls) eachTarget(e facts.Expr, yield func(Use) bool) {
	target, linker := e.Target(), g.Index.Linker(e.File)
	if e.IsOutside() || target != nil && !yield(Use{e, target, false}) {
		return
	}
	var possible []*facts.Symbol
	var runs *facts.Symbol
	if !e.IsCall() {
		if target != nil && target.Kind == facts.Method && e.Op() != facts.Declared {
			possible = linker.Overriders(target)
		}
	} else if possible = linker.Possible(e); target != nil && !target.Kind.IsFunction() {
		if runs = linker.Runs(e); runs != nil && !yield(Use{e, runs, false}) {
			return
		}
	}
	for _, s := range possible {
		if s != runs && !yield(Use{e, s, true}) {
			return
		}
	}
}

// Uses yields what a symbol's own code leads to.
func (g *Calls) Uses(s *facts.Symbol) iter.Seq[Use] {
	return func(yield func(Use) bool) { g.eachUse(s, yield) }
}

func (g *Calls) eachUse(s *facts.Symbol, yield func(Use) bool) {
	for e := range g.Body(s) {
		for use := range g.Targets(e) {
			if !yield(use) {
				return
			}
		}
	}
}

// Name is what to call a symbol in an answer, also if it has no name of its own.
func Name(s *facts.Symbol) string {
	switch {
	case IsTop(s):
		return paths.Base(s.File.Path)
	case s.Name == "":
		return strings.TrimPrefix(s.FullName+" (closure)", " ")
	}
	return s.FullName
}

// Start is where the program in a file starts: its main function, or else its Top.
func (g *Calls) Start(f *facts.File) *facts.Symbol {
	for _, s := range f.Symbols {
		if s.Is(facts.Main) && strings.EqualFold(s.Name, "main") {
			return s
		}
	}
	return g.Top(f)
}
