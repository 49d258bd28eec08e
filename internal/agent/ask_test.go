package agent

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"omm/internal/plain"
)

// wide is a question with room to reason in.
var wide = Request{Prompt: strings.Repeat("Name it now. ", 2500), Schema: question.Schema, MinOutput: 5000, MaxOutput: 35_000}

func limitOf(body object) int {
	older, _ := body["max_tokens"].(float64)
	newer, _ := body["max_completion_tokens"].(float64)
	return int(older + newer)
}

func refuse(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Retry-After", "0.001")
	http.Error(w, plain.JSON(object{"error": object{"message": message}}), status)
}

func TestARefusedRequestIsNotCharged(t *testing.T) {
	for _, status := range []int{429, 500, 502, 503, 529} {
		c := open(t, serve(t, "openai", func(w http.ResponseWriter, n int, _ object) {
			if n < maxAttempts {
				refuse(w, status, "Overloaded")
			} else {
				answerChat(w, 10, 5)
			}
		}), Caps{Tokens: 1200})
		if _, err := c.Ask(t.Context(), question); err != nil || c.Spent() != (Usage{3, 10, 5, nil}) {
			t.Error(status, err, c.Spent())
		}
	}
}

func TestAnErrorInAStreamIsChargedOnceTheModelHasBegun(t *testing.T) {
	const overloaded = "event: error\r\ndata: {\"type\":\"error\",\"error\":{\"type\":\"overloaded_error\",\"message\":\"Overloaded\"}}"
	for before, kept := range map[string]bool{": ping\n\n": false, "data: {\"type\":\"content_block_start\"}\n\n": true} {
		c := open(t, serve(t, "anthropic", func(w http.ResponseWriter, _ int, _ object) {
			w.Header().Set("Content-Type", "text/event-stream")
			fmt.Fprint(w, before+overloaded)
		}), roomy)
		r := question
		if _, err := c.attempt(t.Context(), &r); !errors.Is(err, errServer) || (c.Room() < roomy.Tokens) != kept {
			t.Errorf("%q: %v, with room for %d", before, err, c.Room())
		}
	}
}

func TestARefusedLimitIsLoweredAndRemembered(t *testing.T) {
	for _, c := range []struct {
		status, allowed int
		message         string // with the limit asked for as N
		requests        int
	}{
		{400, 16384, "max_tokens is too large: N. This model supports at most 16384 completion tokens, whereas you provided N.", 2},
		{400, 8192, "max_tokens: N > 8192, which is the maximum allowed number of output tokens for claude-3-5-haiku-20241022", 2},
		{400, 4096, "Invalid max_tokens value, the valid range of max_tokens is [1, 4096]", 2},
		{400, 12288, "The parameter `max_completion_tokens` is not valid: expected a value <= 12,288, but got N", 2},
		{400, 8192, "it has a maxOutputTokens value of N but the supported range is from 1 (inclusive) to 8193 (exclusive)", 2},
		{402, 9000, "This request requires more credits, or fewer max_tokens. You requested up to N tokens, but can only afford 9000.", 2},
		{400, 22000, "'max_tokens' or 'max_completion_tokens' is too large: N. This model's maximum context length is 32768 tokens and your request has 10100 input tokens", 2},
		{400, 22000, "input length and `max_tokens` exceed context limit: 10100 + N > 32768, decrease input length or `max_tokens` and try again", 2},
		{429, 19000, "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested N. The input or output tokens must be reduced.", 2},
		{422, 16384, "max_tokens is out of range", 3},
		{400, 8192, "Invalid argument.", 3},
	} {
		client := open(t, serve(t, "openai", func(w http.ResponseWriter, _ int, body object) {
			if limit := limitOf(body); limit > c.allowed {
				refuse(w, c.status, strings.ReplaceAll(c.message, "N", fmt.Sprint(limit)))
			} else if limit < c.allowed*3/4 {
				t.Errorf("%s: lowered to %d", c.message, limit)
			} else {
				answerChat(w, 10_100, 5)
			}
		}), Caps{Tokens: 150_000})
		for _, requests := range []int{c.requests, c.requests + 1} {
			if _, err := client.Ask(t.Context(), wide); err != nil || client.Spent().Requests != requests {
				t.Errorf("%s: %v, %+v", c.message, err, client.Spent())
			}
		}
	}
}

