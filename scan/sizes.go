package scan

import (
	"fmt"

	"omm/internal/agent"
	"omm/internal/evidence"
	"omm/scan/brief"
)

// How requests are sized, in tokens.
const (
	// usualTokens is what the first drawing takes in all, with what is sent again and without the model's reasoning.
	// It leaves a margin below 30,000 for a long answer.
	usualTokens = 29_300
	// A cap above the default gives the drawing this share of it, and leaves the rest for reasoning and for what fails.
	drawingShare = 0.19
	// factsShare is for what the parser found, and codeShare for the code that is sent unasked. Both are sent twice, so they are small.
	factsShare, codeShare = 0.125, 0.045
	minFacts              = 600
	// instructionTokens is about what a drawing's instructions and schema take, and repairTokens a repair with its answer.
	instructionTokens, repairTokens = 1700, 1700
	// minRead is the least for which a round of reading is worth what it sends again.
	minRead = 1500
	// Below minReading in all, one request has room for more code than two would.
	minReading = 20_000
	// A model's reasoning counts as output, and OpenAI advises leaving it minReasoning.
	// A cap above the default leaves it more, by reasoningShare.
	minReasoning   = 25_000
	reasoningShare = 1.0 / 6
)

// allowance is what one task is meant to take in all, when the caps leave it room tokens.
func (s *session) allowance(room int) int {
	// A request is only sent if its worst case fits, which is about twice its likely size.
	return min(max(usualTokens, int(float64(s.caps.Tokens)*drawingShare)), room*3/5)
}

// budget shares a drawing's allowance out.
func budget(t task, allowance int) brief.Budget {
	mayRead := allowance >= minReading
	if t.ask.Element != "" {
		allowance = allowance * 2 / 3
	}
	b := brief.Budget{Facts: max(minFacts, int(float64(allowance)*factsShare)), Code: int(float64(allowance) * codeShare)}
	b.Whole = max(0, allowance-instructionTokens-b.Facts-t.ask.Output()-repairTokens)
	if read := b.Whole - instructionTokens - b.Facts - 2*b.Code; mayRead && read >= minRead {
		b.Read = read
	}
	return b
}

// fit writes a task's brief so that it and its answer fit within room tokens,
// with less code and fewer facts first, and then fewer diagrams or elements.
func (c consultation) fit(v *evidence.View, t task, room int) (brief.Brief, task) {
	for allowance := c.allowance(room); ; {
		b := c.brief(v, t, allowance)
		switch {
		case c.client.Size(request(b))+b.Output*5/4 <= room:
			return b, t
		case len(t.elements) > 1:
			t.elements = t.elements[:len(t.elements)/2] // the next round plans the rest
		case t.kind != drawing:
			return b, t
		case budget(t, allowance).Facts > minFacts:
			allowance = allowance * 3 / 4
		case t.ask.Inner > 0:
			t.ask.Inner, t.short = t.ask.Inner-1, true
		case t.ask.Flows > 0:
			t.ask.Flows, t.short = t.ask.Flows-1, true
		default:
			return b, t
		}
	}
}

func (s *session) brief(v *evidence.View, t task, allowance int) brief.Brief {
	switch t.kind {
	case revising:
		return brief.Revise(v, t.elements, s.language)
	case translating:
		return brief.Translate(v, t.elements, s.language)
	}
	return brief.Draw(v, t.ask, budget(t, allowance))
}

// estimate fills the receipt with the first tasks' requests, as far as they fit.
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
		if b.Reader != nil {
			usage.Requests++
			usage.InputTokens += c.client.Estimate(request(b)) + budget(t, c.allowance(room)).Read
		}
	}
	usage.CostUSD = c.client.Price(usage.InputTokens, usage.OutputTokens)
	receipt.spend(usage)
}
