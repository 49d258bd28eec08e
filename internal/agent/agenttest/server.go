// Package agenttest is a scripted model server, for tests and benchmarks of the back ends.
package agenttest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"sync"
)

// Key is the dummy key that agents are given.
const Key = "dummy-key-for-tests"

// Reply is how the server meets one request.
type Reply struct {
	Text          string
	Input, Output int    // the usage to report
	Status        int    // refuse with this HTTP status
	Message       string // and these words
	Cut           bool   // stop half way, at the limit on output
	Stall         bool   // stop half way, and stay silent
}

// Server speaks the protocols of Anthropic, OpenAI and Gemini on loopback.
type Server struct {
	Asked chan struct{} // gets a value once each reply is under way

	http     *httptest.Server
	script   func(request string) Reply
	mu       sync.Mutex
	requests []string
	headers  []string
}

// NewServer starts a server. It calls script with one request's body at a time.
func NewServer(script func(request string) Reply) *Server {
	s := &Server{Asked: make(chan struct{}, 1000), script: script}
	s.http = httptest.NewServer(http.HandlerFunc(s.serve))
	return s
}

// Close stops the server, and any stalled reply.
func (s *Server) Close() {
	s.http.CloseClientConnections()
	s.http.Close()
}

// Received returns the body of each POST, also of one that the server could not answer.
func (s *Server) Received() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

// URL is the server's address.
func (s *Server) URL() string { return s.http.URL }

// Headers returns the headers of each request, of any method, as text.
func (s *Server) Headers() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.headers
}

// Number is the value of a numeric option in a request's body, or 0. Keys is a pattern.
func Number(request, keys string) int {
	match := regexp.MustCompile(`"(?:` + keys + `)":\s*(\d+)`).FindStringSubmatch(request)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[1])
	return n
}

// Limit is a request's limit on output, or 0.
func Limit(request string) int {
	return Number(request, "max_tokens|max_completion_tokens|maxOutputTokens")
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var reply Reply
	s.mu.Lock()
	s.headers = append(s.headers, fmt.Sprint(r.Header))
	if r.Method == http.MethodPost {
		s.requests, reply = append(s.requests, string(body)), s.script(string(body))
	}
	s.mu.Unlock()
	speak := protocol(r)
	if speak == nil {
		http.Error(w, "not scripted", http.StatusUpgradeRequired)
		return
	}
	if reply.Status != 0 {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(reply.Status)
		// Real servers, too, quote the key that they refuse.
		_ = json.NewEncoder(w).Encode(object{"type": "error", "error": object{
			"code": reply.Status, "type": "api_error", "message": cmp.Or(reply.Message, http.StatusText(reply.Status)+" for "+Key),
		}})
		return
	}
	if reply.Cut || reply.Stall {
		reply.Text = reply.Text[:len(reply.Text)/2]
	}
	first, last := speak(string(body), reply)
	w.Header().Set("Content-Type", "text/event-stream")
	sendEvents(w, first)
	s.Asked <- struct{}{}
	if reply.Stall {
		<-r.Context().Done()
		return
	}
	sendEvents(w, last)
}

func sendEvents(w http.ResponseWriter, events []object) {
	for _, event := range events {
		if name, ok := event["type"]; ok {
			fmt.Fprintf(w, "event: %s\n", name)
		}
		data, _ := json.Marshal(event)
		fmt.Fprintf(w, "data: %s\n\n", data)
	}
	w.(http.Flusher).Flush()
}

// Setup points an agent at a server, as its user would.
type Setup struct {
	Flags   []string // of omm scan
	Env     []string
	Files   map[string]string // by path from the home folder
	Program bool              // the agent is a program of the same name, which must be on PATH
}

// Setup tells how to make an agent use this server.
func (s *Server) Setup(agent string) Setup {
	url := s.http.URL
	setup := Setup{Flags: []string{"--agent", agent}, Files: map[string]string{}, Program: agent != "anthropic" && agent != "openai"}
	switch agent {
	case "claude", "anthropic":
		setup.Env = []string{"ANTHROPIC_BASE_URL=" + url, "ANTHROPIC_API_KEY=" + Key}
	case "openai":
		setup.Env = []string{"OPENAI_API_KEY=" + Key}
		setup.Flags = append(setup.Flags, "--model", "scripted", "--base-url", url+"/v1")
	case "codex":
		setup.Env = []string{"CODEX_API_KEY=" + Key}
		setup.Files[".codex/config.toml"] = fmt.Sprintf("openai_base_url = %q\n", url+"/v1")
	case "gemini":
		setup.Env = []string{"GOOGLE_GEMINI_BASE_URL=" + url, "GEMINI_API_KEY=" + Key}
		setup.Files[".gemini/settings.json"] = `{"security": {"auth": {"selectedType": "gemini-api-key"}}}`
	case "opencode":
		setup.Env = []string{"SCRIPTED_API_KEY=" + Key, "OPENCODE_DISABLE_MODELS_FETCH=1"}
		setup.Files[".config/opencode/opencode.json"] = fmt.Sprintf(`{"model": "scripted/m", "provider": {"scripted": {
			"npm": "@ai-sdk/openai-compatible", "models": {"m": {}}, "options": {"baseURL": %q, "apiKey": "{env:SCRIPTED_API_KEY}"}}}}`, url+"/v1")
	}
	return setup
}
