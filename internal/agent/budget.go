package agent

import (
	"context"
	"fmt"
	"sync"

	"omm/internal/plain"
)

// Usage is what requests used.
type Usage struct {
	Requests, InputTokens, OutputTokens int
	CostUSD                             *float64 // nil when unknown
}

// Price is in US dollars per million tokens.
type Price struct {
	Input, Output float64
}

// of is the cost of so many tokens, unknown when p is nil.
func (p *Price) of(in, out int) *float64 {
	if p == nil {
		return nil
	}
	return new((float64(in)*p.Input + float64(out)*p.Output) / 1e6)
}

// amount is a share of both caps.
type amount struct {
	tokens int
	cost   float64
}

// budget reserves the most that a request can use, and settles what it did use.
type budget struct {
	caps  Caps
	price *Price

	mu       sync.Mutex
	spent    Usage
	cost     float64
	unpriced bool          // some request's cost is unknown
	charged  amount        // spent, or possibly spent
	reserved amount        // by requests under way
	settled  chan struct{} // closed at the next settlement
}

func newBudget(caps Caps, price *Price) *budget {
	return &budget{caps: caps, price: price, settled: make(chan struct{})}
}

// reserve holds in tokens of input, and as many of output, from least to most, as the caps leave.
// It waits for requests under way if they may leave enough room.
func (b *budget) reserve(ctx context.Context, in, least, most int) (amount, error) {
	for ctx.Err() == nil {
		b.mu.Lock()
		out := max(least, min(most, b.outputLeft(in)))
		want := amount{tokens: in + out}
		if cost := b.price.of(in, out); cost != nil {
			want.cost = *cost
		}
		if err := b.refuse(want); err != nil {
			b.mu.Unlock()
			return amount{}, err
		}
		all := amount{b.reserved.tokens + want.tokens, b.reserved.cost + want.cost}
		if b.reserved.tokens == 0 || b.refuse(all) == nil {
			b.reserved = all
			b.mu.Unlock()
			return want, nil
		}
		settled := b.settled
		b.mu.Unlock()
		select {
		case <-settled:
		case <-ctx.Done():
		}
	}
	return amount{}, ctx.Err()
}

// refuse names the cap that want would pass.
func (b *budget) refuse(want amount) error {
	if left := max(b.caps.Tokens-b.charged.tokens, 0); want.tokens > left {
		return fmt.Errorf("%w: the next request may take %s, and %s of %s are left; raise --max-tokens",
			ErrCap, plain.Count(want.tokens, "token"), plain.Number(left), plain.Number(b.caps.Tokens))
	}
	if left := b.caps.Cost - b.charged.cost; want.cost > left {
		return fmt.Errorf("%w: the next request may cost $%.4f, and $%.4f of $%.4g are left; raise --max-cost",
			ErrCap, want.cost, max(left, 0), b.caps.Cost)
	}
	return nil
}

// settle replaces a reservation with what was used. When that is unsure, the
// caps keep the whole reservation, and the receipt gets the estimate.
func (b *budget) settle(held amount, used Usage, unsure bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	took := amount{tokens: used.InputTokens + used.OutputTokens}
	if used.CostUSD == nil {
		used.CostUSD = b.price.of(used.InputTokens, used.OutputTokens)
	}
	if used.CostUSD != nil {
		took.cost = *used.CostUSD
	} else if took.tokens > 0 {
		b.unpriced = true
	}
	b.spent.Requests += used.Requests
	b.spent.InputTokens += used.InputTokens
	b.spent.OutputTokens += used.OutputTokens
	b.cost += took.cost
	if unsure {
		took = amount{max(took.tokens, held.tokens), max(took.cost, held.cost)}
	}
	b.charged = amount{b.charged.tokens + took.tokens, b.charged.cost + took.cost}
	b.reserved = amount{b.reserved.tokens - held.tokens, b.reserved.cost - held.cost}
	close(b.settled)
	b.settled = make(chan struct{})
}

// room counts requests under way as not yet spent, since reserve waits for them.
func (b *budget) room() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	room := float64(b.caps.Tokens - b.charged.tokens)
	if left := b.caps.Cost - b.charged.cost; left < 0 {
		room = 0
	} else if b.price != nil && b.price.Input+b.price.Output > 0 {
		room = min(room, left*1e6/max(b.price.Input, b.price.Output))
	}
	return max(int(room), 0)
}

func (b *budget) outputRoom(in int) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.outputLeft(in)
}

// outputLeft is how many tokens of output fit beside in tokens of input. The lock is held.
func (b *budget) outputLeft(in int) int {
	left := float64(b.caps.Tokens - b.charged.tokens - in)
	if b.price != nil && b.price.Output > 0 {
		// One token less, so that rounding cannot pass the cap.
		left = min(left, (b.caps.Cost-b.charged.cost-*b.price.of(in, 1))*1e6/b.price.Output)
	}
	return int(max(left, 0))
}

func (b *budget) usage() Usage {
	b.mu.Lock()
	defer b.mu.Unlock()
	u := b.spent
	if !b.unpriced && (b.price != nil || b.cost > 0) {
		u.CostUSD = new(b.cost)
	}
	return u
}
