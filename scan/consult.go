package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/scan/answer"
	"omm/scan/brief"
)

// How a request is sized, in tokens.
const (
	// The first brief's facts take usualFacts, which name the telling files of a large repository. The rest of
	// the cap is for reasoning, answers and reads, so the facts take no more than maxShare of a low cap,
	// and grow with a high one by minShare.
	usualFacts         = 9_000
	minShare, maxShare = 0.06, 0.18
	minFacts           = 600
	maxFacts           = 60_000
	// A model's reasoning counts as output, and OpenAI advises leaving it minReasoning.
	// A cap above the default leaves it more, by reasoningShare.
	minReasoning   = 25_000
	reasoningShare = 1.0 / 6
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
			if err := archmap.CheckWritable(s.Root); err != nil {
				return err
			}
		}
		outcomes, err := c.round(ctx, v, tasks)
		m := v.Map.Clone()
		for _, o := range outcomes {
			s.done = append(s.done, o)
			s.replay(m, o)
			receipt.Dropped = slices.Concat(receipt.Dropped, o.misfits, o.report.Findings)
		}
		v = evidence.Join(m, v.Index)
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
	if s.Force || s.narrowed {
		s.clear(m)
	}
	s.update(m, s.focus, nil)
	v := evidence.Join(m, s.before.Index)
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
				outcomes[i], err = c.do(ctx, v, t, jobs)
			}
			return err
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(outcomes, func(o outcome) bool { return len(o.answers) == 0 }), err
}

// do asks for one task, and once more for each of these: a reply that holds no answer, an answer that does not fit the form, and a repair.
func (c consultation) do(ctx context.Context, v *evidence.View, t task, jobs int) (o outcome, err error) {
	first, t := c.fit(v, t, c.client.Room()/jobs)
	o = outcome{task: t, limits: c.limits(t)}
	c.say("Asking %s to %s", c.Agent.Name, t)
	a, err := c.ask(ctx, first, jobs)
	if errors.Is(err, agent.ErrNotJSON) || errors.Is(err, answer.ErrForm) {
		first.Instructions += "Your last reply was not in the form above. Reply with the JSON object alone.\n"
		if again, retryErr := c.ask(ctx, first, jobs); !errors.Is(retryErr, agent.ErrCap) {
			a, err = again, retryErr
		}
	} else if err == nil && len(a.Diagrams) == 0 && len(a.Read) > 0 {
		first.Facts += "\n## What you asked to read. Answer in full now.\n" + brief.Read(v, a.Read, c.followUpBudget())
		a, err = c.ask(ctx, first, jobs)
		a.Read = nil
	}
	o.partial = err != nil
	if o.partial && len(a.Diagrams) == 0 {
		return o, err
	}
	m := v.Map.Clone()
	o.answers, o.misfits = []answer.Answer{a}, a.Misfits
	if err == nil && len(a.Misfits) > 0 {
		o.answers, o.misfits, err = c.reform(ctx, a, jobs)
	}
	for _, a := range o.answers {
		o.report = o.report.Then(answer.Apply(m, v.Index, a, o.limits))
	}
	if err == nil && t.kind == drawing {
		err = c.followUp(ctx, m, &o, a.Read, jobs)
	}
	o.drew = t.isDrawn(m)
	switch {
	case err != nil:
		return o, err
	case t.kind == drawing && t.ask.Element == c.Element && !o.drew:
		o.partial = true
		return o, fmt.Errorf("the answer held no usable diagram of %s", cmp.Or(c.Element, "the overall architecture"))
	case t.short:
		return o, fmt.Errorf("%w: there was room to %s only; raise --max-tokens or --max-cost, or scan again", agent.ErrCap, t)
	}
	return o, nil
}

