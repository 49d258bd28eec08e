package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tmaxmax/go-sse"

	"omm/internal/plain"
)

// api is an HTTP API and where it is by default.
type api struct {
	key, urlVariable, url string
}

func (a api) baseURL(c Choice) string {
	return strings.TrimRight(cmp.Or(c.BaseURL, os.Getenv(a.urlVariable), a.url), "/")
}

// credentials returns the key. Only the maker's own server is known to need one.
func (a api) credentials(c Choice) (string, error) {
	key := strings.TrimSpace(os.Getenv(a.key))
	if key == "" && a.baseURL(c) == a.url {
		return "", &failure{cause: errNoKey, free: true}
	}
	return key, nil
}

// CheckURL refuses what cannot be a server's address.
func CheckURL(address string) error {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("the base URL must start with http:// or https://, as in http://localhost:11434/v1")
	}
	return nil
}

// sameServer tells whether credentials that are meant for one address may go to another.
func sameServer(a, b string) bool {
	x, errX := url.Parse(a)
	y, errY := url.Parse(b)
	return errX == nil && errY == nil && x.Scheme == y.Scheme && strings.EqualFold(x.Host, y.Host)
}

// post sends body as JSON and returns a successful response, whose body is bounded.
func post(ctx context.Context, address string, header http.Header, body any) (*http.Response, error) {
	// A request that fails before it has a connection, as over a certificate, was never sent and costs nothing.
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(plain.JSON(body)))
	if err != nil {
		return nil, err
	}
	header.Set("Content-Type", "application/json")
	header.Set("User-Agent", "omm")
	req.Header = header
	// A redirect would carry the key and the code to a server that the user did not choose.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	res, err := client.Do(req)
	if err != nil {
		unsent := !connected.Load()
		// The inner error leaves out the URL, which may hold a password.
		return nil, &failure{cause: errUnreachable, detail: cmp.Or(errors.Unwrap(err), err).Error(), free: unsent, retry: !unsent}
	}
	res.Body = http.MaxBytesReader(nil, res.Body, maxOutput)
	if res.StatusCode == http.StatusOK {
		return res, nil
	}
	defer res.Body.Close()
	text, _ := io.ReadAll(io.LimitReader(res.Body, maxStderr))
	f := statusFailure(res.StatusCode, errorMessage(text))
	f.retry, f.after = f.retry || errors.Is(f, errRateLimited), retryAfter(res.Header)
	return nil, f
}

// errorMessage takes the message out of an error's JSON, if it is that.
func errorMessage(body []byte) string {
	var parsed struct {
		Error struct {
			Message  string
			Metadata struct{ Raw string } // OpenRouter puts the provider's own error here
		}
	}
	_ = json.Unmarshal(body, &parsed)
	return cmp.Or(strings.TrimSpace(parsed.Error.Message+" "+parsed.Error.Metadata.Raw), string(body))
}

func retryAfter(h http.Header) time.Duration {
	value := h.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		const longest = 1e6 // past any deadline, and short of overflow
		return time.Duration(min(seconds, longest) * float64(time.Second))
	}
	if when, err := http.ParseTime(value); err == nil {
		return max(time.Until(when), 0)
	}
	return 0
}

// readEvents passes on each event of a response. Some gateways ignore the wish for
// a stream; their whole reply is the one event.
func readEvents[T any](res *http.Response, event func(T)) error {
	defer res.Body.Close()
	if strings.Contains(res.Header.Get("Content-Type"), "json") {
		whole, err := io.ReadAll(res.Body)
		if err != nil {
			return broken(err)
		}
		return decodeEvent(whole, event)
	}
	// Not every server ends its last event with an empty line.
	for e, err := range sse.Read(io.MultiReader(res.Body, strings.NewReader("\n\n")), &sse.ReadConfig{MaxEventSize: 2 * maxOutput}) {
		switch {
		case err != nil:
			return broken(err)
		case e.Data == "[DONE]":
			return nil
		case e.Data != "":
			if err := decodeEvent([]byte(e.Data), event); err != nil {
				return err
			}
		}
	}
	return nil
}

// decodeEvent passes on an event, unless it is an error that the server met after its status line.
func decodeEvent[T any](data []byte, event func(T)) error {
	var failed struct{ Error any }
	if json.Unmarshal(data, &failed) == nil && failed.Error != nil {
		f := diagnose(string(data))
		f.detail, f.retry = errorMessage(data), !errors.Is(f, errLogin)
		return f
	}
	var e T
	if err := json.Unmarshal(data, &e); err != nil {
		return broken(err)
	}
	event(e)
	return nil
}

func broken(err error) error {
	if _, flood := errors.AsType[*http.MaxBytesError](err); flood {
		return &failure{cause: errTooMuchOutput}
	}
	return &failure{cause: errBroken, detail: err.Error(), retry: true}
}

// stopError is the error, if any, that a reply's reason for stopping stands for.
func stopError(reason, text string) error {
	switch reason {
	case "max_tokens", "length", "model_context_window_exceeded":
		return &failure{cause: ErrCutOff}
	case "refusal", "content_filter", "content-filter":
		return &failure{cause: errRefused, detail: "the model declined to answer"}
	case "":
		if _, err := findObject(text); err != nil {
			return &failure{cause: errBroken, detail: "the reply stopped before its end", retry: true}
		}
	}
	return nil
}

// object is a JSON object.
type object = map[string]any
