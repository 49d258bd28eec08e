//go:build e2e

package e2e

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"omm/e2e/rig"
)

// view starts `omm view`, and returns the address that it prints.
func (s *sandbox) view(args ...string) string {
	s.t.Helper()
	c := s.command("omm", append([]string{"view", "--no-open", "--port", "0"}, args...)...)
	c.Cancel = func() error { return c.Process.Signal(os.Interrupt) }
	out, err := c.StdoutPipe()
	s.must(err)
	s.must(c.Start())
	s.t.Cleanup(func() {
		if _ = c.Wait(); !c.ProcessState.Success() {
			s.t.Errorf("omm view ended with %v", c.ProcessState)
		}
	})
	address, err := bufio.NewReader(out).ReadString('\n')
	s.must(err)
	return strings.TrimSpace(address)
}

// tab is a page in a browser. The test fails if it logs an error or asks for anything but its own files.
type tab struct {
	t *testing.T
	driver
	ctx context.Context // for what only Chromium is asked to do
}

// driver is what the tests need of every browser.
type driver interface {
	// evaluate waits for an expression's value, as JSON.
	evaluate(expression string) (string, error)
	point(x, y float64, click bool) error
	keys(text string) error
	reload() error
}

type chromium struct{ ctx context.Context }

func (c chromium) evaluate(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (c chromium) point(x, y float64, click bool) error {
	if click {
		return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y))
	}
	_, err := chromedp.Call(c.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: chromedp.MouseMoved, X: x, Y: y})
	return err
}

// keys sends a letter with its key, as a keyboard does, so that the page can keep it out of a field.
func (c chromium) keys(text string) error {
	for _, key := range text {
		events := kb.Encode(key)
		events[0].Text = events[1].Text
		for _, event := range []*input.DispatchKeyEventParams{events[0], events[len(events)-1]} {
			if _, err := chromedp.Call(c.ctx, input.DispatchKeyEvent, *event); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c chromium) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

// pageHelpers are for the expressions of the tests.
const pageHelpers = `
	var q = (selector) => document.querySelector(selector);
	var all = (selector) => [...document.querySelectorAll(selector)];
	var text = (selector) => all(selector).map((e) => e.textContent).join(" ");
	var box = (selector) => q(selector).getBoundingClientRect();
	var node = (id) => '.scene:not(.leaving) .node[data-id="' + id + '"]';
	var viewpoint = () => q("#world").getAttribute("transform");
	var scale = () => q("#world").getCTM().a;
	var smallest = (selector) => Math.min(...all(".scene:not(.leaving) " + selector).filter((e) => e.getBoundingClientRect().width)
		.map((e) => e.getAttribute("font-size") * e.getScreenCTM().a));
	var inSight = (e) => { const r = e.getBoundingClientRect(), s = box("#canvas"); return r.left >= s.left && r.right <= s.right && r.top >= s.top && r.bottom <= s.bottom };
	var still = async () => {
		for (let last; last !== viewpoint() || q(".leaving") || document.body.ariaBusy !== "false" || text("#panel").includes("Reading the code"); ) {
			last = viewpoint();
			await new Promise((done) => setTimeout(done, 120));
			await new Promise(requestAnimationFrame);
		}
	};`

func newTab(t *testing.T, address string) *tab {
	t.Helper()
	limit, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stop, err := rig.Chromium(limit)
	b := &tab{t, chromium{ctx}, ctx}
	var mu sync.Mutex
	var faults []string
	fault := func(text string) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, text)
	}
	t.Cleanup(func() {
		stop()
		cancel()
		fault("")
		for _, text := range faults {
			// The server is stopped first, so the page loses its stream of events.
			if text != "" && !strings.Contains(text, "/api/events") {
				t.Error(text)
			}
		}
	})
	b.must(err)
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil {
				fault(fmt.Sprintf("console: %s: %s (%.80s)", m.Type, m.Text, m.URL))
			}
		}
	}()
	own, _, _ := strings.Cut(address, "#")
	b.must(chromedp.Listen(ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			if url := sent.Request.URL; !strings.HasPrefix(url, own) && !strings.HasPrefix(url, "data:") && !strings.HasPrefix(url, "blob:") {
				fault("request for " + url)
			}
		}
	}))
	_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: pageHelpers})
	b.must(err)
	b.do(chromedp.EmulateViewport(1440, 900), chromedp.Navigate(address))
	b.settle()
	return b
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func value[T any](b *tab, expression string) T {
	b.t.Helper()
	var v T
	data, err := b.evaluate("(async () => JSON.stringify(await (" + expression + ") ?? null))()")
	if err = cmp.Or(err, json.Unmarshal([]byte(data), &v)); err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return v
}

// run evaluates an expression for its effect.
func (b *tab) run(expression string) {
	b.t.Helper()
	value[any](b, "Promise.resolve("+expression+").then(() => null)")
}

// expect waits until each expression holds.
func (b *tab) expect(expressions ...string) {
	b.t.Helper()
	for _, expression := range expressions {
		for start := time.Now(); !value[bool](b, "(() => { try { return Boolean("+expression+") } catch { return false } })()"); {
			if time.Since(start) > 20*time.Second {
				b.t.Fatalf("not so: %s\nat %s", expression, value[string](b, `location.hash + "\n" + document.body.innerText`))
			}
			time.Sleep(20 * time.Millisecond)
		}
	}
}

// settle waits until the code is read, the view is drawn and the camera rests.
func (b *tab) settle() {
	b.t.Helper()
	b.run("still()")
}

// centre waits for what an expression names, a selector or an element, and gives its middle on the screen.
func (b *tab) centre(target string) (x, y float64) {
	b.t.Helper()
	element := fmt.Sprintf(`((it) => typeof it === "string" ? q(it) : it)(%s)`, target)
	b.expect(element + ".getClientRects().length")
	b.settle()
	at := value[[2]float64](b, `((e) => {
		if (!(e instanceof SVGElement)) e.scrollIntoView({block: "nearest"});
		const r = e.getBoundingClientRect();
		return [r.x + r.width / 2, r.y + r.height / 2];
	})(`+element+")")
	return at[0], at[1]
}

func (b *tab) mouse(event input.DispatchMouseEventParams) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
	b.must(err)
}

func (b *tab) hover(target string) (x, y float64) {
	b.t.Helper()
	x, y = b.centre(target)
	b.must(b.point(x, y, false))
	return x, y
}

func (b *tab) click(target string) {
	b.t.Helper()
	x, y := b.hover(target)
	b.must(b.point(x, y, true))
	b.settle()
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.must(b.keys(keys))
	b.settle()
}
