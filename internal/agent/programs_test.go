//go:build unix

package agent

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"omm/internal/strs"
)

// fakeProgram puts on PATH a program that prints output, and gives the user an empty home.
// It returns the file in which the program notes its arguments, input, environment and folder.
func fakeProgram(t *testing.T, name, output string) (record string) {
	dir := filepath.Join(t.TempDir(), "bin")
	record = filepath.Join(dir, "record")
	script := "#!/bin/sh\n{ echo \"$@\"; cat; echo; /usr/bin/env; cat ../system.md .gemini/settings.json; } >" + strs.ShellQuote(record) + " 2>&1\ncat " + strs.ShellQuote(filepath.Join(dir, "output"))
	err := writeFiles(dir, map[string]string{name: script, "output": output + "\n"})
	if err = errors.Join(err, os.Chmod(filepath.Join(dir, name), 0o700)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	withHome(t, nil)
	return record
}

func withHome(t *testing.T, files map[string]string) {
	home := filepath.Join(t.TempDir(), "home")
	if err := writeFiles(home, files); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
}

// has checks that text holds each part, or lacks it if the part starts with "!".
func has(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if part, absent := strings.CutPrefix(part, "!"); strings.Contains(text, part) == absent {
			t.Errorf("holds %q: %v, in:\n%s", part, absent, text)
		}
	}
}

func TestProgramsEventsAreRead(t *testing.T) {
	const streamError = `level=ERROR message="stream error" error.error=`
	for _, c := range []struct {
		program, output, text string
		in, out               int
		err                   error
	}{
		{"gemini", `Loaded cached credentials.
{"type":"message","role":"user","content":"Name it."}
{"type":"message","role":"assistant","content":"{\"a\""}
{"type":"message","role":"assistant","content":":1}"}
{"type":"result","status":"success","stats":{"input_tokens":100,"output_tokens":5,"total_tokens":145}}`, `{"a":1}`, 100, 45, nil},
		{"gemini", "  status: 403\n" + `{"type":"result","status":"error","error":{"message":"No."}}`, "", 0, 0, errLogin},
		{"gemini", "  status: 503\n" + `{"type":"result","status":"error","error":{"message":"No."}}`, "", 0, 0, errServer},
		{"gemini", `{"type":"result","status":"error","error":{"message":"RESOURCE_EXHAUSTED"}}`, "", 0, 0, errRateLimited},
		{"claude", `{"type":"result","subtype":"success","structured_output":{"a":1},"modelUsage":{"m":{"inputTokens":10,"cacheReadInputTokens":90,"outputTokens":45}}}`, `{"a":1}`, 100, 45, nil},
		{"claude", `{"type":"result","subtype":"success","is_error":true,"api_error_status":401,"result":"No."}`, "", 0, 0, errLogin},
		{"claude", `{"type":"system","subtype":"api_retry","error_status":529,"error":"overloaded"}`, "", 0, 0, errServer},
		{"codex", `{"type":"item.completed","item":{"type":"agent_message","text":"{}"}}
{"type":"turn.completed","usage":{"input_tokens":100,"output_tokens":45}}`, "{}", 100, 45, nil},
		{"codex", `{"type":"turn.failed","error":{"message":"You've hit your usage limit."}}`, "", 0, 0, errRateLimited},
		{"opencode", `{"type":"text","part":{"text":"{}"}}
{"type":"step_finish","part":{"reason":"stop","tokens":{"input":10,"output":5,"reasoning":40,"cache":{"read":60,"write":30}}}}`, "{}", 100, 45, nil},
		{"opencode", `{"type":"text","part":{"text":"{"}}
{"type":"step_finish","part":{"reason":"length","tokens":{"input":10,"output":5}}}`, "{", 10, 5, ErrCutOff},
		{"opencode", `{"type":"step_finish","part":{"reason":"content-filter"}}`, "", 0, 0, errRefused},
		{"opencode", "INFO loading\n" + streamError + `"AI_APICallError: Too Many Requests"`, "", 0, 0, errRateLimited},
		{"opencode", streamError + "\"Odd\"\n" + streamError + `"Odd"`, "", 0, 0, errServer},
		{"opencode", streamError + "\"Odd\"\n" + `{"type":"error","error":{"name":"APIError","data":{"message":"Odd","statusCode":401}}}`, "", 0, 0, errLogin},
	} {
		t.Run(c.program, func(t *testing.T) {
			fakeProgram(t, c.program, c.output)
			b, _ := find(c.program)
			rep, err := b.send(t.Context(), Choice{}, question)
			if !errors.Is(err, c.err) || rep.text != c.text || rep.usage.InputTokens != c.in || rep.usage.OutputTokens != c.out {
				t.Errorf("%s\ngives %+v, %v", c.output, rep, err)
			}
		})
	}
}

