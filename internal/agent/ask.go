package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"omm/internal/plain"
)

const (
	// maxAttempts is how often a request is sent to a server that is busy or breaks off.
	maxAttempts = 3
	// maxAdaptations is how often a refused request is changed: enough for each option, and to find a limit.
	maxAdaptations = 6
	// firstPause doubles with each try. A server that needs longer says so in Retry-After.
	firstPause = 500 * time.Millisecond
)

// Ask sends a request and returns the JSON object in the reply. With ErrCutOff
// and ErrNotJSON it returns the text that was received.
func (c *Client) Ask(ctx context.Context, r Request) ([]byte, error) {
	if r.MaxOutput <= 0 || !json.Valid(r.Schema) {
		return nil, errors.New("a request needs a schema and room for an answer")
	}
	r.MinOutput = cmp.Or(r.MinOutput, r.MaxOutput)
	if known := c.quirks.Load(); known != nil {
		r.quirks = *known
	}
	var (
		text                  string
		failed                error
		attempts, adaptations int
		widened               bool
	)
	for {
		if r.limit > 0 {
			r.MinOutput, r.MaxOutput = min(r.MinOutput, r.limit), min(r.MaxOutput, r.limit)
		}
		got, err := c.attempt(ctx, &r)
		if errors.Is(err, ErrCap) && failed != nil {
			return []byte(text), fmt.Errorf("%w (no room is left under the caps for another try)", failed)
		} else if err == nil {
			c.quirks.Store(&r.quirks)
			return []byte(got), nil
		}
		text, failed = got, c.backend.explain(ctx, err)
		f, ok := errors.AsType[*failure](err)
		switch {
		case !ok || ctx.Err() != nil || errors.Is(f, errContextWindow):
		case f.allowed > 0 && adaptations < maxAdaptations:
			r.limit, adaptations = f.allowed, adaptations+1
			continue
		case c.backend.api != nil && adaptations < maxAdaptations && r.adapt(f):
			adaptations++
			continue
		case errors.Is(f, ErrCutOff) && f.atLimit && !widened:
			// Reasoning has used the room, so ask for twice as much. Under a quarter more would be cut off again.
			r.MinOutput, r.MaxOutput, widened = r.MaxOutput*5/4, r.MaxOutput*2, true
			continue
		case f.retry:
			if attempts++; attempts < maxAttempts && pause(ctx, cmp.Or(f.after, firstPause<<(attempts-1))) {
				continue
			}
		}
		return []byte(text), failed
	}
}

// attempt reserves, sends and settles once. It lowers r.MaxOutput to what the caps leave.
func (c *Client) attempt(ctx context.Context, r *Request) (string, error) {
	size := c.Size(*r)
	held, err := c.budget.reserve(ctx, size, r.MinOutput, r.MaxOutput)
	if err != nil {
		return "", err
	}
	r.MaxOutput = held.tokens - size
	rep, err := c.backend.send(ctx, c.choice, *r)
	f, _ := errors.AsType[*failure](err)
	if f != nil && rep.usage.InputTokens == 0 && !c.backend.noOutputLimit {
		c.markSizeRefusal(f, *r)
	}
	used, unsure := c.charge(*r, rep, err)
	c.budget.settle(held, used, unsure)
	return c.extractAnswer(*r, rep, err)
}

// markSizeRefusal marks a failure that is a refusal of the request's size.
func (c *Client) markSizeRefusal(f *failure, r Request) {
	limit, ok := allowedOutput(f, c.Estimate(r), r.MaxOutput)
	switch {
	case ok && limit < minLimit:
		f.cause, f.free = errContextWindow, true
	case ok:
		f.allowed, f.free = limit, true
	}
}

// charge is what a request used, and whether it may have used more.
func (c *Client) charge(r Request, rep reply, err error) (used Usage, unsure bool) {
	used = rep.usage
	used.Requests = max(used.Requests, 1)
	f, ok := errors.AsType[*failure](err)
	if ok && f.free && !rep.begun {
		if errors.Is(f, errMissing) || errors.Is(f, errNoKey) {
			used.Requests = 0
		}
		return used, false
	}
	// Only a reply that came to its end tells how much the model wrote.
	unsure = err != nil && used.OutputTokens <= 0
	if used.InputTokens <= 0 {
		used.InputTokens = c.Estimate(r)
	}
	if used.OutputTokens <= 0 {
		used.OutputTokens = Tokens(rep.text)
	}
	return used, unsure
}

// extractAnswer returns the JSON object in a reply, or its text and why that is no answer.
func (c *Client) extractAnswer(r Request, rep reply, err error) (string, error) {
	if sent := Tokens(r.System + r.Prompt); promptCut(rep.usage.InputTokens, sent) {
		// Whatever the model said, it said of a part of the facts.
		return "", &failure{cause: errContextWindow, detail: fmt.Sprintf("the server cut the prompt, and read %s of about %s tokens",
			plain.Number(rep.usage.InputTokens), plain.Number(sent))}
	}
	// A program may give no reason for stopping, or call a reply of nothing but reasoning a failure.
	// Servers count a few tokens short of the limit, so a tenth short still counts as reaching it.
	full := !c.backend.noOutputLimit && rep.usage.OutputTokens >= r.MaxOutput*9/10
	if err == nil {
		object, err := findObject(rep.text)
		if err == nil {
			return string(object), nil
		} else if !full && !errors.Is(err, ErrCutOff) {
			return rep.text, &failure{cause: err, detail: rep.text}
		}
	} else if !full && !errors.Is(err, ErrCutOff) {
		return rep.text, err
	}
	uncounted := c.backend.api != nil && rep.usage.OutputTokens == 0
	return rep.text, &failure{cause: ErrCutOff, atLimit: (full || uncounted) && r.MaxOutput != r.limit}
}

// pause waits before another try. It does not when the deadline would come first.
func pause(ctx context.Context, d time.Duration) bool {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < d {
		return false
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
