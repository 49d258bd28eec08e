package reconcile

import (
	"slices"

	"omm/diagram/er"
	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/system"
	"omm/internal/trace"
)

// illustrate gives the outline's overview a main flow and the core tables. An agent that draws the overview chooses its own.
func (r *refresher) illustrate(e *archmap.Element, files []string) {
	wanted := e.Author(archmap.Diagram) != archmap.Agent
	if isOutlines(e, archmap.Entities) {
		text := ""
		if d := r.outliner.Tables(r.view.InFocus, r.view.Entities(e.Path)); d != nil && wanted {
			text = er.Print(d)
		}
		e.Set(archmap.Entities, text, archmap.Outline)
	}
	if !isOutlines(e, archmap.Sequence) {
		return
	}
	subject, holds := r.storedFlow(e)
	if wanted && holds {
		return
	}
	e.Meta.Steps = nil
	e.Set(archmap.Sequence, "", archmap.Outline)
	if !wanted {
		return
	}
	if t := r.outliner.Flow(files, subject); t != nil {
		d := r.outliner.Sequence(t)
		e.Set(archmap.Sequence, sequence.Print(d), archmap.Outline)
		for i, m := range slices.Collect(evidence.Messages(d.Steps)) {
			c := r.citeStep(t.Steps[i])
			if i == 0 && t.Entry != nil {
				c.Kind = archmap.ByEntry
			}
			c.From, c.To, c.Label = m.From, m.To, m.Text
			e.Meta.Steps = append(e.Meta.Steps, c)
		}
	}
}

// lacksFlow reports whether illustrate is sure to look for a flow.
func lacksFlow(e *archmap.Element) bool {
	return e.Author(archmap.Diagram) != archmap.Agent && isOutlines(e, archmap.Sequence) && len(e.Meta.Steps) == 0
}

// storedFlow tells what the element's flow starts with, and whether the code still has each of its steps.
// While it does the flow stays, whatever was added since, lest every commit redraw it.
func (r *refresher) storedFlow(e *archmap.Element) (subject string, holds bool) {
	sites := r.view.StepSites(e.Path)
	if len(sites) == 0 || len(e.Meta.Steps) == 0 {
		return "", false
	}
	first := e.Meta.Steps[0]
	isServed := first.Kind != archmap.ByEntry || slices.ContainsFunc(system.Of(r.ix).Entries, func(entry *facts.Entry) bool {
		return trace.Start{Entry: entry}.Label() == first.Label
	})
	return first.Label, isServed && !slices.ContainsFunc(sites, func(s evidence.Site) bool { return s.File == "" || !r.view.InFocus(s.File) })
}

func (r *refresher) citeStep(s trace.Step) archmap.Citation {
	at := facts.Place{File: s.File, Line: s.Line}
	if s.CalledAt != nil {
		at = *s.CalledAt
	}
	if s.To != nil {
		c := archmap.Citation{File: at.File, Name: s.To.Name, Kind: archmap.ByCall}
		if s.CalledAt != nil {
			c.In = evidence.Cite(r.ix, c, evidence.Passage{Line: at.Line}).In
		}
		if _, ok := evidence.FindCitation(r.ix, c); ok {
			return c
		}
	}
	return evidence.Cite(r.ix, archmap.Citation{File: at.File, Kind: archmap.ByCall}, evidence.Passage{Line: at.Line})
}
