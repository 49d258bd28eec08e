package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"omm/internal/plain"
)

func geminiBackend() backend {
	return backend{
		name: "gemini", program: "gemini", overhead: 150, slack: 350, // its one tool, with a Google login
		install:          "install it with `npm install -g @google/gemini-cli`, or choose another --agent",
		login:            "run `gemini` once to log in, or set GEMINI_API_KEY",
		userInstructions: inGeminiHome("GEMINI.md"),
		loggedIn:         geminiLoggedIn,
		send:             sendGemini,
	}
}

// geminiLoggedIn looks for a way to log in that was chosen, as Gemini CLI has no command that tells.
func geminiLoggedIn(context.Context) bool {
	return geminiSettings().Security.Auth.SelectedType != "" ||
		slices.ContainsFunc([]string{"GEMINI_API_KEY", "GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_GCA"}, geminiVariable)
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
	model := cmp.Or(c.Model, os.Getenv("GEMINI_MODEL"), geminiSettings().Model.Name)
	if model == "" || strings.HasPrefix(model, "auto") {
		return "flash"
	}
	return model
}

// geminiUser is what omm needs of the user's settings.json.
type geminiUser struct {
	Model    struct{ Name string }
	Security struct{ Auth struct{ SelectedType string } }
}

func geminiSettings() (user geminiUser) {
	_ = json.Unmarshal(readSettings(inGeminiHome("settings.json")), &user)
	return user
}

// geminiNeedsKey tells whether Gemini CLI must be told to use an API key. With a Google login or
// Vertex AI it ignores another server's address; with an address and no choice, it refuses to start.
func geminiNeedsKey(c Choice) bool {
	chosen := geminiSettings().Security.Auth.SelectedType != ""
	return c.BaseURL != "" ||
		!chosen && geminiVariable("GOOGLE_GEMINI_BASE_URL") && !geminiVariable("GOOGLE_GENAI_USE_VERTEXAI") && !geminiVariable("GOOGLE_GENAI_USE_GCA")
}

// geminiUsesGoogleLogin tells whether requests go to Code Assist, and not to the Gemini API or Vertex AI.
func geminiUsesGoogleLogin(c Choice) bool {
	switch chosen := geminiSettings().Security.Auth.SelectedType; {
	case geminiNeedsKey(c):
		return false
	case chosen != "":
		return chosen != "gemini-api-key" && chosen != "vertex-ai" && chosen != "gateway"
	}
	return geminiVariable("GOOGLE_GENAI_USE_GCA") || !geminiVariable("GEMINI_API_KEY") && !geminiVariable("GOOGLE_GENAI_USE_VERTEXAI")
}

// geminiVariable tells whether a variable is on, in the environment or in Gemini CLI's own .env file.
func geminiVariable(name string) bool {
	value, set := os.LookupEnv(name)
	if !set {
		file, _ := os.ReadFile(inGeminiHome(".env"))
		for line := range strings.Lines(strings.TrimPrefix(string(file), "\uFEFF")) {
			if key, text, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "export "), "="); strings.TrimSpace(key) == name {
				value = strings.Trim(text, ` "'`)
			}
		}
	}
	return value != "" && value != "false"
}

func inGeminiHome(name string) string { return inHome("GEMINI_CLI_HOME", "", ".gemini/"+name) }

func geminiProcess(c Choice, r Request) process {
	const minThinking = 512 // the least budget that every Gemini 2.5 model takes
	// With no tools, Gemini CLI declares one that has no functions, which Vertex AI refuses.
	system, tools := r.System, []string{}
	generation := object{
		"maxOutputTokens": r.MaxOutput, "responseMimeType": "application/json", "responseJsonSchema": json.RawMessage(r.Schema),
		"httpOptions": object{"extraBody": object{"tools": []string{}}},
	}
	if geminiUsesGoogleLogin(c) {
		// That client ignores extraBody. So it declares a tool that can only list the empty folder, and forbids calling it.
		// Gemini 2.5 refuses a schema beside a tool, so the schema goes in the text.
		system, tools = r.instructions(), []string{"list_directory"}
		generation = object{"maxOutputTokens": r.MaxOutput, "toolConfig": object{"functionCallingConfig": object{"mode": "NONE"}}}
	}
	off := object{"enabled": false}
	settings := object{
		"tools":        object{"core": tools},
		"general":      object{"maxAttempts": 1, "enableAutoUpdate": false},
		"model":        object{"maxSessionTurns": 1, "skipNextSpeakerCheck": true},
		"skills":       off,
		"hooksConfig":  off,
		"experimental": object{"enableAgents": false},
		"privacy":      object{"usageStatisticsEnabled": false},
		"context":      object{"includeDirectoryTree": false},
		"modelConfigs": object{"customOverrides": []object{{
			"match":       object{"isChatModel": true},
			"modelConfig": object{"generateContentConfig": generation},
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
		files: map[string]string{"../system.md": system, ".gemini/settings.json": plain.JSON(settings), ".geminiignore": "*\n"},
		stdin: r.Prompt,
	}
}