// followUp grants reads and sends findings back, once.
func (c consultation) followUp(ctx context.Context, m *archmap.Map, o *outcome, read []string, jobs int) error {
	if len(read) == 0 && len(o.report.Findings) == 0 {
		return nil
	}
	c.say("Asking %s to mend %s and read %s", c.Agent.Name, plain.Count(len(o.report.Findings), "finding"), plain.Count(len(read), "file"))
	v := evidence.Join(m.Clone(), c.before.Index)
	a, err := c.ask(ctx, brief.FollowUp(v, o.report, read, c.language, c.followUpBudget()), jobs)
	if len(a.Diagrams) > 0 {
		o.answers, o.report = append(o.answers, a), o.report.Then(answer.Apply(m, v.Index, a, o.limits))
	}
	o.misfits = append(o.misfits, a.Misfits...)
	return unlessOptional(err)
}

func (c consultation) followUpBudget() int {
	return min(c.caps.Tokens/20, c.client.Room()/4)
}

// ask sends a brief. From an answer that was cut off it returns the diagrams that are whole.
func (c consultation) ask(ctx context.Context, b brief.Brief, jobs int) (answer.Answer, error) {
	r := request(b)
	reasoning := max(minReasoning, int(float64(c.caps.Tokens)*reasoningShare))
	r.MaxOutput = max(b.Output, min(2*b.Output+reasoning, c.client.OutputRoom(r)/jobs))
	data, err := c.client.Ask(ctx, r)
	if errors.Is(err, agent.ErrCutOff) {
		return answer.Salvage(data), err
	} else if err != nil {
		return answer.Answer{}, err
	}
	return answer.Parse(data)
}

func request(b brief.Brief) agent.Request {
	return agent.Request{System: b.Instructions, Prompt: b.Facts, Schema: answer.Schema(), MinOutput: b.Output}
}

// fit writes a task's brief so that it and its answer fit within room tokens,
// with fewer facts first, and then fewer diagrams or elements.
func (c consultation) fit(v *evidence.View, t task, room int) (brief.Brief, task) {
	budget := c.factsBudget(t)
	for {
		b := c.brief(v, t, budget)
		switch {
		case c.client.Size(request(b))+b.Output*5/4 <= room:
			return b, t
		case len(t.elements) > 1:
			t.elements = t.elements[:len(t.elements)/2] // the next round plans the rest
		case t.kind != drawing:
			return b, t
		case budget > max(minFacts, b.Output/2):
			budget = max(minFacts, budget*2/3)
		case t.ask.Inner > 0:
			t.ask.Inner, t.short = t.ask.Inner-1, true
		case t.ask.Flows > 0:
			t.ask.Flows, t.short = t.ask.Flows-1, true
		default:
			return b, t
		}
	}
}

func (s *session) factsBudget(t task) int {
	tokens := float64(s.caps.Tokens)
	budget := int(min(max(usualFacts, tokens*minShare), tokens*maxShare))
	if t.ask.Element != "" {
		budget /= 2
	}
	return min(max(budget, minFacts), maxFacts)
}

func (s *session) brief(v *evidence.View, t task, budget int) brief.Brief {
	switch t.kind {
	case revising:
		return brief.Revise(v, t.elements, s.earlier(t.elements), s.language)
	case translating:
		return brief.Translate(v, t.elements, s.language)
	}
	return brief.Draw(v, t.ask, budget)
}

// estimate fills the receipt with the first round's requests, as far as they fit.
func (c consultation) estimate(v *evidence.View, receipt *Receipt) {
	var usage agent.Usage
	for _, t := range c.plan(v) {
		room := c.client.Room() - usage.InputTokens - usage.OutputTokens
		b, t := c.fit(v, t, room)
		if c.client.Size(request(b))+b.Output > room {
			receipt.Stopped = fmt.Sprintf("%v: there is no room to %s; raise --max-tokens or --max-cost", agent.ErrCap, t)
			break
		}
		receipt.Plan = append(receipt.Plan, t.String())
		usage.Requests++
		usage.InputTokens += c.client.Estimate(request(b))
		usage.OutputTokens += b.Output
	}
	usage.CostUSD = c.client.Price(usage.InputTokens, usage.OutputTokens)
	receipt.spend(usage)
}
