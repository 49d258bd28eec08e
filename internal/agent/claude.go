package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"

	"omm/internal/plain"
)

func claudeBackend() backend {
	return backend{
		name: "claude", program: "claude", overhead: 500,
		install:  "install it with `npm install -g @anthropic-ai/claude-code`, or choose another --agent",
		login:    "run `claude auth login`, or set ANTHROPIC_API_KEY",
		loggedIn: func(ctx context.Context) bool { return succeeds(ctx, "claude", "auth", "status") },
		price:    claudePrice,
		send:     sendClaude,
	}
}

// claudePrice sizes a request before Claude Code reports what it really cost.
func claudePrice(model string) Price {
	switch {
	case strings.Contains(model, "haiku"):
		return Price{1, 5}
	case strings.Contains(model, "sonnet"):
		return Price{3, 15}
	case model == "" || strings.Contains(model, "opus"):
		return Price{5, 25}
	}
	return Price{10, 50}
}

type claudeEvent struct {
	Type, Subtype string
	Event         messageEvent
	ErrorStatus   int `json:"error_status"`
	Error         string

	// Of the result:
	IsError        bool `json:"is_error"`
	APIErrorStatus int  `json:"api_error_status"`
	Result         string
	Errors         []string
	Output         object  `json:"structured_output"`
	Cost           float64 `json:"total_cost_usd"`
	ModelUsage     map[string]struct{ InputTokens, CacheReadInputTokens, CacheCreationInputTokens, OutputTokens int }
}

func sendClaude(ctx context.Context, c Choice, r Request) (reply, error) {
	var m message
	var result claudeEvent
	requests := 1
	err := runEvents(ctx, claudeProcess(c, r), func(e claudeEvent) error {
		switch {
		case e.Type == "stream_event":
			// After anything but a call of its answer tool, Claude Code would ask again.
			if m.add(e.Event); m.stop != "" && m.stop != "tool_use" {
				return cmp.Or(stopError(m.stop, ""), errAnswered)
			}
		case e.Subtype == "api_retry":
			// It may renew a login or wait out a rate limit. Other tries need a new reservation.
			// After a 400 it tries three other forms of the request with no event, so those are not counted.
			if e.ErrorStatus == 0 {
				return &failure{cause: errBroken, detail: e.Error, retry: true, free: true}
			} else if e.ErrorStatus != http.StatusUnauthorized && e.ErrorStatus != http.StatusTooManyRequests {
				return statusFailure(e.ErrorStatus, e.Error)
			}
			requests++
			result = claudeEvent{IsError: true, APIErrorStatus: e.ErrorStatus, Result: e.Error}
		case e.Type == "result":
			result = e
			return errAnswered
		}
		return nil
	})
	rep := m.reply()
	rep.usage.Requests = requests
	var in, out int
	for _, u := range result.ModelUsage {
		in, out = in+u.InputTokens+u.CacheReadInputTokens+u.CacheCreationInputTokens, out+u.OutputTokens
	}
	rep.usage.InputTokens, rep.usage.OutputTokens = max(rep.usage.InputTokens, in), max(rep.usage.OutputTokens, out)
	if result.Cost > 0 {
		rep.usage.CostUSD = &result.Cost
	}
	if result.Output != nil {
		rep.text = plain.JSON(result.Output)
	}
	// An answer that Claude Code finds fault with still has good parts.
	if err == nil && result.IsError && (rep.text == "" || result.Subtype == "success") {
		return rep, programFailure(result.APIErrorStatus, cmp.Or(result.Result, strings.Join(result.Errors, "; "), result.Subtype))
	}
	rep.text = cmp.Or(rep.text, result.Result)
	return rep, err
}

