package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"omm/internal/agent"
)

const pricePrefix = "price."

// fields gives each key, named as the flag of `omm scan` is, its place in s.
func (s *Settings) fields() map[string]any {
	return map[string]any{
		"agent": &s.Agent, "model": &s.Model, "agent-command": &s.AgentCommand, "base-url": &s.BaseURL,
		"max-tokens": &s.MaxTokens, "max-cost": &s.MaxCost, "timeout": &s.Timeout,
		"perspectives": &s.Perspectives, "depth": &s.Depth,
	}
}

// put checks a value and stores it.
func (s *Settings) put(key, value string) error {
	var ok bool
	var want string
	switch field := s.fields()[key].(type) {
	case *string:
		agents := append(agent.Names(), agent.None)
		*field, ok, want = value, key != "agent" || slices.Contains(agents, value), "one of "+strings.Join(agents, ", ")
	case *int:
		n, err := strconv.Atoi(value)
		*field, ok, want = n, err == nil && n > 0, "a whole number above 0"
	case *float64:
		*field, ok = dollars(value)
		ok, want = ok && *field > 0, "US dollars above 0, such as 0.50"
	case *time.Duration:
		d, err := time.ParseDuration(value)
		*field, ok, want = d, err == nil && d > 0, "a time such as 90s or 5m"
	default:
		model, found := strings.CutPrefix(key, pricePrefix)
		if !found || model == "" {
			return fmt.Errorf("unknown setting %q; there are %s and price.MODEL", key, strings.Join(Keys(), ", "))
		}
		in, out, _ := strings.Cut(value, ",")
		input, inputOK := dollars(in)
		output, outputOK := dollars(out)
		s.Prices[model] = agent.Price{Input: input, Output: output}
		ok, want = inputOK && outputOK, "US dollars per million input and output tokens, such as 3,15"
	}
	if !ok {
		return fmt.Errorf("%s must be %s, not %q", key, want, value)
	}
	return nil
}

func dollars(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(text), "$"), 64)
	return n, err == nil && n >= 0 && !math.IsInf(n, 0)
}
