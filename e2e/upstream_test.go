//go:build e2e

package e2e

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

// withUpstream puts oh-my-mermaid on a sandbox's PATH as "upstream".
func withUpstream(s *sandbox) *sandbox {
	s.link("upstream", npmTool("oh-my-mermaid/dist/cli.js"))
	return s
}

const upstreamDiagram = "graph LR\n  api[\"API\\nsrc/api\"] -->|saves| store[\"저장소\"]\n  api -->|starts| more[\"@data-flow\"]\n"

// upstreamWrites builds a map as oh-my-mermaid's skill does. The diagram is written twice, so that there is an earlier one.
var upstreamWrites = [][]string{
	{"init"},
	{"config", "language", "한국어"},
	{"config", "max-tokens", "9000"},
	{"write", "data-flow", "description", "How", "data", "moves."},
	{"write", "overall-architecture", "diagram", "graph LR\n  api -->|saves| store\n"},
	{"write", "overall-architecture", "diagram", upstreamDiagram},
	{"write", "overall-architecture/api", "description", "Serves **requests**.\n"},
	{"write", "overall-architecture/api/auth", "todo", "- rotate keys"},
	{"write", "overall-architecture/store", "note", "gone soon"},
	{"overall-architecture/store", "concern", "short", "form"},
	{"write", "overall-architecture/old", "note", "x"},
	{"delete", "overall-architecture/old"},
}

var upstreamReads = [][]string{
	{"list"}, {"tree"}, {"tree", "overall-architecture/api"},
	{"read", "overall-architecture", "diagram"}, {"read", "overall-architecture/api/auth", "todo"},
	{"read", "overall-architecture", "note"}, {"read", "absent", "note"}, {"overall-architecture/store", "concern"},
	{"refs", "data-flow"}, {"refs", "overall-architecture"}, {"refs", "--reverse", "overall-architecture"}, {"refs", "--reverse", "data-flow"},
	{"config", "language"}, {"config", "max-tokens"}, {"config", "absent"}, {"config"},
	{"show", "overall-architecture/store"}, {"show", "data-flow"},
	{"show", "absent"}, {"delete", "absent"}, {"refs", "absent"}, {"read", "data-flow", "absent"}, {"absent"},
}

func TestUpstreamAndOmmReadEachOthersMaps(t *testing.T) {
	for _, writer := range []string{"omm", "upstream"} {
		t.Run("written by "+writer, func(t *testing.T) {
			s := withUpstream(newSandbox(t, nil))
			for _, args := range upstreamWrites {
				s.ok(writer, args...)
			}
			for _, args := range upstreamReads {
				ours, theirs := s.run("", "omm", args...), s.run("", "upstream", args...)
				if ours.stdout != theirs.stdout || ours.code != theirs.code {
					t.Errorf("%v: omm exits %d with\n%s\noh-my-mermaid exits %d with\n%s", args, ours.code, ours.stdout, theirs.code, theirs.stdout)
				}
			}
			for _, tool := range []string{"omm", "upstream"} {
				s.ok(tool, "validate")
				if out := s.ok(tool, "status"); !strings.HasPrefix(out, "Perspectives: 2\n\n  data-flow\n") {
					t.Errorf("%s status:\n%s", tool, out)
				}
			}
		})
	}
}

func TestUpstreamWordsItsWritesAsOmmDoes(t *testing.T) {
	ours, theirs := newSandbox(t, nil), withUpstream(newSandbox(t, nil))
	ours.ok("omm", "init")
	theirs.ok("upstream", "init")
	for _, args := range slices.Concat(upstreamWrites, [][]string{{"write", "data-flow", "note", "-"}}) {
		if got, want := ours.run("é\n", "omm", args...), theirs.run("é\n", "upstream", args...); got != want {
			t.Errorf("%v: omm gives %+v, oh-my-mermaid %+v", args, got, want)
		}
	}
}

func scannedSandbox(t *testing.T) *sandbox {
	s := withUpstream(newSandbox(t, map[string]string{
		"go.mod":         "module demo\n",
		"main.go":        "package main\n\nimport \"demo/api\"\n\nfunc main() { api.Serve() }\n",
		"api/api.go":     "// Package api serves requests.\npackage api\n\nimport \"demo/store\"\n\nfunc Serve() { store.Save() }\n",
		"store/store.go": "// Package store saves records.\npackage store\n\nfunc Save() {}\n",
	}))
	s.ok("omm", "scan", "--agent", "none")
	return s
}

func TestUpstreamCanEditAScannedMap(t *testing.T) {
	s := scannedSandbox(t)
	if theirs := s.ok("upstream", "read", "overall-architecture", "diagram"); !strings.Contains(theirs, "store[") {
		t.Errorf("oh-my-mermaid reads the overview as:\n%s", theirs)
	}
	s.ok("upstream", "validate")
	// It prints meta.yaml anew, and the stamps must come through that.
	const element = "overall-architecture/store"
	s.ok("upstream", "write", element, "note", "Mine.")
	s.ok("omm", "scan", "--agent", "none")
	var shown struct{ Authors map[string]string }
	s.must(json.Unmarshal([]byte(s.ok("omm", "show", element, "--json")), &shown))
	if shown.Authors["description"] != "outline" || shown.Authors["note"] != "person" {
		t.Errorf("authors: %v", shown.Authors)
	}
	if meta := s.read(".omm/" + element + "/meta.yaml"); !strings.Contains(meta, "last_field: note") {
		t.Errorf("oh-my-mermaid's keys are gone:\n%s", meta)
	}
}

func TestUpstreamsViewerServesAScannedMap(t *testing.T) {
	s := scannedSandbox(t)
	// It sees only the elements that have a folder, which those with someone's text do.
	s.ok("omm", "write", "overall-architecture/store", "description", "It saves records.")
	viewer := s.command("upstream", "view", "--port", "39417")
	s.must(viewer.Start())
	t.Cleanup(func() { _ = viewer.Wait() }) // the test's context has ended it
	get := func(path string) string {
		for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(50 * time.Millisecond) {
			res, err := http.Get("http://127.0.0.1:39417/api/" + path)
			if err != nil && time.Now().Before(deadline) {
				continue
			}
			s.must(err)
			body, err := io.ReadAll(res.Body)
			s.must(err)
			s.must(res.Body.Close())
			return string(body)
		}
	}
	for path, want := range map[string]string{
		"classes":                               `"overall-architecture"`,
		"class/overall-architecture":            `"diagram":"graph LR`,
		"class/overall-architecture/nodes":      `"store"`,
		"class/overall-architecture/node/store": "saves records",
	} {
		if got := get(path); !strings.Contains(got, want) || strings.Contains(got, ".pages") {
			t.Errorf("%s: want %s in %s", path, want, got)
		}
	}
}
