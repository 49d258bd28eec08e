package outline

import (
	"cmp"
	"slices"

	"omm/diagram/sequence"
	"omm/internal/facts"
	"omm/internal/trace"
)

const (
	// flowLines is the room for a flow, which then fits a screen as a picture.
	flowLines = 32
	// minFlow is the fewest steps that tell more than the overview does.
	minFlow = 4
	// maxTried is how many starts are traced in search of one with enough to show.
	maxTried = 20
)

// Flow traces the main way into the files: the start that shows most of their central functions. The one
// named earlier goes first, so that a map keeps its subject. It gives nil if none leads far enough.
func (o *Outliner) Flow(paths []string, earlier string) *trace.Trace {
	files := slices.DeleteFunc(o.lookUp(paths), func(f *file) bool { return f.auxiliary != product })
	isOurs := func(s *facts.Symbol) bool {
		if s == nil || o.files[s.File.Path] == nil {
			return false
		}
		_, found := slices.BinarySearchFunc(files, o.files[s.File.Path], func(a, b *file) int { return a.id - b.id })
		return found
	}
	ranking := trace.Rank(o.ix)
	starts := slices.DeleteFunc(slices.Clone(ranking.Starts), func(s trace.Start) bool {
		return !isOurs(s.At) || o.files[s.At.File.Path].unit != nil && isLoadGenerator(o.files[s.At.File.Path].unit.services[0])
	})
	// The drawing of a page is mostly widgets, which tell less than any request does.
	slices.SortStableFunc(starts, func(a, b trace.Start) int { return oneIf(isPage(a)) - oneIf(isPage(b)) })
	if i := slices.IndexFunc(starts, func(s trace.Start) bool { return s.Label() == earlier }); i > 0 {
		starts[0], starts[i] = starts[i], starts[0]
	}
	starts = starts[:min(len(starts), maxTried)]
	if len(unitsOf(files)) > 1 {
		if t := o.widestFlow(ranking, starts, earlier); t != nil {
			return t
		}
	}
	for _, s := range starts {
		t := ranking.Flow(s, trace.Options{Lines: flowLines})
		if t.Steps = withoutRepeats(o.shorten(t.Steps)); len(t.Steps) >= minFlow {
			return t
		}
	}
	return nil
}

func isPage(s trace.Start) bool { return s.Entry != nil && s.Entry.Kind == facts.Page }

// withoutRepeats leaves out a read or a write that says what the step before it said.
func withoutRepeats(steps []trace.Step) []trace.Step {
	return slices.CompactFunc(steps, func(a, b trace.Step) bool {
		return (a.Effect == facts.Reads || a.Effect == facts.Writes) && a.Depth == b.Depth && a.Label() == b.Label() && a.Service == b.Service
	})
}

// shorten drops the calls that end in generated code, and makes one step of a request and the handler that it sets off.
func (o *Outliner) shorten(steps []trace.Step) (kept []trace.Step) {
	for i, s := range steps {
		end := i + 1
		for end < len(steps) && steps[end].Depth > s.Depth {
			end++
		}
		below := steps[i+1 : end]
		switch hasOneHandler := len(below) > 0 && !slices.ContainsFunc(below[1:], func(b trace.Step) bool { return b.Depth == s.Depth+1 }); {
		case i > 0 && s.To != nil && s.To.File.Role == facts.Generated && len(below) == 0:
		case s.Effect == facts.Requests && s.Reaches != "" && hasOneHandler:
			below[0].Symbol, below[0].Around = s.Reaches, s.Around
			for j := range below {
				steps[i+1+j].Depth--
			}
		default:
			kept = append(kept, s)
		}
	}
	return kept
}

// Sequence draws a flow for keeping, with a lifeline for each service if it crosses several.
// Conditions are lines of source, which a map never holds, so only their kind is told.
func (o *Outliner) Sequence(t *trace.Trace) *sequence.Diagram {
	byService, crossed := &trace.Trace{Entry: t.Entry, Steps: slices.Clone(t.Steps)}, map[*unit]bool{}
	for i, s := range t.Steps {
		if u := o.unitOf(s); u != nil {
			byService.Steps[i].File, crossed[u] = serviceTitle(u.services), true
		} else if u := o.calledUnit(s); u != nil { // one lifeline, whether or not the handler is shown
			byService.Steps[i].File, byService.Steps[i].Effect, byService.Steps[i].Symbol = serviceTitle(u.services), "", cmp.Or(s.Reaches, "a request")
			crossed[u] = true
		}
	}
	if len(crossed) > 1 {
		t = byService
	}
	d := t.Sequence()
	d.Steps = withoutConditions(d.Steps, false)
	return d
}

var blockLabels = map[sequence.BlockKind]string{sequence.Loop: "repeatedly", sequence.Par: "meanwhile", sequence.Break: "on failure"}

// withoutConditions relabels the blocks. Without its words, a condition inside or after another says nothing more.
func withoutConditions(steps []sequence.Step, inOption bool) (kept []sequence.Step) {
	for _, step := range steps {
		b, isBlock := step.(sequence.Block)
		if !isBlock {
			kept = append(kept, step)
			continue
		}
		if b.Kind == sequence.Opt && inOption {
			kept = append(kept, withoutConditions(b.Sections[0].Steps, true)...)
			continue
		}
		for i, s := range b.Sections {
			label, known := blockLabels[b.Kind]
			if !known {
				label = []string{"in some cases", "in others"}[min(i, 1)]
			}
			b.Sections[i] = sequence.Section{Label: label, Steps: withoutConditions(s.Steps, !known)}
		}
		if inner, ok := b.Sections[0].Steps[0].(sequence.Block); ok && b.Kind == sequence.Loop && inner.Kind == sequence.Loop && len(b.Sections[0].Steps) == 1 {
			b = inner
		}
		if len(kept) > 0 && b.Kind == sequence.Opt {
			if before, ok := kept[len(kept)-1].(sequence.Block); ok && before.Kind == sequence.Opt {
				before.Sections[0] = sequence.Section{Label: "each only if needed", Steps: append(before.Sections[0].Steps, b.Sections[0].Steps...)}
				continue
			}
		}
		kept = append(kept, b)
	}
	return kept
}