func TestAskRunsAProgramWithTheRequestAndChargesItsUsage(t *testing.T) {
	for _, c := range []struct {
		program, output string
		cost            float64
		given           []string
	}{
		{"gemini", `{"type":"message","role":"assistant","content":"Here: {\"a\":1}"}
{"type":"result","status":"success","stats":{"input_tokens":100,"output_tokens":5}}`,
			0.000110, []string{"--extensions=none", "GEMINI_SYSTEM_MD=../system.md", `"maxOutputTokens":1000`}},
		{"opencode", `{"type":"text","part":{"text":"Here: {\"a\":1}"}}
{"type":"step_finish","part":{"reason":"stop","cost":0.25,"tokens":{"input":100,"output":5}}}`,
			0.25, []string{"--agent=omm", "OPENCODE_DISABLE_PROJECT_CONFIG=1", "OUTPUT_TOKEN_MAX=1000"}},
	} {
		t.Run(c.program, func(t *testing.T) {
			record := fakeProgram(t, c.program, c.output)
			client := open(t, Choice{Name: c.program, Model: "m", Prices: map[string]Price{"m": {1, 2}}}, Caps{Tokens: 10_000, Cost: 1})
			r := question
			r.System, r.Prompt = "Be brief.", "/clear the table"
			answer, err := client.Ask(t.Context(), r)
			spent := client.Spent()
			if err != nil || string(answer) != `{"a":1}` || spent != (Usage{1, 100, 5, spent.CostUSD}) || *spent.CostUSD != c.cost {
				t.Fatalf("%s, %v, with %+v spent", answer, err, spent)
			}
			given, _ := os.ReadFile(record)
			has(t, string(given), append(c.given, "--model=m", "Input:\n/clear the table", "Be brief.")...)
		})
	}
}

func TestCheckTellsWhyAnAgentIsNotUsable(t *testing.T) {
	fakeProgram(t, "gemini", "")
	fakeProgram(t, "opencode", "")
	var report strings.Builder
	for _, s := range Check(t.Context(), Choice{BaseURL: "http://localhost:1/v1", Command: "A=1 cat -"}) {
		fmt.Fprintln(&report, s.Name, s.Usable, s.Detail)
	}
	has(t, report.String(), "claude false program not found", "gemini false not logged in", "opencode true", "anthropic false no API key",
		"openai true localhost:1, with no key; needs --model", "command true")
}

func TestGeminiSettings(t *testing.T) {
	const key = `"selectedType":"gemini-api-key"`
	settings := func(c Choice) string { return geminiProcess(c, question).files[".gemini/settings.json"] }
	withHome(t, map[string]string{".gemini/.env": "# GOOGLE_GENAI_USE_GCA=true\nexport GEMINI_API_KEY=\"k\"\n"})
	has(t, settings(Choice{}), `"maxOutputTokens":1000`, `"extraBody":{"tools":[]}`, `"core":[]`, "!"+key)
	withHome(t, map[string]string{".gemini/.env": "# GEMINI_API_KEY=k\n"})
	if geminiLoggedIn(t.Context()) || geminiModel(Choice{Model: "auto"}) != "flash" {
		t.Error("an empty home is logged in, or auto is a model")
	}
	t.Setenv("GOOGLE_GEMINI_BASE_URL", "http://localhost:1")
	has(t, settings(Choice{}), key)

	withHome(t, map[string]string{".gemini/settings.json": "\uFEFF" + `{"model": {"name": "pro"}, // mine
		"security": {"auth": {"selectedType": "oauth-personal"}}}`})
	has(t, settings(Choice{}), "!"+key, `"core":["list_directory"]`, `"mode":"NONE"`, "!responseJsonSchema")
	has(t, geminiProcess(Choice{}, question).files["../system.md"], string(question.Schema))
	has(t, settings(Choice{BaseURL: "http://localhost:2"}), key, `"core":[]`)
	if !geminiLoggedIn(t.Context()) || geminiModel(Choice{}) != "pro" {
		t.Error("the user's settings were not read")
	}
}

