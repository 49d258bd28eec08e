package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// TestMCP drives `omm mcp` over stdio with the SDK's client.
func TestMCP(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"cli.py":   "from store import save\n\ndef main():\n    save()\n",
		"store.py": "def save():\n    \"\"\"Write the ledger to disk.\"\"\"\n",
	} {
		writeFile(t, filepath.Join(dir, name), text)
	}
	session := serveMCP(t, dir, t.TempDir())

	type args = map[string]any
	answer := args{"diagrams": []args{{
		"path":   "overall-architecture",
		"nodes":  []args{{"id": "front", "sources": []string{"cli.py"}}, {"id": "back", "sources": []string{"store.py"}, "text": "Keeps the books."}},
		"arrows": []args{{"from": "front", "to": "back", "label": "saves"}, {"from": "back", "to": "front"}},
	}}}
	for _, call := range []struct {
		tool  string
		args  args
		want  string
		fails bool
	}{
		{"overview", args{}, `"element":"overall-architecture/store"`, false},
		{"search", args{"words": "where is the ledger written"}, `"file":"store.py","line":1`, false},
		{"why", args{"from": "cli.py", "to": "store.py"}, `{"file":"cli.py","line":1,"to":"store.py","names":["save"]}`, false},
		{"why", args{"from": "cli.py", "to": "../x"}, "no symbol, source file", true},
		{"trace", args{"what": "main"}, "main  cli.py:3\n  save  store.py:1", false},
		{"impact", args{"what": "save"}, `"callers":[{"symbol":"main","file":"cli.py","line":4}]`, false},
		{"where", args{"what": "store.save"}, `"signature":"def save()`, false},
		{"facts", args{"kind": "routs"}, "entries", true},
		{"brief", args{}, "Write the ledger to disk.", false},
		{"apply", args{"answer": args{"text": "hello"}}, `no "diagrams"`, true},
		{"apply", args{"answer": answer}, "runs the other way", false},
		{"element", args{"element": "overall-architecture/back"}, "Keeps the books.", false},
		{"element", args{"element": "overall-architecture"}, `"label":"saves","support":"import"`, false},
		{"element", args{"element": "overall-architecture/bak"}, "overall-architecture/back", true},
		{"diff", args{}, "Added elements", false},
		{"brief", args{}, "Nothing to ask", false},
		{"apply", args{"answer": args{"diagrams": []args{{"path": "overall-architecture", "edges": []string{"a"}}}}}, "is no key of the diagram", false},
	} {
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: call.tool, Arguments: call.args})
		if err != nil {
			t.Fatalf("%s: %v", call.tool, err)
		}
		if got := result.Content[0].(*sdk.TextContent).Text; !strings.Contains(got, call.want) || result.IsError != call.fails {
			t.Errorf("%s %v gave %s (error: %v), want %s", call.tool, call.args, got, result.IsError, call.want)
		}
	}
}

func TestMCPShowsNothingThatWasNotMeantForIt(t *testing.T) {
	for want, c := range map[string]struct {
		files  []string
		atHome bool
	}{
		"your home folder":       {nil, true},
		"several projects":       {[]string{"a/package.json", "b/.git/HEAD"}, false},
		`did you mean "private"`: {[]string{".omm/config.yaml"}, false},
	} {
		dir, home := t.TempDir(), t.TempDir()
		for _, name := range append(c.files, "private/price.py") {
			writeFile(t, filepath.Join(dir, name), "exclude: [privat]\n")
		}
		if c.atHome {
			home = dir
		}
		session := serveMCP(t, dir, home)
		type args = map[string]any
		for tool, in := range map[string]args{
			"overview": {}, "search": {"words": "price"}, "element": {"element": "x"}, "why": {"from": "a", "to": "b"}, "diff": {}, "brief": {},
			"apply": {"answer": args{"diagrams": []args{}, "read": []string{"private/price.py"}}},
		} {
			result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: in})
			if err != nil {
				t.Fatalf("%s: %v", tool, err)
			}
			if got := result.Content[0].(*sdk.TextContent).Text; !result.IsError || !strings.Contains(got, want) {
				t.Errorf("%s gave %s, want %s", tool, got, want)
			}
		}
	}
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func serveMCP(t *testing.T, dir, home string) *sdk.ClientSession {
	t.Helper()
	server := exec.Command("omm", "-C", dir, "mcp")
	server.Env = []string{"HOME=" + home, "USERPROFILE=" + home}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), &sdk.CommandTransport{Command: server}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { session.Close() })
	return session
}

func TestMCPLetsNoEscapeCodeThrough(t *testing.T) {
	const controls = "\x1b\u009b\u202e"
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "paint.py"), "def red():\n    if x == '"+controls+"':\n        blue()\n\ndef blue(): pass\n")
	writeFile(t, filepath.Join(dir, "use"+controls+".py"), "from paint import red\n\nred()\n")
	session := serveMCP(t, dir, t.TempDir())
	for _, tool := range []string{"where", "impact", "trace"} {
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: map[string]any{"what": "red"}})
		if err != nil {
			t.Fatal(err)
		}
		if got := result.Content[0].(*sdk.TextContent).Text; result.IsError || strings.ContainsAny(got, controls) {
			t.Errorf("%s gave %q", tool, got)
		}
	}
}
