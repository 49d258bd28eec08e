package scan

import (
	"context"
	"errors"
	"path"
	"slices"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/scan/answer"
	"omm/scan/brief"
)

// fixForm sends an answer that does not fit the form back, once. It returns the answers
// to apply, in order, and what still does not fit.
func (c *conversation) fixForm(ctx context.Context, a answer.Answer) ([]answer.Answer, []answer.Finding, error) {
	c.say("Asking %s to fix %s in the answer's form", c.Agent.Name, plain.Count(len(a.FormErrors), "fault"))
	again, err := c.ask(ctx, brief.Reform(a))
	if len(again.Diagrams) == 0 {
		return []answer.Answer{a}, a.FormErrors, unlessOptional(err)
	}
	left := slices.DeleteFunc(slices.Clone(a.FormErrors), func(f answer.Finding) bool {
		return f.Diagram == "" || slices.ContainsFunc(again.Diagrams, func(d answer.Diagram) bool { return d.Path == f.Diagram })
	})
	// A diagram that comes again whole replaces the first try, and any other amends it.
	a.Diagrams = slices.DeleteFunc(slices.Clone(a.Diagrams), func(old answer.Diagram) bool {
		return old.Path == "" || slices.ContainsFunc(again.Diagrams, func(d answer.Diagram) bool {
			return d.Path == old.Path && d.Regroups() && len(d.Nodes) >= len(old.Nodes) && len(d.Arrows) >= len(old.Arrows)
		})
	})
	return []answer.Answer{a, again}, slices.Concat(left, again.FormErrors), unlessOptional(err)
}

// unlessOptional is the error of a repair, if it must stop the scan. The map is whole without
// a repair, so one that does not fit the caps or is garbled only leaves its findings dropped.
func unlessOptional(err error) error {
	if errors.Is(err, agent.ErrCap) || errors.Is(err, agent.ErrNotJSON) || errors.Is(err, answer.ErrForm) {
		return nil
	}
	return err
}

// lostText tells whether an element's text may have been in a part of an answer that
// did not fit, and has not come since. Such an element stays due.
func (o outcome) lostText(element string) bool {
	id, doubted := path.Base(element), false
	for _, a := range o.answers {
		if a.Describes(id) {
			return false
		}
		doubted = doubted || slices.ContainsFunc(a.FormErrors, func(f answer.Finding) bool {
			// Text that was asked for by name may also be in a list under a wrong key.
			return slices.Contains(f.Nodes, id) ||
				o.task.kind != drawing && f.Nodes == nil && (f.Diagram == "" || f.Diagram == archmap.Parent(element))
		})
	}
	return doubted
}
