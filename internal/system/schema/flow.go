package schema

import (
	"slices"

	"omm/internal/facts"
)

// flow says where each of a file's expressions goes: which others are made of it.
type flow struct {
	file     *facts.File
	first    []int32 // by Ref, a place in links
	links    []flowLink
	declared map[*facts.Symbol]facts.Expr
	holders  map[facts.Ref]*facts.Symbol // the variable that is set to an expression, or the function that returns it
}

type flowLink struct {
	to   facts.Ref
	next int32
}

func (r *reader) flowOf(f *facts.File) *flow {
	if known := r.flows[f]; known != nil {
		return known
	}
	fl := &flow{f, make([]int32, len(f.Nodes)+1), make([]flowLink, 1, len(f.Nodes)+1), map[*facts.Symbol]facts.Expr{}, map[facts.Ref]*facts.Symbol{}}
	for _, s := range f.Symbols {
		fl.holders[s.Value] = s
	}
	for ref := facts.Ref(len(f.Nodes) - 1); ref > 0; ref-- {
		link := func(part facts.Ref) {
			if part != 0 {
				fl.links = append(fl.links, flowLink{ref, fl.first[part]})
				fl.first[part] = int32(len(fl.links) - 1)
			}
		}
		e := f.Expr(ref)
		if s := e.Symbol(); s != nil {
			fl.declared[s] = e
		}
		link(e.X().Ref)
		for _, arg := range f.Items(f.Nodes[ref].Args) {
			link(arg)
		}
	}
	r.flows[f] = fl
	return fl
}

// users lists the expressions that have e as a part, in order.
func (fl *flow) users(e facts.Expr) (users []facts.Expr) {
	for at := fl.first[e.Ref]; at != 0; at = fl.links[at].next {
		users = append(users, fl.file.Expr(fl.links[at].to))
	}
	return users
}

// parent is the first of the users.
func (fl *flow) parent(e facts.Expr) facts.Expr {
	return fl.file.Expr(fl.links[fl.first[e.Ref]].to)
}

// around is the parent or else the closure that e stands in. It always comes after e.
func (fl *flow) around(e facts.Expr) facts.Expr {
	if parent := fl.parent(e); parent.Ref > e.Ref {
		return parent
	}
	if closure := fl.declared[e.In()]; closure.Ref > e.Ref {
		return closure
	}
	return fl.file.Expr(0)
}

// chained is the call that is made on the result of e, as b() is in a().b().
func (fl *flow) chained(e facts.Expr) facts.Expr {
	at := fl.parent(e)
	if at.Op() == facts.Member {
		if at = fl.parent(at); at.Op() == facts.Generic {
			at = fl.parent(at)
		}
		if at.IsCall() && at.Receiver() == e {
			return at
		}
	}
	return fl.file.Expr(0)
}

// maxFlow bounds the expressions that one string is followed through.
const maxFlow = 256

// runners follows SQL from where it is written to the calls that run it, through variables, constants and the functions
// that return it. It stays out of the functions that it is passed to: a helper that runs anything reads no table of its own.
func (r *reader) runners(sql facts.Expr) (calls []facts.Expr, certain bool) {
	var passed []facts.Expr
	queue := []facts.Expr{sql}
	push := func(e facts.Expr) {
		if len(queue) < maxFlow && !slices.Contains(queue, e) {
			queue = append(queue, e)
		}
	}
	pushUses := func(s *facts.Symbol) {
		for _, use := range r.Users(s) {
			if use.At.File.Mapped && !use.At.Is(facts.Written) {
				push(use.At)
			}
		}
	}
	for i := 0; i < len(queue); i++ {
		e := queue[i]
		if in := r.flowOf(e.File).holders[e.Ref]; in != nil && (len(passed) == 0 || !in.Kind.IsFunction()) {
			pushUses(in)
		}
		for _, user := range r.flowOf(e.File).users(e) {
			switch {
			case user.Op() == facts.Assign && user.X().Target() != nil:
				pushUses(user.X().Target())
			case !user.IsCall():
				push(user)
			case isRunner(user):
				calls = append(calls, user)
			case user.Target() != nil && user.X() != e:
				passed = append(passed, user)
			default:
				push(user)
			}
		}
	}
	if calls != nil {
		return calls, true
	}
	return passed, false
}
