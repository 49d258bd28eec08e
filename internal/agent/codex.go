package agent

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
)

func codexBackend() backend {
	return backend{
		name: "codex", program: "codex", unlimited: true, overhead: 50, slack: 2700, // its tools, if codexCatalog fails
		install:  "install it with `npm install -g @openai/codex`, or choose another --agent",
		login:    "run `codex login`, or set CODEX_API_KEY",
		memo:     inCodexHome("AGENTS.md"),
		loggedIn: codexLoggedIn,
		send:     sendCodex,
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
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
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
	return toJSON(object{"models": catalog.Models})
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

// codexConnection takes from the user's Codex config the model and how to reach
// it, so that the code goes where their other Codex requests go. The rest, with
// its MCP servers and hooks, stays out.
func codexConnection(c Choice) (config object, env []string, err error) {
	user, err := codexConfig()
	if err != nil {
		return nil, nil, err
	}
	config = object{}
	for _, key := range []string{"model", "model_provider", "chatgpt_base_url", "cli_auth_credentials_store", "forced_login_method"} {
		if value, ok := user[key]; ok {
			config[key] = value
		}
	}
	name, _ := user["model_provider"].(string)
	provider := table(table(user, "model_providers"), name)
	if name == "" || name == "openai" {
		// The built-in provider under another id, since its own retries cannot be turned off.
		provider = object{"name": "OpenAI", "requires_openai_auth": true}
		if own, ok := user["openai_base_url"]; ok {
			provider["base_url"] = own
		}
	}
	if c.BaseURL != "" {
		if usual, _ := provider["base_url"].(string); !sameServer(c.BaseURL, usual) || provider["name"] == nil {
			// The login and the provider's credentials are for another server.
			provider = object{"name": "omm"}
			if os.Getenv("CODEX_API_KEY") != "" {
				provider["env_key"] = "CODEX_API_KEY"
			}
		}
		provider["base_url"] = c.BaseURL
	}
	if provider["name"] == nil { // another built-in one, such as ollama
		if len(provider) > 0 {
			config["model_providers."+name] = provider
		}
		return config, nil, nil
	}
	provider["request_max_retries"], provider["stream_max_retries"] = 0, 0
	config["model_provider"], config["model_providers.omm"] = "omm", provider
	return config, moveSecrets(provider), nil
}

// codexConfig is the machine's config under the user's, and over both the profile that they select.
func codexConfig() (object, error) {
	config := object{}
	for _, path := range []string{"/etc/codex/config.toml", inCodexHome("config.toml")} {
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		layer := object{}
		if err := toml.Unmarshal([]byte(strings.TrimPrefix(string(data), "\uFEFF")), &layer); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		merge(config, layer)
	}
	if profile, ok := config["profile"].(string); ok {
		merge(config, table(table(config, "profiles"), profile))
	}
	return config, nil
}

func merge(under, over object) {
	for key, value := range over {
		if inner, ok := value.(object); ok {
			merge(table(under, key), inner)
		} else {
			under[key] = value
		}
	}
}

// moveSecrets takes a provider's credentials off the command line, which other
// users can read, and returns them as environment variables.
func moveSecrets(provider object) (env []string) {
	variable := func(value any) string {
		name := fmt.Sprintf("OMM_CODEX_%d", len(env))
		env = append(env, fmt.Sprintf("%s=%v", name, value))
		return name
	}
	if token, ok := provider["experimental_bearer_token"]; ok && provider["env_key"] == nil {
		provider["env_key"] = variable(token)
	}
	for header, value := range table(provider, "http_headers") {
		table(provider, "env_http_headers")[header] = variable(value)
	}
	delete(provider, "experimental_bearer_token")
	delete(provider, "http_headers")
	return env
}

// table returns the object under key, and makes it if there is none.
func table(parent object, key string) object {
	child, ok := parent[key].(object)
	if !ok {
		child = object{}
		parent[key] = child
	}
	return child
}