func claudeProcess(c Choice, r Request) process {
	system, schema := r.System, string(r.Schema)
	// On Windows a batch file's arguments pass through cmd.exe, which would mangle the schema.
	if path, _ := LookPath("claude"); isBatch(path) {
		system, schema = r.instructions(), ""
	}
	sources, settings, credentials := claudeSettings(c, r)
	return process{
		program: "claude",
		args: slices.Concat([]string{
			"-p", "--output-format=stream-json", "--verbose", "--include-partial-messages",
			"--safe-mode", "--setting-sources=" + sources, "--settings=../settings.json", "--strict-mcp-config", "--disable-slash-commands",
			"--no-session-persistence", "--permission-mode=dontAsk", "--tools", "", "--effort=low",
			"--system-prompt-file=../system.md", "--max-turns=1",
		}, option("--model", c.Model), option("--json-schema", schema)),
		env:   credentials,
		files: map[string]string{"../system.md": system, "../settings.json": plain.JSON(settings)},
		stdin: r.Prompt,
	}
}

// claudeSettings holds Claude Code to the request. The variables go in a settings file, since
// "env" in the user's own settings overrides the environment; only a key goes in the environment.
func claudeSettings(c Choice, r Request) (sources string, settings object, credentials []string) {
	var user struct {
		Model string
		Env   map[string]string
	}
	_ = json.Unmarshal(readSettings(inHome("CLAUDE_CONFIG_DIR", ".claude", "settings.json")), &user)
	usual := func(name string) string { return cmp.Or(user.Env[name], os.Getenv(name)) }

	// A model with no effort level, such as Haiku 4.5, would get all but one token of the output to think with.
	const minThinking = 1024 // the API's least budget
	thinking := r.thinking()
	if thinking < minThinking {
		thinking = 0
	}
	env := map[string]string{
		"CLAUDE_CODE_MAX_OUTPUT_TOKENS": strconv.Itoa(r.MaxOutput), "MAX_THINKING_TOKENS": strconv.Itoa(thinking), "CLAUDE_CODE_EFFORT_LEVEL": "low",
		"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1", // or "@path" in a prompt attaches that file
		"CLAUDE_CODE_MAX_RETRIES":         "2", "MAX_STRUCTURED_OUTPUT_RETRIES": "1", "CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK": "1",
		"CLAUDE_CODE_NO_MODEL_FALLBACK":            "1", // or a refused request goes to older models in turn
		"DISABLE_PROMPT_CACHING":                   "1", // writing the cache costs extra, and no request is repeated
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_AUTOUPDATER": "1", "DISABLE_TELEMETRY": "1",
	}
	// This one is merged into the request. The rest of it may be how a gateway routes.
	const extraBody = "CLAUDE_CODE_EXTRA_BODY"
	if extra := (object{}); json.Unmarshal([]byte(usual(extraBody)), &extra) == nil {
		maps.DeleteFunc(extra, func(key string, _ any) bool {
			return key == "max_tokens" || key == "thinking" || key == "output_config"
		})
		env[extraBody] = plain.JSON(extra)
	}
	settings = object{"env": env, "fastMode": false}
	if c.BaseURL == "" {
		return "user", settings, nil
	}
	env[anthropicAPI.urlVariable] = c.BaseURL
	for _, cloud := range strings.Fields("BEDROCK VERTEX FOUNDRY MANTLE ANTHROPIC_AWS ANTHROPIC_GOOGLE_CLOUD") {
		env["CLAUDE_CODE_USE_"+cloud] = "" // with one of these, the address is ignored
	}
	if sameServer(c.BaseURL, cmp.Or(usual(anthropicAPI.urlVariable), anthropicAPI.url)) {
		return "user", settings, nil
	}
	// The keys in the user's settings are for another server, and with no key Claude Code would send its login.
	if user.Model != "" {
		settings["model"] = user.Model
	}
	return "", settings, []string{anthropicAPI.key + "=" + cmp.Or(os.Getenv(anthropicAPI.key), os.Getenv("ANTHROPIC_AUTH_TOKEN"), "none")}
}
