//go:build e2e

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/net/websocket"
)

// firefox drives one tab over WebDriver BiDi.
type firefox struct {
	t       *testing.T
	conn    *websocket.Conn
	context string
	calls   int
}

type object = map[string]any

func newFirefoxTab(t *testing.T, address string) *tab {
	t.Helper()
	f := &firefox{t: t}
	b := &tab{t: t, driver: f}
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program = "firefox"
	}
	const origin = "http://localhost"
	home := t.TempDir()
	c := exec.CommandContext(t.Context(), program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0", "--remote-allow-origins", origin)
	c.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	c.Cancel, c.WaitDelay = func() error { return c.Process.Signal(os.Interrupt) }, 20*time.Second
	log, err := c.StderrPipe()
	b.must(err)
	b.must(c.Start())
	t.Cleanup(func() { _ = c.Wait() }) // the test's context has ended it
	endpoint, listens := "", false
	for lines := bufio.NewScanner(log); !listens && lines.Scan(); {
		_, endpoint, listens = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	f.conn, err = websocket.Dial(endpoint+"/session", "", origin)
	b.must(err)
	b.must(f.conn.SetDeadline(time.Now().Add(5 * time.Minute)))
	b.must(f.call("session.new", object{"capabilities": object{}}, nil))
	t.Cleanup(func() { _ = f.call("browser.close", object{}, nil) })
	var created struct{ Context string }
	b.must(f.call("browsingContext.create", object{"type": "tab"}, &created))
	f.context = created.Context
	b.must(f.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil))
	b.must(f.call("script.addPreloadScript", object{"functionDeclaration": "() => {" + strings.ReplaceAll(pageHelpers, "\tvar ", "\twindow.") + "}"}, nil))
	b.must(f.call("browsingContext.setViewport", object{"context": f.context, "viewport": object{"width": 1440, "height": 900}}, nil))
	b.must(f.call("browsingContext.navigate", object{"context": f.context, "url": address, "wait": "complete"}, nil))
	b.settle()
	return b
}

// call sends a command and waits for its result. What the page logs meanwhile fails the test.
func (f *firefox) call(method string, params object, result any) error {
	f.calls++
	if err := websocket.JSON.Send(f.conn, object{"id": f.calls, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var m struct {
			ID            int
			Type, Message string
			Result        json.RawMessage
			Params        struct{ Text string }
		}
		switch err := websocket.JSON.Receive(f.conn, &m); {
		case err != nil:
			return err
		case m.Type == "event":
			f.t.Errorf("console: %s", m.Params.Text)
		case m.Type == "error":
			return fmt.Errorf("%s: %s", method, m.Message)
		case m.ID == f.calls && result != nil:
			return json.Unmarshal(m.Result, result)
		case m.ID == f.calls:
			return nil
		}
	}
}

func (f *firefox) evaluate(expression string) (string, error) {
	var got struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": expression, "target": object{"context": f.context}, "awaitPromise": true}, &got)
	if got.ExceptionDetails != nil {
		err = fmt.Errorf("%s", got.ExceptionDetails.Text)
	}
	return got.Result.Value, err
}

func (f *firefox) perform(device string, actions []object) error {
	return f.call("input.performActions", object{"context": f.context, "actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (f *firefox) point(x, y float64, click bool) error {
	actions := []object{{"type": "pointerMove", "x": int(x), "y": int(y)}}
	if click {
		actions = append(actions, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
	return f.perform("pointer", actions)
}

func (f *firefox) keys(text string) error {
	var actions []object
	for _, key := range strings.NewReplacer(kb.Enter, "\ue007", kb.Escape, "\ue00c", kb.ArrowRight, "\ue014").Replace(text) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return f.perform("key", actions)
}

func (f *firefox) reload() error {
	return f.call("browsingContext.reload", object{"context": f.context, "wait": "complete"}, nil)
}

func TestViewerInFirefox(t *testing.T) {
	s := bakery(t)
	b := newFirefoxTab(t, s.view())
	b.expect(`all(".node").every(inSight)`,
		`all(".node > text").every((t) => { const r = t.getBBox(), s = t.parentNode.querySelector(".shape").getBBox(); return r.x > s.x && r.x + r.width < s.x + s.width })`)
	b.press(kb.ArrowRight)
	b.expect(`q(".node.chosen")`)
	b.press("/")
	b.press("save" + kb.Enter)
	b.expect(`text(".code [aria-current]") === "def save(loaf):"`, `box(".code [aria-current]").bottom < box(".code").bottom`)
	b.press(kb.Escape + kb.Escape)
	exploreBehaviour(b)

	s.write("bakery/tools.py", "from bakery.ledger import load\n")
	b.run(`location.hash = "#/?diff=HEAD"`)
	b.expect(`q(".edge.added[data-from=tools][data-to=ledger]")`)
	if saved := b.savedSVG(); !strings.Contains(saved, ">Added<") || strings.Contains(saved, "color(") || strings.Contains(saved, "light-dark") {
		t.Errorf("the saved picture is\n%s", saved)
	}
}

func TestViewerExportedInFirefox(t *testing.T) {
	s := bakery(t)
	s.write(".omm/checkout/note.md", strings.Repeat("This makes the export large enough to be packed.\n", 12_000))
	s.ok("omm", "export", "--output", "map.html")
	exploreBehaviour(newFirefoxTab(t, "file://"+filepath.Join(s.dir, "map.html")))
}
