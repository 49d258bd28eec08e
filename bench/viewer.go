package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"omm/e2e/rig"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
)

func init() { suites["viewer"] = benchViewer }

const (
	viewerPort = "3417"
	patience   = 60 * time.Second
)

// viewer is a program that serves a map.
type viewer struct {
	command []string
	nodes   string // selects the nodes of its picture
}

// sighting is how soon a viewer showed things. What it never showed took all our patience.
type sighting struct{ fromCommand, fromLoad, afterSave, frame time.Duration }

// benchViewer times the viewer beside oh-my-mermaid's, in Chromium: on that tool's
// own map, INPUTS/oh-my-mermaid, on 5,000 elements, and on one diagram of 500 edges.
// Then it times the flows, which only omm has.
func benchViewer(b *bench) error {
	if !rig.OnlyLoopback() {
		return errors.New("oh-my-mermaid's viewer listens on every interface; run this suite through `make bench`")
	}
	tab, stop, err := rig.Chromium(context.Background())
	defer stop()
	if err != nil {
		return err
	}
	if err := b.standInForCDN(tab); err != nil {
		return err
	}
	generated := func(fill func(*archmap.Map)) func(string) error {
		return func(dir string) error {
			_, err := store.Update(dir, store.RunInfo{}, func(m *archmap.Map) error { fill(m); return nil })
			return err
		}
	}
	header("map", "time until", "omm", "oh-my-mermaid", "ratio")
	for _, c := range []struct {
		name string
		make func(dir string) error
	}{
		{"oh-my-mermaid's own", func(dir string) error { return os.CopyFS(dir, os.DirFS(filepath.Join(b.inputs, "oh-my-mermaid"))) }},
		{"5,000 elements", generated(func(m *archmap.Map) { generateMap(m, 5000) })},
		{"500 edges", generated(generateTangle)},
	} {
		dir, err := os.MkdirTemp(b.scratch, "")
		if err == nil {
			err = c.make(dir)
		}
		if err == nil {
			err = b.compareViewers(tab, c.name, dir)
		}
		if err != nil {
			return err
		}
	}
	return b.benchFlows(tab)
}

func (b *bench) compareViewers(tab context.Context, name, dir string) error {
	viewers := []viewer{
		{[]string{b.omm, "view", "--no-open"}, "#canvas .node"},
		{[]string{"node", filepath.Join(b.tools, "node_modules/oh-my-mermaid/dist/cli.js"), "view"}, ".grp-node, .reg-node"},
	}
	seen := make([][]sighting, len(viewers))
	for i, v := range viewers {
		for range b.runs {
			s, err := b.watchViewer(tab, v, dir)
			if err != nil {
				return fmt.Errorf("%s on %s: %w", v.command[0], name, err)
			}
			seen[i] = append(seen[i], s)
		}
	}
	for _, measure := range []struct {
		name string
		of   func(sighting) time.Duration
	}{
		{"the first diagram, from loading the page", func(s sighting) time.Duration { return s.fromLoad }},
		{"the first diagram, from the command", func(s sighting) time.Duration { return s.fromCommand }},
		{"a saved diagram shows", func(s sighting) time.Duration { return s.afterSave }},
		{"the next frame, while zooming", func(s sighting) time.Duration { return s.frame }},
	} {
		var medians [2]time.Duration
		cells := []any{name, measure.name}
		for i, runs := range seen {
			slices.SortFunc(runs, func(x, y sighting) int { return int(measure.of(x) - measure.of(y)) })
			if medians[i] = measure.of(runs[len(runs)/2]); medians[i] < patience {
				cells = append(cells, medians[i])
			} else {
				cells = append(cells, fmt.Sprintf("not in %.0f s", patience.Seconds()))
			}
		}
		ratio := ""
		if max(medians[0], medians[1]) < patience {
			ratio = fmt.Sprintf("%.1f×", float64(medians[1])/float64(medians[0]))
		}
		row(append(cells, ratio)...)
	}
	return nil
}

// startViewer starts a viewer with no cache, and returns once it listens.
func (b *bench) startViewer(tab context.Context, command []string, dir string) (start time.Time, stop func() error, err error) {
	if err := errors.Join(b.dropCaches(), chromedp.Do(tab, chromedp.Navigate("about:blank"))); err != nil {
		return start, nil, err
	}
	time.Sleep(2 * time.Second) // for the browser to finish with the page before, and to start its spare process
	server := b.command(dir, command[0], append(command[1:], "--port", viewerPort)...)
	start = time.Now()
	if err := server.Start(); err != nil {
		return start, nil, err
	}
	for ; time.Since(start) < patience; time.Sleep(time.Millisecond) {
		if conn, err := net.Dial("tcp", "127.0.0.1:"+viewerPort); err == nil {
			conn.Close()
			break
		}
	}
	return start, func() error {
		err := server.Process.Kill()
		_ = server.Wait() // it was killed
		return err
	}, nil
}

