package diff

import (
	"slices"

	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/set"
	"omm/internal/system"
)

// target is something outside the process that a flow reaches.
type target struct {
	kind          facts.EffectKind
	name, service string
}

// targetOf gives what a reviewer would call an effect. Files, and a database with no table known, say too little.
// Other people's services count as one: which of them a shared client calls is too unsure to hold each entry to it.
func targetOf(s *facts.System, e facts.Effect) (t target, ok bool) {
	switch e.Kind {
	case facts.Requests:
		if slices.ContainsFunc(s.Services, func(to *facts.Service) bool { return to.Name == e.Service && to.Kind == facts.OutsideService }) {
			return target{kind: e.Kind}, true
		}
		return target{kind: e.Kind, service: e.Service}, true
	case facts.Files:
		return t, false
	}
	return target{kind: e.Kind, name: e.Name}, e.Name != "" || e.Kind == facts.Runs
}

func (t target) String() string {
	switch {
	case t.kind == facts.Requests && t.service == "":
		return "makes an outside request"
	case t.kind == facts.Requests:
		return "calls " + t.service
	case t.kind == facts.Runs && t.name == "":
		return "runs a program"
	}
	return string(t.kind) + " " + t.name
}

// flows holds, for each handler, the targets that it leads to and a call that reaches each.
type flows map[*facts.Symbol]map[target]facts.Place

// readFlows walks forward from all handlers at once, and then back from each target, so that no code is walked once for each entry.
func readFlows(ix *index.Index, s *facts.System) flows {
	calls, all := graph.CallsOf(ix), flows{}
	callers, sources := map[*facts.Symbol][]*facts.Symbol{}, map[target][]facts.Expr{}
	var queue []*facts.Symbol
	for _, handler := range system.Handlers(s.Entries) {
		if all[handler] == nil {
			all[handler], callers[handler], queue = map[target]facts.Place{}, nil, append(queue, handler)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for e := range calls.Body(queue[0]) {
			for _, effect := range s.Effects[e] {
				if t, ok := targetOf(s, effect); ok {
					sources[t] = append(sources[t], e)
				}
			}
			for use := range calls.Targets(e) {
				if !use.To.Kind.IsFunction() || use.To.File.Role == facts.Test {
					continue
				}
				if _, seen := callers[use.To]; !seen {
					queue = append(queue, use.To)
				}
				callers[use.To] = append(callers[use.To], queue[0])
			}
		}
	}
	for t, exprs := range sources {
		seen := map[*facts.Symbol]bool{}
		for _, e := range exprs {
			for back := []*facts.Symbol{calls.In(e)}; len(back) > 0; back = back[1:] {
				if at := back[0]; !seen[at] {
					if seen[at], back = true, append(back, callers[at]...); all[at] != nil {
						all[at][t] = e.Place()
					}
				}
			}
		}
	}
	return all
}

// flowChanges lists each target that entries of both sides began or ceased to reach, with those entries.
func flowChanges(old, now *behaviour, kept [][2]*facts.Entry, renamed renames) (changes []Change) {
	found := map[string]*Change{}
	note := func(kind Kind, entry *facts.Entry, has, lacks map[string]facts.Place) {
		for _, name := range onlyIn(has, lacks) {
			key := string(kind) + name
			if found[key] == nil {
				found[key] = &Change{Kind: kind, Name: name}
			}
			c := found[key]
			if c.Entries = append(c.Entries, entry.String()); !slices.Contains(c.Evidence, sitesOf(has[name])[0]) {
				c.Evidence = append(c.Evidence, sitesOf(has[name])...)
			}
		}
	}
	byName := func(targets map[target]facts.Place) map[string]facts.Place {
		named := make(map[string]facts.Place, len(targets))
		for t, place := range targets {
			t.service = renamed.of(t.service)
			named[t.String()] = place
		}
		return named
	}
	for _, both := range kept {
		if both[0].Handler != nil && both[1].Handler != nil {
			before, after := byName(old.flows[both[0].Handler]), byName(now.flows[both[1].Handler])
			note(FlowGained, both[1], after, before)
			note(FlowLost, both[1], before, after)
		}
	}
	// That nothing uses a table which is gone goes without saying.
	_, dropped, _ := match(old.Tables, now.Tables, func(t *facts.Table) string { return t.Name })
	for _, t := range dropped {
		delete(found, string(FlowLost)+target{kind: facts.Reads, name: t.Name}.String())
		delete(found, string(FlowLost)+target{kind: facts.Writes, name: t.Name}.String())
	}
	for _, key := range set.Keys(found) {
		changes = append(changes, *found[key])
	}
	return changes
}
