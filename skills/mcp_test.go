package skills

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTeardownLeavesNoFileThatSetupMade(t *testing.T) {
	home, project := t.TempDir(), t.TempDir()
	for _, name := range []string{"CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, "")
	}
	for _, tool := range Tools(home) {
		for _, s := range []Setup{{tool, ""}, {tool, project}} {
			if s.MCPFile() == "" {
				continue
			}
			must(t, Installed)(s.Register("omm"))
			must(t, Removed)(s.Unregister())
			if _, err := os.Stat(filepath.Join(s.Project, s.MCPFile())); err == nil {
				t.Errorf("%s is left", s.MCPFile())
			}
		}
	}
	if left, _ := os.ReadDir(project); len(left) > 0 {
		t.Errorf("the project still has %v", left)
	}
}

// In each config, OLD stands for the program.
var editedEntries = []struct{ tool, text, left string }{
	{"codex", `[mcp_servers.other]
command = "o"

# About omm.
[mcp_servers."omm"] # header
command = "OLD" # mine
args = [
  # where
  "-C", "/a#b",

  "mcp",
]
# off for now

  enabled = false
note = """
[not.a.table]
"""

# About x.
[profiles.x]
model = "m"

[mcp_servers.omm.env]
OMM_SETUP = "1"
KEY = "v"`, `[mcp_servers.other]
command = "o"

# About omm.
# header
# mine
# where
# off for now

# About x.
[profiles.x]
model = "m"
`},
	{"codex", "[mcp_servers]\r\nomm.command = \"OLD\" # c\r\nomm.env.OMM_SETUP = '1'\r\nz.command = 'z'\r\n", "[mcp_servers]\r\n# c\r\nz.command = 'z'\r\n"},
	{"gemini", `{
  "mcpServers": {
    "a": {}, // about a
    // about omm
    "omm": {
      "command": "OLD", // mine
      "args": ["-C", "x", "mcp"], "trust": true,
      "env": {"OMM_SETUP": "1", /* key */ "KEY": "v"}
    }, // after
    // about z
    "z": {}
  }
}`, `{
  "mcpServers": {
    "a": {}, // about a
    // about omm
 // mine
 /* key */ // after
    // about z
    "z": {}
  }
}`},
	{"opencode", "{\"mcp\": {\"omm\": {\"command\": [\"OLD\", \"mcp\"], // why\n\"enabled\": false, \"environment\": {\"OMM_SETUP\": \"1\"}}}}", "{\"mcp\": { // why\n}}"},
}

func TestSetupChangesOnlyTheProgramAndTeardownKeepsComments(t *testing.T) {
	for _, c := range editedEntries {
		s, read := projectWith(t, c.tool, strings.Replace(c.text, "OLD", "/old/omm", 1))
		must(t, Current)(s.Register("/old/omm"))
		must(t, Installed)(s.Register(`C:\omm.exe`))
		if got, want := read(), strings.Replace(c.text, "OLD", `C:\\omm.exe`, 1); got != want {
			t.Errorf("setup gave\n%s\nwant\n%s", got, want)
		}
		must(t, Removed)(s.Unregister())
		if got := read(); got != c.left {
			t.Errorf("teardown gave\n%s\nwant\n%s", got, c.left)
		}
	}
}

func TestAProgramThatTheUserPutFirstStays(t *testing.T) {
	s, _ := projectWith(t, "cursor", `{"mcpServers": {"omm": {"command": "wsl", "args": ["omm", "mcp"], "env": {"OMM_SETUP": "1"}}}}`)
	must(t, Current)(s.Register("/new/omm"))
}

func TestASharedEntryStaysUntilItsLastToolIsTornDown(t *testing.T) {
	const text = `{"mcpServers": {"z": {}}}`
	copilot, read := projectWith(t, "copilot", text)
	claude := Setup{Tools("")[0], copilot.Project}
	must(t, Installed)(copilot.Register("omm"))
	must(t, Absent)(claude.Unregister())
	must(t, Installed)(claude.Register("omm"))
	must(t, Shared)(copilot.Unregister())
	must(t, Current)(claude.MCP())
	must(t, Removed)(claude.Unregister())
	if got := read(); got != text || copilot.MCPFile() != ".mcp.json" {
		t.Errorf("%s holds %s", copilot.MCPFile(), got)
	}
}

func TestALinkedConfigOfAProjectIsChangedThroughItsLink(t *testing.T) {
	const text = `{"mcpServers": {"z": {}}}`
	for target, followed := range map[string]bool{"shared.json": true, "notes.txt": false} {
		s := Setup{Tools("")[0], t.TempDir()}
		if err := os.WriteFile(filepath.Join(s.Project, target), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := os.Symlink(target, filepath.Join(s.Project, s.MCPFile())); err != nil {
			t.Skip(err)
		}
		f := files{s.Project}
		must(t, Installed)(s.Register("omm"))
		if got, _ := f.read(target); strings.Contains(got, mark) != followed || f.isLink(s.MCPFile()) != followed {
			t.Errorf("after setup %s holds %s", target, got)
		}
		must(t, Removed)(s.Unregister())
		if got, _ := f.read(target); got != text || f.isLink(s.MCPFile()) != followed {
			t.Errorf("after teardown %s holds %s", target, got)
		}
	}
}
