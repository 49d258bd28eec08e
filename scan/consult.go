package scan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/plain"
)

// consultation is the agent's part of a scan.
type consultation struct {
	*session
	client *agent.Client
}

// consult does the agent's work, round by round, until none is due or the agent stops.
func (s *session) consult(ctx context.Context, receipt *Receipt) error {
	costGiven := s.Caps.Cost > 0 || s.User.MaxCost > 0 || s.before.Map.Config.MaxCost > 0
	client, err := agent.Open(s.Agent, agent.Caps{Tokens: s.caps.Tokens, Cost: s.caps.Cost, CostGiven: costGiven})
	if err != nil {
		return err
	}
	c := consultation{s, client}
	v, err := s.start()
	if err != nil {
		return err
	}
	if s.DryRun {
		c.estimate(v, receipt)
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, s.caps.Timeout)
	defer cancel()
	for receipt.Stopped == "" {
		due := s.plan(v)
		tasks := s.untried(due)
		if len(tasks) == 0 {
			if len(due) > 0 && s.Element == "" {
				receipt.Stopped = fmt.Sprintf("the answer did not %s, as was asked", due[0])
			}
			break
		}
		if s.done == nil {
			if err := store.CheckWritable(s.Root); err != nil {
				return err
			}
		}
		outcomes, err := c.round(ctx, v, tasks)
		m := v.Map.Clone()
		for _, o := range outcomes {
			s.done = append(s.done, o)
			s.replay(m, o)
			receipt.Dropped = slices.Concat(receipt.Dropped, o.formErrors, o.report.Findings)
		}
		v = v.With(m)
		if err != nil {
			receipt.Stopped = c.cause(ctx, err)
		}
	}
	receipt.spend(client.Spent())
	return nil
}

// untried leaves out what this scan has asked already, so that an answer that settles nothing cannot make a loop.
func (s *session) untried(tasks []task) (left []task) {
	for _, t := range tasks {
		asked := false
		for _, o := range s.done {
			if o.task.kind == t.kind && o.task.ask.Element == t.ask.Element {
				asked = true
				t.elements = slices.DeleteFunc(slices.Clone(t.elements), func(path string) bool { return slices.Contains(o.task.elements, path) })
			}
		}
		if !asked || len(t.elements) > 0 {
			left = append(left, t)
		}
	}
	return left
}

// start is the map that the agent begins from.
func (s *session) start() (*evidence.View, error) {
	m := s.before.Map.Clone()
	if _, err := s.settle(m); err != nil {
		return nil, err
	}
	if s.Force || s.narrowed {
		s.clear(m)
	}
	s.update(m, s.focus, nil)
	v := s.before.With(m)
	if e := m.Elements[s.Element]; s.Element != "" {
		switch {
		case e == nil:
			return nil, fmt.Errorf("the map has no element %s once it is up to date; scan, then see `omm tree`", s.Element)
		case len(v.Files(e.Path)) < 2:
			return nil, fmt.Errorf("%s has fewer than two source files, so it has no inside to draw", s.Element)
		case e.Author(archmap.Diagram) == archmap.Person:
			return nil, fmt.Errorf("a person drew %s; add --force to replace that diagram", s.Element)
		}
	}
	return v, nil
}

// cause words why the agent stopped.
func (c consultation) cause(ctx context.Context, err error) string {
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return fmt.Sprintf("timeout: %s did not finish within %s; raise --timeout", c.Agent.Name, c.caps.Timeout)
	case ctx.Err() != nil:
		return "interrupted"
	}
	return plain.Line(err.Error())
}

// round does tasks side by side. After the first failure it starts no more.
func (c consultation) round(ctx context.Context, v *evidence.View, tasks []task) ([]outcome, error) {
	outcomes := make([]outcome, len(tasks))
	// Requests under way are left to finish: they are paid for.
	group, failed := errgroup.WithContext(context.WithoutCancel(ctx))
	jobs := min(max(c.Jobs, 1), len(tasks))
	group.SetLimit(jobs)
	for i, t := range tasks {
		group.Go(func() (err error) {
			if failed.Err() == nil {
				outcomes[i], err = (&conversation{consultation: c, jobs: jobs}).do(ctx, v, t)
			}
			return err
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(outcomes, func(o outcome) bool { return len(o.answers) == 0 }), err
}
