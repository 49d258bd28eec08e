package agent

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"omm/internal/plain"
	"omm/internal/secret"
)

var (
	// ErrCap means that a request was not sent, as it might have passed a cap.
	ErrCap = errors.New("cap reached")
	// ErrCutOff means that the answer stops before its end.
	ErrCutOff = errors.New("the answer was cut off")
	// ErrNotJSON means that the answer holds no valid JSON object.
	ErrNotJSON = errors.New("the answer is not JSON")

	errMissing       = errors.New("program not found")
	errNoKey         = errors.New("no API key")
	errLogin         = errors.New("not logged in")
	errRateLimited   = errors.New("rate limited")
	errServer        = errors.New("server error")
	errUnreachable   = errors.New("cannot reach the server")
	errBroken        = errors.New("the connection broke off")
	errRefused       = errors.New("the request was refused")
	errContextWindow = errors.New("the prompt does not fit the model's context window")
	errTooMuchOutput = errors.New("too much output")
	errFailed        = errors.New("failed")
)

// failure is why a back end gave no answer.
type failure struct {
	cause  error
	detail string        // the back end's own words
	status int           // HTTP status, if known
	free   bool          // no model ran, so no token was used
	retry  bool          // another try may work
	after  time.Duration // how long the server asks to wait

	allowed int  // a limit on output that the server may take, where it refused a higher one
	atLimit bool // it was omm's own limit on output that cut the answer off
}

func (f *failure) Error() string { return f.cause.Error() }
func (f *failure) Unwrap() error { return f.cause }

// statusFailure is the failure that an HTTP status stands for.
func statusFailure(status int, detail string) *failure {
	// Behind a gateway that timed out, the model may have run to its end.
	const cloudflareTimeout = 524
	f := &failure{cause: errRefused, detail: detail, status: status, free: status != http.StatusGatewayTimeout && status != cloudflareTimeout}
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		f.cause = errLogin
	case status == http.StatusTooManyRequests:
		f.cause = errRateLimited
	case status >= 500:
		f.cause, f.retry = errServer, true
	}
	return f
}

type symptom struct {
	cause error
	free  bool
	words *regexp.Regexp
}

var symptoms = sync.OnceValue(func() []symptom {
	return []symptom{
		{errRateLimited, true, regexp.MustCompile(`(?i)\b429\b|rate.?limit|too many requests|usage limit|quota|resource.exhausted`)},
		{errLogin, true, regexp.MustCompile(`(?i)\b40[13]\b|unauthori[sz]ed|unauthenticated|not (logged|signed) in|\b(log|sign) ?in\b|api.?key|authenticat|auth method`)},
		{errServer, false, regexp.MustCompile(`(?i)\b5[02]4\b|gateway time`)},
		{errServer, true, regexp.MustCompile(`(?i)\b(50[023]|529)\b|server.error|overloaded|high demand`)},
		{errUnreachable, true, regexp.MustCompile(`(?i)ECONNREFUSED|ENOTFOUND|EAI_AGAIN|connection (refused|error|failed)|(unable to|cannot) connect|error sending request|fetch failed`)},
		{ErrCutOff, false, regexp.MustCompile(`(?i)incomplete response.*max_output_tokens`)},
		{errBroken, false, regexp.MustCompile(`(?i)stream (disconnected|closed|ended)|ECONNRESET|socket.*closed`)},
	}
})

// diagnose reads the cause from a program's words.
func diagnose(detail string) *failure {
	for _, s := range symptoms() {
		if s.words.MatchString(detail) {
			return &failure{cause: s.cause, detail: detail, free: s.free, retry: errors.Is(s.cause, errServer)}
		}
	}
	return &failure{cause: errFailed, detail: detail}
}

// maxDetail keeps a back end's own words to a few lines; a gateway may answer with a whole page.
const maxDetail = 300

// explain words an error for the user: the cause, the back end's words, the remedy.
func (b backend) explain(ctx context.Context, err error) error {
	name := b.name
	switch {
	case errors.Is(err, ErrCap):
		return err
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return explained{ctx.Err(), name + ": timed out with no answer; it is hanging or slow, so try again or raise --timeout"}
	case ctx.Err() != nil:
		return explained{ctx.Err(), name + ": interrupted"}
	}
	f, ok := errors.AsType[*failure](err)
	if !ok {
		f = &failure{cause: errFailed, detail: err.Error()}
	}
	text := name + ": " + f.cause.Error()
	if f.status != 0 {
		text += fmt.Sprintf(" (HTTP %d)", f.status)
	}
	if detail := plain.Line(hideKeys(f.detail)); detail != "" && !errors.Is(f, ErrCutOff) {
		text += ": " + strings.TrimRight(plain.Shorten(detail, maxDetail), ".")
	}
	return explained{f.cause, text + "; " + b.remedy(f)}
}

func (b backend) remedy(f *failure) string {
	is := func(causes ...error) bool { return slices.Contains(causes, f.cause) }
	switch {
	case is(errMissing):
		return b.install
	case is(errLogin, errNoKey):
		return b.login
	case is(errRateLimited, errServer):
		if f.after > 0 {
			return "try again in " + f.after.Round(time.Second).String()
		}
		return "try again later"
	case is(errUnreachable, errBroken):
		return "check the network and the server's address"
	case is(ErrCutOff) && f.atLimit:
		return "raise --max-tokens and --max-cost, or ask for less with --focus, --depth or --perspectives"
	case is(ErrCutOff):
		return "the model's own limit or context window ended it, so ask for less with --focus, --depth or --perspectives, or choose another --model"
	case is(errContextWindow):
		return "raise the server's context length (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=32768), or send less with --focus or a lower --max-tokens"
	case is(ErrNotJSON, errTooMuchOutput):
		return "try again, or choose another --model"
	}
	return "check --model, and run `omm doctor`"
}

// explained is a cause in other words.
type explained struct {
	cause error
	text  string
}

func (w explained) Error() string { return w.text }
func (w explained) Unwrap() error { return w.cause }

// hideKeys removes credentials from a back end's words: servers and programs echo them.
func hideKeys(text string) string {
	const minKey = 4 // a shorter value, such as "1", would match inside ordinary words
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		if value = strings.TrimSpace(value); len(value) >= minKey && keyName().MatchString(name) {
			text = strings.ReplaceAll(text, value, "[hidden]")
		}
	}
	return secret.Redact(text)
}

var keyName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(KEY|TOKEN|SECRET|PASSWORD)$`)
})
