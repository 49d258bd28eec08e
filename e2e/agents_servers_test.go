//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"omm/internal/agent/agenttest"
)

// limitedAgents are those whose output omm can limit.
var limitedAgents = slices.DeleteFunc(slices.Clone(allAgents), func(agent string) bool { return agent == "codex" })

func (s *sandbox) wantDrawn(flags []string, more ...string) {
	s.t.Helper()
	s.ok("omm", scanArgs(flags, more...)...)
	if got := s.read(".omm/overall-architecture/description.md"); !strings.Contains(got, "scripted model") {
		s.t.Errorf("the answer is not in the map: %s", got)
	}
}

func TestAgentOutlastsABusyServerAndItsLimit(t *testing.T) {
	eachAgent(t, allAgents, func(t *testing.T, agent string) {
		n := 0
		s, m := newShop(t), newScriptedServer(t, func(request string) agenttest.Reply {
			if n++; n == 1 {
				return agenttest.Reply{Status: 529, Message: "Overloaded"}
			} else if limit := agenttest.Limit(request); limit > 16384 {
				return agenttest.Reply{Status: 400, Message: fmt.Sprintf(
					"max_tokens is too large: %d. This model supports at most 16384 completion tokens, whereas you provided %[1]d.", limit)}
			}
			return agenttest.Reply{Text: goodAnswer, Input: modelInput, Output: modelOutput}
		})
		s.wantDrawn(s.useModel(agent, m))
	})
}

func TestAgentGivesReasoningMoreRoom(t *testing.T) {
	const reasoning = 33_000 // more than the first request leaves
	eachAgent(t, limitedAgents, func(t *testing.T, agent string) {
		for name, begun := range map[string]string{"in the answer": goodAnswer, "before the answer": ""} {
			t.Run(name, func(t *testing.T) {
				s, m := newShop(t), newScriptedServer(t, func(request string) agenttest.Reply {
					if limit := agenttest.Limit(request); limit < reasoning {
						return agenttest.Reply{Text: begun, Cut: true, Input: modelInput, Output: limit}
					}
					return agenttest.Reply{Text: goodAnswer, Input: modelInput, Output: reasoning}
				})
				flags := s.useModel(agent, m)
				if agent == "claude" {
					flags = append(flags, "--model", "haiku") // $1 does not buy that much of Opus twice
				}
				s.wantDrawn(flags)
				if n := len(m.Received()); n != 2 {
					t.Errorf("%d requests", n)
				}
			})
		}
	})
}

func TestAgentNamesACutPrompt(t *testing.T) {
	eachAgent(t, allAgents, func(t *testing.T, agent string) {
		s, m := newShop(t), newScriptedServer(t, func(string) agenttest.Reply {
			return agenttest.Reply{Text: goodAnswer, Input: 514, Output: modelOutput}
		})
		s.wantStopped(s.run("", "omm", scanArgs(s.useModel(agent, m))...), "OLLAMA_CONTEXT_LENGTH")
	})
}

func TestClaudeCodeSettingsDoNotLiftTheCaps(t *testing.T) {
	eachAgent(t, []string{"claude-haiku-4-5", "sonnet"}, func(t *testing.T, model string) {
		s, m := newShop(t), newModelServer(t, agenttest.Reply{Text: goodAnswer})
		s.writeHome(".claude/settings.json", `{"effortLevel": "high", "env": {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": "64000", "MAX_THINKING_TOKENS": "60000",
			"CLAUDE_CODE_EFFORT_LEVEL": "max", "CLAUDE_CODE_DISABLE_ATTACHMENTS": "0", "CLAUDE_CODE_EXTRA_BODY": "{\"max_tokens\": 64000, \"route\": 7}"}}`)
		s.wantDrawn(s.useModel("claude", m), "--model", model, "--max-tokens", "20000")
		request := m.Received()[0]
		limit, thinking := agenttest.Limit(request), agenttest.Number(request, "budget_tokens")
		if limit > 20000 || thinking > limit/2 || thinking == 0 && !strings.Contains(request, `"effort":"low"`) ||
			agenttest.Number(request, "route") != 7 || strings.Contains(request, "CANARY") {
			t.Errorf("limit %d, thinking %d: %s", limit, thinking, request)
		}
	})
}

