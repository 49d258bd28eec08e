package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strings"
)

var anthropicAPI = api{key: "ANTHROPIC_API_KEY", urlVariable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com"}

func anthropicBackend() backend {
	return backend{
		name: "anthropic", api: &anthropicAPI, model: "claude-sonnet-5-5", overhead: 250,
		login: "set a valid key in " + anthropicAPI.key,
		send:  sendAnthropic,
	}
}

func sendAnthropic(ctx context.Context, c Choice, r Request) (reply, error) {
	key, err := anthropicAPI.credentials(c)
	if err != nil {
		return reply{}, err
	}
	header := http.Header{"Anthropic-Version": {"2023-06-01"}, "X-Api-Key": {key}}
	body := object{
		"model": c.Model, "max_tokens": r.MaxOutput, "stream": true, "system": r.instructions(),
		"messages": []object{{"role": "user", "content": r.Prompt}},
	}
	if !r.noSchema {
		output := object{"format": object{"type": "json_schema", "schema": json.RawMessage(r.Schema)}}
		if !r.refused("effort") { // reasoning takes from the room for the answer
			output["effort"] = "low"
		}
		body["system"], body["output_config"] = r.System, output
	}
	res, err := post(ctx, strings.TrimSuffix(anthropicAPI.baseURL(c), "/v1")+"/v1/messages", header, body)
	if err != nil {
		return reply{}, err
	}
	var m message
	err = readEvents(res, m.add)
	rep := m.reply()
	return rep, cmp.Or(err, stopError(m.stop, rep.text))
}

// messageEvent is an event of the Messages API, or a whole message.
type messageEvent struct {
	Type       string
	Message    *messageEvent
	Content    []messagePart
	Delta      messagePart
	StopReason string `json:"stop_reason"`
	Usage      struct {
		Input      int `json:"input_tokens"`
		CacheWrite int `json:"cache_creation_input_tokens"`
		CacheRead  int `json:"cache_read_input_tokens"`
		Output     int `json:"output_tokens"`
	}
}

type messagePart struct {
	Text        string
	Input       json.RawMessage
	PartialJSON string `json:"partial_json"`
	StopReason  string `json:"stop_reason"`
}

// message gathers one reply of the Messages API.
type message struct {
	text, toolInput strings.Builder
	stop            string
	usage           Usage
	begun           bool
}

func (m *message) add(e messageEvent) {
	if e.Message != nil {
		e = *e.Message
	}
	m.begun = m.begun || len(e.Content) > 0 || strings.HasPrefix(e.Type, "content_block")
	for _, part := range append(e.Content, e.Delta) {
		m.text.WriteString(part.Text)
		m.toolInput.WriteString(string(part.Input) + part.PartialJSON)
	}
	m.stop = cmp.Or(e.StopReason, e.Delta.StopReason, m.stop)
	m.usage.InputTokens = max(m.usage.InputTokens, e.Usage.Input+e.Usage.CacheWrite+e.Usage.CacheRead)
	if m.stop != "" { // before that, the count covers only the first token
		m.usage.OutputTokens = max(m.usage.OutputTokens, e.Usage.Output)
	}
}

func (m *message) reply() reply {
	return reply{cmp.Or(m.toolInput.String(), m.text.String()), m.usage, m.begun}
}
