package agent

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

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
