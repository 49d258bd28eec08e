package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
)

var openaiAPI = api{key: "OPENAI_API_KEY", urlVariable: "OPENAI_BASE_URL", url: "https://api.openai.com/v1"}

func openaiBackend() backend {
	return backend{
		name: AnyServer, api: &openaiAPI, overhead: 100,
		login: "set a valid key in " + openaiAPI.key,
		check: func(c Choice) error {
			if c.Model == "" {
				return errors.New("the openai agent needs --model: the name of a model that the server has")
			}
			return nil
		},
		send: sendOpenAI,
	}
}

// chatEvent is a chunk of a chat completion, or a whole one.
type chatEvent struct {
	Choices []struct {
		Delta, Message struct{ Content string }
		FinishReason   string `json:"finish_reason"`
	}
	Usage *struct {
		Input  int `json:"prompt_tokens"`
		Output int `json:"completion_tokens"`
		Total  int `json:"total_tokens"`
		Cost   *float64
	}
}

func sendOpenAI(ctx context.Context, c Choice, r Request) (reply, error) {
	key, err := openaiAPI.credentials(c)
	if err != nil {
		return reply{}, err
	}
	header := http.Header{}
	if key != "" {
		header.Set("Authorization", "Bearer "+key)
	}
	base := openaiAPI.baseURL(c)
	res, err := post(ctx, base+"/chat/completions", header, chatRequest(c.Model, r, base == openaiAPI.url))
	if err != nil {
		return reply{}, err
	}
	var rep reply
	var text strings.Builder
	var stop string
	err = readEvents(res, func(e chatEvent) {
		rep.begun = true
		for _, choice := range e.Choices {
			text.WriteString(choice.Delta.Content + choice.Message.Content)
			stop = cmp.Or(choice.FinishReason, stop)
		}
		if u := e.Usage; u != nil {
			// Some servers count reasoning only in the total.
			rep.usage = Usage{InputTokens: u.Input, OutputTokens: max(u.Output, u.Total-u.Input), CostUSD: u.Cost}
		}
	})
	rep.text = text.String()
	return rep, cmp.Or(err, stopError(stop, rep.text))
}

// chatRequest is the body of a request, for OpenAI's own server or a compatible one.
func chatRequest(model string, r Request, own bool) object {
	body := object{
		"model": model, "stream": true, "stream_options": object{"include_usage": true},
		// Many compatible servers use the schema as a grammar, and never show it to the model.
		"messages": []object{{"role": "system", "content": r.instructions()}, {"role": "user", "content": r.Prompt}},
	}
	if !r.noSchema {
		body["response_format"] = object{
			"type": "json_schema", "json_schema": object{"name": "answer", "strict": true, "schema": json.RawMessage(r.Schema)},
		}
	}
	if own && !r.refused("effort") { // reasoning takes from the room for the answer
		body["reasoning_effort"] = "low"
	}
	// OpenAI's reasoning models refuse the older name of the limit. Other servers
	// ignore the newer one in silence, so they get it only after refusing the older.
	if own || r.refused("max_completion_tokens") {
		body["max_completion_tokens"] = r.MaxOutput
	} else {
		body["max_tokens"] = r.MaxOutput
	}
	return body
}