func TestACutOffAnswerGetsMoreRoomOnce(t *testing.T) {
	for name, c := range map[string]struct {
		needs, own, tokens int // what the answer takes, the model's own limit, and the cap
		limits             []int
		remedy             string
	}{
		"wider":       {50_000, 99_000, 150_000, []int{35_000, 70_000}, ""},
		"still cut":   {90_000, 99_000, 900_000, []int{35_000, 70_000}, "raise --max-tokens"},
		"no room":     {50_000, 99_000, 80_000, []int{35_000}, "raise --max-tokens"},
		"its own end": {50_000, 4096, 150_000, []int{35_000}, "the model's own limit"},
	} {
		var limits []int
		client := open(t, serve(t, "openai", func(w http.ResponseWriter, _ int, body object) {
			limits = append(limits, limitOf(body))
			if out := min(limitOf(body), c.own); out < c.needs {
				fmt.Fprintf(w, `{"choices":[{"message":{"content":"{\"a"},"finish_reason":"length"}],"usage":{"prompt_tokens":10100,"completion_tokens":%d}}`, out)
			} else {
				answerChat(w, 10_100, c.needs)
			}
		}), Caps{Tokens: c.tokens})
		text, err := client.Ask(t.Context(), wide)
		if !slices.Equal(limits, c.limits) || (err == nil) != (c.remedy == "") ||
			err != nil && (!errors.Is(err, ErrCutOff) || !strings.Contains(err.Error(), c.remedy) || string(text) != `{"a`) {
			t.Errorf("%s: limits %v, %q, %v", name, limits, text, err)
		}
	}
}

func TestTheLimitStaysUnderTheCostCap(t *testing.T) {
	choice := serve(t, "openai", func(w http.ResponseWriter, _ int, body object) { answerChat(w, 10_100, limitOf(body)) })
	choice.Prices = map[string]Price{"m": {5, 25}}
	c := open(t, choice, Caps{Tokens: 150_000, Cost: 0.5})
	if _, err := c.Ask(t.Context(), wide); err != nil || *c.Spent().CostUSD > 0.5 || c.Spent().OutputTokens < 15_000 {
		t.Error(err, c.Spent())
	}
}

func TestAPromptThatDoesNotFitIsNoAnswer(t *testing.T) {
	ask := func(handle func(w http.ResponseWriter)) ([]byte, error) {
		return open(t, serve(t, "openai", func(w http.ResponseWriter, _ int, _ object) { handle(w) }), roomy).Ask(t.Context(), wide)
	}
	// The prompt is about 9,250 tokens.
	for counted, cut := range map[int]bool{0: false, 1: false, 512: true, 2050: true, 4096: true, 6000: true, 8191: true, 8000: false, 13_000: false} {
		text, err := ask(func(w http.ResponseWriter) { answerChat(w, counted, 5) })
		if errors.Is(err, errContextWindow) != cut || (len(text) == 0) != cut {
			t.Errorf("%d counted of %d: %q, %v", counted, Tokens(wide.Prompt), text, err)
		}
	}
	_, err := ask(func(w http.ResponseWriter) {
		refuse(w, 400, "request (10100 tokens) exceeds the available context size (4096 tokens), try increasing it")
	})
	if !errors.Is(err, errContextWindow) || !strings.Contains(err.Error(), "raise the server's context length") {
		t.Error(err)
	}
}

func TestARequestThatWasNeverSentIsNotCharged(t *testing.T) {
	untrusted, plaintext := httptest.NewUnstartedServer(nil), httptest.NewServer(nil)
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	defer plaintext.Close()
	for _, address := range []string{untrusted.URL, strings.Replace(plaintext.URL, "http", "https", 1)} {
		c := open(t, Choice{Name: "openai", Model: "m", BaseURL: address}, roomy)
		if _, err := c.Ask(t.Context(), question); !errors.Is(err, errUnreachable) || c.Spent() != (Usage{Requests: 1}) || c.Room() != roomy.Tokens {
			t.Errorf("%v, with %+v spent", err, c.Spent())
		}
	}
}
