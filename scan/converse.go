package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"omm/internal/agent"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/scan/answer"
	"omm/scan/brief"
)

// conversation is the requests of one task.
type conversation struct {
	consultation
	jobs int // the tasks that share the caps
	// spent is the tokens of its requests and answers so far, without the model's reasoning.
	spent int
}

// do asks for one task. The agent may read first, and is asked once more for each of these:
// a reply that holds no answer, an answer that does not fit the form, and a repair.
func (c *conversation) do(ctx context.Context, v *evidence.View, t task) (o outcome, err error) {
	first, t := c.fit(v, t, c.client.Room()/c.jobs)
	o = outcome{task: t, limits: c.limits(t)}
	c.say("Asking %s to %s", c.Agent.Name, t)
	a, err := c.readAndAnswer(ctx, v, first)
	o.partial = err != nil
	if o.partial && len(a.Diagrams) == 0 {
		return o, err
	}
	m := v.Map.Clone()
	o.answers, o.formErrors = []answer.Answer{a}, a.FormErrors
	if err == nil && len(a.FormErrors) > 0 {
		o.answers, o.formErrors, err = c.fixForm(ctx, a)
	}
	for _, a := range o.answers {
		o.report = o.report.Then(answer.Apply(m, v.Code, a, o.limits))
	}
	if err == nil && t.kind != translating {
		err = c.repair(ctx, m, &o, a)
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

// maxReadRounds is how often the agent may ask for code before it answers.
const maxReadRounds = 2

// readAndAnswer sends a brief until the agent answers it. Each request only adds to the end of the last, so that servers can cache the rest.
func (c *conversation) readAndAnswer(ctx context.Context, v *evidence.View, b brief.Brief) (answer.Answer, error) {
	reader, reminded := b.Reader, false
	if reader == nil {
		reader = brief.NewReader(v)
	}
	for round := 1; ; {
		a, err := c.ask(ctx, b)
		switch {
		case (errors.Is(err, agent.ErrNotJSON) || errors.Is(err, answer.ErrForm)) && !reminded:
			b.Facts, reminded = b.Facts+"\nYour last reply was not in the form of the instructions. Reply with the JSON object alone.\n", true
			if c.client.Size(request(b))+b.Output > c.client.Room() {
				return a, err
			}
		case err != nil || a.Says() || len(a.Read) == 0 || round > maxReadRounds+1:
			return a, err
		case round > maxReadRounds:
			b.Facts, round = b.Facts+"\nNothing more can be read. Answer in full now.\n", round+1
		default:
			c.say("%s reads %s", c.Agent.Name, plain.Count(len(a.Read), "part")+" of the code")
			b.Facts, round = b.Facts+c.grant(reader, a.Read, b, round == maxReadRounds), round+1
		}
	}
}

// grant answers a list of reads. Another round is offered only if this one left room for it, with all that it would send again.
func (c *conversation) grant(reader *brief.Reader, reads []string, sent brief.Brief, isLast bool) string {
	resent := c.client.Estimate(request(sent))
	room := max(minRead, c.allowance(c.client.Room()/c.jobs+c.spent)-c.spent-resent-sent.Output-repairTokens)
	text := "\n## What you asked to read\n" + reader.Read(reads, room)
	used := agent.Tokens(text)
	if !isLast && room-2*used-resent >= minRead {
		return text + "Answer in full now, or read once more.\n"
	}
	return text + reader.TopUp(room-used) + "Answer in full now.\n"
}

// repair sends findings back, with what the answer asked to read, once.
func (c *conversation) repair(ctx context.Context, m *archmap.Map, o *outcome, sent answer.Answer) error {
	if len(sent.Read) == 0 && len(o.report.Findings) == 0 {
		return nil
	}
	c.say("Asking %s to fix %s", c.Agent.Name, plain.Count(len(o.report.Findings), "finding"))
	v := c.before.With(m.Clone())
	left := c.allowance(c.client.Room()/c.jobs+c.spent) - c.spent
	a, err := c.ask(ctx, brief.Repair(v, sent, o.report, c.language, min(max(left, repairTokens)/2, c.client.Room()/4)))
	if a.Says() {
		o.answers, o.report = append(o.answers, a), o.report.Then(answer.Apply(m, v.Code, a, o.limits))
	}
	o.formErrors = append(o.formErrors, a.FormErrors...)
	return unlessOptional(err)
}

// ask sends a brief. From an answer that was cut off it returns the diagrams that are whole.
func (c *conversation) ask(ctx context.Context, b brief.Brief) (answer.Answer, error) {
	r := request(b)
	reasoning := max(minReasoning, int(float64(c.caps.Tokens)*reasoningShare))
	r.MaxOutput = max(b.Output, min(2*b.Output+reasoning, c.client.OutputRoom(r)/c.jobs))
	data, err := c.client.Ask(ctx, r)
	c.spent += c.client.Estimate(r) + agent.Tokens(string(data))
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
