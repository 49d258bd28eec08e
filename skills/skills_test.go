package skills

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

func TestSkillsHaveTheFormThatToolsRead(t *testing.T) {
	for _, name := range Names() {
		var front struct{ Name, Description string }
		if err := yaml.Unmarshal([]byte(strings.Split(skillText(name), "---\n")[1]), &front); err != nil {
			t.Fatal(name, err)
		}
		if front.Name != name || front.Description == "" || len(front.Description) > 1024 {
			t.Errorf("%s: %+v", name, front)
		}
	}
}

// projectWith returns a setup for a project whose MCP config holds text.
func projectWith(t *testing.T, tool, text string) (s Setup, read func() string) {
	t.Helper()
	tools, err := Choose(Tools(t.TempDir()), []string{tool})
	if err != nil {
		t.Fatal(err)
	}
	s = Setup{tools[0], t.TempDir()}
	if err := (files{s.Project}).write(s.MCPFile(), text); err != nil {
		t.Fatal(err)
	}
	return s, func() string {
		data, _ := os.ReadFile(filepath.Join(s.Project, s.MCPFile()))
		return string(data)
	}
}

func must(t *testing.T, want State) func(State, error) {
	return func(got State, err error) {
		t.Helper()
		if got != want || err != nil {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestAnOlderSkillIsUpdated(t *testing.T) {
	s, _ := projectWith(t, "claude", "")
	dir := filepath.Join(s.Dir(), "omm-scan")
	if s.writeReceipt(dir, "old\n", []string{"claude"}) != nil || (files{s.Project}).write(filepath.Join(dir, skillFile), "old\r\n") != nil {
		t.Fatal("cannot write")
	}
	must(t, Outdated)(s.Skill("omm-scan"))
	must(t, Installed)(s.Install("omm-scan"))
	must(t, Current)(s.Skill("omm-scan"))
}

func TestRegisterThenUnregisterKeepsTheConfig(t *testing.T) {
	for _, c := range []struct{ tool, text string }{
		{"claude", "{\n  \"n\": 12345678901234567890,\n  \"mcpServers\": {\n    \"z\": {\"command\": \"z\"}\n  }\n}\n"},
		{"cursor", "\uFEFF{\r\n  // mine\r\n  \"mcpServers\": {}\r\n}"},
		{"opencode", `{"mcp": {"a": {}}, /* kept */ "model": "m"}`},
		{"gemini", "{\n  \"theme\": \"dark\" // mine\n  // last\n}\n"},
		{"gemini", "{\"mcpServers\": {\n  \"z\": {}, // z\n},}"},
		{"cursor", "{}"},
		{"codex", "# mine\nmodel = \"m\"\n\n[mcp_servers.ommother]\ncommand = \"z\"\n"},
		{"codex", "\uFEFFmodel = \"m\"\r\n"},
	} {
		s, read := projectWith(t, c.tool, c.text)
		must(t, Installed)(s.Register("omm"))
		must(t, Current)(s.Register("omm"))
		must(t, Installed)(s.Register(`C:\new place\omm.exe`))
		must(t, Current)(s.MCP())
		must(t, Removed)(s.Unregister())
		if got := read(); got != c.text {
			t.Errorf("%s: got %q, want %q", c.tool, got, c.text)
		}
	}
}

func TestAnothersServerAndABrokenConfigStay(t *testing.T) {
	for _, c := range []struct {
		tool, text string
		broken     bool
	}{
		{"claude", `{"mcpServers": {"omm": {"command": "omm", "args": ["mcp"]}}}`, false},
		{"codex", "[mcp_servers.omm]\ncommand = \"omm\"\n", false},
		{"claude", `{"mcpServers": `, true},
		{"claude", `{"mcpServers": []}`, true},
		{"claude", "\xff\xfe{\x00}\x00", true},
		{"codex", "mcp_servers = {z = {command = 'z'}}\n", true},
	} {
		s, read := projectWith(t, c.tool, c.text)
		if state, err := s.Register("omm"); (err != nil) != c.broken || !c.broken && state != Foreign {
			t.Errorf("%q: %s, %v", c.text, state, err)
		}
		_, _ = s.Unregister()
		if got := read(); got != c.text {
			t.Errorf("%q became %q", c.text, got)
		}
	}
}