// watchViewer starts a viewer, loads its page, zooms, and saves a diagram.
func (b *bench) watchViewer(tab context.Context, v viewer, dir string) (s sighting, err error) {
	file := filepath.Join(dir, archmap.Dir, archmap.Overall, archmap.Diagram.File())
	text, err := os.ReadFile(file)
	if err != nil {
		return s, err
	}
	start, stop, err := b.startViewer(tab, v.command, dir)
	if err != nil {
		return s, err
	}
	defer func() { err = errors.Join(err, stop(), os.WriteFile(file, text, 0o644)) }()
	loading := time.Now()
	if _, err := chromedp.Call(tab, page.Navigate, page.NavigateParams{URL: "http://127.0.0.1:" + viewerPort}); err != nil {
		return s, err
	}
	if s.fromLoad = until(tab, loading, fmt.Sprintf("document.querySelector(%q)", v.nodes)); s.fromLoad >= patience {
		return sighting{patience, patience, patience, patience}, nil
	}
	s.fromCommand = s.fromLoad + loading.Sub(start)

	time.Sleep(2 * time.Second) // for what each does in the background
	saved := time.Now()
	if err := os.WriteFile(file, fmt.Appendf(text, "\n  just-saved --> elsewhere\n"), 0o644); err != nil {
		return s, err
	}
	s.afterSave = until(tab, saved, fmt.Sprintf(`[...document.querySelectorAll(%q)].some((n) => n.textContent.includes("just-saved"))`, v.nodes))

	time.Sleep(time.Second)
	const frames = 30
	zooming := time.Now()
	err = chromedp.Do(tab, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`(async () => {
		for (let i = 0; i < %d; i++) {
			const wheel = new WheelEvent("wheel", {deltaY: i < 15 ? -20 : 20, clientX: 700, clientY: 400, bubbles: true, cancelable: true});
			document.elementFromPoint(700, 400).dispatchEvent(wheel);
			await new Promise(requestAnimationFrame);
		}
	})()`, frames), chromedp.EvalAwaitPromise))
	s.frame = time.Since(zooming) / frames
	return s, err
}

// until is the time from start to the end of the first frame in which a condition holds in the page.
func until(tab context.Context, start time.Time, condition string) time.Duration {
	ctx, cancel := context.WithDeadline(tab, start.Add(patience))
	defer cancel()
	script := `new Promise((done) => {
		const look = () => (` + condition + `) ? setTimeout(done) : requestAnimationFrame(look);
		requestAnimationFrame(look);
	})`
	// A page that loads anew ends the script with an error.
	for ctx.Err() == nil && chromedp.Do(ctx, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise)) != nil {
		time.Sleep(time.Millisecond)
	}
	return time.Since(start)
}

// standInForCDN answers oh-my-mermaid's requests at once: its scripts from npm's copies, and its fonts with nothing.
func (b *bench) standInForCDN(tab context.Context) error {
	scripts := map[string][]byte{}
	for _, file := range []string{"dagre/dist/dagre.min.js", "marked15/marked.min.js"} {
		data, err := os.ReadFile(filepath.Join(b.tools, "node_modules", file))
		if err != nil {
			return err
		}
		scripts[filepath.Base(file)] = data
	}
	paused := chromedp.Events(tab, fetch.RequestPaused)
	go func() {
		for event, err := range paused {
			if err == nil {
				// If this fails the page never shows, and the table says so.
				_, _ = chromedp.Call(tab, fetch.FulfillRequest, fetch.FulfillRequestParams{
					RequestID: event.RequestID, ResponseCode: 200, Body: append([]byte(" "), scripts[filepath.Base(event.Request.URL)]...),
				})
			}
		}
	}()
	_, err := chromedp.Call(tab, fetch.Enable, fetch.EnableParams{Patterns: []*fetch.RequestPattern{{URLPattern: "https://*"}}})
	return err
}

// generateTangle makes one diagram of 120 nodes, whose edges reach Mermaid's limit of 500 with the one that is saved.
func generateTangle(m *archmap.Map) {
	const nodes = 120
	r := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	text.WriteString("graph LR\n")
	for i := range nodes {
		fmt.Fprintf(&text, "  part-%d[\"Part %[1]d\"]\n", i)
	}
	for i := range 499 {
		from := r.IntN(nodes)
		fmt.Fprintf(&text, "  part-%d -->|\"call %d\"| part-%d\n", from, i, (from+1+r.IntN(20))%nodes)
	}
	m.Ensure(archmap.Overall).Set(archmap.Diagram, text.String(), archmap.Outline)
}
