package skills

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Tool is a coding agent or editor that reads skills.
type Tool struct {
	Name     string
	Programs []string // its commands on PATH
	// Config is the folder that shows that it is used, as a desktop app has no command.
	Config string

	user, project place
	// former is where an earlier omm put a project's server. Teardown looks there too.
	former place
}

// place is where a tool looks: absolute for the user, relative for a project.
type place struct {
	skills string
	mcp    string   // the file that lists MCP servers; "" if there is none
	keys   []string // the path to that list in the file
	server serverForm
	// owner is set where tools share the file. It is the one whose entry names no tool.
	owner string
}

// Tools lists the tools, for a user whose home folder is home.
func Tools(home string) []Tool {
	in := func(parts ...string) string { return filepath.Join(append([]string{home}, parts...)...) }
	var (
		claude   = cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), in(".claude"))
		codex    = cmp.Or(os.Getenv("CODEX_HOME"), in(".codex"))
		copilot  = cmp.Or(os.Getenv("COPILOT_HOME"), in(".copilot"))
		opencode = filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), in(".config")), "opencode")
		// Most tools read this folder beside their own, so one copy serves them all.
		shared, local = in(".agents", "skills"), ".agents/skills"
		servers       = []string{"mcpServers"}
	)
	return []Tool{{
		Name: "claude", Programs: []string{"claude"}, Config: claude,
		user:    place{skills: filepath.Join(claude, "skills"), mcp: filepath.Join(cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), home), ".claude.json"), keys: servers},
		project: place{skills: ".claude/skills", mcp: ".mcp.json", keys: servers, owner: "claude"},
	}, {
		Name: "codex", Programs: []string{"codex"}, Config: codex,
		user:    place{skills: shared, mcp: filepath.Join(codex, "config.toml")},
		project: place{skills: local, mcp: ".codex/config.toml"},
	}, {
		Name: "gemini", Programs: []string{"gemini"}, Config: in(".gemini"),
		user:    place{skills: shared, mcp: in(".gemini", "settings.json"), keys: servers},
		project: place{skills: local, mcp: ".gemini/settings.json", keys: servers},
	}, {
		Name: "opencode", Programs: []string{"opencode"}, Config: opencode,
		user:    place{skills: shared, mcp: filepath.Join(opencode, "opencode.json"), keys: []string{"mcp"}, server: opencodeServer},
		project: place{skills: local, mcp: "opencode.json", keys: []string{"mcp"}, server: opencodeServer},
	}, {
		Name: "cursor", Programs: []string{"cursor", "cursor-agent"}, Config: in(".cursor"),
		user:    place{skills: shared, mcp: in(".cursor", "mcp.json"), keys: servers},
		project: place{skills: local, mcp: ".cursor/mcp.json", keys: servers},
	}, {
		Name: "copilot", Programs: []string{"copilot"}, Config: copilot,
		user:    place{skills: shared, mcp: filepath.Join(copilot, "mcp-config.json"), keys: servers, server: copilotServer},
		project: place{skills: local, mcp: ".mcp.json", keys: servers, owner: "claude"},
		former:  place{mcp: ".vscode/mcp.json", keys: []string{"servers"}},
	}, {
		Name: "openclaw", Programs: []string{"openclaw"}, Config: in(".openclaw"),
		user:    place{skills: shared, mcp: in(".openclaw", "openclaw.json"), keys: []string{"mcp", "servers"}},
		project: place{skills: local},
	}, {
		Name: "antigravity", Programs: []string{"antigravity", "agy"}, Config: in(".gemini", "antigravity"),
		user:    place{skills: in(".gemini", "config", "skills"), mcp: in(".gemini", "config", "mcp_config.json"), keys: servers},
		project: place{skills: local},
	}}
}

// Choose returns the tools with these names.
func Choose(tools []Tool, names []string) ([]Tool, error) {
	var chosen []Tool
	for _, name := range names {
		i := slices.IndexFunc(tools, func(t Tool) bool { return strings.EqualFold(t.Name, name) })
		if i < 0 {
			return nil, fmt.Errorf("unknown tool %q; choose from %s", name, strings.Join(ToolNames(), ", "))
		}
		chosen = append(chosen, tools[i])
	}
	return chosen, nil
}

// ToolNames lists the tools' names.
func ToolNames() []string {
	var names []string
	for _, t := range Tools("") {
		names = append(names, t.Name)
	}
	return names
}

// Leftovers lists what oh-my-mermaid's setup left for the tools to find. Its
// skills have the same names as omm's, and other instructions.
func Leftovers(home, project string) []string {
	var found []string
	for _, dir := range []string{
		filepath.Join(home, ".agents", "skills"), filepath.Join(home, ".openclaw", "skills"),
		filepath.Join(home, ".gemini", "antigravity", "skills"), filepath.Join(Tools(home)[0].Config, "plugins", "cache"),
	} {
		path := filepath.Join(dir, "oh-my-mermaid")
		if _, err := os.Lstat(path); err == nil {
			found = append(found, path)
		}
	}
	plugin := filepath.Join(project, ".cursor-plugin", "plugin.json")
	if text, _ := (files{project}).read(".cursor-plugin/plugin.json"); strings.Contains(text, "oh-my-mermaid") {
		found = append(found, plugin)
	}
	return found
}
