package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

func geminiBackend() backend {
	return backend{
		name: "gemini", program: "gemini", overhead: 150,
		install:  "install it with `npm install -g @google/gemini-cli`, or choose another --agent",
		login:    "run `gemini` once to log in, or set GEMINI_API_KEY",
		memo:     inGeminiHome("GEMINI.md"),
		loggedIn: geminiLoggedIn,
		send:     sendGemini,
	}
}

// geminiLoggedIn looks for a way to log in that was chosen, as Gemini CLI has no command that tells.
func geminiLoggedIn(context.Context) bool {
	env, _ := os.ReadFile(inGeminiHome(".env"))
	return strings.Contains(string(geminiSettings()), "selectedType") || strings.Contains(string(env), "GEMINI_API_KEY") ||
		os.Getenv("GEMINI_API_KEY")+os.Getenv("GOOGLE_GENAI_USE_VERTEXAI")+os.Getenv("GOOGLE_GENAI_USE_GCA") != ""
}

type geminiEvent struct {
	Type, Role, Content, Status, Message string
	Error                                struct{ Message string }
	Stats                                struct {
		Input  int `json:"input_tokens"`
		Output int `json:"output_tokens"`
		Total  int `json:"total_tokens"`
	}
}

func sendGemini(ctx context.Context, c Choice, r Request) (rep reply, err error) {
	var text strings.Builder
	var status int // only the log tells it
	p := geminiProcess(c, r)
	p.watch = func(line []byte) error {
		_, _ = fmt.Sscanf(string(line), " status: %d", &status)
		return nil
	}
	err = runEvents(ctx, p, func(e geminiEvent) error {
		switch {
		case e.Type == "message" && e.Role == "assistant":
			text.WriteString(e.Content)
		case e.Type == "result":
			// Reasoning is counted only in the total.
			rep.usage = Usage{InputTokens: e.Stats.Input, OutputTokens: max(e.Stats.Output, e.Stats.Total-e.Stats.Input)}
			if e.Status != "success" {
				return programFailure(status, e.Error.Message)
			}
			return errAnswered
		}
		return nil
	})
	rep.text, rep.begun = text.String(), text.Len() > 0
	return rep, err
}

// geminiModel is never "auto", for which Gemini CLI first sends the whole prompt
// to another model to choose one.
func geminiModel(c Choice) string {
	var user struct{ Model struct{ Name string } }
	_ = json.Unmarshal(geminiSettings(), &user)
	model := cmp.Or(c.Model, os.Getenv("GEMINI_MODEL"), user.Model.Name)
	if model == "" || strings.HasPrefix(model, "auto") {
		return "flash"
	}
	return model
}

func geminiSettings() []byte { return readSettings(inGeminiHome("settings.json")) }

// geminiNeedsKey tells whether Gemini CLI must be told to use an API key. With a Google login or
// Vertex AI it ignores another server's address; with an address and no choice, it refuses to start.
func geminiNeedsKey(c Choice) bool {
	chosen := strings.Contains(string(geminiSettings()), "selectedType")
	env, _ := os.ReadFile(inGeminiHome(".env"))
	mentions := func(name string) bool {
		value := os.Getenv(name)
		return value != "" && value != "false" || strings.Contains(string(env), name)
	}
	return c.BaseURL != "" ||
		!chosen && mentions("GOOGLE_GEMINI_BASE_URL") && !mentions("GOOGLE_GENAI_USE_VERTEXAI") && !mentions("GOOGLE_GENAI_USE_GCA")
}

func inGeminiHome(name string) string { return inHome("GEMINI_CLI_HOME", "", ".gemini/"+name) }

func geminiProcess(c Choice, r Request) process {
	const minThinking = 512 // the least budget that every Gemini 2.5 model takes
	off := object{"enabled": false}
	settings := object{
		"tools":        object{"core": []string{}},
		"general":      object{"maxAttempts": 1, "enableAutoUpdate": false},
		"model":        object{"maxSessionTurns": 1, "skipNextSpeakerCheck": true},
		"skills":       off,
		"hooksConfig":  off,
		"experimental": object{"enableAgents": false},
		"privacy":      object{"usageStatisticsEnabled": false},
		"context":      object{"includeDirectoryTree": false},
		"modelConfigs": object{"customOverrides": []object{{
			"match": object{"isChatModel": true},
			"modelConfig": object{"generateContentConfig": object{
				"maxOutputTokens": r.MaxOutput, "responseMimeType": "application/json", "responseJsonSchema": json.RawMessage(r.Schema),
				// With no tools it sends one with no functions, which Vertex AI refuses.
				"httpOptions": object{"extraBody": object{"tools": []string{}}},
			}},
		}, {
			// Reasoning takes from the room for the answer.
			"match":       object{"model": "chat-base-3"},
			"modelConfig": object{"generateContentConfig": object{"thinkingConfig": object{"thinkingLevel": "LOW"}}},
		}, {
			"match":       object{"model": "chat-base-2.5"},
			"modelConfig": object{"generateContentConfig": object{"thinkingConfig": object{"thinkingBudget": max(r.thinking(), minThinking)}}},
		}}},
	}
	if geminiNeedsKey(c) {
		settings["security"] = object{"auth": object{"selectedType": "gemini-api-key"}}
	}
	return process{
		program: "gemini",
		args:    []string{"--output-format=stream-json", "--extensions=none", "--allowed-mcp-server-names=none", "--model=" + geminiModel(c)},
		env: append([]string{
			"GEMINI_SYSTEM_MD=../system.md", "GEMINI_CLI_TRUST_WORKSPACE=true", "GEMINI_CLI_NO_RELAUNCH=true", "NO_BROWSER=true",
			"TMPDIR=..", "TEMP=..", // its reports of errors hold the prompt
		}, option("GOOGLE_GEMINI_BASE_URL", c.BaseURL)...),
		// "@path" in a prompt attaches any file of the folder that is not ignored.
		files: map[string]string{"../system.md": r.System, ".gemini/settings.json": toJSON(settings), ".geminiignore": "*\n"},
		stdin: r.Prompt,
	}
}
