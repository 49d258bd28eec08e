// Package agent asks a model for JSON, through an agent program or an API, within a budget.
package agent

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
)

// Choice names the back end and how to reach it.
type Choice struct {
	Name    string
	Model   string           // "" for the back end's default
	Command string           // for "command"; pass what a user typed through Anchor
	BaseURL string           // the server, where it is not the default one
	Prices  map[string]Price // by model; by back end for its default model
}

// Caps bound all that one Client spends. The deadline comes with each request's context.
type Caps struct {
	Tokens    int
	Cost      float64 // in US dollars
	CostGiven bool    // a flag or a setting asks for Cost, so it must be enforceable
}

// Request is one question.
type Request struct {
	System, Prompt string
	Schema         []byte // strict JSON Schema with an object at its root
	// MaxOutput is the limit on output tokens, reasoning included. The caps may lower it
	// as far as MinOutput, the answer's likely size; with none given, not at all.
	MinOutput, MaxOutput int

	quirks
}

// thinking is a budget for reasoning that leaves room for the answer, for a model that takes no effort level.
func (r Request) thinking() int {
	const low = 4096 // enough to plan an answer, which is what low effort asks of other models
	return min(low, (r.MaxOutput-r.MinOutput)/2)
}

// Client sends requests to one back end. It is safe for parallel use.
type Client struct {
	backend backend
	choice  Choice
	budget  *budget
	quirks  atomic.Pointer[quirks] // of the last request that was answered
}

// Open checks a choice. It runs nothing, so it succeeds for a program that is not installed.
func Open(choice Choice, caps Caps) (*Client, error) {
	b, err := find(choice.Name)
	if err != nil {
		return nil, err
	}
	choice.Model = cmp.Or(choice.Model, b.model)
	if b.api != nil {
		choice.BaseURL = b.api.baseURL(choice)
	}
	if choice.BaseURL != "" {
		if err := CheckURL(choice.BaseURL); err != nil {
			return nil, err
		}
	}
	if b.check != nil {
		if err := b.check(choice); err != nil {
			return nil, err
		}
	}
	if text, err := os.ReadFile(b.userInstructions); err == nil {
		b.overhead += Tokens(string(text))
	}
	priced := cmp.Or(choice.Model, choice.Name)
	var price *Price
	if p, ok := choice.Prices[priced]; ok {
		price = &p
	} else if b.price != nil {
		price = new(b.price(choice.Model))
	} else if caps.CostGiven {
		return nil, fmt.Errorf("the price of %s is unknown, so the max-cost cap cannot hold, and nothing was sent; give its dollars per million "+
			"input and output tokens with `omm config price.%s IN,OUT` (0,0 if it is free), or set max-tokens in place of max-cost", priced, priced)
	}
	return &Client{backend: b, choice: choice, budget: newBudget(caps, price)}, nil
}

// Size is what Ask reserves for a request's input: a ceiling, well above Estimate.
func (c *Client) Size(r Request) int {
	return c.backend.overhead + c.backend.slack + ceiling(r.whole())
}

// Estimate is the likely number of input tokens of a request.
func (c *Client) Estimate(r Request) int {
	return c.backend.overhead + Tokens(r.whole())
}

// Room is the number of tokens left under both caps. A request whose Size and
// MaxOutput add up to no more than this fits.
func (c *Client) Room() int { return c.budget.room() }

// OutputRoom is the highest limit on output that the caps leave a request.
func (c *Client) OutputRoom(r Request) int { return c.budget.outputRoom(c.Size(r)) }

// Price is the cost of so many tokens in US dollars, or nil when it is unknown.
func (c *Client) Price(in, out int) *float64 { return c.budget.price.of(in, out) }

// Spent is the usage so far.
func (c *Client) Spent() Usage { return c.budget.usage() }

// whole is the request as one text, for a back end that takes nothing else.
func (r Request) whole() string {
	return strings.TrimLeft(r.instructions()+"\n\n"+r.Prompt, "\n")
}

// instructions is the system text with the schema, for a back end that takes no schema.
func (r Request) instructions() string {
	return r.System + "\n\nAnswer with one JSON object and nothing else. Its form is this JSON Schema, though empty values may be left out:\n" + string(r.Schema)
}