// With --base-url, the code goes there alone, and nothing that is stored for the usual server goes with it.
func TestAgentKeepsStoredCredentialsFromAnotherServer(t *testing.T) {
	const stored = "stored-credential"
	// An unsigned token with empty claims, which Codex needs to take the file for a login.
	const codexLogin = `{"auth_mode": "chatgpt", "last_refresh": "2100-01-01T00:00:00Z", "tokens": {"id_token": "e30.e30.e30", "access_token": "` + stored + `", "refresh_token": "` + stored + `"}}`
	homes := map[string]map[string]string{
		"claude login":    {".claude/.credentials.json": `{"claudeAiOauth": {"accessToken": "` + stored + `", "expiresAt": 9999999999999, "scopes": ["user:inference"]}}`},
		"claude settings": {".claude/settings.json": `{"apiKeyHelper": "echo ` + stored + `", "env": {"ANTHROPIC_BASE_URL": "USUAL", "ANTHROPIC_AUTH_TOKEN": "` + stored + `"}}`},
		"codex login":     {".codex/auth.json": codexLogin, ".codex/config.toml": "chatgpt_base_url = 'USUAL'"},
		"codex provider": {".codex/config.toml": "model_provider = 'work'\n[model_providers.work]\nname = 'Work'\nbase_url = 'USUAL/v1'\n" +
			"experimental_bearer_token = '" + stored + "'"},
		"gemini key":   {".gemini/.env": "GEMINI_API_KEY=" + agenttest.Key},
		"gemini login": {".gemini/.env": "GEMINI_API_KEY=" + agenttest.Key, ".gemini/settings.json": `{"security": {"auth": {"selectedType": "oauth-personal"}}}`},
	}
	t.Parallel()
	for name, files := range homes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, usual, other := newShop(t), newModelServer(t, agenttest.Reply{}), newModelServer(t, agenttest.Reply{Text: goodAnswer})
			agent, url := strings.Fields(name)[0], other.URL()
			if agent == "codex" {
				url += "/v1"
			}
			s.link(agent, npmTool(".bin/"+agent))
			for file, text := range files {
				s.writeHome(file, strings.ReplaceAll(text, "USUAL", usual.URL()))
			}
			s.wantDrawn([]string{"--agent", agent, "--base-url", url})
			if got := fmt.Sprint(other.Headers()); strings.Contains(got, stored) || strings.Contains(fmt.Sprint(usual.Received()), "store.py") {
				t.Errorf("the usual server got %d requests, and the other %s", len(usual.Received()), got)
			}
		})
	}
}

func TestCodexIgnoresAnotherProgramsAddress(t *testing.T) {
	s, other := newShop(t), newModelServer(t, agenttest.Reply{Text: goodAnswer})
	s.link("codex", npmTool(".bin/codex"))
	s.env = append(s.env, "CODEX_API_KEY="+agenttest.Key, "OPENAI_BASE_URL="+other.URL()+"/v1")
	if r := s.run("", "omm", scanArgs([]string{"--agent", "codex"})...); r.code != 2 || len(other.Headers()) > 0 {
		t.Errorf("exit %d, and the other server got %s", r.code, other.Headers())
	}
}

func TestGeminiDeclaresNoEmptyTool(t *testing.T) {
	eachAgent(t, []string{"flash", "gemini-2.5-pro"}, func(t *testing.T, model string) {
		s, m := newShop(t), newModelServer(t, agenttest.Reply{Text: goodAnswer})
		flags := s.useModel("gemini", m)
		s.writeHome(".gemini/settings.json", "{}") // a key and an address are enough
		s.wantDrawn(flags, "--model", model, "--max-tokens", "12000")
		if request := m.Received()[0]; strings.Contains(request, "functionDeclarations") ||
			agenttest.Number(request, "thinkingBudget") > agenttest.Limit(request)/2 {
			t.Error(request)
		}
	})
}

// With a Google login the requests go to Code Assist, whose client cannot drop the list of tools.
func TestGeminiWithAGoogleLoginDeclaresOneToolAndForbidsIt(t *testing.T) {
	requests := make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ":streamGenerateContent") {
			fmt.Fprint(w, `{"currentTier": {"id": "free-tier"}, "cloudaicompanionProject": "p"}`)
			return
		}
		body, _ := io.ReadAll(r.Body)
		requests <- string(body)
		text, _ := json.Marshal(goodAnswer)
		fmt.Fprintf(w, `data: {"response": {"candidates": [{"content": {"role": "model", "parts": [{"text": %s}]}, "finishReason": "STOP"}]}}`+"\n\n", text)
	}))
	defer server.Close()
	s := newShop(t)
	s.link("gemini", npmTool(".bin/gemini"))
	s.env = append(s.env, "GOOGLE_GENAI_USE_GCA=true", "GOOGLE_CLOUD_ACCESS_TOKEN="+agenttest.Key, "CODE_ASSIST_ENDPOINT="+server.URL)
	s.wantDrawn([]string{"--agent", "gemini"})
	request := <-requests
	if strings.Count(request, `"parametersJsonSchema"`) != 1 || !strings.Contains(request, `"mode":"NONE"`) || strings.Contains(request, "responseMimeType") {
		t.Error(request)
	}
}
