package viewer

import (
	"slices"
	"strconv"
	"strings"

	"omm/diagram/draw"
	"omm/diagram/sequence"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/system"
	"omm/internal/trace"
)

const (
	// unfoldLines is the room that a step gains when it is unfolded: about half a screen.
	unfoldLines = 16
	// exportedFlows keeps an exported page at a size that can be mailed, as a flow takes about 4 KB, gzipped.
	exportedFlows = 250
)

// flow is what an entry sets off.
type flow struct {
	view
	// Hops are the steps as pairs of the deepest elements that they run between.
	Hops   [][2]string `json:"hops"`
	Folded string      `json:"folded,omitempty"`
}

// flowOf traces the entry with an id. unfolded lists steps by their numbers from 0, each as the ones before it left them.
// It is nil if there is no such entry, or its handler is not the repository's code.
func (pr *presenter) flowOf(id, unfolded string) *flow {
	i := slices.IndexFunc(pr.facts("entries"), func(f fact) bool { return f.ID == id && f.Flow })
	if i < 0 {
		return nil
	}
	t := pr.trace(system.Of(pr.Index).Entries[i])
	for number := range strings.SplitSeq(unfolded, ",") {
		if step, err := strconv.Atoi(number); err == nil && step >= 0 && step < len(t.Steps) && canUnfold(t, step) {
			pr.unfold(t, step)
			t.Folded = trace.Folded{} // its counts are of the first trace alone
		}
	}
	return pr.drawFlow(t)
}

func (pr *presenter) trace(e *facts.Entry) *trace.Trace {
	t := trace.From(pr.Index, e.Handler, trace.Options{})
	t.Entry = e
	return t
}

func canUnfold(t *trace.Trace, step int) bool {
	s := t.Steps[step]
	return s.To != nil && (s.Hidden > 0 || s.Repeat == "elsewhere") && len(t.Steps) < trace.MaxDrawn-unfoldLines
}

// unfold replaces what a step leads to by a trace of its function with more room.
func (pr *presenter) unfold(t *trace.Trace, step int) {
	s, end, room := &t.Steps[step], step+1, unfoldLines
	for ; end < len(t.Steps) && t.Steps[end].Depth > s.Depth; end++ {
		room += 1 + len(t.Steps[end].Around) // the most lines that it takes
	}
	inner := trace.From(pr.Index, s.To, trace.Options{Lines: min(room, trace.MaxDrawn)}).Steps
	for i := range inner {
		inner[i].Depth += s.Depth
	}
	s.Hidden, s.Repeat = inner[0].Hidden, ""
	t.Steps = slices.Replace(t.Steps, step+1, end, inner[1:]...)
}

func (pr *presenter) drawFlow(t *trace.Trace) *flow {
	d := t.Sequence()
	f := &flow{view: view{Diagram: sequenceFigure(d, sequence.Print(d))}, Folded: t.Folded.Summary()}
	var callers []string // the element of the latest step at each depth
	for i, s := range t.Steps {
		e := &f.Diagram.Edges[i]
		e.Folded = canUnfold(t, i)
		// A step opens at its function, and the line that calls it comes second.
		e.Evidence = []site{{Site: evidence.Site{File: s.File, Line: s.Line}, To: s.Symbol}}
		if at := s.CalledAt; at != nil && s.To != nil {
			e.Evidence = append(e.Evidence, site{Site: evidence.Site(*at), To: "the call"})
		}
		e.Total = len(e.Evidence)
		part := pr.Locate(s.File)
		if s.To == nil {
			part = pr.serviceElement(s.Service)
		}
		callers = append(callers[:min(s.Depth, len(callers))], part)
		f.Hops = append(f.Hops, [2]string{callers[max(len(callers)-2, 0)], part})
	}
	f.Diagram.draw(t.Entry.String(), draw.Sequence(d))
	return f
}

// flowAnswers draws for an export the flows of the entries that set the most off.
// Their conditions lose their text, which is source code.
func (pr *presenter) flowAnswers() answers {
	all, entries, flows := system.Of(pr.Index).Entries, pr.facts("entries"), answers{}
	for _, e := range trace.Rank(pr.Index).Entries {
		if e.Handler == nil || len(flows) == exportedFlows {
			continue
		}
		t := pr.trace(e)
		for i := range t.Steps {
			t.Steps[i].Hidden, t.Steps[i].Repeat = 0, "" // there is no server to unfold it
			for j := range t.Steps[i].Around {
				t.Steps[i].Around[j].Text = ""
			}
		}
		flows["flow "+entries[slices.Index(all, e)].ID] = pr.drawFlow(t)
	}
	return flows
}
