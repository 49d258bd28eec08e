package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"omm/internal/agent"
)

func useFile(t *testing.T, text string) (path string) {
	t.Helper()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	path, _ = Path()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSetKeepsTheRestOfTheFile(t *testing.T) {
	path := useFile(t, "\uFEFF# mine\r\ndepth: 3 # deep\r\nmodel: m\r\n")
	for key, value := range map[string]string{"depth": "4", "model": "", "timeout": "90s", "price.qwen3.5:8b": "0.5, 2", "agent-command": "null"} {
		if err := Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	s, err := Load()
	if err != nil || s.Depth != 4 || s.Model != "" || s.AgentCommand != "null" || s.Timeout != 90*time.Second ||
		s.Prices["qwen3.5:8b"] != (agent.Price{Input: 0.5, Output: 2}) {
		t.Errorf("%+v, %v", s, err)
	}
	if data, _ := os.ReadFile(path); !strings.Contains(string(data), "# mine") || !strings.Contains(string(data), "4 # deep") {
		t.Errorf("comments are lost:\n%s", data)
	}
}

func TestBadValuesAreRefused(t *testing.T) {
	if useFile(t, ""); Set("base-url", "localhost:11434") == nil {
		t.Error("an address with no scheme was saved")
	}
	for key, value := range map[string]string{
		"agent": "hal", "max-tokens": "-1", "max-cost": "NaN", "timeout": "5", "price.m": "3", "api-key": "k", "depth": "[1]",
	} {
		path := useFile(t, "model: m\n"+key+": "+value)
		if _, err := Load(); err == nil || !strings.Contains(err.Error(), path+":2: ") {
			t.Errorf("Load with %s: %v", key, err)
		}
		if err := Set(key, value); err == nil {
			t.Errorf("Set took %s: %s", key, value)
		}
		if err := Set(key, ""); err != nil {
			t.Error(err)
		}
		if _, err := Load(); err != nil {
			t.Errorf("after removing %s: %v", key, err)
		}
	}
}

func TestSetLeavesAKeyOnce(t *testing.T) {
	for _, value := range []string{"none", ""} {
		useFile(t, "agent: openai\ndepth: 2\nagent: claude\n")
		err := Set("agent", value)
		if s, _ := Load(); err != nil || s.Agent != value || s.Depth != 2 {
			t.Errorf("set to %q: %+v, %v", value, s, err)
		}
	}
}

func TestSetKeepsAFileOfCommentsAlone(t *testing.T) {
	path := useFile(t, "# mine\r\n\r\n# model: m\r\n")
	err := Set("depth", "2")
	data, _ := os.ReadFile(path)
	if s, _ := Load(); err != nil || s.Depth != 2 || !strings.Contains(string(data), "# mine") || !strings.Contains(string(data), "# model: m") {
		t.Errorf("%v:\n%s", err, data)
	}
}
