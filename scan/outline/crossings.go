package outline

import (
	"cmp"
	"slices"

	"omm/internal/facts"
	"omm/internal/trace"
)

const (
	// crossingLines is the room of a trace of which only the steps between services are kept.
	crossingLines = 200
	// maxCrossings is how many of those fit a screen.
	maxCrossings = 22
)

// widestFlow is the flow that reaches most services and stores, told by what passes between them alone.
// It is nil if none goes from one of the repository's services to another.
func (o *Outliner) widestFlow(ranking *trace.Ranking, starts []trace.Start, earlier string) (widest *trace.Trace) {
	most := 0
	for _, s := range starts {
		t := ranking.Flow(s, trace.Options{Lines: crossingLines})
		t.Steps = o.crossings(o.shorten(t.Steps))
		own, others := map[*unit]bool{}, map[string]bool{}
		for _, step := range t.Steps {
			if u := cmp.Or(o.unitOf(step), o.calledUnit(step)); u != nil {
				own[u] = true
			} else {
				others[step.Service] = true
			}
		}
		if len(own) < 2 || len(t.Steps) < minFlow {
			continue
		} else if s.Label() == earlier {
			return t
		}
		// Of two routes to one handler, the one that changes something is what the handler is there for.
		if width := 4*len(own) + 2*len(others) + oneIf(s.Entry != nil && s.Entry.Method == "POST"); width > most {
			widest, most = t, width
		}
	}
	return widest
}

// crossings keeps the first step, and those that leave a service or enter one. What is done on failure is left out.
func (o *Outliner) crossings(steps []trace.Step) (kept []trace.Step) {
	// place is where the steps below one stand, once those above them that stay inside a service are gone.
	type place struct {
		depth  int
		around []trace.Frame
		unit   *unit
		left   bool // the step is an effect, so what it sets off starts anew
	}
	places := []place{{left: true}}
	type message struct {
		from       *unit
		label, end string
	}
	told, skipBelow := map[message]bool{}, -1
	for _, s := range steps {
		if skipBelow >= 0 && s.Depth > skipBelow {
			continue
		}
		skipBelow, places = -1, places[:min(len(places), s.Depth+1)]
		at, u := places[len(places)-1], o.unitOf(s)
		s.Around = slices.DeleteFunc(slices.Concat(at.around, s.Around), func(f trace.Frame) bool { return f.Kind == facts.Async.String() })
		m := message{at.unit, s.Label(), s.Service}
		if s.Effect == facts.Reads || s.Effect == facts.Writes {
			if s.Service == "" && at.unit != nil { // each service may have its own
				s.Service = "data of " + serviceTitle(at.unit.services)
			}
			// After an access that names its table, one that does not says nothing.
			if unnamed := (message{at.unit, string(s.Effect), s.Service}); s.Reaches == "" {
				m = unnamed
			} else {
				told[unnamed] = true
			}
		}
		switch {
		case slices.ContainsFunc(s.Around, func(f trace.Frame) bool { return f.Kind == facts.Catch.String() }), s.Effect == facts.Files,
			s.Effect == facts.Requests && s.Service == "" && s.Reaches == "":
			skipBelow = s.Depth
		case s.Effect == "" && (!at.left && (u == nil || u == at.unit) || u == nil && kept != nil):
			places = append(places, place{at.depth, s.Around, at.unit, at.left})
		case told[m] || len(kept) == maxCrossings:
			skipBelow = s.Depth
		default:
			s.Depth, s.Possible, s.Passed = at.depth, false, false
			told[m], kept, places = true, append(kept, s), append(places, place{depth: at.depth + 1, unit: cmp.Or(u, at.unit), left: s.Effect != ""})
		}
	}
	return kept
}

// unitOf is the service whose function a step is, or nil.
func (o *Outliner) unitOf(s trace.Step) *unit {
	if f := o.files[s.File]; f != nil && s.Effect == "" {
		return f.unit
	}
	return nil
}

// calledUnit is the service of the repository that a step sends a request to, or nil.
func (o *Outliner) calledUnit(s trace.Step) *unit {
	for _, u := range o.units {
		if s.Effect == facts.Requests && slices.Contains(u.services, s.Service) {
			return u
		}
	}
	return nil
}
