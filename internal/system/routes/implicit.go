package routes

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// openBlocks lists the groups whose function is running when a call is made.
func (w *walk) openBlocks(v program.Value, depth int) (found []router) {
	const maxCallers = 3 // functions between a group and its routes
	for s := v.In(); s != nil; s = s.Parent {
		if w.passed[s] && s.Params == 0 {
			return []router{{root: root{symbol: s}, at: v}}
		}
	}
	if f := v.In(); f != nil && depth < maxCallers {
		for _, caller := range w.p.Callers(f) {
			if w.visits++; w.visits < maxVisits {
				found = append(found, w.openBlocks(v.Calling(f, caller), depth+1)...)
			}
		}
	}
	return found
}

// around gives the router of the block, function or class that a call stands in.
func (w *walk) around(v program.Value, s *facts.Symbol) (found []router) {
	for s != nil && !w.passed[s] && s.Kind == facts.Closure {
		s = s.Parent
	}
	if s == nil {
		return []router{{root: root{made: v.File.Expr(0)}, at: v}}
	}
	if !w.passed[s] && s.Kind.IsFunction() {
		if owner := w.p.Linker(s.File).Owner(s); owner != nil && (s.Receiver == 0 || s.File.Expr(s.Receiver).Target() != nil) {
			return []router{{root: root{symbol: owner}, at: v}}
		}
		for _, caller := range w.callers(s) {
			if w.visits++; w.visits > maxVisits || slices.Contains(w.path, caller) {
				continue
			}
			w.path = append(w.path, caller)
			if at := v.Calling(s, caller); caller.Receiver().Ref != 0 && caller.Receiver().Op() != facts.Self {
				found = append(found, w.routers(at.With(caller.Receiver()))...)
			} else {
				found = append(found, w.around(at, caller.In())...)
			}
			w.path = w.path[:len(w.path)-1]
		}
	}
	if len(found) == 0 {
		return []router{{root: root{symbol: s}, at: v}}
	}
	return found
}

// callers adds to a function's those that are unbound because their receiver is a block's, whose type only the framework states.
func (w *walk) callers(s *facts.Symbol) []facts.Expr {
	calls := w.p.Callers(s)
	if isRouterType(s.File.Expr(s.Receiver)) {
		for _, e := range w.p.CallsOf(s.Name) {
			if e.Target() == nil && e.Receiver().Ref == 0 && (e.File.Package == s.File.Package || program.Imports(e.File, s.File.Package)) {
				calls = append(calls, e)
			}
		}
	}
	return calls
}
