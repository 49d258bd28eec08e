package agent

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"omm/internal/plain"
)

func codexBackend() backend {
	return backend{
		name: "codex", program: "codex", noOutputLimit: true, overhead: 50, slack: 2700, // its tools, if codexCatalog fails
		install:          "install it with `npm install -g @openai/codex`, or choose another --agent",
		login:            "run `codex login`, or set CODEX_API_KEY",
		userInstructions: inCodexHome("AGENTS.md"),
		loggedIn:         codexLoggedIn,
		send:             sendCodex,
	}
}

func inCodexHome(name string) string { return inHome("CODEX_HOME", ".codex", name) }

func codexLoggedIn(ctx context.Context) bool {
	config, _, err := codexConnection(Choice{})
	ownProvider := err == nil && table(config, "model_providers.omm")["requires_openai_auth"] != true
	return ownProvider || os.Getenv("CODEX_API_KEY") != "" || succeeds(ctx, "codex", "login", "status")
}

type codexEvent struct {
	Type  string
	Item  struct{ Type, Text string }
	Error struct{ Message string }
	Usage struct {
		Input  int `json:"input_tokens"`
		Output int `json:"output_tokens"`
	}
}

func sendCodex(ctx context.Context, c Choice, r Request) (rep reply, err error) {
	p, err := codexProcess(c, r)
	if err != nil {
		return rep, &failure{cause: errFailed, detail: err.Error(), free: true}
	}
	if catalog := codexCatalog(ctx); catalog != "" {
		p.files["../models.json"] = catalog
		p.args = slices.Insert(p.args, 1, `--config=model_catalog_json="../models.json"`)
	}
	err = runEvents(ctx, p, func(e codexEvent) error {
		switch {
		case e.Type == "item.completed" && e.Item.Type == "agent_message":
			rep.text = e.Item.Text
		case e.Type == "turn.completed":
			rep.usage = Usage{InputTokens: e.Usage.Input, OutputTokens: e.Usage.Output}
			return errAnswered
		case e.Type == "turn.failed":
			return programFailure(0, errorMessage([]byte(e.Error.Message)))
		}
		return nil
	})
	if errors.Is(err, errUnreachable) && c.BaseURL == "" && !codexLoggedIn(ctx) { // Codex does not look before it sends
		err = &failure{cause: errLogin, free: true}
	}
	return rep, err
}

func codexProcess(c Choice, r Request) (process, error) {
	p := process{
		program: "codex",
		args: append([]string{
			"exec", "--json", "--skip-git-repo-check", "--ephemeral", "--ignore-user-config", "--ignore-rules",
			"--sandbox=read-only", "--output-schema=../schema.json",
		}, option("--model", c.Model)...),
		// Codex sends its instructions twice to a model without tools, so omm's go with the prompt.
		files: map[string]string{"../system.md": "Do as the user asks.", "../schema.json": string(r.Schema)},
		stdin: r.System + "\n\n" + r.Prompt,
	}
	config, env, err := codexConnection(c)
	if err != nil {
		return p, err
	}
	p.env = env
	maps.Copy(config, object{
		"approval_policy": "never", "model_reasoning_effort": "low", "model_instructions_file": "../system.md",
		"project_doc_max_bytes": 0, "web_search": "disabled", "skills.config": mentionedSkills(p.stdin),
	})
	for _, key := range strings.Fields(`agents.enabled include_permissions_instructions include_environment_context
		skills.include_instructions skills.bundled.enabled tools.experimental_request_user_input.enabled analytics.enabled check_for_update_on_startup`) {
		config[key] = false
	}
	for _, feature := range strings.Fields(`shell_tool unified_exec view_image goals apps plugins hooks image_generation
		sleep_tool multi_agent tool_suggest shell_snapshot unbounded_connection_retries`) {
		config["features."+feature] = false
	}
	for _, key := range slices.Sorted(maps.Keys(config)) {
		var value strings.Builder
		if err := toml.NewEncoder(&value).SetTablesInline(true).Encode(object{"v": config[key]}); err != nil {
			return p, err
		}
		p.args = append(p.args, "--config="+key+"="+strings.TrimSpace(strings.TrimPrefix(value.String(), "v =")))
	}
	p.args = append(p.args, "-")
	return p, nil
}

// codexCatalog is Codex's list of models without their tools, or "" if it does not
// give one. No flag turns these tools off, and they take 2,500 tokens of each request.
func codexCatalog(ctx context.Context) string {
	const wait = 10 * time.Second // it may ask its server; without the list, a request only costs more
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	type list struct{ Models []object }
	var catalog list
	err := runEvents(ctx, process{program: "codex", args: []string{"debug", "models"}}, func(e list) error {
		catalog = e
		return nil
	})
	if err != nil || len(catalog.Models) == 0 {
		return ""
	}
	for _, model := range catalog.Models {
		delete(model, "tool_mode")
		model["apply_patch_tool_type"], model["experimental_supported_tools"], model["supports_search_tool"] = nil, []string{}, false
	}
	return plain.JSON(object{"models": catalog.Models})
}

// mentionedSkills turns off the user's skills that a prompt names by chance:
// Codex attaches a skill for "$name", and code is full of that.
func mentionedSkills(prompt string) []object {
	off := []object{}
	for _, dir := range []string{inHome("", ".agents", "skills"), inCodexHome("skills"), "/etc/codex/skills"} {
		for _, pattern := range []string{"*/SKILL.md", "*/*/SKILL.md", "*/*/*/SKILL.md"} {
			found, _ := fs.Glob(os.DirFS(dir), pattern)
			for _, file := range found {
				if name := filepath.Base(filepath.Dir(file)); strings.Contains(prompt, "$"+name) {
					off = append(off, object{"name": name, "enabled": false})
				}
			}
		}
	}
	return off
}
