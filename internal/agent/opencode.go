package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"strconv"
	"strings"

	"omm/internal/plain"
)

func opencodeBackend() backend {
	return backend{
		name: "opencode", program: "opencode", overhead: 150,
		install:          "install it with `npm install -g opencode-ai`, or choose another --agent",
		login:            "run `opencode auth login`",
		userInstructions: inHome("XDG_CONFIG_HOME", ".config", "opencode/AGENTS.md"),
		check: func(c Choice) error {
			if c.BaseURL != "" {
				return errors.New("opencode takes its server from its own config; leave out --base-url, or use --agent openai")
			}
			return nil
		},
		send: sendOpencode,
	}
}

type opencodeEvent struct {
	Type string
	Part struct {
		Text, Reason string
		Cost         float64
		Tokens       struct {
			Input, Output, Reasoning int
			Cache                    struct{ Read, Write int }
		}
	}
	Error struct {
		Name string
		Data struct {
			Message    string
			StatusCode int
		}
	}
}

func sendOpencode(ctx context.Context, c Choice, r Request) (rep reply, err error) {
	p, err := opencodeProcess(c, r)
	if err != nil {
		return rep, err
	}
	// opencode tries a failed request again without end, and tells of that only in its log.
	failures := 0
	p.watch = func(line []byte) error {
		_, reason, ok := strings.Cut(string(line), " error.error=")
		if !ok || !strings.Contains(string(line), `message="stream error"`) {
			return nil
		}
		failures++
		f := diagnose(strings.TrimPrefix(strings.Trim(reason, "\"\r\n"), "AI_APICallError: "))
		if !errors.Is(f, errFailed) {
			return f
		} else if failures == 1 { // if it gives up, an event with the status follows
			return nil
		}
		rep.usage = Usage{Requests: failures}
		return &failure{cause: errServer, detail: f.detail}
	}
	err = runEvents(ctx, p, func(e opencodeEvent) error {
		switch e.Type {
		case "text":
			rep.text, rep.begun = rep.text+e.Part.Text, true
		case "step_finish":
			t := e.Part.Tokens
			rep.usage = Usage{InputTokens: t.Input + t.Cache.Read + t.Cache.Write, OutputTokens: t.Output + t.Reasoning}
			if e.Part.Cost > 0 { // 0 stands for an unknown price too
				rep.usage.CostUSD = &e.Part.Cost
			}
			return cmp.Or(stopError(e.Part.Reason, rep.text), errAnswered)
		case "error":
			return programFailure(e.Error.Data.StatusCode, cmp.Or(e.Error.Data.Message, e.Error.Name))
		}
		return nil
	})
	return rep, err
}

func opencodeProcess(c Choice, r Request) (process, error) {
	const variable = "OPENCODE_CONFIG_CONTENT"
	config := object{}
	if err := json.Unmarshal([]byte(cmp.Or(os.Getenv(variable), "{}")), &config); err != nil || config == nil {
		return process{}, &failure{cause: errFailed, detail: variable + " does not hold a JSON object", free: true}
	}
	config["share"], config["snapshot"] = "disabled", false
	config["agent"] = object{"omm": object{"mode": "primary", "prompt": "{file:../system.md}", "permission": object{"*": "deny"}}}
	return process{
		program: "opencode",
		args:    append([]string{"run", "--format=json", "--pure", "--agent=omm", "--title=omm", "--print-logs", "--log-level=ERROR"}, option("--model", c.Model)...),
		env: []string{
			variable + "=" + plain.JSON(config), "OPENCODE_DB=:memory:", "OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_AUTO_SHARE=0",
			"OPENCODE_DISABLE_PROJECT_CONFIG=1", "OPENCODE_DISABLE_CLAUDE_CODE=1", "OPENCODE_DISABLE_EXTERNAL_SKILLS=1",
			"OPENCODE_EXPERIMENTAL_OUTPUT_TOKEN_MAX=" + strconv.Itoa(r.MaxOutput),
		},
		files: map[string]string{"../system.md": r.instructions()},
		stdin: r.Prompt,
	}, nil
}
