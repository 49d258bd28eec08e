package agent

import (
	"errors"
	"math/bits"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// quirks are what a server's refusals have taught about the requests that it takes.
type quirks struct {
	refusal  string // its words on the options that it lacks
	noSchema bool   // the schema goes in the text alone
	limit    int    // the most output tokens that it allows, or 0 if it has not said
}

const (
	// minLimit is the lowest limit on output under which one diagram can be answered.
	minLimit = 1024
	// commonLimit is a limit on output that nearly every model allows.
	commonLimit = 8192
)

// refused tells whether a server has named an option in refusing a request.
func (q quirks) refused(option string) bool { return strings.Contains(q.refusal, option) }

// adapt changes a request that an API refused, if a change is left to try.
func (r *Request) adapt(f *failure) bool {
	if f.status != http.StatusBadRequest && f.status != http.StatusUnprocessableEntity {
		return false
	}
	named := func(option string) bool { return strings.Contains(f.detail, option) && !r.refused(option) }
	switch {
	case named("max_completion_tokens") || named("effort"):
		r.refusal += f.detail
	case !r.noSchema:
		r.noSchema = true
	case r.MaxOutput > commonLimit: // a gateway may not say what it dislikes
		r.limit = commonLimit
	default:
		return false
	}
	return true
}

// No API has a field for a model's limits, so they are read from its error's text.
var limitWords = sync.OnceValue(func() (w struct{ output, option, window, size, number *regexp.Regexp }) {
	w.output = regexp.MustCompile(`(?i)max(imum)?[_ ]?(completion|output|new)[_ ]?tokens|max_?tokens|completion tokens`)
	w.option = regexp.MustCompile(`(?i)unsupported|not supported|unrecognized|unknown|not permitted|budget_tokens`)
	w.window = regexp.MustCompile(`(?i)context[ _](length|window|size|limit)|request too large|prompt is too long`)
	w.size = regexp.MustCompile(`(?i)(?:> |Limit |context (?:length|window|size)\D{1,12})(\d{4,})`)
	w.number = regexp.MustCompile(`(?:^|[^\w.-])(\d{3,})\b`)
	return w
})

// allowedOutput reads a refusal of a request's size, and returns the limit on output to try next.
// It is under minLimit when the prompt leaves no room for an answer.
func allowedOutput(f *failure, input, asked int) (limit int, ok bool) {
	words, text := limitWords(), strings.ReplaceAll(f.detail, ",", "")
	// Limits are mostly powers of two.
	guess := 1 << bits.Len(uint(asked-1)) / 2
	switch {
	case errors.Is(f, ErrCutOff) || errors.Is(f, ErrNotJSON):
		return 0, false
	case words.window.MatchString(text):
		size := words.size.FindStringSubmatch(text)
		if size == nil {
			return guess / 2, true
		}
		window, _ := strconv.Atoi(size[1])
		// The server's count of the input may be a fifth above the estimate.
		if limit = window - input*6/5; limit >= asked {
			limit = asked / 2
		}
		return limit, true
	case errors.Is(f, errRateLimited) || !words.output.MatchString(text):
		return 0, false
	}
	for _, match := range words.number.FindAllStringSubmatch(text, -1) {
		if n, _ := strconv.Atoi(match[1]); n < asked && n >= minLimit {
			limit = max(limit, n)
		}
	}
	switch {
	case limit == 0:
		return guess, guess >= minLimit && !words.option.MatchString(text)
	case strings.Contains(text, strconv.Itoa(limit)+" (exclusive)"):
		limit--
	}
	return limit, true
}

const (
	// wholeShare is the least part of omm's estimate that a server counts of a whole prompt.
	// On code the estimate is within 7% of a real count; the rest is for other tokenizers.
	wholeShare = 0.7
	// closeShare is the part of the estimate above which a count is within its error, even if it is a power of two.
	closeShare = 0.9
	// minLoss keeps a short prompt, whose estimate is the least exact, from being called cut.
	minLoss = 1000
	// minWindow is under any context window, so a lower count stands for no count.
	minWindow = 256
)

// promptCut tells from a server's count of the input whether it dropped part of the prompt.
func promptCut(counted, sent int) bool {
	if counted < minWindow {
		return false
	}
	// Ollama cuts to its window, a power of two, or to half of it and two tokens.
	const near = 2
	if window := 1 << (bits.Len(uint(counted+near)) - 1); counted-window <= near && float64(counted) < closeShare*float64(sent) {
		return true
	}
	return sent-counted >= minLoss && float64(counted) < wholeShare*float64(sent)
}
