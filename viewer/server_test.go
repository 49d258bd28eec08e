package viewer

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"omm/internal/archmap"
	"omm/internal/index"
)

func write(t *testing.T, root string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

// serve starts a server on a repository of these files, and returns its folder and its address.
func serve(t *testing.T, files map[string]string) (root, address string) {
	t.Helper()
	root = filepath.Join(t.TempDir(), "repository")
	write(t, root, files)
	listener, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() {
		done <- Serve(t.Context(), listener, root, func(_ *index.Index, m *archmap.Map) *archmap.Map { return m }, asStored)
	}()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return root, "http://" + listener.Addr().String()
}

// TestMain keeps the index's cache out of the user's.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "omm-viewer-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		os.Setenv(name, home)
	}
	m.Run()
}

func request(t *testing.T, method, url string, header ...string) (*http.Response, string) {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(header) > 0 {
		r.Header.Set(header[0], header[1])
		r.Host = r.Header.Get("Host")
	}
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response, string(body)
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	_, address := serve(t, map[string]string{".omm/overall-architecture/note.md": "private"})
	const element = "/api/element?path=overall-architecture"
	for _, c := range []struct {
		method, path, header, value string
		want                        int
	}{
		{"GET", "/", "Host", "localhost:8080", 200},
		{"GET", "/", "Host", "[::1]:3000", 200},
		{"GET", "/", "Sec-Fetch-Site", "cross-site", 200}, // a link from elsewhere
		{"GET", element, "Origin", address, 200},
		{"GET", element, "Sec-Fetch-Site", "same-origin", 200},
		{"GET", "/", "Host", "rebound.example", 403},
		{"GET", element, "Host", "localhost.example:3000", 403},
		{"GET", "/nowhere", "Host", "127.0.0.1.example", 403},
		{"GET", element, "Origin", "https://site.example", 403},
		{"GET", element, "Origin", "http://127.0.0.1:1", 403},
		{"GET", element, "Origin", "null", 403},
		{"GET", element, "Sec-Fetch-Site", "same-site", 403},
		{"OPTIONS", element, "Access-Control-Request-Method", "GET", 405},
		{"POST", element, "Origin", address, 405},
		{"DELETE", "/", "Origin", address, 405},
		{"GET", "/page/index.html", "Origin", address, 404},
		{"GET", "/.omm/overall-architecture/note.md", "Origin", address, 404},
	} {
		response, body := request(t, c.method, address+c.path, c.header, c.value)
		if response.StatusCode != c.want || c.want != 200 && strings.Contains(body, "private") {
			t.Errorf("%v: got %d", c, response.StatusCode)
		}
		policy := response.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || response.Header.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("%v: headers %v", c, response.Header)
		}
	}
}

func TestListensOnLoopbackAndSkipsABusyPort(t *testing.T) {
	first, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	busy := first.Addr().(*net.TCPAddr).Port
	second, err := Listen(busy)
	if err != nil {
		t.Fatal(err)
	}
	defer second.Close()
	if at := second.Addr().(*net.TCPAddr); !at.IP.IsLoopback() || at.Port <= busy {
		t.Errorf("with %d busy, listens at %v", busy, at)
	}
}

func TestSourceIsOfIndexedFilesOnly(t *testing.T) {
	key := "AKIA" + "QYLPMN5HHHFPZAM2"
	root, address := serve(t, map[string]string{
		"app.py": "key = '" + key + "'\nprint('shown')\n", ".env": "A=hidden", ".gitignore": "ignored.py", "ignored.py": "hidden",
		"excluded.py": "hidden", ".omm/config.yaml": "exclude: [excluded.py]", "../outside.py": "hidden", ".git/config": "hidden",
	})
	outside := filepath.Join(root, "..", "outside.py")
	_ = os.Symlink(outside, filepath.Join(root, "link.py")) // where links can be made
	if _, body := request(t, "GET", address+"/api/source?file=app.py"); !strings.Contains(body, "shown") || strings.Contains(body, key) {
		t.Errorf("app.py: %s", body)
	}
	for _, file := range []string{".env", "ignored.py", "excluded.py", "../outside.py", "..%5Coutside.py", outside, "link.py", ".git/config", ""} {
		if _, body := request(t, "GET", address+"/api/source?file="+file); !strings.HasPrefix(body, `{"error":`) || strings.Contains(body, "hidden") {
			t.Errorf("%s: %s", file, body)
		}
	}
}

func TestAPageBeforeTheMapIsRead(t *testing.T) {
	root := t.TempDir()
	write(t, root, map[string]string{
		".omm/one/diagram.mmd": "graph LR\n api --> db", ".omm/one/api/inner/note.md": "x", ".omm/two/api/note.md": "y", "outside/note.md": "z",
	})
	l := newLive(root, asStored)
	p, err := l.page(t.Context(), "one")
	if err != nil || p.Indexed || p.Diagram.Nodes[0] != (node{ID: "api", Label: "api", Target: "one/api", Group: true}) {
		t.Errorf("got %+v, %v", p, err)
	}
	for _, path := range []string{"../outside", "one/../../outside", "/one", "", "three"} {
		if p, err := l.page(t.Context(), path); p != nil || err != nil {
			t.Errorf("%q: got %+v, %v", path, p, err)
		}
	}
}

func TestAChangeIsAnnounced(t *testing.T) {
	root, address := serve(t, map[string]string{".omm/one/note.md": "x"})
	response, err := (&http.Client{Timeout: time.Minute}).Get(address + "/api/events")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	events := bufio.NewScanner(response.Body)
	// The second text goes to a folder that was not there at the start.
	for _, text := range []string{"first", "second"} {
		write(t, root, map[string]string{".omm/one/new/deep/note.md": text})
		for shown := false; !shown; {
			if !events.Scan() {
				t.Fatalf("%s was never shown: %v", text, events.Err())
			}
			var answer struct{ Data *page }
			_, body := request(t, "GET", address+"/api/element?path=one/new/deep")
			shown = json.Unmarshal([]byte(body), &answer) == nil && answer.Data != nil && answer.Data.Indexed && strings.Contains(body, text)
		}
	}
}

func asStored(m *archmap.Map, _ *index.Index, _ bool) *archmap.Map { return m }
