package python

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// A variable holds its last value within a branch, and outlives it: afterwards it holds what any branch left in it.

type assignment struct {
	name  string
	local facts.Ref
	arm   int // the number of the branch that made it, from 1 on, once that has ended
}

// bind gives a local variable a new value.
func (r *reader) bind(name string, line int, value facts.Ref) {
	r.Declare(name, line, 0, value)
	r.assigned = append(r.assigned, assignment{name: name, local: r.Lookup(name)})
}

// choice is a statement whose branches are being read.
type choice struct {
	from       int  // its first place in reader.assigned
	arms       int  // how many branches lead on to the code after it
	exhaustive bool // one of its branches always runs
}

func (r *reader) choice() choice { return choice{from: len(r.assigned)} }

// arm reads one branch. enter reports what holds at its start.
func (r *reader) arm(c *choice, kind facts.BlockKind, opener, head, body tree.Node, enter func()) {
	from := len(r.assigned)
	tree.Begin(r.Builder, kind, opener, head)
	enter()
	r.statements(body)
	r.End()
	if leaves(body) {
		r.assigned = r.assigned[:from]
		return
	}
	c.arms++
	for i := from; i < len(r.assigned); i++ {
		r.assigned[i].arm = c.arms
	}
}

// leaves reports whether a block ends its function.
func leaves(block tree.Node) bool {
	last := block.Last().Kind()
	return last == "return_statement" || last == "raise_statement"
}

// merge ends a choice.
func (r *reader) merge(c choice) {
	if len(r.assigned) == c.from {
		return
	}
	made := slices.Clone(r.assigned[c.from:])
	r.assigned = r.assigned[:c.from]
	type outcome struct {
		values []facts.Ref // the last of each branch
		arm    int
	}
	outcomes := map[string]outcome{}
	for _, a := range made {
		o := outcomes[a.name]
		if len(o.values) > 0 && o.arm == a.arm {
			o.values = o.values[:len(o.values)-1]
		}
		outcomes[a.name] = outcome{append(o.values, a.local), a.arm}
	}
	for _, a := range made {
		values := outcomes[a.name].values
		if values == nil {
			continue
		}
		if delete(outcomes, a.name); !c.exhaustive || len(values) < c.arms {
			values = slices.Insert(values, 0, r.Lookup(a.name))
		}
		r.bind(a.name, int(r.File.Nodes[a.local].Line), r.Either(values...))
	}
}

// maxTestDepth is how far into a condition a test of a type is looked for. Each link of a chain of "and" looks again.
const maxTestDepth = 4

// narrow gives variables the types that follow from whether a condition holds.
func (r *reader) narrow(condition tree.Node, holds bool, depth int) {
	if depth > maxTestDepth {
		return
	}
	switch first := condition.First(); condition.Kind() {
	case "parenthesized_expression":
		r.narrow(first, holds, depth+1)
	case "not_operator":
		r.narrow(first, !holds, depth+1)
	case "boolean_operator":
		if condition.Has("and") == holds {
			r.narrow(first, holds, depth+1)
			r.narrow(condition.Last(), holds, depth+1)
		}
	case "call":
		if subject := first.Next().First(); holds && first.Text() == "isinstance" && subject.Kind() == "identifier" && r.Lookup(subject.Text()) != 0 {
			if typ := r.classes(subject.Next()); typ != 0 {
				r.Declare(subject.Text(), subject.Line(), typ, 0)
			}
		}
	}
}

// classes reads the class, or the tuple of them, that isinstance or except is given.
func (r *reader) classes(n tree.Node) facts.Ref {
	if n.Kind() == "tuple" {
		return r.Either(n.Map(r.classes)...)
	}
	return r.typ(n)
}