func TestOpencodeKeepsTheUsersConfigAndGetsNoTools(t *testing.T) {
	t.Setenv("OPENCODE_CONFIG_CONTENT", `{"model":"work/m","share":"auto"}`)
	p, err := opencodeProcess(Choice{}, question)
	if err != nil {
		t.Fatal(err)
	}
	has(t, strings.Join(p.env, "\n"), `"model":"work/m"`, `"share":"disabled"`, `"permission":{"*":"deny"}`, "OUTPUT_TOKEN_MAX=1000")
	has(t, p.files["../system.md"], string(question.Schema))
	t.Setenv("OPENCODE_CONFIG_CONTENT", "null")
	if _, err := sendOpencode(t.Context(), Choice{}, question); !errors.Is(err, errFailed) {
		t.Error("a config that is no object was taken")
	}
	if _, err := Open(Choice{Name: "opencode", BaseURL: "http://localhost:1"}, roomy); err == nil {
		t.Error("an address that opencode would ignore was taken")
	}
}

func TestClaudeTakesStoredKeysOnlyToTheirServer(t *testing.T) {
	withHome(t, map[string]string{".claude/settings.json": `{"model": "haiku", "env": {"ANTHROPIC_BASE_URL": "http://localhost:1", "ANTHROPIC_AUTH_TOKEN": "stored"}}`})
	all := func(url string) string {
		p := claudeProcess(Choice{BaseURL: url}, wide)
		return strings.Join(p.args, " ") + strings.Join(p.env, " ") + p.files["../settings.json"]
	}
	has(t, all(""), "--setting-sources=user", `"MAX_THINKING_TOKENS":"4096"`, `"CLAUDE_CODE_MAX_OUTPUT_TOKENS":"35000"`, "!ANTHROPIC_")
	has(t, all("http://localhost:1/x"), "--setting-sources=user", "!ANTHROPIC_API_KEY")
	has(t, all("http://localhost:2"), "--setting-sources= ", "ANTHROPIC_API_KEY=none", `"model":"haiku"`, "!stored")
}

func TestCodexTakesCredentialsOnlyToTheirServer(t *testing.T) {
	t.Setenv(openaiAPI.urlVariable, "http://elsewhere.example")
	const work = "[model_providers.work]\nname = 'Work'\nbase_url = 'http://work.example/v1'\nenv_key = 'WORK_KEY'\n"
	for _, c := range []struct {
		config, url string
		parts       []string
	}{
		{"", "", []string{"requires_openai_auth", "!base_url"}},
		{"", "http://given.example", []string{"given.example", "!requires_openai_auth"}},
		{"model_provider = 'ollama'", "http://given.example", []string{"given.example", "!ollama"}},
		{"model_provider = 'work'\n" + work, "http://given.example", []string{"given.example", "!WORK_KEY"}},
		{"model_provider = 'work'\n" + work, "http://work.example/v2", []string{"work.example/v2", "WORK_KEY"}},
		{"profile = 'p'\n[profiles.p]\nmodel_provider = 'work'\n" + work, "", []string{"work.example", "!requires_openai_auth"}},
	} {
		withHome(t, map[string]string{".codex/config.toml": c.config})
		p, err := codexProcess(Choice{BaseURL: c.url}, question)
		if err != nil {
			t.Fatal(err)
		}
		has(t, strings.Join(p.args, " "), c.parts...)
	}
}
