// Package viewer shows a map in the browser, served on loopback or exported as one file. It never changes the map.
package viewer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gorilla/mux"

	"omm/diff"
	"omm/internal/archmap"
)

// Listen opens a port on loopback: the one given, or the next that is free. With 0 it is any.
func Listen(port int) (net.Listener, error) {
	if port < 0 || port > 65535 {
		return nil, fmt.Errorf("%d is no port; use one from 1 to 65535, or 0 for any", port)
	}
	var first error
	for try := port; try <= min(port+50, 65535); try++ {
		listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(try)))
		if err == nil {
			return listener, nil
		}
		if first == nil {
			first = err
		}
	}
	return nil, fmt.Errorf("%w; choose another with --port", first)
}

// Serve shows the map of the repository at root until ctx ends. Diff mode groups files by outline.
func Serve(ctx context.Context, listener net.Listener, root string, outline diff.Outliner, derive Deriver) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch the map: %w", err)
	}
	defer watcher.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	s := &server{live: newLive(root, derive), outline: outline}
	// The first picture needs neither the whole map nor the code, so reading them
	// waits for the page's first question, or for a browser that is slow to start.
	s.begin = sync.OnceFunc(func() { go watch(ctx, watcher, root, s.mapChanged) })
	defer time.AfterFunc(500*time.Millisecond, s.begin).Stop()
	go repeat(ctx, s.readMap, s.loadMap)
	go repeat(ctx, s.readIndex, s.loadIndex)

	web := &http.Server{Handler: guard(s.routes()), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { web.Close() })
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

type server struct {
	*live
	outline diff.Outliner
	begin   func()

	comparing  sync.Mutex
	comparison *comparison // the latest
}

func (s *server) routes() http.Handler {
	r := mux.NewRouter()
	r.HandleFunc("/", s.servePage)
	api := r.PathPrefix("/api").Subrouter()
	api.Use(func(next http.Handler) http.Handler {
		s.begin()
		return next
	})
	api.HandleFunc("/events", s.serveEvents)
	for name, answer := range s.api() {
		api.Handle("/"+name, answer)
	}
	return r
}

// guard keeps other sites out. A foreign Host is one that has pointed its own name at loopback.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy":      "default-src 'none'; frame-ancestors 'none'",
			"Cross-Origin-Resource-Policy": "same-origin",
			"Cross-Origin-Opener-Policy":   "same-origin",
			"X-Content-Type-Options":       "nosniff",
			"Referrer-Policy":              "no-referrer",
			"Cache-Control":                "no-store",
		} {
			w.Header().Set(name, value)
		}
		// The port is not compared, so that a forwarded one works.
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		switch {
		case !slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, host):
			http.Error(w, "omm answers only at localhost", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host,
			r.URL.Path != "/" && (site == "cross-site" || site == "same-site"):
			http.Error(w, "omm answers only its own page", http.StatusForbidden)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "the viewer is read-only", http.StatusMethodNotAllowed)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// servePage sends the first diagram along, so that the page need not ask for it.
func (s *server) servePage(w http.ResponseWriter, r *http.Request) {
	b := boot{Start: archmap.Overall, Pages: map[string]*page{}}
	b.Name, b.Forge = identify(s.root)
	// An error here comes again when the page asks for the element, and is shown then.
	if first, _ := s.page(r.Context(), b.Start); first != nil {
		b.Pages[b.Start] = first
	}
	html, policy, err := document(b)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Security-Policy", policy+"; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(html)
}

// serveEvents tells the page to ask again: at once, and after each change.
func (s *server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	s.codeMayHaveChanged()
	for {
		// A small map is read again in no time, which spares the page a picture without its evidence.
		brief, cancel := context.WithTimeout(r.Context(), 40*time.Millisecond)
		_, _ = s.await(brief, snapshot.hasMap)
		cancel()
		_, changed := s.snapshot()
		if _, err := io.WriteString(w, "retry: 1000\ndata: changed\n\n"); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
